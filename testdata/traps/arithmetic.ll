; What was printed before a trap still comes out.
; RUN: @divide 12 4
; OUT: 12 3
; RUN: @divide 12 0
; OUT: 12
; TRAP: division by zero
; TRAP: divide
declare void @print_i64(i64)

define void @divide(i64 %a, i64 %b) {
  call void @print_i64(i64 %a)
  %quotient = sdiv i64 %a, %b
  call void @print_i64(i64 %quotient)
  ret void
}
