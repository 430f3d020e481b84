package lane

import (
	"github.com/tumble/tumble/internal/format/scan"
)

// readLane reads all that comes before the rolls, and their number.
func readLane(s *scan.Scanner) (*Lane, int64, error) {
	s.SkipHeadings(nil)
	dice, ok := s.Int(1, MaxDice)
	if !ok {
		return nil, 0, s.Expected("the number of dice (1 to %d)", MaxDice)
	}
	length, ok := s.Int(1, MaxLength)
	if !ok {
		return nil, 0, s.Expected("the length of the lane (1 to 10^18)")
	}
	rolls, ok := s.Int(0, scan.MaxCount)
	if !ok {
		return nil, 0, s.Expected("the number of rolls (0 to 10^18)")
	}
	// Beyond a small start, the lane grows with the data, whatever the header claims.
	l := newLane(length, int(min(dice, 1<<18)))
	for len(l.bases) < int(dice) {
		number := len(l.bases) + 1
		position, ok := s.Int(1, length)
		if !ok {
			return nil, 0, s.Expected("the position of die %d (1 to %d)", number, length)
		}
		top, ok := s.Int(1, 6)
		if !ok {
			return nil, 0, s.Expected("the top face of die %d (1 to 6)", number)
		}
		front, ok := s.Int(1, 6)
		if !ok {
			return nil, 0, s.Expected("the front face of die %d (1 to 6)", number)
		}
		l.add(Die{position, int(top), int(front)})
		s.Bulk(func(text []byte) int { return decodeDice(l, text, int(dice)) })
	}
	return l, rolls, nil
}

func rollFormat(dice int, count int64) scan.Format[roll] {
	return scan.Format[roll]{
		Noun: "roll", Last: "+-", Layout: scan.Layout{Space: ' ', LineEnd: '\n'}, Lines: 1,
		Read: func(s *scan.Scanner, number int64) (roll, error) {
			digits, sign := cutSign(s.Word())
			die, ok := scan.ParseInt(digits, 1, int64(dice))
			if !ok {
				return 0, s.Expected("the die of roll %d of %d (1 to %d)", number, count, dice)
			}
			if sign == 0 {
				if digits, sign = cutSign(s.Word()); sign == 0 || len(digits) > 0 {
					return 0, s.Expected("the sign of roll %d of %d (+ or -)", number, count)
				}
			}
			return newRoll(int(die), sign), nil
		},
		Decode: func(rolls []roll, text []byte) ([]roll, int) { return decodeRolls(rolls, text, dice) },
	}
}

// cutSign takes a sign off the end of a word. The sign is 0 if there is none.
func cutSign(word []byte) ([]byte, Sign) {
	if last := len(word) - 1; last >= 0 && (word[last] == '+' || word[last] == '-') {
		return word[:last], signOf(word[last])
	}
	return word, 0
}

// signOf relies on ',' lying between '+' and '-' in ASCII.
func signOf(c byte) Sign { return Sign(',' - c) }
