package site

// A Verdict is a judge's word on a program.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	TimeLimit    Verdict = "TLE"
	MemoryLimit  Verdict = "MLE"
	OutputLimit  Verdict = "OLE"
	RuntimeError Verdict = "RE"
	CompileError Verdict = "CE"
)

// OverLimit reports whether the program was stopped, so that its output says
// nothing about its rules.
func (v Verdict) OverLimit() bool { return v == TimeLimit || v == MemoryLimit || v == OutputLimit }

// Costly reports whether a verdict is a reason to run no more probes: the program may get it, slowly, on all of them.
func (v Verdict) Costly() bool { return v == TimeLimit || v == MemoryLimit }
