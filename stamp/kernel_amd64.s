//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define FACES   X0
#define ZERO    X1
#define ASCII   X2 // "0\n" in every 16 bits
#define CELLS   BX
#define AT      CX
#define MARGINS DX
#define SIGNS   R11 // the sign bit of each margin
#define OFFSETS R8
#define TABLES  R10

// ROLL carries out command i. The mask in X5 covers the bottom face if the cell
// has a number.
#define ROLL(i, next, undo) \
	MOVBLZX   i(SI), AX                                   \
	ADDQ      rollTables_margins(TABLES)(AX*8), MARGINS   \
	TESTQ     SIGNS, MARGINS                              \
	JNZ       undo                                        \
	ADDQ      (OFFSETS)(AX*8), AT                         \
	VMOVD     (CELLS)(AT*4), X4                           \
	ADDL      AX, AX                                      \
	VPSHUFB   rollTables_shuffles(TABLES)(AX*8), FACES, FACES \
	VPCMPGTB  ZERO, X4, X5                                \
	VPANDN    FACES, X5, FACES                            \
	VMOVD     FACES, (CELLS)(AT*4)                        \
	VPOR      X4, FACES, FACES                            \
next:

// UNDO steps back from the edge, and gives up the command's line of output.
#define UNDO(next, undo) \
undo:                                              \
	SUBQ rollTables_margins(TABLES)(AX*8), MARGINS \
	SUBQ $2, DI                                    \
	JMP  next

// func rollDigits(faces *vector, cells []int32, at int, room margins, offsets *[8]int, commands []Command, text []byte, tables *rollTables) (end, written int)
TEXT ·rollDigits(SB), NOSPLIT, $0-128
	MOVQ    faces+0(FP), AX
	VMOVDQU (AX), FACES
	MOVQ    cells_base+8(FP), CELLS
	MOVQ    at+32(FP), AT
	MOVQ    room+40(FP), MARGINS
	MOVQ    offsets+48(FP), OFFSETS
	MOVQ    commands_base+56(FP), SI
	MOVQ    commands_len+64(FP), R9
	ADDQ    SI, R9
	MOVQ    text_base+80(FP), DI
	MOVQ    tables+104(FP), TABLES

	MOVQ         $0x8000800080008000, SIGNS
	VPXOR        ZERO, ZERO, ZERO
	MOVL         $0x0a300a30, AX
	VMOVD        AX, ASCII
	VPBROADCASTD ASCII, ASCII

	PCALIGN $32

loop:
	ROLL(0, next0, undo0)
	ROLL(1, next1, undo1)
	ROLL(2, next2, undo2)
	ROLL(3, next3, undo3)
	VPOR    ASCII, FACES, X4
	VMOVHPS X4, (DI)
	ADDQ $8, DI
	ADDQ $4, SI
	CMPQ SI, R9
	JCS  loop

	MOVQ    faces+0(FP), AX
	VMOVDQU FACES, (AX)
	MOVQ    AT, end+112(FP)
	SUBQ    text_base+80(FP), DI
	MOVQ    DI, written+120(FP)
	RET

	UNDO(next0, undo0)
	UNDO(next1, undo1)
	UNDO(next2, undo2)
	UNDO(next3, undo3)
