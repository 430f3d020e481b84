#include <cstdio>
#include <cstring>

static void cycle(char *cube, int a, int b, int c, int d) {
    char old = cube[a];
    cube[a] = cube[b], cube[b] = cube[c], cube[c] = cube[d], cube[d] = old;
}

int main() {
    char line[13];
    while (std::scanf("%12s", line) == 1) {
        bool same = false;
        for (int face = 0; face < 6; face++) {
            for (int spin = 0; spin < 4; spin++) {
                same = same || std::memcmp(line, line + 6, 6) == 0;
                cycle(line, 1, 2, 4, 3);
            }
            if (face % 2) cycle(line, 0, 1, 5, 4);
            else cycle(line, 0, 2, 5, 3);
        }
        std::puts(same ? "TRUE" : "FALSE");
    }
}
