; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.Table = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1) }
%struct.IntArray = type { i32, i32, [0 x i32] }
%struct.Random = type { i64 }
%struct.ShortArray = type { i32, i32, [0 x i16] }
%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.DoubleArray = type { i32, i32, [0 x double] }
%struct.LongArray = type { i32, i32, [0 x i64] }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %reports) #0 gc "statepoint-example" {
entry:
  %reports.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %table = alloca ptr addrspace(1), align 8
  %net = alloca ptr addrspace(1), align 8
  %revenue = alloca i64, align 8
  %figures = alloca i64, align 8
  %trend = alloca double, align 8
  %report = alloca i64, align 8
  %corrected = alloca i32, align 4
  %first = alloca i32, align 4
  %chosen = alloca ptr addrspace(1), align 8
  store i64 %reports, ptr %reports.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 31) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %table) #6
  %0 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_table(ptr addrspace(1) noundef %0, i32 noundef 9001) #7
  store ptr addrspace(1) %call1, ptr %table, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %net) #6
  %call2 = call ptr addrspace(1) @new_ints(i32 noundef 9001) #7
  store ptr addrspace(1) %call2, ptr %net, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %revenue) #6
  store i64 0, ptr %revenue, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %figures) #6
  store i64 0, ptr %figures, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %trend) #6
  store double 0.000000e+00, ptr %trend, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %report) #6
  store i64 0, ptr %report, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i64, ptr %report, align 8, !tbaa !6
  %2 = load i64, ptr %reports.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %1, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %report) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %corrected) #6
  %3 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call3 = call i32 @below(ptr addrspace(1) noundef %3, i32 noundef 9001) #7
  store i32 %call3, ptr %corrected, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %first) #6
  %4 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call4 = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef 2000) #7
  store i32 %call4, ptr %first, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call5 = call i32 @below(ptr addrspace(1) noundef %5, i32 noundef 50) #7
  %add = add i32 1, %call5
  %6 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %quantity = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %6, i32 0, i32 3
  %7 = load ptr addrspace(1), ptr addrspace(1) %quantity, align 8, !tbaa !12
  %elements = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load i32, ptr %corrected, align 4, !tbaa !2
  %9 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %quantity6 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %9, i32 0, i32 3
  %10 = load ptr addrspace(1), ptr addrspace(1) %quantity6, align 8, !tbaa !12
  %length = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call7 = call i32 @checked(i32 noundef %8, i32 noundef %11) #7
  %idxprom = sext i32 %call7 to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i32 %add, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %net, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  call void @net_prices(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %13) #7
  call void @llvm.lifetime.start.p0(ptr %chosen) #6
  %14 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %day = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %day, align 8, !tbaa !14
  %16 = load i32, ptr %first, align 4, !tbaa !2
  %17 = load i32, ptr %first, align 4, !tbaa !2
  %add8 = add i32 %17, 365
  %call9 = call ptr addrspace(1) @between(ptr addrspace(1) noundef %15, i32 noundef %16, i32 noundef %add8) #7
  store ptr addrspace(1) %call9, ptr %chosen, align 8, !tbaa !8
  %18 = load ptr addrspace(1), ptr %chosen, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %weight = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %19, i32 0, i32 5
  %20 = load ptr addrspace(1), ptr addrspace(1) %weight, align 8, !tbaa !15
  %21 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call10 = call i32 @below(ptr addrspace(1) noundef %21, i32 noundef 400) #7
  %add11 = add i32 100, %call10
  %conv = sitofp i32 %add11 to double
  call void @keep_lighter(ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %20, double noundef %conv) #7
  %22 = load ptr addrspace(1), ptr %net, align 8, !tbaa !8
  %23 = load ptr addrspace(1), ptr %chosen, align 8, !tbaa !8
  %call12 = call i64 @sum_where(ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %23) #7
  %24 = load i64, ptr %revenue, align 8, !tbaa !6
  %add13 = add i64 %24, %call12
  store i64 %add13, ptr %revenue, align 8, !tbaa !6
  %25 = load ptr addrspace(1), ptr %chosen, align 8, !tbaa !8
  %call14 = call i32 @count(ptr addrspace(1) noundef %25) #7
  %26 = load ptr addrspace(1), ptr %net, align 8, !tbaa !8
  %call15 = call i32 @range(ptr addrspace(1) noundef %26) #7
  %add16 = add i32 %call14, %call15
  %conv17 = sext i32 %add16 to i64
  %27 = load i64, ptr %figures, align 8, !tbaa !6
  %add18 = add i64 %27, %conv17
  store i64 %add18, ptr %figures, align 8, !tbaa !6
  %28 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %quantity19 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %28, i32 0, i32 3
  %29 = load ptr addrspace(1), ptr addrspace(1) %quantity19, align 8, !tbaa !12
  %30 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %day20 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %30, i32 0, i32 0
  %31 = load ptr addrspace(1), ptr addrspace(1) %day20, align 8, !tbaa !14
  %call21 = call double @covariance(ptr addrspace(1) noundef %29, ptr addrspace(1) noundef %31) #7
  %32 = load double, ptr %trend, align 8, !tbaa !10
  %add22 = fadd double %32, %call21
  store double %add22, ptr %trend, align 8, !tbaa !10
  %33 = load i64, ptr %report, align 8, !tbaa !6
  %rem = srem i64 %33, 8
  %cmp23 = icmp eq i64 %rem, 0
  br i1 %cmp23, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %34 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %region = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %34, i32 0, i32 1
  %35 = load ptr addrspace(1), ptr addrspace(1) %region, align 8, !tbaa !16
  %36 = load ptr addrspace(1), ptr %net, align 8, !tbaa !8
  %call25 = call i32 @best_group(ptr addrspace(1) noundef %35, ptr addrspace(1) noundef %36) #7
  %conv26 = sext i32 %call25 to i64
  %37 = load i64, ptr %figures, align 8, !tbaa !6
  %add27 = add i64 %37, %conv26
  store i64 %add27, ptr %figures, align 8, !tbaa !6
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  call void @llvm.lifetime.end.p0(ptr %chosen) #6
  call void @llvm.lifetime.end.p0(ptr %first) #6
  call void @llvm.lifetime.end.p0(ptr %corrected) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %38 = load i64, ptr %report, align 8, !tbaa !6
  %inc = add i64 %38, 1
  store i64 %inc, ptr %report, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !17

