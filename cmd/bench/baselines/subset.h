// The input of every baseline for subset sum: "n target", and then the values. They check nothing.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

using Sum = long long;

int n;
Sum target;
std::vector<Sum> values;

void readProblem() {
    if (scanf("%d %lld", &n, &target) != 2) exit(2);
    values.resize(n);
    for (Sum& value : values)
        if (scanf("%lld", &value) != 1) exit(2);
}
