package objfile

import (
	stdelf "debug/elf"
	"encoding/binary"
	"strings"

	"github.com/stillpoint/stillpoint/internal/elf"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/legalize"
)

// addData adds the variables and aliases. The functions must have their places already.
func (w *writer) addData() error {
	relocations := make([][]legalize.Relocation, len(w.module.Symbols))
	for _, s := range w.module.Symbols {
		// Variables such as llvm.used are notes to the compiler.
		if s.Kind == ir.VariableSymbol && s.IsDefined() && !strings.HasPrefix(s.Name, "llvm.") {
			variable, err := legalize.Data(w.module, s)
			if err != nil {
				return err
			}
			w.addVariable(s, &variable)
			relocations[s.ID] = variable.Relocations
		}
	}
	for _, s := range w.module.Symbols {
		for _, r := range relocations[s.ID] {
			if !w.relocate(w.symbol(s.ID), r) {
				return w.errorf(s, "ELF cannot hold the difference of two addresses in different sections")
			}
		}
		if s.Kind == ir.AliasSymbol {
			if err := w.addAlias(s); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *writer) addVariable(s *ir.Symbol, v *legalize.Variable) {
	symbol := w.symbol(s.ID)
	symbol.Size, symbol.Type = uint64(v.Size), stdelf.STT_OBJECT
	switch {
	case len(v.Bytes) == 0:
		symbol.Section = w.section(".bss", stdelf.SHT_NOBITS, writable)
		symbol.Value = symbol.Section.Reserve(symbol.Size, uint64(v.Align))
		return
	case !s.Constant || len(v.Refs) > 0:
		symbol.Section = w.section(".data", stdelf.SHT_PROGBITS, writable)
	case len(v.Relocations) > 0:
		symbol.Section = w.section(".data.rel.ro", stdelf.SHT_PROGBITS, writable)
	default:
		symbol.Section = w.section(".rodata", stdelf.SHT_PROGBITS, stdelf.SHF_ALLOC)
	}
	symbol.Value = symbol.Section.Append(v.Bytes, uint64(v.Align))
	symbol.Section.Append(make([]byte, v.Size-int64(len(v.Bytes))), 1)
}

func (w *writer) section(name string, kind stdelf.SectionType, flags stdelf.SectionFlag) *elf.Section {
	if w.sections[name] == nil {
		w.sections[name] = w.file.AddSection(name, kind, flags)
	}
	return w.sections[name]
}

func (w *writer) addAlias(s *ir.Symbol) error {
	target, offset, err := legalize.Aliasee(w.module, s)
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

// relocate adds one of a variable's relocations, and reports whether ELF can express it.
func (w *writer) relocate(variable *elf.Symbol, r legalize.Relocation) bool {
	section, offset := variable.Section, variable.Value+uint64(r.Offset)
	target, addend := w.symbol(r.Target.Symbol), r.Addend+int64(r.Target.Block) // A block's address is its function's plus its number.
	if !r.Relative {
		section.Relocate(offset, stdelf.R_X86_64_64, target, addend)
		return true
	}
	minus := w.symbol(r.Minus.Symbol)
	addend -= int64(minus.Value) + int64(r.Minus.Block)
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
