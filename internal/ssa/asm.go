package ssa

// An Asm is inline assembly that has no instructions, which programs use to hide a value from the optimiser or to
// order accesses. It belongs to a symbol of the call's type, which counts as an intrinsic and is never declared.
type Asm struct {
	Text string // As it is written in a callee's place.
	// Volatile says that its arguments must be computed, and ClobbersMemory that no access may pass it.
	Volatile, ClobbersMemory bool
	Outputs                  []AsmOutput
}

// An AsmOutput is a part of the result, or else is stored.
type AsmOutput struct {
	Input   int // The argument whose value it has, or NoArgument if it has any value.
	Pointer int // The argument that says where it is stored, or NoArgument if it is returned.
}

// NoArgument stands in an [AsmOutput].
const NoArgument = -1
