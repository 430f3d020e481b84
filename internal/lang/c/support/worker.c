/* The end of a batch in C or C++. The mutants come before it, and
 * TUMBLE_MUTANTS has a case of a switch for each. It is a worker, as package host describes it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef int (*tumble_main)(int, char **);

/* An array that is never cleared must not pass by finding zeros. */
static void tumble_soil_stack(void) {
    volatile char soil[1 << 14];
    memset((void *)soil, 1, sizeof soil);
}

static int tumble_run(int mutant, char **arguments) {
    tumble_soil_stack();
    (void)arguments;
    switch (mutant) { TUMBLE_MUTANTS }
    return 1;
}

#ifndef TUMBLE_FORKS

int main(int count, char **arguments) {
    (void)count;
    return tumble_run(atoi(getenv("TUMBLE_MUTANT")), arguments);
}

#else

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TUMBLE_LOADING = -1, TUMBLE_STOPPED = -1 };

struct tumble_request {
    long mutant, microseconds, room, size;
    char *input;
};

/* The worker keeps clear of stdio, so that each child finds it unused. */
static char tumble_byte(void) {
    static char buffer[1 << 12];
    static long next, end;
    if (next == end) {
        next = 0;
        end = read(0, buffer, sizeof buffer);
        if (end <= 0) _exit(0);
    }
    return buffer[next++];
}

static long tumble_number(void) {
    char digits[24] = {0};
    unsigned i = 0;
    while ((digits[i] = tumble_byte()) > ' ' && i < sizeof digits - 2) i++;
    return atol(digits);
}

/* Dying quietly spares the system a crash report. */
static void tumble_crash(int number) { _exit(128 + number); }

static void tumble_child(const struct tumble_request *r, char **arguments) {
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGABRT, SIGFPE, SIGXFSZ};
    struct itimerval timer;
    struct rlimit room;
    unsigned i;
    for (i = 0; i < sizeof crashes / sizeof *crashes; i++) signal(crashes[i], tumble_crash);
    room.rlim_cur = room.rlim_max = r->room + 1;
    setrlimit(RLIMIT_FSIZE, &room);
    memset(&timer, 0, sizeof timer);
    timer.it_value.tv_sec = r->microseconds / 1000000;
    timer.it_value.tv_usec = r->microseconds % 1000000;
    setitimer(ITIMER_PROF, &timer, NULL);
    exit(tumble_run((int)r->mutant, arguments));
}

static int tumble_status(int ending) {
    if (WIFSIGNALED(ending)) return WTERMSIG(ending) == SIGPROF ? TUMBLE_STOPPED : 1;
    return WEXITSTATUS(ending) == 128 + SIGXFSZ ? TUMBLE_STOPPED : WEXITSTATUS(ending);
}

static void tumble_reply(int status, long microseconds, int output, long size) {
    enum { header = 80 };
    char *reply = (char *)malloc(header + size);
    long start = snprintf(reply, header, "%d %ld 0 %ld 0\n", status, microseconds, size);
    if (pread(output, reply + start, size, 0) != size || write(1, reply, start + size) != start + size) _exit(1);
    free(reply);
}

static void tumble_answer(const struct tumble_request *r, char **arguments, int input, int output) {
    struct rusage used;
    int ending, status;
    long size, microseconds;
    pid_t child;
    if (ftruncate(input, r->size) != 0 || pwrite(input, r->input, r->size, 0) != r->size || ftruncate(output, 0) != 0) _exit(1);
    lseek(input, 0, SEEK_SET);
    lseek(output, 0, SEEK_SET);
    child = fork();
    if (child == 0) {
        dup2(input, 0);
        dup2(output, 1);
        close(2);
        tumble_child(r, arguments);
    }
    if (child < 0 || wait4(child, &ending, 0, &used) < 0) _exit(1);
    size = lseek(output, 0, SEEK_END);
    status = size > r->room ? TUMBLE_STOPPED : tumble_status(ending);
    microseconds = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000 + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    tumble_reply(status, microseconds, output, status == TUMBLE_STOPPED ? 0 : size);
}

int main(int count, char **arguments) {
    int input = open("tumble.in", O_RDWR | O_CREAT, 0600);
    int output = open("tumble.out", O_RDWR | O_CREAT, 0600);
    (void)count;
    for (;;) {
        struct tumble_request r;
        long i;
        r.mutant = tumble_number();
        r.microseconds = tumble_number();
        r.room = tumble_number();
        r.size = tumble_number();
        r.input = (char *)malloc(r.size + 1);
        for (i = 0; i < r.size; i++) r.input[i] = tumble_byte();
        if (r.mutant == TUMBLE_LOADING) {
            tumble_reply(0, 0, output, 0);
        } else {
            tumble_answer(&r, arguments, input, output);
        }
        free(r.input);
    }
}

#endif
