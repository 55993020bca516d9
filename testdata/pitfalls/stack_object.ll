; A reference may point at a stack object. Only what is stored in the object moves.
; RUN: @run
; OUT: 1 7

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
  %object = alloca { ptr addrspace(1), i64 }
  %box = call ptr addrspace(1) @box(i64 7)
  store ptr addrspace(1) %box, ptr %object
  %as.reference = addrspacecast ptr %object to ptr addrspace(1)
  %after = call ptr addrspace(1) @collecting(ptr addrspace(1) %as.reference)
  %as.pointer = addrspacecast ptr addrspace(1) %after to ptr
  %stayed = icmp eq ptr %as.pointer, %object
  %flag = zext i1 %stayed to i64
  call void @print_i64(i64 %flag)
  %moved = load ptr addrspace(1), ptr %as.pointer
  call void @show(ptr addrspace(1) %moved)
  ret void
}

define ptr addrspace(1) @collecting(ptr addrspace(1) %p) noinline gc "statepoint-example" {
  call void @gc_collect()
  ret ptr addrspace(1) %p
}
