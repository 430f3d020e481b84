// Package testkit holds the checks that the tests of every problem share.
package testkit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"github.com/tumble/tumble/input"
	"github.com/tumble/tumble/internal/format/scan"
	"github.com/tumble/tumble/internal/problem"
)

// A Run is a problem's function from an input to its answer.
type Run func(io.Reader, io.Writer) error

// Rand returns a generator with a fixed seed.
func Rand(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// A Sample is an input and its answer.
type Sample struct{ Name, In, Out string }

// Official returns the judges' samples from some folders of ../shared/data, beside
// the repository. They belong to their authors, so the test skips without them.
func Official(t *testing.T, folders ...string) (samples []Sample) {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	for _, folder := range folders {
		samples = append(samples,
			Samples(t, filepath.Join(filepath.Dir(here), "..", "..", "..", "shared", "data", folder))...)
	}
	if len(samples) == 0 {
		t.Skipf("the judges' samples are not in ../shared/data/%s", folders[0])
	}
	return samples
}

// Samples reads the pairs NAME.in and NAME.out in a folder.
func Samples(t testing.TB, dir string) (samples []Sample) {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join(dir, "*.in"))
	for _, name := range names {
		in, inErr := os.ReadFile(name)
		out, outErr := os.ReadFile(strings.TrimSuffix(name, ".in") + ".out")
		if err := errors.Join(inErr, outErr); err != nil {
			t.Fatal(err)
		}
		samples = append(samples, Sample{filepath.Base(name), string(in), string(out)})
	}
	return samples
}

type chopped struct {
	io.Reader
	rng *rand.Rand
}

func (c chopped) Read(p []byte) (int, error) {
	return c.Reader.Read(p[:min(len(p), 1+c.rng.IntN(1<<c.rng.IntN(17)))])
}

// Answer runs an input whole, with no bulk decoding, a byte at a time, in random
// pieces and, if it is long, from a file. It fails the test unless all agree.
func (run Run) Answer(t testing.TB, in string) (string, error) {
	t.Helper()
	readers := map[string]io.Reader{
		"with care":        scan.WithCare{Reader: strings.NewReader(in)},
		"a byte at a time": iotest.OneByteReader(strings.NewReader(in)),
		"in pieces":        chopped{iotest.DataErrReader(strings.NewReader(in)), Rand(len(in))},
	}
	if len(in) > 100_000 {
		readers["from a file"] = File(t, in)
	}
	var want bytes.Buffer
	wantErr := run(strings.NewReader(in), &want)
	for name, r := range readers {
		var got bytes.Buffer
		if err := run(r, &got); fmt.Sprint(err) != fmt.Sprint(wantErr) || !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Fatalf("%.200q read %s: %d bytes and error %v; read whole: %d bytes and error %v", in, name, got.Len(), err,
				want.Len(), wantErr)
		}
	}
	return want.String(), wantErr
}

// File returns a temporary file that holds a text, open for reading and writing.
func File(t testing.TB, text string) *os.File {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "input"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	if _, err := file.WriteAt([]byte(text), 0); err != nil {
		t.Fatal(err)
	}
	return file
}

// Gives checks the answer to an input.
func (run Run) Gives(t testing.TB, in, want string) {
	t.Helper()
	if got, err := run.Answer(t, in); got != want || err != nil {
		t.Fatalf("input %.300q\ngot  %.300q, error %v\nwant %.300q", in, got, err, want)
	}
}

// Refuses checks that an input gives an *input.Error whose text starts with want.
func (run Run) Refuses(t *testing.T, in, want string) {
	t.Helper()
	_, err := run.Answer(t, in)
	if _, ok := errors.AsType[*input.Error](err); !ok || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("input %.200q\ngot  %v\nwant %s", in, err, want)
	}
}

