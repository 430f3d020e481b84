package python

import (
	"context"

	"github.com/tumble/tumble/internal/lang"
)

var crashes = lang.Crashes{
	Message: `(?m)^((?:\w+\.)*\w*(?:Error|Exception|Iteration|Quit)\b.*)$`, InnermostLast: true,
	InThread: "Exception in thread",
	Signs: map[lang.Cause]string{
		lang.TooDeep: "RecursionError", lang.PastInput: "EOFError", lang.NoSuchFile: "FileNotFound",
		lang.BadIndex: "IndexError",
		lang.BadKey:   "KeyError", lang.ByZero: "ZeroDivision", lang.UnsetLocal: "UnboundLocalError",
		lang.UnsetName: "NameError",
		lang.BadUnpack: "to unpack", lang.NotANumber: "invalid literal", lang.NoValue: "NoneType",
		lang.Changed:  "changed size during",
		lang.NoMemory: "MemoryError", lang.NoModule: "ModuleNotFoundError", lang.WrongType: "TypeError|AttributeError",
	},
}

var probes = lang.Probes{Watch: watch, Exit: "raise SystemExit(%d)", SmallStack: smallStack,
	Counter: lang.Counter{Before: `import os as tumble_os
tumble_total, tumble_turns = [0] * 1000, [0] * 1000
def tumble_enter(i): tumble_turns[i] = 0
def tumble_turn(i):
    tumble_turns[i] += 1
    n = tumble_total[i] = tumble_total[i] + 1
    if not n & (n - 1): tumble_os.write(2, b"\nloop %d %d %d\n" % (i, n, tumble_turns[i]))
`}}

func smallStack(ctx context.Context, p *lang.Program) (*lang.Program, error) {
	f := p.Parsed()
	for i := range f.Tokens {
		if f.Is(i, "setrecursionlimit") && f.IsCall(i) && !f.Inside(i+1).Empty() {
			return p.BuildOnce(ctx, f.Apply(f.Before(i+2, "min(10000, "), f.After(f.Inside(i+1).Last, ")")))
		}
	}
	return nil, nil
}
