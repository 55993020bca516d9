// Package globals lays out a module's variables, for the engine and for object files: their first
// bytes, the addresses that a linker must fill in, and where their references are.
package globals

import (
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Limits on one variable, and on a module's together. docs/ir.md lists them.
const (
	maxVariableBytes = 1 << 30
	maxVariableAlign = 4096
	// MaxRefs is how many references one variable may hold.
	MaxRefs            = 1 << 24
	maxModuleRefs      = 1 << 25 // Every collection looks at each.
	maxModuleConstants = 1 << 26 // Members and operands of initialisers. One that is shared counts each time.
	maxExpressionTerms = 1 << 12 // In one constant expression, with its aliases spelled out.
)

// Contents are how a global variable starts. They take memory only for what is not zero.
type Contents struct {
	Size, Align int64
	Pieces      []Piece      // In order of Offset.
	Relocations []Relocation // Likewise.
	Refs        RefRuns
}

// A Piece is some of a variable's bytes.
type Piece struct {
	Offset int64
	Bytes  []byte
}

// A Variable is Contents with the pieces joined.
type Variable struct {
	Contents
	Bytes []byte // Zeros follow, up to Size. A relocation's bytes are zero and lie within Bytes.
}

// A Relocation fills Size bytes at Offset with Target + Addend, less the address Minus if it is Relative.
type Relocation struct {
	Offset, Addend int64
	Size           int
	Target, Minus  Address
	Relative       bool
}

// A Layout lays out the variables of one module, and holds them to its limits.
type Layout struct {
	Module *ssa.Module

	refs                map[ssa.Type]RefRuns
	refCount, constants int64
}

// Add lays out the variable s, which the module defines.
func (l *Layout) Add(s *ssa.Symbol) (contents Contents, err error) {
	m := l.Module
	defer reportAt(m, s, &err)
	if s.ThreadLocal && s.AddressSpace != 0 {
		refusal.Raise("a thread_local variable must be in address space 0")
	}
	w := dataWriter{layout: l, Contents: Contents{Size: m.Types.Size(s.Type), Align: s.Align}}
	if w.Size > maxVariableBytes {
		refusal.Raise("a variable may have at most %d bytes", maxVariableBytes)
	}
	if w.Align > maxVariableAlign {
		refusal.Raise("a variable may be aligned to at most %d bytes", maxVariableAlign)
	}
	w.Refs = l.refsOf(s.Type, 0)
	l.refCount += w.Refs.Count()
	if w.Refs.Count() > MaxRefs || l.refCount > maxModuleRefs {
		refusal.Raise("too many references: a variable may hold %d, and a module's variables %d in all", MaxRefs, maxModuleRefs)
	}
	if w.Align == 0 {
		w.Align = m.Types.Align(s.Type)
	}
	w.write(s.Init, 0, 0)
	return w.Contents, nil
}

// Refs returns where the references are in the variable s, which may be only declared.
func (l *Layout) Refs(s *ssa.Symbol) (_ RefRuns, err error) {
	defer reportAt(l.Module, s, &err)
	return l.refsOf(s.Type, 0), nil
}

// Data lays out the variable s, which m defines, for a file.
func Data(m *ssa.Module, s *ssa.Symbol) (Variable, error) {
	layout := Layout{Module: m}
	contents, err := layout.Add(s)
	v := Variable{Contents: contents}
	for _, piece := range v.Pieces {
		v.Bytes = append(scratch.Extended(v.Bytes, int(piece.Offset)), piece.Bytes...)
	}
	for _, r := range v.Relocations {
		v.Bytes = scratch.Extended(v.Bytes, int(r.Offset)+r.Size)
	}
	return v, err
}

// reportAt, when deferred, turns a refusal into an error at the symbol s.
func reportAt(m *ssa.Module, s *ssa.Symbol, err *error) {
	if recovered := recover(); recovered != nil {
		*err = refusal.At(m, s, recovered)
	}
}

// A dataWriter writes one initialiser, from its lowest address up.
type dataWriter struct {
	layout *Layout
	Contents
}

// room returns n bytes at an offset, which is no less than that of any earlier call.
func (w *dataWriter) room(offset int64, n int) []byte {
	const maxGap = 64 // Fewer zeros cost less than a piece.
	last := len(w.Pieces) - 1
	if last < 0 || offset > w.Pieces[last].Offset+int64(len(w.Pieces[last].Bytes))+maxGap {
		w.Pieces = append(w.Pieces, Piece{Offset: offset})
		last++
	}
	piece := &w.Pieces[last]
	start := int(offset - piece.Offset)
	piece.Bytes = scratch.Extended(piece.Bytes, start+n)
	return piece.Bytes[start:]
}

func (w *dataWriter) count(constants int64) {
	w.layout.constants += constants
	if w.layout.constants > maxModuleConstants {
		refusal.Raise("a module's initialisers may have at most %d parts in all", maxModuleConstants)
	}
}

// write places the constant v at an offset in bits, since the lanes of a vector are packed.
func (w *dataWriter) write(v ssa.Value, bit int64, depth int) {
	refusal.CheckNesting(depth)
	w.count(1)
	m := w.layout.Module
	f, types := &m.Constants, &m.Types
	switch in := f.Inst(v); in.Op {
	case ssa.OpZero, ssa.OpUndef, ssa.OpPoison:
	case ssa.OpBytes:
		text := m.Strings[in.Aux]
		copy(w.room(bit/8, len(text)), text)
	case ssa.OpAggregate:
		for i, member := range f.Args(v) {
			t, offset := types.Member(in.Type, int64(i))
			offset *= 8
			if in.Type.Kind() == ssa.KindVector {
				offset = int64(i * t.Bits())
			}
			w.write(member, bit+offset, depth+1)
		}
	case ssa.OpConst, ssa.OpWideConst:
		for done := 0; done < in.Type.Bits(); done += 64 {
			w.writeBits(bit+int64(done), ConstantWord(f, v, done/64), min(in.Type.Bits()-done, 64))
		}
	default:
		e := evaluator{module: m}
		sum := e.evaluate(v, depth)
		w.count(e.terms)
		if !sum.hasTarget && !sum.Relative {
			w.writeBits(bit, sum.Addend, in.Type.Bits())
			return
		}
		if !sum.hasTarget || bit%8 != 0 || in.Type.Bits() != 64 && (in.Type != ssa.I32 || !sum.Relative) {
			refusal.Raise("an initialiser may hold only an address in 64 bits, or a difference of two in 32 or 64")
		}
		sum.Offset, sum.Size = bit/8, in.Type.Bytes()
		w.Relocations = append(w.Relocations, sum.Relocation)
	}
}

func (w *dataWriter) writeBits(bit, x int64, count int) {
	for rest := ssa.Int(count).ZeroExtend(x); rest != 0; {
		w.room(bit/8, 1)[0] |= byte(rest << (bit % 8))
		taken := 8 - bit%8
		rest, bit = rest>>taken, bit+taken
	}
}
