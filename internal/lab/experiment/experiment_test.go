package experiment

import (
	"context"
	"errors"
	"os"
	"testing"
	"time"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

func TestMain(m *testing.M) {
	if IsWorker() {
		os.Exit(Work(context.Background(), map[string]*gc.Plan{"semispace": semispace.Plan}))
	}
	m.Run()
}

func TestEndlessRunMeansTooSmallAHeap(t *testing.T) {
	testenv.NeedsNative(t)
	endless := &Program{File: "endless.ll", Text: []byte("define void @main() {\n  br label %loop\nloop:\n  br label %loop\n}")}
	s := &Subject{Program: endless, Threads: 2, Live: LeastHeap, patience: 50 * time.Millisecond}
	trial := &Trial{Variant: Variant{Collector: "semispace"}, Heap: 2, Runs: make([]Run, 1)}
	err := (&Design{Entry: "main"}).addRun(t.Context(), s, trial)
	if err != nil || !errors.Is(trial.TooSmall, errThrashing) || trial.Runs != nil {
		t.Errorf("got %v, and a trial with %d runs that is too small by %v", err, len(trial.Runs), trial.TooSmall)
	}
}
