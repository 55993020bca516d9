package ssa

// This is the one table of operations. Passes ask it what an op is, so a new op is
// treated as its row says and no better: without the trait pure it is never moved, merged or dropped.

type opInfo struct {
	name     string // LLVM's, where LLVM has it.
	family   Family
	operands int8
	traits   opTraits
	flags    Flags // Those that LLVM's text may give it.
}

// varies is the number of operands of an op that has no fixed one.
const varies = -1

// A Family is a set of ops that a pass handles in one place.
type Family uint8

// The families.
const (
	NoFamily       Family = iota
	Leaves                // Values that belong to no block.
	IntegerBinary         // Two integers of one type give a third.
	FloatBinary           // Likewise, of floats.
	FloatFunctions        // Any other op on floats of one type.
	BitFunctions          // Any other op on integers of one type.
	Comparisons
	Casts
	Addresses // A pointer gives another.
	Members   // Of structs, arrays and vectors.
	Vectors   // Of the core form.
	Choices   // The result is one of the arguments.
	Accesses  // To memory.
	StackOps
	Calls
	CallParts // What stands before or after a call, or is one in disguise.
	Branches  // The terminators that are no calls.
)

type opTraits uint16

const (
	// Its forms.
	inSource opTraits = 1 << iota
	inCore

	// Its effects.
	pure       // The result depends on the arguments alone.
	merges     // It depends on them, and on the edge by which control came.
	reads      // Memory, or the state of the stack. It only keeps the op from being inert.
	writes     // Likewise.
	runsOther  // Any code may run during it.
	terminates // It ends its block.
	divides    // It traps on a zero divisor.
	anchored   // Though pure, it stays beside its call or at the entry.

	// Its algebra.
	commutative
	associative
	shifts
	converts     // Of a LaneOp.
	changesFloat // A cast that changes how a number is represented.

	inBoth = inSource | inCore
)

const wrapFlags = FlagNUW | FlagNSW

