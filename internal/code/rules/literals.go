package rules

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

func wrongNumber(e *edit.Editor, i int) {
	n, ok := e.At(i).Int()
	if !ok {
		return
	}
	mayBeNegative := !e.Is(i-1, "-") && (e.Lists || !e.StartsIndex(i))
	for _, other := range slices.Concat([]int{n - 1, n + 1, 0, 1, 2, n + 2, n - 2}, e.Numbers, smallNumbers(n)) {
		extra := 2.5
		if other == n-1 || other == n+1 {
			extra = 0
		} else if other <= 7 && n <= 7 {
			extra = 2 - edit.When(e.Mentions(e.Owner(i).Parent.Span, strconv.Itoa(other)), 1)
		}
		if other >= 0 || other == -1 && mayBeNegative {
			e.Try(i, extra, strconv.Itoa(other))
		}
	}
	if n > 0 && mayBeNegative && !e.Is(i-1, "+") {
		e.Try(i, edit.When(n > 1 || e.StartsIndex(i), 3), strconv.Itoa(-n))
	}
}

// smallNumbers returns the faces of a die and the like, if n is one.
func smallNumbers(n int) []int {
	if n > 7 {
		return nil
	}
	return []int{3, 4, 5, 6, 7}
}

func numberForVariable(e *edit.Editor, i int) {
	if _, ok := e.At(i).Int(); !ok || isSize(e, i) || e.Is(i-1, "case") || !e.Runs(e.Owner(i)) {
		return
	}
	isBound := e.Is(i-1, edit.Comparisons...) || e.Is(i-2, "range") || e.Owner(i).Kind == source.Loop
	for _, v := range e.Visible(i) {
		if e.IsCount(v) {
			e.Try(i, edit.When(!isBound, 2), v.Name)
		}
	}
}

// isSize reports whether a number is the length of an array, or a constant that may be.
func isSize(e *edit.Editor, i int) bool {
	for _, v := range e.Declared(e.Owner(i)) {
		if slices.ContainsFunc(v.Sizes, func(size source.Span) bool { return size.Holds(i) }) {
			return true
		}
		if n, _ := e.Tokens[i].Int(); v.Value.Holds(i) && n >= 10 {
			return true
		}
	}
	return e.StartsIndex(i) && e.Is(i-3, "new")
}

// tooSmall offers sizes that hold the largest input, with the same room to spare.
func tooSmall(e *edit.Editor, i int) {
	n, ok := e.At(i).Int()
	for _, size := range e.Hints.Sizes {
		if !ok || size < n || size > 200*n || !isSize(e, i) {
			continue
		}
		spare := edit.When(n > 100 && n%100 <= 20, float64(n%100))
		for rank, larger := range []string{strconv.Itoa(size + int(spare)), strconv.Itoa(size + 1)} {
			extra := edit.When(size > 10*n, 2) + float64(rank)/2
			e.Try(i, extra, larger)
			e.Offer(extra+0.5, everywhere(e, e.Owner(i).Head, e.At(i).Text, larger)...)
			e.Offer(extra+1, everywhere(e, e.Top.Span, e.At(i).Text, larger)...)
		}
	}
}

func wrongText(e *edit.Editor, i int) {
	token := e.Tokens[i]
	if !edit.IsShortString(token) {
		return
	}
	text := token.Contents()
	isChar := e.Syntax.Typed && token.Text[0] == '\''
	write := func(extra float64, contents string) {
		if !isChar || len(strings.TrimPrefix(contents, `\`)) == 1 {
			e.Try(i, extra, token.WithContents(contents))
		}
	}
	for _, other := range e.Literals {
		write(edit.When(strings.Contains(text, "%"), 3), other.Contents())
	}
	for _, word := range e.Hints.Words {
		write(2-edit.When(strings.EqualFold(word, text), 4), word)
	}
	for _, pair := range [][2]string{{" ", `\n`}, {`\n`, " "}, {`\n`, ""}, {" ", ""}, {",", ""}, {",", " "}, {"/n", `\n`},
		{"%d", "%lld"}, {"%lld", "%d"}, {"%c", " %c"}, {"%c", "%d"}, {"%d", "%c"}, {"%d%d", "%d %d"}, {"}{", "} {"}} {
		write(-0.5, strings.Replace(text, pair[0], pair[1], 1))
		write(0, strings.ReplaceAll(text, pair[0], pair[1]))
	}
	write(0, text+`\n`)
	write(2, text+" ")
	write(1, "")
	respell(text, write)
	if n, err := strconv.Atoi(text); err == nil {
		e.Try(i, 0, text)
		write(0, strconv.Itoa(n+1))
		write(0, strconv.Itoa(max(0, n-1)))
	}
}

// respell writes a string with a character less, with two exchanged or, if it is a table of digits, with another digit.
func respell(text string, write func(extra float64, contents string)) {
	if strings.ContainsFunc(text, func(r rune) bool { return r == '\\' || r > unicode.MaxASCII }) {
		return
	}
	for i := range len(text) {
		write(3, text[:i]+text[i+1:])
		for j := i + 1; j < len(text) && j < i+4; j++ {
			write(1.5, text[:i]+text[j:j+1]+text[i+1:j]+text[i:i+1]+text[j+1:])
		}
		for digit := '0'; digit <= '6' && len(text) > 1 && unicode.IsDigit(rune(text[i])); digit++ {
			write(1, text[:i]+string(digit)+text[i+1:])
		}
	}
}
