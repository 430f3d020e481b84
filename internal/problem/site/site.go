// Package site has the online judges, their verdicts and their rules. How each treats a language is in that
// language's folder.
package site

// A Site is an online judge.
type Site struct {
	Name    string   // as a sentence would have it
	Defines []string // the names by which a program can tell that it is there
	Exact   bool     // it is known to compare bytes
	Lenient bool     // it is not known to want one file, or a class of one name

	// Without allowances of its own, a judge has tumble's, for a machine that may be slower than the judge's.
	OwnAllowances bool
	OneTimeLimit  bool // it holds every language to the same
}

// The judges. Baekjoon is as it was when it closed. Aizu's commands are not known, and nothing is of Unknown,
// or of the judge of a problem of the user's Own.
var (
	Baekjoon = &Site{Name: "Baekjoon", Defines: []string{"ONLINE_JUDGE", "BOJ"}, OwnAllowances: true}
	AtCoder  = &Site{Name: "AtCoder", Defines: []string{"ONLINE_JUDGE", "ATCODER"}, OneTimeLimit: true}
	UVa      = &Site{Name: "UVa", Defines: []string{"ONLINE_JUDGE"}, Exact: true}
	Aizu     = &Site{Name: "Aizu", Defines: []string{"ONLINE_JUDGE"}}
	Kattis   = &Site{Name: "Kattis", Lenient: true, OwnAllowances: true}
	Own      = &Site{Name: "your judge", Defines: []string{"ONLINE_JUDGE"}, Lenient: true}
	Unknown  = &Site{Name: "the judge", Defines: []string{"ONLINE_JUDGE"}}
)

// Habits say how each judge does something. One that is not listed does as [Unknown] does.
type Habits[T any] map[*Site]T

// Of returns a judge's habit.
func (h Habits[T]) Of(s *Site) T {
	if habit, listed := h[s]; listed {
		return habit
	}
	return h[Unknown]
}
