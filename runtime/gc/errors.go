package gc

import (
	"errors"
	"fmt"
)

// The reasons why an allocation fails. After the first two the heap is whole and usable.
var (
	ErrOutOfMemory  = errors.New("out of memory")
	ErrSizeOverflow = errors.New("allocation size overflows the object header")
	ErrClosed       = errors.New("the heap is closed")
)

// ErrStrayPointer says that a pointer was about to be stored, passed or returned in a form by which no collector could find its object.
var ErrStrayPointer = errors.New("a pointer that is outside its object, or has lost its tag, cannot be stored, passed or returned")

// The reasons why there can be no ephemeron or finaliser.
var (
	ErrNoWeakTracing = errors.New("this collector has no ephemerons or finalisers")
	ErrNotObject     = errors.New("the reference points at no object")
)

// ErrNeedsObject breaks a heap whose collector is an [ObjectWriter] or [ObjectCopier], when Go code writes to it and does not name the object.
var ErrNeedsObject = errors.New("this collector's barriers need the object: use StoreIn and CopyIn")

// A LimitError is an [ErrOutOfMemory] with its figures, in bytes.
type LimitError struct{ Size, Live, Limit uint64 }

func (e *LimitError) Error() string {
	return fmt.Sprintf("%v: no room for %d bytes beside %d live ones under the heap limit of %d",
		ErrOutOfMemory, e.Size, e.Live, e.Limit)
}

// Unwrap returns [ErrOutOfMemory].
func (e *LimitError) Unwrap() error { return ErrOutOfMemory }

// A CorruptionError is a fault that verification found, or that a collector ran into. The heap is of no further use.
type CorruptionError struct {
	When   string  // "before collection 3", say.
	Object Address // Zero if a root is at fault.
	Slot   Slot    // Zero if a root or the object's header is.
	Value  uint64  // What the root, slot or header holds.
	Cause  string

	vague bool // Whether the place is unknown.
}

func (e *CorruptionError) Error() string {
	if e.vague {
		return fmt.Sprintf("heap corrupt %s: %s", e.When, e.Cause)
	}
	place := "a root"
	if e.Slot != 0 {
		place = fmt.Sprintf("slot %d of object %#x", (e.Slot-e.Object.Slot(0))/WordBytes, e.Object)
	} else if e.Object != 0 {
		place = fmt.Sprintf("the header of object %#x", e.Object)
	}
	return fmt.Sprintf("heap corrupt %s: %s holds %#x, %s", e.When, place, e.Value, e.Cause)
}
