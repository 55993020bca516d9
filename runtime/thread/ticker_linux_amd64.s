#include "go_asm.h"
#include "textflag.h"

#define SYS_nanosleep 35

// func tickUntilIdle()
TEXT ·tickUntilIdle(SB), NOSPLIT, $16-0
	MOVL $const_tickerRunning, ·tickerState(SB)

busy:
	MOVQ $const_idleTicks, R8

sleep:
	MOVQ $0, 0(SP)
	MOVQ $const_tickNanoseconds, 8(SP)
	LEAQ 0(SP), DI
	XORL SI, SI
	MOVL $SYS_nanosleep, AX
	SYSCALL
	DECQ R8
	JNE  trip
	MOVL $const_tickerStopped, AX
	XCHGL AX, ·tickerState(SB)

trip:
	MOVQ ·regionBytes(SB), CX
	MOVQ ·region(SB), DI
	MOVQ $-1, DX // The and of all the words.

next:
	ANDQ (const_contextOffset+context_poll)(DI), DX
	MOVQ $-1, (const_contextOffset+context_poll)(DI)
	ADDQ $const_StackBytes, DI
	SUBQ $const_StackBytes, CX
	JNE  next

	TESTQ R8, R8
	JEQ  stopped
	INCQ DX
	JNE  busy
	JMP  sleep

stopped:
	RET
