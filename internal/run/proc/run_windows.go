package proc

import (
	"context"
	"fmt"
	"io"
	"math"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/tumble/tumble/internal/run/host"
)

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// MaxStack returns the largest stack that a job can have.
func (Machine) MaxStack() int64 { return math.MaxInt64 }

// run keeps the program and its children in a job object, which ends them all
// when it is closed, even if tumble is killed.
func run(ctx context.Context, job host.Job, stdout, stderr io.Writer) (exit host.Result, err error) {
	group, err := newJobObject(job.Caps)
	if err != nil {
		return exit, err
	}
	defer func() { _ = windows.CloseHandle(group) }()
	cmd := &exec.Cmd{
		Path: job.Args[0], Args: job.Args, Dir: job.Dir, Env: job.Env,
		Stdout: stdout, Stderr: stderr, WaitDelay: time.Second,
		// Suspended, so that it cannot start a child before it is in the job object.
		SysProcAttr: &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP},
	}
	if job.Stdin != nil {
		cmd.Stdin = job.Stdin
	}
	if job.Policy != nil {
		token, err := job.Policy.Token()
		if err != nil {
			return exit, &host.StartError{Reason: fmt.Sprintf("cannot run %s: %v", job.Args[0], err)}
		}
		defer func() { _ = token.Close() }()
		cmd.SysProcAttr.Token = syscall.Token(token)
	}
	if err := cmd.Start(); err != nil {
		return exit, &host.StartError{Reason: fmt.Sprintf("cannot run %s: %v", job.Args[0], err)}
	}
	handleErr := cmd.Process.WithHandle(func(handle uintptr) {
		exit, err = watch(ctx, job, group, windows.Handle(handle))
	})
	if handleErr != nil {
		err = handleErr
	}
	_ = windows.TerminateJobObject(group, 1)
	_ = cmd.Process.Kill() // It may never have joined the job object.
	_ = cmd.Wait()         // The state below says how it ended.
	exit.Status = cmd.ProcessState.ExitCode()
	if uint32(exit.Status) == startFailed && err == nil {
		return exit, startFailure(job)
	}
	exit.Signal = exceptionIn(uint32(exit.Status))
	return exit, err
}

func newJobObject(caps host.Caps) (windows.Handle, error) {
	group, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if caps.Processes > 0 {
		// With room past the cap, a sample can see that it was passed.
		limits.BasicLimitInformation.LimitFlags |= windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS
		limits.BasicLimitInformation.ActiveProcessLimit = uint32(2 * caps.Processes)
	}
	_, err = windows.SetInformationJobObject(group, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		_ = windows.CloseHandle(group)
	}
	return group, err
}

// watch lets a suspended process run until it ends or passes a limit.
func watch(ctx context.Context, job host.Job, group, process windows.Handle) (host.Result, error) {
	if err := windows.AssignProcessToJobObject(group, process); err != nil {
		return host.Result{}, err
	}
	members := newTree(group)
	defer members.close()
	members.sample() // The first process may be gone by the next look.
	status, _, _ := resumeProcess.Call(uintptr(process))
	if status != 0 {
		return host.Result{}, windows.NTStatus(status)
	}
	m := meter{job: job}
	for start := time.Now(); ; {
		event, err := windows.WaitForSingleObject(process, uint32(m.pause().Milliseconds()))
		m.add(time.Since(start), members.sample())
		if event == windows.WAIT_OBJECT_0 || err != nil || ctx.Err() != nil || m.overLimit() {
			return m.exit(), err
		}
	}
}
