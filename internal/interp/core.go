package interp

import (
	"math/big"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// junk stands in a register that a call did not set.
var junk = word(0xDEADBEEFDEADBEEF)

// coreIntrinsics names the core ops that mean what one of LLVM's intrinsics does.
var coreIntrinsics = [ssa.NumOps]ssa.Intrinsic{
	ssa.OpPtrMask: ssa.PtrMask, ssa.OpBaseOf: ssa.GCPointerBase, ssa.OpPopCount: "ctpop", ssa.OpLeadingZeros: "ctlz",
	ssa.OpTrailingZeros: "cttz", ssa.OpByteSwap: "bswap", ssa.OpSqrt: "sqrt", ssa.OpFAbs: "fabs", ssa.OpFMA: "fma",
}

// roundings names the intrinsic for each ssa.Rounding.
var roundings = [...]ssa.Intrinsic{"roundeven", "floor", "ceil", "trunc"}

func (fr *frame) coreOperation(in *ssa.Inst, args []ssa.Value) value {
	m, t := fr.m, in.Type
	if in.Op == ssa.OpIncoming {
		return fr.incoming
	}
	x, y := fr.value(args[0]), fr.value(args[len(args)-1])
	switch in.Op {
	case ssa.OpAddress:
		if len(args) == 1 {
			y = value{}
		}
		return x.derived(x.lo + y.lo<<in.Sub + uint64(in.Aux))
	case ssa.OpDerive:
		return y.derived(x.lo)
	case ssa.OpSMulHigh, ssa.OpUMulHigh:
		return wrapped(t, new(big.Int).Rsh(exactly(ssa.OpMul, t, in.Op == ssa.OpSMulHigh, x, y), 64))
	case ssa.OpOverflows:
		_, overflowed := checked(ssa.Overflow(in.Sub), fr.f.Type(args[0]), x, y)
		return overflowed
	case ssa.OpRotateLeft:
		return m.scalarIntrinsic("fshl", t, t, []value{x, x, y})
	case ssa.OpRound:
		return m.scalarIntrinsic(roundings[in.Sub], t, t, []value{x})
	case ssa.OpResult:
		return coreResult(fr.returned, t, int(in.Aux))
	case ssa.OpLookUp:
		return fr.value(args[1+min(x.lo, uint64(len(args)-2))])
	case ssa.OpStackArg:
		return x
	}
	return m.scalarIntrinsic(coreIntrinsics[in.Op], t, t, fr.values(args))
}

// results returns what a function gives back. In the core form that is all the result registers,
// the integer ones first.
func (fr *frame) results(args []ssa.Value) value {
	if fr.m.Core == nil {
		if len(args) == 0 {
			return value{}
		}
		result := fr.value(args[0])
		fr.m.escape(fr.f.Type(args[0]), result)
		return result
	}
	registers := []value{junk, junk, junk, junk, junk, junk, junk}
	next := [2]int{0, abi.IntResults}
	for _, v := range args {
		class := boolean(fr.f.Type(v).IsFloatOrPacked()).lo
		registers[next[class]] = fr.value(v)
		next[class]++
	}
	return value{parts: registers}
}

// coreResult reads the i'th register of t's class from what a call returned.
func coreResult(returned value, t ssa.Type, i int) value {
	if returned.parts != nil {
		if t.IsFloatOrPacked() {
			i += abi.IntResults
		}
		returned = returned.parts[i]
	}
	if t.IsPacked() {
		return returned
	}
	return word(t.ZeroExtend(int64(returned.lo)))
}

// enterCore hands a core function its parameters as the machine would, so that it may see other
// ones than the caller passed, as variadic functions do.
func (fr *frame) enterCore() {
	m, f := fr.m, fr.f
	saved, stack := m.spread(fr.call.args)
	var at cursor
	for i, v := range f.Params {
		in := f.Inst(v)
		inRegister, offset := m.place(&at, argument{t: in.Type, onStack: in.Flags&ssa.FlagOnStack != 0})
		switch {
		case in.Type.IsPacked() && i < len(fr.call.args) && fr.call.args[i].t == in.Type:
			fr.registers[v] = fr.call.args[i].value
		case inRegister:
			fr.registers[v] = m.load(in.Type, word(saved.lo+offset))
		default:
			fr.registers[v] = m.load(in.Type, word(stack.lo+offset))
		}
	}
	fr.incoming = word(stack.lo + at.stack)
	for _, o := range f.StackObjects {
		fr.stackObjects = append(fr.stackObjects, m.push(uint64(o.Size), uint64(o.Align)))
	}
}
