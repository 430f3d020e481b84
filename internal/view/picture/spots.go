package picture

import "slices"

// A Span is a row, and the columns at which a part of it starts and has ended.
type Span [3]int

// A spot is where one thing is drawn, such as a cell or a face.
type spot struct {
	Span
	thing, value any
}

// Note says that a span shows the value of some thing. Both must be comparable. A row above the picture is for one
// that is not drawn.
func (p *Picture) Note(row, col, width int, thing, value any) {
	p.spots = append(p.spots, spot{Span{row, col, col + width}, thing, value})
}

// Unlike returns the spans of the things that have another value in another picture.
func (p *Picture) Unlike(other Picture) (spans []Span) {
	values := map[any]any{}
	for _, s := range other.spots {
		values[s.thing] = s.value
	}
	for _, s := range p.spots {
		if value, known := values[s.thing]; known && value != s.value && s.Span[0] >= 0 {
			spans = append(spans, s.Span)
		}
	}
	slices.SortFunc(spans, func(a, b Span) int { return slices.Compare(a[:], b[:]) })
	return spans
}

// Styled returns the spans that are drawn in a style.
func (p *Picture) Styled(style Style) (spans []Span) {
	for row, cells := range p.rows {
		for col, c := range cells {
			if c.style == style && col > 0 && cells[col-1].style == style {
				spans[len(spans)-1][2]++
			} else if c.style == style {
				spans = append(spans, Span{row, col, col + 1})
			}
		}
	}
	return spans
}
