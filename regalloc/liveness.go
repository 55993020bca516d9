package regalloc

// Values that are used outside their defining block are "global", and are taken in batches of 64
// in order of definition. A batch's bits spread up from the blocks that use them to the blocks
// that define them, so the work is one word for each block where any of the batch is live. A
// block's live-in set is its list of those words.
//
// To keep that linear in the function, a block tracks at most limits.batches words of values that are
// not references. A value that meets a full block becomes homeless. References are always exact.

import (
	"iter"
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/target"
)

type liveness struct {
	uses    []blockUse // Linked lists; an index is one more than the element's.
	globals []VReg     // Indexed by valueState.global, whose first batch is left empty.
	batches []batch
	words   []liveWord // Linked lists, likewise.
	spreads []spread   // Indexed by BlockID.
	// The blocks that the current batch has touched, and the one that its sweep has come down to.
	lowest, highest, swept BlockID
	waiting                []BlockID // Blocks that gained bits after the sweep had passed them.

	// The live-in and live-out sets of one block, indexed by batch.
	liveIn, liveOut liveSet
}

// A blockUse is a block that uses a value, and the last instruction there that does.
type blockUse struct {
	block BlockID
	last  position
	next  int32
}

// A batch says which of its values are of each kind.
type batch struct {
	refs, homeless uint64
	classes        [target.NumClasses]uint64
}

type liveWord struct {
	bits        uint64
	batch, next int32
}

// A spread is one block's state while one batch spreads.
type spread struct {
	in, out, defined uint64
	batch            int32
	queued           bool
}

// A liveSet is a set of global values that is cleared in time proportional to its contents.
type liveSet struct {
	words []uint64
	dirty []int32
}

func (s *liveSet) has(v *valueState) bool { return s.words[v.global/64]>>(v.global%64)&1 != 0 }

func (s *liveSet) add(batch int32, bits uint64) {
	if s.words[batch] == 0 {
		s.dirty = append(s.dirty, batch)
	}
	s.words[batch] |= bits
}

func (s *liveSet) clear() {
	for _, batch := range s.dirty {
		s.words[batch] = 0
	}
	s.dirty = s.dirty[:0]
}

func (a *Allocator) analyse() {
	f := a.f
	a.uses, a.words, a.globals = a.uses[:0], a.words[:0], scratch.Zeroed(a.globals, 64)
	for b := len(f.Blocks) - 1; b >= 0; b-- {
		a.scan(BlockID(b))
	}
	count := (len(a.globals) + 63) / 64
	a.batches, a.spreads = scratch.Zeroed(a.batches, count), scratch.Zeroed(a.spreads, len(f.Blocks))
	a.liveIn = liveSet{scratch.Zeroed(a.liveIn.words, count), a.liveIn.dirty[:0]}
	a.liveOut = liveSet{scratch.Zeroed(a.liveOut.words, count), a.liveOut.dirty[:0]}
	for batch := 1; batch < count && !a.meter.Exhausted(); batch++ { // Later values tend to be in inner loops, so they go first.
		a.spreadBatch(int32(batch))
	}
}

func (a *Allocator) addGlobal(v VReg, value *valueState) {
	value.global, a.globals = uint32(len(a.globals)), append(a.globals, v)
}

// members yields the values of a batch that have their bits set.
func (a *Allocator) members(batch int32, set uint64) iter.Seq[VReg] {
	return func(yield func(VReg) bool) {
		for ; set != 0; set &= set - 1 {
			if !yield(a.globals[64*int(batch)+bits.TrailingZeros64(set)]) {
				return
			}
		}
	}
}

func (a *Allocator) spreadAt(b BlockID, batch int32) *spread {
	s := &a.spreads[b]
	if s.batch != batch {
		*s, a.lowest, a.highest = spread{batch: batch}, min(a.lowest, b), max(a.highest, b)
	}
	return s
}

// gains adds to a block's live-in bits. If any is new the block waits for a visit.
func (s *spread) gains(arriving uint64) bool {
	if arriving&^s.in == 0 {
		return false
	}
	s.in, s.queued = s.in|arriving, true
	return true
}

