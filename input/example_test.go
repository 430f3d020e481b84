package input_test

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tumble/tumble/input"
	"github.com/tumble/tumble/stamp"
)

func ExampleError() {
	err := stamp.Run(strings.NewReader("1 2 0 0 2\n0 7\n1 5\n"), io.Discard)
	if bad, ok := errors.AsType[*input.Error](err); ok {
		fmt.Println("line", bad.Line, "column", bad.Column)
		fmt.Println(bad)
	}
	// Output:
	// line 3 column 3
	// 3:3: found "5", expected command 2 of 2 (1, 2, 3 or 4)
}
