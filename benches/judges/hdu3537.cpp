#include "plain.h"

void solve() {
    for (int n; cin >> n;) {
        vector<int> heads(n);
        for (int &head : heads) cin >> head;
        sort(heads.begin(), heads.end());
        heads.erase(unique(heads.begin(), heads.end()), heads.end());
        int sum = 0;
        for (int head : heads) sum ^= 2 * head + !__builtin_parity(head);
        cout << (sum ? "No\n" : "Yes\n");
    }
}
