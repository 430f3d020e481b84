package problem

// A State is the data that a program should hold after a step.
type State struct {
	Stage RuleStage // that leads to it
	Step  string    // as in "the fall of link 2", if it is not the start
	Group int64

	// Board has a pile's pieces with 0 for an empty cell, or else the numbers that a die walks on.
	Board  [][]int
	Letter func(cell int) string

	// These are for a die. A program makes one turn of a loop for each of its steps.
	Values []Value
	Rolled []int // the faces before any trade; nil if the step does nothing
	Trades bool  // with the board, so that each face has a value of its own

	// Poses is for two dice that are compared. It has the 24 of each, as lists in the input's order, with the given
	// one first.
	Poses [][][]int
}

// A Value is one number of a [State]. The first six are the faces, opposite ones together.
type Value struct {
	Name  string
	Stage RuleStage // that changes it
	Value int
}

// A Stateful [Stage] can give its data. It reports false for a step that only sums up.
type Stateful interface {
	Data(step int64) (State, bool)
}

// A collector is the watcher that gathers states.
type collector struct{ states []State }

func (*collector) wants(_ Place, concludes bool) bool { return !concludes }

func (c *collector) see(s *scene) {
	state, ok := s.step.stage.(Stateful).Data(s.at.Step)
	if !ok {
		return
	}
	for _, fact := range s.step.facts {
		if total, isNumber := fact.value.(int); isNumber && fact.key == "total" {
			state.Values = append(state.Values, Value{fact.key, Scoring, total})
		}
	}
	state.Group = s.at.Group
	c.states = append(c.states, state)
}

func (m model[In, Rules]) States(c Case) []State { return m.def.states(c, m.rules) }

func (d *Def[In, Rules]) states(c Case, rules Rules) []State {
	var gathered collector
	if d.Followed {
		d.trace(c.(*testCase[In, Rules]).in, rules, &gathered)
	}
	return gathered.states
}
