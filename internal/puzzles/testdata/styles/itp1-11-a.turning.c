#include <stdio.h>

void turn(int *d, int a, int b, int c, int e) {
    int first = d[a];
    d[a] = d[b];
    d[b] = d[c];
    d[c] = d[e];
    d[e] = first;
}

int main(void) {
    int d[6];
    char word[101];
    for (int i = 0; i < 6; i++) scanf("%d", &d[i]);
    scanf("%s", word);
    for (int i = 0; word[i] != 0; i++) {
        if (word[i] == 'N') turn(d, 0, 1, 5, 4);
        else if (word[i] == 'S') turn(d, 0, 4, 5, 1);
        else if (word[i] == 'E') turn(d, 0, 3, 5, 2);
        else turn(d, 0, 2, 5, 3);
    }
    printf("%d\n", d[0]);
    return 0;
}
