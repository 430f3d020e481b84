package columns

import "unsafe"

// batchSize is the most cases that are answered at once: their text stays in the fastest cache.
const batchSize = 128

// casesIn returns the whole cases that text has room for, without a copy.
func casesIn(text []byte) []caseText {
	return unsafe.Slice((*caseText)(unsafe.Pointer(unsafe.SliceData(text))), len(text)/caseSize)
}

// textOf returns boards as the output that they are, since arrays lie end to end.
func textOf(boards []boardText) []byte { return unsafe.Slice(&boards[0][0], len(boards)*boardSize) }

// answerAll answers cases up to the first that is not valid, and returns how many.
// There must be room for one more answer than there are cases.
func answerAll(answers []boardText, cases []caseText) (done int) {
	for done < len(cases) {
		batch := cases[done:min(done+batchSize, len(cases))]
		n := answerBatch(answers[done:], batch)
		done += n
		if n < len(batch) {
			break
		}
	}
	return done
}

// answerBatchGo is answerAll with a [Board] for each case.
func answerBatchGo(answers []boardText, cases []caseText) int {
	var c Case
	for i := range cases {
		if !cases[i].decode(&c) {
			return i
		}
		if _, err := c.Board.drop(c.Piece, c.Column, nil); err != nil {
			return i
		}
		answers[i].set(&c.Board)
	}
	return len(cases)
}
