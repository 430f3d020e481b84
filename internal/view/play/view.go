package play

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/columns/game"
)

// The smallest window that the game fits.
const (
	minWidth  = 62
	minHeight = 19
)

const cellWidth = 4

// Each jewel has its own shape, for those who cannot tell the colours apart.
var jewels = [...]struct{ shape, colour string }{
	columns.Blue:   {"◆", "#4aa3ff"},
	columns.Red:    {"●", "#ff5563"},
	columns.Orange: {"✚", "#ff9a2e"},
	columns.Yellow: {"▲", "#f7dc3c"},
	columns.Green:  {"■", "#3ed17d"},
	columns.Purple: {"★", "#c48bff"},
}

func plain() lipgloss.Style  { return lipgloss.NewStyle() }
func faint() lipgloss.Style  { return plain().Faint(true) }
func strong() lipgloss.Style { return plain().Bold(true) }

func (m *model) fits() bool { return m.width >= minWidth && m.height >= minHeight }

func (m *model) View() tea.View {
	var screen string
	if s := m.game.State(); m.fits() {
		screen = lipgloss.JoinHorizontal(lipgloss.Top, m.scores(s), m.well(s), m.keys(s))
	} else if m.width > 0 {
		screen = plain().Width(m.width).Align(lipgloss.Center).Render(fmt.Sprintf(
			"The window is too small: it is %d×%d, and the game needs %d×%d. q quits.", m.width, m.height, minWidth, minHeight))
	}
	v := tea.NewView(lipgloss.Place(m.width, m.height, lipgloss.Center, lipgloss.Center, screen))
	v.AltScreen = true
	return v
}

func tile(j columns.Jewel) string {
	return plain().Background(lipgloss.Color(jewels[j].colour)).Foreground(lipgloss.Color("#14171f")).Render(" "+
		jewels[j].shape+" ") + " "
}

func outline(j columns.Jewel, left, right string) string {
	return plain().Foreground(lipgloss.Color(jewels[j].colour)).Render(left+jewels[j].shape+right) + " "
}

// cell draws the first of these that is there: the piece, a jewel, the hint,
// and the piece's shadow.
func (m *model) cell(s game.State, row, column int) string {
	// part returns the jewel that a piece has here, if its bottom is in that cell.
	part := func(p columns.Piece, bottom, pieceColumn int) columns.Jewel {
		if i := len(p) - 1 - (bottom - row); s.Phase == game.Falling && column == pieceColumn && 0 <= i && i < len(p) {
			return p[i]
		}
		return columns.Empty
	}
	if j := part(s.Piece, s.Row, s.Column); j != columns.Empty {
		return tile(j)
	}
	if j := s.Board.At(row, column); s.Vanishing.Has(row, column) {
		return plain().Bold(true).Reverse(m.game.Wait().Milliseconds()/90%2 == 1).Render("*"+jewels[j].shape+"*") + " "
	} else if j != columns.Empty {
		return tile(j)
	}
	if a := m.advice; a != nil && a.found {
		if j := part(a.move.Piece, columns.Height-s.Board.Pile(column), a.move.Column); j != columns.Empty {
			return outline(j, "[", "]")
		}
	}
	switch {
	case part(s.Piece, s.Landing(), s.Column) != columns.Empty:
		return faint().Render("░░░ ")
	case row >= 1:
		return faint().Render(" ·  ")
	}
	return strings.Repeat(" ", cellWidth)
}

func (m *model) well(s game.State) string {
	const inner = columns.Width*cellWidth + 1
	var notice map[int]string
	switch {
	case s.Phase == game.Over:
		notice = map[int]string{5: "", 6: "GAME OVER", 7: "r plays again", 8: ""}
	case m.asking:
		notice = map[int]string{5: "", 6: "START AGAIN?", 7: "y yes, n no", 8: ""}
	case m.paused:
		notice = map[int]string{5: "", 6: "PAUSED", 7: "p goes on", 8: ""}
	}
	var lines []string
	for row := columns.TopRow; row <= columns.Height; row++ {
		line, wall := " ", " "
		for column := 1; column <= columns.Width; column++ {
			line += m.cell(s, row, column)
		}
		if text, ok := notice[row]; ok {
			line = strong().Reverse(true).Width(inner).Align(lipgloss.Center).Render(text)
		}
		if row >= 1 {
			wall = faint().Render("┃")
		}
		lines = append(lines, wall+line+wall)
	}
	lines = append(lines, faint().Render("┗"+strings.Repeat("━", inner)+"┛"), faint().Render("   1   2   3   4   5   6"))
	return strings.Join(lines, "\n")
}

func (m *model) scores(s game.State) string {
	lines := []string{strong().Render("C O L U M N S"), "", ""}
	for _, figure := range []struct {
		name  string
		value int
	}{{"SCORE", s.Score}, {"LEVEL", s.Level}, {"JEWELS", s.Cleared}, {"PIECES", s.Placed}} {
		lines = append(lines, faint().Render(figure.name), strong().Render(fmt.Sprint(figure.value)), "")
	}
	if s.Link > 1 {
		lines = append(lines, strong().Reverse(true).Render(fmt.Sprintf(" CHAIN ×%d ", s.Link)))
	}
	return plain().Width(17).PaddingRight(2).Align(lipgloss.Right).Render(strings.Join(lines, "\n"))
}

func (m *model) keys(s game.State) string {
	lines := []string{faint().Render(fmt.Sprint("seed ", m.Seed)), "", "", faint().Render("NEXT")}
	for _, j := range s.Next {
		lines = append(lines, tile(j))
	}
	keys := [][2]string{{"← →", "move"}, {"↑", "cycle"}, {"↓", "soft drop"}, {"space", "hard drop"}, {"h", "hint"},
		{"p esc", "pause"}, {"r", "restart"}, {"q", "quit"}}
	status := ""
	switch {
	case m.Auto:
		keys, status = keys[5:], "AUTO"
	case m.advice != nil && m.advice.found:
		status = fmt.Sprint("hint: column ", m.advice.move.Column)
	case m.advice != nil:
		status = "no safe move"
	}
	lines = append(lines, "", strong().Render(status))
	for _, key := range keys {
		lines = append(lines, fmt.Sprintf("%-6s", key[0])+faint().Render(key[1]))
	}
	return plain().Width(18).PaddingLeft(2).Render(strings.Join(lines, "\n"))
}
