package randprog

import (
	"fmt"
	"slices"
	"strings"
)

// The bounds that keep a program small and quick.
const (
	maxCost  = 4000 // Instructions that one call may run, about.
	maxDepth = 2    // Of recursion.
)

// A signature describes a generated function. Its first parameter is how deep it may recurse.
type signature struct {
	name, conv string
	result     *kind // Nil for void.
	params     []*kind
	throws     bool
	small      bool // A candidate for inlining.
	watched    bool // Its frames deoptimise while @invalid is set.
	recursions int
	cost       int
}

func (p *program) newSignature(name string) *signature {
	s := &signature{name: name, conv: pick(p, "", "", "fastcc "), params: []*kind{i32}, small: p.oneIn(3), throws: p.has(exceptions)}
	if p.has(tailCalls) && len(p.functions) > 0 && p.oneIn(3) { // As the handlers of an interpreter do, it shares a type.
		like := pick(p, p.functions...)
		s.conv, s.result, s.params = like.conv, like.result, like.params
		return s
	}
	if !p.oneIn(6) {
		s.result = pick(p, i64, p.passableKind(), p.passableKind())
	}
	if p.has(tailCalls) && p.oneIn(2) {
		s.conv, s.result = "tailcc ", pick(p, i64, i64, s.result)
	} else if p.has(wideCalls) && p.oneIn(2) {
		s.conv = pick(p, "preserve_mostcc ", "preserve_nonecc ")
	}
	if p.has(wideCalls|tailCalls) && !p.has(dynamicFrames) && p.oneIn(4) { // A dynamic frame cannot spare RBP.
		s.conv = "ghccc "
		for range p.below(10) {
			s.params = append(s.params, pick(p, i64, i32, object, interior, nullable))
		}
		s.params = append(s.params, []*kind{f64, f64, f32, f64, f32, f64}[:p.below(7)]...)
		return s
	}
	count := p.below(4)
	if p.has(wideCalls) && p.oneIn(2) {
		count = 6 + p.below(14)
	}
	for i := range count {
		// Arguments that find no register share their words with those of other tailcc calls, which would be a union.
		s.params = append(s.params, p.kindWhere(func(k *kind) bool { return k != outside && (!k.isDisguised() || s.conv != "tailcc " || i == 0) }))
	}
	return s
}

// canJumpTo reports whether s may end with a musttail call of another function.
func (s *signature) canJumpTo(callee *signature) bool {
	return s.conv == callee.conv && s.result == callee.result && s.conv != "preserve_mostcc " &&
		(s.conv == "tailcc " || slices.Equal(s.params, callee.params))
}

func (s *signature) resultName() string {
	if s.result == nil {
		return "void"
	}
	return s.result.name
}

// newBody starts a function with so many variables, and returns it with its parameters.
func (p *program) newBody(s *signature, variables int) (*body, []value) {
	b := &body{program: p, self: s, trips: 1, at: &block{name: "entry"}}
	b.blocks = append(b.blocks, b.at)
	for _, k := range s.params {
		b.keep(value{b.newName(), k})
	}
	params := slices.Clone(b.pool)
	b.depth = params[0]
	b.mutable = append(b.mutable, b.addVariable(b.let(i64, "load i64, ptr @sum")))
	for _, param := range params {
		if param.kind == slotWord { // A word that is only ever copied is not known to be a reference.
			b.observe(param)
		}
	}
	for range variables {
		k := b.anyKind()
		x := b.get(k)
		if b.oneIn(2) {
			x = b.compute(k)
		}
		b.mutable = append(b.mutable, b.addVariable(x))
	}
	return b, params
}

func (p *program) define(s *signature) {
	variables, budget := 1+p.below(4), 4+p.below(12)
	if p.has(pressure) && p.oneIn(2) {
		variables = 8 + p.below(12)
	}
	if p.oneIn(100) { // Some tables and bit sets grow only in a large function.
		variables, budget = 10+p.below(80), 60+p.below(60)
	}
	if s.small {
		variables, budget = p.below(2), p.below(3)
	}
	s.watched = s.result == i64 && p.has(deoptState|guards) && p.oneIn(2)
	b, params := p.newBody(s, variables)
	b.budget = budget
	if p.oneIn(4) {
		b.recurse()
	}
	b.statements(budget)
	b.finish()
	s.cost = b.cost
	for range maxDepth {
		s.cost = b.cost + s.recursions*s.cost
	}
	p.functions = append(p.functions, s)
	b.printAs(pick(p, "", "", "internal ", "internal ", "internal ", "weak "), params, pick(p, "", "", "", "", "noinline ", "noinline ", "alwaysinline "))
}

