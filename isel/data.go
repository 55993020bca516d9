package isel

import (
	"github.com/stillpoint/stillpoint/internal/x86"
)

// data is what follows a function's instructions: its constants and jump tables.
type data struct {
	literals []literal
	tables   []jumpTable
	entries  []x86.Label
}

type literal struct {
	bits  uint64
	label x86.Label
}

type jumpTable struct {
	label x86.Label
	end   int // In entries.
}

func (d *data) reset() { d.literals, d.tables, d.entries = d.literals[:0], d.tables[:0], d.entries[:0] }

// literal returns memory that holds the given bits.
func (e *emitter) literal(bits uint64) x86.RM {
	const window = 32 // Looking further back for a twin would be quadratic.
	d := &e.data
	for _, known := range d.literals[max(len(d.literals)-window, 0):] {
		if known.bits == bits {
			return x86.At(known.label)
		}
	}
	d.literals = append(d.literals, literal{bits, e.asm.NewLabel()})
	return x86.At(d.literals[len(d.literals)-1].label)
}

// emitData returns where the instructions end.
func (e *emitter) emitData() x86.Mark {
	d, end := &e.data, e.asm.Here()
	if len(d.literals)+len(d.tables) > 0 {
		e.asm.Align(8, 0)
	}
	for _, literal := range d.literals {
		e.asm.Bind(literal.label)
		e.asm.Quad(literal.bits)
	}
	start := 0
	for _, table := range d.tables {
		e.asm.Bind(table.label)
		for _, target := range d.entries[start:table.end] {
			e.asm.TableEntry(table.label, target)
		}
		start = table.end
	}
	return end
}
