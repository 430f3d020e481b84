package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/input"
)

// A source is the input of a verb.
type source struct {
	name  string
	r     io.Reader    // a regular file is here as itself, so that it can be mapped
	size  int64        // or 0 if it is not known
	typed bool         // it is a terminal
	read  func() int64 // the bytes so far
	close func() error
}

func exampleFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("example", false, "use a built-in example input")
}

// sourceFile returns the name that [openSource] will read, as [checkOutput] takes it.
func sourceFile(args []string, useExample bool) string {
	switch {
	case len(args) > 0:
		return args[0]
	case useExample:
		return ""
	}
	return "-"
}

// openSource opens the file that args names, standard input, or an example.
func openSource(args []string, useExample bool, example string) (*source, error) {
	s := &source{name: stdinName, read: func() int64 { return 0 }, close: func() error { return nil }}
	file := os.Stdin
	switch {
	case useExample && len(args) > 0:
		return nil, usagef("give a FILE or --example, not both")
	case useExample:
		s.name, s.r, s.size = "<example>", strings.NewReader(example), int64(len(example))
		return s, nil
	case len(args) > 0 && args[0] != "-":
		var err error
		if file, err = os.Open(args[0]); err != nil {
			return nil, named(args[0], err)
		}
		s.name, s.close = args[0], file.Close
	}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		s.r, s.size = file, info.Size()
		s.read = func() int64 {
			offset, _ := file.Seek(0, io.SeekCurrent) // With an error it is 0.
			return offset
		}
		return s, nil
	}
	if s.typed = isTerminal(file); s.typed {
		promptForInput()
	} else {
		widenPipe(file)
	}
	counter := &countingReader{r: file}
	s.r, s.read = counter, counter.count.Load
	return s, nil
}

func promptForInput() {
	end := "Ctrl-D"
	if runtime.GOOS == "windows" {
		end = "Ctrl-Z and Enter"
	}
	inform("waiting for input; paste it, then press %s on a new line", end)
}

type countingReader struct {
	r     io.Reader
	count atomic.Int64
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	c.count.Add(int64(n))
	return n, err
}

// Close closes a file that was only read, which cannot lose anything.
func (s *source) Close() { _ = s.close() }

// locate puts the source's name before the position of a fault in it, or a failed read.
func (s *source) locate(err error) error {
	if _, ok := errors.AsType[*input.Error](err); ok {
		return fmt.Errorf("%s:%w", s.name, err)
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Op == "read" {
		return named(s.name, err)
	}
	return err
}

// status says how far reading has come, or nothing while a person types.
func (s *source) status() string {
	read := s.read()
	switch {
	case s.typed || read == 0:
		return ""
	case s.size > 0:
		return fmt.Sprintf("read %d of %d MB (%d%%)", read>>20, s.size>>20, 100*read/s.size)
	}
	return fmt.Sprintf("read %d MB", read>>20)
}

// named words a file's error with the name that the user knows it by.
func named(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, err)
}
