//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define SPACED Y3
#define SPARE  Y4
#define ONES   Y5

#define SPLAT(value, reg) \
	MOVQ         value, AX \
	VMOVQ        AX, X0    \
	VPBROADCASTQ X0, reg

// func decodeSpacedAVX2(commands []Command, text []byte) (count int)
TEXT ·decodeSpacedAVX2(SB), NOSPLIT, $0-56
	MOVQ commands_base+0(FP), DI
	MOVQ text_base+24(FP), SI
	MOVQ text_len+32(FP), DX
	SHRQ $6, DX
	SHLQ $5, DX // the commands in whole groups
	XORL CX, CX
	SPLAT($const_spacedOnes, SPACED)
	SPLAT($const_spareBits, SPARE)
	SPLAT($0x0101010101010101, ONES)

loop:
	PREFETCHT1 4096(SI)(CX*2)

	CMPQ      CX, DX
	JGE       done
	VMOVDQU   (SI)(CX*2), Y0
	VMOVDQU   32(SI)(CX*2), Y1
	VPSUBW    SPACED, Y0, Y0
	VPSUBW    SPACED, Y1, Y1
	VPOR      Y0, Y1, Y2
	VPTEST    SPARE, Y2
	JNZ       done
	VPACKUSWB Y1, Y0, Y0
	VPERMQ    $0xd8, Y0, Y0 // Packing works within each 128 bits.
	VPADDB    ONES, Y0, Y0
	VMOVDQU   Y0, (DI)(CX*1)
	ADDQ      $32, CX
	JMP       loop

done:
	MOVQ CX, count+48(FP)
	VZEROUPPER
	RET
