package repair

import (
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang/python"
)

func TestFewFailuresSupportOnlyAChangeOfPrinting(t *testing.T) {
	const program = "n = int(input('n? '))\nif n > 0 and str(n) != 'Yes':\n    print('Yes')\nelse:\n" +
		"    print('Imposible')\nprint('valid')\n"
	f := source.Parse(python.Syntax, program)
	edits := edit.Propose(f, python.Dialect, rules.All(),
		edit.Hints{Words: []string{"YES", "Impossible", "NO", "invalid"}})
	few, allFail := record{failures: 6, passes: 90}, record{failures: 2}
	for _, test := range []struct {
		record
		old, new string
		want     bool
	}{
		{few, "print('Yes')", "print('YES')", true},
		{few, "'Imposible'", "'Impossible'", true},
		{few, "print('Yes')", "print('NO')", false},
		{few, "'valid'", "'invalid'", false},
		{few, "!= 'Yes'", "!= 'YES'", false},
		{few, "n > 0", "n >= 0", false},
		{few, "'n? '", "", false},
		{allFail, "'n? '", "", true},
		{record{failures: 7}, "n > 0", "n >= 0", true},
		{record{failures: 5, answers: map[string]bool{"1": true, "2": true, "3": true, "4": true, "5": true}}, "n > 0",
			"n >= 0", true},
	} {
		text, proposed := strings.Replace(program, test.old, test.new, 1), false
		for _, e := range edits {
			if f.Apply(e.Changes...) == text {
				proposed = true
				if test.supports(f, e) != test.want {
					t.Errorf("%+v is wrong", test)
				}
			}
		}
		if !proposed {
			t.Errorf("no rule makes %s of %s", test.new, test.old)
		}
	}
}
