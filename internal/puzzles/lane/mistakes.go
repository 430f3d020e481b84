package lane

import (
	"context"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

type mistake = problem.Mistake[rules]

var wrongFace = mistake{
	ID: "prints-wrong-face", Stage: problem.Printing,
	Summary: "The program prints the wrong face. It should print the top.",
}

// printsFront is fitted rather than listed, since its words depend on the other mistake.
func printsFront(_ context.Context, others rules, _ []problem.Seen[plain.Lane]) []mistake {
	detail := "Its output matches the front face."
	if others.backward {
		detail += " Reading the top and the front in the wrong order gives the same output as these two mistakes."
	}
	return []mistake{wrongFace.Member(detail, func(r *rules) { r.shown = func(_, front int) int { return front } })}
}

func mistakes() (all []mistake) {
	inPlace := mistake{
		ID: "updates-in-place", Stage: problem.Rolling,
		Summary: "The program overwrites one face before it computes the other. " +
			"Compute both the new top and the new front from the old values.",
	}
	backward := mistake{
		ID: "turns-backward", Stage: problem.Rolling,
		Summary: "The dice move correctly, but their faces turn in the opposite direction. " +
			"On + the back face should come up. On - the front face should come up.",
	}
	for _, on := range []struct{ signs, words string }{{"+-", ""}, {"+", " on +"}, {"-", " on -"}} {
		// wrap changes the turn for these signs, on top of any other mistake.
		wrap := func(wrong func(turn turn, top, front int, sign byte) (int, int)) func(*rules) {
			return func(r *rules) {
				inner := r.turn
				r.turn = func(top, front int, sign byte) (int, int) {
					if strings.IndexByte(on.signs, sign) < 0 {
						return inner(top, front, sign)
					}
					return wrong(inner, top, front, sign)
				}
			}
		}
		all = append(all, inPlace.Way("It computes the new front from the new top"+on.words+".", wrap(topFirst)))
		all = append(all, inPlace.Way("It computes the new top from the new front"+on.words+".", wrap(frontFirst)))
		detail := ""
		if on.words != "" {
			detail = "This happens only" + on.words + "."
		}
		all = append(all, backward.Way(detail, func(r *rules) {
			wrap(reversed)(r)
			r.backward = on.words == ""
		}))
	}

	all = append(all, wrongFace.Member("Its output matches the back face.", func(r *rules) {
		r.shown = func(_, front int) int { return 7 - front }
	}))
	all = append(all, wrongFace.Member("Its output matches the bottom face.", func(r *rules) {
		r.shown = func(top, _ int) int { return 7 - top }
	}))

	remainder := mistake{
		ID: "negative-remainder", Stage: problem.Rolling,
		Summary: "The program turns a die wrongly when the die ends behind its start position. " +
			"A distance d needs ((d % 4) + 4) % 4 turns forward.",
	}
	all = append(all, remainder.Member("It turns forward by the distance's absolute value.", func(r *rules) {
		r.turns = func(d int64) int64 { return max(d, -d) % 4 }
	}))
	all = append(all, remainder.Member("It does not turn such a die at all.", func(r *rules) {
		r.turns = func(d int64) int64 { return max(d, 0) % 4 }
	}))
	all = append(all, remainder.Member("It treats every negative remainder as 3, the last case.", func(r *rules) {
		r.turns = func(d int64) int64 {
			if d%4 < 0 {
				return 3
			}
			return d % 4
		}
	}))

	ignored := mistake{
		ID: "sign-ignored", Stage: problem.Reading,
		Summary: "The program rolls a die the same way for + and -. Check how it reads and compares the sign. " +
			"The sign may have a space or a newline with it. In Java and C, == does not compare the text of strings.",
	}
	for _, sign := range []byte("+-") {
		all = append(all, ignored.Way("It treats every roll as "+string(sign)+".", func(r *rules) {
			r.read = func(byte) byte { return sign }
		}))
	}
	return all
}

type turn = func(top, front int, sign byte) (int, int)

func topFirst(turn turn, top, front int, sign byte) (int, int) {
	top, _ = turn(top, front, sign)
	_, front = turn(top, front, sign)
	return top, front
}

func frontFirst(turn turn, top, front int, sign byte) (int, int) {
	_, front = turn(top, front, sign)
	top, _ = turn(top, front, sign)
	return top, front
}

func reversed(turn turn, top, front int, sign byte) (int, int) {
	if sign == '+' {
		return turn(top, front, '-')
	}
	return turn(top, front, '+')
}
