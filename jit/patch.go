package jit

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/runtime/codemem"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A Site is a call that reserved bytes to be patched, by "statepoint-num-patch-bytes", or a patchpoint or a stackmap.
// It may be patched while threads run through it, and is safe for concurrent use.
type Site struct {
	code    *loadedCode
	record  *stackmap.Record
	isCall  bool      // Whether it is known to hold no-ops and then a direct call.
	targets []*symbol // What its patch keeps loaded.
}

func (m *Module) addSites(code *loadedCode) {
	for i := range code.Maps.Records {
		record := &code.Maps.Records[i]
		if record.PatchBytes == 0 {
			continue
		}
		if m.sites == nil {
			m.sites = map[uint64][]*Site{}
		}
		site := &Site{code: code, record: record}
		site.isCall = site.Size() >= x86.CallBytes && bytes.HasPrefix(site.bytes(), site.callPrefix())
		m.sites[record.ID] = append(m.sites[record.ID], site)
	}
}

// Sites returns the patchable sites with that "statepoint-id". A lazy function has none until it is compiled.
func (m *Module) Sites(id uint64) []*Site {
	if m == nil {
		return nil
	}
	m.engine.mutex.Lock()
	defer m.engine.mutex.Unlock()
	return slices.Clone(m.sites[id])
}

// Size returns how many bytes the site reserved.
func (s *Site) Size() int { return int(s.record.PatchBytes) }

func (s *Site) bytes() []byte {
	return s.code.bytes[s.record.Offset-s.record.PatchBytes : s.record.Offset]
}

// callPrefix is what the site holds before the displacement of a direct call.
func (s *Site) callPrefix() []byte {
	return append(x86.AppendNops(nil, s.Size()-x86.CallBytes), x86.CallOpcode)
}

// Retarget makes the site call a function of its own signature. Each thread calls either the old
// target or the new. If the site holds a direct call this is one store, and no thread is stopped, except under an emulator.
func (s *Site) Retarget(f *Function) error {
	m, stored := s.code.module, false
	var target *symbol
	displacement := func() uint32 { return uint32(target.ownEntry() - s.code.Address - uintptr(s.record.Offset)) }
	err := m.engine.change(func() (err error) {
		target, err = s.targetFor(f)
		stored = err == nil && s.isCall && codemem.SeesStores()
		if stored {
			(*atomic.Uint32)(unsafe.Pointer(&s.bytes()[s.Size()-4])).Store(displacement())
			s.keep(f)
		}
		return err
	})
	if err != nil || stored {
		return err
	}
	return s.rewrite(func() []byte { return binary.LittleEndian.AppendUint32(s.callPrefix(), displacement()) }, true, f)
}

// Install replaces the whole site with machine code, such as package asm makes, stopping the world to do so.
// A stub that does not fit is refused and changes nothing. Uses lists the functions that the stub
// calls, which stay loaded until the site is patched again.
//
// The stub is placed so that it ends where the site does. It takes the call's arguments and leaves its
// result as a System V callee would, but runs in the caller's frame, and ends by running off its end.
// Only a call in its very last bytes has the site's stack map, so any other must be of code that never reaches a safepoint.
func (s *Site) Install(stub []byte, uses ...*Function) error {
	if len(stub) > s.Size() {
		return s.tooShortFor(len(stub))
	}
	return s.rewrite(func() []byte { return append(x86.AppendNops(nil, s.Size()-len(stub)), stub...) }, false, uses...)
}

func (s *Site) tooShortFor(size int) error {
	return fmt.Errorf("%w: %d bytes for %d", ErrStubTooLong, size, s.Size())
}

