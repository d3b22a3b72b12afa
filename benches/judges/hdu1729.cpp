#include "plain.h"

static int value(int size, int stones) {
    if (stones == 0) return 0;
    int top = sqrt(size);
    while (top + top * top >= size) top--;
    return stones > top ? size - stones : value(top, stones);
}

void solve() {
    for (int number = 1; int n = read_int(); number++) {
        int sum = 0;
        for (int size, stones; n-- && cin >> size >> stones;) sum ^= value(size, stones);
        cout << "Case " << number << (sum ? ":\nYes\n" : ":\nNo\n");
    }
}
