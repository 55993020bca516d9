package regalloc

import (
	"fmt"
	"slices"
)

// safepoint applies to k what a collection would do with the map at a call's return address.
func (c *checker) safepoint(k *knowledge, step *Step, operands []Operand) error {
	record := c.Maps.Lookup(step.ReturnsTo)
	if record == nil {
		return fmt.Errorf("the safepoint that returns to offset %d has no map", step.ReturnsTo)
	}
	if record.Frameless == k.framed {
		return fmt.Errorf("the map at offset %d is wrong about whether the frame is built", record.Offset)
	}
	c.record, c.mapped[record.Offset] = record, true
	for i, location := range c.Maps.DeoptOf(record) {
		if place, ok := placeAt(location); ok && !k.holds(place, operands[i].VReg) {
			return fmt.Errorf("deopt value %d, v%d, is said to be in %v, which does not hold it", i, operands[i].VReg, place)
		}
	}

	values := c.Function.Values
	movesWith := map[Place]Place{}
	for _, pair := range c.Maps.PairsOf(record) {
		derived, ok := placeAt(pair.Derived)
		if !ok {
			continue
		}
		if _, repeated := movesWith[derived]; repeated {
			return fmt.Errorf("the map at offset %d would move %v twice", record.Offset, derived)
		}
		movesWith[derived], _ = placeAt(pair.Base)
	}
	before := k.clone()
	k.forget(func(f fact) bool {
		base, listed := movesWith[f.place]
		if values[f.value].Base == 0 {
			return listed
		}
		return !listed || movesWith[base] != base || !before.holds(base, values[f.value].Base)
	})
	for place := range movesWith {
		if !slices.ContainsFunc(k.facts, func(f fact) bool { return f.place == place }) {
			return fmt.Errorf("the map at offset %d lists %v, which holds no reference that it can move rightly", record.Offset, place)
		}
	}
	return nil
}
