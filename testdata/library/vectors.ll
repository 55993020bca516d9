; Vectors go to C and come back in whole registers.
; FLAGS: --library libmvec.so.1
; RUN: @main
; OUT: 8 81 2 3 4 5

declare void @print_i64(i64)
declare <2 x double> @_ZGVbN2vv_pow(<2 x double>, <2 x double>)
declare <4 x float> @_ZGVbN4vv_powf(<4 x float>, <4 x float>)

define internal void @print(double %x) {
  %near = fadd double %x, 0.5
  %whole = fptosi double %near to i64
  call void @print_i64(i64 %whole)
  ret void
}

define internal void @print_lane(<4 x float> %lanes, i32 %i) noinline {
  %lane = extractelement <4 x float> %lanes, i32 %i
  %x = fpext float %lane to double
  call void @print(double %x)
  ret void
}

define void @main() {
  %powers = call <2 x double> @_ZGVbN2vv_pow(<2 x double> <double 2.0, double 3.0>, <2 x double> <double 3.0, double 4.0>)
  %first = extractelement <2 x double> %powers, i32 0
  %second = extractelement <2 x double> %powers, i32 1
  call void @print(double %first)
  call void @print(double %second)
  %roots = call <4 x float> @_ZGVbN4vv_powf(<4 x float> <float 4.0, float 9.0, float 16.0, float 25.0>, <4 x float> splat (float 0.5))
  call void @print_lane(<4 x float> %roots, i32 0)
  call void @print_lane(<4 x float> %roots, i32 1)
  call void @print_lane(<4 x float> %roots, i32 2)
  call void @print_lane(<4 x float> %roots, i32 3)
  ret void
}
