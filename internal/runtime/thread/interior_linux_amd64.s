// The usual cases of the routines that ask which object a pointer is into. Go takes the rest. They change no register but the flags.

#include "go_asm.h"
#include "textflag.h"

#define ARG(i) (context_routineArgs+8*i)(R15)

// LOCATE turns a reference into the address of the header that it would have as a base.
#define LOCATE(reg, outside) \
	ANDQ interiors_Keep(SI), reg; SUBQ interiors_Bias(SI), reg; \
	TESTQ reg, interiors_Misfit(SI); JNE outside; \
	MOVQ reg, DX; SUBQ interiors_Start(SI), DX; CMPQ DX, interiors_Size(SI); JAE outside

// FIND turns what LOCATE made of CX into its object. The table must be in use, and is left in DI.
#define FIND(found) \
	MOVQ interiors_Entries(SI), DI; MOVQ CX, DX; SHRQ $3, DX; MOVL (DI)(DX*4), DX; \
	SUBQ $1, DX; JCS found; \
	ANDQ $-8, CX; SHLQ $3, DX; SUBQ DX, CX

// SLOTS turns a reference in CX into its object's leading slots, which run from DI to AX.
#define SLOTS(found, outside, irregular) \
	LOCATE(CX, outside); \
	CMPQ interiors_Span(SI), $0; JEQ found; \
	FIND(found); \
found: \
	LEAQ 8(CX), DI; MOVQ (CX), AX; \
	TESTQ $const_irregular, AX; JNE irregular; \
	MOVQ interiors_RefShift(SI), CX; SHRQ CX, AX; \
	LEAQ (DI)(AX*8), AX

#define SAVE PUSHQ AX; PUSHQ CX; PUSHQ DX; PUSHQ SI; PUSHQ DI; MOVQ context_interiors(R15), SI
#define RESTORE POPQ DI; POPQ SI; POPQ DX; POPQ CX; POPQ AX

// This is gc.Mutator.Derive.
TEXT escape<>(SB), NOSPLIT|NOFRAME, $0-0
	SAVE
	MOVQ ARG(1), CX
	LOCATE(CX, none)
	MOVQ ARG(0), AX
	LOCATE(AX, slow)
	CMPQ AX, CX
	JEQ  done
	CMPQ interiors_Span(SI), $0
	JEQ  slow
	FIND(found)
found:
	TESTQ $7, CX
	JNE  none

	// DX becomes the distance into it, and then the entry.
	MOVQ AX, DX
	SUBQ CX, DX
	JEQ  done
	MOVQ (CX), CX
	ANDQ interiors_SizeMask(SI), CX
	CMPQ DX, CX
	JAE  slow
	SHRQ $3, AX
	CMPL (DI)(AX*4), $0
	JNE  done
	SHRQ $3, DX
	INCQ DX
	MOVL DX, CX
	CMPQ CX, DX
	JNE  slow

	MOVL DX, (DI)(AX*4)
	MOVL $1, CX
	LOCK; XADDQ CX, interiors_Count(SI)
	MOVQ interiors_List(SI), DI
	SHLQ $3, AX
	MOVQ AX, (DI)(CX*8)
done:
	MOVQ $1, ARG(0)
leave:
	RESTORE
	RET
none:
	MOVQ $0, ARG(0)
	JMP  leave
slow:
	RESTORE
	MOVL $const_escapeRequest, context_request(R15)
	JMP  ·callPreserving(SB)

// This is gc.Heap.HoldsRefs.
TEXT holdsRefs<>(SB), NOSPLIT|NOFRAME, $0-0
	SAVE
	MOVQ ARG(0), CX
	SLOTS(found, slow, slow)
	MOVQ ARG(1), DX
	CMPQ DX, DI
	CMOVQHI DX, DI
	ADDQ ARG(2), DX
	CMPQ DX, AX
	CMOVQCS DX, AX
	CMPQ DI, AX
	SBBQ AX, AX
	NEGQ AX
	MOVQ AX, ARG(0)
	RESTORE
	RET
slow:
	RESTORE
	MOVL $const_holdsRefsRequest, context_request(R15)
	JMP  ·callPreserving(SB)

// KNOWN tests whether the words from DX to DI are in one of the thread's known runs of roots.
#define KNOWN(again, next, yes) \
	MOVQ $(const_knownRuns*rootRun__size), CX; \
again: \
	LEAQ (context_knownRoots-rootRun__size)(R15)(CX*1), SI; \
	CMPQ DX, rootRun_Start(SI); JCS next; \
	CMPQ DI, rootRun_End(SI); JLS yes; \
next: \
	SUBQ $rootRun__size, CX; JNE again

