#include "textflag.h"

// A small object may straddle two lines, so both are asked for.
TEXT ·all(SB), NOSPLIT, $0-16
	MOVQ addresses+0(FP), SI
	MOVQ count+8(FP), CX

next:
	MOVQ       (SI), AX
	PREFETCHT0 (AX)
	PREFETCHT0 24(AX)
	ADDQ       $8, SI
	DECQ       CX
	JNZ        next
	RET
