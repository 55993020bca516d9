package experiment

// A worker is this executable, started again to make one run. It reads an order from standard input, and
// answers on a descriptor of its own, since a collector that is being debugged may well print.

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"

	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

const (
	workerVariable   = "STILLPOINT_BENCH_WORKER"
	answerDescriptor = 3
)

type answer struct {
	Outcome     outcome
	Failure     string
	OutOfMemory bool
	TimedOut    bool
}

// place has a new worker carry out the order.
func (o *order) place(ctx context.Context) (*outcome, error) {
	if runtime.GOOS != "linux" { // Windows could not even pass the descriptor.
		return nil, jit.ErrUnsupported
	}
	answers, answering, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer answers.Close()
	worker := exec.CommandContext(ctx, "/proc/self/exe") // Still this program, even if it is built again meanwhile.
	worker.Args, worker.Env = os.Args, append(os.Environ(), workerVariable+"=1")
	worker.Stdout, worker.Stderr, worker.ExtraFiles = os.Stderr, os.Stderr, []*os.File{answering}
	orders, err := worker.StdinPipe()
	if err == nil {
		err = worker.Start()
	}
	if err := errors.Join(err, answering.Close()); err != nil {
		return nil, err
	}
	var a answer
	sent := json.NewEncoder(orders).Encode(o)
	received := json.NewDecoder(answers).Decode(&a)
	switch err := cmp.Or(worker.Wait(), sent, received); {
	case err != nil:
		return nil, fmt.Errorf("the run's process failed: %w", err)
	case a.OutOfMemory:
		return nil, gc.ErrOutOfMemory
	case a.TimedOut:
		return nil, errThrashing
	case a.Failure != "":
		return nil, errors.New(a.Failure)
	}
	return &a.Outcome, nil
}

// IsWorker reports whether this process was started to call [Work].
func IsWorker() bool { return os.Getenv(workerVariable) != "" }

// Work carries out the process's order with the plan that it names, and returns the exit status.
func Work(ctx context.Context, plans map[string]*gc.Plan) int {
	var o order
	var a answer
	err := json.NewDecoder(os.Stdin).Decode(&o)
	if err == nil {
		go exitWithParent()
		a.Outcome, err = o.carryOut(ctx, plans[o.Variant.Collector])
	}
	if err != nil {
		a = answer{Failure: err.Error(), OutOfMemory: errors.Is(err, gc.ErrOutOfMemory), TimedOut: errors.Is(err, context.DeadlineExceeded)}
	}
	if err := json.NewEncoder(os.NewFile(answerDescriptor, "answer")).Encode(a); err != nil {
		fmt.Fprintf(os.Stderr, "%s is only for bench to set: %v\n", workerVariable, err)
		return 1
	}
	return 0
}

// exitWithParent keeps an endless program from outliving a bench that was killed.
func exitWithParent() {
	_, _ = io.Copy(io.Discard, os.Stdin) // However it ends, the parent is gone.
	os.Exit(1)
}
