package cli

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/folder"
)

// A folderVerb is the form of a verb that takes a problem of the user's own.
type folderVerb struct {
	options folder.Options
	opened  *folder.Folder // or nil
	path    string         // as it was given, or "" if the flags say all
}

var folderFlags = []string{"reference", "generator", "validator", "checker", "tolerance"}

// addFlags adds those of some names, and --unconfined.
func (v *folderVerb) addFlags(cmd *cobra.Command, names ...string) {
	flags, o := cmd.Flags(), &v.options
	programs := map[string]struct {
		path *string
		does string
	}{
		"reference": {&o.Reference, "gives the right answers"},
		"generator": {&o.Generator, "prints an input for the seed in its argument"},
		"validator": {&o.Validator, "exits with 0 if an input is valid"},
		"checker":   {&o.Checker, "checks an output, like a testlib checker"},
	}
	for _, name := range names {
		if p, isProgram := programs[name]; isProgram {
			flags.StringVar(p.path, name, "", "for a FOLDER: the program in `FILE` "+p.does)
			continue
		}
		addFlag(cmd, name, "X", "",
			"for a FOLDER: the absolute or relative error that is allowed in numbers", func(text string) (err error) {
				if o.Tolerance, err = strconv.ParseFloat(text, 64); err == nil && 0 < o.Tolerance && o.Tolerance < 1 {
					return nil
				}
				return errors.New("expected a number between 0 and 1, such as 1e-6")
			})
	}
	flags.BoolVar(&o.Unconfined, "unconfined", false,
		"run source files and executables without the sandbox, with your own permissions")
}

// orFolder lets a verb for puzzles take a folder in a puzzle's place, or only the flags that stand for one.
func (v *folderVerb) orFolder(
	cmd *cobra.Command, maxOthers int, run func(context.Context, *folder.Folder, []string) error,
) *cobra.Command {
	return v.orFolderPath(cmd, maxOthers, func(ctx context.Context, others []string) error {
		f, err := v.open(ctx)
		if err != nil {
			return err
		}
		return run(ctx, f, others)
	})
}

// open reads the folder anew. The verb's end closes it.
func (v *folderVerb) open(ctx context.Context) (_ *folder.Folder, err error) {
	v.close()
	v.opened, err = folder.Open(ctx, v.path, v.options)
	return v.opened, err
}

func (v *folderVerb) close() {
	if v.opened != nil {
		v.opened.Close()
	}
}

// orFolderPath is like orFolder, but leaves it to run to open the folder.
func (v *folderVerb) orFolderPath(
	cmd *cobra.Command, maxOthers int, run func(context.Context, []string) error,
) *cobra.Command {
	forPuzzle := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		flagged := slices.IndexFunc(folderFlags, cmd.Flags().Changed)
		first := ""
		if len(args) > 0 && cmd.ArgsLenAtDash() != 0 {
			first = args[0]
		}
		isPuzzle := slices.ContainsFunc(allPuzzles, func(p *problem.Problem) bool { return answersTo(p, first) })
		switch {
		case isPuzzle && flagged >= 0:
			return usagef("--%s is for a problem of your own; if %s is its folder, write ./%[2]s", folderFlags[flagged], first)
		case !isPuzzle && (isFolder(first) || flagged < 0 && strings.ContainsAny(first, `/\`)):
			v.path, args = first, args[1:]
		case flagged < 0:
			return forPuzzle(cmd, args)
		}
		if maxOthers >= 0 && len(args) > maxOthers {
			return usagef("unexpected argument %q; usage: %s", args[maxOthers], cmd.UseLine())
		}
		if cmd.Flags().Changed("example") {
			return usagef("--example is for tumble's own puzzles")
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		defer v.close()
		return blameSetup(run(ctx, args))
	}
	return cmd
}

// blameSetup gives status 2 to a fault of the folder or the machine.
func blameSetup(err error) error {
	_, ofMachine := errors.AsType[lang.SetupError](err)
	if ofMachine || isFolderFault(err) {
		return usageError{err}
	}
	return err
}

func isFolderFault(err error) bool {
	_, is := errors.AsType[folder.Fault](err)
	return is
}

// problemIn makes a folder's cases, and shows how that goes.
func problemIn(ctx context.Context, f *folder.Folder, request folder.Request) (*problem.Problem, error) {
	var status latest
	defer startProgress(status.get).stop()
	request.Progress = status.set
	p, err := f.Problem(ctx, request)
	if err == nil {
		p.Name = fileWord(p.Name)
	}
	if err == nil && p.Name == "" {
		p.Name = "case"
	}
	return p, err
}

// readOne reads the only input of a verb.
func readOne(ctx context.Context, args []string) (name, saved string, err error) {
	type input struct{ name, saved string }
	read := make(chan input, 1)
	err = abandonable(ctx, func() error {
		name, saved, err := readInput(sourceFile(args, false))
		read <- input{name, saved}
		return err
	})
	if err != nil {
		return "", "", err
	}
	got := <-read
	return got.name, got.saved, nil
}