for.end:                                          ; preds = %for.cond.cleanup
  %39 = load i64, ptr %revenue, align 8, !tbaa !6
  call void @print_i64(i64 noundef %39) #7
  %40 = load i64, ptr %figures, align 8, !tbaa !6
  call void @print_i64(i64 noundef %40) #7
  %41 = load double, ptr %trend, align 8, !tbaa !10
  call void @print_f64(double noundef %41) #7
  call void @llvm.lifetime.end.p0(ptr %trend) #6
  call void @llvm.lifetime.end.p0(ptr %figures) #6
  call void @llvm.lifetime.end.p0(ptr %revenue) #6
  call void @llvm.lifetime.end.p0(ptr %net) #6
  call void @llvm.lifetime.end.p0(ptr %table) #6
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_random(i64 noundef %seed) #2 gc "statepoint-example" {
entry:
  %seed.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  store i64 %seed, ptr %seed.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  %0 = load i64, ptr %seed.addr, align 8, !tbaa !6
  %1 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %1, i32 0, i32 0
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !19
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_table(ptr addrspace(1) noundef %random, i32 noundef %rows) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %rows.addr = alloca i32, align 4
  %table = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %rows, ptr %rows.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %table) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %table, align 8, !tbaa !8
  %0 = load i32, ptr %rows.addr, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @new_shorts(i32 noundef %0) #7
  %1 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %day = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %day, align 8, !tbaa !14
  %2 = load i32, ptr %rows.addr, align 4, !tbaa !2
  %call2 = call ptr addrspace(1) @new_bytes(i32 noundef %2) #7
  %3 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %region = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %call2, ptr addrspace(1) %region, align 8, !tbaa !16
  %4 = load i32, ptr %rows.addr, align 4, !tbaa !2
  %call3 = call ptr addrspace(1) @new_bytes(i32 noundef %4) #7
  %5 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %discount = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %5, i32 0, i32 2
  store ptr addrspace(1) %call3, ptr addrspace(1) %discount, align 8, !tbaa !21
  %6 = load i32, ptr %rows.addr, align 4, !tbaa !2
  %call4 = call ptr addrspace(1) @new_ints(i32 noundef %6) #7
  %7 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %quantity = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %7, i32 0, i32 3
  store ptr addrspace(1) %call4, ptr addrspace(1) %quantity, align 8, !tbaa !12
  %8 = load i32, ptr %rows.addr, align 4, !tbaa !2
  %call5 = call ptr addrspace(1) @new_ints(i32 noundef %8) #7
  %9 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %cents = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %9, i32 0, i32 4
  store ptr addrspace(1) %call5, ptr addrspace(1) %cents, align 8, !tbaa !22
  %10 = load i32, ptr %rows.addr, align 4, !tbaa !2
  %call6 = call ptr addrspace(1) @new_doubles(i32 noundef %10) #7
  %11 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %weight = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %11, i32 0, i32 5
  store ptr addrspace(1) %call6, ptr addrspace(1) %weight, align 8, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load i32, ptr %rows.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %12, %13
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %14 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call7 = call i32 @below(ptr addrspace(1) noundef %14, i32 noundef 2000) #7
  %conv = trunc i32 %call7 to i16
  %15 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %day8 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %day8, align 8, !tbaa !14
  %elements = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %16, i32 0, i32 2
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %18 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %day9 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load ptr addrspace(1), ptr addrspace(1) %day9, align 8, !tbaa !14
  %length = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call10 = call i32 @checked(i32 noundef %17, i32 noundef %20) #7
  %idxprom = sext i32 %call10 to i64
  %arrayidx = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i16 %conv, ptr addrspace(1) %arrayidx, align 2, !tbaa !23
  %21 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call11 = call i32 @below(ptr addrspace(1) noundef %21, i32 noundef 12) #7
  %conv12 = trunc i32 %call11 to i8
  %22 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %region13 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %22, i32 0, i32 1
  %23 = load ptr addrspace(1), ptr addrspace(1) %region13, align 8, !tbaa !16
  %elements14 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %23, i32 0, i32 2
  %24 = load i32, ptr %i, align 4, !tbaa !2
  %25 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %region15 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load ptr addrspace(1), ptr addrspace(1) %region15, align 8, !tbaa !16
  %length16 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load i32, ptr addrspace(1) %length16, align 4, !tbaa !2
  %call17 = call i32 @checked(i32 noundef %24, i32 noundef %27) #7
  %idxprom18 = sext i32 %call17 to i64
  %arrayidx19 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements14, i64 0, i64 %idxprom18
  store i8 %conv12, ptr addrspace(1) %arrayidx19, align 1, !tbaa !25
  %28 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call20 = call i32 @below(ptr addrspace(1) noundef %28, i32 noundef 11) #7
  %conv21 = trunc i32 %call20 to i8
  %29 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %discount22 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %29, i32 0, i32 2
  %30 = load ptr addrspace(1), ptr addrspace(1) %discount22, align 8, !tbaa !21
  %elements23 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %30, i32 0, i32 2
  %31 = load i32, ptr %i, align 4, !tbaa !2
  %32 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %discount24 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %32, i32 0, i32 2
  %33 = load ptr addrspace(1), ptr addrspace(1) %discount24, align 8, !tbaa !21
  %length25 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load i32, ptr addrspace(1) %length25, align 4, !tbaa !2
  %call26 = call i32 @checked(i32 noundef %31, i32 noundef %34) #7
  %idxprom27 = sext i32 %call26 to i64
  %arrayidx28 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements23, i64 0, i64 %idxprom27
  store i8 %conv21, ptr addrspace(1) %arrayidx28, align 1, !tbaa !25
  %35 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call29 = call i32 @below(ptr addrspace(1) noundef %35, i32 noundef 50) #7
  %add = add i32 1, %call29
  %36 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %quantity30 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %36, i32 0, i32 3
  %37 = load ptr addrspace(1), ptr addrspace(1) %quantity30, align 8, !tbaa !12
  %elements31 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %37, i32 0, i32 2
  %38 = load i32, ptr %i, align 4, !tbaa !2
  %39 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %quantity32 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %39, i32 0, i32 3
  %40 = load ptr addrspace(1), ptr addrspace(1) %quantity32, align 8, !tbaa !12
  %length33 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %40, i32 0, i32 0
  %41 = load i32, ptr addrspace(1) %length33, align 4, !tbaa !2
  %call34 = call i32 @checked(i32 noundef %38, i32 noundef %41) #7
  %idxprom35 = sext i32 %call34 to i64
  %arrayidx36 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements31, i64 0, i64 %idxprom35
  store i32 %add, ptr addrspace(1) %arrayidx36, align 4, !tbaa !2
  %42 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call37 = call i32 @below(ptr addrspace(1) noundef %42, i32 noundef 90000) #7
  %add38 = add i32 99, %call37
  %43 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %cents39 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %43, i32 0, i32 4
  %44 = load ptr addrspace(1), ptr addrspace(1) %cents39, align 8, !tbaa !22
  %elements40 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %44, i32 0, i32 2
  %45 = load i32, ptr %i, align 4, !tbaa !2
  %46 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %cents41 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %46, i32 0, i32 4
  %47 = load ptr addrspace(1), ptr addrspace(1) %cents41, align 8, !tbaa !22
  %length42 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %47, i32 0, i32 0
  %48 = load i32, ptr addrspace(1) %length42, align 4, !tbaa !2
  %call43 = call i32 @checked(i32 noundef %45, i32 noundef %48) #7
  %idxprom44 = sext i32 %call43 to i64
  %arrayidx45 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements40, i64 0, i64 %idxprom44
  store i32 %add38, ptr addrspace(1) %arrayidx45, align 4, !tbaa !2
  %49 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call46 = call i32 @below(ptr addrspace(1) noundef %49, i32 noundef 4000) #7
  %conv47 = sitofp i32 %call46 to double
  %mul = fmul double %conv47, 1.250000e-01
  %50 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %weight48 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %50, i32 0, i32 5
  %51 = load ptr addrspace(1), ptr addrspace(1) %weight48, align 8, !tbaa !15
  %elements49 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %51, i32 0, i32 2
  %52 = load i32, ptr %i, align 4, !tbaa !2
  %53 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  %weight50 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %53, i32 0, i32 5
  %54 = load ptr addrspace(1), ptr addrspace(1) %weight50, align 8, !tbaa !15
  %length51 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %54, i32 0, i32 0
  %55 = load i32, ptr addrspace(1) %length51, align 8, !tbaa !2
  %call52 = call i32 @checked(i32 noundef %52, i32 noundef %55) #7
  %idxprom53 = sext i32 %call52 to i64
  %arrayidx54 = getelementptr inbounds [0 x double], ptr addrspace(1) %elements49, i64 0, i64 %idxprom53
  store double %mul, ptr addrspace(1) %arrayidx54, align 8, !tbaa !10
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %56 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %56, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !26

