package legalize

// This file translates calls of declared functions whose names belong to the runtime or to LLVM.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// callRuntime translates a call of a name that the runtime owns, and reports whether site is one.
func (c *caller) callRuntime(site *callSite) bool {
	name, result := site.target.Name, site.signature.Elem
	if strings.HasPrefix(name, "__llvm_") {
		return c.callRewritten(site)
	}
	if !strings.HasPrefix(name, "stillpoint.") {
		return false
	}
	switch {
	case name == "stillpoint.thread" && result == ssa.Ptr:
		c.values.set(site.value, c.e.Whole(c.e.Thread()))
	case name == abi.Poll.String() && result == ssa.Void:
		c.e.Emit(ssa.OpPoll, ssa.Void)
	case name == abi.AllocateSlow.String():
		c.callSlowPath(site, abi.AllocateSlow)
	case name == abi.BarrierSlow.String():
		c.callSlowPath(site, abi.BarrierSlow)
	case name == "stillpoint.thread" || name == abi.Poll.String() || name == abi.Gate.String():
		refusal.Raise("@%s cannot be called with this type", name)
	default:
		return false
	}
	return true
}

func (c *caller) callSlowPath(site *callSite, routine abi.Routine) {
	isWord := func(t ssa.Type) bool { return t.IsPlain() && !t.IsFloat() }
	args, result := c.e.Filled(len(site.Args), 0), site.signature.Elem
	fits := len(args) <= abi.NumRoutineArgs && (result == ssa.Void || isWord(result))
	for i, arg := range site.Args {
		fits = fits && isWord(c.src.Type(arg))
		if fits {
			args[i] = c.values.core(arg)
		}
	}
	if !fits {
		refusal.Raise("@%s takes at most %d integers or pointers, and returns at most one", routine, abi.NumRoutineArgs)
	}
	c.blocks.markCold()
	c.values.set(site.value, c.e.Whole(c.e.CallRoutine(routine, result, args...)))
}

// callRewritten translates the calls that rewrite-statepoints-for-gc makes of intrinsics, and reports whether site is one.
func (c *caller) callRewritten(site *callSite) bool {
	name, args := site.target.Name, site.Args
	if site.signature.Elem != ssa.Void {
		return false
	}
	if name == abi.Deoptimize.String() && c.src.Op(c.src.Last(c.blocks.current)) == ssa.OpUnreachable {
		c.deoptimizeHere(site)
		return true
	}
	isCopy := strings.HasPrefix(name, "__llvm_memcpy_element_unordered_atomic_safepoint_") ||
		strings.HasPrefix(name, "__llvm_memmove_element_unordered_atomic_safepoint_")
	kinds := []ssa.Kind{ssa.KindPointer, ssa.KindInt, ssa.KindPointer, ssa.KindInt, ssa.KindInt}
	hasKind := func(v ssa.Value, kind ssa.Kind) bool { return c.src.Type(v).Kind() == kind }
	if !isCopy || site.call.PatchBytes > 0 || !slices.EqualFunc(args, kinds, hasKind) {
		return false
	}
	address := func(base, offset ssa.Value) ssa.Value {
		pointer := c.values.scalar(base)
		return c.e.Emit(ssa.OpAddress, c.e.F.Type(pointer), pointer, c.values.unsignedWord(offset))
	}
	elementBytes, _ := strconv.ParseInt(name[strings.LastIndexByte(name, '_')+1:], 10, 64) // No number reads as zero.
	copying := memory.ElementAtomic(ssa.OpCopyMemory, elementBytes)
	c.e.Add(copying, address(args[0], args[1]), address(args[2], args[3]), c.values.unsignedWord(args[4]))
	return true
}
