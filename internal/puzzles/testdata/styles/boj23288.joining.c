#include <stdio.h>

int cell[400], parent[400], size[400];

int root(int i) {
    while (parent[i] != i) i = parent[i];
    return i;
}

void join(int a, int b) {
    a = root(a);
    b = root(b);
    if (a == b || cell[a] != cell[b]) return;
    parent[b] = a;
    size[a] += size[b];
}

int main(void) {
    int rows, cols, moves, r = 0, c = 0, dr = 0, dc = 1, bottom = 6, east = 3, south = 5, score = 0;
    scanf("%d %d %d", &rows, &cols, &moves);
    for (int i = 0; i < rows * cols; i++) {
        scanf("%d", &cell[i]);
        parent[i] = i;
        size[i] = 1;
        if (i % cols > 0) join(i - 1, i);
        if (i >= cols) join(i - cols, i);
    }
    for (int i = 0; i < moves; i++) {
        int was = bottom, t;
        if (r + dr == -1 || r + dr == rows) dr = -dr;
        if (c + dc == -1 || c + dc == cols) dc = -dc;
        r += dr;
        c += dc;
        if (dc == 1) bottom = east, east = 7 - was;
        if (dc == -1) bottom = 7 - east, east = was;
        if (dr == 1) bottom = south, south = 7 - was;
        if (dr == -1) bottom = 7 - south, south = was;
        int here = r * cols + c;
        score += cell[here] * size[root(here)];
        if (bottom > cell[here]) t = dr, dr = dc, dc = -t;
        if (bottom < cell[here]) t = dr, dr = -dc, dc = t;
    }
    printf("%d\n", score);
    return 0;
}
