; The time limit holds for a program that sleeps in C, and what it has printed arrives.
; FLAGS: --library libc.so.6 --timeout 200ms
; RUN: @main
; OUT: 1
; TRAP: timed out after 200ms, during a call of C
declare void @print_i64(i64)
declare i32 @sleep(i32)

define void @main() {
  call void @print_i64(i64 1)
  call i32 @sleep(i32 600)
  ret void
}
