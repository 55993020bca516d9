#include "textflag.h"

// GDB finds these two by name, and only assembly can define a symbol without a package's prefix.

// struct jit_descriptor { uint32_t version, action_flag; struct jit_code_entry *relevant_entry, *first_entry; }
DATA __jit_debug_descriptor+0(SB)/4, $1
GLOBL __jit_debug_descriptor(SB), NOPTR, $24

TEXT __jit_debug_register_code(SB), NOSPLIT|NOFRAME, $0-0
	RET

// func notifyGDB(action uint32, entry, first *gdbEntry)
TEXT ·notifyGDB(SB), NOSPLIT, $0-24
	MOVL action+0(FP), AX
	MOVL AX, __jit_debug_descriptor+4(SB)
	MOVQ entry+8(FP), AX
	MOVQ AX, __jit_debug_descriptor+8(SB)
	MOVQ first+16(FP), AX
	MOVQ AX, __jit_debug_descriptor+16(SB)
	JMP  __jit_debug_register_code(SB)
