#include <stdio.h>

int height, board[10][5];

int clear(int *row) {
    for (int first = 0; first < 3; first++) {
        int stone = row[first], sum = 0;
        if (stone == 0 || row[first + 1] != stone || row[first + 2] != stone) continue;
        for (int c = first; c < 4 && row[c] == stone; c++) {
            sum += stone;
            row[c] = 0;
        }
        return sum;
    }
    return 0;
}

void fall(int c) {
    int to = height - 1;
    for (int r = height - 1; r >= 0; r--) {
        int stone = board[r][c];
        board[r][c] = 0;
        if (stone != 0) board[to--][c] = stone;
    }
}

int main(void) {
    while (scanf("%d", &height) == 1 && height > 0) {
        for (int r = 0; r < height; r++)
            for (int c = 0; c < 5; c++)
                if (scanf("%d", &board[r][c]) != 1) return 1;
        int score = 0, before;
        do {
            before = score;
            for (int r = 0; r < height; r++) score += clear(board[r]);
            for (int c = 0; c < 5; c++) fall(c);
        } while (score > before);
        printf("%d\n", score);
    }
    return 0;
}
