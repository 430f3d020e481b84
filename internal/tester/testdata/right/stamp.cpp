#include <cstdio>

int board[20][20], face[6];  // top, bottom, north, south, east, west

void cycle(int a, int b, int c, int d) {
    int kept = face[d];
    face[d] = face[c], face[c] = face[b], face[b] = face[a], face[a] = kept;
}

int main() {
    const int dr[] = {0, 0, 0, -1, 1}, dc[] = {0, 1, -1, 0, 0};
    int n, m, row, col, k, command;
    if (scanf("%d %d %d %d %d", &n, &m, &row, &col, &k) != 5) return 1;
    for (int i = 0; i < n * m; i++)
        if (scanf("%d", &board[i / m][i % m]) != 1) return 1;
    while (k-- && scanf("%d", &command) == 1) {
        int r = row + dr[command], c = col + dc[command];
        if (r < 0 || r >= n || c < 0 || c >= m) continue;
        if (command == 1) cycle(0, 4, 1, 5);
        if (command == 2) cycle(0, 5, 1, 4);
        if (command == 3) cycle(0, 2, 1, 3);
        if (command == 4) cycle(0, 3, 1, 2);
        row = r, col = c;
        int &cell = board[row][col];
        if (cell == 0) cell = face[1];
        else face[1] = cell, cell = 0;
        printf("%d\n", face[0]);
    }
}
