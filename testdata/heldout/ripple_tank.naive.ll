; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.DoubleArray = type { i32, i32, [0 x double] }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %steps) #0 gc "statepoint-example" {
entry:
  %steps.addr = alloca i64, align 8
  %last = alloca ptr addrspace(1), align 8
  %now = alloca ptr addrspace(1), align 8
  %plate = alloca ptr addrspace(1), align 8
  %medium = alloca ptr addrspace(1), align 8
  %paddle = alloca double, align 8
  %push = alloca double, align 8
  %bright = alloca i64, align 8
  %step = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %y = alloca i32, align 4
  %next = alloca ptr addrspace(1), align 8
  store i64 %steps, ptr %steps.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %last) #7
  %call = call ptr addrspace(1) @new_grid(i32 noundef 66, i32 noundef 150) #8
  store ptr addrspace(1) %call, ptr %last, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %now) #7
  %call1 = call ptr addrspace(1) @new_grid(i32 noundef 66, i32 noundef 150) #8
  store ptr addrspace(1) %call1, ptr %now, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %plate) #7
  %call2 = call ptr addrspace(1) @new_grid(i32 noundef 66, i32 noundef 150) #8
  store ptr addrspace(1) %call2, ptr %plate, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %medium) #7
  %call3 = call ptr addrspace(1) @new_medium() #8
  store ptr addrspace(1) %call3, ptr %medium, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %paddle) #7
  store double 0.000000e+00, ptr %paddle, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %push) #7
  store double 3.000000e-01, ptr %push, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %bright) #7
  store i64 0, ptr %bright, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %step) #7
  store i64 0, ptr %step, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc19, %entry
  %0 = load i64, ptr %step, align 8, !tbaa !6
  %1 = load i64, ptr %steps.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %step) #7
  br label %for.end21

for.body:                                         ; preds = %for.cond
  %2 = load double, ptr %push, align 8, !tbaa !10
  %3 = load double, ptr %paddle, align 8, !tbaa !10
  %add = fadd double %3, %2
  store double %add, ptr %paddle, align 8, !tbaa !10
  %4 = load double, ptr %paddle, align 8, !tbaa !10
  %mul = fmul double 0x3FB70A3D70A3D70A, %4
  %5 = load double, ptr %push, align 8, !tbaa !10
  %sub = fsub double %5, %mul
  store double %sub, ptr %push, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %y) #7
  store i32 0, ptr %y, align 4, !tbaa !2
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body
  %6 = load i32, ptr %y, align 4, !tbaa !2
  %cmp5 = icmp slt i32 %6, 66
  br i1 %cmp5, label %for.body7, label %for.cond.cleanup6

for.cond.cleanup6:                                ; preds = %for.cond4
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %y) #7
  br label %for.end

for.body7:                                        ; preds = %for.cond4
  %7 = load double, ptr %paddle, align 8, !tbaa !10
  %8 = load ptr addrspace(1), ptr %now, align 8, !tbaa !8
  %9 = load i32, ptr %y, align 4, !tbaa !2
  %call8 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %8, i32 noundef %9) #8
  %elements = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call8, i32 0, i32 2
  %10 = load ptr addrspace(1), ptr %now, align 8, !tbaa !8
  %11 = load i32, ptr %y, align 4, !tbaa !2
  %call9 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %10, i32 noundef %11) #8
  %length = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call9, i32 0, i32 0
  %12 = load i32, ptr addrspace(1) %length, align 8, !tbaa !2
  %call10 = call i32 @checked(i32 noundef 0, i32 noundef %12) #8
  %idxprom = sext i32 %call10 to i64
  %arrayidx = getelementptr inbounds [0 x double], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store double %7, ptr addrspace(1) %arrayidx, align 8, !tbaa !10
  br label %for.inc

for.inc:                                          ; preds = %for.body7
  %13 = load i32, ptr %y, align 4, !tbaa !2
  %inc = add i32 %13, 1
  store i32 %inc, ptr %y, align 4, !tbaa !2
  br label %for.cond4, !llvm.loop !12

for.end:                                          ; preds = %for.cond.cleanup6
  %14 = load ptr addrspace(1), ptr %last, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %now, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %medium, align 8, !tbaa !8
  call void @advance(ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16, double noundef 0x3FEFEF9DB22D0E56) #8
  %17 = load ptr addrspace(1), ptr %last, align 8, !tbaa !8
  call void @reflect(ptr addrspace(1) noundef %17) #8
  call void @llvm.lifetime.start.p0(ptr %next) #7
  %18 = load ptr addrspace(1), ptr %last, align 8, !tbaa !8
  store ptr addrspace(1) %18, ptr %next, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %now, align 8, !tbaa !8
  store ptr addrspace(1) %19, ptr %last, align 8, !tbaa !8
  %20 = load ptr addrspace(1), ptr %next, align 8, !tbaa !8
  store ptr addrspace(1) %20, ptr %now, align 8, !tbaa !8
  %21 = load i64, ptr %step, align 8, !tbaa !6
  %rem = srem i64 %21, 4
  %cmp11 = icmp eq i64 %rem, 0
  br i1 %cmp11, label %if.then, label %if.end

if.then:                                          ; preds = %for.end
  %22 = load ptr addrspace(1), ptr %plate, align 8, !tbaa !8
  %23 = load ptr addrspace(1), ptr %now, align 8, !tbaa !8
  call void @expose(ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %23) #8
  br label %if.end

if.end:                                           ; preds = %if.then, %for.end
  %24 = load i64, ptr %step, align 8, !tbaa !6
  %rem12 = srem i64 %24, 16
  %cmp13 = icmp eq i64 %rem12, 0
  br i1 %cmp13, label %if.then14, label %if.end18

if.then14:                                        ; preds = %if.end
  %25 = load ptr addrspace(1), ptr %plate, align 8, !tbaa !8
  %call15 = call ptr addrspace(1) @halved(ptr addrspace(1) noundef %25) #8
  %call16 = call i32 @count_above(ptr addrspace(1) noundef %call15, double noundef 5.000000e-02) #8
  %conv = sext i32 %call16 to i64
  %26 = load i64, ptr %bright, align 8, !tbaa !6
  %add17 = add i64 %26, %conv
  store i64 %add17, ptr %bright, align 8, !tbaa !6
  br label %if.end18

