// Crossings between Go and generated code. Three rules keep Go's runtime content:
//   - No function that writes SP is on the goroutine's stack while Go runs.
//   - The goroutine's SP and BP are saved again after each call to Go, since its stack moves.
//   - BP is restored before any Go code runs, since the tracer follows it.
// A call's first need of Go returns from enter, and resume goes back. From then on
// calls and returns stay paired, so the processor predicts the returns.

#include "go_asm.h"
#include "funcdata.h"
#include "textflag.h"

// Offsets in Registers.
#define rAX 0
#define rDX 8
#define rCX 16
#define rBX 24
#define rSI 32
#define rDI 40
#define rBP 48
#define r8 64
#define r9 72
#define r10 80
#define r11 88
#define r12 96
#define r13 104
#define r14 112
#define rX(n) (Registers_Floats+8*n)

#define STORE(reg, place) MOVQ reg, place
#define LOAD(reg, place) MOVQ place, reg

#define GO_STACK(OP) OP(SP, context_goSP(R15)); OP(BP, context_goBP(R15))

#define RESULTS(OP, at, base) \
	OP(AX, (at+rAX)(base)); OP(DX, (at+rDX)(base)); OP(CX, (at+rCX)(base)); \
	OP(X0, (at+rX(0))(base)); OP(X1, (at+rX(1))(base)); OP(X2, (at+rX(2))(base)); OP(X3, (at+rX(3))(base))

// AX counts the vector arguments of a variadic call.
#define ARGUMENTS(OP, at, base) \
	RESULTS(OP, at, base); \
	OP(DI, (at+rDI)(base)); OP(SI, (at+rSI)(base)); OP(R8, (at+r8)(base)); OP(R9, (at+r9)(base)); \
	OP(X4, (at+rX(4))(base)); OP(X5, (at+rX(5))(base)); OP(X6, (at+rX(6))(base)); OP(X7, (at+rX(7))(base))

#define CALLEE_SAVED_AT(OP, at, base) \
	OP(BX, (at+rBX)(base)); OP(BP, (at+rBP)(base)); OP(R12, (at+r12)(base)); OP(R13, (at+r13)(base)); OP(R14, (at+r14)(base))

#define CALLEE_SAVED(OP) CALLEE_SAVED_AT(OP, 0, SP)

// Under some convention or other, each general register but R11 is an argument or is preserved.
#define ANY_CONVENTION(OP, at, base) ARGUMENTS(OP, at, base); CALLEE_SAVED_AT(OP, at, base); OP(R10, (at+r10)(base))

// X14 and X15 are scratch registers, which hold nothing across an instruction.
#define EVERYTHING(OP) \
	ANY_CONVENTION(OP, 0, SP); OP(R11, r11(SP)); \
	OP(X8, rX(8)(SP)); OP(X9, rX(9)(SP)); OP(X10, rX(10)(SP)); \
	OP(X11, rX(11)(SP)); OP(X12, rX(12)(SP)); OP(X13, rX(13)(SP))

// Only a crossing that passes vectors pays for more than a word of each register. These change nothing else but the flags.
#define EACH_VECTOR(OP, a, b, c, d, e, f, g, h) OP(a, 0); OP(b, 1); OP(c, 2); OP(d, 3); OP(e, 4); OP(f, 5); OP(g, 6); OP(h, 7)
#define SAVED_VECTOR(i) (const_savedVectors+64*i)(R15)
#define SAVE_SSE(reg, i) MOVUPS reg, SAVED_VECTOR(i)
#define SAVE_AVX(reg, i) VMOVUPS reg, SAVED_VECTOR(i)
#define FILL_SSE(reg, i) MOVUPS SAVED_VECTOR(i), reg
#define FILL_AVX(reg, i) VMOVUPS SAVED_VECTOR(i), reg

TEXT saveVectors<>(SB), NOSPLIT|NOFRAME, $0-0
	CMPB context_vectorBytes(R15), $32
	JHI  widest
	JEQ  wide
	EACH_VECTOR(SAVE_SSE, X0, X1, X2, X3, X4, X5, X6, X7)
	RET
wide:
	EACH_VECTOR(SAVE_AVX, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7)
	VZEROUPPER
	RET
widest:
	EACH_VECTOR(SAVE_AVX, Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z7)
	VZEROUPPER
	RET

TEXT fillVectors<>(SB), NOSPLIT|NOFRAME, $0-0
	CMPB context_fillBytes(R15), $32
	MOVB $0, context_fillBytes(R15)
	JHI  widest
	JEQ  wide
	EACH_VECTOR(FILL_SSE, X0, X1, X2, X3, X4, X5, X6, X7)
	RET
