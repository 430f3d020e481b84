#include <stdio.h>
#include <string.h>

char ways[1024][6];

int main(void) {
    int count;
    for (scanf("%d", &count); count > 0; scanf("%d", &count)) {
        int top = 1, north = 2, west = 3;
        for (int i = 0; i < count; i++) scanf("%5s", ways[i]);
        for (int i = 0; i < count; i++) {
            int was = top;
            if (!strcmp(ways[i], "north")) top = 7 - north, north = was;
            else if (!strcmp(ways[i], "south")) top = north, north = 7 - was;
            else if (!strcmp(ways[i], "west")) top = 7 - west, west = was;
            else top = west, west = 7 - was;
        }
        printf("%d\n", top);
    }
    return 0;
}
