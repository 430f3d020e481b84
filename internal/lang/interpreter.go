package lang

import (
	"context"

	"github.com/tumble/tumble/internal/run/host"
)

// An Interpreter runs scripts from their text, where there are neither files nor processes.
type Interpreter interface {
	// Check returns a [CompileError] for a script that cannot start.
	Check(ctx context.Context, script Script) error
	Run(ctx context.Context, script Script, input string, limits host.Limits) (host.Result, error)
}

// A Script is a text for an [Interpreter].
type Script struct {
	Language *Language
	Text     string
	Mutant   bool // it is run as in a [host.Batch]
}

// FromScript takes a text for the setting's interpreter.
func FromScript(ctx context.Context, l *Language, text string, setting Setting) (*Program, error) {
	p, err := Recipe{Setting: setting, Language: l, Runtime: l.Runtimes[0]}.Build(ctx, text)
	if err != nil {
		return nil, err
	}
	p.Source = []byte(text)
	return p, nil
}

func (r Recipe) interpret(ctx context.Context, text string) (*Program, error) {
	if err := r.Interpreter.Check(ctx, Script{Language: r.Language, Text: text}); err != nil {
		return nil, err
	}
	return &Program{Recipe: r, Text: text, File: "Main" + r.Language.Extensions[0], kept: new(kept)}, nil
}

// An interpreted batch needs nothing of its own, since a run starts nothing.
type interpreted struct{ Recipe }

func (interpreted) Size() int { return 150 }

func (interpreted) Stop() {}

func (b interpreted) Try(_ context.Context, _ string, mutants []string, try func(int, host.Program) error) error {
	for i, text := range mutants {
		err := try(i, host.Func(func(ctx context.Context, input string, limits host.Limits) (host.Result, error) {
			return b.Interpreter.Run(ctx, Script{b.Language, text, true}, input, limits)
		}))
		if err != nil {
			return err
		}
	}
	return nil
}
