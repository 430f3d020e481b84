#include <iostream>
#include <vector>

const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};  // clockwise from east
int rows, cols, board[20][20];

bool inside(int r, int c) { return 0 <= r && r < rows && 0 <= c && c < cols; }

int region(int r, int c, int value, std::vector<bool>& seen) {
    if (!inside(r, c) || board[r][c] != value || seen[r * cols + c]) return 0;
    seen[r * cols + c] = true;
    int size = 1;
    for (int d = 0; d < 4; d++) size += region(r + dr[d], c + dc[d], value, seen);
    return size;
}

int main() {
    int moves;
    std::cin >> rows >> cols >> moves;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) std::cin >> board[r][c];
    int r = 0, c = 0, heading = 0, total = 0;
    int bottom = 6, side[] = {3, 5, 4, 2};
    while (moves--) {
        if (!inside(r + dr[heading], c + dc[heading])) heading ^= 2;
        r += dr[heading];
        c += dc[heading];
        int down = side[heading];
        side[heading] = 7 - bottom;
        side[heading ^ 2] = bottom;
        bottom = down;
        std::vector<bool> seen(rows * cols);
        total += board[r][c] * region(r, c, board[r][c], seen);
        if (bottom > board[r][c]) heading = (heading + 1) % 4;
        if (bottom < board[r][c]) heading = (heading + 3) % 4;
    }
    std::cout << total << '\n';
}
