#include "plain.h"

void solve() {
    int n = read_int();
    vector<int> takes(read_int());
    for (int &take : takes) cin >> take;
    string outcomes(n + 1, 'L');
    for (int heap = 0; heap <= n; heap++)
        if (outcomes[heap] == 'L')
            for (int take : takes)
                if (heap + take <= n) outcomes[heap + take] = 'W';
    cout << outcomes.substr(1) << '\n';
}
