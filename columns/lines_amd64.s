//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define STEPS Y6
#define MASKS Y7

// DIFFERS loads a plane into reg, and leaves in Y4 where it differs from the
// next cell, for one direction in each 64 bits.
#define DIFFERS(plane, reg) \
	VPBROADCASTQ (plane)(SI), reg \
	VPSRLVQ      STEPS, reg, Y4   \
	VPXOR        reg, Y4, Y4

// LINES is half.lines.
#define LINES(half, result) \
	DIFFERS(half+half_a, Y0) \
	VMOVDQA Y4, Y3           \
	DIFFERS(half+half_b, Y1) \
	VPOR    Y4, Y3, Y3       \
	DIFFERS(half+half_c, Y2) \
	VPOR    Y4, Y3, Y3       \
	VPSRLVQ STEPS, Y3, Y4    \
	VPOR    Y4, Y3, Y3       \
	VPOR    Y1, Y0, Y0       \
	VPOR    Y2, Y0, Y0       \
	VPAND   MASKS, Y0, Y0    \
	VPANDN  Y0, Y3, result

// func findLinesAVX2(b *Board, found, directions *[2]lines) bool
TEXT ·findLinesAVX2(SB), NOSPLIT, $0-25
	MOVQ    b+0(FP), SI
	MOVQ    found+8(FP), DI
	MOVQ    directions+16(FP), AX
	VMOVDQU (AX), STEPS
	VMOVDQU lines__size(AX), MASKS
	LINES(Board_left, Y8)
	LINES(Board_right, Y9)
	VMOVDQU Y8, (DI)
	VMOVDQU Y9, lines__size(DI)
	VPOR    Y8, Y9, Y0
	VPTEST  Y0, Y0
	SETNE   ret+24(FP)
	VZEROUPPER
	RET
