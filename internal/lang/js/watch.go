package js

import (
	"fmt"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
)

var watch = lang.Watch{
	Turn: `tumble_say("%d")`,
	See: func(_ *source.File, _ *source.Variable, name string, at, id int) string {
		return fmt.Sprintf("tumble_see(%d, %d, () => %s)", at, id, name)
	},
	Before: `const tumble_last = [], tumble_objects = new Map();
function tumble_say(text) { console.log("%s", "\n\x01" + text); }
function tumble_see(at, id, get) {
  let value, text;
  try { text = JSON.stringify(value = get()); } catch { return; }
  if (!tumble_objects.has(value)) tumble_objects.set(value, tumble_objects.size);
  const seen = tumble_objects.get(value) + " " + text;
  if (text && text.length < 5000 && tumble_last[id] !== seen)
    tumble_say(at + " " + id + " " + (tumble_last[id] = seen));
}
`,
}
