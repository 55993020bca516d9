// Package compile takes functions from the source form to machine code. This file lists the passes, and
// the folders below hold them. unit.go says in what order a module's functions go through, and on which goroutines.
package compile

import (
	"bytes"
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/bases"
	"github.com/stillpoint/stillpoint/internal/compile/disguise"
	"github.com/stillpoint/stillpoint/internal/compile/indirect"
	"github.com/stillpoint/stillpoint/internal/compile/legalize"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/compile/opt"
	"github.com/stillpoint/stillpoint/internal/compile/poll"
	"github.com/stillpoint/stillpoint/internal/compile/promote"
	"github.com/stillpoint/stillpoint/internal/compile/tier"
	"github.com/stillpoint/stillpoint/internal/llvm"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/verify"
	"github.com/stillpoint/stillpoint/isel"
)

// A Stage names a pass of the pipeline, and the state of a function after it.
type Stage uint8

// The stages, in order.
const (
	Legalize Stage = iota
	Promote
	Unmask // It takes all the functions at once, if one may pass another a reference as an integer.
	MarkLeaves
	Instrument
	Improve // It inlines, so it takes callees first.
	Finish
	MarkEscapes
	Lower
	PlacePolls
	InferBases
	Generate
)

// pipeline takes one function from the source form to machine code.
var pipeline = [...]pass{
	Legalize:    {"legalize", always, (*worker).legalize},
	Promote:     {"promote", ifManaged, func(w *worker) { w.promoter.Run(w.f) }},
	Unmask:      {"unmask", ifManaged, func(w *worker) { w.err = w.unmasker.Function(w.f, &w.options.Heap.Allocator, w.imports) }},
	MarkLeaves:  {"mark-leaves", always, func(w *worker) { w.callees.MarkLeaves(w.f) }},
	Instrument:  {"instrument", inFirstTier, (*worker).instrument},
	Improve:     {"improve", atO2, (*worker).improveAlone},
	Finish:      {"finish", atO2, func(w *worker) { w.optimizer.Finish(&w.program, w.f) }},
	MarkEscapes: {"mark-escapes", ifManaged, (*worker).markEscapes},
	Lower:       {"lower-managed", ifManaged, func(w *worker) { w.err = w.lowerer.Lower(w.f, w.options.Heap) }},
	PlacePolls:  {"place-polls", always, (*worker).placePolls},
	InferBases:  {"infer-bases", ifManaged, func(w *worker) { w.bases = w.baseFinder.Infer(w.f) }},
	Generate:    {"generate", always, (*worker).generate},
}

// String returns the name of the stage's pass.
func (s Stage) String() string { return pipeline[s].name }

// A pass changes its worker's function, or sets its error.
type pass struct {
	name string
	when occasion
	run  func(*worker)
}

// An occasion says which functions a pass runs on. All of them do when optimising.
type occasion uint8

const (
	always occasion = iota
	// ifManaged spares a function that has no reference, and nothing else to lower. Its variables then stay in its frame.
	ifManaged
	atO2
	inFirstTier // It stands apart: the first tier has this, and none at O2.
)

// A worker is one goroutine's passes, with the storage that they keep between functions.
type worker struct {
	*compilation
	pass      *pass
	source, f *ssa.Function
	most      occasion // The last for which passes run on f.
	bases     []ssa.Value
	code      *isel.Code
	err       error

	core       ssa.Function
	legalizer  legalize.Legalizer
	funnel     indirect.Funnel
	promoter   promote.Promoter
	unmasker   disguise.Unmasker
	planner    tier.Planner
	optimizer  opt.Optimizer
	marker     lower.EscapeMarker
	lowerer    lower.Lowerer
	poller     poll.Placer
	baseFinder bases.Finder
	generator  isel.Compiler
}

// run takes the worker's function through some of the stages, but not past the compilation's last.
func (w *worker) run(first, last Stage) {
	defer w.survivePanic()
	w.code, w.most = nil, ifManaged
	if w.options.Optimize {
		w.most = atO2
	}
	for stage := first; stage <= min(last, w.last) && w.err == nil && w.f != nil; stage++ {
		if p := &pipeline[stage]; p.when <= w.most || p.when == inFirstTier && w.records != nil {
			w.pass = p
			p.run(w)
			if w.optimizer.After != nil && w.code == nil && w.f != nil {
				w.inspect(p.name, w.f)
			}
		}
	}
}

// begin takes a function as far as a stage. Its unit may have had the first ones.
func (w *worker) begin(source, core *ssa.Function, last Stage) {
	w.source, w.f = source, core
	if w.unmasked == nil {
		w.run(Legalize, last)
		return
	}
	core.CopyFrom(w.unmasked[source.Symbol])
	w.run(Unmask+1, last)
}

