package tester

import (
	"log/slog"
	"time"

	"github.com/tumble/tumble/internal/code/source"
)

// logStep logs that a step has ended, how long it took, and what it found. TUMBLE_DEBUG=1 shows it.
func (t *trial) logStep(step string, found ...any) {
	took := time.Since(t.stepStart).Round(time.Millisecond)
	t.stepStart = time.Now()
	slog.With("program", t.Solution, "took", took).Debug(step+": done", found...)
}

func lineNumbers(lines []source.Line) (numbers []int) {
	for _, line := range lines {
		numbers = append(numbers, line.Line)
	}
	return numbers
}
