//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define SPLAT(value, reg) \
	MOVL         $(value), AX \
	VMOVD        AX, X0       \
	VPBROADCASTB X0, reg

#define BLANK   Y15 // 'W'
#define BY_LOW  Y14
#define BY_HIGH Y13
#define DOT     Y12
#define NIBBLE  Y11
#define CAPITAL Y10
#define ZERO    Y9
#define TABLES  R8
#define COLUMN  R9  // the bits of the first column

// COPY copies a vector of a case, and leaves each byte's kind, or 0 for a wrong one.
#define COPY(offset, kinds, blanks) \
	VMOVDQU   offset(SI), Y0                                    \
	VPSRLW    $4, Y0, Y1                                        \
	VPAND     NIBBLE, Y1, Y1                                    \
	VPSHUFB   Y1, BY_HIGH, Y1                                   \
	VPSHUFB   Y0, BY_LOW, kinds                                 \
	VPAND     Y1, kinds, kinds                                  \
	VPAND     (textTables_allowed+offset)(TABLES), kinds, kinds \
	VPSHUFB   Y0, DOT, Y1                                       \
	VPAND     CAPITAL, Y0, Y0                                   \
	VPXOR     Y1, Y0, Y0                                        \
	VMOVDQU   Y0, offset(DI)                                    \
	VPCMPEQB  BLANK, Y0, Y0                                     \
	VPMOVMSKB Y0, blanks

// FLOATING adds to AX the jewels above a blank, for two vectors' blanks. It joins them in low.
#define FLOATING(low, high) \
	RORXQ $32, high, CX      \
	ORQ   CX, low            \
	MOVQ  low, CX            \
	SHRQ  $const_rowSize, CX \
	ANDNQ CX, low, CX        \
	ORQ   CX, AX

#define LAND(jewel) \
	MOVBLZX (const_boardSize+2*jewel)(SI), AX \
	ANDL    $const_capital, AX                \
	MOVB    AX, ((jewel-3)*const_rowSize)(DI)(CX*1)

// func landAll(answers *boardText, cases []caseText, tables *textTables) (done int)
TEXT ·landAll(SB), NOSPLIT, $0-48
	MOVQ           answers+0(FP), DI
	MOVQ           cases_base+8(FP), SI
	MOVQ           tables+32(FP), TABLES
	MOVQ           $0x8102040810204081, COLUMN
	XORL           R12, R12
	VBROADCASTI128 textTables_byLow(TABLES), BY_LOW
	VBROADCASTI128 textTables_byHigh(TABLES), BY_HIGH
	VBROADCASTI128 textTables_dot(TABLES), DOT
	VPXOR          ZERO, ZERO, ZERO
	SPLAT(0x57, BLANK)
	SPLAT(0x0f, NIBBLE)
	SPLAT(const_capital, CAPITAL)

loop:
	PREFETCHT1 (const_batchSize*const_caseSize)(SI)
	PREFETCHT1 (const_batchSize*const_caseSize+64)(SI)
	COPY(0, Y2, BX)
	COPY(32, Y3, DX)
	COPY(64, Y4, R10)
	VPMINUB   Y3, Y2, Y2
	VPMINUB   Y4, Y2, Y2
	VPCMPEQB  ZERO, Y2, Y2
	VPMOVMSKB Y2, AX
	FLOATING(BX, DX)
	FLOATING(DX, R10)
	JNZ       done

	// The case ends in LF, a digit and LF. Anything else makes R11 too large.
	MOVL (const_span-1)(SI), R11
	SHRL $8, R11
	SUBL $0x0a310a, R11
	RORL $8, R11
	CMPL R11, $const_Width
	JCC  done

	// Count the column's blanks. In the third vector its bits lie one lower.
	SHLXQ   R11, COLUMN, CX
	ANDQ    CX, BX
	SHRQ    $1, CX
	ANDL    CX, R10
	POPCNTQ BX, BX
	POPCNTL R10, CX
	ADDL    BX, CX
	CMPL    CX, $3
	JCS     done
	IMUL3L  $const_rowSize, CX, CX
	ADDL    R11, CX
	LAND(0)
	LAND(1)
	LAND(2)

	ADDQ $const_caseSize, SI
	ADDQ $const_boardSize, DI
	INCQ R12
	CMPQ R12, cases_len+16(FP)
	JLT  loop

done:
	MOVQ R12, done+40(FP)
	VZEROUPPER
	RET

// SAME fills a field of both halves of a view with where the board equals three vectors.
#define SAME(field, first, second, third) \
	VPCMPEQB  first, Y0, Y3                    \
	VPCMPEQB  second, Y1, Y4                   \
	VPCMPEQB  third, Y2, Y5                    \
	VPMOVMSKB Y3, AX                           \
	VPMOVMSKB Y4, BX                           \
	VPMOVMSKB Y5, DX                           \
	MOVL      AX, (field)(DI)                  \
	MOVL      BX, (field+4)(DI)                \
	MOVL      BX, (halfView__size+field)(DI)   \
	MOVL      DX, (halfView__size+field+4)(DI)

#define NEXT(way, step) SAME(halfView_same+8*way, (step)(R10), (32+step)(R10), (64+step)(R10))

