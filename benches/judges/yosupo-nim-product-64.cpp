#include "plain.h"

static uint8_t small[256][256];

// Karatsuba's three products on halves, down to a table of bytes once that is filled.
template <int Bits, int Base> static uint64_t product(uint64_t a, uint64_t b) {
    if constexpr (Bits == Base) {
        return Base == 1 ? a & b : small[a][b];
    } else {
        constexpr int half = Bits / 2;
        constexpr uint64_t mask = (1ull << half) - 1;
        auto times = product<half, Base>;
        uint64_t lows = times(a & mask, b & mask), highs = times(a >> half, b >> half);
        uint64_t middle = times((a ^ a >> half) & mask, (b ^ b >> half) & mask) ^ lows;
        return middle << half ^ lows ^ times(highs, 1ull << (half - 1));
    }
}

void solve() {
    for (int a = 0; a < 256; a++)
        for (int b = 0; b < 256; b++) small[a][b] = product<8, 1>(a, b);
    uint64_t a, b;
    for (int t = read_int(); t-- && cin >> a >> b;) cout << product<64, 8>(a, b) << '\n';
}
