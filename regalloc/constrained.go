package regalloc

import "github.com/stillpoint/stillpoint/internal/target"

// allocateConstrained allocates a call, a safepoint or another instruction with fixed registers.
// One parallel move fills those registers and carries the values that must survive out of harm's way.
// Stores go before it, while every register still holds what it did. A fixed use gets a copy that
// the state does not record, so its register counts as destroyed.
func (a *Allocator) allocateConstrained(inst *Inst, operands []Operand) {
	destroyed := inst.Clobbers | fixedIn(operands)
	for i := range operands {
		op := &operands[i]
		if op.Role == UseFixed {
			a.plan(a.move(op.VReg, a.whereIs(op.VReg), op.Reg, a.at))
		}
	}
	a.Written |= destroyed
	a.passUses(operands, false)
	if inst.Traits&Call != 0 {
		a.framed = true
	}
	if inst.Traits&Safepoint != 0 && a.options.RefRegisters >= 0 {
		a.limitRefs()
	}
	sharing := inst.Traits&Safepoint != 0 && a.prepareSharing()
	if inst.Traits&Returns == 0 && a.now.occupied&destroyed != 0 {
		a.rescue(destroyed, inst.Traits&Call != 0)
	}
	if len(a.mover.planned) > 0 {
		a.Moves = a.sequence(a.Moves)
	}

	// The state is now that during the instruction.
	for i := range operands {
		if op := &operands[i]; op.Role == UseThrough {
			op.Reg = a.whereIs(op.VReg)
		}
	}
	if inst.Traits&Safepoint != 0 {
		a.recordRoots(sharing)
	}
	a.passUses(operands, true)
	if inst.Traits&ReturnsTwice != 0 {
		a.keepRefs()
	}
	for i := range operands {
		if op := &operands[i]; op.Role == DefFixed {
			a.define(op, &a.values[op.VReg])
		}
	}
	a.killDeadDefs(operands)
}

func fixedIn(operands []Operand) (fixed target.RegSet) {
	for i := range operands {
		if op := &operands[i]; op.Role == UseFixed || op.Role == DefFixed {
			fixed |= op.Reg.Set()
		}
	}
	return fixed
}

func (a *Allocator) whereIs(v VReg) target.Reg {
	if a.values[v].Constant {
		return Remade
	}
	return a.values[v].reg
}

// passUses advances over the uses that end before the instruction takes effect, or over those that last through it.
func (a *Allocator) passUses(operands []Operand, through bool) {
	for i := range operands {
		op := &operands[i]
		if op.Role.IsDef() || (op.Role == UseThrough) != through {
			continue
		}
		value := &a.values[op.VReg]
		a.advance(value, op)
		if a.dies(op, value) {
			a.kill(value)
		}
	}
}

// limitRefs sends references to their slots until few enough are in registers.
func (a *Allocator) limitRefs() {
	holding := a.refRegisters()
	for (holding & a.now.occupied).Len() > a.options.RefRegisters {
		a.evict(a.furthest(holding))
	}
}

// rescue moves the live values out of the destroyed registers: those needed soonest to other
// registers, the rest to their slots.
func (a *Allocator) rescue(destroyed target.RegSet, isCall bool) {
	safe := a.options.Allocatable &^ destroyed
	if isCall && a.f.Blocks[a.block].Cold {
		safe &= a.Written // Saving another register would cost the hot paths too.
	}
	for i := range a.classes {
		class := a.options.Machine.Classes[i].Regs // A fixed result may be in one that is not allocatable.
		threatened := a.now.occupied & destroyed & class
		if isCall {
			// One that is already stored, and not needed soon, is cheaper to load again.
			for r := range (threatened & a.now.stored).All() {
				if a.distance(a.valueIn(r)) >= int64(never)/2 {
					a.evict(r)
				}
			}
			threatened &= a.now.occupied
		}
		// Make room for the rest. A value that is safe, but that the loop does not use, may go in their stead.
		for (a.now.occupied & threatened).Len() > (safe & class &^ a.now.occupied).Len() {
			a.evict(a.furthest(threatened | a.idle(safe&class)))
		}
		for r := range (a.now.occupied & threatened).All() {
			v := a.now.at(r)
			to := a.choose(&a.values[v], safe&class&^a.now.occupied, 0)
			a.plan(a.move(v, r, to, a.at))
			a.relocate(v, to)
		}
	}
}

// idle returns the registers, among those given, whose values the current loop does not use.
func (a *Allocator) idle(among target.RegSet) (idle target.RegSet) {
	for r := range (among & a.now.occupied).All() {
		if a.distance(a.valueIn(r)) >= int64(never) {
			idle |= r.Set()
		}
	}
	return idle
}
