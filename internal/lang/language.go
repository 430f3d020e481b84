package lang

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
)

// A Language is all that tumble knows of one. Each has a folder below this one, and a line in package languages.
type Language struct {
	Name       string
	Extensions []string
	Parts      []string   // the extensions of other files that a program may be made of
	Tools      []string   // any of which will do, the best first
	Canary     string     // a program that every working tool builds
	Runtimes   []*Runtime // the first is the usual one

	// Plan lays out one build in a folder.
	Plan func(r Recipe, text, folder string) Plan

	Syntax *source.Syntax

	// All the rest is optional.

	Crashes      Crashes
	Surroundings Surroundings
	Libraries    map[*site.Site][]string // that a judge has beyond the language's own
	HowToGet     string                  // a sentence on installing one

	// Loads lists the files that a text may bring in. Without it, a program is one file.
	Loads         func(f *source.File) []Load
	LoadsAsItRuns bool     // and not when it is built
	Entry         []string // the tokens that mark where a program starts, unless it is a script

	// SetUp completes a recipe that has its tool, once for all builds.
	SetUp func(ctx context.Context, r Recipe, text string) (Recipe, error)
	// Conform fixes what a judge would refuse in the text. It moves no line.
	Conform func(s *site.Site, text string) (string, []site.Breach)
	// Review finds what a judge would refuse in a program that has been built.
	Review func(ctx context.Context, p *Program) ([]site.Breach, error)

	// After a first build that failed, Adjust returns a recipe that fixes just what the messages
	// complain of. Alternatives are guesses, which count only if they build. Hint explains a failure that stands.
	Adjust       func(r Recipe, text string, failure *CompileError) (Recipe, bool)
	Alternatives func(ctx context.Context, r Recipe, text string, failure *CompileError) iter.Seq[Recipe]
	Hint         func(r Recipe, text string, failure *CompileError) string

	// Warm returns workers that run the program just as a new process would, or nil.
	Warm func(p *Program) *host.Workers
	// Batch returns a way to run the program's mutants, or nil. If strict, an index out of range must crash.
	Batch func(ctx context.Context, p *Program, strict bool) (host.Batch, error)

	Probes Probes
}

// Of returns the language of a file by its extension, or nil.
func Of(languages []*Language, path string) *Language {
	for _, extension := range []string{filepath.Ext(path), strings.ToLower(filepath.Ext(path))} {
		for _, l := range languages {
			if slices.Contains(l.Extensions, extension) {
				return l
			}
		}
	}
	return nil
}

// LibraryHint is for a library that this machine lacks. It is empty for a name
// that no judge is known to have, which may be a typo.
func (r Recipe) LibraryHint(library string) string {
	if r.JudgeHas(library) {
		return fmt.Sprintf("The program uses the library %s. %s has it, but this machine does not, "+
			"so the judge may well accept the program. %s",
			library, r.Site.Name, r.Language.HowToGet)
	}
	for other, libraries := range r.Language.Libraries {
		if slices.Contains(libraries, library) {
			return fmt.Sprintf("The program uses the library %s, which is not part of %s. "+
				"%s has it, but maybe not for this problem. Write the program without it.",
				library, r.Language.Name, other.Name)
		}
	}
	return ""
}

// JudgeHas reports whether the problem's judge has a library.
func (r Recipe) JudgeHas(library string) bool {
	return slices.Contains(r.Language.Libraries[r.Site], library)
}
