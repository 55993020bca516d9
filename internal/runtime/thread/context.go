// Package thread runs generated code inside a Go process, on stacks of its own, and walks those stacks.
//
// A [Stack] holds frames, and whatever reads them needs nothing else. A [Thread] has a context, and runs on a stack.
// It is either in managed state, where it may hold raw references and no collection can
// start, or outside. Generated code always runs in managed state. Each time that it calls Go it
// leaves its registers in an exit frame on its stack, which is where a walk starts.
package thread

import (
	"math"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// Registers are the general registers under their DWARF numbers, and the low halves of the vector ones.
type Registers struct {
	Ints   [16]uint64
	Floats [16]uint64
}

// The registers that the runtime reads by their roles. A test ties the assembly to the same description.
var (
	stackPointer, framePointer = numberOf(abi.Machine.StackPointer), numberOf(abi.Machine.FramePointer)
	firstArg, firstResult      = numberOf(abi.C.Args.Regs[target.General][0]), numberOf(abi.C.Results.Regs[target.General][0])
)

func numberOf(r target.Reg) stackmap.Register { return stackmap.Register(abi.Machine.DWARF(r)) }

// A context is what R15 points at. It starts as package abi says.
type context struct {
	poll                    uint64
	collector               [abi.NumCollectorWords]uint64
	gateTarget              uintptr
	gateStackBytes          uint16
	gateVectorBytes         uint8
	routineArgs             gc.RoutineArgs
	heapStart, heapSize     uint64
	movingStart, movingSize uint64
	interiors               uintptr // The heap's abi.Interiors, which it keeps alive.
	heapByte, heapByteSpan  uint8
	pending                 [abi.PendingBytes / gc.WordBytes]uint64

	goSP, goBP  uintptr // The assembly notes here where it left the goroutine's stack.
	entrySP     uintptr // RSP for the call from Go that is about to start, or is not yet attended.
	exitSP      uintptr // RSP at the last call to Go: one word below its exit frame.
	target      uintptr // Where enter or resumeAt goes.
	request     uint32  // An abi.Routine, visitRequest, or firstHost plus a HostID.
	attended    bool    // Whether Thread.attend has the innermost call from Go, or must take it.
	vectorBytes uint8   // The size of the processor's vectors.
	fillBytes   uint8   // Unless it is zero, the next entry to generated code loads the saved vectors, at that size.
	resultBytes uint8   // Unless it is zero, a return to Go saves them.
	foreignSP   uintptr // Where the assembly returns from, beyond the gate.
	foreignG    uintptr // What Go takes to be running meanwhile, by which the fault handler knows the system thread. Otherwise zero.
	fault       fault
	transfer    Registers // The arguments and then the results of a call from Go.
	knownRoots  [knownRuns]rootRun
}

func (c *context) address() uintptr { return uintptr(unsafe.Pointer(c)) }

// A fault is what the signal handler saw. Its signal is zero if there is none.
type fault struct{ signal, code, address, pc, sp, bp uintptr }

// These give the assembly the layout of abi.Interiors, and the numbers that it needs.
type interiors abi.Interiors //nolint:unused // The assembly reads it.

//nolint:unused // Likewise.
const (
	escapeRequest    = uint32(abi.Escape)
	holdsRefsRequest = uint32(abi.HoldsRefs)
	storeRequest     = uint32(abi.CheckStore)
	piecesRequest    = uint32(abi.CheckPieces)
	copyRequest      = uint32(abi.CheckCopy)
	wordRequest      = uint32(abi.CheckWord)
	savedVectors     = abi.SavedVectors
	irregular        = uint64(gc.Irregular)
)

// The requests that are no abi.Routine.
const (
	visitRequest = uint32(abi.NumRoutines) + iota // A poll that is no safepoint, from a long memmove or its kin.
	firstHost
)

// tripped in the poll word is above any RSP.
const tripped = math.MaxUint64

// at views memory outside Go's heap.
func at[T any](address uintptr) *T { return *(**T)(unsafe.Pointer(&address)) }