// opTable has a row for every byte, which spares each look-up a bounds check.
var opTable = [256]opInfo{
	OpInvalid: {"invalid", NoFamily, varies, 0, 0},
	OpForward: {"forward", NoFamily, varies, 0, 0},

	OpConst:        {"const", Leaves, 0, inBoth, 0},
	OpUndef:        {"undef", Leaves, 0, inBoth, 0},
	OpSymbol:       {"symbol", Leaves, 0, inBoth, 0},
	OpParam:        {"param", Leaves, 0, inBoth, 0},
	OpBlockAddress: {"blockaddress", Leaves, 0, inBoth, 0},
	OpRoutine:      {"routine", Leaves, 0, inCore, 0},
	OpThread:       {"thread", Leaves, 0, inCore, 0},
	OpStackObject:  {"stackobject", Leaves, 0, inCore, 0},
	OpPoison:       {"poison", Leaves, 0, inSource, 0},
	OpWideConst:    {"wideconst", Leaves, varies, inSource, 0},
	OpZero:         {"zeroinitializer", Leaves, 0, inSource, 0},
	OpAggregate:    {"aggregate", Leaves, varies, inSource, 0},
	OpBytes:        {"bytes", Leaves, 0, inSource, 0},
	OpMetadata:     {"metadata", Leaves, 0, inSource, 0},

	OpAdd:  {"add", IntegerBinary, 2, inBoth | pure | commutative | associative, wrapFlags},
	OpSub:  {"sub", IntegerBinary, 2, inBoth | pure, wrapFlags},
	OpMul:  {"mul", IntegerBinary, 2, inBoth | pure | commutative | associative, wrapFlags},
	OpAnd:  {"and", IntegerBinary, 2, inBoth | pure | commutative | associative, 0},
	OpOr:   {"or", IntegerBinary, 2, inBoth | pure | commutative | associative, FlagDisjoint},
	OpXor:  {"xor", IntegerBinary, 2, inBoth | pure | commutative | associative, 0},
	OpShl:  {"shl", IntegerBinary, 2, inBoth | pure | shifts, wrapFlags},
	OpLShr: {"lshr", IntegerBinary, 2, inBoth | pure | shifts, FlagExact},
	OpAShr: {"ashr", IntegerBinary, 2, inBoth | pure | shifts, FlagExact},
	OpUDiv: {"udiv", IntegerBinary, 2, inBoth | pure | divides, FlagExact},
	OpSDiv: {"sdiv", IntegerBinary, 2, inBoth | pure | divides, FlagExact},
	OpURem: {"urem", IntegerBinary, 2, inBoth | pure | divides, 0},
	OpSRem: {"srem", IntegerBinary, 2, inBoth | pure | divides, 0},

	OpFAdd: {"fadd", FloatBinary, 2, inBoth | pure | commutative, FastMath},
	OpFSub: {"fsub", FloatBinary, 2, inBoth | pure, FastMath},
	OpFMul: {"fmul", FloatBinary, 2, inBoth | pure | commutative, FastMath},
	OpFDiv: {"fdiv", FloatBinary, 2, inBoth | pure, FastMath},
	OpFRem: {"frem", FloatBinary, 2, inSource | pure, FastMath},

	OpFNeg:  {"fneg", FloatFunctions, 1, inBoth | pure, FastMath},
	OpSqrt:  {"sqrt", FloatFunctions, 1, inCore | pure, 0},
	OpFAbs:  {"fabs", FloatFunctions, 1, inCore | pure, 0},
	OpRound: {"round", FloatFunctions, 1, inCore | pure, 0},
	OpFMA:   {"fma", FloatFunctions, 3, inCore | pure, 0},

	OpSMulHigh:      {"smulhigh", BitFunctions, 2, inCore | pure | commutative, 0},
	OpUMulHigh:      {"umulhigh", BitFunctions, 2, inCore | pure | commutative, 0},
	OpRotateLeft:    {"rotl", BitFunctions, 2, inCore | pure, 0},
	OpPopCount:      {"ctpop", BitFunctions, 1, inCore | pure, 0},
	OpLeadingZeros:  {"ctlz", BitFunctions, 1, inCore | pure, 0},
	OpTrailingZeros: {"cttz", BitFunctions, 1, inCore | pure, 0},
	OpByteSwap:      {"bswap", BitFunctions, 1, inCore | pure, 0},

	OpICmp:      {"icmp", Comparisons, 2, inBoth | pure, FlagSameSign},
	OpFCmp:      {"fcmp", Comparisons, 2, inBoth | pure, FastMath},
	OpOverflows: {"overflows", Comparisons, 2, inCore | pure, 0},

	OpTrunc:         {"trunc", Casts, 1, inBoth | pure, wrapFlags},
	OpZExt:          {"zext", Casts, 1, inBoth | pure, FlagNonNeg},
	OpSExt:          {"sext", Casts, 1, inBoth | pure, 0},
	OpFPTrunc:       {"fptrunc", Casts, 1, inBoth | pure | changesFloat, FastMath},
	OpFPExt:         {"fpext", Casts, 1, inBoth | pure | changesFloat, FastMath},
	OpFPToUI:        {"fptoui", Casts, 1, inSource | pure | changesFloat, 0},
	OpFPToSI:        {"fptosi", Casts, 1, inBoth | pure | changesFloat, 0},
	OpUIToFP:        {"uitofp", Casts, 1, inSource | pure | changesFloat, FlagNonNeg},
	OpSIToFP:        {"sitofp", Casts, 1, inBoth | pure | changesFloat, 0},
	OpPtrToInt:      {"ptrtoint", Casts, 1, inBoth | pure, 0},
	OpIntToPtr:      {"inttoptr", Casts, 1, inBoth | pure, 0},
	OpBitcast:       {"bitcast", Casts, 1, inBoth | pure, 0},
	OpAddrSpaceCast: {"addrspacecast", Casts, 1, inSource | pure, 0},

	OpGEP:     {"getelementptr", Addresses, varies, inSource | pure, FlagInBounds | FlagNUSW | FlagNUW},
	OpAddress: {"address", Addresses, varies, inCore | pure, 0},
	OpPtrMask: {"ptrmask", Addresses, 2, inCore | pure, 0},
	OpDerive:  {"derive", Addresses, 2, inCore | pure, 0},
	OpBaseOf:  {"baseof", Addresses, 1, inCore | pure, 0},

	OpExtractValue:   {"extractvalue", Members, varies, inSource | pure, 0},
	OpInsertValue:    {"insertvalue", Members, varies, inSource | pure, 0},
	OpExtractElement: {"extractelement", Members, 2, inSource | pure, 0},
	OpInsertElement:  {"insertelement", Members, 3, inSource | pure, 0},
	OpShuffleVector:  {"shufflevector", Members, 3, inSource | pure, 0},

	OpVector:   {"vector", Vectors, varies, inCore | pure, 0},
	OpLane:     {"lane", Vectors, 1, inCore | pure, 0},
	OpLanewise: {"lanewise", Vectors, varies, inCore | pure, 0},
	OpShuffle:  {"shuffle", Vectors, varies, inCore | pure, 0},
	OpSignBits: {"signbits", Vectors, 1, inCore | pure, 0},

	OpSelect: {"select", Choices, 3, inBoth | pure, FastMath},
	OpLookUp: {"lookup", Choices, varies, inCore | pure, 0},
	OpFreeze: {"freeze", Choices, 1, inBoth | pure, 0},
	OpPhi:    {"phi", Choices, varies, inBoth | merges, FastMath},

	OpLoad:        {"load", Accesses, 1, inBoth | reads, FlagVolatile},
	OpStore:       {"store", Accesses, 2, inBoth | writes, FlagVolatile},
	OpMaskedLoad:  {"maskedload", Accesses, 2, inCore | reads, 0},
	OpMaskedStore: {"maskedstore", Accesses, 3, inCore | writes, 0},
	OpAtomicRMW:   {"atomicrmw", Accesses, 2, inBoth | reads | writes, FlagVolatile},
	OpCmpXchg:     {"cmpxchg", Accesses, 3, inBoth | reads | writes, FlagWeak | FlagVolatile},
	OpFence:       {"fence", Accesses, 0, inBoth | reads | writes, 0},
	OpVAArg:       {"va_arg", Accesses, 1, inSource | reads | writes, 0},
	OpCopyMemory:  {"copymemory", Accesses, 3, inCore | reads | writes, 0},
	OpFillMemory:  {"fillmemory", Accesses, 3, inCore | writes, 0},
	OpPrefetch:    {"prefetch", Accesses, 1, inCore | writes, 0}, // It changes only the cache, but must not be dropped.
	OpCount:       {"count", Accesses, 1, inCore | writes, 0},

	OpAlloca:       {"alloca", StackOps, 1, inBoth | reads, 0},
	OpStackSave:    {"stacksave", StackOps, 0, inCore | reads, 0},
	OpStackRestore: {"stackrestore", StackOps, 1, inCore | writes, 0},
	OpEndLife:      {"endlife", StackOps, 1, inCore | writes, 0},

	OpCall:     {"call", Calls, varies, inBoth | runsOther, FastMath},
	OpInvoke:   {"invoke", Calls, varies, inBoth | runsOther | terminates, 0},
	OpTailCall: {"tailcall", Calls, varies, inCore | runsOther | terminates, 0},

	OpResult:          {"result", CallParts, 1, inCore | pure | anchored, 0},
	OpStackArg:        {"stackarg", CallParts, 1, inCore | pure | anchored, 0},
	OpIncoming:        {"incoming", CallParts, 0, inCore | pure | anchored, 0},
	OpLandingPad:      {"landingpad", CallParts, varies, inSource | reads, 0},
	OpPoll:            {"poll", CallParts, 0, inCore | runsOther, 0},
	OpTransitionStart: {"transitionstart", CallParts, varies, inCore | runsOther, 0},
	OpTransitionEnd:   {"transitionend", CallParts, varies, inCore | runsOther, 0},

	OpJump:        {"br", Branches, 0, inBoth | terminates, 0},
	OpBranch:      {"br", Branches, 1, inBoth | terminates, 0},
	OpSwitch:      {"switch", Branches, varies, inBoth | terminates, 0},
	OpIndirectBr:  {"indirectbr", Branches, varies, inBoth | terminates, 0},
	OpReturn:      {"ret", Branches, varies, inBoth | terminates, 0},
	OpResume:      {"resume", Branches, 1, inSource | terminates, 0},
	OpUnreachable: {"unreachable", Branches, 0, inBoth | terminates, 0},
}

