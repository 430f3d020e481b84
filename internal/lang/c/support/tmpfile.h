/* The C library's tmpfile ignores TMPDIR, and a confined program may not write in /tmp.
   This one uses the run's own folder. It is ANSI C, and C++ too. */
#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak)) FILE *tmpfile(void) {
    const char *name = "tumble-tmpfile";
    FILE *file = fopen(name, "w+b");
    remove(name);
    return file;
}
