package legalize

import (
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// attrFacts are what matters here of one attribute list.
type attrFacts struct {
	directives   statepoint.Directives
	known        bool
	leaf         bool
	cold         bool
	returnsTwice bool
	deoptLiveIn  bool
	deoptWhen    bool
	deoptEntry   bool
	shapesCall   bool // Whether a parameter or the result is passed in some special way.
}

var noFacts attrFacts

// attrCache remembers the facts of one module's attribute lists, which never change.
type attrCache struct {
	table *ssa.AttrTable
	facts []attrFacts
}

// use says whose lists are meant from now on.
func (c *attrCache) use(table *ssa.AttrTable) {
	if c.table != table {
		c.table, c.facts = table, c.facts[:0]
	}
}

// of returns a list's facts, which the caller must not change.
func (c *attrCache) of(id ssa.AttrListID) *attrFacts {
	if int(id) >= len(c.facts) || !c.facts[id].known {
		c.facts = scratch.Extended(c.facts, int(id)+1)
		c.facts[id] = readFacts(c.table.List(id))
	}
	return &c.facts[id]
}

func readFacts(list *ssa.AttrList) attrFacts {
	facts := attrFacts{known: true, directives: statepoint.Directives{ID: statepoint.DefaultID}}
	for i := range list.Func {
		switch attr := &list.Func[i]; attr.Name() {
		case statepoint.AttrID, statepoint.AttrPatchBytes:
			facts.directives = statepoint.ParseDirectives(list.Func)
		case statepoint.AttrLeaf:
			facts.leaf = true
		case "cold", "noreturn":
			facts.cold = true
		case "returns_twice":
			facts.returnsTwice = true
		case statepoint.AttrDeoptWhen:
			facts.deoptWhen = true
		case statepoint.AttrDeoptEntry:
			facts.deoptEntry = true
		case "deopt-lowering":
			facts.deoptLiveIn = attr.Value == "live-in"
		}
	}
	facts.shapesCall = readPassing(passing{}, list.Result) != passing{}
	for _, attrs := range list.Params {
		facts.shapesCall = facts.shapesCall || readPassing(passing{}, attrs) != passing{}
	}
	return facts
}

// passing is what attributes say about how one argument or result is passed.
type passing struct {
	byval     ssa.Type
	align     int64  // Of a byval argument, if stated.
	extension ssa.Op // OpZExt or OpSExt.
	sret      bool
}

// readPassing adds what attrs say to p.
func readPassing(p passing, attrs ssa.Attrs) passing {
	for i := range attrs {
		switch attr := &attrs[i]; attr.Name() {
		case "zeroext":
			p.extension = ssa.OpZExt
		case "signext":
			p.extension = ssa.OpSExt
		case "sret":
			p.sret = true
		case "byval":
			align, _ := attrs.Number("align", 32)
			p.byval, p.align = attr.Type, int64(align)
		case "inalloca", "preallocated", "swifterror":
			refusal.Raise("the %s attribute is not supported", attr.Key)
		}
	}
	return p
}
