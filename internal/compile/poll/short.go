package poll

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxUnpolledWork is how many instructions all the short loops of a function may run together.
const maxUnpolledWork = 1 << 17

// shortLoops finds the loops that need no poll because a counter ends them soon. A loop's work is
// its trips times its body, inner loops included, and is paid from one budget, innermost loops first.
type shortLoops struct {
	measured bool
	loops    flow.Loops
	work     []int64 // Indexed by header.
	short    []bool
	total    []int64 // The work of all of a short loop's trips.
	calls    []bool  // Whether the loop makes a call.
}

func (s *shortLoops) reset() { s.measured = false }

func (s *shortLoops) isShort(f *ssa.Function, order *flow.Order, header ssa.Block) bool {
	if maxTrips(f, order, header, nil) == 0 {
		return false
	}
	if !s.measured {
		s.measure(f, order)
	}
	return s.short[header]
}

func (s *shortLoops) measure(f *ssa.Function, order *flow.Order) {
	s.loops.Compute(f, order)
	s.measured, s.work, s.short = true, scratch.Zeroed(s.work, f.NumBlocks()), scratch.Zeroed(s.short, f.NumBlocks())
	s.total, s.calls = scratch.Zeroed(s.total, f.NumBlocks()), scratch.Zeroed(s.calls, f.NumBlocks())
	for _, b := range order.Blocks {
		if loop := s.loops.Innermost(b); loop != 0 {
			for v := range f.Body(b) {
				s.work[loop] += workOf(f, v)
				s.calls[loop] = s.calls[loop] || f.Op(v).IsCall()
			}
		}
	}
	budget := int64(maxUnpolledWork)
	for _, header := range s.loops.Headers {
		trips, body := maxTrips(f, order, header, &s.loops), s.work[header]
		if repeated := (trips - 1) * min(body, maxUnpolledWork+1); trips > 0 && repeated <= budget {
			s.short[header], budget, body = true, budget-repeated, body+repeated
		} else if isBounded(f, header) {
			body = maxUnpolledWork + 1 // The loops around it must poll.
		}
		parent := s.loops.Parent(header)
		s.total[header], s.work[parent], s.calls[parent] = body, s.work[parent]+body, s.calls[parent] || s.calls[header]
	}
}

// isBounded reports whether a loop has been given a limit on its trips, in place of a poll.
func isBounded(f *ssa.Function, header ssa.Block) bool {
	return slices.ContainsFunc(f.Preds(header), func(pred ssa.Edge) bool { return f.Inst(f.Last(pred.Block)).Flags&ssa.FlagNoPoll != 0 })
}

func workOf(f *ssa.Function, v ssa.Value) int64 {
	switch op := f.Op(v); {
	case op.IsCall():
		return maxLeafWork
	case op == ssa.OpCopyMemory, op == ssa.OpFillMemory:
		const bytesPerInstruction = 16
		if bytes, known := f.IsConst(f.Arg(v, 2)); known && uint64(bytes) < bytesPerInstruction*maxUnpolledWork {
			return 1 + bytes/bytesPerInstruction
		}
		return maxUnpolledWork + 1
	case op.IsDivision():
		return 16
	}
	return 1
}

// maxTrips bounds how often a loop's header runs each time that the loop is entered, or returns
// zero. It knows loops with one latch, which it or the header leaves by a test of a counter.
// Without loops it is a cheaper guess that errs toward a bound.
func maxTrips(f *ssa.Function, order *flow.Order, header ssa.Block, loops *flow.Loops) int64 {
	preds := f.Preds(header)
	if len(preds) != 2 || loops != nil && loops.Irreducible(header) {
		return 0
	}
	back := 1
	if order.Retreats(preds[0].Block, header) {
		back = 0
	}
	if order.Retreats(preds[1-back].Block, header) {
		return 0
	}
	for _, exiting := range [...]ssa.Block{preds[back].Block, header} {
		test, ok := flow.TestAt(f, exiting, 0)
		if !ok {
			continue
		}
		count, ok := flow.CountOf(f, header, back, test)
		if !ok {
			continue
		}
		for _, succ := range f.Succs(exiting) {
			if loops == nil || !loops.Contains(header, succ.Block) {
				if trips := count.MaxTrips(f); trips > 0 {
					return trips
				}
			}
			count.Predicate = count.Predicate.Negated() // For leaving by the other side.
		}
	}
	return 0
}
