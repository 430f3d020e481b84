package js

import (
	"context"
	_ "embed" // for the worker

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/run/host"
)

//go:embed worker.cjs
var workerScript string

// A batch gives a small stack to small inputs, since endless recursion takes as long as it has room.
type batch struct{ shallow, deep *host.Workers }

func newBatch(_ context.Context, p *lang.Program, _ bool) (host.Batch, error) {
	if len(p.Helpers) > 0 {
		return nil, nil // A worker has none beside it.
	}
	worker, err := p.Running("worker.cjs", workerScript)
	return batch{worker.With(nil, "--stack-size=400").Workers(), worker.Workers()}, err
}

func (batch) Size() int { return 150 }

func (b batch) Stop() {
	b.shallow.Stop()
	b.deep.Stop()
}

func (b batch) Try(ctx context.Context, base string, mutants []string, try func(int, host.Program) error) error {
	const smallInput = 2000 // bytes
	return b.shallow.Try(ctx, base, mutants, func(i int, shallow host.Program) error {
		return b.deep.Try(ctx, base, mutants[i:i+1], func(_ int, deep host.Program) error {
			return try(i, host.Func(func(ctx context.Context, input string, limits host.Limits) (host.Result, error) {
				if len(input) > smallInput {
					return deep.Run(ctx, input, limits)
				}
				return shallow.Run(ctx, input, limits)
			}))
		})
	})
}
