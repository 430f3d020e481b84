package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tumble/tumble/internal/view/picture"
)

// A block is lines that belong together. A blank line parts it from the next.
type block []string

// A pen writes blocks, in colour or not.
type pen struct {
	colour  bool
	flowing bool // a browser will break the lines, so each paragraph is one
}

// say wraps a sentence, which may hold a user's text.
func (p pen) say(style picture.Style, format string, args ...any) block {
	text := picture.Escape(fmt.Sprintf(format, args...))
	if !p.flowing {
		text = picture.Wrap(text, "")
	}
	var lines block
	for line := range strings.Lines(text) {
		lines = append(lines, style.Paint(p.colour, strings.TrimSuffix(line, "\n")))
	}
	return lines
}

func linesOf(text string) block {
	if text = strings.TrimRight(text, "\n"); text == "" {
		return nil
	}
	return strings.Split(text, "\n")
}

// escaped returns the lines of a text, made safe.
func escaped(text string) (lines block) {
	for _, line := range linesOf(text) {
		lines = append(lines, picture.Escape(line))
	}
	return lines
}

// joined puts a blank line between the blocks that are not empty.
func joined(blocks ...block) block {
	var all block
	for _, b := range blocks {
		if len(b) > 0 && len(all) > 0 {
			all = append(all, "")
		}
		all = append(all, b...)
	}
	return all
}

// fitting returns the first block that is no higher than a limit, or else the last.
func fitting(height int, blocks ...block) block {
	if i := slices.IndexFunc(blocks, func(b block) bool { return len(b) <= height }); i >= 0 {
		return blocks[i]
	}
	return blocks[len(blocks)-1]
}

// quoted returns the first or the last lines of a program's text, made safe.
func quoted(text string, most int, last bool) block {
	const width = 200
	lines := linesOf(strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")))
	if extra := len(lines) - most; extra > 0 && last {
		lines = append(block{"..."}, lines[extra:]...)
	} else if extra > 0 {
		lines = append(lines[:most], "...")
	}
	for i, line := range lines {
		lines[i] = "  " + shortened(line, width)
	}
	return lines
}

// shortened escapes a line of a program's text and cuts it to a width.
func shortened(line string, width int) string {
	line = strings.ReplaceAll(line, "\t", "    ")
	line = picture.Escape(line[:min(len(line), utf8.UTFMax*(width+1))])
	if runes := []rune(line); len(runes) > width {
		return string(runes[:width]) + "..."
	}
	return line
}
