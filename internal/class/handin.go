package class

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/lang/languages"
)

// This file finds the programs in one student's hand-in.

const maxNesting = 3 // of zips in a hand-in

// addHandIn adds a row for each program, or one that says why there is none.
func (r *finder) addHandIn(h handIn) {
	limits := studentLimits
	var files []File
	for _, part := range r.together(h.parts) {
		files = append(files, r.filesIn(part, &limits, 0)...)
	}
	programs := r.programsAmong(files)
	why := noProgram(files)
	if programs != nil {
		why = errors.New("none of its programs matches --only")
	}
	programs = slices.DeleteFunc(programs, func(f File) bool {
		return !r.wants(f) && !IsZip(f.Name) // A damaged zip may hold what is wanted.
	})
	if len(programs) == 0 {
		programs = []File{{Name: h.parts[0].Name, Err: why}}
	}
	for _, f := range programs {
		r.Entries = append(r.Entries, Entry{Student: h.student, File: f, class: h.class})
	}
}

// together copies the code that a platform has renamed and mixed with the class's into one
// folder. There it has its own names, and can find its helpers but not a classmate's.
func (r *finder) together(parts []File) []File {
	folder := ""
	for i, part := range parts {
		if part.Err != nil || !isCode(part.Within) || !isRegular(part.Path) {
			continue
		}
		if folder == "" {
			folder = r.unpacker.newFolder()
		}
		parts[i].Root = folder
		parts[i].Path, parts[i].Err = copyInto(folder, part.Within, part.Path)
	}
	return parts
}

// filesIn opens folders and zips. It follows no link inside them, which could lead to a classmate's work.
func (r *finder) filesIn(f File, limits *limits, nesting int) (files []File) {
	if IsZip(f.Path) && isRegular(f.Path) && f.Err == nil {
		f.Root = ""
		if nesting++; nesting > maxNesting {
			f.Err = fmt.Errorf("it is nested inside %d other zips", maxNesting)
		} else {
			f.Path, f.Err = r.unpacker.unpack(r.ctx, f.Path, limits)
		}
	}
	if f.Err != nil || !isFolder(f.Path) {
		return []File{f}
	}
	root := f.Root
	if root == "" {
		root = ospath.Folder(f.Path)
	}
	items, err := r.list(f)
	if err != nil {
		f.Err = err
		return []File{f}
	}
	for _, item := range items {
		item.Within, item.Root = path.Join(f.Within, item.Within), root
		if !isLink(item.Path) {
			files = append(files, r.filesIn(item, limits, nesting)...)
		}
	}
	return files
}

// programsAmong returns all that may be a student's solution, whether or not it can be judged.
func (r *finder) programsAmong(files []File) []File {
	var programs []File
	for _, f := range files {
		is, err := isProgram(f.Path)
		f.Err = withoutPath(cmp.Or(f.Err, err))
		if (f.Err != nil || is) && !isToolsOwn(f.Within) {
			programs = append(programs, f)
		}
	}
	helpers := r.noteHelpers(programs)
	hasSource := slices.ContainsFunc(programs, func(f File) bool { return languages.Of(f.Path) != nil })
	return slices.DeleteFunc(programs, func(f File) bool {
		if hasSource && (f.Err == nil && isBinary(f.Path) || path.Ext(f.Within) == ".jar") {
			r.Builds = append(r.Builds, f.Name)
			return true
		}
		return helpers[f.Path]
	})
}

// isToolsOwn reports whether a file only describes or builds a project.
func isToolsOwn(name string) bool {
	return slices.Contains(strings.Fields("__init__.py module-info.java package-info.java gradlew mvnw"),
		path.Base(name)) ||
		strings.HasSuffix(name, "AssemblyInfo.cs") || strings.HasSuffix(name, "AssemblyAttributes.cs") ||
		strings.HasSuffix(name, ".g.cs")
}

// noteHelpers tells each program its helpers, and returns the paths of the files that are nothing but helpers.
// Files that only load each other stay programs.
func (r *finder) noteHelpers(files []File) map[string]bool {
	indexes := map[string]int{}
	for i, f := range files {
		absolute, _ := ospath.Abs(f.Path) // One that is missing has an error already.
		indexes[absolute] = i
	}
	loads := make([][]int, len(files))
	isLoaded := make([]bool, len(files))
	for absolute, i := range indexes {
		l := languages.Of(absolute)
		if l == nil || files[i].Err != nil || r.ctx.Err() != nil {
			continue
		}
		text, _ := lang.ReadSource(absolute) // The build will say why not.
		helpers, _ := lang.Reach{Root: files[i].Root, InClass: true}.Helpers(l, absolute, text)
		for _, helper := range helpers {
			if j, listed := indexes[helper.Path]; listed {
				loads[i], isLoaded[j] = append(loads[i], j), true
			}
		}
	}
	only := map[string]bool{}
	for i := range files {
		if isLoaded[i] {
			continue
		}
		for _, j := range loads[i] {
			files[i].Helpers = append(files[i].Helpers, files[j].Within)
			only[files[j].Path] = true
		}
	}
	return only
}

func noProgram(files []File) error {
	if files == nil {
		return errors.New("it is empty")
	}
	var names []string
	for _, f := range files {
		names = append(names, f.Within)
	}
	return fmt.Errorf("it has no program, only %s", words.Some(names))
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
