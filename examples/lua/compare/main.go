// Compare times the Lua example beside gopher-lua and LuaJIT, and prints a table. Run it in the example's directory:
//
//	go run ./compare [-count 3] [program.lua ...]
//
// A time is the best of several runs of the whole process. Every run must print the same.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	gopher "github.com/yuin/gopher-lua"
)

type contender struct {
	name    string
	command []string
}

func main() {
	count := flag.Int("count", 3, "how many times to run each program")
	useCPU := flag.Bool("cpu", false, "measure processor time, for a busy machine")
	interpret := flag.String("gopher", "", "only run this `file` in gopher-lua")
	flag.Parse()
	log.SetFlags(0)

	var err error
	if *interpret != "" {
		state := gopher.NewState()
		state.SetGlobal("arg", state.NewTable())
		err = state.DoFile(*interpret)
	} else {
		err = compare(flag.Args(), max(*count, 1), *useCPU)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func compare(programs []string, count int, useCPU bool) error {
	directory, err := os.MkdirTemp("", "lua")
	if err != nil {
		return err
	}
	defer os.RemoveAll(directory)
	ours := filepath.Join(directory, "lua")
	if output, err := exec.Command("go", "build", "-o", ours, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("building the example: %w\n%s", err, output)
	}
	if len(programs) == 0 {
		if programs, err = filepath.Glob("testdata/programs/*.lua"); err != nil {
			return err
		}
	}
	contenders := []contender{
		{"Stillpoint", []string{ours}},
		{"gopher-lua", []string{os.Args[0], "-gopher"}},
		{"`luajit -joff`", []string{"luajit", "-joff"}},
		{"`luajit`", []string{"luajit"}},
	}
	fmt.Print("| Program |")
	for _, c := range contenders {
		fmt.Printf(" %s |", c.name)
	}
	fmt.Println("\n|---|" + strings.Repeat("--:|", len(contenders)))

	logSums := make([]float64, len(contenders))
	for _, program := range programs {
		best, err := measure(program, contenders, count, useCPU)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %.3f s |", strings.TrimSuffix(filepath.Base(program), ".lua"), best[0])
		for i := 1; i < len(best); i++ {
			fmt.Printf(" %.3f s (%.2fx) |", best[i], best[i]/best[0])
			logSums[i] += math.Log(best[i] / best[0])
		}
		fmt.Println()
	}
	fmt.Print("| geometric mean | |")
	for _, sum := range logSums[1:] {
		fmt.Printf(" **%.2fx** |", math.Exp(sum/float64(len(programs))))
	}
	fmt.Println()
	return nil
}

// measure returns each contender's least seconds. They take turns, so that a slow spell falls on all alike.
func measure(program string, contenders []contender, count int, useCPU bool) ([]float64, error) {
	var expected []byte
	best := make([]float64, len(contenders))
	for round := range count {
		for i, c := range contenders {
			command, start := exec.Command(c.command[0], append(c.command[1:], program)...), time.Now()
			output, err := command.CombinedOutput()
			took := time.Since(start)
			if err != nil {
				return nil, fmt.Errorf("%s on %s: %w\n%s", c.name, program, err, output)
			}
			if expected == nil {
				expected = output
			} else if !bytes.Equal(output, expected) {
				return nil, fmt.Errorf("%s on %s printed\n%sinstead of\n%s", c.name, program, output, expected)
			}
			if useCPU {
				took = command.ProcessState.UserTime() + command.ProcessState.SystemTime()
			}
			if round == 0 || took.Seconds() < best[i] {
				best[i] = took.Seconds()
			}
		}
	}
	return best, nil
}
