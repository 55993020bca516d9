// Package tier lets a function start as cheap code and go on as optimised code.
//
// Both tiers start from one core function, the base, which the front of the pipeline makes the same each time.
// A [Planner] finds in it what to count, and what is live round each loop:
//
//	plan.go          that plan
//	instrument.go    the first tier, which keeps a [Record] and asks in each loop whether there is code to go on in
//	profile.go       the record, read back into the base as weights and profiles of calls
//	continuation.go  the rest of a call, from the top of one loop, as a function of its own
//	private.go       the stack objects that can move into such a function's frame
//	entry.go         the rest of a call, from a guard, for an embedder's interpreter to enter
package tier

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Place is where a function can be entered: at its [Start], or at the top of a loop, counted from one.
type Place int

// Start is the place where calls enter.
const Start Place = 0

// A Planner holds the plan of one function at a time, and keeps its storage. It is not safe for concurrent use.
//
// A record is laid out as one counter for each place, one for each counted block, two words for each division, and a table for each indirect call.
type Planner struct {
	f          *ssa.Function
	order      flow.Order
	derivation lower.Derivation

	loops     []loop
	counted   []ssa.Block // The blocks whose counts do not follow from a jump's.
	indirect  []ssa.Value
	divisions []ssa.Value // By what is no constant.

	loopAt  []Place     // By block: the loop that it heads.
	uses    []use       // That lie outside their value's block.
	reached []ssa.Value // By block: the latest value that was found live on entry.
	work    []ssa.Block
	args    []ssa.Value
}

type loop struct {
	header ssa.Block
	// carried is what a continuation must be given: the header's phis, and then the values that are live on entry to it.
	carried []carriedValue
}

type carriedValue struct {
	value     ssa.Value
	isDerived bool // It then travels as a base and an offset, since it may point outside its object.
}

type use struct {
	value ssa.Value
	block ssa.Block
}

// Finding what loops carry may take this many steps for each instruction, and one loop may carry this many values.
const stepsPerInst, maxCarried = 32, 256

// maxWatched bounds the indirect calls, and the divisions, whose operands one function records.
const maxWatched = 1024

// Plan studies a base. It returns false if the function cannot change tiers, so that it must be optimised from the start.
func (p *Planner) Plan(f *ssa.Function, heap *abi.Allocator) bool {
	p.f, p.loops, p.counted, p.indirect, p.divisions = f, p.loops[:0], p.counted[:0], p.indirect[:0], p.divisions[:0]
	canReplace, canContinue := p.survey()
	if !canReplace {
		return false
	}
	if !p.findLoops() {
		return false
	}
	if len(p.loops) == 0 {
		return true
	}
	p.derivation.Reset(f, heap)
	return canContinue && p.findCarried() && !slices.ContainsFunc(p.loops, func(l loop) bool { return len(l.carried) > maxCarried })
}

// survey lists the divisions and the indirect calls. A function cannot be replaced if something outside knows places in its code,
// or counts on its having no call before its first instruction, or no poll. It cannot be continued if it needs its own frame.
func (p *Planner) survey() (canReplace, canContinue bool) {
	f := p.f
	symbol := f.Module.Symbols[f.Symbol]
	if symbol.Conv != ssa.ConvC && symbol.Conv != ssa.ConvFast && symbol.Conv != ssa.ConvCold ||
		symbol.Attrs != 0 && f.Module.Attrs.List(symbol.Attrs).Func.Has("gc-leaf-function") {
		return false, false
	}
	canContinue = true
	for v := range f.Insts {
		switch in := &f.Insts[v]; in.Op {
		case ssa.OpBlockAddress, ssa.OpIndirectBr, ssa.OpIncoming:
			return false, false
		case ssa.OpAlloca, ssa.OpStackSave, ssa.OpStackRestore:
			canContinue = canContinue && in.Block == 0
		case ssa.OpStackObject:
			canContinue = canContinue && in.Type == ssa.Ptr
		case ssa.OpUDiv, ssa.OpSDiv, ssa.OpURem, ssa.OpSRem:
			if in.Block != 0 && in.Type.Bits() >= 32 && !flow.IsConstant(f, f.Arg(ssa.Value(v), 1)) {
				p.divisions = append(p.divisions, ssa.Value(v))
			}
		case ssa.OpCall, ssa.OpInvoke, ssa.OpTailCall:
			if in.Block == 0 {
				continue
			}
			call := &f.Calls[in.Aux]
			if call.PatchBytes > 0 || call.Traits&ssa.IsPatchpoint != 0 {
				return false, false
			}
			canContinue = canContinue && in.Op != ssa.OpTailCall && call.Traits&ssa.ReturnsTwice == 0
			if in.Op != ssa.OpTailCall && call.HasOnlyState() && !flow.IsConstant(f, f.Arg(ssa.Value(v), 0)) {
				p.indirect = append(p.indirect, ssa.Value(v))
			}
		}
	}
	p.indirect, p.divisions = p.indirect[:min(len(p.indirect), maxWatched)], p.divisions[:min(len(p.divisions), maxWatched)]
	return true, canContinue
}

