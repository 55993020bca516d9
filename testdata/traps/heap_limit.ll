; FLAGS: --heap-limit 1MiB
; RUN: @hoard 2 4096
; RUN: @hoard 100000 65536
; TRAP: out of memory
; RUN: @hoard 1 -8
; TRAP: size
declare ptr addrspace(1) @gc_alloc(i64, i64)

@list = global ptr addrspace(1) null

define void @hoard(i64 %count, i64 %bytes) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %cell = call ptr addrspace(1) @gc_alloc(i64 1, i64 %bytes)
  %rest = load ptr addrspace(1), ptr @list
  store ptr addrspace(1) %rest, ptr addrspace(1) %cell
  store ptr addrspace(1) %cell, ptr @list
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret void
}
