package testkit

import (
	"context"

	"github.com/tumble/tumble/internal/tester/diagnose"
	"github.com/tumble/tumble/internal/tester/judge"
)

// Examine judges a program, and explains any failure.
func Examine(ctx context.Context, request diagnose.Request) (diagnose.Findings, error) {
	j, err := judge.Judge(ctx, request.Request)
	if err != nil {
		return diagnose.Findings{Judgment: j}, err
	}
	return diagnose.Explain(ctx, request, j)
}
