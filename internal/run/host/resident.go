package host

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"
)

// A Resident is a process that stays, to answer one request after another.
type Resident struct {
	requests io.Writer
	replies  *bufio.Reader

	kill func() // makes reads and writes fail; it may be called at any time
	stop func() // also waits for the end
}

// StartResident starts a job with pipes for its input and output. It calls ended once the job has.
func StartResident(h Host, job Job, ended func()) (*Resident, error) {
	stdin, requests, inErr := os.Pipe()
	replies, stdout, outErr := os.Pipe()
	closeAll := func(pipes ...*os.File) {
		for _, pipe := range pipes {
			_ = pipe.Close() // Nothing is left to write, and it may be nil.
		}
	}
	if err := errors.Join(inErr, outErr); err != nil {
		closeAll(stdin, requests, replies, stdout)
		return nil, err
	}
	const life = 10 * time.Minute
	job.Stdin, job.Stdout, job.Time = stdin, stdout, life
	ctx, kill := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		_, _ = h.Run(ctx, job) // Whoever waits for a reply learns of any failure.
		closeAll(stdin, stdout)
		ended()
	})
	stop := func() {
		kill()
		running.Wait()
		closeAll(requests, replies)
	}
	return &Resident{requests, bufio.NewReader(replies), kill, stop}, nil
}

// The protocol of every worker, whatever its language.
//
// A request is a line of four numbers and then some bytes: the mutant, its processor
// time in microseconds, the most bytes that it may print, and the size of its input. The
// mutant loading stands for a request whose input is the texts of new mutants, with a
// zero byte between them. A worker that is built with its mutants ignores those.
//
// A reply is a line of five numbers and then some bytes: the exit status, the microseconds
// and the bytes of memory that were used, and the sizes of the output and of standard error.
const (
	loading = -1

	// In the place of an exit status.
	stopped  = -1 // for its time or its output
	notBuilt = -2
)

// ask waits for a reply only so long.
func (r *Resident) ask(
	ctx context.Context, mutant int, input string, limits Limits, patience time.Duration,
) (Result, error) {
	defer time.AfterFunc(patience, r.kill).Stop()
	defer context.AfterFunc(ctx, r.kill)()
	if _, err := fmt.Fprintf(r.requests, "%d %d %d %d\n%s", mutant, limits.Time.Microseconds(), limits.Output, len(input),
		input); err != nil {
		return Result{}, err
	}
	return readReply(r.replies, limits.Output)
}

func readReply(replies *bufio.Reader, maxOutput int) (r Result, err error) {
	var microseconds int64
	var outSize, errSize int
	if _, err := fmt.Fscanln(replies, &r.Status, &microseconds, &r.Memory, &outSize, &errSize); err != nil {
		return Result{}, err
	}
	if min(outSize, errSize) < 0 || max(outSize, errSize) > maxOutput {
		return Result{}, errors.New("a reply is too long")
	}
	printed := make([]byte, outSize+errSize)
	if _, err := io.ReadFull(replies, printed); err != nil {
		return Result{}, err
	}
	r.Stdout, r.ErrStart, r.ErrFinal = string(printed[:outSize]), string(printed[outSize:]), string(printed[outSize:])
	r.CPU = time.Duration(microseconds) * time.Microsecond
	r.Time, r.TimedOut = r.CPU, r.Status == stopped
	return r, nil
}
