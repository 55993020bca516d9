package gc_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stillpoint/stillpoint/examples/readbarrier"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/compact"
	"github.com/stillpoint/stillpoint/runtime/gc/generational"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

var plans = []*gc.Plan{semispace.Plan, generational.Plan, compact.Plan}

const mebibyte = 1 << 20

// A program is one thread, whose roots are a stack.
type program struct {
	testing.TB
	*gc.Mutator
	heap  *gc.Heap
	stack roots.List[gc.Ref]
}

func start(tb testing.TB, config gc.Config) *program {
	tb.Helper()
	testenv.NeedsNative(tb)
	p := open(tb, config)
	tb.Cleanup(func() { p.check(p.heap.Close()) })
	return p
}

func open(tb testing.TB, config gc.Config) *program {
	heap, err := gc.NewHeap(config)
	p := &program{TB: tb, heap: heap}
	p.check(err)
	words, err := heap.Reserve(64)
	p.check(err)
	p.Mutator = private.Of(heap).NewMutator(words.Start, p.stack.Stop)
	return p
}

func (p *program) check(err error) {
	if err != nil {
		p.Helper()
		p.Fatal(err)
	}
}

func (p *program) slot(r gc.Ref, i uint64) gc.Slot { return p.heap.Layout.Object(r).Slot(i) }

// push allocates an object that takes its slots off the stack, and takes their place.
func (p *program) push(refs, bytes uint64) {
	r, err := p.Allocate(refs, bytes, 0)
	p.check(err)
	rest := len(p.stack) - int(refs)
	for i, field := range p.stack[rest:] {
		p.Store(p.slot(r, uint64(i)), field)
	}
	p.stack = append(p.stack[:rest], r)
}

func (p *program) pop() { p.stack = p.stack[:len(p.stack)-1] }

func (p *program) pushTree(depth int) {
	if depth == 0 {
		p.stack = append(p.stack, 0, 0)
	} else {
		p.pushTree(depth - 1)
		p.pushTree(depth - 1)
	}
	p.push(2, 0)
}

// pushList pushes a list that takes that many bytes.
func (p *program) pushList(bytes uint64) {
	const cellBytes = 256
	p.stack = append(p.stack, 0)
	for range bytes / cellBytes {
		p.push(1, cellBytes-2*gc.WordBytes)
	}
}

func (p *program) churn(bytes uint64) {
	const batch = 64 << 10
	for range bytes / batch {
		p.pushList(batch)
		p.pop()
	}
}

