package experiment

import (
	"errors"
	"testing"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

func TestSearchHeap(t *testing.T) {
	const guess = 10 << 20
	for _, need := range []uint64{1, LeastHeap + 1, 3 << 20, guess, guess + 1, 2*guess + 1, 1 << 30, gc.MaxLimit} {
		got, err := searchHeap(guess, func(limit uint64) (bool, error) { return limit >= need, nil })
		if least := max(need, LeastHeap); err != nil || got < least || got > least+least/50 {
			t.Errorf("for a need of %d: got %d, %v", need, got, err)
		}
	}
	if _, err := searchHeap(guess, func(uint64) (bool, error) { return false, nil }); !errors.Is(err, gc.ErrOutOfMemory) {
		t.Errorf("when nothing fits: got %v", err)
	}
}