func (w *worker) legalize() {
	w.legalizer.UntypedRefs, w.legalizer.Budget = w.crosses, &w.budgets.growth
	w.legalizer.Hurry = !w.backEnd.Optimize && !w.crosses && w.inventory.Of(w.source.Symbol)&ssa.SomeOddValue == 0
	w.err = w.legalizer.Function(w.f, w.source, w.backEnd.Features)
	if w.err == nil && w.legalizer.Enters() {
		w.err = w.expandEntries()
	}
	if w.err == nil && (w.inventory.Of(w.source.Symbol)&ssa.SomeIndirectBranch != 0 || w.legalizer.Enters()) {
		w.err = w.funnel.Run(w.f)
	}
	if w.most == ifManaged && !w.crosses && w.err == nil && !lower.IsManaged(w.f, w.options.Heap) {
		w.most, w.bases = always, nil
	}
}

func (w *worker) unmaskTogether(cores []*ssa.Function) (summaries map[ssa.SymbolID]*disguise.Summary) {
	defer w.survivePanic()
	w.pass, w.source = &pipeline[Unmask], w.sources[0]
	summaries, w.err = new(disguise.Unmasker).Module(cores, &w.options.Heap.Allocator, w.imports)
	for _, f := range cores {
		w.inspect(w.pass.name, f)
	}
	return summaries
}

// instrument drops a function that cannot change tiers.
func (w *worker) instrument() {
	if !w.planner.Plan(w.f, &w.options.Heap.Allocator) {
		w.f = nil
		return
	}
	w.planner.Instrument(&w.records[w.f.Symbol], w.options.HeatPeriod)
}

func (w *worker) markEscapes() {
	w.marker.Mark(w.f, w.options.Heap, w.callees.UseOfPointers)
}

func (w *worker) placePolls() {
	w.poller.Callees = w.callees
	switch {
	case w.unpolled:
	case w.most == always:
		w.poller.PlaceQuickly(w.f)
	default:
		w.poller.Place(w.f)
	}
}

func (w *worker) generate() {
	w.err = w.countPatchBytes()
	if w.err == nil {
		w.code, w.err = w.generator.Compile(w.f, w.bases, w.backEnd)
	}
}

// countPatchBytes comes after inlining, which copies sites.
func (w *worker) countPatchBytes() error {
	f := w.f
	if !slices.ContainsFunc(f.Calls, func(call ssa.Call) bool { return call.PatchBytes > 0 }) {
		return nil
	}
	for i := range f.Insts {
		v := ssa.Value(i)
		if f.Op(v).IsCall() && f.Inst(v).Block != 0 && w.patchBytes.Add(int64(f.Call(v).PatchBytes)) > abi.MaxTotalPatchBytes {
			return f.Errorf(v, "a module may have at most %d patch bytes in all", abi.MaxTotalPatchBytes)
		}
	}
	return nil
}

func (w *worker) improveAlone() {
	w.optimizer.Improve(&w.program, w.program.ResetAlone(w.f, w.plainAllocator()))
}

func (w *worker) improveGroup(group opt.Group) {
	defer w.survivePanic()
	w.pass = &pipeline[Improve]
	w.optimizer.Improve(&w.program, group)
}

func (w *worker) survivePanic() {
	failure := recover()
	if failure == nil || w.err != nil {
		return
	}
	pass, f := w.pass.name, w.source
	if w.pass.when == atO2 {
		pass, f = w.optimizer.Running()
	}
	w.err = cmp.Or(f, w.source).Errorf(0, "internal error in the pass %s: %v", pass, failure)
	w.dump(fmt.Appendf(nil, "; %v\n%s", failure, debug.Stack()))
}

// inspect dumps and verifies a function after a pass, as the options ask.
func (w *worker) inspect(pass string, f *ssa.Function) {
	if w.options.Dump != nil && w.err == nil {
		text := bytes.NewBufferString("; after " + pass + "\n")
		w.err = llvm.PrintFunction(text, f)
		w.dump(text.Bytes())
	}
	if w.options.Check && w.err == nil {
		if err := verify.Core(f); err != nil {
			w.err = fmt.Errorf("internal error after the pass %s: %w", pass, err)
		}
	}
}

// dumping keeps the dumps of concurrent compiles apart, since they may share a writer.
var dumping sync.Mutex

func (w *worker) dump(text []byte) {
	if w.options.Dump == nil {
		return
	}
	dumping.Lock()
	defer dumping.Unlock()
	if _, err := w.options.Dump.Write(text); w.err == nil {
		w.err = err
	}
}