for.end:                                          ; preds = %for.cond.cleanup
  %57 = load ptr addrspace(1), ptr %table, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %table) #6
  ret ptr addrspace(1) %57
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_ints(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 4
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !19
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !19
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !19
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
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
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  ret i32 %2
}

; Function Attrs: nounwind uwtable
define internal void @net_prices(ptr addrspace(1) noundef %net, ptr addrspace(1) noundef %table) #0 gc "statepoint-example" {
entry:
  %net.addr = alloca ptr addrspace(1), align 8
  %table.addr = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %net, ptr %net.addr, align 8, !tbaa !8
  store ptr addrspace(1) %table, ptr %table.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %net.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %table.addr, align 8, !tbaa !8
  %quantity = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %3, i32 0, i32 3
  %4 = load ptr addrspace(1), ptr addrspace(1) %quantity, align 8, !tbaa !12
  %elements = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %table.addr, align 8, !tbaa !8
  %quantity1 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %6, i32 0, i32 3
  %7 = load ptr addrspace(1), ptr addrspace(1) %quantity1, align 8, !tbaa !12
  %length2 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length2, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %5, i32 noundef %8) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %9 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %table.addr, align 8, !tbaa !8
  %cents = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %10, i32 0, i32 4
  %11 = load ptr addrspace(1), ptr addrspace(1) %cents, align 8, !tbaa !22
  %elements3 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %table.addr, align 8, !tbaa !8
  %cents4 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %13, i32 0, i32 4
  %14 = load ptr addrspace(1), ptr addrspace(1) %cents4, align 8, !tbaa !22
  %length5 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length5, align 4, !tbaa !2
  %call6 = call i32 @checked(i32 noundef %12, i32 noundef %15) #7
  %idxprom7 = sext i32 %call6 to i64
  %arrayidx8 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements3, i64 0, i64 %idxprom7
  %16 = load i32, ptr addrspace(1) %arrayidx8, align 4, !tbaa !2
  %mul = mul i32 %9, %16
  %17 = load ptr addrspace(1), ptr %table.addr, align 8, !tbaa !8
  %discount = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load ptr addrspace(1), ptr addrspace(1) %discount, align 8, !tbaa !21
  %elements9 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %18, i32 0, i32 2
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %table.addr, align 8, !tbaa !8
  %discount10 = getelementptr inbounds nuw %struct.Table, ptr addrspace(1) %20, i32 0, i32 2
  %21 = load ptr addrspace(1), ptr addrspace(1) %discount10, align 8, !tbaa !21
  %length11 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load i32, ptr addrspace(1) %length11, align 4, !tbaa !2
  %call12 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom13 = sext i32 %call12 to i64
  %arrayidx14 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements9, i64 0, i64 %idxprom13
  %23 = load i8, ptr addrspace(1) %arrayidx14, align 1, !tbaa !25
  %conv = sext i8 %23 to i32
  %sub = sub i32 100, %conv
  %mul15 = mul i32 %mul, %sub
  %div = sdiv i32 %mul15, 100
  %24 = load ptr addrspace(1), ptr %net.addr, align 8, !tbaa !8
  %elements16 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %24, i32 0, i32 2
  %25 = load i32, ptr %i, align 4, !tbaa !2
  %26 = load ptr addrspace(1), ptr %net.addr, align 8, !tbaa !8
  %length17 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load i32, ptr addrspace(1) %length17, align 4, !tbaa !2
  %call18 = call i32 @checked(i32 noundef %25, i32 noundef %27) #7
  %idxprom19 = sext i32 %call18 to i64
  %arrayidx20 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements16, i64 0, i64 %idxprom19
  store i32 %div, ptr addrspace(1) %arrayidx20, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %28 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %28, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !27

