package ir

import (
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// Declare returns the function of that name, which it adds as a declaration if it is new. The module
// may define it later; if it does not, the function is looked up when the module is linked.
func (m *Module) Declare(name string, result Type, params ...Type) *Symbol {
	return m.DeclareType(name, m.Types.Func(result, params...))
}

// DeclareType is [Module.Declare] for a whole function type, which may be variadic.
func (m *Module) DeclareType(name string, signature Type) *Symbol {
	return m.declare(name, FunctionSymbol, signature)
}

// DeclareLeaf is [Module.Declare] for a function that never collects or throws, so that calls of it are no safepoints.
func (m *Module) DeclareLeaf(name string, result Type, params ...Type) *Symbol {
	s := m.Declare(name, result, params...)
	m.AddAttr(s, Attr{Key: statepoint.AttrLeaf, Quoted: true})
	return s
}

// AddAttr gives a function one of LLVM's attributes, such as noinline, alwaysinline, cold or noreturn.
func (m *Module) AddAttr(function *Symbol, attr Attr) {
	m.editAttrs(function, func(list *ssa.AttrList) { list.Func = withAttr(list.Func, attr) })
}

// AddResultAttr gives a function's result an attribute, such as signext or zeroext.
func (m *Module) AddResultAttr(function *Symbol, attr Attr) {
	m.editAttrs(function, func(list *ssa.AttrList) { list.Result = withAttr(list.Result, attr) })
}

// AddParamAttr gives a function's i'th parameter an attribute, such as signext, byval or sret. Calls that name the function follow it.
func (m *Module) AddParamAttr(function *Symbol, i int, attr Attr) {
	m.editAttrs(function, func(list *ssa.AttrList) {
		if function.Kind != FunctionSymbol || uint(i) >= uint(len(m.Types.Shape(function.Type).Fields)) {
			m.Constants.NoteMisuse("@%s has no parameter %d", function.Name, i)
			return
		}
		list.Params = withParamAttr(list.Params, i, attr)
	})
}

func (m *Module) editAttrs(function *Symbol, edit func(*ssa.AttrList)) {
	if function == nil || m.Lookup(function.Name) != function {
		m.Constants.NoteMisuse("a symbol is nil, or belongs to another module")
		return
	}
	list := *m.Attrs.List(function.Attrs)
	edit(&list)
	function.Attrs = m.Attrs.Add(list)
}

// withAttr and withParamAttr copy what they change, since lists are shared.
func withAttr(attrs ssa.Attrs, attr Attr) ssa.Attrs {
	if attrs.Has(attr.Key) {
		return attrs
	}
	return append(ssa.Attrs{attr}, attrs...)
}

func withParamAttr(params []ssa.Attrs, i int, attr Attr) []ssa.Attrs {
	edited := make([]ssa.Attrs, max(len(params), i+1))
	copy(edited, params)
	edited[i] = withAttr(edited[i], attr)
	return edited
}

// Define starts the body of a function, and returns a builder that stands in its entry block.
func (m *Module) Define(name string, result Type, params ...Type) *Builder {
	const typicalInsts = 24
	s, f := m.Declare(name, result, params...), &ssa.Function{Params: make([]Value, 0, len(params))}
	if s.IsDefined() {
		m.Constants.NoteMisuse("@%s is defined twice", name)
	}
	f.Reserve(typicalInsts + len(params))
	f.Reset(m.inner(), s.ID)
	for _, t := range params {
		f.AddParam(t)
	}
	s.Body, s.GC = f, "statepoint-example"
	return &Builder{f: f, block: f.NewBlock()}
}

// DeclareGlobal returns a variable that is looked up when the module is linked.
func (m *Module) DeclareGlobal(name string, t Type) *Symbol {
	return m.declare(name, VariableSymbol, t)
}

// DefineGlobal adds a variable that starts as zero. Any reference in it is a root.
func (m *Module) DefineGlobal(name string, t Type) *Symbol {
	return m.defineGlobal(name, t, m.Constants.Zero(t))
}

// DefineBytes adds a constant array of i8. For a variable that starts with any data, clear its Constant and set its Align.
func (m *Module) DefineBytes(name, data string) *Symbol {
	t := m.Types.Array(int64(len(data)), I8)
	m.Strings = append(m.Strings, data)
	s := m.defineGlobal(name, t, m.Constants.Leaf(ssa.OpBytes, t, int64(len(m.Strings)-1)))
	s.Constant = true
	return s
}

// DefineTable adds a constant array of the addresses of functions or variables. A nil entry is null.
func (m *Module) DefineTable(name string, entries ...*Symbol) *Symbol {
	constants, addresses := Builder{f: &m.Constants}, make([]Value, len(entries))
	for i, entry := range entries {
		addresses[i] = constants.Zero(Ptr)
		if entry != nil {
			addresses[i] = constants.AddressOf(entry)
		}
	}
	t := m.Types.Array(int64(len(entries)), Ptr)
	s := m.defineGlobal(name, t, m.Constants.New(ssa.Inst{Op: ssa.OpAggregate, Type: t}, addresses...))
	s.Constant = true
	return s
}

func (m *Module) defineGlobal(name string, t Type, init Value) *Symbol {
	s := m.DeclareGlobal(name, t)
	if s.IsDefined() {
		m.Constants.NoteMisuse("@%s is defined twice", name)
	}
	s.Init = init
	return s
}

func (m *Module) declare(name string, kind SymbolKind, t Type) *Symbol {
	s := m.inner().Intern(name)
	switch {
	case name == "":
		m.Constants.NoteMisuse("a symbol needs a name")
	case s.Type == Void:
		s.Kind, s.Type = kind, t
	case s.Kind != kind || s.Type != t:
		m.Constants.NoteMisuse("@%s is declared twice, with different types", name)
	}
	return s
}
