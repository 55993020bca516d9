package jit

import (
	"errors"
	"fmt"
	"reflect"
	"sync/atomic"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A Host is a Go function that generated code can call, once [Engine.Define] has given it a name. [Host0]
// and its kin make one. It may be given to many engines, and is as safe for concurrent use as its function.
//
// The function runs outside managed code, so it may block, and it may call generated code on the thread
// that it is given. It is a scope of its own for references. An error from [Throw] throws; any
// other ends the innermost call from Go, as an [Error]. A panic or Goexit passes through generated frames.
// If [Thread.Context] is done when it returns, the call ends there.
//
// If generated code calls it as a "gc-leaf-function" it stays in managed state, and must not allocate,
// block, or change the engine.
type Host struct {
	args, result reflect.Type
	serve        func(*Thread, *host) error
}

func newHost[Args, Result any](given bool, serve func(*Thread, *host) error) Host {
	if !given {
		return Host{}
	}
	return Host{reflect.TypeFor[Args](), reflect.TypeFor[Result](), serve}
}

// A host serves the calls of one stub. It starts and ends in managed state.
type host struct {
	signature
	fewWords bool
	serve    func(*Thread, *host) error
	forms    []*symbol // For declarations that have vectors.
}

func (m *Module) hostSymbol(name string, h Host) (*symbol, error) {
	if h.serve == nil {
		return nil, errors.New("the Host is empty, or its function is nil")
	}
	signature, err := goSignature(h.args, h.result)
	if err == nil {
		err = signature.place()
	}
	if err != nil {
		return nil, err
	}
	fewWords := signature.hasFewWords() && h.args.Size() <= unsafe.Sizeof(fewWords{}) && h.result.Size() <= 8
	return m.stubFor(name, &host{signature: signature, fewWords: fewWords, serve: h.serve})
}

func (m *Module) stubFor(name string, h *host) (*symbol, error) {
	stub, err := m.own(m.engine.world.Arena.Code(thread.StubBytes, 1))
	if err != nil {
		return nil, err
	}
	return &symbol{name: name, address: stub.Address, entry: stub.Address, module: m, host: h}, m.writeHostStub(stub.Bytes, h)
}

func (m *Module) writeHostStub(stub []byte, h *host) error {
	id, err := m.addHost(h)
	switch {
	case h.fewWords:
		thread.WriteHostWordsStub(stub, id)
	case h.vectorBytes > 0:
		thread.WriteHostVectorsStub(stub, id)
	default:
		thread.WriteHostStub(stub, id)
	}
	return err
}

// suitedTo returns s, or if it is a host function that is declared with vectors, a form of it that takes their lanes from those.
func (s *symbol) suitedTo(declared signature) (*symbol, error) {
	if s.host == nil || declared.vectorBytes == 0 || declared.convention != &abi.C {
		return s, nil
	}
	for _, form := range s.host.forms {
		if form.host.accepts(declared) {
			return form, nil
		}
	}
	served, agrees := s.host.serving(declared)
	if !agrees {
		return s, nil
	}
	form, err := s.module.stubFor(s.name, &host{signature: served, serve: s.host.serve})
	if err == nil {
		s.host.forms = append(s.host.forms, form)
	}
	return form, err
}

func (m *Module) addHost(h *host) (thread.HostID, error) {
	id, err := m.engine.hosts.add(h)
	if err == nil {
		m.hostIDs = append(m.hostIDs, id)
	}
	return id, err
}

// receive takes a host function's arguments, and leaves managed state.
func receive[Args any](t *Thread, h *host) (args Args, depth thread.Depth) {
	exit, depth := t.runtime.Exit(), t.runtime.Depth()
	if unsafe.Sizeof(args) <= unsafe.Sizeof(fewWords{}) && h.fewWords {
		words := fewWords{exit.Ints[stackmap.RDI], exit.Ints[stackmap.RSI], exit.Ints[stackmap.RDX], exit.Ints[stackmap.RCX]}
		t.runtime.Leave()
		return *(*Args)(unsafe.Pointer(&words)), depth
	}
	t.fetch(h.params, unsafe.Pointer(&args), fileOf(exit))
	t.runtime.Leave()
	return args, depth
}

// reply enters managed state, and hands over what a host function returned.
func reply[Result any](t *Thread, h *host, depth thread.Depth, result Result, err error) error {
	if t.runtime.Depth() != depth {
		return thread.Strayed
	}
	t.runtime.Enter()
	if err != nil {
		return t.raise(err)
	}
	exit := t.runtime.Exit()
	if unsafe.Sizeof(result) <= 8 && h.fewWords {
		*(*Result)(unsafe.Pointer(&exit.Ints[stackmap.RAX])) = result
		return nil
	}
	t.runtime.FillVectors(h.vectorBytes)
	return t.send(h.results, unsafe.Pointer(&result), fileOf(exit))
}

const hostsPerChunk, maxHosts = 256, 256 << 10

// A hostTable finds a host by its stub's ID with no lock. It is changed under the engine's mutex.
type hostTable struct {
	chunks [maxHosts / hostsPerChunk]atomic.Pointer[[hostsPerChunk]atomic.Pointer[host]]
	made   thread.HostID
	free   []thread.HostID
}

func (table *hostTable) at(id thread.HostID) *atomic.Pointer[host] {
	return &table.chunks[id%maxHosts/hostsPerChunk].Load()[id%hostsPerChunk]
}

func (table *hostTable) add(h *host) (id thread.HostID, _ error) {
	switch last := len(table.free) - 1; {
	case last >= 0:
		id, table.free = table.free[last], table.free[:last]
	case table.made == maxHosts:
		return 0, fmt.Errorf("an engine may have at most %d host functions and lazy functions", maxHosts)
	default:
		id, table.made = table.made, table.made+1
		if id%hostsPerChunk == 0 {
			table.chunks[id/hostsPerChunk].Store(new([hostsPerChunk]atomic.Pointer[host]))
		}
	}
	table.at(id).Store(h)
	return id, nil
}

func (table *hostTable) remove(ids []thread.HostID) {
	for _, id := range ids {
		table.at(id).Store(nil)
	}
	table.free = append(table.free, ids...)
}
