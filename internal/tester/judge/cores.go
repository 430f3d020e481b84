package judge

import (
	"runtime"
	"sync"
)

// Cores are shared by programs that are judged at once. With nil Cores, there is no waiting.
type Cores struct {
	taken chan struct{}
	whole sync.RWMutex
}

// NewCores returns those of this machine.
func NewCores() *Cores { return &Cores{taken: make(chan struct{}, runtime.GOMAXPROCS(0))} }

// TakeOne waits for a core.
func (c *Cores) TakeOne() (giveBack func()) {
	if c == nil {
		return func() {}
	}
	c.whole.RLock()
	c.taken <- struct{}{}
	return func() {
		<-c.taken
		c.whole.RUnlock()
	}
}

func (c *Cores) takeAll() (giveBack func()) {
	if c == nil {
		return func() {}
	}
	c.whole.Lock()
	return c.whole.Unlock
}
