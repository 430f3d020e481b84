package lang

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
)

// A Load is a place where a source file brings in another, if that exists.
type Load struct {
	Path string // with slashes; from the folder of that file, or of the program
	Line int
}

// OwnStem stands in the path of a [Load] for the name of the file that has it, less the extension.
const OwnStem = "<stem>"

// LoadsAt returns a load for each path that one line may mean.
func LoadsAt(line int, paths ...string) []Load {
	var loads []Load
	for _, path := range paths {
		loads = append(loads, Load{path, line})
	}
	return loads
}

// A Reach is the files that a program may be made of. The caller sets it, and
// nothing in the program widens it. The zero Reach has the program's own file alone.
type Reach struct {
	Root    string   // the folder that holds them all; its path is absolute, and has no links
	Private []string // files that are never a part, such as a problem's own programs

	// InClass keeps whole programs out of reach. Such a file has a row of its own,
	// and may be a classmate's if a folder was taken for one student's by mistake.
	InClass bool
}

// A Helper is a source file that a program loads, itself or through another helper.
type Helper struct {
	Path string
	Name string // from the program's folder
	Text string
	Line int // of the program, or 0 if only another helper loads it
}

// The limits on one program's helpers. AtCoder's whole library is about 40 files and 100 KB.
const (
	maxHelpers     = 1000
	maxHelperBytes = 16 * Megabyte
)

// Helpers returns the files within reach that a program loads.
// It also names those that exist, and are out of reach.
func (r Reach) Helpers(l *Language, program, text string) (helpers []Helper, withheld []string) {
	if l.Loads == nil {
		return nil, nil
	}
	home := filepath.Dir(program)
	seen := map[string]bool{program: true}
	room := int64(maxHelperBytes)
	files := []Helper{{Path: program, Text: text}}
	for i := 0; i < len(files); i++ {
		for _, load := range l.Loads(source.ParseStatements(l.Syntax, files[i].Text)) {
			for _, path := range load.from(files[i].Path, home) {
				if seen[path] || !l.isPart(path) {
					continue
				}
				seen[path] = true
				info, err := os.Stat(path)
				if err != nil || !info.Mode().IsRegular() {
					continue
				}
				fits := len(files) <= maxHelpers && info.Size() <= room
				if !fits || !r.holds(path, info) {
					withheld = append(withheld, load.Path)
					continue
				}
				helper := readHelper(path, home)
				if r.InClass && l.isWholeProgram(source.ParseStatements(l.Syntax, helper.Text)) {
					withheld = append(withheld, load.Path)
					continue
				}
				if i == 0 {
					helper.Line = load.Line
				}
				room -= info.Size()
				files = append(files, helper)
			}
		}
	}
	return files[1:], withheld
}

// from returns the paths that a load may mean, in a file of a program that is in the folder home.
func (load Load) from(file, home string) []string {
	stem := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	path := filepath.FromSlash(strings.Replace(load.Path, OwnStem, stem, 1))
	if filepath.IsAbs(path) {
		return []string{filepath.Clean(path)}
	}
	return []string{filepath.Join(filepath.Dir(file), path), filepath.Join(home, path)}
}

// readHelper takes a file that cannot be read for an empty one. The build then says what is missing.
func readHelper(path, home string) Helper {
	text, _ := ReadSource(path)
	name, _ := filepath.Rel(home, path)
	return Helper{Path: path, Name: name, Text: text}
}

// holds follows no link, since one may lead to a classmate's work.
func (r Reach) holds(path string, info os.FileInfo) bool {
	if r.Root == "" || !Holds(r.Root, path) {
		return false
	}
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil || !strings.EqualFold(resolved, path) { // Windows also corrects the case.
		return false
	}
	return !slices.ContainsFunc(r.Private, func(private string) bool {
		other, err := os.Stat(private)
		return err == nil && os.SameFile(info, other)
	})
}

// isPart goes by a file's name. Only a judge's library has sources with no extension, such as atcoder/all.
func (l *Language) isPart(path string) bool {
	extension := filepath.Ext(path)
	if extension != "" {
		return slices.Contains(l.Extensions, extension) || slices.Contains(l.Parts, extension)
	}
	for _, libraries := range l.Libraries {
		if slices.Contains(libraries, filepath.Base(filepath.Dir(path))) {
			return true
		}
	}
	return false
}

// ReadSource returns the text of a source file.
func ReadSource(path string) (string, error) {
	saved, err := os.ReadFile(path)
	return decode(saved), err
}
