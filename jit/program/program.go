// Package program is the interface that "stillpoint run" links programs against:
//
//	ptr addrspace(1) @gc_alloc(i64 %refs, i64 %bytes)   zeroed: reference slots first, then raw bytes
//	void @gc_collect()                                  a full collection
//	void @gc_throw(ptr addrspace(1))                    unwinds to the nearest invoke's landing pad
//	ptr addrspace(1) @gc_caught()                       in a landing pad: what was thrown
//	void @print_i64(i64)    void @print_f64(double)     as C's "%ld\n" and "%.9f\n"
//
// It also has gc_hash, gc_pin, gc_set_ephemeron, gc_ephemeron_key, gc_ephemeron_value, gc_finalize and gc_take_finalizable.
//
// The allocator belongs to the engine's object model. The rest uses only package jit, so an
// embedder can take all of it, give parts of it other names, or write its own. All of it is safe for concurrent use.
package program

import (
	"errors"
	"io"
	"math"
	"strconv"
	"sync"

	"github.com/stillpoint/stillpoint/jit"
)

// The functions that need no state.
var (
	Collect = jit.Host0(func(t *jit.Thread) (jit.Void, error) { return jit.Void{}, t.Collect() })
	Throw   = jit.Host1(func(_ *jit.Thread, r jit.Ref) (jit.Void, error) { return jit.Void{}, jit.Throw(r) })
	Caught  = jit.Host0((*jit.Thread).Caught)
)

// Define gives an engine the whole interface. Each printed line is one write to
// output, and a write that fails ends the program with its error.
func Define(e *jit.Engine, output io.Writer) error {
	if e == nil || output == nil {
		return errors.New("program: the engine or the output is nil")
	}
	p := &printer{output: output}
	return errors.Join(
		e.Define("gc_collect", Collect),
		e.Define("gc_throw", Throw),
		e.Define("gc_caught", Caught),
		e.Define("gc_hash", Hash),
		e.Define("gc_pin", Pin),
		e.Define("gc_set_ephemeron", SetEphemeron),
		e.Define("gc_ephemeron_key", EphemeronKey),
		e.Define("gc_ephemeron_value", EphemeronValue),
		e.Define("gc_finalize", Finalize),
		e.Define("gc_take_finalizable", TakeFinalizable),
		e.Define("print_i64", printing(p, appendInt)),
		e.Define("print_f64", printing(p, appendFloat)),
	)
}

type printer struct {
	mutex  sync.Mutex
	output io.Writer
	line   []byte
}

func printing[T int64 | float64](p *printer, format func([]byte, T) []byte) jit.Host {
	return jit.Host1(func(_ *jit.Thread, x T) (jit.Void, error) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.line = append(format(p.line[:0], x), '\n')
		_, err := p.output.Write(p.line)
		return jit.Void{}, err
	})
}

func appendInt(line []byte, x int64) []byte { return strconv.AppendInt(line, x, 10) }

func appendFloat(line []byte, x float64) []byte {
	if math.Signbit(x) {
		line = append(line, '-')
	}
	switch {
	case math.IsNaN(x):
		return append(line, "nan"...)
	case math.IsInf(x, 0):
		return append(line, "inf"...)
	}
	return strconv.AppendFloat(line, math.Abs(x), 'f', 9, 64)
}
