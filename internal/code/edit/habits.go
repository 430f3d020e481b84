package edit

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
)

// Habits are a file's conventions, which tell how likely an edit is.
type Habits struct {
	triples  map[[3]string]int        // how often each three tokens follow one another
	Depth    map[*source.Variable]int // the most indexes that follow each variable
	Uses     map[*source.Variable]int
	Numbers  []int          // each whole number, once
	Literals []source.Token // each short string, once
	spaced   bool           // signs have spaces round them
}

func habitsOf(f *source.File) Habits {
	h := Habits{triples: map[[3]string]int{}, Depth: map[*source.Variable]int{}, Uses: map[*source.Variable]int{}}
	spaced := 0
	for i, token := range f.Tokens {
		h.triples[[3]string{f.At(i - 1).Text, token.Text, f.At(i + 1).Text}]++
		if v := f.Variable(i); v != nil {
			h.Uses[v]++
			h.Depth[v] = max(h.Depth[v], f.Indexes(i), strings.Count(v.Type, "["))
		}
		if n, ok := token.Int(); ok && !slices.Contains(h.Numbers, n) {
			h.Numbers = append(h.Numbers, n)
		}
		known := slices.ContainsFunc(h.Literals, func(t source.Token) bool { return t.Text == token.Text })
		if IsShortString(token) && !known && !token.NamesPath() {
			h.Literals = append(h.Literals, token)
		}
		if f.Is(i, "+", "-") && f.EndsOperand(i-1) {
			spaced += 2*min(1, token.Start-f.At(i-1).End) - 1
		}
	}
	h.spaced = spaced >= 0
	return h
}

// IsShortString reports whether a token is a literal that is worth changing.
func IsShortString(token source.Token) bool {
	const longest = 48
	return token.Kind == source.String && len(token.Text) <= longest && token.WithContents(token.Contents()) == token.Text
}

// oddness is positive if a word in a token's place would be less like the rest
// of the file than the token is.
func (e *Editor) oddness(i int, word string) float64 {
	familiar := func(word string, own int) (score float64) {
		for _, triple := range [][3]string{
			{e.At(i - 2).Text, e.At(i - 1).Text, word},
			{e.At(i - 1).Text, word, e.At(i + 1).Text},
			{word, e.At(i + 1).Text, e.At(i + 2).Text},
		} {
			score += When(e.triples[triple] > own, 0.3)
		}
		return score
	}
	return familiar(e.Tokens[i].Text, 1) - familiar(word, 0)
}

// Sign writes an operator as the file does.
func (e *Editor) Sign(operator string) string {
	if e.spaced {
		return " " + operator + " "
	}
	return operator
}

// Alike reports whether one variable could stand where the other does.
func (e *Editor) Alike(a, b *source.Variable) bool {
	return a.Name != b.Name && e.Depth[a] == e.Depth[b] && e.Class(a) == e.Class(b)
}

// Class is a variable's type, with all numbers as one. Where types are not
// written, it tells numbers from objects.
func (e *Editor) Class(v *source.Variable) string {
	base, _, _ := strings.Cut(strings.ReplaceAll(v.Type, "*", ""), "[")
	word, _, _ := strings.Cut(base, " ")
	switch {
	case word == "boolean" || word == "bool" || word == "char":
		return word
	case word == "ll" || slices.Contains(source.PlainTypes, word):
		return ""
	case word == "" && e.Depth[v] == 0 && e.Mentions(v.Value, "stdin", "stdout") && !e.Mentions(v.Value, "int"):
		return "stream"
	}
	return base
}

// IsCount reports whether a variable may hold one number.
func (e *Editor) IsCount(v *source.Variable) bool {
	return v != nil && e.Depth[v] == 0 && e.Class(v) == ""
}

// Visible returns the variables that can be used at a token.
func (e *Editor) Visible(at int) []*source.Variable {
	var variables []*source.Variable
	for _, v := range e.Variables {
		if !v.Scope.Holds(at) || e.Lookup(v.Name, at) != v {
			continue
		}
		shared := e.Owner(v.Token).Within(source.Definition) != e.Owner(at).Within(source.Definition)
		if v.Token < at || shared {
			variables = append(variables, v)
		}
	}
	return variables
}

// Kinship is how easily two variables are taken for each other, from 0 to 3.
func (e *Editor) Kinship(a, b *source.Variable) float64 {
	first, second := e.Owner(a.Token), e.Owner(b.Token)
	together := first == second || first.Parent == second || second.Parent == first ||
		first.Sibling(1) == second || second.Sibling(1) == first
	x, y := strings.ToLower(a.Name), strings.ToLower(b.Name)
	change := source.Difference(x, y)
	similar := change.End-change.Start <= 1 && len(change.Text) <= 1 && len(x)+len(y) > 2 ||
		strings.HasSuffix(x, y) || strings.HasSuffix(y, x)
	return When(together, 1) + When(together && max(a.Token-b.Token, b.Token-a.Token) <= 2, 0.5) + When(similar, 1.5)
}
