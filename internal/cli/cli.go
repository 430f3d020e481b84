// Package cli is the tumble command: one file for each verb.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/view/picture"
)

// Exit statuses.
const (
	statusFailed      = 1
	statusUsage       = 2
	statusInterrupted = 130
	statusClosedPipe  = 141 // as a shell reports SIGPIPE
)

// errReported ends a verb that has said why it failed.
var errReported = errors.New("reported")

// A usageError is a wrong call.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Main runs the command line and returns its exit status.
func Main() int {
	if os.Getenv("TUMBLE_DEBUG") == "1" {
		slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelDebug})))
	}
	// Cobra's own errors, which come before any verb starts, are all wrong calls.
	started := false
	out := &recordingWriter{w: os.Stdout}
	root := newRoot(out)
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	cmd, err := root.ExecuteC()
	if out.err != nil {
		started, err = true, out.err
	}
	_, wrongCall := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return statusInterrupted
	case isClosedPipe(err):
		return statusClosedPipe
	case errors.Is(err, errReported):
		return statusFailed
	case !started && !wrongCall:
		complain(fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath()))
		return statusUsage
	}
	complain(err)
	if wrongCall {
		return statusUsage
	}
	return statusFailed
}

// complain writes an error on one line.
func complain(err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == os.Stdout.Name() {
		err = fmt.Errorf("cannot write the output: %w", pathErr.Err)
	}
	inform("%v", err)
}

// inform writes a line to standard error. It may hold a user's text.
func inform(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "tumble:", picture.Escape(fmt.Sprintf(format, args...)))
}

func newRoot(out io.Writer) *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "tumble",
		Short: "Answer, show, test and play rolling-dice and falling-jewel puzzles",
		Example: `  tumble run columns --example      print the right answer
  tumble show stamp input.txt       show each step
  tumble test stamp my.py           find why a program gets "Wrong Answer"`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		// A mistyped verb is the fault to report, not the flags that come with it.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: len(os.Args) > 1 && !strings.HasPrefix(os.Args[1], "-")},
		Args:               knownVerb,
		RunE:               showHelp,
	}
	root.SetOut(out)
	root.AddCommand(newList(), newRun(), newShow(), newTest(), newGen(), newValidate(), newSolve(), newPlay())

	// Left alone, cobra's own commands take an unknown word for a success.
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error { return knownVerb(root, args) }
		case "completion":
			cmd.Args, cmd.RunE = knownVerb, showHelp
		}
	}
	return root
}

func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }

// knownVerb checks that any arguments start with one of a command's subcommands.
func knownVerb(cmd *cobra.Command, args []string) error {
	var verbs []string
	for _, verb := range cmd.Commands() {
		if !verb.Hidden {
			verbs = append(verbs, verb.Name())
		}
	}
	if len(args) == 0 || slices.Contains(verbs, args[0]) {
		return nil
	}
	return unknown("command", args[0], verbs, nil)
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "v0.1.0-dev"
}

// unknown returns the error for a name that is none of the choices. It suggests
// the nearest of them, or of their other names.
func unknown(kind, name string, choices, otherNames []string) error {
	// Cobra measures the distance between names only for commands.
	var known cobra.Command
	for _, choice := range slices.Concat(choices, otherNames) {
		known.AddCommand(&cobra.Command{Use: choice, Run: func(*cobra.Command, []string) {}})
	}
	for distance := 1; distance <= 1+len(name)/3 && name != ""; distance++ {
		known.SuggestionsMinimumDistance = distance
		if near := known.SuggestionsFor(name); len(near) > 0 {
			return usagef("unknown %s %q; did you mean %q?", kind, name, near[0])
		}
	}
	return usagef("unknown %s %q; choose from %s", kind, name, strings.Join(choices, ", "))
}

// interruptible returns a context that ends on Ctrl-C or a request to stop.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(cmd.Context(), signals...)
}

// abandonable runs work that cannot be told to stop, such as a read, and
// returns without it if ctx ends. The process must exit soon after.
func abandonable(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
