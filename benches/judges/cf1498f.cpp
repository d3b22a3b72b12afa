#include "plain.h"

static vector<vector<int>> neighbours;
// by_distance[v][d]: the XOR of the presents whose distance from v is d mod 2k.
static int by_distance[100001][40], period;

static void absorb(int *into, const int *from) {
    for (int d = 1; d < period; d++) into[d] ^= from[d - 1];
    into[0] ^= from[period - 1];
}

static void gather(int vertex, int parent) {
    for (int child : neighbours[vertex])
        if (child != parent) gather(child, vertex), absorb(by_distance[vertex], by_distance[child]);
}

static void reroot(int vertex, int parent) {
    static int outside[40];
    for (int child : neighbours[vertex]) {
        if (child == parent) continue;
        copy_n(by_distance[vertex], period, outside);
        absorb(outside, by_distance[child]);
        absorb(by_distance[child], outside);
        reroot(child, vertex);
    }
}

void solve() {
    int n = read_int(), k = read_int();
    period = 2 * k;
    neighbours = read_tree(n);
    for (int vertex = 1; vertex <= n; vertex++) cin >> by_distance[vertex][0];
    gather(1, 0);
    reroot(1, 0);
    for (int vertex = 1; vertex <= n; vertex++) {
        int sum = 0;
        for (int d = k; d < period; d++) sum ^= by_distance[vertex][d];
        cout << (sum ? '1' : '0') << (vertex < n ? ' ' : '\n');
    }
}
