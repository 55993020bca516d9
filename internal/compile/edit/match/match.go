// Package match recognises patterns in the core form, and says what may be done with an instruction.
package match

import "github.com/stillpoint/stillpoint/internal/ssa"

// Const reports whether v is the constant x.
func Const(f *ssa.Function, v ssa.Value, x int64) bool {
	in := f.Inst(v)
	return in.Op == ssa.OpConst && in.Aux == x
}

// WithConst takes v apart if it is op applied to a value and a constant.
func WithConst(f *ssa.Function, v ssa.Value, op ssa.Op) (ssa.Value, int64, bool) {
	if f.Op(v) != op {
		return 0, 0, false
	}
	y, ok := f.IsConst(f.Arg(v, 1))
	return f.Arg(v, 0), y, ok
}

// OtherArg returns v's other argument, if v is op applied to known and another.
func OtherArg(f *ssa.Function, v ssa.Value, op ssa.Op, known ssa.Value) ssa.Value {
	switch {
	case f.Op(v) != op:
	case f.Arg(v, 0) == known:
		return f.Arg(v, 1)
	case f.Arg(v, 1) == known:
		return f.Arg(v, 0)
	}
	return 0
}

// Offset takes apart a pointer that is a constant offset from another.
func Offset(f *ssa.Function, v ssa.Value) (ssa.Value, int64) {
	if in := f.Inst(v); in.Op == ssa.OpAddress && len(f.Args(v)) == 1 {
		return f.Arg(v, 0), in.Aux
	}
	return v, 0
}

// Negation returns the i1 that v is the negation of, or zero.
func Negation(f *ssa.Function, v ssa.Value) ssa.Value {
	if f.Op(v) == ssa.OpXor && Const(f, f.Arg(v, 1), -1) {
		return f.Arg(v, 0)
	}
	return 0
}

// SoleValue returns the one value other than itself that a phi merges, or zero.
func SoleValue(f *ssa.Function, phi ssa.Value) ssa.Value {
	var only ssa.Value
	for _, arg := range f.Args(phi) {
		arg = f.Resolve(arg)
		if arg != phi && arg != only {
			if only != 0 {
				return 0
			}
			only = arg
		}
	}
	return only
}

// LastTest returns the condition of the branch that an edge comes from, perhaps by way of one jump, and its value.
func LastTest(f *ssa.Function, pred ssa.Edge) (ssa.Value, bool) {
	if preds := f.Preds(pred.Block); f.Op(f.Last(pred.Block)) == ssa.OpJump && len(preds) == 1 {
		pred = preds[0]
	}
	if last := f.Last(pred.Block); f.Op(last) == ssa.OpBranch {
		return f.Arg(last, 0), pred.Index == 0
	}
	return 0, false
}

// NthResult returns the index'th of some results in t's register class, or zero.
func NthResult(f *ssa.Function, results []ssa.Value, t ssa.Type, index int) ssa.Value {
	for _, v := range results {
		if f.Type(v).IsFloatOrPacked() != t.IsFloatOrPacked() {
			continue
		}
		if index == 0 {
			return v
		}
		index--
	}
	return 0
}

// AccessType returns the type that a load or store moves.
func AccessType(f *ssa.Function, access ssa.Value) ssa.Type {
	if f.Op(access) == ssa.OpStore {
		return f.Type(f.Arg(access, 1))
	}
	return f.Type(access)
}

// IsPlain reports whether an access may be moved, merged or removed.
func IsPlain(in *ssa.Inst) bool {
	return in.Flags&ssa.FlagVolatile == 0 && in.Ordering <= ssa.Unordered
}

// IsPinned reports whether a pure instruction must stay where it is: beside its call, or between the same safepoints.
func IsPinned(f *ssa.Function, v ssa.Value) bool {
	switch in := f.Inst(v); in.Op {
	case ssa.OpPtrToInt:
		return f.Type(f.Arg(v, 0)) == ssa.Ref
	case ssa.OpIntToPtr:
		return in.Type == ssa.Ref
	default:
		return in.Op.IsAnchored() || !in.Op.IsPure()
	}
}

// IsSpeculable reports whether v may run anywhere that its arguments are available.
func IsSpeculable(f *ssa.Function, v ssa.Value) bool {
	op := f.Op(v)
	if op.IsDivision() {
		divisor, ok := f.IsConst(f.Arg(v, 1))
		return ok && divisor != 0 && divisor != -1
	}
	return op.IsPure() && !IsPinned(f, v)
}

// Returned returns the operands of one of f's returns, if it has any.
func Returned(f *ssa.Function) []ssa.Value {
	for b := ssa.Block(f.NumBlocks() - 1); b > 0; b-- { // Returns tend to come last.
		if last := f.Last(b); f.Op(last) == ssa.OpReturn {
			return f.Args(last)
		}
	}
	return nil
}

// ResultTypes returns the types of what f returns.
func ResultTypes(f *ssa.Function) (types []ssa.Type) {
	for _, v := range Returned(f) {
		types = append(types, f.Type(v))
	}
	return types
}
