package verify

// A data layout is refused only where the module uses something that it changes: a value that holds a pointer
// of another width, or of a non-integral address space other than 1, or memory whose type it lays out differently.

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/stillpoint/stillpoint/internal/datalayout"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

type layoutChecker struct {
	datalayout.Measurer
	m        *ssa.Module
	pointers holders // Of the pointers that cannot be compiled.
	isPlain  bool    // Whether nothing can be wrong but a bare pointer beyond address space 1.
}

func checkLayout(m *ssa.Module, inventory ssa.Inventory) error {
	layout, err := datalayout.Parse(m.DataLayout.Text)
	switch {
	case err != nil:
		return m.Source.Errorf(m.DataLayout.Pos, "%v", err)
	case layout.BigEndian:
		return m.Source.Errorf(m.DataLayout.Pos, "a big-endian data layout is not supported")
	case layout.FunctionAlign > 1:
		return m.Source.Errorf(m.DataLayout.Pos, "a data layout that aligns the addresses of all functions is not supported")
	}
	c := layoutChecker{Measurer: datalayout.Measurer{Layout: layout, Types: &m.Types}, m: m}
	c.pointers = typesHolding(&m.Types, func(t ssa.Type) bool {
		return t.IsPointer() && (layout != datalayout.Native || isRarePointer(t)) && pointerFault(layout, t) != ""
	})
	c.isPlain = layout == datalayout.Native && c.pointers.composites == nil && !passesRarePointer(&m.Attrs)
	for _, s := range m.Symbols {
		if err := c.symbol(s, inventory.Of(s.ID)); err != nil {
			return err
		}
	}
	v, cause := c.firstFault(&m.Constants)
	if cause == "" {
		return nil
	}
	v = outermostUser(&m.Constants, v)
	for _, s := range m.Symbols {
		if s.Init == v || s.Personality == v {
			return errorAt(m, s, "%s", cause)
		}
	}
	return m.Source.Errorf(m.DataLayout.Pos, "%s", cause)
}

func isRarePointer(t ssa.Type) bool { return t.IsPointer() && t > ssa.Ref }

// passesRarePointer reports whether a rare pointer is the type of some byval or its like.
func passesRarePointer(table *ssa.AttrTable) bool {
	for _, list := range table.All() {
		for _, attrs := range list.Params {
			for i := range attrs {
				if isRarePointer(attrs[i].Type) {
					return true
				}
			}
		}
	}
	return false
}

func pointerFault(layout *datalayout.Layout, t ssa.Type) string {
	switch pointer := layout.Pointer(t.AddressSpace()); {
	case pointer.Bits != 64:
		return "has pointers of " + strconv.Itoa(pointer.Bits) + " bits, and only 64 are supported"
	case pointer.IndexBits != 64:
		return "has indices of " + strconv.Itoa(pointer.IndexBits) + " bits, and only 64 are supported"
	case pointer.NonIntegral && t != ssa.Ref:
		return "is non-integral, but only the pointers of address space 1 are tracked as references"
	}
	return ""
}

func (c *layoutChecker) symbol(s *ssa.Symbol, contents ssa.Contents) error {
	var cause string
	switch {
	case s.Kind == ssa.VariableSymbol && s.IsDefined():
		cause = c.memoryFault(s.Type)
	case s.Body != nil:
		cause = c.attrsFault(s.Attrs)
	}
	if cause != "" {
		return errorAt(c.m, s, "%s", cause)
	}
	if s.Body == nil || c.isPlain && contents&ssa.SomeRarePointer == 0 {
		return nil
	}
	if v, cause := c.firstFault(s.Body); cause != "" {
		return s.Body.Errorf(outermostUser(s.Body, v), "%s", cause)
	}
	return nil
}

func (c *layoutChecker) firstFault(f *ssa.Function) (ssa.Value, string) {
	for i := range f.Insts {
		if in := &f.Insts[i]; c.isPlain && !isRarePointer(in.Type) && !isRarePointer(ssa.Type(in.Aux)) {
			continue
		}
		if cause := c.fault(f, ssa.Value(i)); cause != "" {
			return ssa.Value(i), cause
		}
	}
	return 0, ""
}

func (c *layoutChecker) fault(f *ssa.Function, v ssa.Value) string {
	in := f.Inst(v)
	if cause := c.valueFault(in.Type); cause != "" {
		return cause
	}
	switch {
	case in.Op == ssa.OpGEP || in.Op == ssa.OpAlloca:
		return c.memoryFault(ssa.Type(in.Aux))
	case (in.Op == ssa.OpLoad || in.Op == ssa.OpVAArg) && isAggregate(in.Type):
		return c.memoryFault(in.Type)
	case in.Op == ssa.OpStore && isAggregate(f.Type(f.Arg(v, 1))):
		return c.memoryFault(f.Type(f.Arg(v, 1)))
	case in.Op.IsCall():
		return c.attrsFault(f.Call(v).Attrs)
	}
	return ""
}

func isAggregate(t ssa.Type) bool { return t.Kind() == ssa.KindStruct || t.Kind() == ssa.KindArray }

func (c *layoutChecker) valueFault(t ssa.Type) string {
	pointer := c.pointers.find(t)
	if pointer == ssa.Void {
		return ""
	}
	return fmt.Sprintf("in the data layout, address space %d %s", pointer.AddressSpace(), pointerFault(c.Layout, pointer))
}

func (c *layoutChecker) memoryFault(t ssa.Type) string {
	if cause := c.valueFault(t); cause != "" || c.Layout == datalayout.Native || !c.Measure(t).Differs {
		return cause
	}
	return fmt.Sprintf("the data layout gives %s a size, an alignment or offsets other than x86-64's", c.Types.Name(t))
}

// attrsFault checks the types that byval copies.
func (c *layoutChecker) attrsFault(list ssa.AttrListID) string {
	if c.isPlain {
		return ""
	}
	for _, attrs := range c.m.Attrs.List(list).Params {
		if cause := c.memoryFault(keyword(attrs, "byval").Type); cause != "" {
			return cause
		}
	}
	return ""
}

// outermostUser climbs from a constant to an instruction or initialiser that it is part of, which has a position.
func outermostUser(f *ssa.Function, v ssa.Value) ssa.Value {
	for user := v + 1; int(user) < len(f.Insts) && f.Inst(v).Block == 0 && f.Op(v) != ssa.OpParam; user++ {
		if slices.Contains(f.Args(user), v) {
			v = user
		}
	}
	return v
}

// holders finds scalars of some kind within types.
type holders struct {
	wanted     func(scalar ssa.Type) bool
	composites map[ssa.Type]ssa.Type // For those that hold any, one of them.
}

func typesHolding(types *ssa.Types, wanted func(scalar ssa.Type) bool) holders {
	h := holders{wanted: wanted}
	for t := range types.Composites() {
		shape := types.Shape(t)
		found := h.find(shape.Elem)
		for i := 0; i < len(shape.Fields) && found == ssa.Void; i++ {
			found = h.find(shape.Fields[i])
		}
		if found == ssa.Void {
			continue
		}
		if h.composites == nil {
			h.composites = map[ssa.Type]ssa.Type{}
		}
		h.composites[t] = found
	}
	return h
}

// find returns a wanted scalar that t is or holds, or else void.
func (h *holders) find(t ssa.Type) ssa.Type {
	if t.IsPacked() {
		t = t.Lane()
	}
	if h.wanted(t) {
		return t
	}
	return h.composites[t]
}
