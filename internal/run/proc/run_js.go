package proc

import (
	"context"
	"io"

	"github.com/tumble/tumble/internal/run/host"
)

// MaxStack returns the largest stack that a job can have.
func (Machine) MaxStack() int64 { return 0 }

func run(context.Context, host.Job, io.Writer, io.Writer) (host.Result, error) {
	return host.Result{}, &host.StartError{Reason: "a browser has no processes"}
}
