; Nothing may run, so nothing is printed.
declare void @print_i64(i64)
declare void @nowhere() ; ERROR: nowhere

define void @main() {
  call void @print_i64(i64 1)
  call void @nowhere()
  ret void
}
