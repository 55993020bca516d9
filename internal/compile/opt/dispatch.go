package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxStepDelay is how many instructions the step of a program counter may be moved past.
const maxStepDelay = 8

// A dispatchShortener saves an interpreter a jump and a copy for each step. It bypasses the latch of a loop that starts
// with a switch or an indirectbr, and steps the program counter after the fetch, so that both values can have one register.
type dispatchShortener struct{}

func (dispatchShortener) run(fn *function) (did result) {
	if !fn.Ops().HasAny(ssa.OpSwitch, ssa.OpIndirectBr, ssa.OpTailCall) {
		return result{}
	}
	f, order := fn.F, fn.Order()
	for _, b := range order.Blocks {
		if f.Op(f.Last(b)) == ssa.OpTailCall && delaySteps(f, b) {
			did.changed = true
		}
	}
	dispatches := func(b ssa.Block) bool { return fansOut(f, b) && order.HeadsCycle(f, b) }
	if !slices.ContainsFunc(order.Blocks, dispatches) {
		return did
	}
	uses := fn.Uses()
	for _, b := range order.Blocks {
		loops := f.Op(f.Last(b)) == ssa.OpJump && order.Retreats(b, f.Succs(b)[0].Block) && fansOut(f, f.Succs(b)[0].Block)
		if loops && onlyJumps(f, b) && canBypass(f, uses, b) {
			bypass(f, uses, b)
			did.changed = true
		} else if (loops || fansOut(f, b)) && delaySteps(f, b) {
			did.changed = true
		}
	}
	return did
}

func fansOut(f *ssa.Function, b ssa.Block) bool {
	op := f.Op(f.Last(b))
	return op == ssa.OpSwitch || op == ssa.OpIndirectBr
}

// delaySteps moves each sum of a value and a constant below the instructions near it that still use that value.
func delaySteps(f *ssa.Function, b ssa.Block) (moved bool) {
	var prev ssa.Value
	for v := f.Last(b); v != 0; v = prev {
		prev = f.Prev(v)
		if _, _, isSum := match.WithConst(f, v, ssa.OpAdd); !isSum && (f.Op(v) != ssa.OpAddress || len(f.Args(v)) > 1) {
			continue
		}
		if user := lastRival(f, v); user != 0 {
			f.Remove(v)
			f.InsertAfter(user, v)
			moved = true
		}
	}
	return moved
}

// lastRival returns the last instruction that needs step's operand before any use of step or any effect, or zero.
func lastRival(f *ssa.Function, step ssa.Value) (last ssa.Value) {
	old, v := f.Arg(step, 0), f.Next(step)
	for range maxStepDelay {
		if op := f.Op(v); op != ssa.OpLoad && !op.IsPure() || op.IsAnchored() || slices.Contains(f.Args(v), step) {
			break
		}
		if slices.Contains(f.Args(v), old) || last != 0 && f.Op(v) == ssa.OpLoad && f.Arg(v, 0) == last {
			last = v
		}
		v = f.Next(v)
	}
	return last
}
