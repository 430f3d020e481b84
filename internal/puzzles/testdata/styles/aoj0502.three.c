#include <stdio.h>

int top, south, east;

void apply(char turn) {
    int t = top, s = south, e = east;
    if (turn == 'N') top = s, south = 7 - t;
    else if (turn == 'S') top = 7 - s, south = t;
    else if (turn == 'W') top = e, east = 7 - t;
    else if (turn == 'E') top = 7 - e, east = t;
    else if (turn == 'R') south = e, east = 7 - s;
    else south = 7 - e, east = s;
}

int main(void) {
    for (;;) {
        int n, total;
        char word[6];
        scanf("%d", &n);
        if (n == 0) return 0;
        top = 1;
        south = 2;
        east = 3;
        for (total = top; n > 0; n--) {
            scanf("%5s", word);
            apply(word[0]);
            total += top;
        }
        printf("%d\n", total);
    }
}