// defineEntry writes @run, which calls each function and catches whatever is thrown.
func (p *program) defineEntry() {
	b, params := p.newBody(&signature{name: "@run", params: []*kind{i64}}, 1+p.below(3))
	for _, callee := range p.functions {
		b.try(func() { b.callDefined(callee) })
		b.emit("call void @print_i64(%s)", b.read(checksum))
	}
	for _, root := range roots {
		b.observe(b.let(nullable, "load %s, ptr %s", refType, root))
	}
	b.observeState()
	b.flush()
	b.emit("call void @print_i64(%s)", b.let(i64, "load i64, ptr @sum"))
	b.emit("ret void")
	b.printAs("", params, "")
}

func (b *body) printAs(linkage string, params []value, attributes string) {
	s := b.self
	if s.watched {
		attributes += `"deopt-when"="invalid" `
	}
	if b.strategy != "" {
		attributes += `gc "` + b.strategy + `" `
	} else if !b.has(oddities) || b.oneIn(2) {
		attributes += `gc "statepoint-example" `
	}
	fmt.Fprintf(&b.bodies, "\ndefine %s%s%s %s(%s) %spersonality ptr @personality {\n",
		linkage, s.conv, s.resultName(), s.name, list(params), attributes)
	b.print(&b.bodies)
	b.bodies.WriteString("}\n")
}

// finish ends the block with a return or a tail call.
func (b *body) finish() {
	s := b.self
	b.observeState()
	if b.has(tailCalls) && b.oneIn(2) {
		for _, callee := range b.functions {
			if s.canJumpTo(callee) && b.cost+callee.cost < maxCost {
				b.cost += callee.cost
				b.tailCall(callee, number(i32, b.below(maxDepth+1)))
				return
			}
		}
	}
	if s.result == nil {
		b.flush()
		b.emit("ret void")
		return
	}
	result := b.get(s.result)
	b.flush()
	b.emit("ret %s", result)
}

func (b *body) tailCall(callee *signature, depth value) {
	args := b.arguments(callee, depth)
	for i, arg := range args {
		if arg.kind == raw || arg.kind == loose { // The caller's frame will be gone.
			args[i].text = "@bytes"
		}
	}
	b.flush()
	call := fmt.Sprintf("musttail call %s%s %s(%s)", callee.conv, callee.resultName(), callee.name, list(args))
	if callee.result == nil {
		b.emit("%s", call)
		b.emit("ret void")
	} else {
		b.emit("ret %s", b.let(callee.result, "%s", call))
	}
}

func (b *body) arguments(callee *signature, depth value) []value {
	args := []value{depth}
	for _, k := range callee.params[1:] {
		args = append(args, b.get(k))
	}
	return args
}

func (b *body) recurse() {
	s := b.self
	if b.trips > 1 || s.recursions == 2 {
		return
	}
	s.recursions++
	deeper, depth := b.compare("sgt", b.depth, number(i32, 0)), b.binary("sub", b.depth, number(i32, 1))
	if b.has(tailCalls) && s.conv != "preserve_mostcc " && b.oneIn(2) {
		b.when(deeper, func() { b.tailCall(s, depth) })
		return
	}
	if b.handler == nil && (s.result == nil || s.result.class == integer) && b.oneIn(2) {
		b.when(deeper, func() { b.returnRecursion(depth) })
		return
	}
	within, inside, done := b.scope(), b.newBlock(), b.newBlock()
	b.branch(deeper, inside, done)
	b.begin(inside, within)
	b.callWith(s, depth)
	b.jump(done)
	b.begin(done, within)
}

// returnRecursion ends the block with a call of the function itself, whose result it may first combine with another.
func (b *body) returnRecursion(depth value) {
	s := b.self
	call := fmt.Sprintf("%s%s %s(%s)", s.conv, s.resultName(), s.name, list(b.arguments(s, depth)))
	b.flush()
	if s.result == nil {
		b.emit("call %s", call)
		b.emit("ret void")
		return
	}
	other, result := b.get(s.result), b.call(s.result, call, false)
	if !b.oneIn(3) {
		result = b.binary(pick(b.program, "add", "add", "mul", "xor", "and", "or", "sub"), result, other)
	}
	b.emit("ret %s", result)
}

func (b *body) callFunction() {
	if len(b.functions) > 0 {
		if callee := pick(b.program, b.functions...); b.cost+b.trips*callee.cost < maxCost/(1+b.self.recursions) {
			b.callDefined(callee)
			return
		}
	}
	b.keep(b.allocate())
}

func (b *body) callDefined(callee *signature) {
	b.cost += b.trips * callee.cost
	b.callWith(callee, number(i32, b.below(maxDepth+1)))
}

