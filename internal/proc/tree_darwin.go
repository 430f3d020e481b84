package proc

// On macOS a job's memory is known only when it has ended, and a process that
// leaves the job's process group cannot be followed.

const maxrssUnit = 1

func adoptOrphans()            {}
func inheritedPeak() int64     { return 0 }
func largestDescendant() int64 { return 0 }
func killOrphans()             {}
