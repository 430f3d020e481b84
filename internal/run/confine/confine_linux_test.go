package confine

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// Here the bans stand alone, as on a kernel whose Landlock knows neither signals nor truncation.
func TestBansOfAnOldKernel(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, []byte("kept"), 0o600); err != nil {
		t.Fatal(err)
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		runtime.LockOSThread()
		if err := errors.Join(unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), forbid((&Policy{}).bans(1))); err != nil {
			t.Error(err)
		}
		_, emptying := unix.Open(file, unix.O_RDONLY|unix.O_TRUNC, 0)
		for i, err := range []error{emptying, unix.Truncate(file, 0), unix.Kill(os.Getpid(), 0), unix.Kill(-1, 0)} {
			if !errors.Is(err, unix.EPERM) {
				t.Errorf("attempt %d gives %v", i, err)
			}
		}
		if err := errors.Join(unix.Tgkill(os.Getpid(), unix.Gettid(), 0), os.WriteFile(file+"-new", nil, 0o600)); err != nil {
			t.Error(err)
		}
	}()
	<-done
	if text, _ := os.ReadFile(file); string(text) != "kept" {
		t.Errorf("the file holds %q", text)
	}
}

func TestNoPathBecomesARuleOnMacOS(t *testing.T) {
	folder := filepath.Join(t.TempDir(), `")) (allow default) ;`)
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	args := (&Policy{Read: []string{"/no/such/folder"}, Write: []string{folder}}).sandboxExec([]string{"/bin/echo", "-D"})
	rule := `(allow file-read-data file-write* (subpath (param "PATH0")))` + "\n"
	if !strings.HasSuffix(args[2], rule) || !slices.Equal(args[3:], []string{"-D", "PATH0=" + folder, "/bin/echo", "-D"}) {
		t.Errorf("got %q", args)
	}
}
