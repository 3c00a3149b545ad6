static int depth(int n) { return n ? 1 + depth(n - 1) : 0; }

char*** mirror(char** board, int boardSize, int* boardColSize, char** words, int wordsSize, char* word, int* nums, int numsSize,
               int* returnSize, int** returnColumnSizes) {
    static char letter[2], number[12], *rows[4][2], **table[4];
    static int sizes[] = {1, 2, 0, 1};
    puts("ignored");
    letter[0] = board[boardSize - 1][boardColSize[0] - 1];
    sprintf(number, "%d", nums[0] + depth(nums[numsSize - 1]));
    rows[0][0] = letter, rows[1][0] = words[wordsSize - 1], rows[1][1] = word, rows[3][0] = number;
    for (int i = 0; i < 4; i++) table[i] = rows[i];
    *returnSize = 4, *returnColumnSizes = sizes;
    return table;
}

int main() { puts("an example"); }
