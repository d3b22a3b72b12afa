#include "plain.h"

void solve() {
    for (int t = read_int(), n, m; t-- && cin >> n >> m;) cout << (n % (m + 1) ? "first\n" : "second\n");
}
