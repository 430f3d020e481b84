#include <stdio.h>

void turn(int *d, int a, int b, int c, int e) {
    int first = d[a];
    d[a] = d[b];
    d[b] = d[c];
    d[c] = d[e];
    d[e] = first;
}

int same(int *a, int *b) {
    for (int i = 0; i < 6; i++) {
        for (int j = 0; j < 4; j++) {
            if (a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3] && a[4] == b[4] && a[5] == b[5]) return 1;
            turn(b, 1, 2, 4, 3);
        }
        if (i % 2 == 0) turn(b, 0, 1, 5, 4);
        else turn(b, 0, 3, 5, 2);
    }
    return 0;
}

int main(void) {
    char line[13];
    while (scanf("%12s", line) == 1) {
        int a[6], b[6];
        for (int i = 0; i < 6; i++) {
            a[i] = line[i];
            b[i] = line[i + 6];
        }
        puts(same(a, b) ? "TRUE" : "FALSE");
    }
    return 0;
}