wide:
	EACH_VECTOR(FILL_AVX, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7)
	RET
widest:
	EACH_VECTOR(FILL_AVX, Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z7)
	RET

#define IF(field, action) CMPB field(R15), $0; JEQ 2(PC); CALL action<>(SB)

// func enter(t *Thread, c *context)
TEXT ·enter(SB), NOSPLIT|NOFRAME, $0-16
	MOVQ c+8(FP), R15
	JMP  switchIn<>(SB)

TEXT switchIn<>(SB), NOSPLIT|NOFRAME, $0-0
	GO_STACK(STORE)
	ANY_CONVENTION(LOAD, context_transfer, R15)
	MOVQ context_entrySP(R15), SP
	IF(context_fillBytes, fillVectors)
	CALL context_target(R15)
	IF(context_resultBytes, saveVectors)
	RESULTS(STORE, context_transfer, R15)
	GO_STACK(LOAD)
	RET

// func enterWords(c *context, function uintptr, w, x, y, z uint64)
TEXT ·enterWords(SB), NOSPLIT|NOFRAME, $0-48
	MOVQ c+0(FP), R15
	MOVQ function+8(FP), AX
	MOVQ w+16(FP), DI
	MOVQ x+24(FP), SI
	MOVQ y+32(FP), DX
	MOVQ z+40(FP), CX
	JMP  switchInWords<>(SB)

TEXT switchInWords<>(SB), NOSPLIT|NOFRAME, $0-0
	MOVQ SP, context_goSP(R15)
	MOVQ BP, context_goBP(R15)
	MOVQ context_entrySP(R15), SP
	CALL AX
	MOVQ AX, (context_transfer+rAX)(R15)
	MOVQ context_goSP(R15), SP
	MOVQ context_goBP(R15), BP
	RET

// func resume(t *Thread, c *context) (strayed bool)
TEXT ·resume(SB), NOSPLIT|NOFRAME, $0-17
	MOVB $0, strayed+16(FP)
	MOVQ c+8(FP), R15
	MOVQ context_exitSP(R15), AX
	JMP  switchBack<>(SB)

// Generated code calls Go through one of these, with context.request set.
TEXT callHost<>(SB), NOSPLIT|NOFRAME, $0-0
	SUBQ $Registers__size, SP
	ANY_CONVENTION(STORE, 0, SP)
	CALL switchOut<>(SB)
	RESULTS(LOAD, 0, SP)
	CALLEE_SAVED(LOAD)
	ADDQ $Registers__size, SP
	IF(context_fillBytes, fillVectors)
	RET

TEXT callHostVectors<>(SB), NOSPLIT|NOFRAME, $0-0
	CALL saveVectors<>(SB)
	JMP  callHost<>(SB)

TEXT callGate<>(SB), NOSPLIT|NOFRAME, $0-0
	IF(context_gateVectorBytes, saveVectors)
	JMP  callHost<>(SB)

// func vectorStubAddresses() (host, gate uintptr)
TEXT ·vectorStubAddresses(SB), NOSPLIT, $0-16
	LEAQ callHostVectors<>(SB), AX
	MOVQ AX, host+0(FP)
	LEAQ callGate<>(SB), AX
	MOVQ AX, gate+8(FP)
	RET

TEXT callHostWords<>(SB), NOSPLIT|NOFRAME, $0-0
	SUBQ $Registers__size, SP
	STORE(DI, rDI(SP)); STORE(SI, rSI(SP)); STORE(DX, rDX(SP)); STORE(CX, rCX(SP))
	CALLEE_SAVED(STORE)
	CALL switchOut<>(SB)
	LOAD(AX, rAX(SP))
	CALLEE_SAVED(LOAD)
	ADDQ $Registers__size, SP
	RET

// func hostWordsAddress() uintptr
TEXT ·hostWordsAddress(SB), NOSPLIT, $0-8
	LEAQ callHostWords<>(SB), AX
	MOVQ AX, ret+0(FP)
	RET

TEXT ·callPreserving(SB), NOSPLIT|NOFRAME, $0-0
	SUBQ $Registers__size, SP
	EVERYTHING(STORE)
	CALL switchOut<>(SB)
	EVERYTHING(LOAD)
	ADDQ $Registers__size, SP
	RET

// resumeAt takes the place of switchOut's return address, to go on at context.target.
TEXT resumeAt<>(SB), NOSPLIT|NOFRAME, $0-0
	ANY_CONVENTION(LOAD, 0, SP)
	ADDQ $Registers__size, SP
	IF(context_fillBytes, fillVectors)
	JMP  context_target(R15)

