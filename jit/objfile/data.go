package objfile

import (
	"bytes"
	stdelf "debug/elf"
	"encoding/binary"

	"github.com/stillpoint/stillpoint/internal/compile/globals"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// addData adds the variables, in the order of the text, and the aliases. The functions must have their places already.
func (w *writer) addData() error {
	relocations := make([][]globals.Relocation, len(w.module.Symbols))
	for _, s := range w.module.SymbolsInTextOrder() {
		var err error
		switch {
		case s.Name == "llvm.global_ctors":
			err = w.addStructors(s, ".init_array")
		case s.Name == "llvm.global_dtors":
			err = w.addStructors(s, ".fini_array")
		case s.Kind == ssa.VariableSymbol && isEmitted(s):
			relocations[s.ID], err = w.addVariable(s)
		case s.Kind == ssa.VariableSymbol && s.Name == statepoint.RootChain && !s.ThreadLocal: // As with LLVM, no runtime need define it.
			chain := w.symbol(s.ID)
			chain.IsCommon, chain.Value, chain.Size, chain.Type = true, 8, 8, stdelf.STT_OBJECT
		}
		if err != nil {
			return err
		}
	}
	for _, s := range w.module.Symbols {
		for _, r := range relocations[s.ID] {
			if !w.relocate(s, r) {
				return w.errorf(s, "ELF cannot hold the difference of two addresses in different sections")
			}
		}
		if s.Kind == ssa.AliasSymbol && isEmitted(s) {
			if err := w.addAlias(s); err != nil {
				return err
			}
		}
	}
	return nil
}

// addVariable gives a variable its place and its bytes, and returns what is left to fill in.
func (w *writer) addVariable(s *ssa.Symbol) ([]globals.Relocation, error) {
	// Laying it out takes memory for as much as its whole size, so that is counted first.
	op := w.module.Constants.Op(s.Init)
	isBlank := op == ssa.OpZero || op == ssa.OpUndef || op == ssa.OpPoison
	if !isBlank || s.ThreadLocal || s.Section != "" && sectionType(s.Section) != stdelf.SHT_NOBITS {
		if err := w.spend(s, w.module.Types.Size(s.Type)+s.Align); err != nil {
			return nil, err
		}
	}
	v, err := globals.Data(w.module, s)
	if err != nil {
		return nil, err
	}
	w.refs += v.Refs.Count()
	if w.refs > maxRefs {
		return nil, w.errorf(s, "the variables of an object file may hold at most %d references", maxRefs)
	}
	symbol := w.symbol(s.ID)
	symbol.Size, symbol.Type = uint64(v.Size), stdelf.STT_OBJECT
	if s.Linkage == ssa.Common && !s.ThreadLocal {
		symbol.IsCommon, symbol.Value, symbol.Size = true, uint64(v.Align), max(symbol.Size, 1)
		return nil, nil
	}
	name, flags := usualSection(s, &v)
	symbol.Section = w.sectionOf(s, name, flags)
	switch {
	case symbol.Section.Type != stdelf.SHT_NOBITS:
		symbol.Value = symbol.Section.Append(v.Bytes, uint64(v.Align))
		symbol.Section.AppendZeros(uint64(v.Size) - uint64(len(v.Bytes)))
	case len(v.Relocations) > 0 || len(bytes.TrimLeft(v.Bytes, "\x00")) > 0:
		return nil, w.errorf(s, "the section %s can hold only zeros", symbol.Section.Name)
	default:
		symbol.Value = symbol.Section.Reserve(symbol.Size, uint64(v.Align))
	}
	return v.Relocations, nil
}

// usualSection returns the section of a variable that names none, and the flags that it needs in any.
func usualSection(s *ssa.Symbol, v *globals.Variable) (string, stdelf.SectionFlag) {
	switch {
	case s.ThreadLocal: // A runtime finds them by the section's bounds, and copies them for each thread.
		return "stillpoint_locals", writable
	case len(v.Bytes) == 0 && s.Section == "":
		return ".bss", writable
	case !s.Constant || s.ExternallyInitialized || len(v.Refs) > 0:
		return ".data", writable
	case len(v.Relocations) > 0:
		return ".data.rel.ro", writable
	}
	return ".rodata", stdelf.SHF_ALLOC
}

func (w *writer) addAlias(s *ssa.Symbol) error {
	target, offset, err := globals.Aliasee(w.module, s)
	if err != nil {
		return err
	}
	alias, aliasee := w.symbol(s.ID), w.symbol(target.ID)
	if aliasee.Section == nil {
		return w.errorf(s, "an alias in an object file must name a definition")
	}
	alias.Section, alias.Value, alias.Type = aliasee.Section, aliasee.Value+uint64(offset), aliasee.Type
	return nil
}

// offsetOf returns how far an address is from its symbol's.
func (w *writer) offsetOf(a globals.Address) int64 {
	if code := w.labelled[a.Symbol]; code != nil {
		return int64(code.BlockOffset(a.Block))
	}
	return int64(a.Block)
}

// relocate adds one of a variable's relocations, and reports whether ELF can express it.
func (w *writer) relocate(s *ssa.Symbol, r globals.Relocation) bool {
	variable := w.symbol(s.ID)
	section, offset := variable.Section, variable.Value+uint64(r.Offset)
	target, addend := w.symbol(r.Target.Symbol), r.Addend+w.offsetOf(r.Target)
	if w.structors[s] != nil && addend == 0 {
		target = w.entryTo(target, section.Group)
	}
	if !r.Relative {
		section.Relocate(offset, stdelf.R_X86_64_64, target, addend)
		return true
	}
	minus := w.symbol(r.Minus.Symbol)
	addend -= int64(minus.Value) + w.offsetOf(r.Minus)
	switch {
	case minus.Section == nil:
		return false
	case minus.Section == target.Section:
		difference := binary.LittleEndian.AppendUint64(nil, target.Value+uint64(addend))
		copy(section.Data[offset:], difference[:r.Size])
	case minus.Section != section:
		return false
	case r.Size == 4:
		section.Relocate(offset, stdelf.R_X86_64_PC32, target, addend+int64(offset))
	default:
		section.Relocate(offset, stdelf.R_X86_64_PC64, target, addend+int64(offset))
	}
	return true
}
