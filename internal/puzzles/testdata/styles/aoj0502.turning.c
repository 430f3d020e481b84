#include <stdio.h>
#include <string.h>

void turn(int *d, int a, int b, int c, int e) {
    int first = d[a];
    d[a] = d[b];
    d[b] = d[c];
    d[c] = d[e];
    d[e] = first;
}

int main(void) {
    int n;
    char word[8];
    while (scanf("%d", &n) == 1 && n > 0) {
        int d[6] = {1, 2, 3, 4, 5, 6}, sum = 1;
        for (int i = 0; i < n; i++) {
            scanf("%7s", word);
            if (strcmp(word, "North") == 0) turn(d, 0, 1, 5, 4);
            if (strcmp(word, "South") == 0) turn(d, 0, 4, 5, 1);
            if (strcmp(word, "East") == 0) turn(d, 0, 3, 5, 2);
            if (strcmp(word, "West") == 0) turn(d, 0, 2, 5, 3);
            if (strcmp(word, "Right") == 0) turn(d, 1, 2, 4, 3);
            if (strcmp(word, "Left") == 0) turn(d, 1, 3, 4, 2);
            sum += d[0];
        }
        printf("%d\n", sum);
    }
    return 0;
}
