package jit

// A freed module stays in memory while a frame is in its code, or something that stays leads into it.
// Modules count their users, so a freed one with none can go, and that may leave others with none.
//
// Replacements and patches make cycles, which trial deletion finds: among the freed modules that the doubtful
// ones reach, those with a user from outside that set, or with a frame, keep alive what they lead to. The rest go.
// A search that keeps much runs up a debt, and the next waits until later changes have paid it. So a long chain
// of freed modules under a live one costs constant time for each change.

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/stillpoint/stillpoint/internal/runtime/codemem"
)

// searchCredit is how many steps of a search each change, and each module that goes, pays for.
const searchCredit = 16

// freedModules are those that may be able to go. They are under the engine's mutex.
type freedModules struct {
	suspects []*Module            // Just freed, or just left by a user.
	running  []*Module            // They had frames when last seen.
	doubtful map[*Module]struct{} // They have users, but perhaps only in a cycle.
	debt     int
}

// Free ends the module: its names are withdrawn, and its functions can no longer be called from Go.
// Calls in progress go on. Its destructors run, and its memory is reused, once no frame is in its code and no module
// that stays imports from it or was patched to call it; frames are looked for again at each Load and Free.
// Addresses that programs keep in their data do not count.
//
// An error from a destructor or the listener leaves the module freed.
func (m *Module) Free() error {
	if m == nil {
		return nilArgument("module")
	}
	e := m.engine
	due, err := e.changeOnly(func() error {
		if m.freed.Load() {
			return ErrFreed
		}
		m.retire()
		e.freed.suspectRunning()
		return nil
	})
	if due {
		err = errors.Join(err, e.reclaim())
	}
	return err
}

func (m *Module) retire() {
	m.freed.Store(true)
	m.barred.Store(true)
	for i := range m.links {
		m.engine.withdraw(&m.links[i].definition)
		m.links[i].restoreFunction()
	}
	m.releaseMerges()
	m.suspect()
}

func (m *Module) suspect() {
	if m.freed.Load() {
		m.engine.freed.suspects = append(m.engine.freed.suspects, m)
	}
}

func (f *freedModules) suspectRunning() {
	f.suspects, f.running = append(f.suspects, f.running...), nil
}

func (f *freedModules) pay() { f.debt = max(f.debt-searchCredit, 0) }

func (f *freedModules) maySearch() bool { return f.debt == 0 && len(f.doubtful) > 0 }

func (m *Module) isLoaded() bool {
	_, loaded := m.engine.modules[m]
	return loaded
}

// use counts one more, or one less, way from m to a symbol, which may be nil.
func (m *Module) use(s *symbol, change int) {
	if s != nil && s.module != nil && s.module != m {
		m.useModule(s.module, change)
	}
}

func (m *Module) useModule(used *Module, change int) {
	if m.uses == nil {
		m.uses = map[*Module]int{}
	}
	used.users += change
	m.uses[used] += change
	if m.uses[used] == 0 {
		delete(m.uses, used)
		used.suspect()
	}
}

// release ends a use by Go.
func (m *Module) release() error {
	m.users--
	m.suspect()
	return nil
}

// change is locked for work that may leave freed modules unused, and then unloads those.
func (e *Engine) change(work func() error) error {
	due, err := e.changeOnly(work)
	if due {
		e.report(e.reclaim())
	}
	return err
}

// changeOnly reports whether it is worth stopping the world to reclaim.
func (e *Engine) changeOnly(work func() error) (due bool, err error) {
	err = e.locked(func() error {
		err := work()
		f := &e.freed
		f.pay()
		f.suspects = slices.DeleteFunc(f.suspects, func(m *Module) bool { return !f.isUnused(m) })
		due = len(f.suspects) > 0 || f.maySearch() && len(f.search(nil)) > 0
		return err
	})
	return due, err
}

// isUnused clears a suspect, or leaves it to a search if it has users.
func (f *freedModules) isUnused(m *Module) bool {
	if m.isLoaded() && m.users > 0 {
		f.doubtful[m] = struct{}{}
	}
	return m.isLoaded() && m.users == 0
}

// stopped is locked with the world stopped.
func (e *Engine) stopped(work func() error) (err error) {
	e.world.Stop(func() { err = e.locked(work) })
	return err
}

// reclaim unloads the modules that can go. Destructors cannot run while the world is stopped, so it may take several stops.
func (e *Engine) reclaim() error {
	var errs []error
	for {
		var dying []*Module
		_ = e.stopped(func() error { // A closed engine unloads everything anyway.
			var gone []*Module
			gone, dying = e.freed.collect(e.freedWithFrames())
			errs = appendError(errs, e.unload(gone))
			return nil
		})
		if len(dying) == 0 {
			return errors.Join(errs...)
		}
		for _, m := range dying {
			errs = appendError(errs, m.destroy())
			_ = e.locked(m.release)
		}
	}
}

