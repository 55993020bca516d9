package thread

import (
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/runtime/codemem"
	"github.com/stillpoint/stillpoint/stackmap"
)

// Code is what the runtime knows of one function in the arena. It must not change while registered.
type Code struct {
	Address uintptr // A multiple of codemem.Granule.
	Size    uint32
	Maps    *stackmap.Function
	Owner   CodeOwner
}

// A CodeOwner is whoever registered some code.
type CodeOwner interface {
	// TrapAt returns the reason for the trap instruction at an offset, if there is one.
	TrapAt(offset uint32) (abi.Trap, bool)
	// WhyUnwalkable returns the error for a return address, at an offset, where a walk had to end.
	WhyUnwalkable(offset uint32) error
}

const chunkGranules = 2048

// A codeTable finds code by address in constant time and with no lock: it has an entry for each granule of the arena.
type codeTable struct {
	base   uintptr
	epoch  atomic.Uint64 // Changes when an address may come to mean other code.
	chunks [codemem.CodeBytes / codemem.Granule / chunkGranules]atomic.Pointer[codeChunk]
}

type codeChunk [chunkGranules]atomic.Pointer[Code]

func (table *codeTable) covers(pc uintptr) bool { return pc-table.base < codemem.CodeBytes }

func (table *codeTable) at(pc uintptr) *Code {
	if !table.covers(pc) {
		return nil
	}
	granule := (pc - table.base) / codemem.Granule
	if chunk := table.chunks[granule/chunkGranules].Load(); chunk != nil {
		return chunk[granule%chunkGranules].Load()
	}
	return nil
}

// safepoint returns the code that a return address is in, and its map. Either may be nil.
func (table *codeTable) safepoint(returnAddress uintptr) (*Code, *stackmap.Record) {
	code := table.at(returnAddress - 1)
	if code == nil {
		return nil, nil
	}
	return code, code.Maps.Lookup(uint32(returnAddress - code.Address))
}

func (table *codeTable) set(code, to *Code) {
	for offset := uintptr(0); offset < uintptr(code.Size); offset += codemem.Granule {
		granule := (code.Address + offset - table.base) / codemem.Granule
		chunk := &table.chunks[granule/chunkGranules]
		if chunk.Load() == nil {
			chunk.CompareAndSwap(nil, new(codeChunk))
		}
		chunk.Load()[granule%chunkGranules].Store(to)
	}
}

// Register makes code walkable. It must precede any call of it.
func (w *World) Register(code *Code) { w.code.set(code, code) }

// Unregister forgets code that no frame uses, during a Stop.
func (w *World) Unregister(code *Code) {
	w.code.set(code, nil)
	w.code.epoch.Add(1)
}

// CodeAt returns the code that holds an address, or nil.
func (w *World) CodeAt(pc uintptr) *Code { return w.code.at(pc) }
