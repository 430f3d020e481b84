// trade map 23 26
#include <stdio.h>

int map[20][20], die[7];
const int from[5][4] = {{0}, {1, 4, 6, 3}, {1, 3, 6, 4}, {1, 5, 6, 2}, {1, 2, 6, 5}};

void roll(int way) {
    int top = die[1];
    for (int i = 0; i < 3; i++) die[from[way][i]] = die[from[way][i + 1]];
    die[from[way][3]] = top;
}

int main(void) {
    int n, m, r, c, k, way;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &k);
    for (int i = 0; i < n * m; i++) scanf("%d", &map[i / m][i % m]);
    while (k--) {
        scanf("%d", &way);
        int y = r + (way == 4) - (way == 3), x = c + (way == 1) - (way == 2);
        if (y < 0 || y >= n || x < 0 || x >= m) continue;
        r = y, c = x;
        roll(way);
        if (map[r][c] == 0)
            map[r][c] = die[6];
        else
            die[6] = map[r][c];
        printf("%d\n", die[1]);
    }
}
