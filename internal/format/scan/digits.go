package scan

import "math/bits"

const eachByte = 0x01_01_01_01_01_01_01_01

// LeadingDigits counts the digits that a little-endian word of text starts with.
func LeadingDigits(word uint64) uint {
	digits := word ^ '0'*eachByte
	// A carry spoils only the bytes after the first that is no digit.
	others := (digits | (digits + 6*eachByte)) & (0xf0 * eachByte)
	return uint(bits.TrailingZeros64(others)) / 8
}

// ValueOf returns the number that the first one to eight digits of such a word make.
// It joins them into pairs, then into fours and then into one.
func ValueOf(word uint64, count uint) uint64 {
	digits := (word ^ '0'*eachByte) << ((64 - 8*count) & 63)
	pairs := digits * (10<<8 + 1) >> 8 & 0x00ff_00ff_00ff_00ff
	fours := pairs * (100<<16 + 1) >> 16 & 0x0000_ffff_0000_ffff
	return fours * (10_000<<32 + 1) >> 32
}
