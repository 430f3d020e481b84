// vanish pile 8 34
#include <cstdio>
#include <vector>

std::vector<char> pile[6]; // each column from the floor up
int group[6][12], members[73];

void spread(int x, int y, char colour, int id) {
    if (x < 0 || x > 5 || y < 0 || y > 11 || group[x][y] || pile[x][y] != colour) return;
    group[x][y] = id;
    members[id]++;
    spread(x + 1, y, colour, id);
    spread(x - 1, y, colour, id);
    spread(x, y + 1, colour, id);
}

bool pop() {
    int id = 0;
    bool any = false;
    for (auto &column : group)
        for (int &cell : column) cell = 0;
    for (int x = 0; x < 6; x++)
        for (int y = 0; y < 12; y++) {
            members[++id] = 0;
            if (pile[x][y] != '.') spread(x, y, pile[x][y], id);
        }
    for (int x = 0; x < 6; x++)
        for (int y = 0; y < 12; y++)
            if (group[x][y] && members[group[x][y]] >= 4) {
                pile[x][y] = '.';
                any = true;
            }
    return any;
}

void drop() {
    for (int x = 0; x < 6; x++)
        for (int y = 0, low = 0; y < 12; y++)
            if (pile[x][y] != '.') std::swap(pile[x][y], pile[x][low++]);
}

int main() {
    for (int x = 0; x < 6; x++) pile[x].resize(12);
    for (int y = 11; y >= 0; y--)
        for (int x = 0; x < 6; x++) scanf(" %c", &pile[x][y]);
    int chain = 0;
    for (; pop(); chain++) drop();
    printf("%d\n", chain);
}
