package dice

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/view/picture"
)

const gap = 3 // between the parts of a picture

// Picture draws the die unfolded, with any board beside it, or else two dice face by face.
func (s Stage) Picture() (p picture.Picture) {
	switch {
	case s.Pair != nil:
		p = s.faceByFace()
	case s.Board != nil:
		const indent = 3 // that a replay or a report adds
		net := s.net(s.Die)
		p = s.Board.picture(picture.Columns - indent - gap - net.Width())
		p.Paste(0, p.Width()+gap, net)
	default:
		p = s.net(s.Die)
	}
	return p
}

// faceByFace draws one die above the other. Opposite faces stand together, as no turn can part them.
func (s Stage) faceByFace() (p picture.Picture) {
	faces, others := Faces(s.Die), Faces(s.Pair.Other)
	width := max(len("differ"), digits(max(slices.Max(faces[:]), slices.Max(others[:])))+len("[]")) + 1
	left := max(len(s.Pair.Names[0]), len(s.Pair.Names[1])) + gap
	p.Put(1, 0, picture.Plain, s.Pair.Names[0])
	p.Put(2, 0, picture.Plain, s.Pair.Names[1])
	for _, near := range []die.Side{die.Top, die.North, die.West} {
		for row := range 3 {
			p.Put(row, left-2, picture.Faint, "|")
		}
		for _, side := range []die.Side{near, near.Opposite()} {
			p.PutCentred(0, left, width-1, picture.Faint, side)
			style, frame := picture.Plain, "%s"
			if s.marked(side) {
				style, frame = picture.Bad, "[%s]"
				p.PutCentred(3, left, width-1, style, "differ")
			}
			for row, d := range []Die{s.Die, s.Pair.Other} {
				p.PutCentred(row+1, left, width-1, style, fmt.Sprintf(frame, s.label(d.Face(side))))
				p.Note(row+1, left, width-1, [2]any{row, side}, d.Face(side))
			}
			left += width
		}
		left += 2
	}
	return p
}

// net draws a die as a cross with the top in the middle.
func (s Stage) net(d Die) (p picture.Picture) {
	faces := Faces(d)
	width := max(len("bottom"), digits(slices.Max(faces[:])))
	for _, face := range []struct {
		side     die.Side
		row, col int
	}{{die.North, 0, 1}, {die.West, 1, 0}, {die.Top, 1, 1}, {die.East, 1, 2}, {die.South, 2, 1}, {die.Bottom, 3, 1}} {
		style, text := picture.Plain, s.label(d.Face(face.side))
		if face.side == die.Top {
			style = picture.Accent
		}
		if s.marked(face.side) {
			style, text = picture.Bold, "*"+text+"*"
		}
		p.Box(2*face.row, face.col*(width+1), width, face.side.String(), style, text)
		p.Note(2*face.row+1, face.col*(width+1)+1, width, face.side, d.Face(face.side))
	}
	return p
}

func digits(n int) int { return len(strconv.Itoa(n)) }
