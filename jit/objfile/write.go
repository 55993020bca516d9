// Package objfile puts compiled code in ELF files, and reads the stack maps of ELF files.
// All its functions are safe for concurrent use.
package objfile

import (
	"bytes"
	stdelf "debug/elf"
	"fmt"
	"strings"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/elf"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/isel"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/stackmap"
)

// Relocatable returns an object file with a module's variables and its compiled functions, their
// stack maps and their unwind tables. Undefined symbols and the runtime's routines stay relocations.
// The functions must have been compiled with WholeFrames, as LLVM's stack map format assumes.
func Relocatable(object *jit.Object) ([]byte, error) {
	m, functions := object.Module, object.Functions
	w := writer{
		file: elf.File{Type: stdelf.ET_REL}, module: m,
		symbols: map[string]*elf.Symbol{}, sections: map[string]*elf.Section{},
	}
	for _, s := range m.Symbols {
		if strings.ContainsRune(s.Name, 0) {
			return nil, w.errorf(s, "an ELF symbol cannot have a zero byte in its name")
		}
	}
	w.addFunctions(functions)
	if err := w.addData(); err != nil {
		return nil, err
	}
	if err := w.addStackMaps(functions); err != nil {
		return nil, err
	}
	w.file.AddSection(".note.GNU-stack", stdelf.SHT_PROGBITS, 0) // The stack need not be executable.
	return w.file.Bytes(), nil
}

type writer struct {
	file     elf.File
	module   *ir.Module
	symbols  map[string]*elf.Symbol
	sections map[string]*elf.Section
}

func (w *writer) errorf(s *ir.Symbol, format string, args ...any) error {
	return w.module.Source.Errorf(s.Pos, "in @%s: %s", s.Name, fmt.Sprintf(format, args...))
}

// named returns the ELF symbol of that name, which is undefined until it is given a section.
func (w *writer) named(name string) *elf.Symbol {
	if w.symbols[name] == nil {
		symbol := elf.Symbol{Name: strings.TrimPrefix(name, "\x01"), Bind: stdelf.STB_GLOBAL} // LLVM's "do not mangle".
		if s := w.module.Lookup(name); s != nil {
			symbol.Bind = binding(s.Linkage)
		}
		w.symbols[name] = w.file.AddSymbol(symbol)
	}
	return w.symbols[name]
}

func (w *writer) symbol(id ir.SymbolID) *elf.Symbol { return w.named(w.module.Symbols[id].Name) }

func binding(linkage ir.Linkage) stdelf.SymBind {
	switch {
	case linkage.IsLocal():
		return stdelf.STB_LOCAL
	case linkage == ir.External:
		return stdelf.STB_GLOBAL
	}
	return stdelf.STB_WEAK
}

var relocationKinds = [...]stdelf.R_X86_64{
	isel.CallSymbol:    stdelf.R_X86_64_PLT32,
	isel.CallRoutine:   stdelf.R_X86_64_PLT32,
	isel.SymbolAddress: stdelf.R_X86_64_PC32,
	isel.SymbolSlot:    stdelf.R_X86_64_GOTPCREL,
}

const (
	executable = stdelf.SHF_ALLOC | stdelf.SHF_EXECINSTR
	writable   = stdelf.SHF_ALLOC | stdelf.SHF_WRITE
)

func (w *writer) addFunctions(functions []*isel.Code) {
	const int3 = 0xCC
	text, unwind := w.file.AddSection(".text", stdelf.SHT_PROGBITS, executable), w.file.AddUnwindTable()
	for _, code := range functions {
		text.Append(bytes.Repeat([]byte{int3}, -len(text.Data)&(isel.Alignment-1)), 1)
		s := w.symbol(code.Symbol)
		s.Section, s.Value, s.Size, s.Type = text, text.Append(code.Text, isel.Alignment), uint64(code.DataOffset), stdelf.STT_FUNC
		if tables := uint64(len(code.Text)) - s.Size; tables > 0 { // Disassemblers leave an object's bytes alone.
			w.file.AddSymbol(elf.Symbol{Name: s.Name + ".data", Section: text, Value: s.Value + s.Size, Size: tables, Type: stdelf.STT_OBJECT})
		}
		unwind.Add(s, code.DataOffset, frameStates(&code.Maps))
		for _, r := range code.Relocations {
			text.Relocate(s.Value+uint64(r.Offset), relocationKinds[r.Kind], w.target(r), int64(r.Addend))
		}
	}
}

func (w *writer) target(r isel.Relocation) *elf.Symbol {
	if r.Kind == isel.CallRoutine {
		return w.named(abi.Routine(r.Target).String())
	}
	return w.symbol(ir.SymbolID(r.Target))
}

func (w *writer) addStackMaps(functions []*isel.Code) error {
	var maps stackmap.Section
	var described []*elf.Symbol
	for _, code := range functions {
		if len(code.Maps.Records) == 0 {
			continue
		}
		if err := maps.Add(0, &code.Maps); err != nil {
			return w.errorf(w.module.Symbols[code.Symbol], "%v", err)
		}
		described = append(described, w.symbol(code.Symbol))
	}
	if len(described) == 0 {
		return nil
	}
	// Writable, so that a position-independent program can have the addresses filled in when it is loaded.
	section := w.file.AddSection(stackmap.SectionName, stdelf.SHT_PROGBITS, writable)
	section.Append(maps.Encode(), 8)
	w.file.AddSymbol(elf.Symbol{Name: "__LLVM_StackMaps", Section: section})
	for i, function := range described {
		// By section and not by name, since the linker may choose another definition of a weak function.
		section.Relocate(uint64(stackmap.AddressOffset(i)), stdelf.R_X86_64_64, function.Section.Start, int64(function.Value))
	}
	return nil
}
