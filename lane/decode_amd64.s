//go:build !purego

#include "textflag.h"

#define FIRST   Y5  // the first byte of a line end
#define LF      Y6  // and its last
#define ZEROS   Y7  // "00000000"
#define PLUS    Y8  // what is left of "000000 +" after XOR with ZEROS
#define LIMITS  Y9  // the most that each byte may exceed it by
#define TENS    Y10 // weights that join digits into pairs
#define PAIRS   Y11 // weights that join two pairs, and the last pair with the sign
#define FOURS   Y12 // the weight of the first four digits
#define LAST    Y13 // the highest valid roll
#define EIGHT   Y14
#define FOUR    Y15

#define SPLAT(value, reg) \
	MOVQ         value, AX \
	VMOVQ        AX, X0    \
	VPBROADCASTQ X0, reg

// ENDS sets reg to the bits of the line ends that start in 32 bytes.
#define ENDS(offset, reg) \
	VPCMPEQB  offset(SI), FIRST, Y0          \
	VPCMPEQB  (offset-1)(SI)(R8*1), LF, Y1   \
	VPAND     Y0, Y1, Y0                     \
	VPMOVMSKB Y0, reg

// func decodeFours(rolls []roll, text []byte, lineEnd string, last roll) (count, size int)
TEXT ·decodeFours(SB), NOSPLIT, $0-88
	MOVQ rolls_base+0(FP), DI
	MOVQ text_base+24(FP), SI
	MOVQ text_len+32(FP), R9
	LEAQ -80(SI)(R9*1), R9 // No load reaches 80 bytes past SI.
	MOVQ lineEnd_len+56(FP), R8
	MOVQ lineEnd_base+48(FP), AX
	VPBROADCASTB (AX), FIRST
	MOVL last+64(FP), BX
	SPLAT(BX, LAST)
	SPLAT($0x0a0a0a0a0a0a0a0a, LF)
	SPLAT($0x3030303030303030, ZEROS)
	SPLAT($0x1b10000000000000, PLUS)
	SPLAT($0x0200090909090909, LIMITS)
	SPLAT($0x0100010a010a010a, TENS)
	SPLAT($0x0001000400010064, PAIRS)
	SPLAT($400, FOURS)
	SPLAT($8, EIGHT)
	SPLAT($4, FOUR)
	IMUL3L $0x01010100, R8, R13 // the line ends before lines 2 to 4
	CMPQ   text_len+32(FP), $80
	JLT    done

loop:
	// Find where the next four lines end: at AX, BX, CX and DX.
	ENDS(0, DX)
	ENDS(32, AX)
	SHLQ   $32, AX
	ORQ    AX, DX
	TZCNTQ DX, AX
	BLSRQ  DX, DX
	TZCNTQ DX, BX
	BLSRQ  DX, DX
	TZCNTQ DX, CX
	BLSRQ  DX, DX
	TZCNTQ DX, DX
	JCS    done

	// Load a word from the start of each.
	LEAQ        (SI)(R8*1), R10
	VMOVQ       (SI), X0
	VPINSRQ     $1, (R10)(AX*1), X0, X0
	VMOVQ       (R10)(BX*1), X1
	VPINSRQ     $1, (R10)(CX*1), X1, X1
	VINSERTI128 $1, X1, Y0, Y0
	ADDQ        DX, R10

	// Work out the four lengths, one in each byte of AX.
	SHLL $8, BX
	SHLL $16, CX
	SHLL $24, DX
	ORL  BX, AX
	ORL  DX, CX
	ORL  CX, AX
	IMUL3L $-255, AX, AX // Take each end from the next.
	SUBL R13, AX

	// Move each sign to the top of its word, which pads the digits with zeros.
	// A line that is too long shifts away entirely, and then lacks its space.
	VMOVD     AX, X1
	VPMOVZXBQ X1, Y1
	VPSUBQ    Y1, EIGHT, Y1
	VPSLLQ    $3, Y1, Y1
	VPXOR     ZEROS, Y0, Y0
	VPSLLVQ   Y1, Y0, Y0
	VPSUBB    PLUS, Y0, Y0
	VPSUBUSB  LIMITS, Y0, Y2 // Y2 collects the faults.

	// Join the digits and the sign into a roll.
	VPMADDUBSW TENS, Y0, Y0
	VPMADDWD   PAIRS, Y0, Y0
	VPSRLQ     $32, Y0, Y1
	VPMULUDQ   FOURS, Y0, Y0
	VPADDD     Y1, Y0, Y0
	VPSUBD     FOUR, Y0, Y0 // Die 0 wraps round to a huge roll.
	VPCMPGTQ   LAST, Y0, Y1
	VPOR       Y1, Y2, Y2
	VPSLLQ     $63, Y0, Y1  // An odd roll had the ',' between '+' and '-'.
	VPOR       Y1, Y2, Y2
	VPTEST     Y2, Y2
	JNZ        done

	VEXTRACTI128 $1, Y0, X1
	VSHUFPS      $0x88, X1, X0, X0
	VMOVDQU      X0, (DI)
	ADDQ         $16, DI
	MOVQ         R10, SI
	CMPQ         SI, R9
	JLS          loop

done:
	SUBQ rolls_base+0(FP), DI
	SHRQ $2, DI
	MOVQ DI, count+72(FP)
	SUBQ text_base+24(FP), SI
	MOVQ SI, size+80(FP)
	VZEROUPPER
	RET
