package randprog

import (
	"regexp"
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/llvm"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/verify"
)

// Reduce shrinks any module entered by @run for as long as fails holds of it, and returns the smallest
// text that it found. Candidates are valid IR, but may have undefined behaviour, which fails must rule out.
//
// It tries each kind of edit on runs of instructions, halving the runs down to one, and starts over
// until nothing helps.
func Reduce(text string, fails func(text string) bool) string {
	for before := ""; before != text; {
		before = text
		for _, edit := range edits {
			for run := max(countSites(text, edit)/2, 1); run > 0; run /= 2 {
				text = reduceRuns(text, edit, run, fails)
			}
		}
	}
	return text
}

// An edit returns a way to simplify an instruction, or nil if it has none.
type edit func(f *ssa.Function, v ssa.Value) func()

var edits = []edit{takeSuccessor(0), takeSuccessor(1), erase(0), useOperand(0), useOperand(1), useOperand(2), erase(1), dropDeopt}

func reduceRuns(text string, edit edit, run int, fails func(string) bool) string {
	for first := 0; ; {
		m, err := llvm.Parse("reduced.ll", []byte(text))
		if err != nil {
			return text
		}
		changes := sites(m, edit)
		if first >= len(changes) {
			return text
		}
		for _, change := range changes[first:min(first+run, len(changes))] {
			change()
		}
		if smaller, ok := tidied(m); ok && smaller != text && fails(smaller) {
			text = smaller
		} else {
			first += run
		}
	}
}

func sites(m *ssa.Module, edit edit) (changes []func()) {
	for _, s := range m.Symbols {
		if s.Body == nil {
			continue
		}
		for b := range s.Body.Blocks() {
			for v := range s.Body.Body(b) {
				if change := edit(s.Body, v); change != nil {
					changes = append(changes, change)
				}
			}
		}
	}
	return changes
}

func countSites(text string, edit edit) int {
	m, err := llvm.Parse("reduced.ll", []byte(text))
	if err != nil {
		return 0
	}
	return len(sites(m, edit))
}

// takeSuccessor makes a branch always go one way, or an invoke a call.
func takeSuccessor(i int) edit {
	return func(f *ssa.Function, v ssa.Value) func() {
		b := f.Inst(v).Block
		if v != f.Last(b) || len(f.Succs(b)) < 2 || f.Op(v) == ssa.OpInvoke && i > 0 {
			return nil
		}
		return func() {
			for other := range slices.Backward(f.Succs(b)) {
				if other != i {
					f.RemoveEdge(b, other)
				}
			}
			if f.Op(v) == ssa.OpInvoke {
				f.Inst(v).Op = ssa.OpCall
			} else {
				f.Remove(v)
			}
			f.Add(b, ssa.Inst{Op: ssa.OpJump})
		}
	}
}

// erase removes an instruction, and gives its users a small constant.
func erase(constant int64) edit {
	return func(f *ssa.Function, v ssa.Value) func() {
		t := f.Type(v)
		switch {
		case f.Op(v).IsTerminator() || t == ssa.Token || constant != 0 && !t.IsInt():
			return nil
		case t == ssa.Void:
			return func() { f.Remove(v) }
		case t.IsComposite() || t.Bits() > 64:
			return func() { f.Forward(v, f.Leaf(ssa.OpZero, t, 0)) }
		}
		return func() { f.Forward(v, f.Const(t, constant)) }
	}
}

// useOperand replaces an instruction with its i'th operand of the same type.
func useOperand(i int) edit {
	return func(f *ssa.Function, v ssa.Value) func() {
		skip := i
		for _, arg := range f.Args(v) {
			if f.Type(arg) != f.Type(v) || f.Op(v).IsTerminator() {
				continue
			}
			skip--
			if skip < 0 {
				return func() {
					if f.Resolve(arg) != v {
						f.Forward(v, f.Resolve(arg))
					}
				}
			}
		}
		return nil
	}
}

func dropDeopt(f *ssa.Function, v ssa.Value) func() {
	if !f.Op(v).IsCall() || f.Call(v).Traits != ssa.HasDeopt {
		return nil
	}
	return func() {
		call, args := f.Call(v), f.Args(v)
		f.SetArgs(v, args[:len(args)-int(call.Deopt)]...)
		call.Deopt, call.Traits = 0, 0
	}
}

// tidied prints m without what its edits have left dead, and reports whether that is valid.
func tidied(m *ssa.Module) (string, bool) {
	for _, s := range m.Symbols {
		if s.Body != nil {
			var order flow.Order
			order.Compute(s.Body)
			order.RemoveUnreachable(s.Body)
			mergeBlocks(s.Body)
			s.Body.ResolveAll()
			removeUnused(s.Body)
		}
	}
	if verify.Module(m) != nil {
		return "", false
	}
	var out strings.Builder
	err := llvm.Print(&out, m)
	return withoutUnusedSymbols(out.String()), err == nil
}

func mergeBlocks(f *ssa.Function) {
	for b := range f.Blocks() {
		for f.Op(f.Last(b)) == ssa.OpJump {
			next := f.Succs(b)[0].Block
			if len(f.Preds(next)) != 1 {
				break
			}
			for phi := range f.Phis(next) {
				f.Forward(phi, f.Arg(phi, 0))
			}
			f.RemoveEdge(b, 0)
			f.Remove(f.Last(b))
			for v := range f.Body(next) {
				f.Remove(v)
				f.Append(b, v)
			}
			f.MoveSuccs(next, b)
		}
	}
}

func removeUnused(f *ssa.Function) {
	used := make([]bool, len(f.Insts))
	var work []ssa.Value
	for v := range f.Insts {
		if in := &f.Insts[v]; in.Block != 0 && (in.HasEffect() || in.Op == ssa.OpLandingPad) {
			work = append(work, ssa.Value(v))
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if !used[v] {
			used[v], work = true, append(work, f.Args(v)...)
		}
	}
	for v := range f.Insts {
		if f.Insts[v].Block != 0 && !used[v] {
			f.Remove(ssa.Value(v))
		}
	}
}

var (
	definition = regexp.MustCompile(`(?m)^(?:define .*\n(?:.*\n)*?}|declare .*|@.*)\n+`)
	symbolName = regexp.MustCompile(`@[\w.$-]+`)
)

func withoutUnusedSymbols(text string) string {
	uses := map[string]int{"@run": 1}
	count := func(text string, each int) {
		text = strings.ReplaceAll(text, `"deopt-when"="`, "@") // It names a variable.
		for _, name := range symbolName.FindAllString(text, -1) {
			uses[name] += each
		}
	}
	count(text, 1)
	return definition.ReplaceAllStringFunc(text, func(item string) string {
		count(item, -1)
		if name := symbolName.FindString(item); name != "" && uses[name] == 0 {
			return ""
		}
		count(item, 1)
		return item
	})
}
