package folder

import (
	"context"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
)

// This file has the protocols of validators, generators and references.

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// asJudged undoes what an editor or a system does to a text.
func asJudged(saved string) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), saved) // It replaces what it cannot read.
	if text = lineEnds.Replace(text); text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text
}

// admit returns an input as a judge would give it, or why it is illegal. Spaces
// at the end of a line stay, unless they are all that a validator minds.
func (f *Folder) admit(ctx context.Context, saved string, flags []string) (input, refusal string, err error) {
	input = asJudged(saved)
	refusal, err = f.refusal(ctx, input, flags)
	if tidy := judge.Tidy(input); refusal != "" && tidy != input {
		input = tidy
		refusal, err = f.refusal(ctx, input, flags)
	}
	return input, refusal, err
}

// refusal returns why the validators do not take an input, or "".
func (f *Folder) refusal(ctx context.Context, input string, flags []string) (string, error) {
	for _, v := range f.validators {
		var arguments []string
		if v.kattis {
			arguments = flags
		}
		result, err := f.run(ctx, v, input, arguments...)
		switch {
		case err != nil:
			return "", err
		case result.TimedOut:
			return "", faultf("%s %s", v.path, f.breakdown(result))
		case result.Status != v.success() || result.Signal != "":
			return v.path + " rejects it" + saying(result), nil
		}
	}
	return "", nil
}

// generate returns the legal input that a program prints, and the command that names it. The seed may be "".
func (f *Folder) generate(
	ctx context.Context, g *program, seed string,
) (name, input string, cost time.Duration, err error) {
	name = strings.TrimSpace(g.path + " " + seed)
	result, err := f.run(ctx, g, seed)
	if err != nil {
		return "", "", 0, err
	}
	if failure := f.failure(result); failure != "" {
		return "", "", 0, faultf("%s %s", name, failure)
	}
	input, refusal, err := f.admit(ctx, result.Stdout, f.usual().inputFlags)
	if refusal != "" {
		err = faultf("%s prints an invalid input: %s", name, refusal)
	}
	return name, input, result.Time, err
}

// answer runs the reference. It returns the result with a fault too.
func (f *Folder) answer(ctx context.Context, name, input string) (host.Result, error) {
	result, err := f.run(ctx, f.reference, input)
	if failure := f.failure(result); err == nil && failure != "" {
		err = faultf("%s %s on %s", f.reference.path, failure, name)
	}
	return result, err
}
