//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// A session is tumble running in a pseudo-terminal with an emulated screen.
type session struct {
	*testing.T
	cmd      *exec.Cmd
	pty, tty *os.File
	before   *term.State

	mu     sync.Mutex
	screen *vt.Emulator
	raw    []byte
}

func start(t *testing.T, prepare func(*exec.Cmd), args ...string) *session {
	t.Helper()
	s := &session{T: t, cmd: exec.Command("tumble", args...), screen: vt.NewEmulator(80, 24)}
	var err error
	if s.pty, s.tty, err = pty.Open(); err != nil {
		t.Fatal(err)
	}
	s.resize(80, 24)
	s.before, _ = term.GetState(int(s.tty.Fd()))
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = s.tty, s.tty, s.tty
	s.cmd.Env = append(os.Environ(), "TERM=xterm-256color", "NO_COLOR=")
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 2}
	if prepare != nil {
		prepare(s.cmd)
	}
	if err := s.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { _, _ = io.Copy(s, s.pty) }()
	go func() { _, _ = io.Copy(io.Discard, s.screen) }() // Its answers to queries.
	t.Cleanup(func() {
		_ = s.cmd.Process.Kill()
		_ = s.tty.Close()
		_ = s.pty.Close()
	})
	return s
}

func (s *session) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.raw = append(s.raw, p...)
	return s.screen.Write(p)
}

func (s *session) look() (screen, raw string, alternate bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.screen.String(), string(s.raw), s.screen.IsAltScreen()
}

func (s *session) resize(width, height int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.screen.Resize(width, height)
	_ = pty.Setsize(s.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
}

// press types some keys, and waits for the screen to match a pattern.
func (s *session) press(keys, pattern string) {
	s.Helper()
	_, _ = s.pty.WriteString(keys)
	want := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		screen, _, _ := s.look()
		if want.MatchString(screen) {
			return
		} else if time.Now().After(deadline) {
			s.Fatalf("after %q, no %s on the screen:\n%s", keys, pattern, screen)
		}
	}
}

// ends checks the exit status, and that the terminal is as it was.
func (s *session) ends(status int) {
	s.Helper()
	if _ = s.cmd.Wait(); s.cmd.ProcessState.ExitCode() != status {
		s.Errorf("got %v, want status %d", s.cmd.ProcessState, status)
	}
	// macOS revokes a terminal when its session ends.
	if _, err := s.tty.WriteString("the end"); err != nil {
		return
	}
	s.press("", "the end")
	after, _ := term.GetState(int(s.tty.Fd()))
	if _, _, alternate := s.look(); alternate || *after != *s.before {
		s.Error("the terminal was not restored")
	}
}

const up, right, left = "\x1b[A", "\x1b[C", "\x1b[D"

func TestPlay(t *testing.T) {
	s := start(t, nil, "play", "columns", "--seed", "7")
	s.press("", `SCORE[^\n]*NEXT`)
	s.press("h", `hint: column \d`)
	s.press(left+left+up+" ", `┃ +[◆●✚▲■★]( +[·░]+){5} +┃.*\n.*┗`)
	s.press(right+right+right+" ", `┃ +[◆●✚▲■★]( +[·░]+){4} +[◆●✚▲■★] +┃.*\n.*┗`)
	s.press("p", "PAUSED")
	s.resize(40, 10)
	s.press("", "too small")
	s.resize(80, 24)
	s.press("", "PAUSED") // Keys are ignored until the game knows that it fits.
	s.press("p     ", "GAME OVER")
	s.press("r", `┃( +[·░]+){6} +┃.*\n.*┗`)
	s.press("q", `score 0, .*seed 7`)
	s.ends(0)
}

func TestNoSlipOfAFingerEndsAGame(t *testing.T) {
	const onePiece = `PIECES[^\n]*\n +1 `
	s := start(t, nil, "play", "columns", "--seed", "7")
	s.press("", "SCORE")
	s.press(" ", onePiece)
	s.press("\x1b", "PAUSED")
	s.press("rr", "START AGAIN")
	s.press("n", "(?s)PAUSED.*"+onePiece)
	s.press("yr", "(?s)START AGAIN.*"+onePiece)
	s.press("y", `PIECES[^\n]*\n +0 `)
	s.press("q", "0 pieces")
	s.ends(0)
}

func TestAutoPlayAndItsEndings(t *testing.T) {
	for _, end := range []func(*session){
		func(s *session) { s.press("\x03", "") },
		func(s *session) { _ = s.cmd.Process.Signal(syscall.SIGTERM) },
	} {
		s := start(t, nil, "play", "columns", "--auto", "--colours", "4", "--seed", "1")
		s.press("", `SCORE[^\n]*\n +[1-9]\d*0 `)
		end(s)
		s.ends(130)
	}
}

func TestTypedInput(t *testing.T) {
	for verb, answer := range map[string]string{"run": `\n6 5`, "show": "as output line 1", "validate": "<stdin>: ok"} {
		s := start(t, nil, verb, "lane")
		s.press("", "waiting for input")
		s.press("1 9 1\n5 1 2\n1 +\n\x04", answer)
		s.ends(0)
	}
}

func TestColourOnlyWhereWanted(t *testing.T) {
	for setting, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false} {
		s := start(t, func(cmd *exec.Cmd) { cmd.Env = append(cmd.Env, setting) }, "show", "lane", "--example")
		s.press("", "as output line 2")
		if _, raw, _ := s.look(); strings.Contains(raw, "\x1b[") != want {
			t.Errorf("with %s: %.100q", setting, raw)
		}
	}
}

func TestGameHeedsNoColor(t *testing.T) {
	colour := regexp.MustCompile(`\x1b\[(\d+;)*[34]8[;:]`)
	for setting, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=yes": false, "NO_COLOR=0": false} {
		s := start(t, func(cmd *exec.Cmd) { cmd.Env = append(cmd.Env, setting) }, "play", "columns")
		s.press("", "quit")
		if _, raw, _ := s.look(); colour.MatchString(raw) != want {
			t.Errorf("with %s: %.300q", setting, raw)
		}
	}
}

func TestProgressAndCtrlC(t *testing.T) {
	dir := t.TempDir()
	s := start(t, func(cmd *exec.Cmd) {
		cmd.Stdin = nil
		in, _ := cmd.StdinPipe()
		go func() { _, _ = io.WriteString(in, "1 1 0 0 9999999999 0 "+strings.Repeat("1 ", 3<<19)) }()
	}, "run", "stamp", "-o", filepath.Join(dir, "out"))
	s.press("", "read 3 MB")
	s.press("\x03", "")
	s.ends(130)
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestCtrlCKeepsTheRowsOfAClass(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"a.zip": "", "b": "#!/bin/sh\nsleep 600\n", "c.zip": ""} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	s := start(t, func(cmd *exec.Cmd) { cmd.Dir = dir }, "test", "stamp", ".", "--time-limit", "600")
	s.press("", `(?s)a\.zip.*1 of 3 judged`)
	s.press("\x03", `(?s)a\.zip.*did not judge 2 of the 3 programs`)
	s.ends(130)
}

func TestCtrlCDuringATest(t *testing.T) {
	dir := t.TempDir()
	s := start(t, func(cmd *exec.Cmd) { cmd.Env = append(cmd.Env, "TMPDIR="+dir) },
		"test", "stamp", "--cases", "100000", "--time-limit", "60", "--", "tumble", "run", "stamp")
	s.press("", `case \d+ of 100000`)
	s.press("\x03", "")
	s.ends(130)
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}
