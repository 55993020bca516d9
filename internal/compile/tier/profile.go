package tier

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Record is where a function's first tier counts. It is safe for concurrent use.
type Record struct {
	words  []uint32
	places int
	insts  int // Of the base, by which a later one is seen to be the same.
}

// An indirect call has a table of pairs: the low half of a callee's address, and a count. Functions' addresses
// lie 1<<calleeShift apart, so neighbours have entries of their own. Others may share one, and the last to run takes its count.
const tableEntries, calleeShift = 32, 4

func (p *Planner) divisorAt(division int) int { return 1 + len(p.loops) + len(p.counted) + 2*division }
func (p *Planner) tableAt(call int) int       { return p.divisorAt(len(p.divisions)) + 2*tableEntries*call }

// Places returns how many the function has.
func (r *Record) Places() int { return r.places }

// Count returns how many calls, or trips of a loop, there have been.
func (r *Record) Count(at Place) uint32 { return r.word(int(at)) }

func (r *Record) word(i int) uint32 { return atomic.LoadUint32(&r.words[i]) }

// A Callee is an address that an indirect call has reached, by its low half, and how often.
type Callee struct{ Address, Count uint32 }

// A Profile is a record as it was at one time.
type Profile struct {
	// Calls is how often the function was called, and Peak how often its busiest block ran.
	Calls, Peak float32

	blocks   []uint32 // By block.
	callees  [][]Callee
	divisors []int32 // Zero for one that varies.
}

// Read returns what a record says of the planned function, or nil if it was kept for another.
func (p *Planner) Read(r *Record) *Profile {
	f := p.f
	if r.insts != len(f.Insts) || len(r.words) != p.tableAt(len(p.indirect)) {
		return nil
	}
	profile := &Profile{blocks: make([]uint32, f.NumBlocks()), callees: make([][]Callee, len(p.indirect))}
	profile.blocks[ssa.Entry] = r.Count(Start)
	next := 0
	for _, b := range p.order.Blocks[1:] {
		switch pred := f.Preds(b)[0]; {
		case next < len(p.counted) && p.counted[next] == b:
			profile.blocks[b] = r.word(r.places + next)
			next++
		case pred.Index == 0:
			profile.blocks[b] = profile.blocks[pred.Block]
		}
	}
	profile.Calls, profile.Peak = float32(profile.blocks[ssa.Entry]), float32(slices.Max(profile.blocks))
	profile.divisors = make([]int32, len(p.divisions))
	for i, division := range p.divisions {
		if changes := r.word(p.divisorAt(i) + 1); changes == 1 && profile.blocks[f.Inst(division).Block] >= minSamples {
			profile.divisors[i] = int32(r.word(p.divisorAt(i)))
		}
	}
	for i := range p.indirect {
		for entry := p.tableAt(i); entry < p.tableAt(i+1); entry += 2 {
			if count := r.word(entry + 1); count > 0 {
				profile.callees[i] = append(profile.callees[i], Callee{r.word(entry), count})
			}
		}
		slices.SortStableFunc(profile.callees[i], func(a, b Callee) int { return cmp.Compare(b.Count, a.Count) })
	}
	return profile
}

// Falsify replaces the profile with a random one, in which calls reach any of some addresses. No profile may change what a program does.
func (profile *Profile) Falsify(random *rand.Rand, addresses []uint32) {
	for b := range profile.blocks {
		profile.blocks[b] = [...]uint32{0, 1, 1000, math.MaxUint32}[random.IntN(4)]
	}
	profile.Calls, profile.Peak = float32(profile.blocks[ssa.Entry]), 1000
	for i, seen := range profile.divisors {
		profile.divisors[i] = [...]int32{seen, int32(random.IntN(9)), random.Int32()}[random.IntN(3)]
	}
	for i, callees := range profile.callees {
		callees = callees[:random.IntN(len(callees)+1)]
		for range random.IntN(min(len(addresses), 3) + 1) {
			callees = append(callees, Callee{addresses[random.IntN(len(addresses))], 1 + random.Uint32N(1000)})
		}
		profile.callees[i] = callees
	}
}

// minSamples is how often a branch or a division must have run for what it did to be believed.
const minSamples = 32

// Annotate writes a profile into the planned function. It is given a way to number a list of callees, the commonest first.
func (p *Planner) Annotate(profile *Profile, number func([]Callee) uint32) {
	f := p.f
	var forest flow.Loops
	forest.Compute(f, &p.order)
	for _, b := range p.order.Blocks {
		if op := f.Op(f.Last(b)); (op == ssa.OpBranch || op == ssa.OpSwitch) && profile.blocks[b] >= minSamples {
			profile.weigh(f, b, &forest)
		}
		for v := f.First(b); v != 0; v = f.Next(v) {
			if f.Op(v).IsCall() {
				f.Call(v).Profile.Runs = float32(profile.blocks[b])
			}
		}
	}
	for i, division := range p.divisions {
		f.Inst(division).Aux = int64(max(profile.divisors[i], 0))
	}
	for i, call := range p.indirect {
		if len(profile.callees[i]) > 0 {
			f.Call(call).Profile.Targets = number(profile.callees[i])
		}
	}
}

// weigh gives a block's edges their odds. An edge into a join has no count of its own, so those share what the others leave.
//
// The back end has a fixed idea of how often a loop goes round. So a branch that leaves one keeps its guessed
// odds, or what follows a long loop would seem never to run.
func (profile *Profile) weigh(f *ssa.Function, b ssa.Block, forest *flow.Loops) {
	succs, left, joins := f.Succs(b), int64(profile.blocks[b]), int64(0)
	for _, succ := range succs {
		if len(succs) == 2 && !forest.Contains(forest.Innermost(b), succ.Block) {
			return
		}
		if len(f.Preds(succ.Block)) == 1 {
			left -= int64(profile.blocks[succ.Block])
		} else {
			joins++
		}
	}
	if joins == int64(len(succs)) {
		return
	}
	f.Inst(f.Last(b)).Flags |= ssa.FlagObserved
	for i := range succs {
		count := int64(profile.blocks[succs[i].Block])
		if len(f.Preds(succs[i].Block)) > 1 {
			count = min(count, max(left, 0)/joins)
		}
		succs[i].Weight = ssa.Unlikely + uint32(min(count*ssa.Likely/int64(profile.blocks[b]), ssa.Likely))
	}
}
