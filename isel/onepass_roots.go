package isel

import (
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/census"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// A latePoll is the out-of-line part of a poll, which waits for the end of the function.
type latePoll struct {
	start, back x86.Label
	source      ssa.Value
	roots       regalloc.SafepointRoots
	inst        int32 // For the checker.
}

func (g *onePass) poll(v ssa.Value) {
	e := g.e
	g.limitRefRegisters()
	poll := latePoll{start: e.asm.NewLabel(), back: e.asm.NewLabel(), source: v, roots: g.listRoots()}
	if g.check {
		g.s.at, poll.inst = v, int32(len(g.s.insts))
		g.s.emit(machineInst{form: formPoll}, rmOperand{})
	}
	e.asm.RegRM(x86.CMP, 8, x86.RSP, x86.Mem(abi.ContextReg, abi.PollWord))
	e.jump(x86.Below, poll.start)
	e.bind(poll.back)
	g.polls = append(g.polls, poll)
}

func (g *onePass) emitLatePolls() {
	e := g.e
	for i := range g.polls {
		poll := &g.polls[i]
		e.setFramed(true)
		e.bind(poll.start)
		if e.hasLines {
			e.noteLine(poll.source)
		}
		e.call(&rmShape{kind: rmRoutine, target: uint32(abi.Poll)})
		g.describeRoots(poll.roots.Own)
		e.record(&machineInst{form: formPoll}, nil, poll.roots)
		e.traceInst(poll.inst)
		e.jump(x86.Always, poll.back)
	}
}

// limitRefRegisters comes before a safepoint.
func (g *onePass) limitRefRegisters() {
	left := g.s.options.RefRegisters
	if left == NoLimit {
		return
	}
	for r := range g.occupied.All() {
		switch {
		case g.values[g.holder[r]].Flags&census.Root == 0:
		case left > 0:
			left--
		default:
			g.evict(r)
		}
	}
}

// listRoots notes where each live reference is now.
func (g *onePass) listRoots() regalloc.SafepointRoots {
	c, roots := g.census, g.alloc.Roots
	start := len(roots)
	if len(c.Tracked) == 1 {
		return regalloc.SafepointRoots{}
	}
	for i, word := range g.live {
		for word &= c.Roots[i]; word != 0; word &= word - 1 {
			v := c.Tracked[64*i+bits.TrailingZeros64(word)].Value
			r := g.whereIs(v)
			roots = append(roots, regalloc.Root{VReg: vreg(v), Reg: r, Stored: r == regalloc.Slot || !g.dirty.Has(r)})
		}
	}
	g.alloc.Roots, g.steps = roots, g.steps-len(g.live)-4*(len(roots)-start)
	if g.check {
		g.tellRoots(roots[start:])
	}
	return regalloc.SafepointRoots{Own: regalloc.Range{Start: int32(start), End: int32(len(roots))}}
}

// describeRoots tells the emitter of their bases, just before it records them.
func (g *onePass) describeRoots(listed regalloc.Range) {
	for _, root := range g.alloc.Roots[listed.Start:listed.End] {
		g.s.out.Values[root.VReg].Base = vreg(g.census.Bases[root.VReg])
	}
}
