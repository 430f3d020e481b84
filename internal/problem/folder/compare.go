package folder

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/problem"
)

// A comparison is how a judge compares an output with the answer. The zero one is tumble's own.
type comparison struct {
	spacing            spacing
	anyCase            bool
	numbers            bool    // are compared by their values
	absolute, relative float64 // by which those may differ
}

// A spacing says what may stand between two words, where the answer has something else.
type spacing int

const (
	sameLines      spacing = iota
	lineEndIsSpace         // as on testcase.ac
	anySpacing
	sameBytes // even at the end of a line
)

// objection returns nil if two tidy texts are alike.
func (c comparison) objection(expected, actual string) *problem.Objection {
	for at := (problem.Objection{}); ; {
		wantGap, want := nextWord(expected[at.Expected:])
		gotGap, got := nextWord(actual[at.Actual:])
		if want != "" && got != "" && !c.sameGap(wantGap, gotGap) {
			return &at
		}
		at.Expected += len(wantGap)
		at.Actual += len(gotGap)
		if !c.sameWord(want, got) {
			return &at
		}
		if want == "" {
			return nil
		}
		at.Expected += len(want)
		at.Actual += len(got)
	}
}

// nextWord returns the white space that a text starts with, and the word after it.
func nextWord(text string) (gap, word string) {
	const spaces = " \t\n\v\f"
	rest := strings.TrimLeft(text, spaces)
	end := strings.IndexAny(rest, spaces)
	if end < 0 {
		end = len(rest)
	}
	return text[:len(text)-len(rest)], rest[:end]
}

func (c comparison) sameGap(want, got string) bool {
	if want == got || c.spacing == anySpacing {
		return true
	}
	return c.spacing == lineEndIsSpace && strings.ReplaceAll(want, "\n", " ") == strings.ReplaceAll(got, "\n", " ")
}

func (c comparison) sameWord(want, got string) bool {
	if want == got || c.anyCase && lowerASCII(want) == lowerASCII(got) {
		return true
	}
	if !c.numbers {
		return false
	}
	right, isNumber := decimal(want)
	given, isOneToo := decimal(got)
	return isNumber && isOneToo && math.Abs(given-right) <= max(c.absolute, c.relative*math.Abs(right))
}

// decimal refuses what only Go takes for a number, such as "inf" and "0x1p3".
func decimal(word string) (float64, bool) {
	n, err := strconv.ParseFloat(word, 64)
	return n, err == nil && strings.Trim(word, "0123456789.+-eE") == ""
}

// lowerASCII leaves other letters as they are, as Kattis does.
func lowerASCII(word string) string {
	lower := []byte(word)
	for i, b := range lower {
		if 'A' <= b && b <= 'Z' {
			lower[i] = b - 'A' + 'a'
		}
	}
	return string(lower)
}

// sameSpaces reports whether two texts have the same white space round their words.
func sameSpaces(expected, actual string) bool {
	for expected != "" || actual != "" {
		wantGap, want := nextWord(expected)
		gotGap, got := nextWord(actual)
		if wantGap != gotGap {
			return false
		}
		expected, actual = expected[len(wantGap)+len(want):], actual[len(gotGap)+len(got):]
	}
	return true
}

// under returns the comparison that the flags of Kattis's default validator ask for.
func (c comparison) under(flags []string) (comparison, error) {
	for i := 0; i < len(flags); i++ {
		switch flag := flags[i]; flag {
		case "case_sensitive":
			c.anyCase = false
		case "space_change_sensitive":
			c.spacing = sameBytes
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			i++
			tolerance, isNumber := decimal(strings.Join(flags[i:min(i+1, len(flags))], ""))
			if !isNumber || tolerance < 0 {
				return c, fmt.Errorf("the flag %s needs a number after it", flag)
			}
			c.numbers = true
			if flag != "float_relative_tolerance" {
				c.absolute = tolerance
			}
			if flag != "float_absolute_tolerance" {
				c.relative = tolerance
			}
		default:
			return c, fmt.Errorf("the default validator has no flag %s", flag)
		}
	}
	return c, nil
}

// String says how outputs are compared, after the word "compared".
func (c comparison) String() string {
	how := [...]string{
		sameLines: "line by line", lineEndIsSpace: "word by word (extra spaces count)",
		anySpacing: "word by word", sameBytes: "space by space",
	}[c.spacing]
	if c.numbers {
		return fmt.Sprintf("%s with a tolerance of %g", how, max(c.absolute, c.relative))
	}
	return how
}

// excuse says how a wrong output may be right under another comparison, or is "". Both texts are tidy.
func (c comparison) excuse(expected, actual string) string {
	const widest = 1e-2 // Few statements allow more.
	tolerant := comparison{spacing: anySpacing, numbers: true, absolute: widest, relative: widest}
	sortedWords := func(text string) []string { return slices.Sorted(strings.FieldsSeq(strings.ToLower(text))) }
	switch {
	case (comparison{spacing: anySpacing}).objection(expected, actual) == nil:
		return ""
	case !c.numbers && strings.Contains(expected+actual, ".") && tolerant.objection(expected, actual) == nil:
		return "The numbers are close to the expected numbers. If the problem statement allows a small error, " +
			"set it with --tolerance, such as --tolerance 1e-6."
	case slices.Equal(sortedWords(expected), sortedWords(actual)):
		return "The output has the same words as the answer, but their order or letter case differs. " +
			"If the problem statement allows that, use --checker to give a program that checks the output."
	}
	return "If the problem has several right answers, use --checker to give a program that checks the output."
}
