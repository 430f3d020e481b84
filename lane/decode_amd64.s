//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define SPLAT(value, reg) \
	MOVQ         value, AX \
	VMOVQ        AX, X0    \
	VPBROADCASTQ X0, reg

#define LF Y15

// Each pass asks memory for half of the next piece, so that neither waits for it.
#define AHEAD R10

// COLLECT stores the line before the lowest bit of DX. With no bit left it
// stores something else, which costs less than a branch.
#define COLLECT(slot) \
	TZCNTQ DX, AX           \
	BLSRQ  DX, DX           \
	MOVQ   -8(SI)(AX*1), AX \
	MOVQ   AX, (8*slot)(DI)

// func collectLines(lines *line, text []byte) (count int)
TEXT ·collectLines(SB), NOSPLIT, $0-40
	MOVQ lines+0(FP), DI
	MOVQ text_base+8(FP), SI
	MOVQ text_len+16(FP), R9
	ADDQ SI, R9
	MOVQ R9, AHEAD
	MOVL $(const_stride/const_shortestLine), R8
	SPLAT($0x0a0a0a0a0a0a0a0a, LF)

loop:
	PREFETCHT1 (AHEAD)
	ADDQ       $(const_stride/2), AHEAD
	VPCMPEQB   (SI), LF, Y0
	VPCMPEQB   32(SI), LF, Y1
	VPMOVMSKB  Y0, DX
	VPMOVMSKB  Y1, CX
	SHLQ       $32, CX
	ORQ        CX, DX
	POPCNTQ    DX, CX
	COLLECT(0)
	COLLECT(1)
	COLLECT(2)
	COLLECT(3)
	COLLECT(4)
	COLLECT(5)
	COLLECT(6)
	COLLECT(7)
	COLLECT(8)
	CMPL       CX, $9
	JHI        more

next:
	LEAQ (DI)(CX*8), DI
	ADDQ $const_stride, SI
	CMPQ SI, R9
	JCS  loop

	SUBQ lines+0(FP), DI
	SHRQ $3, DI
	MOVQ DI, count+32(FP)
	VZEROUPPER
	RET

more:
	COLLECT(9)
	COLLECT(10)
	COLLECT(11)
	COLLECT(12)
	COLLECT(13)
	COLLECT(14)
	COLLECT(15)
	CMPL    CX, R8
	CMOVLHI R8, CX
	JMP     next

#define REVERSE Y14
#define ONES    Y13 // -1 at any width
#define LEAST   Y12 // "000000 +", reversed
#define RANGES  Y11 // the most that each byte may exceed that by
#define TENS    Y10 // weights that join digits into pairs, and make 254 of a minus
#define PAIRS   Y9  // that join the last pair with the sign, and the other two pairs
#define HALVES  Y8  // that join those
#define FIRST   Y7  // turns a number into an index, and 0 or 254 into a Sign
#define EXCESS  Y6  // the most that each byte has exceeded LEAST by
#define HIGHEST Y5  // of the rolls
#define BITS    Y4  // that all the rolls have
#define SIZE    DX

// HALVE turns four lines into two numbers each. With the sign as its lowest byte,
// a line ends at the first line feed, and one subtraction marks all before that.
#define HALVE(offset, reg) \
	VMOVDQU    offset(SI), reg     \
	VPSHUFB    REVERSE, reg, reg   \
	VPCMPEQB   LF, reg, Y2         \
	VPADDQ     ONES, Y2, Y3        \
	VPANDN     Y3, Y2, Y2          \
	VPMOVMSKB  Y2, AX              \
	POPCNTL    AX, AX              \
	ADDQ       AX, SIZE            \
	VPSUBB     LEAST, reg, reg     \
	VPAND      Y2, reg, reg        \
	VPMAXUB    reg, EXCESS, EXCESS \
	VPMADDUBSW TENS, reg, reg      \
	VPMADDWD   PAIRS, reg, reg

// func decodeLines(rolls []roll, lines *line, last roll, ahead uintptr) (size int, valid bool)
TEXT ·decodeLines(SB), NOSPLIT, $0-57
	MOVQ rolls_base+0(FP), DI
	MOVQ rolls_len+8(FP), CX
	MOVQ lines+24(FP), SI
	MOVQ ahead+40(FP), AHEAD
	MOVQ CX, SIZE // the line feeds
	SPLAT($0x0001020304050607, REVERSE)
	SPLAT($0x08090a0b0c0d0e0f, Y1)
	VPBLENDD $0xcc, Y1, REVERSE, REVERSE
	SPLAT($0x0a0a0a0a0a0a0a0a, LF)
	SPLAT($-1, ONES)
	SPLAT($0x303030303030202b, LEAST)
	SPLAT($0x0909090909090002, RANGES)
	SPLAT($0x0a010a010a01007f, TENS)
	SPLAT($0x0064000101000001, PAIRS)
	SPLAT($0x6400000164000001, HALVES)
	SPLAT($0x000000ff000000ff, FIRST)
	VPXOR EXCESS, EXCESS, EXCESS
	VPXOR HIGHEST, HIGHEST, HIGHEST
	VMOVDQA ONES, BITS

loop:
	PREFETCHT1 (AHEAD)
	ADDQ       $(const_stride/2), AHEAD
	HALVE(0, Y0)
	HALVE(32, Y1)
	VPACKUSDW Y1, Y0, Y0
	VPMADDWD  HALVES, Y0, Y0
	VPSUBD    FIRST, Y0, Y0 // Die 0 wraps round to a huge roll.
	VPERMQ    $0xd8, Y0, Y0 // Packing works within each 128 bits.
	VMOVDQU   Y0, (DI)
	VPMAXUD   Y0, HIGHEST, HIGHEST
	VPAND     Y0, BITS, BITS
	ADDQ      $(8*const_group), SI
	ADDQ      $(4*const_group), DI
	SUBQ      $const_group, CX
	JGT       loop

	// Collect the faults in Y0. An even roll had the ',' between '+' and '-'.
	MOVL         last+32(FP), AX
	VMOVD        AX, X1
	VPBROADCASTD X1, Y1
	VPMAXUD      Y1, HIGHEST, Y0
	VPXOR        Y1, Y0, Y0
	VPSUBUSB     RANGES, EXCESS, Y1
	VPOR         Y1, Y0, Y0
	VPXOR        ONES, BITS, Y1
	VPSLLD       $31, Y1, Y1
	VPOR         Y1, Y0, Y0
	VPTEST       Y0, Y0
	SETEQ        valid+56(FP)
	MOVQ         SIZE, size+48(FP)
	VZEROUPPER
	RET
