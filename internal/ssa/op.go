package ssa

// An Op says what an instruction does. Each comment gives the arguments, then the other fields used.
// The order of the constants means nothing: what is known of an op is in the table of optable.go.
type Op uint8

// Values that belong to no block. In the source form, any other op outside a block is a constant expression.
const (
	OpInvalid      Op = iota
	OpForward         // Aux: the value that replaced this one.
	OpConst           // Aux: an integer of up to 64 bits or an address, sign-extended; or a float's own bits. Core: or each word of a packed type.
	OpUndef           // Any value; null if it is a reference.
	OpSymbol          // Aux: a SymbolID, whose address this is.
	OpParam           // Aux: its index. Core: FlagOnStack.
	OpBlockAddress    // Aux: SymbolID<<32 | Block. Core: the source's Block alone, as a name for an edge of an OpIndirectBr.
	OpRoutine         // Aux: an abi.Routine, as a callee.
	OpThread          // The address of the running thread's context.
	OpStackObject     // Aux: an index into Function.StackObjects, whose address this is.
	OpPoison
	OpWideConst // (i64 words, least significant first).
	OpZero      // zeroinitializer of a composite, or the token none.
	OpAggregate // (members) of a constant vector, array or struct.
	OpBytes     // Aux: an index into Module.Strings, for an array of i8.
	OpMetadata  // Aux: an index into Module.Strings, the text of a metadata operand.

	// Instructions whose result depends on their arguments alone.

	OpAdd
	OpSub
	OpMul
	OpAnd
	OpOr
	OpXor
	OpShl // In the core form a count is taken modulo 64 for i64 and modulo 32 for narrower types.
	OpLShr
	OpAShr
	OpUDiv // The four divisions trap on a zero divisor. Core Aux: the only divisor that a profile saw, or zero.
	OpSDiv
	OpURem
	OpSRem
	OpFAdd
	OpFSub
	OpFMul
	OpFDiv
	OpFRem
	OpFNeg
	OpICmp // (x, y). Sub: an IntPredicate.
	OpFCmp // (x, y). Sub: a FloatPredicate.
	OpSelect
	OpTrunc
	OpZExt
	OpSExt
	OpFPTrunc
	OpFPExt
	OpFPToUI
	OpFPToSI // Core: to i32 or i64.
	OpUIToFP
	OpSIToFP   // Core: from i32 or i64.
	OpPtrToInt // Core: to i64. Of a reference it reads the address now, so never crosses a safepoint.
	OpIntToPtr // Core: from i64. A reference made so is a base, and never crosses a safepoint either.
	OpBitcast  // Core: between types of one width, of which one is a float or packed, and neither a pointer.
	OpAddrSpaceCast
	OpFreeze         // Core: of an integer.
	OpGEP            // (pointer, indices). Aux: the element Type.
	OpExtractValue   // (aggregate, constant indices).
	OpInsertValue    // (aggregate, member, constant indices).
	OpExtractElement // (vector, index).
	OpInsertElement  // (vector, element, index).
	OpShuffleVector  // (x, y, constant mask).
	OpAddress        // (pointer) or (pointer, i64 index): pointer + index<<Sub + Aux, with Sub at most 3.
	OpPtrMask        // (pointer, i64 mask), derived from pointer.
	OpDerive         // (pointer, base): pointer, known to be derived from base.
	OpBaseOf         // (reference): the one that it was derived from, or null. Base inference removes it.
	OpSMulHigh       // The high half of an i64 product.
	OpUMulHigh
	OpOverflows     // (x, y) of i32 or i64, to i1. Sub: an Overflow.
	OpRotateLeft    // (x, count) of i32 or i64.
	OpPopCount      // Of i32 or i64, and only where the CPU has POPCNT.
	OpLeadingZeros  // Of i32 or i64; defined at zero.
	OpTrailingZeros // Of i32 or i64; defined at zero.
	OpByteSwap      // Of i32 or i64.
	OpSqrt
	OpFAbs
	OpRound    // Sub: a Rounding. Only where the CPU has SSE4.1.
	OpFMA      // x*y + z, rounded once. Only where the CPU has FMA.
	OpLookUp   // (i64 index, entries): the one at that index, or else the last. They are integer constants, or all symbols that are near.
	OpVector   // (lanes), or (one value for all) of a packed type.
	OpLane     // (vector). Aux: the lane's index.
	OpLanewise // (vectors). Sub: a LaneOp.
	OpShuffle  // (x, y, an i32 constant for each lane: AnyLane, or an index into those of x and then y).
	OpSignBits // (vector), to an i64 whose bit i is the top bit of lane i.

	OpResult   // (call): a further result. Aux: its index among results of its register class.
	OpStackArg // (value): a call argument that takes a stack word even if registers are free.
	OpIncoming // The address of the first stack word after the function's parameters.

	// Instructions that depend on where they stand.

	OpPhi        // One argument for each predecessor edge, in order.
	OpLoad       // (pointer). Align, Ordering, FlagVolatile.
	OpLandingPad // (clauses). FlagCleanup.
	OpAlloca     // Source: (count), Aux: the element Type. Core: (i64 bytes), dynamic.
	OpStackSave
	OpStackRestore    // (pointer).
	OpStore           // (pointer, value). Align, Ordering, FlagVolatile.
	OpMaskedLoad      // (pointer, mask): zero where the mask is, and that memory is not touched. Only where the machine has it.
	OpMaskedStore     // (pointer, value, mask). Likewise.
	OpAtomicRMW       // (pointer, value). Sub: an AtomicOp; core: exchange and add only.
	OpCmpXchg         // (pointer, old, new). Sub: the Ordering on failure. Core: yields what was there.
	OpFence           // Ordering.
	OpVAArg           // (list).
	OpCopyMemory      // (to, from, i64 bytes); the two may overlap.
	OpFillMemory      // (to, i8, i64 bytes).
	OpPrefetch        // (pointer), which may point anywhere. Sub: LLVM's locality, from 0 for none to MaxLocality.
	OpCount           // (pointer): adds one to an i32 of a profile, which nothing else in the function reads.
	OpEndLife         // (stack object): its contents are dead, until they are written again.
	OpPoll            // A safepoint that is taken only on request.
	OpTransitionStart // (transition arguments). Aux: an index into Function.Inserts, or -1.
	OpTransitionEnd   // Likewise.
	OpCall            // See Call. Aux: an index into Function.Calls.

	// Terminators.

	OpInvoke      // As OpCall. Successors: normal, unwind.
	OpJump        // One successor.
	OpBranch      // (i1). Successors: true, false.
	OpSwitch      // (value, constant cases). Successors: default, then one for each case.
	OpIndirectBr  // (address). Core: then an OpBlockAddress for each successor, which no other lists.
	OpReturn      // (results). Core: up to abi.IntResults integers and abi.FloatResults floats.
	OpTailCall    // As OpCall, in place of a return; it is no safepoint.
	OpResume      // (exception).
	OpUnreachable // Traps. Core Sub: an abi.Trap. Aux: if not zero, the mark of a trial, which a pass must keep for as long as it can be reached.

	NumOps
)

// MaxLocality asks an OpPrefetch for every level of the cache.
const MaxLocality = 3
