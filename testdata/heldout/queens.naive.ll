; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %total = alloca i64, align 8
  %seed = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  %0 = load i64, ptr %n.addr, align 8, !tbaa !6
  %sh_prom = trunc i64 %0 to i32
  %shl = shl i32 1, %sh_prom
  %sub = sub i32 %shl, 1
  %call = call i64 @placements(i32 noundef %sub, i32 noundef 0, i32 noundef 0, i32 noundef 0) #4
  call void @print_i64(i64 noundef %call) #4
  call void @llvm.lifetime.start.p0(ptr %total) #5
  store i64 0, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %seed) #5
  store i32 0, ptr %seed, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %seed, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %2 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %conv, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %seed) #5
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load i64, ptr %n.addr, align 8, !tbaa !6
  %mul = mul i64 2, %3
  %4 = load i64, ptr %n.addr, align 8, !tbaa !6
  %mul2 = mul i64 %mul, %4
  %conv3 = trunc i64 %mul2 to i32
  %5 = load i32, ptr %seed, align 4, !tbaa !2
  %conv4 = sext i32 %5 to i64
  %call5 = call i64 @regions(i32 noundef %conv3, i64 noundef %conv4) #4
  %6 = load i64, ptr %total, align 8, !tbaa !6
  %add = add i64 %6, %call5
  store i64 %add, ptr %total, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %seed, align 4, !tbaa !2
  %inc = add i32 %7, 1
  store i32 %inc, ptr %seed, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !8

for.end:                                          ; preds = %for.cond.cleanup
  %8 = load i64, ptr %total, align 8, !tbaa !6
  call void @print_i64(i64 noundef %8) #4
  call void @llvm.lifetime.end.p0(ptr %total) #5
  ret void
}

declare dso_local void @print_i64(i64 noundef) #1

; Function Attrs: nounwind uwtable
define internal i64 @placements(i32 noundef %all, i32 noundef %columns, i32 noundef %rising, i32 noundef %falling) #0 gc "statepoint-example" {
entry:
  %retval = alloca i64, align 8
  %all.addr = alloca i32, align 4
  %columns.addr = alloca i32, align 4
  %rising.addr = alloca i32, align 4
  %falling.addr = alloca i32, align 4
  %count = alloca i64, align 8
  %open = alloca i32, align 4
  %queen = alloca i32, align 4
  store i32 %all, ptr %all.addr, align 4, !tbaa !2
  store i32 %columns, ptr %columns.addr, align 4, !tbaa !2
  store i32 %rising, ptr %rising.addr, align 4, !tbaa !2
  store i32 %falling, ptr %falling.addr, align 4, !tbaa !2
  %0 = load i32, ptr %columns.addr, align 4, !tbaa !2
  %1 = load i32, ptr %all.addr, align 4, !tbaa !2
  %cmp = icmp eq i32 %0, %1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i64 1, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %count) #5
  store i64 0, ptr %count, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %open) #5
  %2 = load i32, ptr %all.addr, align 4, !tbaa !2
  %3 = load i32, ptr %columns.addr, align 4, !tbaa !2
  %4 = load i32, ptr %rising.addr, align 4, !tbaa !2
  %or = or i32 %3, %4
  %5 = load i32, ptr %falling.addr, align 4, !tbaa !2
  %or1 = or i32 %or, %5
  %not = xor i32 %or1, -1
  %and = and i32 %2, %not
  store i32 %and, ptr %open, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %6 = load i32, ptr %open, align 4, !tbaa !2
  %tobool = icmp ne i32 %6, 0
  br i1 %tobool, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %open) #5
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %queen) #5
  %7 = load i32, ptr %open, align 4, !tbaa !2
  %8 = load i32, ptr %open, align 4, !tbaa !2
  %sub = sub i32 0, %8
  %and2 = and i32 %7, %sub
  store i32 %and2, ptr %queen, align 4, !tbaa !2
  %9 = load i32, ptr %all.addr, align 4, !tbaa !2
  %10 = load i32, ptr %columns.addr, align 4, !tbaa !2
  %11 = load i32, ptr %queen, align 4, !tbaa !2
  %or3 = or i32 %10, %11
  %12 = load i32, ptr %rising.addr, align 4, !tbaa !2
  %13 = load i32, ptr %queen, align 4, !tbaa !2
  %or4 = or i32 %12, %13
  %shl = shl i32 %or4, 1
  %14 = load i32, ptr %falling.addr, align 4, !tbaa !2
  %15 = load i32, ptr %queen, align 4, !tbaa !2
  %or5 = or i32 %14, %15
  %shr = lshr i32 %or5, 1
  %call = call i64 @placements(i32 noundef %9, i32 noundef %or3, i32 noundef %shl, i32 noundef %shr) #4
  %16 = load i64, ptr %count, align 8, !tbaa !6
  %add = add i64 %16, %call
  store i64 %add, ptr %count, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %queen) #5
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %17 = load i32, ptr %open, align 4, !tbaa !2
  %sub6 = sub i32 %17, 1
  %18 = load i32, ptr %open, align 4, !tbaa !2
  %and7 = and i32 %18, %sub6
  store i32 %and7, ptr %open, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !10

