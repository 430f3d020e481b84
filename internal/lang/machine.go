package lang

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/run/scratch"
)

// NewScratch makes a folder for a [Setting], which the caller must remove.
func NewScratch() (*scratch.Folder, error) {
	folder, err := scratch.New()
	return folder, scratchError(err)
}

// scratchError blames the machine for any error with a temporary file.
func scratchError(err error) error {
	if err == nil {
		return nil
	}
	return SetupError("cannot use the folder for temporary files: " + err.Error())
}

// WriteSupport writes a file that all builds share, and returns its path.
func (s Setting) WriteSupport(name, text string) (string, error) {
	path := filepath.Join(s.Scratch, filepath.FromSlash(name))
	if Exists(path) {
		return path, nil // A process may be reading it.
	}
	return path, writeBelow(s.Scratch, filepath.FromSlash(name), text)
}

// writeBelow also makes the folders that a name has.
func writeBelow(folder, name, text string) error {
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return scratchError(err)
	}
	return scratchError(os.WriteFile(path, []byte(text), 0o600))
}

// checkMachine returns a [SetupError] if a failed build is not the program's fault.
func (r Recipe) checkMachine(ctx context.Context, failure *CompileError) error {
	for _, line := range failure.Lines() {
		if ContainsAny(line, "No space left on device", "Disk quota exceeded", "not enough space on the disk",
			"File size limit exceeded", "Killed signal") {
			return SetupError(fmt.Sprintf("%s ran out of space or memory: %s", r.Tool, line))
		}
	}
	if failure.InSource() {
		return nil
	}
	r.Rewrites = nil
	_, err := r.alone().Build(ctx, r.Language.Canary)
	if canary, ok := errors.AsType[*CompileError](err); ok {
		if host.MentionsRefusal(canary.Messages) && !r.Unconfined {
			return SetupError(fmt.Sprintf("%s needs a file that confinement hides (--unconfined does not hide it): %s", r.Tool,
				strings.TrimSpace(canary.Messages)))
		}
		return BrokenTool(r.Tool, canary.Messages)
	}
	return err
}

// AskTool asks a tool about itself, so that it must succeed. That runs nothing of
// the program, and is not confined: its purpose is to learn where the tool's files
// are. It runs in the current folder, where a version manager looks for its settings.
func (s Setting) AskTool(ctx context.Context, args ...string) (host.Result, error) {
	result, err := s.run(ctx, toolJob(s.Scratch, s.toolEnv(), args))
	if err == nil && result.Crashed() {
		err = BrokenTool(args[0], result.ErrStart+result.Stdout)
	}
	return result, err
}

// AskJSON is [Setting.AskTool] for an answer in JSON. That is on the last line, after whatever a version manager
// prints.
func (s Setting) AskJSON(ctx context.Context, answer any, args ...string) error {
	result, err := s.AskTool(ctx, args...)
	if err != nil {
		return err
	}
	output := strings.TrimSpace(result.Stdout)
	lastLine := output[strings.LastIndexByte(output, '\n')+1:]
	if json.Unmarshal([]byte(lastLine), answer) != nil {
		return BrokenTool(args[0], result.ErrStart+output)
	}
	return nil
}

// BrokenTool returns the error for a tool that fails on any program.
func BrokenTool(tool, messages string) error {
	const shown = 5
	text := tool + " does not work on this machine, for any program"
	lines := strings.Split(strings.TrimSpace(messages), "\n")
	if lines[0] != "" {
		text += ": " + strings.Join(lines[:min(len(lines), shown)], "\n")
	}
	return SetupError(text)
}
