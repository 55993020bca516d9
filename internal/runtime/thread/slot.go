package thread

// A thread's memory is a slot of one reserved region: a guard, its stack, and its context on top. So the fault handler
// and the memory routines can tell from RSP alone whether they are on a stack of ours, and whose.
// Slots are never unmapped, so the ticker may write to any context at any time.

import (
	"errors"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/abi"
)

const (
	// StackBytes is the size of a thread's stack, with its guard and context.
	StackBytes = 16 << 20
	// MaxThreads is how many threads a process may have at once.
	MaxThreads = 16384

	guardBytes    = 2 * abi.GuardBytes
	contextOffset = StackBytes - abi.ContextBytes // It shares a page with the first frames.
	keptBytes     = 16 << 10                      // Of a free slot, so that the next thread starts without page faults.
	keptSlots     = 64                            // The rest give back all their memory.
)

// ErrTooManyThreads says that MaxThreads are open.
var ErrTooManyThreads = errors.New("too many threads are open")

// The assembly reads these, with no lock.
var (
	region      uintptr
	regionBytes uintptr // Of the slots that were ever used.

	// The contexts of the open threads. One only ever moves down the list, so a reader that goes down it misses none.
	contexts     [MaxThreads]uintptr
	contextCount uintptr
)

var slots struct {
	sync.Mutex
	kept, emptied []uintptr
	places        [MaxThreads]uint16 // In contexts, by slot.
}

func placeOf(context uintptr) *uint16 { return &slots.places[(context-region)/StackBytes] }

// stackIn returns the empty stack of a slot.
func stackIn(slot uintptr, code *codeTable) *Stack {
	return &Stack{guard: slot, bottom: slot + guardBytes, top: slot + contextOffset, code: code}
}

func takeSlot() (uintptr, error) {
	slots.Lock()
	defer slots.Unlock()
	slot, err := findSlot()
	if err == nil {
		*placeOf(slot) = uint16(contextCount)
		atomic.StoreUintptr(&contexts[contextCount], slot+contextOffset)
		atomic.AddUintptr(&contextCount, 1)
	}
	return slot, err
}

func findSlot() (uintptr, error) {
	for _, free := range [...]*[]uintptr{&slots.kept, &slots.emptied} {
		if n := len(*free) - 1; n >= 0 {
			slot := (*free)[n]
			*free = (*free)[:n]
			return slot, nil
		}
	}
	if region == 0 {
		if err := reserveRegion(); err != nil {
			return 0, err
		}
	}
	if regionBytes/StackBytes == MaxThreads {
		return 0, ErrTooManyThreads
	}
	slot := region + regionBytes
	if err := commit(slot+guardBytes, StackBytes-guardBytes); err != nil {
		return 0, err
	}
	atomic.AddUintptr(&regionBytes, StackBytes)
	return slot, nil
}

func releaseSlot(slot uintptr) {
	discard(slot+guardBytes, StackBytes-guardBytes-keptBytes)
	slots.Lock()
	defer slots.Unlock()
	last := contexts[contextCount-1]
	*placeOf(last) = *placeOf(slot)
	atomic.StoreUintptr(&contexts[*placeOf(slot)], last)
	atomic.StoreUintptr(&contextCount, contextCount-1)
	if len(slots.kept) < keptSlots {
		slots.kept = append(slots.kept, slot)
		return
	}
	discard(slot+StackBytes-keptBytes, keptBytes)
	slots.emptied = append(slots.emptied, slot)
}

// isInAnySlot reports whether an address is in the memory of some thread.
func isInAnySlot(address uintptr) bool { return address-region < atomic.LoadUintptr(&regionBytes) }
