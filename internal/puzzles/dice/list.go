package dice

import (
	"fmt"
	"slices"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/format/form"
)

// Listed are the sides in the order of [New].
var Listed = [6]die.Side{die.Top, die.South, die.East, die.West, die.North, die.Bottom}

// A List is a die's faces in the order of [New], as an input gives them.
type List [6]int

// ListOf returns a die's faces.
func ListOf(d Die) List { return List{d.Top, d.South, d.East, d.West, d.North, d.Bottom} }

// Die returns the die that has the faces.
func (l List) Die() Die { return New(l[0], l[1], l[2], l[3], l[4], l[5]) }

// Sorted returns the faces in rising order.
func (l List) Sorted() List {
	slices.Sort(l[:])
	return l
}

// Swapped returns the list with two faces exchanged.
func (l List) Swapped(i, j int) List {
	l[i], l[j] = l[j], l[i]
	return l
}

// Mirrored returns the mirror image, in which east and west are exchanged.
func (l List) Mirrored() List { return l.Swapped(2, 3) }

// Describe states that the faces are a line of numbers from 0 to most.
func (l *List) Describe(f *form.F, most int) {
	for i := range l {
		f.Int(&l[i], "a face", 0, most)
	}
	f.EndLine()
}

// DescribeDistinct is like [List.Describe] for faces that must all differ.
func (l *List) DescribeDistinct(f *form.F, most int) {
	for i := range l {
		f.Int(&l[i], "a face", 0, most)
		if slices.Contains(l[:i], l[i]) {
			f.Refuse(fmt.Sprint("a second ", l[i]), "six different values")
		}
	}
	f.EndLine()
}

// Adjacent reports whether two values are on faces that share an edge. The faces must all differ.
func (l List) Adjacent(a, b int) bool {
	i, j := slices.Index(l[:], a), slices.Index(l[:], b)
	return i >= 0 && j >= 0 && i != j && Listed[i] != Listed[j].Opposite()
}
