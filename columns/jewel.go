package columns

// A Jewel is the content of a cell.
type Jewel uint8

// The empty cell and the six colours.
const (
	Empty Jewel = iota
	Blue
	Red
	Orange
	Yellow
	Green
	Purple
)

// letters has the judge's letter for each Jewel.
const letters = "WBROYGP?"

// String returns the judge's letter for j: one of "WBROYGP", where W is empty.
func (j Jewel) String() string { return letters[min(j, 7):][:1] }

func (j Jewel) isColour() bool { return j-Blue <= Purple-Blue }

// A Piece is three jewels, from top to bottom.
type Piece [3]Jewel

// Cycle returns the piece with its top jewel moved to the middle, its middle
// jewel to the bottom and its bottom jewel to the top.
func (p Piece) Cycle() Piece { return Piece{p[2], p[0], p[1]} }

// String returns the piece's letters from top to bottom.
func (p Piece) String() string { return p[0].String() + p[1].String() + p[2].String() }

func (p Piece) valid() bool { return p[0].isColour() && p[1].isColour() && p[2].isColour() }
