package lang

import (
	"regexp"
	"strconv"
	"strings"
)

// pasteHint explains a failed build of a text that was damaged when it was copied from a web page, or is "".
// Any other hint would then be about the damage.
func pasteHint(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	switch {
	case hasGutter(lines):
		return "The file has line numbers in it, as a copy from a web page often does. " +
			"Remove them and any heading above the code, or use the page's button to copy the code."
	case len(lines) == 1 && lostLineBreaks(lines[0]):
		return "The whole program is on one line, so its line breaks may have been lost in a copy from a web page. " +
			"Copy it again with the page's button, or from its raw view."
	}
	return ""
}

// hasGutter looks for 1, 2 and so on near the top: alone on their lines, or at the start of each line of code.
func hasGutter(lines []string) bool {
	const mostHeadings, enough = 4, 2
	numbered := regexp.MustCompile(`^0*(\d+)(?:$|[^\d,])`)
	for start := range min(mostHeadings+1, len(lines)) {
		count := 0
		for _, line := range lines[start:] {
			if m := numbered.FindStringSubmatch(line); m != nil && m[1] == strconv.Itoa(count+1) {
				count++
			} else if count == 0 || !strings.HasPrefix(lines[min(start+2, len(lines)-1)], "2") {
				break // A page may also put each number on a line above its code.
			}
		}
		if count >= enough {
			return true
		}
	}
	return false
}

// lostLineBreaks reports whether a line goes on after something that must end one, or is longer than people write.
func lostLineBreaks(line string) bool {
	const long = 200
	return len(line) > long || regexp.MustCompile(`#\s*include\s*[<"][^>"]*[>"]\s*[#\w]`).MatchString(line)
}
