package opt

// A switch whose cases all meet at once, and differ only in the constants that they give to phis, needs no jump on its value.
// Each phi gets its constant by arithmetic, from the bits of a word, or from a table. If the default does
// the same there is no branch at all. Otherwise one branch tests whether the value is among the cases.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	minTabledCases = 3
	maxTabledPhis  = 4
	maxTableLength = 4096
	// A table may have entriesPerCase entries for each case, or else as many as a word has bits.
	entriesPerCase = 16
	wordBits       = 64
)

// A switchTabler makes those tables.
type switchTabler struct {
	f       *ssa.Function
	c       edit.Cursor
	ends    []ssa.Edge // By successor: the edge by which it reaches the join.
	places  []int      // By index in a table: the successor, which for a gap is the default.
	entries []ssa.Value
	chosen  []ssa.Value // For each phi of the join.

	index, inRange ssa.Value
	absorbsDefault bool
}

func (p *switchTabler) run(fn *function) (did result) {
	if !fn.Ops().HasAny(ssa.OpSwitch) {
		return result{}
	}
	p.f = fn.F
	for _, b := range fn.Order().Blocks {
		if last := p.f.Last(b); p.f.Op(last) == ssa.OpSwitch && p.findJoin(b) {
			if lowest, ok := p.placeCases(last); ok {
				p.replace(b, lowest)
				did = result{changed: true, left: orphans | onlyNew}
			}
		}
	}
	return did
}

// findJoin reports whether the cases meet, with phis that tables can serve.
func (p *switchTabler) findJoin(b ssa.Block) bool {
	f, succs := p.f, p.f.Succs(b)
	if len(succs) <= minTabledCases {
		return false
	}
	p.ends = p.ends[:0]
	for i, end := range succs {
		if f.Op(f.First(end.Block)) == ssa.OpJump {
			end = f.Succs(end.Block)[0]
		}
		p.ends = append(p.ends, end)
		if i > 1 && end.Block != p.ends[1].Block {
			return false
		}
	}
	join, tables := p.ends[1].Block, 0
	p.absorbsDefault = p.ends[0].Block == join
	for phi := range f.Phis(join) {
		if !p.varies(phi, p.ends[1:]) {
			p.absorbsDefault = p.absorbsDefault && (!p.varies(phi, p.ends) || p.isTabular(phi, p.ends))
			continue
		}
		tables++
		if tables > maxTabledPhis || !p.isTabular(phi, p.ends[1:]) {
			return false
		}
		p.absorbsDefault = p.absorbsDefault && p.isTabular(phi, p.ends)
	}
	return true
}

func (p *switchTabler) varies(phi ssa.Value, ends []ssa.Edge) bool {
	args := p.f.Args(phi)
	return slices.ContainsFunc(ends, func(end ssa.Edge) bool { return args[end.Index] != args[ends[0].Index] })
}

// isTabular reports whether what a phi takes from some edges is all numbers, or all addresses that lie near the code.
func (p *switchTabler) isTabular(phi ssa.Value, ends []ssa.Edge) bool {
	f, args := p.f, p.f.Args(phi)
	op := f.Op(args[ends[0].Index])
	if t := f.Type(phi); t == ssa.Ref || t.IsPacked() || op != ssa.OpConst && op != ssa.OpSymbol {
		return false
	}
	return !slices.ContainsFunc(ends, func(end ssa.Edge) bool {
		in := f.Inst(args[end.Index])
		return in.Op != op || op == ssa.OpSymbol && !f.Module.Symbols[in.Aux].IsNear()
	})
}

// placeCases returns the case that gets index zero, if they are dense enough when read as signed or as unsigned.
func (p *switchTabler) placeCases(branch ssa.Value) (lowest int64, ok bool) {
	f, cases := p.f, p.f.Args(branch)[1:]
	t, last := f.Type(cases[0]), uint64(min(max(entriesPerCase*len(cases), wordBits), maxTableLength))
	for _, bias := range [...]int64{0, -1 << (t.Bits() - 1)} {
		low, high := ^uint64(0), uint64(0)
		for _, v := range cases {
			x := t.ZeroExtend(f.Inst(v).Aux + bias)
			low, high = min(low, x), max(high, x)
		}
		if high-low < last {
			lowest, last, ok = int64(low)-bias, high-low, true
		}
	}
	if !ok {
		return 0, false
	}
	p.places = slices.Grow(p.places[:0], int(last)+1)[:last+1]
	clear(p.places)
	for i, v := range cases {
		p.places[t.ZeroExtend(f.Inst(v).Aux-lowest)] = i + 1
	}
	return lowest, true
}

