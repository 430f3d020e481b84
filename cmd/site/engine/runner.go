//go:build js

package main

import (
	"context"
	"errors"
	"sync"
	"syscall/js"
	"time"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/run/host"
)

// The statuses of web/runner.js that are no program's own.
const (
	timeUp = -1 - iota
	notBuilt
	flooded
	unsupported
	lost
)

// A runner is the [lang.Interpreter] that has web/runner.js do each run.
type runner struct {
	ask js.Value

	mu   sync.Mutex
	last lang.Script // that the worker has
}

// Check implements [lang.Interpreter].
func (r *runner) Check(ctx context.Context, script lang.Script) error {
	result, err := r.do(ctx, script, map[string]any{"checking": true}, host.Limits{Time: patience, Output: lang.Megabyte})
	if err == nil && result.Status != 0 {
		return &lang.CompileError{Messages: result.ErrFinal}
	}
	return err
}

// Run implements [lang.Interpreter].
func (r *runner) Run(ctx context.Context, script lang.Script, input string, limits host.Limits) (host.Result, error) {
	result, err := r.do(ctx, script, map[string]any{"input": input}, limits)
	switch {
	case err != nil:
	case result.Status == notBuilt, script.Mutant && result.Status <= unsupported:
		err = host.ErrNoAnswer
	case result.Status == unsupported:
		err = errors.New(result.ErrFinal)
	case result.Status == timeUp || result.Status == lost:
		result.TimedOut = true
		result.Time, result.CPU = limits.Time, limits.Time
	case result.Status == flooded:
		result.Flooded, result.TimedOut = true, script.Mutant
	}
	return result, err
}

func (r *runner) do(
	ctx context.Context, script lang.Script, request map[string]any, limits host.Limits,
) (host.Result, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if ctx.Err() != nil {
		return host.Result{}, ctx.Err()
	}
	if script != r.last {
		r.last, request["texts"] = script, []any{script.Text, stoppable(script)}
	}
	request["mutant"], request["millis"], request["room"] = script.Mutant, limits.Time.Seconds()*1000, limits.Output
	replies := make(chan js.Value, 1)
	reply := js.FuncOf(func(_ js.Value, args []js.Value) any {
		replies <- args[0]
		return nil
	})
	defer reply.Release()
	r.ask.Invoke(request, reply)
	got := <-replies
	errs, took := got.Get("errors").String(), time.Duration(got.Get("millis").Float()*float64(time.Millisecond))
	return host.Result{
		Status: got.Get("status").Int(), Stdout: got.Get("output").String(), ErrStart: errs, ErrFinal: errs,
		Time: took, CPU: took,
	}, nil
}

// stoppable has each loop look at the clock, since nothing can interrupt JavaScript. Python's interpreter looks by
// itself.
func stoppable(script lang.Script) string {
	if script.Language.Name != "JavaScript" {
		return script.Text
	}
	f := source.Parse(script.Language.Syntax, script.Text)
	var changes []source.Change
	for _, s := range f.Statements {
		if s.Kind == source.Loop {
			changes = append(changes, f.Enter(s, "tumbleTick()")...)
		}
	}
	return f.Apply(changes...)
}
