package experiment

import (
	"context"
	"errors"
	"fmt"
	"hash"
	"hash/crc64"
	"io"
	"runtime/debug"
	"time"

	"github.com/stillpoint/stillpoint/internal/lab/process"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// An order describes one run.
type order struct {
	Program  *Program
	Entry    string
	Level    jit.Level
	Team     process.Team
	Variant  Variant
	Limit    uint64
	Patience time.Duration // Zero is endless.

	KeepEvents    bool
	ProbeLiveData bool // In place of the variant's collector.
}

type outcome struct {
	Run     Run
	Outputs []uint64 // A checksum for each copy of the module.
	Live    uint64   // If it was probed.
}

// carryOut makes the run in this process.
func (o *order) carryOut(ctx context.Context, plan *gc.Plan) (got outcome, err error) {
	probe := &liveProbe{peak: LeastHeap}
	if o.ProbeLiveData {
		plan = probe.plan()
	}
	if plan == nil {
		return got, fmt.Errorf("the program has no plan %q when it is started again", o.Variant.Collector)
	}
	var log eventLog
	config := jit.Config{Options: jit.Options{Level: o.Level, Relocate: o.Variant.Mode}, Heap: gc.Config{Plan: plan, Limit: o.Limit}}
	if o.KeepEvents {
		log.attach(&config.Heap)
	}
	m, err := llvm.ParseString(o.Program.File, string(o.Program.Text))
	if err != nil {
		return got, err
	}
	var outputs checksums
	p, err := process.New(config, outputs.add())
	if err != nil {
		return got, err
	}
	defer p.Release()
	if err := p.Load(m, o.Entry, o.Team, outputs.add); err != nil {
		return got, err
	}
	if o.Patience > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, o.Patience)
		defer cancel()
	}
	call := p.NewCall(ctx)
	debug.FreeOSMemory() // The compiler's garbage is no part of the run.
	resetPeakResident()

	run := &got.Run
	cpu, start := cpuTime(), time.Now()
	_, err = call.Make(o.Program.Args)
	run.Wall = time.Since(start)
	run.CPU = cpuTime() - cpu

	run.Resident, run.Stats, run.Events = peakResident(), p.Stats(), log.since(start)
	err = errors.Join(err, p.Flush())
	got.Outputs, got.Live = outputs.sums(), probe.peak
	return got, err
}

type checksums []hash.Hash64

func (c *checksums) add() io.Writer {
	sum := crc64.New(crc64.MakeTable(crc64.ISO))
	*c = append(*c, sum)
	return sum
}

func (c *checksums) sums() (sums []uint64) {
	for _, sum := range *c {
		sums = append(sums, sum.Sum64())
	}
	return sums
}
