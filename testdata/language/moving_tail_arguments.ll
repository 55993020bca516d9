; Each hop allocates, so references in overflow words move while tail calls and wide results carry them.
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @print_i64(i64)

define tailcc [6 x ptr addrspace(1)] @hop(i64 %n, [9 x ptr addrspace(1)] %in) noinline gc "statepoint-example" {
  %fresh = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %old = extractvalue [9 x ptr addrspace(1)] %in, 8
  %value = load i64, ptr addrspace(1) %old
  %sum = add i64 %value, %n
  store i64 %sum, ptr addrspace(1) %fresh
  %done = icmp eq i64 %n, 0
  br i1 %done, label %exit, label %more
more:
  %less = sub i64 %n, 1
  %next = insertvalue [9 x ptr addrspace(1)] %in, ptr addrspace(1) %fresh, 8
  %result = musttail call tailcc [6 x ptr addrspace(1)] @hop(i64 %less, [9 x ptr addrspace(1)] %next)
  ret [6 x ptr addrspace(1)] %result
exit:
  %out = insertvalue [6 x ptr addrspace(1)] zeroinitializer, ptr addrspace(1) %fresh, 5
  ret [6 x ptr addrspace(1)] %out
}

define void @run(i64 %n) gc "statepoint-example" {
  %first = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %in = insertvalue [9 x ptr addrspace(1)] zeroinitializer, ptr addrspace(1) %first, 8
  %out = call tailcc [6 x ptr addrspace(1)] @hop(i64 %n, [9 x ptr addrspace(1)] %in)
  %last = extractvalue [6 x ptr addrspace(1)] %out, 5
  %total = load i64, ptr addrspace(1) %last
  call void @print_i64(i64 %total)
  ret void
}