if.end18:                                         ; preds = %if.then14, %if.end
  call void @llvm.lifetime.end.p0(ptr %next) #7
  br label %for.inc19

for.inc19:                                        ; preds = %if.end18
  %27 = load i64, ptr %step, align 8, !tbaa !6
  %inc20 = add i64 %27, 1
  store i64 %inc20, ptr %step, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !14

for.end21:                                        ; preds = %for.cond.cleanup
  %28 = load i64, ptr %bright, align 8, !tbaa !6
  call void @print_i64(i64 noundef %28) #8
  %29 = load ptr addrspace(1), ptr %now, align 8, !tbaa !8
  %call22 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %29, i32 noundef 33) #8
  %elements23 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call22, i32 0, i32 2
  %30 = load ptr addrspace(1), ptr %now, align 8, !tbaa !8
  %call24 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %30, i32 noundef 33) #8
  %length25 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call24, i32 0, i32 0
  %31 = load i32, ptr addrspace(1) %length25, align 8, !tbaa !2
  %call26 = call i32 @checked(i32 noundef 2, i32 noundef %31) #8
  %idxprom27 = sext i32 %call26 to i64
  %arrayidx28 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements23, i64 0, i64 %idxprom27
  %32 = load double, ptr addrspace(1) %arrayidx28, align 8, !tbaa !10
  call void @print_f64(double noundef %32) #8
  %33 = load ptr addrspace(1), ptr %plate, align 8, !tbaa !8
  %call29 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %33, i32 noundef 23) #8
  %elements30 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call29, i32 0, i32 2
  %34 = load ptr addrspace(1), ptr %plate, align 8, !tbaa !8
  %call31 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %34, i32 noundef 23) #8
  %length32 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call31, i32 0, i32 0
  %35 = load i32, ptr addrspace(1) %length32, align 8, !tbaa !2
  %call33 = call i32 @checked(i32 noundef 60, i32 noundef %35) #8
  %idxprom34 = sext i32 %call33 to i64
  %arrayidx35 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements30, i64 0, i64 %idxprom34
  %36 = load double, ptr addrspace(1) %arrayidx35, align 8, !tbaa !10
  call void @print_f64(double noundef %36) #8
  call void @llvm.lifetime.end.p0(ptr %bright) #7
  call void @llvm.lifetime.end.p0(ptr %push) #7
  call void @llvm.lifetime.end.p0(ptr %paddle) #7
  call void @llvm.lifetime.end.p0(ptr %medium) #7
  call void @llvm.lifetime.end.p0(ptr %plate) #7
  call void @llvm.lifetime.end.p0(ptr %now) #7
  call void @llvm.lifetime.end.p0(ptr %last) #7
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_grid(i32 noundef %rows, i32 noundef %columns) #0 gc "statepoint-example" {
entry:
  %rows.addr = alloca i32, align 4
  %columns.addr = alloca i32, align 4
  %grid = alloca ptr addrspace(1), align 8
  %y = alloca i32, align 4
  %row = alloca ptr addrspace(1), align 8
  store i32 %rows, ptr %rows.addr, align 4, !tbaa !2
  store i32 %columns, ptr %columns.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %grid) #7
  %0 = load i32, ptr %rows.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) @new_refs(i32 noundef %0) #8
  store ptr addrspace(1) %call, ptr %grid, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %y) #7
  store i32 0, ptr %y, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %y, align 4, !tbaa !2
  %2 = load i32, ptr %rows.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %y) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %row) #7
  %3 = load i32, ptr %columns.addr, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @new_doubles(i32 noundef %3) #8
  store ptr addrspace(1) %call1, ptr %row, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %grid, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !15
  %7 = load i32, ptr %y, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %grid, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %call2 = call i32 @checked(i32 noundef %7, i32 noundef %9) #8
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %6, i64 %idxprom
  store ptr addrspace(1) %4, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %row) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %y, align 4, !tbaa !2
  %inc = add i32 %10, 1
  store i32 %inc, ptr %y, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !19

for.end:                                          ; preds = %for.cond.cleanup
  %11 = load ptr addrspace(1), ptr %grid, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %grid) #7
  ret ptr addrspace(1) %11
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_medium() #0 gc "statepoint-example" {
entry:
  %medium = alloca ptr addrspace(1), align 8
  %y = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %x = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %medium) #7
  %call = call ptr addrspace(1) @new_grid(i32 noundef 66, i32 noundef 150) #8
  store ptr addrspace(1) %call, ptr %medium, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %y) #7
  store i32 0, ptr %y, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc10, %entry
  %0 = load i32, ptr %y, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 66
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %y) #7
  br label %for.end12

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %x) #7
  store i32 0, ptr %x, align 4, !tbaa !2
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %1 = load i32, ptr %x, align 4, !tbaa !2
  %cmp2 = icmp slt i32 %1, 150
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3

for.cond.cleanup3:                                ; preds = %for.cond1
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %x) #7
  br label %for.end

for.body4:                                        ; preds = %for.cond1
  %2 = load i32, ptr %x, align 4, !tbaa !2
  %cmp5 = icmp eq i32 %2, 40
  br i1 %cmp5, label %land.lhs.true, label %cond.false

land.lhs.true:                                    ; preds = %for.body4
  %3 = load i32, ptr %y, align 4, !tbaa !2
  %rem = srem i32 %3, 22
  %cmp6 = icmp sgt i32 %rem, 3
  br i1 %cmp6, label %cond.true, label %cond.false

cond.true:                                        ; preds = %land.lhs.true
  br label %cond.end

