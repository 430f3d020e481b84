package lang

import (
	"context"
	"os"

	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/run/scratch"
)

// Workers returns workers that are this program. Each writes in a folder of its own.
func (p *Program) Workers() *host.Workers {
	return host.NewWorkers(func(memory int64) (*host.Resident, error) {
		folder, err := os.MkdirTemp(p.folder, "worker-")
		if err != nil {
			return nil, scratchError(err)
		}
		job := p.job(folder)
		job.Memory = memory
		return host.StartResident(p.Host, job, func() { scratch.RemoveAll(folder) })
	})
}

// Running returns a copy whose runtime runs a script of tumble's in the program's place.
func (p *Program) Running(name, script string, args ...string) (*Program, error) {
	path, err := p.WriteSupport("workers/"+name, script)
	q := *p
	q.Target = append([]string{path}, args...)
	return &q, err
}

// Warm returns a way to run a program without starting its runtime each time, for a judge.
// It is nil if there is none that keeps the cases apart. Call stop when no run is under way.
func (p *Program) Warm() (_ host.Program, stop func()) {
	if p.Language != nil && p.Language.Warm != nil && p.arguments == nil && p.Interpreter == nil {
		if workers := p.Language.Warm(p); workers != nil {
			return workers, workers.Stop
		}
	}
	return nil, func() {}
}

// Plain is the batch that builds each mutant and starts it for each case. It is
// slow, and does for any language and any program.
type Plain struct{ Recipe Recipe }

// Size implements [host.Batch].
func (Plain) Size() int { return 2 }

// Stop implements [host.Batch].
func (Plain) Stop() {}

// Try implements [host.Batch].
func (p Plain) Try(ctx context.Context, _ string, mutants []string, try func(int, host.Program) error) error {
	for i, text := range mutants {
		built, err := p.Recipe.Build(ctx, text)
		if err == nil {
			err = try(i, host.WithStartUp(built))
			built.Remove()
		}
		if UnlessRefused(err) != nil {
			return err
		}
	}
	return nil
}
