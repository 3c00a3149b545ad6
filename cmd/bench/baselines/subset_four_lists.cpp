// Counts the subsets with the target as their sum, by the modular form of Schroeppel and Shamir's method:
// a + b = (target - c) - d, for sums from four quarters of the values, is solved for one residue at a time.
#include <numeric>

#include "subset.h"

int residueBits;
Sum residues;

std::vector<Sum> sumsOfQuarter(int quarter, Sum first, int sign) {
    std::vector<Sum> sums{first};
    for (int i = n * quarter / 4; i < n * (quarter + 1) / 4; i++)
        for (size_t k = 0, size = sums.size(); k < size; k++) sums.push_back(sums[k] + sign * values[i]);
    return sums;
}

// Half is two lists, the second of them sorted by residue.
struct Half {
    static constexpr int usualRun = 4;
    std::vector<Sum> outer, inner;
    std::vector<int> starts;

    Half(std::vector<Sum> a, std::vector<Sum> b) : outer(a), inner(b), starts(residues + 1) {
        auto residue = [](Sum sum) { return sum & (residues - 1); };
        std::sort(inner.begin(), inner.end(), [&](Sum x, Sum y) { return residue(x) < residue(y); });
        for (Sum sum : inner) starts[residue(sum) + 1]++;
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        inner.resize(inner.size() + usualRun);
    }

    // Writes the sums of pairs that have the residue, and returns how many. A short run takes no branch.
    int pairs(Sum residue, Sum* __restrict out) const {
        int count = 0;
        for (Sum x : outer) {
            int wanted = (residue - x) & (residues - 1), length = starts[wanted + 1] - starts[wanted];
            const Sum* run = &inner[starts[wanted]];
            for (int i = 0; i < usualRun; i++) out[count + i] = x + run[i];
            for (int i = usualRun; i < length; i++) out[count + i] = x + run[i];
            count += length;
        }
        return count;
    }
};

int main() {
    readProblem();
    residueBits = n / 4;
    residues = Sum{1} << residueBits;
    Half left(sumsOfQuarter(0, 0, 1), sumsOfQuarter(1, 0, 1));
    Half right(sumsOfQuarter(2, target, -1), sumsOfQuarter(3, 0, -1));

    const Sum room = 64 * residues, buckets = 4 * residues, filterSize = 32 * residues;
    const int shift = residueBits;
    std::vector<Sum> leftSums(room), rightSums(room);
    std::vector<uint32_t> heads(buckets), links(room);  // chains of indices from 1
    std::vector<uint8_t> filterBytes(filterSize);       // so that most misses touch no chain
    const Sum *lefts = leftSums.data(), *rights = rightSums.data();
    uint8_t* __restrict filter = filterBytes.data();
    Sum count = 0;
    for (Sum residue = 0; residue < residues; residue++) {
        int leftCount = left.pairs(residue, leftSums.data()), rightCount = right.pairs(residue, rightSums.data());
        std::fill(heads.begin(), heads.end(), 0);
        std::fill_n(filter, filterSize, 0);
        for (int i = 0; i < leftCount; i++) {
            Sum hash = lefts[i] >> shift;
            filter[hash & (filterSize - 1)] = 1;
            links[i + 1] = heads[hash & (buckets - 1)];
            heads[hash & (buckets - 1)] = i + 1;
        }
        for (int i = 0; i < rightCount; i++) {
            Sum hash = rights[i] >> shift;
            if (!filter[hash & (filterSize - 1)]) continue;
            for (uint32_t k = heads[hash & (buckets - 1)]; k > 0; k = links[k]) count += lefts[k - 1] == rights[i];
        }
    }
    printf("%lld\n", count);
}
