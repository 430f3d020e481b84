package site

// A Warning is worth knowing, and never changes the verdict.
type Warning struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	Line int    `json:"line,omitempty"` // of the source, if known
}

// The ids of the warnings, which are promised to users.
const (
	UndefinedBehaviour = "undefined-behaviour"
	OverJudgeLimit     = "over-judge-limit"
	OtherLanguage      = "other-language"
	SeveralFiles       = "several-files"
	BusyMachine        = "busy-machine"
	LocalLibrary       = "local-library"
	AsSaved            = "differs-as-saved"
	Flaky              = "flaky"
)
