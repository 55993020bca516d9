package checker

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/stillpoint/stillpoint/regalloc"
)

type safepointChecker struct {
	updates []update // Of the map at hand, in order.
	moved   facts

	writers map[site]int // How many steps write each word; nil until a call returns twice.
	// Just after such a call: the words that its second return will find unchanged, in order.
	returnsAgain bool
	untouched    []site
}

// An update is a place that a collection changes by as much as it changes another.
type update struct {
	at, base site
	standing bool // It may be null, or hold a reference that is dead.
}

func (c *checker) baseOf(v vreg) vreg {
	if v&distance != 0 {
		return 0
	}
	return c.Values[v].Base
}

// safepoint does to the facts what a collection would do with the map at a call's return address.
func (c *checker) safepoint(step *Step, demand Demand, operands []regalloc.Operand) error {
	record, err := c.Maps.At(step.Offset)
	switch frame := &c.now.frame; {
	case err != nil:
		return err
	case record.Frameless == frame.built || record.Frameless && frame.depth != 0:
		return errors.New("the map is wrong about whether the frame is built")
	case (record.LandingPad != 0) != demand.Unwinds:
		return errors.New("the map is wrong about whether there is a landing pad")
	}
	c.lastMap = record
	if err := c.readUpdates(record); err != nil {
		return err
	}
	if err := c.collect(); err != nil {
		return err
	}
	if len(record.Deopt) > len(operands) {
		return errors.New("the map has more deopt values than the call has operands")
	}
	for i, place := range record.Deopt {
		if place.Reg == regalloc.Remade {
			continue
		}
		if err := c.expect(place, operands[i].VReg); err != nil {
			return fmt.Errorf("deopt value %d: %w", i, err)
		}
	}
	return nil
}

func (c *checker) readUpdates(record *Map) error {
	const rootCost = 24
	updates := c.updates[:0]
	c.meter.Spend(rootCost*(len(record.Roots)+len(c.standing)) + len(c.now.facts))
	for _, root := range record.Roots {
		at, atErr := c.siteOf(root.At, c.Machine.WordBytes)
		base, baseErr := c.siteOf(root.Base, c.Machine.WordBytes)
		if err := cmp.Or(atErr, baseErr); err != nil {
			return err
		}
		updates = append(updates, update{at: at, base: base})
	}
	if !record.Frameless {
		for _, at := range c.standing {
			updates = append(updates, update{at, at, true})
		}
	}
	slices.SortFunc(updates, func(a, b update) int { return cmp.Compare(a.at, b.at) })
	c.updates = updates
	return nil
}

func (c *checker) isUpdatedAsBase(at site) bool {
	i, found := slices.BinarySearchFunc(c.updates, at, func(u update, at site) int { return cmp.Compare(u.at, at) })
	return found && c.updates[i].base == at
}

// collect keeps the references that the updates move rightly, and the other values that they leave alone.
func (c *checker) collect() error {
	rest, kept := c.now.facts, c.moved[:0]
	passBelow := func(limit site) {
		for ; len(rest) > 0 && rest[0].site() < limit; rest = rest[1:] {
			if c.baseOf(rest[0].value()) == 0 {
				kept = append(kept, rest[0])
			}
		}
	}
	for i, u := range c.updates {
		if i > 0 && u.at == c.updates[i-1].at {
			return fmt.Errorf("the map would move %s twice", c.describeSite(u.at))
		}
		passBelow(u.at)
		before := len(kept)
		for ; len(rest) > 0 && rest[0].site() == u.at; rest = rest[1:] {
			base := c.baseOf(rest[0].value())
			if base != 0 && c.now.holds(u.base, base) && (u.base == u.at || c.isUpdatedAsBase(u.base)) {
				kept = append(kept, rest[0])
			}
		}
		if len(kept) == before && !u.standing {
			return fmt.Errorf("the map lists %s, which holds no reference that it can move rightly", c.describeSite(u.at))
		}
	}
	passBelow(^site(0))
	c.now.facts, c.moved = kept, c.now.facts
	return nil
}

// expectSecondReturn notes the words that are written only on the way to the call at hand.
// Between its two returns, any other code of the function may run.
func (c *checker) expectSecondReturn() {
	if c.writers == nil {
		c.countWriters()
	}
	c.untouched = slices.DeleteFunc(append(c.untouched[:0], c.justStored...), func(at site) bool { return c.writers[at] != 1 })
	slices.Sort(c.untouched)
	c.returnsAgain = true
}

func (c *checker) countWriters() {
	c.writers = map[site]int{}
	for i := range c.Steps {
		if step := &c.Steps[i]; step.To.Reg == regalloc.Slot && step.Kind != Clear {
			for word := range c.words(slotSite(step.To.Offset), max(step.Bytes, c.Machine.WordBytes)) {
				c.writers[word]++
			}
		}
	}
}

// returnAgain forgets what a second return may find changed, if the last step was a call that has one.
// All that the registers then hold are its results.
func (c *checker) returnAgain() {
	if !c.returnsAgain {
		return
	}
	c.returnsAgain = false
	c.meter.Spend(8 * len(c.now.facts))
	c.now.facts = slices.DeleteFunc(c.now.facts, func(f fact) bool { return f.site() < firstRegister && !c.survivesReturn(f) })
}

func (c *checker) survivesReturn(f fact) bool {
	for word := range c.words(f.site(), c.sizeOf(f.value())) {
		if _, isUntouched := slices.BinarySearch(c.untouched, word); !isUntouched {
			return false
		}
	}
	return c.baseOf(f.value()) == 0 || c.isStanding(f.site())
}
