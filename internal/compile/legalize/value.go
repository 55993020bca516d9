package legalize

import (
	"github.com/stillpoint/stillpoint/internal/compile/globals"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/arith"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A valueMap holds the translation of each source value.
//
// The walk sets that of an instruction or a parameter before any use. A constant is translated at its
// first use, and whatever that emits is hoisted, so that it serves later uses in any block.
type valueMap struct {
	e      *split.Emitter
	src    *ssa.Function
	blocks *blockMap

	// By source value: for one of a core type, its translation; for any other, one more than an index into splits.
	known  []ssa.Value
	splits []split.Value
}

func (m *valueMap) reset(e *split.Emitter, src *ssa.Function, blocks *blockMap) {
	*m = valueMap{e, src, blocks, scratch.Zeroed(m.known, len(src.Insts)), m.splits[:0]}
}

// assumeUnchanged makes each value its own translation, but for the constants that need one. It reports whether there are any.
func (m *valueMap) assumeUnchanged() (anyOdd bool) {
	for v := range m.known {
		m.known[v] = ssa.Value(v)
	}
	for v := range m.src.Each(mayBeOdd) {
		if in := m.src.Inst(v); in.Block == 0 && !m.isPlainSymbol(in) {
			m.known[v], anyOdd = 0, true
		}
	}
	return anyOdd
}

// mayBeOdd passes the ops of all constants but numbers.
var mayBeOdd = ssa.Where(func(op ssa.Op) bool {
	return op.IsPure() || op.Family() == ssa.Leaves && op != ssa.OpConst && op != ssa.OpParam
})

func (m *valueMap) isPlainSymbol(in *ssa.Inst) bool {
	if in.Op != ssa.OpSymbol || in.Type != ssa.Ptr {
		return false
	}
	s := m.src.Module.Symbols[in.Aux]
	return s.Kind != ssa.AliasSymbol && !s.ThreadLocal
}

// core translates a source value of a core type.
func (m *valueMap) core(v ssa.Value) ssa.Value {
	if m.known[v] == 0 {
		m.constant(v)
	}
	return m.known[v]
}

// scalar translates a source value that has one part.
func (m *valueMap) scalar(v ssa.Value) ssa.Value {
	if m.src.Type(v).IsPlain() {
		return m.core(v)
	}
	return m.get(v).Only()
}

// unsignedWord translates a source integer to an i64.
func (m *valueMap) unsignedWord(v ssa.Value) ssa.Value {
	return arith.Resize(m.e, m.get(v), ssa.I64, ssa.OpZExt).Only()
}

// get translates any source value. For a statepoint's token it gives the call's result.
func (m *valueMap) get(v ssa.Value) split.Value {
	if t := m.src.Type(v); t.IsPlain() {
		return m.e.Of(t, m.core(v))
	}
	if m.known[v] == 0 {
		m.constant(v)
	}
	if parts := m.packed(v); parts != nil {
		return m.e.Unpack(parts, m.src.Type(v))
	}
	return m.splits[m.known[v]-1]
}

// packed returns the translation of a source vector, if that is packed.
func (m *valueMap) packed(v ssa.Value) split.Packed {
	if m.src.Type(v).Kind() != ssa.KindVector || m.known[v] == 0 {
		return nil
	}
	if parts := m.splits[m.known[v]-1].Parts; m.e.F.Type(parts[0]).IsPacked() {
		return parts
	}
	return nil
}

// setPacked is set for a packed vector, and reports whether there is one.
func (m *valueMap) setPacked(v ssa.Value, parts split.Packed) bool {
	if parts != nil {
		m.set(v, split.Value{Type: m.src.Type(v), Parts: parts})
	}
	return parts != nil
}

func (m *valueMap) getUpToThree(args []ssa.Value) (x, y, z split.Value) {
	var all [3]split.Value
	for i := range min(len(args), len(all)) {
		all[i] = m.get(args[i])
	}
	return all[0], all[1], all[2]
}

// setCore is set for a source value of a core type.
func (m *valueMap) setCore(v, translation ssa.Value) { m.known[v] = translation }

func (m *valueMap) set(v ssa.Value, x split.Value) {
	if m.src.Type(v).IsPlain() {
		m.known[v] = x.Only()
		return
	}
	m.splits = append(m.splits, x)
	m.known[v] = ssa.Value(len(m.splits))
}

// constant translates a source value that stands in no block.
func (m *valueMap) constant(v ssa.Value) {
	in := m.src.Inst(v)
	if in.Op == ssa.OpConst && in.Type.IsPlain() || m.isPlainSymbol(in) {
		m.known[v] = m.e.F.Leaf(in.Op, in.Type, in.Aux)
		return
	}
	m.e.Hoist(func() { m.set(v, m.splitConstant(v, in)) })
	m.e.CheckSize()
}

func (m *valueMap) splitConstant(v ssa.Value, in *ssa.Inst) split.Value {
	switch in.Op {
	case ssa.OpSymbol:
		return arith.PointerAs(m.e, m.addressOf(m.src.Module.Symbols[in.Aux]), in.Type)
	case ssa.OpConst, ssa.OpWideConst:
		x := m.e.EachPart(in.Type, func(i int, part ssa.Type) ssa.Value { return m.e.F.Const(part, globals.ConstantWord(m.src, v, i)) })
		return arith.Cleared(m.e, x)
	case ssa.OpUndef, ssa.OpPoison:
		if in.Type.IsPlain() {
			return m.e.Whole(m.e.F.Leaf(ssa.OpUndef, in.Type, 0))
		}
		return m.e.Zero(in.Type)
	case ssa.OpZero, ssa.OpMetadata:
		return m.e.Zero(in.Type)
	case ssa.OpBytes:
		text := m.src.Module.Strings[in.Aux]
		return m.e.EachPart(in.Type, func(i int, part ssa.Type) ssa.Value { return m.e.F.Const(part, int64(text[i])) })
	case ssa.OpAggregate:
		x, done := m.e.New(in.Type, len(m.e.Layouts.Of(in.Type).Parts)), 0
		for _, member := range m.src.Args(v) {
			done += copy(x.Parts[done:], m.get(member).Parts)
		}
		return x
	case ssa.OpBlockAddress:
		return m.e.Of(in.Type, m.blocks.address(globals.BlockAddress(in)))
	}
	return m.compute(in, m.src.Args(v))
}

// addressOf returns the address of a symbol, as a core value.
func (m *valueMap) addressOf(s *ssa.Symbol) ssa.Value {
	target, offset := globals.Resolve(m.src.Module, s)
	held, _ := split.PartsOfScalar(ssa.Pointer(target.AddressSpace))
	address := m.e.F.Leaf(ssa.OpSymbol, held, int64(target.ID))
	if target.ThreadLocal {
		address = ownCopy(m.e, target, address)
	}
	return m.e.Offset(address, offset, 0)
}

// compute translates a pure instruction or a constant expression.
func (m *valueMap) compute(in *ssa.Inst, args []ssa.Value) split.Value {
	switch in.Op {
	case ssa.OpGEP:
		return m.e.EachPart(in.Type, func(lane int, _ ssa.Type) ssa.Value { return m.elementAddress(in, args, lane) })
	case ssa.OpExtractValue:
		return m.member(m.get(args[0]), args[1:])
	case ssa.OpInsertValue:
		old, inserted := m.get(args[0]), m.get(args[1])
		x := m.e.Of(old.Type, old.Parts...)
		copy(m.member(x, args[2:]).Parts, inserted.Parts)
		return x
	}
	x, y, z := m.getUpToThree(args)
	return arith.Expand(m.e, in, x, y, z)
}

// member follows the source's constant indices into x.
func (m *valueMap) member(x split.Value, indices []ssa.Value) split.Value {
	for _, index := range indices {
		x = m.e.Member(x, m.src.Inst(index).Aux)
	}
	return x
}

// elementAddress translates a getelementptr, or one lane of it.
func (m *valueMap) elementAddress(in *ssa.Inst, args []ssa.Value, lane int) ssa.Value {
	e := m.e
	var pointer ssa.Value
	if m.src.Type(args[0]).IsPlain() {
		pointer = m.core(args[0])
	} else {
		pointer = e.Lane(m.get(args[0]), lane).Only()
	}
	indexer := memory.Index(e, in, pointer)
	for _, arg := range args[1:] {
		switch index := m.src.Inst(arg); {
		case index.Op == ssa.OpConst:
			indexer.Constant(index.Aux)
		case index.Type.IsPlain():
			indexer.Variable(e, e.Cast(ssa.OpSExt, m.core(arg), ssa.I64))
		default:
			indexer.Variable(e, arith.Resize(e, e.Lane(m.get(arg), lane), ssa.I64, ssa.OpSExt).Only())
		}
	}
	return indexer.Address(e)
}
