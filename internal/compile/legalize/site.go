package legalize

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/arith"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// A callForm says how a call is written.
type callForm uint8

const (
	plainCall callForm = iota
	explicitStatepoint
	patchpoint // Or a stackmap.
)

// deoptBundleID is the record ID that LLVM gives a call with deopt state where no pass makes statepoints.
const deoptBundleID = 0xABCDEF0F

// A callSite is a call or an invoke, whether it was written plainly or as a gc.statepoint.
type callSite struct {
	value        ssa.Value // The source instruction.
	op           ssa.Op
	ssa.Operands             // Source values.
	call         ssa.Call    // Its core description, but for the lengths of the bundles.
	callee       ssa.Value   // A core value.
	target       *ssa.Symbol // Nil if the call is indirect.
	signature    *ssa.Shape
	firstAttr    int // Where the arguments start among the call's parameter attributes.
	explicit     bool
	shaped       bool // Whether attributes say how something is passed.
}

func (site *callSite) isInvoke() bool { return site.op == ssa.OpInvoke }

// describe reads the call v, and decides whether it is a leaf and what its record says.
func (c *caller) describe(site *callSite, v ssa.Value, form callForm) {
	source := c.src.Call(v)
	written, declared := c.attrs.of(source.Attrs), &noFacts
	site.value, site.op, site.explicit = v, c.src.Inst(v).Op, form == explicitStatepoint
	site.Operands = c.src.Operands(v)
	call, directives := &site.call, written.directives
	call.Signature, call.Attrs, call.Conv, call.Tail = source.Signature, source.Attrs, source.Conv, source.Tail
	call.Traits = source.Traits & (ssa.HasTransition | ssa.HasDeopt)
	if site.explicit {
		directives = c.unwrapStatepoint(site)
	}
	if form == patchpoint {
		directives = c.unwrapPatchpoint(site)
	} else {
		site.callee, site.signature = c.values.scalar(site.Callee), c.e.Types.Shape(call.Signature)
	}
	if callee := c.e.F.Inst(site.callee); callee.Op == ssa.OpSymbol {
		site.target = c.src.Module.Symbols[callee.Aux]
		declared = c.attrs.of(site.target.Attrs)
	} else if callee.Type == ssa.Ref {
		site.callee = arith.PointerAs(c.e, site.callee, ssa.Ptr).Only()
	}
	site.shaped = written.shapesCall || declared.shapesCall
	if written.cold || declared.cold {
		c.blocks.markCold()
	}
	if site.signature.Variadic {
		call.Traits |= ssa.IsVariadic
	}
	if (written.deoptLiveIn || declared.deoptLiveIn) && !site.explicit {
		call.Traits |= ssa.DeoptLiveIn
	}
	c.direct(site, directives)
	saysLeaf := (written.leaf || declared.leaf) && (site.target == nil || site.target.Body == nil)
	if saysLeaf && !site.explicit && !site.isInvoke() && call.Traits&(ssa.HasID|ssa.HasTransition) == 0 {
		call.Traits |= ssa.IsLeaf
	}
	if written.returnsTwice || declared.returnsTwice {
		if call.Traits&ssa.HasTransition != 0 {
			refusal.Raise("a call that returns twice cannot have a GC transition")
		}
		call.Traits = call.Traits&^ssa.IsLeaf | ssa.ReturnsTwice // Objects may move between its returns.
	}
	if written.deoptEntry {
		c.enterAtGuard(site)
	}
	checkConv(call.Conv)
	checkVariadic(call.Conv, site.signature)
	if call.Traits&ssa.HasTransition != 0 && abi.HasOwnRegisters(call.Conv) {
		refusal.Raise("a %s call cannot have a GC transition", abi.ConventionOf(call.Conv).Name)
	}
}

// unwrapStatepoint makes site describe the call inside a gc.statepoint.
func (c *caller) unwrapStatepoint(site *callSite) statepoint.Directives {
	explicit := statepoint.Decode(c.src, site.value)
	site.Callee, site.Args = explicit.Callee, explicit.Args
	site.call.Signature, site.call.Tail, site.firstAttr = explicit.Signature, ssa.TailForbidden, statepoint.FixedArgs
	site.call.Traits &^= ssa.HasTransition
	if explicit.Flags&statepoint.Transition != 0 {
		site.call.Traits |= ssa.HasTransition
	}
	if explicit.Flags&statepoint.DeoptLiveIn != 0 {
		site.call.Traits |= ssa.DeoptLiveIn
	}
	return explicit.Directives
}

// unwrapPatchpoint makes site describe the call that a patchpoint or a stackmap has room for.
func (c *caller) unwrapPatchpoint(site *callSite) statepoint.Directives {
	if c.src.Call(site.value).Traits != 0 {
		refusal.Raise("a stackmap or a patchpoint cannot have operand bundles")
	}
	point := statepoint.DecodePatchpoint(c.src, site.value)
	site.callee, site.signature = c.e.F.Const(ssa.Ptr, 0), point.Shape(c.src, site.value)
	if site.signature.Elem.IsComposite() || slices.ContainsFunc(site.signature.Fields, ssa.Type.IsComposite) || c.passesInMemory(site.call.Attrs) {
		refusal.Raise("a patchpoint can pass and return only scalars, and nothing byval")
	}
	if point.Callee != 0 {
		site.callee = c.values.core(point.Callee)
	}
	if c.e.IsZero(site.callee) {
		point.PatchBytes = max(point.PatchBytes, 1) // No two records share an address.
	}
	site.Args, site.Deopt, site.firstAttr = point.Args, point.Live, statepoint.FixedPatchpointArgs
	site.call.Tail, site.call.Traits = ssa.TailForbidden, ssa.HasDeopt|ssa.IsPatchpoint
	return point.Directives
}

func (c *caller) passesInMemory(list ssa.AttrListID) bool {
	return slices.ContainsFunc(c.src.Module.Attrs.List(list).Params, func(attrs ssa.Attrs) bool { return attrs.Has("byval") })
}

// direct gives a call its record's ID and its patch bytes.
func (c *caller) direct(site *callSite, directives statepoint.Directives) {
	call := &site.call
	call.ID, call.PatchBytes = directives.ID, directives.PatchBytes
	if call.PatchBytes > abi.MaxPatchBytes {
		refusal.Raise("a statepoint may have at most %d patch bytes", abi.MaxPatchBytes)
	}
	hasDeopt := call.Traits&ssa.HasDeopt != 0
	if hasDeopt && !directives.HasID && !site.explicit && c.boundary.symbol.GC == "" {
		call.ID = deoptBundleID
	}
	if hasDeopt || directives.HasID || call.PatchBytes > 0 {
		call.Traits |= ssa.HasID
	}
}
