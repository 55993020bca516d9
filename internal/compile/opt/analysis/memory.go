package analysis

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Effects say what an instruction may do to memory that existed before it.
type Effects uint8

// The effects.
const (
	Reads Effects = 1 << iota
	Writes
	Allocates
	AnyEffect = Reads | Writes | Allocates
)

// Memory says what single instructions of a function do to memory. It keeps nothing, so it is never stale.
type Memory struct {
	F *ssa.Function
	// Allocator, if not nil, takes numbers of references and bytes and returns an untagged, zeroed object.
	Allocator *ssa.Symbol
	Callees   Callees
}

// Callees knows the other functions.
type Callees interface {
	// CalleeEffects returns what the function that a call reaches may do.
	CalleeEffects(call ssa.Value) Effects
}

// IsAllocation reports whether v calls the program's allocator.
func (m *Memory) IsAllocation(v ssa.Value) bool {
	f := m.F
	if op := f.Op(v); op != ssa.OpCall && op != ssa.OpInvoke || m.Allocator == nil {
		return false
	}
	return f.Callee(v) == m.Allocator && f.Type(v) == ssa.Ref && f.Call(v).Traits&^ssa.IsLeaf == 0
}

// IsNonNull reports whether v is the address of an object.
func (m *Memory) IsNonNull(v ssa.Value) bool {
	in := m.F.Inst(v)
	return in.Op == ssa.OpStackObject || in.Op == ssa.OpSymbol && m.F.Module.Symbols[in.Aux].IsDefined() || m.IsAllocation(v)
}

// EffectsOf returns what v may do.
func (m *Memory) EffectsOf(v ssa.Value) Effects {
	f := m.F
	switch in := f.Inst(v); {
	case in.Op.IsInert(), in.Op == ssa.OpPrefetch:
		return 0
	case in.Op == ssa.OpLoad && match.IsPlain(in):
		return Reads
	case in.Op == ssa.OpStore && match.IsPlain(in):
		return Writes
	case in.Op.IsCall():
		if callee := f.Inst(f.Arg(v, 0)); callee.Op == ssa.OpRoutine && (abi.Routine(callee.Aux).IsMaths() || abi.Routine(callee.Aux) == abi.HoldsRefs) {
			return 0
		} else if m.IsAllocation(v) {
			return Allocates
		} else if f.Call(v).Traits&^ssa.IsLeaf == 0 {
			return m.Callees.CalleeEffects(v)
		}
	case in.Op.IsTerminator():
		return 0
	}
	return AnyEffect
}

// A Location is the memory that a load or store touches: some bytes at Base + Index<<scale + Offset.
type Location struct {
	Base, Index ssa.Value
	Root        ssa.Value // The pointer that the address derives from.
	tag         ssa.AccessTag
	Offset      int64
	scale, size uint8
	origin      origin
}

// maxAddressDepth is how many address computations Locate looks through.
const maxAddressDepth = 4

// Locate returns what a load or store touches.
func (m *Memory) Locate(access ssa.Value) Location {
	f := m.F
	in := f.Inst(access)
	at := Location{Base: f.Resolve(f.Arg(access, 0)), size: uint8(match.AccessType(f, access).Bytes())}
	if in.Meta != 0 {
		at.tag = f.Module.Meta.At(in.Meta).Access
	}
	at.Root = at.Base
	for depth := 0; f.Op(at.Root) == ssa.OpAddress && depth < maxAddressDepth; depth++ {
		address, args := f.Inst(at.Root), f.Args(at.Root)
		inner := f.Resolve(args[0])
		if at.Base == at.Root && (len(args) == 1 || at.Index == 0) {
			at.Base, at.Offset = inner, at.Offset+address.Aux
			if len(args) > 1 {
				at.Index, at.scale = f.Resolve(args[1]), address.Sub
			}
		}
		at.Root = inner
	}
	at.origin = m.originOf(at.Root)
	return at
}

// Covers reports whether a holds every byte of b.
func (a *Location) Covers(b *Location) bool {
	return a.Base == b.Base && a.Index == b.Index && a.scale == b.scale &&
		b.Offset >= a.Offset && b.Offset+int64(b.size) <= a.Offset+int64(a.size)
}

// DistanceTo returns how many bytes after a another location starts, if that is a constant.
func (a *Location) DistanceTo(b *Location) (int64, bool) {
	return b.Offset - a.Offset, a.Base == b.Base && a.Index == b.Index && a.scale == b.scale
}

// IsOnStack reports whether the location is in a stack object.
func (a *Location) IsOnStack() bool { return a.origin == onStack }

// IsNew reports whether the location is in an object that this call of the function made.
func (a *Location) IsNew() bool { return a.origin == onStack || a.origin == freshObject }

// CannotFault reports whether an access lies inside a global or a stack object.
func (m *Memory) CannotFault(access ssa.Value) bool {
	f, at := m.F, m.Locate(access)
	size := int64(0)
	if base := f.Inst(at.Base); base.Op == ssa.OpStackObject {
		size = f.StackObjects[base.Aux].Size
	} else if base.Op == ssa.OpSymbol && f.Module.Symbols[base.Aux].Init != 0 {
		size = f.Module.Types.Size(f.Module.Symbols[base.Aux].Type)
	}
	return at.Index == 0 && at.Offset >= 0 && at.Offset <= size-int64(at.size)
}

// An origin says what kind of object a pointer is known to point into.
type origin uint8

const (
	unknownOrigin origin = iota
	parameter
	declaredGlobal // It may be another name for any other declared one.
	definedGlobal
	constantGlobal
	onStack
	freshObject
)

func (m *Memory) originOf(root ssa.Value) origin {
	switch in := m.F.Inst(root); {
	case in.Op == ssa.OpParam:
		return parameter
	case in.Op == ssa.OpStackObject:
		return onStack
	case in.Op == ssa.OpSymbol && m.F.Module.Symbols[in.Aux].Constant:
		return constantGlobal
	case in.Op == ssa.OpSymbol && m.F.Module.Symbols[in.Aux].IsDefined():
		return definedGlobal
	case in.Op == ssa.OpSymbol:
		return declaredGlobal
	case in.Op.IsCall() && m.IsAllocation(root):
		return freshObject
	}
	return unknownOrigin
}

// MaxListedStores is how many stores a region may have before it counts as writing anything.
const MaxListedStores = 32

// AppendStores appends the locations that b stores to, and reports whether they are all that it may write.
func (m *Memory) AppendStores(stores []Location, b ssa.Block, budget *int) ([]Location, bool) {
	f := m.F
	for v := f.First(b); v != 0; v = f.Next(v) {
		*budget--
		if *budget < 0 {
			return stores, false
		}
		if !f.Op(v).IsInert() {
			if does := m.EffectsOf(v); does == Writes && f.Op(v) == ssa.OpStore {
				stores = append(stores, m.Locate(v))
			} else if does&Writes != 0 {
				return stores, false
			}
		}
	}
	return stores, true
}
