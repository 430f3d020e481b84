package scan

import (
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

const (
	// blockSize keeps a block and its records in a core's own cache.
	blockSize = 128 << 10

	// maxCores is about as many as one core's reading can keep busy.
	maxCores = 4

	// spins is how often to try a lock before sleeping on it. Reading a block
	// of a cached file takes less time than waking a thread.
	spins = 500
)

// A readAhead fills a ring of blocks on several cores and returns them in
// order. Whoever reads a block also decodes it, while it is in their cache.
type readAhead[T any] struct {
	read   func(*block[T]) // called for one block at a time
	decode func(*block[T])

	ring    []block[T]
	current int            // the block that was returned last, or -1
	free    chan *block[T] // in the order in which they will be returned
	reading sync.Mutex
	helpers errgroup.Group
}

func newReadAhead[T any](read, decode func(*block[T])) *readAhead[T] {
	cores := min(runtime.GOMAXPROCS(0), maxCores)
	a := &readAhead[T]{read: read, decode: decode, ring: make([]block[T], 4*cores), current: -1}
	a.free = make(chan *block[T], len(a.ring))
	for i := range a.ring {
		a.ring[i].ready = make(chan struct{}, 1)
		a.free <- &a.ring[i]
	}
	a.helpers.SetLimit(cores - 1)
	return a
}

// next returns the next block, and frees the one before it.
func (a *readAhead[T]) next() *block[T] {
	if a.current >= 0 {
		a.free <- &a.ring[a.current]
	}
	// Helpers leave when they run out of work, so an abandoned readAhead leaks
	// nothing. Starting one pays only if it has several blocks to fill.
	if len(a.free) >= len(a.ring)/2 {
		a.helpers.TryGo(func() error {
			a.fillUntil(func() bool { return false })
			return nil
		})
	}
	a.current = (a.current + 1) % len(a.ring)
	b := &a.ring[a.current]
	a.fillUntil(func() bool { return len(b.ready) > 0 }) // Work rather than wait.
	<-b.ready
	return b
}

// fillUntil fills blocks until done, or until none is free.
func (a *readAhead[T]) fillUntil(done func() bool) {
	for !done() {
		if !a.fill() {
			return
		}
	}
}

// fill fills one free block, and reports whether there was one.
func (a *readAhead[T]) fill() bool {
	a.lock()
	select {
	case b := <-a.free:
		a.read(b)
		a.reading.Unlock()
		a.decode(b)
		b.ready <- struct{}{}
		return true
	default:
		a.reading.Unlock()
		return false
	}
}

func (a *readAhead[T]) lock() {
	for range spins {
		if a.reading.TryLock() {
			return
		}
		runtime.Gosched()
	}
	a.reading.Lock()
}

// stop returns when no block is being filled. Do not call next after it.
func (a *readAhead[T]) stop() {
	for {
		select {
		case <-a.free:
		default:
			_ = a.helpers.Wait() // They return no errors.
			return
		}
	}
}
