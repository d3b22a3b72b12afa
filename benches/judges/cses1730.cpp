#include "plain.h"

void solve() {
    for (int t = read_int(); t--;) {
        int sum = 0;
        for (int n = read_int(); n--;) sum ^= read_int();
        cout << (sum ? "first\n" : "second\n");
    }
}
