#include <stdio.h>
#include <string.h>

static void cycle(int *d, int a, int b, int c, int e) {
    int old = d[a];
    d[a] = d[b], d[b] = d[c], d[c] = d[e], d[e] = old;
}

static int same(int *a, const int *b) {
    for (int face = 0; face < 6; face++) {
        for (int spin = 0; spin < 4; spin++) {
            if (memcmp(a, b, 6 * sizeof *a) == 0) return 1;
            cycle(a, 1, 2, 4, 3);
        }
        if (face % 2) cycle(a, 0, 1, 5, 4);
        else cycle(a, 0, 2, 5, 3);
    }
    return 0;
}

int main(void) {
    int n, dice[100][6], found = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++)
        for (int k = 0; k < 6; k++)
            if (scanf("%d", &dice[i][k]) != 1) return 1;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            found = same(dice[i], dice[j]);
    puts(found ? "No" : "Yes");
    return 0;
}
