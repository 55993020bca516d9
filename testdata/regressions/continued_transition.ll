; A continuation makes an address again where it is used. For a transition's argument that must be before the transition starts.
; FLAGS: --library libc.so.6
; RUN: @length 30000000
; RETURNS: 0
declare ptr addrspace(1) @gc_alloc(i64, i64, i64)
declare i64 @strlen(ptr addrspace(1))

define i64 @length(i64 %n) gc "statepoint-example" {
entry:
  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 32, i64 0)
  %text = getelementptr i8, ptr addrspace(1) %object, i64 24
  br label %loop
loop:
  %left = phi i64 [ %n, %entry ], [ %next, %loop ]
  %next = sub i64 %left, 1
  %more = icmp sgt i64 %next, 0
  br i1 %more, label %loop, label %done
done:
  %length = call i64 @strlen(ptr addrspace(1) %text) [ "gc-transition"() ]
  ret i64 %length
}
