//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define PICK(vector, load, reg) \
	VPSHUFB (decoding_gather+(vector*7+load)*32)(DX), reg, Y8 \
	VPOR    Y8, Y7, Y7

// GATHER builds one of the four vectors in Y7, from the loads in Y0 to Y6.
#define GATHER(vector) \
	VPSHUFB (decoding_gather+vector*7*32)(DX), Y0, Y7 \
	PICK(vector, 1, Y1) \
	PICK(vector, 2, Y2) \
	PICK(vector, 3, Y3) \
	PICK(vector, 4, Y4) \
	PICK(vector, 5, Y5) \
	PICK(vector, 6, Y6)

#define PLANE(bit, reg) \
	VPSLLW    $(7-bit), Y8, Y9 \
	VPMOVMSKB Y9, reg

// COLUMNS turns a pair of columns into three planes, and clears the bytes of
// Y13 at which they have no letter.
#define COLUMNS(vector, a, b, c) \
	GATHER(vector)        \
	VPSRLW   $4, Y7, Y8   \
	VPADDB   Y7, Y8, Y8   \
	VPAND    Y10, Y8, Y8  \
	VPSHUFB  Y8, Y11, Y9  \
	VPCMPEQB Y7, Y9, Y9   \
	VPAND    Y9, Y13, Y13 \
	VPSHUFB  Y8, Y12, Y8  \
	PLANE(0, a)           \
	PLANE(1, b)           \
	PLANE(2, c)

// STORE joins two pairs of lanes into a plane of a half. It keeps low.
#define STORE(low, high, offset) \
	MOVQ high, AX \
	SHLQ $32, AX  \
	ORQ  low, AX  \
	MOVQ AX, (offset)(DI)

// func decodeRowsAVX2(b *Board, text *byte, stride int, tables *decoding) bool
TEXT ·decodeRowsAVX2(SB), NOSPLIT, $0-33
	MOVQ b+0(FP), DI
	MOVQ text+8(FP), SI
	MOVQ stride+16(FP), CX
	MOVQ tables+24(FP), DX

	VBROADCASTI128 (SI), Y0
	VBROADCASTI128 (SI)(CX*2), Y1
	LEAQ           (SI)(CX*4), SI
	VBROADCASTI128 (SI), Y2
	VBROADCASTI128 (SI)(CX*2), Y3
	LEAQ           (SI)(CX*4), SI
	VBROADCASTI128 (SI), Y4
	LEAQ           (SI)(CX*2), SI
	VBROADCASTI128 (SI), Y5
	VBROADCASTI128 (SI)(CX*1), Y6
	VBROADCASTI128 decoding_nibble(DX), Y10
	VBROADCASTI128 decoding_letter(DX), Y11
	VBROADCASTI128 decoding_jewel(DX), Y12

	GATHER(3)
	VPCMPEQB decoding_lineEnds(DX), Y7, Y13

	COLUMNS(0, R8, R9, R10)
	COLUMNS(1, R11, R12, R13)
	STORE(R8, R11, Board_left+half_a)
	STORE(R9, R12, Board_left+half_b)
	STORE(R10, R13, Board_left+half_c)
	COLUMNS(2, R8, R9, R10)
	STORE(R11, R8, Board_right+half_a)
	STORE(R12, R9, Board_right+half_b)
	STORE(R13, R10, Board_right+half_c)

	VPMOVMSKB Y13, AX
	ORL       $0xe000e000, AX // There is no text above the rim.
	INCL      AX
	SETEQ     ret+32(FP)
	VZEROUPPER
	RET

// LOAD puts a plane of both halves into each 128 bits of reg.
#define LOAD(plane, reg) \
	VPBROADCASTQ (Board_left+plane)(SI), reg \
	VPBROADCASTQ (Board_right+plane)(SI), Y3 \
	VPBLENDD     $0xcc, Y3, reg, reg

// BIT doubles Y3 and adds each cell's bit of a plane.
#define BIT(plane) \
	VPADDB   Y3, Y3, Y3    \
	VPSHUFB  Y4, plane, Y6 \
	VPAND    Y5, Y6, Y6    \
	VPCMPEQB Y5, Y6, Y6    \
	VPSUBB   Y6, Y3, Y3

#define LETTERS(store, offset) \
	VMOVDQU (encoding_source+store*32)(DX), Y4 \
	VMOVDQU (encoding_bit+store*32)(DX), Y5    \
	VPXOR   Y3, Y3, Y3 \
	BIT(Y2)            \
	BIT(Y1)            \
	BIT(Y0)            \
	VPSHUFB Y3, Y7, Y3 \
	VMOVDQU Y3, (offset)(DI)

// func encodeRowsAVX2(t *boardText, b *Board, tables *encoding)
TEXT ·encodeRowsAVX2(SB), NOSPLIT, $0-24
	MOVQ t+0(FP), DI
	MOVQ b+8(FP), SI
	MOVQ tables+16(FP), DX

	VBROADCASTI128 encoding_letter(DX), Y7
	LOAD(half_a, Y0)
	LOAD(half_b, Y1)
	LOAD(half_c, Y2)
	LETTERS(0, 0)
	LETTERS(1, 32)
	LETTERS(2, const_boardSize-32)
	VZEROUPPER
	RET