cond.false:                                       ; preds = %land.lhs.true, %for.body4
  %4 = load i32, ptr %x, align 4, !tbaa !2
  %conv = sitofp i32 %4 to double
  %mul = fmul double 1.000000e-03, %conv
  %add = fadd double 2.000000e-01, %mul
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi double [ 0.000000e+00, %cond.true ], [ %add, %cond.false ]
  %5 = load ptr addrspace(1), ptr %medium, align 8, !tbaa !8
  %6 = load i32, ptr %y, align 4, !tbaa !2
  %call7 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %5, i32 noundef %6) #8
  %elements = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call7, i32 0, i32 2
  %7 = load i32, ptr %x, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %medium, align 8, !tbaa !8
  %9 = load i32, ptr %y, align 4, !tbaa !2
  %call8 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %8, i32 noundef %9) #8
  %length = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call8, i32 0, i32 0
  %10 = load i32, ptr addrspace(1) %length, align 8, !tbaa !2
  %call9 = call i32 @checked(i32 noundef %7, i32 noundef %10) #8
  %idxprom = sext i32 %call9 to i64
  %arrayidx = getelementptr inbounds [0 x double], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store double %cond, ptr addrspace(1) %arrayidx, align 8, !tbaa !10
  br label %for.inc

for.inc:                                          ; preds = %cond.end
  %11 = load i32, ptr %x, align 4, !tbaa !2
  %inc = add i32 %11, 1
  store i32 %inc, ptr %x, align 4, !tbaa !2
  br label %for.cond1, !llvm.loop !20

for.end:                                          ; preds = %for.cond.cleanup3
  br label %for.inc10

for.inc10:                                        ; preds = %for.end
  %12 = load i32, ptr %y, align 4, !tbaa !2
  %inc11 = add i32 %12, 1
  store i32 %inc11, ptr %y, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !21

for.end12:                                        ; preds = %for.cond.cleanup
  %13 = load ptr addrspace(1), ptr %medium, align 8, !tbaa !8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %medium) #7
  ret ptr addrspace(1) %13
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @row_of(ptr addrspace(1) noundef %grid, i32 noundef %y) #0 gc "statepoint-example" {
entry:
  %grid.addr = alloca ptr addrspace(1), align 8
  %y.addr = alloca i32, align 4
  store ptr addrspace(1) %grid, ptr %grid.addr, align 8, !tbaa !8
  store i32 %y, ptr %y.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !15
  %2 = load i32, ptr %y.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %call = call i32 @checked(i32 noundef %2, i32 noundef %4) #8
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 %idxprom
  %5 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %5
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @checked(i32 noundef %index, i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %index.addr = alloca i32, align 4
  %length.addr = alloca i32, align 4
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %index.addr, align 4, !tbaa !2
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp uge i32 %0, %1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #9
  unreachable

if.end:                                           ; preds = %entry
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  ret i32 %2
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal void @advance(ptr addrspace(1) noundef %last, ptr addrspace(1) noundef %now, ptr addrspace(1) noundef %medium, double noundef %damping) #0 gc "statepoint-example" {
entry:
  %last.addr = alloca ptr addrspace(1), align 8
  %now.addr = alloca ptr addrspace(1), align 8
  %medium.addr = alloca ptr addrspace(1), align 8
  %damping.addr = alloca double, align 8
  %y = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %above = alloca ptr addrspace(1), align 8
  %here = alloca ptr addrspace(1), align 8
  %under = alloca ptr addrspace(1), align 8
  %out = alloca ptr addrspace(1), align 8
  %speed = alloca ptr addrspace(1), align 8
  %x = alloca i32, align 4
  %curvature = alloca double, align 8
  store ptr addrspace(1) %last, ptr %last.addr, align 8, !tbaa !8
  store ptr addrspace(1) %now, ptr %now.addr, align 8, !tbaa !8
  store ptr addrspace(1) %medium, ptr %medium.addr, align 8, !tbaa !8
  store double %damping, ptr %damping.addr, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %y) #7
  store i32 1, ptr %y, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc70, %entry
  %0 = load i32, ptr %y, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %now.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %sub = sub i32 %2, 1
  %cmp = icmp slt i32 %0, %sub
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %y) #7
  br label %for.end72

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %above) #7
  %3 = load ptr addrspace(1), ptr %now.addr, align 8, !tbaa !8
  %4 = load i32, ptr %y, align 4, !tbaa !2
  %sub1 = sub i32 %4, 1
  %call = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %3, i32 noundef %sub1) #8
  store ptr addrspace(1) %call, ptr %above, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %here) #7
  %5 = load ptr addrspace(1), ptr %now.addr, align 8, !tbaa !8
  %6 = load i32, ptr %y, align 4, !tbaa !2
  %call2 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %5, i32 noundef %6) #8
  store ptr addrspace(1) %call2, ptr %here, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %under) #7
  %7 = load ptr addrspace(1), ptr %now.addr, align 8, !tbaa !8
  %8 = load i32, ptr %y, align 4, !tbaa !2
  %add = add i32 %8, 1
  %call3 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %7, i32 noundef %add) #8
  store ptr addrspace(1) %call3, ptr %under, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %out) #7
  %9 = load ptr addrspace(1), ptr %last.addr, align 8, !tbaa !8
  %10 = load i32, ptr %y, align 4, !tbaa !2
  %call4 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %9, i32 noundef %10) #8
  store ptr addrspace(1) %call4, ptr %out, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %speed) #7
  %11 = load ptr addrspace(1), ptr %medium.addr, align 8, !tbaa !8
  %12 = load i32, ptr %y, align 4, !tbaa !2
  %call5 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %11, i32 noundef %12) #8
  store ptr addrspace(1) %call5, ptr %speed, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %x) #7
  store i32 1, ptr %x, align 4, !tbaa !2
  br label %for.cond6

for.cond6:                                        ; preds = %for.inc, %for.body
  %13 = load i32, ptr %x, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %length7 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length7, align 8, !tbaa !2
  %sub8 = sub i32 %15, 1
  %cmp9 = icmp slt i32 %13, %sub8
  br i1 %cmp9, label %for.body11, label %for.cond.cleanup10

for.cond.cleanup10:                               ; preds = %for.cond6
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %x) #7
  br label %for.end

