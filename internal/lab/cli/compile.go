package cli

import (
	"context"
	"fmt"
	"io"
	"math"
	"runtime"
	"time"

	"github.com/spf13/pflag"

	"github.com/stillpoint/stillpoint/internal/lab/process"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/objfile"
)

func defineCompile(flags *pflag.FlagSet, plans collectors) action {
	output := flags.StringP("output", "o", "", "write a relocatable ELF object to `FILE`")
	timed := flags.Bool("time", false, "print the best times to read and to compile the module, on one thread")
	compiler := defineCompilerFlags(flags, levels, plans)
	return func(_ context.Context, console console, operands []string) error {
		if *timed && *output == "-" {
			return usagef("--time and -o - cannot share standard output")
		}
		file, err := console.readOnly(operands, llvm.MaxFileSize)
		if err != nil {
			return err
		}
		config := compiler.config(console)
		if *timed {
			if err := printTimes(console, file, config); err != nil || *output == "" {
				return err
			}
		}
		m, err := llvm.ParseString(file.name, file.contents)
		if err != nil {
			return err
		}
		config.WholeFrames = *output != ""
		object, err := jit.Compile(m, config)
		if err != nil || *output == "" {
			return err
		}
		contents, err := objfile.Relocatable(object)
		if err != nil {
			return err
		}
		return console.write(*output, contents)
	}
}

// defineMissing gives an address to each symbol that m declares and the engine has no function for, so that m links. It will never run.
func defineMissing(engine *jit.Engine, m *ir.Module) error {
	const nowhere, allocator = 1 << 12, "gc_alloc"
	locals := ir.NewModule("missing")
	for _, s := range m.Symbols {
		isMissing := !s.IsDefined() || s.Linkage == ir.AvailableExternally
		if isMissing && s.ThreadLocal { // Only a module can define one.
			locals.DefineGlobal(s.Name, locals.Types.Struct()).ThreadLocal = true
		} else if isMissing && s.Intrinsic == "" && s.Name != allocator && engine.Function(s.Name).Err() != nil {
			if err := engine.DefineAddress(s.Name, nowhere); err != nil {
				return err
			}
		}
	}
	_, err := engine.Load(locals)
	return err
}

// printTimes reads and links a module several times over. Each round starts from the text.
func printTimes(console console, file inputFile, config jit.Config) error {
	const maxRounds, patience = 20, 1500 * time.Millisecond
	config.Workers = 1
	engine, err := process.New(config, io.Discard)
	if err != nil {
		return err
	}
	defer engine.Close()
	instructions, parse, compile := 0, time.Duration(math.MaxInt64), time.Duration(math.MaxInt64)
	for round, begin := 0, time.Now(); round == 0 || round < maxRounds && time.Since(begin) < patience; round++ {
		cores, start := runtime.GOMAXPROCS(1), time.Now()
		m, err := llvm.ParseString(file.name, file.contents)
		parse = min(parse, time.Since(start))
		runtime.GOMAXPROCS(cores)
		if err != nil {
			return err
		}
		if round == 0 {
			instructions = countInstructions(m)
			if err := defineMissing(engine.Engine, m); err != nil {
				return err
			}
		}
		start = time.Now()
		module, err := engine.Link(m)
		if err != nil {
			return err
		}
		compile = min(compile, time.Since(start))
		if err := module.Free(); err != nil {
			return err
		}
	}
	_, err = fmt.Fprintf(console.out, "instructions %d parse_ms %.4f compile_ms %.4f\n",
		instructions, 1000*parse.Seconds(), 1000*compile.Seconds())
	return err
}

func countInstructions(m *ir.Module) int {
	count := 0
	for _, s := range m.Symbols {
		if s.Body == nil {
			continue
		}
		for b := range s.Body.Blocks() {
			for v := s.Body.First(b); v != 0; v = s.Body.Next(v) {
				count++
			}
		}
	}
	return count
}
