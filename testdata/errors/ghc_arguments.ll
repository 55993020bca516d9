define ghccc void @main(i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64) { ; ERROR: ghccc passes at most 10 integers and 6 floats
  ret void
}