for.body11:                                       ; preds = %for.cond6
  call void @llvm.lifetime.start.p0(ptr %curvature) #7
  %16 = load ptr addrspace(1), ptr %above, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %16, i32 0, i32 2
  %17 = load i32, ptr %x, align 4, !tbaa !2
  %18 = load ptr addrspace(1), ptr %above, align 8, !tbaa !8
  %length12 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load i32, ptr addrspace(1) %length12, align 8, !tbaa !2
  %call13 = call i32 @checked(i32 noundef %17, i32 noundef %19) #8
  %idxprom = sext i32 %call13 to i64
  %arrayidx = getelementptr inbounds [0 x double], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %20 = load double, ptr addrspace(1) %arrayidx, align 8, !tbaa !10
  %21 = load ptr addrspace(1), ptr %under, align 8, !tbaa !8
  %elements14 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %21, i32 0, i32 2
  %22 = load i32, ptr %x, align 4, !tbaa !2
  %23 = load ptr addrspace(1), ptr %under, align 8, !tbaa !8
  %length15 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load i32, ptr addrspace(1) %length15, align 8, !tbaa !2
  %call16 = call i32 @checked(i32 noundef %22, i32 noundef %24) #8
  %idxprom17 = sext i32 %call16 to i64
  %arrayidx18 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements14, i64 0, i64 %idxprom17
  %25 = load double, ptr addrspace(1) %arrayidx18, align 8, !tbaa !10
  %add19 = fadd double %20, %25
  %26 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %elements20 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %26, i32 0, i32 2
  %27 = load i32, ptr %x, align 4, !tbaa !2
  %sub21 = sub i32 %27, 1
  %28 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %length22 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !2
  %call23 = call i32 @checked(i32 noundef %sub21, i32 noundef %29) #8
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements20, i64 0, i64 %idxprom24
  %30 = load double, ptr addrspace(1) %arrayidx25, align 8, !tbaa !10
  %add26 = fadd double %add19, %30
  %31 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %elements27 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %31, i32 0, i32 2
  %32 = load i32, ptr %x, align 4, !tbaa !2
  %add28 = add i32 %32, 1
  %33 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %length29 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load i32, ptr addrspace(1) %length29, align 8, !tbaa !2
  %call30 = call i32 @checked(i32 noundef %add28, i32 noundef %34) #8
  %idxprom31 = sext i32 %call30 to i64
  %arrayidx32 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements27, i64 0, i64 %idxprom31
  %35 = load double, ptr addrspace(1) %arrayidx32, align 8, !tbaa !10
  %add33 = fadd double %add26, %35
  %36 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %elements34 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %36, i32 0, i32 2
  %37 = load i32, ptr %x, align 4, !tbaa !2
  %38 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %length35 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load i32, ptr addrspace(1) %length35, align 8, !tbaa !2
  %call36 = call i32 @checked(i32 noundef %37, i32 noundef %39) #8
  %idxprom37 = sext i32 %call36 to i64
  %arrayidx38 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements34, i64 0, i64 %idxprom37
  %40 = load double, ptr addrspace(1) %arrayidx38, align 8, !tbaa !10
  %mul = fmul double 4.000000e+00, %40
  %sub39 = fsub double %add33, %mul
  store double %sub39, ptr %curvature, align 8, !tbaa !10
  %41 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %elements40 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %41, i32 0, i32 2
  %42 = load i32, ptr %x, align 4, !tbaa !2
  %43 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %length41 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %43, i32 0, i32 0
  %44 = load i32, ptr addrspace(1) %length41, align 8, !tbaa !2
  %call42 = call i32 @checked(i32 noundef %42, i32 noundef %44) #8
  %idxprom43 = sext i32 %call42 to i64
  %arrayidx44 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements40, i64 0, i64 %idxprom43
  %45 = load double, ptr addrspace(1) %arrayidx44, align 8, !tbaa !10
  %46 = load double, ptr %damping.addr, align 8, !tbaa !10
  %47 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %elements45 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %47, i32 0, i32 2
  %48 = load i32, ptr %x, align 4, !tbaa !2
  %49 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %length46 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %49, i32 0, i32 0
  %50 = load i32, ptr addrspace(1) %length46, align 8, !tbaa !2
  %call47 = call i32 @checked(i32 noundef %48, i32 noundef %50) #8
  %idxprom48 = sext i32 %call47 to i64
  %arrayidx49 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements45, i64 0, i64 %idxprom48
  %51 = load double, ptr addrspace(1) %arrayidx49, align 8, !tbaa !10
  %52 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %elements50 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %52, i32 0, i32 2
  %53 = load i32, ptr %x, align 4, !tbaa !2
  %54 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %length51 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %54, i32 0, i32 0
  %55 = load i32, ptr addrspace(1) %length51, align 8, !tbaa !2
  %call52 = call i32 @checked(i32 noundef %53, i32 noundef %55) #8
  %idxprom53 = sext i32 %call52 to i64
  %arrayidx54 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements50, i64 0, i64 %idxprom53
  %56 = load double, ptr addrspace(1) %arrayidx54, align 8, !tbaa !10
  %sub55 = fsub double %51, %56
  %mul56 = fmul double %46, %sub55
  %add57 = fadd double %45, %mul56
  %57 = load ptr addrspace(1), ptr %speed, align 8, !tbaa !8
  %elements58 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %57, i32 0, i32 2
  %58 = load i32, ptr %x, align 4, !tbaa !2
  %59 = load ptr addrspace(1), ptr %speed, align 8, !tbaa !8
  %length59 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %59, i32 0, i32 0
  %60 = load i32, ptr addrspace(1) %length59, align 8, !tbaa !2
  %call60 = call i32 @checked(i32 noundef %58, i32 noundef %60) #8
  %idxprom61 = sext i32 %call60 to i64
  %arrayidx62 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements58, i64 0, i64 %idxprom61
  %61 = load double, ptr addrspace(1) %arrayidx62, align 8, !tbaa !10
  %62 = load double, ptr %curvature, align 8, !tbaa !10
  %mul63 = fmul double %61, %62
  %add64 = fadd double %add57, %mul63
  %63 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %elements65 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %63, i32 0, i32 2
  %64 = load i32, ptr %x, align 4, !tbaa !2
  %65 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %length66 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %65, i32 0, i32 0
  %66 = load i32, ptr addrspace(1) %length66, align 8, !tbaa !2
  %call67 = call i32 @checked(i32 noundef %64, i32 noundef %66) #8
  %idxprom68 = sext i32 %call67 to i64
  %arrayidx69 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements65, i64 0, i64 %idxprom68
  store double %add64, ptr addrspace(1) %arrayidx69, align 8, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %curvature) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body11
  %67 = load i32, ptr %x, align 4, !tbaa !2
  %inc = add i32 %67, 1
  store i32 %inc, ptr %x, align 4, !tbaa !2
  br label %for.cond6, !llvm.loop !22