// findLoops also lists the blocks to count. It fails on a loop that a throw closes, where no test can go.
func (p *Planner) findLoops() bool {
	f := p.f
	p.order.Compute(f)
	p.loopAt = scratch.Zeroed(p.loopAt, f.NumBlocks())
	for _, b := range p.order.Blocks[1:] {
		preds := f.Preds(b)
		if len(preds) > 1 || len(f.Succs(preds[0].Block)) > 1 && f.Op(f.Last(preds[0].Block)) != ssa.OpInvoke {
			p.counted = append(p.counted, b)
		}
		for _, pred := range preds {
			if !p.order.Reachable(pred.Block) || !p.order.Retreats(pred.Block, b) || f.Inst(f.Last(pred.Block)).Flags&ssa.FlagNoPoll != 0 {
				continue
			}
			if !edit.CanRedirect(f, pred.Block) && pred.Index != 0 {
				return false
			}
			if p.loopAt[b] == 0 {
				p.loops = scratch.Extended(p.loops, len(p.loops)+1)
				l := &p.loops[len(p.loops)-1]
				l.header, l.carried, p.loopAt[b] = b, l.carried[:0], Place(len(p.loops))
			}
		}
	}
	return true
}

// findCarried walks back from each use to its value's definition. It gives up rather than be slow.
func (p *Planner) findCarried() bool {
	f := p.f
	for i := range p.loops {
		for phi := range f.Phis(p.loops[i].header) {
			p.carry(Place(i+1), phi)
		}
	}
	p.listUses()
	p.reached = scratch.Zeroed(p.reached, f.NumBlocks())
	steps := stepsPerInst * len(f.Insts)
	for _, u := range p.uses {
		home := homeOf(f, u.value)
		for p.work = append(p.work[:0], u.block); len(p.work) > 0; steps-- {
			b := scratch.Pop(&p.work)
			if b == home || p.reached[b] == u.value || !p.order.Reachable(b) {
				continue
			}
			p.reached[b] = u.value
			if p.loopAt[b] != 0 {
				p.carry(p.loopAt[b], u.value)
			}
			for _, pred := range f.Preds(b) {
				p.work = append(p.work, pred.Block)
			}
		}
		if steps < 0 {
			return false
		}
	}
	return true
}

func (p *Planner) carry(at Place, v ssa.Value) {
	l := &p.loops[at-1]
	l.carried = append(l.carried, carriedValue{v, p.derivation.MayBeDerived(v)})
}

// listUses keeps the uses of each value together.
func (p *Planner) listUses() {
	f := p.f
	p.uses = p.uses[:0]
	for _, b := range p.order.Blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			for i, arg := range f.Args(v) {
				at := b
				if f.Op(v) == ssa.OpPhi {
					at = f.Preds(b)[i].Block
				}
				if home := homeOf(f, arg); home == 0 || home == at {
					continue
				}
				if arg, _ = anchorOf(f, arg); homeOf(f, arg) != 0 && homeOf(f, arg) != at {
					p.uses = append(p.uses, use{arg, at})
				}
			}
		}
	}
	slices.SortFunc(p.uses, func(a, b use) int { return int(a.value) - int(b.value) })
}

// homeOf returns the block that defines v, or zero for a constant.
func homeOf(f *ssa.Function, v ssa.Value) ssa.Block {
	if f.Op(v) == ssa.OpParam {
		return ssa.Entry
	}
	return f.Inst(v).Block
}

// anchorOf looks through one constant offset. Another block makes such an address again, rather than be handed it.
func anchorOf(f *ssa.Function, v ssa.Value) (ssa.Value, int64) {
	if base, offset := match.Offset(f, v); base != v {
		if inner, _ := match.Offset(f, base); inner == base {
			return base, offset
		}
	}
	return v, 0
}
