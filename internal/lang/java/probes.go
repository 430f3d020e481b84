package java

import (
	"context"

	"github.com/tumble/tumble/internal/lang"
)

var crashes = lang.Crashes{
	Message: `(?m)(?:^Exception in thread "[^"]*"|\A\nCaused by:) (?:\w+\.)*(.+)$`, Origin: "\nCaused by: ",
	InThread: "Exception in thread",
	Signs: map[lang.Cause]string{
		lang.TooDeep: "StackOverflowError", lang.PastInput: "NoSuchElementException",
		lang.NoSuchFile: "FileNotFound|NoSuchFile",
		lang.BadIndex:   "IndexOutOfBounds", lang.NotANumber: "NumberFormatException|InputMismatchException",
		lang.NoValue: "NullPointerException",
		lang.Changed: "ConcurrentModification", lang.NoMemory: "MemoryError", lang.WrongType: "ClassCastException",
	},
}

var probes = lang.Probes{Watch: watch, Exit: "System.exit(%d)", Check: lint, SmallStack: lang.WithFlag("-Xss1m"),
	Counter: lang.Counter{Prefix: "TumbleLoops.", After: `
class TumbleLoops {
  static long[] total = new long[1000], turns = new long[1000];
  static void tumble_enter(int i) { turns[i] = 0; }
  static void tumble_turn(int i) {
    turns[i]++;
    if (Long.bitCount(++total[i]) == 1) System.err.println("\nloop " + i + " " + total[i] + " " + turns[i]);
  }
}`}}

var kotlinProbes = lang.Probes{SmallStack: probes.SmallStack, Counter: lang.Counter{After: `
val tumbleTotal = LongArray(1000)
val tumbleTurns = LongArray(1000)
fun tumble_enter(i: Int) { tumbleTurns[i] = 0 }
fun tumble_turn(i: Int) {
  tumbleTurns[i]++
  if (java.lang.Long.bitCount(++tumbleTotal[i]) == 1)
    System.err.println("\nloop $i ${tumbleTotal[i]} ${tumbleTurns[i]}")
}`}}

func lint(ctx context.Context, s lang.Subject, _ lang.Failure) (lang.Evidence, error) {
	linted, err := s.BuildOnce(ctx, s.Text, "-Xlint:fallthrough,empty,divzero")
	if err != nil {
		return lang.Evidence{}, lang.UnlessRefused(err)
	}
	return lang.Evidence{Doubts: linted.WarningsOf("fall-through", "empty statement", "division by zero")}, nil
}
