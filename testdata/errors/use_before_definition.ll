define i64 @main() {
  br i1 true, label %defines, label %uses
defines:
  %x = add i64 1, 2
  br label %uses
uses:
  ret i64 %x ; ERROR: 3: not defined on every path
}
