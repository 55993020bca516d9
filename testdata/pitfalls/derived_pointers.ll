; Three derived pointers outlive their bases: one inside its object, one past its end, and one merged from two objects.
; RUN: @run
; OUT: 11 12 13 11 12 14

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

define internal ptr addrspace(1) @box(i64 %n) noinline gc "statepoint-example" {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %n, ptr addrspace(1) %box
  ret ptr addrspace(1) %box
}

define void @run() gc "statepoint-example" {
  call void @derive(i64 1, i1 true)
  call void @derive(i64 1, i1 false)
  ret void
}

define void @derive(i64 %one, i1 %which) noinline gc "statepoint-example" {
entry:
  %a = call ptr addrspace(1) @gc_alloc(i64 0, i64 16)
  %inside = getelementptr i64, ptr addrspace(1) %a, i64 %one
  store i64 11, ptr addrspace(1) %inside
  %b = call ptr addrspace(1) @box(i64 12)
  %end = getelementptr i64, ptr addrspace(1) %b, i64 %one
  br i1 %which, label %left, label %right
left:
  %c = call ptr addrspace(1) @box(i64 13)
  %from.c = getelementptr i8, ptr addrspace(1) %c, i64 -4096
  br label %merge
right:
  %d = call ptr addrspace(1) @box(i64 14)
  %from.d = getelementptr i8, ptr addrspace(1) %d, i64 -4096
  br label %merge
merge:
  %merged = phi ptr addrspace(1) [ %from.c, %left ], [ %from.d, %right ]
  call void @gc_collect()
  %x = load i64, ptr addrspace(1) %inside
  call void @print_i64(i64 %x)
  %last = getelementptr i64, ptr addrspace(1) %end, i64 -1
  %y = load i64, ptr addrspace(1) %last
  call void @print_i64(i64 %y)
  %back = getelementptr i8, ptr addrspace(1) %merged, i64 4096
  %z = load i64, ptr addrspace(1) %back
  call void @print_i64(i64 %z)
  ret void
}