func TestBadConfigurations(t *testing.T) {
	for want, config := range map[string]gc.Config{
		"needs a Plan":     {},
		"above the":        {Plan: compact.Plan, Limit: gc.MaxLimit + 1},
		"64 together":      {Plan: compact.Plan, Model: gc.Model{SizeBits: 40, RefBits: 40}},
		"Bits within":      {Plan: compact.Plan, Model: gc.Model{Tags: gc.Tagging{Bits: 8}}},
		"Want within Mask": {Plan: compact.Plan, Model: gc.Model{Tags: gc.Tagging{Bits: 7, Want: 1}}},
	} {
		if _, err := gc.NewHeap(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestVerificationNamesObjectAndSlot(t *testing.T) {
	for cause, damage := range map[string]func(p *program, slot gc.Slot){
		"neither the start of an object": func(p *program, slot gc.Slot) { p.Store(slot, slot.Load()+gc.WordBytes) },
		"stale pointer":                  func(p *program, slot gc.Slot) { p.Store(slot, slot.Load()+mebibyte) },
		"without the write barrier": func(p *program, slot gc.Slot) {
			p.push(0, 0)
			slot.Store(p.stack[1])
		},
	} {
		p := start(t, gc.Config{Plan: generational.Plan, Verify: true})
		p.pushTree(1)
		p.check(p.Collect())
		object := p.heap.Layout.Object(p.stack[0])
		damage(p, object.Slot(1))
		err := p.Collect()
		want := fmt.Sprintf("before collection 2: slot 1 of object %#x", object)
		if _, ok := errors.AsType[*gc.CorruptionError](err); !ok || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q and %q", err, want, cause)
		}
		if _, again := p.Allocate(0, 0, 0); !errors.Is(again, err) {
			t.Errorf("a corrupt heap went on allocating: %v", again)
		}
	}
}

// Not every bad word is noticed, but none may hang a collection or kill the process.
func TestBadWordsGiveAnError(t *testing.T) {
	for _, plan := range plans {
		random, noticed := rand.New(rand.NewPCG(4, 5)), 0
		const trials = 100
		for range trials {
			p := start(t, gc.Config{Plan: plan, Limit: 8 * mebibyte})
			p.pushTree(5)
			if random.IntN(2) == 0 {
				p.check(p.Collect())
			}
			victim := p.heap.Layout.Object(p.slot(p.stack[0], 1).Load())
			bad := []uint64{0, 1, random.Uint64(), random.Uint64N(1 << 32), uint64(victim) + 1, uint64(victim) + 8*random.Uint64N(1000)}
			*victim.Plus(gc.WordBytes * random.Uint64N(2)).Word() = bad[random.IntN(len(bad))]
			err := errors.Join(p.Collect(), p.Collect())
			if _, ok := errors.AsType[*gc.CorruptionError](err); ok {
				noticed++
			} else {
				p.check(err)
			}
		}
		if noticed < trials/4 {
			t.Errorf("%s noticed %d of %d bad words", plan.Name, noticed, trials)
		}
	}
}

func TestPointerOutsideItsObjectIsRefused(t *testing.T) {
	p := start(t, gc.Config{Plan: compact.Plan})
	p.push(0, 16)
	for offset, want := range map[int64]error{-1: gc.ErrStrayPointer, 1: nil, 16: nil, 24: gc.ErrStrayPointer, 1 << 40: gc.ErrStrayPointer} {
		if _, err := p.Derive(p.stack[0], offset); !errors.Is(err, want) {
			t.Errorf("at offset %d, got %v, want %v", offset, err, want)
		}
	}
}

// Few cells are kept, so the collections come ever closer together before the heap is quite full.
func TestFullHeapDoesNotThrash(t *testing.T) {
	for _, plan := range append(plans, readbarrier.Plan) {
		p := start(t, gc.Config{Plan: plan, Limit: 2 * mebibyte})
		p.stack = append(p.stack, 0)
		var err error
		for i := 0; err == nil; i++ {
			var cell gc.Ref
			if cell, err = p.Allocate(1, 48, 0); err == nil && (i < 12_000 || i%50 == 0) {
				p.Store(p.slot(cell, 0), p.stack[0])
				p.stack[0] = cell
			}
		}
		if s := p.heap.Stats(); !errors.Is(err, gc.ErrOutOfMemory) || s.FullCollections > 250 || plan == readbarrier.Plan && s.Collections > 500 {
			t.Errorf("%s gave %v after\n%v", plan.Name, err, s)
		}
	}
}

func TestShortLivedThreadsWasteNoBuffers(t *testing.T) {
	for _, plan := range plans {
		p := start(t, gc.Config{Plan: plan})
		words, err := p.heap.Reserve(64)
		p.check(err)
		for range 10_000 {
			thread := private.Of(p.heap).NewMutator(words.Start, p.stack.Stop)
			_, err := thread.Allocate(0, 8, 0)
			p.check(err)
			private.Of(thread).Close()
		}
		if s := p.heap.Stats(); s.Collections > 0 {
			t.Errorf("%s collected %d times for %d bytes", plan.Name, s.Collections, s.Allocated)
		}
	}
}

func TestEventsAgreeWithStats(t *testing.T) {
	var lines bytes.Buffer
	p := start(t, gc.Config{Plan: generational.Plan, Observe: (&gc.EventLog{Writer: &lines}).Observe})
	p.pushList(mebibyte)
	p.churn(40 * mebibyte)
	p.check(p.Collect())

	var pauses []time.Duration
	var copied, promoted uint64
	for line := range bytes.Lines(lines.Bytes()) {
		var event gc.Event
		p.check(json.Unmarshal(line, &event))
		pauses, copied, promoted = append(pauses, event.Pause), copied+event.Copied, promoted+event.Promoted
	}
	slices.Sort(pauses)
	s, median := p.heap.Stats(), pauses[(len(pauses)-1)/2]
	if s.Collections != uint64(len(pauses)) || s.FullCollections != 1 || s.Copied != copied || s.Promoted != promoted ||
		s.Allocated != 41*mebibyte || s.Promoted != mebibyte || s.Used != mebibyte ||
		s.PauseMax != slices.Max(pauses) || s.PauseP50 < median || s.PauseP50 > median+median/50 {
		t.Errorf("the statistics\n%+v\ndo not sum up\n%s", s, &lines)
	}
}

func TestHeapStaysWithinItsLimit(t *testing.T) {
	const live = 16 * mebibyte
	for plan, limit := range map[*gc.Plan]uint64{compact.Plan: live * 5 / 4, generational.Plan: live * 3 / 2, semispace.Plan: live * 5 / 2} {
		p := start(t, gc.Config{Plan: plan, Limit: limit})
		for range 2 {
			p.pushList(live)
			p.churn(2 * live)
			p.pop()
		}
		if peak := p.heap.Stats().PeakHeap; peak > limit {
			t.Errorf("%s held %d bytes under a limit of %d", plan.Name, peak, limit)
		}
	}
}

func TestLimitHoldsWhenSizesChange(t *testing.T) {
	const limit = 4 * mebibyte
	for _, plan := range plans {
		p := start(t, gc.Config{Plan: plan, Limit: limit})
		for _, bytes := range []uint64{64, 300 << 10, 9 << 10, 300 << 10, 64} {
			for p.stack = p.stack[:0]; ; {
				r, err := p.Allocate(0, bytes, 0)
				if err != nil {
					break
				}
				p.stack = append(p.stack, r)
			}
		}
		if peak := p.heap.Stats().PeakHeap; peak > limit {
			t.Errorf("%s held %d bytes under a limit of %d", plan.Name, peak, limit)
		}
	}
}

func TestMemoryIsGivenBackUnasked(t *testing.T) {
	for _, plan := range []*gc.Plan{generational.Plan, compact.Plan} {
		p := start(t, gc.Config{Plan: plan})
		p.pushList(48 * mebibyte)
		p.churn(64 * mebibyte)
		p.pop()
		for range 40 {
			p.churn(64 * mebibyte)
			if p.heap.Stats().Resident <= 16*mebibyte {
				break
			}
		}
		if s := p.heap.Stats(); s.Resident > 16*mebibyte {
			t.Errorf("%s still holds %d bytes, from a peak of %d", plan.Name, s.Resident, s.PeakHeap)
		}
	}
}

// A dead old cell of a queue points at a young one, and so would keep all later cells alive.
func TestQueueIsNotPromotedForEver(t *testing.T) {
	p := start(t, gc.Config{Plan: generational.Plan})
	p.pushList(256)
	p.check(p.Collect())
	for range 1 << 20 {
		p.pushList(256)
		p.Store(p.slot(p.stack[0], 0), p.stack[1])
		p.stack = append(p.stack[:0], p.stack[1])
	}
	if s := p.heap.Stats(); s.Promoted > s.Allocated/2 {
		t.Errorf("%d of %d bytes were promoted", s.Promoted, s.Allocated)
	}
}

func TestOldGarbageDoesNotSqueezeEden(t *testing.T) {
	p := start(t, gc.Config{Plan: generational.Plan, Limit: 8 * mebibyte})
	for range 32 {
		p.pushList(mebibyte)
		p.stack = p.stack[len(p.stack)-1:]
	}
	if s := p.heap.Stats(); s.Collections > 40 {
		t.Errorf("%d collections for %d bytes", s.Collections, s.Allocated)
	}
}

func TestCloseRunsCleanups(t *testing.T) {
	p := start(t, gc.Config{Plan: compact.Plan})
	p.push(0, 0)
	calls := 0
	p.AddCleanup(p.stack[0], func() { calls++ })
	p.check(p.heap.Close())
	private.Of(p.heap).AwaitCleanups()
	if calls != 1 {
		t.Errorf("the cleanup ran %d times", calls)
	}
}

// BenchmarkCollect is a full collection of a tree of a million nodes.
func BenchmarkCollect(b *testing.B) {
	for _, plan := range plans {
		b.Run(plan.Name, func(b *testing.B) {
			p := start(b, gc.Config{Plan: plan})
			p.pushTree(19)
			for b.Loop() {
				p.check(p.Collect())
			}
		})
	}
}

// BenchmarkMinorPause builds and drops small trees beside 256 MiB of idle old data.
func BenchmarkMinorPause(b *testing.B) {
	var pauses []time.Duration
	p := start(b, gc.Config{Plan: generational.Plan, Observe: func(event gc.Event) {
		if !event.Full {
			pauses = append(pauses, event.Pause)
		}
	}})
	p.pushList(256 * mebibyte)
	p.check(p.Collect())
	for pauses = nil; b.Loop(); {
		for seen := len(pauses); len(pauses) == seen; p.pop() {
			p.pushTree(12)
		}
	}
	slices.Sort(pauses)
	b.ReportMetric(float64(pauses[len(pauses)*99/100]), "p99-ns")
}

// BenchmarkSmallHeap makes a heap, allocates a hundred objects under stress, and closes it.
func BenchmarkSmallHeap(b *testing.B) {
	testenv.NeedsNative(b)
	for _, plan := range plans {
		b.Run(plan.Name, func(b *testing.B) {
			for b.Loop() {
				p := open(b, gc.Config{Plan: plan, Stress: true})
				for range 15 {
					p.pushTree(2)
					p.pop()
				}
				p.check(p.heap.Close())
			}
		})
	}
}

// BenchmarkYoungTree is the first collection after a tree of a quarter of a million nodes was built.
func BenchmarkYoungTree(b *testing.B) {
	for _, plan := range plans[:2] {
		b.Run(plan.Name, func(b *testing.B) {
			p := start(b, gc.Config{Plan: plan})
			var paused time.Duration
			for b.Loop() {
				p.check(p.Collect())
				p.pushTree(17)
				before := p.heap.Stats()
				for p.heap.Stats().Collections == before.Collections {
					p.churn(mebibyte)
				}
				paused += p.heap.Stats().PauseTotal - before.PauseTotal
				p.pop()
			}
			b.ReportMetric(float64(paused)/float64(b.N), "ns/op")
		})
	}
}

func TestSmallHolesHideNoLargeOne(t *testing.T) {
	p := start(t, gc.Config{Plan: generational.Plan, Limit: 64 * mebibyte})
	for i := range 4000 {
		pinned, err := p.Allocate(0, 32, gc.Pinned)
		p.check(err)
		if i%2 == 1 {
			p.stack = append(p.stack, pinned)
		}
	}
	p.check(p.Collect())
	p.push(0, mebibyte)
	for range 300 {
		p.push(0, mebibyte)
		p.stack = slices.Delete(p.stack, len(p.stack)-2, len(p.stack)-1)
	}
	if s := p.heap.Stats(); p.heap.Fixed.Used().Size() > 32*mebibyte || s.FullCollections > 1 {
		t.Errorf("the fixed objects spread over %d bytes, with %d full collections", p.heap.Fixed.Used().Size(), s.FullCollections)
	}
}

// BenchmarkHashes works on two million boxes, and reports the time for each.
func BenchmarkHashes(b *testing.B) {
	const boxes = 2_000_000
	var spent [4]time.Duration
	for b.Loop() {
		p := open(b, gc.Config{Plan: generational.Plan})
		for range boxes {
			p.push(0, gc.WordBytes)
		}
		p.push(boxes, 0)
		collect := func() { p.check(p.Collect()) }
		hash := func() {
			for i := range uint64(boxes) {
				p.Hash(p.Load(p.slot(p.stack[0], i)))
			}
		}
		collect()
		for i, step := range []func(){collect, hash, hash, collect} {
			start := time.Now()
			step()
			spent[i] += time.Since(start)
		}
		p.check(p.heap.Close())
	}
	for i, name := range []string{"collect", "first-hash", "second-hash", "collect-hashed"} {
		b.ReportMetric(float64(spent[i].Nanoseconds())/float64(b.N)/boxes, name+"-ns")
	}
}
