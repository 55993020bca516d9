; References stay roots in the registers that preserve_mostcc keeps, also across a throw,
; and loops of tail calls under preserve_nonecc and ghccc run in constant stack.
; RUN: @kept 0
; OUT: 1 2 3 4 5 6 7 8 9 10
; RUN: @kept 1
; OUT: 1 2 3 4 5 6 7 8 9 10
; RUN: @loops 3000000
; OUT: 3000007 3000007
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @gc_throw(ptr addrspace(1))
declare void @print_i64(i64)
declare i32 @personality(...)

define ptr addrspace(1) @box(i64 %x) noinline {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %x, ptr addrspace(1) %box
  ret ptr addrspace(1) %box
}

define void @show(ptr addrspace(1) %box) noinline {
  %x = load i64, ptr addrspace(1) %box
  call void @print_i64(i64 %x)
  ret void
}

define preserve_mostcc void @slow(i1 %throws) noinline {
  call void @gc_collect()
  br i1 %throws, label %throw, label %done
throw:
  call void @gc_throw(ptr addrspace(1) null)
  unreachable
done:
  ret void
}

define void @kept(i64 %n) personality ptr @personality {
  %throws = icmp ne i64 %n, 0
  %b1 = call ptr addrspace(1) @box(i64 1)
  %b2 = call ptr addrspace(1) @box(i64 2)
  %b3 = call ptr addrspace(1) @box(i64 3)
  %b4 = call ptr addrspace(1) @box(i64 4)
  %b5 = call ptr addrspace(1) @box(i64 5)
  %b6 = call ptr addrspace(1) @box(i64 6)
  %b7 = call ptr addrspace(1) @box(i64 7)
  %b8 = call ptr addrspace(1) @box(i64 8)
  %b9 = call ptr addrspace(1) @box(i64 9)
  %b10 = call ptr addrspace(1) @box(i64 10)
  %x1 = load volatile i64, ptr addrspace(1) %b1
  %x2 = load volatile i64, ptr addrspace(1) %b2
  %x3 = load volatile i64, ptr addrspace(1) %b3
  %x4 = load volatile i64, ptr addrspace(1) %b4
  %x5 = load volatile i64, ptr addrspace(1) %b5
  %x6 = load volatile i64, ptr addrspace(1) %b6
  %x7 = load volatile i64, ptr addrspace(1) %b7
  %x8 = load volatile i64, ptr addrspace(1) %b8
  %x9 = load volatile i64, ptr addrspace(1) %b9
  %x10 = load volatile i64, ptr addrspace(1) %b10
  invoke preserve_mostcc void @slow(i1 %throws) to label %after unwind label %caught
caught:
  %pad = landingpad token cleanup
  br label %after
after:
  call void @show(ptr addrspace(1) %b1)
  call void @show(ptr addrspace(1) %b2)
  call void @show(ptr addrspace(1) %b3)
  call void @show(ptr addrspace(1) %b4)
  call void @show(ptr addrspace(1) %b5)
  call void @show(ptr addrspace(1) %b6)
  call void @show(ptr addrspace(1) %b7)
  call void @show(ptr addrspace(1) %b8)
  call void @show(ptr addrspace(1) %b9)
  call void @show(ptr addrspace(1) %b10)
  ret void
}

define preserve_nonecc void @step_preserve_nonecc(i64 %n, ptr addrspace(1) %box, ptr %self) noinline {
  %done = icmp eq i64 %n, 0
  br i1 %done, label %stop, label %again
stop:
  call void @gc_collect()
  call void @show(ptr addrspace(1) %box)
  ret void
again:
  %old = load i64, ptr addrspace(1) %box
  %new = add i64 %old, 1
  store i64 %new, ptr addrspace(1) %box
  %left = sub i64 %n, 1
  tail call preserve_nonecc void %self(i64 %left, ptr addrspace(1) %box, ptr %self)
  ret void
}

define ghccc void @step_ghccc(i64 %n, ptr addrspace(1) %box, ptr %self) noinline {
  %done = icmp eq i64 %n, 0
  br i1 %done, label %stop, label %again
stop:
  call void @gc_collect()
  call void @show(ptr addrspace(1) %box)
  ret void
again:
  %old = load i64, ptr addrspace(1) %box
  %new = add i64 %old, 1
  store i64 %new, ptr addrspace(1) %box
  %left = sub i64 %n, 1
  tail call ghccc void %self(i64 %left, ptr addrspace(1) %box, ptr %self)
  ret void
}

define void @loops(i64 %n) {
  %first = call ptr addrspace(1) @box(i64 7)
  %second = call ptr addrspace(1) @box(i64 7)
  call preserve_nonecc void @step_preserve_nonecc(i64 %n, ptr addrspace(1) %first, ptr @step_preserve_nonecc)
  call ghccc void @step_ghccc(i64 %n, ptr addrspace(1) %second, ptr @step_ghccc)
  ret void
}
