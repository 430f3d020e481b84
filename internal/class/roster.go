// Package class finds each student's program among the files, folders and zips that a class hands in.
package class

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/lang"
)

// A File is one that was handed in.
type File struct {
	Name   string // for the teacher, with the folders and zips that it is in
	Within string // its name within the student's hand-in
	Path   string
	Err    error // why it cannot be judged

	Root    string   // the folder from which it may load helpers, or "" if it may load none
	Helpers []string // that it does load, each by its name within the hand-in
	Named   bool     // the user named it, and not only a folder that it is in
}

// An Entry is one row of a class. A student has one for each program.
type Entry struct {
	Student string
	File
	Loose bool // it is a file by itself, not in a student's folder or the like

	class string // the folder that the hand-in was found in
}

// A Roster is what was found, in the order of the paths and then by name.
type Roster struct {
	Entries []Entry

	// These have no row.
	PassedOver []string // files that are nobody's work
	Builds     []string // executables in a hand-in that has source files
	Unwanted   []string // loose files that no pattern matches

	Undecoded []string // zips with names that are not UTF-8, and no encoding to read them in
}

// A finder fills a roster.
type finder struct {
	Roster
	Options
	ctx      context.Context
	seen     map[string]bool
	unpacker unpacker
}

// Options are what finding needs.
type Options struct {
	Scratch  string            // a folder for what is unpacked; its path has no links
	Only     []string          // patterns as for [path.Match]; if there are any, a program must match one
	ZipNames encoding.Encoding // of the names that a zip does not mark as UTF-8, or nil
}

// Find looks through files, folders and zips. A zip among other paths is one student's. It fails only if ctx ends.
func Find(ctx context.Context, paths []string, options Options) (*Roster, error) {
	r := &finder{Options: options, ctx: ctx, seen: map[string]bool{}, unpacker: newUnpacker(options)}
	for _, path := range paths {
		f := File{Name: path, Within: filepath.Base(path), Path: path}
		switch {
		case r.repeats(path):
		case isFolder(path):
			r.readClass(f, false)
		case IsZip(path) && len(paths) == 1:
			r.readExport(f)
		case IsZip(path):
			r.addHandIn(handIn{student: stem(f.Within), class: filepath.Dir(path), parts: []File{f}})
		default:
			f.Named = true
			r.addLoose(f, false)
		}
	}
	r.Undecoded = r.unpacker.undecoded
	r.partNamesakes()
	return &r.Roster, ctx.Err()
}

// partNamesakes adds its folder to a name that hand-ins in several folders have, such as team1 in two sections.
func (r *finder) partNamesakes() {
	classes, shared := map[string]string{}, map[string]bool{}
	for _, e := range r.Entries {
		if e.Loose {
			continue
		}
		if class, known := classes[e.Student]; known && class != e.class {
			shared[e.Student] = true
		}
		classes[e.Student] = e.class
	}
	for i, e := range r.Entries {
		if !e.Loose && shared[e.Student] {
			r.Entries[i].Student = path.Join(filepath.ToSlash(e.class), e.Student)
		}
	}
}

// wants reports whether a pattern matches a program's path, or any run of the names in it.
func (r *finder) wants(f File) bool {
	for _, name := range []string{filepath.ToSlash(f.Name), f.Within} {
		names := strings.Split(legible(name), "/")
		for _, pattern := range r.Only {
			length := 1 + strings.Count(pattern, "/")
			for start := 0; start+length <= len(names); start++ {
				if matches, _ := path.Match(pattern, strings.Join(names[start:start+length], "/")); matches {
					return true
				}
			}
		}
	}
	return r.Only == nil
}

// repeats notes a path, and reports whether it was noted before in any spelling.
func (r *finder) repeats(path string) bool {
	absolute, _ := ospath.Abs(path) // A path that leads nowhere stands for itself.
	key := cmp.Or(absolute, path)
	repeated := r.seen[key]
	r.seen[key] = true
	return repeated
}

func (r *finder) readExport(zip File) {
	limits := classLimits
	if zip.Path, zip.Err = r.unpacker.unpack(r.ctx, zip.Path, &limits); zip.Err != nil {
		r.addFile(zip)
		return
	}
	r.readClass(zip, true)
}

// readClass takes each folder and zip in a folder for a student's. In an export, every file is some student's too.
func (r *finder) readClass(folder File, exported bool) {
	items, err := r.list(folder)
	if err != nil {
		folder.Err = err
		r.addFile(folder)
	}
	if i := wrapperAmong(items); i >= 0 {
		r.readClass(items[i], exported)
		items = slices.Delete(items, i, i+1)
	}
	items = slices.DeleteFunc(items, func(item File) bool { return r.repeats(item.Path) })
	for _, h := range byStudent(items) {
		h.class = folder.Name
		if h.student == "" {
			r.addLoose(h.parts[0], exported && !IsReadme(h.parts[0].Within))
		} else {
			r.addHandIn(h)
		}
	}
}

// wrapperAmong returns the index of a folder that only wraps the class, as nothing beside it can have code; or -1.
func wrapperAmong(items []File) int {
	wrapper := -1
	for i, item := range items {
		_, exported := moodleName(item.Within)
		program, _ := isProgram(item.Path)
		switch {
		case exported || program || IsZip(item.Path):
			return -1
		case !isFolder(item.Path):
		case wrapper >= 0 || isLink(item.Path):
			return -1
		default:
			wrapper = i
		}
	}
	return wrapper
}

// list returns what a person put in a folder, each with its own name for Within.
func (r *finder) list(folder File) (items []File, err error) {
	if err := r.ctx.Err(); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(folder.Path)
	for _, entry := range entries {
		name := entry.Name()
		path := ospath.Join(folder.Path, name)
		if !isClutter(name) && !lang.Exists(ospath.Join(path, "pyvenv.cfg")) {
			items = append(items, File{
				Name: ospath.Join(folder.Name, name), Within: name, Path: path, Err: r.unpacker.failed[path],
			})
		}
	}
	return items, err
}

// isClutter reports whether a tool put something there, and not a person.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") ||
		slices.Contains([]string{"__MACOSX", "__pycache__", "node_modules", "site-packages", "CMakeFiles"}, name)
}

func (r *finder) addLoose(f File, isWork bool) {
	program, err := isProgram(f.Path)
	if !program && !isWork {
		r.PassedOver = append(r.PassedOver, f.Name)
		return
	}
	if !r.wants(f) {
		r.Unwanted = append(r.Unwanted, f.Name)
		return
	}
	if !program {
		err = errors.New("it is not a program")
	}
	f.Err = cmp.Or(f.Err, err)
	r.addFile(f)
}

func (r *finder) addFile(f File) {
	f.Err = withoutPath(f.Err)
	r.Entries = append(r.Entries, Entry{Student: legible(stem(f.Within)), File: f, Loose: true})
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func stem(name string) string { return strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)) }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}
