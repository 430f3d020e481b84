//go:build !purego

#include "textflag.h"

#define FACES X0
#define ZERO  X1
#define ASCII X2 // "0\n" in every 16 bits

// ROLL carries out command i. The mask in X5 is all ones over a blank cell,
// and clears the bottom face over a number: what is left of the bottom is the
// cell's new value, and ORing in the old one gives the new bottom.
#define ROLL(i, next, undo) \
	MOVBLZX  i(SI), AX                 \
	ADDQ     (R8)(AX*8), CX            \
	TESTB    $0x80, (BX)(CX*4)         \
	JNZ      undo                      \
	VMOVD    (BX)(CX*4), X4            \
	ADDL     AX, AX                    \
	VPSHUFB  (R10)(AX*8), FACES, FACES \
	VPCMPEQD X4, ZERO, X5              \
	VPAND    X5, FACES, FACES          \
	VMOVD    FACES, (BX)(CX*4)         \
	VPOR     X4, FACES, FACES          \
	VPOR     ASCII, FACES, X4          \
	VPEXTRW  $2, X4, (2*i)(DI)         \
next:

// UNDO steps back from the fence, and gives up the command's line of output.
#define UNDO(next, undo) \
undo:                   \
	SUBQ (R8)(AX*8), CX \
	SUBQ $2, DI         \
	JMP  next

// func rollDigits(faces *vector, cells []int32, at int, offsets *[8]int, commands []Command, text []byte, shuffles *[8]vector) (end, written int)
TEXT ·rollDigits(SB), NOSPLIT, $0-120
	MOVQ    faces+0(FP), AX
	VMOVDQU (AX), FACES
	MOVQ    cells_base+8(FP), BX
	MOVQ    at+32(FP), CX
	MOVQ    offsets+40(FP), R8
	MOVQ    commands_base+48(FP), SI
	MOVQ    commands_len+56(FP), R9
	ADDQ    SI, R9
	MOVQ    text_base+72(FP), DI
	MOVQ    shuffles+96(FP), R10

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
	ADDQ $8, DI
	ADDQ $4, SI
	CMPQ SI, R9
	JCS  loop

	MOVQ    faces+0(FP), AX
	VMOVDQU FACES, (AX)
	MOVQ    CX, end+104(FP)
	SUBQ    text_base+72(FP), DI
	MOVQ    DI, written+112(FP)
	RET

	UNDO(next0, undo0)
	UNDO(next1, undo1)
	UNDO(next2, undo2)
	UNDO(next3, undo3)
