package gc

import (
	"maps"
	"slices"
)

// A verifier finds the objects of a heap by walking its spaces, then checks that
// every reachable word that points into the heap points at one of them. In a
// region, which it cannot walk, what it reaches must have sound headers and not overlap.
type verifier struct {
	heap    *Heap
	auditor Auditor
	walked  []walkedRange
	loose   map[Address]Address // The objects reached in regions, and their ends.
	pending []Address
	fault   *CorruptionError
}

// A walkedRange holds what is known of each word of a space.
type walkedRange struct {
	Range
	words []wordState
}

type wordState uint8

const (
	noObject wordState = iota
	unreached
	reached
)

func (h *Heap) verify(moveRoots func(move func(Ref) Ref)) *CorruptionError {
	v := verifier{heap: h, loose: map[Address]Address{}}
	v.auditor, _ = h.collector.(Auditor)
	v.addRange(h.Fixed.Used())
	for _, object := range h.Fixed.Objects() {
		v.addObject(object, h.Fixed.Used().End)
	}
	for _, s := range h.spaces {
		v.addRange(s.Used())
		for a := s.Start; a < s.Top && v.fault == nil; {
			if a.Header() == 0 || a.Header() == Poison { // What a thread left of its buffer.
				a += WordBytes
			} else {
				a = v.addObject(a, s.Top)
			}
		}
	}

	follow := func(r Ref) Ref {
		v.follow(0, 0, r)
		return r
	}
	moveRoots(follow)
	h.moveWeak(follow)
	for len(v.pending) > 0 && v.fault == nil {
		object := v.pending[len(v.pending)-1]
		v.pending = v.pending[:len(v.pending)-1]
		h.Layout.VisitSlots(object, func(slot Slot) { v.follow(object, slot, slot.Load()) })
	}
	var end Address
	for _, object := range slices.Sorted(maps.Keys(v.loose)) {
		if object < end {
			v.fail(object, 0, uint64(object.Header()), "but lies within another live object")
		}
		end = v.loose[object]
	}
	return v.fault
}

func (v *verifier) fail(object Address, slot Slot, value uint64, cause string) {
	if v.fault == nil {
		v.fault = &CorruptionError{Object: object, Slot: slot, Value: value, Cause: cause}
	}
}

func (v *verifier) addRange(r Range) {
	v.walked = append(v.walked, walkedRange{r, make([]wordState, r.Size()/WordBytes)})
}

func (v *verifier) state(a Address) *wordState {
	for _, r := range v.walked {
		if r.Contains(a) {
			return &r.words[(a-r.Start)/WordBytes]
		}
	}
	return nil
}

func (v *verifier) addObject(object, limit Address) (end Address) {
	end = v.checkHeader(object, limit)
	*v.state(object) = unreached
	return end
}

func (v *verifier) checkHeader(object, limit Address) (end Address) {
	header, layout := object.Header(), &v.heap.Layout
	end = object.Plus(layout.statedSize(header))
	switch {
	case header&Forwarded != 0:
		v.fail(object, 0, uint64(header), "which is still forwarded or marked")
	case end > limit || Address(object.Slot(layout.Refs(header))) > end:
		v.fail(object, 0, uint64(header), "whose size is impossible: was the object before it overrun?")
	}
	return end
}

func (v *verifier) follow(object Address, slot Slot, r Ref) {
	target := v.heap.Layout.Object(r)
	if r == Poison {
		v.fail(object, slot, uint64(r), "which was read from an old copy, or never stored")
	}
	if !v.heap.Contains(target) {
		return
	}
	state, region := v.state(target), slices.IndexFunc(v.heap.regions, func(r *Region) bool { return r.Contains(target) })
	switch {
	case region >= 0 && (target.Header() == 0 || target.Header() == Poison):
		v.fail(object, slot, uint64(r), "a stale pointer into free memory")
		return
	case region >= 0:
		if v.loose[target] == 0 {
			v.loose[target], v.pending = v.checkHeader(target, v.heap.regions[region].End), append(v.pending, target)
		}
	case state == nil:
		v.fail(object, slot, uint64(r), "a stale pointer into memory that holds no objects")
		return
	case *state == noObject:
		v.fail(object, slot, uint64(r), "which is neither the start of an object nor derived from one")
		return
	case *state == unreached:
		*state, v.pending = reached, append(v.pending, target)
	}
	if v.auditor != nil && slot != 0 {
		if err := v.auditor.Audit(slot, target); err != nil {
			v.fail(object, slot, uint64(r), err.Error())
		}
	}
}
