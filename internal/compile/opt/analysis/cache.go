// Package analysis holds what the optimiser's passes know of a function.
//
// A pass asks a [Cache] for an analysis, which is computed unless it is still valid. It describes the function as
// it was then, so a pass asks before it edits. Only the driver spoils an analysis, and only between passes.
//
// Three analyses first bring the function to the form that they describe: the order deletes the blocks that
// nothing reaches, the loops are given preheaders, and the count of uses deletes what nothing needs.
//
// To add one, give it a bit of [Set], a name, a method that hands it out, and a case in require. If it outlasts
// a pass, [Cache.Spoiled] must know what it depends on.
package analysis

import (
	"strings"

	"github.com/stillpoint/stillpoint/internal/flow"
)

// A Set is a set of analyses.
type Set uint16

// The analyses.
const (
	BlockOrder Set = 1 << iota
	Dominance
	Nesting
	NaturalLoops
	UseCounts
	PresentOps
	Aliasing
	ValueFacts

	// ControlFlow is those that hold while no edge changes.
	ControlFlow = BlockOrder | Dominance | Nesting | NaturalLoops
	// fleeting is those that learn as a pass goes, and last no longer than it.
	fleeting = Aliasing | ValueFacts
)

var names = [...]string{"order", "dominators", "forest", "loops", "uses", "ops", "aliases", "facts"}

func (s Set) String() string {
	var list []string
	for i, name := range names {
		if s&(1<<i) != 0 {
			list = append(list, name)
		}
	}
	return strings.Join(list, ", ")
}

// A Cache holds the analyses of one function at a time, and keeps their storage. It is not safe for concurrent use.
type Cache struct {
	Memory
	// Size is how many instructions there were when uses were last counted: an estimate that is never spoiled.
	Size int
	// Checked keeps what [Cache.Spoiled] needs.
	Checked bool

	valid Set
	asked Set // By the pass at hand.

	order      flow.Order
	dominators flow.Dominators
	forest     flow.Loops
	loops      loopFinder
	uses       Uses
	ops        Ops
	aliases    Aliases
	facts      Facts

	seen fingerprint // If Checked.
}

// Start turns to a function of about that size.
func (c *Cache) Start(memory Memory, size int) {
	c.Memory, c.Size, c.valid, c.asked = memory, size, 0, 0
	c.remember()
}

// KnowOps spares a function that has not changed since it had these ops another search for them.
func (c *Cache) KnowOps(ops Ops) { c.ops, c.valid = ops, c.valid|PresentOps }

// EndPass discards the analyses that a pass has spoiled, and returns those that it asked for.
func (c *Cache) EndPass(spoiled Set) (asked Set) {
	asked = c.asked
	c.valid, c.asked = c.valid&^(spoiled|fleeting), 0
	return asked
}

// Order returns the blocks in reverse postorder. There are then no others.
func (c *Cache) Order() *flow.Order {
	c.ask(BlockOrder)
	return &c.order
}

// Dominators returns the dominator tree.
func (c *Cache) Dominators() *flow.Dominators {
	c.ask(Dominance)
	return &c.dominators
}

// Forest returns how all the loops nest, whatever their form.
func (c *Cache) Forest() *flow.Loops {
	c.ask(Nesting)
	return &c.forest
}

// Loops returns the loops that can be transformed, inner ones first. It may add blocks, so a pass asks for it first.
func (c *Cache) Loops() []Loop {
	c.ask(NaturalLoops)
	return c.loops.list
}

// Uses returns how often each value is used. There is then no dead code.
func (c *Cache) Uses() *Uses {
	c.ask(UseCounts)
	return &c.uses
}

// RemoveDead is Uses for a pass that only wants the dead code gone. It reports whether there was any.
func (c *Cache) RemoveDead() bool {
	counted := c.valid&UseCounts != 0
	return c.Uses().dead > 0 && !counted
}

// Ops returns a set that holds the op of every instruction, and perhaps of some that have been deleted.
func (c *Cache) Ops() *Ops {
	c.ask(PresentOps)
	return &c.ops
}

// Aliases returns what says whether two accesses overlap.
func (c *Cache) Aliases() *Aliases {
	c.ask(Aliasing)
	return &c.aliases
}

// Facts returns the known bits and ranges for one walk down the dominator tree.
func (c *Cache) Facts() *Facts {
	c.ask(ValueFacts)
	return &c.facts
}

func (c *Cache) ask(one Set) {
	c.asked |= one
	if c.valid&one == 0 {
		c.require(one)
	}
}

// require makes one analysis valid, after those that it is built on.
func (c *Cache) require(one Set) {
	if c.valid&one != 0 {
		return
	}
	f := c.F
	switch one {
	case BlockOrder:
		c.order.Compute(f)
		c.order.RemoveUnreachable(f)
		c.remember()
	case Dominance:
		c.require(BlockOrder)
		c.dominators.Compute(f, &c.order)
	case Nesting:
		c.require(BlockOrder)
		c.forest.Compute(f, &c.order)
	case NaturalLoops:
		c.findLoops()
	case UseCounts:
		c.require(BlockOrder)
		c.Size, c.ops = c.uses.count(f)
		c.uses.removeDead(f)
		c.valid |= PresentOps
		c.remember()
	case PresentOps:
		c.ops = opsOf(f)
	case Aliasing:
		c.require(Dominance)
		c.aliases.start(c.Memory, &c.dominators)
	case ValueFacts:
		c.require(Dominance)
		c.facts.start(c.Memory, &c.dominators)
	}
	c.valid |= one
}

func (c *Cache) findLoops() {
	c.loops.list = c.loops.list[:0]
	c.require(BlockOrder)
	if !c.order.HasCycle(c.F) {
		return
	}
	if addPreheaders(c.F, &c.order) {
		c.valid &^= ControlFlow | UseCounts
	}
	c.require(Dominance)
	c.require(Nesting)
	c.loops.find(c.F, &c.order, &c.dominators, &c.forest)
}
