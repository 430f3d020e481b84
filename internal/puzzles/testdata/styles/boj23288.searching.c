#include <stdio.h>
#include <string.h>

int n, m, k, map[20][20], seen[20][20];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int die[6] = {1, 2, 3, 4, 5, 6};

int region(int x, int y) {
    int size = 1;
    seen[x][y] = 1;
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (nx >= 0 && nx < n && ny >= 0 && ny < m && !seen[nx][ny] && map[nx][ny] == map[x][y]) size += region(nx, ny);
    }
    return size;
}

void cycle(int a, int b, int c, int d) {
    int first = die[a];
    die[a] = die[b];
    die[b] = die[c];
    die[c] = die[d];
    die[d] = first;
}

int main(void) {
    int x = 0, y = 0, d = 0, total = 0;
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &map[i][j]);
    while (k--) {
        if (x + dx[d] < 0 || x + dx[d] >= n || y + dy[d] < 0 || y + dy[d] >= m) d = (d + 2) % 4;
        x += dx[d];
        y += dy[d];
        if (d == 0) cycle(0, 3, 5, 2);
        if (d == 1) cycle(0, 1, 5, 4);
        if (d == 2) cycle(0, 2, 5, 3);
        if (d == 3) cycle(0, 4, 5, 1);
        memset(seen, 0, sizeof seen);
        total += map[x][y] * region(x, y);
        if (die[5] > map[x][y]) d = (d + 1) % 4;
        else if (die[5] < map[x][y]) d = (d + 3) % 4;
    }
    printf("%d\n", total);
    return 0;
}
