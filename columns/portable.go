//go:build !amd64 || purego

package columns

func answerBatch(answers []boardText, cases []caseText) int { return answerBatchGo(answers, cases) }

func findLines(b *Board, found *[2]lines) bool { return findLinesGo(b, found) }
