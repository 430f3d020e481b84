package cli

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/base/words"
)

// A parsedFlag is a flag whose value a function reads.
type parsedFlag struct {
	kind, text string
	parse      func(string) error
}

func (f *parsedFlag) String() string { return f.text }
func (f *parsedFlag) Type() string   { return f.kind }

func (f *parsedFlag) Set(text string) error {
	f.text = text
	return f.parse(text)
}

func addFlag(cmd *cobra.Command, name, kind, initial, usage string, parse func(string) error) {
	cmd.Flags().Var(&parsedFlag{kind, initial, parse}, name, usage)
}

// choiceFlag adds a flag that takes one of some words. It starts as initial.
func choiceFlag(cmd *cobra.Command, name, initial, usage string, choices ...string) *string {
	value := initial
	addFlag(cmd, name, strings.Join(choices, "|"), initial, usage, func(text string) error {
		if value = text; !slices.Contains(choices, text) {
			return errors.New("expected " + words.List(choices, "or"))
		}
		return nil
	})
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	return &value
}

// numberFlag adds a flag that takes a decimal number in lo..hi.
func numberFlag[N int | int64](cmd *cobra.Command, value *N, name string, lo, hi N, usage string) {
	addFlag(cmd, name, "N", fmt.Sprint(*value), usage, func(text string) error {
		n, err := strconv.ParseInt(text, 10, 64)
		if *value = N(n); err != nil || n < int64(lo) || n > int64(hi) {
			return fmt.Errorf("expected a number from %d to %d", lo, hi)
		}
		return nil
	})
}

// newSeed returns a seed that is short, to be easy to repeat.
func newSeed() uint64 { return rand.Uint64N(1_000_000) }

func seedFlag(cmd *cobra.Command, usage string) *uint64 {
	seed := newSeed()
	addFlag(cmd, "seed", "N", "", usage+" (default: a new one each time)", func(text string) (err error) {
		if seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return errors.New("expected a whole number, 0 or more")
		}
		return nil
	})
	return &seed
}

// parseSteps reads A:B, where either end may be left out, or a single step.
func parseSteps(text string) (from, to int64, err error) {
	first, last, isRange := strings.Cut(text, ":")
	if !isRange {
		last = first
	}
	bounds := [2]uint64{0, math.MaxInt64}
	for i, end := range [2]string{first, last} {
		if end != "" || !isRange {
			if bounds[i], err = strconv.ParseUint(end, 10, 63); err != nil {
				return 0, 0, errors.New("expected steps such as 10:20, 10:, :20 or 15")
			}
		}
	}
	if bounds[0] > bounds[1] {
		return 0, 0, errors.New("the first step comes after the last")
	}
	return int64(bounds[0]), int64(bounds[1]), nil
}

// parseTime reads a duration such as 500ms, or a number of seconds.
func parseTime(text string) (time.Duration, error) {
	d, err := time.ParseDuration(text)
	if err != nil {
		d, err = time.ParseDuration(text + "s")
	}
	if err != nil || d < time.Millisecond || d > 24*time.Hour {
		return 0, errors.New("expected a time such as 2s or 500ms, from 1ms to 24h")
	}
	return d, nil
}

// parseMemory reads a size such as 1GB, or a number of megabytes. As on judges,
// a megabyte is 2^20 bytes.
func parseMemory(text string) (int64, error) {
	number := strings.TrimRight(strings.ToUpper(text), "KMGIB ")
	unit := strings.TrimSpace(strings.ToUpper(text)[len(number):])
	scale := map[string]float64{
		"K": 1 << 10, "KB": 1 << 10, "KIB": 1 << 10,
		"M": 1 << 20, "MB": 1 << 20, "MIB": 1 << 20, "": 1 << 20,
		"G": 1 << 30, "GB": 1 << 30, "GIB": 1 << 30,
	}[unit]
	n, err := strconv.ParseFloat(number, 64)
	if size := n * scale; err == nil && size >= 1<<20 && size <= 1<<40 {
		return int64(size), nil
	}
	return 0, errors.New("expected a size such as 256MB or 1GB, from 1MB to 1024GB")
}
