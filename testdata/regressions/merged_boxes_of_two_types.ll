; A boxed boolean and a boxed integer have one shape. Keeping both in values must not cut the integer's low byte to a bit.
; RUN: @unbox 5
; RETURNS: 6
@isBool = global i1 false
declare ptr addrspace(1) @gc_alloc(i64, i64)

define i64 @unbox(i64 %x) {
entry:
  %isInteger = icmp ne i64 %x, -1
  br i1 %isInteger, label %integer, label %boolean
integer:
  %six = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 6, ptr addrspace(1) %six
  br label %join
boolean:
  %true = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i1 true, ptr addrspace(1) %true
  br label %join
join:
  %box = phi ptr addrspace(1) [ %true, %boolean ], [ %six, %integer ]
  %asBool = load volatile i1, ptr @isBool
  br i1 %asBool, label %readBool, label %readInteger
readBool:
  %bit = load i1, ptr addrspace(1) %box
  %wide = zext i1 %bit to i64
  ret i64 %wide
readInteger:
  %value = load i64, ptr addrspace(1) %box
  ret i64 %value
}
