package gc

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"sync/atomic"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/private"
)

// A Header is the first word of an object:
//
//	| leading slots: RefBits | the embedder's own bits | size in bytes: SizeBits, low three spare |
//
// The size counts the header. After the header come the leading slots, then everything else.
type Header uint64

// The three low bits of a header.
const (
	// Forwarded is the collector's. By custom the rest of such a header is the address of the copy.
	Forwarded Header = 1
	// Pinned, given at allocation, makes an object that never moves.
	Pinned Header = abi.PinnedBit
	// Irregular, given at allocation, makes an object that has [Model.ExtraSlots].
	Irregular Header = abi.IrregularBit
)

// Copy returns the address that a [Forwarded] header holds, and zero for any other.
func (h Header) Copy() Address {
	if h&Forwarded == 0 {
		return 0
	}
	return Address(h - Forwarded)
}

// A Model describes an embedder's objects. It is data, so that a collector's inner loop makes
// no call to follow it. The zero Model is the program interface's.
type Model struct {
	// Allocator names the function that programs declare to allocate; by default "gc_alloc":
	//
	//	ptr addrspace(1) @gc_alloc(i64 %refs, i64 %bytes)
	//	ptr addrspace(1) @gc_alloc(i64 %refs, i64 %bytes, i64 %bits)
	//
	// It returns a zeroed object of that many leading slots and further bytes, with bits in its header.
	Allocator string
	// SizeBits and RefBits are the widths of a header's fields; by default 33 and 30, which allow
	// objects of 8 GiB. The bits from SizeBits up to 64-RefBits are the embedder's to use and change.
	SizeBits, RefBits uint8
	// Tags says which words point at objects.
	Tags Tagging
	// ExtraSlots appends the slots that an [Irregular] object has besides its leading ones, each once.
	// It runs in mid-collection, perhaps for several objects at once, so it may read only the object's own header and raw words,
	// and a descriptor: the raw words, which never change, of an object that one of the leading slots points at, once that is set.
	ExtraSlots func(slots []Slot, object Address) []Slot
}

// A Tagging says that a word points at an object if word&Mask == Want, and that Bits are no part of
// the address. A fresh object's reference carries Want. Tags fit in the 16 high and 3 low bits.
//
//	Tagging{Bits: 7, Mask: 1}                                           odd integers, four kinds of pointer
//	Tagging{Bits: 0xFFFF << 48, Mask: 0xFFFF << 48}                     NaN-boxing with offset doubles
//	Tagging{Bits: 0xFFFF << 48, Mask: 0xFFFC << 48, Want: 0xFFFC << 48} NaN-boxing with plain doubles
//
// A pointer whose tag was stripped still moves with its object while it is one of a function's values.
// Unless it passes the test itself, storing, passing or returning it fails with [ErrStrayPointer].
type Tagging struct{ Bits, Mask, Want uint64 }

// A Layout is a [Model] made ready for collectors. It is safe for concurrent use.
type Layout struct {
	keep, bias Ref
	offsetBits Address // Those of the low three that are no part of a tag.
	shared     *sharedLayout
	sizeMask   Header
	refShift   uint8
	allocator  abi.Allocator
	extraSlots func([]Slot, Address) []Slot
	layoutSide
}

// A sharedLayout is what changes of a heap's [Layout], which collectors may copy.
type sharedLayout struct {
	interiors
	largest atomic.Uint64 // No object is larger.
}

