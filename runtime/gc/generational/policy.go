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
	// growth is how many times the live data a generation may come to.
	growth = 3
)

// A policy decides eden's size, what is promoted, and when to collect everything. Sizes are in bytes.
type policy struct {
	eden, maxEden uint64
	// threads is how many allocate at once. Each has its own cache and its own young data, so the least sizes are for each.
	threads uint64
	// fullAt is the size of the old and fixed objects that calls for a full collection, and fixedAt that of the fixed alone.
	fullAt, fixedAt uint64
	held            uint64 // The memory that the last full collection left them.
	allocated       uint64 // Since the last full collection.

	quiet, wasteful int  // How many minor collections in a row were so.
	premature       bool // Whether much dies soon after promotion.
	building        bool // Whether most of what is allocated lives long.
	tenures         bool // Whether the next minor collection promotes what has survived before.
}

func newPolicy(limit uint64) policy {
	return policy{threads: 1, eden: minEden, maxEden: usualMaxEden, fullAt: min(minOldRoom, limit/2), fixedAt: minEden}
}

// setThreads gives the threads that have joined their room in the old space too.
func (p *policy) setThreads(threads, limit uint64) {
	if threads > p.threads {
		p.fullAt = max(p.fullAt, min(threads*minOldRoom, limit/2))
	}
	p.threads = threads
}

// A census is the size of the objects outside the nursery, with a fixed one that waits for room.
type census struct{ old, fixed uint64 }

func (c census) total() uint64 { return c.old + c.fixed }

func (p *policy) ranOut(now census) bool { return now.total() > p.fullAt || now.fixed > p.fixedAt }

func (p *policy) wantsFull(now census) bool {
	held := max(now.total(), p.held)
	return p.ranOut(now) || held > minEden && p.allocated > staleAfter*held
}

func (p *policy) fixedRoom(now census) uint64 {
	return min(minus(p.fullAt, now.total()), minus(p.fixedAt, now.fixed))
}

// survivorBytes is usually small, since what lives long is copied twice if it stays young.
func (p *policy) survivorBytes() uint64 {
	switch {
	case p.premature:
		return max(p.eden/2, p.threads*leastSurvivorBytes)
	case p.building:
		return p.eden / 32 // Enough to notice when the building ends.
	}
	return max(p.eden/4, p.threads*leastSurvivorBytes)
}

// afterMinor is told what was in eden and in the survivor space, what survived in all, and what survived again.
func (p *policy) afterMinor(allocated, aged, survived, veterans uint64) {
	// Survivors are promoted only while most of them live on, or there are too many to keep. Otherwise
	// the few that were promoted would soon die, and then keep the young ones they point at alive.
	overflowed, longLived := survived > p.survivorBytes(), veterans > aged/2
	p.tenures, p.building = overflowed || longLived, longLived && survived > allocated/2
	p.wasteful++
	if !overflowed || longLived || aged == 0 {
		p.wasteful = 0
	}
	if p.wasteful >= 2 {
		p.premature, p.maxEden = true, max(p.maxEden, growth*survived)
	}

	// When many survive, the next ones get more time to die.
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
	p.maxEden = max(p.maxEden, p.threads*usualMaxEden)
	p.eden = min(max(p.eden, p.threads*minEden), p.maxEden)
}

// afterFull is also told the size of the live young objects.
func (p *policy) afterFull(before, after census, young, limit uint64) {
	// When much of what is allocated dies old, only an eden in proportion to the live data helps.
	live := after.total() + young
	p.premature = before.old-after.old > p.allocated/8
	if p.premature {
		p.maxEden = growth * live
	}
	p.maxEden = max(min(p.maxEden, growth*live), p.threads*usualMaxEden)
	p.eden, p.allocated = min(p.eden, p.maxEden), 0

	// A program that ran out of room will want it again. Any other gives back what it does not use.
	keepsRoom := before.total() > p.fullAt
	p.held, p.fixedAt = after.total(), after.fixed+max((growth-1)*live, minEden)
	p.fullAt = p.held + min(max((growth-1)*p.held, p.threads*minOldRoom), minus(limit, p.held)/2)
	if keepsRoom {
		p.held = p.fullAt
	}
}
