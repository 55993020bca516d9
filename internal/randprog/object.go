package randprog

// This file writes programs as a front end for a language of objects would, with every variable in an alloca. Small objects
// are made, merged, compared, changed and let out on some paths. Their methods are reached through constant tables, and may throw.

import (
	"fmt"
	"slices"
	"strings"
)

// An instance has two slots, which may be null, then its class and a number.
const classOffset, numberOffset = 16, 24

// Every function takes two instances, a number and fuel. It makes calls only while it has fuel.
const methodParams = "(ref %self, ref %other, i64 %x, i64 %fuel)"

const objectHelpers = `@held = internal global ptr null
define internal void @bump(ptr %p) noinline {
  %old = load i64, ptr %p
  %new = add i64 %old, 3
  store i64 %new, ptr %p
  ret void
}
define internal void @hold(ptr %p) noinline {
  store ptr %p, ptr @held
  ret void
}
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
declare void @llvm.experimental.guard(i1, ...)
declare i64 @inspect()
`

// A method is a function of such a program that is being written.
type method struct {
	*program
	text             strings.Builder
	classes, names   int
	room             int // How many more statements it may have.
	loops            int
	isEntry, catches bool
	carried          []string // The values that the loops around this point need.
	resumes          bool     // Whether it has a twin, which it enters at a guard.
	function, result string
}

func (p *program) defineObjects() {
	classes := 2 + p.below(3)
	p.header.WriteString(objectHelpers)
	for class := range classes {
		fmt.Fprintf(&p.header, "@class%d = internal constant [2 x ptr] [ptr @step%[1]d, ptr @weigh%[1]d]\n", class)
		(&method{program: p, classes: classes, room: p.below(5)}).define(fmt.Sprint("@step", class), "ref")
		(&method{program: p, classes: classes, room: p.below(3)}).define(fmt.Sprint("@weigh", class), "{ i64, double }")
	}
	(&method{program: p, classes: classes, room: 6 + p.below(16), catches: p.oneIn(3)}).define("@work", "ref")
	(&method{program: p, classes: classes, isEntry: true, catches: true}).define("@run", "void")
}

func (m *method) emit(format string, args ...any) { fmt.Fprintf(&m.text, "  "+format+"\n", args...) }

func (m *method) name() string {
	m.names++
	return fmt.Sprint("t", m.names)
}

