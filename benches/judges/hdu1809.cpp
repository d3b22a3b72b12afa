#include "blocks.h"

void solve() {
    for (int boards; cin >> boards;) {
        int sum = 0;
        for (int n, m; boards-- && cin >> n >> m;) sum ^= read_board_value(n, m);
        cout << (sum ? "Yes\n" : "No\n");
    }
}
