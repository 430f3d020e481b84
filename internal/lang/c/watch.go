package c

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
)

var watch = lang.Watch{Turn: `tumble_turn(%d)`, See: see, Before: watching}

// see reads plain arrays by their bytes, since a template cannot take one whose size varies.
func see(f *source.File, v *source.Variable, name string, at, id int) string {
	word, _, _ := strings.Cut(v.Type, " ")
	plain := word == "ll" || slices.Contains(source.PlainTypes, word)
	isParameter := f.Owner(v.Token).Kind == source.Definition
	isFunction := f.IsCall(v.Token) && (plain || word == "void" || f.Syntax != SyntaxCPP)
	switch {
	case strings.Contains(v.Type, "*") || isFunction || len(v.Sizes) > 2 || len(v.Sizes) > 0 && isParameter:
		return ""
	case plain && len(v.Sizes) == 0:
		return fmt.Sprintf("tumble_add(%s), tumble_tell(%d, %d, 0)", name, at, id)
	case plain && len(v.Sizes) == 1:
		return fmt.Sprintf("tumble_row(%s, sizeof %[1]s, sizeof *%[1]s), tumble_tell(%d, %d, %[1]s)", name, at, id)
	case plain:
		return fmt.Sprintf("tumble_rows(%s, sizeof %[1]s, sizeof *%[1]s, sizeof **%[1]s), tumble_tell(%d, %d, %[1]s)", name,
			at, id)
	case len(v.Sizes) > 0 && f.Variable(v.Sizes[0].First) != nil && f.Local(v):
		return ""
	case f.Syntax == SyntaxCPP:
		return fmt.Sprintf("tumble_write(%s), tumble_tell(%d, %d, &%[1]s)", name, at, id)
	}
	return fmt.Sprintf("tumble_row(&%s, sizeof %[1]s, sizeof(int)), tumble_tell(%d, %d, &%[1]s)", name, at, id)
}

// watching gathers a value as numbers, so that one which has not changed costs little. It stands
// inside a batch, which has the headers of C, and where no other can be included.
const watching = `enum { TUMBLE_OPEN = -2000000001, TUMBLE_CLOSE, TUMBLE_MOST = 22, TUMBLE_ROOM = 600 };
static int tumble_now[TUMBLE_ROOM], tumble_last[200][TUMBLE_ROOM];
static void tumble_add(int n) {
    while (n == TUMBLE_CLOSE && tumble_now[0] > 0 && tumble_now[tumble_now[0]] == 0) tumble_now[0]--;
    if (tumble_now[0] < TUMBLE_ROOM - 1) tumble_now[tumble_now[0] + 1] = n, tumble_now[0]++;
}
static void tumble_row(const void *row, size_t size, size_t each) {
    const char *at = (const char *)row;
    size_t i;
    tumble_add(TUMBLE_OPEN);
    for (i = 0; i < size / each && i < TUMBLE_MOST; i++, at += each)
        tumble_add(each == 1 ? *at : each == 2 ? *(const short *)at : *(const int *)at);
    tumble_add(TUMBLE_CLOSE);
}
static void tumble_rows(const void *rows, size_t size, size_t row, size_t each) {
    size_t i;
    tumble_add(TUMBLE_OPEN);
    for (i = 0; i < size / row && i < TUMBLE_MOST; i++) tumble_row((const char *)rows + i * row, row, each);
    tumble_add(TUMBLE_CLOSE);
}
static void tumble_turn(int at) { printf("\n\1%d\n", at), fflush(stdout); }
static void tumble_tell(int at, int id, const void *object) {
    static char text[13 * TUMBLE_ROOM];
    size_t size = (tumble_now[0] + 1) * sizeof(int);
    int i, end = 0;
    if (memcmp(tumble_now, tumble_last[id], size) != 0) {
        memcpy(tumble_last[id], tumble_now, size);
        for (i = 1; i <= tumble_now[0]; i++)
            end += sprintf(text + end,
                tumble_now[i] == TUMBLE_OPEN ? "[" : tumble_now[i] == TUMBLE_CLOSE ? "]" : "%d ", tumble_now[i]);
        printf("\n\1%d %d %p %s\n", at, id, object, text), fflush(stdout);
    }
    tumble_now[0] = 0;
}
#ifdef __cplusplus
template <class T> void tumble_write(const T &value);
template <class T> void tumble_items(const T &list) {
    int count = 0;
    tumble_add(TUMBLE_OPEN);
    for (const auto &item : list) if (count++ < TUMBLE_MOST) tumble_write(item); else break;
    tumble_add(TUMBLE_CLOSE);
}
template <class T> auto tumble_as(const T &list, int, int) -> decltype(list.begin(), void()) { tumble_items(list); }
template <class T, size_t N> void tumble_as(const T (&list)[N], int, int) { tumble_items(list); }
template <class T> auto tumble_as(const T &n, int, long) -> decltype((int)(n % 2), void()) { tumble_add((int)n); }
template <class T> void tumble_as(const T &record, long, long) {
    if (sizeof record % sizeof(int) == 0 && __is_trivially_copyable(T))
        tumble_row((const void *)&record, sizeof record, sizeof(int));
}
template <class T> void tumble_write(const T &value) { tumble_as(value, 0, 0); }
#endif
`
