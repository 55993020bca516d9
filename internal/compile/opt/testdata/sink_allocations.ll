; Objects that are made on some paths only, or on none, and those that must stay as they are.
@kept = global ptr addrspace(1) null
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @print_i64(i64)

define internal ptr addrspace(1) @box(i64 %x) {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %x, ptr addrspace(1) %box
  ret ptr addrspace(1) %box
}

; It is made where it escapes.
define i64 @rarely(i64 %x) noinline {
  %box = call ptr addrspace(1) @box(i64 %x)
  %rare = icmp eq i64 %x, 3
  br i1 %rare, label %keep, label %done
keep:
  store ptr addrspace(1) %box, ptr @kept
  ret i64 0
done:
  %y = load i64, ptr addrspace(1) %box
  ret i64 %y
}

; A box for each trip becomes one, after the loop.
define ptr addrspace(1) @accumulate(i64 %n) noinline {
entry:
  %zero = call ptr addrspace(1) @box(i64 0)
  br label %loop
loop:
  %sum = phi ptr addrspace(1) [ %zero, %entry ], [ %next, %loop ]
  %old = load i64, ptr addrspace(1) %sum
  %new = add i64 %old, 7
  %next = call ptr addrspace(1) @box(i64 %new)
  %more = icmp ult i64 %new, %n
  br i1 %more, label %loop, label %done
done:
  ret ptr addrspace(1) %next
}

; Null merges too, and an access through it would still fault.
define i64 @optional(i64 %x) noinline {
entry:
  %has = icmp ugt i64 %x, 1
  br i1 %has, label %some, label %join
some:
  %box = call ptr addrspace(1) @box(i64 %x)
  br label %join
join:
  %maybe = phi ptr addrspace(1) [ null, %entry ], [ %box, %some ]
  call void @print_i64(i64 %x)
  %y = load i64, ptr addrspace(1) %maybe
  ret i64 %y
}

; The first box has two names after the join, so a store through one must show through the other.
define i64 @aliased(i64 %x) noinline {
entry:
  %first = call ptr addrspace(1) @box(i64 1)
  %same = icmp eq i64 %x, 3
  br i1 %same, label %join, label %other
other:
  %second = call ptr addrspace(1) @box(i64 2)
  br label %join
join:
  %either = phi ptr addrspace(1) [ %first, %entry ], [ %second, %other ]
  store i64 9, ptr addrspace(1) %either
  %y = load i64, ptr addrspace(1) %first
  ret i64 %y
}

define void @run(i64 %n) {
  %a = call i64 @rarely(i64 %n)
  call void @print_i64(i64 %a)
  %sum = call ptr addrspace(1) @accumulate(i64 100)
  %b = load i64, ptr addrspace(1) %sum
  call void @print_i64(i64 %b)
  %c = call i64 @optional(i64 5)
  call void @print_i64(i64 %c)
  %d = call i64 @aliased(i64 3)
  call void @print_i64(i64 %d)
  ret void
}
