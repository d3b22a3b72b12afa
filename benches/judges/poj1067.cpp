#include "plain.h"

void solve() {
    for (long long a, b; cin >> a >> b;) {
        if (a > b) swap(a, b);
        long long lost = (b - a) * ((1 + sqrtl(5)) / 2);
        cout << (lost == a ? "0\n" : "1\n");
    }
}
