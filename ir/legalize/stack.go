package legalize

// This file turns allocas into stack objects, and finds the references in them.
//
// An object's type says where its references are. But LLVM's memory is untyped, and optimisers
// make allocas of plain bytes, so each access of a reference is also traced back to the objects
// that it may reach. At a known offset it adds a root. At an unknown one it is trusted if the
// object's type holds references, and is otherwise refused, since no map could list it.
// The same goes for the accesses that reach.go finds elsewhere in the module.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/ir"
)

const stackAlign = 16

// A frame is what is known of the function's own memory.
type frame struct {
	objects     []objectFacts // Beside dst.StackObjects.
	frameBytes  int64
	frameRefs   int
	anyLetOut   bool // Whether a pointer that may be into a room is passed or stored.
	refOnStack  bool // Whether a value of type Ref may point into the frame.
	roomy       []room
	refAccesses []refAccess
	traced      []bool // By core value.
	trail       []ir.Value
}

type objectFacts struct {
	typedRefs int      // How many of its Refs come from its type.
	grownAt   ir.Value // An access that added another.
}

// A room is memory that could hold a reference where its type has none.
type room struct {
	at, source, pointer ir.Value
	typed               bool // Whether its type has one elsewhere.
}

type refAccess struct {
	at, pointer ir.Value
	offset      int64 // From pointer; it may be varying.
}

// soleRef is shared by all objects that are one reference. It is never changed.
var soleRef = []int32{0}

func (l *Legalizer) alloca(in *ir.Inst, count ir.Value) split {
	element, align := ir.Type(in.Aux), int64(1)<<in.Align
	var pointer ir.Value
	if n, ok := l.src.IsConst(count); ok && !l.mayRepeat(in.Block) {
		pointer = l.stackObject(element, l.src.Type(count).ZeroExtend(n), align)
	} else {
		if l.types.HoldsRef(element) {
			refuse("a dynamic alloca cannot hold references: give it a constant size, outside any loop")
		}
		bytes := l.opConst(ir.OpAdd, l.times(l.unsignedWord(count), l.types.Size(element)), slack(align))
		pointer = l.aligned(l.emit(ir.OpAlloca, ir.Ptr, bytes), align)
	}
	if in.Type == ir.Ptr {
		l.noteRoom(l.at, pointer)
		return l.whole(pointer)
	}
	l.refOnStack = true
	return l.pointerAs(pointer, in.Type)
}

// slack returns the bytes that an allocation needs to spare so that it can be aligned.
func slack(align int64) int64 { return max(align-stackAlign, 0) }

func (l *Legalizer) aligned(pointer ir.Value, align int64) ir.Value {
	if slack(align) == 0 {
		return pointer
	}
	return l.emit(ir.OpPtrMask, ir.Ptr, l.offset(pointer, slack(align), 0), l.word(-align))
}

// stackObject returns the address of room for count values of type t.
func (l *Legalizer) stackObject(t ir.Type, count uint64, align int64) ir.Value {
	const tooLarge = abi.MaxFrameBytes + 1
	size := min(l.types.Size(t), tooLarge) * int64(min(count, tooLarge))
	if l.types.HoldsRef(t) && align > stackAlign {
		// Roots need fixed offsets. Nothing depends on a vector's own alignment once it is split.
		if align > l.types.Align(t) {
			refuse("an alloca that holds references may be aligned to at most %d bytes", stackAlign)
		}
		align = stackAlign
	}
	object := ir.StackObject{Size: size + slack(align), Align: min(align, stackAlign)}
	if l.frameBytes += object.Size; l.frameBytes > abi.MaxFrameBytes {
		refuse("a frame may have at most %d bytes", abi.MaxFrameBytes)
	}
	if t == ir.Ref && count == 1 {
		object.Refs = soleRef
	} else if l.types.HoldsRef(t) {
		finder := refFinder{types: l.types, limit: maxStackRefs - l.frameRefs}
		finder.array(t, int64(count), 0, 0)
		object.Refs = finder.refs
	}
	l.frameRefs += len(object.Refs)
	l.objects = append(l.objects, objectFacts{typedRefs: len(object.Refs)})
	l.dst.StackObjects = append(l.dst.StackObjects, object)
	return l.aligned(l.dst.Leaf(ir.OpStackObject, ir.Ptr, int64(len(l.objects)-1)), align)
}

// accessed notes that a value of type t is loaded or stored at pointer, which it returns.
func (l *Legalizer) accessed(pointer ir.Value, t ir.Type) ir.Value {
	if t == ir.Ref {
		l.noteRefAccess(pointer)
	}
	return pointer
}

func (l *Legalizer) noteRefAccess(pointer ir.Value) {
	in := l.dst.Inst(pointer)
	if in.Op == ir.OpStackObject {
		if refs := l.dst.StackObjects[in.Aux].Refs; len(refs) > 0 && refs[0] == 0 {
			return
		}
	}
	if in.Type == ir.Ptr || in.Op == ir.OpSymbol || l.refOnStack {
		l.refAccesses = append(l.refAccesses, refAccess{at: l.at, pointer: pointer})
	}
}

