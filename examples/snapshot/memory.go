package snapshot

import (
	"math/bits"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A memory hands out the gaps between the objects that the last cycle marked, in order of address.
type memory struct {
	*gc.Region
	taken, marks bitmap
	gap          gc.Range
	top          gc.Address // Nothing beyond it was ever used.
}

func newMemory(heap *gc.Heap) (*memory, error) {
	region := heap.NewRegion(3 * heap.Limit) // So that gaps which are too small waste only addresses.
	mapBytes := (region.Size()/spanBytes + 1) * gc.WordBytes
	maps, err := heap.Reserve(2 * mapBytes)
	return &memory{
		Region: region, gap: gc.Range{Start: region.Start, End: region.Start}, top: region.Start,
		taken: bitmap{region.Start, maps.Start}, marks: bitmap{region.Start, maps.Start.Plus(mapBytes)},
	}, err
}

func (m *memory) gapFrom(a gc.Address) gc.Range {
	gap := gc.Range{Start: m.taken.find(a, max(a, m.top), false)}
	if gap.End = m.taken.find(gap.Start, max(gap.Start, m.top), true); gap.End >= m.top {
		gap.End = m.End
	}
	return gap
}

func (m *memory) take(least, most uint64) gc.Range {
	for m.gap.Size() < least {
		if m.gap.End == m.End {
			return gc.Range{}
		}
		m.gap = m.gapFrom(m.gap.End)
	}
	block := gc.Range{Start: m.gap.Start, End: m.gap.Start.Plus(min(most, m.gap.Size()) &^ (gc.WordBytes - 1))}
	m.gap.Start, m.top = block.End, max(m.top, block.End)
	m.Used, m.Resident = m.Used+block.Size(), uint64(m.top-m.Start)
	return block
}

func (m *memory) sweep(poisons bool) {
	m.taken, m.marks, m.Used = m.marks, m.taken, 0
	for a := m.Start; a < m.top; a += spanBytes {
		m.Used += gc.WordBytes * uint64(bits.OnesCount64(*m.taken.word(a)))
		*m.marks.word(a) = 0
	}
	for m.gap = (gc.Range{Start: m.Start, End: m.Start}); poisons && m.gap.End < m.End; {
		m.gap = m.gapFrom(m.gap.End)
		gc.Range{Start: m.gap.Start, End: min(m.gap.End, m.top)}.Poison()
	}
	m.gap = gc.Range{Start: m.Start, End: m.Start}
}

// spanBytes is how much memory one word of a bitmap covers.
const spanBytes = 64 * gc.WordBytes

// A bitmap has a bit for each word of memory from base on.
type bitmap struct{ base, words gc.Address }

func (b bitmap) word(a gc.Address) *uint64 {
	return (b.words + (a-b.base)/spanBytes*gc.WordBytes).Word()
}

func bitOf(a gc.Address) uint64 { return 1 << (a / gc.WordBytes % 64) }

func (b bitmap) has(a gc.Address) bool { return atomic.LoadUint64(b.word(a))&bitOf(a) != 0 }

// claim sets one bit, and reports whether it was clear.
func (b bitmap) claim(a gc.Address) bool {
	return !b.has(a) && atomic.OrUint64(b.word(a), bitOf(a))&bitOf(a) == 0
}

func (b bitmap) set(r gc.Range) {
	for a := r.Start; a < r.End; a = a&^(spanBytes-1) + spanBytes {
		mask := -bitOf(a)
		if a/spanBytes == r.End/spanBytes {
			mask &= bitOf(r.End) - 1
		}
		atomic.OrUint64(b.word(a), mask)
	}
}

// find returns the first word from a on whose bit is as wanted, or end.
func (b bitmap) find(a, end gc.Address, isSet bool) gc.Address {
	for ; a < end; a = a&^(spanBytes-1) + spanBytes {
		word := *b.word(a)
		if !isSet {
			word = ^word
		}
		if word &= -bitOf(a); word != 0 {
			return min((a &^ (spanBytes - 1)).Plus(gc.WordBytes*uint64(bits.TrailingZeros64(word))), end)
		}
	}
	return end
}
