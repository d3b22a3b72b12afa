# Cut one edge of a tree, and lose what hangs from it. A tree is the tuple of its subtrees.
def moves(tree):
    found = []
    for index, branch in enumerate(tree):
        others = [*tree[:index], *tree[index + 1 :]]
        found.append(tuple(others))
        found += [tuple(sorted([*others, pruned])) for pruned in moves(branch)]
    return found
