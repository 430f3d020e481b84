//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define GAPS      Y8
#define LINE_ENDS Y9
#define SPACE     Y10
#define LINE_END  Y11
#define CR        Y12
#define TABLES    R8
#define ENDED     R10 // 1 if the last vector ended in a run that has had its line end
#define AFTER_CR  R11 // 1 if it ended in CR
#define LINES     R12
#define SPACES    R13 // all ones if spaces are kept

// AMONG marks the bytes of text that a table has.
#define AMONG(table, text, marks, mask) \
	VPSHUFB   text, table, marks \
	VPCMPEQB  text, marks, marks \
	VPMOVMSKB marks, mask

// PACK stores those of the low eight bytes of text that the low bits of AX name.
#define PACK(text) \
	MOVBLZX AX, BX                             \
	SHRL    $8, AX                             \
	VMOVQ   tidyTables_packs(TABLES)(BX*8), X2 \
	VPSHUFB X2, text, X2                       \
	VMOVQ   X2, (DI)                           \
	POPCNTL BX, BX                             \
	ADDQ    BX, DI

// func tidyAVX2(room, text []byte, space, lineEnd byte, tables *tidyTables) (written, lines int, ended bool)
TEXT ·tidyAVX2(SB), NOSPLIT, $0-81
	MOVQ           room_base+0(FP), DI
	MOVQ           text_base+24(FP), SI
	MOVQ           text_len+32(FP), R9
	ADDQ           SI, R9
	MOVQ           tables+56(FP), TABLES
	VBROADCASTI128 tidyTables_gaps(TABLES), GAPS
	VBROADCASTI128 tidyTables_lineEnds(TABLES), LINE_ENDS
	MOVBLZX        lineEnd+49(FP), AX
	VMOVD          AX, X0
	VPBROADCASTB   X0, LINE_END
	MOVBLZX        space+48(FP), AX
	VMOVD          AX, X0
	VPBROADCASTB   X0, SPACE
	NEGL           AX
	SBBL           SPACES, SPACES
	MOVL           $0x0d, AX
	VMOVD          AX, X0
	VPBROADCASTB   X0, CR
	MOVL           $1, ENDED
	XORL           AFTER_CR, AFTER_CR
	XORL           LINES, LINES

loop:
	PREFETCHT0 2048(SI)
	VMOVDQU    (SI), Y0
	VMOVDQU    1(SI), Y1
	AMONG(GAPS, Y0, Y2, AX)
	AMONG(LINE_ENDS, Y0, Y3, BX)
	AMONG(GAPS, Y1, Y4, R14)

	// Every line end counts, but for the LF after a CR.
	VPCMPEQB  CR, Y0, Y4
	VPMOVMSKB Y4, CX
	LEAQ      (AFTER_CR)(CX*2), DX
	ANDNL     DX, CX, DX
	ANDNL     BX, DX, DX
	POPCNTL   DX, DX
	ADDQ      DX, LINES
	SHRL      $31, CX
	MOVL      CX, AFTER_CR

	// In the sum, a carry runs from the first line end of a run to the run's end.
	LEAQ (AX)(BX*1), DX
	ADDQ ENDED, DX
	MOVQ DX, ENDED
	SHRQ $32, ENDED

	// Keep what is no separator, each first line end, and a last space that no carry reached.
	ANDNL BX, DX, CX
	ORL   BX, R14
	ANDNL DX, R14, DX
	ANDL  SPACES, DX
	NOTL  AX
	ORL   CX, AX
	ORL   DX, AX

	VPBLENDVB    Y2, SPACE, Y0, Y0
	VPBLENDVB    Y3, LINE_END, Y0, Y0
	VPSRLDQ      $8, Y0, Y1
	PACK(X0)
	PACK(X1)
	VEXTRACTI128 $1, Y0, X0
	VEXTRACTI128 $1, Y1, X1
	PACK(X0)
	PACK(X1)

	ADDQ $32, SI
	CMPQ SI, R9
	JCS  loop

	SUBQ room_base+0(FP), DI
	MOVQ DI, written+64(FP)
	MOVQ LINES, lines+72(FP)
	MOVB ENDED, ended+80(FP)
	VZEROUPPER
	RET
