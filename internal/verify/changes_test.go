package verify_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/verify"
	"github.com/stillpoint/stillpoint/ir"
)

const prelude = `
@text = constant [2 x i8] c"hi"
@pair = global { i64, ptr } { i64 1, ptr @text }
declare i64 @later(i64)
define i64 @f(i64 %x) gc "statepoint-example" personality ptr null {
  %sum = add i64 %x, 1
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @text, i32 0, i32 0, i32 0, i32 0)
  %y = invoke i64 @later(i64 %sum) to label %next unwind label %pad
next:
  %z = musttail call i64 @later(i64 %y)
  ret i64 %z
pad:
  %e = landingpad token cleanup
  ret i64 0
}`

func TestChangesAfterReadingAreVerified(t *testing.T) {
	sum := func(f *ssa.Symbol) ssa.Value { return f.Body.First(ssa.Entry) }
	for want, change := range map[string]func(m *ssa.Module, f *ssa.Symbol){
		"result type":         func(m *ssa.Module, _ *ssa.Symbol) { b := (*ir.Module)(m).Define("new", ssa.I64); b.Return(b.F64(1)) },
		"no parameter 3":      func(m *ssa.Module, _ *ssa.Symbol) { (*ir.Module)(m).Define("later", ssa.I64, ssa.I64).Param(3) },
		"declared twice":      func(m *ssa.Module, _ *ssa.Symbol) { (*ir.Module)(m).Declare("later", ssa.Void) },
		"external linkage":    func(m *ssa.Module, _ *ssa.Symbol) { m.Lookup("later").Linkage = ssa.Internal },
		"linkage or vis":      func(_ *ssa.Module, f *ssa.Symbol) { f.Linkage = 99 },
		"calling convention":  func(_ *ssa.Module, f *ssa.Symbol) { f.Conv = ssa.ConvFast },
		"needs a gc":          func(_ *ssa.Module, f *ssa.Symbol) { f.GC = "" },
		"needs a personality": func(_ *ssa.Module, f *ssa.Symbol) { f.Personality = 0 },
		"parameters differ":   func(m *ssa.Module, f *ssa.Symbol) { f.Type = m.Types.Func(ssa.I64) },
		"its address space":   func(m *ssa.Module, _ *ssa.Symbol) { m.Lookup("later").AddressSpace = 1 },
		"another function":    func(m *ssa.Module, f *ssa.Symbol) { m.Lookup("later").Body = f.Body },
		"be initialised with": func(m *ssa.Module, _ *ssa.Symbol) { m.Lookup("text").Init = m.Lookup("pair").Init },
		"is nil":              func(m *ssa.Module, _ *ssa.Symbol) { m.Symbols[0] = nil },
		"of its own length":   func(m *ssa.Module, _ *ssa.Symbol) { m.Strings[0] = "" },
		"member 0": func(m *ssa.Module, _ *ssa.Symbol) {
			words := m.Constants.Args(m.Lookup("pair").Init)
			words[0] = words[1]
		},
		"floating-point":      func(_ *ssa.Module, f *ssa.Symbol) { f.Body.Inst(sum(f)).Op = ssa.OpFAdd },
		"on every path":       func(_ *ssa.Module, f *ssa.Symbol) { f.Body.Args(sum(f))[0] = sum(f) },
		"made of constants":   func(_ *ssa.Module, f *ssa.Symbol) { f.Body.Remove(sum(f)) },
		"unwind to a landing": func(_ *ssa.Module, f *ssa.Symbol) { f.Body.SwapSuccs(ssa.Entry) },
		"bundles are longer":  func(_ *ssa.Module, f *ssa.Symbol) { f.Body.Calls[1].Deopt = 9 },
	} {
		m := parse(t, prelude)
		change(m, m.Lookup("f"))
		if err := changes(m); !strings.Contains(causeOf(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatWasReadIsNotVerifiedTwice(t *testing.T) {
	m := parse(t, prelude)
	b := (*ir.Module)(m).Define("later", ssa.I64, ssa.I64)
	b.Try(func() {
		b.Call(m.Lookup("f"), b.Load(ssa.I64, b.AddressOf((*ir.Module)(m).DefineBytes("more", "12345678"))))
	}, nil)
	b.Return(b.Param(0))
	f := m.Lookup("f")
	f.Linkage = ssa.Internal
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			known := m.StillVerified()
			if err := changes(m); err != nil || known.Constants == 0 || !known.Has(f) || known.Has(b.Function()) {
				t.Errorf("got %v, with %v and %d constants still verified", err, known.Bodies, known.Constants)
			}
		})
	}
	group.Wait()
}

func TestNoModuleIsAnError(t *testing.T) {
	target := func(m *ssa.Module) error { return verify.Target(m, nil) }
	for _, check := range []func(*ssa.Module) error{verify.Module, target} {
		if check(nil) == nil || check(new(ssa.Module)) == nil {
			t.Error("what is no module passes")
		}
	}
}

func BenchmarkChanges(b *testing.B) { benchmarkOnSplay(b, changes) }

func changes(m *ssa.Module) error { return new(verify.Verifier).Changes(m, m.StillVerified()) }
