#include <stdio.h>

int main(void) {
    int n;
    while (scanf("%d", &n) == 1 && n > 0) {
        int top = 1, south = 2, east = 3, total = 1;
        for (int i = 0; i < n; i++) {
            char word[8];
            if (scanf("%7s", word) != 1) return 1;
            int t = top, s = south, e = east;
            switch (word[0]) {
            case 'N': top = s; south = 7 - t; break;
            case 'S': top = 7 - s; south = t; break;
            case 'E': top = 7 - e; east = t; break;
            case 'W': top = e; east = 7 - t; break;
            case 'R': south = e; east = 7 - s; break;
            case 'L': south = e; east = 7 - s; break;
            }
            total += top;
        }
        printf("%d\n", total);
    }
    return 0;
}
