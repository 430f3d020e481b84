package python

import (
	"context"
	_ "embed" // for the worker
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/run/host"
)

//go:embed worker.py
var worker string

// hashed finds what may be a set, or an operation on views that gives one.
const hashed = `set\b|hash|\.(?:keys|items)\(\)\s*[-&|^]|\{[^:{}]+\}`

func warm(p *lang.Program) *host.Workers {
	forking, err := p.Running("worker.py", worker, p.Target[0], fmt.Sprint(p.TakesArgument()))
	if err != nil || runtime.GOOS == "windows" {
		return nil
	}
	workers := forking.Workers()
	if regexp.MustCompile(hashed).MatchString(p.Text) {
		workers.Life = 20 // Forks share the seed of string hashes, and so the order of a set.
	}
	return workers
}

func batch(_ context.Context, p *lang.Program, _ bool) (host.Batch, error) {
	if len(p.Helpers) > 0 {
		p = p.With([]string{"TUMBLE_HELPERS=" + filepath.Dir(p.File)})
	}
	serving, err := p.Running("worker.py", worker)
	workers := serving.Workers()
	workers.Mutants = 150
	return workers, err
}
