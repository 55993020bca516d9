package legalize

// This file finds the references that reach a function's memory out of its own sight: in a callee,
// through a pointer that is kept in a variable, or by a copy.
//
// It works on the source form of the whole module. Each load or store of a reference says "a reference
// lies at this offset from my pointer". That fact flows back to wherever the pointer came from: through
// address arithmetic and merges, from a parameter to the arguments of direct calls, from a variable to
// what is stored in it, and from the target of a copy to its source. A value takes a bounded number
// of facts, so the time is linear. Nothing runs until some function lets out a pointer, and has
// memory with room for a reference that its type does not list.

import (
	"math"
	"slices"

	"github.com/stillpoint/stillpoint/ir"
)

const (
	varying = math.MinInt64 // An offset that is not known.
	// maxOffsets bounds the facts of one pointer. Any more, as in recursion along an array, are varying.
	maxOffsets = 64
)

// A place is a value of some function of the module.
type place struct {
	f *ir.Function
	v ir.Value
}

type refFact struct {
	place
	offset int64
}

// A copyFrom is the source of a copy whose target starts at some offset from a pointer.
type copyFrom struct {
	source        ir.Value
	offset, bytes int64
}

type refReach struct {
	bodies  []*ir.Function // By symbol, as they were when analysed.
	offsets map[place][]int64
	work    []refFact

	passed    map[place][]place    // By parameter: its arguments.
	stored    map[place][]ir.Value // By alloca: the pointers that are stored in it.
	lastStore map[place]ir.Value   // By alloca.
	copied    map[place][]copyFrom // By target.
}

// analyze does nothing if it has seen f's module since f was added.
func (r *refReach) analyze(f *ir.Function) {
	if int(f.Symbol) < len(r.bodies) && r.bodies[f.Symbol] == f {
		return
	}
	*r = refReach{}
	for _, s := range f.Module.Symbols {
		r.bodies = append(r.bodies, s.Body)
	}
	r.eachInstruction(r.seed)
	if len(r.work) == 0 {
		return
	}
	r.passed, r.stored, r.copied = map[place][]place{}, map[place][]ir.Value{}, map[place][]copyFrom{}
	r.lastStore = map[place]ir.Value{}
	r.eachInstruction(r.link)
	for len(r.work) > 0 {
		fact := r.work[len(r.work)-1]
		r.work = r.work[:len(r.work)-1]
		r.spread(fact)
	}
}

func (r *refReach) eachInstruction(visit func(f *ir.Function, v ir.Value, in *ir.Inst)) {
	for _, f := range r.bodies {
		for i := 0; f != nil && i < len(f.Insts); i++ {
			if in := &f.Insts[i]; in.Op >= ir.OpLoad && in.Block != 0 {
				visit(f, ir.Value(i), in)
			}
		}
	}
}

func (r *refReach) seed(f *ir.Function, v ir.Value, in *ir.Inst) {
	accessed, types := in.Type, &f.Module.Types
	switch in.Op {
	case ir.OpStore, ir.OpAtomicRMW, ir.OpCmpXchg:
		accessed = f.Type(f.Arg(v, 1))
	case ir.OpLoad:
	default:
		return
	}
	if !types.HoldsRef(accessed) || f.Type(f.Arg(v, 0)) != ir.Ptr || types.Size(accessed) > 8*maxStackRefs {
		return
	}
	finder := refFinder{types: types, limit: maxStackRefs}
	finder.array(accessed, 1, 0, 0)
	for _, offset := range finder.refs {
		r.note(f, f.Arg(v, 0), int64(offset))
	}
}

