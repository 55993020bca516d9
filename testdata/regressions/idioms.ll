; Loops that copy references keep their barriers and their direction, and one that reads what it wrote is no copy.
; The array is old and its elements are young, so a lost barrier loses them.
; RUN: @run 40
; OUT: 780 741 0
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

define void @forward(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %n) noinline {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr ptr addrspace(1), ptr addrspace(1) %from, i64 %i
  %q = getelementptr ptr addrspace(1), ptr addrspace(1) %to, i64 %i
  %x = load ptr addrspace(1), ptr addrspace(1) %p
  store ptr addrspace(1) %x, ptr addrspace(1) %q
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @make_room(ptr addrspace(1) %array, i64 %n) noinline {
entry:
  %last = add i64 %n, -1
  br label %loop
loop:
  %i = phi i64 [ %last, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, -1
  %p = getelementptr ptr addrspace(1), ptr addrspace(1) %array, i64 %next
  %q = getelementptr ptr addrspace(1), ptr addrspace(1) %array, i64 %i
  %x = load ptr addrspace(1), ptr addrspace(1) %p
  store ptr addrspace(1) %x, ptr addrspace(1) %q
  %more = icmp sgt i64 %next, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}

; It prints the sum of the boxes, after an allocation that may collect the young ones.
define void @show(ptr addrspace(1) %array, i64 %n) noinline {
entry:
  %garbage = call ptr addrspace(1) @gc_alloc(i64 0, i64 4096)
  store volatile i64 0, ptr addrspace(1) %garbage
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %total, %loop ]
  %p = getelementptr ptr addrspace(1), ptr addrspace(1) %array, i64 %i
  %box = load ptr addrspace(1), ptr addrspace(1) %p
  %x = load i64, ptr addrspace(1) %box
  %total = add i64 %sum, %x
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  call void @print_i64(i64 %total)
  ret void
}

define void @run(i64 %n) {
entry:
  %old = call ptr addrspace(1) @gc_alloc(i64 %n, i64 0)
  call void @gc_collect()
  %young = call ptr addrspace(1) @gc_alloc(i64 %n, i64 0)
  br label %fill
fill:
  %i = phi i64 [ 0, %entry ], [ %next, %fill ]
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %i, ptr addrspace(1) %box
  %p = getelementptr ptr addrspace(1), ptr addrspace(1) %young, i64 %i
  store ptr addrspace(1) %box, ptr addrspace(1) %p
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %fill, label %done
done:
  call void @forward(ptr addrspace(1) %old, ptr addrspace(1) %young, i64 %n)
  call void @show(ptr addrspace(1) %old, i64 %n)
  call void @make_room(ptr addrspace(1) %old, i64 %n)
  call void @show(ptr addrspace(1) %old, i64 %n)
  %second = getelementptr ptr addrspace(1), ptr addrspace(1) %old, i64 1
  %rest = add i64 %n, -1
  call void @forward(ptr addrspace(1) %second, ptr addrspace(1) %old, i64 %rest)
  call void @show(ptr addrspace(1) %old, i64 %n)
  ret void
}
