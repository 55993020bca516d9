; A call starts @sum in the middle of its inner loop. The limit follows from the argument, and the table is the caller's.
declare void @llvm.experimental.guard(i1, ...)
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @print_i64(i64)

define i64 @sum(i64 %n) {
entry:
  %table = alloca [2 x i64]
  store [2 x i64] [i64 1, i64 2], ptr %table
  %limit = add i64 %n, 1
  %first = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 1, ptr addrspace(1) %first
  br label %outer
outer:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %so.far = phi ptr addrspace(1) [ %first, %entry ], [ %new, %latch ]
  br label %inner
inner:
  %j = phi i64 [ 0, %outer ], [ %j.next, %inner ]
  %box = phi ptr addrspace(1) [ %so.far, %outer ], [ %new, %inner ]
  %new = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  call void (i1, ...) @llvm.experimental.guard(i1 true) "statepoint-id"="5" [ "deopt"(i64 %i, i64 %j, ptr addrspace(1) %box, ptr addrspace(1) %new, ptr %table) ]
  %old = load i64, ptr addrspace(1) %box
  %at = getelementptr i64, ptr %table, i64 %j
  %step = load i64, ptr %at
  %total = add i64 %old, %step
  store i64 %total, ptr addrspace(1) %new
  %j.next = add i64 %j, 1
  %more = icmp ult i64 %j.next, 2
  br i1 %more, label %inner, label %latch
latch:
  %i.next = add i64 %i, 1
  %again = icmp ult i64 %i.next, %limit
  br i1 %again, label %outer, label %done
done:
  ret i64 %total
}

define void @run(i64 %n) {
  %whole = call i64 @sum(i64 %n)
  call void @print_i64(i64 %whole)
  %table = alloca [2 x i64]
  store [2 x i64] [i64 2, i64 4], ptr %table
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 1000, ptr addrspace(1) %box
  %new = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %rest = call i64 @sum(i64 %n) "deopt-entry"="5" [ "deopt"(i64 2, i64 1, ptr addrspace(1) %box, ptr addrspace(1) %new, ptr %table) ]
  call void @print_i64(i64 %rest)
  ret void
}
