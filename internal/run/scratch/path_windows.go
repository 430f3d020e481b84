package scratch

import (
	"strings"
	"unicode"

	"golang.org/x/sys/windows"
)

// forTools returns the short form of a path that is not ASCII, which MinGW could not open.
func forTools(path string) string {
	long, err := windows.UTF16PtrFromString(path)
	if err != nil || !strings.ContainsFunc(path, func(r rune) bool { return r > unicode.MaxASCII }) {
		return path
	}
	short := make([]uint16, windows.MAX_LONG_PATH)
	if _, err := windows.GetShortPathName(long, &short[0], uint32(len(short))); err != nil {
		return path
	}
	return windows.UTF16ToString(short)
}