for.end:                                          ; preds = %for.cond.cleanup10
  call void @llvm.lifetime.end.p0(ptr %speed) #7
  call void @llvm.lifetime.end.p0(ptr %out) #7
  call void @llvm.lifetime.end.p0(ptr %under) #7
  call void @llvm.lifetime.end.p0(ptr %here) #7
  call void @llvm.lifetime.end.p0(ptr %above) #7
  br label %for.inc70

for.inc70:                                        ; preds = %for.end
  %68 = load i32, ptr %y, align 4, !tbaa !2
  %inc71 = add i32 %68, 1
  store i32 %inc71, ptr %y, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !23

for.end72:                                        ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @reflect(ptr addrspace(1) noundef %grid) #0 gc "statepoint-example" {
entry:
  %grid.addr = alloca ptr addrspace(1), align 8
  %bottom = alloca i32, align 4
  %x = alloca i32, align 4
  store ptr addrspace(1) %grid, ptr %grid.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %bottom) #7
  %0 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %sub = sub i32 %1, 1
  store i32 %sub, ptr %bottom, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %x) #7
  store i32 0, ptr %x, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %x, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %3, i32 noundef 0) #8
  %length1 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length1, align 8, !tbaa !2
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %x) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %5, i32 noundef 1) #8
  %elements = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call2, i32 0, i32 2
  %6 = load i32, ptr %x, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %call3 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %7, i32 noundef 1) #8
  %length4 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call3, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length4, align 8, !tbaa !2
  %call5 = call i32 @checked(i32 noundef %6, i32 noundef %8) #8
  %idxprom = sext i32 %call5 to i64
  %arrayidx = getelementptr inbounds [0 x double], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %9 = load double, ptr addrspace(1) %arrayidx, align 8, !tbaa !10
  %10 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %call6 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %10, i32 noundef 0) #8
  %elements7 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call6, i32 0, i32 2
  %11 = load i32, ptr %x, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %call8 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %12, i32 noundef 0) #8
  %length9 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call8, i32 0, i32 0
  %13 = load i32, ptr addrspace(1) %length9, align 8, !tbaa !2
  %call10 = call i32 @checked(i32 noundef %11, i32 noundef %13) #8
  %idxprom11 = sext i32 %call10 to i64
  %arrayidx12 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements7, i64 0, i64 %idxprom11
  store double %9, ptr addrspace(1) %arrayidx12, align 8, !tbaa !10
  %14 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %15 = load i32, ptr %bottom, align 4, !tbaa !2
  %sub13 = sub i32 %15, 1
  %call14 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %14, i32 noundef %sub13) #8
  %elements15 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call14, i32 0, i32 2
  %16 = load i32, ptr %x, align 4, !tbaa !2
  %17 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %18 = load i32, ptr %bottom, align 4, !tbaa !2
  %sub16 = sub i32 %18, 1
  %call17 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %17, i32 noundef %sub16) #8
  %length18 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call17, i32 0, i32 0
  %19 = load i32, ptr addrspace(1) %length18, align 8, !tbaa !2
  %call19 = call i32 @checked(i32 noundef %16, i32 noundef %19) #8
  %idxprom20 = sext i32 %call19 to i64
  %arrayidx21 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements15, i64 0, i64 %idxprom20
  %20 = load double, ptr addrspace(1) %arrayidx21, align 8, !tbaa !10
  %21 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %22 = load i32, ptr %bottom, align 4, !tbaa !2
  %call22 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %21, i32 noundef %22) #8
  %elements23 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call22, i32 0, i32 2
  %23 = load i32, ptr %x, align 4, !tbaa !2
  %24 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %25 = load i32, ptr %bottom, align 4, !tbaa !2
  %call24 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %24, i32 noundef %25) #8
  %length25 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call24, i32 0, i32 0
  %26 = load i32, ptr addrspace(1) %length25, align 8, !tbaa !2
  %call26 = call i32 @checked(i32 noundef %23, i32 noundef %26) #8
  %idxprom27 = sext i32 %call26 to i64
  %arrayidx28 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements23, i64 0, i64 %idxprom27
  store double %20, ptr addrspace(1) %arrayidx28, align 8, !tbaa !10
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %27 = load i32, ptr %x, align 4, !tbaa !2
  %inc = add i32 %27, 1
  store i32 %inc, ptr %x, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !24

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %bottom) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @expose(ptr addrspace(1) noundef %plate, ptr addrspace(1) noundef %grid) #0 gc "statepoint-example" {
entry:
  %plate.addr = alloca ptr addrspace(1), align 8
  %grid.addr = alloca ptr addrspace(1), align 8
  %y = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %here = alloca ptr addrspace(1), align 8
  %under = alloca ptr addrspace(1), align 8
  %out = alloca ptr addrspace(1), align 8
  %x = alloca i32, align 4
  %across = alloca double, align 8
  %down = alloca double, align 8
  %slope = alloca double, align 8
  %faded = alloca double, align 8
  store ptr addrspace(1) %plate, ptr %plate.addr, align 8, !tbaa !8
  store ptr addrspace(1) %grid, ptr %grid.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %y) #7
  store i32 0, ptr %y, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc43, %entry
  %0 = load i32, ptr %y, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %sub = sub i32 %2, 1
  %cmp = icmp slt i32 %0, %sub
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %y) #7
  br label %for.end45

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %here) #7
  %3 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %4 = load i32, ptr %y, align 4, !tbaa !2
  %call = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %3, i32 noundef %4) #8
  store ptr addrspace(1) %call, ptr %here, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %under) #7
  %5 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %6 = load i32, ptr %y, align 4, !tbaa !2
  %add = add i32 %6, 1
  %call1 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %5, i32 noundef %add) #8
  store ptr addrspace(1) %call1, ptr %under, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %out) #7
  %7 = load ptr addrspace(1), ptr %plate.addr, align 8, !tbaa !8
  %8 = load i32, ptr %y, align 4, !tbaa !2
  %call2 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %7, i32 noundef %8) #8
  store ptr addrspace(1) %call2, ptr %out, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %x) #7
  store i32 0, ptr %x, align 4, !tbaa !2
  br label %for.cond3

