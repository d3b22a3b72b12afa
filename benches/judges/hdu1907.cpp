#include "plain.h"

void solve() {
    for (int t = read_int(); t--;) {
        int sum = 0, largest = 0;
        for (int n = read_int(); n--;) {
            int heap = read_int();
            sum ^= heap;
            largest = max(largest, heap);
        }
        cout << ((largest > 1) == (sum != 0) ? "John\n" : "Brother\n");
    }
}
