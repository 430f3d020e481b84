package proc_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/run/proc"
	"github.com/tumble/tumble/internal/testkit"
)

func script(text string, limit time.Duration) host.Job {
	return host.Job{Args: []string{"/bin/sh", "-c", text}, Time: limit, MaxOutput: 1000}
}

func run(t *testing.T, job host.Job) host.Result {
	t.Helper()
	result, err := proc.Machine{}.Run(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// family starts a child and a daemon in a session of its own, and prints their ids.
const family = `sleep 600 & echo $!; (setsid sh -c 'echo $$; exec sleep 600 >&-' &) | cat; `

func checkGone(t *testing.T, ids string) {
	t.Helper()
	if len(strings.Fields(ids)) != 2 {
		t.Fatalf("the script printed %q", ids)
	}
	for id := range strings.FieldsSeq(ids) {
		if _, err := os.Stat("/proc/" + id); err == nil {
			t.Errorf("process %s is still there", id)
		}
	}
}

func TestNoProcessOutlivesAJob(t *testing.T) {
	ended := run(t, script(family+"exit 3", time.Minute))
	timedOut := run(t, script(family+"wait", time.Second))
	if ended.Status != 3 || ended.TimedOut || !timedOut.TimedOut {
		t.Errorf("got %+v and %+v", ended, timedOut)
	}
	checkGone(t, ended.Stdout)
	checkGone(t, timedOut.Stdout)
}

func TestNoProcessOutlivesACancelledJob(t *testing.T) {
	job := script("{ "+family+"} >draft; mv draft ids; wait", time.Minute)
	job.Dir = t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	var ids []byte
	go func() {
		defer cancel()
		for ; ids == nil && ctx.Err() == nil; time.Sleep(time.Millisecond) {
			ids, _ = os.ReadFile(filepath.Join(job.Dir, "ids"))
		}
	}()
	if _, err := (proc.Machine{}).Run(ctx, job); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	checkGone(t, string(ids))
}

func TestFloodsAreCut(t *testing.T) {
	if r := run(t, script("yes", time.Minute)); !r.Flooded || len(r.Stdout) != 1000 || r.TimedOut {
		t.Errorf("got %+v", r)
	}
	if r := run(t, script("seq 100000 >&2", time.Minute)); !strings.HasPrefix(r.ErrStart, "1\n") ||
		!strings.HasSuffix(r.ErrFinal, "\n100000\n") || len(r.ErrFinal) > 10_000 {
		t.Errorf("kept %d and %d bytes", len(r.ErrStart), len(r.ErrFinal))
	}
}

func TestMemoryIsTheProgramsOwn(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "hog")
	build := exec.Command(testkit.Need(t, "gcc"), "-x", "c", "-o", binary, "-")
	build.Stdin = strings.NewReader(`#include <stdlib.h>
		int main(int argc, char **argv) { for (long i = atol(argv[1]) * 256; i--;) *(volatile char *)malloc(4096) = 1; }`)
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	ballast := bytes.Repeat([]byte{1}, 100<<20)
	for megabytes, over := range map[string]bool{"0": false, "60": true, "4000": true} {
		r := run(t, host.Job{Args: []string{binary, megabytes}, Time: time.Minute, Memory: 32 << 20})
		if r.Memory > 32<<20 != over || r.Memory > 2000<<20 {
			t.Errorf("a program that takes %s MB measures %d MB", megabytes, r.Memory>>20)
		}
	}
	runtime.KeepAlive(ballast)
}

func TestAProgramThatCannotStart(t *testing.T) {
	_, err := proc.Machine{}.Run(t.Context(), host.Job{Args: []string{"/dev/null"}, Time: time.Minute})
	if _, ok := errors.AsType[*host.StartError](err); !ok {
		t.Errorf("got %v", err)
	}
}

func TestTheStackIsAsLargeAsAsked(t *testing.T) {
	job := script("ulimit -s", time.Minute)
	job.Stack = min(256<<20, proc.Machine{}.MaxStack())
	if got, want := run(t, job).Stdout, fmt.Sprintln(job.Stack>>10); got != want {
		t.Errorf("the stack has %q KB, want %q", got, want)
	}
}

func TestALoopIsChargedForItsProcessorTime(t *testing.T) {
	const limit = 200 * time.Millisecond
	r := run(t, script("(while :; do :; done); true", limit))
	if !r.TimedOut || r.CPU < limit/2 {
		t.Errorf("got %+v", r)
	}
}

func TestNoProcessOutlivesItsSupervisor(t *testing.T) {
	for _, signal := range []string{"TERM", "KILL"} {
		// Both processes hold the pipe open, so that it ends when they are gone.
		dir := t.TempDir()
		pipe := filepath.Join(dir, "pipe")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		heard := make(chan string)
		go func() {
			text, _ := os.ReadFile(pipe)
			heard <- string(text)
		}()
		job := script("exec >pipe; { sleep 30; echo child; } & sleep 0.2; kill -"+signal+" $PPID; sleep 30; echo parent",
			time.Minute)
		job.Dir = dir
		_, err := proc.Machine{}.Run(t.Context(), job)
		if survivors := <-heard; err == nil || survivors != "" {
			t.Errorf("SIG%s gave the error %v, and left %q", signal, err, survivors)
		}
	}
}
