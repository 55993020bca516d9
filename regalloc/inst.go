package regalloc

import "github.com/stillpoint/stillpoint/internal/x86"

// allocateInst allocates an instruction that has no fixed register.
func (a *Allocator) allocateInst(operands []Operand) {
	var read, dying x86.RegSet
	missing := false
	for i := range operands {
		if op := &operands[i]; op.Role <= UseAny {
			op.Reg = a.values[op.VReg].reg
			read |= op.Reg.Set()
			missing = missing || op.Reg == Slot
		}
	}
	if missing {
		read = a.loadUses(operands, read)
	}
	defines := false
	for i := range operands {
		op := &operands[i]
		if op.Role.IsDef() {
			defines = true
			continue
		}
		value := &a.values[op.VReg]
		a.advance(value, op)
		if value.Constant || a.dies(op) {
			dying |= value.reg.Set() & read
			a.kill(op.VReg)
		}
	}
	if defines {
		a.assignDefs(operands, read, dying)
	}
}

// advance notes that the walk has passed a use.
func (a *Allocator) advance(value *valueState, op *Operand) {
	if value.next == a.at {
		value.previous = a.at
	}
	value.next = max(value.next, op.next)
}

// loadUses brings into registers the uses that are in none, and returns all the registers read.
func (a *Allocator) loadUses(operands []Operand, read x86.RegSet) x86.RegSet {
	for i := range operands {
		op := &operands[i]
		if op.Role > UseAny || op.Reg != Slot {
			continue
		}
		value := &a.values[op.VReg]
		if value.reg == Slot {
			from := Slot
			if value.Constant {
				from = Remade
			} else if op.Role == UseAny && !a.worthLoading(op) {
				continue
			}
			r := a.take(value, read, 0)
			a.Moves = append(a.Moves, Move{Value: op.VReg, From: from, To: r, Before: a.at})
			a.place(op.VReg, r)
			value.stored = true
		}
		op.Reg = value.reg
		read |= op.Reg.Set()
	}
	return read
}

// worthLoading reports whether an operand that could be read from its slot will soon be used again.
func (a *Allocator) worthLoading(op *Operand) bool {
	return !op.last && a.class(&a.values[op.VReg])&^a.occupied != 0
}

func (a *Allocator) assignDefs(operands []Operand, read, dying x86.RegSet) {
	var written x86.RegSet
	dead := false
	for i := range operands {
		op := &operands[i]
		if !op.Role.IsDef() {
			continue
		}
		locked, cheap := written, dying
		if op.Role != Def {
			locked, cheap = locked|read, 0
		}
		if next := i + 1; op.Role != DefEarly && next < len(operands) && operands[next].Role <= UseAny {
			if reused := operands[next].Reg.Set() & dying &^ written; reused != 0 && !readTwice(operands, next) {
				locked, cheap = locked&^reused, reused
			}
		}
		value := &a.values[op.VReg]
		op.Reg, value.next = a.take(value, locked, cheap), op.next
		a.define(op.VReg, op.Reg)
		written |= op.Reg.Set()
		dead = dead || op.last
	}
	if dead {
		a.killDeadDefs(operands)
	}
}

func readTwice(operands []Operand, i int) bool {
	for j := range operands {
		if j != i && operands[j].VReg == operands[i].VReg {
			return true
		}
	}
	return false
}

func (a *Allocator) killDeadDefs(operands []Operand) {
	for i := range operands {
		if op := &operands[i]; op.Role.IsDef() && a.dies(op) {
			a.kill(op.VReg)
		}
	}
}
