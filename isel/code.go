package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/stackmap"
)

// Alignment is what the address of a function's code must be a multiple of.
const Alignment = 64

// Code is one compiled function, position-independent but for its relocations.
type Code struct {
	Symbol ssa.SymbolID
	// Text starts with the entry. Instructions end at DataOffset; constants and jump tables follow.
	Text        []byte
	DataOffset  uint32
	Relocations []Relocation
	Maps        stackmap.Function
	Spared      target.RegSet     // The registers that a call of it leaves alone, if they were worked out. They may be more than its convention says.
	Labels      []Label           // In order of Block.
	Traps       []TrapSite        // In order of Offset.
	Unmapped    []Unmapped        // In order of Start.
	Handovers   []Handover        // In order of Offset.
	Lines       []Line            // In order of Offset.
	Inlined     []ssa.InlinedCall // Those that Lines name, and others.
	Notes       []Note            // In order of Offset; only with Options.Notes.
}

// A RelocationKind says what the target of a relocation is.
type RelocationKind uint8

// Each kind fills 32 bits with target + Addend - the address of those bits.
const (
	CallSymbol    RelocationKind = iota // A function, or a stub that jumps to it.
	CallRoutine                         // An abi.Routine, or a stub that jumps to it and changes no register.
	SymbolAddress                       // A symbol that this module defines.
	SymbolSlot                          // A word that holds the address of a symbol defined elsewhere, or replaceable.
)

// A Relocation is a reference from code to something outside it.
type Relocation struct {
	Offset uint32
	Target uint32 // An ssa.SymbolID, or for CallRoutine an abi.Routine.
	Addend int32
	Kind   RelocationKind
}

// A TrapSite is a UD2 instruction, or an INT3 where there is room for no more.
type TrapSite struct {
	Offset uint32
	Trap   abi.Trap
}

// Unmapped is code whose calls have no stack map, by its return addresses from Start to End inclusive.
// It names the culprit if such a call reaches a safepoint after all. Calls of routines, which never do, are left out.
type Unmapped struct {
	Start, End uint32
	// Hook says that it came from a strategy or a collector. Otherwise it is a call that rests on "gc-leaf-function", or on a proof.
	Hook bool
}

// A Handover is a call of the deoptimisation handler that has arguments or follows another call, by its return address.
type Handover struct {
	Offset uint32
	Args   []ssa.Type // They are passed as in C.
	// AfterReturn and AfterThrow say that the frame was found invalid when a call came back so.
	AfterReturn, AfterThrow bool
}

// A Line says where the code from Offset on came from.
type Line struct {
	Offset uint32
	Meta   ssa.MetaID // Its debug location, if it has one.
	Within ssa.Pos    // It names an inlined call, or is zero.
}

// A Note is a remark for a disassembly, such as GC_TRANSITION_START, on the instruction at Offset.
type Note struct {
	Offset uint32
	Text   string
}
