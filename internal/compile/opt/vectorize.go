package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/opt/vectorize"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A loopVectorizer makes several trips of a loop at once.
type loopVectorizer struct{ vectorize.Loops }

func (p *loopVectorizer) run(fn *function) result {
	loops := fn.Loops()
	if len(loops) == 0 || !p.Run(loops, fn.Aliases(), fn.Dominators(), fn.features) {
		return result{}
	}
	return result{changed: true, left: orphans}
}

// A lineVectorizer does at once like operations on neighbouring memory.
type lineVectorizer struct{ vectorize.Lines }

func (p *lineVectorizer) run(fn *function) result {
	if !fn.Ops().HasAny(ssa.OpStore) {
		return result{}
	}
	uses := fn.Uses()
	return result{changed: p.Run(fn.Aliases(), uses, fn.features), left: onlyNew}
}
