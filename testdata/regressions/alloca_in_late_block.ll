; A block that jumps back in the text need not be in a loop.
; RUN: @main
; OUT: 1

declare void @print_i64(i64)
define i64 @f(i1 %c) noinline {
entry:
  br i1 %c, label %done, label %cold
done:
  ret i64 1
cold:
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) null, ptr %slot
  br label %done
}
define i32 @main() {
  %r = call i64 @f(i1 false)
  call void @print_i64(i64 %r)
  ret i32 0
}
