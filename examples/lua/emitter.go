package main

import (
	"fmt"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
)

// An emitter builds one module. The VM's routines and global variables are
// defined in the first module that uses them, and linked by name in later ones.
type emitter struct {
	*ir.Builder // Of the function that is being built.
	vm          *vm
	module      *ir.Module
	blamed      siteID // What an error in the routines that are called now is about.
	// onLoad has what must be done between loading the module and running it.
	onLoad []func(*jit.Module) error
}

func (vm *vm) newEmitter() *emitter { return &emitter{vm: vm, module: ir.NewModule("lua")} }

func (e *emitter) load() (*jit.Module, error) {
	loaded, err := e.vm.engine.Load(e.module)
	for i := 0; i < len(e.onLoad) && err == nil; i++ {
		err = e.onLoad[i](loaded)
	}
	return loaded, err
}

// define builds another function, and then goes back to the present one.
func (e *emitter) define(name string, result ir.Type, params []ir.Type, body func()) *ir.Symbol {
	outer, blamed := e.Builder, e.blamed
	defer func() { e.Builder, e.blamed = outer, blamed }()
	e.Builder, e.blamed = e.module.Define(name, result, params...), 0
	body()
	if e.IsOpen() && result == ir.Void {
		e.Return()
	} else if e.IsOpen() {
		e.Unreachable()
	}
	return e.Function()
}

// params are the Go variables that hold a routine's arguments.
type params []*ir.Value

// routine calls a part of the runtime that is written in IR. The first call
// builds its body, while which the variables in args hold its parameters.
func (e *emitter) routine(name string, result ir.Type, args params, body func()) ir.Value {
	values := make([]ir.Value, len(args))
	for i, arg := range args {
		values[i] = *arg
	}
	if e.vm.claim(name) {
		e.define(name, result, e.typesOf(values), func() {
			for i, arg := range args {
				*arg = e.Param(i)
			}
			body()
		})
	}
	return e.callByName(name, result, values...)
}

// callByName calls a routine or a host function.
func (e *emitter) callByName(name string, result ir.Type, args ...ir.Value) ir.Value {
	site := e.Site()
	if e.blamed != 0 {
		site = site.ID(uint64(e.blamed))
	}
	return site.Call(e.module.Declare(name, result, e.typesOf(args)...), args...)
}

func (e *emitter) typesOf(values []ir.Value) []ir.Type {
	types := make([]ir.Type, len(values))
	for i, v := range values {
		types[i] = e.TypeOf(v)
	}
	return types
}

// A global is one of the VM's variables. Those of type ir.Ref are roots.
type global struct {
	name string
	typ  ir.Type
}

var globalTable = global{"globals", ir.Ref}

func (e *emitter) addressOf(g global) ir.Value {
	if e.vm.claim(g.name) {
		return e.AddressOf(e.module.DefineGlobal(g.name, g.typ))
	}
	return e.AddressOf(e.module.DeclareGlobal(g.name, g.typ))
}

func (e *emitter) read(g global) ir.Value { return e.InClass(e.Load(g.typ, e.addressOf(g)), "global") }

func (e *emitter) write(g global, x ir.Value) { e.InClass(e.Store(e.addressOf(g), x), "global") }

// increment adds one to a counter, and returns the sum.
func (e *emitter) increment(g global) ir.Value {
	sum := e.plus(e.read(g), 1)
	e.write(g, sum)
	return sum
}

// text returns a string constant. Code cannot hold the address of an object that moves, so it is in a root.
func (e *emitter) text(s string) ir.Value {
	g, ok := e.vm.texts[s]
	if !ok {
		g = global{fmt.Sprint("text.", len(e.vm.texts)), ir.Ref}
		e.vm.texts[s] = g
		e.onLoad = append(e.onLoad, func(m *jit.Module) error {
			return e.vm.initialise(m, g, func(h heap) value { return h.newString(s) })
		})
	}
	return e.read(g)
}

// Shorthand.

func (e *emitter) int(i int) ir.Value                { return e.I64(int64(i)) }
func (e *emitter) plus(x ir.Value, k int64) ir.Value { return e.Add(x, e.I64(k)) }
func (e *emitter) twice(x ir.Value) ir.Value         { return e.Shl(x, e.I64(1)) }
func (e *emitter) eq(x, y ir.Value) ir.Value         { return e.ICmp(ir.EQ, x, y) }
func (e *emitter) ne(x, y ir.Value) ir.Value         { return e.ICmp(ir.NE, x, y) }
func (e *emitter) less(x, y ir.Value) ir.Value       { return e.ICmp(ir.SLT, x, y) }
func (e *emitter) below(x, y ir.Value) ir.Value      { return e.ICmp(ir.ULT, x, y) }
func (e *emitter) bump(v ir.Var, by ir.Value)        { e.Set(v, e.Add(e.Get(v), by)) }

func (e *emitter) returnIf(condition ir.Value, results ...ir.Value) {
	e.If(condition, func() { e.Return(results...) })
}

func (e *emitter) forever(body func()) { e.While(func() ir.Value { return e.Bool(true) }, body) }

// require goes on if a condition holds, as it nearly always does, and else leaves for a slow path.
func (e *emitter) require(condition ir.Value, otherwise ir.Block) {
	next := e.NewBlock("")
	e.BranchLikely(condition, next, otherwise)
	e.Begin(next)
}

// attempt builds a fast path, and out of line the slow path that it may leave for.
func (e *emitter) attempt(fast func(slow ir.Block), slow func()) {
	aside, done := e.NewBlock(""), e.NewBlock("")
	fast(aside)
	e.Jump(done)
	e.Begin(aside)
	slow()
	e.Jump(done)
	e.Begin(done)
}

// either is attempt for paths that have a result.
func (e *emitter) either(fast func(slow ir.Block) ir.Value, slow func() ir.Value) ir.Value {
	var result ir.Var
	e.attempt(func(aside ir.Block) { result = e.Let(fast(aside)) }, func() { e.Set(result, slow()) })
	return e.Get(result)
}
