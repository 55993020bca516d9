package jit

// A module has up to three kinds of block in its engine's arena, all within 32 bits of each other:
//
//	stubs       for each weak, lazy or tiered function a jump, which is its address; for a weak one another,
//	            which no strong definition overrides; and for a lazy one a call to Go
//	code        functions, and then a word for each symbol whose address they load
//	variables
//
// Linking gives everything an address, then fills in relocations, and only then lets code be reached.

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/runtime/codemem"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/isel"
)

const jumpBytes = thread.JumpTarget + 8

func roundUp[T int | int64 | uintptr](n, align T) T { return (n + align - 1) &^ (align - 1) }

// cut takes the first n bytes that have an alignment off a block.
func cut(b *codemem.Block, n, align int) codemem.Block {
	start := int(roundUp(b.Address, uintptr(align)) - b.Address)
	first := codemem.Block{Address: b.Address + uintptr(start), Bytes: b.Bytes[start : start+n : start+n]}
	b.Address, b.Bytes = first.Address+uintptr(n), b.Bytes[start+n:]
	return first
}

func (m *Module) own(block codemem.Block, err error) (codemem.Block, error) {
	if err == nil {
		m.blocks = append(m.blocks, block)
	}
	return block, err
}

// defineAt makes the module's own definition of s. Only its first address counts.
func (m *Module) defineAt(s *ssa.Symbol, address uintptr) *symbol {
	l := &m.links[s.ID]
	if l.own.address == 0 {
		l.own = symbol{name: s.Name, address: address, entry: address, module: m, source: s}
	}
	if l.symbol == nil {
		l.symbol = &l.own
	}
	return &l.own
}

// stubLayout returns a size of zero for a symbol that needs no stub.
func (m *Module) stubLayout(s *ssa.Symbol) (size, align int) {
	if s.Body != nil && s.Linkage.IsReplaceable() {
		size += jumpBytes
	}
	if s.Body != nil && m.engine.lazy {
		size += thread.StubBytes
	}
	if size == 0 && !m.tiering.countsIn(s) {
		return 0, 1
	}
	return jumpBytes + size, max(jumpBytes, int(s.Align))
}

func (m *Module) placeStubs() error {
	total, most := 0, 1
	for _, s := range m.source.Symbols {
		size, align := m.stubLayout(s)
		total, most = roundUp(total, align)+size, max(most, align)
	}
	if total == 0 {
		return nil
	}
	rest, err := m.own(m.engine.world.Arena.Code(total, most))
	for i := 0; i < len(m.links) && err == nil; i++ {
		s := m.source.Symbols[i]
		if size, align := m.stubLayout(s); size > 0 {
			err = m.writeStubs(s, cut(&rest, size, align))
		}
	}
	return err
}

func (m *Module) writeStubs(s *ssa.Symbol, rest codemem.Block) error {
	function := m.defineAt(s, rest.Address)
	writeJump := func() *atomic.Uint64 {
		stub := cut(&rest, jumpBytes, 1)
		thread.WriteJump(stub.Bytes, 0)
		return (*atomic.Uint64)(unsafe.Pointer(&stub.Bytes[thread.JumpTarget]))
	}
	function.jump = writeJump()
	if s.Linkage.IsReplaceable() {
		function.body = rest.Address
		function.bodyJump = writeJump()
	}
	if !m.engine.lazy {
		return nil
	}
	compiler := &host{serve: function.compileOnCall}
	if own, _, err := function.signature(); err == nil { // Otherwise compiling will give the error.
		compiler.vectorBytes = own.vectorBytes
	}
	err := m.writeHostStub(rest.Bytes, compiler)
	function.start = rest.Address
	function.route()
	return err
}

// placedCode has its addresses, but not yet its relocations.
type placedCode struct {
	functions []loadedCode
	slots     codemem.Block
	borrowed  []compile.Definition // For the symbols past the module's own.
}

func codeLayout(m *ssa.Module, code *isel.Code) (size, align int) {
	return roundUp(len(code.Text), isel.Alignment), max(isel.Alignment, int(m.Symbols[code.Symbol].Align))
}

func measureCode(m *ssa.Module, functions []*isel.Code) (total, most int) {
	slots := 0
	for _, code := range functions {
		size, align := codeLayout(m, code)
		total, most = roundUp(total, align)+size, max(most, align)
		for i := range code.Relocations {
			if code.Relocations[i].Kind == isel.SymbolSlot {
				slots++
			}
		}
	}
	return total + 8*slots, most
}

