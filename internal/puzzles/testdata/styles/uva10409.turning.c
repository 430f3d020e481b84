#include <stdio.h>

void turn(int *d, int a, int b, int c, int e) {
    int first = d[a];
    d[a] = d[b];
    d[b] = d[c];
    d[c] = d[e];
    d[e] = first;
}

int main(void) {
    int n;
    char way[6];
    while (scanf("%d", &n) == 1 && n != 0) {
        int d[6] = {1, 5, 4, 3, 2, 6};
        while (n--) {
            scanf("%5s", way);
            switch (way[0]) {
            case 'n': turn(d, 0, 1, 5, 4); break;
            case 's': turn(d, 0, 4, 5, 1); break;
            case 'e': turn(d, 0, 3, 5, 2); break;
            default: turn(d, 0, 2, 5, 3);
            }
        }
        printf("%d\n", d[0]);
    }
    return 0;
}
