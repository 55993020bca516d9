package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// A machineInst is what the allocator need not know of an instruction. Its operands are those of
// its r/m part, then those that its form lists.
//
// One form may be several x86 instructions. A comparison is always in one form with what reads its
// flags, so no move that the allocator adds can come between them.
type machineInst struct {
	form   form
	op     x86.Op
	size   x86.Size
	cond   x86.Cond
	traits instTraits
	packed x86.Packed // In place of op, for the forms from formPacked on. Their imm may be x86.NoImm.
	rm     rmShape
	imm    int32
	source ssa.Value // The IR instruction that it came from.
}

// A form is a pattern of x86 instructions. Each comment gives the operands and the effect.
type form uint8

const (
	formNothing     form = iota // Only defines values.
	formMove                    // d. d = rm.
	formLoad                    // d. op d, rm.
	formConvert                 // d. As formLoad, for ops that write only part of d; imm is a rounding mode.
	formToInteger               // d, x. The bits of the float x.
	formBinary                  // d, x. d = x op rm.
	formBinaryImm               // d, x. d = x op imm.
	formUnary                   // d, x. d = op x.
	formByteSwap                // d, x.
	formMultiplyImm             // d. d = rm * imm.
	formVex                     // d, x. op d, x, rm.
	formVexUnary                // d. op d, rm.
	formBlend                   // d, x, yes, no. A float select on "x predicate rm", where imm is CMPSD's predicate.
	formFMA                     // d, z, x. d = x*rm + z.
	formSignBit                 // d, x. d = x op the sign bit, or its complement.
	formScanBits                // d, temporary. Counts zeros without BMI.
	formWide                    // divisor or factor, then fixed operands. op on RDX:RAX.
	formShiftCL                 // Fixed operands. op RAX, CL.
	formStore                   // x. op rm, x.
	formStoreImm                // op rm, imm.
	formExchange                // d, x. d = x, then atomically op rm, d.
	formCmpXchg                 // Fixed operands: address in RDX, old in RAX, new in RCX.
	formFence                   //
	formPrefetch                // op rm.
	formCopyBytes               // Vector temporaries, to. Copies imm bytes from rm, size at a time.
	formZeroBytes               // Clears imm bytes at rm, likewise.
	formAlloca                  // d, bytes.
	formCompare                 // [x]. Only sets the flags, for the one-pass generator's branch.
	formSet                     // [x], d. d = whether the comparison holds.
	formCount                   // [x], d, y. d = y, plus one if the comparison holds.
	formSelect                  // [x], d, yes, no.
	formLookUp                  // d, a temporary, the index. Its source has the table.
	formPoll                    // imm numbers the safepoint, as for formCall.
	formTransition              // GC_TRANSITION_START or _END, with its arguments.
	formCall                    // Deopt and live values, then fixed operands. rm is the callee, if direct.
	formInvoke                  //
	formTailCall                //
	formJump                    //
	formBranch                  // [x].
	formSwitch                  // Two temporaries, x.
	formIndirect                // Jumps to rm.
	formReturn                  // Fixed operands.
	formTrap                    // imm is an abi.Trap.

	formPacked        // d, x. d = x op rm.
	formPackedUnary   // d. d = op rm.
	formPackedBits    // Likewise, into a general register.
	formPackedTernary // d, z, x. d = z, then op d, x, rm.
	formPackedBlend   // d, x, mask. op d, x, rm, mask.
	formPackedNarrow  // d, x. op d, x, with d as the r/m operand.
	formPackedShift   // d, x. d = x op imm. cond is the opcode digit.
	formPackedTest    // [x]. op K1, x, rm.
	formPackedStore   // x. op rm, x.
	formPackedCopy    // d, x.
	formPackedZero    // d.
)

type instTraits uint16

const (
	commutes        instTraits = 1 << iota
	setsFlags                  // A formBinary whose flags the next instruction reads.
	comparesImm                // The comparison is op rm, imm, not op x, rm.
	comparedAlready            // The instruction before has set the flags.
	needsParity                // A float equality: Equal also needs NoParity, and NotEqual is met by Parity.
	masked                     // K1 says which lanes a packed instruction acts on.
	comparesStack              // A formBranch whose comparison is op rsp, rm.
	clearsUpper                // VZEROUPPER comes first.
	passesUpper                // A call or a return hands over the upper part of a vector register.
	receivesUpper              // It defines one, as a parameter or a result.
)

// An rmShape says what an r/m operand is, short of its registers.
type rmShape struct { // Of four fields, so that Go keeps it in registers.
	kind rmKind
	indexing
	disp   int32
	target uint32
}

type indexing struct {
	indexed bool
	scale   uint8
}

type rmKind uint8

const (
	rmNone     rmKind = iota
	rmValue           // A register or its slot.
	rmBased           // [base + index<<scale + disp]; the kinds down to rmOutgoing have other bases.
	rmAbsolute        //
	rmThread          //
	rmObject          // The stack object target.
	rmIncoming        //
	rmOutgoing        //
	rmSymbol          // The symbol target, plus disp.
	rmRoutine         // The routine target, as a callee.
	rmLiteral         // The constant whose ssa.Value is target.
	rmVector          // The selector's literal number target.
	rmRegister        // As rmValue, but never its slot.
	rmStackPointer
	rmMask
)

// An rmOperand is an r/m operand as the selector builds it.
type rmOperand struct {
	rmShape
	base, index regalloc.VReg
}

func (rm *rmShape) isInFrame() bool {
	return rm.kind == rmObject || rm.kind == rmIncoming || rm.kind == rmOutgoing
}

type (
	vreg    = regalloc.VReg
	operand = regalloc.Operand
)

func def(v vreg) operand                 { return operand{VReg: v, Role: regalloc.Def} }
func defReuse(v vreg) operand            { return operand{VReg: v, Role: regalloc.DefReuse} }
func defEarly(v vreg) operand            { return operand{VReg: v, Role: regalloc.DefEarly} }
func defFixed(v vreg, r x86.Reg) operand { return operand{VReg: v, Role: regalloc.DefFixed, Reg: r} }
func use(v vreg) operand                 { return operand{VReg: v, Role: regalloc.Use} }
func useFixed(v vreg, r x86.Reg) operand { return operand{VReg: v, Role: regalloc.UseFixed, Reg: r} }
func useThrough(v vreg) operand          { return operand{VReg: v, Role: regalloc.UseThrough} }

func inReg(v vreg) rmOperand { return rmOperand{rmShape: rmShape{kind: rmValue}, base: v} }

func onlyReg(v vreg) rmOperand { return rmOperand{rmShape: rmShape{kind: rmRegister}, base: v} }

func memoryAt(kind rmKind, disp int32) rmOperand {
	return rmOperand{rmShape: rmShape{kind: kind, disp: disp}}
}

// valueOfType gives every scalar a word, since a cast may share the register of a narrower value and rely on its upper bits.
func valueOfType(t ssa.Type) regalloc.Value {
	if t.IsPacked() {
		return regalloc.Value{Class: target.Vector, Size: uint8(registerSize(t))}
	}
	return regalloc.Value{Class: abi.ClassOf(t), Size: uint8(machine.WordBytes)}
}

// sizeOf is the width of a type in memory.
func sizeOf(t ssa.Type) x86.Size { return x86.Size(t.Bytes()) }

// workSize is the width at which a type is computed. Above its own width a register holds
// anything, except that an i1 is 0 or 1 in its low byte.
func workSize(t ssa.Type) x86.Size { return max(sizeOf(t), 4) }
