package mapped

import (
	"math"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// mapFile returns nil if the system refuses.
func mapFile(file *os.File, size int64) (data []byte) {
	conn, err := file.SyscallConn()
	if err != nil || size > math.MaxInt {
		return nil
	}
	_ = conn.Control(func(fd uintptr) { // A closed file is refused too.
		start, err := unix.MmapPtr(int(fd), 0, nil, uintptr(size), unix.PROT_READ, unix.MAP_SHARED)
		if err == nil {
			data = unsafe.Slice((*byte)(start), size)
		}
	})
	return data
}

// unmap takes the first pages of what is left of a mapping, which cannot fail.
func unmap(pages []byte) { _ = unix.MunmapPtr(unsafe.Pointer(&pages[0]), uintptr(len(pages))) }
