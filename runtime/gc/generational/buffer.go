package generational

import "github.com/stillpoint/stillpoint/runtime/gc"

// chunkBytes is how much room a copier takes at a time, unless its objects are big.
const chunkBytes = 32 << 10

// A buffer is where one copier puts its copies in one space. Those from scanned up to top are grey.
// Its last word stays free, since a copy may overrun by one.
type buffer struct {
	scanned, top, end gc.Address
	exhausted         bool // Whether the space has no more for it.
}

func (b *buffer) fits(size uint64) bool { return b.top.Plus(size) < b.end }

func (b *buffer) takeGrey() piece {
	p := piece{b.scanned, gc.Range{Start: b.scanned, End: b.top}}
	b.scanned = b.top
	return p
}

// close gives back what is left if nobody has taken room since. Otherwise a dead object fills it, so that the space can be walked.
func (b *buffer) close(room *gc.Range) {
	switch {
	case b.end == room.Start:
		room.Start = b.top
	case b.top < b.end:
		b.top.SetHeader(gc.Header(b.end - b.top))
	}
	*b = buffer{}
}

// refill makes room in b for an object. It takes enough for several like it, so that the gap at the end counts for little.
func (w *copier) refill(b *buffer, room *gc.Range, size uint64) bool {
	const several = 8
	w.minor.mutex.Lock()
	defer w.minor.mutex.Unlock()
	if b.scanned < b.top {
		w.grey = append(w.grey, b.takeGrey())
	}
	b.close(room)
	if room.Size() <= size {
		b.exhausted = room.Size() < chunkBytes
		return false
	}
	start := room.Start
	room.Start = min(start.Plus(max(chunkBytes, min(several*size, largeBytes), size+gc.WordBytes)), room.End)
	*b = buffer{scanned: start, top: start, end: room.Start}
	return true
}
