package isel

// The table of an OpLookUp follows the code. An entry for a symbol holds the distance to it from that entry.

import (
	"encoding/binary"
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
)

const distanceBytes = 4

type lookUpTable struct {
	label  x86.Label
	source ssa.Value
}

func (s *selector) selectLookUp(v ssa.Value) {
	s.emit(machineInst{form: formLookUp}, rmOperand{}, defEarly(vreg(v)), defEarly(s.temp(ssa.I64)), use(s.reg(s.f.Arg(v, 0))))
}

func (e *emitter) encodeLookUp(v ssa.Value, d, clamped, index x86.Reg) {
	asm, f := &e.asm, e.s.f
	asm.MoveImm(clamped, int64(len(f.Args(v))-2))
	asm.RegRM(x86.CMP, 8, index, x86.R(clamped))
	asm.MoveIf(x86.Below, 4, clamped, x86.R(index))
	asm.RegRM(x86.LEA, 8, d, x86.At(e.tableOf(v)))
	if f.Type(v) == ssa.Ptr {
		asm.RegRM(x86.LEA, 8, clamped, x86.Indexed(d, clamped, scaleOf(distanceBytes), 0))
		asm.RegRM(x86.MOVSXD, 8, d, x86.Mem(clamped, 0))
		asm.RegRM(x86.ADD, 8, d, x86.R(clamped))
		return
	}
	size := sizeOf(f.Type(v))
	load := extension(size, 4, false)
	asm.RegRM(load.op, load.size, d, x86.Indexed(d, clamped, scaleOf(size), 0))
}

func scaleOf(size x86.Size) uint8 { return [...]uint8{2: 1, 4: 2, 8: 3}[size] }

// tableOf shares a table among the copies that inlining and unrolling have made.
func (e *emitter) tableOf(v ssa.Value) x86.Label {
	d, f := &e.data, e.s.f
	for _, known := range d.lookUps[max(len(d.lookUps)-window, 0):] {
		if slices.Equal(f.Args(known.source)[1:], f.Args(v)[1:]) {
			return known.label
		}
	}
	d.lookUps = append(d.lookUps, lookUpTable{e.asm.NewLabel(), v})
	return d.lookUps[len(d.lookUps)-1].label
}

func (e *emitter) emitLookUpTable(table lookUpTable) {
	f, size := e.s.f, sizeOf(e.s.f.Type(table.source))
	e.asm.Align(uint8(size), 0)
	e.asm.Bind(table.label)
	var bytes [8]byte
	for _, entry := range f.Args(table.source)[1:] {
		if in := f.Inst(entry); in.Op == ssa.OpSymbol {
			e.asm.ExternalEntry(e.relocation(SymbolAddress, uint32(in.Aux), distanceBytes))
		} else {
			binary.LittleEndian.PutUint64(bytes[:], uint64(in.Aux))
			e.asm.Raw(string(bytes[:size]))
		}
	}
}
