//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define A X0
#define B X1
#define C X2
#define D X3

#define FILLED(reg) \
	VPOR A, B, reg   \
	VPOR C, reg, reg \
	VPOR D, reg, reg

#define UP    X8
#define DOWN  X9
#define RIGHT X10
#define LEFT  X11
#define TWO   X12

// LINKS leaves the pieces that are like their neighbour, which a shift brings onto them.
#define LINKS(shift, by, links) \
	shift  by, A, X4  \
	shift  by, B, X5  \
	shift  by, C, X6  \
	shift  by, D, X7  \
	VPXOR  A, X4, X4  \
	VPXOR  B, X5, X5  \
	VPXOR  C, X6, X6  \
	VPXOR  D, X7, X7  \
	VPOR   X5, X4, X4 \
	VPOR   X7, X6, X6 \
	VPOR   X6, X4, X4 \
	VPANDN X13, X4, links

// LINKED adds to X0 the pieces that are linked to one of some cells.
#define LINKED(cells) \
	VPSRLW  $1, cells, X4 \
	VPSLLW  $1, cells, X5 \
	VPSRLDQ $2, cells, X6 \
	VPSLLDQ $2, cells, X7 \
	VPAND   UP, X4, X4    \
	VPAND   DOWN, X5, X5  \
	VPAND   RIGHT, X6, X6 \
	VPAND   LEFT, X7, X7  \
	VPOR    X5, X4, X4    \
	VPOR    X7, X6, X6    \
	VPOR    X4, X0, X0    \
	VPOR    X6, X0, X0

// func foursAVX2(b *Board) Mask
TEXT ·foursAVX2(SB), NOSPLIT, $0-24
	MOVQ    b+0(FP), SI
	VMOVDQU Board_a(SI), A
	VMOVDQU Board_b(SI), B
	VMOVDQU Board_c(SI), C
	VMOVDQU Board_d(SI), D
	FILLED(X13)
	LINKS(VPSRLW, $1, UP)
	LINKS(VPSRLDQ, $2, RIGHT)
	VPSLLW  $1, UP, DOWN
	VPSLLDQ $2, RIGHT, LEFT

	VPOR  UP, DOWN, X4
	VPOR  LEFT, RIGHT, X5
	VPAND UP, DOWN, X6
	VPAND LEFT, RIGHT, X7
	VPOR  X6, X7, X6
	VPAND X4, X5, X4
	VPOR  X4, X6, TWO
	VPAND X4, X6, X0 // three links

	LINKED(TWO)
	VPAND TWO, X0, X0
	LINKED(X0)

	VMOVQ   X0, ret_left+8(FP)
	VPEXTRQ $1, X0, ret_right+16(FP)
	RET

#define SOLID  X5
#define MOVING X6
#define MINUS  X7 // -1 in each lane

#define LOWER(plane) \
	VPAND  MOVING, plane, X4 \
	VPSRLW $1, X4, X4        \
	VPSUBW X4, plane, plane

// func clearAndFallAVX2(b *Board, cells Mask, ground uint64)
TEXT ·clearAndFallAVX2(SB), NOSPLIT, $0-32
	MOVQ         b+0(FP), SI
	VMOVQ        cells_left+8(FP), X4
	VPINSRQ      $1, cells_right+16(FP), X4, X4
	VPANDN       Board_a(SI), X4, A
	VPANDN       Board_b(SI), X4, B
	VPANDN       Board_c(SI), X4, C
	VPANDN       Board_d(SI), X4, D
	FILLED(SOLID)
	VPBROADCASTQ ground+24(FP), X4
	VPOR         X4, SOLID, SOLID
	VPCMPEQW     MINUS, MINUS, MINUS

loop:
	// Adding 1 to a lane clears what rests on the floor.
	VPSUBW MINUS, SOLID, MOVING
	VPAND  SOLID, MOVING, MOVING
	VPSRLW $1, MOVING, X4
	VPSUBW X4, SOLID, SOLID
	LOWER(A)
	LOWER(B)
	LOWER(C)
	LOWER(D)
	VPTEST MOVING, MOVING
	JNZ    loop

	VMOVDQU A, Board_a(SI)
	VMOVDQU B, Board_b(SI)
	VMOVDQU C, Board_c(SI)
	VMOVDQU D, Board_d(SI)
	RET
