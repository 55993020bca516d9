define void @f(i1 %c, ptr addrspace(1) %r) {
entry:
  %words = alloca [8 x i64]
  br label %loop
loop:
  %at = phi ptr [ %words, %entry ], [ %next, %loop ]
  store ptr addrspace(1) %r, ptr %at ; ERROR: a reference at a varying offset
  %next = getelementptr i8, ptr %at, i64 8
  br label %loop
}
