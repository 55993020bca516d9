package experiment

import (
	"math"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

// LeastHeap is the smallest limit that is tried, and the least live data that a program
// is taken to have. In less, one with next to none would do little but collect.
const LeastHeap = 256 << 10

// searchHeap returns the least limit that fits, at most 2% too high. It assumes that every greater one fits too.
func searchHeap(guess uint64, fits func(limit uint64) (bool, error)) (uint64, error) {
	var tooSmall, enough uint64 // Zero until one is found.
	for limit := min(max(guess, LeastHeap), gc.MaxLimit); ; {
		ok, err := fits(limit)
		switch {
		case err != nil:
			return 0, err
		case ok:
			enough = limit
		default:
			tooSmall = limit
		}
		switch {
		case tooSmall == gc.MaxLimit:
			return 0, gc.ErrOutOfMemory
		case enough == 0:
			limit = min(2*tooSmall, gc.MaxLimit)
		case enough == LeastHeap || enough <= tooSmall+tooSmall/50:
			return enough, nil
		case tooSmall == 0:
			limit = max(enough/2, LeastHeap)
		default:
			limit = uint64(math.Sqrt(float64(tooSmall) * float64(enough)))
		}
	}
}
