package locate

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
)

// Growth times a program on ever larger parts of a case, and says how the time grows.
func Growth(ctx context.Context, s Subject, c problem.Case) (string, error) {
	const longEnough = 400 * time.Millisecond
	var start, before time.Duration
	for shift := 12; shift > 0; shift-- {
		part := c
		for i := range c.Dimensions() {
			d := part.Dimensions()[i]
			part = d.Cut(max(1, d.Count>>shift))
		}
		result, err := lang.RunCase(ctx, s.Program, part, s.Limits)
		if err != nil || result.TimedOut || result.Crashed() {
			return "", err
		}
		if start == 0 || result.CPU < start {
			start = result.CPU
		}
		now := result.CPU - start
		if (now >= longEnough || shift == 1) && before >= longEnough/16 {
			return fmt.Sprintf("The program seems to be slow, not in an infinite loop. It takes %.1f s on %v. %s.",
				result.CPU.Seconds(), part, growthOf(float64(now)/float64(before))), nil
		}
		before = now
	}
	return "", nil
}

func growthOf(ratio float64) string {
	if math.Log2(ratio) < 1.5 {
		return "Its time grows roughly in proportion to the input size"
	}
	return fmt.Sprintf("It takes %.0f times as long whenever the input size doubles", ratio)
}
