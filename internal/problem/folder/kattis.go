package folder

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/problem/site"
)

// This file reads what a Kattis package says of the whole problem, in the legacy format or that of 2025-09.

// problemSettings has every key of problem.yaml, so that any other is refused.
type problemSettings struct {
	Version    string         `yaml:"problem_format_version"`
	Type       wordList       `yaml:"type"`
	Validation wordList       `yaml:"validation"`
	Flags      wordList       `yaml:"validator_flags"`
	Languages  wordList       `yaml:"languages"`
	Constants  map[string]any `yaml:"constants"`
	Limits     limitSettings  `yaml:"limits"`

	Rest map[string]any `yaml:",inline"`
}

// harmlessProblemKeys change no verdict. A run may always write files in its own folder.
const harmlessProblemKeys = `name uuid version author credits source source_url license rights_owner embargo_until
	keywords grading scoring allow_file_writing`

type limitSettings struct {
	Seconds    float64 `yaml:"time_limit"`
	Resolution float64 `yaml:"time_resolution"`
	Factor     float64 `yaml:"time_multiplier"`
	Factors    struct {
		Accepted float64 `yaml:"ac_to_time_limit"`
		TooSlow  float64 `yaml:"time_limit_to_tle"` // It only checks the package itself.
	} `yaml:"time_multipliers"`
	SafetyMargin float64 `yaml:"time_safety_margin"` // So does this.

	Megabytes       float64 `yaml:"memory"`
	OutputMegabytes float64 `yaml:"output"`
	CodeKilobytes   float64 `yaml:"code"`

	// A judge must give at least this much.
	BuildSeconds         float64 `yaml:"compilation_time"`
	BuildMegabytes       float64 `yaml:"compilation_memory"`
	CheckSeconds         float64 `yaml:"validation_time"`
	CheckMegabytes       float64 `yaml:"validation_memory"`
	CheckOutputMegabytes float64 `yaml:"validation_output"`

	Rest map[string]any `yaml:",inline"`
}

func isKattis(path string) bool {
	return firstThatExists(filepath.Join(path, "problem.yaml"),
		filepath.Join(path, "data", "secret"), filepath.Join(path, "data", "sample")) != ""
}

func (l *layout) readKattis() error {
	l.site, l.memory, l.comparison = site.Kattis, 2048<<20, comparison{spacing: anySpacing, anyCase: true}
	l.isPackage, l.statesChecker = true, true
	path := filepath.Join(l.path, "problem.yaml")
	var settings problemSettings
	if err := readYAML(path, &settings); err != nil {
		return err
	}
	if err := cmp.Or(settings.checkKind(path), l.checkPackage(path, settings), l.readLimits(path, settings)); err != nil {
		return err
	}
	if err := l.readKattisPrograms(path, settings); err != nil {
		return err
	}
	return l.readData(settings)
}

func (s problemSettings) isLegacy() bool {
	return s.Version == "" || strings.HasPrefix(s.Version, "legacy")
}

// checkKind refuses a problem that tumble would judge otherwise than Kattis does.
func (s problemSettings) checkKind(path string) error {
	if !slices.Contains(strings.Fields("2023-07 2023-07-draft 2025-09 2025-09-draft draft"), s.Version) && !s.isLegacy() {
		return faultf("%s: tumble knows the formats legacy and 2025-09, and not %s", path, s.Version)
	}
	for _, kind := range slices.Concat(s.Type, s.Validation) {
		switch kind {
		case "pass-fail", "scoring", "default", "custom":
		case "score":
			return faultf("%s: the output validator gives scores, and tumble only accepts or rejects", path)
		case "interactive", "multi-pass", "submit-answer":
			return faultf("%s: the problem is %s, "+
				"and tumble judges only programs that read one input and print its answer", path, kind)
		default:
			return faultf("%s: %q is no type or validation in the Kattis format; check its spelling", path, kind)
		}
	}
	if len(s.Languages) > 0 && !slices.Contains(s.Languages, "all") {
		return faultf("%s: tumble cannot limit a problem to some languages; remove the key languages", path)
	}
	return cmp.Or(checkKeys(path, s.Rest, harmlessProblemKeys), checkKeys(path, s.Limits.Rest, ""))
}

