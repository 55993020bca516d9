package legalize

// This file translates llvm.gcroot, for a front end that has a collector of its own. A root starts as zero and stays in memory.
// Under most strategies each safepoint's record lists it. Under "shadow-stack" the roots lie in one entry of LLVM's list instead:
//
//	entry   next entry, frame map, the roots
//	map     i32 roots, i32 roots with metadata, the metadata      those roots come first
//
// The entry is linked in on the way in, and out before each return, tail call and throw. The map is built in
// the frame too, since compiling adds no variables. Whatever our own collector must update, it finds by type as ever.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

const (
	entryNext, entryMap, entryRoots     = 0, 8, 16
	mapRoots, mapDescribed, mapMetadata = 0, 4, 8
)

// gcRoots are those of one function. The zero value has none.
type gcRoots struct {
	e      *split.Emitter
	frame  *frame
	values *valueMap

	addresses    map[ssa.Value]ssa.Value // By source alloca.
	listed       []ssa.Value             // The stack objects that records list.
	chain, entry ssa.Value               // Under "shadow-stack".
}

// A gcRoot has source values.
type gcRoot struct{ alloca, metadata ssa.Value }

// placeRoots follows the arrival of the parameters.
func (l *Legalizer) placeRoots() {
	strategy := l.boundary.symbol.GC
	if strategy == "" || l.src.Module.Lookup("llvm.gcroot") == nil {
		return
	}
	r := &l.frame.roots
	*r = gcRoots{e: &l.e, frame: &l.frame, values: &l.values, addresses: map[ssa.Value]ssa.Value{}}
	roots := l.findRoots()
	if strategy == statepoint.ShadowStack && len(roots) > 0 {
		r.link(l.src, roots)
		return
	}
	for _, root := range roots {
		alloca := l.src.Inst(root.alloca)
		object := l.frame.object(ssa.Type(alloca.Aux), 1, int64(1)<<alloca.Align)
		r.addresses[root.alloca], r.listed = object, append(r.listed, object)
		r.clear(object, ssa.Type(alloca.Aux))
	}
}

func (l *Legalizer) findRoots() (roots []gcRoot) {
	src, seen := l.src, map[ssa.Value]bool{}
	for _, b := range l.blocks.order.Blocks {
		for v := range src.Body(b) {
			if src.Op(v) != ssa.OpCall || src.Intrinsic(v) != ssa.GCRoot || seen[statepoint.Root(src, v)] {
				continue
			}
			root := gcRoot{statepoint.Root(src, v), src.CallArgs(v)[1]}
			alloca := src.Inst(root.alloca)
			l.at, seen[root.alloca] = v, true
			if count, _ := src.IsConst(src.Arg(root.alloca, 0)); count != 1 || l.blocks.mayRepeat(alloca.Block) || int64(1)<<alloca.Align > stackAlign {
				refusal.Raise("a root must be an alloca of one value, outside any loop and aligned to at most %d bytes", stackAlign)
			}
			if metadata := src.Inst(root.metadata); metadata.Op == ssa.OpConst && metadata.Aux == 0 {
				root.metadata = 0
			}
			roots = append(roots, root)
		}
	}
	return roots
}

func (r *gcRoots) clear(address ssa.Value, t ssa.Type) {
	if e := r.e; t.IsPointer() {
		memory.Store(e, e.Zero(t), memory.WordAt(address, 0))
	} else {
		e.Emit(ssa.OpFillMemory, ssa.Void, address, e.F.Const(ssa.I8, 0), e.Word(e.Types.Size(t)))
	}
}

func (r *gcRoots) link(src *ssa.Function, roots []gcRoot) {
	e, chain := r.e, src.Module.Lookup(statepoint.RootChain)
	if chain == nil || chain.Kind != ssa.VariableSymbol || chain.AddressSpace != 0 || chain.Constant {
		refusal.Raise("the strategy %q needs a variable @%s", statepoint.ShadowStack, statepoint.RootChain)
	}
	described := slices.DeleteFunc(slices.Clone(roots), func(root gcRoot) bool { return root.metadata == 0 })
	roots = append(described, slices.DeleteFunc(roots, func(root gcRoot) bool { return root.metadata != 0 })...)

	frameMap := r.frame.object(ssa.I64, uint64(1+len(described)), 8)
	memory.StorePart(e, e.F.Const(ssa.I32, int64(len(roots))), memory.WordAt(frameMap, mapRoots))
	memory.StorePart(e, e.F.Const(ssa.I32, int64(len(described))), memory.WordAt(frameMap, mapDescribed))
	for i, root := range described {
		memory.StorePart(e, r.values.core(root.metadata), memory.WordAt(frameMap, mapMetadata+8*int64(i)))
	}

	types := make([]ssa.Type, len(roots))
	for i, root := range roots {
		types[i] = ssa.Type(src.Inst(root.alloca).Aux)
	}
	var offsets []int64
	r.entry, offsets = r.frame.record(entryRoots, types)
	for i, root := range roots {
		r.addresses[root.alloca] = e.Offset(r.entry, offsets[i], 0)
		r.clear(r.addresses[root.alloca], types[i])
	}
	r.chain = r.values.addressOf(chain)
	memory.StorePart(e, frameMap, memory.WordAt(r.entry, entryMap))
	memory.StorePart(e, memory.LoadPart(e, ssa.Ptr, memory.WordAt(r.chain, 0)), memory.WordAt(r.entry, entryNext))
	memory.StorePart(e, r.entry, memory.WordAt(r.chain, 0))
}

// record returns an object of so many raw bytes and then some fields, and the offsets of those.
func (f *frame) record(size int64, fields []ssa.Type) (address ssa.Value, offsets []int64) {
	types := f.e.Types
	finder := refFinder{types: types, limit: maxStackRefs - f.refs}
	for _, t := range fields {
		size += -size & (min(types.Align(t), stackAlign) - 1)
		finder.array(t, 1, size, 0)
		offsets, size = append(offsets, size), min(size+types.Size(t), abi.MaxFrameBytes+1)
	}
	address = f.object(ssa.I8, uint64(size), stackAlign)
	f.e.F.StackObjects[f.e.F.Inst(address).Aux].Refs = finder.refs
	f.refs += len(finder.refs)
	f.e.Charge(stackRefCost * len(finder.refs))
	return address, offsets
}

func (r *gcRoots) isLinked() bool { return r.entry != 0 }

// unlink comes just before the frame goes.
func (r *gcRoots) unlink() {
	if r.isLinked() {
		memory.StorePart(r.e, memory.LoadPart(r.e, ssa.Ptr, memory.WordAt(r.entry, entryNext)), memory.WordAt(r.chain, 0))
	}
}

// unlinkOnThrow adds the edges of an invoke that stands for a call in a linked frame, and goes on along the normal one.
func (c *caller) unlinkOnThrow(site *callSite, transition []ssa.Value) {
	e := c.e
	normal, pad := e.F.NewBlock(), e.F.NewBlock()
	e.F.AddEdge(e.Block, normal, ssa.Likely)
	e.F.AddEdge(e.Block, pad, ssa.Unlikely)
	e.Block = pad
	if site.call.Traits&ssa.HasTransition != 0 {
		c.endTransition(transition)
	}
	c.frame.roots.unlink()
	e.CallRoutine(abi.Throw, ssa.Void, e.CallRoutine(abi.Caught, ssa.Ref))
	e.Add(ssa.Inst{Op: ssa.OpUnreachable, Sub: uint8(abi.TrapUnreachable)})
	e.Block = normal
}
