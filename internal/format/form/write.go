package form

import (
	"iter"
	"strconv"
)

// Write returns an input in the judge's layout.
func (form Form[In]) Write(in In) string {
	var w writer
	form.Describe(&F{mode: &w}, &in)
	return string(w.out)
}

// A writer is the mode of [Form.Write].
type writer struct {
	out    []byte
	inLine bool
}

func (w *writer) separate() {
	if w.inLine {
		w.out = append(w.out, ' ')
	}
	w.inLine = true
}

func (w *writer) put(v string) string {
	w.separate()
	w.out = append(w.out, v...)
	return v
}

func (w *writer) number(_ string, _, _, v int) int {
	w.separate()
	w.out = strconv.AppendInt(w.out, int64(v), 10)
	return v
}

func (w *writer) word(_ string, _ []string, v string) string  { return w.put(v) }
func (w *writer) letters(_ string, _ int, _, v string) string { return w.put(v) }
func (w *writer) text(_ Limit, _, v string) string            { return w.put(v) }
func (w *writer) count(_ Limit, n int) Count                  { return Count{n: w.number("", n, n, n)} }
func (w *writer) each(c Count) iter.Seq[int]                  { return upTo(c.n, always) }
func (w *writer) refuse(int, string, string)                  {}

func (w *writer) series(_ Limit, closing string, n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		upTo(n, always)(yield)
		if closing != "" {
			w.put(closing)
			w.endLine()
		}
	}
}

func (w *writer) endLine() { w.out, w.inLine = append(w.out, '\n'), false }
