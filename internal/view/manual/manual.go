// Package manual gives a puzzle's rules as plain text, from its section of the manual.
package manual

import (
	"regexp"
	"strings"

	"github.com/tumble/tumble/docs"
	"github.com/tumble/tumble/internal/problem"
)

// A Block is a paragraph or an item of a list, unless its lines are fixed.
type Block struct {
	Text  string `json:"text"`
	Fixed bool   `json:"fixed"`
}

// Rules knows the few kinds of Markdown that the sections have.
func Rules(p *problem.Problem) (blocks []Block) {
	_, section, _ := strings.Cut(strings.ReplaceAll(docs.Puzzles, "\r", ""), "\n## "+p.Name+"\n\n")
	section, _, _ = strings.Cut(section, "\n## ")
	_, section, _ = strings.Cut(section, "\n\n") // The first paragraph only says where it is from.
	section = regexp.MustCompile(`\[([^]]+)\]\([^)]+\)|\*([^*]+)\*`).ReplaceAllString(section, "$1$2")
	section = regexp.MustCompile(`\n(- |\d\. )`).ReplaceAllString(section, "\n\n$1")
	for _, text := range regexp.MustCompile(`\n\n+`).Split(strings.TrimSpace(section), -1) {
		switch {
		case strings.HasPrefix(text, "```"):
			blocks = append(blocks, Block{"  " + strings.ReplaceAll(strings.Trim(text, "`\n"), "\n", "\n  "), true})
		case strings.HasPrefix(text, "|"):
			blocks = append(blocks, Block{judgesLimits(text), true})
		default:
			blocks = append(blocks, Block{strings.Join(strings.Fields(strings.ReplaceAll(text, "`", "")), " "), false})
		}
	}
	return blocks
}

// judgesLimits leaves out tumble's own, in the table's last column, which are nothing to a solver.
func judgesLimits(table string) string {
	var lines []string
	for i, row := range strings.Split(table, "\n") {
		cells := strings.Split(row, "|")
		switch label, limit := strings.TrimSpace(cells[1]), strings.TrimSpace(cells[2]); {
		case i == 0:
			lines = append(lines, "Limits"+strings.TrimPrefix(limit, "Judge")+":")
		case i > 1:
			lines = append(lines, "  "+label+": "+limit)
		}
	}
	return strings.Join(lines, "\n")
}
