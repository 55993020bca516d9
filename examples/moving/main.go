// Command moving builds a function, runs it, and shows a collection moving the object that it holds.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/program"
)

// build makes a function that keeps its argument in an object across a collection.
// Nothing marks the object as a root: its type is enough.
func build() *ir.Module {
	m := ir.NewModule("moving")
	allocate := m.Declare("gc_alloc", ir.Ref, ir.I64, ir.I64)
	collect := m.Declare("collect", ir.Void)
	show := m.Declare("show", ir.Void, ir.Ref)

	b := m.Define("keep", ir.I64, ir.I64)
	object := b.Call(allocate, b.I64(0), b.I64(8))
	b.Store(object, b.Param(0))
	b.Call(show, object)
	b.Site().ID(1).Call(collect)
	b.Call(show, object)
	b.Return(b.Load(ir.I64, object))
	return m
}

func run(output io.Writer) error {
	engine, err := jit.New(jit.Config{})
	if err != nil {
		return err
	}
	defer engine.Close()

	show := jit.Host1(func(_ *jit.Thread, object jit.Ref) (jit.Void, error) {
		address, err := object.Bits()
		fmt.Fprintf(output, "the object is at %#x\n", address)
		return jit.Void{}, err
	})
	if err := engine.Define("show", show); err != nil {
		return err
	}
	if err := engine.Define("collect", program.Collect); err != nil {
		return err
	}
	module, err := engine.Load(build())
	if err != nil {
		return err
	}

	maps := &module.Function("keep").Code().Maps
	for _, record := range maps.Records {
		if record.ID == 1 {
			fmt.Fprintln(output, "the collection will find it as", maps.PairsOf(&record)[0].Format(maps.Constants))
		}
	}

	keep, err := jit.Bind1[int64, int64](module.Function("keep"))
	if err != nil {
		return err
	}
	thread := engine.NewThread(context.Background())
	defer thread.Close()
	kept, err := keep.Call(thread, 42)
	if err != nil {
		return err
	}
	fmt.Fprintln(output, "it still holds", kept)
	return nil
}

func main() {
	if err := run(os.Stdout); err != nil {
		log.Fatal(err)
	}
}