func (m *Module) placeCode(functions []*isel.Code) (placedCode, error) {
	if len(functions) == 0 {
		return placedCode{}, nil
	}
	rest, err := m.own(m.engine.world.Arena.Code(measureCode(m.source, functions)))
	if err != nil {
		return placedCode{}, err
	}
	loaded := make([]loadedCode, len(functions))
	for i, code := range functions {
		size, align := codeLayout(m.source, code)
		block, s := cut(&rest, size, align), m.source.Symbols[code.Symbol]
		copy(block.Bytes, code.Text)
		m.defineAt(s, block.Address).code = &loaded[i]
		loaded[i] = loadedCode{
			Code: Code{s.Name, block.Address, (*ir.Module)(m.source), code}, module: m, bytes: block.Bytes,
			runtime: thread.Code{Address: block.Address, Size: uint32(len(code.Text)), Maps: &code.Maps, Owner: &loaded[i]},
		}
	}
	return placedCode{functions: loaded, slots: rest}, nil
}

func (m *Module) relocate(placed placedCode) error {
	for i := range placed.functions {
		code := &placed.functions[i]
		for _, r := range code.Relocations {
			target, err := m.relocationTarget(r, &placed)
			if err != nil {
				return err
			}
			distance := int64(target) + int64(r.Addend) - int64(code.Address) - int64(r.Offset)
			if distance != int64(int32(distance)) {
				s := m.source.Symbols[code.Symbol]
				return errorAt(m.source, s, fmt.Errorf("@%s uses an address that is too far from its symbol", s.Name))
			}
			binary.LittleEndian.PutUint32(code.bytes[r.Offset:], uint32(distance))
		}
	}
	return nil
}

func (m *Module) relocationTarget(r isel.Relocation, placed *placedCode) (_ uintptr, err error) {
	var s *symbol
	slot := new(uintptr)
	switch past := int(r.Target) - len(m.links); {
	case r.Kind == isel.CallRoutine:
		return m.routine(abi.Routine(r.Target))
	case past >= 0:
		s = (*symbol)(placed.borrowed[past].(*lent))
	case r.Kind == isel.CallSymbol && m.links[r.Target].callsOwnBody():
		return m.links[r.Target].own.entry, nil
	default:
		s, err = m.target(ssa.SymbolID(r.Target))
		slot = &m.links[r.Target].slot
	}
	switch {
	case err != nil:
		return 0, err
	case r.Kind == isel.CallSymbol:
		return s.entry, nil
	}
	pointer, err := s.pointer()
	if err != nil || r.Kind == isel.SymbolAddress {
		return pointer, err
	}
	if *slot == 0 {
		word := cut(&placed.slots, 8, 8)
		binary.LittleEndian.PutUint64(word.Bytes, uint64(pointer))
		*slot = word.Address
	}
	return *slot, nil
}

// activate makes relocated code known to the runtime and the listener, and then lets its stubs reach it.
// It does so even if the listener panics, and returns the first such error.
func (m *Module) activate(functions []loadedCode) (first error) {
	e := m.engine
	m.code = slices.Grow(m.code, len(functions))
	defer m.connect(functions) // A listener may call Goexit.
	for i := range functions {
		code := &functions[i]
		m.code = append(m.code, code)
		e.world.Register(&code.runtime)
		m.addSites(code)
		first = cmp.Or(first, e.tell(Listener.Loaded, code))
	}
	return first
}

func (m *Module) connect(functions []loadedCode) {
	for i := range functions {
		if functions[i].continues {
			continue
		}
		s := &m.links[functions[i].Symbol].own
		s.start = functions[i].Address
		if s.jump != nil {
			s.route()
		}
		if s.body == 0 && (functions[i].isFinal || !m.tiering.countsIn(s.source)) {
			s.entry = s.start
		}
		if functions[i].isFinal {
			m.tiering.Settle(functions[i].Code.Code)
		}
	}
}

// compileOnCall serves the stub of a lazy function. The thread stays in
// managed state, since no map lists the references among the arguments.
func (s *symbol) compileOnCall(t *Thread, h *host) error {
	m, e := s.module, s.module.engine
	functions, err := m.lazy.Alone(s.source.Body)
	if err != nil {
		return err
	}
	return e.locked(func() error {
		if s.code == nil && s.unlinkable == nil { // Another thread may have been quicker.
			placed, err := m.placeCode(functions)
			if err != nil {
				return err
			}
			s.unlinkable = m.relocate(placed)
			if s.unlinkable != nil {
				s.code = nil
			} else if err := m.activate(placed.functions); err != nil {
				return err
			}
		}
		t.runtime.Continue(s.ownAddress())
		t.runtime.FillVectors(h.vectorBytes)
		return s.unlinkable
	})
}
