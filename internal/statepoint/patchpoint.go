package statepoint

import "github.com/stillpoint/stillpoint/internal/ssa"

// FixedPatchpointArgs counts the arguments of a patchpoint before its callee's: the first four of a statepoint's.
const FixedPatchpointArgs = ArgCount + 1

// A Patchpoint is a call of llvm.experimental.patchpoint, taken apart, or of llvm.experimental.stackmap, which has no callee.
type Patchpoint struct {
	Directives
	Callee     ssa.Value // Zero for a stackmap.
	Args, Live []ssa.Value
}

// IsPatchpoint reports whether an intrinsic is one of those two.
func IsPatchpoint(intrinsic ssa.Intrinsic) bool {
	return intrinsic == ssa.Patchpoint || intrinsic == ssa.StackMap
}

// DecodePatchpoint takes apart a verified call of either.
func DecodePatchpoint(f *ssa.Function, call ssa.Value) Patchpoint {
	args := f.CallArgs(call)
	number := func(i int) int64 { return f.Inst(args[i]).Aux }
	point := Patchpoint{Directives: Directives{ID: uint64(number(ArgID)), PatchBytes: uint32(number(ArgPatchBytes)), HasID: true}}
	if f.Intrinsic(call) == ssa.StackMap {
		point.Live = args[ArgPatchBytes+1:]
		return point
	}
	rest := args[FixedPatchpointArgs:]
	point.Callee, point.Args, point.Live = args[ArgCallee], rest[:number(ArgCount)], rest[number(ArgCount):]
	return point
}

// Shape returns the type of the function that the patchpoint call may be patched to call.
func (p *Patchpoint) Shape(f *ssa.Function, call ssa.Value) *ssa.Shape {
	shape := &ssa.Shape{Elem: f.Type(call), Fields: make([]ssa.Type, len(p.Args))}
	for i, arg := range p.Args {
		shape.Fields[i] = f.Type(arg)
	}
	return shape
}
