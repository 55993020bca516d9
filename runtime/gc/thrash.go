package gc

// A thrashMeter notices a heap so full that each collection buys the program next to nothing.
// It counts bytes rather than time, so that a program fails at the same place in every run.
type thrashMeter struct {
	taken         uint64 // Since the last collection.
	takenForFull  uint64 // Since the last full one.
	minors, fulls int    // How many in a row were futile.
}

// A collection is futile if the program got less than this share of the live data in return for it.
const (
	fullShare  = 64
	cycleShare = 512
	minorShare = 4096
)

// These many futile collections in a row are thrashing.
const (
	futileMinors = 32
	futileFulls  = 4
)

func (t *thrashMeter) take(bytes uint64) {
	t.taken, t.takenForFull = t.taken+bytes, t.takenForFull+bytes
}

// collected follows a collection that an allocation of that size caused.
func (t *thrashMeter) collected(event *Event, need, limit uint64, isIncremental bool) {
	// A copying collector is full at half the limit.
	crowded, reclaimed := event.After > limit/3, event.Before-min(event.Before, event.After)
	futile := func(taken, share uint64) bool { return crowded && max(taken+need, reclaimed) < event.After/share }
	switch {
	case event.Full:
		t.fulls = streak(t.fulls, futile(t.takenForFull, fullShare))
		t.minors, t.takenForFull = 0, 0
	case isIncremental: // It has yet to reclaim anything, and may be tracing all or a nursery. None is smaller than a buffer.
		if t.minors = streak(t.minors, futile(t.taken, cycleShare) && t.taken < bufferBytes); t.minors >= futileFulls {
			t.minors = futileMinors
		}
	default:
		t.minors = streak(t.minors, futile(t.taken, minorShare) && event.After > limit-limit/fullShare)
	}
	t.taken = 0
}

func streak(count int, goesOn bool) int {
	if goesOn {
		return count + 1
	}
	return 0
}

// wantsFull reports whether only a full collection can tell if the heap is too full.
func (t *thrashMeter) wantsFull() bool { return t.minors >= futileMinors }

// givesUp reports thrashing once, since a program that catches the error may free something.
func (t *thrashMeter) givesUp() bool {
	if t.fulls < futileFulls {
		return false
	}
	t.fulls = 0
	return true
}
