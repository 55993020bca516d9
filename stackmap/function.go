// Package stackmap describes where the values of a stopped frame are, and reads and writes
// that description in LLVM's StackMap format, version 3.
package stackmap

import "github.com/stillpoint/stillpoint/internal/abi"

// A Register is an x86-64 register under its DWARF number.
type Register uint8

// The registers. XMMn is XMM0 + n.
const (
	RAX Register = iota
	RDX
	RCX
	RBX
	RSI
	RDI
	RBP
	RSP
	R8
	R9
	R10
	R11
	R12
	R13
	R14
	R15
	RIP
	XMM0
)

// CalleeSaved lists the registers that a frame may save, in the order in which it pushes them.
// Those after R14 are saved only under preserve_mostcc.
var CalleeSaved = calleeSaved()

func calleeSaved() (registers []Register) {
	for _, r := range abi.Machine.SaveOrder {
		registers = append(registers, Register(abi.Machine.DWARF(r)))
	}
	return registers
}

// A LocationKind says how to get a value from its [Location]. The numbers are LLVM's.
type LocationKind uint8

// The kinds of location.
const (
	InRegister    LocationKind = iota + 1 // The value is in Register.
	Direct                                // The value is the address Register + Offset.
	Indirect                              // The value is stored at Register + Offset.
	Constant                              // The value is Offset.
	ConstantIndex                         // The value is Constants[Offset].
)

// A ValueKind says what a location's bits mean. LLVM's format does not keep it.
type ValueKind uint8

// The kinds of value.
const (
	Integer ValueKind = iota // Only the low Size bytes count.
	Float
	Pointer
	Reference
	Derived // A reference that may point anywhere; one of the record's pairs gives its base.
)

// A Location says where one value is while a call is in progress. RSP means its value before the
// call pushed the return address.
type Location struct {
	Kind     LocationKind
	Value    ValueKind
	Register Register
	Size     uint16
	Offset   int32
}

// A Pair is a reference to update, with its base. For a base, both are the same location.
// A base is also listed in a pair of its own, and no location is the Derived of two pairs.
type Pair struct{ Base, Derived Location }

// A Range is a part of one of a [Function]'s arrays.
type Range struct{ Start, End uint32 }

// A Record describes one safepoint.
type Record struct {
	ID         uint64
	Offset     uint32 // Of the return address, from the start of the function.
	LandingPad uint32 // The offset where a throw resumes this frame; zero if it has none.
	PatchBytes uint32 // How many bytes before Offset may be patched.
	Convention uint16
	Flags      uint8 // LLVM's statepoint flags.
	// Frameless says that the function has not built its frame: its own return address is at RSP.
	Frameless bool
	// Patchpoint says that it is a stackmap's or a patchpoint's, whose live values are the deopt ones.
	Patchpoint bool
	Deopt      Range  // In Locations.
	Objects    Range  // In Locations: the stack objects that the statepoint listed as gc-live.
	Pairs      Range  // In Pairs: its own. [Function.PairsOf] adds those of its groups.
	Group      uint32 // In Groups, or zero.
}

// A Frame is the layout of a function's frame once built. Below the return address come the
// saved registers, then spill slots and stack objects, then outgoing arguments at RSP.
type Frame struct {
	Size  uint32 // From RSP up to the return address. Meaningless if Dynamic.
	Saved uint16 // Bit i is set if CalleeSaved[i] is pushed.
	// Dynamic says that RBP points at the saved RBP, just below the return address, and that RSP varies.
	Dynamic bool
}

// A Depth says how far the return address is above RSP from one instruction until the next Depth.
// Before the first it is zero. It lets a fault or a profiler's sample find the caller from anywhere.
type Depth struct {
	Offset uint32
	Bytes  int32 // Or FromRBP.
}

// FromRBP is the depth of a dynamic frame once built.
const FromRBP = -1

// A Function holds the stack maps of one function.
type Function struct {
	Frame   Frame
	Records []Record // In order of Offset.
	Depths  []Depth  // In order of Offset.
	// ObjectRoots are the references inside stack objects, lowest first, which are roots at every record but a frameless one.
	ObjectRoots []Location
	// Groups are ranges of Pairs that records share, in a function with very many of both.
	// A record has the pairs of the groups Group, Group/2 and so on down to 1.
	Groups []Range

	Locations []Location
	Pairs     []Pair
	Constants []uint64
}