func (p *switchTabler) replace(b ssa.Block, lowest int64) {
	f, branch, join := p.f, p.f.Last(b), p.ends[1].Block
	p.c = edit.Before(f, branch)
	p.index = p.c.Resize(p.c.BinaryConst(ssa.OpAdd, f.Arg(branch, 0), -lowest), ssa.I64)
	p.inRange = p.c.Compare(ssa.ULT, p.index, f.Const(ssa.I64, int64(len(p.places))))
	p.chosen = p.chosen[:0]
	for phi := range f.Phis(join) {
		p.chosen = append(p.chosen, p.choose(phi))
	}
	weight := uint32(0)
	for i := len(p.ends) - 1; i > 0; i-- {
		weight += min(f.Succs(b)[i].Weight, ^weight)
		f.RemoveEdge(b, i)
	}
	f.AddEdge(b, join, weight)
	for i, phi := range slices.Collect(f.Phis(join)) {
		f.AppendArg(phi, p.chosen[i])
	}
	if p.absorbsDefault {
		edit.JumpTo(f, b, 1)
		return
	}
	isCase := p.lookUp(ssa.I1, func(succ int) ssa.Value { return f.Const(ssa.I1, int64(min(succ, 1))) }, true)
	f.SwapSuccs(b)
	f.Inst(branch).Op = ssa.OpBranch
	f.SetArgs(branch, isCase)
}

// choose returns what a phi of the join takes from the switch.
func (p *switchTabler) choose(phi ssa.Value) ssa.Value {
	f, ends := p.f, p.ends
	if !p.absorbsDefault {
		ends = ends[1:]
	}
	if !p.varies(phi, ends) {
		return f.Arg(phi, int(ends[0].Index))
	}
	return p.lookUp(f.Type(phi), func(succ int) ssa.Value {
		if succ == 0 && !p.absorbsDefault {
			succ = 1 // Any will do.
		}
		return f.Arg(phi, int(p.ends[succ].Index))
	}, p.absorbsDefault)
}

// lookUp computes the constant that entryOf gives for the successor that is taken. Unless it is total, that is not the default.
func (p *switchTabler) lookUp(t ssa.Type, entryOf func(succ int) ssa.Value, total bool) ssa.Value {
	f := p.f
	p.entries = append(p.entries[:0], p.index)
	for _, succ := range p.places {
		p.entries = append(p.entries, entryOf(succ))
	}
	if computed := p.compute(t, p.entries[1:]); computed != 0 {
		switch otherwise := entryOf(0); {
		case !total:
			return computed
		case t == ssa.I1 && f.Inst(otherwise).Aux == 0:
			return p.c.Binary(ssa.OpAnd, p.inRange, computed)
		default:
			return p.c.Select(p.inRange, computed, otherwise)
		}
	}
	if total {
		p.entries = append(p.entries, entryOf(0))
	}
	return p.table(t)
}

// compute returns arithmetic that gives an index in range its entry, or zero if there is none.
func (p *switchTabler) compute(t ssa.Type, entries []ssa.Value) ssa.Value {
	f, c := p.f, p.c
	if !t.IsInt() {
		return 0
	}
	first, step := f.Inst(entries[0]).Aux, f.Inst(entries[1]).Aux-f.Inst(entries[0]).Aux
	isLinear, word := true, uint64(0)
	for i, entry := range entries {
		isLinear = isLinear && t.SignExtend(first+int64(i)*step) == f.Inst(entry).Aux
		word |= uint64(f.Inst(entry).Aux&1) << i
	}
	switch {
	case isLinear && step == 0:
		return entries[0]
	case isLinear && t != ssa.I1:
		return c.BinaryConst(ssa.OpAdd, c.BinaryConst(ssa.OpMul, c.Resize(p.index, t), step), first)
	case t == ssa.I1 && len(entries) <= wordBits:
		bit := c.BinaryConst(ssa.OpAnd, c.Binary(ssa.OpLShr, f.Const(ssa.I64, int64(word)), p.index), 1)
		return c.Compare(ssa.NE, bit, f.Const(ssa.I64, 0))
	}
	return 0
}

// table looks the entries up in the narrowest type that holds them.
func (p *switchTabler) table(t ssa.Type) ssa.Value {
	f, c, entries := p.f, p.c, p.entries[1:]
	if f.Op(entries[0]) == ssa.OpSymbol {
		return c.Emit(ssa.Inst{Op: ssa.OpLookUp, Type: t}, p.entries...)
	}
	whole := ssa.Int(8 * t.Bytes())
	narrow, extension := narrowestFor(f, entries, whole)
	for i, entry := range entries {
		entries[i] = f.Const(narrow, f.Inst(entry).Aux)
	}
	found := c.Extend(extension, c.Emit(ssa.Inst{Op: ssa.OpLookUp, Type: narrow}, p.entries...), whole)
	switch {
	case t == ssa.I1:
		return c.Compare(ssa.NE, found, f.Const(whole, 0))
	case t.IsFloat():
		return c.Cast(ssa.OpBitcast, found, t)
	case t.IsPointer():
		return c.Cast(ssa.OpIntToPtr, found, t)
	}
	return found
}

func narrowestFor(f *ssa.Function, entries []ssa.Value, whole ssa.Type) (_ ssa.Type, extension ssa.Op) {
	for bits := 8; bits < whole.Bits(); bits *= 2 {
		t, signed, unsigned := ssa.Int(bits), true, true
		for _, entry := range entries {
			x := whole.SignExtend(f.Inst(entry).Aux)
			signed, unsigned = signed && t.SignExtend(x) == x, unsigned && int64(t.ZeroExtend(x)) == x
		}
		if unsigned {
			return t, ssa.OpZExt
		} else if signed {
			return t, ssa.OpSExt
		}
	}
	return whole, ssa.OpZExt
}