func (a *Allocator) spreadBatch(index int32) {
	batch := &a.batches[index]
	a.lowest, a.highest = BlockID(len(a.f.Blocks)), 0
	for i, v := range a.globals[64*index : min(64*int(index+1), len(a.globals))] {
		value, bit := &a.values[v], uint64(1)<<i
		a.spreadAt(value.defBlock, index).defined |= bit
		if value.Base != 0 {
			batch.refs |= bit
		}
		batch.classes[value.Class] |= bit
		for id := value.uses; id != 0; id = a.uses[id-1].next {
			use := &a.uses[id-1]
			a.spreadAt(use.block, index).gains(bit)
			value.crossUpTo(&a.blocks[use.block], use.last)
		}
	}
	// One sweep from the last block to the first leaves only what loops carry round. The outermost
	// loop is then on top, and its bits gather those of the inner ones on their way in.
	for a.swept = a.highest; a.swept > a.lowest; a.swept-- {
		if s := &a.spreads[a.swept]; s.queued {
			a.spreadFrom(a.swept, s, index)
		}
	}
	for a.swept = 0; len(a.waiting) > 0; {
		b := a.waiting[len(a.waiting)-1]
		a.waiting = a.waiting[:len(a.waiting)-1]
		if s := &a.spreads[b]; s.queued {
			a.spreadFrom(b, s, index)
		}
	}
	a.settleBatch(index)
}

// spreadFrom makes what is live into b live out of its predecessors, and into those that do not define it.
func (a *Allocator) spreadFrom(b BlockID, s *spread, index int32) {
	batch := &a.batches[index]
	s.queued = false
	if a.blocks[b].batches >= a.options.limits.batches {
		batch.homeless |= s.in &^ batch.refs
	}
	live := s.in &^ batch.homeless
	preds := a.f.PredsOf(b)
	a.meter.Spend(len(preds))
	for _, id := range preds {
		pred := a.f.Edges[id].From
		above := a.spreadAt(pred, index)
		above.out |= live
		if above.gains(live&^above.defined) && pred >= a.swept {
			a.waiting = append(a.waiting, pred)
		}
	}
}

// settleBatch stores where a batch is live, and tells each value its hull and whether it crosses a call.
func (a *Allocator) settleBatch(index int32) {
	homeless := a.batches[index].homeless
	var ended, crossing uint64
	words := len(a.words)
	if most := words + int(a.highest-a.lowest) + 1; most > cap(a.words) { // Append would leave four times as much garbage.
		a.words = append(make([]liveWord, 0, 2*most), a.words...)
	}
	for b := a.highest; b >= a.lowest; b-- {
		s, state := &a.spreads[b], &a.blocks[b]
		if s.batch != index {
			continue
		}
		if in := s.in &^ homeless; in != 0 {
			a.words = append(a.words, liveWord{in, index, state.liveIn})
			state.liveIn, state.batches = int32(len(a.words)), state.batches+1
		}
		for v := range a.members(index, s.out&^ended) {
			a.values[v].end = max(a.values[v].end, a.f.Blocks[b].Insts.End)
		}
		ended |= s.out
		if state.lastCall >= 0 {
			for v := range a.members(index, s.out&^crossing) {
				if value := &a.values[v]; state.lastCall >= value.defined {
					value.crossed, crossing = max(value.crossed, state.lastCall), crossing|1<<(value.global%64)
				}
			}
		}
	}
	a.meter.Spend(int(a.highest-a.lowest) + wordCost*(len(a.words)-words))
	for v := range a.members(index, homeless) {
		value := &a.values[v]
		value.homeless, value.start, value.end = true, 0, never
	}
}

// wordsInto yields the words of b's live-in set.
func (a *Allocator) wordsInto(b BlockID) iter.Seq2[int32, uint64] {
	return func(yield func(int32, uint64) bool) {
		for id := a.blocks[b].liveIn; id != 0; id = a.words[id-1].next {
			if word := &a.words[id-1]; !yield(word.batch, word.bits) {
				return
			}
		}
	}
}

func (a *Allocator) markLiveIn(b BlockID) {
	a.liveIn.clear()
	for batch, word := range a.wordsInto(b) {
		a.liveIn.add(batch, word)
	}
}

// markLiveOut makes b the current block, and reports whether it passes anything to a phi.
func (a *Allocator) markLiveOut(b BlockID) (feedsPhis bool) {
	a.block = b
	a.liveOut.clear()
	for _, edge := range a.f.SuccsOf(b) {
		a.meter.Spend(int(a.blocks[edge.To].batches))
		for batch, word := range a.wordsInto(edge.To) {
			a.liveOut.add(batch, word)
		}
		for _, arg := range a.f.OperandsIn(edge.Args) {
			a.values[arg.VReg].passedBy, feedsPhis = b+1, true
		}
	}
	return feedsPhis
}

// dies reports whether an operand's value is dead after its instruction.
func (a *Allocator) dies(op *Operand, value *valueState) bool {
	return op.last && value.passedBy != a.block+1 && !a.liveOut.has(value)
}
