define i64 @main() {
  ret i64 %missing ; ERROR: 11: missing
}
