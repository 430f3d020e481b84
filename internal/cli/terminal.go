package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// noColour takes any value for a yes, as the convention asks.
func noColour() bool { return os.Getenv("NO_COLOR") != "" }

// colourFor reports whether output to the named file, or to standard output, gets colour.
func colourFor(name string) bool {
	return isStdout(name) && isTerminal(os.Stdout) && !noColour() && os.Getenv("TERM") != "dumb" &&
		enableEscapes(os.Stdout)
}

// progressEvery is also how long work goes on before any progress shows.
const progressEvery = 250 * time.Millisecond

// A progress is a line on a terminal's standard error that is rewritten in place.
type progress struct {
	stop func() // wipes the line for good

	mu    sync.Mutex
	shown string
}

// startProgress asks for the status from another goroutine until it is stopped.
func startProgress(status func() string) *progress {
	p := &progress{stop: func() {}}
	if status == nil || !isTerminal(os.Stderr) {
		return p
	}
	var drawing sync.WaitGroup
	stopped := make(chan struct{})
	drawing.Go(func() {
		for tick := time.Tick(progressEvery); ; {
			select {
			case <-tick:
				p.draw(status())
			case <-stopped:
				p.aside(func() {})
				return
			}
		}
	})
	p.stop = sync.OnceFunc(func() {
		close(stopped)
		drawing.Wait()
	})
	return p
}

func (p *progress) draw(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if text != "" {
		p.shown = fmt.Sprintf("%-*s", len(p.shown), text)
		fmt.Fprint(os.Stderr, "\r", p.shown)
	}
}

// aside wipes the line, and keeps it away while something else is written.
func (p *progress) aside(write func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown != "" {
		fmt.Fprint(os.Stderr, "\r", strings.Repeat(" ", len(p.shown)+len("^C")), "\r")
	}
	p.shown = ""
	write()
}

// A latest holds the last status that some work has reported.
type latest struct {
	mu   sync.Mutex
	text string
}

func (l *latest) set(text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.text = text
}

func (l *latest) get() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text
}
