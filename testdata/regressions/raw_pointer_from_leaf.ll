; A leaf returns a raw pointer into an object. No allocation may sink to between that and its use.
; FLAGS: --library libc.so.6
; RUN: @find 0
; RETURNS: 7
@kept = global ptr addrspace(1) null
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare ptr @memchr(ptr addrspace(1), i32, i64) "gc-leaf-function"

define i8 @find(i64 %x) {
entry:
  %other = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %bytes = call ptr addrspace(1) @gc_alloc(i64 0, i64 16)
  store i64 7, ptr addrspace(1) %bytes
  %found = call ptr @memchr(ptr addrspace(1) %bytes, i32 7, i64 16)
  %keeps = icmp eq i64 %x, 0
  br i1 %keeps, label %keep, label %read
keep:
  store ptr addrspace(1) %other, ptr @kept
  br label %read
read:
  %byte = load i8, ptr %found
  ret i8 %byte
}
