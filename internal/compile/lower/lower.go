package lower

// Lowering takes two sweeps. The first goes forward through each block and lists the sites that
// need a fragment or a guard. The second inlines them from last to first, which splits each block in linear time.
//
// The first sweep knows which objects are fresh: allocated in this block, with no call since.
// Polls come later, but only before calls and at the ends of blocks, so nothing can move a fresh object.
// A store into one needs no barrier, and the next allocation can be cut from the same block.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/splice"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Lowerer keeps its storage between functions.
type Lowerer struct {
	f          *ssa.Function
	target     *Target
	fragments  *fragments
	allocator  *ssa.Symbol // Nil if the module declares none.
	splicer    splice.Splicer
	order      flow.Order
	derivation Derivation

	sites     []site
	fresh     []int // The sites of the fresh objects, which share one block.
	private   int   // How many of those are no longer private.
	cutUnwind bool
}

// A site is an instruction that gets a fragment. The other fields are an allocation's.
type site struct {
	at       ssa.Value
	isExempt bool // From barriers.
	guard    guard

	// header is that of an allocation with constant arguments; else zero.
	header uint64
	// offset is the object's in its block, and size that of the whole block if the object is its first.
	offset, size uint64
	// block stands for the result of @allocate until that is inlined, if several objects share it.
	block  ssa.Value
	leader ssa.Value // The allocation of the block's first object, if that is another.
	// unwritten has a bit for each word that is not stored while the object is private.
	unwritten uint64
	raw       bool
}

// IsManaged reports whether a core function has a reference, or anything else that Lower would change or refuse.
func IsManaged(f *ssa.Function, target *Target) bool {
	insts := f.Insts
	for v := range insts {
		if in := &insts[v]; in.Type == ssa.Ref || in.Op == ssa.OpTransitionStart ||
			in.Op == ssa.OpSymbol && f.Module.Symbols[in.Aux].Name == target.Allocator.Name {
			return true
		}
	}
	return slices.ContainsFunc(f.StackObjects, func(object ssa.StackObject) bool { return len(object.Refs) > 0 })
}

// Lower inlines the target's fragments at the allocations and heap accesses of a core
// function, and its hooks at the transitions. It must run before polls are placed.
func (l *Lowerer) Lower(f *ssa.Function, target *Target) error {
	l.f, l.target, l.fragments, l.sites, l.cutUnwind = f, target, target.fragments, l.sites[:0], false
	l.fresh, l.private = l.fresh[:0], 0
	l.derivation.Reset(f, &target.Allocator)
	if strategy := target.strategies[f.Module.Symbols[f.Symbol].GC]; strategy != nil {
		if err := l.applyStrategy(strategy); err != nil {
			return err
		}
	}
	l.allocator = f.Module.Lookup(target.Allocator.Name)
	if l.allocator != nil && l.allocator.IsDefined() {
		l.allocator = nil
	}
	for b := range f.Blocks() {
		if err := l.findSites(b); err != nil {
			return err
		}
	}
	for i := len(l.sites) - 1; i >= 0; i-- {
		l.lowerSite(&l.sites[i])
	}
	l.splicer.Finish(f)
	if l.cutUnwind {
		l.order.Compute(f)
		l.order.RemoveUnreachable(f)
	}
	return nil
}

func (l *Lowerer) lowerSite(s *site) {
	switch l.f.Op(s.at) {
	case ssa.OpCall:
		if !l.target.OutOfLine {
			l.allocate(s)
		}
	case ssa.OpEndLife:
		l.endLife(s.at)
	default:
		l.addGuard(s.at, s.guard)
		if IsLongCopy(l.f, s.at) {
			l.cutIntoChunks(s.at)
		}
		if !s.isExempt {
			l.addBarriers(s.at)
		}
	}
}

