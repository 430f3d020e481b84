#include <stdio.h>

int poses[24][6] = {
    {0, 1, 2, 3, 4, 5}, {0, 2, 4, 1, 3, 5}, {0, 4, 3, 2, 1, 5}, {0, 3, 1, 4, 2, 5}, {1, 0, 3, 2, 5, 4}, {1, 3, 5, 0, 2, 4},
    {1, 5, 2, 3, 0, 4}, {1, 2, 0, 5, 3, 4}, {2, 0, 1, 4, 5, 3}, {2, 1, 5, 0, 4, 3}, {2, 5, 4, 1, 0, 3}, {2, 4, 0, 5, 1, 3},
    {3, 0, 4, 1, 5, 2}, {3, 4, 5, 0, 1, 2}, {3, 5, 1, 4, 0, 2}, {3, 1, 0, 5, 4, 2}, {4, 0, 2, 3, 5, 1}, {4, 2, 5, 0, 3, 1},
    {4, 5, 3, 2, 0, 1}, {4, 3, 0, 5, 2, 1}, {5, 1, 3, 2, 4, 0}, {5, 3, 4, 1, 2, 0}, {5, 4, 2, 3, 1, 0}, {5, 2, 1, 4, 3, 0},
};

int same(int *a, int *b) {
    for (int p = 0; p < 24; p++) {
        int agree = 0;
        for (int f = 0; f < 6; f++) agree += a[poses[p][f]] == b[f];
        if (agree == 6) return 1;
    }
    return 0;
}

int dice[100][6];

int main(void) {
    int n, differ = 1;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < 6; j++) scanf("%d", &dice[i][j]);
    for (int i = 0; i < n - 1; i++)
        for (int j = i + 1; j < n; j++)
            if (same(dice[i], dice[j])) differ = 0;
    puts(differ ? "Yes" : "No");
    return 0;
}
