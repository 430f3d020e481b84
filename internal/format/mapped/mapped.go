// Package mapped reads a long file as memory, which saves copying it.
package mapped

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

// A File gives the rest of a file in blocks. Pages come in as they are touched and
// are given back behind the reader, so only a window is held.
//
// Touching a page that has been cut from the file is a fault: see [Survives].
type File struct {
	file      *os.File
	data      []byte
	blockSize int
	at        int // where the next block starts; the file's own offset is kept there
	freed     int
}

// Rest maps r from some bytes before its offset. It returns nil, and leaves r
// as it is, unless that is a regular file with a whole block left.
func Rest(r io.Reader, back int64, blockSize int) *File {
	file, ok := r.(*os.File)
	if !ok {
		return nil
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	offset, err := file.Seek(0, io.SeekCurrent)
	offset -= back
	if err != nil || offset < 0 || info.Size()-offset < int64(blockSize) {
		return nil
	}
	m := &File{file: file, data: mapFile(file, info.Size()), blockSize: blockSize}
	if m.data == nil || !m.moveTo(int(offset)) {
		m.Close()
		return nil
	}
	return m
}

func (m *File) moveTo(offset int) bool {
	_, err := m.file.Seek(int64(offset), io.SeekStart)
	m.at = offset
	return err == nil
}

// Next returns as much of the next block as cut takes, or nil where ordinary reads must take over: near
// the end of the file, which may have moved either way.
func (m *File) Next(cut func(text []byte) int) (text []byte, offset int) {
	offset = m.at
	if len(m.data)-offset < m.blockSize {
		return nil, 0
	}
	text = m.data[offset : offset+m.blockSize]
	size := 0
	if !Survives(func() { size = cut(text) }) || size == 0 || !m.moveTo(offset+size) {
		return nil, 0
	}
	return text[:size:size], offset
}

// CopyAt copies a part of the file without the risk of a fault.
func (m *File) CopyAt(p []byte, offset int) (int, error) {
	n, err := m.file.ReadAt(p, int64(offset))
	if err == io.EOF {
		err = &fs.PathError{Op: "read", Path: m.file.Name(), Err: errCutShort}
	}
	return n, err
}

// FreeBefore gives back the whole windows before an offset.
func (m *File) FreeBefore(offset int) { m.free(offset - offset%window) }

// Close gives back all the rest. It leaves the file open.
func (m *File) Close() { m.free(len(m.data)) }

func (m *File) free(end int) {
	if end > m.freed {
		unmap(m.data[m.freed:end])
		m.freed = end
	}
}

// Survives reports whether f ended without touching a page that is gone.
func Survives(f func()) (ok bool) {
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
