// The loop that a contestant writes for an octal game: plain_loop CODE N prints the checksum.
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

int main(int, char **arguments) {
    std::string code = arguments[1];
    code.erase(1, 1);
    int last = std::stoi(arguments[2]);
    std::vector<int> value(last + 1), seen(1 << 16, -1);
    uint16_t a = 0, b = 0;
    for (int heap = 0; heap <= last; heap++) {
        for (int take = 0; take < (int)code.size() && take <= heap; take++) {
            int digit = code[take] - '0', rest = heap - take;
            if (digit & 1 && rest == 0) seen[0] = heap;
            if (digit & 2 && rest > 0) seen[value[rest]] = heap;
            if (digit & 4)
                for (int small = 1; small <= rest / 2; small++) seen[value[small] ^ value[rest - small]] = heap;
        }
        while (seen[value[heap]] == heap) value[heap]++;
        a += value[heap], b += a;
    }
    std::printf("checksum: %04X%04X\n", b, a);
}
