#include "plain.h"

void solve() {
    while (int k = read_int()) {
        vector<int> takes(k), value(10001), options;
        for (int &take : takes) cin >> take;
        for (int heap = 0; heap <= 10000; heap++) {
            options.clear();
            for (int take : takes)
                if (take <= heap) options.push_back(value[heap - take]);
            value[heap] = mex(options);
        }
        for (int positions = read_int(); positions--;) {
            int sum = 0;
            for (int heaps = read_int(); heaps--;) sum ^= value[read_int()];
            cout << (sum ? 'W' : 'L');
        }
        cout << '\n';
    }
}
