package main

import (
	"log"
	"math"
	"regexp"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/stillpoint/stillpoint/internal/workload"
)

func printRunTimes(title string, workloads []workload.Workload) {
	if len(workloads) == 0 {
		return
	}
	heading("Run time of %s, whole process, over that of LLVM -O3 for this CPU (lower is better)", title)
	t := newTable(column{"LLVM -O3", "%.3f s"}, column{"semispace", "%.2f"}, column{"semispace, spill", "%.2f"},
		column{"default", "%.2f"}, column{"naive IR", "%.2f"}, column{"naive IR, -O2", "%.2f"}, column{"-O0", "%.2f"}, column{"wazero", "%.2f"})
	for _, w := range workloads {
		sizes := must(w.Sizes())
		if len(sizes) == 0 {
			log.Fatalf("%s has no expected output", w)
		}
		ours := func(file string, flags ...string) []string {
			return slices.Concat([]string{inWork("stillpoint"), "run", "--entry", "run"}, flags, []string{file})
		}
		commands := [][]string{
			{buildWithLLVM(w)},
			ours(w.Optimized(), "--gc", "semispace"),
			ours(w.Optimized(), "--gc", "semispace", "--relocate", "spill"),
			ours(w.Optimized()),
			ours(w.Naive()),
			ours(w.Naive(), "-O", "2"),
			ours(w.Optimized(), "-O", "0"),
		}
		if wasm := buildWasm(w); wasm != "" {
			commands = append(commands, []string{inWork("wasmrun"), wasm})
		}
		row := bestSeconds(commands, sizes[len(sizes)-1])
		for i := 1; i < len(row); i++ {
			row[i] /= row[0]
		}
		t.add(w.Name(), row...)
	}
	t.finish()
}

// bestSeconds times the commands in turn, so that a slow spell of the machine falls on all alike.
// One that is far slower than the first runs only once, since it would take most of the time.
func bestSeconds(commands [][]string, size workload.Size) []float64 {
	const slowFactor = 3
	best := slices.Repeat([]float64{math.Inf(1)}, len(commands))
	for round := range *rounds {
		for i, command := range commands {
			if round > 0 && best[i] > slowFactor*best[0] {
				continue
			}
			start := time.Now()
			output, _ := execute(append(slices.Clip(command), strconv.FormatInt(size.N, 10))...)
			best[i] = min(best[i], time.Since(start).Seconds())
			if output != size.Output {
				log.Fatalf("%v printed\n%swant\n%s", command, output, size.Output)
			}
		}
	}
	return best
}

func printCompileTimes(title string, workloads []workload.Workload) {
	if len(workloads) == 0 {
		return
	}
	heading("Compile time of %s, in process, and how many times faster than LLVM it is (higher is better)", title)
	t := newTable(column{"LLVM -O0", "%.2f ms"}, column{"-O0", "%.1fx"}, column{"-O2", "%.1fx"},
		column{"naive IR, against all of LLVM -O2", "%.1fx"}, column{"reading", "%.1fx"}, column{"peak memory", "%.0f MiB"},
		column{"wazero", "%.1fx"})
	stillpoint, llvm := inWork("stillpoint"), inRoot("bench/llvm/compile-time")
	for _, w := range workloads {
		theirs, theirsFull := timed(llvm, w.Optimized(), "O0"), timed(llvm, w.Naive(), "full")
		o0 := timed(stillpoint, "compile", "--time", "-O", "0", w.Optimized())
		o2 := timed(stillpoint, "compile", "--time", w.Optimized())
		naive := timed(stillpoint, "compile", "--time", w.Naive())
		_, process := execute(stillpoint, "compile", w.Optimized())
		row := []float64{
			theirs.compile, theirs.compile / o0.compile, theirs.compile / o2.compile, theirsFull.compile / naive.compile,
			theirs.parse / o0.parse, float64(process.SysUsage().(*syscall.Rusage).Maxrss) / 1024,
		}
		if wasm := buildWasm(w); wasm != "" {
			row = append(row, theirs.compile/timed(inWork("wasmrun"), wasm).compile)
		}
		t.add(w.Name(), row...)
	}
	t.finish()
}

type milliseconds struct{ parse, compile float64 }

var timesPattern = regexp.MustCompile(`(?:parse_ms ([\d.]+) )?compile_ms ([\d.]+)`)

// timed runs a compiler that reports its own times.
func timed(command ...string) milliseconds {
	output, _ := execute(command...)
	figures := timesPattern.FindStringSubmatch(output)
	if figures == nil {
		log.Fatalf("%v printed no time: %q", command, output)
	}
	return milliseconds{must(strconv.ParseFloat("0"+figures[1], 64)), must(strconv.ParseFloat(figures[2], 64))}
}
