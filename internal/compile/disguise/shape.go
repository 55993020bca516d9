package disguise

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A shape is what is evident of the object that a pointer is into, because every allocation that reaches it agrees.
type shape struct {
	state     shapeState
	pinned    bool
	hasOffset bool
	refs      lower.Slots
	offset    int32
}

type shapeState uint8

const (
	unreached shapeState = iota
	allocated
	anyShape // It may be no object at all.
)

// A slotKind says what a word of an object is.
type slotKind uint8

const (
	unknownSlot slotKind = iota
	refSlot
	rawSlot
)

func (s shape) moved(by step) shape {
	offset := int64(s.offset) + by.offset
	s.hasOffset, s.offset = s.hasOffset && by.stride == 0 && offset == int64(int32(offset)), int32(offset)
	if !s.hasOffset {
		s.offset = 0
	}
	return s
}

func (s shape) joined(t shape) shape {
	switch {
	case s.state == unreached:
		return t
	case s.state == anyShape || t.state == anyShape:
		return shape{state: anyShape}
	}
	if s.refs != t.refs {
		s.refs = lower.UnknownSlots
	}
	if !t.hasOffset || s.offset != t.offset {
		s.hasOffset, s.offset = false, 0
	}
	s.pinned = s.pinned && t.pinned
	return s
}

func (s shape) slot() slotKind {
	switch {
	case s.state != allocated || s.refs == lower.UnknownSlots || s.hasOffset && s.offset < 0:
		return unknownSlot
	case s.refs == lower.OnlySlots || s.hasOffset && int64(s.offset) < wordBytes*int64(s.refs):
		return refSlot
	case s.refs == 0 || s.hasOffset:
		return rawSlot
	}
	return unknownSlot
}

func shapeOfAllocation(f *ssa.Function, v ssa.Value, heap *abi.Allocator) shape {
	refs, pinned := lower.SlotsOf(f, v)
	return shape{state: allocated, pinned: pinned, hasOffset: true, offset: int32(heap.Tag & lowBits), refs: refs}
}

// slotOf returns what kind of word an access to the heap touches.
func (u *Unmasker) slotOf(a *heapAccess) slotKind {
	return u.nodes[a.fn.node(a.pointer)].shape.moved(a.step).slot()
}

func (u *Unmasker) findShapes() {
	for i := range u.functions {
		fn := &u.functions[i]
		for v := range ssa.Value(fn.count) {
			n := fn.node(v)
			switch {
			case fn.Type(v) != ssa.Ref || fn.operand(v) == 0:
			case lower.IsAllocation(fn.Function, v, u.heap):
				u.addShape(n, shapeOfAllocation(fn.Function, v, u.heap))
			case u.comesFromElsewhere(fn, v):
				u.addShape(n, shape{state: anyShape})
			}
		}
	}
	u.drain(func(n nodeID) {
		for e := range u.edgesFrom(n) {
			if e.kind != scrambles && e.kind != reads && e.kind != aims {
				u.addShape(e.to, u.nodes[n].shape.moved(e.step))
			}
		}
	})
}

// comesFromElsewhere reports whether a reference may be one that the graph does not follow from its allocation.
func (u *Unmasker) comesFromElsewhere(fn *function, v ssa.Value) bool {
	n := fn.node(v)
	switch fn.Op(v) {
	case ssa.OpIntToPtr:
		return true
	case ssa.OpPhi, ssa.OpSelect:
		for _, arg := range fn.Args(v) {
			if c, ok := fn.IsConst(arg); ok && c != 0 && fn.Type(arg) == ssa.Ref {
				return true
			}
		}
		return false
	default:
		return u.nodes[n].firstIn == 0
	}
}

func (u *Unmasker) addShape(n nodeID, s shape) {
	if joined := u.nodes[n].shape.joined(s); joined != u.nodes[n].shape {
		u.nodes[n].shape, u.work = joined, append(u.work, n)
	}
}

// drain visits the nodes on the work list until there are none.
func (u *Unmasker) drain(visit func(nodeID)) {
	for len(u.work) > 0 {
		n := u.work[len(u.work)-1]
		u.work = u.work[:len(u.work)-1]
		visit(n)
	}
}
