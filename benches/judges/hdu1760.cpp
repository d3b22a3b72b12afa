#include "blocks.h"

void solve() {
    for (int n, m; cin >> n >> m;) cout << (read_board_value(n, m) ? "Yes\n" : "No\n");
}
