#include "plain.h"

static vector<vector<pair<int, int>>> edges_at;
static vector<int> depth, low;

static int value(int vertex, int via) {
    int sum = 0;
    low[vertex] = depth[vertex];
    for (auto [next, edge] : edges_at[vertex]) {
        if (!depth[next]) {
            depth[next] = depth[vertex] + 1;
            int beyond = value(next, edge);
            sum ^= low[next] > depth[vertex] ? beyond + 1 : beyond ^ 1;
            low[vertex] = min(low[vertex], low[next]);
        } else if (edge != via && depth[next] < depth[vertex]) {
            sum ^= 1;
            low[vertex] = min(low[vertex], depth[next]);
        }
    }
    return sum;
}

void solve() {
    for (int trees; cin >> trees;) {
        int sum = 0;
        for (int m, k; trees-- && cin >> m >> k;) {
            edges_at.assign(m + 1, {});
            low = depth = vector<int>(m + 1);
            for (int a, b; k-- && cin >> a >> b;) {
                edges_at[a].push_back({b, k});
                edges_at[b].push_back({a, k});
            }
            depth[1] = 1;
            sum ^= value(1, -1);
        }
        cout << (sum ? "Sally\n" : "Harry\n");
    }
}
