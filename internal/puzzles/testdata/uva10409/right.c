#include <stdio.h>

int main(void) {
    int n;
    while (scanf("%d", &n) == 1 && n > 0) {
        int top = 1, north = 2, west = 3;
        while (n--) {
            char word[8];
            if (scanf("%7s", word) != 1) return 1;
            int old = top;
            if (word[0] == 'n') top = 7 - north, north = old;
            if (word[0] == 's') top = north, north = 7 - old;
            if (word[0] == 'e') top = west, west = 7 - old;
            if (word[0] == 'w') top = 7 - west, west = old;
        }
        printf("%d\n", top);
    }
    return 0;
}
