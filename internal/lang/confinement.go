package lang

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/run/confine"
	"github.com/tumble/tumble/internal/run/host"
)

// A compiler may need far more than the program that it builds.
const (
	maxBuildFiles  = 2048 * Megabyte
	maxBuildMemory = 4096 * Megabyte
)

// WithToolchain lets builds and runs read some paths that a tool reports as its own.
// No path may come from the program.
func (r Recipe) WithToolchain(paths ...string) Recipe {
	r.toolchain = slices.Concat(r.toolchain, paths)
	return r
}

// As returns the recipe for another language, if there is a tool for that.
func (r Recipe) As(l *Language) (Recipe, bool) {
	tools := l.installed()
	if len(tools) == 0 {
		return r, false
	}
	r.Language, r.Tool = l, tools[0]
	return r.WithToolchain(r.installedTools(r.Tool)...), true
}

// policy returns nil if runs are not to be confined.
func (r Recipe) policy(folder string) *confine.Policy {
	if r.Unconfined {
		return nil
	}
	read := slices.DeleteFunc(slices.Concat(r.toolchain, []string{r.Scratch}), func(path string) bool {
		return !filepath.IsAbs(path)
	})
	return &confine.Policy{Read: read, Write: []string{folder}}
}

// buildJob returns the job that carries out a plan, in the folder of its file.
func (r Recipe) buildJob(p Plan, flags []string) host.Job {
	folder := filepath.Dir(p.File)
	env := r.smallEnv()
	if r.Unconfined {
		env = r.toolEnv()
	}
	job := toolJob(folder, append(env, p.Env...), slices.Concat([]string{r.Tool}, p.Args, r.Flags, flags, p.Inputs))
	job.Dir, job.Memory = folder, maxBuildMemory
	job.Caps = host.Caps{Folder: folder, Files: maxBuildFiles}
	if job.Policy = r.policy(folder); job.Policy != nil {
		job.Policy.Trusted = true
		job.Policy.Write = append(job.Policy.Write, r.Caches...)
	}
	return job
}

// installedTools returns the places where the user keeps tools, with those of some executables.
func (s Setting) installedTools(executables ...string) []string {
	var folders, found []string
	for _, variable := range s.surroundings().Paths {
		folders = append(folders, filepath.SplitList(os.Getenv(variable))...)
	}
	for _, executable := range executables {
		resolved, _ := filepath.EvalSymlinks(executable) // One that is missing has no folder.
		found = append(found, resolved)
		folders = append(folders, filepath.Dir(executable), filepath.Dir(resolved))
	}
	for _, folder := range folders {
		found = append(found, installation(folder)...)
	}
	if home, err := os.UserHomeDir(); err == nil {
		for _, name := range s.surroundings().InHome {
			found = append(found, filepath.Join(home, name))
		}
	}
	found = slices.DeleteFunc(found, func(path string) bool { return !IsToolsOwn(path) })
	slices.Sort(found)
	return slices.Compact(found)
}

// installation returns a folder of tools, and the parts that go with it. The
// folder above a bin may be a home or a project, so it is not taken whole.
func installation(folder string) []string {
	parts, prefix := []string{folder}, filepath.Dir(filepath.Clean(folder))
	switch filepath.Base(folder) {
	case "shims":
		return []string{prefix}
	case "bin":
		entries, _ := os.ReadDir(prefix)
		for _, entry := range entries {
			name := entry.Name()
			if slices.Contains([]string{"lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg", "build.txt"}, name) ||
				strings.Contains(name, "-"+runtime.GOOS+"-") {
				parts = append(parts, filepath.Join(prefix, name))
			}
		}
	}
	return parts
}

// IsToolsOwn reports whether a path is neither the system's, which needs no
// mention, nor so wide that it holds the user's home or the current folder.
func IsToolsOwn(path string) bool {
	home, _ := os.UserHomeDir()
	current, _ := os.Getwd()
	isSystems := slices.ContainsFunc(confine.System, func(system string) bool { return Holds(system, path) })
	return filepath.IsAbs(path) && !isSystems && !Holds(path, home) && !Holds(path, current) && Exists(path)
}

// Holds reports whether a path is a folder, or is below it.
func Holds(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}
