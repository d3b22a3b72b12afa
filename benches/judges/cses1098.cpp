#include "plain.h"

void solve() {
    for (int t = read_int(); t--;) {
        int sum = 0;
        for (int n = read_int(); n--;) sum ^= read_int() % 4;
        cout << (sum ? "first\n" : "second\n");
    }
}
