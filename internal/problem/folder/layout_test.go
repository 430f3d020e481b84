package folder

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

type files = map[string]string

// layoutOf writes some files in a new current folder, and reads that. The solution is my.py.
func layoutOf(t *testing.T, contents files, options Options) (layout, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range contents {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o777)); err != nil {
			t.Fatal(err)
		}
	}
	options.UnderTest = append(options.UnderTest, "my.py")
	l, err := readLayout(".", options)
	if err == nil {
		err = l.checkerFault
	}
	return l, err
}

func inPackage(more files) files {
	all := files{"problem.yaml": "name: x", "data/secret/1.in": "", "data/secret/1.ans": ""}
	maps.Copy(all, more)
	return all
}

func TestWhatIsNotUnderstoodIsRefusedByName(t *testing.T) {
	const current = "problem_format_version: 2025-09\n"
	for says, contents := range map[string]files{
		"2.out looks like an answer":                 {"1.in": "", "1.out": "", "2.out": ""},
		"1.ans and 1.out differ":                     {"1.in": "", "1.out": "1", "1.ans": "2"},
		"more/1.in may be a case":                    {"1.in": "", "more/1.in": ""},
		"more/3.IN.txt may be a case":                {"1.in": "", "more/3.IN.txt": ""},
		"input2.txt may be a case":                   {"1.in": "", "input2.txt": ""},
		"tests/in/2.txt may be a case":               {"1.in": "", "tests/in/2.txt": ""},
		"tests/Checker.py has the name of a checker": {"tests/1.in": "", "tests/Checker.py": ""},
		"tests/A/1.in and tests/B/1.in":              {"tests/A/1.in": "", "tests/B/1.in": ""},
		"time_limit must be written timeLimitMs":     {"metadata.yaml": "time_limit: 1"},
		"A1.in and B1.in":                            {"A1.in": "", "B1.in": ""},
		"add_1.in and my_1.in":                       {"add_1.in": "", "my_1.in": "", "add.c": ""},
		"checkers.cpp starts with":                   {"1.in": "", "checkers.cpp": ""},
		"checker.py and checker_2.py":                {"checker.py": "", "checker_2.py": ""},
		"metadata.yaml says that the problem":        {"metadata.yaml": "isSpecialJudge: true"},

		"problem.yaml: tumble does not know the key libraries": inPackage(files{"problem.yaml": "libraries: gmp"}),
		"problem.yaml: tumble does not know the key stack":     inPackage(files{"problem.yaml": "limits: {stack: 1}"}),
		"problem.yaml: tumble knows the formats": inPackage(
			files{"problem.yaml": "problem_format_version: 2031-01"}),
		"problem.yaml: the problem is multi-pass":         inPackage(files{"problem.yaml": "type: [scoring, multi-pass]"}),
		"problem.yaml: the output validator gives scores": inPackage(files{"problem.yaml": "validation: custom score"}),
		"problem.yaml: tumble cannot limit":               inPackage(files{"problem.yaml": "languages: [c]"}),
		"problem.yaml: the compilation_time must be": inPackage(
			files{"problem.yaml": "limits: {compilation_time: 600}"}),
		"problem.yaml says that the problem needs a checker": inPackage(files{"problem.yaml": "validation: custom"}),
		"my.py is larger than the code size limit of 1 KB": inPackage(files{
			"problem.yaml": "limits: {code: 1}", "my.py": strings.Repeat("#", 1025),
		}),
		"input_validators/v.py uses the constants": inPackage(files{
			"problem.yaml": current + "constants: {n: 1}", "input_validators/v.py": "{{n.value}}",
		}),
		"include: tumble cannot":          inPackage(files{"include/c/a.h": ""}),
		"graders: tumble cannot":          inPackage(files{"graders/g.py": ""}),
		"static_validator: tumble cannot": inPackage(files{"static_validator/v.py": ""}),
		"output_validators/v.py exists":   inPackage(files{"output_validators/v.py": ""}),
		"cannot build output_validators/v.hs": inPackage(files{
			"problem.yaml": "validation: custom", "output_validators/a.py": "", "output_validators/v.hs": "",
		}),
		"cannot build output_validator:": inPackage(files{
			"output_validator/build": "", "output_validator/v.c": "",
		}),
		"2.ans looks like an answer":                inPackage(files{"data/secret/2.ans": ""}),
		"1.files: tumble gives":                     inPackage(files{"data/secret/1.files/a": ""}),
		"1.yaml: tumble gives":                      inPackage(files{"data/secret/1.yaml": "args: [a]"}),
		"data/more/1.in is in neither":              inPackage(files{"data/more/1.in": ""}),
		"testdata.yaml: its grader_flags":           inPackage(files{"data/testdata.yaml": "grader_flags: always_accept"}),
		"testdata.yaml: tumble cannot run a grader": inPackage(files{"data/secret/testdata.yaml": "grading: custom"}),
		"test_group.yaml: line 1: expected words": inPackage(
			files{"data/secret/test_group.yaml": "input_validator_args: {v: [a]}"}),
		"submissions.yaml: tumble does not read": inPackage(
			files{"submissions/submissions.yaml": "accepted: {use_for_time_limit: false}"}),
	} {
		if _, err := layoutOf(t, contents, Options{}); !strings.Contains(filepath.ToSlash(fmt.Sprint(err)), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func casesOf(l layout) string {
	var cases []string
	for _, c := range l.fixed {
		cases = append(cases, strings.Join(append([]string{c.input, c.answer}, c.outputFlags...), " "))
	}
	return filepath.ToSlash(strings.Join(cases, ", "))
}

func TestEveryCaseIsFound(t *testing.T) {
	for want, contents := range map[string]files{
		"sample.in sample.ans, tests/a/b/1.IN tests/a/b/1.Out": {
			"sample.in": "", "sample.ans": "", "tests/a/b/1.IN": "", "tests/a/b/1.Out": "",
		},
		"1.in.txt 1.out.txt, testcase_1.txt testcase_1.out": {
			"1.in.txt": "", "1.out.txt": "", "testcase_1.txt": "", "testcase_1.out": "",
		},
		"a.in , b.in ": {
			"a.in": "", "b.in": "", "my.out": "\x7fELF", "saved/1.in": "", "saved/replay/a": "", "saved/output/a": "",
		},
		"data/secret/1.in data/secret/1.ans x y, data/secret/g/2.in  x 1e-3": inPackage(files{
			"problem.yaml": "validator_flags: x", "data/secret/test_group.yaml": "output_validator_args: [y]",
			"data/secret/g/2.in": "", "data/secret/g/2.yaml": "output_validator_args: [1e-3]", "data/invalid_input/3.in": "",
		}),
	} {
		if l, err := layoutOf(t, contents, Options{}); err != nil || casesOf(l) != want {
			t.Errorf("got %q and %v, want %q", casesOf(l), err, want)
		}
	}
}

func TestAProgramUnderTestHasNoRole(t *testing.T) {
	contents := files{"1.in": "", "correct_a.py": "", "correct_b.py": "", "checkers.py": "", "validator.py": ""}
	l, err := layoutOf(t, contents, Options{UnderTest: []string{"./correct_a.py", "checkers.py"}})
	if err != nil || l.reference.path != "correct_b.py" || l.checkers != nil {
		t.Errorf("got %+v, %v", l, err)
	}
	for _, options := range []Options{{Reference: "./my.py"}, {Checker: "my.py"}, {UnderTest: []string{"validator.py"}}} {
		if _, err := layoutOf(t, files{"my.py": "", "validator.py": ""}, options); !strings.Contains(fmt.Sprint(err),
			"is being tested") {
			t.Errorf("%+v gives %v", options, err)
		}
	}
}

func TestAPackagesLimits(t *testing.T) {
	for settings, want := range map[string]string{
		"name: x":                         "0s, 5 times in steps of 1s, 2048 MB, 0 bytes",
		"problem_format_version: 2025-09": "0s, 2 times in steps of 1s, 2048 MB, 0 bytes",
		"limits: {time_limit: 1.5, time_resolution: 0.5, time_multipliers: {ac_to_time_limit: 3}, " +
			"memory: 64, output: 1}": "1.5s, 3 times in steps of 500ms, 64 MB, 1048576 bytes",
	} {
		l, err := layoutOf(t, inPackage(files{"problem.yaml": settings}), Options{})
		got := fmt.Sprintf("%v, %g times in steps of %v, %d MB, %d bytes", l.time.Round(time.Millisecond), l.timeFactor,
			l.timeStep, l.memory>>20, l.maxOutput)
		if err != nil || got != want {
			t.Errorf("%s gives %s, %v", settings, got, err)
		}
	}
}

func TestAFolderIsRefusedByItsSizes(t *testing.T) {
	l := layout{}
	for i := range 1 + maxTotal/maxFile {
		path := filepath.Join(t.TempDir(), fmt.Sprint(i, ".in"))
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, maxFile)); err != nil {
			t.Fatal(err)
		}
		l.fixed = append(l.fixed, fixedCase{input: path}, fixedCase{input: path})
	}
	if err := l.checkSizes(); !strings.Contains(fmt.Sprint(err), "8.in are over 512 MB") {
		t.Error(err)
	}
}
