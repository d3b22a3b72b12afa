#include "plain.h"

static vector<vector<int>> successors;
static vector<int> known;

static int value(int vertex) {
    if (known[vertex] >= 0) return known[vertex];
    vector<int> options;
    for (int next : successors[vertex]) options.push_back(value(next));
    return known[vertex] = mex(options);
}

void solve() {
    for (int n; cin >> n;) {
        successors.assign(n, {});
        known.assign(n, -1);
        for (auto &list : successors)
            for (int degree = read_int(); degree--;) list.push_back(read_int());
        while (int tokens = read_int()) {
            int sum = 0;
            while (tokens--) sum ^= value(read_int());
            cout << (sum ? "WIN\n" : "LOSE\n");
        }
    }
}
