package class

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// This file reads the names that learning platforms give. A pattern needs a source:
// one that is wrong joins the work of two students, while a row for each file is safe.

var (
	// From mod/assign/classes/downloader.php. The name is a student's, a group's, or "Participant"
	// in anonymous marking. The default group has no id.
	moodle = pattern(`^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$`)

	// From lib/content_zipper.rb. The name is a student's or a group's, in lower case; anonymous marking has none.
	canvas = pattern(`^(?:([\p{Ll}\p{Lo}\p{Lm}\pM\pN_]*?)(?:_LATE)?_(\d+)|(?:LATE_)?(anon_[0-9A-Za-z]{5}))` +
		`_(?:\d+_(.+)|((?:text|link)\.html))$`)

	// Canvas numbers a file whose name the student has used before.
	resubmitted = pattern(`-\d{1,2}(\.\w+)$`)

	// Blackboard's source is closed. Several teachers' published scripts agree on this: the
	// assignment, the user name, the time, and the file's name. The receipt has only ".txt" for that.
	blackboard = pattern(`^(.+_([^_]+))_attempt_(\d{4}(?:-\d\d){5})_?(.+)$`)
)

// pattern compiles at the first use, so that other commands start no slower.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func moodleName(name string) (label, bool) {
	m := moodle().FindStringSubmatch(name)
	if m == nil {
		return label{}, false
	}
	return label{owner{student: m[1], id: m[2]}, m[3]}, true
}

// blackboardName takes all before the time for the id, since a user name may have an underscore too.
func blackboardName(name string) (label, bool) {
	m := blackboard().FindStringSubmatch(name)
	if m == nil {
		return label{}, false
	}
	return label{owner{student: m[2], id: m[1], attempt: m[3]}, m[4]}, true
}

// canvasNames returns the labels by name, or nil unless the whole folder is as Canvas makes it.
// One name alone proves little: hw_14499_2024001_kim.py fits too.
func canvasNames(items []File) map[string]label {
	labels, students := map[string]label{}, map[string]string{}
	for _, item := range items {
		m := canvas().FindStringSubmatch(item.Within)
		if m == nil && !isCode(item.Within) {
			continue
		} else if m == nil {
			return nil
		}
		id := m[2] + m[3]
		l := label{owner{student: cmp.Or(m[1], id), id: id}, m[4] + m[5]}
		if student, known := students[id]; known && student != l.student {
			return nil
		}
		labels[item.Within], students[id] = l, l.student
	}
	names := slices.Compact(slices.Sorted(maps.Values(students)))
	if len(names) > 1 || len(names) == 1 && strings.HasPrefix(names[0], "anon_") {
		return withoutResubmissionNumbers(labels)
	}
	return nil
}

// withoutResubmissionNumbers lets a program find its helper. It keeps the numbers of files that differ in nothing else.
func withoutResubmissionNumbers(labels map[string]label) map[string]label {
	bare := func(l label) label { return label{l.owner, resubmitted().ReplaceAllString(l.file, "$1")} }
	counts := map[label]int{}
	for _, l := range labels {
		counts[bare(l)]++
	}
	for name, l := range labels {
		if counts[bare(l)] == 1 {
			labels[name] = bare(l)
		}
	}
	return labels
}
