#include "plain.h"

// Strings with a leading zero always win, so the others can be indexed by their number.
static bool won[1000000];

void solve() {
    won[0] = true;
    for (int n = 1; n < 1000000; n++) {
        if (won[n]) continue;
        int length = 0;
        for (int place = 1; place <= n; place *= 10, length++)
            for (int up = 1; n / place % 10 + up <= 9; up++) won[n + up * place] = true;
        for (int start = n * 10, count = 1; length < 6; length++, start *= 10, count *= 10)
            fill(won + start, won + start + count, true);
    }
    for (string digits; cin >> digits;)
        cout << (digits[0] == '0' || won[stoi(digits)] ? "Yes\n" : "No\n");
}
