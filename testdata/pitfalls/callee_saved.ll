; References wait in callee-saved registers under five frames. Only the third saves one of those registers.
; RUN: @run
; OUT: 3 1 2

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
  %saved = call ptr addrspace(1) @box(i64 1)
  %untouched = call ptr addrspace(1) @box(i64 2)
  call void @frame1()
  call void @show(ptr addrspace(1) %saved)
  call void @show(ptr addrspace(1) %untouched)
  ret void
}

define void @frame1() noinline gc "statepoint-example" {
  notail call void @frame2()
  ret void
}

define void @frame2() noinline gc "statepoint-example" {
  notail call void @frame3()
  ret void
}

define void @frame3() noinline gc "statepoint-example" {
  %own = call ptr addrspace(1) @box(i64 3)
  notail call void @frame4()
  call void @show(ptr addrspace(1) %own)
  ret void
}

define void @frame4() noinline gc "statepoint-example" {
  notail call void @frame5()
  ret void
}

define void @frame5() noinline gc "statepoint-example" {
  notail call void @gc_collect()
  ret void
}
