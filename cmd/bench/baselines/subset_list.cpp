// Lists the subsets of at most 32 items whose sum is within the target, depth first.
#include <unistd.h>

#include <cstring>

#include "subset.h"

// Text is copied in pieces of a fixed size, which takes no branch; only the lengths say what counts.
constexpr int nameBytes = 4, lineBytes = 96, flushAt = 1 << 16;
char names[32][2 * nameBytes], line[lineBytes + nameBytes], output[2 * flushAt];
int nameLengths[32];
size_t written;
std::vector<Sum> leastFrom;

void flush() {
    if (write(1, output, written) < 0) exit(1);
    written = 0;
}

void list(int from, Sum room, int length) {
    memcpy(output + written, line, lineBytes);
    written += length;
    output[written++] = '\n';
    if (written > flushAt) flush();
    for (int i = from; i < n && leastFrom[i] <= room; i++) {
        if (values[i] > room) continue;
        memcpy(line + length, names[i], nameBytes);
        list(i + 1, room - values[i], length + nameLengths[i]);
    }
}

int main() {
    readProblem();
    leastFrom = values;
    for (int i = n - 2; i >= 0; i--) leastFrom[i] = std::min(leastFrom[i], leastFrom[i + 1]);
    for (int i = 0; i < n; i++) nameLengths[i] = sprintf(names[i], "%d ", i + 1);
    list(0, target, 0);
    flush();
}
