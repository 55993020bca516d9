; A loop that nulls references, backward.
define void @clear(ptr addrspace(1) %array, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ %n, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, -1
  %p = getelementptr ptr addrspace(1), ptr addrspace(1) %array, i64 %next
  store ptr addrspace(1) null, ptr addrspace(1) %p
  %more = icmp sgt i64 %next, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}

; Numbers are copied at once only when there are very many, and the loop keeps its vectors.
define void @copy(ptr %to, ptr %from, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr %from, i64 %i
  %q = getelementptr i32, ptr %to, i64 %i
  %x = load i32, ptr %p
  store i32 %x, ptr %q
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
