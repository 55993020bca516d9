package gctest

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// An encoding is a way of tagging references.
type encoding struct {
	name string
	tags gc.Tagging
	// decoy turns a reference into a word that is none, but that a careless collector would follow.
	decoy func(gc.Ref) gc.Ref
}

var encodings = []encoding{
	{"plain", gc.Tagging{}, func(gc.Ref) gc.Ref { return 0x1000 }},
	{"low-bit-tags", gc.Tagging{Bits: 7, Mask: 1, Want: 1}, func(r gc.Ref) gc.Ref { return r &^ 1 }},
	{"nan-boxing", gc.Tagging{Bits: 0xFFFF << 48, Mask: 0xFFFC << 48, Want: 0xFFFC << 48},
		func(r gc.Ref) gc.Ref { return r << 16 >> 16 }},
}

// A node is the shadow of one object. The object has its leading slots, then its
// number, then raw words; in an irregular one every second of those is a slot instead.
type node struct {
	number, refs uint64
	words        uint64
	slots        []word
	pinnedAt     gc.Address
	hash         uint64
	weak         gc.Weak
	cleanups     atomic.Int32
	key, value   word // Those of its ephemeron.
	isGuarded    bool // Whether it awaits its finaliser.
}

// A word is the shadow of a slot or a root: a node, a tag and an offset, or with no node the very bits.
type word struct {
	node   *node
	bits   gc.Ref
	offset int64
}

// A graph does random things to a heap and to its shadow.
type graph struct {
	*world
	encoding
	random     *rand.Rand
	shadows    []word // Of the roots.
	watched    []*node
	guarded    map[uint64]*node // By number.
	tracesWeak bool
	made       uint64
}

// A scale is how large a graph grows, and how hard its heap is pressed.
type scale struct {
	roots, steps int
	limit        uint64
	stress       bool
}

var (
	tight    = scale{roots: 200, steps: 15_000, limit: 8 << 20}
	stressed = scale{roots: 24, steps: 200, limit: 8 << 20, stress: true}
	wide     = scale{roots: 20_000, steps: 60_000, limit: 256 << 20} // Enough survives for several cores to share.
)

func randomGraph(plan *gc.Plan, e encoding, s scale) {
	const rounds = 8
	g := &graph{encoding: e, random: rand.New(rand.NewPCG(1, uint64(len(e.name)))), shadows: make([]word, s.roots), guarded: map[uint64]*node{}, tracesWeak: plan.TracesWeak}
	model := gc.Model{SizeBits: 28, RefBits: 24, Tags: e.tags, ExtraSlots: g.extraSlots}
	g.world = newWorld(gc.Config{Plan: plan, Model: model, Stress: s.stress, Limit: s.limit}, s.roots)
	defer g.close()
	for round := range rounds {
		for range s.steps {
			g.step()
		}
		g.compare(false)
		if round%4 == 3 {
			g.finalizeAll()
			g.compareWatched(g.compare(true))
		}
	}
	require(g.Stats().Collections > rounds/4, "the heap never collected by itself")
}

func (g *graph) extraSlots(slots []gc.Slot, object gc.Address) []gc.Slot {
	header := object.Header()
	for i := g.Layout.Refs(header) + 2; i+1 < g.Layout.Size(header)/gc.WordBytes; i += 2 {
		slots = append(slots, object.Slot(i))
	}
	return slots
}

func (g *graph) slot(r gc.Ref, n *node, index int) gc.Slot {
	i := uint64(index)
	if i >= n.refs {
		i += i - n.refs + 2
	}
	return g.word(r, i)
}

func (g *graph) step() {
	g.Mutator = g.threads[g.random.IntN(len(g.threads))]
	a, b := g.random.IntN(len(g.roots)), g.random.IntN(len(g.roots))
	n := g.shadows[a].node
	switch choice := g.random.IntN(1000); {
	case n == nil || choice < 250:
		g.allocate(a)
	case choice < 850 && len(n.slots) > 0:
		i := g.random.IntN(len(n.slots))
		slot := g.slot(g.roots[a], n, i)
		if choice < 700 {
			g.StoreIn(g.Layout.Object(g.roots[a]), slot, g.roots[b])
			n.slots[i] = g.shadows[b]
		} else {
			g.roots[b], g.shadows[b] = g.Load(slot), n.slots[i]
		}
	case choice < 875 && g.tracesWeak:
		g.useWeakly(a, b)
	case choice < 900:
		g.copySlots(a, b)
	case choice < 930:
		g.roots[b] = g.decoy(g.roots[a])
		g.shadows[b] = word{bits: g.roots[b]}
	case choice < 950:
		g.derive(a)
	case choice < 970:
		spare := gc.Ref(g.random.Uint64() & g.tags.Bits &^ g.tags.Mask)
		g.roots[a], g.shadows[a].bits = g.roots[a]^spare, g.shadows[a].bits^spare
	case choice < 999 && n.hash == 0:
		n.hash, n.weak = g.Hash(g.roots[a]), g.NewWeak(g.roots[a])
		g.AddCleanup(g.roots[a], func() { n.cleanups.Add(1) })
		g.watched = append(g.watched, n)
	case choice == 999 && (g.Stress || b == 0):
		n.pinnedAt = g.Layout.Object(must(g.Pin(g.roots[a])))
	}
}

