; A struct argument whose i128 lands on the stack has a word of padding among its fields.
; RUN: @run 9
; OUT: 7 3 5 9

declare void @print_i64(i64)

define void @callee(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, { i64, i128 } %pair, i64 %last) noinline {
  %narrow = extractvalue { i64, i128 } %pair, 0
  %wide = extractvalue { i64, i128 } %pair, 1
  %shifted = lshr i128 %wide, 64
  %high = trunc i128 %shifted to i64
  %low = trunc i128 %wide to i64
  call void @print_i64(i64 %narrow)
  call void @print_i64(i64 %high)
  call void @print_i64(i64 %low)
  call void @print_i64(i64 %last)
  ret void
}

define void @run(i64 %n) {
  call void @callee(i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, { i64, i128 } { i64 7, i128 u0x30000000000000005 }, i64 %n)
  ret void
}
