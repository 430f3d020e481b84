package cli

import (
	"fmt"
	"strings"
	"unicode"
)

// repeatCommand returns the command line that gives the same report.
func (t *testRun) repeatCommand() string {
	words := []string{"tumble", "test"}
	if t.named != "" {
		words = append(words, t.named)
	}
	words = append(words, t.solutions...)
	words = append(words, "--seed", fmt.Sprint(t.request.Seed))
	for _, name := range append([]string{"cases", "time-limit", "memory-limit", "explain", "search-time", "zip-names"},
		folderFlags...) {
		if flag := t.cmd.Flags().Lookup(name); flag.Changed {
			words = append(words, "--"+name, flag.Value.String())
		}
	}
	if t.request.Unconfined {
		words = append(words, "--unconfined")
	}
	if t.request.Relaxed {
		words = append(words, "--relaxed")
	}
	for _, pattern := range t.finding.Only {
		words = append(words, "--only", pattern)
	}
	for _, path := range t.inputs {
		words = append(words, "--input", path)
	}
	if t.request.Command != nil {
		words = append(append(words, "--"), t.request.Command...)
	}
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:+", r)
	}
	for i, word := range words {
		if word == "" || strings.ContainsFunc(word, special) {
			words[i] = quoteWord(word)
		}
	}
	return strings.Join(words, " ")
}
