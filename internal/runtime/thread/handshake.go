package thread

// In a handshake each thread answers for itself when it next enters managed state or leaves a
// poll. One goroutine answers for those that are outside managed state, and waits for the others.
//
// It is the stop's protocol (stop.go) with the heap's count of rounds as the flag, and the
// thread's own lock, within Answer, in place of the world's.

import (
	"slices"
	"time"

	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// requests are the world as its heap's collector sees it.
type requests World

// Soon gives up a stop that takes long, and tries again. The program may have one thread, which would
// not expect to be waited for while it opens or closes another under a call that is no safepoint.
func (r *requests) Soon(work func(roots.StopTheWorld[gc.Ref])) {
	const firstPatience = 10 * time.Millisecond
	w := (*World)(r)
	go work(func(needed func() bool, collect func(roots.Stop[gc.Ref])) {
		try := func(patience time.Duration) bool {
			w.turn.Lock()
			defer w.turn.Unlock()
			return w.collect(nil, time.After(patience), needed, collect)
		}
		for patience := firstPatience; !try(patience); patience *= 2 {
			time.Sleep(patience)
		}
	})
}

func (r *requests) Handshake(done func()) {
	const patience = 20 * time.Microsecond
	w := (*World)(r)
	go func() {
		w.turn.Lock()
		w.alertAll(nil)
		waiting := w.Threads()
		w.turn.Unlock()
		for {
			if waiting = slices.DeleteFunc(waiting, (*Thread).tryAnswering); len(waiting) == 0 {
				done()
				return
			}
			time.Sleep(patience)
		}
	}()
}

// tryAnswering reports whether the thread owes nothing more. A closed one has answered.
func (t *Thread) tryAnswering() bool {
	if t.owes() && !t.Managed() {
		t.world.turn.Lock() // No pause comes between, and the thread stays open.
		defer t.world.turn.Unlock()
		if t.context == nil {
			return true
		}
		private.Of(t.Mutator).AnswerIf(func() bool { return t.alert.Load() != 0 && !t.Managed() }) // A later round may have yet to alert it.
	}
	return !t.owes()
}

func (t *Thread) owes() bool { return private.Of(t.Mutator).Owes() }

// answer is for the thread itself, in managed state at a safepoint.
func (t *Thread) answer() {
	if t.owes() {
		private.Of(t.Mutator).Answer()
	}
}

// isWanted reports whether somebody waits for the thread to reach a safepoint.
func (t *Thread) isWanted() bool { return t.world.stopping.Load() || t.owes() }
