# Name a word that starts with the last letter. Words may come again, so play can go on for ever.
WORDS = ["tiger", "rabbit", "rat", "emu", "eagle", "yak", "koala", "kiwi", "ibis", "snake", "owl", "lemur"]


def moves(letter):
    return [word[-1] for word in WORDS if word.startswith(letter)]
