package confine

// Start calls start, which must start a process with the arguments that it is given.
// That process is confined, and this one is not.
func (p *Policy) Start(args []string, start func(args []string) error) error {
	return start(p.sandboxExec(args))
}
