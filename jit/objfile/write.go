// Package objfile puts compiled code in ELF files, and reads the stack maps of ELF files.
// All its functions are safe for concurrent use.
package objfile

import (
	"bytes"
	stdelf "debug/elf"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/elf"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/isel"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/stackmap"
)

// Limits on one object file, which is made in memory.
const (
	maxContents = 128 << 20 // Bytes of initialised data, and of the padding that aligns anything.
	maxRefs     = 1 << 24   // In all its variables, since each is laid out.
)

// Relocatable returns an object file with a module's variables and its compiled functions, their stack maps
// and unwind tables, and its constructors and destructors. Symbols keep their sections, comdats, alignment and visibility.
// Undefined symbols, those that are available_externally, and the runtime's routines stay relocations.
// The functions must have been compiled with WholeFrames, as LLVM's stack map format assumes.
func Relocatable(object *jit.Object) ([]byte, error) {
	if object == nil || object.Module == nil {
		return nil, errors.New("objfile: the object is nil")
	}
	if slices.ContainsFunc(object.Functions, func(code *isel.Code) bool { return code.Spared != 0 }) {
		return nil, errors.New("objfile: the functions must be compiled with WholeFrames, or they count on each other's code")
	}
	m := (*ssa.Module)(object.Module)
	w := writer{
		file: elf.File{Type: stdelf.ET_REL}, module: m, used: usedSymbols(m),
		symbols: map[string]*elf.Symbol{}, sections: map[sectionKey]*elf.Section{}, groups: map[string]*elf.Group{},
		structors: map[*ssa.Symbol][]ssa.Structor{}, entries: map[entryKey]*elf.Symbol{},
	}
	if err := w.findStructors(); err != nil {
		return nil, err
	}
	for _, s := range m.Symbols {
		if err := w.checkFitsELF(s); err != nil {
			return nil, err
		}
	}
	functions := slices.DeleteFunc(slices.Clone(object.Functions), func(code *isel.Code) bool { return !isEmitted(m.Symbols[code.Symbol]) })
	if err := w.addFunctions(functions); err != nil {
		return nil, err
	}
	if err := w.addData(); err != nil {
		return nil, err
	}
	if err := w.addStackMaps(functions); err != nil {
		return nil, err
	}
	w.signGroups()
	w.file.AddSection(".note.GNU-stack", stdelf.SHT_PROGBITS, 0) // The stack need not be executable.
	return w.file.Bytes(), nil
}

type writer struct {
	file     elf.File
	module   *ssa.Module
	used     map[*ssa.Symbol]bool
	symbols  map[string]*elf.Symbol
	sections map[sectionKey]*elf.Section
	groups   map[string]*elf.Group
	unwind   elf.UnwindTable
	labelled map[ssa.SymbolID]*isel.Code // The functions that have labels.

	structors map[*ssa.Symbol][]ssa.Structor // By the variable that lists them.
	entries   map[entryKey]*elf.Symbol

	contents, refs int64 // So far, against their limits.
}

// isEmitted reports whether the file is to define s. Variables such as llvm.used are notes to the compiler.
func isEmitted(s *ssa.Symbol) bool {
	return s.IsDefined() && s.Linkage != ssa.AvailableExternally && !strings.HasPrefix(s.Name, "llvm.") && s.Section != "llvm.metadata"
}

func (w *writer) checkFitsELF(s *ssa.Symbol) error {
	switch comdat := s.Comdat; {
	case strings.ContainsRune(s.Name, 0) || strings.ContainsRune(s.Section, 0) || comdat != nil && strings.ContainsRune(comdat.Name, 0):
		return w.errorf(s, "an ELF symbol, section or comdat cannot have a zero byte in its name")
	case comdat != nil && comdat.Selection != ssa.SelectAny && comdat.Selection != ssa.SelectNoDeduplicate:
		return w.errorf(s, "an ELF comdat can select only any or nodeduplicate")
	}
	return nil
}

// spend counts bytes that s adds to the file beyond its code.
func (w *writer) spend(s *ssa.Symbol, bytes int64) error {
	w.contents += bytes
	if w.contents > maxContents {
		return w.errorf(s, "an object file may hold at most %d MiB of initialised data and padding", maxContents>>20)
	}
	return nil
}

func (w *writer) errorf(s *ssa.Symbol, format string, args ...any) error {
	return w.module.Source.Errorf(s.Pos, "in @%s: %s", s.Name, fmt.Sprintf(format, args...))
}

// named returns the ELF symbol of that name, which is undefined until it is given a section.
func (w *writer) named(name string) *elf.Symbol {
	if w.symbols[name] == nil {
		symbol := elf.Symbol{Name: strings.TrimPrefix(name, "\x01"), Bind: stdelf.STB_GLOBAL} // LLVM's "do not mangle".
		if s := w.module.Lookup(name); s != nil {
			symbol.Bind, symbol.Visibility = binding(s.Linkage), visibilities[s.Visibility]
		}
		w.symbols[name] = w.file.AddSymbol(symbol)
	}
	return w.symbols[name]
}

