// Usage: maze_states break K | keys | turns N | knight < maze. Prints the length of a shortest path, or -1.
// The searches as a contestant writes them, over a cell and a state. stdin: "n m", then rows with . # S G,
// and for keys a-f and their doors A-F, of which all the keys are to be fetched.
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int n, m, start;
vector<char> g;
struct Node { int row, col, state; };

// enter gives the state in a cell, or -1 if the cell cannot be entered.
template <int Moves, class Enter, class IsEnd>
long breadthFirst(int states, const int (&dr)[Moves], const int (&dc)[Moves], Enter enter, IsEnd isEnd) {
  vector<char> seen((size_t)n * m * states);
  vector<Node> level{{start / m, start % m, 0}}, next;
  seen[(size_t)start * states] = 1;
  for (long length = 0; !level.empty(); length++, level.swap(next), next.clear())
    for (auto [row, col, state] : level) {
      if (isEnd(g[row * m + col], state)) return length;
      for (int i = 0; i < Moves; i++) {
        int r = row + dr[i], c = col + dc[i];
        if (r < 0 || r >= n || c < 0 || c >= m) continue;
        int s = enter(g[r * m + c], state);
        if (s < 0 || seen[(size_t)(r * m + c) * states + s]) continue;
        seen[(size_t)(r * m + c) * states + s] = 1;
        next.push_back({r, c, s});
      }
    }
  return -1;
}

const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};

// It starts facing right.
long dijkstra(long turn) {
  vector<long> best((size_t)n * m * 4, 1L << 62);
  priority_queue<pair<long, int>, vector<pair<long, int>>, greater<>> queue;
  auto offer = [&](long cost, int node) {
    if (cost < best[node]) queue.push({best[node] = cost, node});
  };
  for (offer(0, start * 4); !queue.empty();) {
    auto [cost, node] = queue.top();
    queue.pop();
    if (cost > best[node]) continue;
    int at = node / 4, way = node % 4, r = at / m + dr[way], c = at % m + dc[way];
    if (g[at] == 'G') return cost;
    if (r >= 0 && r < n && c >= 0 && c < m && g[r * m + c] != '#') offer(cost + 1, (r * m + c) * 4 + way);
    offer(cost + turn, at * 4 + (way + 1) % 4);
    offer(cost + turn, at * 4 + (way + 3) % 4);
  }
  return -1;
}

int main(int argc, char **argv) {
  if (argc < 2 || scanf("%d %d", &n, &m) != 2) return 2;
  string mode = argv[1];
  int k = argc > 2 ? atoi(argv[2]) : 0, all = 0;
  g.resize((size_t)n * m + 1);
  for (int row = 0; row < n; row++)
    if (scanf("%s", &g[row * m]) != 1) return 2;
  for (int i = 0; i < n * m; i++) {
    if (g[i] == 'S') start = i;
    if (g[i] >= 'a' && g[i] <= 'f') all |= 1 << (g[i] - 'a');
  }
  auto isGoal = [](char c, int) { return c == 'G'; };
  auto breaking = [&](char c, int broken) { return c != '#' ? broken : broken < k ? broken + 1 : -1; };
  auto unlocking = [](char c, int keys) {
    if (c == '#' || (c >= 'A' && c <= 'F' && !(keys >> (c - 'A') & 1))) return -1;
    return c >= 'a' && c <= 'f' ? keys | 1 << (c - 'a') : keys;
  };
  const int kr[8] = {-2, -2, -1, -1, 1, 1, 2, 2}, kc[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
  printf("%ld\n", mode == "turns"    ? dijkstra(k)
                  : mode == "knight" ? breadthFirst(1, kr, kc, breaking, isGoal)
                  : mode == "keys"   ? breadthFirst(all + 1, dr, dc, unlocking, [&](char, int keys) { return keys == all; })
                                     : breadthFirst(k + 1, dr, dc, breaking, isGoal));
}
