//go:build unix

package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/tumble/tumble/internal/view/picture"
)

func enableEscapes(*os.File) bool { return true }

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// hasData reports whether something waits to be read from a pipe.
func hasData(pipe *os.File) bool {
	if runtime.GOOS == "darwin" { // Its poll says the same of a pipe that has ended.
		info, err := pipe.Stat()
		return err == nil && info.Size() > 0
	}
	polled := []unix.PollFd{{Fd: int32(pipe.Fd()), Events: unix.POLLIN}}
	_, err := unix.Poll(polled, 0)
	return err == nil && polled[0].Revents&unix.POLLIN != 0
}

// quoteWord quotes a word for a POSIX shell.
func quoteWord(word string) string {
	if picture.Escape(word) == word {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	// Control characters must reach the shell, but not the terminal.
	quoted := []byte("$'")
	for _, c := range []byte(word) {
		if c < ' ' || c > '~' || c == '\'' || c == '\\' {
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		} else {
			quoted = append(quoted, c)
		}
	}
	return string(quoted) + "'"
}

// expandWildcards has nothing to do, since the shell has done it.
func expandWildcards(args []string) []string { return args }
