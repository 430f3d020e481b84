package lang

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/run/scratch"
)

// Run runs the program as a process of its own, in an empty folder. A command runs
// in the current folder instead.
func (p *Program) Run(ctx context.Context, input string, limits host.Limits) (host.Result, error) {
	if p.Interpreter != nil {
		result, err := p.Interpreter.Run(ctx, Script{Language: p.Language, Text: p.Text}, input, limits)
		result.MayHaveRead = ContainsAny(p.Text, p.Language.Syntax.Reading...)
		return result, err
	}
	return p.RunAndRead(ctx, input, limits, nil)
}

// RunAndRead also fills in a map from names to the start of those files, as the run left them in its folder.
func (p *Program) RunAndRead(
	ctx context.Context, input string, limits host.Limits, files map[string]string,
) (host.Result, error) {
	if p.inputIsArgument {
		p, input = p.WithArguments(input), ""
	}
	stdin, err := p.writeInput(input)
	if err != nil {
		return host.Result{}, scratchError(err)
	}
	defer discard(stdin)
	folder, err := p.makeRunFolder(input)
	if err != nil {
		return host.Result{}, scratchError(err)
	}
	defer scratch.RemoveAll(folder)

	job := p.job(folder)
	job.Env = append(job.Env, "TUMBLE_INPUT="+stdin.Name()) // for a runtime that opens it by name
	job.Stdin, job.Time, job.Memory, job.MaxOutput = stdin, limits.Time, limits.Memory, limits.Output
	result, err := p.run(ctx, job)
	// A program that opens its input by name, or maps it, leaves the offset as it is.
	offset, _ := stdin.Seek(0, io.SeekCurrent)
	result.MayHaveRead = offset > 0 || ContainsAny(p.Text, "/dev/stdin", "dev/fd", "mmap")
	for name := range files {
		files[name] = startOf(filepath.Join(folder, name))
	}
	return result, err
}

// startOf reads only a regular file, since a program's link may lead to any of the user's.
func startOf(path string) string {
	const most = 4 << 10
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	text, _ := os.ReadFile(path) // The caps bound its size.
	return string(text[:min(len(text), most)])
}

// job returns the surroundings of a run that has a folder to write in.
func (p *Program) job(folder string) host.Job {
	job := host.Job{
		Args: slices.Concat(p.launcher, p.Target, p.arguments), Env: commandEnv(), Stack: cmp.Or(p.stack, p.Stack()),
	}
	if !p.asUser {
		job.Dir, job.Env = folder, p.smallEnv()
	}
	job.Env = slices.Concat(job.Env, tempEnv(folder), p.Env)
	if !p.isCommand {
		job.Caps = host.Caps{Folder: folder, Files: host.MaxFiles, Processes: host.MaxProcesses}
		job.Policy = p.policy(folder)
	}
	return job
}

// writeInput returns a file, not a pipe: the fastest solutions map their input into memory.
func (p *Program) writeInput(input string) (*os.File, error) {
	file, err := os.CreateTemp(p.folder, "*.in")
	if err != nil {
		return nil, err
	}
	_, writeErr := file.WriteString(input)
	_, seekErr := file.Seek(0, io.SeekStart)
	if err := errors.Join(writeErr, seekErr); err != nil {
		discard(file)
		return nil, err
	}
	return file, nil
}

func discard(file *os.File) {
	_ = file.Close()
	_ = os.Remove(file.Name()) // The whole folder goes in the end.
}

func (p *Program) makeRunFolder(input string) (string, error) {
	dir, err := os.MkdirTemp(p.folder, "run-")
	if err != nil || p.inputFile == "" {
		return dir, err
	}
	return dir, os.WriteFile(filepath.Join(dir, p.inputFile), []byte(input), 0o600)
}
