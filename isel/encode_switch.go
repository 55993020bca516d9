package isel

// A switch is a binary search over its sorted cases, which ends in a jump table wherever a run of
// them is dense, and in plain comparisons wherever few are left.

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

const (
	minTableCases   = 4
	maxTableDensity = 6 // Entries for each case.
)

type switchCase struct {
	value int64
	edge  regalloc.EdgeID
}

type switchEncoder struct {
	*emitter
	value, index, table x86.Reg
	size                x86.Size
	otherwise           regalloc.EdgeID
}

// A table sends the values from lowest on to their edges. Its label is never zero.
type table struct {
	label  x86.Label
	lowest int64
	last   int32 // The greatest index.
	whole  bool  // Whether it has an entry for every value that there can be.
}

func (e *emitter) encodeSwitch(inst *machineInst, operands []operand) {
	w := switchEncoder{e, operands[2].Reg, operands[0].Reg, operands[1].Reg, inst.size, e.succ(0)}
	d := e.dispatcherAt(e.current)
	if d == nil {
		w.search(e.casesOf(inst), true)
		return
	}
	w.jumpThrough(d.table)
	if e.fanOut(d) {
		w.exits.traceTaking(x86.Equal, w.otherwise)
		w.traceCases(e.casesOf(inst))
	}
}

// casesOf returns the cases of the switch that ends the block at hand, in order.
func (e *emitter) casesOf(inst *machineInst) []switchCase {
	f, cases := e.s.f, e.cases[:0]
	for i, constant := range f.Args(inst.source)[1:] {
		value := f.Inst(constant).Aux
		if t := f.Type(constant); sizeOf(t) < inst.size {
			value = int64(t.ZeroExtend(value))
		}
		cases = append(cases, switchCase{value, e.succ(i + 1)})
	}
	slices.SortFunc(cases, func(a, b switchCase) int { return cmp.Compare(a.value, b.value) })
	e.cases = cases
	return slices.CompactFunc(cases, func(a, b switchCase) bool { return a.value == b.value })
}

func suitTable(cases []switchCase) bool {
	n := len(cases)
	return n >= minTableCases && uint64(cases[n-1].value-cases[0].value) < uint64(maxTableDensity*n) && fitsImm(-cases[0].value)
}

func (w *switchEncoder) search(cases []switchCase, endsBlock bool) {
	n := len(cases)
	switch {
	case n < minTableCases:
		for _, c := range cases {
			w.compareWith(c.value)
			w.exits.take(x86.Equal, c.edge)
		}
		if endsBlock {
			w.exits.takeLast(w.otherwise)
		} else {
			w.exits.take(x86.Always, w.otherwise)
		}
	case suitTable(cases):
		w.jumpThrough(w.addTable(cases, 0))
		w.traceCases(cases)
	default:
		upper := w.asm.NewLabel()
		w.compareWith(cases[n/2].value)
		w.jump(x86.GreaterOrEqual, upper)
		w.search(cases[:n/2], false)
		w.bind(upper)
		w.search(cases[n/2:], endsBlock)
	}
}

func (w *switchEncoder) compareWith(value int64) {
	if fitsImm(value) {
		w.asm.RMImm(x86.CMP, w.size, x86.R(w.value), int32(value))
	} else {
		w.asm.RegRM(x86.CMP, w.size, w.value, w.literal(uint64(value)))
	}
}

// addTable lays out the table for some cases of the switch that ends the block at hand.
// A limit other than zero says that the value is from zero to that.
func (e *emitter) addTable(cases []switchCase, limit int64) table {
	d, start := &e.data, len(e.data.entries)
	t, highest := table{label: e.asm.NewLabel(), lowest: cases[0].value}, cases[len(cases)-1].value
	if t.lowest >= 0 && highest <= limit {
		t.lowest, highest, t.whole = 0, limit, true
	} else if t.lowest > 0 && t.lowest < minTableCases { // A few more entries save the subtraction.
		t.lowest = 0
	}
	t.last = int32(highest - t.lowest)
	for range t.last + 1 {
		d.entries = append(d.entries, e.exits.target(e.succ(0)))
	}
	for _, c := range cases {
		d.entries[start+int(c.value-t.lowest)] = e.exits.target(c.edge)
	}
	d.tables = append(d.tables, jumpTable{t.label, len(d.entries)})
	return t
}

func (w *switchEncoder) jumpThrough(t table) {
	asm, index := &w.asm, w.value
	if t.lowest != 0 || w.size < 8 {
		index = w.index
		asm.RegRM(x86.LEA, w.size, index, x86.Mem(w.value, int32(-t.lowest)))
	}
	if !t.whole {
		asm.RMImm(x86.CMP, w.size, x86.R(index), t.last)
		w.exits.take(x86.Above, w.otherwise)
	}
	asm.RegRM(x86.LEA, 8, w.table, x86.At(t.label))
	asm.RegRM(x86.MOVSXD, 8, w.index, x86.Indexed(w.table, index, 2, 0))
	asm.RegRM(x86.ADD, 8, w.index, x86.R(w.table))
	asm.Unary(x86.JMP, 8, x86.R(w.index))
}

func (w *switchEncoder) traceCases(cases []switchCase) {
	for _, c := range cases {
		w.exits.traceTaking(x86.Equal, c.edge)
	}
	w.trace(checker.Step{Kind: checker.Stop})
}
