package probe

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang/python"
)

func TestParseParts(t *testing.T) {
	for text, want := range map[string]string{
		"-3":                         "[{ 0 [[-3]]}]",
		"deque([1, 2])":              "[{ 1 [[1 2]]}]",
		"[['R', '.'], [], ['G']]":    "[{ 2 [[82 46] [] [71]]}]",
		`["R.","G."]`:                "[{ 2 [[82 46] [71 46]]}]",
		"[[46 82 ][][1 ]]":           "[{ 2 [[46 82] [] [1]]}]",
		"{'top': 1, 'ring': [2, 3]}": "[{.top 0 [[1]]} {.ring 1 [[2 3]]}]",
	} {
		var got []string
		for _, p := range parseParts(text) {
			got = append(got, fmt.Sprintf("{%s %d %v}", p.key, p.value.Depth, p.value.Rows))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s gives %v, want %s", text, got, want)
		}
	}
}

// FuzzRead holds that whatever a program prints among its trace gives only its own statements and variables.
func FuzzRead(f *testing.F) {
	file := source.Parse(python.Syntax, "g = [[1]]\nfor i in g: g[0][0] = i\n")
	tracer := NewTracer(file, python.Language().Probes.Watch, true)
	f.Add("\n\x010 0 7 [[1]]\n\n\x011\n4\n\n\x012 1 8 {'a': 'b")
	f.Fuzz(func(t *testing.T, output string) {
		events, printed := tracer.Read(output)
		if len(printed) > len(output) ||
			slices.ContainsFunc(events, func(e Event) bool { return !slices.Contains(file.Statements, e.At) }) {
			t.Errorf("got %v and %q", events, printed)
		}
	})
}
