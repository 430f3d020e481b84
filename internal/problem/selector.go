package problem

import (
	"fmt"
	"math"
)

// leadIn is how many lines of output the steps "that lead to" a line span,
// where there are no groups.
const leadIn = 12

// A selector is the watcher that shows a viewer the selected steps.
type selector struct {
	Selection
	info    *Info
	viewer  Viewer
	excerpt func(number int) Excerpt
	only    int64 // the group, or 0 for all

	streamed Streamed // stands for the step at hand, if set

	lastStep int64  // of any selected group
	shown    []bool // by [selector.slot]
	anyShown bool
	err      error
}

// unwanted returns how many steps from a place on are sure not to be selected.
func (s *selector) unwanted(at Place) int64 {
	toLine := s.info.Group == "" && s.Line != 0
	switch {
	case at.Step > s.To, toLine && at.Lines >= s.Line:
		return math.MaxInt64
	case toLine && !s.Ranged:
		return max(0, s.From-at.Step, s.Line-leadIn-at.Lines)
	}
	return max(0, s.From-at.Step)
}

func (s *selector) wants(at Place, concludes bool) bool {
	switch {
	case s.err != nil, s.only != 0 && s.only != at.Group:
		return false
	case concludes:
		// Past the selected steps, the group may have moved on unseen.
		return s.slot(at) < len(s.shown) && s.shown[s.slot(at)] && at.Step-1 <= s.To
	}
	s.lastStep = max(s.lastStep, at.Step)
	return s.unwanted(at) == 0
}

// slot returns where it is noted that a group has been shown. Groups that come
// one after another need only one.
func (s *selector) slot(at Place) int {
	if s.info.StepsRestart {
		return 0
	}
	return int(at.Group)
}

func (s *selector) see(sc *scene) {
	sc.excerpt, sc.streamed = s.excerpt, s.streamed
	if s.info.StepsRestart {
		sc.noun = s.info.Group
	}
	slot := s.slot(sc.at)
	for len(s.shown) <= slot {
		s.shown = append(s.shown, false)
	}
	s.shown[slot], s.anyShown = !sc.concludes, true
	if sc.concludes {
		s.err = s.conclude(sc)
	} else {
		s.err = s.viewer.Show(sc)
	}
}

func (s *selector) conclude(sc *scene) error {
	lines := sc.Printed()
	for i, line := range lines {
		result := Result{Line: line, Group: sc.at.Group}
		if i == len(lines)-1 {
			result.Sentence = sc.Sentence()
		}
		if err := s.viewer.Conclude(result); err != nil {
			return err
		}
	}
	return nil
}

func (s *selector) result(end Place) error {
	if !s.info.StepsRestart {
		s.lastStep = end.Step - 1
	}
	switch {
	case s.err != nil:
		return s.err
	case s.Line > end.Lines:
		return Missing("output line", s.Line, end.Lines)
	case s.Group > end.Group:
		return Missing(s.info.Group, s.Group, end.Group)
	case s.From > s.lastStep:
		return Missing("step", s.From, s.lastStep)
	case !s.anyShown && s.only != 0:
		return MissingError(fmt.Sprintf("%s %d has none of the steps that you selected", s.info.Group, s.only))
	case !s.anyShown && s.Line != 0:
		return MissingError("none of the steps that you selected leads to that output line")
	}
	return nil
}
