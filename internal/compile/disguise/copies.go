package disguise

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// This file brings the several ways of copying a word to the ones that the analysis knows.

// libraryCopy returns the op that does the work of a call of C's memcpy, memmove or memset, or zero.
func libraryCopy(f *ssa.Function, v ssa.Value) ssa.Op {
	callee := f.Callee(v)
	if callee == nil || callee.IsDefined() || f.Call(v).Traits&ssa.HasTransition != 0 || len(f.CallArgs(v)) != 3 {
		return 0
	}
	to, from, bytes := f.Type(f.Arg(v, 1)), f.Type(f.Arg(v, 2)), f.Type(f.Arg(v, 3))
	switch {
	case !to.IsPointer() || bytes != ssa.I64 || f.Type(v) != to && f.Type(v) != ssa.Void:
	case from.IsPointer() && isLibraryCopy(callee):
		return ssa.OpCopyMemory
	case from == ssa.I32 && callee.Name == "memset":
		return ssa.OpFillMemory
	}
	return 0
}

func isLibraryCopy(s *ssa.Symbol) bool {
	return !s.IsDefined() && (s.Name == "memcpy" || s.Name == "memmove")
}

// copiesIntoObjects reports whether s is C's memcpy or memmove, declared to write through a reference.
func copiesIntoObjects(m *ssa.Module, s *ssa.Symbol) bool {
	return s.Kind == ssa.FunctionSymbol && isLibraryCopy(s) && slices.Index(m.Types.Shape(s.Type).Fields, ssa.Ref) == 0
}

// lowerLibraryCopies shows the later passes what those calls do, so that they get their barriers.
func (u *Unmasker) lowerLibraryCopies(f *ssa.Function) {
	for i := range f.Insts {
		v := ssa.Value(i)
		if !f.Op(v).IsCall() || f.Inst(v).Block == 0 {
			continue
		}
		op := libraryCopy(f, v)
		if op == 0 || u.imports.of(f.Callee(v)).IsLinked {
			continue
		}
		c, to, from, bytes := before(f, v), f.Arg(v, 1), f.Arg(v, 2), f.Arg(v, 3)
		if op == ssa.OpFillMemory {
			from = c.emit(ssa.OpTrunc, ssa.I8, from)
		}
		c.emit(op, ssa.Void, to, from, bytes)
		if f.Op(v) == ssa.OpCall && f.Call(v).Traits&^ssa.IsLeaf == 0 {
			f.Forward(v, to)
		} else { // The call stays, for its record or its edges, with nothing left to do.
			none := f.Const(ssa.I64, 0)
			f.Args(v)[3] = none
		}
	}
	f.ResolveAll()
}

// retypeCopies makes integers of the doubles and raw pointers that are only copied. LLVM copies a union as its first member.
func retypeCopies(f *ssa.Function) {
	words := map[ssa.Value]ssa.Value{}
	var stores []ssa.Value
	for i, in := range f.Insts {
		if in.Op == ssa.OpStore && in.Block != 0 && mayCopyUnion(f, ssa.Value(i)) {
			stores = append(stores, ssa.Value(i))
		}
	}
	for _, store := range stores {
		word := asWord(f, f.Arg(store, 1), words, 0)
		f.Args(store)[1] = word
	}
}

// mayCopyUnion reports whether a store of a double or a raw pointer may be moving a reference to or from an object.
func mayCopyUnion(f *ssa.Function, store ssa.Value) bool {
	v := f.Arg(store, 1)
	if t := f.Type(v); t != ssa.F64 && t != ssa.Ptr || !f.MayMovePointer(store) {
		return false
	}
	isDouble, intoHeap := f.Type(v) == ssa.F64, mayBeInHeap(f, f.Arg(store, 0))
	return (isDouble || intoHeap) && anySource(f, v, 0, func(source ssa.Value) bool {
		if op := f.Op(source); op != ssa.OpLoad {
			return isDouble && intoHeap && (op == ssa.OpParam || op == ssa.OpResult || op.IsCall())
		}
		return f.MayMovePointer(source) && (mayBeInHeap(f, f.Arg(source, 0)) || isDouble && intoHeap)
	})
}

