//go:build unix

package proc

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/tumble/tumble/internal/run/host"
)

// run starts this executable again as the job's supervisor.
func run(ctx context.Context, job host.Job, stdout, stderr io.Writer) (host.Result, error) {
	self, err := os.Executable()
	if err != nil {
		return host.Result{}, err
	}
	lifeline, holding, err := os.Pipe()
	if err != nil {
		return host.Result{}, err
	}
	defer closeAll(lifeline, holding)
	reports, reporting, err := os.Pipe()
	if err != nil {
		return host.Result{}, err
	}
	defer closeAll(reports, reporting)

	cmd := &exec.Cmd{
		Path:       self,
		Args:       supervisorArgs(job),
		Dir:        job.Dir,
		Env:        job.Env,
		Stdout:     stdout,
		Stderr:     stderr,
		ExtraFiles: []*os.File{lifeline, reporting},
		// In its own session the job can neither hear Ctrl-C nor touch the terminal.
		SysProcAttr: &syscall.SysProcAttr{Setsid: true},
		WaitDelay:   time.Second,
	}
	if job.Stdin != nil {
		cmd.Stdin = job.Stdin
	}
	defer context.AfterFunc(ctx, func() { closeAll(holding) })()
	waitErr := cmd.Run()
	closeAll(reporting)
	var r report
	err = json.NewDecoder(reports).Decode(&r)
	if err != nil {
		return host.Result{}, fmt.Errorf("supervising %s: %w", job.Args[0], errors.Join(waitErr, err))
	}
	if r.Failure != "" {
		return host.Result{}, &host.StartError{Reason: r.Failure}
	}
	if r.Interrupted {
		return host.Result{}, fmt.Errorf("the run of %s was interrupted", job.Args[0])
	}
	return r.Result, nil
}

// closeAll closes pipes, which may be closed already.
func closeAll(pipes ...*os.File) {
	for _, pipe := range pipes {
		_ = pipe.Close()
	}
}
