package lang

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/tumble/tumble/internal/base/words"
)

// conformAndBuild builds a text that the judge would take, if there is one, so
// that its logic can be tested all the same.
func (r Recipe) conformAndBuild(ctx context.Context, text string) (*Program, error) {
	conformed := text
	if r.Language.Conform != nil {
		conformed, r.Breaches = r.Language.Conform(r.Site, text)
	}
	if r.Relaxed {
		conformed = text
	}
	p, err := firstBuild(ctx, r, conformed)
	if _, refused := errors.AsType[*CompileError](err); refused && conformed != text {
		p, err = firstBuild(ctx, r, text) // The user should hear of errors in their own words.
	}
	if err != nil {
		return nil, err
	}
	found, err := p.severalFiles(ctx)
	p.Breaches = slices.Concat(p.Breaches, found)
	if err != nil || p.Language.Review == nil {
		return p, err
	}
	found, err = p.Language.Review(ctx, p)
	p.Breaches = slices.Concat(p.Breaches, found)
	return p, err
}

// firstBuild finds a tool that works, and a recipe under which the text builds.
func firstBuild(ctx context.Context, r Recipe, text string) (*Program, error) {
	var fault error
	for _, tool := range r.Language.installed() {
		p, err := r.buildWith(ctx, tool, text)
		if _, broken := errors.AsType[SetupError](err); !broken {
			return p, err
		}
		fault = cmp.Or(fault, err)
	}
	return nil, cmp.Or(fault, r.Language.missing())
}

// installed returns the paths of a language's tools. Windows' app-store aliases
// come last, since most only offer to install something.
func (l *Language) installed() []string {
	var paths, aliases []string
	for _, tool := range l.Tools {
		path, err := exec.LookPath(tool)
		if err != nil {
			continue
		}
		if filepath.Base(filepath.Dir(path)) == "WindowsApps" {
			aliases = append(aliases, path)
		} else {
			paths = append(paths, path)
		}
	}
	return slices.Concat(paths, aliases)
}

func (l *Language) missing() error {
	return SetupError(fmt.Sprintf("testing %s needs %s on the PATH", l.Name, words.List(l.Tools, "or")))
}

func (r Recipe) buildWith(ctx context.Context, tool, text string) (*Program, error) {
	r.Tool = tool
	if r.Language.SetUp != nil {
		var err error
		if r, err = r.Language.SetUp(ctx, r, text); err != nil {
			return nil, err
		}
	}
	r = r.WithToolchain(r.installedTools(tool, r.Tool, r.Companion)...)
	return r.buildWithHelpers(ctx, text)
}

// adapt builds text, and changes the recipe if that helps.
func (r Recipe) adapt(ctx context.Context, text string) (*Program, error) {
	p, err := r.Build(ctx, text)
	failure, failed := errors.AsType[*CompileError](err)
	if !failed {
		return p, err
	}
	l := r.Language
	if l.Adjust != nil {
		if adjusted, ok := l.Adjust(r, text, failure); ok {
			return adjusted.adapt(ctx, text)
		}
	}
	if err := r.checkMachine(ctx, failure); err != nil {
		return nil, err
	}
	if l.Alternatives != nil {
		for other := range l.Alternatives(ctx, r, text, failure) {
			p, err := other.Build(ctx, text)
			if err == nil {
				return p, nil
			}
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	failure.Hint = cmp.Or(pasteHint(text), encodingHint(text, failure))
	if failure.Hint == "" && l.Hint != nil {
		failure.Hint = l.Hint(r, text, failure)
	}
	return nil, failure
}
