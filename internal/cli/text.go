package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxText is many times the largest input or output of any judge's case.
const maxText = 64 << 20

const stdinName = "<stdin>"

// stdinIsFresh reports whether standard input is a file that has something in it,
// none of which has been read. A shell loop over a list will have read some.
func stdinIsFresh() bool {
	info, err := os.Stdin.Stat()
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	offset, err := os.Stdin.Seek(0, io.SeekCurrent)
	return err == nil && offset == 0
}

// readInput returns the bytes of a file or, for "-", of standard input. The name is the one to show.
func readInput(path string) (name, saved string, err error) {
	var all strings.Builder
	name, err = copyInput(&all, path)
	return name, all.String(), err
}

func copyInput(w io.Writer, path string) (name string, err error) {
	switch {
	case path != "-":
		return path, copyFile(w, path)
	case stdinIsFresh():
		// This leaves the file for the next command that shares it.
		return stdinName, copyAll(w, stdinName, io.NewSectionReader(os.Stdin, 0, math.MaxInt64))
	case isTerminal(os.Stdin):
		promptForInput()
	}
	return stdinName, copyAll(w, stdinName, os.Stdin)
}

func copyFile(w io.Writer, name string) error {
	file, err := os.Open(name)
	if err != nil {
		return named(name, err)
	}
	defer func() { _ = file.Close() }()
	return copyAll(w, name, file)
}

func copyAll(w io.Writer, name string, r io.Reader) error {
	size, err := io.Copy(w, io.LimitReader(r, maxText+1))
	if size > maxText {
		err = fmt.Errorf("it is over %d MB, far larger than any of the judge's test cases", maxText>>20)
	}
	return named(name, err)
}

func readText(name string) (string, error) {
	var text strings.Builder
	w := decoding(&text)
	err := cmp.Or(copyFile(w, name), w.Close())
	return text.String(), err
}

// decoding drops a byte-order mark, and turns UTF-16 into UTF-8. It replaces what it cannot read.
func decoding(w io.Writer) io.WriteCloser {
	return transform.NewWriter(w, unicode.BOMOverride(transform.Nop))
}
