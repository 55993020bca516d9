package x86

// Jumps and padding have no size until the whole function is known. Each is a "gap": one
// placeholder byte in the raw stream. Finish starts with every jump short, lengthens those that do
// not reach until all do, and copies the stream with the gaps filled. Jumps only grow, so this ends.

import (
	"encoding/binary"
	"sort"

	"github.com/stillpoint/stillpoint/internal/scratch"
)

// An Assembler encodes one function at a time.
type Assembler struct {
	// Externals lists the references to things outside the code, in order. Finish settles their offsets.
	Externals []ExternalRef
	// UseVEX gives every vector instruction its VEX form. Many processors are slow to mix SSE with wider vectors.
	UseVEX bool

	raw         []byte
	gaps        []gap
	labels      []place
	links       []link
	alignsLoops bool
	passed      int // The gaps before the mark that Offset was last asked about.
}

// A Label names a place in the code.
type Label uint32

// A Mark is a place in the code as it is emitted. [Assembler.Offset] says where it ended up.
type Mark uint32

// An ExternalRef is a 32-bit field that counts from the end of its instruction, Trailing bytes after it.
type ExternalRef struct {
	Offset   uint32
	Tag      int32
	Trailing uint8
}

type place struct {
	mark Mark
	gaps uint32 // How many come before it.
}

type gap struct {
	mark   Mark
	growth int32 // Of the code up to and including this gap.
	label  Label // A jump's target, or a loop's end.
	kind   gapKind
	cond   Cond
	size   uint8
	ahead  uint8 // Padding aligns the place this many bytes after it, modulo align.
	align  uint8
}

type gapKind uint8

const (
	jumpGap gapKind = iota
	alignGap
	loopGap
)

// A link is a 32-bit field that holds target - origin.
type link struct {
	field, origin place
	target        Label
}

// Reset starts a new function, whose first labels are 0 to labels-1.
func (a *Assembler) Reset(labels int) {
	a.Externals, a.raw, a.gaps, a.links = a.Externals[:0], a.raw[:0], a.gaps[:0], a.links[:0]
	a.labels, a.alignsLoops = scratch.Zeroed(a.labels, labels), false
}

// NewLabel returns a label that is not yet bound.
func (a *Assembler) NewLabel() Label {
	a.labels = append(a.labels, place{})
	return Label(len(a.labels) - 1)
}

// Bind puts l at the next instruction.
func (a *Assembler) Bind(l Label) { a.labels[l] = a.here() }

// Here marks the next instruction.
func (a *Assembler) Here() Mark { return Mark(len(a.raw)) }

func (a *Assembler) here() place { return place{a.Here(), uint32(len(a.gaps))} }

// Jump emits JMP or Jcc.
func (a *Assembler) Jump(cond Cond, to Label) {
	a.addGap(gap{kind: jumpGap, cond: cond, label: to, size: 2})
}

// Align pads until the place that many bytes ahead is a multiple of align, a power of two.
func (a *Assembler) Align(align uint8, ahead int) {
	a.addGap(gap{kind: alignGap, align: align, ahead: uint8(ahead)})
}

// AlignLoop pads if that makes the code from here to end touch fewer cache lines.
func (a *Assembler) AlignLoop(end Label) {
	a.alignsLoops = true
	a.addGap(gap{kind: loopGap, label: end})
}

func (a *Assembler) addGap(g gap) {
	g.mark = a.Here()
	a.gaps, a.raw = append(a.gaps, g), append(a.raw, 0)
}

// Quad emits 64 bits of data.
func (a *Assembler) Quad(bits uint64) { a.raw = binary.LittleEndian.AppendUint64(a.raw, bits) }

// TableEntry emits the 32-bit distance to target from table, which is already bound.
func (a *Assembler) TableEntry(table, target Label) {
	a.links = append(a.links, link{a.here(), a.labels[table], target})
	a.raw = append(a.raw, 0, 0, 0, 0)
}

// ExternalEntry emits a 32-bit field of data that refers to something outside the code.
func (a *Assembler) ExternalEntry(tag int32) { a.relative(External(tag), 0) }