// Layout checks the model and prepares it.
func (m Model) Layout() (Layout, error) {
	const tagBits = 0xFFFF<<48 | 7
	sizeBits, refBits, tags := int(cmp.Or(m.SizeBits, 33)), int(cmp.Or(m.RefBits, 30)), m.Tags
	if sizeBits < 20 || refBits < 16 || max(sizeBits, refBits) > 40 || sizeBits+refBits > 64 {
		return Layout{}, fmt.Errorf("gc: SizeBits %d must be 20 to 40 and RefBits %d 16 to 40, and at most 64 together", sizeBits, refBits)
	}
	if tags.Bits&^tagBits != 0 || tags.Mask&^tags.Bits != 0 || tags.Want&^tags.Mask != 0 {
		return Layout{}, fmt.Errorf("gc: tagging %#x must have Want within Mask, Mask within Bits, and Bits within %#x",
			tags, uint64(tagBits))
	}
	layout := Layout{
		offsetBits: Address(7 &^ tags.Bits), shared: new(sharedLayout),
		keep: ^Ref(tags.Bits &^ tags.Mask), bias: Ref(tags.Want + WordBytes),
		sizeMask: 1<<sizeBits - WordBytes, refShift: uint8(64 - refBits), extraSlots: m.ExtraSlots,
		allocator: abi.Allocator{
			Name: cmp.Or(m.Allocator, "gc_alloc"), SizeBits: uint8(sizeBits), RefBits: uint8(refBits), Tag: tags.Want,
			TagBits: tags.Bits, TagMask: tags.Mask,
		},
	}
	*private.Of(&layout.layoutSide) = layout.allocator
	layout.shared.Interiors = abi.Interiors{
		Keep: uint64(layout.keep), Bias: uint64(layout.bias), Misfit: tags.Mask & 7, SizeMask: uint64(layout.sizeMask), RefShift: uint64(layout.refShift),
	}
	layout.shared.largest.Store(math.MaxUint64)
	return layout, nil
}

// Object returns the address of the object that r points at or into. If there is none, no [Range] of the heap contains the result.
func (l *Layout) Object(r Ref) Address {
	a := Address(r&l.keep - l.bias)
	if uint64(a)-l.shared.Start < atomic.LoadUint64(&l.shared.Span) {
		// This is objectOf and interiors.entry, spelled out so that Go still inlines the method.
		if entry := *(*uint32)(unsafe.Add(nil, l.shared.Entries+uint64(a)>>3<<2)); entry != 0 {
			return a&^l.offsetBits - Address(entry-1)<<3
		}
	}
	return a
}

// Ref returns the reference that the object at a had when it was fresh.
func (l *Layout) Ref(a Address) Ref { return Ref(a) + l.bias }

// Size returns the bytes that an object takes, with its header. It panics with a [BadHeader]
// if no object of the heap could have that one, so that a walk over a corrupt heap comes to an end.
func (l *Layout) Size(h Header) uint64 {
	size := l.statedSize(h)
	if size <= WordBytes*l.Refs(h) || size > l.shared.largest.Load() {
		panic(BadHeader(h))
	}
	return size
}

func (l *Layout) statedSize(h Header) uint64 { return uint64(h & l.sizeMask) }

// Refs returns how many leading slots an object has.
func (l *Layout) Refs(h Header) uint64 { return uint64(h >> (l.refShift & 63)) }

// AppendExtraSlots appends the slots that follow the leading ones of an [Irregular] object.
func (l *Layout) AppendExtraSlots(slots []Slot, object Address) []Slot {
	if l.extraSlots == nil {
		return slots
	}
	return l.extraSlots(slots, object)
}

// VisitSlots calls visit with every slot of an object. It is the simple way, for all but inner loops.
func (l *Layout) VisitSlots(object Address, visit func(Slot)) {
	header := object.Header()
	l.Size(header)
	var extra []Slot
	if header&Irregular != 0 { // First, since visit may point a descriptor's slot at where it has yet to go.
		extra = l.AppendExtraSlots(nil, object)
	}
	for i := range l.Refs(header) {
		visit(object.Slot(i))
	}
	for _, slot := range extra {
		visit(slot)
	}
}

// SlotsIn yields the slots of an object that overlap some bytes.
func (l *Layout) SlotsIn(object Address, bytes Range) iter.Seq[Slot] {
	return func(yield func(Slot) bool) {
		header, first, end := object.Header(), Slot(bytes.Start&^(WordBytes-1)), Slot(bytes.End)
		if bytes.Size() == 0 {
			return
		}
		for slot := max(object.Slot(0), first); slot < min(object.Slot(l.Refs(header)), end); slot += WordBytes {
			if !yield(slot) {
				return
			}
		}
		if header&Irregular != 0 {
			for _, slot := range l.AppendExtraSlots(nil, object) {
				if slot >= first && slot < end && !yield(slot) {
					return
				}
			}
		}
	}
}

func (l *Layout) hasSlotIn(object Address, bytes Range) bool {
	for range l.SlotsIn(object, bytes) {
		return true
	}
	return false
}
