package lang_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/testkit"
)

func java(members, body string) files {
	return files{"Main.java",
		"import java.io.*; import java.util.*;\nclass Main {" + members +
			"\npublic static void main(String[] a) throws Exception {" + body + "}}"}
}

func warmed(t *testing.T, f files) (*lang.Program, host.Program) {
	t.Helper()
	f.needTool(t)
	if runtime.GOOS == "windows" && f[0] == "a.py" {
		t.Skip("Windows has no fork")
	}
	program := f.mustBuild(t, site.Baekjoon)
	warm, stop := program.Warm()
	t.Cleanup(stop)
	return program, warm
}

func TestAWarmRunIsLikeAnOrdinaryOne(t *testing.T) {
	for name, f := range map[string]files{
		"what a case leaves behind": {"a.py", `import builtins, math, os, sys
print(input(), hasattr(builtins, "x"), math.pi, os.listdir(), os.environ.get("LEFT"), sys.getrecursionlimit())
builtins.x = math.pi = 3
os.environ["LEFT"] = "1"
sys.setrecursionlimit(5000)
open("left", "w").close()`},
		"the end of a script": {"a.py", `import atexit, threading, time
out = open(1, "w", closefd=False)
out.write("never flushed")
atexit.register(print, "at exit", flush=True)
threading.Thread(target=lambda: (time.sleep(0.01), print("late", flush=True))).start()`},
		"the main module": {"a.py",
			"import sys\nprint(__name__, len(sys.argv), 'os' in globals(), open(0).read())\nsys.exit(3)"},
		"a message at exit": {"a.py", "print(1)\nexit('no')"},
		"a replaced stream": {"a.py", "import io, sys\nprint(1)\nsys.stdout = io.StringIO()\nprint(2)\nquit()"},
		"a closed stream":   {"a.py", "import sys\nprint(1)\nsys.stdout.close()"},
		"an exception":      {"a.py", "print(1)\nprint(collections)"},
		"static fields": java("static int runs;", `System.out.println(++runs + new Scanner(System.in).next());
			new PrintWriter(System.out).print("never flushed");`),
		"closed streams": java("",
			`System.out.print(System.in.read()); System.in.close(); System.out.close(); throw new Error();`),
	} {
		t.Run(name, func(t *testing.T) {
			testkit.OneIn(t, 3)
			t.Parallel()
			program, warm := warmed(t, f)
			want := run(t, program)
			for range 2 * runtime.GOMAXPROCS(0) {
				got, err := warm.Run(t.Context(), "ok", host.Limits{Time: time.Minute, Output: 1 << 20})
				if err != nil || got.Stdout != want.Stdout || got.Status != want.Status || got.Stdout == "" {
					t.Fatalf("got %q and status %d, %v; want %q and %d", got.Stdout, got.Status, err, want.Stdout, want.Status)
				}
			}
		})
	}
}

func TestAWarmRunThatHangsIsAnError(t *testing.T) {
	_, warm := warmed(t, files{"a.py", "word = input()\nwhile word == 'hang': pass\nprint(word)"})
	if result, err := warm.Run(t.Context(), "hang", host.Limits{Time: 50 * time.Millisecond, Output: 100}); err == nil {
		t.Errorf("got %+v", result)
	}
	for range runtime.GOMAXPROCS(0) {
		if result, err := warm.Run(t.Context(), "ok", host.Limits{Time: time.Minute, Output: 100}); err != nil ||
			result.Stdout != "ok\n" {
			t.Errorf("afterwards got %+v, %v", result, err)
		}
	}
}

func TestJavaThatReachesBeyondItsClassesIsNotWarm(t *testing.T) {
	testkit.Slow(t)
	for _, body := range []string{"new Thread(() -> {}).start();", `System . setProperty("a", "b");`} {
		t.Run(body, func(t *testing.T) {
			t.Parallel()
			if _, warm := warmed(t, java("", body)); warm != nil {
				t.Error("it is warm")
			}
		})
	}
}
