# Staircase Nim, on a tuple of steps: move stones one step down. The first step leads out of play.
def moves(steps):
    for step, stones in enumerate(steps):
        for moved in range(1, stones + 1):
            after = list(steps)
            after[step] -= moved
            if step > 0:
                after[step - 1] += moved
            yield tuple(after)
