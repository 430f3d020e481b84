package lane

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/picture"
	"github.com/tumble/tumble/lane"
)

// stretch is the most positions that are drawn.
const stretch = 7

// A stage shows a die from the side. It is a [problem.Stage].
type stage struct {
	die    lane.Die
	number int       // of the die
	sign   lane.Sign // of its last roll, or 0
	length int64     // of the lane
	width  int       // of the picture, at most
}

// Fields are none, since each step has its own record.
func (stage) Fields() problem.Fields { return nil }

func (s stage) Picture() (p picture.Picture) {
	d, length, width := s.die, s.length, s.width
	const reach = 12 // of the labels to either side of the die
	pitch := max(7, len(strconv.FormatInt(d.Position+stretch, 10))+1)
	count := min(length, stretch, int64(max(1, (width-2*reach)/pitch)))
	first := problem.Window(d.Position, count, min(1, d.Position), max(length, d.Position)) // A model may leave the lane.
	margin := max(3, reach-pitch/2)
	for i := range int(count) {
		style := picture.Faint
		if first+int64(i) == d.Position {
			style = picture.Accent
		}
		p.Put(4, margin+i*pitch, picture.Faint, "+"+strings.Repeat("=", pitch-1)+"+")
		p.PutCentred(5, margin+i*pitch+1, pitch-1, style, first+int64(i))
	}
	if first > 1 {
		p.Put(4, margin-3, picture.Faint, "...")
	}
	if first+count-1 < length {
		p.Put(4, margin+int(count)*pitch+1, picture.Faint, "...")
	}
	middle := margin + int(d.Position-first)*pitch + (pitch+1)/2
	p.Put(0, middle-2, picture.Faint, " top")
	p.Put(1, middle-4, picture.Faint, "+--   --+")
	p.PutCentred(1, middle, 1, picture.Accent, d.Top)
	p.Put(2, middle-9, picture.Faint, "back")
	p.Put(2, middle-4, picture.Plain, fmt.Sprintf("%d       %d", 7-d.Front, d.Front))
	p.Put(2, middle+6, picture.Faint, "front")
	p.Put(3, middle-4, picture.Faint, "+--   --+")
	p.PutCentred(3, middle, 1, picture.Plain, 7-d.Top)
	p.Note(1, middle, 1, "top", d.Top)
	p.Note(2, middle+4, 1, "front", d.Front)
	p.Note(5, margin+int(d.Position-first)*pitch+1, pitch-1, "position", d.Position)
	return p
}

// State is a LaneState of stage.js. Positions are strings, since a JavaScript
// number would round them.
func (s stage) State() any {
	d, count := s.die, min(s.length, stretch)
	first := problem.Window(d.Position, count, 1, s.length)
	return map[string]any{
		"die":   s.number,
		"sign":  int(s.sign),
		"faces": [4]int{d.Top, 7 - d.Top, d.Front, 7 - d.Front},
		"first": strconv.FormatInt(first, 10),
		"count": count,
		"at":    d.Position - first,
		"more":  first+count-1 < s.length,
	}
}
