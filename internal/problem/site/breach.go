package site

import "github.com/tumble/tumble/internal/run/host"

// A Breach is of a judge's rule, which it enforces whatever a program's logic.
type Breach struct {
	ID      string
	Verdict Verdict
	Line    int    // of the source, if known
	Fault   string // a sentence
	Remedy  string // a sentence

	// Proof is nil if the breach is certain. Otherwise it runs as the program
	// would on the judge, and the breach stands only if that crashes.
	Proof host.Program
}

// ExactOutput is the id of a breach. Ids are promised to users. A language may add its own, and
// [SeveralFiles], [LocalLibrary] and [OtherLanguage] are among them where the judge's rule is known.
const ExactOutput = "exact-output"

// Warning returns the breach as something that changes no verdict.
func (b Breach) Warning() Warning { return Warning{b.ID, b.Fault + " " + b.Remedy, b.Line} }
