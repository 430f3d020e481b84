package cli

import (
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/view/picture"
)

func TestEveryPuzzleHasAStatementThatFitsATerminal(t *testing.T) {
	for _, p := range allPuzzles {
		text, err := statement(p, false)
		if err != nil || !strings.Contains(strings.Join(strings.Fields(text), " "), "he answer ") ||
			strings.Contains(text, "|") || strings.Contains(text, "```") {
			t.Errorf("%v:\n%s", err, text)
		}
		for line := range strings.SplitSeq(text, "\n") {
			if len([]rune(line)) > picture.Columns {
				t.Errorf("%s has the long line %q", p.Name, line)
			}
		}
	}
}
