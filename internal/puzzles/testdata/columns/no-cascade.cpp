#include <cstring>
#include <iostream>
#include <string>

const int H = 13, W = 6, dr[] = {0, 1, 1, 1}, dc[] = {1, 0, 1, -1};
std::string grid[H];
bool marked[H][W];

char at(int r, int c) { return r < 0 || r >= H || c < 0 || c >= W ? 'W' : grid[r][c]; }

bool mark() {
    bool found = false;
    memset(marked, 0, sizeof marked);
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++)
            for (int d = 0; d < 4; d++) {
                char jewel = at(r, c);
                int n = 1;
                while (jewel != 'W' && at(r + n * dr[d], c + n * dc[d]) == jewel) n++;
                if (n < 3) continue;
                found = true;
                for (int i = 0; i < n; i++) marked[r + i * dr[d]][c + i * dc[d]] = true;
            }
    return found;
}

void fall() {
    for (int c = 0; c < W; c++) {
        for (int r = 0; r < H; r++)
            if (marked[r][c]) grid[r][c] = 'W';
        for (int pass = 0; pass < H; pass++)
            for (int r = H - 1; r > 0; r--)
                if (grid[r][c] == 'W') std::swap(grid[r][c], grid[r - 1][c]);
    }
}

int main() {
    int cases, column;
    char piece[3];
    for (std::cin >> cases; cases--;) {
        for (auto &row : grid) std::cin >> row;
        std::cin >> piece[0] >> piece[1] >> piece[2] >> column;
        int r = H - 1;
        while (grid[r][column - 1] != 'W') r--;
        for (int i = 0; i < 3; i++) grid[r - 2 + i][column - 1] = piece[i];
        if (mark()) fall();
        for (auto &row : grid) std::cout << row << '\n';
    }
}
