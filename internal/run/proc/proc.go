// Package proc runs a program within limits on time, memory and output,
// confined if that is asked for, and leaves none of its processes behind.
package proc

import (
	"cmp"
	"context"
	"io"

	"github.com/tumble/tumble/internal/run/host"
)

// stderrKept is how much of the start, or of the end, of standard error is kept.
const stderrKept = 8 << 10

// Machine is the [host.Host] that runs jobs as processes of this machine.
type Machine struct{}

// Run implements [host.Host].
func (Machine) Run(ctx context.Context, job host.Job) (host.Result, error) {
	running, stop := context.WithCancel(ctx)
	defer stop()
	stdout, stderr := &head{limit: job.MaxOutput, full: stop}, &ends{start: head{
		limit: max(job.MaxErrors, stderrKept), full: func() {},
	}}
	result, err := run(running, job, cmp.Or[io.Writer](job.Stdout, stdout), stderr)
	if ctx.Err() != nil {
		return host.Result{}, ctx.Err()
	}
	result.Stdout, result.ErrStart, result.ErrFinal = string(stdout.data), string(stderr.start.data), string(stderr.final)
	result.Flooded = stdout.overflowed || result.WroteTooMuch
	return result, err
}

// A head keeps the start of a stream.
type head struct {
	data       []byte
	limit      int
	overflowed bool
	full       func()
}

func (h *head) Write(p []byte) (int, error) {
	room := h.limit - len(h.data)
	h.data = append(h.data, p[:min(len(p), room)]...)
	if len(p) > room {
		h.overflowed = true
		h.full()
	}
	return len(p), nil
}

// ends keeps both ends of a stream: a compiler's first error matters most, and
// a program's last words.
type ends struct {
	start head
	final []byte
}

func (e *ends) Write(p []byte) (int, error) {
	e.final = append(e.final, p...)
	e.final = e.final[max(0, len(e.final)-stderrKept):]
	return e.start.Write(p)
}
