// Dijkstra's search with a binary heap. It checks nothing.
// Input: rows of digits. Output: the least cost from the top left to the bottom right, paying for each cell entered.
#include <climits>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::vector<std::string> grid;
    for (std::string row; std::cin >> row;) grid.push_back(row);
    int rows = grid.size(), columns = grid[0].size();

    using Entry = std::pair<int, int>;  // a cost and a cell
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<int> cost(rows * columns, INT_MAX);
    cost[0] = 0;
    queue.push({0, 0});
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    while (queue.top().second != rows * columns - 1) {
        auto [paid, cell] = queue.top();
        queue.pop();
        if (paid > cost[cell]) continue;
        for (int move = 0; move < 4; move++) {
            int row = cell / columns + down[move], column = cell % columns + right[move];
            if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
            int next = row * columns + column, total = paid + grid[row][column] - '0';
            if (total >= cost[next]) continue;
            cost[next] = total;
            queue.push({total, next});
        }
    }
    std::cout << queue.top().first << '\n';
}
