#include <stdio.h>

int main(void) {
    int face[7], top = 1, south = 2, east = 3, was;
    char roll;
    for (int i = 1; i <= 6; i++) scanf("%d", &face[i]);
    while (scanf(" %c", &roll) == 1) {
        was = top;
        switch (roll) {
        case 'N': top = south; south = 7 - was; break;
        case 'S': top = 7 - south; south = was; break;
        case 'W': top = east; east = 7 - was; break;
        case 'E': top = 7 - east; east = was; break;
        }
    }
    printf("%d\n", face[top]);
    return 0;
}
