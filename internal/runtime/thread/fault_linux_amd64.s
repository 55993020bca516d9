// The handler of hardware faults. It claims one that the processor raised in generated code, or in C that such code
// called, notes it in the context, and has the call return. Likewise an abort, once a world is hosted.
// Any other signal gets what it would have got without us.

#include "go_asm.h"
#include "textflag.h"

// Offsets in the kernel's siginfo and ucontext.
#define infoCode 8
#define infoAddress 16
#define savedR15 96
#define savedBP 120
#define savedSP 160
#define savedPC 168

#define SI_TKILL -6 // It was sent to this very thread, as abort does.

#define SYS_rt_sigaction 13
#define SYS_rt_sigreturn 15
#define SYS_getpid 39
#define SYS_gettid 186
#define SYS_tgkill 234

// handleFault(signal DI, info SI, ucontext DX)
TEXT handleFault<>(SB), NOSPLIT|NOFRAME, $0-0
	MOVL DI, DI
	CMPL infoCode(SI), $0
	JGT  raised
	CMPL DI, $const_sigAbort
	JNE  chain
	CMPL infoCode(SI), $SI_TKILL
	JNE  chain

raised:
	MOVQ savedSP(DX), AX
	SUBQ ·region(SB), AX
	CMPQ AX, ·regionBytes(SB)
	JAE  elsewhere
	ANDQ $-const_StackBytes, AX
	ADDQ ·region(SB), AX
	ADDQ $const_contextOffset, AX
	LEAQ ·leaveFault(SB), R8

claim:
	MOVQ DI, (context_fault+fault_signal)(AX)
	MOVL infoCode(SI), CX
	MOVQ CX, (context_fault+fault_code)(AX)
	MOVQ infoAddress(SI), CX
	MOVQ CX, (context_fault+fault_address)(AX)
	MOVQ savedPC(DX), CX
	MOVQ CX, (context_fault+fault_pc)(AX)
	MOVQ savedSP(DX), CX
	MOVQ CX, (context_fault+fault_sp)(AX)
	MOVQ savedBP(DX), CX
	MOVQ CX, (context_fault+fault_bp)(AX)
	MOVQ AX, savedR15(DX)
	MOVQ R8, savedPC(DX)
	RET

	// C may be beyond a gate on this system thread's own stack. If gates nest, the innermost is the lowest.
elsewhere:
	MOVQ (TLS), R8
	TESTQ R8, R8
	JEQ  chain
	MOVQ ·contextCount(SB), CX
	LEAQ ·contexts(SB), R9
	XORL AX, AX

search:
	SUBQ $1, CX
	JCS  searched
	MOVQ (R9)(CX*8), R10
	CMPQ R8, context_foreignG(R10)
	JNE  search
	TESTQ AX, AX
	CMOVQEQ R10, AX
	MOVQ context_foreignSP(R10), R11
	CMPQ R11, context_foreignSP(AX)
	CMOVQCS R10, AX
	JMP  search

searched:
	LEAQ ·leaveForeign(SB), R8
	TESTQ AX, AX
	JNE  claim

chain:
	IMUL3Q $sigaction__size, DI, R8
	LEAQ ·previousActions(SB), AX
	ADDQ AX, R8
	MOVQ sigaction_handler(R8), AX
	CMPQ AX, $const_sigIgnore
	JB   fatal
	JEQ  ignored
	BTQ  $const_resetHandlerBit, sigaction_flags(R8)
	JCC  forward
	MOVQ $const_sigDefault, sigaction_handler(R8)

forward:
	JMP AX

	// The kernel lets nobody ignore what the processor raised.
ignored:
	CMPL infoCode(SI), $0
	JGT  fatal
	RET

	// The default for all these signals ends the process. The one that is sent here arrives as the handler returns.
fatal:
	MOVL DI, R9
	LEAQ ·defaultAction(SB), SI
	XORL DX, DX
	MOVL $8, R10
	MOVL $SYS_rt_sigaction, AX
	SYSCALL
	MOVL $SYS_getpid, AX
	SYSCALL
	MOVL AX, DI
	MOVL $SYS_gettid, AX
	SYSCALL
	MOVL AX, SI
	MOVL R9, DX
	MOVL $SYS_tgkill, AX
	SYSCALL
	RET

TEXT returnFromSignal<>(SB), NOSPLIT|NOFRAME, $0-0
	MOVL $SYS_rt_sigreturn, AX
	SYSCALL
	UD2

// func handlerAddresses() (handler, restorer uintptr)
TEXT ·handlerAddresses(SB), NOSPLIT, $0-16
	LEAQ handleFault<>(SB), AX
	MOVQ AX, handler+0(FP)
	LEAQ returnFromSignal<>(SB), AX
	MOVQ AX, restorer+8(FP)
	RET