for.cond3:                                        ; preds = %for.inc, %for.body
  %9 = load i32, ptr %x, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %length4 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length4, align 8, !tbaa !2
  %sub5 = sub i32 %11, 1
  %cmp6 = icmp slt i32 %9, %sub5
  br i1 %cmp6, label %for.body8, label %for.cond.cleanup7

for.cond.cleanup7:                                ; preds = %for.cond3
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %x) #7
  br label %for.end

for.body8:                                        ; preds = %for.cond3
  call void @llvm.lifetime.start.p0(ptr %across) #7
  %12 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load i32, ptr %x, align 4, !tbaa !2
  %add9 = add i32 %13, 1
  %14 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %length10 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !2
  %call11 = call i32 @checked(i32 noundef %add9, i32 noundef %15) #8
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds [0 x double], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %16 = load double, ptr addrspace(1) %arrayidx, align 8, !tbaa !10
  %17 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load i32, ptr %x, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !2
  %call14 = call i32 @checked(i32 noundef %18, i32 noundef %20) #8
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements12, i64 0, i64 %idxprom15
  %21 = load double, ptr addrspace(1) %arrayidx16, align 8, !tbaa !10
  %sub17 = fsub double %16, %21
  store double %sub17, ptr %across, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %down) #7
  %22 = load ptr addrspace(1), ptr %under, align 8, !tbaa !8
  %elements18 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %22, i32 0, i32 2
  %23 = load i32, ptr %x, align 4, !tbaa !2
  %24 = load ptr addrspace(1), ptr %under, align 8, !tbaa !8
  %length19 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load i32, ptr addrspace(1) %length19, align 8, !tbaa !2
  %call20 = call i32 @checked(i32 noundef %23, i32 noundef %25) #8
  %idxprom21 = sext i32 %call20 to i64
  %arrayidx22 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements18, i64 0, i64 %idxprom21
  %26 = load double, ptr addrspace(1) %arrayidx22, align 8, !tbaa !10
  %27 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %elements23 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %27, i32 0, i32 2
  %28 = load i32, ptr %x, align 4, !tbaa !2
  %29 = load ptr addrspace(1), ptr %here, align 8, !tbaa !8
  %length24 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %29, i32 0, i32 0
  %30 = load i32, ptr addrspace(1) %length24, align 8, !tbaa !2
  %call25 = call i32 @checked(i32 noundef %28, i32 noundef %30) #8
  %idxprom26 = sext i32 %call25 to i64
  %arrayidx27 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements23, i64 0, i64 %idxprom26
  %31 = load double, ptr addrspace(1) %arrayidx27, align 8, !tbaa !10
  %sub28 = fsub double %26, %31
  store double %sub28, ptr %down, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %slope) #7
  %32 = load double, ptr %across, align 8, !tbaa !10
  %33 = load double, ptr %across, align 8, !tbaa !10
  %mul = fmul double %32, %33
  %34 = load double, ptr %down, align 8, !tbaa !10
  %35 = load double, ptr %down, align 8, !tbaa !10
  %mul29 = fmul double %34, %35
  %add30 = fadd double %mul, %mul29
  %36 = call double @llvm.sqrt.f64(double %add30)
  store double %36, ptr %slope, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %faded) #7
  %37 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %elements31 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %37, i32 0, i32 2
  %38 = load i32, ptr %x, align 4, !tbaa !2
  %39 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %length32 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %39, i32 0, i32 0
  %40 = load i32, ptr addrspace(1) %length32, align 8, !tbaa !2
  %call33 = call i32 @checked(i32 noundef %38, i32 noundef %40) #8
  %idxprom34 = sext i32 %call33 to i64
  %arrayidx35 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements31, i64 0, i64 %idxprom34
  %41 = load double, ptr addrspace(1) %arrayidx35, align 8, !tbaa !10
  %mul36 = fmul double 0x3FEFAE147AE147AE, %41
  store double %mul36, ptr %faded, align 8, !tbaa !10
  %42 = load double, ptr %slope, align 8, !tbaa !10
  %43 = load double, ptr %faded, align 8, !tbaa !10
  %cmp37 = fcmp ogt double %42, %43
  br i1 %cmp37, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body8
  %44 = load double, ptr %slope, align 8, !tbaa !10
  br label %cond.end

cond.false:                                       ; preds = %for.body8
  %45 = load double, ptr %faded, align 8, !tbaa !10
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi double [ %44, %cond.true ], [ %45, %cond.false ]
  %46 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %elements38 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %46, i32 0, i32 2
  %47 = load i32, ptr %x, align 4, !tbaa !2
  %48 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %length39 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %48, i32 0, i32 0
  %49 = load i32, ptr addrspace(1) %length39, align 8, !tbaa !2
  %call40 = call i32 @checked(i32 noundef %47, i32 noundef %49) #8
  %idxprom41 = sext i32 %call40 to i64
  %arrayidx42 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements38, i64 0, i64 %idxprom41
  store double %cond, ptr addrspace(1) %arrayidx42, align 8, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %faded) #7
  call void @llvm.lifetime.end.p0(ptr %slope) #7
  call void @llvm.lifetime.end.p0(ptr %down) #7
  call void @llvm.lifetime.end.p0(ptr %across) #7
  br label %for.inc

for.inc:                                          ; preds = %cond.end
  %50 = load i32, ptr %x, align 4, !tbaa !2
  %inc = add i32 %50, 1
  store i32 %inc, ptr %x, align 4, !tbaa !2
  br label %for.cond3, !llvm.loop !25

for.end:                                          ; preds = %for.cond.cleanup7
  call void @llvm.lifetime.end.p0(ptr %out) #7
  call void @llvm.lifetime.end.p0(ptr %under) #7
  call void @llvm.lifetime.end.p0(ptr %here) #7
  br label %for.inc43