// AcceptsEveryForm checks a clean input in all the ways people save and type one.
func (run Run) AcceptsEveryForm(t *testing.T, in, want string) {
	t.Helper()
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(in) }
	utf16 := func(order utf.Endianness) string {
		text, _ := utf.UTF16(order, utf.UseBOM).NewEncoder().String("예제 입력 1\r\n" + replace("\n", "\r\n"))
		return text
	}
	for name, form := range map[string]string{
		"clean":               in,
		"CRLF":                replace("\n", "\r\n"),
		"CR":                  replace("\n", "\r"),
		"mixed line ends":     strings.Replace(in, "\n", "\r\n", strings.Count(in, "\n")/2),
		"line separators":     replace("\n", "\u2028"),
		"no final line end":   strings.TrimSuffix(in, "\n"),
		"empty lines":         "\n\n" + replace("\n", "\n\n"),
		"one line":            replace("\n", " "),
		"a value a line":      replace(" ", "\n"),
		"padded":              replace(" ", "  ", "\n", " \n\t"),
		"Unicode spaces":      replace(" ", "\u00a0", "\n", "\u3000\u2009\n"),
		"commas":              replace(" ", ", ", "\n", ";\n"),
		"wide commas":         replace(" ", "，", "\n", "、\n"),
		"UTF-8 mark":          "\ufeff" + in,
		"UTF-16LE":            utf16(utf.LittleEndian),
		"UTF-16BE":            utf16(utf.BigEndian),
		"full width":          width.Widen.String(in),
		"minus sign":          replace("-", "−"),
		"headings":            "# a note, 1 2\n\n  Sample Input 1\n入力例 1\n" + in,
		"a label":             "Sample Input: " + in,
		"a wide label":        "样例输入 #1：" + in,
		"brackets":            "[Input]\n【样例输入】\n**Input**\n" + in,
		"data after brackets": "[Input] " + in,
		"a fence":             "```text\n" + in + "```\n",
		"a bare fence":        "Input\n~~~\n" + in + "~~~",
	} {
		t.Run(name, func(t *testing.T) { run.Gives(t, form, want) })
	}
}

// A Form is a way in which people save an input.
type Form struct {
	Name string
	*strings.Replacer
}

// Forms are those that are decoded in bulk, the tidy one first.
var Forms = []Form{
	{"tidy", strings.NewReplacer()},
	{"CRLF", strings.NewReplacer("\n", "\r\n")},
	{"CR", strings.NewReplacer("\n", "\r")},
	{"commas", strings.NewReplacer(" ", ", ", "\n", ",\n")},
	{"tabs", strings.NewReplacer(" ", "\t", "\n", "\t;\r\n\r\n")},
	{"end-spaces", strings.NewReplacer("\n", " \n")},
	{"letters", strings.NewReplacer("W", ".", "B", "b", "R", "r", "O", "o", "Y", "y", "G", "g", "P", "p")},
}

// FindsDamageAnywhere overwrites single bytes of a long input in each of the
// Forms, and checks that the outcome is the same however it is read.
func (run Run) FindsDamageAnywhere(t *testing.T, in string, tries int) {
	t.Helper()
	rng, refused := Rand(1), 0
	for try := range tries {
		text := []byte(Forms[try%len(Forms)].Replace(in))
		const damage = "x0159,+-:/* \n\r\f\x00\x0e\x8a\xffWBbw."
		text[rng.IntN(len(text))] = damage[rng.IntN(len(damage))]
		if _, err := run.Answer(t, string(text)); err != nil {
			refused++
		}
	}
	if refused < tries/4 {
		t.Errorf("only %d of %d damaged inputs were refused", refused, tries)
	}
}

// ReportsFailedIO checks that a failed read or write comes back as it is.
func (run Run) ReportsFailedIO(t *testing.T, in string) {
	t.Helper()
	for _, size := range []int{0, 3, len(in) / 2, len(in) - 1, len(in)} {
		r := io.MultiReader(strings.NewReader(in[:size]), iotest.ErrReader(io.ErrUnexpectedEOF))
		if err := run(r, io.Discard); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("a read that fails after %d bytes gives %v", size, err)
		}
	}
	r, w := io.Pipe()
	_ = r.Close()
	if err := run(strings.NewReader(in), w); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed write gives %v", err)
	}
	if run(nil, io.Discard) == nil || run(strings.NewReader(in), nil) == nil {
		t.Error("a nil reader or writer gives no error")
	}
}

// Fuzz checks that any input gives one outcome however it is read, only whole
// lines of output, and no error but a printable *input.Error.
func (run Run) Fuzz(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		for _, form := range Forms {
			f.Add(form.Replace(seed))
		}
	}
	f.Fuzz(func(t *testing.T, in string) {
		out, err := run.Answer(t, in)
		if out != "" && !strings.HasSuffix(out, "\n") {
			t.Errorf("the output ends in part of a line: %q", out)
		}
		if _, ok := errors.AsType[*input.Error](err); err != nil &&
			(!ok || strings.ContainsFunc(err.Error(), unicode.IsControl)) {
			t.Errorf("error %#v", err)
		}
	})
}

// Benchmark times an input in each of the Forms.
func (run Run) Benchmark(b *testing.B, in string) {
	for _, form := range Forms {
		b.Run(form.Name, func(b *testing.B) {
			text := form.Replace(in)
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if err := run(strings.NewReader(text), io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// Case returns the case of an input that must be valid.
func Case(t testing.TB, p *problem.Problem, input string) problem.Case {
	t.Helper()
	c, err := p.ReadCase(input)
	if err != nil {
		t.Fatal(err)
	}
	return c
}
