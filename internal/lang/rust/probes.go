package rust

import (
	"context"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/run/host"
)

var crashes = lang.Crashes{
	Message: `(?m)panicked at (?:'(.+)', \S+$|.*\n(.+)$)|(has overflowed its stack)`,
	Signs: map[lang.Cause]string{
		lang.TooDeep: "overflowed its stack", lang.NotANumber: "ParseIntError", lang.NoValue: "`None` value",
		lang.Overflow: "with overflow",
	},
}

var probes = lang.Probes{Check: checkOverflow, Counter: lang.Counter{Prefix: "crate::", After: `
static mut TUMBLE_LOOPS: [(u64, u64); 1000] = [(0, 0); 1000];
fn tumble_enter(i: usize) { unsafe { TUMBLE_LOOPS[i].1 = 0 } }
fn tumble_turn(i: usize) {
    let (total, turns) = unsafe { TUMBLE_LOOPS[i].0 += 1; TUMBLE_LOOPS[i].1 += 1; TUMBLE_LOOPS[i] };
    if total.is_power_of_two() { eprintln!("\nloop {} {} {}", i, total, turns) }
}`}}

// checkOverflow runs a program again with the checks and the line numbers of a debug build.
func checkOverflow(ctx context.Context, s lang.Subject, failure lang.Failure) (known lang.Evidence, err error) {
	if failure.Verdict.OverLimit() {
		return known, nil
	}
	checked, err := s.BuildOnce(ctx, s.Text, "-g", "-Coverflow-checks=on")
	if err != nil {
		return known, lang.UnlessRefused(err)
	}
	result, err := lang.RunCase(ctx, checked.With([]string{"RUST_BACKTRACE=1"}), failure.Case, lang.Roomy(s.Limits))
	// Wrapping round is often meant, as in adding usize::MAX to step back. It is
	// evidence only if the answer might not have been wrong without it.
	if crash := s.ReadCrash(result); crash.Cause != lang.Overflow || !wrapsWhenRight(ctx, s, checked) {
		known.Faults = crash.Blame()
	}
	return known, err
}

func wrapsWhenRight(ctx context.Context, s lang.Subject, checked host.Program) bool {
	return slices.ContainsFunc(s.Samples(), func(c lang.Case) bool {
		plain, _ := lang.RunCase(ctx, s, c, s.Limits) // A run that fails proves nothing either way.
		strict, _ := lang.RunCase(ctx, checked, c, lang.Roomy(s.Limits))
		return slices.Equal(strings.Fields(plain.Stdout), strings.Fields(c.Output())) && strict.Crashed()
	})
}
