#include <stdio.h>
#include <stdlib.h>

static int start[200001], top[200001], front[200001], moved[200001];

int main(void) {
    int n, m, q, die;
    char sign;
    if (scanf("%d %d %d", &n, &m, &q) != 3) return 1;
    for (int i = 1; i <= n; i++)
        if (scanf("%d %d %d", &start[i], &top[i], &front[i]) != 3) return 1;
    while (q-- && scanf("%d %c", &die, &sign) == 2) moved[die] += sign == '+' ? 1 : -1;
    for (int i = 1; i <= n; i++) {
        for (int turns = (moved[i] % 4 + 4) % 4; turns > 0; turns--) {
            int old = top[i];
            top[i] = 7 - front[i], front[i] = old;
        }
        printf("%d %d\n", start[i] + moved[i], front[i]);
    }
    return EXIT_SUCCESS;
}