// BOARD loads the board of the link at SI, and leaves its address in R10.
#define BOARD \
	IMUL3L  $const_boardSize, link_board(SI), R10 \
	ADDQ    R9, R10                               \
	VMOVDQU (R10), Y0                             \
	VMOVDQU 32(R10), Y1                           \
	VMOVDQU 64(R10), Y2

// func viewAll(views *view, boards *boardText, links []link)
TEXT ·viewAll(SB), NOSPLIT, $0-40
	MOVQ views+0(FP), DI
	MOVQ boards+8(FP), R9
	MOVQ links_base+16(FP), SI
	MOVQ links_len+24(FP), R12
	SPLAT(0x57, BLANK)

loop:
	BOARD
	SAME(halfView_blank, BLANK, BLANK, BLANK)
	NEXT(0, 1)
	NEXT(1, const_rowSize-1)
	NEXT(2, const_rowSize)
	NEXT(3, const_rowSize+1)
	ADDQ $(2*halfView__size), DI
	ADDQ $link__size, SI
	DECQ R12
	JNZ  loop
	VZEROUPPER
	RET

#define STEPS Y8

// RUNS leaves the cells of a half's lines, for one direction in each 64 bits.
#define RUNS(half, cells) \
	VPBROADCASTQ (half*halfView__size+halfView_blank)(DX), cells        \
	VPANDN       (half*halfView__size+halfView_same)(DX), cells, cells  \
	VPAND        (textTables_pairs+32*half)(TABLES), cells, cells       \
	VPSRLVQ      STEPS, cells, Y2                                       \
	VPAND        Y2, cells, cells                                       \
	VPSLLVQ      STEPS, cells, Y2                                       \
	VPOR         Y2, cells, cells                                       \
	VPSLLVQ      STEPS, Y2, Y2                                          \
	VPOR         Y2, cells, cells

// func keepRuns(links []link, views *view, tables *textTables) (kept int)
TEXT ·keepRuns(SB), NOSPLIT, $0-48
	MOVQ    links_base+0(FP), SI
	MOVQ    links_len+8(FP), R12
	MOVQ    views+24(FP), DX
	MOVQ    tables+32(FP), TABLES
	MOVQ    SI, DI
	VMOVDQU textTables_steps(TABLES), STEPS

loop:
	RUNS(0, Y0)
	RUNS(1, Y1)

	// Join the directions, which leaves a half in each 64 bits of X0, and then the halves.
	VPUNPCKLQDQ  Y1, Y0, Y2
	VPUNPCKHQDQ  Y1, Y0, Y0
	VPOR         Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPOR         X1, X0, X0
	VMOVQ        X0, AX
	VPEXTRQ      $1, X0, BX
	MOVL         link_board(SI), CX
	MOVL         CX, link_board(DI)
	MOVQ         BX, CX
	SHLQ         $32, CX
	ORQ          CX, AX
	SHRQ         $32, BX
	MOVQ         AX, link_low(DI)
	MOVL         BX, link_high(DI)
	LEAQ         link__size(DI), CX
	ORQ          BX, AX
	CMOVQNE      CX, DI

	ADDQ $(2*halfView__size), DX
	ADDQ $link__size, SI
	DECQ R12
	JNZ  loop

	SUBQ links_base+0(FP), DI
	SHRQ $4, DI
	MOVQ DI, kept+40(FP)
	VZEROUPPER
	RET

// LOWER moves the marked bytes of a vector down a row, given the vector before it.
#define LOWER(offset, before, vector) \
	VPERM2I128 $0x21, vector, before, Y3            \
	VPALIGNR   $(16-const_rowSize), Y3, vector, Y3  \
	VMOVDQU    offset(AX), Y4                       \
	VPBLENDVB  Y4, Y3, vector, vector

// func fallAll(boards *boardText, links []link, tables *textTables)
TEXT ·fallAll(SB), NOSPLIT, $0-40
	MOVQ boards+0(FP), R9
	MOVQ links_base+8(FP), SI
	MOVQ links_len+16(FP), R12
	MOVQ tables+32(FP), TABLES
	SPLAT(0x57, BLANK)

board:
	BOARD
	MOVQ link_low(SI), BX
	MOVL link_high(SI), DX

hole:
	// Take the first hole from DX:BX. Closing it moves none of the later ones.
	TZCNTL  DX, R11
	ADDL    $64, R11
	TZCNTQ  BX, CX
	CMOVLCS R11, CX
	LEAQ    (textTables_above+const_span-1)(TABLES), AX
	SUBQ    CX, AX
	LOWER(64, Y1, Y2)
	LOWER(32, Y0, Y1)
	LOWER(0, BLANK, Y0)
	BLSRL   DX, R11
	BLSRQ   BX, BX
	CMOVLCS R11, DX
	MOVQ    BX, AX
	ORQ     DX, AX
	JNZ     hole

	VMOVDQU Y0, (R10)
	VMOVDQU Y1, 32(R10)
	VMOVDQU Y2, 64(R10)
	ADDQ    $link__size, SI
	DECQ    R12
	JNZ     board
	VZEROUPPER
	RET
