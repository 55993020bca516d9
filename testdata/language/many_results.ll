; More results than there are registers, references among them, from an invoke.
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)
declare void @gc_throw(ptr addrspace(1))
declare ptr addrspace(1) @gc_caught()

%many = type { ptr addrspace(1), double, [3 x ptr addrspace(1)], <2 x ptr addrspace(1)>, i128, [4 x float] }

define ptr addrspace(1) @box(i64 %value) noinline gc "statepoint-example" {
  %cell = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %value, ptr addrspace(1) %cell
  ret ptr addrspace(1) %cell
}

define void @show(ptr addrspace(1) %cell) noinline gc "statepoint-example" {
  %value = load i64, ptr addrspace(1) %cell
  call void @print_i64(i64 %value)
  ret void
}

define %many @make(i64 %n) noinline gc "statepoint-example" {
  %a = call ptr addrspace(1) @box(i64 %n)
  %negative = icmp slt i64 %n, 0
  br i1 %negative, label %throw, label %fill
throw:
  call void @gc_throw(ptr addrspace(1) %a)
  unreachable
fill:
  %b = call ptr addrspace(1) @box(i64 20)
  %c = call ptr addrspace(1) @box(i64 30)
  %v = insertelement <2 x ptr addrspace(1)> zeroinitializer, ptr addrspace(1) %c, i32 1
  %r0 = insertvalue %many zeroinitializer, ptr addrspace(1) %a, 0
  %r1 = insertvalue %many %r0, ptr addrspace(1) %b, 2, 2
  %r2 = insertvalue %many %r1, <2 x ptr addrspace(1)> %v, 3
  %r3 = insertvalue %many %r2, i128 -40, 4
  %r4 = insertvalue %many %r3, float 50.0, 5, 3
  ret %many %r4
}

define void @try(i64 %n) noinline gc "statepoint-example" personality ptr null {
  %r = invoke %many @make(i64 %n) to label %made unwind label %caught
made:
  call void @gc_collect()
  %a = extractvalue %many %r, 0
  call void @show(ptr addrspace(1) %a)
  %b = extractvalue %many %r, 2, 2
  call void @show(ptr addrspace(1) %b)
  %v = extractvalue %many %r, 3
  %c = extractelement <2 x ptr addrspace(1)> %v, i32 1
  call void @show(ptr addrspace(1) %c)
  %wide = extractvalue %many %r, 4
  %d = trunc i128 %wide to i64
  call void @print_i64(i64 %d)
  %real = extractvalue %many %r, 5, 3
  %e = fptosi float %real to i64
  call void @print_i64(i64 %e)
  ret void
caught:
  %pad = landingpad { ptr, i32 } cleanup
  call void @gc_collect()
  resume { ptr, i32 } %pad
}

define void @run(i64 %n) gc "statepoint-example" personality ptr null {
  call void @try(i64 %n)
  invoke void @try(i64 -1) to label %done unwind label %caught
caught:
  %pad = landingpad { ptr, i32 } cleanup
  %thrown = call ptr addrspace(1) @gc_caught()
  call void @show(ptr addrspace(1) %thrown)
  br label %done
done:
  ret void
}
