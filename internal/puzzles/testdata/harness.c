/* Follows a program whose main is renamed, and runs it on many cases in one process.
 * The input is pairs of a case and its answer, each ended by a zero byte. It exits
 * with 0 if the program gets them all right. */
#undef main
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

extern char __data_start[], _end[];

/* As a judge does, this overlooks white space at the end. */
static size_t harness_trim(const char *text, size_t size) {
    while (size > 0 && (unsigned char)text[size - 1] <= ' ') size--;
    return size;
}

int main(void) {
    enum { room = 8 << 20 };
    size_t size = lseek(0, 0, SEEK_END), globals = _end - __data_start;
    char *text = mmap(0, size, PROT_READ, MAP_PRIVATE, 0, 0), *end = text + size;
    char *fresh = memcpy(malloc(globals), __data_start, globals), *printed = malloc(room);
    for (long done = 0; text < end; done++) {
        const char *answer = text + strlen(text) + 1;
        struct itimerval limit = {{0, 0}, {0, 300000}};
        if (done % 16 == 0 || answer - text > 10000) setitimer(ITIMER_PROF, &limit, 0);
        memcpy(__data_start, fresh, globals);
        stdin = fmemopen(text, strlen(text), "r");
        stdout = fmemopen(printed, room, "w");
        int status = subject();
        fflush(stdout);
        size_t length = harness_trim(printed, ftell(stdout));
        if (status != 0 || length != harness_trim(answer, strlen(answer)) || memcmp(printed, answer, length) != 0) _exit(1);
        fclose(stdin);
        fclose(stdout);
        text = (char *)answer + strlen(answer) + 1;
    }
    _exit(0);
}
