package thread

// This file has the last word on the stores that the compiler could not prove safe.
// Generated code and then the assembly have passed the easy ones.

import (
	"cmp"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A rootRun is adjoining roots in a variable. A thread remembers knownRuns of them, until its next poll.
type rootRun gc.Range

const knownRuns = 4

// A place is an address, with the base of its object. That is null outside the heap.
type place struct {
	base    gc.Ref
	address gc.Address
}

func tellingByte(address uint64) uint8 { return uint8(address >> (8 * abi.TellingByte)) }

// check serves one of the routines that check a store. If the program's source cannot be read, its own access will say so.
func (t *Thread) check(routine abi.Routine, args *gc.RoutineArgs) error {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if failure := recover(); failure != nil {
			if _, isFault := failure.(runtime.Error); !isFault {
				panic(failure)
			}
		}
	}()
	var losesReference bool
	switch to := (place{gc.Ref(args[0]), gc.Address(args[1])}); routine {
	case abi.CheckStore:
		losesReference = t.mayMove(gc.Ref(args[2])) && !t.isScanned(to)
	case abi.CheckPieces:
		losesReference = t.forgesReference(to, gc.Address(args[3]), gc.Address(args[2]))
	case abi.CheckWord: // It comes from no slot, or the assembly would have passed it.
		t.context.pending[0] = args[4]
		losesReference = t.forgesReference(to, gc.Address(t.context.address()+abi.Pending), gc.WordBytes)
	default:
		losesReference = t.miscopies(to, place{gc.Ref(args[2]), gc.Address(args[3])}, gc.Address(args[4]))
	}
	if losesReference {
		return ErrHiddenReference
	}
	return nil
}

func (t *Thread) mayMove(r gc.Ref) bool {
	heap := t.world.heap
	object := heap.Layout.Object(r)
	return heap.Contains(object) && !heap.Fixed.Bounds.Contains(object)
}

// isScanned reports whether collectors update a word.
func (t *Thread) isScanned(word place) bool {
	switch at := word.address; {
	case at%gc.WordBytes != 0:
		return false
	case word.base == 0 && !t.world.heap.Contains(at):
		return t.isRoot(at)
	default:
		return private.Of(t.world.heap).HoldsRefs(word.base, gc.Range{Start: at, End: at + gc.WordBytes})
	}
}

// miscopies reports whether a copy would take a reference apart or out of sight, or make one of a number.
func (t *Thread) miscopies(to, from place, bytes gc.Address) bool {
	// Of a word that is copied in parts, the part with the telling byte counts.
	start, end := from.address, from.address+bytes
	for word := start &^ (gc.WordBytes - 1); word+abi.TellingByte < end; word += gc.WordBytes {
		if word+abi.TellingByte < start || !t.mayMove(gc.Ref(*word.Word())) {
			continue
		}
		isWhole := word >= start && word+gc.WordBytes <= end
		isReference, staysOne := t.isScanned(place{from.base, word}), isWhole && t.isScanned(place{to.base, to.address + word - start})
		// Outside the heap, package disguise has followed the words that are no roots.
		if isReference && !staysOne || !isReference && staysOne && from.base != 0 {
			return true
		}
	}
	return false
}

// forgesReference reports whether some bytes would give a scanned word the upper part of an address in the heap, other than from a root.
func (t *Thread) forgesReference(to place, from, bytes gc.Address) bool {
	end := to.address + bytes
	for word := to.address &^ (gc.WordBytes - 1); word+abi.TellingByte < end; word += gc.WordBytes {
		first, last := max(word, to.address), min(word+gc.WordBytes, end)
		source := from + first - to.address
		var isAddress bool
		if last-first == gc.WordBytes {
			isAddress = t.mayMove(gc.Ref(*source.Word())) && !t.isRoot(source)
		} else if first <= word+abi.TellingByte {
			isAddress = t.mayBePartOfAddress(source, first-word, last-word)
		}
		if isAddress && t.isScanned(place{to.base, word}) {
			return true
		}
	}
	return false
}

// mayBePartOfAddress is given the bytes of a word from first up to last. It fears the worst of the others, which other stores may bring.
func (t *Thread) mayBePartOfAddress(source, first, last gc.Address) bool {
	c, layout := t.context, &t.world.heap.Layout
	word := layout.Ref(gc.Address(c.heapStart))
	for i := first; i < last; i++ {
		word = word&^(0xFF<<(8*i)) | gc.Ref(*at[uint8](uintptr(source + i - first)))<<(8*i)
	}
	known := uint64(layout.Object(word)) >> (8 * first)
	return c.heapStart>>(8*first) <= known && known <= (c.heapStart+c.heapSize)>>(8*first)
}

// isRoot reports whether a word outside the heap is a root. It trusts the stack of another thread, whose frames it cannot read.
func (t *Thread) isRoot(word gc.Address) bool {
	switch address := uintptr(word); {
	case address-t.slot < StackBytes:
		return t.stack.hasRootAt(address)
	case isInAnySlot(address):
		return true
	}
	run := t.Owner.RootsAround(word)
	if run.Size() > 0 {
		known := &t.context.knownRoots
		copy(known[:], known[1:])
		known[knownRuns-1] = rootRun(run)
	}
	return run.Size() > 0
}

// forgetRoots bounds the time for which a thread believes in a variable that has been freed.
func (t *Thread) forgetRoots() { clear(t.context.knownRoots[:]) }

// hasRootAt reports whether a word is a reference of a stack object. Nothing of the answer can be kept, since no one sees a frame die.
func (s *Stack) hasRootAt(word uintptr) bool {
	owner, frame := s.frameAround(word)
	if owner == nil {
		return false
	}
	_, found := slices.BinarySearchFunc(owner.Maps.ObjectRoots, word, func(root stackmap.Location, word uintptr) int {
		if root.Register == stackPointer {
			return cmp.Compare(frame.sp+uintptr(root.Offset), word)
		}
		return cmp.Compare(frame.bp+uintptr(root.Offset), word)
	})
	return found
}

func (s *Stack) frameAround(word uintptr) (owner *Code, frame position) {
	for g := range s.segments() {
		if exit := g.exitFrame(); exit != nil && word < g.entrySP {
			for code, p := range s.positions(g, exit.position()) {
				if p.sp > word {
					break
				}
				owner, frame = code, p
			}
			break
		}
	}
	return owner, frame
}
