; A library's thread-local variable is the one that the library sets.
; FLAGS: --library libc.so.6
; RUN: @main
; OUT: 9 5
@errno = external thread_local global i32

declare i32 @close(i32)
declare ptr @__errno_location()
declare void @print_i64(i64)

define void @main() {
  call i32 @close(i32 -1)
  %set = load i32, ptr @errno
  %first = zext i32 %set to i64
  call void @print_i64(i64 %first)
  store i32 5, ptr @errno
  %location = call ptr @__errno_location()
  %stored = load i32, ptr %location
  %second = zext i32 %stored to i64
  call void @print_i64(i64 %second)
  ret void
}
