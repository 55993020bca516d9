package randprog

import (
	"fmt"
	"strings"
)

// tableAddress points at one byte, so no other code may be given one.
var tableAddress = &kind{name: "ptr"}

// tableSwitch writes a switch whose cases only choose constants, or only say whether to run a block.
func (b *body) tableSwitch() {
	k := pick(b.program, i8, i16, i32, i32, i64)
	first, span := pick(b.program, 0, 0, -5, 120, 1<<31-9), pick(b.program, 4, 8, 32, 64, 128)
	x := b.binary("add", b.binary("urem", b.get(k), number(k, span+2)), number(k, first-1))
	outer, variables := b.scope(), b.tableVariables()
	within, done, other := b.scope(), b.newBlock(), b.newBlock()
	values := b.random.Perm(span)[:min(span, max(3+b.below(12), span/12))]
	arms, style := make([]*block, len(values)), b.below(3)
	var cases strings.Builder
	for i, v := range values {
		arms[i] = b.newBlock()
		fmt.Fprintf(&cases, " %s, %s", number(k, first+v), b.to(arms[i]))
	}
	b.emit("switch %s, %s [%s ]", x, b.to(other), cases.String())
	assign := func(arm *block, v int) {
		b.begin(arm, within)
		for _, variable := range variables {
			b.vars[variable] = b.tableEntry(b.vars[variable].kind, style, v)
		}
	}
	for i, v := range values {
		assign(arms[i], v)
		b.jump(done)
	}
	assign(other, -2)
	if b.oneIn(2) {
		b.statements(1)
	}
	b.jump(done)
	b.begin(done, within)
	for _, variable := range variables {
		b.observe(b.vars[variable])
	}
	b.vars, b.homes = b.vars[:outer.vars], b.homes[:outer.vars]
}

func (b *body) tableVariables() (variables []int) {
	for range b.below(3) {
		k := pick(b.program, i1, i1, i8, i16, i32, i64, f32, f64, tableAddress)
		variables = append(variables, len(b.vars))
		b.vars, b.homes = append(b.vars, b.tableEntry(k, 0, 0)), append(b.homes, "")
	}
	return variables
}

// tableEntry returns a constant for a case: in one style any, in another a small one, and in the third a multiple of the case.
func (b *body) tableEntry(k *kind, style, index int) value {
	switch {
	case k == tableAddress:
		name := fmt.Sprintf("@entry%d", b.below(4))
		return value{b.declare(name, fmt.Sprintf(`%s = private constant i8 %s`, name, name[len(name)-1:])), k}
	case style == 0 || k.class != integer || k == i1:
		return b.constant(k)
	case style == 1:
		return number(k, b.below(200)-b.below(2)*100)
	}
	return number(k, 3*index-7)
}

// tableSearch looks for a key in a constant table that another leads to, as an interface call does. The key is often a constant.
func (b *body) tableSearch() {
	const rows = 4
	b.declare("@keys", "@keys = private constant [4 x { i32, i32 }] [{ i32, i32 } { i32 2, i32 11 }, { i32, i32 } { i32 0, i32 22 }, "+
		"{ i32, i32 } { i32 3, i32 33 }, { i32, i32 } { i32 1, i32 44 }]")
	key := number(i32, b.below(rows))
	if b.oneIn(3) {
		key = b.binary("urem", b.get(i32), number(i32, rows))
	}
	table := b.let(tableAddress, "load ptr, ptr %s", b.declare("@keyed", "@keyed = private constant ptr @keys"))
	outer, index := b.scope(), b.addVariable(number(i64, 0))
	within, search, done := b.scope(), b.newBlock(), b.newBlock()
	b.jump(search)
	b.begin(search, within, index)
	row := b.let(tableAddress, "getelementptr { i32, i32 }, %s, %s", table, b.read(index))
	b.write(index, b.binary("add", b.read(index), number(i64, 1)))
	b.branch(b.compare("eq", b.let(i32, "load i32, %s", row), key), done, search)
	b.begin(done, within)
	b.observe(b.read(index))
	b.observe(b.let(i32, "load i32, %s", b.let(tableAddress, "getelementptr i8, %s, i64 4", row)))
	b.vars, b.homes = b.vars[:outer.vars], b.homes[:outer.vars]
}
