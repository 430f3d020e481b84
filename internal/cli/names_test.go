package cli

import (
	"testing"

	"github.com/tumble/tumble/internal/problem"
)

func TestNamesAsPeopleWriteThem(t *testing.T) {
	for _, test := range []struct {
		name, alias string
		yes, no     []string
	}{
		{"stamp", "boj14499", []string{"STAMP", "14499", "BOJ-14499", "boj 14499"}, []string{"1449", "499", "boj", ""}},
		{"aoj0502", "", []string{"0502", "502", "AOJ_0502"}, []string{"", "-", "0"}},
		{"itp1-11-a", "dice1", []string{"ITP1_11_A", "Dice-1"}, []string{"1", "111", "111a"}},
	} {
		p := &problem.Problem{}
		p.Name, p.Alias = test.name, test.alias
		for want, words := range map[bool][]string{true: test.yes, false: test.no} {
			for _, word := range words {
				if answersTo(p, word) != want {
					t.Errorf("%s answers to %q: got %t", p.Name, word, !want)
				}
			}
		}
	}
}

func TestNoNameIsShared(t *testing.T) {
	for _, p := range allPuzzles {
		for _, word := range []string{p.Name, p.Alias, judgesNumber(bareName(p.Name)), judgesNumber(bareName(p.Alias))} {
			for _, other := range allPuzzles {
				if other != p && answersTo(other, word) {
					t.Errorf("%q names both %s and %s", word, p.Name, other.Name)
				}
			}
		}
	}
}
