package opt

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// This file runs the rows of passes.go on one function. After each pass it spoils the analyses that the row
// names, restores the rules of the core form that the result says are broken, and cleans up as the row asks.
// So between two rows no argument is forwarded, every block is reachable, and no valid analysis is stale.

// An Optimizer runs -O2's passes on the functions of a [Program].
// It keeps its storage between functions, and is not safe for concurrent use.
type Optimizer struct {
	// After, if set, is called after each pass that changed a function.
	After func(pass string, f *ssa.Function)
	// Check makes it panic if a pass asks for an analysis that its row does not name, or spoils one that it claims to keep.
	Check bool
	// Features say which vectors there may be.
	Features abi.Features
	// SingleRefs keeps each load and store of a reference, for a collector that would miss a copy of many.
	SingleRefs bool

	table   *table
	fn      function
	running string
	pending work
	settled ssa.Value // The instructions below it are older than the passes that await a clean-up.

	original ssa.Function // During a trial.
}

// A pass owns its storage, and carries nothing else from one run to the next.
type pass interface {
	run(fn *function) result
}

// A function is what a pass is given: a body, its analyses, and its place in the program.
type function struct {
	analysis.Cache
	program    *Program
	self       *summary
	features   abi.Features
	singleRefs bool
	// A clean-up may step over the instructions below this, unless their arguments are replaced.
	settled ssa.Value
	// The stack objects from this one on were made by the latest pass.
	firstSlot int

	speculation speculation
	finder      originFinder
}

// A result is what a pass did. With a fifth field, Go would no longer keep it in registers.
type result struct {
	changed  bool
	kept     analysis.Set // What its row may spoil, but this run did not.
	left     work
	openings int // In a clean-up: how many changes may have made work for another round.
}

// Work is what one pass leaves for others.
type work uint16

const (
	// The optimiser sees to these at once.
	slots   work = 1 << iota // Stack objects to promote.
	orphans                  // Blocks that nothing reaches.
	onlyNew                  // Its clean-up need look only at the instructions that it made.

	// Rows wait for these.
	newCalls      // Direct calls that the inliner has not seen.
	newInvariants // In loops that have been hoisted from.
	newInnermost  // Loops whose inner ones have gone.
	newObjects    // Allocations were removed, and those that their fields held may follow.
	backlog       // A clean-up that was postponed.
)

// Improve optimises a group's functions, and inlines into them those improved before.
func (o *Optimizer) Improve(p *Program, group Group) {
	for _, id := range group.Members {
		o.improve(p, &p.functions[id])
	}
}

func (o *Optimizer) improve(p *Program, s *summary) {
	o.start(p, s, len(s.body.Insts))
	if len(s.refers) > 0 {
		o.pending = newCalls
	}
	o.runRows(o.table.improve)
}

// Finish optimises an improved function's loops, and readies it for instruction selection.
func (o *Optimizer) Finish(p *Program, f *ssa.Function) { o.finish(p, &p.functions[f.Symbol]) }

func (o *Optimizer) finish(p *Program, s *summary) {
	o.start(p, s, int(s.size))
	o.fn.KnowOps(s.ops)
	o.runRows(o.table.finish)
}

// Running returns the latest pass and its function, to report a panic with.
func (o *Optimizer) Running() (pass string, f *ssa.Function) { return o.running, o.fn.F }

func (o *Optimizer) start(p *Program, s *summary, size int) {
	if o.table == nil {
		o.table = newTable()
	}
	o.fn.program, o.fn.self, o.fn.Checked, o.pending = p, s, o.Check, 0
	o.fn.features, o.fn.singleRefs = o.Features, o.SingleRefs
	o.fn.finder.forget()
	o.fn.Start(analysis.Memory{F: s.body, Allocator: p.allocator, Callees: &o.fn}, size)
}

func (o *Optimizer) runRows(rows []row) {
	for i := range rows {
		if r := &rows[i]; o.pending&r.when == r.when {
			o.pending &^= r.when &^ newObjects // That one is for the optimiser to read afterwards.
			o.runRow(r)
		}
	}
}

// runRow runs a pass and its clean-up, and reports whether it changed anything.
func (o *Optimizer) runRow(r *row) bool {
	if (o.pending|r.when)&backlog == 0 {
		o.settled = ssa.Value(len(o.fn.F.Insts))
	}
	did := o.step(r)
	if did.changed {
		o.cleanUp(r.leaves, did.left&onlyNew != 0)
	}
	return did.changed
}

// step runs one pass, and leaves the function well formed.
func (o *Optimizer) step(r *row) result {
	o.fn.firstSlot = len(o.fn.F.StackObjects)
	did := o.apply(r)
	if did.left&slots != 0 {
		o.apply(&o.table.promote)
	} else if did.left&orphans != 0 {
		o.fn.Order()
		o.fn.EndPass(0)
	}
	o.pending |= did.left &^ (slots | orphans | onlyNew)
	if did.changed && o.After != nil {
		o.After(r.name, o.fn.F)
	}
	return did
}

func (o *Optimizer) apply(r *row) result {
	o.running = r.name
	did := r.pass.run(&o.fn)
	var spoiled analysis.Set
	if did.changed {
		o.fn.F.ResolveAll()
		o.fn.finder.forget()
		spoiled = r.spoils &^ did.kept
	}
	asked := o.fn.EndPass(spoiled)
	if o.Check {
		check(asked&^r.needs, o.fn.Spoiled()&^spoiled)
	}
	return did
}

func check(undeclared, stale analysis.Set) {
	if undeclared != 0 {
		panic("it needs analyses that it does not declare: " + undeclared.String())
	}
	if stale != 0 {
		panic("it spoils analyses that it claims to keep: " + stale.String())
	}
}

// maxCleanUps bounds how often the clean-up passes repeat because they made work for each other.
const maxCleanUps = 3

// Leftovers are simplified in a function below largeSize, or if they make up one part in leftoverShare.
const largeSize, leftoverShare = 1000, 16

func (o *Optimizer) cleanUp(left mess, isLocal bool) {
	t := o.table
	switch left {
	case unused:
		o.step(&t.deadCode)
	case postponed:
		o.steps(&t.mergePhis, &t.deadCode)
		o.pending |= backlog
	case leftovers:
		o.pending &^= backlog
		switch {
		case !o.isWorthSimplifying(len(o.fn.F.Insts) - int(o.settled)):
			o.steps(&t.deadCode, &t.mergeBlocks)
		case isLocal || o.fn.Size >= largeSize:
			o.simplifyFrom(o.settled)
		default:
			o.simplifyFrom(0)
		}
	case halfDone:
		o.pending &^= backlog
		o.simplifyFrom(0)
	}
}

func (o *Optimizer) simplifyFrom(first ssa.Value) {
	t := o.table
	o.fn.settled = first
	for range maxCleanUps {
		openings := o.steps(&t.simplify, &t.mergePhis, &t.deadCode, &t.mergeBlocks)
		if openings == 0 || !o.isWorthSimplifying(4*openings) {
			break
		}
	}
}

func (o *Optimizer) isWorthSimplifying(changes int) bool {
	return o.fn.Size < largeSize || changes*leftoverShare > o.fn.Size
}

func (o *Optimizer) steps(rows ...*row) (openings int) {
	for _, r := range rows {
		openings += o.step(r).openings
	}
	return openings
}

// A cleanUpRequest does nothing, so that its row can call for a clean-up.
type cleanUpRequest struct{}

func (cleanUpRequest) run(*function) result { return result{changed: true} }
