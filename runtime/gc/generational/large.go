package generational

import (
	"cmp"
	"slices"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A largeObject is a fixed one that is still young. It dies if a minor collection does not reach it, and is old once two have, or a full one.
// Its own cards mean nothing, since it is scanned whole.
type largeObject struct {
	gc.Range
	aged    bool
	reached atomic.Bool
}

type largeObjects []*largeObject

func (l largeObjects) sorted() largeObjects {
	slices.SortFunc(l, func(a, b *largeObject) int { return cmp.Compare(a.Start, b.Start) })
	return l
}

// find needs them sorted.
func (l largeObjects) find(object gc.Address) *largeObject {
	i, found := slices.BinarySearchFunc(l, object, func(o *largeObject, a gc.Address) int { return cmp.Compare(o.Start, a) })
	if !found {
		return nil
	}
	return l[i]
}

func (l largeObjects) addresses() (all []gc.Address) {
	for _, o := range l {
		all = append(all, o.Start)
	}
	return all
}

func (l largeObjects) size() (bytes uint64) {
	for _, o := range l {
		bytes += o.Size()
	}
	return bytes
}

// sweep follows a minor collection. Of what it frees, about spare bytes stay in memory.
func (l *largeObjects) sweep(fixed *gc.FixedSpace, spare uint64) {
	var dead []gc.Address
	*l = slices.DeleteFunc(*l, func(o *largeObject) (leaves bool) {
		if !o.reached.Swap(false) {
			dead = append(dead, o.Start)
			return true
		}
		leaves, o.aged = o.aged, true
		return leaves
	})
	fixed.Free(dead, spare)
}
