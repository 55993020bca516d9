// Package disasm prints compiled code and stack maps for people to read.
// All its functions are safe for concurrent use.
package disasm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/arch/x86/x86asm"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/isel"
)

// Function returns a listing of one of m's functions in Intel syntax, with each stack map below its
// call. Code that was compiled with Notes also shows its transition nodes.
func Function(module *ir.Module, code *isel.Code) string {
	m := (*ssa.Module)(module)
	l := listing{module: m, code: code, rest: *code}
	fmt.Fprintf(&l, "%s:  ; %d bytes, %s\n", Symbol(m.Symbols[code.Symbol].Name), len(code.Text), describeFrame(code.Maps.Frame))
	if roots := code.Maps.ObjectRoots; len(roots) > 0 {
		l.remark("references in stack objects: " + locations(roots, nil))
	}
	for offset := uint32(0); offset < code.DataOffset; {
		l.remarksBefore(offset)
		offset = l.instruction(offset)
		if record := code.Maps.Lookup(offset); record != nil {
			l.remark(describeRecord(&code.Maps, record)...)
		}
	}
	l.remarksBefore(code.DataOffset)
	l.data()
	for g, pairs := range code.Maps.Groups {
		if pairs.Start != pairs.End {
			l.remark(describeGroup(&code.Maps, uint32(g))...)
		}
	}
	return l.String()
}

// Symbol spells a symbol's name with an at sign, and in quotes unless it is plain.
func Symbol(name string) string { return "@" + quoted(name) }

func quoted(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_.$-/", r)
	}) {
		return strconv.Quote(name)
	}
	return name
}

type listing struct {
	strings.Builder
	module   *ssa.Module
	code     *isel.Code
	rest     isel.Code // Its lists keep what is not yet printed.
	position string    // The last source position printed.
}

func (l *listing) line(offset uint32, text string) { fmt.Fprintf(l, "%6x  %s\n", offset, text) }

func (l *listing) remark(lines ...string) {
	for _, line := range lines {
		fmt.Fprintf(l, "%8s; %s\n", "", line)
	}
}

// takeBefore removes and returns the leading items that lie before end.
func takeBefore[T any](items *[]T, end uint32, offset func(T) uint32) []T {
	n := 0
	for n < len(*items) && offset((*items)[n]) < end {
		n++
	}
	taken := (*items)[:n]
	*items = (*items)[n:]
	return taken
}

func (l *listing) remarksBefore(offset uint32) {
	for _, line := range takeBefore(&l.rest.Lines, offset+1, func(line isel.Line) uint32 { return line.Offset }) {
		meta := l.module.Meta.At(line.Meta)
		if position := fmt.Sprintf("%s:%d", quoted(meta.File), meta.Line); meta.Line != 0 && position != l.position {
			l.position = position
			l.remark(position)
		}
	}
	for _, note := range takeBefore(&l.rest.Notes, offset+1, func(note isel.Note) uint32 { return note.Offset }) {
		l.remark(note.Text)
	}
}

var trapNames = [abi.NumTraps]string{
	abi.TrapUnreachable: "unreachable", abi.TrapCalled: "llvm.trap",
	abi.TrapNullPatchSite: "patch site with a null callee", abi.TrapShortPatchSite: "patch site too short for a call",
	abi.TrapHiddenReference: "hidden reference",
}

// instruction prints the instruction at offset, and returns the offset of the next.
func (l *listing) instruction(offset uint32) uint32 {
	inst, err := decode(l.code.Text[offset:l.code.DataOffset])
	if err != nil {
		l.line(offset, fmt.Sprintf("db %#02x", l.code.Text[offset]))
		return offset + 1
	}
	end := offset + uint32(inst.Len)
	text := l.syntax(inst, end)
	if sites := takeBefore(&l.rest.Traps, end, func(site isel.TrapSite) uint32 { return site.Offset }); len(sites) > 0 {
		text += "  ; " + trapNames[sites[0].Trap]
	}
	l.line(offset, text)
	return end
}

// decode mends x86asm, which gives vzeroupper the bytes that follow it, and loses a VEX or EVEX operand's RIP.
func decode(code []byte) (x86asm.Inst, error) {
	if strings.HasPrefix(string(code[:min(3, len(code))]), "\xc5\xf8\x77") {
		return x86asm.Inst{Op: x86asm.VZEROUPPER, Mode: 64, Len: 3}, nil
	}
	inst, err := x86asm.Decode(code, 64)
	const vex2, vex3, evex, modeAndBase, ripRelative = 0xC5, 0xC4, 0x62, 0xC7, 0x05
	modRM := map[byte]int{vex2: 3, vex3: 4, evex: 5}[code[0]]
	for i, arg := range inst.Args {
		if mem, ok := arg.(x86asm.Mem); ok && modRM > 0 && code[modRM]&modeAndBase == ripRelative {
			inst.Args[i] = x86asm.Mem{Base: x86asm.RIP, Disp: int64(int32(mem.Disp))}
		}
	}
	return inst, err
}

// syntax spells an instruction that ends at end. A relative operand becomes a symbol or an offset in the function.
func (l *listing) syntax(inst x86asm.Inst, end uint32) string {
	if inst.Op == x86asm.NOP { // x86asm gives long ones operands that they do not have.
		return "nop"
	}
	relocations := takeBefore(&l.rest.Relocations, end, func(r isel.Relocation) uint32 { return r.Offset })
	for i, arg := range inst.Args {
		if mem, ok := arg.(x86asm.Mem); ok && mem.Base == x86asm.RIP && len(relocations) > 0 {
			mem.Disp = 1 // x86asm seeks no name for a displacement of zero.
			inst.Args[i] = mem
		}
	}
	// x86asm takes a PC of zero for an unknown one, and offers immediates as addresses too, so the
	// code is given an origin that no 32-bit immediate reaches.
	const origin = 1 << 40
	text := x86asm.IntelSyntax(inst, origin+uint64(end)-uint64(inst.Len), func(address uint64) (string, uint64) {
		switch {
		case address < origin/2 || address > 2*origin:
			return "", 0
		case len(relocations) > 0:
			return l.target(relocations[0], end), address
		}
		return fmt.Sprintf("%#x", int64(address-origin)), address
	})
	// x86asm follows XED, which writes "jnle" for "jg" and "lea rax, ptr [rdi]".
	mnemonic := strings.ToLower(inst.Op.String())
	if strings.HasPrefix(mnemonic, "j") || strings.HasPrefix(mnemonic, "set") || strings.HasPrefix(mnemonic, "cmov") {
		_, operands, _ := strings.Cut(text, " ")
		return mnemonic + " " + operands
	}
	return strings.Replace(text, ", ptr [", ", [", 1)
}

func (l *listing) target(r isel.Relocation, end uint32) string {
	if r.Kind == isel.CallRoutine {
		return Symbol(abi.Routine(r.Target).String())
	}
	name := Symbol(l.module.Symbols[r.Target].Name)
	if r.Kind == isel.SymbolSlot {
		name = "slot of " + name
	}
	if displacement := r.Addend + int32(end-r.Offset); displacement != 0 {
		name += fmt.Sprintf("%+#x", displacement)
	}
	return name
}

// data prints the constants and jump tables.
func (l *listing) data() {
	offset := l.code.DataOffset
	for row := range slices.Chunk(l.code.Text[offset:], 16) {
		l.line(offset, fmt.Sprintf("db % x", row))
		offset += uint32(len(row))
	}
}
