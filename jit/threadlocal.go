package jit

// A thread_local variable is linked as any other is, but its memory only holds its first value, and lies in a part of the arena
// for such variables. Each thread has a copy of that whole part, and code adds the distance to that copy to the variable's address.
// So an access needs no test: a copy is filled in when its thread is made, and again for each module that is linked.

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/runtime/codemem"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// threadLocals are an engine's thread_local variables and their copies. They are a set of roots, with a lock as those have.
type threadLocals struct {
	mutex     sync.Mutex
	base      uintptr
	variables map[*Module][]threadLocal
	copies    map[*localCopy]struct{}
}

type threadLocal struct {
	*storage
	isBlank bool // Whether it starts as zeros, which need no copying.
}

// A localCopy belongs to one thread, and to those on which constructors and destructors run for it.
type localCopy struct {
	memory  []byte // Nil until there is a variable.
	threads map[*thread.Thread]struct{}
}

func (l *threadLocals) distanceTo(c *localCopy) uintptr {
	return uintptr(unsafe.Pointer(unsafe.SliceData(c.memory))) - l.base
}

func (l *threadLocals) bytesIn(c *localCopy, v threadLocal) []byte {
	return c.memory[v.Address-l.base:][:len(v.Bytes)]
}

// fill gives a copy the first values of some variables.
func (l *threadLocals) fill(c *localCopy, variables []threadLocal) (err error) {
	if c.memory == nil {
		if c.memory, err = codemem.MapLocals(); err != nil {
			return err
		}
		for t := range c.threads {
			t.SetLocalsDistance(l.distanceTo(c))
		}
	}
	for _, v := range variables {
		if !v.isBlank {
			copy(l.bytesIn(c, v), v.Bytes)
		}
	}
	return nil
}

// attach gives a new thread a copy: the one that it is offered, unless that is nil or has gone.
func (l *threadLocals) attach(t *thread.Thread, c *localCopy) (*localCopy, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if _, isOpen := l.copies[c]; !isOpen {
		c = &localCopy{threads: map[*thread.Thread]struct{}{}}
		for _, variables := range l.variables {
			if err := l.fill(c, variables); err != nil {
				return nil, err
			}
		}
		l.copies[c] = struct{}{}
	}
	c.threads[t] = struct{}{}
	t.SetLocalsDistance(l.distanceTo(c))
	return c, nil
}

func (l *threadLocals) detach(t *thread.Thread, c *localCopy) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	delete(c.threads, t)
	if len(c.threads) > 0 {
		return nil
	}
	delete(l.copies, c)
	if c.memory == nil {
		return nil
	}
	return codemem.UnmapLocals(c.memory)
}

func (l *threadLocals) add(m *Module, variables []threadLocal) (err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.variables[m] = variables
	for c := range l.copies {
		if err := l.fill(c, variables); err != nil {
			return err
		}
	}
	return nil
}

// remove leaves zeros for the next module.
func (l *threadLocals) remove(m *Module) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, v := range l.variables[m] {
		for c := range l.copies {
			if c.memory != nil {
				codemem.Zero(l.bytesIn(c, v))
			}
		}
	}
	delete(l.variables, m)
}

func (l *threadLocals) MoveRoots(move func(gc.Ref) gc.Ref, moved *roots.Moved) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for own := range l.withRefs {
		moved.Globals += own.moveRoots(move)
	}
}

func (l *threadLocals) rootsAround(word gc.Address) (found gc.Range) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for own := range l.withRefs {
		found = cmp.Or(found, own.rootsAround(word))
	}
	return found
}

// withRefs yields each copy of each variable that has references.
func (l *threadLocals) withRefs(yield func(storage) bool) {
	for _, variables := range l.variables {
		for _, v := range variables {
			if len(v.refs) == 0 {
				continue
			}
			for c := range l.copies {
				if c.memory != nil && !yield(storage{Block: codemem.Block{Address: v.Address + l.distanceTo(c)}, refs: v.refs}) {
					return
				}
			}
		}
	}
}

// addressFor returns where a thread has the variable that is linked at an address.
func (l *threadLocals) addressFor(t *Thread, address uintptr) uintptr {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return address + l.distanceTo(t.localCopy)
}

// store sets a thread's copy of the word that is linked at an address.
func (l *threadLocals) store(t *Thread, address, word uintptr) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	binary.LittleEndian.PutUint64(t.localCopy.memory[address-l.base:], uint64(word))
}

func (s *symbol) isThreadLocal() bool {
	return s.isLibraryLocal || s.source != nil && s.source.ThreadLocal
}

// checkThreadLocal refuses to link a declaration or a weak definition to a symbol of the other kind.
func checkThreadLocal(s *ssa.Symbol, found *symbol) error {
	switch {
	case s.ThreadLocal && !found.isThreadLocal():
		return fmt.Errorf("%w: @%s is thread_local, but its definition is not", ErrSignature, s.Name)
	case !s.ThreadLocal && found.isThreadLocal():
		return fmt.Errorf("%w: the definition of @%s is thread_local", ErrSignature, s.Name)
	}
	return nil
}

// localsKey finds, in the context of constructors and destructors, the copy that they are to use.
type localsKey struct{}

// StartFor is [Module.Start] under a thread's context, with constructors and destructors that see that thread's
// thread_local variables, as C's see those of main. Destructors that run after the thread is closed get fresh ones.
func (m *Module) StartFor(t *Thread) error {
	if err := t.unavailable(); err != nil {
		return err
	}
	if m != nil && m.engine != t.engine {
		return errors.New("the thread belongs to another engine")
	}
	return m.Start(context.WithValue(t.ctx, localsKey{}, t.localCopy))
}
