package stamp

import (
	"encoding/binary"
	"strconv"

	"github.com/tumble/tumble/internal/format/scan"
)

// readGame reads all that comes before the commands, and their number.
func readGame(s *scan.Scanner) (*Game, int64, error) {
	s.SkipHeadings(nil)
	rows, ok := s.Int(1, MaxCells)
	if !ok {
		return nil, 0, s.Expected("the number of rows (1 to %d)", MaxCells)
	}
	cols, ok := s.Int(1, MaxCells/rows)
	if !ok {
		return nil, 0, s.Expected("the number of columns (1 to %d, for at most %d cells)", MaxCells/rows, MaxCells)
	}
	row, ok := s.Int(0, rows-1)
	if !ok {
		return nil, 0, s.Expected("the start row (0 to %d)", rows-1)
	}
	col, ok := s.Int(0, cols-1)
	if !ok {
		return nil, 0, s.Expected("the start column (0 to %d)", cols-1)
	}
	commands, ok := s.Int(0, scan.MaxCount)
	if !ok {
		return nil, 0, s.Expected("the number of commands (0 to 10^18)")
	}
	cells, err := readCells(s, int(rows), int(cols))
	if err != nil {
		return nil, 0, err
	}
	return newGame(cells, int(cols), int(row), int(col)), commands, nil
}

func readCells(s *scan.Scanner, rows, cols int) ([]int32, error) {
	// A header alone gets little room. Data that fills it gets all the rest at
	// once, since growing by steps would hold the board several times over.
	const firstRoom = 1 << 16
	cells := make([]int32, 0, min(rows*cols, firstRoom))
	for len(cells) < rows*cols {
		value, ok := s.Int(0, MaxValue)
		if !ok {
			return nil, s.Expected("the cell in row %d, column %d (0 to %d)", len(cells)/cols, len(cells)%cols, MaxValue)
		}
		if len(cells) == cap(cells) {
			cells = append(make([]int32, 0, rows*cols), cells...)
		}
		cells = append(cells, int32(value))
		s.Bulk(func(text []byte) (size int) {
			cells, size = decodeCells(cells, text)
			return size
		})
	}
	return cells, nil
}

func commandFormat(count int64) scan.Format[Command] {
	return scan.Format[Command]{
		Noun: "command", Last: "1234", Layout: scan.Layout{Space: ' ', LineEnd: ' '},
		Read: func(s *scan.Scanner, number int64) (Command, error) {
			c, ok := s.Int(int64(East), int64(South))
			if !ok {
				return 0, s.Expected("command %d of %d (1, 2, 3 or 4)", number, count)
			}
			return Command(c), nil
		},
		Decode: decodeCommands,
	}
}

// zeroLines is "0\n0\n0\n0\n".
const zeroLines = 0x0a30_0a30_0a30_0a30

// appendNumbers appends each value on a line of its own.
func appendNumbers(text []byte, values []int32) []byte {
	for len(values) > 0 {
		if len(values) >= 4 && max(values[0], values[1], values[2], values[3]) <= 9 {
			text = binary.LittleEndian.AppendUint64(text, zeroLines|four(values))
			values = values[4:]
			continue
		}
		text = append(strconv.AppendInt(text, int64(values[0]), 10), '\n')
		values = values[1:]
	}
	return text
}

// appendDigits is appendNumbers for values below 10.
func appendDigits(text []byte, digits []uint16) []byte {
	for ; len(digits) > 8; digits = digits[8:] {
		text = binary.LittleEndian.AppendUint64(text, zeroLines|four(digits))
		text = binary.LittleEndian.AppendUint64(text, zeroLines|four(digits[4:]))
	}
	for _, digit := range digits {
		text = append(text, '0'+byte(digit), '\n')
	}
	return text
}

// four puts the first four digits in a word, two bytes apart.
func four[T int32 | uint16](digits []T) uint64 {
	return uint64(digits[0]) | uint64(digits[1])<<16 | uint64(digits[2])<<32 | uint64(digits[3])<<48
}