for.end:                                          ; preds = %for.cond.cleanup
  %19 = load i64, ptr %count, align 8, !tbaa !6
  store i64 %19, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %count) #5
  br label %return

return:                                           ; preds = %for.end, %if.then
  %20 = load i64, ptr %retval, align 8
  ret i64 %20
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: nounwind uwtable
define internal i64 @regions(i32 noundef %side, i64 noundef %state) #0 gc "statepoint-example" {
entry:
  %side.addr = alloca i32, align 4
  %state.addr = alloca i64, align 8
  %parent = alloca ptr addrspace(1), align 8
  %count = alloca i64, align 8
  %cell = alloca i32, align 4
  store i32 %side, ptr %side.addr, align 4, !tbaa !2
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %parent) #5
  %0 = load i32, ptr %side.addr, align 4, !tbaa !2
  %mul = mul i32 4, %0
  %1 = load i32, ptr %side.addr, align 4, !tbaa !2
  %mul1 = mul i32 %mul, %1
  %conv = sext i32 %mul1 to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv) #4
  store ptr addrspace(1) %call, ptr %parent, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %count) #5
  %2 = load i32, ptr %side.addr, align 4, !tbaa !2
  %3 = load i32, ptr %side.addr, align 4, !tbaa !2
  %mul2 = mul i32 %2, %3
  %conv3 = sext i32 %mul2 to i64
  store i64 %conv3, ptr %count, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %cell) #5
  store i32 0, ptr %cell, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %4 = load i32, ptr %cell, align 4, !tbaa !2
  %5 = load i32, ptr %side.addr, align 4, !tbaa !2
  %6 = load i32, ptr %side.addr, align 4, !tbaa !2
  %mul4 = mul i32 %5, %6
  %cmp = icmp slt i32 %4, %mul4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %cell) #5
  br label %for.end

for.body:                                         ; preds = %for.cond
  %7 = load i32, ptr %cell, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %parent, align 8, !tbaa !11
  %9 = load i32, ptr %cell, align 4, !tbaa !2
  %idxprom = sext i32 %9 to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %8, i64 %idxprom
  store i32 %7, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %10 = load i64, ptr %state.addr, align 8, !tbaa !6
  %call6 = call i64 @next_random(i64 noundef %10) #4
  store i64 %call6, ptr %state.addr, align 8, !tbaa !6
  %11 = load i32, ptr %cell, align 4, !tbaa !2
  %12 = load i32, ptr %side.addr, align 4, !tbaa !2
  %rem = srem i32 %11, %12
  %tobool = icmp ne i32 %rem, 0
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body
  %13 = load i64, ptr %state.addr, align 8, !tbaa !6
  %shr = lshr i64 %13, 63
  %tobool7 = icmp ne i64 %shr, 0
  br i1 %tobool7, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  %14 = load ptr addrspace(1), ptr %parent, align 8, !tbaa !11
  %15 = load i32, ptr %cell, align 4, !tbaa !2
  %16 = load i32, ptr %cell, align 4, !tbaa !2
  %sub = sub i32 %16, 1
  %call8 = call i32 @join(ptr addrspace(1) noundef %14, i32 noundef %15, i32 noundef %sub) #4
  %conv9 = sext i32 %call8 to i64
  %17 = load i64, ptr %count, align 8, !tbaa !6
  %sub10 = sub i64 %17, %conv9
  store i64 %sub10, ptr %count, align 8, !tbaa !6
  br label %if.end

