package main

import (
	"bufio"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/generational"
)

//go:embed prelude.lua
var prelude string

// A script is a program, and the terms on which it runs.
type script struct {
	file, source string
	args         []string
	output       io.Writer
	config       jit.Config // For the heap's limit, and for debugging.
}

// A vm runs one script, in an engine of its own.
type vm struct {
	engine *jit.Engine
	thread *jit.Thread

	// What the compiler keeps between modules.
	names       int
	defined     map[string]bool
	texts       map[string]global
	methodNames map[string]bool // All that a lookup of a method may read.
	sites       []site

	// What the library needs.
	library              []builtin
	closures             map[string]jit.Ref
	overflow, characters *jit.Variable
	hostCall             hostCall
	matcher              matcher
	output               *bufio.Writer
	started              time.Time
	heapLimit            uint64
}

// A luaCall is the arguments of a Lua function, as Go passes them.
type luaCall struct {
	Closure jit.Ref
	Count   int
	Args    [registerArgs]jit.Ref
}

// run runs a script to its end, or until the context is done.
func (s script) run(ctx context.Context) error {
	s.config.Heap.Plan, s.config.Heap.Model = generational.Plan, model
	s.config.Level = jit.O2 // It has tiers of its own.
	s.config.Lazy = true    // Most of the library, and much of any script, never runs.
	engine, err := jit.New(s.config)
	if err != nil {
		return err
	}
	defer engine.Close()
	vm := &vm{
		engine: engine, thread: engine.NewThread(ctx),
		defined: map[string]bool{}, texts: map[string]global{}, methodNames: map[string]bool{"__index": true}, sites: []site{{}},
		library: library(), closures: map[string]jit.Ref{}, matcher: matcher{ctx: ctx},
		output: bufio.NewWriter(s.output), started: time.Now(), heapLimit: cmp.Or(s.config.Heap.Limit, gc.DefaultLimit),
	}
	engine.OnDeoptimize(vm.deoptimise)
	return cmp.Or(vm.explain(vm.run(s)), vm.output.Flush())
}

func (vm *vm) run(s script) error {
	base, err := vm.parse("", prelude)
	if err != nil {
		return err
	}
	program, err := vm.parse(s.file, s.source)
	if err != nil {
		return err
	}
	module, err := vm.boot(base.main, program.main)
	if err != nil {
		return err
	}
	// The prelude is given the script and its command line, and calls it.
	var call luaCall
	if call.Args, err = vm.commandLine(module.Function(program.main.symbol), append([]string{s.file}, s.args...)); err != nil {
		return err
	}
	start, err := jit.Bind1[luaCall, jit.Ref](module.Function(base.main.symbol))
	if err == nil {
		call.Count = 2
		_, err = start.Call(vm.thread, call)
	}
	return err
}

// explain words the error that ended a script, with its file and line.
func (vm *vm) explain(err error) error {
	failure, ok := errors.AsType[*jit.Error](err)
	if !ok {
		return err
	}
	where := vm.where(failure.Trace, 1)
	if !errors.Is(failure.Err, jit.ErrThrown) {
		for inner := failure; ok; inner, ok = errors.AsType[*jit.Error](inner.Err) { // A deoptimised function nests them.
			failure = inner
		}
		return fmt.Errorf("%s%w", vm.where(failure.Trace, 1), failure.Err)
	}
	var message string
	err = vm.access(func(h heap) {
		thrown := h.value(failure.Thrown)
		message = where + "error object is a " + thrown.typeName() + " value"
		if thrown.is(stringTag) {
			message = string(thrown.bytes())
		}
	})
	return cmp.Or(err, errors.New(message))
}

func (vm *vm) newName(prefix string) string {
	vm.names++
	return prefix + strconv.Itoa(vm.names)
}

// claim reports whether a symbol has yet to be defined, which the caller must then do.
func (vm *vm) claim(name string) bool {
	defer func() { vm.defined[name] = true }()
	return !vm.defined[name]
}

func (vm *vm) isBuiltin(name string) bool {
	return slices.ContainsFunc(vm.library, func(b builtin) bool { return b.name == name })
}
