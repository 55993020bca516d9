package thread

import (
	"encoding/binary"
	"errors"
	"iter"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/codemem"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A World is the threads that share one heap and one arena of code, and stop together. It is safe for concurrent use.
type World struct {
	// Arena is the owner's to allocate from, under a lock of its own.
	Arena *codemem.Arena
	// VectorBytes is the size of the widest vector that its code passes. It must be set before there is a thread.
	VectorBytes uint8
	// Sample, if set, is given the stack of each running thread about once a millisecond. An error ends that thread's Call.
	Sample atomic.Pointer[func(trace []uintptr) error]
	// Collected, if set, is told who has collected, or nil if no thread did, while the world is still stopped.
	Collected func(Owner)

	heap       *gc.Heap
	otherRoots iter.Seq[RootSet]
	code       codeTable
	routines   uintptr
	hosting    *hosting // Nil unless it is hosted.

	stopping atomic.Bool
	turn     sync.Mutex // Held through a stop. It guards threads.
	threads  roots.Roster[*Thread]
	stopper  *Thread // The one that is collecting, if any.
	arrivals chan struct{}
}

// NewWorld makes a world on a heap. The other roots are those of no stack or thread.
func NewWorld(heap *gc.Heap, otherRoots iter.Seq[RootSet]) (*World, error) {
	if err := installHandlers(); err != nil {
		return nil, err
	}
	arena, err := codemem.New()
	if err != nil {
		return nil, err
	}
	w := &World{Arena: arena, heap: heap, otherRoots: otherRoots, code: codeTable{base: arena.Base()}, arrivals: make(chan struct{}, 1)}
	block, err := arena.Code(int(abi.NumRoutines)*StubBytes, 1)
	if err != nil {
		return nil, errors.Join(err, arena.Close())
	}
	w.routines = block.Address
	private.Of(heap).Serve((*requests)(w))
	host, preserving, _ := stubAddresses()
	var native [abi.NumRoutines]uintptr
	native[abi.Memmove], native[abi.Memset], native[abi.Memcmp], native[abi.Strlen] = routineAddresses()
	native[abi.Escape], native[abi.HoldsRefs] = interiorAddresses()
	native[abi.CheckStore], native[abi.CheckPieces], native[abi.CheckCopy], native[abi.CheckWord] = checkAddresses()
	for r := range abi.NumRoutines {
		stub := block.Bytes[int(r)*StubBytes:]
		switch {
		case r.IsMaths(): // The owner compiles these.
		case native[r] != 0:
			WriteJump(stub, native[r])
		case r == abi.Gate:
			_, gate := vectorStubAddresses()
			writeRequest(stub, uint32(r), gate)
		case r.PreservesAll():
			writeRequest(stub, uint32(r), preserving)
		default:
			writeRequest(stub, uint32(r), host)
		}
	}
	return w, nil
}

// Close unmaps the world's code. Every thread must have been closed.
func (w *World) Close() error { return w.Arena.Close() }

// Routine returns the address at which generated code calls r, which is not one of the maths routines.
func (w *World) Routine(r abi.Routine) uintptr { return w.routines + uintptr(r)*StubBytes }

// A HostID tells a thread's [Owner] which host function is called.
type HostID uint32

// StubBytes is the room that a stub needs.
const StubBytes = 32

// WriteHostStub writes a function that calls Owner.Host.
func WriteHostStub(stub []byte, id HostID) {
	host, _, _ := stubAddresses()
	writeRequest(stub, firstHost+uint32(id), host)
}

// WriteHostVectorsStub is a slower WriteHostStub, for a function that takes vectors. It saves them in the thread's Overflow.
func WriteHostVectorsStub(stub []byte, id HostID) {
	host, _ := vectorStubAddresses()
	writeRequest(stub, firstHost+uint32(id), host)
}

// WriteHostWordsStub is a quicker WriteHostStub, for a host of at most four integers and one integer result.
func WriteHostWordsStub(stub []byte, id HostID) {
	writeRequest(stub, firstHost+uint32(id), hostWordsAddress())
}

func writeRequest(stub []byte, request uint32, exit uintptr) {
	stub = append(stub[:0], 0x41, 0xC7, 0x87) // MOV DWORD [R15+offset], request
	stub = binary.LittleEndian.AppendUint32(stub, uint32(unsafe.Offsetof(context{}.request)))
	stub = binary.LittleEndian.AppendUint32(stub, request)
	WriteJump(stub[len(stub):cap(stub)], exit)
}

// JumpTarget is the offset of the word that holds the target of a [WriteJump] stub. The stub ends with it.
const JumpTarget = 8

// WriteJump writes a stub that jumps anywhere and changes no register.
func WriteJump(stub []byte, target uintptr) {
	stub = append(stub[:0], 0xFF, 0x25, 2, 0, 0, 0, 0xCC, 0xCC) // JMP [RIP+2]
	binary.LittleEndian.PutUint64(stub[JumpTarget:JumpTarget+8], uint64(target))
}
