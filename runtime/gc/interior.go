package gc

// A pointer into the middle of an object is an ordinary reference. The heap finds its object in a table that has an
// entry for each word: zero, or one more than the number of words back to the object's start.
//
// Whoever makes such a pointer knows what it was derived from, and fills in the entry before the pointer is
// stored, passed or returned. So no space is ever walked, and the table is as true of a user's collector as of ours.
// The entry then lasts as long as its object, and follows it when the collector reports the object's fate.
//
// The invariant: every reference in a root or a slot points at an object's start, or at a word that has an entry.
// As a reference points past its header, the address just past an object's end falls in that object's last word.

import (
	"math"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
)

const entryBytes = 4

// interiors is the table, and a list of the words that have entries. Generated code adds to both.
type interiors struct {
	abi.Interiors

	mapping sync.Mutex
	tables  Range
	settled uint64 // How many at the head of the list a young collection can ignore.
	dropped uint64 // How many have died or moved since the table's memory was last given back.
	// follows is set while a collection is to carry the entries along.
	follows bool
	moves   []movedEntry
}

type movedEntry struct {
	from, to Address
	entry    uint32
}

func (in *interiors) entry(word Address) *uint32 {
	return (*uint32)((Address(in.Entries) + word/WordBytes*entryBytes).pointer())
}

func (in *interiors) list() []Address {
	return unsafe.Slice((*Address)(Address(in.List).pointer()), atomic.LoadUint64(&in.Count))
}

func objectOf(word Address, entry uint32) Address { return word - WordBytes*Address(entry-1) }

// note gives a word of an object its entry.
func (in *interiors) note(word, object Address) {
	if entry := in.entry(word); *entry == 0 {
		*entry = uint32((word-object)/WordBytes) + 1
		*Address(in.List).Plus(WordBytes * (atomic.AddUint64(&in.Count, 1) - 1)).Word() = uint64(word)
	}
}

// open makes look-ups consult the table. A heap that never has an interior pointer never maps it.
func (in *interiors) open() (err error) {
	if atomic.LoadUint64(&in.Span) != 0 {
		return nil
	}
	in.mapping.Lock()
	defer in.mapping.Unlock()
	if in.tables.Size() == 0 {
		if in.tables, err = reserve(in.Size + in.Size/WordBytes*entryBytes); err != nil {
			return err
		}
		in.List = uint64(in.tables.Start)
		in.Entries = in.List + in.Size - in.Start/WordBytes*entryBytes
	}
	in.setSpan(in.Size)
	return nil
}

func (in *interiors) setSpan(span uint64) {
	atomic.StoreUint64(&in.PlainSpan, in.Size-span)
	atomic.StoreUint64(&in.Span, span)
}

// sweep drops the entries of the dead objects in a range, and plans to move those of the others.
func (in *interiors) sweep(f *fate) {
	if !in.follows {
		return
	}
	in.move()
	list, kept := in.list(), in.settled
	for _, word := range list[kept:] {
		entry := *in.entry(word)
		if entry == 0 { // Two threads listed it at once.
			continue
		}
		if object := objectOf(word, entry); f.touches(object) {
			to := f.survivor(object)
			if to == 0 {
				*in.entry(word) = 0
				continue
			}
			if to != object {
				in.moves = append(in.moves, movedEntry{word, word - object + to, entry})
				word += to - object
			}
		}
		list[kept] = word
		if !f.touches(objectOf(word, entry)) {
			list[kept], list[in.settled] = list[in.settled], word
			in.settled++
		}
		kept++
	}
	in.Count, in.dropped = kept, in.dropped+in.Count-kept+uint64(len(in.moves))
}

// move carries out a sweep's plan. It waits until the collector has done with the old addresses,
// since an object that slides may come to lie on another's entries.
func (in *interiors) move() {
	for _, m := range in.moves {
		*in.entry(m.from) = 0
	}
	for _, m := range in.moves {
		*in.entry(m.to) = m.entry
	}
	in.moves = in.moves[:0]
}

// endCollection gives back the table's memory after a full collection, and spares look-ups an empty table.
func (in *interiors) endCollection(full bool) {
	in.move()
	in.follows = false
	if in.Count == 0 {
		in.setSpan(0)
	}
	if full {
		in.trim()
	}
}

// trim pays for itself only once many entries have come and gone.
func (in *interiors) trim() {
	const leastDropped = 1 << 16
	if in.dropped < max(leastDropped, in.Count) {
		return
	}
	for _, word := range in.list() {
		in.moves = append(in.moves, movedEntry{word, word, *in.entry(word)})
	}
	Range{in.tables.Start.Plus(WordBytes * in.Count), in.tables.End}.Release()
	in.move()
	in.moves, in.dropped = nil, 0
}

// duplicate gives a copy of an object the entries of the original.
func (in *interiors) duplicate(from, to Address) {
	for _, word := range in.list() {
		if objectOf(word, *in.entry(word)) == from {
			in.note(word-from+to, to)
		}
	}
}

// Derive returns r plus a number of bytes, as a reference that may be stored, held and passed like any other.
// If r points into an object, so must the result, or just past its end; otherwise the error is [ErrStrayPointer].
func (m *Mutator) Derive(r Ref, offset int64) (Ref, error) {
	h, derived := m.heap, r+Ref(offset)
	object, layout := h.Layout.Object(r), &h.Layout
	if !h.Contains(object) {
		return derived, nil
	}
	at := Address(derived&layout.keep - layout.bias)
	distance := uint64(at - object)
	switch {
	case distance == 0:
		return derived, nil
	case distance >= layout.statedSize(object.Header()) || uint64(at)&h.interior.Misfit != 0 || distance/WordBytes >= math.MaxUint32:
		return 0, ErrStrayPointer
	}
	if err := h.interior.open(); err != nil {
		return 0, err
	}
	h.interior.note(at&^(WordBytes-1), object)
	return derived, nil
}

// Base returns the reference to the start of r's object that has r's tag. A word that points at no object is its own base.
func (l *Layout) Base(r Ref) Ref { return r.Moved(Address(r&l.keep-l.bias), l.Object(r)) }