for.end:                                          ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @between(ptr addrspace(1) noundef %column, i32 noundef %first, i32 noundef %last) #0 gc "statepoint-example" {
entry:
  %column.addr = alloca ptr addrspace(1), align 8
  %first.addr = alloca i32, align 4
  %last.addr = alloca i32, align 4
  %chosen = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %column, ptr %column.addr, align 8, !tbaa !8
  store i32 %first, ptr %first.addr, align 4, !tbaa !2
  store i32 %last, ptr %last.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %chosen) #6
  %0 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call = call ptr addrspace(1) @new_bytes(i32 noundef %1) #7
  store ptr addrspace(1) %call, ptr %chosen, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length2, align 4, !tbaa !2
  %call3 = call i32 @checked(i32 noundef %6, i32 noundef %8) #7
  %idxprom = sext i32 %call3 to i64
  %arrayidx = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %9 = load i16, ptr addrspace(1) %arrayidx, align 2, !tbaa !23
  %conv = sext i16 %9 to i32
  %10 = load i32, ptr %first.addr, align 4, !tbaa !2
  %cmp4 = icmp sge i32 %conv, %10
  br i1 %cmp4, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.body
  %11 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %elements6 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length7 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load i32, ptr addrspace(1) %length7, align 4, !tbaa !2
  %call8 = call i32 @checked(i32 noundef %12, i32 noundef %14) #7
  %idxprom9 = sext i32 %call8 to i64
  %arrayidx10 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements6, i64 0, i64 %idxprom9
  %15 = load i16, ptr addrspace(1) %arrayidx10, align 2, !tbaa !23
  %conv11 = sext i16 %15 to i32
  %16 = load i32, ptr %last.addr, align 4, !tbaa !2
  %cmp12 = icmp sle i32 %conv11, %16
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.body
  %17 = phi i1 [ false, %for.body ], [ %cmp12, %land.rhs ]
  %land.ext = zext i1 %17 to i32
  %conv14 = trunc i32 %land.ext to i8
  %18 = load ptr addrspace(1), ptr %chosen, align 8, !tbaa !8
  %elements15 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %18, i32 0, i32 2
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %chosen, align 8, !tbaa !8
  %length16 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load i32, ptr addrspace(1) %length16, align 4, !tbaa !2
  %call17 = call i32 @checked(i32 noundef %19, i32 noundef %21) #7
  %idxprom18 = sext i32 %call17 to i64
  %arrayidx19 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements15, i64 0, i64 %idxprom18
  store i8 %conv14, ptr addrspace(1) %arrayidx19, align 1, !tbaa !25
  br label %for.inc

