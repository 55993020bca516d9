// Figures measures the stillpoint command beside LLVM and wazero. bench/reproduce builds and starts it.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/internal/workload"
)

var (
	root   = flag.String("root", ".", "the repository")
	work   = flag.String("work", ".", "a scratch folder that holds stillpoint and wasmrun")
	only   = flag.String("only", "", `measure only "run" or "compile"`)
	rounds = flag.Int("rounds", 3, "how often each program runs, unless it is far slower than LLVM's; the best time counts")
	match  = flag.String("match", "", "measure only the workloads whose names match this regular expression")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if !slices.Contains([]string{"", "run", "compile"}, *only) || *rounds < 1 {
		log.Fatal(`-only takes "run" or "compile", and -rounds at least 1`)
	}
	folders := flag.Args()
	if len(folders) == 0 {
		folders = []string{inRoot("testdata/workloads"), inRoot("testdata/heldout")}
	}
	if *only != "compile" {
		for _, folder := range folders {
			printRunTimes(filepath.Base(folder), workloadsIn(folder))
		}
	}
	if *only != "run" {
		if flag.NArg() == 0 {
			folders = append(folders, buildLargeModules())
		}
		for _, folder := range folders {
			printCompileTimes(filepath.Base(folder), workloadsIn(folder))
		}
	}
}

func inRoot(name string) string { return filepath.Join(*root, name) }
func inWork(name string) string { return filepath.Join(*work, name) }

// must ends the program on any failure, since a table with a hole in it would mislead.
func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func workloadsIn(folder string) []workload.Workload {
	wanted := must(regexp.Compile(*match))
	return slices.DeleteFunc(must(workload.In(folder)), func(w workload.Workload) bool { return !wanted.MatchString(w.Name()) })
}

// execute runs a command, which must succeed, and returns what it printed and what it used.
func execute(command ...string) (string, *os.ProcessState) {
	var stderr bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		log.Fatalf("%s: %v\n%s", strings.Join(command, " "), err, &stderr)
	}
	return string(stdout), cmd.ProcessState
}

// buildLargeModules makes workloads, too large to keep in the repository, from bench/large.
func buildLargeModules() string {
	folder := inWork("large")
	if err := os.CopyFS(filepath.Join(folder, "src"), os.DirFS(inRoot("bench/large"))); err != nil {
		log.Fatal(err)
	}
	for _, source := range must(filepath.Glob(filepath.Join(folder, "src", "*.c"))) {
		execute("env", "CFLAGS=-I"+filepath.Dir(source), inRoot("testdata/workloads/c2ll"), source, folder)
	}
	return folder
}

// buildWithLLVM returns the path of the best program that LLVM makes of a workload's unoptimised form.
func buildWithLLVM(w workload.Workload) string {
	text, _ := execute(inRoot("bench/llvm/optimise"), w.Naive())
	optimised, program := inWork("llvm.ll"), inWork("llvm")
	if err := os.WriteFile(optimised, []byte(text), 0o600); err != nil {
		log.Fatal(err)
	}
	execute(inRoot("bench/llvm/build"), optimised, program, "-O3")
	return program
}

// buildWasm returns the path of a workload's WebAssembly build, or "" if it has no C source.
func buildWasm(w workload.Workload) string {
	if _, err := os.Stat(w.Source()); err != nil {
		return ""
	}
	wasm := inWork(w.Name() + ".wasm")
	execute(inRoot("bench/peers/wasmrun/build"), w.Source(), wasm)
	return wasm
}

func heading(format string, args ...any) { fmt.Printf("\n"+format+"\n\n", args...) }
