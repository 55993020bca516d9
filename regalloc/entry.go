package regalloc

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/stillpoint/stillpoint/internal/target"
)

// enter decides what the registers hold at the top of b. It emits nothing: whatever it decides,
// resolveEdges makes each incoming edge arrive in that state. A block with one predecessor and no
// phi gets that predecessor's state as it is, so its edge needs no move.
func (a *Allocator) enter(b BlockID) {
	f, block := a.f, &a.f.Blocks[b]
	if b == 0 {
		a.framed = a.blocks[b].framed
		return
	}
	primary := a.hottestEdge(b)
	from := &a.blocks[primary.From]
	a.framed = from.framed || a.blocks[b].framed
	if primary.From == b-1 {
		a.dropDead()
	} else {
		a.resume(&from.bottom)
	}
	if block.Preds.Len() == 1 && block.Phis.Len() == 0 {
		return
	}
	phis := f.OperandsIn(block.Phis)
	for i := range phis {
		a.values[phis[i].VReg].next = phis[i].next
	}
	if block.Loop == b {
		a.enterLoop(b, primary)
	} else {
		a.reconcile(b, primary)
		a.placePhis(b, primary, false)
	}
	a.blocks[b].top = a.snapshot()
	a.killDeadDefs(phis)
}

// hottestEdge returns the most frequent edge into b from a block that is already allocated.
func (a *Allocator) hottestEdge(b BlockID) (best *Edge) {
	f := a.f
	for _, id := range f.PredsOf(b) {
		if edge := &f.Edges[id]; edge.From < b && (best == nil || edge.Frequency > best.Frequency) {
			best = edge
		}
	}
	return best
}

// reconcile keeps a value in its register only if every likely edge into b has it in one, or it is
// needed soon. It counts the value as stored only if nearly all of the flow has stored it.
func (a *Allocator) reconcile(b BlockID, primary *Edge) {
	f := a.f
	var unstored [target.NoReg]float32 // The flow that does not have the register's value in its slot.
	var missing, disputed target.RegSet
	total := float32(0)
	for _, id := range f.PredsOf(b) {
		edge := &f.Edges[id]
		if edge.From >= b {
			continue
		}
		total += edge.Frequency
		if edge == primary || f.Blocks[edge.From].Cold && !f.Blocks[b].Cold || edge.Frequency < primary.Frequency/16 {
			continue
		}
		other := &a.blocks[edge.From].bottom
		for r := range a.now.occupied.All() {
			if there := other.find(a.now.at(r), r); there == Slot {
				missing |= r.Set()
			} else if a.now.stored.Has(r) && !other.stored.Has(there) {
				unstored[r], disputed = unstored[r]+edge.Frequency, disputed|r.Set()
			}
		}
	}
	for r := range disputed.All() {
		if unstored[r] > total/8 {
			a.now.stored &^= r.Set()
		}
	}
	for r := range missing.All() {
		if !a.isNeededSoon(b, a.now.at(r), a.safe.Has(r)) {
			a.release(a.valueIn(r))
		}
	}
}

// isNeededSoon reports whether a value is worth loading on the way into b: b uses it before a call would
// chase it out again, or a loop that seldom calls does.
func (a *Allocator) isNeededSoon(b BlockID, v VReg, sheltered bool) bool {
	block, value := &a.f.Blocks[b], &a.values[v]
	if last := block.Insts.End - 1; (sheltered || value.next <= a.blocks[b].firstCall) &&
		(value.next < last || value.next == last && a.f.mentions(a.f.Insts[last].Operands, v)) {
		return true
	}
	return block.Loop != NoLoop && !a.callsOften(block.Loop) && a.distance(value) < int64(never)
}

func (a *Allocator) callsOften(header BlockID) bool {
	return a.blocks[header].calls >= a.f.Blocks[header].Frequency/4
}

// staysInSlot reports whether b's i'th phi would only be loaded to be stored again.
func (a *Allocator) staysInSlot(b BlockID, i int, phi VReg) bool {
	f, value := a.f, &a.values[phi]
	feedsSlot := value.partner != 0 && a.values[value.partner].spilled && a.values[value.partner].defReg == Slot
	if a.options.Hurry || value.crossed < 0 && !feedsSlot || a.isNeededSoon(b, phi, false) {
		return false
	}
	if f.Blocks[b].Loop == b {
		return a.callsOften(b) && a.class(value)&a.safe&^a.now.occupied == 0
	}
	var inSlots, total float32
	for _, id := range f.PredsOf(b) {
		edge := &f.Edges[id]
		total += edge.Frequency
		if v := f.OperandsIn(edge.Args)[i].VReg; edge.From < b && !a.values[v].Constant && a.blocks[edge.From].bottom.find(v, a.values[v].defReg) == Slot {
			inSlots += edge.Frequency
		}
	}
	return feedsSlot || inSlots > total/2
}

