#include "plain.h"

// A board of at most 64 cells, remembered by its width and its free cells.
inline int board_value(int width, uint64_t free, unordered_map<uint64_t, int> &known) {
    if (auto found = known.find(free); found != known.end()) return found->second;
    vector<int> options;
    for (int cell = 0; cell + width + 1 < 64; cell++) {
        uint64_t square = (3ull | 3ull << width) << cell;
        if (cell % width + 1 < width && (free & square) == square)
            options.push_back(board_value(width, free ^ square, known));
    }
    return known[free] = mex(options);
}

inline int read_board_value(int rows, int width) {
    static unordered_map<uint64_t, int> known[65];
    uint64_t free = 0;
    char cell;
    for (int i = 0; i < rows * width && cin >> cell; i++) free |= uint64_t(cell == '0') << i;
    return board_value(width, free, known[width]);
}
