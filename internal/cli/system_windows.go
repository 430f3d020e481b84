package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/tumble/tumble/internal/view/picture"
)

func enableEscapes(f *os.File) bool {
	var mode uint32
	console := windows.Handle(f.Fd())
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}

// hasData reports whether something waits to be read from a pipe.
func hasData(pipe *os.File) bool {
	var waiting uint32
	peek := windows.NewLazySystemDLL("kernel32.dll").NewProc("PeekNamedPipe")
	ok, _, _ := peek.Call(pipe.Fd(), 0, 0, 0, uintptr(unsafe.Pointer(&waiting)), 0)
	return ok != 0 && waiting > 0
}

// quoteWord quotes a word for PowerShell, and for cmd.exe too where one form suits both.
func quoteWord(word string) string {
	word = picture.Escape(word)
	if !strings.ContainsAny(word, "\"$`%!“”„") {
		return `"` + word + `"`
	}
	return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(word) + "'"
}

// expandWildcards does what shells do elsewhere. No name can have * or ? here, but one may have [.
func expandWildcards(args []string) (paths []string) {
	for _, arg := range args {
		matches, _ := filepath.Glob(strings.ReplaceAll(arg, "[", "[[]")) // What matches nothing is reported as missing.
		if matches == nil || !strings.ContainsAny(arg, "*?") {
			matches = []string{arg}
		}
		paths = append(paths, matches...)
	}
	return paths
}