for.inc:                                          ; preds = %land.end
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %22, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !28

for.end:                                          ; preds = %for.cond.cleanup
  %23 = load ptr addrspace(1), ptr %chosen, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %chosen) #6
  ret ptr addrspace(1) %23
}

; Function Attrs: nounwind uwtable
define internal void @keep_lighter(ptr addrspace(1) noundef %chosen, ptr addrspace(1) noundef %column, double noundef %limit) #0 gc "statepoint-example" {
entry:
  %chosen.addr = alloca ptr addrspace(1), align 8
  %column.addr = alloca ptr addrspace(1), align 8
  %limit.addr = alloca double, align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %chosen, ptr %chosen.addr, align 8, !tbaa !8
  store ptr addrspace(1) %column, ptr %column.addr, align 8, !tbaa !8
  store double %limit, ptr %limit.addr, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length1, align 8, !tbaa !2
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x double], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %7 = load double, ptr addrspace(1) %arrayidx, align 8, !tbaa !10
  %8 = load double, ptr %limit.addr, align 8, !tbaa !10
  %cmp2 = fcmp olt double %7, %8
  %conv = zext i1 %cmp2 to i32
  %9 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !8
  %elements3 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %9, i32 0, i32 2
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %11 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !8
  %length4 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load i32, ptr addrspace(1) %length4, align 4, !tbaa !2
  %call5 = call i32 @checked(i32 noundef %10, i32 noundef %12) #7
  %idxprom6 = sext i32 %call5 to i64
  %arrayidx7 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements3, i64 0, i64 %idxprom6
  %13 = load i8, ptr addrspace(1) %arrayidx7, align 1, !tbaa !25
  %conv8 = sext i8 %13 to i32
  %and = and i32 %conv8, %conv
  %conv9 = trunc i32 %and to i8
  store i8 %conv9, ptr addrspace(1) %arrayidx7, align 1, !tbaa !25
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %14, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !29

for.end:                                          ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal i64 @sum_where(ptr addrspace(1) noundef %column, ptr addrspace(1) noundef %chosen) #0 gc "statepoint-example" {
entry:
  %column.addr = alloca ptr addrspace(1), align 8
  %chosen.addr = alloca ptr addrspace(1), align 8
  %sum = alloca i64, align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %column, ptr %column.addr, align 8, !tbaa !8
  store ptr addrspace(1) %chosen, ptr %chosen.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %sum) #6
  store i64 0, ptr %sum, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %7 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !25
  %tobool = icmp ne i8 %7, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %8 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %call4 = call i32 @checked(i32 noundef %9, i32 noundef %11) #7
  %idxprom5 = sext i32 %call4 to i64
  %arrayidx6 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements2, i64 0, i64 %idxprom5
  %12 = load i32, ptr addrspace(1) %arrayidx6, align 4, !tbaa !2
  %conv = sext i32 %12 to i64
  %13 = load i64, ptr %sum, align 8, !tbaa !6
  %add = add i64 %13, %conv
  store i64 %add, ptr %sum, align 8, !tbaa !6
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %14, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !30

