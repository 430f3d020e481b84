package puzzles

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles/dice"
)

var itp11b = problem.Def[askedDie, dice.Lookup]{
	Info: problem.Info{
		Name:    "itp1-11-b",
		Alias:   "dice2",
		Family:  dice.Family,
		Summary: "the east face of a die, given its top and south",
		Origin:  "Aizu Online Judge ITP1_11_B, Dice II",
		Address: "https://onlinejudge.u-aizu.ac.jp/problems/ITP1_11_B",
		Input:   `a die (top, south, east, west, north, bottom); "q"; q lines "top south"`,
		Output:  "the east face for each query",
		Example: "10 20 30 40 50 60\n2\n20 60\n40 50\n",

		Site:         site.Aizu,
		TimeLimit:    time.Second,
		MemoryLimit:  128 * megabyte,
		Group:        "query",
		StepsRestart: true,
	},
	Form:     form.Form[askedDie]{Describe: describeAskedDie, Legalize: (*askedDie).legalize},
	Rules:    func(_ dice.List, turned dice.Die) int { return turned.East },
	Play:     askedDie.play,
	Mistakes: dice.WrongLookups,
	Edges:    askedDieEdges,
	Hard:     hardAskedDie,
	Echo:     echoAskedDie,
}

type askedDie struct {
	faces   dice.List
	queries []faceQuery
}

type faceQuery struct{ top, south int }

func queryOf(d dice.Die) faceQuery { return faceQuery{d.Top, d.South} }

var queryLimit = form.Limit{Noun: "query", Min: 1, Max: 24, Most: 1_000_000, None: true}

func describeAskedDie(f *form.F, in *askedDie) {
	in.faces.DescribeDistinct(f, maxFace)
	count := f.Count(len(in.queries), queryLimit)
	f.EndLine()
	for _, q := range form.Each(f, count, &in.queries) {
		f.Int(&q.top, "a face", 0, maxFace)
		if !slices.Contains(in.faces[:], q.top) {
			f.Refuse(strconv.Itoa(q.top), "a value that is on the die")
		}
		f.Int(&q.south, "a face", 0, maxFace)
		if !in.faces.Adjacent(q.top, q.south) {
			f.Refuse(strconv.Itoa(q.south), fmt.Sprintf("the value of a face next to %d", q.top))
		}
		f.EndLine()
	}
}

func (in *askedDie) legalize() {
	for i := range in.faces {
		for slices.Contains(in.faces[:i], in.faces[i]) {
			in.faces[i] = (in.faces[i] + 1) % (maxFace + 1)
		}
	}
	poses := dice.Poses()
	for i, q := range in.queries {
		if !in.faces.Adjacent(q.top, q.south) {
			in.queries[i] = queryOf(poses[(q.top+q.south)%len(poses)].Of(in.faces.Die()))
		}
	}
}

func (in askedDie) play(answer dice.Lookup, t *problem.Trace) {
	routes := map[faceQuery][]dice.Turn{}
	for _, pose := range dice.Poses() {
		routes[queryOf(pose.Of(in.faces.Die()))] = pose.Route
	}
	t.Read(2)
	for _, q := range in.queries {
		d := in.faces.Die()
		t.Begin()
		t.Read(1)
		t.Step(func() problem.Step {
			return problem.Say(dice.Stage{Die: d},
				"start: the die must be turned so that %d is on top and %d to the south", q.top, q.south)
		})
		for _, turn := range routes[q] {
			d = turn.Of(d)
			t.Step(func() problem.Step {
				return problem.Say(dice.Stage{Die: d, Turn: turn}, "%s %v: %s", turn.Verb(), turn, turn.Explain(d))
			})
		}
		t.Print(answer(in.faces, d))
		t.Step(func() problem.Step {
			return problem.Say(dice.Stage{Die: d, Marked: []die.Side{die.East}},
				"end: with %d on top and %d to the south, %d is to the east", d.Top, d.South, d.East)
		})
	}
}

func askedDieEdges(add func(string, askedDie)) {
	all := everyQuery(plainDie).queries
	for _, q := range all {
		add(fmt.Sprintf("top-%d-south-%d", q.top, q.south), askedDie{plainDie, []faceQuery{q}})
	}
	add("same-query-again", askedDie{plainDie, []faceQuery{all[1], all[1], all[0]}})
	add("every-query", everyQuery(plainDie))
	add("standard-die", everyQuery(dice.List{1, 2, 3, 4, 5, 6}))
	add("mirror-image", everyQuery(dice.List{1, 2, 4, 3, 5, 6}))
	add("falling-values", everyQuery(dice.List{maxFace, 99, 50, 2, 1, 0}))
	add("digits-run-together", everyQuery(dice.List{1, 11, 12, 2, 21, 22}))
}

func everyQuery(faces dice.List) askedDie {
	in := askedDie{faces: faces}
	for _, d := range faces.Die().Orientations() {
		in.queries = append(in.queries, queryOf(d))
	}
	return in
}

// hardAskedDie asks for every pose in a random order, since a program may leave the die as the last query turned it.
func hardAskedDie(rng *rand.Rand) askedDie {
	in := everyQuery(dice.List(rng.Perm(form.Pick(rng, 7, maxFace+1))))
	rng.Shuffle(len(in.queries), func(i, j int) { in.queries[i], in.queries[j] = in.queries[j], in.queries[i] })
	return in
}

// echoAskedDie asks again and again for two poses, so that the die often lies as the next query wants it.
func echoAskedDie(rng *rand.Rand) askedDie {
	in := hardAskedDie(rng)
	two := slices.Clone(in.queries[:2])
	in.queries = in.queries[:3+rng.IntN(4)]
	for i := range in.queries {
		in.queries[i] = form.Pick(rng, two...)
	}
	return in
}
