#include <stdio.h>

int a[5][11], mark[5][11], h;

int step(void) {
    int sum = 0;
    for (int y = 0; y < h; y++)
        for (int x = 1; x <= 3; x++)
            if (a[x][y] > 0 && a[x - 1][y] == a[x][y] && a[x][y] == a[x + 1][y]) mark[x - 1][y] = mark[x][y] = mark[x + 1][y] = 1;
    for (int x = 0; x < 5; x++)
        for (int y = h - 1; y >= 0; y--) {
            if (!mark[x][y]) continue;
            mark[x][y] = 0;
            sum += a[x][y];
            for (int k = y; k + 1 < h; k++) a[x][k] = a[x][k + 1];
            a[x][h - 1] = 0;
        }
    return sum;
}

int main(void) {
    for (scanf("%d", &h); h > 0; scanf("%d", &h)) {
        int total = 0, gain;
        for (int y = h - 1; y >= 0; y--)
            for (int x = 0; x < 5; x++) scanf("%d", &a[x][y]);
        do {
            gain = step();
            total += gain;
        } while (gain > 0);
        printf("%d\n", total);
    }
    return 0;
}
