package verify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A refusal is one name of a feature that [Target] refuses.
type refusal struct {
	*feature
	name     string // As the table spells it.
	key      string
	isQuoted bool
}

// refusals holds them by the length of their keys, so that most other names are passed after a comparison or two.
var refusals = func() (table [64][]refusal) {
	for i := range features {
		if row := &features[i]; row.fate != honoured && row.fate != dropped && row.fate != refusedElsewhere {
			for name := range strings.FieldsSeq(row.names) {
				key := strings.Trim(name, `"`)
				table[len(key)] = append(table[len(key)], refusal{row, name, key, key != name})
			}
		}
	}
	return table
}()

// refusedInitials has, for each length of key, a bit for the first letter of each of the refusals.
var refusedInitials = func() (table [len(refusals)]uint32) {
	for length, candidates := range refusals {
		for _, r := range candidates {
			table[length] |= 1 << (r.key[0] % 32)
		}
	}
	return table
}()

func mayBeRefused(key string) bool {
	return key != "" && len(key) < len(refusals) && refusedInitials[len(key)]>>(key[0]%32)&1 != 0
}

// refusalOf returns why a feature is refused, or nil. Metadata and module flags come as attributes too.
func refusalOf(kind featureKind, attr *ssa.Attr, company ssa.Attrs) *refusal {
	if !mayBeRefused(attr.Key) {
		return nil
	}
	candidates := refusals[len(attr.Key)]
	for i := range candidates {
		r := &candidates[i]
		if r.key[0] == attr.Key[0] && r.key == attr.Key && r.kind == kind && r.isQuoted == attr.Quoted && (r.only == nil || r.only(attr.Value, company)) {
			return r
		}
	}
	return nil
}

func (r *refusal) String() string {
	kinds := [...]string{attribute: "the attribute ", metadataKind: "the metadata !", moduleFlag: "the module flag "}
	return kinds[r.kind] + r.name + " is not supported: " + r.reason
}

// listRefusals are the refusals that an attribute list may meet with, by their fates.
type listRefusals [refusedOnUsersOfFloats + 1]*refusal

func (found *listRefusals) add(attrs ssa.Attrs) {
	for i := range attrs {
		if !mayBeRefused(attrs[i].Key) { // This spares nearly every call.
			continue
		}
		if r := refusalOf(attribute, &attrs[i], attrs); r != nil {
			found[r.fate] = r
		}
	}
}

// checkAttributes looks at each list once, and at its users only if it holds something that is refused.
func checkAttributes(m *ssa.Module) error {
	var suspects map[ssa.AttrListID]listRefusals
	for id, list := range m.Attrs.All() {
		var found listRefusals
		found.add(list.Func)
		found.add(list.Result)
		for _, param := range list.Params {
			found.add(param)
		}
		if found != (listRefusals{}) {
			if suspects == nil {
				suspects = map[ssa.AttrListID]listRefusals{}
			}
			suspects[id] = found
		}
	}
	if suspects == nil {
		return nil
	}
	floats := typesHolding(&m.Types, ssa.Type.IsFloat)
	isFloat := func(in ssa.Inst) bool { return floats.find(in.Type) != ssa.Void }
	for _, s := range m.Symbols {
		found := suspects[s.Attrs]
		r := cmp.Or(found[refused], found[refusedOnDefinitions])
		if r == nil && found[refusedOnUsersOfFloats] != nil && s.Body != nil && slices.ContainsFunc(s.Body.Insts, isFloat) {
			r = found[refusedOnUsersOfFloats]
		}
		if r != nil && s.IsDefined() {
			return errorAt(m, s, "%v", r)
		}
		if s.Body == nil {
			continue
		}
		if err := checkCalls(s.Body, suspects); err != nil {
			return err
		}
	}
	return nil
}

func checkCalls(f *ssa.Function, suspects map[ssa.AttrListID]listRefusals) error {
	for b := range f.Blocks() {
		for v := range f.Body(b) {
			if !f.Op(v).IsCall() {
				continue
			}
			found := suspects[f.Call(v).Attrs]
			r := cmp.Or(found[refused], found[refusedOnCalls])
			if callee := f.Callee(v); r == nil && callee != nil {
				r = suspects[callee.Attrs][refused]
			}
			if r != nil {
				return f.Errorf(v, "%v", r)
			}
		}
	}
	return nil
}

func checkModuleFlags(m *ssa.Module) error {
	for _, flag := range m.Meta.Flags {
		if r := refusalOf(moduleFlag, &ssa.Attr{Key: flag.Name, Value: flag.Value}, nil); r != nil {
			return m.Source.Errorf(flag.Pos, "%v", r)
		}
	}
	return nil
}
