package jit

import (
	"encoding/binary"
	"errors"
	"strings"

	"github.com/stillpoint/stillpoint/internal/compile/globals"
	"github.com/stillpoint/stillpoint/internal/runtime/codemem"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A variable is a global variable on its way into memory.
type variable struct {
	globals.Contents
	source  *ssa.Symbol
	section string // If the module mentions its bounds.
}

// storage is where a variable lies.
type storage struct {
	codemem.Block
	refs      globals.RefRuns
	takenOver bool     // By a strong definition.
	aside     *storage // Its other contents, during a takeover.
}

// after returns where v would start, and end, if it followed so many bytes. Each has an address of its own, unless that would leave a gap in a section.
func (v *variable) after(used int64) (start, end int64) {
	start = roundUp(used, v.Align)
	if v.section != "" {
		return start, start + v.Size
	}
	return start, start + max(v.Size, 1)
}

func layOutVariables(m *ssa.Module) (variables []variable, err error) {
	layout, size, localSize := globals.Layout{Module: m}, int64(0), int64(0)
	for _, s := range m.Symbols {
		if s.Kind != ssa.VariableSymbol || !s.IsDefined() || strings.HasPrefix(s.Name, "llvm.") {
			continue
		}
		v := variable{source: s, section: boundedSection(m, s)}
		if v.Contents, err = layout.Add(s); err != nil {
			return nil, err
		}
		_, size = v.after(size)
		if size > codemem.DataBytes {
			return nil, m.Source.Errorf(s.Pos, "a module's variables may have at most %d bytes in all", codemem.DataBytes)
		}
		if s.ThreadLocal {
			if _, localSize = v.after(localSize); localSize > codemem.LocalBytes {
				return nil, m.Source.Errorf(s.Pos, "thread_local variables may have at most %d bytes in all", codemem.LocalBytes)
			}
		}
		variables = append(variables, v)
	}
	gatherSections(variables)
	return variables, nil
}

// needsStorage is false for a variable that was merged, or that is only a declaration with a hint.
func (m *Module) needsStorage(v *variable) bool {
	return m.links[v.source.ID].symbol == nil && (v.source.Linkage != ssa.AvailableExternally || v.source.Constant)
}

func (m *Module) placeVariables(variables []variable) error {
	arena := m.engine.world.Arena
	return errors.Join(m.placeSome(variables, false, arena.Data), m.placeSome(variables, true, arena.Local))
}

// placeSome gives one block to the variables that are thread_local, or to the others.
func (m *Module) placeSome(variables []variable, threadLocal bool, allocate func(size, align int) (codemem.Block, error)) error {
	var size, align int64
	var last *ssa.Symbol
	for i := range variables {
		if v := &variables[i]; v.source.ThreadLocal == threadLocal && m.needsStorage(v) {
			_, size = v.after(size)
			align, last = max(align, v.Align), v.source
		}
	}
	if last == nil {
		return nil
	}
	all, err := m.own(allocate(int(max(size, 1)), int(align)))
	if err != nil {
		return errorAt(m.source, last, err)
	}
	var start, end int64
	for i := range variables {
		if v := &variables[i]; v.source.ThreadLocal == threadLocal && m.needsStorage(v) {
			start, end = v.after(end)
			block := codemem.Block{Address: all.Address + uintptr(start), Bytes: all.Bytes[start : start+v.Size]}
			m.defineAt(v.source, block.Address).storage = &storage{Block: block, refs: v.Refs}
		}
	}
	return nil
}

// initialise fills in the module's own variables, and makes roots of their references.
func (m *Module) initialise(variables []variable) error {
	var roots []*storage
	var locals []threadLocal
	for i := range variables {
		own := m.links[variables[i].source.ID].own.storage
		if own == nil {
			continue
		}
		if err := m.fill(own, &variables[i]); err != nil {
			return err
		}
		if v := &variables[i]; v.source.ThreadLocal {
			locals = append(locals, threadLocal{own, len(v.Pieces)+len(v.Relocations) == 0})
		} else if len(own.refs) > 0 {
			roots = append(roots, own)
		}
	}
	if len(roots) > 0 {
		m.engine.globals.add(&m.roots, roots)
	}
	if len(locals) > 0 {
		return m.engine.threadLocals.add(m, locals)
	}
	return nil
}

// fill writes a variable's contents over zeros.
func (m *Module) fill(to *storage, v *variable) error {
	for _, piece := range v.Pieces {
		copy(to.Bytes[piece.Offset:], piece.Bytes)
	}
	for _, r := range v.Relocations {
		value, err := m.addressOf(r.Target)
		if err == nil && r.Relative {
			var minus int64
			minus, err = m.addressOf(r.Minus)
			value -= minus
		}
		if err != nil {
			return err
		}
		var word [8]byte
		binary.LittleEndian.PutUint64(word[:], uint64(value+r.Addend))
		copy(to.Bytes[r.Offset:], word[:min(r.Size, len(word))])
	}
	return nil
}

func (m *Module) addressOf(a globals.Address) (int64, error) {
	if a.Block != 0 {
		code := m.links[a.Symbol].own.code
		return int64(code.Address) + int64(code.BlockOffset(a.Block)), nil
	}
	s, err := m.target(a.Symbol)
	if err != nil {
		return 0, err
	}
	pointer, err := s.pointer()
	return int64(pointer), err
}
