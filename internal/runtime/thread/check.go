package thread

// This file has the last word on the stores that the compiler could not prove safe. Generated code and
// then the assembly have passed the easy ones, so only a reference that really is about to be lost fails here.

import (
	"encoding/binary"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A rootRun is adjoining roots outside the heap. They are taken to be roots still while a word keeps the value that it was seen to have.
type rootRun struct {
	start, end    gc.Address
	witness, seen uintptr
}

// knownRuns is how many of them a thread remembers, until its next poll.
const knownRuns = 4

func tellingByte(address uint64) uint8 { return uint8(address >> (8 * abi.TellingByte)) }

func (t *Thread) mayMove(r gc.Ref) bool {
	heap := t.world.heap
	object := heap.Layout.Object(r)
	return heap.Contains(object) && !heap.Fixed.Bounds.Contains(object)
}

// isScanned reports whether collectors update a word of base's object, or with no base one outside the heap.
func (t *Thread) isScanned(base gc.Ref, word gc.Address) bool {
	if base == 0 && !t.world.heap.Contains(word) {
		return t.isRoot(word)
	}
	return word%gc.WordBytes == 0 && private.Of(t.world.heap).HoldsRefs(base, gc.Range{Start: word, End: word + gc.WordBytes})
}

func (t *Thread) checkStore(base gc.Ref, word gc.Address, stored gc.Ref) error {
	if t.mayMove(stored) && !t.isScanned(base, word) {
		return ErrHiddenReference
	}
	return nil
}

// checkCopy wants each reference in the source to be copied whole, and to a word that is scanned.
func (t *Thread) checkCopy(base gc.Ref, to gc.Address, sourceBase gc.Ref, from gc.Address, bytes uint64) error {
	end := from.Plus(bytes)
	for word := from &^ (gc.WordBytes - 1); word < end; word += gc.WordBytes {
		isWhole := word >= from && word+gc.WordBytes <= end
		switch telling := word + abi.TellingByte; {
		case !isWhole && (sourceBase == 0 || telling < from || telling >= end), !t.mayMove(gc.Ref(*word.Word())):
		case !isWhole || !t.isScanned(base, to+word-from):
			return ErrHiddenReference
		}
	}
	return nil
}

// checkPieces fails if some bytes would give a slot the upper part of an address in the heap, unless that comes whole from a root.
func (t *Thread) checkPieces(base gc.Ref, to, from gc.Address, bytes uint64) error {
	c, layout, end := t.context, &t.world.heap.Layout, to.Plus(bytes)
	for slot := to &^ (gc.WordBytes - 1); slot+abi.TellingByte < end; slot += gc.WordBytes {
		first := max(slot, to)
		if first > slot+abi.TellingByte {
			continue
		}
		// The bytes that are left out are taken from a reference, since other stores may bring them.
		var word [gc.WordBytes]byte
		binary.LittleEndian.PutUint64(word[:], uint64(layout.Ref(gc.Address(c.heapStart))))
		source := from + first - to
		arriving := copy(word[first-slot:], source.Bytes(uint64(end-first)))
		r := gc.Ref(binary.LittleEndian.Uint64(word[:]))
		object, unknownBits := uint64(layout.Object(r)), 8*(first-slot)
		isAddress := object>>unknownBits >= c.heapStart>>unknownBits && object>>unknownBits <= (c.heapStart+c.heapSize)>>unknownBits
		if arriving == gc.WordBytes {
			isAddress = t.mayMove(r) && !t.isRoot(source)
		}
		if isAddress && t.isScanned(base, slot) {
			return ErrHiddenReference
		}
	}
	return nil
}

// isRoot reports whether a word outside the heap is a root. It trusts the stack of another thread, whose frames it cannot read.
func (t *Thread) isRoot(word gc.Address) bool {
	var run rootRun
	switch address := uintptr(word); {
	case address-t.slot < StackBytes:
		run = t.stack.rootsAround(word)
	case isInAnySlot(address):
		return true
	default:
		around := t.Owner.RootsAround(word)
		run = rootRun{around.Start, around.End, t.context.address() + abi.HeapStart, uintptr(t.context.heapStart)} // That word never changes.
	}
	if run.start == run.end {
		return false
	}
	known := &t.context.knownRoots
	copy(known[:], known[1:])
	known[knownRuns-1] = run
	return true
}

// forgetRoots bounds the time for which a thread believes in a variable that has been freed.
func (t *Thread) forgetRoots() { clear(t.context.knownRoots[:]) }

// rootsAround returns the references of stack objects that adjoin a word, if it is one. Their witness is the return address into their frame.
func (s *Stack) rootsAround(word gc.Address) rootRun {
	var owner *Code
	var frame position
	for g := range s.segments() {
		if exit := g.exitFrame(); exit != nil && uintptr(word) < g.entrySP {
			for code, p := range s.positions(g, exit.position()) {
				if p.sp > uintptr(word) {
					break
				}
				owner, frame = code, p
			}
			break
		}
	}
	if owner == nil {
		return rootRun{}
	}
	addressOf := func(root stackmap.Location) gc.Address {
		if root.Register == stackPointer {
			return gc.Address(frame.sp + uintptr(root.Offset))
		}
		return gc.Address(frame.bp + uintptr(root.Offset))
	}
	roots := owner.Maps.ObjectRoots
	i := slices.IndexFunc(roots, func(root stackmap.Location) bool { return addressOf(root) == word })
	if i < 0 {
		return rootRun{}
	}
	run := rootRun{word, word + gc.WordBytes, frame.sp - 8, frame.pc + 1}
	for j := i - 1; j >= 0 && addressOf(roots[j]) == run.start-gc.WordBytes; j-- {
		run.start -= gc.WordBytes
	}
	for j := i + 1; j < len(roots) && addressOf(roots[j]) == run.end; j++ {
		run.end += gc.WordBytes
	}
	return run
}
