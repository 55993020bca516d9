package ssa

// An IntPredicate is the condition of an integer or pointer comparison.
type IntPredicate uint8

// Each predicate stands beside its negation.
const (
	EQ IntPredicate = iota
	NE
	ULT
	UGE
	UGT
	ULE
	SLT
	SGE
	SGT
	SLE
)

// Negated returns the predicate that holds exactly when p does not.
func (p IntPredicate) Negated() IntPredicate { return p ^ 1 }

// Swapped returns the predicate that gives p's result on exchanged arguments.
func (p IntPredicate) Swapped() IntPredicate {
	return [...]IntPredicate{EQ, NE, UGT, ULE, ULT, UGE, SGT, SLE, SLT, SGE}[p]
}

// IsEquality reports whether p is EQ or NE.
func (p IntPredicate) IsEquality() bool { return p <= NE }

// IsUnsigned reports whether p orders its arguments as unsigned numbers.
func (p IntPredicate) IsUnsigned() bool { return !p.IsEquality() && !p.IsSigned() }

// IsSigned reports whether p orders its arguments as signed numbers.
func (p IntPredicate) IsSigned() bool { return p >= SLT }

// A FloatPredicate is the set of outcomes for which a comparison is true:
// 1 equal, 2 greater, 4 less, 8 unordered.
type FloatPredicate uint8

// The predicates, under LLVM's names.
const (
	FFalse FloatPredicate = iota
	FOEQ
	FOGT
	FOGE
	FOLT
	FOLE
	FONE
	FORD
	FUNO
	FUEQ
	FUGT
	FUGE
	FULT
	FULE
	FUNE
	FTrue
)

// Negated returns the predicate that holds exactly when p does not.
func (p FloatPredicate) Negated() FloatPredicate { return p ^ FTrue }

// Swapped returns the predicate that gives p's result on exchanged arguments.
func (p FloatPredicate) Swapped() FloatPredicate { return p&FUEQ | p&FOGT<<1 | p&FOLT>>1 }

// An Overflow is the operation that OpOverflows asks about.
type Overflow uint8

// The operations that can overflow.
const (
	SignedAdd Overflow = iota
	UnsignedAdd
	SignedSub
	UnsignedSub
	SignedMul
	UnsignedMul
)

// A Rounding is the direction of OpRound, numbered as SSE4.1 does.
type Rounding uint8

// The directions.
const (
	ToNearestEven Rounding = iota
	Down
	Up
	TowardZero
)

// An Ordering is the strength of an atomic access.
type Ordering uint8

// The orderings, under LLVM's names.
const (
	NotAtomic Ordering = iota
	Unordered
	Monotonic
	Acquire
	Release
	AcqRel
	SeqCst
)

// An AtomicOp is the operation of OpAtomicRMW.
type AtomicOp uint8

// The operations, under LLVM's names.
const (
	AtomicXchg AtomicOp = iota
	AtomicAdd
	AtomicSub
	AtomicAnd
	AtomicNand
	AtomicOr
	AtomicXor
	AtomicMax
	AtomicMin
	AtomicUMax
	AtomicUMin
	AtomicFAdd
	AtomicFSub
	AtomicFMax
	AtomicFMin
	AtomicUIncWrap
	AtomicUDecWrap
)

// IsFloat reports whether op does floating-point arithmetic.
func (op AtomicOp) IsFloat() bool {
	return op == AtomicFAdd || op == AtomicFSub || op == AtomicFMax || op == AtomicFMin
}

// Flags are an instruction's yes-or-no modifiers.
type Flags uint32

// The flags. Most are LLVM's, under its names.
const (
	FlagNSW Flags = 1 << iota
	FlagNUW
	FlagExact
	FlagDisjoint
	FlagNonNeg
	FlagSameSign
	FlagInBounds
	FlagNUSW
	FlagVolatile
	FlagWeak
	FlagSingleThread
	FlagCleanup
	FlagNoNaNs
	FlagNoInfs
	FlagNoSignedZeros
	FlagReciprocal
	FlagContract
	FlagApproximate
	FlagReassociate
	FlagOnStack   // A core parameter that takes a stack word even if registers are free.
	FlagNoBarrier // A core access that needs no collector barrier, or already has it.
	FlagWordCopy  // A core store of the word just loaded, which may be a reference.
	FlagFollowed  // A core store or copy that package disguise has dealt with, so that it needs no guard against pieces.
	FlagOverRoot  // A core store of a number outside the heap, where there may be a root.
	FlagNoPoll    // A core terminator in a collector's or a hook's own loop or in one of bounded length, or a copy that is known to be short.
	FlagObserved  // A core terminator whose weights come from a profile, which may be short, and not from its author.
	FlagRemainder // A core terminator that closes a loop whose trips a faster copy makes, but for a few.

	// FastMath is all the flags that let floating-point results change.
	FastMath = FlagNoNaNs | FlagNoInfs | FlagNoSignedZeros | FlagReciprocal | FlagContract | FlagApproximate | FlagReassociate
)
