package lang

import (
	"context"
	"fmt"
	"sync"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/run/host"
)

// kept has what is slow to make of a program, so that a stage may find it made by an earlier one.
type kept struct {
	parsing sync.Once
	file    *source.File
	builds  sync.Map // by their flags and text
	batches sync.Map // by whether they are strict
}

// once makes the value of a key the first time that it is asked for.
func once[T any](made *sync.Map, key any, makeIt func() (T, error)) (T, error) {
	get, _ := made.LoadOrStore(key, sync.OnceValues(makeIt))
	return get.(func() (T, error))()
}

// Parsed returns the text that was compiled.
func (p *Program) Parsed() *source.File {
	p.kept.parsing.Do(func() { p.kept.file = source.Parse(p.Language.Syntax, p.Text) })
	return p.kept.file
}

// BuildOnce is like [Recipe.Build], for a text that may be wanted again. It lasts as long as the scratch folder.
func (p *Program) BuildOnce(ctx context.Context, text string, flags ...string) (*Program, error) {
	return once(&p.kept.builds, fmt.Sprint(flags, text), func() (*Program, error) { return p.Build(ctx, text, flags...) })
}

// Batch returns the language's own, or nil if only a [Plain] one will do.
func (p *Program) Batch(ctx context.Context, strict bool) (host.Batch, error) {
	if p.Interpreter != nil {
		return interpreted{p.Recipe}, nil
	}
	if p.Language.Batch == nil {
		return nil, nil
	}
	batch, err := once(&p.kept.batches, strict, func() (host.Batch, error) { return p.Language.Batch(ctx, p, strict) })
	if err != nil {
		return nil, UnlessRefused(err)
	}
	return batch, nil
}

// Close stops the program's batches.
func (p *Program) Close() {
	for strict := range p.kept.batches.Range {
		if batch, _ := p.Batch(context.Background(), strict.(bool)); batch != nil { // It has been made.
			batch.Stop()
		}
	}
}
