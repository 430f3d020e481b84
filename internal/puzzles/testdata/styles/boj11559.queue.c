#include <stdio.h>
#include <string.h>

char field[12][7];
int seen[12][6], qy[72], qx[72];
int dy[4] = {1, -1, 0, 0}, dx[4] = {0, 0, 1, -1};

int pop(int y, int x) {
    int head = 0, tail = 0;
    qy[tail] = y;
    qx[tail++] = x;
    seen[y][x] = 1;
    while (head < tail) {
        for (int d = 0; d < 4; d++) {
            int ny = qy[head] + dy[d], nx = qx[head] + dx[d];
            if (ny < 0 || ny >= 12 || nx < 0 || nx >= 6) continue;
            if (seen[ny][nx] || field[ny][nx] != field[y][x]) continue;
            seen[ny][nx] = 1;
            qy[tail] = ny;
            qx[tail++] = nx;
        }
        head++;
    }
    if (tail < 4) return 0;
    for (int i = 0; i < tail; i++) field[qy[i]][qx[i]] = '.';
    return 1;
}

void fall(void) {
    for (int x = 0; x < 6; x++)
        for (int y = 10; y >= 0; y--)
            for (int k = 11; k > y; k--)
                if (field[y][x] != '.' && field[k][x] == '.') {
                    field[k][x] = field[y][x];
                    field[y][x] = '.';
                    break;
                }
}

int main(void) {
    int links = 0;
    for (int y = 0; y < 12; y++) scanf("%6s", field[y]);
    while (1) {
        int popped = 0;
        memset(seen, 0, sizeof seen);
        for (int y = 0; y < 12; y++)
            for (int x = 0; x < 6; x++)
                if (field[y][x] != '.' && !seen[y][x]) popped += pop(y, x);
        if (popped == 0) break;
        fall();
        links++;
    }
    printf("%d\n", links);
    return 0;
}