if.end:                                           ; preds = %if.then, %land.lhs.true, %for.body
  %18 = load i32, ptr %cell, align 4, !tbaa !2
  %19 = load i32, ptr %side.addr, align 4, !tbaa !2
  %cmp11 = icmp sge i32 %18, %19
  br i1 %cmp11, label %land.lhs.true13, label %if.end21

land.lhs.true13:                                  ; preds = %if.end
  %20 = load i64, ptr %state.addr, align 8, !tbaa !6
  %shr14 = lshr i64 %20, 62
  %and = and i64 %shr14, 1
  %tobool15 = icmp ne i64 %and, 0
  br i1 %tobool15, label %if.then16, label %if.end21

if.then16:                                        ; preds = %land.lhs.true13
  %21 = load ptr addrspace(1), ptr %parent, align 8, !tbaa !11
  %22 = load i32, ptr %cell, align 4, !tbaa !2
  %23 = load i32, ptr %cell, align 4, !tbaa !2
  %24 = load i32, ptr %side.addr, align 4, !tbaa !2
  %sub17 = sub i32 %23, %24
  %call18 = call i32 @join(ptr addrspace(1) noundef %21, i32 noundef %22, i32 noundef %sub17) #4
  %conv19 = sext i32 %call18 to i64
  %25 = load i64, ptr %count, align 8, !tbaa !6
  %sub20 = sub i64 %25, %conv19
  store i64 %sub20, ptr %count, align 8, !tbaa !6
  br label %if.end21

if.end21:                                         ; preds = %if.then16, %land.lhs.true13, %if.end
  br label %for.inc

for.inc:                                          ; preds = %if.end21
  %26 = load i32, ptr %cell, align 4, !tbaa !2
  %inc = add i32 %26, 1
  store i32 %inc, ptr %cell, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !14

for.end:                                          ; preds = %for.cond.cleanup
  %27 = load i64, ptr %count, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %count) #5
  call void @llvm.lifetime.end.p0(ptr %parent) #5
  ret i64 %27
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #1

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #3 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

; Function Attrs: nounwind uwtable
define internal i32 @join(ptr addrspace(1) noundef %parent, i32 noundef %a, i32 noundef %b) #0 gc "statepoint-example" {
entry:
  %parent.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca i32, align 4
  %b.addr = alloca i32, align 4
  store ptr addrspace(1) %parent, ptr %parent.addr, align 8, !tbaa !11
  store i32 %a, ptr %a.addr, align 4, !tbaa !2
  store i32 %b, ptr %b.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %parent.addr, align 8, !tbaa !11
  %1 = load i32, ptr %a.addr, align 4, !tbaa !2
  %call = call i32 @root(ptr addrspace(1) noundef %0, i32 noundef %1) #4
  store i32 %call, ptr %a.addr, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %parent.addr, align 8, !tbaa !11
  %3 = load i32, ptr %b.addr, align 4, !tbaa !2
  %call1 = call i32 @root(ptr addrspace(1) noundef %2, i32 noundef %3) #4
  store i32 %call1, ptr %b.addr, align 4, !tbaa !2
  %4 = load i32, ptr %a.addr, align 4, !tbaa !2
  %5 = load i32, ptr %b.addr, align 4, !tbaa !2
  %cmp = icmp sgt i32 %4, %5
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %6 = load i32, ptr %b.addr, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  %7 = load i32, ptr %a.addr, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %6, %cond.true ], [ %7, %cond.false ]
  %8 = load ptr addrspace(1), ptr %parent.addr, align 8, !tbaa !11
  %9 = load i32, ptr %a.addr, align 4, !tbaa !2
  %10 = load i32, ptr %b.addr, align 4, !tbaa !2
  %cmp2 = icmp sgt i32 %9, %10
  br i1 %cmp2, label %cond.true3, label %cond.false4

