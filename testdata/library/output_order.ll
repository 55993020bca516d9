; What C prints and what we print arrive in the order of the program, even after a trap.
; FLAGS: --library libc.so.6
; RUN: @main
; OUT: 1 2 3 4 5
; RUN: @trap
; OUT: 2 7
; TRAP: null pointer access
; TRAP: at @trap
@two = private constant [2 x i8] c"2\00"
@format = private constant [6 x i8] c"%.0f\0A\00"
@stdout = external global ptr

declare void @print_i64(i64)
declare i32 @puts(ptr)
declare i32 @fprintf(ptr, ptr, ...)

define void @main() {
  call void @print_i64(i64 1)
  call i32 @puts(ptr @two)
  call void @print_i64(i64 3)
  %stream = load ptr, ptr @stdout
  call i32 (ptr, ptr, ...) @fprintf(ptr %stream, ptr @format, double 4.0)
  call void @print_i64(i64 5)
  ret void
}

define void @trap() {
  call i32 @puts(ptr @two)
  call void @print_i64(i64 7)
  call i32 @puts(ptr null)
  ret void
}
