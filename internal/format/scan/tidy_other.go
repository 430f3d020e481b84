//go:build !amd64 || purego

package scan

// tidyVectors leaves all the text to tidyGo.
func (Layout) tidyVectors(_, _ []byte) progress { return progress{ended: true} }
