//go:build unix

package confine

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// seatbelt is the start of a profile for macOS. Of the rules that fit, the last counts.
const seatbelt = `(version 1)
(allow default)
(deny network* appleevent-send lsopen job-creation)
(deny signal)
(allow signal (target same-sandbox))
(deny file-read-data (subpath "/Users") (subpath "/Volumes") (subpath "/private/tmp")
  (subpath "/private/var/folders") (subpath "/private/var/root"))
(deny file-write*)
(allow file-write-data (literal "/dev/null") (literal "/dev/zero") (literal "/dev/dtracehelper") (subpath "/dev/fd"))
(allow file-read-data (regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db"))
`

// Apple's compilers are found through this cache, and take seconds without it.
const xcrunCache = `(allow file-write* (regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db"))
`

// sandboxExec returns the command that runs another under the policy on macOS.
// Paths are parameters, so that no name can be taken for a rule.
func (p *Policy) sandboxExec(args []string) []string {
	var profile strings.Builder
	profile.WriteString(seatbelt)
	if p.Trusted {
		profile.WriteString(xcrunCache)
	}
	var parameters []string
	allow := func(operations string, paths []string) {
		for _, path := range paths {
			resolved, err := filepath.EvalSymlinks(path)
			if err != nil {
				continue
			}
			name := fmt.Sprint("PATH", len(parameters)/2)
			parameters = append(parameters, "-D", name+"="+resolved)
			fmt.Fprintf(&profile, "(allow %s (subpath (param %q)))\n", operations, name)
		}
	}
	allow("file-read-data", p.Read)
	allow("file-read-data file-write*", p.Write)
	return slices.Concat([]string{"/usr/bin/sandbox-exec", "-p", profile.String()}, parameters, args)
}
