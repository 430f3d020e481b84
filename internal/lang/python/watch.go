package python

import (
	"fmt"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
)

var watch = lang.Watch{
	Turn: "tumble_turn(%d)",
	See: func(_ *source.File, _ *source.Variable, name string, at, id int) string {
		return fmt.Sprintf("tumble_see(%d, %d, %q)", at, id, name)
	},
	// The defaults keep what the program may give another meaning.
	Before: `import os as tumble_os, sys as tumble_sys
def tumble_turn(at): tumble_os.write(1, b"\n\1%d\n" % at)
def tumble_see(at, number, name, last={}, repr=repr, id=id, len=len, getattr=getattr):
    if last.get(number) is False: return
    frame = tumble_sys._getframe(1)
    value = frame.f_locals.get(name, frame.f_globals.get(name))
    seen = id(value), repr(getattr(value, "__dict__", value))
    if len(seen[1]) > 5000: last[number] = False
    elif value is not None and last.get(number) != seen:
        last[number] = seen
        tumble_os.write(1, ("\n\1%d %d %d %s\n" % (at, number, *seen)).encode())
`,
}