// placePhis gives b's phis their places, if it can the registers that their arguments leave on the primary edge.
// When evicting, a phi may push out a value that is needed later than it. One that gets no register lives in its slot.
func (a *Allocator) placePhis(b BlockID, primary *Edge, evicting bool) {
	phis, args := a.f.OperandsIn(a.f.Blocks[b].Phis), a.f.OperandsIn(primary.Args)
	arriving, state := &a.blocks[primary.From].bottom, &a.blocks[b]
	settle := func(phi *Operand, r target.Reg) {
		phi.Reg, state.phis = r, state.phis|r.Set()
		a.define(phi, &a.values[phi.VReg])
		a.values[phi.VReg].hint = r
	}
	for i := range phis {
		value := &a.values[phis[i].VReg]
		phis[i].Reg = Remade // Not yet placed.
		if !evicting && a.staysInSlot(b, i, phis[i].VReg) {
			settle(&phis[i], Slot)
			continue
		}
		if a.values[args[i].VReg].Constant {
			continue
		}
		// In a loop that calls, a callee-saved register is worth a move on the way in.
		r := arriving.find(args[i].VReg, a.values[args[i].VReg].defReg)
		if r != Slot && !a.now.occupied.Has(r) && (!evicting || value.crossed < 0 || a.safe.Has(r) || !a.framed) {
			settle(&phis[i], r)
		}
	}
	for i := range phis {
		if phis[i].Reg != Remade {
			continue
		}
		value := &a.values[phis[i].VReg]
		if evicting && a.staysInSlot(b, i, phis[i].VReg) {
			settle(&phis[i], Slot)
			continue
		}
		if class := a.class(value); evicting && class&^a.now.occupied == 0 {
			if r := a.furthest(class &^ state.phis); r != target.NoReg && a.distance(a.valueIn(r)) > a.distance(value) {
				a.release(a.valueIn(r))
			}
		}
		settle(&phis[i], a.choose(value, a.class(value)&^a.now.occupied, 0))
	}
}

// enterLoop does before the loop what its body would otherwise do on every trip: values that it
// does not use make room for those that it does, which move to where its calls leave them alone.
func (a *Allocator) enterLoop(b BlockID, primary *Edge) {
	state, saved := &a.blocks[b], a.safe&a.options.Allocatable
	callsOften := a.callsOften(b)
	a.framed = a.framed || state.calls > 0
	used, excess := a.surveyLoop(b, saved)

	idle := a.idle(a.now.occupied)
	for _, group := range [...]target.RegSet{idle &^ saved, idle & saved} {
		for group != 0 {
			r := a.furthest(group)
			group &^= r.Set()
			value := a.valueIn(r)
			inTheWay := state.calls > 0 && (!saved.Has(r) || callsOften && excess.acrossCalls[value.Class] > 0)
			if inTheWay || excess.atOnce[value.Class] > 0 {
				a.release(value)
				excess.relieve(value.Class)
			}
		}
	}
	if callsOften {
		a.freeForPhis(b, saved)
	}
	a.placePhis(b, primary, true)
	a.loadInvariants(used, excess.atOnce, callsOften)
}

// An excess is how many more values a loop has than registers for them: in all, and that calls leave alone.
type excess struct{ atOnce, acrossCalls pressure }

// relieve notes that a value stays in its slot throughout the loop.
func (e *excess) relieve(class target.Class) {
	e.atOnce[class]--
	e.acrossCalls[class]--
}

// surveyLoop returns the values from before a loop that it uses, in order of first use, and its excess.
func (a *Allocator) surveyLoop(header BlockID, saved target.RegSet) (used []VReg, e excess) {
	e = excess{a.blocks[header].pressure, a.blocks[header].acrossCalls}
	for class, regs := range a.classes {
		e.atOnce[class] -= int32(regs.Len())
		e.acrossCalls[class] -= int32((regs & saved).Len())
	}
	_, end := a.loopExtent(header)
	used = a.candidates[:0]
	for batch, word := range a.wordsInto(header) {
		a.meter.Spend(bits.OnesCount64(word))
		for v := range a.members(batch, word) {
			if value := &a.values[v]; value.next < end {
				used = append(used, v)
			} else if value.reg == Slot {
				e.relieve(value.Class)
			}
		}
	}
	slices.SortFunc(used, func(v, w VReg) int { return cmp.Or(cmp.Compare(a.values[v].next, a.values[w].next), cmp.Compare(v, w)) })
	a.candidates = used
	a.meter.Spend(candidateCost * len(used) * bits.Len(uint(len(used))))
	return used, e
}

// freeForPhis gives the phis that cross calls first claim to the callee-saved registers.
// In another register, one costs a store as well as a load on each trip.
func (a *Allocator) freeForPhis(header BlockID, saved target.RegSet) {
	var wanted [target.NumClasses]int
	for _, phi := range a.f.OperandsIn(a.f.Blocks[header].Phis) {
		if value := &a.values[phi.VReg]; value.crossed >= 0 {
			wanted[value.Class]++
		}
	}
	for class, regs := range a.classes {
		regs &= saved
		for (regs&^a.now.occupied).Len() < wanted[class] && regs&a.now.occupied != 0 {
			a.release(a.valueIn(a.furthest(regs)))
		}
	}
}

// loadInvariants gives registers to the values that a loop uses but does not change, in order of first use.
// Those used last make up the excess, and stay in their slots. If the loop calls, only a callee-saved register is of use.
func (a *Allocator) loadInvariants(used []VReg, excess pressure, calls bool) {
	for i := len(used) - 1; i >= 0 && !calls; i-- {
		if value := &a.values[used[i]]; excess[value.Class] > 0 {
			excess[value.Class]--
			a.release(value)
			used[i] = 0
		}
	}
	for _, v := range used {
		value := &a.values[v]
		allowed := a.class(value)
		if calls {
			allowed &= a.safe
		}
		if v == 0 || allowed.Has(value.reg) {
			continue
		}
		if r := a.choose(value, allowed&^a.now.occupied, 0); r != target.NoReg {
			a.relocate(v, r)
		} else {
			a.release(value)
		}
	}
}
