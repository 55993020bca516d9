; A callee saves its caller's registers, reuses them, collects and throws.
; The handler reads the references that were in those registers.
; RUN: @run
; OUT: 8 1 2 3 9

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @gc_throw(ptr addrspace(1))
declare ptr addrspace(1) @gc_caught()
declare void @print_i64(i64)
declare i32 @personality(...)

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

define void @run() gc "statepoint-example" personality ptr @personality {
  %a = call ptr addrspace(1) @box(i64 1)
  %b = call ptr addrspace(1) @box(i64 2)
  %c = call ptr addrspace(1) @box(i64 3)
  invoke void @thrower() to label %returned unwind label %handler
returned:
  ret void
handler:
  %pad = landingpad token cleanup
  %thrown = call ptr addrspace(1) @gc_caught()
  call void @show(ptr addrspace(1) %a)
  call void @show(ptr addrspace(1) %b)
  call void @show(ptr addrspace(1) %c)
  call void @show(ptr addrspace(1) %thrown)
  ret void
}

define void @thrower() noinline gc "statepoint-example" {
  %x = call ptr addrspace(1) @box(i64 8)
  %y = call ptr addrspace(1) @box(i64 9)
  call void @gc_collect()
  call void @show(ptr addrspace(1) %x)
  call void @gc_throw(ptr addrspace(1) %y)
  unreachable
}
