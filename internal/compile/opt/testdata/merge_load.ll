; A load that only one path spoils is made again only on that path.

declare void @grow(ptr)

define i64 @room(ptr %list) {
entry:
  %old = load i64, ptr %list
  %full = icmp eq i64 %old, 0
  br i1 %full, label %slow, label %join
slow:
  call void @grow(ptr %list)
  br label %join
join:
  %new = load i64, ptr %list
  ret i64 %new
}
