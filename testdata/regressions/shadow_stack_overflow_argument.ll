; A frame leaves the shadow stack before a tail call's arguments go to the thread's context, so that no poll comes after them.
; RUN: @run 3
; OUT: 7
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @llvm.gcroot(ptr, ptr)
declare void @print_i64(i64)

define tailcc i64 @count_down(i64 %n, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, ptr addrspace(1) %box) noinline gc "shadow-stack" {
entry:
  %root = alloca ptr addrspace(1)
  call void @llvm.gcroot(ptr %root, ptr null)
  %more = icmp sgt i64 %n, 0
  br i1 %more, label %again, label %done
again:
  %less = sub i64 %n, 1
  %later = musttail call tailcc i64 @count_down(i64 %less, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, ptr addrspace(1) %box)
  ret i64 %later
done:
  %value = load i64, ptr addrspace(1) %box
  ret i64 %value
}

define void @run(i64 %n) {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 7, ptr addrspace(1) %box
  %value = call tailcc i64 @count_down(i64 %n, i64 0, i64 0, i64 0, i64 0, i64 0, ptr addrspace(1) %box)
  call void @print_i64(i64 %value)
  ret void
}
