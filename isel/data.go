package isel

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/x86"
)

// data is what follows a function's instructions: its constants and tables.
type data struct {
	literals []literal
	vectors  []vectorLiteral
	tables   []jumpTable
	entries  []x86.Label
	lookUps  []lookUpTable
}

type literal struct {
	bits  uint64
	label x86.Label
}

type vectorLiteral struct {
	vectorConstant
	label x86.Label
}

type jumpTable struct {
	label x86.Label
	end   int // In entries.
}

func (d *data) reset() {
	*d = data{d.literals[:0], d.vectors[:0], d.tables[:0], d.entries[:0], d.lookUps[:0]}
}

// window is how many literals are searched for a twin. Looking further back would be quadratic.
const window = 32

func (e *emitter) vectorLiteral(c vectorConstant) x86.RM {
	d := &e.data
	for i := max(len(d.vectors)-window, 0); i < len(d.vectors); i++ {
		if d.vectors[i].vectorConstant == c {
			return x86.At(d.vectors[i].label)
		}
	}
	d.vectors = append(d.vectors, vectorLiteral{c, e.asm.NewLabel()})
	return x86.At(d.vectors[len(d.vectors)-1].label)
}

// emitVectors puts the widest first, so that each is aligned.
func (e *emitter) emitVectors() {
	vectors := e.data.vectors
	slices.SortStableFunc(vectors, func(a, b vectorLiteral) int { return cmp.Compare(b.size, a.size) })
	e.asm.Align(uint8(vectors[0].size), 0)
	for i := range vectors {
		e.asm.Bind(vectors[i].label)
		e.asm.Raw(string(vectors[i].bytes[:vectors[i].size]))
	}
}

// literal returns memory that holds the given bits.
func (e *emitter) literal(bits uint64) x86.RM {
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
	if len(d.vectors) > 0 {
		e.emitVectors()
	} else if len(d.literals)+len(d.tables) > 0 {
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
	for _, table := range d.lookUps {
		e.emitLookUpTable(table)
	}
	return end
}
