package lane

import "math"

// A roll has the index of a die above a byte that holds the Sign.
type roll uint32

func newRoll(number int, sign Sign) roll { return roll(number-1)<<8 | roll(uint8(sign)) }

func (r roll) number() int { return int(r>>8) + 1 }
func (r roll) sign() Sign  { return Sign(r) }

// window is the number of positions that a die's offset can tell apart. It is
// less than 256, so that a step out of either end shows.
func (l *Lane) window() int64 { return min(l.length, math.MaxUint8) }

// split puts a position as near the middle of a window as the lane's ends allow.
func (l *Lane) split(position int64) (base int64, offset uint8) {
	base = max(1, min(position-l.window()/2, l.length-l.window()+1))
	return base, uint8(position - base)
}

// rollAll carries out valid rolls up to the first that would leave the lane,
// and returns how many that is.
func (l *Lane) rollAll(rolls []roll) int {
	for done := 0; ; done++ {
		if done += rollWithin(l.offsets, uint8(l.window()), rolls[done:]); done == len(rolls) {
			return done
		}
		r := rolls[done]
		position := l.Die(r.number()).Position + int64(r.sign())
		if position < 1 || position > l.length {
			return done
		}
		index := r.number() - 1
		l.bases[index], l.offsets[index] = l.split(position)
	}
}

// rollWithin carries out rolls up to the first that leaves its die's window.
// Inlined, it would keep the roll on the stack.
//
//go:noinline
func rollWithin(offsets []uint8, window uint8, rolls []roll) int {
	for i, r := range rolls {
		offset := offsets[r>>8] + uint8(r)
		if offset >= window {
			return i
		}
		offsets[r>>8] = offset
	}
	return len(rolls)
}