func (l *Lowerer) findSites(b ssa.Block) error {
	f := l.f
	for v := f.First(b); v != 0; v = f.Next(v) {
		if l.private < len(l.fresh) {
			l.watchPrivate(v)
		}
		switch op := f.Op(v); {
		case op.IsInert():
		case op.Family() == ssa.Accesses || op.Family() == ssa.StackOps:
			needsBarrier, guard, isLong := l.needsBarrier(v), l.guardFor(v), IsLongCopy(f, v)
			if needsBarrier || guard.kind != unguarded || isLong || op == ssa.OpEndLife {
				l.sites = append(l.sites, site{at: v, isExempt: !needsBarrier, guard: guard})
			}
			if isLong {
				l.endFresh()
			}
		case isQuietRoutine(f, v):
		case (op == ssa.OpCall || op == ssa.OpInvoke) && l.isAllocation(v):
			if err := l.addAllocation(v); err != nil {
				return err
			}
		default:
			l.endFresh()
		}
	}
	return nil
}

func (l *Lowerer) needsBarrier(v ssa.Value) bool {
	f, fr, in := l.f, l.fragments, l.f.Inst(v)
	if in.Flags&ssa.FlagNoBarrier != 0 {
		return false
	}
	switch in.Op {
	case ssa.OpLoad:
		return fr.read != nil && in.Type == ssa.Ref && l.inHeap(f.Arg(v, 0))
	case ssa.OpStore:
		if in.Flags&ssa.FlagWordCopy != 0 {
			return l.needsCopy(f.Arg(v, 0), f.Arg(f.Arg(v, 1), 0))
		}
		if f.Type(f.Arg(v, 1)) != ssa.Ref {
			return l.mayOverwriteReference(v)
		}
		return fr.write != nil && l.needsWrite(f.Arg(v, 0), f.Arg(v, 1))
	case ssa.OpAtomicRMW, ssa.OpCmpXchg:
		return in.Type == ssa.Ref && l.inHeap(f.Arg(v, 0)) || in.Type != ssa.Ref && l.mayOverwriteReference(v)
	case ssa.OpCopyMemory:
		return l.needsCopy(f.Arg(v, 0), f.Arg(v, 1))
	case ssa.OpFillMemory:
		return fr.copy != nil && fr.EveryStore && l.inHeap(f.Arg(v, 0))
	}
	return false
}

// mayOverwriteReference reports whether the collector must hear of a number that is stored where a reference might be.
func (l *Lowerer) mayOverwriteReference(v ssa.Value) bool {
	f := l.f
	return l.fragments.EveryStore && l.fragments.copy != nil && f.Module.Types.Scalar(f.Type(f.Arg(v, 1))).Bytes() == wordBytes &&
		l.inHeap(f.Arg(v, 0)) && !f.Module.Meta.At(f.Inst(v).Meta).NoPointer
}

func (l *Lowerer) needsCopy(to, from ssa.Value) bool {
	fr := l.fragments
	if fr.read != nil { // What is read matters too, wherever it goes.
		return fr.copy != nil && (l.inHeap(to) || l.inHeap(from))
	}
	return fr.copy != nil && l.inHeap(to) && (fr.EveryStore || !l.isFresh(to))
}

func (l *Lowerer) needsWrite(slot, stored ssa.Value) bool {
	if !l.inHeap(slot) {
		return false
	}
	return l.fragments.EveryStore || !l.isConstant(stored) && !l.isFresh(slot)
}

// origin looks through the last few steps by which a pointer was derived.
func origin(f *ssa.Function, pointer ssa.Value) ssa.Value {
	for range 4 {
		if op := f.Op(pointer); op != ssa.OpAddress && op != ssa.OpPtrMask {
			break
		}
		pointer = f.Arg(pointer, 0)
	}
	return pointer
}

// isConstant reports whether a reference surely points at no object. One that is a
// constant plus a variable may: LLVM writes inttoptr so.
func (l *Lowerer) isConstant(ref ssa.Value) bool {
	op := l.f.Op(ref)
	return op == ssa.OpConst || op == ssa.OpUndef || op == ssa.OpSymbol
}

// inHeap reports whether a pointer may be into an object. Slots in globals and frames are roots.
func (l *Lowerer) inHeap(pointer ssa.Value) bool {
	return l.f.Type(pointer) == ssa.Ref && l.f.Op(origin(l.f, pointer)) != ssa.OpSymbol
}

// emit makes an instruction just before at, on its line.
func (l *Lowerer) emit(at ssa.Value, in ssa.Inst, args ...ssa.Value) ssa.Value {
	in.Pos = l.f.Inst(at).Pos
	return l.f.AddBefore(at, in, args...)
}
