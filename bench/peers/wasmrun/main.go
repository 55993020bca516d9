// Wasmrun runs a workload's WebAssembly build on wazero, or times its compilation.
//
//	wasmrun FILE.wasm N
//	wasmrun FILE.wasm
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"os"
	"strconv"
	"time"

	"github.com/tetratelabs/wazero"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 && len(os.Args) != 3 {
		log.Fatal("usage: wasmrun FILE.wasm [N]")
	}
	wasm, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if len(os.Args) == 2 {
		err = timeCompiling(context.Background(), wasm)
	} else {
		err = run(context.Background(), wasm, os.Args[2])
	}
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, wasm []byte, size string) error {
	n, err := strconv.ParseUint(size, 10, 63)
	if err != nil {
		return err
	}
	// With all of its address space taken at once, memory grows without being copied.
	runtime := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfigCompiler().WithMemoryCapacityFromMax(true))
	defer runtime.Close(ctx)
	_, err = runtime.NewHostModuleBuilder("env").
		NewFunctionBuilder().WithFunc(func(x int64) { fmt.Println(x) }).Export("print_i64").
		NewFunctionBuilder().WithFunc(func(x float64) { fmt.Printf("%.9f\n", x) }).Export("print_f64").
		Instantiate(ctx)
	if err != nil {
		return err
	}
	module, err := runtime.Instantiate(ctx, wasm)
	if err != nil {
		return err
	}
	_, err = module.ExportedFunction("run").Call(ctx, n)
	return err
}

// timeCompiling prints the best of up to 20 rounds, as "stillpoint compile --time" does.
func timeCompiling(ctx context.Context, wasm []byte) error {
	best, begin := time.Duration(math.MaxInt64), time.Now()
	for round := 0; round < 20 && time.Since(begin) < 1500*time.Millisecond; round++ {
		runtime := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfigCompiler())
		start := time.Now()
		_, err := runtime.CompileModule(ctx, wasm)
		best = min(best, time.Since(start))
		if err := errors.Join(err, runtime.Close(ctx)); err != nil {
			return err
		}
	}
	fmt.Printf("compile_ms %.3f\n", best.Seconds()*1000)
	return nil
}
