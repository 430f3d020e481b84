package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/view/picture"
)

// sayAt starts as a compiler's message does, which editors know how to follow. A page names its lines in words.
func (w writer) sayAt(style picture.Style, line int, text string) block {
	if w.flowing || line == 0 {
		return w.say(style, "%s", text)
	}
	place := picture.Escape(fmt.Sprintf("%s:%d:", w.notes.Program, line))
	standIn := strings.Repeat("_", utf8.RuneCountInString(place)) // A path's spaces must stay as they are.
	lines := w.say(style, "%s %s", standIn, text)
	lines[0] = strings.Replace(lines[0], standIn, place, 1)
	return lines
}

// lines quotes the likeliest line, and mentions the others.
func (w writer) lines(d detail) block {
	if len(w.Lines) == 0 {
		return nil
	}
	first := w.Lines[0]
	lines := slices.Concat(w.sayAt(picture.Accent, first.Line, first.Why), w.excerpt(first.Line, d.quoteContext))
	for _, other := range w.Lines[1:] {
		quoted := max(other.Line-first.Line, first.Line-other.Line) <= d.quoteContext
		if other.Why == first.Why && (quoted || w.Fix != nil) || w.Fix != nil && !d.full {
			continue
		}
		lines = append(lines, w.sayAt(picture.Plain, other.Line, other.Why)...)
		if w.Fix == nil && !quoted {
			lines = append(lines, w.excerpt(other.Line, 0)...)
		}
	}
	return lines
}

// excerpt quotes a line of the source with some round it.
func (w writer) excerpt(number, context int) block {
	return w.quote(max(1, number-context), number+context, number)
}

// quote gives some lines less the indentation that they share, and marks one and any that is suspected.
func (w writer) quote(first, last, number int) block {
	source := linesOf(strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(w.Source))
	if max(first, number) > len(source) {
		return nil
	}
	source = source[first-1 : min(len(source), last)]
	margin := picture.Columns
	for _, line := range source {
		if code := strings.TrimLeft(line, " "); code != "" {
			margin = min(margin, len(line)-len(code))
		}
	}
	var lines block
	for i, line := range source {
		const width = 150
		mark, style := " ", picture.Faint
		if first+i == number || w.suspected(first+i) {
			mark, style = ">", picture.Bold
		}
		text := fmt.Sprintf("%s %4d | %s", mark, first+i, shortened(line[min(margin, len(line)):], width))
		lines = append(lines, style.Paint(w.colour, strings.TrimRight(text, " ")))
	}
	return lines
}

func (w writer) suspected(line int) bool {
	return slices.ContainsFunc(w.Lines, func(l source.Line) bool { return l.Line == line })
}

// fix returns a diff that patch accepts, unless the source has characters that are not safe to print.
func (w writer) fix(context int) block {
	c, style := w.says.change, picture.Good
	if c == nil {
		return nil
	}
	if w.Fix == nil {
		style = picture.Accent
	}
	name := diffName(w.notes.Program)
	lines := append(w.say(style, "%s", c.says), w.diffLine("--- "+name, picture.Faint),
		w.diffLine("+++ "+name, picture.Faint))
	return append(lines, w.hunks(context)...)
}

func (w writer) hunks(context int) (lines block) {
	styles := map[byte]picture.Style{'-': picture.Bad, '+': picture.Good, '@': picture.Faint}
	for _, line := range linesOf(w.says.change.Hunks(context)) {
		lines = append(lines, w.diffLine(line, styles[line[0]]))
	}
	return lines
}

// diffLine keeps tabs, a byte-order mark and a last carriage return, which patch needs.
func (w writer) diffLine(line string, style picture.Style) string {
	code, hasReturn := strings.CutSuffix(line, "\r")
	parts := strings.Split(code, "\t")
	for i, part := range parts {
		parts[i] = strings.Replace(picture.Escape(part), `\ufeff`, "\ufeff", strings.Count(part, "\ufeff"))
	}
	line = style.Paint(w.colour, strings.Join(parts, "\t"))
	if hasReturn {
		line += "\r"
	}
	return line
}

// diffName ends a name that has spaces with a tab, which tells patch where it stops.
func diffName(path string) string {
	path = strings.NewReplacer("\n", " ", "\t", " ").Replace(path)
	if strings.Contains(path, " ") {
		return path + "\t"
	}
	return path
}
