//go:build !amd64 || purego

package columns

func decodeRows(b *Board, text []byte, stride int) bool { return decodeRowsGo(b, text, stride) }

func (t *boardText) set(b *Board) { t.setGo(b) }

func findLines(b *Board, found *[2]lines) bool { return findLinesGo(b, found) }
