package statepoint

import (
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// The attributes that direct a statepoint.
const (
	AttrID         = "statepoint-id"
	AttrPatchBytes = "statepoint-num-patch-bytes"
	AttrLeaf       = "gc-leaf-function"
	// AttrDeoptWhen, on a function, names the variable that invalidates its frames.
	AttrDeoptWhen = "deopt-when"
	// AttrDeoptEntry, on a call, gives the ID of the guard at which the callee starts.
	AttrDeoptEntry = "deopt-entry"
)

// InvalidatorOf returns the variable that a function's [AttrDeoptWhen] names. It is nil if that is no i32 that all threads share and may set.
func InvalidatorOf(m *ssa.Module, function *ssa.Symbol) (variable *ssa.Symbol, isNamed bool) {
	attr, isNamed := m.Attrs.List(function.Attrs).Func.Find(AttrDeoptWhen)
	if !isNamed {
		return nil, false
	}
	variable = m.Lookup(attr.Value)
	if !CanInvalidate(variable) {
		return nil, true
	}
	return variable, true
}

// CanInvalidate reports whether a symbol, which may be nil, is a variable that [AttrDeoptWhen] may name.
func CanInvalidate(s *ssa.Symbol) bool {
	return s != nil && s.Kind == ssa.VariableSymbol && s.Type == ssa.I32 && !s.Constant && !s.ThreadLocal && s.AddressSpace == 0 && s.Linkage != ssa.ExternWeak
}

// Directives are what a call's attributes ask of its statepoint.
type Directives struct {
	ID         uint64 // DefaultID unless HasID.
	PatchBytes uint32
	HasID      bool
}

// ParseDirectives reads a call site's function attributes. As in LLVM, a value that is not
// plain decimal digits, or is too large, counts as absent.
func ParseDirectives(attrs ssa.Attrs) Directives {
	directives := Directives{ID: DefaultID}
	if id, ok := attrs.Number(AttrID, 64); ok {
		directives.ID, directives.HasID = id, true
	}
	if bytes, ok := attrs.Number(AttrPatchBytes, 32); ok {
		directives.PatchBytes = uint32(bytes)
	}
	return directives
}

// SaysLeaf reports whether a call of the source form, or its callee, has the attribute of a leaf.
func SaysLeaf(f *ssa.Function, v ssa.Value) bool {
	_, ok := Attr(f, v, AttrLeaf)
	return ok
}

// Attr finds a function attribute on a call, or else on its callee.
func Attr(f *ssa.Function, v ssa.Value, key string) (ssa.Attr, bool) {
	attr, ok := f.Module.Attrs.List(f.Call(v).Attrs).Func.Find(key)
	if callee := f.Callee(v); !ok && callee != nil {
		return f.Module.Attrs.List(callee.Attrs).Func.Find(key)
	}
	return attr, ok
}

// MayCollect reports whether a call of an intrinsic is a statepoint.
func MayCollect(intrinsic ssa.Intrinsic) bool {
	return intrinsic == ssa.GCStatepoint || intrinsic == ssa.Deoptimize || intrinsic == ssa.Guard ||
		IsAtomicCopy(intrinsic) || IsPatchpoint(intrinsic)
}

// IsAtomicCopy reports whether an intrinsic is a copy that a collection may interrupt.
func IsAtomicCopy(intrinsic ssa.Intrinsic) bool {
	return intrinsic == "memcpy.element.unordered.atomic" || intrinsic == "memmove.element.unordered.atomic"
}

// AppliesTo reports whether a function has statepoints. It has under every
// strategy but LLVM's own that work without statepoints, and with none if it holds references.
func AppliesTo(s *ssa.Symbol) bool {
	switch {
	case s.Body == nil, ListsRoots(s.GC):
		return false
	case s.GC != "":
		return true
	}
	for i := range s.Body.Insts {
		if v := ssa.Value(i); !flow.IsConstant(s.Body, v) && s.Body.Module.Types.HoldsRef(s.Body.Type(v)) {
			return true
		}
	}
	return false
}

// IsBuiltIn reports whether a GC strategy is one of LLVM's two that use statepoints, with references in address space 1.
func IsBuiltIn(strategy string) bool {
	return strategy == "statepoint-example" || strategy == "coreclr"
}
