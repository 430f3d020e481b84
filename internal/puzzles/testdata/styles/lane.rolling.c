#include <stdio.h>

int main(void) {
    int n, m, q;
    scanf("%d %d %d", &n, &m, &q);
    int at[n], top[n], front[n];
    for (int i = 0; i < n; i++) scanf("%d %d %d", &at[i], &top[i], &front[i]);
    for (int j = 0; j < q; j++) {
        int i;
        char sign;
        scanf("%d %c", &i, &sign);
        i--;
        int was = top[i];
        if (sign == '+') {
            at[i]++;
            top[i] = 7 - front[i];
            front[i] = was;
        } else {
            at[i]--;
            top[i] = front[i];
            front[i] = 7 - was;
        }
    }
    for (int i = 0; i < n; i++) printf("%d %d\n", at[i], top[i]);
    return 0;
}
