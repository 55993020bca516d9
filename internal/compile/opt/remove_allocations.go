package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/promote"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// An allocationRemover turns a small object that is only loaded and stored, at constant offsets, into a
// stack object, and promotes that. No phi names it, so one in a loop is dead before the next is made.
type allocationRemover struct {
	promoter promote.Promoter
	objects  []ssa.Value
	confined []bool // By value: whether it is an allocation that has not been seen to escape.
}

// maxRemovalRounds bounds a chain of objects in which only each points to the next. One goes in each round.
const maxRemovalRounds = 4

func (p *allocationRemover) run(fn *function) (did result) {
	if fn.Allocator == nil || !fn.Ops().HasAny(ssa.OpCall) || fn.F.CallsReturningTwice() {
		return result{}
	}
	for round := 0; round < maxRemovalRounds && p.findConfined(fn); round++ {
		p.moveToStack(fn)
		p.promoter.RunTyped(fn.F, fn.Dominators(), fn.firstSlot)
		did = result{changed: true, left: newObjects}
	}
	return did
}

// confinedShape returns the numbers of references and bytes in an allocation that is small and plain enough to remove.
func confinedShape(fn *function, v ssa.Value) (refs, size int64, ok bool) {
	f := fn.F
	if f.Op(v) != ssa.OpCall || len(f.Args(v)) < 3 || !fn.IsAllocation(v) {
		return 0, 0, false
	}
	for _, arg := range f.Args(v)[3:] {
		if header, ok := f.IsConst(arg); !ok || header&abi.PinnedBit != 0 {
			return 0, 0, false
		}
	}
	refs, constRefs := f.IsConst(f.Arg(v, 1))
	bytes, constBytes := f.IsConst(f.Arg(v, 2))
	size = 8*refs + (bytes+7)&^7
	return refs, size, constRefs && constBytes && uint64(refs|bytes) < 2*promote.MaxBulkBytes && size <= promote.MaxBulkBytes
}

// findConfined lists the allocations whose address never escapes, and reports whether there are any.
func (p *allocationRemover) findConfined(fn *function) bool {
	f := fn.F
	p.objects = p.objects[:0]
	for v := range f.Insts {
		if in := &f.Insts[v]; in.Op == ssa.OpCall && in.Block != 0 {
			if _, _, ok := confinedShape(fn, ssa.Value(v)); ok {
				p.objects = append(p.objects, ssa.Value(v))
			}
		}
	}
	if len(p.objects) == 0 {
		return false
	}
	p.confined = scratch.Zeroed(p.confined, len(f.Insts))
	for _, v := range p.objects {
		p.confined[v] = true
	}
	for v, left := 0, len(p.objects); v < len(f.Insts) && left > 0; v++ {
		if f.Insts[v].Block == 0 {
			continue
		}
		for i, arg := range f.Args(ssa.Value(v)) {
			object, offset := match.Offset(f, arg)
			if p.confined[object] && (i != 0 || !staysInside(fn, ssa.Value(v), object, arg, offset)) {
				p.confined[object], left = false, left-1
			}
		}
	}
	p.objects = slices.DeleteFunc(p.objects, func(v ssa.Value) bool { return !p.confined[v] })
	return len(p.objects) > 0
}

// staysInside reports whether an instruction, whose first argument is a pointer into object, lets no one else see it.
func staysInside(fn *function, v, object, pointer ssa.Value, offset int64) bool {
	f := fn.F
	in := f.Inst(v)
	if in.Op == ssa.OpAddress {
		return pointer == object && len(f.Args(v)) == 1
	} else if in.Op != ssa.OpLoad && in.Op != ssa.OpStore || !match.IsPlain(in) {
		return false
	}
	t := match.AccessType(f, v)
	refs, size, _ := confinedShape(fn, object)
	return offset >= 0 && offset <= size-int64(t.Bytes()) && (t == ssa.Ref) == (offset < 8*refs) && (t != ssa.Ref || offset%8 == 0)
}

func (p *allocationRemover) moveToStack(fn *function) {
	f := fn.F
	for v := range f.Insts {
		if in := &f.Insts[v]; in.Op == ssa.OpAddress && in.Block != 0 && p.confined[f.Arg(ssa.Value(v), 0)] {
			in.Type = ssa.Ptr
		}
	}
	for _, v := range p.objects {
		home := newHome(fn, v)
		clearHome(f, v, home)
		f.Forward(v, home)
	}
	f.ResolveAll()
}

// newHome returns a stack object of an allocation's shape.
func newHome(fn *function, allocation ssa.Value) ssa.Value {
	refs, size, _ := confinedShape(fn, allocation)
	layout := ssa.StackObject{Size: size, Align: 8}
	for i := range int32(refs) {
		layout.Refs = append(layout.Refs, 8*i)
	}
	home := newSlot(fn.F, ssa.Ptr)
	fn.F.StackObjects[fn.F.Inst(home).Aux] = layout
	return home
}

func clearHome(f *ssa.Function, at, home ssa.Value) {
	edit.Before(f, at).Emit(ssa.Inst{Op: ssa.OpFillMemory}, home, f.Const(ssa.I8, 0), f.Const(ssa.I64, f.StackObjects[f.Inst(home).Aux].Size))
}
