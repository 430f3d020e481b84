package scan_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tumble/tumble/internal/format/scan"
	"github.com/tumble/tumble/internal/testkit"
)

// sevens is a stream of lines that read "7 7 +", and how many were read with care.
func sevens(r io.Reader, count int) (*scan.Stream[bool], *atomic.Int64) {
	const line = "7 7 +\n"
	careful, s := new(atomic.Int64), scan.New(r)
	return scan.NewStream(s, int64(count), scan.Format[bool]{
		Noun: "line", Last: "+", Layout: scan.Layout{Space: ' ', LineEnd: '\n'}, Lines: 1,
		Read: func(s *scan.Scanner, _ int64) (bool, error) {
			careful.Add(1)
			for want := range strings.FieldsSeq(line) {
				if string(s.Word()) != want {
					return false, s.Expected("%s", want)
				}
			}
			return true, nil
		},
		Decode: func(records []bool, text []byte) (_ []bool, size int) {
			for ; bytes.HasPrefix(text[size:], []byte(line)); size += len(line) {
				records = append(records, true)
			}
			return records, size
		},
	}), careful
}

// drain returns the error that ends a stream.
func drain(st *scan.Stream[bool]) error {
	for {
		if _, err := st.Next(math.MaxInt64); err != nil {
			return err
		}
	}
}

const many = 1_000_000

var manySevens = strings.Repeat("7 7 +\n", many)

func TestUntidyTextIsDecodedInBulkAndKeepsItsPlace(t *testing.T) {
	for _, form := range testkit.Forms {
		text := form.Replace(manySevens)
		line := 1 + max(strings.Count(text, "\n"), strings.Count(text, "\r"))
		for _, r := range []io.Reader{strings.NewReader(text + " x"), testkit.File(t, text+" x"),
			testkit.File(t, "\ufeff"+text+" x")} {
			st, careful := sevens(r, many+1)
			if err, want := drain(st), fmt.Sprintf(`%d:2: found "x", expected 7`, line); err.Error() != want ||
				careful.Load() > 2 {
				t.Errorf("%s from a %T: %v, after %d careful reads; want %s", form.Name, r, err, careful.Load(), want)
			}
		}
	}
}

func TestAFileIsReadFromItsOffsetToItsEnd(t *testing.T) {
	file := testkit.File(t, "skipped\n"+manySevens)
	_, _ = file.Seek(int64(len("skipped\n")), io.SeekStart)
	st, _ := sevens(file, many)
	err := drain(st)
	if rest, _ := io.ReadAll(file); err != io.EOF || len(rest) > 0 {
		t.Errorf("it ends with %v, and leaves %d bytes", err, len(rest))
	}
}

// begun returns a stream that has come a tenth of the way through a file.
func begun(t *testing.T, count int) (*scan.Stream[bool], *os.File) {
	file := testkit.File(t, manySevens)
	st, _ := sevens(file, count)
	for st.Taken() < many/10 {
		if _, err := st.Next(math.MaxInt64); err != nil {
			t.Fatal(err)
		}
	}
	return st, file
}

func TestAFileMayGrow(t *testing.T) {
	st, file := begun(t, 2*many)
	_, _ = file.WriteAt([]byte(manySevens), int64(len(manySevens)))
	if err := drain(st); err != io.EOF {
		t.Error(err)
	}
}

func TestAFileMayBeCutShort(t *testing.T) {
	for size := 0; size < len(manySevens); size += 333_331 {
		st, file := begun(t, many)
		if err := file.Truncate(int64(size)); err != nil {
			t.Fatal(err)
		}
		if err := drain(st); !strings.Contains(err.Error(), "cut short") &&
			!strings.Contains(err.Error(), "found the end of the input") {
			t.Errorf("a cut to %d bytes gives %v", size, err)
		}
	}
}

func TestAFileIsMappedUntilTheStreamStops(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("files are mapped only on Linux")
	}
	st, file := begun(t, many)
	isMapped := func() bool {
		maps, _ := os.ReadFile("/proc/self/maps")
		return bytes.Contains(maps, []byte(file.Name()))
	}
	before := isMapped()
	st.Close()
	if _, err := st.Next(1); !before || isMapped() || !errors.Is(err, os.ErrClosed) {
		t.Errorf("mapped before: %t; after: %t; error %v", before, isMapped(), err)
	}
}
