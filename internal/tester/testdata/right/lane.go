// This solves lane.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m, q, die int
	var sign string
	_, _ = fmt.Fscan(in, &n, &m, &q)
	dice := make([]struct{ position, top, front int }, n)
	for i := range dice {
		_, _ = fmt.Fscan(in, &dice[i].position, &dice[i].top, &dice[i].front)
	}
	for ; q > 0; q-- {
		_, _ = fmt.Fscan(in, &die, &sign)
		if d := &dice[die-1]; sign == "+" {
			d.position, d.top, d.front = d.position+1, 7-d.front, d.top
		} else {
			d.position, d.top, d.front = d.position-1, d.front, 7-d.top
		}
	}
	for _, d := range dice {
		fmt.Println(d.position, d.top)
	}
}
