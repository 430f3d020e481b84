package js

import "github.com/tumble/tumble/internal/lang"

var crashes = lang.Crashes{
	Message: `(?m)^(\w*Error\b.*)$`,
	Signs: map[lang.Cause]string{
		lang.TooDeep: "Maximum call stack", lang.UnsetName: "ReferenceError", lang.NoValue: "of undefined|of null",
		lang.NoModule: "Cannot find module|MODULE_NOT_FOUND", lang.WrongType: "TypeError",
	},
}

var probes = lang.Probes{Watch: watch, Exit: "process.exit(%d)", SmallStack: lang.WithFlag("--stack-size=900"),
	Counter: lang.Counter{After: `
function tumble_enter(i) { (globalThis.tumbleLoops ??= [])[i] ??= {total: 0, next: 1}; tumbleLoops[i].turns = 0; }
function tumble_turn(i) {
  const l = tumbleLoops[i]; l.turns++;
  if (++l.total === l.next) { l.next *= 2; console.error("\nloop " + i + " " + l.total + " " + l.turns); }
}`}}
