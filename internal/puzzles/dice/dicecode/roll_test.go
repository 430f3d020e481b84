package dicecode

import (
	"fmt"
	"testing"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/edit/edittest"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang/c"
)

func TestRules(t *testing.T) {
	var names faceNames
	for i := range faces {
		names = append(names, face{"die", fmt.Sprintf("[%d]", i)})
	}
	own := append(Expert{}.Rules(), names.rules()...)
	examples := []edittest.Example{
		{
			Rule: "whole-roll", Within: 100, Syntax: c.Syntax,
			Text: "void f(int *d, int c) {\n    if (c) {\n        «d[0] = d[1];→int saved = d[0];\n        d[0] = d[3];\n" +
				"        d[3] = d[1];\n        d[1] = d[2];\n        d[2] = saved;»\n    }\n}",
		},
		{Rule: "opposite-face", Within: 50, Syntax: c.Syntax, Text: "void f(int top, int front) { top = «→7 - »front; }"},
	}
	edittest.Check(t, own, examples, func(f *source.File) []edit.Edit {
		return edit.Propose(f, c.Dialect, append(rules.All(), own...), edit.Hints{})
	})
}
