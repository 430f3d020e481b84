#include <stdio.h>
#include <string.h>

char board[13][8];
int gone[13][6], dr[4] = {0, 1, 1, 1}, dc[4] = {1, 0, 1, -1};

int mark(void) {
    int found = 0;
    memset(gone, 0, sizeof gone);
    for (int r = 0; r < 13; r++)
        for (int c = 0; c < 6; c++)
            for (int d = 0; d < 4; d++) {
                int r2 = r + 2 * dr[d], c2 = c + 2 * dc[d];
                if (board[r][c] == 'W' || r2 >= 13 || c2 < 0 || c2 >= 6) continue;
                if (board[r][c] != board[r2][c2] || board[r][c] != board[r + dr[d]][c + dc[d]]) continue;
                for (int i = 0; i < 3; i++) gone[r + i * dr[d]][c + i * dc[d]] = 1;
                found = 1;
            }
    return found;
}

int main(void) {
    int cases, col;
    char piece[3][2];
    scanf("%d", &cases);
    while (cases--) {
        for (int r = 0; r < 13; r++) scanf("%6s", board[r]);
        scanf("%1s %1s %1s %d", piece[0], piece[1], piece[2], &col);
        int r = 12;
        while (board[r][col - 1] != 'W') r--;
        for (int i = 0; i < 3; i++) board[r - 2 + i][col - 1] = piece[i][0];
        while (mark()) {
            for (int c = 0; c < 6; c++) {
                int to = 12;
                for (int from = 12; from >= 0; from--)
                    if (!gone[from][c]) board[to--][c] = board[from][c];
                while (to >= 0) board[to--][c] = 'W';
            }
        }
        for (int i = 0; i < 13; i++) printf("%s\n", board[i]);
    }
    return 0;
}