// freedWithFrames needs the world stopped.
func (e *Engine) freedWithFrames() map[*Module]bool {
	running := map[*Module]bool{}
	keep := func(modules ...*Module) {
		for _, m := range modules {
			if m.freed.Load() {
				running[m] = true
			}
		}
	}
	for stack := range e.world.Stacks() {
		for frame := range stack.Frames() {
			code := frame.Code.Owner.(*loadedCode)
			keep(code.module)
			for _, l := range code.module.links[code.Symbol].own.loans {
				keep(l.lenders...)
			}
		}
	}
	return running
}

// collect detaches the modules that nothing keeps. Those that have destructors to run first get a user instead, and are dying.
func (f *freedModules) collect(running map[*Module]bool) (gone, dying []*Module) {
	f.suspectRunning()
	f.running = slices.Collect(maps.Keys(running))
	take := func(unused map[*Module]int) {
		due := awaitingDestruction(unused)
		for _, m := range due {
			m.users++
		}
		dying = append(dying, due...)
		for m := range unused {
			if len(due) == 0 {
				m.detach()
				f.pay()
				gone = append(gone, m)
			}
		}
	}
	for {
		for len(f.suspects) > 0 {
			last := len(f.suspects) - 1
			m := f.suspects[last]
			f.suspects[last], f.suspects = nil, f.suspects[:last]
			if !running[m] && f.isUnused(m) {
				take(map[*Module]int{m: 0})
			}
		}
		if len(dying) > 0 || !f.maySearch() {
			return gone, dying
		}
		take(f.search(running))
	}
}

// search returns, as its keys, the freed modules that the doubtful ones reach and that nothing keeps. The others are no longer in doubt.
func (f *freedModules) search(running map[*Module]bool) map[*Module]int {
	inside := map[*Module]int{} // How many of each one's users are in the set.
	work := slices.Collect(maps.Keys(f.doubtful))
	for _, m := range work {
		inside[m] = 0
	}
	for i := 0; i < len(work); i++ { // It grows.
		for used, count := range work[i].uses {
			if !used.freed.Load() {
				continue
			}
			if _, seen := inside[used]; !seen {
				work = append(work, used)
			}
			inside[used] += count
		}
	}

	work = slices.DeleteFunc(work, func(m *Module) bool { return m.users == inside[m] && !running[m] })
	for i := 0; i < len(work); i++ {
		if _, present := inside[work[i]]; present {
			delete(inside, work[i])
			work = slices.AppendSeq(work, maps.Keys(work[i].uses))
		}
	}
	f.doubtful = make(map[*Module]struct{}, len(inside))
	for m := range inside {
		f.doubtful[m] = struct{}{}
	}
	if len(inside) == 0 {
		f.debt = len(work)
	}
	return inside
}

// detach takes a module that nothing can reach out of the engine, but for its memory and its code's registration.
func (m *Module) detach() {
	e := m.engine
	delete(e.modules, m)
	delete(e.freed.doubtful, m)
	delete(e.unready, m)
	if m.tiering != nil {
		m.tiering.isOver.Store(true)
	}
	m.endLoans()
	m.endTakeovers(false)
	e.globals.remove(&m.roots)
	e.threadLocals.remove(m)
	for used, count := range m.uses {
		m.useModule(used, -count)
	}
	e.hosts.remove(m.hostIDs)
	m.hostIDs, m.sites, m.startup.awaits = nil, nil, nil
	for i := range m.links { // Or Go's collector would keep a chain of modules for the sake of the last.
		m.links[i].symbol = nil
	}
}

// unload gives back the memory of detached modules, with the world stopped. What cannot be flushed is never reused.
func (e *Engine) unload(modules []*Module) error {
	var errs []error
	var blocks []codemem.Block
	for _, m := range modules {
		errs = appendError(errs, m.forgetCode())
		blocks, m.blocks = append(blocks, m.blocks...), nil
	}
	if err := e.world.Arena.Flush(blocks...); err != nil {
		return errors.Join(append(errs, err)...)
	}
	for _, block := range blocks {
		e.world.Arena.Free(block)
	}
	return errors.Join(errs...)
}

// discard is detach and unload for a module that never ran.
func (m *Module) discard() {
	m.detach()
	m.engine.report(m.forgetCode())
	for _, block := range m.blocks {
		m.engine.world.Arena.Free(block)
	}
}

// forgetCode returns the listener's first panic.
func (m *Module) forgetCode() (first error) {
	for _, code := range m.code {
		m.engine.world.Unregister(&code.runtime)
		first = cmp.Or(first, m.engine.tell(Listener.Freed, code))
	}
	m.code = nil
	return first
}