// CLIP turns the end of the slots, in AX, into how many of the bytes from an address on are theirs.
#define CLIP(address, bytes) \
	XORL DX, DX; SUBQ address, AX; CMOVQCS DX, AX; \
	CMPQ AX, bytes; CMOVQHI bytes, AX

// These four pass what Thread.check would, when that is easy.
TEXT checkStore<>(SB), NOSPLIT|NOFRAME, $0-0
	SAVE
	MOVQ ARG(0), CX
	TESTQ CX, CX
	JEQ  raw
	SLOTS(found, pass, pass)
	CMPQ ARG(1), AX
	JCC  slow
pass:
	RESTORE
	RET
raw:
	MOVQ ARG(1), DX
	LEAQ 8(DX), DI
	KNOWN(again, next, pass)
slow:
	RESTORE
	MOVL $const_storeRequest, context_request(R15)
	JMP  ·callPreserving(SB)

TEXT checkPieces<>(SB), NOSPLIT|NOFRAME, $0-0
	SAVE
	MOVQ ARG(0), CX
	TESTQ CX, CX
	JEQ  slow
	SLOTS(found, pass, slow)
	CLIP(ARG(1), ARG(2))
	MOVQ AX, ARG(2)
	TESTQ AX, AX
	JNE  slow
pass:
	RESTORE
	RET
slow:
	RESTORE
	MOVL $const_piecesRequest, context_request(R15)
	JMP  ·callPreserving(SB)

// A copy is right if it starts with as many bytes of slots on both sides, and those are whole words. Go is given the greater number.
TEXT checkCopy<>(SB), NOSPLIT|NOFRAME, $0-0
	SAVE
	MOVQ ARG(4), AX
	MOVQ ARG(2), CX
	TESTQ CX, CX
	JEQ  measured
	SLOTS(sourceFound, pass, irregularSource)
	CLIP(ARG(3), ARG(4))
measured:
	MOVQ AX, ARG(5)
	MOVQ ARG(0), CX
	TESTQ CX, CX
	JEQ  raw
	SLOTS(found, pass, pass)
	CLIP(ARG(1), ARG(4))
	CMPQ AX, ARG(5)
	JEQ  alike
	CMOVQCS ARG(5), AX
	MOVQ AX, ARG(4)
	JMP  slow
alike:
	MOVQ AX, ARG(4)
	TESTQ AX, AX
	JEQ  pass
	ORQ  ARG(1), AX
	ORQ  ARG(3), AX
	TESTQ $7, AX
	JNE  slow
pass:
	RESTORE
	RET
irregularSource: // Only its leading slots are known.
	MOVQ interiors_RefShift(SI), CX
	SHRQ CX, AX
	LEAQ (DI)(AX*8), AX
	CLIP(ARG(3), ARG(4))
	MOVQ AX, ARG(4)
	JMP  measured
raw:
	MOVQ AX, ARG(4)
	TESTQ AX, AX
	JEQ  pass
	MOVQ ARG(1), DX
	LEAQ (DX)(AX*1), DI
	KNOWN(again, next, pass)
slow:
	RESTORE
	MOVL $const_copyRequest, context_request(R15)
	JMP  ·callPreserving(SB)

TEXT checkWord<>(SB), NOSPLIT|NOFRAME, $0-0
	SAVE
	MOVQ ARG(1), AX
	ORQ  ARG(3), AX
	TESTQ $7, AX
	JNE  destination
	MOVQ ARG(2), CX
	SLOTS(sourceFound, pass, pass)
	CMPQ ARG(3), AX
	JCS  pass
destination:
	MOVQ ARG(0), CX
	SLOTS(found, pass, pass)
	CMPQ ARG(1), AX
	JCS  slow
pass:
	RESTORE
	RET
slow:
	RESTORE
	MOVL $const_wordRequest, context_request(R15)
	JMP  ·callPreserving(SB)

// func checkAddresses() (store, pieces, copying, word uintptr)
TEXT ·checkAddresses(SB), NOSPLIT, $0-32
	LEAQ checkWord<>(SB), AX
	MOVQ AX, word+24(FP)
	LEAQ checkStore<>(SB), AX
	MOVQ AX, store+0(FP)
	LEAQ checkPieces<>(SB), AX
	MOVQ AX, pieces+8(FP)
	LEAQ checkCopy<>(SB), AX
	MOVQ AX, copying+16(FP)
	RET

// func interiorAddresses() (escape, holdsRefs uintptr)
TEXT ·interiorAddresses(SB), NOSPLIT, $0-16
	LEAQ escape<>(SB), AX
	MOVQ AX, escape+0(FP)
	LEAQ holdsRefs<>(SB), AX
	MOVQ AX, holdsRefs+8(FP)
	RET
