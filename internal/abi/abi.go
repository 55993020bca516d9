// Package abi is what generated code and the runtime agree on: the machine and its calling
// conventions, the thread's context, the runtime's routines, and the headers of objects.
package abi

// Offsets in a thread's context.
const (
	// PollWord is compared with RSP by each poll, which calls Poll if RSP is below it.
	PollWord = 0
	// CollectorWords are the thread's own words for the collector's fragments: its allocation buffer, say.
	CollectorWords    = 8
	NumCollectorWords = 7
	// GateTarget and GateStackBytes tell Gate whom to call, and how many bytes of stack arguments follow.
	// GateVectorBytes is the size of the widest vector that the call passes or returns, or zero.
	GateTarget      = 64
	GateStackBytes  = 72
	GateVectorBytes = 74
	// RoutineArgs holds the arguments of a routine that preserves all registers, and then its result.
	RoutineArgs    = 80
	NumRoutineArgs = 6
	// HeapStart and the size after it bound the addresses of all objects, and MovingStart likewise those that may move.
	HeapStart   = 128
	MovingStart = 144
	// HeapInteriors points at the heap's Interiors.
	HeapInteriors = 160
	// HeapByte is the least value that byte TellingByte has in any address of the heap. The byte after it says how much greater it may be.
	HeapByte = 168
	// Pending holds, for CheckPieces, the value that is about to be stored.
	Pending      = 176
	PendingBytes = 64
	// RuntimeWords start the part that only the runtime knows.
	RuntimeWords = 240
	// Overflow holds results, and tailcc arguments, that find no register. Its words are
	// read before the next safepoint, so they are never roots.
	Overflow         = 1024
	NumOverflowWords = 1024
	// SavedVectors holds the whole of each vector register for arguments, in a crossing to or from Go that passes vectors.
	SavedVectors     = Overflow + 8*NumOverflowWords
	SavedVectorBytes = 64
	ContextBytes     = SavedVectors + FloatArgs*SavedVectorBytes
)

// TellingByte is the highest byte of an address. No copy of a reference can do without it, and it is nearly the same for a whole heap.
const TellingByte = 5

// Interiors is what [Escape] needs of a heap's table of interior pointers. Package gc describes the table.
type Interiors struct {
	PlainSpan   uint64 // Size while every reference points just past a header, and otherwise zero. It comes first, for generated code.
	Start, Size uint64 // Of the heap.
	Span        uint64 // Size while the table is in use, and otherwise zero.
	Entries     uint64 // Where the entry for address zero would be.
	List, Count uint64 // The words that have entries.

	// A reference r to an object's start has its header at r&Keep - Bias, which has none of the bits of Misfit.
	Keep, Bias, Misfit uint64
	SizeMask, RefShift uint64 // Of a header.
}

// GuardBytes is the least size of the guard below a stack. Code that moves RSP further probes as it goes.
const GuardBytes = 64 << 10

// Limits on what is compiled.
const (
	MaxFrameBytes      = 256 << 20
	MaxPatchBytes      = 64 << 10 // Of one statepoint.
	MaxTotalPatchBytes = 32 << 20 // Of all the code that is compiled together.
)

// Features are the instruction sets beyond SSE2 that generated code may use.
type Features uint8

// The features.
const (
	POPCNT Features = 1 << iota
	SSE41
	AVX
	FMA
	BMI  // BMI1, BMI2 and LZCNT together.
	AVX2 // With all that come before it here.
	// AVX512 is its parts F, VL, BW, DQ, VBMI and VPOPCNTDQ, with AVX2. Processors that lack the last two slow down for wide vectors.
	AVX512
)

// A Trap is the reason for an instruction that stops the program on purpose.
type Trap uint8

// The traps.
const (
	TrapUnreachable     Trap = iota
	TrapCalled               // llvm.trap.
	TrapNullPatchSite        // A patchable site with a null callee ran before it was patched.
	TrapShortPatchSite       // A patchable site has too few bytes for a call.
	TrapHiddenReference      // An object's address was about to go where no collector could follow it.
	NumTraps
)
