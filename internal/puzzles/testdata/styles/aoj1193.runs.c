#include <stdio.h>

int stone[10][5];

int main(void) {
    int h;
    while (scanf("%d", &h) == 1 && h != 0) {
        int score = 0, before = -1;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < 5; j++) scanf("%d", &stone[i][j]);
        while (score != before) {
            before = score;
            for (int i = 0; i < h; i++)
                for (int j = 0; j < 3; j++) {
                    int end = j;
                    while (end < 5 && stone[i][end] == stone[i][j]) end++;
                    if (end - j < 3) continue;
                    score += stone[i][j] * (end - j);
                    for (int k = j; k < end; k++) stone[i][k] = 0;
                }
            for (int j = 0; j < 5; j++) {
                int to = h - 1;
                for (int i = h - 1; i >= 0; i--) {
                    int kept = stone[i][j];
                    stone[i][j] = 0;
                    if (kept != 0) stone[to--][j] = kept;
                }
            }
        }
        printf("%d\n", score);
    }
    return 0;
}
