// What each plain solution starts with: the usual headers, and cin with sync off.
#include <bits/stdc++.h>
using namespace std;

void solve();

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    solve();
}

inline int mex(const vector<int> &values) {
    vector<char> seen(values.size() + 1);
    for (int value : values)
        if (value < (int)seen.size()) seen[value] = 1;
    return find(seen.begin(), seen.end(), 0) - seen.begin();
}

inline int read_int() {
    int value = 0;
    cin >> value;
    return value;
}

// Vertices are read from 1.
inline vector<vector<int>> read_tree(int n) {
    vector<vector<int>> neighbours(n + 1);
    for (int i = 1; i < n; i++) {
        int a = read_int(), b = read_int();
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    return neighbours;
}
