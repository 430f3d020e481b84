//go:build !windows

package scratch

func forTools(path string) string { return path }
