package census

// This file finds which tracked values are live into and out of each span, by iterating on sets of bits.

import (
	"math/bits"
	"sort"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Bit numbers a tracked value. Zero is none.
type Bit int32

// A Set has a bit for each tracked value.
type Set []uint64

// Has reports whether b is in s.
func (s Set) Has(b Bit) bool { return s[b>>6]&(1<<(b&63)) != 0 }

// Add puts b in s.
func (s Set) Add(b Bit) { s[b>>6] |= 1 << (b & 63) }

// Remove takes b out of s.
func (s Set) Remove(b Bit) { s[b>>6] &^= 1 << (b & 63) }

// A Tracked is a value that has a bit.
type Tracked struct {
	Value       ssa.Value
	First, Last SpanID // It is live in none outside these.
	latest      int32  // One more than the index of its latest mention.
}

// A Mention says how often a span uses a value of another.
type Mention struct {
	Value ssa.Value
	Uses  int32
}

type liveness struct {
	Tracked []Tracked // Indexed by Bit.
	Roots   Set
	// Slots is how many values may be in the frame at once, but for those that only a lack of registers sends there.
	Slots int32

	mentions []Mention
	words    int
	sets     []uint64 // For each span: what is live in, what is live out, and what it defines.
	seen     Set
	changes  []int32 // By span: how many more tracked values are live than in the one before.
}

func (l *liveness) reset() {
	l.Tracked, l.mentions, l.words = append(l.Tracked[:0], Tracked{}), l.mentions[:0], 0
}

func (c *Census) track(v ssa.Value, value *Value) *Tracked {
	if value.Bit == 0 {
		home := SpanID(len(c.Spans) - 1)
		if value.at < c.spanStart {
			home = SpanID(sort.Search(len(c.Spans), func(i int) bool { return c.Spans[i].start > value.at }) - 1)
		}
		value.Bit, c.Tracked = Bit(len(c.Tracked)), append(c.Tracked, Tracked{Value: v, First: home, Last: home})
	}
	return &c.Tracked[value.Bit]
}

// mentionUse counts a use of a value from an earlier span, and reports whether it is the first in this one.
func (c *Census) mentionUse(v ssa.Value, value *Value) (isFirst bool) {
	value.Flags |= Global | AfterStop
	t, id := c.track(v, value), SpanID(len(c.Spans)-1)
	isFirst = t.latest <= c.Spans[id].mentions
	if isFirst {
		c.mentions = append(c.mentions, Mention{Value: v})
		t.latest, t.Last = int32(len(c.mentions)), id
	}
	c.mentions[t.latest-1].Uses++
	return isFirst
}

// Mentions returns those of a span.
func (c *Census) Mentions(id SpanID) []Mention {
	if int(id)+1 == len(c.Spans) {
		return c.mentions[c.Spans[id].mentions:]
	}
	return c.mentions[c.Spans[id].mentions:c.Spans[id+1].mentions]
}

// The sets of each span.
const (
	liveIn = iota
	liveOut
	defined
	setsPerSpan
)

func (l *liveness) set(id SpanID, which int) Set {
	return l.sets[(int(id)*setsPerSpan+which)*l.words:][:l.words]
}

// LiveIn returns the values that are live into a span, but for its phis. With nothing tracked, the set has no word.
func (l *liveness) LiveIn(id SpanID) Set { return l.set(id, liveIn) }

// LiveOut returns those that are live into any of its successors.
func (l *liveness) LiveOut(id SpanID) Set { return l.set(id, liveOut) }

// Solve follows the last instruction. It gives up, and reports so, rather than spend more steps than there are.
func (c *Census) Solve(steps int) bool {
	if len(c.Tracked) > 1 {
		c.words = (len(c.Tracked) + 63) / 64
		round := 0
		for _, span := range c.Spans {
			round += c.words * max(len(c.F.Succs(c.Blocks[span.End-1])), 1)
		}
		if round > steps {
			return false
		}
		c.describeSpans()
		for c.propagate() && c.Loops {
			steps -= round + len(c.Spans)
			if steps < 0 {
				return false
			}
		}
		c.extendLives()
	}
	c.countSlots()
	return true
}

func (c *Census) describeSpans() {
	c.sets, c.Roots = scratch.Zeroed(c.sets, setsPerSpan*c.words*len(c.Spans)), scratch.Zeroed(c.Roots, c.words)
	for b := Bit(1); int(b) < len(c.Tracked); b++ {
		if c.Values[c.Tracked[b].Value].Flags&Root != 0 {
			c.Roots.Add(b)
		}
		c.set(c.Tracked[b].First, defined).Add(b)
	}
	for id := range SpanID(len(c.Spans)) {
		in := c.set(id, liveIn)
		for _, mention := range c.Mentions(id) {
			in.Add(c.Values[mention.Value].Bit)
		}
	}
}

// propagate goes once backward through the spans, and reports whether more became live into a header.
func (c *Census) propagate() (grew bool) {
	for id := SpanID(len(c.Spans) - 1); id >= 0; id-- {
		in, out, defs := c.set(id, liveIn), c.set(id, liveOut), c.set(id, defined)
		for _, succ := range c.F.Succs(c.Blocks[c.Spans[id].End-1]) {
			for i, word := range c.set(c.SpanOf(succ.Block), liveIn) {
				out[i] |= word
			}
		}
		var added uint64
		for i, word := range out {
			added |= word &^ defs[i] &^ in[i]
			in[i] |= word &^ defs[i]
		}
		grew = grew || added != 0 && c.Spans[id].IsHeader
	}
	return grew
}

// extendLives makes each value last to the end of the loops that it is live round. Without one, its last mention is its end.
func (c *Census) extendLives() {
	if !c.Loops {
		return
	}
	c.seen = scratch.Zeroed(c.seen, c.words)
	for id := SpanID(len(c.Spans) - 1); id >= 0; id-- {
		for i, word := range c.set(id, liveOut) {
			for fresh := word &^ c.seen[i]; fresh != 0; fresh &= fresh - 1 {
				t := &c.Tracked[64*i+bits.TrailingZeros64(fresh)]
				t.Last = max(t.Last, id)
			}
			c.seen[i] |= word
		}
	}
}

func (c *Census) countSlots() {
	const mostAtOnce = 8 // Of the many short lives in a long span.
	c.changes, c.Slots = scratch.Zeroed(c.changes, len(c.Spans)+1), 0
	for _, t := range c.Tracked[1:] {
		if c.Values[t.Value].Flags&Global != 0 {
			c.changes[t.First]++
			c.changes[t.Last+1]--
		}
	}
	var live int32
	for id, span := range c.Spans {
		live += c.changes[id]
		c.Slots = max(c.Slots, live+min(span.survivors, mostAtOnce))
	}
}