func (w *writer) symbol(id ssa.SymbolID) *elf.Symbol { return w.named(w.module.Symbols[id].Name) }

func binding(linkage ssa.Linkage) stdelf.SymBind {
	switch {
	case linkage.IsLocal():
		return stdelf.STB_LOCAL
	case linkage == ssa.External, linkage == ssa.Common, linkage == ssa.AvailableExternally:
		return stdelf.STB_GLOBAL
	}
	return stdelf.STB_WEAK
}

var visibilities = [...]stdelf.SymVis{ssa.DefaultVisibility: stdelf.STV_DEFAULT, ssa.Hidden: stdelf.STV_HIDDEN, ssa.Protected: stdelf.STV_PROTECTED}

var relocationKinds = [...]stdelf.R_X86_64{
	isel.CallSymbol:    stdelf.R_X86_64_PLT32,
	isel.CallRoutine:   stdelf.R_X86_64_PLT32,
	isel.SymbolAddress: stdelf.R_X86_64_PC32,
	isel.SymbolSlot:    stdelf.R_X86_64_GOTPCREL,
}

func (w *writer) addFunctions(functions []*isel.Code) error {
	const int3 = 0xCC
	w.section(sectionKey{name: ".text", isCode: true}, executable) // It comes first, even if it is empty.
	w.unwind = w.file.AddUnwindTable(&abi.Machine)
	w.labelled = map[ssa.SymbolID]*isel.Code{}
	for _, code := range functions {
		if len(code.Labels) > 0 {
			w.labelled[code.Symbol] = code
		}
		source := w.module.Symbols[code.Symbol]
		text, align := w.sectionOf(source, ".text", executable), max(source.Align, isel.Alignment)
		if text.Type == stdelf.SHT_NOBITS {
			return w.errorf(source, "the section %s can hold only zeros", text.Name)
		}
		padding := -int64(len(text.Data)) & (align - 1)
		if err := w.spend(source, padding); err != nil {
			return err
		}
		text.Append(bytes.Repeat([]byte{int3}, int(padding)), 1)
		s := w.symbol(code.Symbol)
		s.Section, s.Value, s.Size, s.Type = text, text.Append(code.Text, uint64(align)), uint64(code.DataOffset), stdelf.STT_FUNC
		if tables := uint64(len(code.Text)) - s.Size; tables > 0 { // Disassemblers leave an object's bytes alone.
			w.file.AddSymbol(elf.Symbol{Name: s.Name + ".data", Section: text, Value: s.Value + s.Size, Size: tables, Type: stdelf.STT_OBJECT})
		}
		w.unwind.Add(s, code.DataOffset, frameStates(&code.Maps))
		for _, r := range code.Relocations {
			text.Relocate(s.Value+uint64(r.Offset), relocationKinds[r.Kind], w.target(r), int64(r.Addend))
		}
	}
	return nil
}

func (w *writer) target(r isel.Relocation) *elf.Symbol {
	if r.Kind == isel.CallRoutine {
		return w.named(abi.Routine(r.Target).String())
	}
	return w.symbol(ssa.SymbolID(r.Target))
}

// addStackMaps gives each comdat a section of its own for its functions' maps, so that they are discarded with the code.
func (w *writer) addStackMaps(functions []*isel.Code) error {
	groups, members := []*elf.Group{nil}, map[*elf.Group][]*isel.Code{}
	for _, code := range functions {
		if len(code.Maps.Records) == 0 {
			continue
		}
		group := w.symbol(code.Symbol).Section.Group
		if group != nil && members[group] == nil {
			groups = append(groups, group)
		}
		members[group] = append(members[group], code)
	}
	for _, group := range groups {
		if len(members[group]) == 0 {
			continue
		}
		if err := w.addStackMapSection(group, members[group]); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) addStackMapSection(group *elf.Group, functions []*isel.Code) error {
	// Writable, so that a position-independent program can have the addresses filled in when it is loaded.
	section := w.file.AddSection(stackmap.SectionName, stdelf.SHT_PROGBITS, writable)
	section.Group = group
	w.file.AddSymbol(elf.Symbol{Name: "__LLVM_StackMaps", Section: section})
	var maps stackmap.Section
	for i, code := range functions {
		if err := maps.Add(0, &code.Maps); err != nil {
			return w.errorf(w.module.Symbols[code.Symbol], "%v", err)
		}
		// By section and not by name, since the linker may choose another definition of a weak function.
		function := w.symbol(code.Symbol)
		section.Relocate(uint64(stackmap.AddressOffset(i)), stdelf.R_X86_64_64, function.Section.Start, int64(function.Value))
	}
	section.Append(maps.Encode(), 8)
	return nil
}