// noteRoom is given the source value and the core pointer of an alloca, a byval copy or a variable.
func (l *Legalizer) noteRoom(source, pointer ir.Value) {
	typed := false
	if in := l.dst.Inst(pointer); in.Op == ir.OpStackObject {
		object := &l.dst.StackObjects[in.Aux]
		if typed = len(object.Refs) > 0; object.Size/8 == int64(len(object.Refs)) {
			return
		}
	}
	l.roomy = append(l.roomy, room{l.at, source, pointer, typed})
}

// letOut notes that a pointer is passed or stored, so that code which is not traced here may use it.
func (l *Legalizer) letOut(v ir.Value) ir.Value {
	if in := l.dst.Inst(v); in.Type == ir.Ptr && (in.Block != 0 || in.Op == ir.OpStackObject || in.Op == ir.OpSymbol) {
		l.anyLetOut = true
	}
	return v
}

func (l *Legalizer) noteDistantAccesses() {
	l.reach.analyze(l.src)
	for _, room := range l.roomy {
		offsets := l.reach.offsets[place{l.src, room.source}]
		if room.typed && slices.Contains(offsets, varying) {
			continue // The type knows better than the analysis where a walk along an array ends.
		}
		for _, offset := range offsets {
			l.refAccesses = append(l.refAccesses, refAccess{room.at, room.pointer, offset})
		}
	}
}

func (l *Legalizer) trackStackRefs() {
	if l.anyLetOut && len(l.roomy) > 0 {
		l.noteDistantAccesses()
	}
	if len(l.refAccesses) == 0 {
		return
	}
	l.traced = scratch.Zeroed(l.traced, len(l.dst.Insts))
	for _, access := range l.refAccesses {
		l.at = access.at
		if pointer, offset := l.knownOffset(access.pointer); l.dst.Op(pointer) == ir.OpStackObject && access.offset != varying {
			l.addRoot(l.dst.Inst(pointer).Aux, offset+access.offset)
		} else {
			l.traceUnknownOffset(pointer)
		}
	}
	for i, facts := range l.objects {
		if facts.grownAt != 0 {
			l.at = facts.grownAt
			settleRoots(&l.dst.StackObjects[i])
		}
	}
}

// knownOffset strips a constant offset, and a change of address space, from a pointer.
func (l *Legalizer) knownOffset(pointer ir.Value) (ir.Value, int64) {
	var offset int64
	if l.dst.Op(pointer) == ir.OpAddress && len(l.dst.Args(pointer)) == 1 {
		pointer, offset = l.dst.Arg(pointer, 0), l.dst.Inst(pointer).Aux
	}
	if l.dst.Op(pointer) == ir.OpIntToPtr && l.dst.Op(l.dst.Arg(pointer, 0)) == ir.OpPtrToInt {
		pointer = l.dst.Arg(l.dst.Arg(pointer, 0), 0)
	}
	return pointer, offset
}

func (l *Legalizer) addRoot(index, offset int64) {
	object, facts := &l.dst.StackObjects[index], &l.objects[index]
	_, typed := slices.BinarySearch(object.Refs[:facts.typedRefs], int32(offset))
	if !typed && offset >= 0 && offset+8 <= object.Size { // An access outside the object can never run.
		object.Refs, facts.grownAt = append(object.Refs, int32(offset)), l.at
	}
}

func settleRoots(object *ir.StackObject) {
	slices.Sort(object.Refs)
	object.Refs, object.Align = slices.Compact(object.Refs), max(object.Align, 8)
	for i := 1; i < len(object.Refs); i++ {
		if object.Refs[i]-object.Refs[i-1] < 8 {
			refuse("references overlap in an alloca, at offsets %d and %d", object.Refs[i-1], object.Refs[i])
		}
	}
}

func (l *Legalizer) traceUnknownOffset(pointer ir.Value) {
	l.trail = append(l.trail[:0], pointer)
	for len(l.trail) > 0 {
		v := l.trail[len(l.trail)-1]
		if l.trail = l.trail[:len(l.trail)-1]; l.traced[v] {
			continue
		}
		l.traced[v] = true
		switch in, args := l.dst.Inst(v), l.dst.Args(v); in.Op {
		case ir.OpAddress, ir.OpPtrMask, ir.OpIntToPtr, ir.OpPtrToInt:
			l.trail = append(l.trail, args[0])
		case ir.OpSelect:
			l.trail = append(l.trail, args[1:]...)
		case ir.OpPhi:
			l.trail = append(l.trail, args...)
		case ir.OpAlloca:
			refuse("a reference in a dynamic alloca cannot be tracked")
		case ir.OpStackObject:
			if l.objects[in.Aux].typedRefs == 0 {
				refuse("a reference at a varying offset in an alloca cannot be tracked: give the alloca a type that holds references")
			}
		case ir.OpSymbol:
			if s := l.module.Symbols[in.Aux]; l.isPlainVariable(s) {
				refuse("a reference in @%s cannot be tracked: give the variable a type that holds references", s.Name)
			}
		}
	}
}

// isPlainVariable reports whether s is a variable that code may write, and in which no collector looks.
func (l *Legalizer) isPlainVariable(s *ir.Symbol) bool {
	return s.Init != 0 && !s.Constant && !l.types.HoldsRef(s.Type)
}
