#include <stdio.h>

struct die {
    long long start;
    int ring[4], moved;
};

int main(void) {
    long long length;
    int n, q, a, b;
    char sign[2];
    scanf("%d %lld %d", &n, &length, &q);
    struct die dice[n + 1];
    for (int i = 1; i <= n; i++) {
        scanf("%lld %d %d", &dice[i].start, &a, &b);
        dice[i].ring[0] = a;
        dice[i].ring[1] = 7 - b;
        dice[i].ring[2] = 7 - a;
        dice[i].ring[3] = b;
        dice[i].moved = 0;
    }
    while (q > 0) {
        scanf("%d %1s", &a, sign);
        dice[a].moved += sign[0] == '-' ? -1 : 1;
        q--;
    }
    for (int i = 1; i <= n; i++) printf("%lld %d\n", dice[i].start + dice[i].moved, dice[i].ring[(dice[i].moved % 4 + 4) % 4]);
    return 0;
}
