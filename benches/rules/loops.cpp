// The array loops that a contestant would write for the integer rules in examples/.
// Usage: loops NAME LAST...; prints the checksum of the table from 0 to each LAST.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

static int seen[1 << 21], g[1 << 26], stamp;
static uint16_t sum, sum_of_sums;

static inline void mark(int value) { seen[value] = stamp; }

// Gives the mex of what `options` marks.
template <class Options> static inline int mex(Options options) {
    ++stamp;
    options();
    int value = 0;
    while (seen[value] == stamp) ++value;
    sum += value;
    sum_of_sums += sum;
    return value;
}

template <class Options> __attribute__((noinline)) static void line(int last, Options options) {
    for (int n = 0; n <= last; ++n) g[n] = mex([&] { options(n); });
}

template <class Options> __attribute__((noinline)) static void plane(int rows, int columns, Options options) {
    for (int a = 0; a <= rows; ++a)
        for (int b = 0; b <= columns; ++b) g[a * (columns + 1) + b] = mex([&] { options(a, b); });
}

int main(int argc, char **argv) {
    const std::string name = argv[1];
    const int N = atoi(argv[2]), M = argc > 3 ? atoi(argv[3]) : 0, W = M + 1;
    if (name == "take_away")
        line(N, [](int n) {
            for (int k : {1, 3, 4})
                if (k <= n) mark(g[n - k]);
        });
    if (name == "squares")
        line(N, [](int n) {
            for (int k = 1; k * k <= n; ++k) mark(g[n - k * k]);
        });
    if (name == "primes") {
        std::vector<int> primes;
        std::vector<char> composite(N + 1);
        for (int p = 2; p <= N; ++p) {
            if (composite[p]) continue;
            primes.push_back(p);
            for (long m = 1L * p * p; m <= N; m += p) composite[m] = 1;
        }
        line(N, [&](int n) {
            for (int p : primes) {
                if (p > n) break;
                mark(g[n - p]);
            }
        });
    }
    if (name == "kayles")
        line(N, [](int n) {
            for (int k = 1; k <= 2; ++k)
                for (int a = 0; a <= n - k; ++a) mark(g[a] ^ g[n - k - a]);
        });
    if (name == "lasker")
        line(N, [](int n) {
            for (int a = 0; a < n; ++a) mark(g[a]);
            for (int a = 1; a <= n / 2; ++a) mark(g[a] ^ g[n - a]);
        });
    if (name == "half")
        line(N, [](int n) {
            for (int a = (n + 1) / 2; a < n; ++a) mark(g[a]);
        });
    if (name == "divisors")
        line(N, [](int n) {
            for (int k = 1; k <= n / 2; ++k)
                if (n % k == 0) mark(g[n - k]);
        });
    if (name == "coprime")
        line(N, [](int n) {
            for (int k = 1; k <= n; ++k)
                if (std::gcd(k, n) == 1) mark(g[n - k]);
        });
    if (name == "cows")
        line(N, [](int n) {
            if (n == 0) return;
            mark(g[n - 1]);
            if (n % 2 == 0) mark(g[n / 2]);
        });
    if (name == "turtles")
        line(N, [](int n) {
            for (int high = 0; n >> high; ++high) {
                if (!(n >> high & 1)) continue;
                mark(g[n ^ 1 << high]);
                for (int low = 0; low < high; ++low) mark(g[n ^ 1 << high ^ 1 << low]);
            }
        });
    if (name == "no_echo")
        plane(N, M, [=](int n, int last) {
            for (int k = 1; k <= 4; ++k)
                if (k != last && k <= n) mark(g[(n - k) * W + k]);
        });
    if (name == "wythoff")
        plane(N, M, [=](int a, int b) {
            for (int x = 0; x < a; ++x) mark(g[x * W + b]);
            for (int y = 0; y < b; ++y) mark(g[a * W + y]);
            for (int k = 1; k <= std::min(a, b); ++k) mark(g[(a - k) * W + b - k]);
        });
    if (name == "fibonacci")
        plane(N, M, [=](int n, int limit) {
            for (int k = 1; k <= std::min(n, limit); ++k) mark(g[(n - k) * W + std::min(n - k, 2 * k)]);
        });
    if (name == "euclid")
        plane(N, M, [=](int a, int b) {
            const int small = std::min(a, b);
            for (int large = std::max(a, b); 0 < small && small <= large;) mark(g[small * W + (large -= small)]);
        });
    if (name == "rugs")
        plane(N, M, [=](int a, int b) {
            for (int x = 0; x < a; ++x)
                for (int y = 0; y < b; ++y) mark(g[x * W + y] ^ g[x * W + b] ^ g[a * W + y]);
        });
    if (name == "three_heaps") {
        const int steps[6][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 0}, {1, 0, 1}, {0, 1, 1}};
        for (int a = 0; a <= N; ++a)
            for (int b = 0; b <= N; ++b)
                for (int c = 0; c <= N; ++c)
                    g[(a * W + b) * W + c] = mex([&] {
                        for (auto [i, j, k] : steps)
                            for (int x = a - i, y = b - j, z = c - k; x >= 0 && y >= 0 && z >= 0; x -= i, y -= j, z -= k)
                                mark(g[(x * W + y) * W + z]);
                    });
    }
    printf("checksum %04X%04X\n", sum_of_sums, sum);
}
