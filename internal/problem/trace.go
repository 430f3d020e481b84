package problem

import (
	"bytes"
	"fmt"
	"strconv"
)

// A Trace is told what the rules do with an input. A step comes after the
// reading and printing that belong to it.
type Trace struct {
	watcher watcher // or nil
	at      Place
	out     []byte // while watched, only that of the next step

	scene scene // is used again for each step, as a replay may have millions

	strayed bool
	certain int // how much of out came before that

	read      []int // while watched, the lines of input before the end of each excerpt
	readShown int   // how many of those belong to earlier steps
}

// A Place is where a step stands in a replay.
type Place struct {
	Group, Step int64
	Lines       int64 // printed by earlier steps
}

// A watcher looks at some of the steps. The others are never described.
type watcher interface {
	wants(at Place, concludes bool) bool
	see(*scene)
}

// Begin starts the next case, in a problem that has a Group. Each case prints
// one line, or else a Board.
func (t *Trace) Begin() {
	t.at.Group++
	t.at.Step = 0
}

// At returns the place of the next step.
func (t *Trace) At() Place { return t.at }

// Jump sets it, where groups take turns or steps have been skipped.
func (t *Trace) Jump(to Place) { t.at = to }

// Stray says that wrong rules have indexed outside the board. What a real
// program prints from there on depends on its language.
func (t *Trace) Stray() {
	if !t.strayed {
		t.strayed, t.certain = true, len(t.out)
	}
}

// Read says that the next step takes in some more lines of the input.
func (t *Trace) Read(lines int) {
	if t.watcher != nil {
		t.read = append(t.read, t.linesRead(len(t.read))+lines)
	}
}

// linesRead returns how many lines the first n excerpts have.
func (t *Trace) linesRead(n int) int {
	if n == 0 {
		return 0
	}
	return t.read[n-1]
}

// Print makes the next step print a line, with spaces between its values.
func (t *Trace) Print(values ...any) {
	for i, value := range values {
		if i > 0 {
			t.out = append(t.out, ' ')
		}
		// Diagnosis prints millions of values, for which fmt is slow.
		switch v := value.(type) {
		case int:
			t.out = strconv.AppendInt(t.out, int64(v), 10)
		case int64:
			t.out = strconv.AppendInt(t.out, v, 10)
		case string:
			t.out = append(t.out, v...)
		default:
			t.out = fmt.Append(t.out, value)
		}
	}
	t.out = append(t.out, '\n')
}

// Watched reports whether the steps matter. If not, work that only they need can be left out.
func (t *Trace) Watched() bool { return t.watcher != nil }

// Step ends a step. The first of a case, or of an input, is its start.
// describe is called at once, but only if someone is looking.
func (t *Trace) Step(describe func() Step) {
	if t.watcher != nil {
		t.show(describe, false)
		t.at.Step++
	}
}

// Conclude accounts for output that comes of all the steps of a group. A replay
// gives it a sentence, but no number and no picture.
func (t *Trace) Conclude(describe func() Step) {
	if t.watcher != nil {
		t.show(describe, true)
	}
}

func (t *Trace) show(describe func() Step, concludes bool) {
	if t.watcher.wants(t.at, concludes) {
		t.scene = scene{
			step: describe(), at: t.at, concludes: concludes, printed: t.out, firstRead: t.readShown, lastRead: len(t.read),
		}
		t.watcher.see(&t.scene)
	}
	t.at.Lines += int64(bytes.Count(t.out, []byte{'\n'}))
	t.readShown, t.out = len(t.read), t.out[:0]
}
