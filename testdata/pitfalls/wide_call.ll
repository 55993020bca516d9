; A collection three frames below a call of twenty arguments, with references among those on the stack.
; The walk must step over the arguments to find the caller's own references.
; RUN: @run
; OUT: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 99

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

define internal ptr addrspace(1) @box(i64 %n) noinline gc "statepoint-example" {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %n, ptr addrspace(1) %box
  ret ptr addrspace(1) %box
}

define internal void @show(ptr addrspace(1) %box) noinline gc "statepoint-example" {
  %n = load i64, ptr addrspace(1) %box
  call void @print_i64(i64 %n)
  ret void
}

define void @run() gc "statepoint-example" {
  %kept = call ptr addrspace(1) @box(i64 99)
  %r1 = call ptr addrspace(1) @box(i64 1)
  %r3 = call ptr addrspace(1) @box(i64 3)
  %r5 = call ptr addrspace(1) @box(i64 5)
  %r7 = call ptr addrspace(1) @box(i64 7)
  %r9 = call ptr addrspace(1) @box(i64 9)
  %r11 = call ptr addrspace(1) @box(i64 11)
  %r13 = call ptr addrspace(1) @box(i64 13)
  %r15 = call ptr addrspace(1) @box(i64 15)
  %r17 = call ptr addrspace(1) @box(i64 17)
  %r19 = call ptr addrspace(1) @box(i64 19)
  call void @wide(i64 0, ptr addrspace(1) %r1, i64 2, ptr addrspace(1) %r3, i64 4, ptr addrspace(1) %r5, i64 6, ptr addrspace(1) %r7, i64 8, ptr addrspace(1) %r9, i64 10, ptr addrspace(1) %r11, i64 12, ptr addrspace(1) %r13, i64 14, ptr addrspace(1) %r15, i64 16, ptr addrspace(1) %r17, i64 18, ptr addrspace(1) %r19)
  call void @show(ptr addrspace(1) %kept)
  ret void
}

define void @wide(i64 %n0, ptr addrspace(1) %r1, i64 %n2, ptr addrspace(1) %r3, i64 %n4, ptr addrspace(1) %r5, i64 %n6, ptr addrspace(1) %r7, i64 %n8, ptr addrspace(1) %r9, i64 %n10, ptr addrspace(1) %r11, i64 %n12, ptr addrspace(1) %r13, i64 %n14, ptr addrspace(1) %r15, i64 %n16, ptr addrspace(1) %r17, i64 %n18, ptr addrspace(1) %r19) noinline gc "statepoint-example" {
  call void @below(i64 2)
  call void @print_i64(i64 %n0)
  call void @show(ptr addrspace(1) %r1)
  call void @print_i64(i64 %n2)
  call void @show(ptr addrspace(1) %r3)
  call void @print_i64(i64 %n4)
  call void @show(ptr addrspace(1) %r5)
  call void @print_i64(i64 %n6)
  call void @show(ptr addrspace(1) %r7)
  call void @print_i64(i64 %n8)
  call void @show(ptr addrspace(1) %r9)
  call void @print_i64(i64 %n10)
  call void @show(ptr addrspace(1) %r11)
  call void @print_i64(i64 %n12)
  call void @show(ptr addrspace(1) %r13)
  call void @print_i64(i64 %n14)
  call void @show(ptr addrspace(1) %r15)
  call void @print_i64(i64 %n16)
  call void @show(ptr addrspace(1) %r17)
  call void @print_i64(i64 %n18)
  call void @show(ptr addrspace(1) %r19)
  ret void
}

define void @below(i64 %frames) noinline gc "statepoint-example" {
  %deeper = icmp sgt i64 %frames, 0
  br i1 %deeper, label %recurse, label %collect
recurse:
  %fewer = sub i64 %frames, 1
  notail call void @below(i64 %fewer)
  br label %collect
collect:
  call void @gc_collect()
  ret void
}
