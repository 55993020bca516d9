package checker

import (
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/regalloc"
)

// A Program is a function as it was finally encoded, with what its IR demands of it.
type Program struct {
	Machine     *target.Machine
	CalleeSaved target.RegSet // What the function's own convention preserves.

	// Function gives the blocks and the operands. Its Values, Traits and Clobbers steered the
	// allocator, so they are not read: Values and DemandOf say the same, independently.
	Function *regalloc.Function
	Values   []regalloc.Value
	DemandOf func(inst int32) Demand

	Objects       []Object
	Incoming      Place // Where the code expects its first stack argument.
	OutgoingBytes int32 // How far above the stack pointer it stores arguments.

	Steps    []Step // In order of address.
	SlotOf   func(regalloc.VReg) Place
	OffsetOf func(LabelID) uint32
	Maps     Maps
}

// Maps are what the runtime will believe of a function.
type Maps struct {
	Saved      []target.Reg // In the order in which they are pushed.
	FrameBytes int32        // The depth of the frame once built, or Varies.
	DepthAt    func(offset uint32) int32
	Standing   []Place  // The roots of every safepoint that has the frame.
	Offsets    []uint32 // Of the safepoints' return addresses.
	// At returns the map for exactly that return address, and fails if there is none that the runtime could follow.
	At func(offset uint32) (*Map, error)
}

// Varies is the depth of a frame that the frame pointer points at. Any other is how far the stack pointer has gone down since entry.
const Varies = -1

// A Map describes one safepoint.
type Map struct {
	Frameless  bool
	LandingPad uint32 // Zero if there is none.
	Roots      []Root
	Deopt      []Place // Of the call's first operands. Reg is Remade for one that the map itself gives.
}

// A Root is a word that a collection changes by as much as it changes the one at Base. A base is its own.
type Root struct{ At, Base Place }

// A Demand is what an instruction does besides reading and writing its operands.
type Demand struct {
	Clobbers   target.RegSet
	Traits     regalloc.Traits
	Unwinds    bool  // It has a landing pad.
	StackAlign int32 // Of a Call: what the stack pointer must be a multiple of.
}

// An Object is a stack object, and the place that the code takes for its start.
type Object struct {
	Start       Place
	Size, Align int64
	Refs        []int32
}

// A Place is a register, or if Reg is Slot, the memory at Base + Offset.
type Place struct {
	Reg, Base target.Reg
	Offset    int32
}

// A LabelID names a place in the code. That of a block is the block's ID.
type LabelID uint32

// A StepKind says what a step does.
type StepKind uint8

// The kinds of step. Each goes on to the next, but for Leave, Stop and Fall.
const (
	Label    StepKind = iota // Label is here.
	Execute                  // Inst runs.
	Copy                     // Bytes of From are copied to To; if From is Remade, the constant Value is made there.
	Swap                     // The registers From and To are exchanged.
	Subtract                 // From is subtracted from To.
	Add                      // From is added to To.
	Jump                     // Control may go to Label, completing Edge unless that is NoEdge.
	Unwind                   // As Jump, by a throw from the call before.
	Enter                    // Control completes Edge, and goes on into a copy of the block Label.
	Leave                    // A return or a tail call.
	Stop
	Fall // The Jump before is no instruction, since Label comes next.

	Push         // The register From is pushed.
	Pop          // The register To is popped.
	PointAtFrame // The frame pointer is set to the stack pointer.
	Grow         // Bytes are subtracted from the stack pointer.
	Realign      // The stack pointer is rounded down to a multiple of Bytes.
	Rewind       // The stack pointer is set to the address of From.
	Clear        // Bytes are zeroed, from To upward.
	FrameBuilt   // The prologue ends.
	UseFrame     // The address of a stack object or a stack argument is taken.
	Allocate     // The stack pointer goes down to a multiple of Bytes, and the new memory starts at From.
)

// NoEdge is the Edge of a jump that stays within one block or edge.
const NoEdge regalloc.EdgeID = -1

// A Step is one event in the final code.
type Step struct {
	Kind  StepKind
	Label LabelID
	Edge  regalloc.EdgeID
	Inst  int32
	// Offset is where the code is once a call or a change of the frame is done, and before any other step.
	Offset   uint32
	Bytes    int32
	Value    regalloc.VReg
	From, To Place
}
