//go:build js

// Command engine is tumble in a worker of the site. It gives web/engine.js two functions.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"syscall/js"
	"time"

	"github.com/tumble/tumble/internal/lang/languages"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/view/replay"
	"github.com/tumble/tumble/internal/view/report"
)

// patience is far beyond any judge's limit, since a browser's times say little.
const patience = 10 * time.Second

func main() {
	js.Global().Set("tumble", map[string]any{"show": function(show), "test": function(test)})
	select {}
}

// function makes one that takes a request and something to tell, which gets JSON.
func function(do func(request js.Value, tell func(kind string, value any)) error) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		tell := func(kind string, value any) {
			text, _ := json.Marshal(map[string]any{kind: value}) // Each is plain data.
			args[1].Invoke(string(text))
		}
		go func() {
			if err := do(args[0], tell); err != nil {
				tell("error", err.Error())
			}
			tell("done", true)
		}()
		return nil
	})
}

func show(request js.Value, tell func(string, any)) error {
	p, input := puzzles.Named(request.Get("problem").String()), request.Get("input").String()
	var answer, page strings.Builder
	if err := p.Run(strings.NewReader(input), &answer); err != nil {
		return fmt.Errorf("input:%w", err)
	}
	tell("answer", answer.String())
	err := replay.Page(&page, p, replay.Title{Name: "your input"}, func(v problem.Viewer) error {
		return p.Replay(strings.NewReader(input), problem.Everything, v)
	})
	if errors.Is(err, replay.ErrTooManySteps) {
		return errors.New("this input has too many steps for a replay")
	} else if err == nil {
		tell("page", page.String())
	}
	return err
}

func test(request js.Value, tell func(string, any)) error {
	p, name := puzzles.Named(request.Get("problem").String()), request.Get("file").String()
	told := time.Now()
	runner := &runner{ask: request.Get("run")}
	found, err := tester.Test(context.Background(), tester.Request{
		Problem: p, Seed: uint64(request.Get("seed").Int()), TimeLimit: patience, Explain: tester.ShowFix,
		Script: &tester.Script{Language: languages.Of(name), Text: request.Get("text").String(), Interpreter: runner},
		Progress: func(status string) {
			if time.Since(told) > 100*time.Millisecond {
				told = time.Now()
				tell("progress", status)
			}
		},
		SoFar: func(r *tester.Report) { tell("found", report.ForBrowser(r, name, false)) },
	})
	if err == nil {
		tell("found", report.ForBrowser(found, name, true))
	}
	return err
}
