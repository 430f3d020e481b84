package source

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A TokenKind is a class of tokens.
type TokenKind int

// The kinds of token. A Name may be a keyword, and a String a character.
const (
	Name TokenKind = iota + 1
	Number
	String
	Symbol
	Pattern // a regular expression between slashes
)

// A Token is a word, a literal or a sign.
type Token struct {
	Kind       TokenKind
	Text       string
	Start, End int // bytes
	Line       int
	StartsLine bool // it is first on its line, and no backslash joins that to the one before
	Partner    int  // the matching bracket, or -1
}

// The signs of more than one character, longest first.
var longSymbols = strings.Fields(
	`>>>= === !== >>> <<= >>= **= //= ... ..= == != <= >= && || ++ -- += -= *= /= %= &= |= ^= << >> -> => :: := ** // ..`)

func lex(syntax *Syntax, text string) []Token {
	var tokens []Token
	var open []int
	line, startsLine := 1, true
	for at := 0; at < len(text); {
		kind, size := scan(syntax, text[at:])
		if kind == Symbol && text[at] == '/' && syntax.Patterns && expectsValue(tokens) {
			kind, size = scanPattern(text[at:])
		}
		word := text[at : at+size]
		if kind != 0 {
			token := Token{kind, word, at, at + size, line, startsLine, -1}
			switch {
			case word == "(" || word == "[" || word == "{":
				open = append(open, len(tokens))
			case (word == ")" || word == "]" || word == "}") && len(open) > 0:
				token.Partner = open[len(open)-1]
				tokens[token.Partner].Partner = len(tokens)
				open = open[:len(open)-1]
			}
			tokens = append(tokens, token)
		}
		startsLine = word == "\n" || startsLine && kind == 0
		line += strings.Count(word, "\n")
		at += size
	}
	return tokens
}

// scan measures the token that starts a text. Space and comments have no kind.
func scan(syntax *Syntax, text string) (kind TokenKind, size int) {
	switch c := text[0]; {
	case c <= ' ':
		return 0, 1
	case strings.HasPrefix(text, "\\\n"), strings.HasPrefix(text, "\\\r\n"):
		return 0, strings.IndexByte(text, '\n') + 1
	case strings.HasPrefix(text, syntax.LineComment()):
		comment, _, _ := strings.Cut(text, "\n")
		return 0, len(comment)
	case !syntax.HashComments && strings.HasPrefix(text, "/*"):
		inside, _, _ := strings.Cut(text[2:], "*/")
		return 0, min(len(text), len(inside)+4)
	case isDigit(c):
		return Number, scanNumber(syntax, text)
	case isLetter(c):
		return scanName(syntax, text)
	case syntax.Lifetimes && isLifetime(text):
		_, size := scanName(syntax, text[1:])
		return Name, 1 + size
	case c == '"' || c == '\'' || c == '`':
		return String, scanString(text)
	}
	for _, symbol := range longSymbols {
		if strings.HasPrefix(text, symbol) {
			return Symbol, len(symbol)
		}
	}
	return Symbol, 1
}

// expectsValue reports whether a slash after some tokens cannot be a division.
func expectsValue(tokens []Token) bool {
	if len(tokens) == 0 {
		return true
	}
	last := tokens[len(tokens)-1]
	return last.Text == "return" || last.Kind == Symbol && !slices.Contains([]string{")", "]", "}", "++", "--"}, last.Text)
}

// scanPattern measures a regular expression with its flags. A slash that none closes on its line is a sign.
func scanPattern(text string) (TokenKind, int) {
	inClass := false
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '/' && !inClass:
			return Pattern, len(text) - len(strings.TrimLeft(text[i+1:], "dgimsuvy"))
		}
	}
	return Symbol, 1
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// isLetter takes any byte outside ASCII, so that the encoding does not matter.
func isLetter(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_' || c == '$' || c >= utf8.RuneSelf
}

func isLifetime(text string) bool {
	return len(text) > 2 && text[0] == '\'' && isLetter(text[1]) && text[1] < utf8.RuneSelf && text[2] != '\''
}

func scanName(syntax *Syntax, text string) (TokenKind, int) {
	size := 1
	for size < len(text) && (isLetter(text[size]) || isDigit(text[size])) {
		size++
	}
	quoteFollows := size < len(text) && (text[size] == '"' || text[size] == '\'')
	if quoteFollows && size <= 2 && strings.Trim(text[:size], syntax.StringPrefixes) == "" {
		return String, size + scanString(text[size:])
	}
	return Name, size
}

func scanNumber(syntax *Syntax, text string) int {
	size := 1
	for ; size < len(text); size++ {
		c := text[size]
		digitFollows := size+1 < len(text) && isDigit(text[size+1])
		joins := c == '.' || c == '\'' && syntax.DigitQuotes
		if !isDigit(c) && !isLetter(c) && (!joins || !digitFollows) {
			break
		}
	}
	return size
}

// scanString measures a literal. One that is never closed ends with its line.
func scanString(text string) int {
	quote := text[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text, triple) {
		quote = triple
	}
	oneLine := quote == `"` || quote == `'`
	for i := len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case strings.HasPrefix(text[i:], quote):
			return i + len(quote)
		case text[i] == '\n' && oneLine:
			return i
		}
	}
	return len(text)
}

// Contents returns what is between a literal's quotes, as it is written.
func (t Token) Contents() string {
	start := strings.IndexAny(t.Text, "\"'`")
	if t.Kind != String || len(t.Text) < start+2 {
		return ""
	}
	return t.Text[start+1 : len(t.Text)-1]
}

// WithContents returns a literal like this one that holds other text.
func (t Token) WithContents(contents string) string {
	start := strings.IndexAny(t.Text, "\"'`")
	return t.Text[:start+1] + contents + t.Text[start:start+1]
}

// Int returns the value of a whole number in decimal.
func (t Token) Int() (int, bool) {
	n, err := strconv.Atoi(t.Text)
	return n, err == nil
}
