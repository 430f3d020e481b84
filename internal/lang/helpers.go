package lang

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem/site"
)

// This file builds a program of several files. Each build gets copies, and never reads the user's folder.

// buildWithHelpers gives a compiler the helpers only if it fails without them.
// Many programs include a header only on their author's machine.
func (r Recipe) buildWithHelpers(ctx context.Context, text string) (*Program, error) {
	if len(r.Helpers) == 0 || r.Language.LoadsAsItRuns || r.OfProblem {
		return r.adapt(ctx, text)
	}
	p, err := r.alone().adapt(ctx, text)
	if _, refused := errors.AsType[*CompileError](err); refused {
		return r.adapt(ctx, text)
	}
	return p, err
}

func (r Recipe) alone() Recipe {
	r.Helpers = nil
	return r
}

// copyHelpers lays them out below a build's root as they lie within reach. It returns the program's own folder.
func (r Recipe) copyHelpers(root string) (string, error) {
	if len(r.Helpers) == 0 {
		return root, nil
	}
	below, _ := filepath.Rel(r.Reach.Root, filepath.Dir(r.Origin)) // It is empty if the program is not there.
	folder := filepath.Join(root, below)
	for _, helper := range r.Helpers {
		if err := writeBelow(folder, helper.Name, helper.Text); err != nil {
			return "", err
		}
	}
	return folder, scratchError(os.MkdirAll(folder, 0o700))
}

// FileIn returns the path for the program's own copy. Its name is no helper's, even on a disk that ignores case.
func (r Recipe) FileIn(folder, stem, extension string) string {
	isTaken := func(h Helper) bool { return strings.EqualFold(h.Name, stem+extension) }
	for slices.ContainsFunc(r.Helpers, isTaken) {
		stem += "_"
	}
	return filepath.Join(folder, stem+extension)
}

// severalFiles returns the breach of a program that needs a helper.
// A script may never get to load one, so its breach has to be proved by a run without them.
func (p *Program) severalFiles(ctx context.Context) ([]site.Breach, error) {
	b := site.Breach{
		ID: site.SeveralFiles, Verdict: site.CompileError, Remedy: "Copy the code that the program needs into its own file.",
	}
	var names []string
	for _, helper := range p.Helpers {
		name := filepath.ToSlash(helper.Name)
		library, _, _ := strings.Cut(name, "/")
		if helper.Line == 0 || p.JudgeHas(library) {
			continue
		}
		if names == nil {
			b.Line = helper.Line
		}
		names = append(names, name)
	}
	if names == nil {
		return nil, nil
	}
	b.Fault = fmt.Sprintf("The program needs %s from its folder, but %s accepts only one file.",
		words.List(names, "and"), p.Site.Name)
	if p.Language.LoadsAsItRuns {
		alone, err := p.alone().Build(ctx, p.Text)
		if err != nil {
			return nil, err
		}
		b.Verdict, b.Proof = site.RuntimeError, alone
	}
	return []site.Breach{b}, nil
}

// WithheldNote explains messages that miss a file which is out of the program's reach. For any others it is "".
func (r Recipe) WithheldNote(messages string) string {
	for _, path := range r.withheld {
		name := filepath.Base(path)
		if strings.Contains(messages, strings.TrimSuffix(name, filepath.Ext(name))) {
			return fmt.Sprintf("Confinement does not let the program read %s. The program may load only "+
				"helper files from its own folder. A judge accepts only one file.", path)
		}
	}
	return ""
}