func (g *graph) allocate(root int) {
	refs, rest, bits := g.random.Uint64N(4), g.random.Uint64N(6), gc.Header(0)
	switch choice := g.random.IntN(1000); {
	case choice < 1 && !g.Stress:
		refs = 33_000
	case choice < 30:
		refs = g.random.Uint64N(200)
	case choice < 400:
		rest = g.random.Uint64N(1000)
	}
	if g.random.IntN(30) == 0 {
		bits |= gc.Pinned
	}
	slots := refs
	if g.random.IntN(8) == 0 {
		rest %= 64
		bits, slots = bits|gc.Irregular, refs+rest/2
	}
	g.made++
	n := &node{number: g.made, refs: refs, words: refs + 1 + rest, slots: make([]word, slots)}
	r := must(g.Allocate(refs, gc.WordBytes*(1+rest), bits))
	for i := range n.words {
		if g.word(r, i).Load() != 0 {
			require(false, "word %d of a fresh object is not zero", i)
		}
	}
	g.word(r, refs).Store(gc.Ref(n.number))
	if bits&gc.Pinned != 0 {
		n.pinnedAt = g.Layout.Object(r)
	}
	g.roots[root], g.shadows[root] = r, word{node: n, bits: gc.Ref(g.tags.Want)}
}

// derive makes a root point anywhere from the start of its object to just past the end.
func (g *graph) derive(root int) {
	shadow := &g.shadows[root]
	offset := g.random.Int64N(gc.WordBytes*int64(shadow.node.words)+1) &^ int64(g.tags.Bits)
	g.roots[root], shadow.offset = must(g.Derive(g.roots[root], offset-shadow.offset)), offset
}

func (g *graph) copySlots(to, from int) {
	n, source := g.shadows[to].node, g.shadows[from].node
	if source != nil {
		count := min(n.refs, source.refs)
		g.copyWords(g.roots[to], n.refs-count, g.roots[from], count)
		copy(n.slots[n.refs-count:], source.slots[:count])
	}
}

// compare checks that the heap has the shape of its shadow, and returns where each live node is.
// Straight after a full collection it is exact, and knows which ephemerons must be broken.
func (g *graph) compare(isExact bool) map[*node]gc.Ref {
	found := map[*node]gc.Ref{}
	var pending []*node
	visit := func(r gc.Ref, want word) {
		if want.node == nil {
			if r != want.bits {
				require(false, "a word that is no reference changed from %#x to %#x", want.bits, r)
			}
			return
		}
		n := want.node
		require(r&gc.Ref(g.tags.Bits) == want.bits, "a reference to object %d lost its tag: %#x", n.number, r)
		if offset := int64(r - g.Layout.Base(r)); offset != want.offset {
			require(false, "a pointer %d bytes into object %d is now %d bytes into something", want.offset, n.number, offset)
		}
		if other, seen := found[n]; seen {
			require(g.Layout.Object(other) == g.Layout.Object(r), "object %d is at both %#x and %#x", n.number, r, other)
			return
		}
		require(uint64(g.word(r, n.refs).Load()) == n.number, "%#x is stale: object %d is not there", r, n.number)
		require(n.pinnedAt == 0 || n.pinnedAt == g.Layout.Object(r), "the pinned object %d moved", n.number)
		found[n], pending = r, append(pending, n)
	}
	for i, r := range g.roots {
		visit(r, g.shadows[i])
	}
	var holders []*node
	for len(pending) > 0 {
		for ; len(pending) > 0; pending = pending[1:] {
			n := pending[0]
			for j, want := range n.slots {
				visit(g.Load(g.slot(found[n], n, j)), want)
			}
			if n.key != (word{}) {
				holders = append(holders, n)
			}
		}
		holders = slices.DeleteFunc(holders, func(n *node) bool {
			_, isFound := found[n.key.node]
			if isFound = isFound || n.key.node == nil; isFound {
				key, value := g.Ephemeron(found[n])
				require(key != 0, "the ephemeron of object %d lost its live key", n.number)
				visit(key, n.key)
				visit(value, n.value)
			}
			return isFound
		})
	}
	for _, n := range holders {
		if key, value := g.Ephemeron(found[n]); isExact {
			require(key == 0 && value == 0, "the ephemeron of object %d outlived its key", n.number)
		}
	}
	return found
}

// compareWatched follows a full collection, after which exactly the live objects are left.
func (g *graph) compareWatched(live map[*node]gc.Ref) {
	for _, n := range g.watched {
		r, alive := g.Strengthen(n.weak)
		private.Of(g.Heap).AwaitCleanups()
		if want, ok := live[n]; ok {
			require(alive && g.Layout.Object(r) == g.Layout.Object(want), "a weak reference lost the live object %d", n.number)
			require(g.Hash(r) == n.hash, "the hash of object %d changed", n.number)
			require(n.cleanups.Load() == 0, "the live object %d was cleaned up", n.number)
		} else {
			require(!alive, "a weak reference outlived object %d", n.number)
			require(n.cleanups.Load() == 1, "the dead object %d was cleaned up %d times", n.number, n.cleanups.Load())
		}
	}
}