// checkPackage refuses the parts that would change a verdict, and that tumble cannot use.
func (l *layout) checkPackage(path string, settings problemSettings) error {
	for _, part := range []struct{ name, lack string }{
		{"include", "add files to a program"},
		{"static_validator", "check a program's text"},
		{"graders", "run a grader"},
	} {
		if files, folders, _ := filesIn(filepath.Join(l.path, part.name)); files != nil || folders != nil {
			return faultf("%s: tumble cannot %s", filepath.Join(l.path, part.name), part.lack)
		}
	}
	if user := l.firstUseOf(settings.Constants); user != "" {
		return faultf("%s uses the constants of %s, and tumble does not fill those in", user, path)
	}
	return nil
}

// firstUseOf returns a program or a file of settings that names a constant, or "".
func (l *layout) firstUseOf(constants map[string]any) (user string) {
	if len(constants) == 0 {
		return ""
	}
	use := regexp.MustCompile(`\{\{(\w+)(?:\.\w+)?\}\}`)
	for _, part := range []string{"input_validators", "output_validator", "submissions", "data"} {
		_ = filepath.WalkDir(filepath.Join(l.path, part), func(path string, _ fs.DirEntry, _ error) error {
			if part == "data" && filepath.Ext(path) != ".yaml" {
				return nil
			}
			text, _ := readFile(path) // A folder has none.
			for _, match := range use.FindAllStringSubmatch(text, -1) {
				if _, defined := constants[match[1]]; defined {
					user = cmp.Or(user, path)
				}
			}
			return nil
		})
	}
	return user
}

func (l *layout) readLimits(path string, settings problemSettings) error {
	s := settings.Limits
	usualFactor := 2.0
	if settings.isLegacy() {
		usualFactor = 5
	}
	l.timeFactor = cmp.Or(s.Factors.Accepted, s.Factor, usualFactor)
	l.timeStep, l.leastTime = seconds(cmp.Or(s.Resolution, 1)), 0
	l.checkTime, l.maxOutput = seconds(s.CheckSeconds), int(s.OutputMegabytes*(1<<20))
	for _, limit := range []struct {
		key                string
		value, least, most float64
	}{
		{"time_multiplier", l.timeFactor, 1, 1000},
		{"time_resolution", cmp.Or(s.Resolution, 1), 0.001, 3600},
		{"output", s.OutputMegabytes, 0, 1024},
		{"compilation_time", s.BuildSeconds, 0, 120},
		{"compilation_memory", s.BuildMegabytes, 0, 4096},
		{"validation_time", s.CheckSeconds, 0, 3600},
		{"validation_memory", s.CheckMegabytes, 0, leastToolMemory >> 20},
		{"validation_output", s.CheckOutputMegabytes, 0, maxFile >> 20},
	} {
		if inRange := limit.least <= limit.value && limit.value <= limit.most; !inRange {
			return faultf("%s: the %s must be from %g to %g", path, limit.key, limit.least, limit.most)
		}
	}
	for _, solution := range l.underTest {
		info, err := os.Stat(solution)
		if err == nil && !info.IsDir() && s.CodeKilobytes > 0 && float64(info.Size()) > 1024*s.CodeKilobytes {
			return faultf("%s is larger than the code size limit of %g KB in %s", solution, s.CodeKilobytes, path)
		}
	}
	if err := l.readTimeLimit(filepath.Join(l.path, ".timelimit")); err != nil {
		return err
	}
	if err := l.setLimits(path, s.Seconds, s.Megabytes); err != nil {
		return err
	}
	submissions := filepath.Join(l.path, "submissions", "submissions.yaml")
	if text, _ := readFile(submissions); l.time == 0 && strings.Contains(text, "use_for_time_limit") {
		return faultf("%s: tumble does not read use_for_time_limit; set time_limit in %s", submissions, path)
	}
	return nil
}

func seconds(n float64) time.Duration { return time.Duration(n * float64(time.Second)) }

// readTimeLimit reads the file in which Kattis's tools leave one.
func (l *layout) readTimeLimit(path string) error {
	var seconds float64
	if err := readYAML(path, &seconds); err != nil {
		return err
	}
	return l.setLimits(path, seconds, 0)
}