func (b *body) callWith(callee *signature, depth value) {
	args, target := b.arguments(callee, depth), callee.name
	if b.oneIn(6) {
		slot := b.alloca("ptr", 8)
		b.emit("store ptr %s, ptr %s", target, slot)
		target = b.let(raw, "load volatile ptr, ptr %s", slot).text
	}
	var call strings.Builder
	fmt.Fprintf(&call, "%s%s %s(%s)", callee.conv, callee.resultName(), target, list(args))
	if b.has(directives) && b.oneIn(3) {
		fmt.Fprintf(&call, ` "statepoint-id"="%d"`, b.below(4))
		if target == callee.name && b.oneIn(2) {
			fmt.Fprintf(&call, ` "statepoint-num-patch-bytes"="%d"`, 5+b.below(20))
		}
	}
	if b.self.watched && b.oneIn(2) {
		call.WriteString(" " + b.readableState())
	} else if b.has(deoptState) && !b.self.watched && b.oneIn(2) {
		state := make([]value, b.below(5))
		for i := range state {
			state[i] = b.get(b.kindWhere(func(k *kind) bool { return k.members == nil && k.bits <= 64 && !k.isDisguised() }))
		}
		fmt.Fprintf(&call, ` [ "deopt"(%s) ]`, list(state))
	}
	if result := b.call(callee.result, call.String(), callee.throws); result.kind == slotWord || result.kind != nil && !b.oneIn(8) {
		b.observe(b.keep(result))
	}
}

// call writes a call, or an invoke if there is a handler and the callee throws, or sometimes though it does not.
func (b *body) call(result *kind, call string, throws bool) (v value) {
	var next *block
	if b.handler == nil || !throws && b.oneIn(2) {
		call = "call " + call
	} else {
		next = b.newBlock()
		call = fmt.Sprintf("invoke %s to %s unwind %s", call, b.to(next), b.to(b.handler))
	}
	if result == nil {
		b.emit("%s", call)
	} else {
		v = b.let(result, "%s", call)
	}
	if next != nil {
		b.begin(next, b.scope())
	}
	return v
}

// transition returns a bundle that makes a call leave managed code, or often nothing.
func (b *body) transition() string {
	if !b.has(transitions) || b.oneIn(2) {
		return ""
	}
	return fmt.Sprintf(` [ "gc-transition"(%s) ]`, list([]value{b.get(i64), b.get(i32)}[:b.below(3)]))
}

// readableState returns a deopt bundle of the form that Inspect describes.
func (b *body) readableState() string {
	var state []value
	for range 1 + b.below(3) {
		state = append(state, b.get(i64), b.get(object), b.get(interior))
	}
	return fmt.Sprintf(`[ "deopt"(%s) ]`, list(state))
}

func (b *body) inspect() {
	name := b.declare("@"+Inspect, "declare i64 @"+Inspect+"()")
	b.observe(b.call(i64, "i64 "+name+"() "+b.readableState(), false))
}

func (b *body) guard() {
	if b.self.result != i64 {
		return
	}
	holds := b.binary("or", b.condition(), b.condition())
	if b.self.watched && b.oneIn(3) {
		holds = number(i1, 1)
	}
	if b.oneIn(2) {
		name := b.declare("@llvm.experimental.guard", "declare void @llvm.experimental.guard(i1, ...)")
		b.emit("call void (i1, ...) %s(%s) %s", name, holds, b.readableState())
		return
	}
	b.when(b.binary("xor", holds, number(i1, 1)), func() {
		name := b.declare("@llvm.experimental.deoptimize.i64", "declare i64 @llvm.experimental.deoptimize.i64(...)")
		b.emit("ret %s", b.let(i64, "call i64 (...) %s() %s", name, b.readableState()))
	})
}

func (b *body) invalidate() {
	b.emit("store %s, ptr @invalid", b.let(i32, "zext %s to i32", b.binary("and", b.condition(), b.condition())))
}

func (b *body) callVariadic() {
	pairs := 1 + b.below(10)
	args := []value{number(i32, pairs)}
	for range pairs {
		args = append(args, b.get(i64), b.withoutNaN(b.get(f64)))
	}
	b.observe(b.let(i64, "call i64 (i32, ...) %s(%s)", b.helper("@digest"), list(args)))
}

// intrinsic declares and calls an intrinsic.
func (b *body) intrinsic(result *kind, name string, args ...value) value {
	params := make([]string, len(args))
	for i, arg := range args {
		params[i] = arg.kind.name
	}
	name = "@llvm." + name
	b.declare(name, fmt.Sprintf("declare %s %s(%s)", result.name, name, strings.Join(params, ", ")))
	if result.name == "void" {
		b.emit("call void %s(%s)", name, list(args))
		return value{}
	}
	return b.let(result, "call %s %s(%s)", result.name, name, list(args))
}