func (a *Assembler) relative(rm RM, trailing uint8) {
	field := a.here()
	if rm.kind == external {
		a.Externals = append(a.Externals, ExternalRef{uint32(field.mark), rm.disp, trailing})
	} else {
		a.links = append(a.links, link{field, place{field.mark + 4 + Mark(trailing), field.gaps}, Label(rm.disp)})
	}
	a.raw = append(a.raw, 0, 0, 0, 0)
}

// Finish returns the code in a new slice.
func (a *Assembler) Finish() []byte {
	const patience = 8 // Rounds before every jump is made long, which bounds the time.
	for round, grew := 0, true; grew; round++ {
		a.placeGaps()
		if a.alignsLoops { // A loop's length is known only once its gaps have been placed.
			a.placeGaps()
		}
		grew = a.lengthenJumps(round >= patience)
	}
	code, from := make([]byte, 0, a.offset(a.here())), Mark(0)
	for i := range a.gaps {
		g := &a.gaps[i]
		code, from = a.fill(append(code, a.raw[from:g.mark]...), g), g.mark+1
	}
	code = append(code, a.raw[from:]...)
	for _, l := range a.links {
		binary.LittleEndian.PutUint32(code[a.offset(l.field):], a.LabelOffset(l.target)-a.offset(l.origin))
	}
	for i := range a.Externals {
		a.Externals[i].Offset = a.Offset(Mark(a.Externals[i].Offset))
	}
	return code
}

// Offset returns where a mark is in the finished code. It is quickest for marks in ascending order.
func (a *Assembler) Offset(m Mark) uint32 {
	passed := a.passed
	if passed > len(a.gaps) || passed > 0 && a.gaps[passed-1].mark >= m {
		passed = sort.Search(len(a.gaps), func(i int) bool { return a.gaps[i].mark >= m })
	}
	for passed < len(a.gaps) && a.gaps[passed].mark < m {
		passed++
	}
	a.passed = passed
	return a.offset(place{m, uint32(passed)})
}

// LabelOffset returns where a label is in the finished code.
func (a *Assembler) LabelOffset(l Label) uint32 { return a.offset(a.labels[l]) }

func (a *Assembler) offset(p place) uint32 {
	if p.gaps == 0 {
		return uint32(p.mark)
	}
	return uint32(p.mark) + uint32(a.gaps[p.gaps-1].growth)
}

func (a *Assembler) placeGaps() {
	const line = 64
	growth := int32(0)
	for i := range a.gaps {
		g := &a.gaps[i]
		at := uint32(g.mark) + uint32(growth)
		switch g.kind {
		case alignGap:
			g.size = -(uint8(at) + g.ahead) & (g.align - 1)
		case loopGap:
			// Both ends of the loop still stand where the last round put them.
			length := a.LabelOffset(g.label) - a.offset(place{g.mark + 1, uint32(i + 1)})
			// The padding runs on each entry, and a line matters less the more of them a loop has.
			g.size = 0
			if padding := -at % line; at%line+(length-1)%line >= line && padding*((length+line-1)/line) <= 3*line/4 {
				g.size = uint8(padding)
			}
		}
		growth += int32(g.size) - 1
		g.growth = growth
	}
}

func (a *Assembler) lengthenJumps(all bool) (grew bool) {
	for i := range a.gaps {
		g := &a.gaps[i]
		if g.kind != jumpGap || g.size != 2 {
			continue
		}
		if distance := a.distance(g); all || distance != int32(int8(distance)) {
			g.size, grew = 6, true
			if g.cond == Always {
				g.size = 5
			}
		}
	}
	return grew
}

func (a *Assembler) distance(g *gap) int32 {
	return int32(a.LabelOffset(g.label)) - (int32(g.mark) + 1 + g.growth)
}

func (a *Assembler) fill(code []byte, g *gap) []byte {
	switch {
	case g.kind != jumpGap:
		return AppendNops(code, int(g.size))
	case g.size == 2 && g.cond == Always:
		return append(code, 0xEB, byte(a.distance(g)))
	case g.size == 2:
		return append(code, 0x70|byte(g.cond), byte(a.distance(g)))
	case g.cond == Always:
		code = append(code, 0xE9)
	default:
		code = append(code, 0x0F, 0x80|byte(g.cond))
	}
	return binary.LittleEndian.AppendUint32(code, uint32(a.distance(g)))
}
