package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// newPageFile makes an empty file where a browser can read it. A snap, such as
// Ubuntu's Firefox, sees neither the temporary folder nor the hidden ones at home.
func newPageFile() (string, error) {
	file, err := createPassing(pageFolder(), "tumble-", ".html")
	if err != nil {
		file, err = createPassing("", "tumble-", ".html")
	}
	if err != nil {
		return "", err
	}
	return file.Name(), file.Close()
}

// pageFolder returns "" where the temporary folder will do, or has to.
func pageFolder() string {
	home, err := os.UserHomeDir()
	if err != nil || runtime.GOOS != "linux" {
		return ""
	}
	folder := filepath.Join(home, "tumble-pages")
	_ = os.Mkdir(folder, 0o700) // It is there already, or the caller finds it missing.
	return folder
}

// openInBrowser tries each way of opening an absolute path, and returns the first one's error.
func openInBrowser(path string) error {
	var first error
	for _, command := range openers(path) {
		err := launch(command)
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return first
}

// openers returns the commands that may open a file, the likeliest first.
func openers(path string) [][]string {
	const handler = "url.dll,FileProtocolHandler"
	switch runtime.GOOS {
	case "windows":
		return [][]string{{"rundll32", handler, path}}
	case "darwin":
		return [][]string{{"open", path}}
	}
	commands := [][]string{{"xdg-open", path}}
	// Only WSL has wslpath. There the browser belongs to Windows.
	if translated, err := exec.Command("wslpath", "-w", path).Output(); err == nil {
		windowsPath := strings.TrimRight(string(translated), "\r\n")
		commands = [][]string{{"wslview", path}, {"rundll32.exe", handler, windowsPath},
			{"explorer.exe", windowsPath}, commands[0]}
	}
	for _, browser := range filepath.SplitList(os.Getenv("BROWSER")) {
		commands = append(commands, []string{browser, path})
	}
	return commands
}

func launch(command []string) error {
	cmd := exec.Command(command[0], command[1:]...)
	if err := cmd.Start(); err != nil {
		return err
	}
	// An opener fails at once, or it may last as long as the browser does.
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	err := abandonable(ctx, cmd.Wait)
	if err == nil || ctx.Err() != nil || command[0] == "explorer.exe" { // Explorer's status is always 1.
		return nil
	}
	return fmt.Errorf("%s: %w", command[0], err)
}
