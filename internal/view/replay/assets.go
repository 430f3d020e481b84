package replay

import (
	"embed"
	"strings"
)

//go:embed page
var assets embed.FS

// The parts of a page, in the order in which they must load.
var (
	styles  = []string{"page.css", "panes.css", "findings.css", "dice.css", "jewels.css", "screens.css"}
	scripts = []string{"data.js", "dom.js", "places.js", "pane.js", "input.js", "output.js", "findings.js", "picker.js",
		"keys.js", "player.js", "dice.js"}
)

// asset returns some files of the folder page, one after another.
func asset(names ...string) string {
	var text strings.Builder
	for _, name := range names {
		content, err := assets.ReadFile("page/" + name)
		if err != nil {
			panic(err) // Every name is a constant.
		}
		text.Write(content)
	}
	return text.String()
}