cond.true3:                                       ; preds = %cond.end
  %11 = load i32, ptr %a.addr, align 4, !tbaa !2
  br label %cond.end5

cond.false4:                                      ; preds = %cond.end
  %12 = load i32, ptr %b.addr, align 4, !tbaa !2
  br label %cond.end5

cond.end5:                                        ; preds = %cond.false4, %cond.true3
  %cond6 = phi i32 [ %11, %cond.true3 ], [ %12, %cond.false4 ]
  %idxprom = sext i32 %cond6 to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %8, i64 %idxprom
  store i32 %cond, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %13 = load i32, ptr %a.addr, align 4, !tbaa !2
  %14 = load i32, ptr %b.addr, align 4, !tbaa !2
  %cmp7 = icmp ne i32 %13, %14
  %conv = zext i1 %cmp7 to i32
  ret i32 %conv
}

; Function Attrs: nounwind uwtable
define internal i32 @root(ptr addrspace(1) noundef %parent, i32 noundef %cell) #0 gc "statepoint-example" {
entry:
  %parent.addr = alloca ptr addrspace(1), align 8
  %cell.addr = alloca i32, align 4
  store ptr addrspace(1) %parent, ptr %parent.addr, align 8, !tbaa !11
  store i32 %cell, ptr %cell.addr, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %0 = load ptr addrspace(1), ptr %parent.addr, align 8, !tbaa !11
  %1 = load i32, ptr %cell.addr, align 4, !tbaa !2
  %idxprom = sext i32 %1 to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %0, i64 %idxprom
  %2 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %3 = load i32, ptr %cell.addr, align 4, !tbaa !2
  %cmp = icmp ne i32 %2, %3
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %4 = load ptr addrspace(1), ptr %parent.addr, align 8, !tbaa !11
  %5 = load ptr addrspace(1), ptr %parent.addr, align 8, !tbaa !11
  %6 = load i32, ptr %cell.addr, align 4, !tbaa !2
  %idxprom1 = sext i32 %6 to i64
  %arrayidx2 = getelementptr inbounds i32, ptr addrspace(1) %5, i64 %idxprom1
  %7 = load i32, ptr addrspace(1) %arrayidx2, align 4, !tbaa !2
  %idxprom3 = sext i32 %7 to i64
  %arrayidx4 = getelementptr inbounds i32, ptr addrspace(1) %4, i64 %idxprom3
  %8 = load i32, ptr addrspace(1) %arrayidx4, align 4, !tbaa !2
  %9 = load ptr addrspace(1), ptr %parent.addr, align 8, !tbaa !11
  %10 = load i32, ptr %cell.addr, align 4, !tbaa !2
  %idxprom5 = sext i32 %10 to i64
  %arrayidx6 = getelementptr inbounds i32, ptr addrspace(1) %9, i64 %idxprom5
  store i32 %8, ptr addrspace(1) %arrayidx6, align 4, !tbaa !2
  store i32 %8, ptr %cell.addr, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !15

while.end:                                        ; preds = %while.cond
  %11 = load i32, ptr %cell.addr, align 4, !tbaa !2
  ret i32 %11
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nobuiltin "no-builtins" }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"long", !4, i64 0}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = distinct !{!10, !9}
!11 = !{!12, !12, i64 0}
!12 = !{!"p1 int", !13, i64 0}
!13 = !{!"any pointer", !4, i64 0}
!14 = distinct !{!14, !9}
!15 = distinct !{!15, !9}
