#include <stdio.h>
#include <string.h>

static void cycle(int *d, int a, int b, int c, int e) {
    int old = d[a];
    d[a] = d[b], d[b] = d[c], d[c] = d[e], d[e] = old;
}

int main(void) {
    int d[12], same = 0;
    for (int i = 0; i < 12; i++)
        if (scanf("%d", &d[i]) != 1) return 1;
    for (int roll = 0; roll < 4; roll++) {
        for (int spin = 0; spin < 4; spin++) {
            same |= memcmp(d, d + 6, 6 * sizeof *d) == 0;
            cycle(d, 1, 2, 4, 3);
        }
        cycle(d, 0, 1, 5, 4);
    }
    puts(same ? "Yes" : "No");
    return 0;
}
