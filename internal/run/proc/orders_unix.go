//go:build unix

package proc

import (
	"net/url"
	"strconv"
	"time"

	"github.com/tumble/tumble/internal/run/confine"
	"github.com/tumble/tumble/internal/run/host"
)

// supervisorArgs puts a job's limits into one argument. Unlike JSON, a query
// keeps a path that is not UTF-8.
func supervisorArgs(job host.Job) []string {
	number := func(n int64) []string { return []string{strconv.FormatInt(n, 10)} }
	orders := url.Values{
		"time": number(int64(job.Time)), "memory": number(job.Memory), "stack": number(job.Stack),
		"folder": {job.Caps.Folder}, "files": number(job.Caps.Files), "processes": number(int64(job.Caps.Processes)),
	}
	if p := job.Policy; p != nil {
		orders["read"], orders["write"] = p.Read, p.Write
		orders.Set("trusted", strconv.FormatBool(p.Trusted))
	}
	return append([]string{supervisorName, orders.Encode()}, job.Args...)
}

// jobOf undoes [supervisorArgs].
func jobOf(args []string) (host.Job, error) {
	orders, err := url.ParseQuery(args[1])
	number := func(key string) int64 {
		n, _ := strconv.ParseInt(orders.Get(key), 10, 64) // This executable wrote it.
		return n
	}
	job := host.Job{
		Args: args[2:], Time: time.Duration(number("time")), Memory: number("memory"), Stack: number("stack"),
		Caps: host.Caps{Folder: orders.Get("folder"), Files: number("files"), Processes: int(number("processes"))},
	}
	if orders.Has("trusted") {
		job.Policy = &confine.Policy{Read: orders["read"], Write: orders["write"], Trusted: orders.Get("trusted") == "true"}
	}
	return job, err
}
