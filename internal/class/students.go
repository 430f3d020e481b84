package class

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// This file tells whose each file is.

// A handIn is the files, folders and zips of one student.
type handIn struct {
	student string // or "" for a loose file
	id      string // that parts namesakes
	class   string // the folder that it was found in
	parts   []File // with the names that the student gave them
}

// An owner is whose a file is.
type owner struct{ student, id, attempt string }

// A label is what the name of a file at the top of a class's folder says.
type label struct {
	owner
	file string // the name that the student gave it
}

// byStudent groups what is at the top of a class's folder.
func byStudent(items []File) (all []handIn) {
	places, ids := map[owner]int{}, map[string]map[string]bool{}
	for i, l := range labelsOf(items) {
		item := items[i]
		item.Within, l.student = l.file, legible(l.student)
		if place, known := places[l.owner]; known && l.student != "" {
			all[place].parts = append(all[place].parts, item)
			continue
		}
		places[l.owner] = len(all)
		all = append(all, handIn{student: l.student, id: l.id, parts: []File{item}})
		if ids[l.student] == nil {
			ids[l.student] = map[string]bool{}
		}
		ids[l.student][l.id] = true
	}
	for i, h := range all {
		if h.id != "" && len(ids[h.student]) > 1 {
			all[i].student += " " + h.id
		}
	}
	return all
}

// labelsOf gives a loose file no student.
func labelsOf(items []File) []label {
	labels := make([]label, len(items))
	canvas := canvasNames(items)
	for i, item := range items {
		name := item.Within
		if l, ok := moodleName(name); ok {
			labels[i] = l
		} else if l, ok := blackboardName(name); ok {
			labels[i] = l
		} else if l, ok := canvas[name]; ok {
			labels[i] = l
		} else {
			labels[i] = plainLabel(name, isFolder(item.Path))
		}
	}
	return labels
}

// plainLabel is for a name that no course system made.
func plainLabel(name string, isFolder bool) label {
	switch {
	case isFolder:
		return label{owner: owner{student: name}}
	case IsZip(name):
		return label{owner{student: stem(name)}, name}
	}
	return label{file: name}
}

// legible joins the letters that macOS keeps apart. In a name that is not UTF-8, whose encoding
// nothing tells, it writes the bytes as a web address does, so that two such names stay distinct.
func legible(name string) string {
	if utf8.ValidString(name) {
		return norm.NFC.String(name)
	}
	var text strings.Builder
	for _, b := range []byte(name) {
		if b < utf8.RuneSelf && b != '\\' {
			text.WriteByte(b)
		} else {
			fmt.Fprintf(&text, "%%%02X", b)
		}
	}
	return text.String()
}
