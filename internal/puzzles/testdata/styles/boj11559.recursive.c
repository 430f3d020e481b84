#include <stdio.h>

char map[14][8];
int label[14][8], size[73];

int fill(int r, int c, char colour, int id) {
    if (map[r][c] != colour || label[r][c] != 0) return 0;
    label[r][c] = id;
    return 1 + fill(r - 1, c, colour, id) + fill(r + 1, c, colour, id) + fill(r, c - 1, colour, id) + fill(r, c + 1, colour, id);
}

int vanish(void) {
    int groups = 0, any = 0;
    for (int r = 1; r <= 12; r++)
        for (int c = 1; c <= 6; c++) label[r][c] = 0;
    for (int r = 12; r >= 1; r--)
        for (int c = 1; c <= 6; c++) {
            if (map[r][c] == '.' || label[r][c] != 0) continue;
            groups++;
            size[groups] = fill(r, c, map[r][c], groups);
        }
    for (int r = 1; r <= 12; r++)
        for (int c = 1; c <= 6; c++) {
            if (size[label[r][c]] <= 3) continue;
            any = 1;
            for (int up = r; up > 1; up--) map[up][c] = map[up - 1][c];
            map[1][c] = '.';
        }
    return any;
}

int main(void) {
    int answer = 0;
    for (int r = 1; r <= 12; r++)
        for (int c = 1; c <= 6; c++) scanf(" %c", &map[r][c]);
    while (vanish()) answer++;
    printf("%d\n", answer);
    return 0;
}
