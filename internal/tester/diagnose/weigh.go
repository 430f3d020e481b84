package diagnose

import "github.com/tumble/tumble/internal/problem"

// A standing is how well the evidence bears a model out.
type standing struct {
	compared  int // cases on which the model gives the program's values
	surprises int
	support   int // the fewest compared cases that need any one of its mistakes
}

// A stray write can damage anything, so one guess in this many may fail.
const guessesPerSurprise = 8

// weigh reports whether a model gives the program's values wherever the two can
// be compared, and each of its mistakes shows somewhere.
func (e *evidence) weigh(model problem.Model) (s standing, stands bool) {
	var agreeing []*observation
	guesses, mixed := 0, 0
	for i, o := range e.seen {
		p := model.Predict(o.Case)
		switch o.compare(p) {
		case refutes:
			e.promote(i)
			return standing{}, false
		case surprises:
			s.surprises++
		case agrees:
			agreeing = append(agreeing, o)
		case contains:
			mixed++
		}
		if len(p.Guesses) > 0 {
			guesses++
		}
	}
	if s.surprises > guesses/guessesPerSurprise {
		return standing{}, false
	}
	if len(model.Mistakes) == 0 {
		s.compared = len(agreeing) + mixed
		s.support = s.compared
		return s, true
	}
	// A long output contains the answers of many wrong models.
	if mixed > len(agreeing) {
		return standing{}, false
	}
	s.compared, s.support = len(agreeing), len(agreeing)
	for i := range model.Mistakes {
		s.support = min(s.support, countAgainst(model.Without(i), agreeing))
	}
	return s, s.support > 0
}

// countAgainst counts the observations that rules do not account for, as far as minSupport.
func countAgainst(rules problem.Player, seen []*observation) (n int) {
	for _, o := range seen {
		if outcome := o.compare(rules.Predict(o.Case)); outcome == refutes || outcome == surprises {
			n++
		}
		if n == minSupport {
			break
		}
	}
	return n
}

// promote moves an observation forward, though not ahead of far cheaper ones.
// What refutes one model tends to refute the next.
func (e *evidence) promote(i int) {
	if to := i / 2; len(e.seen[i].Values) <= 4*len(e.seen[to].Values)+100 {
		e.seen[i], e.seen[to] = e.seen[to], e.seen[i]
	}
}
