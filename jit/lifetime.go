package jit

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A structor is a constructor or destructor, ready to call.
type structor struct {
	binding
	key *ssa.Symbol // The definition that it belongs to, if any.
}

type structors []structor

// bindStructors leaves out those that belong to a definition which gave way, since that one has its own.
func (m *Module) bindStructors(list []ssa.Structor) (bound structors, _ error) {
	gaveWay := func(s *ssa.Symbol) bool {
		if s == nil {
			return false
		}
		l := &m.links[s.ID]
		return !s.IsDefined() || l.merged && (isWeak(s) || !isOverridable(l.symbol.source))
	}
	for _, listed := range list {
		var group *ssa.Symbol
		if listed.List.Comdat != nil {
			group = m.source.Lookup(listed.List.Comdat.Name)
		}
		if gaveWay(listed.Key) || gaveWay(group) {
			continue
		}
		s, err := m.target(listed.Function.ID)
		if err != nil {
			return nil, err
		}
		b := (&Function{engine: m.engine, symbol: s}).withLayout(signature{})
		b.address = s.entry
		bound = append(bound, structor{b, cmp.Or(listed.Key, group)})
	}
	return bound, nil
}

func (list structors) run(ctx context.Context, e *Engine, afterEach func()) error {
	if len(list) == 0 {
		return nil
	}
	shared, _ := ctx.Value(localsKey{}).(*localCopy)
	t := e.newThread(ctx, shared)
	defer t.Close()
	for i := range list {
		if err := t.call(&list[i].binding, nil, nil); err != nil {
			return err
		}
		afterEach()
	}
	return nil
}

func (m *Module) beginLifetime(ctx context.Context) {
	if len(m.destructors) > 0 {
		m.lifetime = ctx
	}
}

// destroy runs the destructors, unless they have run or the module never started.
func (m *Module) destroy() error {
	var ctx context.Context
	_ = m.engine.locked(func() error {
		ctx, m.lifetime = m.lifetime, nil
		return nil
	})
	if ctx == nil {
		return nil
	}
	return m.destructors.run(ctx, m.engine, func() {})
}

// awaitingDestruction picks the modules that have destructors to run, newest first.
func awaitingDestruction[V any](modules map[*Module]V) (due []*Module) {
	for m := range modules {
		if m.lifetime != nil {
			due = append(due, m)
		}
	}
	slices.SortFunc(due, func(a, b *Module) int { return cmp.Compare(b.serial, a.serial) })
	return due
}

// destroyAll comes just before the engine closes. Calls in progress may be using what a destructor would end.
func (e *Engine) destroyAll() (err error) {
	var due []*Module
	_ = e.locked(func() error {
		due = awaitingDestruction(e.modules)
		for _, m := range due {
			m.users++
		}
		return nil
	})
	if len(due) == 0 {
		return nil
	}
	e.world.Stop(func() {
		if slices.ContainsFunc(e.world.Threads(), (*thread.Thread).Busy) {
			err, due = errors.New("destructors were not run, since calls were in progress"), nil
		}
	})
	for _, m := range due {
		err = errors.Join(err, m.destroy())
	}
	return err
}
