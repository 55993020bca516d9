package verify

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// module checks every symbol before any body, so that instructions can rely on what they name.
func (c *checker) module(known ssa.Verified) {
	c.f = &c.m.Constants
	if err := c.f.Misuse(); err != nil {
		panic(fault{err})
	}
	c.seen = scratch.Zeroed(c.seen, len(c.f.Insts))
	for v := 1; v < known.Constants; v++ {
		c.seen[v] = true
	}
	c.immediates = scratch.Zeroed(c.immediates, len(c.m.Symbols))
	for i, s := range c.m.Symbols {
		if s == nil || int(s.ID) != i {
			panic(fault{c.m.Source.Errorf(0, "symbol %d is nil, or has another ID", i)})
		}
	}
	for _, s := range c.m.Symbols {
		c.symbol = s
		c.properties(s)
		switch s.Kind {
		case ssa.FunctionSymbol:
			c.prototype(s)
		case ssa.VariableSymbol:
			c.variable(s)
		default:
			c.require(s.Body == nil && s.Init != 0 && c.initialiser(s.Init).IsPointer(), "an alias must name a pointer")
		}
		c.require(s.IsDefined() || s.Linkage == ssa.External || s.Linkage == ssa.ExternWeak, "a declaration must have external linkage")
	}
	c.aliases()
	if c.workers > 1 {
		c.shareBodies()
		return
	}
	for _, s := range c.m.Symbols {
		if s.Body != nil && !known.Has(s) {
			c.body(s)
		}
	}
}

func (c *checker) body(s *ssa.Symbol) {
	c.symbol = s
	c.function(s.Body)
	if c.seals != nil {
		c.seals[s.ID] = s.Body.Seal()
	}
}

// shareBodies finds the same fault as one goroutine would: that of the first symbol.
func (c *checker) shareBodies() {
	var group sync.WaitGroup
	var taken atomic.Int64
	failures := make([]any, len(c.m.Symbols))
	for range c.workers {
		group.Go(func() {
			worker, i := checker{m: c.m, types: c.types, seals: c.seals, immediates: c.immediates}, 0
			defer func() {
				if failure := recover(); failure != nil {
					failures[i] = failure
				}
			}()
			for i = int(taken.Add(1) - 1); i < len(failures); i = int(taken.Add(1) - 1) {
				if s := c.m.Symbols[i]; s.Body != nil {
					worker.body(s)
				}
			}
		})
	}
	group.Wait()
	if first := cmp.Or(failures...); first != nil {
		panic(first)
	}
}

// properties checks what any kind of symbol has.
func (c *checker) properties(s *ssa.Symbol) {
	c.require(s.Align >= 0 && s.Align&(s.Align-1) == 0 && s.Align <= 1<<maxAlign, "alignment must be a power of two, at most 2^32")
	c.require(s.Kind <= ssa.AliasSymbol && s.Linkage <= ssa.Appending && s.Visibility <= ssa.Protected, "its kind, linkage or visibility is unknown")
	c.require(s.Comdat == nil || s.Comdat.Name != "" && s.Comdat.Selection <= ssa.SelectSameSize, "a comdat needs a name, and a known selection")
	if s.Linkage == ssa.Common {
		c.require(s.Kind == ssa.VariableSymbol && !s.Constant && s.Comdat == nil, "only a variable can be common, and not if it is constant or in a comdat")
	}
}

func (c *checker) prototype(s *ssa.Symbol) {
	c.require(s.Init == 0, "a function cannot have an initialiser")
	signature := c.signature(s.Type)
	c.attributes(s.Attrs, len(signature.Fields), func(i int) ssa.Type { return signature.Fields[i] })
	if s.Personality != 0 {
		c.initialiser(s.Personality)
	}
	if s.Intrinsic != "" {
		c.require(s.Body == nil, "an intrinsic cannot be defined")
		c.intrinsicDeclaration(s, signature)
		return
	}
	c.require(signature.Elem != ssa.Token, "only an intrinsic may return a token")
	for _, t := range signature.Fields {
		c.require(t != ssa.Token && t != ssa.Metadata, "only an intrinsic may take a token or metadata")
	}
}

func (c *checker) variable(s *ssa.Symbol) {
	c.require(s.Body == nil, "a variable cannot have a body")
	sized := c.isSized(s.Type)
	c.require(sized || s.Type.Kind() == ssa.KindStruct && s.Init == 0, "a variable's type must have a size")
	if s.Init == 0 {
		return
	}
	if t := c.initialiser(s.Init); t != s.Type {
		c.fail("a variable of type %s cannot be initialised with %s", c.typeName(s.Type), c.typeName(t))
	}
	c.require(s.Linkage != ssa.Common || c.isZero(s.Init), "a common variable must start as zero")
}

func (c *checker) isZero(v ssa.Value) bool {
	switch in := c.f.Inst(v); in.Op {
	case ssa.OpAggregate, ssa.OpWideConst:
		return !slices.ContainsFunc(c.f.Args(v), func(member ssa.Value) bool { return !c.isZero(member) })
	case ssa.OpBytes:
		return strings.Trim(c.m.Strings[in.Aux], "\x00") == ""
	default:
		return in.Op == ssa.OpZero || in.Op == ssa.OpConst && in.Aux == 0
	}
}

// initialiser checks one of the module's constants and returns its type.
func (c *checker) initialiser(v ssa.Value) ssa.Type {
	c.require(int(v) < len(c.f.Insts), "its initialiser is not one of the module's constants")
	c.constant(v)
	return c.f.Type(v)
}

// aliases refuses a cycle of aliases.
func (c *checker) aliases() {
	c.aliasEnds = scratch.Zeroed(c.aliasEnds, len(c.m.Symbols))
	for _, s := range c.m.Symbols {
		c.symbol = s
		for at, steps := s, 0; at != nil && !c.aliasEnds[at.ID]; at, steps = c.aliasee(at), steps+1 {
			c.require(steps < len(c.m.Symbols), "aliases form a cycle")
		}
		for at := s; at != nil && !c.aliasEnds[at.ID]; at = c.aliasee(at) {
			c.aliasEnds[at.ID] = true
		}
	}
}

// aliasee returns the symbol that the alias s is based on, or nil.
func (c *checker) aliasee(s *ssa.Symbol) *ssa.Symbol {
	if s.Kind != ssa.AliasSymbol {
		return nil
	}
	v := s.Init
	for len(c.f.Args(v)) > 0 {
		v = c.f.Arg(v, 0)
	}
	if c.f.Op(v) != ssa.OpSymbol {
		return nil
	}
	return c.m.Symbols[c.f.Inst(v).Aux]
}

// attributes checks those attributes of a function or call that change how its arguments are passed.
func (c *checker) attributes(id ssa.AttrListID, count int, typeOf func(int) ssa.Type) {
	for i, attrs := range c.m.Attrs.List(id).Params {
		for _, attr := range attrs {
			c.require(i < count, "there is an attribute after the last parameter")
			if attr.Quoted {
				continue
			}
			switch attr.Key {
			case "byval", "sret":
				c.require(typeOf(i).IsPointer() && c.isSized(attr.Type), "byval and sret need a pointer, and a type that has a size")
			case "zeroext", "signext":
				c.require(c.types.Scalar(typeOf(i)).IsInt(), "zeroext and signext need an integer")
			}
		}
	}
}
