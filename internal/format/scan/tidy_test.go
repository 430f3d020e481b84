package scan

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

var (
	runOfGaps = regexp.MustCompile(`[ \t,;\r\n]+`)
	anyEnd    = regexp.MustCompile(`\r\n|\r|\n`)
)

func checkTidy(t *testing.T, text string) {
	t.Helper()
	for _, layout := range []Layout{{' ', '\n'}, {' ', ' '}, {0, '\n'}} {
		want := runOfGaps.ReplaceAllStringFunc(strings.TrimLeft(text, " \t,;\r\n"), func(run string) string {
			if strings.ContainsAny(run, "\r\n") {
				return string(layout.LineEnd)
			}
			return strings.Trim(string(layout.Space), "\x00")
		})
		wantLines := len(anyEnd.FindAllString(text, -1))
		if got, lines := layout.tidy(make([]byte, len(text)), []byte(text)); string(got) != want || lines != wantLines {
			t.Fatalf("%q in %q gives %q and %d lines, want %q and %d", text, layout, got, lines, want, wantLines)
		}
	}
}

func TestTidyAgreesWithPlain(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range 2000 {
		alphabet := []string{"1 ,\r\n", "1+W\t; \n\r\x00\x01\f\x8a\xa0*", "      \r\n1", strings.Repeat(" ", 50) + "1\n"}[i%4]
		text := make([]byte, rng.IntN(200))
		for j := range text {
			text[j] = alphabet[rng.IntN(len(alphabet))]
		}
		checkTidy(t, string(text))
	}
}

func FuzzTidy(f *testing.F) {
	f.Add(strings.Repeat("12, + \r\n", 9))
	f.Fuzz(checkTidy)
}
