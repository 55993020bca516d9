; C would take this vector in one register, which the processor is said to lack.
; FLAGS: --library libmvec.so.1 --baseline
declare <4 x double> @_ZGVdN4v_cos(<4 x double>) ; ERROR: each of its vectors must have 64 bits

define void @main() {
  call <4 x double> @_ZGVdN4v_cos(<4 x double> zeroinitializer)
  ret void
}
