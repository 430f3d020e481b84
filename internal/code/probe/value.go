package probe

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// A Value is a number, a list of numbers or a list of such lists. A character is its code, and a
// string is a list. All are kept as rows, and a cell that is missing counts as 0.
type Value struct {
	Depth int
	Rows  [][]int
}

// At returns a cell.
func (v Value) At(i, j int) int {
	if i < len(v.Rows) && j < len(v.Rows[i]) {
		return v.Rows[i][j]
	}
	return 0
}

// Length returns that of a plain list, and 0 for any other value.
func (v Value) Length() int {
	if v.Depth != 1 || len(v.Rows) == 0 {
		return 0
	}
	return len(v.Rows[0])
}

// A part is a whole variable, or one field or key of it.
type part struct {
	key, text string
	value     Value
}

var keyPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^\{|,) ?['"]?([\w.]+)['"]?: ?`) })

// parseParts reads a value as the usual languages write one, and leaves out what it cannot.
func parseParts(text string) (parts []part) {
	if !strings.HasPrefix(text, "{") {
		return []part{{"", text, parseValue(text)}}
	}
	keys := keyPattern().FindAllStringSubmatchIndex(text, -1)
	for i, key := range keys {
		end := len(text)
		if i+1 < len(keys) {
			end = keys[i+1][0]
		}
		parts = append(parts, part{"." + text[key[2]:key[3]], text[key[1]:end], parseValue(text[key[1]:end])})
	}
	return parts
}

// parseValue starts a row at each innermost list.
func parseValue(text string) (v Value) {
	depth, fresh := 0, true
	add := func(n, depth int) {
		if fresh {
			v.Rows, fresh = append(v.Rows, nil), false
		}
		v.Rows[len(v.Rows)-1], v.Depth = append(v.Rows[len(v.Rows)-1], n), max(v.Depth, depth)
	}
	text = strings.NewReplacer("([", "[", "])", "]").Replace(text) // as in deque([1])
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '[' || c == '(':
			depth, fresh = depth+1, true
			if strings.HasPrefix(text[i:], "[]") {
				v.Rows, v.Depth = append(v.Rows, nil), max(v.Depth, depth)
			}
		case c == ']' || c == ')':
			depth, fresh = depth-1, true
		case c == '"' || c == '\'':
			letters, _, _ := strings.Cut(text[i+1:], string(c))
			isRow := len(letters) > 1 && letters[0] != '\\'
			fresh = fresh || isRow
			if isRow {
				for _, letter := range []byte(letters) {
					add(int(letter), depth+1)
				}
			} else {
				add(int((letters + "\x00")[0]), depth)
			}
			i, fresh = i+len(letters)+1, fresh || isRow
		case c == '-' || '0' <= c && c <= '9':
			size := 1 + len(text[i+1:]) - len(strings.TrimLeft(text[i+1:], "0123456789"))
			n, _ := strconv.Atoi(text[i : i+size]) // What is too long for that is no face or cell.
			add(n, depth)
			i += size - 1
		case strings.HasPrefix(text[i:], "None") || strings.HasPrefix(text[i:], "null"):
			add(0, depth)
		}
	}
	return v
}