// mayBeInHeap reports whether a pointer is a reference, or has just been cast from one.
func mayBeInHeap(f *ssa.Function, pointer ssa.Value) bool {
	root := rootOf(f, pointer)
	return f.Type(root) == ssa.Ref || f.Op(root) == ssa.OpIntToPtr && takesAddress(f, f.Arg(root, 0))
}

func rootOf(f *ssa.Function, pointer ssa.Value) ssa.Value {
	for depth := 0; f.Op(pointer) == ssa.OpAddress && depth < maxDepth; depth++ {
		pointer = f.Arg(pointer, 0)
	}
	return pointer
}

// maxChoices bounds a search back through phis and selects, whose inputs may be many.
const maxChoices = 3

// anySource reports whether some value that v is chosen from passes a test.
func anySource(f *ssa.Function, v ssa.Value, depth int, test func(ssa.Value) bool) bool {
	if !flow.IsMerge(f.Op(v)) {
		return test(v)
	}
	inputs := flow.Inputs(f, v)
	return depth < maxChoices && slices.ContainsFunc(inputs[:min(len(inputs), 8)], func(input ssa.Value) bool { return anySource(f, input, depth+1, test) })
}

// asWord returns v's bits. It loads them as an integer, and chooses between integers, where v was loaded or chosen.
func asWord(f *ssa.Function, v ssa.Value, words map[ssa.Value]ssa.Value, depth int) ssa.Value {
	if words[v] != 0 {
		return words[v]
	}
	in := *f.Inst(v)
	asInteger := in
	asInteger.Type = ssa.I64
	switch {
	case in.Op == ssa.OpConst || in.Op == ssa.OpUndef:
		return f.Const(ssa.I64, in.Aux)
	case in.Op == ssa.OpLoad:
		words[v] = f.AddBefore(v, asInteger, f.Arg(v, 0))
		cast := f.Inst(v)
		cast.Op, cast.Align, cast.Ordering, cast.Flags = ssa.OpBitcast, 0, ssa.NotAtomic, 0
		if in.Type == ssa.Ptr {
			cast.Op = ssa.OpIntToPtr
		}
		f.SetArgs(v, words[v])
	case flow.IsMerge(in.Op) && depth < maxChoices:
		asInteger.Flags = 0
		merge := f.AddBefore(v, asInteger, f.Args(v)...)
		words[v] = merge
		for i := len(f.Args(v)) - len(flow.Inputs(f, v)); i < len(f.Args(v)); i++ {
			word := asWord(f, f.Arg(v, i), words, depth+1)
			f.Args(merge)[i] = word
		}
	default:
		words[v] = after(f, v).bits(v)
	}
	return words[v]
}

// hasNumberType reports whether the alias information of an access rules out a pointer.
func hasNumberType(f *ssa.Function, access ssa.Value) bool {
	return f.Module.Meta.At(f.Inst(access).Meta).NoPointer
}

// mayBePointer reports whether an access has a type, as the members of C's unions have, and it does not rule out a pointer.
func mayBePointer(f *ssa.Function, access ssa.Value) bool {
	return f.Module.Meta.At(f.Inst(access).Meta).Access != 0 && f.MayMovePointer(access)
}

// boundCopies marks the copies that are as long as one before them to a stack object, and so need no poll. A swap is made so.
func boundCopies(f *ssa.Function) {
	for b := range f.Blocks() {
		var short ssa.Value
		for v := range f.Body(b) {
			if f.Op(v) != ssa.OpCopyMemory {
				continue
			}
			if f.Op(f.Arg(v, 0)) == ssa.OpStackObject {
				short = f.Arg(v, 2)
			} else if f.Arg(v, 2) == short {
				f.Inst(v).Flags |= ssa.FlagNoPoll
			}
		}
	}
}
