// memmove, memset, memcmp and strlen for generated code, with System V's convention. None touches the stack.

#include "textflag.h"

#define stringBytes 1024 // From here on, the processor's string instructions repay their start-up.

// Up to 32 bytes are read whole before any is written. Longer copies save the end that they reach
// last, and go in the direction that overlap allows.
TEXT memmove<>(SB), NOSPLIT|NOFRAME, $0-0
	MOVQ DI, AX
	CMPQ DX, $16
	JB   below16
	MOVOU (SI), X0
	MOVOU -16(SI)(DX*1), X1
	CMPQ DX, $32
	JBE  ends
	MOVQ DI, CX
	SUBQ SI, CX
	CMPQ CX, DX
	JB   backward
	CMPQ DX, $stringBytes
	JB   forward
	NEGQ CX
	CMPQ CX, DX
	JB   forward
	MOVQ DX, CX
	REP; MOVSB
	RET

forward:
	MOVQ $16, CX
	LEAQ -16(DX), R8

forwardLoop:
	MOVOU (SI)(CX*1), X2
	MOVOU X2, (DI)(CX*1)
	ADDQ $16, CX
	CMPQ CX, R8
	JB   forwardLoop

ends:
	MOVOU X0, (DI)
	MOVOU X1, -16(DI)(DX*1)
	RET

backward:
	LEAQ -32(DX), CX

backwardLoop:
	MOVOU (SI)(CX*1), X2
	MOVOU X2, (DI)(CX*1)
	SUBQ $16, CX
	JG   backwardLoop
	JMP  ends

below16:
	CMPQ DX, $8
	JB   below8
	MOVQ (SI), CX
	MOVQ -8(SI)(DX*1), SI
	MOVQ CX, (DI)
	MOVQ SI, -8(DI)(DX*1)
	RET

below8:
	CMPQ DX, $4
	JB   below4
	MOVL (SI), CX
	MOVL -4(SI)(DX*1), SI
	MOVL CX, (DI)
	MOVL SI, -4(DI)(DX*1)
	RET

below4:
	TESTQ DX, DX
	JEQ  done
	MOVQ DX, R8
	SHRQ $1, R8
	MOVBLZX (SI), CX
	MOVBLZX (SI)(R8*1), R9
	MOVBLZX -1(SI)(DX*1), SI
	MOVB CX, (DI)
	MOVB R9, (DI)(R8*1)
	MOVB SI, -1(DI)(DX*1)

done:
	RET

TEXT memset<>(SB), NOSPLIT|NOFRAME, $0-0
	MOVQ DI, R8
	CMPQ DX, $stringBytes
	JAE  long
	CMPQ DX, $16
	JB   bytes
	MOVBLZX SI, SI
	IMULL $0x01010101, SI
	MOVL SI, X0
	PSHUFD $0, X0, X0

vectors:
	MOVOU X0, -16(DI)(DX*1)
	SUBQ $16, DX
	CMPQ DX, $16
	JA   vectors
	MOVOU X0, (DI)
	JMP  done

long:
	MOVL SI, AX
	MOVQ DX, CX
	REP; STOSB
	JMP  done

bytes:
	SUBQ $1, DX
	JB   done
	MOVB SI, (DI)(DX*1)
	JMP  bytes

done:
	MOVQ R8, AX
	RET

// Equal words are skipped, and then bytes find the difference.
TEXT memcmp<>(SB), NOSPLIT|NOFRAME, $0-0
words:
	CMPQ DX, $8
	JB   bytes
	MOVQ (DI), AX
	CMPQ AX, (SI)
	JNE  bytes
	ADDQ $8, DI
	ADDQ $8, SI
	SUBQ $8, DX
	JMP  words

bytes:
	XORL AX, AX
	SUBQ $1, DX
	JB   done
	MOVBLZX (DI), AX
	MOVBLZX (SI), CX
	INCQ DI
	INCQ SI
	SUBL CX, AX
	JEQ  bytes

done:
	RET

TEXT strlen<>(SB), NOSPLIT|NOFRAME, $0-0
	MOVQ $-1, AX

next:
	INCQ AX
	CMPB (DI)(AX*1), $0
	JNE  next
	RET

// func routineAddresses() (memmove, memset, memcmp, strlen uintptr)
TEXT ·routineAddresses(SB), NOSPLIT, $0-32
	LEAQ memmove<>(SB), AX
	MOVQ AX, memmove+0(FP)
	LEAQ memset<>(SB), AX
	MOVQ AX, memset+8(FP)
	LEAQ memcmp<>(SB), AX
	MOVQ AX, memcmp+16(FP)
	LEAQ strlen<>(SB), AX
	MOVQ AX, strlen+24(FP)
	RET
