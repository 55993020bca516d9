package generational

const (
	// Eden stays within these unless objects keep dying just after promotion. The least suits the caches.
	minEden, usualMaxEden = 8 << 20, 32 << 20
	// leastSurvivorBytes lets a small program stay young altogether.
	leastSurvivorBytes = 6 << 20
	// minOldRoom is the least that may be promoted between full collections.
	minOldRoom = 64 << 20
	// staleAfter times the old data may be allocated before a full collection looks whether it is still alive.
	staleAfter = 32
	// quietMinors in a row, in which next to nothing survives, halve eden.
	quietMinors = 8
)

// A policy decides eden's size and when to collect everything. Sizes are in bytes.
type policy struct {
	eden, maxEden      uint64
	fullAt             uint64 // The old and fixed bytes that call for a full collection.
	held               uint64 // The memory that the last full collection left them.
	allocated          uint64 // Since the last full collection.
	quiet              int
	prematurePromotion bool
	tenures            bool // Whether the next minor collection promotes what has survived before.
}

func newPolicy(limit uint64) policy {
	return policy{eden: minEden, maxEden: usualMaxEden, fullAt: min(minOldRoom, limit/2)}
}

func (p *policy) wantsFull(tenured uint64) bool {
	held := max(tenured, p.held)
	return tenured > p.fullAt || held > minEden && p.allocated > staleAfter*held
}

// survivorBytes is usually small, since what lives long is copied twice if it stays young.
func (p *policy) survivorBytes() uint64 {
	if p.prematurePromotion {
		return p.eden / 2
	}
	return max(p.eden/4, leastSurvivorBytes)
}

// spare returns how much free memory a full collection keeps: none, unless the program had run out.
func (p *policy) spare(before uint64) uint64 {
	if before > p.fullAt {
		return minOldRoom
	}
	return 0
}

// afterMinor gives objects more time to die when many did not.
func (p *policy) afterMinor(allocated, survived uint64) {
	p.allocated += allocated
	p.quiet++
	switch {
	case survived > p.eden/4:
		p.eden, p.quiet = 4*p.eden, 0
	case survived > p.eden/32:
		p.eden, p.quiet = 2*p.eden, 0
	case survived > p.eden/256:
		p.quiet = 0
	case p.quiet == quietMinors:
		p.eden, p.quiet = p.eden/2, 0
	}
	p.eden = min(max(p.eden, minEden), p.maxEden)
}

// decideTenure promotes survivors only while most of them live on, or there are too many to keep. Of those
// that do not, the few that were promoted would soon die, and then keep the young ones they point at alive.
func (p *policy) decideTenure(candidates, veterans, survived uint64) {
	p.tenures = veterans > candidates/2 || survived > p.survivorBytes()
}

// afterFull is told the tenured bytes before and after, the live young ones, and those of a fixed object that waits.
func (p *policy) afterFull(before, live, young, waiting, limit uint64) {
	// When much of what is allocated dies old, only an eden in proportion to the live data helps.
	if p.prematurePromotion = before-live > p.allocated/8; p.prematurePromotion {
		p.maxEden = 3 * (live + young)
	}
	p.maxEden = max(min(p.maxEden, 3*(live+young)), usualMaxEden)
	p.eden, p.allocated = min(p.eden, p.maxEden), 0

	ranOut := p.spare(before+waiting) > 0
	p.held = live + waiting
	p.fullAt = p.held + min(max(2*p.held, minOldRoom), minus(limit, p.held)/2)
	if ranOut {
		p.held = p.fullAt
	}
}
