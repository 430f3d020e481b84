// Package words puts numbers and lists into English.
package words

import (
	"fmt"
	"strings"
)

// Count returns a number with its noun: "1 roll", "2 rolls".
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %s", n, Plural(noun))
}

// Plural returns the plural of a noun.
func Plural(noun string) string {
	switch noun {
	case "die":
		return "dice"
	case "query":
		return "queries"
	}
	return noun + "s"
}

// Grouped writes a count with commas between its thousands.
func Grouped(n int64) string {
	digits := fmt.Sprint(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// List joins words as in "a, b and c", with any conjunction.
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}

// Some lists the first few of any number of names.
func Some(names []string) string {
	const most = 5
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return List(names, "and")
}
