//go:build !linux

package mapped

import "os"

// mapFile refuses: only on Linux has mapping been measured to beat reading.
func mapFile(*os.File, int64) []byte { return nil }

func unmap([]byte) {}
