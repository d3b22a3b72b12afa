#include "plain.h"

static vector<vector<int>> neighbours;

static int value(int vertex, int parent) {
    int sum = 0;
    for (int child : neighbours[vertex])
        if (child != parent) sum ^= value(child, vertex) + 1;
    return sum;
}

void solve() {
    for (int t = read_int(); t--;) {
        neighbours = read_tree(read_int());
        cout << (value(1, 0) ? "Alice\n" : "Bob\n");
    }
}