func (m *method) let(format string, args ...any) string {
	name := "%" + m.name()
	m.emit("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (m *method) enter(label string) { fmt.Fprintf(&m.text, "%s:\n", label) }

func (m *method) define(name, result string) {
	m.function, m.result = name, result
	for _, variable := range [...]string{"o0", "o1", "o2", "maybe", "inside", "box"} {
		m.emit("%%%s = alloca ref", variable)
	}
	m.emit("%%n = alloca i64\n  %%lent = alloca i64\n  %%pair = alloca [2 x ref]\n  %%trips = alloca [3 x i64]")
	params := methodParams
	if m.isEntry {
		params = "(i64 %x)"
		m.emit("%%fuel = add i64 0, 3")
	}
	m.emit("store i64 %%x, ptr %%n\n  store i64 0, ptr %%lent\n  store ref null, ptr %%maybe")
	for i, param := range [...]string{"%self", "%other", ""} {
		if m.isEntry || param == "" || m.room > 4 && !m.oneIn(3) {
			param = m.instance()
		}
		m.emit("store ref %s, ptr %%o%d", param, i)
	}
	m.pointInside()
	if m.isEntry {
		m.loop(6, func() { m.assign(m.call("ref", "@work", m.object())) })
		m.mix(m.numberOf(m.object()))
		m.emit("call void @print_i64(i64 %s)", m.let("load i64, ptr @sum"))
	}
	for m.room > 0 {
		m.statement()
	}
	m.leave(result)
	head := fmt.Sprintf("define %s %s %%s%s gc \"statepoint-example\" personality ptr @personality {\nentry:\n", pick(m.program, "", "", "", "weak"), result, strings.ReplaceAll(params, "%", "%%"))
	m.bodies.WriteString(spellRefs.Replace(fmt.Sprintf(head, name) + onlyEntering.Replace(m.text.String()) + "}\n"))
	if m.resumes {
		m.bodies.WriteString(spellRefs.Replace(fmt.Sprintf(head, name+".twin") + onlyEntered.Replace(m.text.String()) + "}\n"))
	}
}

// A line with one of these prefixes is a comment in the other twin.
var onlyEntering, onlyEntered = strings.NewReplacer(";entering ", ""), strings.NewReplacer(";entered ", "")

var spellRefs = strings.NewReplacer("ref ", "ptr addrspace(1) ", "ref,", "ptr addrspace(1),", "ref\n", "ptr addrspace(1)\n", "ref]", "ptr addrspace(1)]")

func (m *method) leave(result string) {
	switch result {
	case "void":
		m.emit("ret void")
	case "ref":
		m.emit("ret ref %s", m.object())
	default:
		half := m.let("insertvalue %s undef, i64 %s, 0", result, m.numberOf(m.object()))
		m.emit("ret %s %s", result, m.let("insertvalue %s %s, double %s, 1", result, half, m.let("sitofp i8 %s to double", m.let("trunc i64 %s to i8", m.number()))))
	}
}

func (m *method) object() string  { return m.let("load ref, ptr %%o%d", m.below(3)) }
func (m *method) assign(o string) { m.emit("store ref %s, ptr %%o%d", o, m.below(3)) }
func (m *method) number() string  { return m.let("load i64, ptr %%n") }

func (m *method) field(o string, offset int) string {
	return m.let("getelementptr inbounds i8, ref %s, i64 %d", o, offset)
}

func (m *method) numberOf(o string) string {
	return m.let("load i64, ref %s", m.field(o, numberOffset))
}

// mix changes the variable that conditions depend on, and the checksum.
func (m *method) mix(x string) {
	mixed := m.let("add i64 %s, %s", m.let("mul i64 %s, 6364136223846793005", m.number()), x)
	m.emit("store i64 %s, ptr %%n", mixed)
	m.emit("store i64 %s, ptr @sum", m.let("add i64 %s, %s", m.let("mul i64 %s, 31", m.let("load i64, ptr @sum")), mixed))
}

func (m *method) condition() string {
	return m.let("icmp ult i64 %s, %d", m.let("and i64 %s, 7", m.let("lshr i64 %s, %d", m.number(), m.below(60))), 1+m.below(6))
}

func (m *method) instance() string {
	o := m.let("call ref @gc_alloc(i64 2, i64 %d)", pick(m.program, 16, 16, 16, 16, 16, 16, 16, 24))
	m.emit("store ptr @class%d, ref %s", m.below(m.classes), m.field(o, classOffset))
	if !m.oneIn(5) {
		m.emit("store i64 %s, ref %s", m.number(), m.field(o, numberOffset))
	}
	return o
}

func (m *method) pointInside() {
	if m.has(derivedPointers) {
		m.emit("store ref %s, ptr %%inside", m.field(m.object(), numberOffset))
	}
}

func (m *method) branch(condition string, yes, no func()) {
	labels := [...]string{m.name(), m.name(), m.name()}
	m.emit("br i1 %s, label %%%s, label %%%s", condition, labels[0], labels[1])
	for i, side := range [...]func(){yes, no} {
		m.enter(labels[i])
		if side != nil {
			side()
		}
		m.emit("br label %%%s", labels[2])
	}
	m.enter(labels[2])
}

// loop may have two ways back, and may carry a pointer that is far outside its object.
func (m *method) loop(trips int, body func()) {
	var far, back string
	if m.has(derivedPointers) && m.oneIn(3) {
		distance := m.let("or i64 %s, 4096", m.let("and i64 %s, 255", m.number()))
		far, back = m.let("getelementptr i8, ref %s, i64 %s", m.object(), distance), m.let("sub i64 %d, %s", numberOffset, distance)
	}
	counter := m.let("getelementptr i64, ptr %%trips, i64 %d", m.loops)
	head, inside, exit := m.name(), m.name(), m.name()
	m.emit("store i64 0, ptr %s\n  br label %%%s", counter, head)
	m.enter(head)
	trip := m.let("load i64, ptr %s", counter)
	m.emit("store i64 %s, ptr %s", m.let("add i64 %s, 1", trip), counter)
	m.emit("br i1 %s, label %%%s, label %%%s", m.let("icmp ult i64 %s, %d", trip, trips), inside, exit)
	m.enter(inside)
	m.loops++
	outer := m.carried
	m.carried = append(slices.Clone(outer), "ptr "+counter)
	if far != "" {
		m.carried = append(m.carried, "ref "+far, "i64 "+back)
	}
	body()
	m.carried = outer
	if far != "" {
		m.mix(m.let("load i64, ref %s", m.let("getelementptr i8, ref %s, i64 %s", far, back)))
	}
	if m.room > 0 && m.oneIn(3) {
		rest := m.name()
		m.emit("br i1 %s, label %%%s, label %%%s", m.condition(), pick(m.program, head, head, exit), rest)
		m.enter(rest)
		m.mix(m.numberOf(m.object()))
	}
	m.loops--
	m.emit("br label %%%s", head)
	m.enter(exit)
}

func (m *method) statements() {
	for range 1 + m.below(3) {
		m.statement()
	}
}

// call yields, if the callee throws and this function catches, what was thrown or else zeros.
func (m *method) call(result, callee, self string) string {
	call := fmt.Sprintf("%s %s(ref %s, ref %s, i64 %s, i64 %s)", result, callee, self, m.object(), m.number(), m.let("sub i64 %%fuel, 1"))
	if !m.catches {
		return m.let("call %s", call)
	}
	normal, pad, join := m.name(), m.name(), m.name()
	returned := m.let("invoke %s to label %%%s unwind label %%%s", call, normal, pad)
	m.enter(normal)
	m.emit("br label %%%s", join)
	m.enter(pad)
	m.let("landingpad token cleanup")
	thrown := "zeroinitializer"
	if result == "ref" {
		thrown = m.let("call ref @gc_caught()")
	}
	m.emit("br label %%%s", join)
	m.enter(join)
	return m.let("phi %s [ %s, %%%s ], [ %s, %%%s ]", result, returned, normal, thrown, pad)
}

func (m *method) send(self string) {
	m.branch(m.let("icmp sgt i64 %%fuel, 0"), func() {
		index := m.below(2)
		callee := m.let("load ptr, ptr %s", m.let("getelementptr ptr, ptr %s, i64 %d", m.let("load ptr, ref %s", m.field(self, classOffset)), index))
		if index == 0 {
			m.assign(m.call("ref", callee, self))
			return
		}
		both := m.call("{ i64, double }", callee, self)
		m.mix(m.let("extractvalue { i64, double } %s, 0", both))
		if m.oneIn(2) {
			m.mix(m.let("bitcast double %s to i64", m.let("extractvalue { i64, double } %s, 1", both)))
		}
	}, nil)
}

// withAny uses a reference that may be null, if it is not.
func (m *method) withAny(use func(o string)) {
	var o string
	switch m.below(5) {
	case 0:
		o = m.let("load ref, ptr @root0")
	case 1, 2:
		o = m.let("load ref, ptr %%maybe")
	default:
		o = m.let("load ref, ref %s", m.field(m.object(), 8*m.below(2)))
	}
	m.branch(m.let("icmp ne ref %s, null", o), func() { use(o) }, nil)
}

func (m *method) statement() {
	m.room--
	nests := m.room > 0
	choose(m.program, []choice[func()]{
		{8, 0, func() { m.assign(m.instance()) }},
		{2, 0, func() { m.assign(m.object()) }},
		{2, 0, func() { m.assign(m.let("select i1 %s, ref %s, ref %s", m.condition(), m.instance(), m.object())) }},
		{6, 0, func() { m.mix(m.numberOf(m.object())) }},
		{3, 0, func() { m.emit("store i64 %s, ref %s", m.number(), m.field(m.object(), numberOffset)) }},
		{3, 0, func() {
			m.emit("store ref %s, ref %s", pick(m.program, m.object, m.instance)(), m.field(m.object(), 8*m.below(2)))
		}},
		{3, 0, func() {
			m.emit("store ref %s, ptr %%maybe", pick(m.program, m.instance, m.instance, m.object, func() string { return "null" })())
		}},
		{2, 0, func() { m.mix(m.let("zext i1 %s to i64", m.let("icmp eq ref %s, %s", m.object(), m.object()))) }},
		{2, 0, func() { m.branch(m.condition(), func() { m.emit("store ref %s, ptr @root0", m.object()) }, nil) }},
		{5, 0, func() { m.withAny(pick(m.program, m.send, m.assign, func(o string) { m.mix(m.numberOf(o)) })) }},
		{5, 0, func() { m.send(m.object()) }},
		{1, 0, func() { m.emit("store ptr @class%d, ref %s", m.below(m.classes), m.field(m.object(), classOffset)) }},
		{1, exceptions, func() { m.branch(m.condition(), func() { m.emit("call void @gc_throw(ref %s)", m.object()) }, nil) }},
		{1, derivedPointers, m.pointInside},
		{2, derivedPointers, func() {
			m.mix(m.let("load i64, ref %s", m.let("load ref, ptr %%inside")))
		}},
		{2, stackObjects, m.lend},
		{1, stackObjects, m.usePair},
		{2, 0, m.boxEither},
		{3, deoptState, m.inspect},
		{4, guards, m.resumeInTwin},
		{5, 0, func() {
			if nests {
				m.branch(m.condition(), m.statements, pick(m.program, nil, m.statements))
			}
		}},
		{7, 0, func() {
			if nests && m.loops < 3 && (m.room > 3 || m.loops == 0) {
				m.loop(2+m.below(3), m.statements)
			}
		}},
	})()
}

// lend lets another function at a variable, which that may keep the address of for a while.
func (m *method) lend() {
	address := "%lent"
	if m.oneIn(3) {
		m.emit("call void @hold(ptr %%lent)")
		address = m.let("load ptr, ptr @held")
	}
	if m.loops < 3 && m.oneIn(2) {
		m.loop(3, func() { m.emit("call void @bump(ptr %s)", address) })
	}
	m.emit("call void @bump(ptr %s)", address)
	m.mix(m.let("load i64, ptr %%lent"))
}

// usePair keeps references in a stack object that cannot be promoted, for one short life.
func (m *method) usePair() {
	m.emit("call void @llvm.lifetime.start.p0(ptr %%pair)")
	at := func(index string) string { return m.let("getelementptr ref, ptr %%pair, i64 %s", index) }
	m.emit("store ref %s, ptr %s", m.instance(), at("0"))
	m.emit("store ref %s, ptr %s", m.object(), at("1"))
	take := func() { m.assign(m.let("load ref, ptr %s", at(m.let("zext i1 %s to i64", m.condition())))) }
	if m.loops < 3 {
		m.loop(3, func() {
			m.mix(m.numberOf(m.instance()))
			take()
		})
	}
	m.emit("call void @llvm.lifetime.end.p0(ptr %%pair)")
}

// boxEither merges boxes of one shape that hold different types, perhaps lets the result out, and reads back what it holds.
func (m *method) boxEither() {
	isFirst, number, casts := m.condition(), m.number(), map[string][2]string{"double": {"bitcast", "bitcast"}, "i64": {"bitcast", "bitcast"}}
	var makes, reads [2]func()
	for i := range 2 {
		t, offset := pick(m.program, "i1", "i8", "i32", "i64", "double"), 0
		if casts[t] == [2]string{} {
			casts[t] = [2]string{"trunc", "zext"}
		}
		if casts[t][0] == "trunc" {
			offset = 4 * m.below(2)
		}
		makes[i] = func() {
			box := m.let("call ref @gc_alloc(i64 0, i64 8)")
			m.emit("store %s %s, ref %s", t, m.let("%s i64 %s to %s", casts[t][0], number, t), m.field(box, offset))
			m.emit("store ref %s, ptr %%box", box)
		}
		reads[i] = func() {
			m.mix(m.let("%s %s %s to i64", casts[t][1], t, m.let("load %s, ref %s", t, m.field(m.let("load ref, ptr %%box"), offset))))
		}
	}
	m.branch(isFirst, makes[0], makes[1])
	m.mix(number)
	if m.oneIn(2) {
		m.branch(m.condition(), func() { m.emit("store ref %s, ptr @root1", m.let("load ref, ptr %%box")) }, nil)
	}
	m.branch(isFirst, reads[0], reads[1])
}

// inspect shows the host an object that may be in use afterwards, but that never escapes.
func (m *method) inspect() {
	box := m.let("call ref @gc_alloc(i64 %d, i64 16)", objectSlots)
	m.emit("store ref %s, ref %s", pick(m.program, m.object, m.instance)(), box)
	for range 1 + m.below(2) {
		t := pick(m.program, "i8", "i16", "i32")
		m.emit("store %s %s, ref %s", t, m.let("trunc i64 %s to %s", m.number(), t), m.field(box, RawOffset+8*m.below(2)))
		m.mix(m.let(`call i64 @%s() [ "deopt"(i64 %s, ref %s, ref %s) ]`, Inspect, m.number(), box, m.field(box, RawOffset+8*m.below(2))))
	}
	if m.oneIn(2) {
		m.assign(m.let("load ref, ref %s", box))
	}
	if m.oneIn(3) {
		m.branch(m.condition(), func() { m.emit("store ref %s, ptr @root1", box) }, nil)
	}
}

// resumeInTwin sometimes leaves the rest of the call to a copy of the function, as an interpreter leaves a loop to compiled code.
func (m *method) resumeInTwin() {
	if m.resumes || m.isEntry {
		return
	}
	m.resumes = true
	m.branch(m.condition(), func() {
		state := append(slices.Clone(m.carried), "ptr %lent", "ptr %pair", "ptr %trips", "i64 "+m.number())
		for _, variable := range [...]string{"o0", "o1", "o2", "maybe", "inside"} {
			if variable != "inside" || m.has(derivedPointers) {
				state = append(state, "ref "+m.let("load ref, ptr %%%s", variable))
			}
		}
		bundle, result := `[ "deopt"(`+strings.Join(state, ", ")+") ]", m.name()
		m.emit(`;entered call void (i1, ...) @llvm.experimental.guard(i1 true) "statepoint-id"="7" %s`, bundle)
		m.emit(`;entering %%%s = call %s %s.twin%s "deopt-entry"="7" %s`, result, m.result, m.function, methodParams, bundle)
		m.emit(";entering ret %s %%%s", m.result, result)
		m.emit(";entering %s:", m.name())
	}, nil)
}
