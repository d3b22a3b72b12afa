#include "plain.h"

void solve() {
    while (int n = read_int()) {
        long long small = 1, large = 2;
        while (large < n) tie(small, large) = pair(large, small + large);
        cout << (large == n ? "Second win\n" : "First win\n");
    }
}
