// Package emit appends instructions to a function of the core form. It knows nothing of the source
// form: every value that it takes or returns is a core value.
//
// Its helpers fold what is trivial, such as adding zero, so that expansions can be written for the general
// case. A helper may therefore return one of its arguments or a constant, and emit nothing.
package emit

import (
	"math"
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/budget"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// An Emitter keeps its storage between functions.
type Emitter struct {
	F        *ssa.Function
	Features abi.Features // Of the processor. Expansions may use the ops that need them.

	// Where instructions go, and the source position and metadata that they are given.
	Block  ssa.Block
	Before ssa.Value // If this is in that block. Otherwise they go at its end.
	Pos    ssa.Pos
	Meta   ssa.MetaID

	hoisting    int // How many calls of Hoist are running.
	lastHoisted ssa.Value
	hoisted     []ssa.Value // In increasing order.

	size     size
	operands []ssa.Value // Of a routine's call.
}

// Reset makes e append to the entry block of f, and charge what f grows by to the meter.
func (e *Emitter) Reset(f *ssa.Function, features abi.Features, meter budget.Meter) {
	*e = Emitter{F: f, Features: features, Block: ssa.Entry, hoisted: e.hoisted[:0], size: size{meter: meter}, operands: e.operands}
}

// Add emits an instruction as it is.
func (e *Emitter) Add(in ssa.Inst, args ...ssa.Value) ssa.Value {
	in.Pos, in.Meta = e.Pos, e.Meta
	switch {
	case e.hoisting > 0:
		return e.placeHoisted(e.F.New(in, args...))
	case e.F.Inst(e.Before).Block == e.Block:
		return e.F.AddBefore(e.Before, in, args...)
	}
	return e.F.Add(e.Block, in, args...)
}

// Emit is Add for an instruction that has only an op and a type.
func (e *Emitter) Emit(op ssa.Op, t ssa.Type, args ...ssa.Value) ssa.Value {
	return e.Add(ssa.Inst{Op: op, Type: t}, args...)
}

// Word returns the i64 constant x.
func (e *Emitter) Word(x int64) ssa.Value { return e.F.Const(ssa.I64, x) }

// IsZero reports whether v is a constant with no bit set.
func (e *Emitter) IsZero(v ssa.Value) bool {
	constant, ok := e.F.IsConst(v)
	return ok && constant == 0
}

// Op emits a binary operation. It folds away the zero words that expansions are full of.
func (e *Emitter) Op(op ssa.Op, x, y ssa.Value) ssa.Value {
	if op.IsCommutative() && e.F.Op(x) == ssa.OpConst {
		x, y = y, x
	}
	switch op {
	case ssa.OpAdd, ssa.OpSub, ssa.OpOr, ssa.OpXor:
		if e.IsZero(y) {
			return x
		}
	case ssa.OpShl, ssa.OpLShr, ssa.OpAShr:
		if e.IsZero(x) || e.IsZero(y) {
			return x
		}
	case ssa.OpAnd, ssa.OpMul, ssa.OpUMulHigh:
		if e.IsZero(y) {
			return y
		}
	}
	return e.Emit(op, e.F.Type(x), x, y)
}

// OpConst is Op with a constant of x's type.
func (e *Emitter) OpConst(op ssa.Op, x ssa.Value, y int64) ssa.Value {
	return e.Op(op, x, e.F.Const(e.F.Type(x), y))
}

// Times multiplies by a constant, with a shift if it can.
func (e *Emitter) Times(x ssa.Value, factor int64) ssa.Value {
	switch {
	case factor == 1:
		return x
	case factor > 0 && factor&(factor-1) == 0:
		return e.OpConst(ssa.OpShl, x, int64(bits.TrailingZeros64(uint64(factor))))
	}
	return e.OpConst(ssa.OpMul, x, factor)
}

// ICmp compares two integers or pointers.
func (e *Emitter) ICmp(p ssa.IntPredicate, x, y ssa.Value) ssa.Value {
	return e.Add(ssa.Inst{Op: ssa.OpICmp, Sub: uint8(p), Type: ssa.I1}, x, y)
}

// ICmpConst is ICmp with a constant of x's type.
func (e *Emitter) ICmpConst(p ssa.IntPredicate, x ssa.Value, y int64) ssa.Value {
	return e.ICmp(p, x, e.F.Const(e.F.Type(x), y))
}

// FCmp compares two floats.
func (e *Emitter) FCmp(p ssa.FloatPredicate, x, y ssa.Value) ssa.Value {
	if p == ssa.FFalse || p == ssa.FTrue {
		return e.F.Const(ssa.I1, int64(p))
	}
	return e.Add(ssa.Inst{Op: ssa.OpFCmp, Sub: uint8(p), Type: ssa.I1}, x, y)
}

// FloatLike returns the constant c of x's type.
func (e *Emitter) FloatLike(x ssa.Value, c float64) ssa.Value { return e.F.Float(e.F.Type(x), c) }

// Pick emits a select.
func (e *Emitter) Pick(condition, yes, no ssa.Value) ssa.Value {
	if yes == no {
		return yes
	}
	return e.Emit(ssa.OpSelect, e.F.Type(yes), condition, yes, no)
}

// Cast converts between core types, and does nothing if x has type t already.
func (e *Emitter) Cast(op ssa.Op, x ssa.Value, t ssa.Type) ssa.Value {
	in := e.F.Inst(x)
	switch {
	case in.Type == t:
		return x
	case in.Op != ssa.OpConst || op.ChangesFloat():
		return e.Emit(op, t, x)
	case op == ssa.OpZExt:
		return e.F.Const(t, int64(in.Type.ZeroExtend(in.Aux)))
	}
	return e.F.Const(t, in.Aux)
}

// Offset returns pointer + bytes.
func (e *Emitter) Offset(pointer ssa.Value, bytes int64, flags ssa.Flags) ssa.Value {
	switch in := e.F.Inst(pointer); {
	case bytes == 0:
		return pointer
	case in.Op == ssa.OpConst:
		return e.F.Const(in.Type, in.Aux+bytes)
	case !FitsDisplacement(bytes):
		return e.Add(ssa.Inst{Op: ssa.OpAddress, Type: in.Type, Flags: flags}, pointer, e.Word(bytes))
	case in.Op == ssa.OpAddress && len(e.F.Args(pointer)) == 1 && FitsDisplacement(in.Aux+bytes):
		return e.Offset(e.F.Arg(pointer, 0), in.Aux+bytes, flags&in.Flags)
	default:
		return e.Add(ssa.Inst{Op: ssa.OpAddress, Type: in.Type, Flags: flags, Aux: bytes}, pointer)
	}
}

// FitsDisplacement reports whether an OpAddress can hold that many bytes in its Aux.
func FitsDisplacement(bytes int64) bool { return bytes >= math.MinInt32 && bytes <= math.MaxInt32 }

// Thread returns the address of the thread's context.
func (e *Emitter) Thread() ssa.Value { return e.F.Leaf(ssa.OpThread, ssa.Ptr, 0) }

// Routine returns the address of one of the runtime's routines.
func (e *Emitter) Routine(routine abi.Routine) ssa.Value {
	return e.F.Leaf(ssa.OpRoutine, ssa.Ptr, int64(routine))
}

// Call emits a call, an invoke or a tail call. Its operands are the callee, the arguments and the bundles.
func (e *Emitter) Call(op ssa.Op, t ssa.Type, call ssa.Call, operands []ssa.Value) ssa.Value {
	call.Signature = ssa.Void
	return e.Add(ssa.Inst{Op: op, Type: t, Aux: e.F.NewCall(call)}, operands...)
}

// CallRoutine calls a routine.
func (e *Emitter) CallRoutine(routine abi.Routine, result ssa.Type, args ...ssa.Value) ssa.Value {
	if e.hoisting > 0 {
		refusal.Raise("%s is not supported in a constant expression", routine)
	}
	call := ssa.Call{ID: statepoint.DefaultID, Traits: ssa.IsLeaf}
	if routine == abi.AllocateSlow || routine == abi.Throw {
		call.Traits = 0
	}
	if routine.PreservesAll() {
		call.Conv = ssa.ConvPreserveAll
	}
	e.operands = append(append(e.operands[:0], e.Routine(routine)), args...)
	return e.Call(ssa.OpCall, result, call, e.operands)
}