for.inc43:                                        ; preds = %for.end
  %51 = load i32, ptr %y, align 4, !tbaa !2
  %inc44 = add i32 %51, 1
  store i32 %inc44, ptr %y, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !26

for.end45:                                        ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal i32 @count_above(ptr addrspace(1) noundef %grid, double noundef %level) #0 gc "statepoint-example" {
entry:
  %grid.addr = alloca ptr addrspace(1), align 8
  %level.addr = alloca double, align 8
  %count = alloca i32, align 4
  %y = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %x = alloca i32, align 4
  store ptr addrspace(1) %grid, ptr %grid.addr, align 8, !tbaa !8
  store double %level, ptr %level.addr, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %count) #7
  store i32 0, ptr %count, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %y) #7
  store i32 0, ptr %y, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc12, %entry
  %0 = load i32, ptr %y, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %y) #7
  br label %for.end14

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %x) #7
  store i32 0, ptr %x, align 4, !tbaa !2
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %3 = load i32, ptr %x, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %5 = load i32, ptr %y, align 4, !tbaa !2
  %call = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %4, i32 noundef %5) #8
  %length2 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length2, align 8, !tbaa !2
  %cmp3 = icmp slt i32 %3, %6
  br i1 %cmp3, label %for.body5, label %for.cond.cleanup4

for.cond.cleanup4:                                ; preds = %for.cond1
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %x) #7
  br label %for.end

for.body5:                                        ; preds = %for.cond1
  %7 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %8 = load i32, ptr %y, align 4, !tbaa !2
  %call6 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %7, i32 noundef %8) #8
  %elements = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call6, i32 0, i32 2
  %9 = load i32, ptr %x, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %11 = load i32, ptr %y, align 4, !tbaa !2
  %call7 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %10, i32 noundef %11) #8
  %length8 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call7, i32 0, i32 0
  %12 = load i32, ptr addrspace(1) %length8, align 8, !tbaa !2
  %call9 = call i32 @checked(i32 noundef %9, i32 noundef %12) #8
  %idxprom = sext i32 %call9 to i64
  %arrayidx = getelementptr inbounds [0 x double], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %13 = load double, ptr addrspace(1) %arrayidx, align 8, !tbaa !10
  %14 = load double, ptr %level.addr, align 8, !tbaa !10
  %cmp10 = fcmp ogt double %13, %14
  br i1 %cmp10, label %if.then, label %if.end

if.then:                                          ; preds = %for.body5
  %15 = load i32, ptr %count, align 4, !tbaa !2
  %inc = add i32 %15, 1
  store i32 %inc, ptr %count, align 4, !tbaa !2
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body5
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %16 = load i32, ptr %x, align 4, !tbaa !2
  %inc11 = add i32 %16, 1
  store i32 %inc11, ptr %x, align 4, !tbaa !2
  br label %for.cond1, !llvm.loop !27

for.end:                                          ; preds = %for.cond.cleanup4
  br label %for.inc12

for.inc12:                                        ; preds = %for.end
  %17 = load i32, ptr %y, align 4, !tbaa !2
  %inc13 = add i32 %17, 1
  store i32 %inc13, ptr %y, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !28

for.end14:                                        ; preds = %for.cond.cleanup
  %18 = load i32, ptr %count, align 4, !tbaa !2
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %count) #7
  ret i32 %18
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @halved(ptr addrspace(1) noundef %grid) #0 gc "statepoint-example" {
entry:
  %grid.addr = alloca ptr addrspace(1), align 8
  %small = alloca ptr addrspace(1), align 8
  %y = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %even = alloca ptr addrspace(1), align 8
  %odd = alloca ptr addrspace(1), align 8
  %out = alloca ptr addrspace(1), align 8
  %x = alloca i32, align 4
  store ptr addrspace(1) %grid, ptr %grid.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %small) #7
  %0 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %div = sdiv i32 %1, 2
  %2 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %2, i32 noundef 0) #8
  %length1 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %call, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %length1, align 8, !tbaa !2
  %div2 = sdiv i32 %3, 2
  %call3 = call ptr addrspace(1) @new_grid(i32 noundef %div, i32 noundef %div2) #8
  store ptr addrspace(1) %call3, ptr %small, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %y) #7
  store i32 0, ptr %y, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc46, %entry
  %4 = load i32, ptr %y, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %small, align 8, !tbaa !8
  %length4 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length4, align 8, !tbaa !18
  %cmp = icmp slt i32 %4, %6
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %y) #7
  br label %for.end48

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %even) #7
  %7 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %8 = load i32, ptr %y, align 4, !tbaa !2
  %mul = mul i32 2, %8
  %call5 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %7, i32 noundef %mul) #8
  store ptr addrspace(1) %call5, ptr %even, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %odd) #7
  %9 = load ptr addrspace(1), ptr %grid.addr, align 8, !tbaa !8
  %10 = load i32, ptr %y, align 4, !tbaa !2
  %mul6 = mul i32 2, %10
  %add = add i32 %mul6, 1
  %call7 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %9, i32 noundef %add) #8
  store ptr addrspace(1) %call7, ptr %odd, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %out) #7
  %11 = load ptr addrspace(1), ptr %small, align 8, !tbaa !8
  %12 = load i32, ptr %y, align 4, !tbaa !2
  %call8 = call ptr addrspace(1) @row_of(ptr addrspace(1) noundef %11, i32 noundef %12) #8
  store ptr addrspace(1) %call8, ptr %out, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %x) #7
  store i32 0, ptr %x, align 4, !tbaa !2
  br label %for.cond9

for.cond9:                                        ; preds = %for.inc, %for.body
  %13 = load i32, ptr %x, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %length10 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !2
  %cmp11 = icmp slt i32 %13, %15
  br i1 %cmp11, label %for.body13, label %for.cond.cleanup12

for.cond.cleanup12:                               ; preds = %for.cond9
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %x) #7
  br label %for.end

