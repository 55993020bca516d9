package elf

import (
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
)

// A Line gives the source position of the code from Offset on.
type Line struct {
	Offset uint32
	File   string
	Line   int32
}

// From DWARF 4, sections 7.5.4 and 7.21.
const (
	dwarfVersion = 4

	formAddress       = 0x01
	formData8         = 0x07
	formString        = 0x08
	formSectionOffset = 0x17

	lineCopy        = 1
	lineAdvancePC   = 2
	lineAdvanceLine = 3
	lineSetFile     = 4
	lineOpcodes     = 5 // One more than those above, which are all that the header declares.
	lineEndSequence = 1 // This and the next are extended opcodes.
	lineSetAddress  = 2
)

// AddLines adds the DWARF sections for a file that holds one function at its final address.
// There must be at least one line, and they must be in order of Offset.
func (f *File) AddLines(function *Symbol, lines []Line) {
	address := function.Section.Address + function.Value
	withRange := func(b []byte, name string) []byte {
		return le.AppendUint64(le.AppendUint64(append(append(b, name...), 0), address), function.Size)
	}
	const unitKind, functionKind, hasChildren = 1, 2, 1
	named := []byte{byte(dwarf.AttrName), formString, byte(dwarf.AttrLowpc), formAddress, byte(dwarf.AttrHighpc), formData8}
	kinds := append([]byte{unitKind, byte(dwarf.TagCompileUnit), hasChildren}, named...)
	kinds = append(kinds, byte(dwarf.AttrStmtList), formSectionOffset, 0, 0, functionKind, byte(dwarf.TagSubprogram), 0)
	kinds = append(append(kinds, named...), 0, 0, 0)

	info := append(le.AppendUint32(le.AppendUint16(nil, dwarfVersion), 0), 8)
	info = le.AppendUint32(withRange(append(info, unitKind), lines[0].File), 0)
	info = append(withRange(append(info, functionKind), function.Name), 0)

	f.AddSection(".debug_abbrev", elf.SHT_PROGBITS, 0).Data = kinds
	f.AddSection(".debug_info", elf.SHT_PROGBITS, 0).Data = withLength(info)
	f.AddSection(".debug_line", elf.SHT_PROGBITS, 0).Data = lineTable(address, function.Size, lines)
}

func lineTable(address, size uint64, lines []Line) []byte {
	// Instruction length and operations, default is_stmt, line base and range; the opcodes' operand
	// counts; no directories.
	header := []byte{1, 1, 1, 0, 1, lineOpcodes, 0, 1, 1, 1, 0}
	program := le.AppendUint64([]byte{0, 9, lineSetAddress}, address)
	files, previous := map[string]uint64{}, Line{Line: 1}
	for _, line := range lines {
		if files[line.File] == 0 {
			files[line.File] = uint64(len(files) + 1)
			header = append(append(header, line.File...), 0, 0, 0, 0)
		}
		program = binary.AppendUvarint(append(program, lineSetFile), files[line.File])
		program = binary.AppendUvarint(append(program, lineAdvancePC), uint64(line.Offset-previous.Offset))
		program = append(appendSigned(append(program, lineAdvanceLine), int64(line.Line-previous.Line)), lineCopy)
		previous = line
	}
	program = binary.AppendUvarint(append(program, lineAdvancePC), size-uint64(previous.Offset))
	table := append(le.AppendUint16(nil, dwarfVersion), withLength(append(header, 0))...)
	return withLength(append(append(table, program...), 0, 1, lineEndSequence))
}

func withLength(b []byte) []byte { return append(le.AppendUint32(nil, uint32(len(b))), b...) }

// appendSigned appends x in signed LEB128.
func appendSigned(b []byte, x int64) []byte {
	for x < -64 || x > 63 {
		b, x = append(b, byte(x)|0x80), x>>7
	}
	return append(b, byte(x)&0x7f)
}
