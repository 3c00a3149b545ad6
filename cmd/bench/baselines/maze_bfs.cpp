// A breadth-first search, as a contestant would write it for CSES 1193. It checks nothing.
// Input: "rows columns", then rows of . # A B. Output: NO; or YES, the length and the moves.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

int main() {
    size_t rows, columns;
    if (scanf("%zu %zu ", &rows, &columns) != 2) return 2;

    // The text is the board: its newlines are the side walls, and a row of wall goes above and below.
    size_t stride = columns + 1, size = (rows + 2) * stride + 2;
    char* board = (char*)malloc(size);
    memset(board, '#', stride + 1);
    size_t end = stride + 1 + fread(board + stride + 1, 1, rows * stride, stdin);
    memset(board + end, '#', size - end);
    uint32_t start = (char*)memchr(board, 'A', size) - board;
    uint32_t goal = (char*)memchr(board, 'B', size) - board;
    board[goal] = '.';

    // A cell is marked with the move into it. One list for each of two levels stays in the cache.
    uint32_t* level = (uint32_t*)malloc(size * sizeof(uint32_t));
    uint32_t* next = (uint32_t*)malloc(size * sizeof(uint32_t));
    level[0] = start;
    for (size_t count = 1; count > 0 && board[goal] == '.';) {
        size_t reached = 0;
        auto enter = [&](uint32_t cell, char move) {
            if (board[cell] != '.') return;
            board[cell] = move;
            next[reached++] = cell;
        };
        for (size_t i = 0; i < count; i++) {
            uint32_t cell = level[i];
            enter(cell - stride, 'U');
            enter(cell + stride, 'D');
            enter(cell - 1, 'L');
            enter(cell + 1, 'R');
        }
        std::swap(level, next);
        count = reached;
    }
    if (board[goal] == '.') {
        puts("NO");
        return 0;
    }

    char* last = (char*)malloc(size) + size;
    char* first = last;
    for (uint32_t cell = goal; cell != start;) {
        char move = board[cell];
        *--first = move;
        cell += move == 'U' ? stride : move == 'D' ? -stride : move == 'L' ? 1 : -1;
    }
    printf("YES\n%td\n", last - first);
    fwrite(first, 1, last - first, stdout);
    putchar('\n');
}
