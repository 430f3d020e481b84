package dice

import "github.com/tumble/tumble/die"

// A shuffle gives, for each side, the side that its new value comes from. Any
// shuffle is some program's turn: a wrong cycle, a lost face, a copied line.
type shuffle [6]die.Side

func shuffleOf(t Turn) shuffle {
	d := t.Of(FromFaces([6]int{0, 1, 2, 3, 4, 5}))
	var s shuffle
	for side := range s {
		s[side] = die.Side(d.Face(die.Side(side)))
	}
	return s
}

func (s *shuffle) of(d Die) Die {
	before := Faces(d)
	var after [6]int
	for side, from := range s {
		after[side] = before[from]
	}
	return FromFaces(after)
}

// then returns the shuffle that does s and then a turn.
func (s *shuffle) then(t Turn) shuffle {
	next := shuffleOf(t)
	for side, from := range next {
		next[side] = s[from]
	}
	return next
}

// Faces returns a die's values, indexed by [die.Side].
func Faces(d Die) [6]int { return [...]int{d.Top, d.Bottom, d.North, d.South, d.East, d.West} }

// FromFaces is the inverse of [Faces].
func FromFaces(f [6]int) Die {
	return Die{Top: f[0], Bottom: f[1], North: f[2], South: f[3], East: f[4], West: f[5]}
}
