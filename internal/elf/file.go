// Package elf writes x86-64 ELF files, with the DWARF tables that debuggers and unwinders read.
package elf

import (
	"debug/elf"
	"encoding/binary"
	"slices"
)

// A File is an ELF file in the making. It has sections but no segments.
type File struct {
	Type     elf.Type
	sections []*Section
	symbols  []*Symbol
}

// A Section is a run of bytes, or of zeros that take no room if its Type is SHT_NOBITS.
type Section struct {
	Name    string
	Type    elf.SectionType
	Flags   elf.SectionFlag
	Address uint64
	Align   uint64
	Data    []byte
	Zeros   uint64 // The size of a SHT_NOBITS section.
	Start   *Symbol

	relocations           []relocation
	index                 uint32
	link, info, entrySize uint32
}

// A Symbol names a place in a section, or something undefined if it has none.
type Symbol struct {
	Name        string
	Section     *Section
	Value, Size uint64
	Bind        elf.SymBind
	Type        elf.SymType

	index uint32
}

type relocation struct {
	offset uint64
	kind   elf.R_X86_64
	target *Symbol
	addend int64
}

var le = binary.LittleEndian

// AddSection adds a section, with a symbol for its start.
func (f *File) AddSection(name string, kind elf.SectionType, flags elf.SectionFlag) *Section {
	s := &Section{Name: name, Type: kind, Flags: flags, Align: 1}
	s.Start = f.AddSymbol(Symbol{Section: s, Type: elf.STT_SECTION})
	f.sections = append(f.sections, s)
	return s
}

// AddSymbol adds a symbol.
func (f *File) AddSymbol(s Symbol) *Symbol {
	f.symbols = append(f.symbols, &s)
	return &s
}

// Append adds data at the next multiple of align, and returns its offset.
func (s *Section) Append(data []byte, align uint64) uint64 {
	s.Align = max(s.Align, align)
	s.Data = padded(s.Data, align)
	s.Data = append(s.Data, data...)
	return uint64(len(s.Data) - len(data))
}

// Reserve is Append for a SHT_NOBITS section.
func (s *Section) Reserve(size, align uint64) uint64 {
	s.Align = max(s.Align, align)
	s.Zeros += -s.Zeros&(align-1) + size
	return s.Zeros - size
}

// Relocate asks the linker to fill in the address of target + addend at offset.
func (s *Section) Relocate(offset uint64, kind elf.R_X86_64, target *Symbol, addend int64) {
	s.relocations = append(s.relocations, relocation{offset, kind, target, addend})
}

func padded(b []byte, align uint64) []byte {
	return append(b, make([]byte, -uint64(len(b))&(align-1))...)
}

// Bytes lays out the file: its header, each section's contents, then the section headers.
func (f *File) Bytes() []byte {
	names := &Section{Name: ".strtab", Type: elf.SHT_STRTAB, Align: 1, Data: []byte{0}}
	symbols := &Section{Name: ".symtab", Type: elf.SHT_SYMTAB, Align: 8, entrySize: elf.Sym64Size}
	all := slices.Concat([]*Section{{}, names, symbols}, f.sections)
	for i, s := range all {
		s.index = uint32(i)
	}
	f.fillSymbolTable(symbols, names)
	for _, s := range f.sections {
		if len(s.relocations) > 0 {
			all = append(all, s.relocationTable(symbols))
		}
	}
	headers := make([]elf.Section64, len(all))
	for i, s := range all {
		headers[i] = elf.Section64{
			Name: names.addString(s.Name), Type: uint32(s.Type), Flags: uint64(s.Flags), Addr: s.Address,
			Link: s.link, Info: s.info, Addralign: s.Align, Entsize: uint64(s.entrySize),
		}
	}
	header := elf.Header64{
		Ident: [elf.EI_NIDENT]byte{0x7f, 'E', 'L', 'F', byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB), byte(elf.EV_CURRENT)},
		Type:  uint16(f.Type), Machine: uint16(elf.EM_X86_64), Version: uint32(elf.EV_CURRENT),
		Shentsize: uint16(binary.Size(headers[0])), Shnum: uint16(len(all)), Shstrndx: uint16(names.index),
	}
	header.Ehsize = uint16(binary.Size(header))
	out := make([]byte, header.Ehsize)
	for i := 1; i < len(all); i++ {
		out = padded(out, all[i].Align)
		headers[i].Off, headers[i].Size = uint64(len(out)), uint64(len(all[i].Data))+all[i].Zeros
		out = append(out, all[i].Data...)
	}
	out = padded(out, 8)
	header.Shoff = uint64(len(out))
	copy(out, appendFixed(nil, header))
	return appendFixed(out, headers)
}

func (s *Section) addString(text string) uint32 {
	if text == "" {
		return 0
	}
	return uint32(s.Append([]byte(text+"\x00"), 1))
}

// fillSymbolTable numbers the symbols, with the local ones first as ELF demands.
func (f *File) fillSymbolTable(table, names *Section) {
	entries := []elf.Sym64{{}}
	for _, local := range []bool{true, false} {
		table.info = uint32(len(entries))
		for _, s := range f.symbols {
			if local != (s.Bind == elf.STB_LOCAL) {
				continue
			}
			entry := elf.Sym64{Name: names.addString(s.Name), Info: elf.ST_INFO(s.Bind, s.Type), Value: s.Value, Size: s.Size}
			if s.Section != nil {
				entry.Shndx, entry.Value = uint16(s.Section.index), s.Section.Address+s.Value
			}
			s.index, entries = uint32(len(entries)), append(entries, entry)
		}
	}
	table.link, table.Data = names.index, appendFixed(nil, entries)
}

func (s *Section) relocationTable(symbols *Section) *Section {
	entries := make([]elf.Rela64, len(s.relocations))
	for i, r := range s.relocations {
		entries[i] = elf.Rela64{Off: r.offset, Info: elf.R_INFO(r.target.index, uint32(r.kind)), Addend: r.addend}
	}
	return &Section{
		Name: ".rela" + s.Name, Type: elf.SHT_RELA, Flags: elf.SHF_INFO_LINK, Align: 8, Data: appendFixed(nil, entries),
		link: symbols.index, info: s.index, entrySize: uint32(binary.Size(entries[0])),
	}
}

func appendFixed[T elf.Header64 | []elf.Section64 | []elf.Sym64 | []elf.Rela64](b []byte, data T) []byte {
	b, _ = binary.Append(b, le, data) // Only a type of no fixed size fails.
	return b
}
