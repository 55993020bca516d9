package jit

import (
	"errors"
	"reflect"
	"sync/atomic"
	"unsafe"

	"github.com/stillpoint/stillpoint/runtime/thread"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A Host is a Go function that generated code can call, once [Engine.Define] has given it a name. [Host0]
// and its kin make one. It may be given to many engines, and is as safe for concurrent use as its function.
//
// The function runs outside managed code, so it may block, and it may call generated code on the thread
// that it is given. It is a scope of its own for references. An error from [Throw] throws; any
// other ends the innermost call from Go, as an [Error]. A panic or Goexit passes through generated frames.
//
// If generated code calls it as a "gc-leaf-function" it stays in managed state, and must not allocate,
// block, or change the engine.
type Host struct {
	args, result reflect.Type
	serve        func(*Thread, *host) error
}

func newHost[Args, Result any](serve func(*Thread, *host) error) Host {
	return Host{reflect.TypeFor[Args](), reflect.TypeFor[Result](), serve}
}

// A host serves the calls of one stub. It starts and ends in managed state.
type host struct {
	signature
	fewWords bool
	serve    func(*Thread, *host) error
}

func (e *Engine) hostSymbol(name string, h Host) (*symbol, error) {
	if h.serve == nil {
		return nil, errors.New("the Host is empty")
	}
	signature, err := goSignature(h.args, h.result)
	if err == nil {
		err = signature.place()
	}
	if err != nil {
		return nil, err
	}
	stub, err := e.world.Arena.Code(thread.StubBytes)
	if err != nil {
		return nil, err
	}
	s := &symbol{name: name, address: stub.Address, entry: stub.Address, host: &host{signature, signature.hasFewWords(), h.serve}}
	thread.WriteHostStub(stub.Bytes, e.hosts.add(s.host))
	return s, nil
}

// receive takes a host function's arguments, and leaves managed state.
func receive[Args any](t *Thread, h *host) (args Args) {
	exit := t.runtime.Exit()
	if unsafe.Sizeof(args) <= unsafe.Sizeof(fewWords{}) && h.fewWords {
		words := fewWords{exit.Ints[stackmap.RDI], exit.Ints[stackmap.RSI], exit.Ints[stackmap.RDX], exit.Ints[stackmap.RCX]}
		t.runtime.Leave()
		return *(*Args)(unsafe.Pointer(&words))
	}
	t.fetch(h.params, unsafe.Pointer(&args), fileOf(exit))
	t.runtime.Leave()
	return args
}

// reply enters managed state, and hands over what a host function returned.
func reply[Result any](t *Thread, h *host, result Result, err error) error {
	if t.runtime.Enter(); err != nil {
		return t.raise(err)
	}
	exit := t.runtime.Exit()
	if unsafe.Sizeof(result) <= 8 && h.fewWords {
		*(*Result)(unsafe.Pointer(&exit.Ints[stackmap.RAX])) = result
		return nil
	}
	return t.send(h.results, unsafe.Pointer(&result), fileOf(exit))
}

func (t *Thread) raise(err error) error {
	thrown, ok := err.(*Error)          //nolint:errorlint // A host function that wraps a throw has caught it.
	if !ok || thrown.Err != ErrThrown { //nolint:errorlint // Likewise.
		return err
	}
	if t.runtime.Exception, err = t.raw(thrown.Thrown); err != nil {
		return err
	}
	return thread.Throw
}

// A hostTable finds a host by its stub's ID with no lock. It is changed under the engine's mutex.
type hostTable struct {
	entries atomic.Pointer[[]atomic.Pointer[host]]
	free    []thread.HostID
}

func (table *hostTable) at(id thread.HostID) *atomic.Pointer[host] {
	return &(*table.entries.Load())[id]
}

func (table *hostTable) add(h *host) thread.HostID {
	if len(table.free) == 0 {
		table.grow()
	}
	last := len(table.free) - 1
	id := table.free[last]
	table.free = table.free[:last]
	table.at(id).Store(h)
	return id
}

func (table *hostTable) grow() {
	var old []atomic.Pointer[host]
	if entries := table.entries.Load(); entries != nil {
		old = *entries
	}
	grown := make([]atomic.Pointer[host], max(2*len(old), 16))
	for i := range grown {
		if i < len(old) {
			grown[i].Store(old[i].Load())
		} else {
			table.free = append(table.free, thread.HostID(i))
		}
	}
	table.entries.Store(&grown)
}

func (table *hostTable) remove(ids []thread.HostID) {
	for _, id := range ids {
		table.at(id).Store(nil)
	}
	table.free = append(table.free, ids...)
}
