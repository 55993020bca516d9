; FLAGS: --timeout 20ms
; RUN: @spin
; TRAP: timed out after 20ms
define void @spin() {
  br label %loop
loop:
  br label %loop
}
