// Package lab gives collectors of your own the whole stillpoint command, with
// "run" to try them and "bench" to compare them. docs/laboratory.md is its manual.
//
//	func main() { lab.Main(mine.Plan) }
package lab

import (
	"context"
	"os"
	"path/filepath"

	"github.com/stillpoint/stillpoint/internal/lab/cli"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// Main carries out the process's command line, and exits. The flag --gc chooses among these plans
// and then the built-in ones, by name. The first is the default.
//
// For each run, "bench" starts the executable again with the same arguments, so the program must
// reach Main with the same plans every time, and without reading standard input.
func Main(plans ...*gc.Plan) {
	tool := cli.Tool{Name: filepath.Base(os.Args[0]), Plans: plans, In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	os.Exit(tool.Execute(context.Background(), os.Args[1:]))
}
