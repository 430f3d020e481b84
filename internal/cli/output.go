package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/class"
	"github.com/tumble/tumble/internal/run/scratch"
)

func outputFlag(cmd *cobra.Command) *string {
	return cmd.Flags().StringP("output", "o", "", "write to `FILE`, which is replaced only once the output is complete")
}

func isStdout(name string) bool { return name == "" || name == "-" }

// checkOutput refuses to let -o replace a program, or a file that the verb reads.
// Among those, "-" is standard input.
func checkOutput(output string, inputs ...string) error {
	old, err := os.Stat(output)
	if isStdout(output) || err != nil || !old.Mode().IsRegular() {
		return nil //nolint:nilerr // There is nothing to lose.
	}
	for _, name := range inputs {
		info, err := os.Stat(name)
		if name == "-" {
			info, err = os.Stdin.Stat()
		}
		if err == nil && os.SameFile(old, info) {
			return usagef("-o would replace %s, which is being read; choose another file", output)
		}
	}
	target, _ := ospath.Target(output) // Writing will report a bad link.
	if class.IsSource(output) || class.IsSource(target) {
		return usagef("-o would replace %s, which is a program; choose another file", output)
	}
	return nil
}

// deliver sends what produce writes to the named file or to standard output,
// while the terminal shows a status. If ctx ends, it returns at once.
func deliver(ctx context.Context, name string, status func() string, produce func(io.Writer) error) error {
	progress := startProgress(status)
	defer progress.stop()
	write := func(w io.Writer) error { return abandonable(ctx, func() error { return produce(w) }) }
	switch {
	case !isStdout(name):
		return replaceFile(ctx, name, write)
	case isTerminal(os.Stdout):
		return write(writerFunc(func(p []byte) (int, error) {
			progress.stop()
			return os.Stdout.Write(p)
		}))
	}
	return write(os.Stdout)
}

// replaceFile leaves the file as it was unless write succeeds.
func replaceFile(ctx context.Context, name string, write func(io.Writer) error) error {
	old, err := os.Stat(name)
	if err == nil {
		for _, stream := range []*os.File{os.Stdout, os.Stderr} {
			if info, err := stream.Stat(); err == nil && os.SameFile(old, info) {
				return write(stream) // A name such as /dev/stdout, perhaps being appended to.
			}
		}
		// Opening it shows that it may be written, and on a named pipe waits for a reader.
		var file *os.File
		if err := abandonable(ctx, func() (err error) {
			file, err = os.OpenFile(name, os.O_WRONLY, 0)
			return named(name, err)
		}); err != nil {
			return err
		}
		if !old.Mode().IsRegular() {
			return writeAndClose(name, file, write) // A device or a pipe cannot be replaced.
		}
		_ = file.Close() // Nothing was written.
	}
	target, err := ospath.Target(name)
	if err != nil {
		return named(name, err)
	}
	scratch.Prune(filepath.Dir(target), draftPattern)
	draft := filepath.Join(filepath.Dir(target), draftName())
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return named(name, err)
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no modes.
	}
	if err = writeAndClose(name, file, write); err == nil {
		err = named(name, os.Rename(draft, target))
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}

func writeString(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func writeAndClose(name string, file *os.File, write func(io.Writer) error) error {
	err := write(writerFunc(func(p []byte) (int, error) {
		n, err := file.Write(p)
		return n, named(name, err)
	}))
	return cmp.Or(err, named(name, file.Close()))
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

// A recordingWriter keeps the first error, for callers that ignore it.
type recordingWriter struct {
	w   io.Writer
	err error
}

func (r *recordingWriter) Write(p []byte) (int, error) {
	n, err := r.w.Write(p)
	r.err = cmp.Or(r.err, err)
	return n, err
}
