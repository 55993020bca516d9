; Each shape of call gives the same with and without a collection inside it: a callee that is taken from
; the second field of a struct, a struct returned in registers and past them, and one returned through memory.
; RUN: @run
; OUT: 5 6 5 6 5 5 6 5 6 5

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

%many = type { i64, ptr addrspace(1), double, i64, ptr addrspace(1), i64, ptr addrspace(1) }

define void @run() gc "statepoint-example" {
  %wrong = insertvalue { ptr, ptr } poison, ptr null, 0
  %callees = insertvalue { ptr, ptr } %wrong, ptr @in_registers, 1
  call void @shapes({ ptr, ptr } %callees, i1 false)
  call void @shapes({ ptr, ptr } %callees, i1 true)
  ret void
}

define void @shapes({ ptr, ptr } %callees, i1 %collect) noinline gc "statepoint-example" {
  %memory = alloca %many
  %five = call ptr addrspace(1) @box(i64 5)
  %six = call ptr addrspace(1) @box(i64 6)
  %callee = extractvalue { ptr, ptr } %callees, 1
  %direct = call %many %callee(ptr addrspace(1) %five, ptr addrspace(1) %six, i1 %collect)
  call void @through_memory(ptr sret(%many) %memory, ptr addrspace(1) %five, ptr addrspace(1) %six, i1 %collect)
  call void @show_both(%many %direct)
  %stored = load %many, ptr %memory
  call void @show_both(%many %stored)
  call void @show(ptr addrspace(1) %five)
  ret void
}

define %many @in_registers(ptr addrspace(1) %x, ptr addrspace(1) %y, i1 %collect) noinline gc "statepoint-example" {
  %first = insertvalue %many zeroinitializer, ptr addrspace(1) %x, 1
  br i1 %collect, label %yes, label %done
yes:
  call void @gc_collect()
  br label %done
done:
  %both = insertvalue %many %first, ptr addrspace(1) %y, 6
  ret %many %both
}

define void @through_memory(ptr sret(%many) %result, ptr addrspace(1) %x, ptr addrspace(1) %y, i1 %collect) noinline gc "statepoint-example" {
  %both = call %many @in_registers(ptr addrspace(1) %x, ptr addrspace(1) %y, i1 %collect)
  store %many %both, ptr %result
  ret void
}

define void @show_both(%many %both) noinline gc "statepoint-example" {
  %x = extractvalue %many %both, 1
  %y = extractvalue %many %both, 6
  call void @show(ptr addrspace(1) %x)
  call void @show(ptr addrspace(1) %y)
  ret void
}
