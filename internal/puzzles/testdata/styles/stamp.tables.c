#include <stdio.h>

int map[22][22], orders[1000], die[7], old[7];
int dx[5] = {0, 0, 0, -1, 1}, dy[5] = {0, 1, -1, 0, 0};
int from[4][6] = {{4, 2, 1, 6, 5, 3}, {3, 2, 6, 1, 5, 4}, {5, 1, 3, 4, 6, 2}, {2, 6, 3, 4, 1, 5}};

int main(void) {
    int n, m, x, y, k;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    x++;
    y++;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &map[i][j]);
    for (int i = 0; i < k; i++) scanf("%d", &orders[i]);
    for (int i = 0; i < k; i++) {
        int d = orders[i], nx = x + dx[d], ny = y + dy[d];
        if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
        for (int j = 1; j <= 6; j++) old[j] = die[j];
        for (int j = 1; j <= 6; j++) die[j] = old[from[d - 1][j - 1]];
        x = nx;
        y = ny;
        if (map[x][y] > 0) die[6] = map[x][y], map[x][y] = 0;
        else map[x][y] = die[6];
        printf("%d\n", die[1]);
    }
    return 0;
}
