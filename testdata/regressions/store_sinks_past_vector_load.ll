; One bundle hoists a load, and another would sink a store that overlaps it.
; RUN: @main
; OUT: 4294967296

declare void @print_i64(i64)
@a = global [8 x i64] zeroinitializer
@b = global [2 x i64] zeroinitializer
define void @f(ptr %b, ptr %a) noinline {
  %a12 = getelementptr i8, ptr %a, i64 12
  %a16 = getelementptr i8, ptr %a, i64 16
  %a20 = getelementptr i8, ptr %a, i64 20
  %a24 = getelementptr i8, ptr %a, i64 24
  %a8 = getelementptr i8, ptr %a, i64 8
  %b8 = getelementptr i8, ptr %b, i64 8
  store i32 1, ptr %a12
  %x = load i64, ptr %a
  store i32 2, ptr %a16
  store i32 3, ptr %a20
  store i32 4, ptr %a24
  %y = load i64, ptr %a8
  store i64 %x, ptr %b
  store i64 %y, ptr %b8
  ret void
}
define i32 @main() {
  call void @f(ptr @b, ptr @a)
  %r = load i64, ptr getelementptr (i8, ptr @b, i64 8)
  call void @print_i64(i64 %r)
  ret i32 0
}
