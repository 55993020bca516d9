package regalloc

import (
	"fmt"

	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A Program is a function as it was finally encoded, for [Check].
type Program struct {
	Function    *Function
	Steps       []Step // In order of address. The label of a block is its ID.
	Maps        *stackmap.Function
	CalleeSaved x86.RegSet
	SlotOf      func(VReg) Place
	OffsetOf    func(x86.Label) uint32
}

// A Place is a register, or if Reg is Slot, the word at Offset from the frame's base register.
type Place struct {
	Reg    x86.Reg
	Offset int32
}

func (p Place) String() string {
	if p.Reg == Slot {
		return fmt.Sprintf("the slot at %+d", p.Offset)
	}
	return p.Reg.String()
}

// A StepKind says what a step does.
type StepKind uint8

// The kinds of step. Each goes on to the next, but for Stop.
const (
	Label      StepKind = iota // Label is here.
	Execute                    // Inst runs. If it calls, it returns to the offset ReturnsTo.
	Copy                       // From is copied to To; if From is Remade, the constant Value is made there.
	Jump                       // Control may go to Label, completing Edge unless that is NoEdge.
	Unwind                     // As Jump, by a throw from the call before.
	BuildFrame                 // The prologue.
	Stop
)

// NoEdge is the Edge of a jump that stays within one block or edge.
const NoEdge EdgeID = -1

// A Step is one event in the final code.
type Step struct {
	Kind      StepKind
	Label     x86.Label
	Edge      EdgeID
	Inst      int32
	ReturnsTo uint32
	Value     VReg
	From, To  Place
}

var dwarfNumbers = [8]stackmap.Register{
	stackmap.RAX, stackmap.RCX, stackmap.RDX, stackmap.RBX, stackmap.RSP, stackmap.RBP, stackmap.RSI, stackmap.RDI,
}

// DWARF returns a register's number in a stack map.
func DWARF(r x86.Reg) stackmap.Register {
	switch {
	case r < x86.R8:
		return dwarfNumbers[r]
	case r.IsVector():
		return stackmap.XMM0 + stackmap.Register(r-x86.XMM0)
	}
	return stackmap.Register(r)
}

// placeAt returns the place that a location in a stack map reads, if it reads one.
func placeAt(location stackmap.Location) (Place, bool) {
	if location.Kind == stackmap.Indirect {
		return Place{Slot, location.Offset}, true
	}
	for r := range x86.Reg(x86.NumRegs) {
		if location.Kind == stackmap.InRegister && DWARF(r) == location.Register {
			return Place{Reg: r}, true
		}
	}
	return Place{}, false
}
