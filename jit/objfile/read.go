package objfile

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/stillpoint/stillpoint/stackmap"
)

// StackMaps are the stack maps of an ELF file.
type StackMaps struct {
	Sections []*stackmap.Section
	// Names gives each entry's function, where the file has a symbol for it.
	Names map[*stackmap.Entry]string
}

// ErrNoStackMaps says that an ELF file has no stack map section, as when no function has a safepoint.
var ErrNoStackMaps = errors.New("the file has no " + stackmap.SectionName + " section")

// ReadStackMaps reads an x86-64 object file, program or shared library, whether ours or LLVM's.
// In an object file, an entry's address is an offset into the section of its code.
func ReadStackMaps(contents []byte) (*StackMaps, error) {
	file, err := elf.NewFile(bytes.NewReader(contents))
	if err != nil {
		return nil, fmt.Errorf("not a valid ELF file: %w", err)
	}
	if file.Machine != elf.EM_X86_64 || file.Class != elf.ELFCLASS64 || file.Data != elf.ELFDATA2LSB {
		return nil, fmt.Errorf("only x86-64 is supported, and the file is for %v (%v)", file.Machine, file.Class)
	}
	section := file.Section(stackmap.SectionName)
	if section == nil {
		return nil, ErrNoStackMaps
	}
	data, err := section.Data()
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", section.Name, err)
	}
	maps := &StackMaps{Names: map[*stackmap.Entry]string{}}
	if maps.Sections, err = stackmap.Decode(data); err != nil {
		return nil, err
	}
	if err := maps.locate(file, section); err != nil {
		return nil, fmt.Errorf("reading the symbols of %s: %w", section.Name, err)
	}
	return maps, nil
}

// A place is an address, with its section in a file whose sections have no addresses yet.
type place struct {
	section elf.SectionIndex
	address uint64
}

func placeOf(file *elf.File, symbol elf.Symbol) place {
	if file.Type == elf.ET_REL {
		return place{symbol.Section, symbol.Value}
	}
	return place{address: symbol.Value}
}

// locate gives each entry the address that its relocation would, and the name of the function there.
func (maps *StackMaps) locate(file *elf.File, section *elf.Section) error {
	symbols, err := file.Symbols()
	if err != nil && !errors.Is(err, elf.ErrNoSymbols) {
		return err
	}
	names := map[place]string{}
	for _, symbol := range symbols {
		if elf.ST_TYPE(symbol.Info) == elf.STT_FUNC && names[placeOf(file, symbol)] == "" {
			names[placeOf(file, symbol)] = symbol.Name
		}
	}
	targets, err := relocationTargets(file, section)
	if err != nil {
		return err
	}
	start := section.Addr
	for _, s := range maps.Sections {
		for i := range s.Entries {
			entry := &s.Entries[i]
			target, ok := targets[start+uint64(stackmap.AddressOffset(i))]
			if !ok {
				target = place{address: entry.Address}
			}
			entry.Address, maps.Names[entry] = target.address, names[target]
		}
		start += uint64(len(s.Encode()))
	}
	return nil
}

// relocationTargets returns where the relocations that apply to a section point, by the address that they fill.
func relocationTargets(file *elf.File, section *elf.Section) (map[uint64]place, error) {
	table, readSymbols := file.Section(".rela.dyn"), file.DynamicSymbols
	if file.Type == elf.ET_REL {
		table, readSymbols = file.Section(".rela"+section.Name), file.Symbols
	}
	if table == nil {
		return nil, nil
	}
	symbols, err := readSymbols()
	if err != nil && !errors.Is(err, elf.ErrNoSymbols) {
		return nil, err
	}
	data, err := table.Data()
	if err != nil {
		return nil, err
	}
	relocations := make([]elf.Rela64, len(data)/binary.Size(elf.Rela64{}))
	if _, err := binary.Decode(data, binary.LittleEndian, relocations); err != nil {
		return nil, err
	}
	targets := map[uint64]place{}
	for _, r := range relocations {
		var target place
		if index := elf.R_SYM64(r.Info); uint64(index) > uint64(len(symbols)) {
			return nil, fmt.Errorf("a relocation names symbol %d, and there are %d", index, len(symbols))
		} else if index > 0 {
			target = placeOf(file, symbols[index-1]) // debug/elf leaves out symbol zero.
		}
		target.address += uint64(r.Addend)
		targets[r.Off] = target
	}
	return targets, nil
}
