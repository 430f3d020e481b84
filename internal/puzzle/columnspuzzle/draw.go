package columnspuzzle

import (
	"strings"

	"github.com/tumble/tumble/internal/picture"
	"github.com/tumble/tumble/internal/plain"
)

var jewelStyles = [256]picture.Style{
	'B': "38;5;33", 'R': "38;5;196", 'O': "38;5;208", 'Y': "38;5;178", 'G': "38;5;34", 'P': "38;5;135",
}

// draw shows the lowest rows of a grid, with marked jewels between two brackets.
// The walls end at the rim.
func draw(g plain.Grid, marks plain.Marks, brackets string, height int) (p picture.Picture) {
	const wall, pitch = 3, 3
	for c := range plain.Cols {
		p.PutCentred(0, wall+1+c*pitch, pitch, picture.Faint, c+1)
	}
	for y := 1; y <= height; y++ {
		r := plain.Rows - 1 - height + y
		p.PutRight(y, wall-1, picture.Faint, r-plain.Rim+1)
		if r >= plain.Rim {
			p.Put(y, wall, picture.Faint, "|"+strings.Repeat(" . ", plain.Cols)+"|")
		}
		for c, jewel := range g[r] {
			x := wall + 1 + c*pitch
			if marks[r][c] {
				p.Put(y, x, picture.Bold, brackets[:1]+" "+brackets[1:])
			}
			if jewel != plain.Blank {
				p.Put(y, x+1, jewelStyles[jewel], string(rune(jewel)))
			}
		}
	}
	p.Put(height+1, wall, picture.Faint, "+"+strings.Repeat("-", plain.Cols*pitch)+"+")
	return p
}
