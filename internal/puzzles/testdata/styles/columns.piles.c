#include <stdio.h>
#include <string.h>

char pile[6][13], next[6][13];
int height[6];

int length(int x, int y, int dx, int dy) {
    int n = 0;
    char colour = pile[x][y];
    for (x += dx, y += dy; x >= 0 && x < 6 && y >= 0 && y < height[x] && pile[x][y] == colour; x += dx, y += dy) n++;
    return n;
}

int inRun(int x, int y) {
    if (length(x, y, 1, 0) + length(x, y, -1, 0) >= 2) return 1;
    if (length(x, y, 0, 1) + length(x, y, 0, -1) >= 2) return 1;
    if (length(x, y, 1, 1) + length(x, y, -1, -1) >= 2) return 1;
    return length(x, y, 1, -1) + length(x, y, -1, 1) >= 2;
}

int main(void) {
    int t, p;
    char a, b, c;
    scanf("%d", &t);
    for (int k = 0; k < t; k++) {
        memset(height, 0, sizeof height);
        for (int y = 12; y >= 0; y--)
            for (int x = 0; x < 6; x++) {
                scanf(" %c", &pile[x][y]);
                if (pile[x][y] != 'W') height[x]++;
            }
        scanf(" %c %c %c %d", &a, &b, &c, &p);
        p--;
        pile[p][height[p]++] = c;
        pile[p][height[p]++] = b;
        pile[p][height[p]++] = a;
        for (int changed = 1; changed;) {
            int kept[6] = {0};
            changed = 0;
            for (int x = 0; x < 6; x++)
                for (int y = 0; y < height[x]; y++) {
                    if (inRun(x, y)) changed = 1;
                    else next[x][kept[x]++] = pile[x][y];
                }
            memcpy(pile, next, sizeof pile);
            memcpy(height, kept, sizeof height);
        }
        for (int y = 12; y >= 0; y--) {
            for (int x = 0; x < 6; x++) putchar(y < height[x] ? pile[x][y] : 'W');
            putchar('\n');
        }
    }
    return 0;
}
