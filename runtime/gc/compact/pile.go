package compact

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/scratch"
)

const packetItems = 1024

// A pile is a stack that grows by packets. A slice would double, and leave Go's collector as much again.
type pile[T any] struct {
	top   []T
	below [][]T
	spare []T
}

func (p *pile[T]) isEmpty() bool { return len(p.top)+len(p.below) == 0 }

func (p *pile[T]) push(item T) {
	if len(p.top) == cap(p.top) {
		p.grow()
	}
	p.top = append(p.top, item)
}

func (p *pile[T]) grow() {
	const firstItems = 64
	switch {
	case len(p.top) == 0:
		p.top = make([]T, 0, firstItems)
	case p.spare != nil:
		p.below, p.top, p.spare = append(p.below, p.top), p.spare, nil
	default:
		p.below, p.top = append(p.below, p.top), make([]T, 0, packetItems)
	}
}

// pop moves some of the latest items, but at least one, into room.
func (p *pile[T]) pop(room []T) []T {
	if len(p.top) == 0 {
		p.spare, p.top = p.top, scratch.Pop(&p.below)
	}
	left := max(len(p.top)-len(room), 0)
	room, p.top = room[:copy(room, p.top[left:])], p.top[:left]
	return room
}

// takeOldest removes a packet, or half of the only one if it has so many items. Otherwise it returns nil.
func (p *pile[T]) takeOldest(least int) (items []T) {
	if len(p.below) > 0 {
		items, p.below = p.below[0], p.below[1:]
	} else if len(p.top) >= least {
		items = slices.Clone(p.top[:len(p.top)/2])
		p.top = slices.Delete(p.top, 0, len(items))
	}
	return items
}

func (p *pile[T]) packets() [][]T { return append(p.below, p.top) }
