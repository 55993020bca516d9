package difftest_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/arch/x86/x86asm"

	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/isel"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
	"github.com/stillpoint/stillpoint/test/internal/difftest"
)

func compiled(t *testing.T, b *ir.Builder, options jit.Options) *isel.Code {
	t.Helper()
	object, err := jit.Compile(b.Module(), jit.Config{Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return object.Function(b.Function().Name)
}

// Each call has its own callee and ID, so a map that is missing, doubled or a neighbour's shows.
// A reference is live over the first half of them only.
func TestEachCallHasItsOwnMapInAnyLayout(t *testing.T) {
	const calls = 40
	m := ir.NewModule("layout")
	b := m.Define("f", ir.I64, ir.Ref, ir.I64)
	var loaded ir.Value
	for i := range calls {
		call := func() { b.Site().ID(uint64(i)).Call(m.Declare(fmt.Sprint(i), ir.Void)) }
		isSet := b.Trunc(b.LShr(b.Param(1), b.I64(int64(i))), ir.I1)
		[]func(ir.Value, func()){b.If, b.IfUnlikely}[i%2](isSet, call)
		if i == calls/2-1 {
			loaded = b.Flag(b.Load(ir.I64, b.Param(0)), ir.FlagVolatile)
		}
	}
	b.Return(loaded)

	for shuffle := range uint64(20) {
		options := jit.Options{Level: jit.O2 + jit.Level(shuffle%2), Check: true}
		private.Of(&options).Shuffle = shuffle
		code, mapped := compiled(t, b, options), 0
		for _, r := range code.Relocations {
			if r.Kind != isel.CallSymbol {
				continue
			}
			mapped++
			returnAddress := r.Offset + 4
			record := code.Maps.Lookup(returnAddress)
			if record == nil || fmt.Sprint(record.ID) != m.Symbols[r.Target].Name {
				t.Fatalf("layout %d: the call of @%s has the map %+v", shuffle, m.Symbols[r.Target].Name, record)
			}
			if roots := len(code.Maps.PairsOf(record)); (roots > 0) != (record.ID < calls/2) {
				t.Errorf("layout %d: call %d has %d roots", shuffle, record.ID, roots)
			}
			if code.Maps.Lookup(returnAddress-1) != nil || code.Maps.Lookup(returnAddress+1) != nil {
				t.Errorf("layout %d: an address beside call %d has a map", shuffle, record.ID)
			}
		}
		withID := 0
		for _, record := range code.Maps.Records {
			if record.ID < calls {
				withID++
			}
		}
		if mapped != calls || withID != calls {
			t.Errorf("layout %d: %d calls have %d maps, want %d of each", shuffle, mapped, withID, calls)
		}
	}
}

func TestReferencesAreSpilledOnceNotAtEachCall(t *testing.T) {
	const count = 1000
	m := ir.NewModule("spills")
	b, use := m.Define("f", ir.Void, ir.Ref), m.Declare("use", ir.Void, ir.Ref)
	refs := make([]ir.Value, count)
	for i := range refs {
		refs[i] = b.Load(ir.Ref, b.Offset(b.Param(0), int64(8*i)))
	}
	for _, ref := range refs {
		b.Call(use, ref)
	}
	b.Return()

	for _, options := range []jit.Options{{}, {Level: jit.O0}, {Relocate: jit.Spill}} {
		code, stores := compiled(t, b, options), 0
		for text := code.Text[:code.DataOffset]; len(text) > 0; {
			inst, err := x86asm.Decode(text, 64)
			if err != nil {
				t.Fatal(err)
			}
			if _, toMemory := inst.Args[0].(x86asm.Mem); toMemory && inst.Op == x86asm.MOV {
				stores++
			}
			text = text[inst.Len:]
		}
		if stores < count/2 || stores > count+10 || code.Maps.Frame.Size > 8*(count+10) {
			t.Errorf("%+v: %d references take %d stores and a frame of %d bytes", options, count, stores, code.Maps.Frame.Size)
		}
	}
}

// A call that promises not to collect has no map. If it collects all the same, its neighbour's must not be used.
func TestAnUnknownReturnAddressIsAHardError(t *testing.T) {
	testenv.NeedsNative(t)
	failure, err := difftest.Check(`
		@hidden = global ptr @collect
		declare void @gc_collect()
		define void @collect() noinline {
		  call void @gc_collect()
		  ret void
		}
		define void @run(i64 %n) {
		  call void @collect()
		  %callee = load volatile ptr, ptr @hidden
		  call void %callee() "gc-leaf-function"
		  store volatile ptr null, ptr @hidden
		  ret void
		}`, difftest.Native{Plan: semispace.Plan, Moved: new(difftest.Moved)})
	if err != nil || failure == nil || !strings.Contains(failure.Err.Error(), "gc-leaf-function") {
		t.Errorf("got %v, %v", failure, err)
	}
}
