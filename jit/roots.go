package jit

// The roots that are on no stack or thread. A goroutine outside managed state may release a handle or link
// a module while the world is stopped, so each set has a lock of its own.

import (
	"sync"

	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

func (e *Engine) rootSets(yield func(thread.RootSet) bool) {
	if !yield(&e.handles) || !yield(&e.threadLocals) {
		return
	}
	e.globals.mutex.Lock()
	defer e.globals.mutex.Unlock()
	for set := range e.globals.sets {
		if !yield(set) {
			return
		}
	}
}

// A handleSet is the handles of an engine that are not released.
type handleSet struct {
	mutex sync.Mutex
	all   []*Handle
	old   int // How many at the start of all are known to hold old objects.
}

func (s *handleSet) add(h *Handle) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	h.index, s.all = len(s.all), append(s.all, h)
}

func (s *handleSet) remove(h *Handle) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if h.index < s.old {
		s.old--
		s.swap(h.index, s.old)
	}
	last := len(s.all) - 1
	s.swap(h.index, last)
	s.all[last], s.all = nil, s.all[:last]
}

func (s *handleSet) swap(i, j int) {
	s.all[i], s.all[j] = s.all[j], s.all[i]
	s.all[i].index, s.all[j].index = i, j
}

func (s *handleSet) MoveRoots(move func(gc.Ref) gc.Ref, moved *roots.Moved) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, h := range s.all {
		h.move(move, moved)
	}
}

func (s *handleSet) MoveYoungRoots(move func(gc.Ref) gc.Ref, age roots.Age[gc.Ref], moved *roots.Moved) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for i := s.old; i < len(s.all); i++ {
		s.all[i].move(move, moved)
		if !age.IsYoung(s.all[i].ref) {
			s.swap(i, s.old)
			s.old++
		}
	}
}

func (h *Handle) move(move func(gc.Ref) gc.Ref, moved *roots.Moved) {
	if to := move(h.ref); to != h.ref {
		h.ref = to
		moved.Handles++
	}
}

// A variableSet is those of a module's variables that hold references.
type variableSet struct {
	mutex     sync.Mutex
	variables []*storage
}

func (s *variableSet) assign(variables []*storage) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.variables = variables
}

func (s *variableSet) MoveRoots(move func(gc.Ref) gc.Ref, moved *roots.Moved) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, v := range s.variables {
		moved.Globals += v.moveRoots(move)
		if v.aside != nil {
			moved.Globals += v.aside.moveRoots(move)
		}
	}
}

func (s *storage) moveRoots(move func(gc.Ref) gc.Ref) (moved uint64) {
	for run := range s.refs.Flat() {
		slot := gc.Slot(s.Address) + gc.Slot(run.Offset)
		for range run.Count {
			if old := slot.Load(); old != 0 {
				if to := move(old); to != old {
					slot.Store(to)
					moved++
				}
			}
			slot += gc.Slot(run.Stride)
		}
	}
	return moved
}

// rootsAround returns a run of the variable's references that includes a word, or an empty range.
func (s *storage) rootsAround(word gc.Address) gc.Range {
	start := gc.Address(s.Address)
	first, end := s.refs.Around(int64(word - start))
	if first == end {
		return gc.Range{}
	}
	return gc.Range{Start: start + gc.Address(first), End: start + gc.Address(end)}
}

// variableSets are those of an engine that are not empty. Their lock is taken before a set's.
type variableSets struct {
	mutex sync.Mutex
	sets  map[*variableSet]struct{}
}

func (g *variableSets) add(set *variableSet, variables []*storage) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	set.assign(variables)
	g.sets[set] = struct{}{}
}

// remove also empties the set, which a collection may have been given already, so that its memory can go.
func (g *variableSets) remove(set *variableSet) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	set.assign(nil)
	delete(g.sets, set)
}

func (g *variableSets) rootsAround(word gc.Address) gc.Range {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for set := range g.sets {
		for _, v := range set.variables {
			if uintptr(word)-v.Address < uintptr(len(v.Bytes)) {
				return v.rootsAround(word)
			}
		}
	}
	return gc.Range{}
}
