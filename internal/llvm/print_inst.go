package llvm

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

func (p *printer) instruction(v ssa.Value) {
	in := p.f.Inst(v)
	p.debugRecords(v)
	p.write("  ")
	if in.Type != ssa.Void {
		p.write("%", p.valueNames[v], " = ")
	}
	if in.Op == ssa.OpCall && p.f.Call(v).Tail != ssa.TailUnmarked {
		p.write(tailMarkers[p.f.Call(v).Tail], " ")
	}
	p.write(in.Op.String())
	if in.Ordering != ssa.NotAtomic && (in.Op == ssa.OpLoad || in.Op == ssa.OpStore) {
		p.write(" atomic")
	}
	p.flags(in)
	switch {
	case in.Op.IsCall():
		p.call(v)
	case !in.Op.InSource() || in.Op == ssa.OpAlloca && in.Aux == 0:
		p.coreOperands(v)
	case in.Op.IsPure():
		p.write(" ")
		p.pureOperands(v)
	case in.Op.IsTerminator():
		p.terminator(v)
	default:
		p.placedOperands(v)
	}
	p.attachments(in.Meta, ", ")
	p.write("\n")
}

// debugRecords prints those of v's records that passes have not parted from their function or their values.
func (p *printer) debugRecords(v ssa.Value) {
	removed := func(v ssa.Value) bool {
		in := p.f.Inst(v)
		return in.Block == 0 && (in.Op == ssa.OpForward || in.Op == ssa.OpInvalid || in.Pos != 0)
	}
	for _, record := range p.m.Meta.At(p.f.Inst(v).Meta).Records {
		if p.m.Symbols[record.Function].Body != p.f || p.f.Op(v) == ssa.OpPhi || slices.ContainsFunc(record.Values, removed) {
			continue
		}
		p.write("    ", record.Text[0])
		for i, value := range record.Values {
			p.operand(value)
			p.write(record.Text[i+1])
		}
		p.write("\n")
	}
}

// flags prints the flags and the predicate that follow an opcode.
func (p *printer) flags(in *ssa.Inst) {
	left := in.Flags & in.Op.Flags()
	for _, entry := range flagWords {
		if left&entry.flag == entry.flag {
			p.write(" ", entry.word)
			left &^= entry.flag
		}
	}
	switch in.Op {
	case ssa.OpICmp:
		p.write(" ", intPredicates[in.Sub])
	case ssa.OpFCmp:
		p.write(" ", floatPredicates[in.Sub])
	case ssa.OpAtomicRMW:
		p.write(" ", atomicOps[in.Sub])
	}
}

func (p *printer) pureOperands(v ssa.Value) {
	switch in, args := p.f.Inst(v), p.f.Args(v); {
	case in.Op.IsBinary(), in.Op == ssa.OpICmp, in.Op == ssa.OpFCmp:
		p.operand(args[0])
		p.write(", ")
		p.value(args[1])
	case in.Op.IsCast():
		p.operand(args[0])
		p.write(" to ")
		p.typ(in.Type)
	case in.Op == ssa.OpGEP:
		p.typ(ssa.Type(in.Aux))
		p.write(", ")
		p.operands(args...)
	case in.Op == ssa.OpExtractValue, in.Op == ssa.OpInsertValue:
		typed := 1
		if in.Op == ssa.OpInsertValue {
			typed++
		}
		p.operands(args[:typed]...)
		for _, index := range args[typed:] {
			p.writef(", %d", p.f.Inst(index).Aux)
		}
	default:
		p.operands(args...)
	}
}

// placedOperands prints the rest of an instruction that is neither pure, a call nor a terminator.
func (p *printer) placedOperands(v ssa.Value) {
	in, args := p.f.Inst(v), p.f.Args(v)
	if in.Op != ssa.OpFence {
		p.write(" ")
	}
	switch in.Op {
	case ssa.OpPhi:
		p.phi(v)
	case ssa.OpLandingPad:
		p.typ(in.Type)
		p.write(choose(in.Flags&ssa.FlagCleanup != 0, " cleanup", ""))
		for _, clause := range args {
			p.write(choose(p.f.Type(clause).Kind() == ssa.KindArray, " filter ", " catch "))
			p.operand(clause)
		}
	case ssa.OpAlloca:
		p.typ(ssa.Type(in.Aux))
		if count, ok := p.f.IsConst(args[0]); !ok || count != 1 || p.f.Type(args[0]) != ssa.I32 {
			p.write(", ")
			p.operand(args[0])
		}
		p.writef(", align %d", int64(1)<<in.Align)
		p.addressSpace(", ", in.Type.AddressSpace())
	case ssa.OpVAArg:
		p.operand(args[0])
		p.write(", ")
		p.typ(in.Type)
	default:
		p.access(in, args)
	}
}

func (p *printer) phi(v ssa.Value) {
	p.typ(p.f.Type(v))
	preds := p.f.Preds(p.f.Inst(v).Block)
	for i, arg := range p.f.Args(v) {
		p.write(choose(i == 0, " [ ", ", [ "))
		p.value(arg)
		if i < len(preds) { // A dump of broken code must still print.
			p.write(", %", p.blockNames[preds[i].Block])
		}
		p.write(" ]")
	}
}

