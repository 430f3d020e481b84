package java

import (
	"fmt"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
)

var watch = lang.Watch{
	Turn: `TumbleWatch.say("%d")`,
	See: func(_ *source.File, _ *source.Variable, name string, at, id int) string {
		return fmt.Sprintf("TumbleWatch.see(%d, %d, %s)", at, id, name)
	},
	After: `
class TumbleWatch {
  static String[] last = new String[200];
  static void say(String text) { System.out.print("\n\1" + text + "\n"); }
  static void see(int at, int id, Object value) {
    StringBuilder text = new StringBuilder().append(System.identityHashCode(value)).append(' ');
    write(text, value, 0);
    if (value != null && !text.toString().equals(last[id])) say(at + " " + id + " " + (last[id] = text.toString()));
  }
  static void write(StringBuilder text, Object value, int depth) {
    if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
    if (value instanceof CharSequence) value = value.toString().toCharArray();
    if (value instanceof Character) text.append((int) (Character) value);
    else if (value instanceof Number) text.append(((Number) value).intValue());
    else if (value == null || value instanceof Boolean) text.append(Boolean.TRUE.equals(value) ? 1 : 0);
    else if (value.getClass().isArray() && depth < 2) {
      text.append('[');
      for (int i = 0; i < Math.min(java.lang.reflect.Array.getLength(value), 22); i++)
        write(text.append(' '), java.lang.reflect.Array.get(value, i), depth + 1);
      text.append(']');
    } else if (depth == 0 && value.getClass().getClassLoader() == TumbleWatch.class.getClassLoader()) {
      char before = '{';
      for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
        try {
          field.setAccessible(true);
          Object part = field.get(value);
          write(text.append(before).append(field.getName()).append(':'),
            part != null && part.getClass().getClassLoader() != null ? null : part, 0);
          before = ',';
        } catch (Exception hidden) {}
      }
    }
  }
}`,
}
