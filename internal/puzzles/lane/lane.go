// Package lane defines the problem lane, with the public package as its fast reader.
package lane

import (
	_ "embed"
	"fmt"
	"time"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles/dice"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/lane"
)

// The judge's limits.
const (
	maxLines  = 200_000 // dice and rolls together
	maxLength = 1_000_000_000
)

// script replaces that of the family, since a lane is seen from the side.
//
//go:embed stage.js
var script string

// Problem is lane.
var Problem = definition.Problem()

var definition = problem.Def[plain.Lane, rules]{
	Info: problem.Info{
		Name:    "lane",
		Alias:   "dice-rolling-operations",
		Summary: "dice rolled along a line",
		Origin:  "AtCoder, Dice Rolling Operations",
		Input:   `"N M Q", N lines "position top front", Q lines "die +" or "die -"`,
		Output:  `"position top" for each die`,
		Example: "2 10 7\n3 1 2\n8 4 6\n1 +\n1 +\n2 -\n1 +\n2 -\n1 -\n2 -\n",

		Group:       "die",
		Family:      &problem.Family{Name: dice.Family.Name, Script: script},
		Site:        site.AtCoder,
		TimeLimit:   2 * time.Second,
		MemoryLimit: 1024 << 20,
	},
	Form:     form.Form[plain.Lane]{Describe: describe, Legalize: fit},
	Rules:    right,
	Play:     play,
	Mistakes: mistakes,
	Fits:     []problem.Fit[plain.Lane, rules]{printsFront},
	Edges:    edges,
	Hard:     hard,
	Echo:     echo,
	Random:   random,
	Simpler:  fewerDice,
	Run:      lane.Run,
	Read:     read,
	Stream:   stream,
}

func adjacent(top, front int) bool { return top != front && top+front != 7 }

func describe(f *form.F, l *plain.Lane) {
	dice := f.Count(len(l.Dice), form.Limit{Noun: "die", Min: 1, Max: maxLines - 1})
	f.Int64(&l.Length, "the length of the lane", 1, maxLength)
	rolls := f.Count(len(l.Rolls), form.Limit{Noun: "roll", Min: 1, Max: maxLines - 1})
	if lines := dice.Len() + rolls.Len(); lines > maxLines {
		f.Refuse(fmt.Sprint(lines, " dice and rolls together"), fmt.Sprint("at most ", maxLines))
	}
	f.EndLine()
	var positions []int64
	for _, d := range form.Each(f, dice, &l.Dice) {
		f.Int64(&d.Position, "a position", 1, l.Length)
		f.Int(&d.Top, "a top face", 1, 6)
		f.Int(&d.Front, "a front face", 1, 6)
		if !adjacent(d.Top, d.Front) {
			f.Refuse(fmt.Sprintf("front %d with top %d", d.Front, d.Top), "faces that are adjacent on a real die")
		}
		f.EndLine()
		positions = append(positions, d.Position)
	}
	for i, roll := range form.Each(f, rolls, &l.Rolls) {
		f.Int(&roll.Die, "a die", 1, len(l.Dice))
		f.Letter(&roll.Sign, "a sign", "+-")
		at := &positions[roll.Die-1]
		*at = plain.Advance(*at, roll.Sign)
		if *at < 1 || *at > l.Length {
			f.Refuse(fmt.Sprintf("roll %d, which takes die %d to position %d", i+1, roll.Die, *at),
				fmt.Sprintf("it to stay on the lane (1 to %d)", l.Length))
		}
		f.EndLine()
	}
}
