package host

import (
	"bufio"
	"strings"
	"testing"
)

// FuzzReadReply holds that nothing which a mutant may print in its worker's place is taken past the limit.
func FuzzReadReply(f *testing.F) {
	f.Add("0 15 0 2 1\n1\n!")
	f.Add("0 0 0 -1 99\n")
	f.Fuzz(func(t *testing.T, reply string) {
		const limit = 8
		r, err := readReply(bufio.NewReader(strings.NewReader(reply)), limit)
		if err == nil && (len(r.Stdout) > limit || !strings.Contains(reply, r.Stdout+r.ErrStart)) {
			t.Errorf("got %+v", r)
		}
	})
}
