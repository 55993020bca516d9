package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
)

// A row is one place in the pipeline.
type row struct {
	name   string
	pass   pass
	needs  analysis.Set // What it may ask for.
	spoils analysis.Set // What may be stale if it reports a change.
	leaves mess
	when   work // If not zero, the row runs only if this work is pending, and takes it on.
}

// A mess is what a pass leaves for the clean-up, if it changes anything.
type mess uint8

const (
	nothing   mess = iota
	unused         // Only dead code.
	postponed      // Leftovers that can wait for the next clean-up.
	leftovers      // Worth a walk of the whole function only if there is enough of it.
	halfDone       // The pass relies on simplify.
)

// A table holds one optimiser's passes.
type table struct {
	// These shrink a function, and leave it in a form that is fit to inline.
	improve []row
	// These trade size for speed, so they wait until no caller will copy the function.
	finish []row
	// These take turns on a function that has a profile, between the two lists.
	guardPredicted, guardObserved, guardWeak, inlineHot row
	// This follows them.
	describe row
	// The optimiser runs these when another pass has left them work.
	promote, simplify, mergePhis, deadCode, mergeBlocks row
}

func newTable() *table {
	const (
		order, dominators, forest, loops = analysis.BlockOrder, analysis.Dominance, analysis.Nesting, analysis.NaturalLoops
		uses, ops, aliases, facts        = analysis.UseCounts, analysis.PresentOps, analysis.Aliasing, analysis.ValueFacts
		edges                            = analysis.ControlFlow
		all                              = edges | uses | ops
	)
	inline, hoist, flatten := new(inliner), new(hoister), &unroller{nestedOnly: true}
	return &table{
		improve: []row{
			{name: "inline", pass: inline, needs: order | forest, spoils: all, when: newCalls},
			{name: "clean-up", pass: cleanUpRequest{}, leaves: halfDone},
			{name: "fold-searches", pass: new(searchFolder), needs: ops | order | forest, spoils: uses | ops, leaves: halfDone},
			{name: "inline-resolved", pass: inline, needs: order | forest, spoils: all, leaves: halfDone, when: newCalls},
			{name: "thread-jumps", pass: new(jumpThreader), needs: order | dominators, spoils: all, leaves: postponed},
			{name: "tail-recursion", pass: new(tailLooper), needs: ops | uses | order, spoils: all, leaves: postponed},
			{name: "remove-allocations", pass: new(allocationRemover), needs: ops | dominators, spoils: uses | ops, leaves: postponed},
			{name: "sink-allocations", pass: new(allocationSinker), needs: ops | order, spoils: all, leaves: postponed},
			{name: "constant-phis", pass: new(constantPhiFolder), needs: order, spoils: uses, leaves: halfDone, when: newObjects},
			{name: "catch-up", pass: cleanUpRequest{}, leaves: leftovers, when: backlog},
			{name: "if-convert", pass: ifConverter{}, needs: ops | order, spoils: all, leaves: leftovers},
			{name: "dead-stores", pass: new(deadStoreRemover), needs: ops | aliases, spoils: uses},
			{name: "summarize", pass: summarizer{}, needs: ops | order},
		},
		finish: []row{
			{name: "inline-recursion", pass: new(recursionInliner), needs: ops | order, spoils: all, leaves: leftovers},
			{name: "switch-tables", pass: new(switchTabler), needs: ops | order, spoils: all, leaves: leftovers},
			{name: "guard-divisors", pass: divisorGuard{}, needs: ops, spoils: all},
			{name: "divide", pass: divider{}, needs: ops, spoils: uses | ops},
			{name: "rotate", pass: new(rotator), needs: loops | dominators, spoils: all, leaves: leftovers},
			{name: "flatten", pass: flatten, needs: loops | forest | dominators, spoils: all, leaves: leftovers},
			{name: "flatten-outer", pass: flatten, needs: loops | forest | dominators, spoils: all, leaves: leftovers, when: newInnermost},
			{name: "hoist", pass: hoist, needs: loops | forest | aliases, spoils: uses | ops},
			{name: "unswitch", pass: new(unswitcher), needs: loops | dominators, spoils: all, leaves: halfDone},
			{name: "peel", pass: new(peeler), needs: loops | dominators | aliases, spoils: all, leaves: halfDone},
			{name: "carry-memory", pass: new(carrier), needs: loops | aliases, spoils: uses | ops},
			{name: "widen", pass: widener{}, needs: ops | loops, spoils: uses | ops, leaves: halfDone},
			{name: "hoist-widened", pass: hoist, needs: loops | forest | aliases, spoils: uses | ops, when: newInvariants},
			{name: "reduce-strength", pass: new(strengthReducer), needs: ops | loops, spoils: uses | ops},
			{name: "merge-counters", pass: counterMerger{}, needs: loops, spoils: uses},
			{name: "idioms", pass: new(idiomFinder), needs: loops | dominators | aliases, spoils: all, leaves: leftovers},
			{name: "vectorize", pass: new(loopVectorizer), needs: loops | dominators | aliases, spoils: all, leaves: halfDone},
			{name: "version", pass: new(versioner), needs: loops | dominators | aliases, spoils: all, leaves: halfDone},
			{name: "carry-stores", pass: new(storeCarrier), needs: loops | aliases, spoils: uses | ops, leaves: unused},
			{name: "unroll", pass: new(unroller), needs: loops | dominators, spoils: all, leaves: leftovers},
			{name: "pack", pass: new(lineVectorizer), needs: ops | uses | aliases, spoils: uses | ops, leaves: leftovers},
			{name: "exit-values", pass: new(exitRewriter), needs: loops | forest | dominators, spoils: uses},
			{name: "thaw", pass: thawer{}, needs: ops, spoils: uses, leaves: unused},
			{name: "predict", pass: new(predictor), needs: ops | loops, spoils: all},
			{name: "place-compares", pass: comparePlacer{}, spoils: uses},
			{name: "sink", pass: new(sinker), needs: ops | order | dominators, spoils: uses},
			{name: "split-returns", pass: new(returnSplitter), needs: order, spoils: edges | uses},
			{name: "dispatch", pass: dispatchShortener{}, needs: ops | order | uses, spoils: edges | uses},
		},
		guardPredicted: row{name: "guard-predicted", pass: &callGuard{expects: predicted{}}, needs: order, spoils: all},
		guardObserved:  row{name: "guard-observed", pass: &callGuard{expects: observed{}}, needs: order, spoils: all},
		guardWeak:      row{name: "guard-weak", pass: &callGuard{expects: unreplaced{}}, needs: order, spoils: all},
		inlineHot:      row{name: "inline-hot", pass: new(hotInliner), needs: order, spoils: all, leaves: halfDone},
		describe:       row{name: "describe-objects", pass: &allocationSinker{describes: true}, needs: ops | order, spoils: all, leaves: halfDone},

		promote:     row{name: "promote", pass: new(slotPromoter), needs: dominators, spoils: uses | ops},
		simplify:    row{name: "simplify", pass: new(simplifier), needs: dominators | aliases | facts, spoils: all},
		mergePhis:   row{name: "merge-phis", pass: phiMerger{}, needs: order, spoils: uses},
		deadCode:    row{name: "dead-code", pass: deadCodeRemover{}, needs: uses},
		mergeBlocks: row{name: "merge-blocks", pass: blockMerger{}, needs: order | dominators | uses, spoils: edges | uses},
	}
}

