//! How Python turns a tree of tuples into lists. The other languages are given the lists.

/// Each helper's name, what it gives, and its body.
pub(super) const TREE_HELPERS: [(&str, &str, &str); 2] = [
    (
        "parents_of",
        "the parent of each vertex, where the root is vertex 0 and a parent comes before its children",
        "    parents, stack = [], [(tree, 0)]
    while stack:
        vertex, parent = stack.pop()
        children = vertex[1] if vertex and isinstance(vertex[0], int) else vertex
        stack += [(child, len(parents)) for child in children[::-1]]
        parents.append(parent)
    return parents
",
    ),
    (
        "labels_of",
        "the label of each vertex, from the root down",
        "    labels, stack = [], [tree]
    while stack:
        label, children = stack.pop()
        labels.append(label)
        stack += children[::-1]
    return labels
",
    ),
];
