#include "plain.h"

static int length(int a, int b) {
    if (a > b) swap(a, b);
    if (a == 0) return 0;
    int next = length(b % a, a);
    return b / a == 1 ? next + 1 : (next + 1) | 1;
}

void solve() {
    for (int n; cin >> n;) {
        int longest = 0;
        for (int a, b; n-- && cin >> a >> b;) longest = max(longest, length(a, b));
        cout << (longest % 2 ? "MM\n" : "GG\n");
    }
}
