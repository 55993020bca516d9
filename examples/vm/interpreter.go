package main

import (
	"math"

	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/stackmap"
)

// hotLoop is how many trips the interpreter makes before it compiles.
const hotLoop = 1000

// A vm runs one function. Its compiled code bets that no sum overflows, and that the global keeps its value.
type vm struct {
	engine *jit.Engine
	code   []instruction
	global int64

	trips     int
	overflows map[int]bool // The additions that have lost their bet.
	compiled  *jit.Module  // Nil until the function is hot, and again after a bet is lost.
	log       func(format string, args ...any)
}

func newVM(engine *jit.Engine, code []instruction, log func(string, ...any)) (*vm, error) {
	v := &vm{engine: engine, code: code, overflows: map[int]bool{}, log: log}
	engine.OnDeoptimize(v.resume)
	return v, engine.Define("set", jit.Host1(func(_ *jit.Thread, x int64) (int64, error) { return v.set(x) }))
}

func (v *vm) interpret(t *jit.Thread, pc int, r registers) (_ int64, err error) {
	for ; err == nil; pc++ {
		switch in := v.code[pc]; in.op {
		case opConst:
			r[in.a] = in.constant
		case opAdd:
			r[in.a] = saturatingAdd(r[in.b], r[in.c])
		case opGlobal:
			r[in.a] = v.global
		case opSet:
			r[in.a], err = v.set(r[in.b])
		case opLoop:
			v.trips++
			if v.trips >= hotLoop {
				return v.enter(t, pc, r)
			}
			if r[in.b] < r[in.c] {
				pc = int(in.constant) - 1
			}
		case opReturn:
			return r[in.a], nil
		}
	}
	return 0, err
}

func saturatingAdd(x, y int64) int64 {
	return min(max(x, math.MinInt64-min(y, 0)), math.MaxInt64-max(y, 0)) + y
}

// enter finishes the call in compiled code.
func (v *vm) enter(t *jit.Thread, pc int, r registers) (_ int64, err error) {
	if v.compiled == nil {
		if v.compiled, err = v.engine.Load(v.compile()); err != nil {
			return 0, err
		}
	}
	entry, err := jit.Bind1[registers, int64](v.compiled.Function(entryName(pc)))
	if err != nil {
		return 0, err
	}
	v.log("entering at %d with %v", pc, r)
	return entry.Call(t, r)
}

// set changes the global, which compiled code has taken for a constant.
func (v *vm) set(x int64) (old int64, err error) {
	old, v.global = v.global, x
	if old != x {
		err = v.discard()
	}
	return old, err
}

// discard sends the frames of the compiled code back to the interpreter, as control returns to them.
func (v *vm) discard() error {
	if v.compiled == nil {
		return nil
	}
	module := v.compiled
	v.compiled, v.trips = nil, 0
	if err := module.Function(functionName).Invalidate(); err != nil {
		return err
	}
	return module.Free()
}

// resume is the deoptimisation handler. The ID of each guard and call is its place in the bytecode.
func (v *vm) resume(t *jit.Thread, frame jit.Frame) ([]jit.Value, error) {
	pc, r := int(frame.ID), registers{}
	for i, value := range frame.Deopt {
		r[i] = int64(value.Bits)
	}
	switch in := v.code[pc]; {
	case frame.Cause == jit.AfterReturn:
		v.log("invalid after the call at %d", pc)
		r[in.a], pc = int64(frame.Args[0].Bits), pc+1
	case in.op == opAdd:
		v.log("overflow at %d", pc)
		v.overflows[pc] = true
		if err := v.discard(); err != nil {
			return nil, err
		}
	}
	result, err := v.interpret(t, pc, r)
	return []jit.Value{{Kind: stackmap.Integer, Bits: uint64(result)}}, err
}