TEXT switchOut<>(SB), NOSPLIT|NOFRAME, $0-0
	MOVQ SP, context_exitSP(R15)
	GO_STACK(LOAD)
	CMPB context_attended(R15), $0
	JEQ  first
	JMP  ·hostFrame(SB)

first:
	MOVB $1, context_attended(R15)
	RET

// hostFrame stands on the goroutine's stack as if it had been called in place of resume.
TEXT ·hostFrame(SB), NOSPLIT, $16-17
	NO_LOCAL_POINTERS
	MOVQ t+0(FP), AX
	MOVQ AX, 0(SP)
	CALL ·dispatch(SB)
	MOVQ c+8(FP), R15
	MOVQ 8(SP), AX
	TESTQ AX, AX
	JEQ  stray
	RET  switchBack<>(SB)

stray:
	MOVB $1, strayed+16(FP)
	RET

TEXT switchBack<>(SB), NOSPLIT|NOFRAME, $0-0
	GO_STACK(STORE)
	MOVQ AX, SP
	RET

// The fault handler sends a thread here, with its context in R15.
TEXT ·leaveFault(SB), NOSPLIT|NOFRAME, $0-0
	MOVB $1, context_attended(R15)
	GO_STACK(LOAD)
	RET

#define FOREIGN_SAVED(OP) OP(BX, 0(SP)); OP(BP, 8(SP)); OP(R12, 16(SP)); OP(R13, 24(SP)); OP(R14, 32(SP)); OP(R15, 40(SP))
#define foreignSavedBytes 48

// callForeign(context DI) is a C function. It makes the call that waits at the gate, on whichever stack it is given, and
// leaves the results in the exit frame. R15 is null meanwhile, so generated code that C calls faults before it can do harm.
TEXT callForeign<>(SB), NOSPLIT|NOFRAME, $0-0
	SUBQ $foreignSavedBytes, SP
	FOREIGN_SAVED(STORE)
	MOVQ DI, R12
	MOVQ SP, context_foreignSP(R12)
	MOVQ (TLS), AX
	MOVQ AX, context_foreignG(R12)
	MOVQ context_exitSP(R12), BX

	// The copy of the stack arguments is as well aligned as they are, up to 16 KiB, since a byval argument may need that.
	LEAQ (8+exitFrame__size)(BX), SI
	MOVWQZX context_gateStackBytes(R12), CX
	MOVQ SI, DX
	ORQ  $0x4000, DX
	MOVQ DX, AX
	NEGQ AX
	ORQ  AX, DX // Ones from its lowest set bit up.
	MOVQ $-16, AX
	TESTQ CX, CX
	CMOVQEQ AX, DX
	MOVQ SP, AX
	SUBQ CX, AX
	ANDQ DX, AX
	MOVQ AX, SP
	JMP  copied

copy:
	MOVQ (SI)(CX*1), AX
	MOVQ AX, (SP)(CX*1)

copied:
	SUBQ $8, CX
	JCC  copy

	MOVQ R12, R15
	MOVBLZX context_gateVectorBytes(R15), R13 // A call that C makes meanwhile may change it.
	MOVB R13, context_fillBytes(R15)
	ARGUMENTS(LOAD, 8, BX)
	IF(context_fillBytes, fillVectors)
	XORL R15, R15
	CALL context_gateTarget(R12)
	MOVQ R12, R15
	MOVB R13, context_gateVectorBytes(R15)
	IF(context_gateVectorBytes, saveVectors)
	RESULTS(STORE, 8, BX)
	JMP  ·leaveForeign(SB)

// The fault handler may send a thread here too.
TEXT ·leaveForeign(SB), NOSPLIT|NOFRAME, $0-0
	MOVQ $0, context_foreignG(R15)
	MOVQ context_foreignSP(R15), SP
	FOREIGN_SAVED(LOAD)
	ADDQ $foreignSavedBytes, SP
	RET

// func callForeignAddress() uintptr
TEXT ·callForeignAddress(SB), NOSPLIT, $0-8
	LEAQ callForeign<>(SB), AX
	MOVQ AX, ret+0(FP)
	RET

// func stubAddresses() (host, preserving, resumeAt uintptr)
TEXT ·stubAddresses(SB), NOSPLIT, $0-24
	LEAQ callHost<>(SB), AX
	MOVQ AX, host+0(FP)
	LEAQ ·callPreserving(SB), AX
	MOVQ AX, preserving+8(FP)
	LEAQ resumeAt<>(SB), AX
	MOVQ AX, resumeAt+16(FP)
	RET
