package class

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/lang/languages"
)

// Extensions, between spaces.
const (
	otherLanguages = " .adb .clj .cob .d .dart .erl .ex .f90 .fs .groovy .hs .ipynb .jl .lisp .lua .ml .nim .pas " +
		".php .pl .r .rkt .scala .scm .swift .ts .vb .zig "
	archives   = " .7z .alz .egg .gz .jar .rar .tar .tgz "
	builtParts = " .class .dll .dylib .o .obj .so "
)

// IsSource reports whether a file is named as a program in any language, even one that tumble cannot build.
func IsSource(path string) bool {
	return languages.Of(path) != nil || hasExtension(path, otherLanguages)
}

// IsExecutable reports whether a file starts as an executable or a script does.
func IsExecutable(path string) bool {
	return !hasExtension(path, builtParts) && startsAsExecutable(path)
}

// isCode reports whether a file is named as a program that tumble builds, or as a part of one.
func isCode(path string) bool {
	return languages.Of(path) != nil || slices.ContainsFunc(languages.All(), func(l *lang.Language) bool {
		return slices.Contains(l.Parts, filepath.Ext(path))
	})
}

func hasExtension(path, list string) bool {
	return strings.Contains(list, " "+strings.ToLower(filepath.Ext(path))+" ")
}

// IsReadme reports whether a file only describes its folder.
func IsReadme(name string) bool {
	return slices.Contains([]string{"readme", "license", "licence"}, strings.ToLower(stem(name))) && !isCode(name)
}

// isProgram reports whether a file may be somebody's work, and if so whether
// there is a reason why it cannot be judged.
func isProgram(path string) (bool, error) {
	extension := filepath.Ext(path)
	switch info, err := os.Stat(path); {
	case err != nil:
		return true, err
	case !info.Mode().IsRegular() && languages.Of(path) != nil:
		return true, errors.New("it is not a regular file")
	case !info.Mode().IsRegular():
		return false, nil
	case languages.Of(path) != nil:
		return true, nil
	case hasExtension(path, builtParts):
		return false, nil
	case hasExtension(path, archives):
		return true, errors.New("it is an archive, but not a zip; unpack it first")
	case strings.EqualFold(extension, ".txt") && languages.Of(strings.TrimSuffix(path, extension)) != nil:
		return true, fmt.Errorf("its name ends in %s; remove that from the name", extension)
	case startsAsExecutable(path):
		return true, nil
	case strings.EqualFold(extension, ".ipynb"):
		return true, errors.New("it is a notebook; export it as a script")
	case hasExtension(path, otherLanguages):
		return true,
			fmt.Errorf("tumble does not build %s files; test this file alone, and put the command that runs it after --",
				extension)
	}
	return false, nil
}

// startsAsExecutable goes by content, since on some disks every file has the mode of one.
func startsAsExecutable(path string) bool {
	start := startOf(path, 4)
	marks := []string{"#!", "\x7fELF", "MZ\x90", "MZx", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.HasPrefix(start, mark) })
}

// isBinary reports whether a file is an executable, and no script.
func isBinary(path string) bool { return startsAsExecutable(path) && startOf(path, 2) != "#!" }

// startOf returns as much of a file as can be read, up to a size.
func startOf(path string, size int64) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	start, _ := io.ReadAll(io.LimitReader(file, size))
	return string(start)
}
