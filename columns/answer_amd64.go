//go:build !purego

package columns

import "golang.org/x/sys/cpu"

// With vectors a board stays text, and is never decoded. Each stage of a link
// takes all the boards of a batch that are still in a chain. So no branch depends
// on one board's chain, and no load has to wait for the store before it.

// answerBatch is answerBatchGo.
func answerBatch(answers []boardText, cases []caseText) (done int) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || !cpu.X86.HasBMI2 {
		return answerBatchGo(answers, cases)
	}
	_ = answers[len(cases)] // Vectors reach a little way into the next.
	for done < len(cases) {
		done += landAll(&answers[done], cases[done:], &tables)
		// What stopped that may be only a piece above the rim, where text has no room.
		if done == len(cases) || answerBatchGo(answers[done:], cases[done:done+1]) == 0 {
			break
		}
		done++
	}
	playChains(answers[:done])
	return done
}

// A link is a board that is in a chain, and the bytes of its text that vanish.
//
//nolint:unused // The assembly uses the fields.
type link struct {
	low   uint64
	high  uint32
	board uint32
}

func playChains(boards []boardText) {
	var room [batchSize]link
	var views [batchSize]view
	links := room[:len(boards)]
	for i := range links {
		links[i].board = uint32(i)
	}
	for len(links) > 0 {
		viewAll(&views[0], &boards[0], links)
		links = links[:keepRuns(links, &views[0], &tables)]
		if len(links) > 0 {
			fallAll(&boards[0], links, &tables)
		}
	}
}

// A view has bits for the bytes of a board's text. It has them in two halves, from
// bytes 0 and 32 on, so that any line of three lies within one.
type view [2]halfView

//nolint:unused // The assembly uses the fields.
type halfView struct {
	blank uint64
	same  [4]uint64 // as the next cell, for each of textTables.steps
}

// landAll copies each board in capitals and with W, and lands its piece. It stops at a
// case that is not valid, or whose piece would stand above the rim.
//
//go:noescape
func landAll(answers *boardText, cases []caseText, tables *textTables) (done int)

//go:noescape
func viewAll(views *view, boards *boardText, links []link)

// keepRuns moves the links whose boards have runs to the front, with the cells of those.
//
//go:noescape
func keepRuns(links []link, views *view, tables *textTables) (kept int)

// fallAll takes out the cells of each link, and lets the rest fall.
//
//go:noescape
func fallAll(boards *boardText, links []link, tables *textTables)

// span is the bytes of three vectors: a board and its piece.
const span = 96

type textTables struct {
	// A byte's kind is what its low and high four bits have in common.
	byLow, byHigh [16]byte
	allowed       [span]byte // the kinds that each byte of a case may have

	// dot turns a '.' that has been made a capital into 'W', and has 0 for the letters.
	dot [16]byte

	steps [4]uint64    // to the next byte of a line
	pairs [2][4]uint64 // the cells of each half that have a cell at that step

	// From span-1-i on, above marks byte i of a board and the cells above it.
	above [2 * span]byte
}

var tables = func() (t textTables) {
	// Each kind has every pairing of its characters' low and high bits.
	kinds := []string{"BGObgo", "PRYpry", "Ww", ".", "\n"}
	const jewel, cell, lineEnd = 0b11, 0b1111, 0b10000
	for bit, kind := range kinds {
		for _, c := range kind {
			t.byLow[c%16] |= 1 << bit
			t.byHigh[c/16] |= 1 << bit
		}
	}
	for i := range boardSize {
		t.allowed[i] = cell
	}
	for i := Width; i < boardSize; i += rowSize {
		t.allowed[i] = lineEnd
	}
	copy(t.allowed[boardSize:], []byte{jewel, lineEnd, jewel, lineEnd, jewel})
	t.dot['.'%16] = '.'&capital ^ 'W'
	t.steps = [4]uint64{1, rowSize - 1, rowSize, rowSize + 1}
	for half := range t.pairs {
		for way, step := range t.steps {
			for bit := range uint64(64) {
				if at := 32*uint64(half) + bit; at+step < boardSize && t.allowed[at] == cell {
					t.pairs[half][way] |= 1 << bit
				}
			}
		}
	}
	for i := span - 1; i >= 0; i -= rowSize {
		t.above[i] = 0xff
	}
	return t
}()
