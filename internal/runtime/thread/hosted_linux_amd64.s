// The way from C into generated code, and the floating-point mode that C may change.

#include "go_asm.h"
#include "textflag.h"

// calledFromC calls R11 with its own arguments, of which R10 bytes, and not none, are on the stack, and with the context in R15.
TEXT calledFromC<>(SB), NOSPLIT|NOFRAME, $0-0
	SUBQ $24, SP
	MOVQ R15, 0(SP)
	MOVQ BX, 8(SP)
	MOVQ BP, 16(SP)
	MOVQ SP, BP
	MOVQ SP, R15
	SUBQ ·region(SB), R15
	CMPQ R15, ·regionBytes(SB)
	JAE  offStack
	ANDQ $-const_StackBytes, R15
	ADDQ ·region(SB), R15
	ADDQ $const_contextOffset, R15

	// The copy of the stack arguments is as well aligned as they are, up to 16 KiB, since a byval argument may need that.
	LEAQ 32(BP), BX
	ORQ  $0x4000, BX
	MOVQ BX, X14
	NEGQ BX
	MOVQ BX, X15
	POR  X14, X15
	MOVQ X15, BX // Ones from its lowest set bit up.
	SUBQ R10, SP
	ANDQ BX, SP

copy:
	MOVQ 24(BP)(R10*1), BX
	MOVQ BX, -8(SP)(R10*1)
	SUBQ $8, R10
	JNE  copy
	CALL R11

done:
	MOVQ BP, SP
	MOVQ 0(SP), R15
	MOVQ 8(SP), BX
	MOVQ 16(SP), BP
	ADDQ $24, SP
	RET

offStack:
	MOVQ X15, AX
	MOVL $1, (AX)
	XORL AX, AX
	XORL DX, DX
	XORPS X0, X0
	XORPS X1, X1
	JMP  done

// func calledFromCAddress() uintptr
TEXT ·calledFromCAddress(SB), NOSPLIT, $0-8
	LEAQ calledFromC<>(SB), AX
	MOVQ AX, ret+0(FP)
	RET

// func exchangeMXCSR(next uint32) (old uint32)
TEXT ·exchangeMXCSR(SB), NOSPLIT, $0-12
	STMXCSR old+8(FP)
	LDMXCSR next+0(FP)
	RET
