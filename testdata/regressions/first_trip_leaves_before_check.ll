; The first trip leaves on an equality, so the tests before the unchecked loop must not load through null.
; RUN: @main
; OUT: 0

declare void @print_i64(i64)
@a = global [100 x i32] zeroinitializer
define i64 @f(ptr %a, ptr %len, i64 %n, i64 %k) noinline {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %store]
  %stop = icmp eq i64 %i, %k
  br i1 %stop, label %done, label %body
body:
  %l = load i64, ptr %len
  %in = icmp slt i64 %i, %l
  br i1 %in, label %store, label %done, !prof !0
store:
  %p = getelementptr i32, ptr %a, i64 %i
  %v = load i32, ptr %p
  %q = getelementptr i32, ptr @tab, i32 %v
  %w = load i32, ptr %q
  store i32 %w, ptr %p
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i64 %i
}
define i32 @main() {
  %r = call i64 @f(ptr @a, ptr null, i64 100, i64 0)
  call void @print_i64(i64 %r)
  ret i32 0
}
@tab = global [4 x i32] zeroinitializer
!0 = !{!"branch_weights", i32 2000, i32 1}
