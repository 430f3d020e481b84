package c

import (
	"context"
	_ "embed" // for the worker
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/run/host"
)

//go:embed support/worker.c
var workerText string

// A batch builds its mutants as one program.
type batch struct {
	program *lang.Program
	strict  bool
	forks   bool // otherwise the program is started for each case

	precompiled atomic.Pointer[[]string] // the flags that bring in the headers, once they are ready
	stop        func()                   // the work on those
	copiesOnly  atomic.Bool              // the compiler has refused a base with branches
}

// newBatch goes on to compile the headers of C++, which would take half of each build.
func newBatch(ctx context.Context, p *lang.Program, strict bool) (host.Batch, error) {
	n := &batch{program: p, strict: strict, forks: runtime.GOOS != "windows"}
	ctx, cancel := context.WithCancel(ctx)
	var precompiling sync.WaitGroup
	if isCPP(p.Recipe) {
		precompiling.Go(func() { n.precompile(ctx) })
	}
	n.stop = func() {
		cancel()
		precompiling.Wait()
	}
	return n, nil
}

func (n *batch) precompile(ctx context.Context) {
	built, err := n.program.Build(ctx, headers(n.program.Parsed()), append(n.flags(), "-c", "-x", "c++-header")...)
	// GCC and Clang both look for it under this name.
	if err == nil && os.Rename(built.Target[0], built.File+".gch") == nil {
		n.precompiled.Store(&[]string{"-include", built.File})
	}
}

func (n *batch) Stop() { n.stop() }

func (*batch) Size() int { return 200 }

func (n *batch) flags() []string {
	flags := []string{"-O0", "-w", "-fno-asynchronous-unwind-tables", "-pipe"}
	if isClang(n.program.Tool) {
		flags = append(flags, "-ferror-limit=0", "-fno-caret-diagnostics")
	} else {
		flags = append(flags, "-fno-diagnostics-show-caret")
	}
	if n.forks {
		flags = append(flags, "-DTUMBLE_FORKS", "-D_DEFAULT_SOURCE") // ANSI C would hide the system's calls.
	}
	if n.strict {
		flags = append(flags, "-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS")
	}
	if precompiled := n.precompiled.Load(); precompiled != nil {
		flags = append(flags, *precompiled...)
	}
	return flags
}

func (n *batch) Try(ctx context.Context, base string, mutants []string, try func(int, host.Program) error) error {
	b := build{
		batch: n, base: source.Parse(n.program.Language.Syntax, base), mutants: mutants, branches: map[int]branch{}, try: try,
	}
	ids := make([]int, len(mutants))
	for id, text := range mutants {
		ids[id] = id
		if found, ok := branchOf(b.base, text); ok && !n.copiesOnly.Load() {
			b.branches[id] = found
		}
	}
	return b.compile(ctx, ids)
}

// A build is one call of Try.
type build struct {
	*batch
	base     *source.File
	mutants  []string
	branches map[int]branch // the other mutants are copied whole
	try      func(int, host.Program) error
}

// compile builds and tries some mutants, less those that the compiler refuses.
func (b build) compile(ctx context.Context, ids []int) error {
	if len(ids) == 0 {
		return nil
	}
	built, err := b.program.Build(ctx, b.text(ids), b.flags()...)
	refusal, refused := errors.AsType[*lang.CompileError](err)
	if !refused && err != nil {
		return err
	} else if !refused {
		defer built.Remove()
		if b.starts(ctx, built) {
			return b.run(ctx, built, ids)
		}
		return b.compileHalves(ctx, ids, 2)
	}
	blamed := blamedIn(refusal.Messages)
	rest := slices.DeleteFunc(slices.Clone(ids), func(id int) bool { return blamed[id] })
	if len(rest) < len(ids) {
		return b.compile(ctx, rest)
	}
	if len(b.branches) > 0 && !strings.Contains(refusal.Messages, "relocation") {
		b.copiesOnly.Store(true)
		b.branches = nil
		return b.compile(ctx, ids)
	}
	// Large arrays, many times over, can be more than the linker can place.
	return b.compileHalves(ctx, ids, 16)
}

// starts reports whether a worker gets to main. One mutant whose global's constructor crashes stops all.
func (b build) starts(ctx context.Context, built *lang.Program) bool {
	if !b.forks || !isCPP(built.Recipe) {
		return true
	}
	result, err := built.Run(ctx, "", host.Limits{Time: 5 * time.Second, Output: 1 << 20})
	return err != nil || !result.Crashed() && !result.TimedOut // The next run will meet the error too.
}

func (b build) compileHalves(ctx context.Context, ids []int, fewest int) error {
	if len(ids) < fewest {
		return nil
	}
	return errors.Join(b.compile(ctx, ids[:len(ids)/2]), b.compile(ctx, ids[len(ids)/2:]))
}

func (b build) text(ids []int) string {
	var text, table strings.Builder
	text.WriteString(headers(b.program.Parsed()) + switches)
	add := func(id, unit, slot int) {
		fmt.Fprintf(&table,
			"case %d: tumble_slot = %d; tumble_mutant = %[1]d; return ((tumble_main)tumble_main_%[3]d)(1, arguments); ",
			id, slot, unit)
	}
	var inside []int
	for _, id := range ids {
		if _, ok := b.branches[id]; ok {
			inside = append(inside, id)
			continue
		}
		text.WriteString(enclosed(id, source.Parse(b.base.Syntax, b.mutants[id])))
		add(id, id, 0)
	}
	if len(inside) > 0 {
		unit := len(b.mutants)
		shared, slots := branched(b.base, b.branches, inside)
		text.WriteString(enclosed(unit, source.Parse(b.base.Syntax, shared)))
		for _, id := range inside {
			add(id, unit, slots[id])
		}
	}
	fmt.Fprintf(&text, "#line 1 \"worker\"\n#define TUMBLE_MUTANTS %s\n%s", &table, workerText)
	return text.String()
}

func (b build) run(ctx context.Context, built *lang.Program, ids []int) error {
	if b.forks {
		workers := built.Workers()
		defer workers.Stop()
		return workers.Try(ctx, "", make([]string, len(b.mutants)), func(id int, p host.Program) error {
			if !slices.Contains(ids, id) {
				return nil
			}
			return b.try(id, p)
		})
	}
	for _, id := range ids {
		if err := b.try(id, host.WithStartUp(built.With([]string{fmt.Sprint("TUMBLE_MUTANT=", id)}))); err != nil {
			return err
		}
	}
	return nil
}

var blame = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^mutant-(\d+):[\d:]+ +(?:error|required from|note: in instantiation)`)
})

func blamedIn(messages string) map[int]bool {
	blamed := map[int]bool{}
	for _, match := range blame().FindAllStringSubmatch(messages, -1) {
		id, _ := strconv.Atoi(match[1]) // The pattern allows only digits.
		blamed[id] = true
	}
	return blamed
}
