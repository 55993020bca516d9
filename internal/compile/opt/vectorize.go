package opt

import "github.com/stillpoint/stillpoint/internal/compile/opt/vectorize"

// A loopVectorizer makes several trips of a loop at once.
type loopVectorizer struct{ vectorize.Loops }

func (p *loopVectorizer) run(fn *function) result {
	loops := fn.Loops()
	if len(loops) == 0 || !p.Run(loops, fn.Aliases(), fn.Dominators(), fn.features) {
		return result{}
	}
	return result{changed: true, left: orphans}
}
