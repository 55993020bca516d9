package jit_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/program"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// prelude follows each test's IR, in which "ref" is short for ptr addrspace(1).
const prelude = `
declare ref @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @gc_throw(ref)
declare ref @gc_caught()
declare i32 @personality(...)

define internal ref @box(i64 %x) {
  %box = call ref @gc_alloc(i64 0, i64 8)
  store i64 %x, ref %box
  ret ref %box
}
`

var spellOut = strings.NewReplacer(" ref ", " ptr addrspace(1) ", "(ref", "(ptr addrspace(1)", " ref,", " ptr addrspace(1),",
	" ref)", " ptr addrspace(1))")

func parse(text string) *ir.Module {
	return must(llvm.Parse("test.ll", []byte(spellOut.Replace(spellOut.Replace(text+prelude)))))
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// A rig is an engine with the program interface, and a thread of it.
type rig struct {
	*jit.Engine
	thread *jit.Thread
	output strings.Builder
}

// stressed checks all code, and moves every object at every allocation.
var stressed = jit.Config{Options: jit.Options{Level: jit.O2, Check: true}, Heap: gc.Config{Stress: true, Verify: true}}

// checked is for tests that allocate too much for stress.
var checked = jit.Config{Options: jit.Options{Level: jit.O2, Check: true}}

func newRig(t testing.TB, config jit.Config) *rig {
	t.Helper()
	testenv.NeedsNative(t)
	r := &rig{Engine: must(jit.New(config))}
	t.Cleanup(func() { check(r.Close()) })
	check(program.Define(r.Engine, &r.output))
	r.thread = r.NewThread(t.Context())
	return r
}

// inEveryMode runs a test under stress at each level, with references in all, one and none of the registers.
// Tiers change at random.
func inEveryMode(t *testing.T, test func(t *testing.T, r *rig)) {
	for name, level := range map[string]jit.Level{"O0": jit.O0, "O2": jit.O2, "tiered": jit.Tiered} {
		for mode, options := range map[string]jit.Options{
			"vreg": {}, "mixed": {MaxRefRegisters: 1}, "spill": {Relocate: jit.Spill}, "lazy": {Lazy: true},
		} {
			config := stressed
			options.Level, options.Check = level, true
			if level == jit.Tiered {
				options.Workers, private.Of(&options).Tiering = 1, 3
			}
			config.Options = options
			t.Run(name+"/"+mode, func(t *testing.T) { test(t, newRig(t, config)) })
		}
	}
}

func (r *rig) load(text string) *jit.Module { return must(r.Load(parse(text))) }

// call calls a function that gives one word.
func (r *rig) call(m *jit.Module, name string, args ...uint64) (uint64, error) {
	results, err := m.Function(name).Call(r.thread, args...)
	if err != nil {
		return 0, err
	}
	return results[0], nil
}

func box(t *jit.Thread, x uint64) jit.Ref {
	object := must(t.Allocate(0, 8))
	check(object.SetWord(0, x))
	return object
}

func unbox(object jit.Ref) uint64 { return must(object.Word(0)) }

func expect[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func expectError(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got the error %v, want %v", err, want)
	}
}

func expectMessage(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(err), part) {
			t.Errorf("got the error %q, want one that says %q", err, part)
		}
	}
}

// errorOf drops a result.
func errorOf[T any](_ T, err error) error { return err }
