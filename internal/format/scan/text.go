package scan

import (
	"bufio"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tumble/tumble/internal/format/mapped"
)

// rawSize is how many bytes are asked of the input at once.
const rawSize = 64 << 10

// A text is an input as UTF-8.
type text struct {
	source  io.Reader
	raw     *bufio.Reader
	decoded io.Reader
	passed  passThrough
	given   int64 // bytes that Read has returned
}

func newText(r io.Reader) *text {
	t := &text{source: r, raw: bufio.NewReaderSize(r, rawSize)}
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

// mapRest maps the source from some bytes before where Read has got to. It
// returns nil unless the source is a file that holds the text as it is.
func (t *text) mapRest(back int) *mapped.File {
	if t.passed.size == 0 {
		return nil
	}
	held := int64(t.raw.Buffered()) + t.passed.size - t.given
	return mapped.Rest(t.source, held+int64(back), blockSize)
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
