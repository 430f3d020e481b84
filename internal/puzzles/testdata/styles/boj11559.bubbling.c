#include <stdio.h>

char a[12][7];
int visit[12][6], count;

void walk(int i, int j, char colour, int erase) {
    visit[i][j] = 1 + erase;
    count++;
    if (erase) a[i][j] = '.';
    if (i > 0 && visit[i - 1][j] == erase && a[i - 1][j] == colour) walk(i - 1, j, colour, erase);
    if (i < 11 && visit[i + 1][j] == erase && a[i + 1][j] == colour) walk(i + 1, j, colour, erase);
    if (j > 0 && visit[i][j - 1] == erase && a[i][j - 1] == colour) walk(i, j - 1, colour, erase);
    if (j < 5 && visit[i][j + 1] == erase && a[i][j + 1] == colour) walk(i, j + 1, colour, erase);
}

int main(void) {
    int chain = -1, burst = 1;
    for (int i = 0; i < 12; i++) scanf("%6s", a[i]);
    for (; burst; chain++) {
        burst = 0;
        for (int i = 0; i < 72; i++) visit[i / 6][i % 6] = 0;
        for (int j = 0; j < 6; j++)
            for (int i = 0; i < 12; i++) {
                if (a[i][j] == '.' || visit[i][j]) continue;
                count = 0;
                walk(i, j, a[i][j], 0);
                if (count >= 4) {
                    walk(i, j, a[i][j], 1);
                    burst = 1;
                }
            }
        for (int pass = 0; pass < 11; pass++)
            for (int i = 11; i > 0; i--)
                for (int j = 0; j < 6; j++)
                    if (a[i][j] == '.') {
                        a[i][j] = a[i - 1][j];
                        a[i - 1][j] = '.';
                    }
    }
    printf("%d\n", chain);
    return 0;
}