for.end:                                          ; preds = %for.cond.cleanup
  %15 = load i64, ptr %sum, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %sum) #6
  ret i64 %15
}

; Function Attrs: nounwind uwtable
define internal i32 @count(ptr addrspace(1) noundef %chosen) #0 gc "statepoint-example" {
entry:
  %chosen.addr = alloca ptr addrspace(1), align 8
  %rows = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %chosen, ptr %chosen.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %rows) #6
  store i32 0, ptr %rows, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %7 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !25
  %conv = sext i8 %7 to i32
  %8 = load i32, ptr %rows, align 4, !tbaa !2
  %add = add i32 %8, %conv
  store i32 %add, ptr %rows, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %9, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !31

for.end:                                          ; preds = %for.cond.cleanup
  %10 = load i32, ptr %rows, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %rows) #6
  ret i32 %10
}

; Function Attrs: nounwind uwtable
define internal i32 @range(ptr addrspace(1) noundef %column) #0 gc "statepoint-example" {
entry:
  %column.addr = alloca ptr addrspace(1), align 8
  %least = alloca i32, align 4
  %most = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %column, ptr %column.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %least) #6
  %0 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef 0, i32 noundef %2) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %3 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  store i32 %3, ptr %least, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %most) #6
  %4 = load i32, ptr %least, align 4, !tbaa !2
  store i32 %4, ptr %most, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 1, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %cmp = icmp slt i32 %5, %7
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %8 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %call4 = call i32 @checked(i32 noundef %9, i32 noundef %11) #7
  %idxprom5 = sext i32 %call4 to i64
  %arrayidx6 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements2, i64 0, i64 %idxprom5
  %12 = load i32, ptr addrspace(1) %arrayidx6, align 4, !tbaa !2
  %13 = load i32, ptr %least, align 4, !tbaa !2
  %cmp7 = icmp slt i32 %12, %13
  br i1 %cmp7, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %14 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %elements8 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %14, i32 0, i32 2
  %15 = load i32, ptr %i, align 4, !tbaa !2
  %16 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length9 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load i32, ptr addrspace(1) %length9, align 4, !tbaa !2
  %call10 = call i32 @checked(i32 noundef %15, i32 noundef %17) #7
  %idxprom11 = sext i32 %call10 to i64
  %arrayidx12 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements8, i64 0, i64 %idxprom11
  %18 = load i32, ptr addrspace(1) %arrayidx12, align 4, !tbaa !2
  store i32 %18, ptr %least, align 4, !tbaa !2
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %19 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %elements13 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %19, i32 0, i32 2
  %20 = load i32, ptr %i, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length14 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load i32, ptr addrspace(1) %length14, align 4, !tbaa !2
  %call15 = call i32 @checked(i32 noundef %20, i32 noundef %22) #7
  %idxprom16 = sext i32 %call15 to i64
  %arrayidx17 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements13, i64 0, i64 %idxprom16
  %23 = load i32, ptr addrspace(1) %arrayidx17, align 4, !tbaa !2
  %24 = load i32, ptr %most, align 4, !tbaa !2
  %cmp18 = icmp sgt i32 %23, %24
  br i1 %cmp18, label %if.then19, label %if.end25

if.then19:                                        ; preds = %if.end
  %25 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %elements20 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %25, i32 0, i32 2
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length21 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %27, i32 0, i32 0
  %28 = load i32, ptr addrspace(1) %length21, align 4, !tbaa !2
  %call22 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom23 = sext i32 %call22 to i64
  %arrayidx24 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements20, i64 0, i64 %idxprom23
  %29 = load i32, ptr addrspace(1) %arrayidx24, align 4, !tbaa !2
  store i32 %29, ptr %most, align 4, !tbaa !2
  br label %if.end25

if.end25:                                         ; preds = %if.then19, %if.end
  br label %for.inc

for.inc:                                          ; preds = %if.end25
  %30 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %30, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !32

for.end:                                          ; preds = %for.cond.cleanup
  %31 = load i32, ptr %most, align 4, !tbaa !2
  %32 = load i32, ptr %least, align 4, !tbaa !2
  %sub = sub i32 %31, %32
  call void @llvm.lifetime.end.p0(ptr %most) #6
  call void @llvm.lifetime.end.p0(ptr %least) #6
  ret i32 %sub
}

