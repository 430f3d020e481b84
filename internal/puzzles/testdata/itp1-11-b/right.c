#include <stdio.h>

/* The four faces round each face, in the order south, east, north, west. */
static const int ring[6][4] = {{1, 2, 4, 3}, {0, 3, 5, 2}, {0, 1, 5, 4}, {0, 4, 5, 1}, {0, 2, 5, 3}, {1, 3, 4, 2}};

int main(void) {
    int f[6], place[101], q, top, south;
    for (int i = 0; i < 6; i++) {
        if (scanf("%d", &f[i]) != 1) return 1;
        place[f[i]] = i;
    }
    if (scanf("%d", &q) != 1) return 1;
    while (q-- && scanf("%d %d", &top, &south) == 2) {
        const int *round = ring[place[top]];
        for (int i = 0; i < 4; i++)
            if (round[i] == place[south]) printf("%d\n", f[round[(i + 1) % 4]]);
    }
    return 0;
}
