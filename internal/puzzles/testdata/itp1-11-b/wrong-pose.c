#include <stdio.h>

static const char east[6][7] = {"-2413-", "3-05-2", "15--04", "40--52", "2-50-3", "-3142-"};

int main(void) {
    int f[6], place[101], q, top, south;
    for (int i = 0; i < 6; i++) {
        if (scanf("%d", &f[i]) != 1) return 1;
        place[f[i]] = i;
    }
    if (scanf("%d", &q) != 1) return 1;
    while (q-- && scanf("%d %d", &top, &south) == 2)
        printf("%d\n", f[east[place[top]][place[south]] - '0']);
    return 0;
}