; Function Attrs: nounwind uwtable
define internal double @covariance(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %sum_a = alloca i64, align 8
  %sum_b = alloca i64, align 8
  %products = alloca i64, align 8
  %n = alloca i64, align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %sum_a) #6
  store i64 0, ptr %sum_a, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %sum_b) #6
  store i64 0, ptr %sum_b, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %products) #6
  store i64 0, ptr %products, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %n) #6
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  store i64 %conv, ptr %n, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %6, i32 noundef %8) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %9 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %conv4 = sext i32 %9 to i64
  %10 = load i64, ptr %sum_a, align 8, !tbaa !6
  %add = add i64 %10, %conv4
  store i64 %add, ptr %sum_a, align 8, !tbaa !6
  %11 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %elements5 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %length6 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load i32, ptr addrspace(1) %length6, align 4, !tbaa !2
  %call7 = call i32 @checked(i32 noundef %12, i32 noundef %14) #7
  %idxprom8 = sext i32 %call7 to i64
  %arrayidx9 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements5, i64 0, i64 %idxprom8
  %15 = load i16, ptr addrspace(1) %arrayidx9, align 2, !tbaa !23
  %conv10 = sext i16 %15 to i64
  %16 = load i64, ptr %sum_b, align 8, !tbaa !6
  %add11 = add i64 %16, %conv10
  store i64 %add11, ptr %sum_b, align 8, !tbaa !6
  %17 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length13, align 4, !tbaa !2
  %call14 = call i32 @checked(i32 noundef %18, i32 noundef %20) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements12, i64 0, i64 %idxprom15
  %21 = load i32, ptr addrspace(1) %arrayidx16, align 4, !tbaa !2
  %conv17 = sext i32 %21 to i64
  %22 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %elements18 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %22, i32 0, i32 2
  %23 = load i32, ptr %i, align 4, !tbaa !2
  %24 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %length19 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load i32, ptr addrspace(1) %length19, align 4, !tbaa !2
  %call20 = call i32 @checked(i32 noundef %23, i32 noundef %25) #7
  %idxprom21 = sext i32 %call20 to i64
  %arrayidx22 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements18, i64 0, i64 %idxprom21
  %26 = load i16, ptr addrspace(1) %arrayidx22, align 2, !tbaa !23
  %conv23 = sext i16 %26 to i64
  %mul = mul i64 %conv17, %conv23
  %27 = load i64, ptr %products, align 8, !tbaa !6
  %add24 = add i64 %27, %mul
  store i64 %add24, ptr %products, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %28 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %28, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !33

for.end:                                          ; preds = %for.cond.cleanup
  %29 = load i64, ptr %n, align 8, !tbaa !6
  %30 = load i64, ptr %products, align 8, !tbaa !6
  %mul25 = mul i64 %29, %30
  %31 = load i64, ptr %sum_a, align 8, !tbaa !6
  %32 = load i64, ptr %sum_b, align 8, !tbaa !6
  %mul26 = mul i64 %31, %32
  %sub = sub i64 %mul25, %mul26
  %conv27 = sitofp i64 %sub to double
  %33 = load i64, ptr %n, align 8, !tbaa !6
  %conv28 = sitofp i64 %33 to double
  %div = fdiv double %conv27, %conv28
  %34 = load i64, ptr %n, align 8, !tbaa !6
  %conv29 = sitofp i64 %34 to double
  %div30 = fdiv double %div, %conv29
  call void @llvm.lifetime.end.p0(ptr %n) #6
  call void @llvm.lifetime.end.p0(ptr %products) #6
  call void @llvm.lifetime.end.p0(ptr %sum_b) #6
  call void @llvm.lifetime.end.p0(ptr %sum_a) #6
  ret double %div30
}

; Function Attrs: nounwind uwtable
define internal i32 @best_group(ptr addrspace(1) noundef %keys, ptr addrspace(1) noundef %column) #0 gc "statepoint-example" {
entry:
  %keys.addr = alloca ptr addrspace(1), align 8
  %column.addr = alloca ptr addrspace(1), align 8
  %totals = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %best = alloca i32, align 4
  %key = alloca i32, align 4
  store ptr addrspace(1) %keys, ptr %keys.addr, align 8, !tbaa !8
  store ptr addrspace(1) %column, ptr %column.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %totals) #6
  %call = call ptr addrspace(1) @new_longs(i32 noundef 12) #7
  store ptr addrspace(1) %call, ptr %totals, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %keys.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %column.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %call2 = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %7 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %conv = sext i32 %7 to i64
  %8 = load ptr addrspace(1), ptr %totals, align 8, !tbaa !8
  %elements3 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load ptr addrspace(1), ptr %keys.addr, align 8, !tbaa !8
  %elements4 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %9, i32 0, i32 2
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %11 = load ptr addrspace(1), ptr %keys.addr, align 8, !tbaa !8
  %length5 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load i32, ptr addrspace(1) %length5, align 4, !tbaa !2
  %call6 = call i32 @checked(i32 noundef %10, i32 noundef %12) #7
  %idxprom7 = sext i32 %call6 to i64
  %arrayidx8 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements4, i64 0, i64 %idxprom7
  %13 = load i8, ptr addrspace(1) %arrayidx8, align 1, !tbaa !25
  %conv9 = sext i8 %13 to i32
  %14 = load ptr addrspace(1), ptr %totals, align 8, !tbaa !8
  %length10 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !2
  %call11 = call i32 @checked(i32 noundef %conv9, i32 noundef %15) #7
  %idxprom12 = sext i32 %call11 to i64
  %arrayidx13 = getelementptr inbounds [0 x i64], ptr addrspace(1) %elements3, i64 0, i64 %idxprom12
  %16 = load i64, ptr addrspace(1) %arrayidx13, align 8, !tbaa !6
  %add = add i64 %16, %conv
  store i64 %add, ptr addrspace(1) %arrayidx13, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %17, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !34

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %best) #6
  store i32 0, ptr %best, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %key) #6
  store i32 1, ptr %key, align 4, !tbaa !2
  br label %for.cond14

