#include "plain.h"

void solve() {
    for (int t = read_int(); t--;) {
        vector<int> cells(read_int() + 1);
        for (size_t i = 1; i < cells.size(); i++) cin >> cells[i];
        sort(cells.begin(), cells.end());
        int sum = 0;
        for (int i = cells.size() - 1; i > 0; i -= 2) sum ^= cells[i] - cells[i - 1] - 1;
        cout << (sum ? "Georgia will win\n" : "Bob will win\n");
    }
}
