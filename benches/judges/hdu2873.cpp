#include "plain.h"

static int value[50][50];

void solve() {
    for (int i = 0; i < 50; i++) value[i][0] = value[0][i] = i;
    for (int i = 1; i < 50; i++)
        for (int j = 1; j < 50; j++) {
            vector<int> options;
            for (int x = 0; x < i; x++)
                for (int y = 0; y < j; y++) options.push_back(value[x][j] ^ value[i][y]);
            value[i][j] = mex(options);
        }
    for (int n, m; cin >> n >> m && n;) {
        int sum = 0;
        string row;
        for (int i = 0; i < n && cin >> row; i++)
            for (int j = 0; j < m; j++)
                if (row[j] == '#') sum ^= value[i][j];
        cout << (sum ? "John\n" : "Jack\n");
    }
}
