package jit

import (
	"encoding/binary"
	"strings"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/legalize"
	"github.com/stillpoint/stillpoint/runtime/codemem"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A variable is a global variable on its way into memory.
type variable struct {
	legalize.Variable
	source *ir.Symbol
	offset int
	block  codemem.Block
}

func layOutVariables(m *ir.Module) (variables []variable, err error) {
	end := 0
	for _, s := range m.Symbols {
		switch {
		case s.Kind != ir.VariableSymbol || !s.IsDefined():
		case (s.Name == "llvm.global_ctors" || s.Name == "llvm.global_dtors") && m.Types.Size(s.Type) > 0:
			return nil, m.Source.Errorf(s.Pos, "@%s is not supported: call its functions yourself", s.Name)
		case !strings.HasPrefix(s.Name, "llvm."):
			v := variable{source: s}
			if v.Variable, err = legalize.Data(m, s); err != nil {
				return nil, err
			}
			v.offset = roundUp(end, int(v.Align))
			variables, end = append(variables, v), v.offset+max(int(v.Size), 1)
		}
	}
	return variables, nil
}

func (m *Module) placeVariables(variables []variable) error {
	if len(variables) == 0 {
		return nil
	}
	align, last := 1, &variables[len(variables)-1]
	for i := range variables {
		align = max(align, int(variables[i].Align))
	}
	all, err := m.own(m.engine.world.Arena.Data(last.offset+int(last.Size), align))
	if err != nil {
		return m.source.Source.Errorf(last.source.Pos, "%v", err)
	}
	for i := range variables {
		v := &variables[i]
		v.block = codemem.Block{Address: all.Address + uintptr(v.offset), Bytes: all.Bytes[v.offset:]}
		m.defineAt(v.source, v.block.Address)
	}
	return nil
}

// initialise fills in the variables, and makes roots of their references.
func (m *Module) initialise(variables []variable) error {
	var roots []gc.Slot
	for _, v := range variables {
		copy(v.block.Bytes, v.Bytes)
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
			copy(v.block.Bytes[r.Offset:], word[:min(r.Size, len(word))])
		}
		for _, offset := range v.Refs {
			roots = append(roots, gc.Slot(v.block.Address)+gc.Slot(offset))
		}
	}
	if len(roots) > 0 {
		m.engine.rootsMutex.Lock()
		defer m.engine.rootsMutex.Unlock()
		m.engine.globals[m] = roots
	}
	return nil
}

func (m *Module) addressOf(a legalize.Address) (int64, error) {
	s, err := m.target(a.Symbol)
	if err != nil {
		return 0, err
	}
	if a.Block != 0 {
		return int64(s.code.Address) + int64(a.Block), nil
	}
	return int64(s.address), nil
}
