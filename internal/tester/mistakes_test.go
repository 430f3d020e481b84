package tester_test

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/format/strict"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/testkit"
)

func ids(mistakes []problem.NamedMistake) string {
	var ids []string
	for _, m := range mistakes {
		ids = append(ids, m.ID)
	}
	slices.Sort(ids)
	return strings.Join(ids, " ")
}

func explanation(mistakes []problem.NamedMistake) string {
	var texts []string
	for _, m := range mistakes {
		texts = append(texts, m.Explanation())
	}
	return strings.Join(texts, " ")
}

// A faultyProgram is a right program with some edits, or one from testdata/explained.
type faultyProgram struct {
	mistakes, file string
	edits          []string
	verdict        site.Verdict // WA if empty
	says           string
}

var faultyPrograms = []faultyProgram{
	{mistakes: "start-swapped", file: "stamp.cpp", edits: []string{"&row, &col", "&col, &row"}},
	{mistakes: "never-stamps", file: "stamp.py", edits: []string{"board[row][col] = bottom", "pass"}},
	{mistakes: "never-clears", file: "stamp.cpp", edits: []string{", cell = 0;", ";"}},
	{mistakes: "always-takes", file: "stamp.cpp", edits: []string{"if (cell == 0) cell = face[1];\n        else", ""}},
	{
		mistakes: "prints-ignored", file: "stamp.cpp", edits: []string{"continue;", `{ printf("%d\n", face[0]); continue; }`},
	},
	{
		mistakes: "prints-ignored", file: "stamp.cpp", edits: []string{"continue;", `{ puts("0"); continue; }`},
		says: "prints 0",
	},
	{
		mistakes: "always-swaps", file: "stamp.cpp",
		edits: []string{"if (cell == 0) cell = face[1];\n        else face[1] = cell, cell = 0;",
			"int old = cell;\ncell = face[1], face[1] = old;"},
	},
	{
		mistakes: "rolls-ignored", file: "stamp.cpp", edits: []string{"if (r < 0 || r >= n || c < 0 || c >= m) continue;", "",
			"row = r,", "if (r < 0 || r >= n || c < 0 || c >= m) continue;\nrow = r,"},
	},
	{
		mistakes: "prints-wrong-face", file: "stamp.cpp", edits: []string{`n", face[0]`, `n", face[3]`},
		says: "north or the south",
	},
	{
		mistakes: "wrong-roll", file: "stamp.cpp", edits: []string{"cycle(0, 3, 1, 2)", "cycle(0, 2, 1, 3)"},
		says: "the same way on the rolls north (3) and south (4). One should be the reverse of the other.",
	},
	{
		mistakes: "wrong-roll", file: "stamp.cpp", edits: []string{"= kept", "= face[d]"},
		says: "overwritten before it is read",
	},
	{
		mistakes: "wrong-roll", file: "stamp.cpp", edits: []string{"cycle(0, 4, 1, 5)", "cycle(0, 4, 5, 1)"},
		says: "fix is to the roll east (1).",
	},
	{
		mistakes: "wrong-move", file: "stamp.cpp", edits: []string{"int r = row", "command = command % 4 + 1;\nint r = row"},
		says: "1 for west, 2 for north",
	},
	{mistakes: "edge-off-by-one", file: "stamp.cpp", edits: []string{"r < 0", "r <= 0"}, says: "short on the north."},
	{mistakes: "edge-off-by-one", file: "stamp.cpp", edits: []string{"c >= m", "c > m"}, says: "too far on the east."},
	{mistakes: "edge-off-by-one", file: "stamp.py", edits: []string{"r >= n", "r > n"}, verdict: site.RuntimeError},
	{
		mistakes: "never-clears wrong-roll", file: "stamp.cpp",
		edits: []string{", cell = 0;", ";", "cycle(0, 5, 1, 4)", "cycle(0, 5, 2, 4)"},
	},
	{
		mistakes: "layout start-swapped", file: "stamp.cpp", edits: []string{"&row, &col", "&col, &row", `%d\n`, "%d "},
		says: "The output joins lines",
	},
	{mistakes: "stops-at-edge", file: "stamp.cpp", edits: []string{"continue", "break"}},
	{mistakes: "start-off-by-one", file: "stamp.cpp", edits: []string{"while (k--", "row--, col--;\nwhile (k--"}},
	{
		mistakes: "trades-ignored", file: "stamp.cpp",
		edits: []string{"continue;", "{ int &c = board[row][col]; if (c) face[1] = c, c = 0; else c = face[1]; continue; }"},
	},
	{
		mistakes: "moves-ignored", file: "stamp.cpp",
		edits: []string{"r = row + dr[command], c = col + dc", "r = row += dr[command], c = col += dc"},
	},
	{mistakes: "bounds-swapped", file: "stamp.cpp", edits: []string{"r >= n", "r >= m", "c >= m", "c >= n"}},
	{
		mistakes: "bounds-swapped", file: "stamp.cpp", edits: []string{"c >= m", "c >= n"},
		says: "both the row and the column against the number of rows",
	},
	{
		mistakes: "edge-unchecked", file: "stamp.py", edits: []string{"r < 0 or r >= n or c < 0 or", "r >= n or"},
		says: "on the west and north.",
	},
	{
		mistakes: "trades-before-move", file: "stamp.cpp",
		edits: []string{"row = r, col = c;", "", "printf(", "row = r, col = c;\nprintf("},
	},
	{
		mistakes: "trades-before-roll", file: "stamp.cpp",
		edits: []string{"if (command == 1)",
			"int &next = board[r][c];\nif (next) face[1] = next, next = 0; else next = face[1];\nif (command == 1)",
			"if (cell == 0) cell = face[1];\n        else face[1] = cell, cell = 0;", ""},
	},
	{
		mistakes: "die-starts-filled", file: "stamp.cpp",
		edits: []string{"while (k--", "face[2] = -858993460, face[1] = 32760 + k;\nwhile (k--"},
	},
	{mistakes: "die-starts-filled", file: "stamp-numbered-die.py", says: "1, 2, 3, 4, 5 and 6"},
	{mistakes: "no-orientation", file: "stamp-no-orientation.py"},
	{mistakes: "stamps-wrong-face", file: "stamp-stamps-top.py", says: "the top face to a 0 cell"},
	{mistakes: "start-swapped trades-before-move", file: "stamp-swapped-and-early-trade.c"},
	{mistakes: "rolls-in-place", file: "stamp-clamps.c"},
	{mistakes: "layout wrong-roll", file: "stamp-roll-and-commas.c"},
	{mistakes: "no-output", file: "stamp-silent.py"},
	{mistakes: "ignores-input", file: "stamp-fixed-input.py"},
	{mistakes: "extra-output", file: "stamp-debug-line.py", says: "all answers are right"},
	{mistakes: "extra-output never-clears", file: "stamp-debug-and-bug.py"},
	{
		file: "stamp.cpp", edits: []string{"face[0]);\n    }", "face[0]);\n    }\nreturn 1;"}, verdict: site.RuntimeError,
		says: "right before the crash",
	},
	{file: "stamp.cpp", edits: []string{`n", face[0]`, `n", 0`}},
	{file: "stamp.cpp", edits: []string{"if (cell == 0)", "if (cell == 0 || cell == 9)"}},
	{file: "stamp.cpp", edits: []string{"continue;", "{ face[0] = 0; continue; }"}},
	{file: "stamp.cpp", edits: []string{"while (k--", "if (n == 20) return 3;\nwhile (k--"}, verdict: site.RuntimeError},

	{mistakes: "updates-in-place", file: "lane.java", edits: []string{"plus ? t : 7 - t", "plus ? top[d] : 7 - top[d]"}},
	{
		mistakes: "turns-backward", file: "lane.c",
		edits: []string{"top[i] = 7 - front[i], front[i] = old", "top[i] = front[i], front[i] = 7 - old"},
	},
	{mistakes: "prints-wrong-face", file: "lane.c", edits: []string{"moved[i], top[i]", "moved[i], front[i]"}},
	{
		mistakes: "negative-remainder", file: "lane.c", edits: []string{"(moved[i] % 4 + 4) % 4", "moved[i] % 4"},
		says: "does not turn",
	},
	{
		mistakes: "negative-remainder", file: "lane.c", edits: []string{"(moved[i] % 4 + 4) % 4", "abs(moved[i]) % 4"},
		says: "absolute value",
	},
	{mistakes: "sign-ignored", file: "lane.c", edits: []string{"sign == '+'", "sign"}, says: "every roll as +."},
	{file: "lane.c", edits: []string{"start[i] + moved[i]", "(int)(float)(start[i] + moved[i])"}},

	{mistakes: "no-cascade", file: "columns.cpp", edits: []string{"while (mark())", "if (mark())"}},
	{mistakes: "missing-direction", file: "columns.py", edits: []string{", (1, -1)]", "]"}, says: "on the / diagonal"},
	{
		mistakes: "clears-while-scanning", file: "columns.cpp", edits: []string{"marked[r + i * dr[d]][c + i * dc[d]] = true",
			"grid[r + i * dr[d]][c + i * dc[d]] = 'W'"},
	},
	{
		mistakes: "only-three", file: "columns.cpp",
		edits: []string{"if (n < 3)", "if (n < 3 || at(r - dr[d], c - dc[d]) == jewel)", "i < n;", "i < 3;"},
	},
	{
		mistakes: "wraps-around", file: "columns.py", edits: []string{"0 <= c + 2 * dc < W", "c + 2 * dc < W",
			"marked.update(cells)", "marked.update((y, x % W) for y, x in cells)"},
	},
	{mistakes: "skips-edge", file: "columns.cpp", edits: []string{"r < 0 ||", "r <= 0 ||"}, says: "touch the top row."},
	{mistakes: "piece-upside-down", file: "columns.cpp", edits: []string{"r - 2 + i", "r - i"}},
	{mistakes: "falls-one-cell", file: "columns.cpp", edits: []string{"pass < H", "pass < 1"}},
	{mistakes: "stale-state", file: "columns.cpp", edits: []string{"memset(marked, 0, sizeof marked);", ""}},
	{
		mistakes: "stale-state", file: "columns.cpp",
		edits: []string{"while (mark()) fall();", "static bool more = true;\nwhile (more) more = mark(), fall();"},
	},
	{mistakes: "never-falls", file: "columns.cpp", edits: []string{"pass < H", "pass < 0"}},
	{
		mistakes: "falls-partly", file: "columns.cpp",
		edits: []string{"pass < H", "pass < 1", "int r = H - 1; r > 0; r--", "int r = 1; r < H; r++"},
	},
	{
		mistakes: "stale-marks", file: "columns.cpp", edits: []string{"memset(marked, 0, sizeof marked);", "",
			"while (mark())", "memset(marked, 0, sizeof marked);\nwhile (mark())"},
	},
	{mistakes: "column-off-by-one", file: "columns-from-one.py", says: "to the right"},
	{
		mistakes: "layout", file: "columns.cpp", edits: []string{"row << '\\n';", "row << '\\n';\nstd::cout << '\\n';"},
		says: "blank lines",
	},
	{
		mistakes: "missing-direction no-cascade", file: "columns.cpp",
		edits: []string{"while (mark())", "if (mark())", "d < 4", "d < 2"},
	},
	{file: "columns.cpp", edits: []string{"if (n < 3)", "if (n < 3 || jewel == 'P')"}},
	{file: "columns.cpp", edits: []string{"pass < H", "pass < 2"}},
}

