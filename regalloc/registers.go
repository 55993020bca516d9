package regalloc

import "github.com/stillpoint/stillpoint/internal/x86"

// A registers says what every register holds at one point.
type registers struct {
	holder   [x86.NumRegs]VReg // Meaningful where occupied.
	occupied x86.RegSet
	stored   x86.RegSet // Those whose values are in their slots too. Meaningful where occupied.
}

func (s *registers) at(r x86.Reg) VReg { return s.holder[r%x86.NumRegs] }

// find returns the register that holds v, or Slot. It tries the likely one first.
func (s *registers) find(v VReg, likely x86.Reg) x86.Reg {
	if s.at(likely) == v && s.occupied.Has(likely) {
		return likely
	}
	for r := range s.occupied.All() {
		if s.at(r) == v {
			return r
		}
	}
	return Slot
}

func (a *Allocator) valueIn(r x86.Reg) *valueState { return &a.values[a.now.at(r)] }

func (a *Allocator) isStored(value *valueState) bool {
	return !(a.now.occupied &^ a.now.stored).Has(value.reg)
}

func (a *Allocator) place(v VReg, r x86.Reg, stored bool) {
	now, set := &a.now, r.Set()
	now.holder[r%x86.NumRegs], a.values[v].reg = v, r
	now.occupied, now.stored, a.Written = now.occupied|set, now.stored&^set, a.Written|set
	if stored {
		now.stored |= set
	}
}

// release frees a value's register, if it has one.
func (a *Allocator) release(value *valueState) {
	a.now.occupied &^= value.reg.Set()
	value.reg = Slot
}

// relocate gives a value another register, as stored or not as it was.
func (a *Allocator) relocate(v VReg, to x86.Reg) {
	stored := a.isStored(&a.values[v])
	a.release(&a.values[v])
	a.place(v, to, stored)
}

// evict frees a register whose value is still live.
func (a *Allocator) evict(r x86.Reg) {
	v := a.now.at(r)
	if !a.now.stored.Has(r) {
		a.Moves = append(a.Moves, Move{Value: v, Into: v, From: r, To: Slot, Before: a.at})
		a.needSlot(v)
		a.framed = true
	}
	a.release(&a.values[v])
}
