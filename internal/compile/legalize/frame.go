package legalize

// This file makes stack objects. Their types say where their references are,
// and package disguise finds those that the types leave out.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/globals"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	maxStackRefs = 1 << 20 // In one function's stack objects. docs/ir.md lists the limit.
	stackRefCost = 32      // Of the budget.
)

var stackAlign = int64(abi.Machine.StackAlign)

// A frame is the function's own memory.
type frame struct {
	e           *split.Emitter
	untypedRefs bool // Whether any object may turn out to hold references.

	bytes   int64
	refs    int
	private int // How many objects are slots that the program cannot name.

	sinks map[ssa.Type]ssa.Value // The slots of consume.
	roots gcRoots
}

// soleRef is shared by all objects that are one reference. It is never changed.
var soleRef = []int32{0}

// object returns the address of room for count values of type t.
func (f *frame) object(t ssa.Type, count uint64, align int64) ssa.Value {
	if align > stackAlign && f.e.Types.HoldsRef(t) {
		// Roots need fixed offsets. Nothing depends on a vector's own alignment once it is split.
		if align > f.e.Types.Align(t) {
			refusal.Raise("an alloca that holds references may be aligned to at most %d bytes", stackAlign)
		}
		align = stackAlign
	}
	return f.aligned(f.e.F.Leaf(ssa.OpStackObject, ssa.Ptr, f.addObject(t, count, align)), align)
}

// addObject returns the index of a new stack object, with room to align it.
func (f *frame) addObject(t ssa.Type, count uint64, align int64) int64 {
	const tooLarge = abi.MaxFrameBytes + 1
	size := min(f.e.Types.Size(t), tooLarge) * int64(min(count, tooLarge))
	object := ssa.StackObject{Size: size + slack(align), Align: min(align, stackAlign)}
	f.bytes += object.Size
	if f.bytes > abi.MaxFrameBytes {
		refusal.Raise("a frame may have at most %d bytes", abi.MaxFrameBytes)
	}
	if t == ssa.Ref && count == 1 {
		object.Refs = soleRef
	} else if f.e.Types.HoldsRef(t) {
		finder := refFinder{types: f.e.Types, limit: maxStackRefs - f.refs}
		finder.array(t, int64(count), 0, 0)
		object.Refs = finder.refs
	}
	f.refs += len(object.Refs)
	f.e.Charge(stackRefCost * len(object.Refs))
	f.e.F.StackObjects = append(f.e.F.StackObjects, object)
	return int64(len(f.e.F.StackObjects) - 1)
}

// privateSlot returns the address of room for a reference, which the caller lets no callee see.
func (f *frame) privateSlot() ssa.Value {
	f.private++
	return f.object(ssa.Ref, 1, 8)
}

// isVisible reports whether the program may have the address of any object made so far.
func (f *frame) isVisible() bool { return len(f.e.F.StackObjects) > f.private }

// dynamic is object for a count that is an i64. It takes more of the stack each time that it runs.
func (f *frame) dynamic(t ssa.Type, count ssa.Value, align int64) ssa.Value {
	e := f.e
	if e.Types.HoldsRef(t) {
		refusal.Raise("a dynamic alloca cannot hold references: give it a constant size, outside any loop")
	}
	bytes := e.OpConst(ssa.OpAdd, e.Times(count, e.Types.Size(t)), slack(align))
	return f.aligned(e.Emit(ssa.OpAlloca, ssa.Ptr, bytes), align)
}

// slack returns the bytes that an allocation needs to spare so that it can be aligned.
func slack(align int64) int64 { return max(align-stackAlign, 0) }

func (f *frame) aligned(pointer ssa.Value, align int64) ssa.Value {
	if slack(align) == 0 {
		return pointer
	}
	return f.e.Emit(ssa.OpPtrMask, ssa.Ptr, f.e.Offset(pointer, slack(align), 0), f.e.Word(-align))
}

// mayHoldRefs reports whether a pointer is the address of an object that may have roots.
func (f *frame) mayHoldRefs(pointer ssa.Value) bool {
	object := f.e.F.Inst(pointer)
	if object.Op != ssa.OpStackObject {
		return false
	}
	layout := &f.e.F.StackObjects[object.Aux]
	return len(layout.Refs) > 0 || f.untypedRefs && layout.Size >= 8
}

// refFinder collects the byte offsets of the references in memory of some type.
type refFinder struct {
	types *ssa.Types
	limit int
	refs  []int32
}

// array adds those of count values of type t in a row.
func (r *refFinder) array(t ssa.Type, count, offset int64, depth int) {
	refusal.CheckNesting(depth)
	if count == 0 || !r.types.HoldsRef(t) {
		return
	}
	first := len(r.refs)
	switch t.Kind() {
	case ssa.KindPointer:
		r.add(offset)
	case ssa.KindStruct:
		shape := r.types.Shape(t)
		for i, field := range shape.Fields {
			r.array(field, 1, offset+shape.Offsets[i], depth+1)
		}
	default:
		r.array(r.types.Shape(t).Elem, r.types.Shape(t).Len, offset, depth+1)
	}
	element, size := r.refs[first:], r.types.Size(t)
	for i := int64(1); i < count; i++ {
		for _, ref := range element {
			r.add(int64(ref) + i*size)
		}
	}
}

func (r *refFinder) add(offset int64) {
	if len(r.refs) >= r.limit {
		refusal.Raise("too many references: a frame may hold %d and a variable %d", maxStackRefs, globals.MaxRefs)
	}
	r.refs = append(r.refs, int32(offset))
}