// link records the ways by which a pointer gets from one value to another, other than as an argument of it.
func (r *refReach) link(f *ir.Function, v ir.Value, in *ir.Inst) {
	args := f.Args(v)
	if in.Op == ir.OpStore && f.Op(args[0]) == ir.OpAlloca && f.Type(args[1]) == ir.Ptr {
		variable := place{f, args[0]}
		r.stored[variable], r.lastStore[variable] = append(r.stored[variable], args[1]), v
	}
	if !in.Op.IsCall() {
		return
	}
	callee, args := DirectCall(f, v)
	switch {
	case callee == nil:
	case callee.Body != nil:
		for i, arg := range args[:min(len(args), len(callee.Body.Params))] {
			if param := (place{callee.Body, callee.Body.Params[i]}); f.Type(arg) == ir.Ptr {
				r.passed[param] = append(r.passed[param], place{f, arg})
			}
		}
	case callee.Intrinsic == "memcpy", callee.Intrinsic == "memcpy.inline", callee.Intrinsic == "memmove":
		if bytes, known := f.IsConst(args[2]); known && f.Type(args[1]) == ir.Ptr {
			target, from := args[0], copyFrom{source: args[1], bytes: bytes}
			if f.Op(target) == ir.OpGEP {
				if offset, stride := Displacement(f, target); stride == 0 {
					target, from.offset = f.Arg(target, 0), offset
				}
			}
			r.copied[place{f, target}] = append(r.copied[place{f, target}], from)
		}
	}
}

func (r *refReach) note(f *ir.Function, pointer ir.Value, offset int64) {
	at := place{f, pointer}
	known := r.offsets[at]
	if len(known) >= maxOffsets && !slices.Contains(known, offset) {
		offset = varying
	}
	if slices.Contains(known, offset) {
		return
	}
	if r.offsets == nil {
		r.offsets = map[place][]int64{}
	}
	r.offsets[at], r.work = append(known, offset), append(r.work, refFact{at, offset})
}

func (r *refReach) spread(fact refFact) {
	f, offset, args := fact.f, fact.offset, fact.f.Args(fact.v)
	for _, from := range r.copied[fact.place] {
		if offset >= from.offset && offset-from.offset < from.bytes {
			r.note(f, from.source, offset-from.offset)
		}
	}
	switch f.Op(fact.v) {
	case ir.OpGEP:
		if step, stride := Displacement(f, fact.v); stride == 0 && offset != varying {
			r.note(f, args[0], offset+step)
		} else {
			r.note(f, args[0], varying)
		}
	case ir.OpBitcast, ir.OpFreeze, ir.OpPhi, ir.OpSelect:
		for _, arg := range args {
			if f.Type(arg) == ir.Ptr {
				r.note(f, arg, offset)
			}
		}
	case ir.OpLoad:
		if store := r.lastStore[place{f, args[0]}]; store != 0 {
			r.note(f, store, offset)
		}
	case ir.OpStore: // It stands for the contents of its variable, so loads and stores need no link for each pair.
		for _, pointer := range r.stored[place{f, args[0]}] {
			r.note(f, pointer, offset)
		}
	case ir.OpParam:
		for _, arg := range r.passed[fact.place] {
			r.note(arg.f, arg.v, offset)
		}
	}
}

// DirectCall returns the symbol that a call of the source form names, or nil, and its arguments.
// It sees through gc.statepoint. It only reads f.
func DirectCall(f *ir.Function, call ir.Value) (*ir.Symbol, []ir.Value) {
	callee, args := f.Callee(call), f.Operands(call).Args
	if callee == nil || callee.Intrinsic != ir.GCStatepoint {
		return callee, args
	}
	target, count := f.Inst(args[ir.StatepointCallee]), f.Inst(args[ir.StatepointArgCount]).Aux
	if args = args[ir.StatepointArgs:][:count]; target.Op != ir.OpSymbol {
		return nil, args
	}
	return f.Module.Symbols[target.Aux], args
}

// Displacement returns what the constant indices of a scalar getelementptr add to its pointer, and the
// largest stride of the others, which is zero if there are none. It only reads f.
func Displacement(f *ir.Function, gep ir.Value) (offset, stride int64) {
	walk := indexWalk{types: &f.Module.Types, t: ir.Type(f.Inst(gep).Aux)}
	for _, arg := range f.Args(gep)[1:] {
		if index, known := f.IsConst(arg); known || walk.atStruct() {
			offset += walk.constant(index)
		} else {
			stride = max(stride, walk.stride())
		}
	}
	return offset, stride
}
