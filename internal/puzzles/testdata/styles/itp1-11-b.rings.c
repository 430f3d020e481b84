#include <stdio.h>

int ring[6][4] = {{1, 2, 4, 3}, {0, 3, 5, 2}, {0, 1, 5, 4}, {0, 4, 5, 1}, {0, 2, 5, 3}, {1, 3, 4, 2}};
int face[6], place[101];

int main(void) {
    int n, a, b;
    for (int i = 0; i < 6; i++) {
        scanf("%d", &face[i]);
        place[face[i]] = i;
    }
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d %d", &a, &b);
        for (int j = 0; j < 4; j++)
            if (ring[place[a]][j] == place[b]) printf("%d\n", face[ring[place[a]][(j + 1) % 4]]);
    }
    return 0;
}
