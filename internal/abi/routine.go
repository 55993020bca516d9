package abi

// A Routine is a function that the runtime gives to all generated code.
type Routine uint8

// These change no register but the flags, accept any stack alignment, and find their arguments and
// leave their result at RoutineArgs. Code that calls one need not have built its frame.
const (
	// Poll() lets the thread be stopped, descheduled or cancelled. It is a safepoint.
	Poll Routine = iota
	// AllocateSlow(a, b, ...) word is the collector's allocation slow path. It is a safepoint.
	AllocateSlow
	// BarrierSlow(a, b, ...) word is the collector's barrier slow path. Nothing moves during it.
	BarrierSlow
	// Escape(pointer, base, lenient) word lets collectors find the object of a derived pointer, which is about to be
	// stored, passed or returned. One that points at no part of it ends the call from Go, unless lenient is one.
	// The result is one if the pointer is into an object, and else zero.
	Escape
	// BaseOf(reference) reference finds the start of the object that an escaped pointer is into.
	BaseOf
	// HoldsRefs(base, address, bytes) word is one if those bytes of base's object include a reference slot, and else zero.
	HoldsRefs

	// The checks end the call from Go if a reference is about to be lost. A null base says that the memory is
	// no object, so that only its roots may hold references. They trust the layout of an irregular object.

	// CheckStore(base, address, reference) precedes a store of a reference.
	CheckStore
	// CheckPieces(base, to, bytes, from) precedes the arrival of bytes that may be parts of references. Those of a store wait at Pending.
	CheckPieces
	// CheckCopy(base, to, source's base, from, bytes) precedes a copy.
	CheckCopy
	// CheckWord(base, to, source's base, from, word) precedes the store of a word that was loaded there. It may go to raw bytes.
	CheckWord

	// Heat(place) address tells the engine that a function of the first tier is busy: at its entry, which is place zero, or in
	// a loop. Unless it is null, the result is code that continues the call from that loop. Nothing moves during it.
	Heat
)

// These follow the System V convention. Gate, Throw and Deoptimize are safepoints.
const (
	// Gate calls GateTarget with the arguments that it was given, outside managed code.
	Gate Routine = iota + Heat + 1
	// Caught() reference is what was last thrown.
	Caught
	// Throw(reference) unwinds to the nearest landing pad.
	Throw
	// Deoptimize(...) hands its call's deopt values to the handler, and returns what that gives.
	Deoptimize
	// The rest are C's functions of the same names; the maths works on doubles.
	Memmove
	Memset
	Memcmp
	Strlen
	Fmod
	Pow
	Exp
	Exp2
	Exp10
	Log
	Log2
	Log10
	Sin
	Cos
	Tan
	Asin
	Acos
	Atan
	Atan2
	Sinh
	Cosh
	Tanh
	Fma
	// These work on floats, since rounding the double's result would be slow, or would not do.
	Powf
	Exp10f
	Logf
	Log2f
	Log10f
	Sinf
	Cosf
	Asinf
	Acosf
	Atanf
	Atan2f
	Sinhf
	Coshf
	Tanhf
	NumRoutines
)

// PreservesAll reports whether r is one of the routines that change no register.
func (r Routine) PreservesAll() bool { return r < Gate }

// IsMaths reports whether r is one of package libm's, which an engine compiles when it needs them.
func (r Routine) IsMaths() bool { return r >= Fmod }

// OnFloats returns the routine that does for floats what r does for doubles, if there is one.
func (r Routine) OnFloats() (_ Routine, exists bool) {
	single := [NumRoutines]Routine{
		Pow: Powf, Exp10: Exp10f, Log: Logf, Log2: Log2f, Log10: Log10f, Sin: Sinf, Cos: Cosf,
		Asin: Asinf, Acos: Acosf, Atan: Atanf, Atan2: Atan2f, Sinh: Sinhf, Cosh: Coshf, Tanh: Tanhf,
	}[r]
	return single, single.IsMaths()
}

// String returns r's symbol name. IR calls one of those that change no register by declaring it.
func (r Routine) String() string { return routineNames[r] }

var routineNames = [NumRoutines]string{
	Poll: "stillpoint.poll", AllocateSlow: "stillpoint.allocate_slow", BarrierSlow: "stillpoint.barrier_slow",
	Escape: "stillpoint.escape", BaseOf: "stillpoint.base_of", HoldsRefs: "stillpoint.holds_refs",
	CheckStore: "stillpoint.check_store", CheckPieces: "stillpoint.check_pieces", CheckCopy: "stillpoint.check_copy", CheckWord: "stillpoint.check_word",
	Heat: "stillpoint.heat", Gate: "stillpoint.gate", Caught: "stillpoint.caught", Throw: "stillpoint.throw", Deoptimize: "__llvm_deoptimize",
	Memmove: "memmove", Memset: "memset", Memcmp: "memcmp", Strlen: "strlen",
	Fmod: "fmod", Pow: "pow", Exp: "exp", Exp2: "exp2", Exp10: "exp10", Log: "log",
	Log2: "log2", Log10: "log10", Sin: "sin", Cos: "cos", Tan: "tan", Asin: "asin", Acos: "acos", Atan: "atan",
	Atan2: "atan2", Sinh: "sinh", Cosh: "cosh", Tanh: "tanh", Fma: "fma",
	Powf: "powf", Exp10f: "exp10f", Logf: "logf", Log2f: "log2f", Log10f: "log10f", Sinf: "sinf", Cosf: "cosf",
	Asinf: "asinf", Acosf: "acosf", Atanf: "atanf", Atan2f: "atan2f", Sinhf: "sinhf", Coshf: "coshf", Tanhf: "tanhf",
}
