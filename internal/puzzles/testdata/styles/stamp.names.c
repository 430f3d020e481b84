#include <stdio.h>

int board[20][20];

int main(void) {
    int n, m, r, c, k;
    int top = 0, bottom = 0, north = 0, south = 0, east = 0, west = 0;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &board[i][j]);
    while (k--) {
        int way, was = top;
        scanf("%d", &way);
        if (way == 1) {
            if (c == m - 1) continue;
            c++; top = west; west = bottom; bottom = east; east = was;
        } else if (way == 2) {
            if (c == 0) continue;
            c--; top = east; east = bottom; bottom = west; west = was;
        } else if (way == 3) {
            if (r == 0) continue;
            r--; top = south; south = bottom; bottom = north; north = was;
        } else {
            if (r == n - 1) continue;
            r++; top = north; north = bottom; bottom = south; south = was;
        }
        if (board[r][c] == 0) {
            board[r][c] = bottom;
        } else {
            bottom = board[r][c];
            board[r][c] = 0;
        }
        printf("%d\n", top);
    }
    return 0;
}
