package scan

import (
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	// maxCores is about as many as one core's reading can keep busy.
	maxCores = 4

	// The blocks of a helper, and those that the caller fills while it waits.
	helperBlocks = 8
	callerBlocks = 3

	// spins is how often to look before sleeping. Filling a block from a cached
	// file takes less time than waking a thread.
	spins = 50_000
)

// A readAhead fills blocks on several cores and returns them in order. Whoever
// reads a block also decodes it, while it is in their cache.
type readAhead[T any] struct {
	read   func(*block[T]) // called for one block at a time
	decode func(*block[T])

	own     pool[T] // the caller's
	helpers []helper[T]
	current *block[T] // the block that was returned last

	reading sync.Mutex
	begun   chan *block[T] // in the order of the input
	stopped atomic.Bool
	working sync.WaitGroup
}

// A pool holds the free blocks of one worker. Blocks never change hands, since
// memory that is in another core's cache is slow to write.
type pool[T any] chan *block[T]

func newPool[T any](size int) pool[T] {
	p := make(pool[T], size)
	for range size {
		p <- &block[T]{home: p, ready: make(chan struct{}, 1)}
	}
	return p
}

// A helper leaves when its pool is empty, so an abandoned readAhead leaks nothing.
type helper[T any] struct {
	pool pool[T]
	busy atomic.Bool
}

func newReadAhead[T any](read, decode func(*block[T])) *readAhead[T] {
	helpers := make([]helper[T], min(runtime.GOMAXPROCS(0), maxCores)-1)
	for i := range helpers {
		helpers[i].pool = newPool[T](helperBlocks)
	}
	own := callerBlocks
	if len(helpers) == 0 {
		own = 1 // There is nobody to wait for.
	}
	return &readAhead[T]{
		read: read, decode: decode, own: newPool[T](own), helpers: helpers,
		begun: make(chan *block[T], own+len(helpers)*helperBlocks),
	}
}

// next returns the next block, and frees the one before it.
func (a *readAhead[T]) next() *block[T] {
	if a.current != nil {
		a.current.home <- a.current
	}
	a.startHelpers()
	if len(a.begun) == 0 {
		a.lock()
		a.fillAndUnlock(a.own)
	}
	a.current = <-a.begun
	a.await(a.current)
	return a.current
}

// await fills other blocks until b is ready.
func (a *readAhead[T]) await(b *block[T]) {
	for idle := 0; idle < spins && len(b.ready) == 0; idle++ {
		if len(a.own) > 0 && a.reading.TryLock() {
			a.fillAndUnlock(a.own)
			idle = 0
		}
	}
	<-b.ready
}

func (a *readAhead[T]) startHelpers() {
	for i := range a.helpers {
		// Starting one pays only if it has several blocks to fill.
		if h := &a.helpers[i]; len(h.pool) >= helperBlocks/2 && h.busy.CompareAndSwap(false, true) {
			a.working.Go(func() { a.help(h) })
		}
	}
}

func (a *readAhead[T]) help(h *helper[T]) {
	defer h.busy.Store(false)
	for len(h.pool) > 0 {
		a.lock()
		if a.stopped.Load() { // A read might wait for ever.
			a.reading.Unlock()
			return
		}
		a.fillAndUnlock(h.pool)
	}
}

// lock takes the turn to read.
func (a *readAhead[T]) lock() {
	for range spins {
		if a.reading.TryLock() {
			return
		}
	}
	a.reading.Lock()
}

// fillAndUnlock fills a block of a pool that has one, and passes on the turn to read.
func (a *readAhead[T]) fillAndUnlock(p pool[T]) {
	b := <-p
	a.begun <- b
	a.read(b)
	a.reading.Unlock()
	a.decode(b)
	b.ready <- struct{}{}
}

// stop returns when no block is being filled. Do not call next after it.
func (a *readAhead[T]) stop() {
	a.stopped.Store(true)
	a.working.Wait()
}
