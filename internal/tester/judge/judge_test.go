package judge_test

import (
	"testing"

	"github.com/tumble/tumble/internal/tester/judge"
)

func TestTidy(t *testing.T) {
	for output, want := range map[string]string{"1 \r\n2\t\r\n\r\n": "1\n2\n", "1\r2": "1\n2\n",
		" 1\n\n2\n": " 1\n\n2\n", "\n \n": ""} {
		if got := judge.Tidy(output); got != want {
			t.Errorf("judge.Tidy(%q) = %q, want %q", output, got, want)
		}
	}
}
