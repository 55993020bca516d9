package isel

// Most calls and returns pass a few words in registers, and have nothing else to say. The selector takes the others.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/census"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// call reports false, having changed nothing that matters, for a call that is not plain.
func (g *onePass) call(v ssa.Value, in *ssa.Inst) bool {
	f, e := g.f, g.e
	call, args := &f.Calls[in.Aux], f.Args(v)
	callee := f.Inst(args[0])
	if call.Traits&^ssa.IsLeaf != 0 || call.Live != 0 || call.StackAlign != 0 || len(args) > 1+abi.IntArgs ||
		callee.Op != ssa.OpSymbol || abi.ConventionOf(call.Conv) != &abi.C || g.values[v].Flags&census.HasResults != 0 {
		return false
	}
	args = args[1:]
	var homes [abi.IntArgs]x86.Reg
	var fixed target.RegSet
	list := machine.Assign(&abi.C.Args)
	for i, arg := range args {
		passed := f.Inst(arg)
		if passed.Op == ssa.OpStackArg {
			return false
		}
		if g.values[arg].Flags&(pending|census.FrameLoad) == pending {
			g.compute(arg, x86.NoReg)
		}
		homes[i] = list.Next(abi.ClassOf(passed.Type), machine.WordBytes).Reg
		fixed |= homes[i].Set()
	}
	for i, arg := range args {
		g.fill(homes[i], arg, ^fixed)
	}
	for _, arg := range args {
		g.release(arg)
	}
	clobbers := clobbersOf(&abi.C)
	g.clearOut(clobbers)
	g.written |= clobbers

	inst := machineInst{form: formCall, rm: rmShape{kind: rmSymbol, target: uint32(callee.Aux)}, source: v}
	if call.Traits&ssa.IsLeaf != 0 {
		e.call(&inst.rm)
		e.noteLeafCall(v)
	} else {
		roots := g.rootsHere()
		e.call(&inst.rm)
		e.record(&inst, nil, roots)
	}
	result := x86.NoReg
	if g.values[v].IsUsed() {
		result = abi.C.Results.Regs[abi.ClassOf(in.Type)][0]
	}
	if g.check {
		g.tellFixed(&inst, args, homes[:], result)
	}
	if result != x86.NoReg {
		g.place(v, result, true)
		g.define(v)
	}
	return true
}

// ret is like call.
func (g *onePass) ret(v ssa.Value) bool {
	results, convention := g.f.Args(v), &g.s.convention
	if len(results) > 1 {
		return false
	}
	var homes [1]x86.Reg
	for i, result := range results {
		homes[i] = convention.Results.Regs[g.classOf(result)][0]
		g.force(result)
		g.fill(homes[i], result, 0)
		g.written |= homes[i].Set()
		g.release(result)
	}
	if g.check {
		g.tellFixed(&machineInst{form: formReturn, source: v}, results, homes[:], x86.NoReg)
	}
	g.e.epilogue()
	g.e.asm.Raw(x86.RET)
	return true
}

// rootsHere comes just before a safepoint's record.
func (g *onePass) rootsHere() regalloc.SafepointRoots {
	g.limitRefRegisters()
	roots := g.listRoots()
	g.describeRoots(roots.Own)
	return roots
}