func (op Op) has(some opTraits) bool { return opTable[op].traits&some != 0 }

// String returns the op's name: LLVM's, where LLVM has it.
func (op Op) String() string { return opTable[op].name }

// Family returns the op's family.
func (op Op) Family() Family { return opTable[op].family }

// Takes reports whether an instruction of this op may have that many operands.
func (op Op) Takes(operands int) bool {
	return opTable[op].operands == varies || int(opTable[op].operands) == operands
}

// Flags returns the flags that may follow the op in LLVM's text.
func (op Op) Flags() Flags { return opTable[op].flags }

// InSource reports whether the source form has op.
func (op Op) InSource() bool { return op.has(inSource) }

// InCore reports whether the core form has op.
func (op Op) InCore() bool { return op.has(inCore) }

// IsPure reports whether the result depends on the arguments alone. Divisions may still trap.
func (op Op) IsPure() bool { return op.has(pure) }

// IsAnchored reports whether op, though pure, must stay where it was made.
func (op Op) IsAnchored() bool { return op.has(anchored) }

// IsInert reports whether op is pure or a phi, and so neither sees nor changes any state.
func (op Op) IsInert() bool { return op.has(pure | merges) }

// HasEffect reports whether every instruction of this op must run, even if nothing uses its result.
func (op Op) HasEffect() bool { return op.has(writes | runsOther | terminates) }

// IsTerminator reports whether op ends a block.
func (op Op) IsTerminator() bool { return op.has(terminates) }

// IsCall reports whether instructions of this op have a [Call].
func (op Op) IsCall() bool { return op.Family() == Calls }

// IsCast reports whether op converts one value to another type.
func (op Op) IsCast() bool { return op.Family() == Casts }

// ChangesFloat reports whether op is a cast to, from or between floats that keeps the number, not the bits.
func (op Op) ChangesFloat() bool { return op.has(changesFloat) }

// IsBinary reports whether op is one of LLVM's binary operators.
func (op Op) IsBinary() bool { return op.Family() == IntegerBinary || op.Family() == FloatBinary }

// IsBitwise reports whether op is and, or or xor.
func (op Op) IsBitwise() bool { return op == OpAnd || op == OpOr || op == OpXor }

// IsDivision reports whether op is an integer division or remainder.
func (op Op) IsDivision() bool { return op.has(divides) }

// IsShift reports whether op shifts an integer.
func (op Op) IsShift() bool { return op.has(shifts) }

// IsCommutative reports whether the two arguments may be exchanged.
func (op Op) IsCommutative() bool { return op.has(commutative) }

// IsAssociative reports whether a chain of op may be regrouped.
func (op Op) IsAssociative() bool { return op.has(associative) }
