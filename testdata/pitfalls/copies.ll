; One reference goes through copies and redundant phis. Every name for it must move.
; RUN: @run
; OUT: 4 4 4 4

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
entry:
  %original = call ptr addrspace(1) @box(i64 4)
  %cast = bitcast ptr addrspace(1) %original to ptr addrspace(1)
  %frozen = freeze ptr addrspace(1) %cast
  br label %loop
loop:
  %x = phi ptr addrspace(1) [ %frozen, %entry ], [ %y, %loop ]
  %y = phi ptr addrspace(1) [ %original, %entry ], [ %x, %loop ]
  %same = phi ptr addrspace(1) [ %cast, %entry ], [ %same, %loop ]
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @gc_collect()
  %next = add i64 %i, 1
  %again = icmp ult i64 %next, 3
  br i1 %again, label %loop, label %done
done:
  %last = phi ptr addrspace(1) [ %x, %loop ]
  call void @show(ptr addrspace(1) %last)
  call void @show(ptr addrspace(1) %y)
  call void @show(ptr addrspace(1) %same)
  call void @show(ptr addrspace(1) %original)
  ret void
}