// rewrite relies on a stopped thread being at the site's end, if it is in it at all.
func (s *Site) rewrite(contents func() []byte, isCall bool, uses ...*Function) error {
	e := s.code.module.engine
	err := e.stopped(func() error {
		if err := s.checkUsable(uses...); err != nil {
			return err
		}
		site := codemem.Block{Address: s.code.Address + uintptr(s.record.Offset-s.record.PatchBytes), Bytes: s.bytes()}
		old := bytes.Clone(site.Bytes)
		copy(site.Bytes, contents())
		if err := e.world.Arena.Flush(site); err != nil {
			copy(site.Bytes, old)
			return err
		}
		s.isCall = isCall
		s.keep(uses...)
		return nil
	})
	_ = e.change(func() error { return nil }) // What the old patch kept may now go.
	return err
}

func (s *Site) keep(functions ...*Function) {
	m, old := s.code.module, len(s.targets)
	for _, f := range functions {
		m.use(f.symbol, 1)
		s.targets = append(s.targets, f.symbol)
	}
	for _, target := range s.targets[:old] {
		m.use(target, -1)
	}
	s.targets = slices.Delete(s.targets, 0, old)
}

func (s *Site) checkUsable(functions ...*Function) (err error) {
	m := s.code.module
	if m.freed.Load() {
		return ErrFreed
	}
	for _, f := range functions {
		err = errors.Join(err, f.usableIn(m.engine))
	}
	return err
}

func (s *Site) targetFor(f *Function) (target *symbol, err error) {
	if err := s.checkUsable(f); err != nil {
		return nil, err
	}
	if s.Size() < x86.CallBytes {
		return nil, s.tooShortFor(x86.CallBytes)
	}
	if s.record.Flags&statepoint.Transition != 0 && !f.symbol.hasKnownType() {
		return nil, errors.New("a transition cannot be retargeted to foreign code, which would then run in managed state")
	}
	// Sites of one function that share an ID cannot be told apart, so the target may suit any of them.
	target = f.symbol
	for _, call := range s.code.siteSignatures()[s.record.ID] {
		if target, err = f.symbol.calledWith(call); err == nil {
			break
		}
	}
	return target, err
}

// siteSignatures returns the signatures of the function's patchable calls, by ID.
func (c *loadedCode) siteSignatures() map[uint64][]signature {
	if c.signatures != nil {
		return c.signatures
	}
	c.signatures = map[uint64][]signature{}
	m, f, features := c.module.source, c.Module.Symbols[c.Symbol].Body, c.module.engine.compiler.Features
	for b := range f.Blocks() {
		for v := range f.Body(b) {
			if !f.Op(v).IsCall() {
				continue
			}
			call := f.Call(v)
			directives := statepoint.ParseDirectives(m.Attrs.List(call.Attrs).Func)
			callee := ssa.Symbol{Type: call.Signature, Conv: call.Conv, Attrs: call.Attrs}
			switch intrinsic := f.Intrinsic(v); {
			case intrinsic == ssa.GCStatepoint:
				explicit := statepoint.Decode(f, v)
				directives, callee.Type, callee.Attrs = explicit.Directives, explicit.Signature, 0
			case statepoint.IsPatchpoint(intrinsic):
				point := statepoint.DecodePatchpoint(f, v)
				if signature, err := patchpointSignature(f, v, &point, features); err == nil {
					c.signatures[point.ID] = append(c.signatures[point.ID], signature)
				}
				continue
			case directives.PatchBytes == 0:
				continue
			}
			if signature, err := signatureOf(m, &callee, features); err == nil {
				c.signatures[directives.ID] = append(c.signatures[directives.ID], signature)
			}
		}
	}
	return c.signatures
}

// patchpointSignature works in a module of its own, since the function's must not change.
func patchpointSignature(f *ssa.Function, call ssa.Value, point *statepoint.Patchpoint, features abi.Features) (signature, error) {
	var m ssa.Module
	shape, attrs := point.Shape(f, call), *f.Module.Attrs.List(f.Call(call).Attrs)
	attrs.Params = attrs.Params[min(len(attrs.Params), statepoint.FixedPatchpointArgs):]
	return signatureOf(&m, &ssa.Symbol{Type: m.Types.Func(shape.Elem, shape.Fields...), Conv: f.Call(call).Conv, Attrs: m.Attrs.Add(attrs)}, features)
}
