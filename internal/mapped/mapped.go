package scan

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
)

// window is how much of a mapping is given back at once. Less would cost more
// calls to the system, and more would cost memory.
const window = 2 << 20

var errCutShort = errors.New("the file was cut short while it was being read")

// A mapping is a file as memory, which saves copying it. Pages come in as they
// are touched and are given back behind the reader, so only a window is held.
//
// Touching a page that has been cut from the file is a fault: see [survives].
type mapping struct {
	file  *os.File
	data  []byte
	at    int // where the next block starts; the file's own offset is kept there
	freed int
}

// mapFrom returns nil, and leaves the file as it is, unless mapping works and pays.
func mapFrom(file *os.File, offset int64) *mapping {
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() || info.Size()-offset < blockSize {
		return nil
	}
	m := &mapping{file: file, data: mapFile(file, info.Size()), at: int(offset)}
	if offset < 0 || m.data == nil || !m.moveTo(m.at) {
		m.close()
		return nil
	}
	return m
}

func (m *mapping) moveTo(offset int) bool {
	_, err := m.file.Seek(int64(offset), io.SeekStart)
	m.at = offset
	return err == nil
}

// next returns the next block, or nil where ordinary reads must take over: near
// the end of the file, which may have moved either way.
func (m *mapping) next(cut func(text []byte) int) (text []byte, offset int) {
	offset = m.at
	if len(m.data)-offset < blockSize {
		return nil, 0
	}
	text = m.data[offset : offset+blockSize]
	size := 0
	if !survives(func() { size = cut(text) }) || size == 0 || !m.moveTo(offset+size) {
		return nil, 0
	}
	return text[:size:size], offset
}

// readAt copies a part of the file without the risk of a fault.
func (m *mapping) readAt(p []byte, offset int) (int, error) {
	n, err := m.file.ReadAt(p, int64(offset))
	if err == io.EOF {
		err = &fs.PathError{Op: "read", Path: m.file.Name(), Err: errCutShort}
	}
	return n, err
}

// freeBefore gives back the whole windows before an offset.
func (m *mapping) freeBefore(offset int) { m.free(offset - offset%window) }

func (m *mapping) close() { m.free(len(m.data)) }

func (m *mapping) free(end int) {
	if end > m.freed {
		unmap(m.data[m.freed:end])
		m.freed = end
	}
}

// survives reports whether f ended without touching a page that is gone.
func survives(f func()) (ok bool) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		if _, isFault := cause.(interface{ Addr() uintptr }); cause != nil && !isFault {
			panic(cause)
		}
	}()
	f()
	return true
}
