// Says whether some subset has the target as its sum, with a bit for each sum.
#include "subset.h"

int main() {
    readProblem();
    std::vector<uint64_t> table(target / 64 + 2);
    uint64_t* words = table.data();
    words[0] = 1;
    Sum reach = 0;
    for (Sum value : values) {
        reach = std::min(target, reach + value);
        Sum whole = value / 64;
        int bits = value % 64;
#pragma GCC ivdep
        for (Sum i = reach / 64; i > whole; i--)
            words[i] |= words[i - whole] << bits | words[i - whole - 1] >> 1 >> (63 - bits);
        if (whole <= target / 64) words[whole] |= words[0] << bits;
    }
    puts(words[target / 64] >> target % 64 & 1 ? "YES" : "NO");
}
