# HDU 1404, on a string such as '0120': lower a digit, or cut the string off at a 0.
def moves(text):
    for place, digit in enumerate(text):
        before, after = text[:place], text[place + 1 :]
        if digit == "0":
            yield before
        for lower in "0123456789"[: int(digit)]:
            yield before + lower + after
