; Our lines do not wait in C's buffer while the program writes past it.
; FLAGS: --library libc.so.6
; RUN: @main
; OUT: 1 2 3
@two = private constant [2 x i8] c"2\0A"

declare void @print_i64(i64)
declare i64 @write(i32, ptr, i64)

define void @main() {
  call void @print_i64(i64 1)
  call i64 @write(i32 1, ptr @two, i64 2)
  call void @print_i64(i64 3)
  ret void
}
