#include <stdio.h>

void turn(int *d, int a, int b, int c, int e) {
    int first = d[a];
    d[a] = d[b];
    d[b] = d[c];
    d[c] = d[e];
    d[e] = first;
}

int main(void) {
    int d[6], q, top, front;
    for (int i = 0; i < 6; i++) scanf("%d", &d[i]);
    scanf("%d", &q);
    while (q--) {
        scanf("%d %d", &top, &front);
        if (d[2] == top || d[3] == top) turn(d, 1, 2, 4, 3);
        while (d[0] != top) turn(d, 0, 1, 5, 4);
        while (d[1] != front) turn(d, 1, 2, 4, 3);
        printf("%d\n", d[2]);
    }
    return 0;
}
