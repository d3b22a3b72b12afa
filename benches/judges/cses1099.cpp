#include "plain.h"

void solve() {
    for (int t = read_int(); t--;) {
        int n = read_int(), sum = 0;
        for (int stair = 0; stair < n; stair++) {
            int balls = read_int();
            if (stair % 2) sum ^= balls;
        }
        cout << (sum ? "first\n" : "second\n");
    }
}
