// Package team shares out a graph's tracing among cores.
//
// The leader starts alone, since most collections are over before a helper could wake. Each member keeps
// its own work, and gives some up only when another has none. The job ends when no member holds any.
// A helper that Go has not yet scheduled by then is not waited for.
package team

import (
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/scratch"
)

// Size returns how many members a team can have.
func Size() int {
	const most = 16 // More only queue for memory.
	return min(runtime.GOMAXPROCS(0), most)
}

// A Team does one job, whose work comes in items.
type Team[Item any] struct {
	work     func(t *Team[Item], member int)
	size     int
	enlisted bool

	_      [64]byte
	hunger atomic.Int32 // Idle members, less the items that wait for them.
	news   atomic.Int32 // Changes when an idle member should look again.
	_      [64]byte

	mutex         sync.Mutex
	changed       sync.Cond
	items         []Item
	present, idle int
	over          bool
	failure       any
}

// Run calls work as member zero, and as up to size-1 others once an item is given. Each must take items until there are none.
// A helper's panic or fault is raised again here, once all have left.
func Run[Item any](size int, work func(t *Team[Item], member int)) {
	t := &Team[Item]{work: work, size: size, present: 1}
	t.changed.L = &t.mutex
	t.serve(0)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for t.present > 0 {
		t.await()
	}
	if t.failure != nil {
		panic(t.failure)
	}
}

// IsEnlisted reports whether an item has been given.
func (t *Team[Item]) IsEnlisted() bool { return t.enlisted }

// IsAlone reports whether all other members are idle. Until the caller gives or takes an item, it then needs no atomic operation.
func (t *Team[Item]) IsAlone() bool { return !t.enlisted || int(t.hunger.Load()) == t.size-1 }

// Wants reports whether an item would find a taker.
func (t *Team[Item]) Wants() bool { return t.hunger.Load() > 0 || !t.enlisted && t.size > 1 }

// Give passes an item to whichever member is next idle.
func (t *Team[Item]) Give(item Item) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.items = append(t.items, item)
	t.hunger.Add(-1)
	t.announce()
	if !t.enlisted {
		t.enlisted = true
		for member := 1; member < t.size; member++ {
			go t.help(member)
		}
	}
}

// Take waits for an item, or for the end of the job. The caller holds no other work.
func (t *Team[Item]) Take() (item Item, ok bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.idle++
	t.hunger.Add(1)
	for len(t.items) == 0 && t.idle < t.present && !t.over {
		t.await()
	}
	if t.over || len(t.items) == 0 {
		t.over = true
		return item, false
	}
	t.idle--
	return scratch.Pop(&t.items), true
}

func (t *Team[Item]) help(member int) {
	t.mutex.Lock()
	joins := !t.over
	if joins {
		t.present++
	}
	t.mutex.Unlock()
	if joins {
		debug.SetPanicOnFault(true)
		t.serve(member)
	}
}

func (t *Team[Item]) serve(member int) {
	defer func() {
		failure := recover()
		t.mutex.Lock()
		defer t.mutex.Unlock()
		if t.failure == nil {
			t.failure = failure
		}
		t.present, t.over = t.present-1, true
		t.announce()
	}()
	t.work(t, member)
}

func (t *Team[Item]) announce() {
	t.news.Add(1)
	t.changed.Broadcast()
}

// await spins before it sleeps, for about as long as it would take to be woken.
func (t *Team[Item]) await() {
	const spins = 100_000
	seen := t.news.Load()
	t.mutex.Unlock()
	for i := 0; i < spins && t.news.Load() == seen; i++ {
	}
	t.mutex.Lock()
	if t.news.Load() == seen {
		t.changed.Wait()
	}
}

// Each shares out some independent tasks. A few are not worth calling for help.
func Each(count int, task func(i int)) {
	const few = 8
	var taken atomic.Int64
	Run(Size(), func(t *Team[struct{}], member int) {
		if member == 0 && count > few && t.Wants() {
			t.Give(struct{}{})
		}
		for i := int(taken.Add(1) - 1); i < count; i = int(taken.Add(1) - 1) {
			task(i)
		}
		for more := true; more; {
			_, more = t.Take()
		}
	})
}
