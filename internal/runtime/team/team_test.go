package team_test

import (
	"sync/atomic"
	"testing"

	"github.com/stillpoint/stillpoint/internal/runtime/team"
)

// walk visits a binary tree of that depth.
func walk(size, depth int, visit func(member int)) {
	team.Run(size, func(t *team.Team[int], member int) {
		var own []int
		if member == 0 {
			own = append(own, depth)
		}
		for {
			if len(own) == 0 {
				item, ok := t.Take()
				if !ok {
					return
				}
				own = append(own, item)
			}
			below := own[len(own)-1] - 1
			if own = own[:len(own)-1]; below >= 0 {
				own = append(own, below, below)
			}
			visit(member)
			if len(own) > 1 && t.Wants() {
				t.Give(own[0])
				own = own[1:]
			}
		}
	})
}

func TestEachItemIsDoneOnce(t *testing.T) {
	for size := 1; size <= 8; size++ {
		for depth := range 14 {
			var visits atomic.Int64
			walk(size, depth, func(int) { visits.Add(1) })
			if want := int64(2<<depth - 1); visits.Load() != want {
				t.Errorf("%d members made %d visits, not %d", size, visits.Load(), want)
			}
		}
	}
}

func TestAHelpersPanicReachesTheLeader(t *testing.T) {
	defer func() {
		if failure := recover(); failure != "helper" {
			t.Errorf("recovered %v", failure)
		}
	}()
	joined := make(chan struct{})
	team.Run(2, func(t *team.Team[int], member int) {
		if member != 0 {
			close(joined)
			panic("helper")
		}
		t.Give(1)
		<-joined
		for more := true; more; {
			_, more = t.Take()
		}
	})
}