func (p faultyProgram) request(t *testing.T) tester.Request {
	t.Helper()
	if p.edits != nil {
		return request(t, p.file, p.edits...)
	}
	r := inPlace(t, filepath.Join("testdata", "explained", p.file))
	r.Cases = someCases
	return r
}

func TestFaultyPrograms(t *testing.T) {
	for _, test := range faultyPrograms {
		t.Run(test.file+" "+test.mistakes, func(t *testing.T) {
			testkit.OneIn(t, 16)
			t.Parallel()
			r := test.request(t)
			found := judged(t, r)
			text := explanation(found.Mistakes) + strings.Join(found.Notes, " ")
			if found.Verdict != cmp.Or(test.verdict, site.WrongAnswer) || ids(found.Mistakes) != test.mistakes ||
				!strings.Contains(text, test.says) {
				t.Fatalf("with %q, got %s %q, want %q:\n%s", test.edits, found.Verdict, ids(found.Mistakes), test.says, text)
			}
			if err := strict.Check(strings.NewReader(found.Failure.Case.Input()), r.Problem.Validate); err != nil {
				t.Error(err)
			}
		})
	}
}

// The manual lists the ids that are inferred or belong to no puzzle, which no
// generator can. So every model must be in it, and all that it has must be tested.
func TestEveryMistakeIsDocumentedAndHasAProgram(t *testing.T) {
	documented := documentedMistakes(t)
	for _, name := range []string{"stamp", "lane", "columns"} {
		p := puzzles.Named(name)
		missing := map[string]bool{}
		for model := range p.Models(t.Context(), 1, nil) {
			if id := model.Mistakes[0].ID; !slices.Contains(documented[name], id) {
				missing[id] = true
			}
		}
		if len(missing) > 0 {
			t.Errorf("the manual lacks %v for %s", slices.Sorted(maps.Keys(missing)), name)
		}
	}
	for name, ids := range documented {
		for _, id := range ids {
			makesIt := func(p faultyProgram) bool {
				return (name == "any" || strings.HasPrefix(p.file, name)) && slices.Contains(strings.Fields(p.mistakes), id)
			}
			// reads-file is found in the source, and tested with the reading of it.
			if id != "reads-file" && !slices.ContainsFunc(faultyPrograms, makesIt) {
				t.Errorf("no program makes the mistake %s in %s", id, name)
			}
		}
	}
}

// documentedMistakes returns the ids in the manual's table, by puzzle.
func documentedMistakes(t *testing.T) map[string][]string {
	t.Helper()
	manual, err := os.ReadFile(filepath.Join("..", "..", "docs", "mistakes.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(manual), "| Puzzle | Id | The program |\n|---|---|---|\n")
	table, _, _ = strings.Cut(table, "\n\n")
	ids, name := map[string][]string{}, ""
	for row := range strings.Lines(table) {
		cells := strings.Split(strings.NewReplacer("`", "", "*", "", ",", "").Replace(row), "|")
		name = cmp.Or(strings.TrimSpace(cells[1]), name)
		ids[name] = append(ids[name], strings.Fields(cells[2])...)
	}
	return ids
}
