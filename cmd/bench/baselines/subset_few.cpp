// Usage: subset_few K [any]. Lists the subsets of at most K (2 to 6) items with the target as their sum, in no order.
// The last two items, or three if K is 6, come from a hash table of all such tails; the others are enumerated.
#include "subset.h"

struct Tail {
    Sum sum;
    int next;
    short items[3];
};

constexpr int filterBits = 4;  // more of the hash than a bucket takes

int mostItems, tailSize, shift, path[8];
bool stopsAtOne;
std::vector<Tail> tails;
std::vector<int> buckets;      // each chain runs from the latest first item to the earliest
std::vector<uint64_t> filter;  // a bit for each hash, so that most misses stay in the cache

uint64_t hashOf(Sum sum) { return sum * 0x9e3779b97f4a7c15ull >> (shift - filterBits); }

void print(int size) {
    for (int i = 0; i < size; i++) printf(i > 0 ? " %d" : "%d", path[i] + 1);
    puts("");
    if (stopsAtOne) exit(0);
}

void tabulate(int size, int from, Sum sum) {
    if (sum == target) print(size);
    if (size == tailSize) {
        uint64_t hash = hashOf(sum);
        filter[hash / 64] |= 1ull << hash % 64;
        tails.push_back({sum, buckets[hash >> filterBits], {short(path[0]), short(path[1]), short(path[2])}});
        buckets[hash >> filterBits] = tails.size() - 1;
        return;
    }
    for (int i = from; i < n; i++) {
        path[size] = i;
        tabulate(size + 1, i + 1, sum + values[i]);
    }
}

// Prints the path with each tail that has the sum and begins after the path's last item.
void complete(int size, Sum sum, uint64_t hash) {
    for (int k = buckets[hash >> filterBits]; k >= 0 && tails[k].items[0] > path[size - 1]; k = tails[k].next) {
        if (tails[k].sum != sum) continue;
        std::copy_n(tails[k].items, tailSize, path + size);
        print(size + tailSize);
    }
}

void search(int size, int from, Sum wanted) {
    for (int i = from; i < n; i++) {
        Sum rest = wanted - values[i];
        uint64_t hash = hashOf(rest);
        path[size] = i;
        if (filter[hash / 64] >> hash % 64 & 1) complete(size + 1, rest, hash);
        if (size + 1 < mostItems - tailSize) search(size + 1, i + 1, rest);
    }
}

int main(int argc, char** argv) {
    if (argc < 2) return 2;
    readProblem();
    mostItems = atoi(argv[1]);
    stopsAtOne = argc > 2;
    tailSize = mostItems > 5 ? 3 : 2;
    Sum count = tailSize == 2 ? Sum{n} * n / 2 : Sum{n} * n * n / 6;
    int bits = 8;
    while (Sum{1} << bits < count) bits++;
    shift = 64 - bits;
    buckets.assign(1 << bits, -1);
    filter.resize((1 << (bits + filterBits)) / 64);
    tails.reserve(count);
    tabulate(0, 0, 0);
    if (mostItems > tailSize) search(0, 0, target);
}
