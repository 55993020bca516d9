define i64 @main() {
  %x = frobnicate i64 1, 2 ; ERROR: 8: frobnicate
  ret i64 %x
}