// orderRules say why the rows stand as they do. A test checks them. In them, simplify is every row that it may follow.
var orderRules = []struct{ first, then, because string }{
	{"clean-up", "inline-resolved", "simplify makes indirect calls direct"},
	{"fold-searches", "inline-resolved", "what a search finds may be a callee"},
	{"inline-resolved", "remove-allocations", "an object escapes into any call that remains"},
	{"thread-jumps", "if-convert", "a select hides which way each predecessor goes"},
	{"thread-jumps", "catch-up", "it postpones its clean-up"},
	{"tail-recursion", "catch-up", "it postpones its clean-up"},
	{"remove-allocations", "sink-allocations", "the objects that never escape cost less to find"},
	{"sink-allocations", "constant-phis", "the fields of merged objects become phis"},
	{"sink-allocations", "catch-up", "it postpones its clean-up"},
	{"catch-up", "if-convert", "leftovers would count toward the cost of a branch's sides"},
	{"dead-stores", "summarize", "callers are told of the body that they will copy"},
	{"tail-recursion", "inline-recursion", "only the calls that could not become a loop are worth a copy"},
	{"if-convert", "divide", "it prices a division, and not what that expands to"},
	{"guard-divisors", "divide", "it makes divisions by constants"},
	{"divide", "hoist", "a division's expansion may be invariant"},
	{"rotate", "hoist", "a rotated loop runs its body at least once, so loads can leave it"},
	{"hoist", "peel", "peeling is for the invariants that hoisting could not move"},
	{"hoist", "carry-memory", "the address that is carried must be defined outside the loop"},
	{"widen", "hoist-widened", "widening may leave the extension of an invariant in a loop"},
	{"flatten", "hoist", "what was indexed by a constant counter may now be invariant"},
	{"flatten", "vectorize", "only innermost loops are vectorised"},
	{"widen", "reduce-strength", "a counter is not seen through its extension"},
	{"reduce-strength", "merge-counters", "a new counter may run like an old one"},
	{"thread-jumps", "switch-tables", "a table hides which constant each case gives"},
	{"switch-tables", "hoist", "a look-up may be invariant, and a loop without a switch suits more passes"},
	{"merge-counters", "idioms", "it wants invariants hoisted, and counters in their final form"},
	{"idioms", "vectorize", "the loop that it leaves for shorter runs wants vectors"},
	{"merge-counters", "vectorize", "it wants invariants hoisted, and counters in their final form"},
	{"vectorize", "unroll", "an unrolled loop's accesses are no longer neighbours from trip to trip"},
	{"hoist", "unswitch", "the condition must be computed before the loop"},
	{"vectorize", "version", "a vector loop has no checks either"},
	{"version", "carry-stores", "a load behind a check cannot be made before the loop"},
	{"unroll", "pack", "a loop that is laid out in a line leaves like operations side by side"},
	{"rotate", "unroll", "unrolling needs the test at the loop's end"},
	{"merge-counters", "unroll", "an unrolled loop's counters step by a chain of sums"},
	{"simplify", "exit-values", "simplify would undo it"},
	{"simplify", "thaw", "simplify would trust the flags that a freeze hid"},
	{"simplify", "place-compares", "simplify would merge the copies"},
	{"if-convert", "predict", "each undoes the other"},
	{"thaw", "place-compares", "a freeze hides the comparison"},
	{"predict", "place-compares", "it splits blocks between a comparison and its users"},
	{"place-compares", "sink", "sinking deletes the comparisons that were copied"},
	{"predict", "dispatch", "the loop passes need the one latch that dispatch removes"},
}
