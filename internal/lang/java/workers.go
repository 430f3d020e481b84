package java

import (
	"context"
	_ "embed" // for the worker
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/run/host"
)

//go:embed Worker.java
var workerText string

// shared finds the ways in which a program can reach beyond its own classes and streams.
const shared = `\bIO\b|Thread|Executor|Timer|Future|parallel|Runtime|Process|File|Path|` +
	`reflect|Unsafe|ClassLoader|setDefault|` +
	`System\s*\.\s*(?:set|clear|exit|getProperties)|static\s+java\.lang`

// quickStart leaves out the optimising compiler, which would take a processor and never pay it back.
const quickStart = "-XX:TieredStopAtLevel=1"

func warm(p *lang.Program) *host.Workers {
	worker, err := p.With(nil, quickStart).Running("Worker.java", workerText, p.Target...)
	if err != nil || p.TakesArgument() || regexp.MustCompile(shared).MatchString(p.Text) {
		return nil
	}
	workers := worker.Workers()
	workers.Room = 256 * lang.Megabyte
	return workers
}

// A batch compiles mutants together, and runs them in the same JVM.
type batch struct{ *host.Workers }

func newBatch(ctx context.Context, p *lang.Program, _ bool) (host.Batch, error) {
	if strings.Contains(p.Text, "FileDescriptor") || strings.Contains(p.Text, "/dev/std") {
		return nil, nil // It would use the worker's own streams.
	}
	if len(p.Helpers) > 0 {
		return nil, nil // The worker compiles only the mutant.
	}
	worker, err := p.Build(ctx, workerText)
	if err != nil {
		return nil, err
	}
	workers := worker.With(nil, quickStart, "-Xms256m", "-Xmn128m").Workers()
	const compilerMemory = 512 << 20
	workers.Room, workers.Mutants = compilerMemory, 200
	return batch{workers}, nil
}

func (b batch) Try(ctx context.Context, base string, mutants []string, try func(int, host.Program) error) error {
	texts := make([]string, len(mutants))
	for id, text := range mutants {
		texts[id] = tamed(id, text)
	}
	return b.Workers.Try(ctx, base, texts, try)
}

// tamed puts a mutant in a package of its own, and lets the worker stop it:
// Java cannot stop a thread from outside, so each loop has to ask.
func tamed(id int, text string) string {
	f := source.Parse(Syntax, text)
	var changes []source.Change
	for _, s := range f.Statements {
		if s.Kind == source.Loop {
			changes = append(changes, f.Enter(s, "tumble.Worker.tick()")...)
		} else if f.Is(s.First, "package") {
			changes = append(changes, f.Replace(s.Span, ""))
		}
	}
	for i := range f.Tokens {
		if f.Is(i, "System") && f.Is(i+2, "exit") {
			changes = append(changes, f.Replace(source.One(i), "tumble.Worker"))
		}
	}
	text = f.Apply(changes...)
	if outlineOf(f).short {
		text = inClass(text)
	}
	if strings.Contains(text, "IO.") && !strings.Contains(text, "class IO") {
		text += ownIO
	}
	return fmt.Sprintf("package v%d; %s", id, text)
}

// inClass spells out what a file in the short form leaves unsaid, since such a file can have no package.
func inClass(text string) string {
	f := source.Parse(Syntax, text)
	first := slices.IndexFunc(f.Top.Body, func(s *source.Statement) bool { return !f.Is(s.First, "import") })
	return "import module java.base; " + f.Apply(f.Before(f.Top.Body[first].First, "class Main { ")) + "\n}"
}

// ownIO hides Java 25's, which would keep reading the input of the first run.
const ownIO = `
class IO {
  static java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
  static void print(Object value) { System.out.print(value); System.out.flush(); }
  static void println(Object value) { System.out.println(value); }
  static void println() { System.out.println(); }
  static String readln(String prompt) { print(prompt); return readln(); }
  static String readln() {
    try { return in.readLine(); } catch (java.io.IOException e) { throw new java.io.IOError(e); }
  }
}`
