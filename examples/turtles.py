# Turning Turtles, with the heads as the bits of a number: turn a head, and perhaps one lower coin.
def moves(heads):
    for high in range(heads.bit_length()):
        if heads & 1 << high:
            yield heads ^ 1 << high
            for low in range(high):
                yield heads ^ 1 << high ^ 1 << low
