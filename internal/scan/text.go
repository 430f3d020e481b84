package scan

import (
	"bufio"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// rawSize is how many bytes are asked of the input at once.
const rawSize = 64 << 10

// A text is an input as UTF-8.
type text struct {
	file    *os.File // or nil, if the input is something else
	raw     *bufio.Reader
	decoded io.Reader
	passed  passThrough
	given   int64 // bytes that Read has returned
}

func newText(r io.Reader) *text {
	t := &text{raw: bufio.NewReaderSize(r, rawSize)}
	t.file, _ = r.(*os.File)
	t.decoded = transform.NewReader(t.raw, unicode.BOMOverride(&t.passed))
	return t
}

func (t *text) Read(p []byte) (int, error) {
	n, err := t.decoded.Read(p)
	t.given += int64(n)
	return n, err
}

// rest returns a reader that replaces t, and skips the decoder's copy if that changes nothing.
func (t *text) rest() io.Reader {
	if t.passed.size == 0 {
		return t.decoded
	}
	return io.MultiReader(io.LimitReader(t.decoded, t.passed.size-t.given), t.raw)
}

// offset returns where Read has got to in the file, if the file holds the text as it is.
func (t *text) offset() (offset int64, ok bool) {
	if t.file == nil || t.passed.size == 0 {
		return 0, false
	}
	offset, err := t.file.Seek(0, io.SeekCurrent)
	held := int64(t.raw.Buffered()) + t.passed.size - t.given
	return offset - held, err == nil
}

// A passThrough is [transform.Nop] with a count of its bytes.
type passThrough struct {
	transform.NopResetter
	size int64
}

func (p *passThrough) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	nDst, nSrc, err = transform.Nop.Transform(dst, src, atEOF)
	p.size += int64(nDst)
	return nDst, nSrc, err
}
