package isel

// For any instruction that onepass_select.go lacks, the one-pass generator has the selector make machine instructions, with
// nothing folded into them. It gives their operands places, as their roles ask, and has the emitter encode them.
// So calls, with their bundles, patch sites and transitions, are written once.

import (
	"github.com/stillpoint/stillpoint/internal/census"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// resetSelector leaves its tables unfilled: lend fills what each instruction needs.
func (g *onePass) resetSelector() {
	s, out := g.s, &g.s.out
	s.alone, s.bases, s.insts, s.edgeArgs = true, g.census.Bases, s.insts[:0], s.edgeArgs[:0]
	s.facts, out.Values = scratch.Sized(s.facts, len(g.values)), scratch.Sized(out.Values, len(g.values))
	out.Insts, out.Operands, out.Blocks = out.Insts[:0], out.Operands[:0], out.Blocks[:0]
	if g.check {
		g.beginGraph()
	}
}

// lend tells the selector of a value.
func (g *onePass) lend(v ssa.Value) {
	s := g.s
	s.facts[v], s.out.Values[v] = facts{reg: vreg(v), demanded: true}, valueOfType(g.f.Type(v))
	s.out.Values[v].Constant = g.values[v].IsConstant()
}

// lendArgs forces them too, but for loads from the frame, which can go straight to where they are wanted.
func (g *onePass) lendArgs(v ssa.Value) {
	f := g.f
	for _, arg := range f.Args(v) {
		g.lend(arg)
		switch in := f.Inst(arg); {
		case g.values[arg].Flags&pending == 0:
		case in.Op == ssa.OpStackArg:
			g.lend(f.Arg(arg, 0))
		case g.values[arg].Flags&census.FrameLoad == 0:
			g.compute(arg, x86.NoReg)
		}
	}
}

func (g *onePass) lendResults(v ssa.Value) {
	g.lend(v)
	g.s.facts[v].demanded = g.f.Type(v) != ssa.Void
	if g.values[v].Flags&census.HasResults == 0 {
		return
	}
	for _, result := range g.census.Results[v] {
		g.lend(result)
		g.s.facts[result].results, g.s.facts[v].results = g.s.facts[v].results, result
	}
}

func (g *onePass) borrow(v ssa.Value, in *ssa.Inst) {
	s := g.s
	g.lendArgs(v)
	g.lendResults(v)
	first := len(s.insts)
	s.at = v
	if in.Op.IsTerminator() {
		s.selectTerminator(v)
	} else {
		s.selectInst(v, in)
	}
	g.encodeFrom(first, g.f.Args(v))
}

// borrowComparison is test, for a pending comparison of floats or test for overflow.
func (g *onePass) borrowComparison(v ssa.Value) machineInst {
	s := g.s
	g.lendArgs(v)
	first := len(s.insts)
	s.at = v
	c := s.compare(v)
	s.emitComparing(formCompare, c)
	g.encodeFrom(first, []ssa.Value{v})
	return c.inst
}

func (g *onePass) receiveResults(invoke ssa.Value) {
	g.lendResults(invoke)
	first := len(g.s.insts)
	g.s.at = invoke
	g.s.receiveResults(invoke)
	g.encodeFrom(first, nil)
}

// encodeFrom encodes the selector's instructions from first on. The uses that they make replace those that the IR made.
func (g *onePass) encodeFrom(first int, used []ssa.Value) {
	s, out := g.s, &g.s.out
	end := len(s.insts)
	for len(g.values) < len(out.Values) {
		g.values, g.alloc.Slots = append(g.values, census.Temporary()), append(g.alloc.Slots, 0)
	}
	if first < end {
		for _, op := range out.Operands[out.Insts[first].Operands.Start:] {
			if value := &g.values[op.VReg]; !op.Role.IsDef() && !value.IsConstant() {
				value.Uses++
			}
		}
	}
	for _, v := range used {
		g.release(v)
	}
	for i := int32(first); int(i) < end; i++ {
		g.locked = 0
		if out.Insts[i].Traits&regalloc.Constrained != 0 {
			g.encodeConstrained(i)
		} else {
			g.encodePlain(i)
		}
	}
	if !g.check {
		count := len(g.f.Insts)
		s.insts, out.Insts, out.Operands, out.Values = s.insts[:0], out.Insts[:0], out.Operands[:0], out.Values[:count]
		g.values, g.alloc.Slots = g.values[:count], g.alloc.Slots[:count]
	}
}

// operandsOf is good until something pending is computed, which may tell the checker of further operands.
func (g *onePass) operandsOf(i int32) []operand {
	return g.s.out.OperandsIn(g.s.out.Insts[i].Operands)
}

func (g *onePass) encodePlain(i int32) {
	for j, op := range g.operandsOf(i) {
		v := ssa.Value(op.VReg)
		switch {
		case op.Role.IsDef():
		case op.Role == regalloc.UseAny && g.values[v].Flags&pending == 0 && g.whereIs(v) == regalloc.Slot:
			g.operandsOf(i)[j].Reg = regalloc.Slot
		default:
			r := g.hold(v)
			g.operandsOf(i)[j].Reg = r
		}
	}
	operands := g.operandsOf(i)
	for _, op := range operands {
		if !op.Role.IsDef() {
			g.release(ssa.Value(op.VReg))
		}
	}
	g.placeResults(operands)
	if g.s.insts[i].form == formSwitch {
		g.planExits(g.f.Inst(g.s.insts[i].source).Block)
	}
	g.e.encode(i)
	g.defineResults(g.operandsOf(i))
}

// placeResults chooses registers for an instruction's results, given that those which it reads are locked.
func (g *onePass) placeResults(operands []operand) {
	read, written := g.locked, target.RegSet(0)
	for j := range operands {
		op, shared := &operands[j], x86.NoReg
		if !op.Role.IsDef() {
			continue
		}
		if j+1 < len(operands) && operands[j+1].Role == regalloc.Use && op.Role != regalloc.DefEarly {
			shared = operands[j+1].Reg
		}
		g.locked = written
		if op.Role != regalloc.Def {
			for k, other := range operands {
				if k != j+1 && !other.Role.IsDef() && other.Reg == shared {
					shared = x86.NoReg
				}
			}
			g.locked |= read &^ shared.Set()
		}
		v := ssa.Value(op.VReg)
		if !machine.Classes[g.classOf(v)].Regs.Has(shared) {
			shared = x86.NoReg
		}
		op.Reg = g.takeOver(v, shared)
		written |= op.Reg.Set()
	}
}

func (g *onePass) defineResults(operands []operand) {
	for _, op := range operands {
		if v := ssa.Value(op.VReg); op.Role.IsDef() {
			g.place(v, op.Reg, true)
			g.define(v)
			g.killIfUnused(v)
		}
	}
}

// encodeConstrained fills the fixed registers one by one. What stands in the way can always go to its slot, so there is no cycle to break.
func (g *onePass) encodeConstrained(i int32) {
	inst, fixed := g.s.out.Insts[i], target.RegSet(0)
	destroyed := inst.Clobbers
	for _, op := range g.operandsOf(i) {
		switch op.Role {
		case regalloc.UseFixed:
			fixed |= op.Reg.Set()
		case regalloc.DefFixed:
			destroyed |= op.Reg.Set()
		default:
			g.force(ssa.Value(op.VReg))
		}
	}
	destroyed |= fixed
	for _, op := range g.operandsOf(i) {
		if op.Role == regalloc.UseFixed {
			g.fill(op.Reg, ssa.Value(op.VReg), ^fixed)
		}
	}
	operands := g.operandsOf(i)
	g.releaseAll(operands, regalloc.UseFixed)
	if inst.Traits&regalloc.Returns == 0 {
		g.clearOut(destroyed)
	}
	g.written |= destroyed & (inst.Clobbers | fixed)
	if inst.Traits&regalloc.Safepoint != 0 {
		g.alloc.Safepoints = append(g.alloc.Safepoints[:0], g.rootsHere())
		operands = g.operandsOf(i)
	}
	for j := range operands {
		if op := &operands[j]; op.Role == regalloc.UseThrough {
			op.Reg = g.whereIs(ssa.Value(op.VReg))
		}
	}
	if g.s.insts[i].form == formInvoke {
		g.planExits(g.f.Inst(g.s.insts[i].source).Block)
	}
	g.e.encode(i)
	operands = g.operandsOf(i)
	g.releaseAll(operands, regalloc.UseThrough)
	g.defineResults(operands)
}

func (g *onePass) releaseAll(operands []operand, role regalloc.Role) {
	for _, op := range operands {
		if op.Role == role {
			g.release(ssa.Value(op.VReg))
		}
	}
}

// fill puts a copy of v in r, and locks that. What r held may go to one of some others.
func (g *onePass) fill(r x86.Reg, v ssa.Value, others target.RegSet) {
	if g.occupied.Has(r) && g.holder[r] != v {
		g.displace(r, others)
	}
	if g.values[v].Flags&pending != 0 {
		g.compute(v, r)
	} else if from := g.whereIs(v); from != r {
		g.move(v, from, r)
	}
	g.locked |= r.Set()
}

// clearOut empties the registers that an instruction destroys. A value that is in its slot too is simply dropped.
func (g *onePass) clearOut(destroyed target.RegSet) {
	for r := range (g.occupied & destroyed).All() {
		if g.dirty.Has(r) {
			g.displace(r, ^destroyed)
		} else {
			g.vacate(r)
		}
	}
}