for.cond14:                                       ; preds = %for.inc32, %for.end
  %18 = load i32, ptr %key, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %totals, align 8, !tbaa !8
  %length15 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length15, align 8, !tbaa !2
  %cmp16 = icmp slt i32 %18, %20
  br i1 %cmp16, label %for.body19, label %for.cond.cleanup18

for.cond.cleanup18:                               ; preds = %for.cond14
  call void @llvm.lifetime.end.p0(ptr %key) #6
  br label %for.end34

for.body19:                                       ; preds = %for.cond14
  %21 = load ptr addrspace(1), ptr %totals, align 8, !tbaa !8
  %elements20 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %21, i32 0, i32 2
  %22 = load i32, ptr %key, align 4, !tbaa !2
  %23 = load ptr addrspace(1), ptr %totals, align 8, !tbaa !8
  %length21 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load i32, ptr addrspace(1) %length21, align 8, !tbaa !2
  %call22 = call i32 @checked(i32 noundef %22, i32 noundef %24) #7
  %idxprom23 = sext i32 %call22 to i64
  %arrayidx24 = getelementptr inbounds [0 x i64], ptr addrspace(1) %elements20, i64 0, i64 %idxprom23
  %25 = load i64, ptr addrspace(1) %arrayidx24, align 8, !tbaa !6
  %26 = load ptr addrspace(1), ptr %totals, align 8, !tbaa !8
  %elements25 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %26, i32 0, i32 2
  %27 = load i32, ptr %best, align 4, !tbaa !2
  %28 = load ptr addrspace(1), ptr %totals, align 8, !tbaa !8
  %length26 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load i32, ptr addrspace(1) %length26, align 8, !tbaa !2
  %call27 = call i32 @checked(i32 noundef %27, i32 noundef %29) #7
  %idxprom28 = sext i32 %call27 to i64
  %arrayidx29 = getelementptr inbounds [0 x i64], ptr addrspace(1) %elements25, i64 0, i64 %idxprom28
  %30 = load i64, ptr addrspace(1) %arrayidx29, align 8, !tbaa !6
  %cmp30 = icmp sgt i64 %25, %30
  br i1 %cmp30, label %if.then, label %if.end

if.then:                                          ; preds = %for.body19
  %31 = load i32, ptr %key, align 4, !tbaa !2
  store i32 %31, ptr %best, align 4, !tbaa !2
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body19
  br label %for.inc32

for.inc32:                                        ; preds = %if.end
  %32 = load i32, ptr %key, align 4, !tbaa !2
  %inc33 = add i32 %32, 1
  store i32 %inc33, ptr %key, align 4, !tbaa !2
  br label %for.cond14, !llvm.loop !35

for.end34:                                        ; preds = %for.cond.cleanup18
  %33 = load i32, ptr %best, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %best) #6
  call void @llvm.lifetime.end.p0(ptr %totals) #6
  ret i32 %33
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @print_i64(i64 noundef) #3

declare dso_local void @print_f64(double noundef) #3

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_shorts(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 2
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_bytes(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 1
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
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
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 8
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.DoubleArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 8, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #2 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_longs(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 8
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 8, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold inlinehint noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { cold nobuiltin noreturn "no-builtins" }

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
!12 = !{!13, !9, i64 24}
!13 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !9, i64 24, !9, i64 32, !9, i64 40}
!14 = !{!13, !9, i64 0}
!15 = !{!13, !9, i64 40}
!16 = !{!13, !9, i64 8}
!17 = distinct !{!17, !18}
!18 = !{!"llvm.loop.mustprogress"}
!19 = !{!20, !7, i64 0}
!20 = !{!"", !7, i64 0}
!21 = !{!13, !9, i64 16}
!22 = !{!13, !9, i64 32}
!23 = !{!24, !24, i64 0}
!24 = !{!"short", !4, i64 0}
!25 = !{!4, !4, i64 0}
!26 = distinct !{!26, !18}
!27 = distinct !{!27, !18}
!28 = distinct !{!28, !18}
!29 = distinct !{!29, !18}
!30 = distinct !{!30, !18}
!31 = distinct !{!31, !18}
!32 = distinct !{!32, !18}
!33 = distinct !{!33, !18}
!34 = distinct !{!34, !18}
!35 = distinct !{!35, !18}
