#include <stdio.h>

int main(void) {
    int f[6], old;
    char word[101];
    for (int i = 0; i < 6; i++)
        if (scanf("%d", &f[i]) != 1) return 1;
    if (scanf("%100s", word) != 1) return 1;
    for (char *c = word; *c; c++) {
        old = f[0];
        if (*c == 'N') f[0] = f[1], f[1] = f[5], f[5] = f[4], f[4] = old;
        if (*c == 'S') f[0] = f[4], f[4] = f[5], f[5] = f[1], f[1] = old;
        if (*c == 'E') f[0] = f[3], f[3] = f[5], f[5] = f[2], f[2] = f[0];
        if (*c == 'W') f[0] = f[2], f[2] = f[5], f[5] = f[3], f[3] = old;
    }
    printf("%d\n", f[0]);
    return 0;
}
