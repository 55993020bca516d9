package isel

// Between instructions, a value that is alive is pending, or in one register, or in its slot, or in both of those.
// It is stored only when it must give its register up, and the one that gives way is the one least recently used.
// A constant holds a register for one instruction.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/census"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// The generator's own flags of a value.
const (
	inRegister = census.FirstFree << iota
	hasSlot
	pending
	keepsSlot // A phi that edges write to its slot, perhaps from beyond its own life.
	needed    // A phi that something uses.
)

const numRegisters = 32

type registers struct {
	holder [numRegisters]ssa.Value
	usedAt [numRegisters]uint32
	now    uint32 // Counts the IR's instructions.

	allowed  target.RegSet // Those that it may choose.
	occupied target.RegSet
	dirty    target.RegSet // Of the occupied: those whose values are not in their slots too.
	locked   target.RegSet // Those that the instruction at hand reads.
	written  target.RegSet // Those that calls and fixed operands destroy.
}

func (g *onePass) classOf(v ssa.Value) target.Class {
	if int(v) >= len(g.f.Insts) {
		return g.s.out.Values[v].Class
	}
	return abi.ClassOf(g.f.Type(v))
}

// claim returns a register for v that holds nothing and is not locked.
func (g *onePass) claim(v ssa.Value) x86.Reg {
	usable := g.allowed & machine.Classes[g.classOf(v)].Regs &^ g.locked
	if free := usable &^ g.occupied; free != 0 {
		return g.choose(v, free)
	}
	victim := usable.First()
	for r := range usable.All() {
		if g.usedAt[r] < g.usedAt[victim] {
			victim = r
		}
	}
	g.evict(victim)
	return victim
}

// choose keeps the callee-saved registers for the values that will outlast a call.
func (g *onePass) choose(v ssa.Value, free target.RegSet) x86.Reg {
	best := free &^ abi.C.Preserved
	if g.values[v].Flags&census.AfterCall != 0 {
		best = free & abi.C.Preserved
	}
	if best == 0 {
		best = free
	}
	return best.First()
}

// takeOver is claim, for a result that had best be where an operand was.
func (g *onePass) takeOver(v ssa.Value, r x86.Reg) x86.Reg {
	free := g.allowed &^ g.occupied &^ g.locked
	if free.Has(r) && (g.values[v].Flags&census.AfterCall == 0 || abi.C.Preserved.Has(r) || free&abi.C.Preserved == 0) {
		return r
	}
	return g.claim(v)
}

func (g *onePass) evict(r x86.Reg) {
	v := g.holder[r]
	if g.dirty.Has(r) {
		g.needSlot(v)
		g.move(v, r, regalloc.Slot)
	}
	g.vacate(r)
}

func (g *onePass) vacate(r x86.Reg) {
	g.values[g.holder[r]].Flags &^= inRegister
	g.occupied &^= r.Set()
}

func (g *onePass) place(v ssa.Value, r x86.Reg, dirty bool) {
	value := &g.values[v]
	value.Reg, value.Flags = r, value.Flags|inRegister
	g.holder[r], g.usedAt[r] = v, g.now
	g.occupied, g.dirty = g.occupied|r.Set(), g.dirty&^r.Set()
	if dirty {
		g.dirty |= r.Set()
	}
}

// displace empties r. Its value goes to a free one of some registers, or else to its slot.
func (g *onePass) displace(r x86.Reg, others target.RegSet) {
	v := g.holder[r]
	free := others & g.allowed & machine.Classes[g.classOf(v)].Regs &^ g.occupied &^ g.locked
	if free == 0 {
		g.evict(r)
		return
	}
	to := g.choose(v, free)
	g.move(v, r, to)
	g.vacate(r)
	g.place(v, to, g.dirty.Has(r))
}

func newMove(v ssa.Value, from, to x86.Reg) (move regalloc.Move) {
	move.Value, move.Into, move.From, move.To, move.Size = vreg(v), vreg(v), from, to, uint8(machine.WordBytes)
	return move
}

func (g *onePass) move(v ssa.Value, from, to x86.Reg) {
	move := newMove(v, from, to)
	g.e.emitMove(&move)
}

// whereIs returns the register of a value that is not pending, or Slot, or Remade.
func (g *onePass) whereIs(v ssa.Value) x86.Reg {
	switch value := &g.values[v]; {
	case value.Flags&inRegister != 0:
		return value.Reg
	case value.IsConstant():
		return regalloc.Remade
	}
	return regalloc.Slot
}

