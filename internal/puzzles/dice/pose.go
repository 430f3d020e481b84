package dice

import (
	"slices"
	"sync"

	"github.com/tumble/tumble/internal/format/form"
)

// A Pose is one of the 24 ways in which a die can lie, relative to how it lay at first.
type Pose struct {
	Route []Turn // a shortest one
	moves shuffle
}

// Of returns a die after the pose's route.
func (p *Pose) Of(d Die) Die { return p.moves.of(d) }

// Poses returns all 24, the nearest first. The list is shared.
var Poses = sync.OnceValue(func() []*Pose { return PosesBy(North, South, East, West, Right, Left) })

// PosesBy returns the poses that some turns can reach, the nearest first.
func PosesBy(turns ...Turn) []*Pose {
	poses := []*Pose{{moves: shuffleOf(0)}}
	for i := 0; i < len(poses); i++ {
		for _, t := range turns {
			moves := poses[i].moves.then(t)
			if !slices.ContainsFunc(poses, func(p *Pose) bool { return p.moves == moves }) {
				poses = append(poses, &Pose{append(slices.Clip(poses[i].Route), t), moves})
			}
		}
	}
	return poses
}

// Posed returns the faces of a die in a pose.
func (l List) Posed(p *Pose) List { return ListOf(p.Of(l.Die())) }

// Kind returns the one list that all the poses of a die share: the least of them.
func (l List) Kind() List {
	least := l
	for _, p := range Poses() {
		if posed := l.Posed(p); slices.Compare(posed[:], least[:]) < 0 {
			least = posed
		}
	}
	return least
}

// Arrangements returns one die of each kind that has these values: 30, if they all differ.
func (l List) Arrangements() (kinds []List) {
	for faces := range form.Permutations(l[:]) {
		if kind := List(faces).Kind(); !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
