package randprog

// This file writes what real front ends emit beside their computing.

import (
	"cmp"
	"fmt"
	"strings"
)

// hide passes values through inline assembly that has no instructions.
func (b *body) hide() {
	fitsRegister := func(k *kind) bool { return k.class == pointer || k == i64 || k == i32 }
	x, y := b.get(b.kindWhere(fitsRegister)), b.get(b.kindWhere(fitsRegister))
	asm, clobbers := pick(b.program, `asm ""`, `asm sideeffect ""`), pick(b.program, "", ",~{memory}")
	if b.oneIn(2) {
		b.observe(b.keep(b.let(x.kind, `call %s %s, "=r,0,r%s"(%s, %s)`, x.kind.name, asm, clobbers, x, y)))
		return
	}
	both := structKind(y.kind, x.kind)
	swapped := b.let(both, `call %s %s, "=r,=r,1,0%s"(%s, %s)`, both.name, asm, clobbers, x, y)
	b.keep(b.extract(swapped, 0))
	b.observe(b.keep(b.extract(swapped, 1)))
}

// frameAddress asks for it in a function that is never inlined, and compares the answers from either side of a collection.
func (b *body) frameAddress() {
	name := b.declare("@stays", `declare ptr @llvm.frameaddress.p0(i32)
define internal i1 @stays() gc "statepoint-example" {
  %before = call ptr @llvm.frameaddress.p0(i32 0)
  call void @gc_collect()
  %after = call ptr @llvm.frameaddress.p0(i32 0)
  %same = icmp eq ptr %before, %after
  %known = icmp ne ptr %after, null
  %both = and i1 %same, %known
  ret i1 %both
}`)
	b.observe(b.call(i1, "i1 "+name+"()", false))
}

// listedRoot keeps an object in a root of llvm.gcroot for a while, which gives the function a strategy of that kind.
func (b *body) listedRoot() {
	b.declare("@llvm.gcroot", "declare void @llvm.gcroot(ptr, ptr)\n@llvm_gc_root_chain = global ptr null")
	b.strategy = cmp.Or(b.strategy, pick(b.program, "shadow-stack", "shadow-stack", "erlang"))
	root := b.alloca(refType, 8)
	b.entry = append(b.entry, fmt.Sprintf("call void @llvm.gcroot(ptr %s, ptr @table)", root))
	b.emit("store %s, ptr %s", b.get(object), root)
	b.statements(b.below(3))
	b.observe(b.keep(b.let(object, "load %s, ptr %s", refType, root)))
}

// threadLocal exchanges a number and a reference with those that the thread keeps.
func (b *body) threadLocal() {
	const both = "{ i64, " + refType + " }"
	address := value{b.declare("@local", "@local = internal thread_local global "+both+" { i64 7, "+refType+" null }"), raw}
	if b.oneIn(2) {
		address = b.intrinsic(raw, "threadlocal.address.p0", address)
	}
	slot := b.offset(raw, address, 8)
	b.observe(b.let(i64, "load i64, %s", address))
	b.emit("store %s, %s", b.get(i64), address)
	b.observe(b.keep(b.let(nullable, "load %s, %s", refType, slot)))
	b.emit("store %s, %s", b.get(object), slot)
}

// patchpoint records some values, and may make a call that collects.
func (b *body) patchpoint() {
	live := list([]value{b.get(i64), b.get(object), b.get(interior), b.get(i32)}[:1+b.below(4)])
	if b.oneIn(2) {
		name := b.declare("@llvm.experimental.stackmap", "declare void @llvm.experimental.stackmap(i64, i32, ...)")
		b.emit("call void (i64, i32, ...) %s(i64 %d, i32 %d, %s)", name, b.names, pick(b.program, 0, 0, 8), live)
		return
	}
	const signature = "i64 (i64, i32, ptr, i32, ...)"
	name := b.declare("@llvm.experimental.patchpoint.i64", "declare i64 @llvm.experimental.patchpoint.i64(i64, i32, ptr, i32, ...)")
	patched := b.declare("@patched", strings.Replace(helpers["@relay"], "@relay", "@patched", 1)) // That one is only called directly.
	callee := pick(b.program, "null", patched, patched)
	result := b.call(i64, fmt.Sprintf("%s %s(i64 %d, i32 16, ptr %s, i32 1, %s, %s)", signature, name, b.names, callee, b.get(i64), live), false)
	if callee != "null" {
		b.observe(result)
	}
}

func (b *body) frontEnd() {
	pick(b.program, (*body).hide, (*body).hide, (*body).frameAddress, (*body).patchpoint, (*body).threadLocal, (*body).listedRoot)(b)
}
