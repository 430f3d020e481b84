package jewelcode

import (
	"testing"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/edit/edittest"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang/python"
)

func TestRules(t *testing.T) {
	l := &layout{Rows: 12, Columns: 6, Empty: '.'}
	examples := []edittest.Example{
		{
			Rule: "whole-fall", Within: 100, Syntax: python.Syntax,
			Text: "g = [['.']]\n«for c in s:\n    g[c][0] = g[c - 1][0]→for col in range(0, 6):\n    floor = 11\n" +
				"    for row in range(11, -1, -1):\n        if g[row][col] != '.':\n            g[floor][col] = g[row][col]\n" +
				"            floor -= 1\n    for row in range(floor, -1, -1):\n        g[row][col] = '.'»\n",
		},
	}
	edittest.Check(t, l.rules(), examples, func(f *source.File) []edit.Edit {
		l.Movers = f.Statements[len(f.Statements)-1:]
		return edit.Propose(f, python.Dialect, append(rules.All(), l.rules()...), edit.Hints{})
	})
}
