// Command vm is a tiny virtual machine that moves a running call between its own interpreter and compiled code.
// docs/deoptimisation.md walks through it.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"math"
	"os"

	"github.com/stillpoint/stillpoint/jit"
)

// The registers of the demonstration.
const (
	counter = iota
	limit
	one
	sum
	step
	unused
)

// demonstration adds the global to a sum, a million times. Then it makes the global huge, and does so again.
var demonstration = []instruction{
	0: {op: opConst, a: one, constant: 1},
	1: {op: opConst, a: limit, constant: 1_000_000},
	2: {op: opGlobal, a: step},
	3: {op: opAdd, a: sum, b: sum, c: step},
	4: {op: opAdd, a: counter, b: counter, c: one},
	5: {op: opLoop, b: counter, c: limit, constant: 2},

	6: {op: opConst, a: step, constant: math.MaxInt64 / 5000},
	7: {op: opSet, a: unused, b: step},
	8: {op: opAdd, a: limit, b: limit, c: limit},

	9:  {op: opGlobal, a: step},
	10: {op: opAdd, a: sum, b: sum, c: step},
	11: {op: opAdd, a: counter, b: counter, c: one},
	12: {op: opLoop, b: counter, c: limit, constant: 9},
	13: {op: opReturn, a: sum},
}

func run(output io.Writer, config jit.Config) error {
	engine, err := jit.New(config)
	if err != nil {
		return err
	}
	defer engine.Close()
	say := func(format string, args ...any) { fmt.Fprintf(output, format+"\n", args...) }
	v, err := newVM(engine, demonstration, say)
	if err != nil {
		return err
	}
	v.global = 3
	result, err := v.interpret(engine.NewThread(context.Background()), 0, registers{})
	if err == nil {
		say("result %d", result)
	}
	return err
}

func main() {
	if err := run(os.Stdout, jit.Config{}); err != nil {
		log.Fatal(err)
	}
}
