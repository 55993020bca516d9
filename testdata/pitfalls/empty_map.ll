; A site with no references follows one that has some, and their places now hold numbers that look like them.
; Nothing may be taken for a root there.
; RUN: @run
; OUT: 1 0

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

@copy = global i64 0

define void @run() gc "statepoint-example" {
  %box = call ptr addrspace(1) @box(i64 1)
  call void @gc_collect()
  call void @show(ptr addrspace(1) %box)
  %address = ptrtoint ptr addrspace(1) %box to i64
  store volatile i64 %address, ptr @copy
  %number = load volatile i64, ptr @copy
  call void @gc_collect()
  %before = load volatile i64, ptr @copy
  %change = sub i64 %number, %before
  call void @print_i64(i64 %change)
  ret void
}
