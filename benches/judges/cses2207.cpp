#include "plain.h"

// The sparse-space method: a value outside the rare half needs a split with a rare heap.
void solve() {
    vector<int> heaps(read_int()), rare, value, seen(1024, -1);
    for (int &heap : heaps) cin >> heap;
    auto is_rare = [](int value) { return !__builtin_parity(value >> 1); };
    for (int heap = 0, last = *max_element(heaps.begin(), heaps.end()); heap <= last; heap++) {
        for (int part : rare)
            if (2 * part != heap) seen[value[part] ^ value[heap - part]] = heap;
        int gap = 0;
        for (int part = 1;; part++) {
            while (seen[gap] == heap) gap++;
            if (!is_rare(gap) || 2 * part >= heap) break;
            seen[value[part] ^ value[heap - part]] = heap;
        }
        value.push_back(gap);
        if (heap > 0 && is_rare(gap)) rare.push_back(heap);
    }
    for (int heap : heaps) cout << (value[heap] ? "first\n" : "second\n");
}
