package lower

import (
	"errors"
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit/splice"
	"github.com/stillpoint/stillpoint/internal/compile/legalize"
	"github.com/stillpoint/stillpoint/internal/compile/promote"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/llvm"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir/managed"
)

// A library is the functions of one text, in a form that can be inlined into any module.
type library map[string]*ssa.Function

func parseLibrary(name, text string) (library, error) {
	m, err := llvm.Parse(name, []byte(text))
	if err != nil {
		return nil, err
	}
	definitions := slices.DeleteFunc(slices.Clone(m.Symbols), func(s *ssa.Symbol) bool { return s.Body == nil })
	slices.SortFunc(definitions, func(a, b *ssa.Symbol) int { return int(a.Pos) - int(b.Pos) })

	var legalizer legalize.Legalizer
	var promoter promote.Promoter
	lib := library{}
	for _, symbol := range definitions {
		f := new(ssa.Function)
		if err := legalizer.Function(f, symbol.Body, 0); err != nil {
			return nil, err
		}
		promoter.Run(f)
		lib.inlineInto(f)
		if err := checkSelfContained(f); err != nil {
			return nil, err
		}
		lib[symbol.Name] = f
	}
	return lib, nil
}

// inlineInto inlines f's calls of the functions so far, and makes leaves of its calls of addresses.
func (lib library) inlineInto(f *ssa.Function) {
	var splicer splice.Splicer
	for _, v := range slices.Backward(instructions(f)) {
		if f.Op(v) != ssa.OpCall || f.Op(f.Arg(v, 0)) == ssa.OpRoutine {
			continue
		}
		if callee := f.Callee(v); callee != nil && lib[callee.Name] != nil {
			splicer.Inline(f, v, lib[callee.Name])
		} else {
			f.Call(v).Traits |= ssa.IsLeaf
		}
	}
	splicer.Finish(f)
}

func instructions(f *ssa.Function) (all []ssa.Value) {
	for b := range f.Blocks() {
		all = slices.AppendSeq(all, f.Body(b))
	}
	return all
}

func checkSelfContained(f *ssa.Function) error {
	for _, v := range instructions(f) {
		if op := f.Op(v); op == ssa.OpInvoke || op == ssa.OpTailCall || op == ssa.OpIndirectBr || op == ssa.OpIncoming {
			return f.Errorf(v, "%s cannot be inlined into other modules", op)
		}
		for _, arg := range f.Args(v) {
			if in := f.Inst(arg); in.Op == ssa.OpSymbol {
				return f.Errorf(v, "@%s is neither a routine nor defined above, so other modules cannot reach it",
					f.Module.Symbols[in.Aux].Name)
			}
		}
	}
	return nil
}

// checkNoSafepoint makes sure that nothing moves in the middle of f, or only where it allocates.
func checkNoSafepoint(f *ssa.Function, allocates bool) error {
	for _, v := range instructions(f) {
		if f.IsSafepoint(v) && (!allocates || f.Inst(f.Arg(v, 0)).Aux != int64(abi.AllocateSlow)) {
			return f.Errorf(v, "this call is a safepoint, which only @allocate's slow path may be")
		}
	}
	return nil
}

func checkSignature(f *ssa.Function, result ssa.Type, params ...ssa.Type) error {
	m := f.Module
	if want := m.Types.Func(result, params...); m.Symbols[f.Symbol].Type != want {
		return f.Errorf(0, "the type must be %s", m.Types.Name(want))
	}
	return nil
}

// checkNoLoop keeps polls, which every loop gets, from between a barrier and its access.
func checkNoLoop(f *ssa.Function) error {
	var order flow.Order
	order.Compute(f)
	for _, b := range order.Blocks {
		for _, succ := range f.Succs(b) {
			if order.Retreats(b, succ.Block) {
				return f.Errorf(f.Last(b), "a fragment may not loop; leave that to its slow path")
			}
		}
	}
	return nil
}

func prepareFragments(source *managed.Fragments) (*fragments, error) {
	lib, err := parseLibrary("collector fragments", source.Text)
	if err != nil {
		return nil, err
	}
	fr := &fragments{Fragments: *source}
	fragment := func(name string, result ssa.Type, params ...ssa.Type) *ssa.Function {
		f := lib[name]
		if f != nil {
			err = errors.Join(err, checkSignature(f, result, params...), checkNoLoop(f), checkNoSafepoint(f, strings.HasPrefix(name, "allocate")))
			for i := range f.Insts {
				if f.Insts[i].Op.Family() == ssa.Accesses {
					f.Insts[i].Flags |= ssa.FlagNoBarrier
				}
			}
		}
		return f
	}
	fr.allocate = fragment("allocate", ssa.I64, ssa.I64, ssa.I64)
	fr.allocateRaw = fragment("allocate_raw", ssa.I64, ssa.I64, ssa.I64)
	// A barrier takes the objects of all its pointers, or of none.
	barrier := func(name string, objects int, result ssa.Type, params ...ssa.Type) *barrierFragment {
		takesObjects := lib[name] != nil && len(lib[name].Params) > len(params)
		if takesObjects {
			params = append(params, slices.Repeat([]ssa.Type{ssa.I64}, objects)...)
		}
		if f := fragment(name, result, params...); f != nil {
			return &barrierFragment{f, takesObjects}
		}
		return nil
	}
	fr.read = barrier("read", 1, ssa.Ref, ssa.Ref, ssa.Ref)
	fr.write = barrier("write", 1, ssa.Void, ssa.Ref, ssa.Ref)
	fr.copy = barrier("copy", 2, ssa.Void, ssa.Ref, ssa.Ref, ssa.I64)
	if fr.allocate == nil {
		return nil, errors.New("collector fragments: @allocate is not defined")
	}
	return fr, err
}

func prepareStrategy(source *managed.Strategy) (*strategy, error) {
	lib, err := parseLibrary("transition hooks", source.Text)
	if err != nil {
		return nil, err
	}
	s := &strategy{*source, lib["start"], lib["end"]}
	if s.Text != "" && s.start == nil && s.end == nil {
		return nil, errors.New("transition hooks: neither @start nor @end is defined")
	}
	for _, hook := range []*ssa.Function{s.start, s.end} {
		if hook != nil {
			err = errors.Join(err, checkNoSafepoint(hook, false))
			for b := range hook.Blocks() {
				hook.Inst(hook.Last(b)).Flags |= ssa.FlagNoPoll
			}
		}
	}
	return s, err
}
