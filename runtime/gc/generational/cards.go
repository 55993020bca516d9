package generational

import (
	"iter"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

const (
	cardShift = 8
	cardBytes = 1 << cardShift
	// The table wraps around, so that the barrier needs no test even for an
	// address outside the heap. It covers more than any heap, whose cards are thus distinct.
	cardTableBytes = 1 << 31

	clean, dirty = 0, 1
)

// barrierFragments dirty a card whatever is stored, and wherever: that is cheaper than a branch.
const barrierFragments = `
declare i64 @stillpoint.barrier_slow(i64, i64)

define void @write(ptr addrspace(1) %slot, ptr addrspace(1) %stored) {
  %thread = call ptr @stillpoint.thread()
  %cards.at = getelementptr i8, ptr %thread, i64 40
  %cards = load ptr, ptr %cards.at
  %address = ptrtoint ptr addrspace(1) %slot to i64
  %card = lshr i64 %address, 8
  %index = and i64 %card, 2147483647
  %entry = getelementptr i8, ptr %cards, i64 %index
  store volatile i8 1, ptr %entry
  ret void
}

define void @copy(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %bytes) {
  %short = icmp ule i64 %bytes, 256
  br i1 %short, label %ends, label %slow
ends:
  call void @write(ptr addrspace(1) %to, ptr addrspace(1) null)
  %end = getelementptr i8, ptr addrspace(1) %to, i64 %bytes
  call void @write(ptr addrspace(1) %end, ptr addrspace(1) null)
  ret void
slow:
  %address = ptrtoint ptr addrspace(1) %to to i64
  call i64 @stillpoint.barrier_slow(i64 %address, i64 %bytes)
  ret void
}
`

func (c *collector) Attach(words *gc.ThreadWords) { words.Own[0] = uint64(c.cards) }

func (c *collector) Write(slot gc.Slot, _ gc.Ref) { *c.cards.at(gc.Address(slot)) = dirty }

func (c *collector) Copy(to, _ gc.Address, bytes uint64) {
	c.cards.fill(gc.Range{Start: to, End: to.Plus(bytes)}, dirty)
}

func (c *collector) BarrierSlow(args *gc.RoutineArgs) uint64 {
	c.Copy(gc.Address(args[0]), 0, args[1])
	return 0
}

// A cardTable has a byte for each card of memory.
type cardTable gc.Address

func (t cardTable) entry(a gc.Address) gc.Address { return gc.Address(t) + a>>cardShift%cardTableBytes }

func (t cardTable) at(a gc.Address) *byte { return t.entry(a).Byte() }

func (t cardTable) fill(r gc.Range, state byte) {
	for card := r.Start &^ (cardBytes - 1); card < r.End; card += cardBytes {
		*t.at(card) = state
	}
}

// sweep cleans each run of dirty cards in r, and then yields the part of r that it covers.
func (t cardTable) sweep(r gc.Range) iter.Seq[gc.Range] {
	return func(yield func(gc.Range) bool) {
		for card := t.nextDirty(r.Start&^(cardBytes-1), r.End); card < r.End; card = t.nextDirty(card, r.End) {
			start := max(card, r.Start)
			for ; card < r.End && *t.at(card) == dirty; card += cardBytes {
				*t.at(card) = clean
			}
			if !yield(gc.Range{Start: start, End: min(card, r.End)}) {
				return
			}
		}
	}
}

func (t cardTable) nextDirty(card, end gc.Address) gc.Address {
	const stride = 32 * cardBytes // What four words of the table cover.
	for card < end {
		e := t.entry(card)
		switch {
		case card%stride == 0 && *e.Word()|*(e + 8).Word()|*(e + 16).Word()|*(e + 24).Word() == clean:
			card += stride
		case *e.Byte() == clean:
			card += cardBytes
		default:
			return card
		}
	}
	return end
}

// A startTable finds the objects on a card of the old space. A card's entry is one more than the offset
// of the last object that starts on it, or zero; so noting an object is a store with no test.
type startTable struct{ entries, base gc.Address }

func startTableBytes(limit uint64) uint64 { return limit/cardBytes + 4<<10 }

func (t *startTable) entry(a gc.Address) gc.Address { return t.entries + (a-t.base)>>cardShift }

func (t *startTable) note(object gc.Address) { *t.entry(object).Byte() = byte(object) + 1 }

// before returns the last object that starts before a's card, or known, if none is later than that.
func (t *startTable) before(a, known gc.Address) gc.Address {
	for card := a &^ (cardBytes - 1); card > known; {
		card -= cardBytes
		if offset := *t.entry(card).Byte(); offset != 0 {
			return max(card+gc.Address(offset-1), known)
		}
	}
	return known
}

// rebuild follows a compaction that left the objects up to unmoved in place, when top was the space's top.
func (t *startTable) rebuild(layout *gc.Layout, old *gc.Space, unmoved, top gc.Address) {
	first, stale := old.Start, gc.Range{Start: t.entries, End: t.entry(top) + 1}
	if t.base == old.Bounds().Start {
		first, stale.Start = t.before(unmoved, old.Start), t.entry(unmoved)
	}
	clear(stale.Bytes())
	t.base = old.Bounds().Start
	for object := first; object < old.Top; object = object.Plus(layout.Size(object.Header())) {
		t.note(object)
	}
}
