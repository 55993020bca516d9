; tailcc calls run in constant stack, with more references than there are argument registers.
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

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

define tailcc ptr addrspace(1) @few(i64 %n, ptr addrspace(1) %a, ptr addrspace(1) %b) noinline gc "statepoint-example" {
  %done = icmp eq i64 %n, 0
  br i1 %done, label %exit, label %more
more:
  %less = sub i64 %n, 1
  %result = call tailcc ptr addrspace(1) @many(i64 %less, i64 1, i64 2, i64 3, i64 4, i64 5, ptr addrspace(1) %a, i128 6, ptr addrspace(1) %b)
  br label %exit
exit:
  %first = phi ptr addrspace(1) [ %a, %0 ], [ %result, %more ]
  ret ptr addrspace(1) %first
}

define tailcc ptr addrspace(1) @many(i64 %n, i64 %p, i64 %q, i64 %r, i64 %s, i64 %t, ptr addrspace(1) %a, i128 %u, ptr addrspace(1) %b) noinline gc "statepoint-example" {
  %last = icmp ult i64 %n, 2
  br i1 %last, label %collect, label %again
collect:
  call void @gc_collect()
  %narrow = trunc i128 %u to i64
  %sum = add i64 %t, %narrow
  call void @print_i64(i64 %sum)
  br label %again
again:
  %result = musttail call tailcc ptr addrspace(1) @few(i64 %n, ptr addrspace(1) %b, ptr addrspace(1) %a)
  ret ptr addrspace(1) %result
}

define void @run(i64 %n) gc "statepoint-example" {
  %a = call ptr addrspace(1) @box(i64 100)
  %b = call ptr addrspace(1) @box(i64 200)
  %odd = call tailcc ptr addrspace(1) @few(i64 %n, ptr addrspace(1) %a, ptr addrspace(1) %b)
  call void @show(ptr addrspace(1) %odd)
  %even = call tailcc ptr addrspace(1) @few(i64 20000, ptr addrspace(1) %a, ptr addrspace(1) %b)
  call void @show(ptr addrspace(1) %even)
  ret void
}
