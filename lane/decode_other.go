//go:build !amd64 || purego

package lane

// decodeVectors leaves all the text to decodeWords.
func decodeVectors(rolls []roll, _ []byte, _ int) ([]roll, int) { return rolls, 0 }