func (p *printer) access(in *ssa.Inst, args []ssa.Value) {
	switch in.Op {
	case ssa.OpLoad:
		p.typ(in.Type)
		p.write(", ")
		p.operand(args[0])
	case ssa.OpStore:
		p.operands(args[1], args[0])
	default:
		p.operands(args...)
	}
	p.write(choose(in.Flags&ssa.FlagSingleThread != 0, ` syncscope("singlethread")`, ""))
	if in.Ordering != ssa.NotAtomic {
		p.write(" ", orderings[in.Ordering])
	}
	if in.Op == ssa.OpCmpXchg {
		p.write(" ", orderings[in.Sub])
	}
	if in.Op != ssa.OpFence {
		p.writef(", align %d", int64(1)<<in.Align)
	}
	p.write(choose(in.Flags&ssa.FlagNoBarrier != 0, ", nobarrier", ""))
	p.write(choose(in.Flags&ssa.FlagNoPoll != 0, ", nopoll", ""))
}

func (p *printer) terminator(v ssa.Value) {
	op, args, succs := p.f.Op(v), p.f.Args(v), p.f.Succs(p.f.Inst(v).Block)
	if op == ssa.OpUnreachable {
		return
	}
	p.write(" ")
	switch op {
	case ssa.OpReturn, ssa.OpResume:
		p.write(choose(len(args) == 0, "void", ""))
		p.operands(args...)
	case ssa.OpSwitch:
		p.operand(args[0])
		p.write(", ")
		p.labels(succs[:1])
		p.write(" [\n")
		for i := 1; i < len(succs); i++ {
			p.write("    ")
			p.operand(args[i])
			p.write(", ")
			p.labels(succs[i : i+1])
			p.write("\n")
		}
		p.write("  ]")
	case ssa.OpIndirectBr:
		p.operands(args...)
		p.write(", [")
		p.labels(succs)
		p.write("]")
	default:
		p.operands(args...)
		p.comma(len(args))
		p.labels(succs)
	}
}

func (p *printer) labels(succs []ssa.Edge) {
	for i, succ := range succs {
		p.comma(i)
		p.write("label %", p.blockNames[succ.Block])
	}
}

func (p *printer) call(v ssa.Value) {
	in, call, operands := p.f.Inst(v), p.f.Call(v), p.f.Operands(v)
	attrs := p.m.Attrs.List(call.Attrs)
	p.convention(call.Conv)
	p.attrs(attrs.Result)
	p.codeSpace(p.f.Type(operands.Callee).AddressSpace())
	p.write(" ")
	variadic := call.Signature.Kind() == ssa.KindFunc && p.m.Types.Shape(call.Signature).Variadic
	if variadic {
		p.typ(call.Signature)
	} else {
		p.typ(in.Type)
	}
	p.write(" ")
	p.value(operands.Callee)
	p.write("(")
	for i, arg := range operands.Args {
		p.comma(i)
		p.argument(arg, attrs.Param(i))
	}
	if variadic && call.Tail == ssa.TailRequired {
		p.comma(len(operands.Args))
		p.write("...")
	}
	p.write(")")
	p.functionAttrs(call.Attrs)
	p.bundles(call, operands)
	p.coreTraits(call)
	if succs := p.f.Succs(in.Block); in.Op == ssa.OpInvoke && len(succs) == 2 {
		p.write("\n          to label %", p.blockNames[succs[0].Block], " unwind label %", p.blockNames[succs[1].Block])
	}
}

func (p *printer) bundles(call *ssa.Call, operands ssa.Operands) {
	printed := 0
	for i, values := range [...][]ssa.Value{operands.Transition, operands.Deopt, operands.Live} {
		if call.Traits&bundleKinds[i].trait != 0 || len(values) > 0 {
			p.write(choose(printed == 0, ` [ "`, `, "`), bundleKinds[i].tag, `"(`)
			p.operands(values...)
			p.write(")")
			printed++
		}
	}
	p.write(choose(printed > 0, " ]", ""))
}

func (p *printer) coreTraits(call *ssa.Call) {
	if call.Traits&ssa.HasID != 0 {
		p.writef(" id(%d) patch(%d)", call.ID, call.PatchBytes)
	}
	p.write(choose(call.Traits&ssa.IsLeaf != 0, " leaf", ""), choose(call.Traits&ssa.ThroughGate != 0, " gate", ""))
}

func (p *printer) coreOperands(v ssa.Value) {
	in := p.f.Inst(v)
	if in.Op == ssa.OpLanewise {
		p.write(" ", ssa.LaneOp(in.Sub).String())
	}
	if args := p.f.Args(v); len(args) > 0 {
		p.write(" ")
		p.operands(args...)
	}
	if in.Type.IsPacked() {
		p.write(" to ", p.f.Module.Types.Name(in.Type))
	}
	if in.Sub != 0 && in.Op != ssa.OpLanewise {
		p.writef(choose(in.Op == ssa.OpAddress, " << %d", ", variant %d"), in.Sub)
	}
	if in.Aux != 0 || in.Op == ssa.OpResult || in.Op == ssa.OpLane {
		p.writef(choose(in.Op == ssa.OpAddress, " %+d", " (%d)"), in.Aux)
	}
}