for.body13:                                       ; preds = %for.cond9
  %16 = load ptr addrspace(1), ptr %even, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %16, i32 0, i32 2
  %17 = load i32, ptr %x, align 4, !tbaa !2
  %mul14 = mul i32 2, %17
  %18 = load ptr addrspace(1), ptr %even, align 8, !tbaa !8
  %length15 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load i32, ptr addrspace(1) %length15, align 8, !tbaa !2
  %call16 = call i32 @checked(i32 noundef %mul14, i32 noundef %19) #8
  %idxprom = sext i32 %call16 to i64
  %arrayidx = getelementptr inbounds [0 x double], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %20 = load double, ptr addrspace(1) %arrayidx, align 8, !tbaa !10
  %21 = load ptr addrspace(1), ptr %even, align 8, !tbaa !8
  %elements17 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %21, i32 0, i32 2
  %22 = load i32, ptr %x, align 4, !tbaa !2
  %mul18 = mul i32 2, %22
  %add19 = add i32 %mul18, 1
  %23 = load ptr addrspace(1), ptr %even, align 8, !tbaa !8
  %length20 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load i32, ptr addrspace(1) %length20, align 8, !tbaa !2
  %call21 = call i32 @checked(i32 noundef %add19, i32 noundef %24) #8
  %idxprom22 = sext i32 %call21 to i64
  %arrayidx23 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements17, i64 0, i64 %idxprom22
  %25 = load double, ptr addrspace(1) %arrayidx23, align 8, !tbaa !10
  %add24 = fadd double %20, %25
  %26 = load ptr addrspace(1), ptr %odd, align 8, !tbaa !8
  %elements25 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %26, i32 0, i32 2
  %27 = load i32, ptr %x, align 4, !tbaa !2
  %mul26 = mul i32 2, %27
  %28 = load ptr addrspace(1), ptr %odd, align 8, !tbaa !8
  %length27 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load i32, ptr addrspace(1) %length27, align 8, !tbaa !2
  %call28 = call i32 @checked(i32 noundef %mul26, i32 noundef %29) #8
  %idxprom29 = sext i32 %call28 to i64
  %arrayidx30 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements25, i64 0, i64 %idxprom29
  %30 = load double, ptr addrspace(1) %arrayidx30, align 8, !tbaa !10
  %add31 = fadd double %add24, %30
  %31 = load ptr addrspace(1), ptr %odd, align 8, !tbaa !8
  %elements32 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %31, i32 0, i32 2
  %32 = load i32, ptr %x, align 4, !tbaa !2
  %mul33 = mul i32 2, %32
  %add34 = add i32 %mul33, 1
  %33 = load ptr addrspace(1), ptr %odd, align 8, !tbaa !8
  %length35 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load i32, ptr addrspace(1) %length35, align 8, !tbaa !2
  %call36 = call i32 @checked(i32 noundef %add34, i32 noundef %34) #8
  %idxprom37 = sext i32 %call36 to i64
  %arrayidx38 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements32, i64 0, i64 %idxprom37
  %35 = load double, ptr addrspace(1) %arrayidx38, align 8, !tbaa !10
  %add39 = fadd double %add31, %35
  %mul40 = fmul double 2.500000e-01, %add39
  %36 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %elements41 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %36, i32 0, i32 2
  %37 = load i32, ptr %x, align 4, !tbaa !2
  %38 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %length42 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load i32, ptr addrspace(1) %length42, align 8, !tbaa !2
  %call43 = call i32 @checked(i32 noundef %37, i32 noundef %39) #8
  %idxprom44 = sext i32 %call43 to i64
  %arrayidx45 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements41, i64 0, i64 %idxprom44
  store double %mul40, ptr addrspace(1) %arrayidx45, align 8, !tbaa !10
  br label %for.inc

for.inc:                                          ; preds = %for.body13
  %40 = load i32, ptr %x, align 4, !tbaa !2
  %inc = add i32 %40, 1
  store i32 %inc, ptr %x, align 4, !tbaa !2
  br label %for.cond9, !llvm.loop !29

for.end:                                          ; preds = %for.cond.cleanup12
  call void @llvm.lifetime.end.p0(ptr %out) #7
  call void @llvm.lifetime.end.p0(ptr %odd) #7
  call void @llvm.lifetime.end.p0(ptr %even) #7
  br label %for.inc46

for.inc46:                                        ; preds = %for.end
  %41 = load i32, ptr %y, align 4, !tbaa !2
  %inc47 = add i32 %41, 1
  store i32 %inc47, ptr %y, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !30

for.end48:                                        ; preds = %for.cond.cleanup
  %42 = load ptr addrspace(1), ptr %small, align 8, !tbaa !8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %small) #7
  ret ptr addrspace(1) %42
}

declare dso_local void @print_i64(i64 noundef) #3

declare dso_local void @print_f64(double noundef) #3

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_refs(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %elements = alloca ptr addrspace(1), align 8
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #9
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %elements) #7
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef %conv, i64 noundef 0) #8
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !31
  call void @llvm.lifetime.start.p0(ptr %array) #7
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !31
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !15
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !18
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #7
  call void @llvm.lifetime.end.p0(ptr %elements) #7
  ret ptr addrspace(1) %6
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_doubles(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #9
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #7
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 8
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #8
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 8, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #7
  ret ptr addrspace(1) %4
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #6

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold inlinehint noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin "no-builtins" }
attributes #9 = { cold nobuiltin noreturn "no-builtins" }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"any pointer", !4, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"double", !4, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
!15 = !{!16, !17, i64 0}
!16 = !{!"", !17, i64 0, !3, i64 8, !3, i64 12}
!17 = !{!"any p2 pointer", !9, i64 0}
!18 = !{!16, !3, i64 8}
!19 = distinct !{!19, !13}
!20 = distinct !{!20, !13}
!21 = distinct !{!21, !13}
!22 = distinct !{!22, !13}
!23 = distinct !{!23, !13}
!24 = distinct !{!24, !13}
!25 = distinct !{!25, !13}
!26 = distinct !{!26, !13}
!27 = distinct !{!27, !13}
!28 = distinct !{!28, !13}
!29 = distinct !{!29, !13}
!30 = distinct !{!30, !13}
!31 = !{!17, !17, i64 0}
