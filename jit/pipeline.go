package jit

import (
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/legalize"
	"github.com/stillpoint/stillpoint/ir/managed"
	"github.com/stillpoint/stillpoint/ir/opt"
	"github.com/stillpoint/stillpoint/ir/safepoint"
	"github.com/stillpoint/stillpoint/isel"
)

// pipeline takes one function from the source form to machine code. -O0 leaves passes out.
var pipeline = [...]pass{
	{"legalize", always, func(w *worker) { w.err = w.legalizer.Function(w.f, w.source, w.backEnd.Features) }},
	{"mark-leaves", always, func(w *worker) { w.callees.MarkLeaves(w.f) }},
	{"promote", always, func(w *worker) { w.promoter.Run(w.f) }},
	{"lower-managed", always, func(w *worker) { w.err = w.lowerer.Lower(w.f, w.target) }},
	{"place-polls", always, func(w *worker) { w.poller.Callees = w.callees; w.poller.Place(w.f) }},
	{"infer-bases", always, func(w *worker) { w.bases = w.baseFinder.Infer(w.f) }},
	{"generate", always, func(w *worker) { w.code, w.err = w.generator.Compile(w.f, w.bases, w.backEnd) }},
}

// A pass changes its worker's function, or sets its error.
type pass struct {
	name      string
	optimises bool
	run       func(*worker)
}

const always, atO2 = false, true

// A worker is one goroutine's passes, with the storage that they keep between functions.
type worker struct {
	*compilation
	source, f *ir.Function
	bases     []ir.Value
	code      *isel.Code
	err       error

	core       ir.Function
	legalizer  legalize.Legalizer
	promoter   opt.Promoter
	lowerer    managed.Lowerer
	poller     safepoint.Poller
	baseFinder safepoint.BaseFinder
	generator  isel.Compiler
}
