# Shelves hang one above the other. Move one, two or three books from a shelf to the one below it, or
# from the lowest shelf to the floor.
def moves(shelves):
    for place, books in enumerate(shelves):
        for moved in range(1, min(books, 3) + 1):
            after = list(shelves)
            after[place] -= moved
            if place > 0:
                after[place - 1] += moved
            yield tuple(after)
