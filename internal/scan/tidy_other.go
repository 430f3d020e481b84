//go:build !amd64 || purego

package scan

// tidyVectors leaves all the text to tidyGo.
func (Layout) tidyVectors(_, _ []byte) (written, taken, lines int, ended bool) { return 0, 0, 0, true }
