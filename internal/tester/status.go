package tester

import (
	"fmt"
	"sync"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem/site"
)

// A status tells what is known so far, ahead of what is being done: the
// verdict comes long before a fix.
type status struct {
	show func(string)

	mu      sync.Mutex
	verdict site.Verdict
	line    int
	stage   string
}

func (s *status) doing(stage string)             { s.update(func() { s.stage = stage }) }
func (s *status) judged(verdict site.Verdict)    { s.update(func() { s.verdict = verdict }) }
func (s *status) doingAt(stage string, line int) { s.update(func() { s.stage, s.line = stage, line }) }

func (s *status) suspect(lines []source.Line) {
	if len(lines) > 0 {
		s.update(func() { s.line = lines[0].Line })
	}
}

func (s *status) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	switch {
	case s.line > 0:
		s.show(fmt.Sprintf("%s, perhaps at line %d: %s", s.verdict, s.line, s.stage))
	case s.verdict != "":
		s.show(fmt.Sprintf("%s: %s", s.verdict, s.stage))
	default:
		s.show(s.stage)
	}
}