// hold brings v into a register, and locks that.
func (g *onePass) hold(v ssa.Value) x86.Reg {
	value := &g.values[v]
	r := value.Reg
	if value.Flags&inRegister == 0 {
		r = g.fetch(v)
	}
	g.locked |= r.Set()
	g.usedAt[r] = g.now
	return r
}

func (g *onePass) fetch(v ssa.Value) x86.Reg {
	if g.values[v].Flags&pending != 0 {
		return g.compute(v, x86.NoReg)
	}
	from, r := g.whereIs(v), g.claim(v)
	g.move(v, from, r)
	if from == regalloc.Slot {
		g.place(v, r, false)
	}
	return r
}

// force makes sure that v is not pending.
func (g *onePass) force(v ssa.Value) {
	if g.values[v].Flags&pending != 0 {
		g.compute(v, x86.NoReg)
	}
}

// define begins the life of a value that has just been given its place. The caller ends that of one with no use.
func (g *onePass) define(v ssa.Value) {
	if value := &g.values[v]; value.Bit != 0 {
		g.live.Add(value.Bit)
		if g.liveOut.Has(value.Bit) {
			value.Uses++
		}
	}
}

func (g *onePass) killIfUnused(v ssa.Value) {
	if g.values[v].Uses == 0 {
		g.kill(v)
	}
}

// release follows a use.
func (g *onePass) release(v ssa.Value) {
	value := &g.values[v]
	value.Uses--
	if value.Uses == 0 { // A constant's count only goes down from there.
		g.kill(v)
	}
}

func (g *onePass) releaseArgs(v ssa.Value) {
	for _, arg := range g.f.Args(v) {
		g.release(arg)
	}
}

func (g *onePass) kill(v ssa.Value) {
	value := &g.values[v]
	flags := value.Flags
	value.Flags &^= inRegister | pending
	if flags&inRegister != 0 {
		g.occupied &^= value.Reg.Set()
	}
	if flags&(pending|hasSlot|census.Root|census.Global) == 0 {
		return
	}
	if flags&(pending|census.FrameLoad) == pending {
		g.releaseArgs(v)
	}
	if value.Bit != 0 {
		g.live.Remove(value.Bit)
	}
	if flags&(hasSlot|census.Global|keepsSlot) == hasSlot {
		g.freeSlot(v)
	}
	if flags&census.Derived != 0 {
		g.release(g.census.Bases[v])
	}
}

// slots are handed out when they are first written. A global value keeps its own until the last span where it is live.
type slots struct {
	slotBytes int32
	free      []freeSlot // A queue.
	firstFree int
	expiring  []expiry
	lastOf    []int32 // By span: one more than the index of an expiry, which leads to the others.
}

type freeSlot struct {
	offset int32
	since  uint32
}

type expiry struct {
	value ssa.Value
	next  int32
}

func (s *slots) reset(spans int) {
	*s = slots{free: s.free[:0], expiring: s.expiring[:0], lastOf: scratch.Zeroed(s.lastOf, spans)}
}

func (g *onePass) needSlot(v ssa.Value) {
	value := &g.values[v]
	if value.Flags&hasSlot != 0 {
		return
	}
	value.Flags |= hasSlot
	// The instruction at hand may have yet to read a slot that it has freed.
	if g.firstFree < len(g.free) && g.free[g.firstFree].since != g.now {
		g.alloc.Slots[v] = g.free[g.firstFree].offset
		g.firstFree++
	} else {
		g.alloc.Slots[v] = g.slotBytes
		g.slotBytes += machine.WordBytes
	}
	if value.Flags&(census.Global|keepsSlot) == census.Global {
		last := &g.lastOf[g.census.Tracked[value.Bit].Last]
		g.expiring = append(g.expiring, expiry{v, *last})
		*last = int32(len(g.expiring))
	}
}

func (g *onePass) freeSlot(v ssa.Value) { g.free = append(g.free, freeSlot{g.alloc.Slots[v], g.now}) }

func (g *onePass) freeSlotsAfter(id census.SpanID) {
	for i := g.lastOf[id]; i != 0; i = g.expiring[i-1].next {
		g.freeSlot(g.expiring[i-1].value)
	}
}
