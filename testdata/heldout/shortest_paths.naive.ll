; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.Edge = type { ptr addrspace(1), ptr addrspace(1), i32 }
%struct.Vertex = type { ptr addrspace(1), i64, i32 }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %graph = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %v = alloca ptr addrspace(1), align 8
  %state = alloca i64, align 8
  %i3 = alloca i32, align 4
  %edge = alloca ptr addrspace(1), align 8
  %total = alloca i64, align 8
  %source = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %graph) #4
  %0 = load i64, ptr %n.addr, align 8, !tbaa !6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef %0, i64 noundef 0) #5
  store ptr addrspace(1) %call, ptr %graph, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %2 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %conv, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %v) #4
  %call2 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #5
  store ptr addrspace(1) %call2, ptr %v, align 8, !tbaa !11
  %3 = load ptr addrspace(1), ptr %v, align 8, !tbaa !11
  %4 = load ptr addrspace(1), ptr %graph, align 8, !tbaa !8
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %5 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %4, i64 %idxprom
  store ptr addrspace(1) %3, ptr addrspace(1) %arrayidx, align 8, !tbaa !11
  call void @llvm.lifetime.end.p0(ptr %v) #4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %6, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !12

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %state) #4
  store i64 5, ptr %state, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i3) #4
  store i32 0, ptr %i3, align 4, !tbaa !2
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc22, %for.end
  %7 = load i32, ptr %i3, align 4, !tbaa !2
  %conv5 = sext i32 %7 to i64
  %8 = load i64, ptr %n.addr, align 8, !tbaa !6
  %mul = mul i64 6, %8
  %cmp6 = icmp slt i64 %conv5, %mul
  br i1 %cmp6, label %for.body9, label %for.cond.cleanup8

for.cond.cleanup8:                                ; preds = %for.cond4
  call void @llvm.lifetime.end.p0(ptr %i3) #4
  br label %for.end24

for.body9:                                        ; preds = %for.cond4
  call void @llvm.lifetime.start.p0(ptr %edge) #4
  %call10 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  store ptr addrspace(1) %call10, ptr %edge, align 8, !tbaa !14
  %9 = load i64, ptr %state, align 8, !tbaa !6
  %call11 = call i64 @next_random(i64 noundef %9) #5
  store i64 %call11, ptr %state, align 8, !tbaa !6
  %10 = load ptr addrspace(1), ptr %graph, align 8, !tbaa !8
  %11 = load i64, ptr %state, align 8, !tbaa !6
  %shr = lshr i64 %11, 33
  %12 = load i64, ptr %n.addr, align 8, !tbaa !6
  %rem = urem i64 %shr, %12
  %arrayidx12 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %10, i64 %rem
  %13 = load ptr addrspace(1), ptr addrspace(1) %arrayidx12, align 8, !tbaa !11
  %14 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %to = getelementptr inbounds nuw %struct.Edge, ptr addrspace(1) %14, i32 0, i32 1
  store ptr addrspace(1) %13, ptr addrspace(1) %to, align 8, !tbaa !16
  %15 = load i64, ptr %state, align 8, !tbaa !6
  %shr13 = lshr i64 %15, 20
  %rem14 = urem i64 %shr13, 100
  %add = add i64 1, %rem14
  %conv15 = trunc i64 %add to i32
  %16 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %length = getelementptr inbounds nuw %struct.Edge, ptr addrspace(1) %16, i32 0, i32 2
  store i32 %conv15, ptr addrspace(1) %length, align 8, !tbaa !18
  %17 = load ptr addrspace(1), ptr %graph, align 8, !tbaa !8
  %18 = load i32, ptr %i3, align 4, !tbaa !2
  %div = sdiv i32 %18, 6
  %idxprom16 = sext i32 %div to i64
  %arrayidx17 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %17, i64 %idxprom16
  %19 = load ptr addrspace(1), ptr addrspace(1) %arrayidx17, align 8, !tbaa !11
  %edges = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load ptr addrspace(1), ptr addrspace(1) %edges, align 8, !tbaa !19
  %21 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %next = getelementptr inbounds nuw %struct.Edge, ptr addrspace(1) %21, i32 0, i32 0
  store ptr addrspace(1) %20, ptr addrspace(1) %next, align 8, !tbaa !21
  %22 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %23 = load ptr addrspace(1), ptr %graph, align 8, !tbaa !8
  %24 = load i32, ptr %i3, align 4, !tbaa !2
  %div18 = sdiv i32 %24, 6
  %idxprom19 = sext i32 %div18 to i64
  %arrayidx20 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %23, i64 %idxprom19
  %25 = load ptr addrspace(1), ptr addrspace(1) %arrayidx20, align 8, !tbaa !11
  %edges21 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %25, i32 0, i32 0
  store ptr addrspace(1) %22, ptr addrspace(1) %edges21, align 8, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %edge) #4
  br label %for.inc22

for.inc22:                                        ; preds = %for.body9
  %26 = load i32, ptr %i3, align 4, !tbaa !2
  %inc23 = add i32 %26, 1
  store i32 %inc23, ptr %i3, align 4, !tbaa !2
  br label %for.cond4, !llvm.loop !22

for.end24:                                        ; preds = %for.cond.cleanup8
  call void @llvm.lifetime.start.p0(ptr %total) #4
  store i64 0, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %source) #4
  store i32 0, ptr %source, align 4, !tbaa !2
  br label %for.cond25

for.cond25:                                       ; preds = %for.inc34, %for.end24
  %27 = load i32, ptr %source, align 4, !tbaa !2
  %conv26 = sext i32 %27 to i64
  %28 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp27 = icmp slt i64 %conv26, %28
  br i1 %cmp27, label %for.body30, label %for.cond.cleanup29

for.cond.cleanup29:                               ; preds = %for.cond25
  call void @llvm.lifetime.end.p0(ptr %source) #4
  br label %for.end36

for.body30:                                       ; preds = %for.cond25
  %29 = load ptr addrspace(1), ptr %graph, align 8, !tbaa !8
  %30 = load i64, ptr %n.addr, align 8, !tbaa !6
  %conv31 = trunc i64 %30 to i32
  %31 = load i32, ptr %source, align 4, !tbaa !2
  %call32 = call i64 @total_distance(ptr addrspace(1) noundef %29, i32 noundef %conv31, i32 noundef %31) #5
  %32 = load i64, ptr %total, align 8, !tbaa !6
  %add33 = add i64 %32, %call32
  store i64 %add33, ptr %total, align 8, !tbaa !6
  br label %for.inc34

for.inc34:                                        ; preds = %for.body30
  %33 = load i32, ptr %source, align 4, !tbaa !2
  %add35 = add i32 %33, 16
  store i32 %add35, ptr %source, align 4, !tbaa !2
  br label %for.cond25, !llvm.loop !23

for.end36:                                        ; preds = %for.cond.cleanup29
  %34 = load i64, ptr %total, align 8, !tbaa !6
  call void @print_i64(i64 noundef %34) #5
  call void @llvm.lifetime.end.p0(ptr %total) #4
  call void @llvm.lifetime.end.p0(ptr %state) #4
  call void @llvm.lifetime.end.p0(ptr %graph) #4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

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
define internal i64 @total_distance(ptr addrspace(1) noundef %graph, i32 noundef %n, i32 noundef %source) #0 gc "statepoint-example" {
entry:
  %graph.addr = alloca ptr addrspace(1), align 8
  %n.addr = alloca i32, align 4
  %source.addr = alloca i32, align 4
  %heap = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %total = alloca i64, align 8
  %size = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %nearest = alloca ptr addrspace(1), align 8
  %edge = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %graph, ptr %graph.addr, align 8, !tbaa !8
  store i32 %n, ptr %n.addr, align 4, !tbaa !2
  store i32 %source, ptr %source.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %heap) #4
  %0 = load i32, ptr %n.addr, align 4, !tbaa !2
  %add = add i32 %0, 1
  %conv = sext i32 %add to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef %conv, i64 noundef 0) #5
  store ptr addrspace(1) %call, ptr %heap, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load i32, ptr %n.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %graph.addr, align 8, !tbaa !8
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  %5 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !11
  %distance = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %5, i32 0, i32 1
  store i64 1073741824, ptr addrspace(1) %distance, align 8, !tbaa !24
  %6 = load ptr addrspace(1), ptr %graph.addr, align 8, !tbaa !8
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom2 = sext i32 %7 to i64
  %arrayidx3 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %6, i64 %idxprom2
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx3, align 8, !tbaa !11
  %place = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %8, i32 0, i32 2
  store i32 0, ptr addrspace(1) %place, align 8, !tbaa !25
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %9, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !26

for.end:                                          ; preds = %for.cond.cleanup
  %10 = load ptr addrspace(1), ptr %graph.addr, align 8, !tbaa !8
  %11 = load i32, ptr %source.addr, align 4, !tbaa !2
  %idxprom4 = sext i32 %11 to i64
  %arrayidx5 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %10, i64 %idxprom4
  %12 = load ptr addrspace(1), ptr addrspace(1) %arrayidx5, align 8, !tbaa !11
  %distance6 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %12, i32 0, i32 1
  store i64 0, ptr addrspace(1) %distance6, align 8, !tbaa !24
  %13 = load ptr addrspace(1), ptr %heap, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %graph.addr, align 8, !tbaa !8
  %15 = load i32, ptr %source.addr, align 4, !tbaa !2
  %idxprom7 = sext i32 %15 to i64
  %arrayidx8 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom7
  %16 = load ptr addrspace(1), ptr addrspace(1) %arrayidx8, align 8, !tbaa !11
  call void @put(ptr addrspace(1) noundef %13, i32 noundef 1, ptr addrspace(1) noundef %16) #5
  call void @llvm.lifetime.start.p0(ptr %total) #4
  store i64 0, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %size) #4
  store i32 1, ptr %size, align 4, !tbaa !2
  br label %for.cond9

for.cond9:                                        ; preds = %for.end43, %for.end
  %17 = load i32, ptr %size, align 4, !tbaa !2
  %cmp10 = icmp sgt i32 %17, 0
  br i1 %cmp10, label %for.body13, label %for.cond.cleanup12

for.cond.cleanup12:                               ; preds = %for.cond9
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %size) #4
  br label %for.end44

for.body13:                                       ; preds = %for.cond9
  call void @llvm.lifetime.start.p0(ptr %nearest) #4
  %18 = load ptr addrspace(1), ptr %heap, align 8, !tbaa !8
  %arrayidx14 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 1
  %19 = load ptr addrspace(1), ptr addrspace(1) %arrayidx14, align 8, !tbaa !11
  store ptr addrspace(1) %19, ptr %nearest, align 8, !tbaa !11
  %20 = load i32, ptr %size, align 4, !tbaa !2
  %dec = add i32 %20, -1
  store i32 %dec, ptr %size, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %heap, align 8, !tbaa !8
  %22 = load i32, ptr %size, align 4, !tbaa !2
  %23 = load ptr addrspace(1), ptr %heap, align 8, !tbaa !8
  %24 = load i32, ptr %size, align 4, !tbaa !2
  %add15 = add i32 %24, 1
  %idxprom16 = sext i32 %add15 to i64
  %arrayidx17 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %23, i64 %idxprom16
  %25 = load ptr addrspace(1), ptr addrspace(1) %arrayidx17, align 8, !tbaa !11
  call void @sink(ptr addrspace(1) noundef %21, i32 noundef %22, ptr addrspace(1) noundef %25) #5
  %26 = load ptr addrspace(1), ptr %nearest, align 8, !tbaa !11
  %distance18 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load i64, ptr addrspace(1) %distance18, align 8, !tbaa !24
  %28 = load i64, ptr %total, align 8, !tbaa !6
  %add19 = add i64 %28, %27
  store i64 %add19, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %edge) #4
  %29 = load ptr addrspace(1), ptr %nearest, align 8, !tbaa !11
  %edges = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %29, i32 0, i32 0
  %30 = load ptr addrspace(1), ptr addrspace(1) %edges, align 8, !tbaa !19
  store ptr addrspace(1) %30, ptr %edge, align 8, !tbaa !14
  br label %for.cond20

for.cond20:                                       ; preds = %for.inc42, %for.body13
  %31 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %tobool = icmp ne ptr addrspace(1) %31, null
  br i1 %tobool, label %for.body22, label %for.cond.cleanup21

for.cond.cleanup21:                               ; preds = %for.cond20
  store i32 7, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %edge) #4
  br label %for.end43

for.body22:                                       ; preds = %for.cond20
  %32 = load ptr addrspace(1), ptr %nearest, align 8, !tbaa !11
  %distance23 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %32, i32 0, i32 1
  %33 = load i64, ptr addrspace(1) %distance23, align 8, !tbaa !24
  %34 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %length = getelementptr inbounds nuw %struct.Edge, ptr addrspace(1) %34, i32 0, i32 2
  %35 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %conv24 = sext i32 %35 to i64
  %add25 = add i64 %33, %conv24
  %36 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %to = getelementptr inbounds nuw %struct.Edge, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !16
  %distance26 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %37, i32 0, i32 1
  %38 = load i64, ptr addrspace(1) %distance26, align 8, !tbaa !24
  %cmp27 = icmp slt i64 %add25, %38
  br i1 %cmp27, label %if.then, label %if.end

if.then:                                          ; preds = %for.body22
  %39 = load ptr addrspace(1), ptr %nearest, align 8, !tbaa !11
  %distance29 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i64, ptr addrspace(1) %distance29, align 8, !tbaa !24
  %41 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %length30 = getelementptr inbounds nuw %struct.Edge, ptr addrspace(1) %41, i32 0, i32 2
  %42 = load i32, ptr addrspace(1) %length30, align 8, !tbaa !18
  %conv31 = sext i32 %42 to i64
  %add32 = add i64 %40, %conv31
  %43 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %to33 = getelementptr inbounds nuw %struct.Edge, ptr addrspace(1) %43, i32 0, i32 1
  %44 = load ptr addrspace(1), ptr addrspace(1) %to33, align 8, !tbaa !16
  %distance34 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %44, i32 0, i32 1
  store i64 %add32, ptr addrspace(1) %distance34, align 8, !tbaa !24
  %45 = load ptr addrspace(1), ptr %heap, align 8, !tbaa !8
  %46 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %to35 = getelementptr inbounds nuw %struct.Edge, ptr addrspace(1) %46, i32 0, i32 1
  %47 = load ptr addrspace(1), ptr addrspace(1) %to35, align 8, !tbaa !16
  %place36 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %47, i32 0, i32 2
  %48 = load i32, ptr addrspace(1) %place36, align 8, !tbaa !25
  %tobool37 = icmp ne i32 %48, 0
  br i1 %tobool37, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %49 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %to38 = getelementptr inbounds nuw %struct.Edge, ptr addrspace(1) %49, i32 0, i32 1
  %50 = load ptr addrspace(1), ptr addrspace(1) %to38, align 8, !tbaa !16
  %place39 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %50, i32 0, i32 2
  %51 = load i32, ptr addrspace(1) %place39, align 8, !tbaa !25
  br label %cond.end

cond.false:                                       ; preds = %if.then
  %52 = load i32, ptr %size, align 4, !tbaa !2
  %inc40 = add i32 %52, 1
  store i32 %inc40, ptr %size, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %51, %cond.true ], [ %inc40, %cond.false ]
  %53 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %to41 = getelementptr inbounds nuw %struct.Edge, ptr addrspace(1) %53, i32 0, i32 1
  %54 = load ptr addrspace(1), ptr addrspace(1) %to41, align 8, !tbaa !16
  call void @raise(ptr addrspace(1) noundef %45, i32 noundef %cond, ptr addrspace(1) noundef %54) #5
  br label %if.end

if.end:                                           ; preds = %cond.end, %for.body22
  br label %for.inc42

for.inc42:                                        ; preds = %if.end
  %55 = load ptr addrspace(1), ptr %edge, align 8, !tbaa !14
  %next = getelementptr inbounds nuw %struct.Edge, ptr addrspace(1) %55, i32 0, i32 0
  %56 = load ptr addrspace(1), ptr addrspace(1) %next, align 8, !tbaa !21
  store ptr addrspace(1) %56, ptr %edge, align 8, !tbaa !14
  br label %for.cond20, !llvm.loop !27

for.end43:                                        ; preds = %for.cond.cleanup21
  call void @llvm.lifetime.end.p0(ptr %nearest) #4
  br label %for.cond9, !llvm.loop !28

for.end44:                                        ; preds = %for.cond.cleanup12
  %57 = load i64, ptr %total, align 8, !tbaa !6
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %total) #4
  call void @llvm.lifetime.end.p0(ptr %heap) #4
  ret i64 %57
}

declare dso_local void @print_i64(i64 noundef) #2

; Function Attrs: nounwind uwtable
define internal void @put(ptr addrspace(1) noundef %heap, i32 noundef %place, ptr addrspace(1) noundef %v) #0 gc "statepoint-example" {
entry:
  %heap.addr = alloca ptr addrspace(1), align 8
  %place.addr = alloca i32, align 4
  %v.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %heap, ptr %heap.addr, align 8, !tbaa !8
  store i32 %place, ptr %place.addr, align 4, !tbaa !2
  store ptr addrspace(1) %v, ptr %v.addr, align 8, !tbaa !11
  %0 = load ptr addrspace(1), ptr %v.addr, align 8, !tbaa !11
  %1 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %2 = load i32, ptr %place.addr, align 4, !tbaa !2
  %idxprom = sext i32 %2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !11
  %3 = load i32, ptr %place.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %v.addr, align 8, !tbaa !11
  %place1 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %4, i32 0, i32 2
  store i32 %3, ptr addrspace(1) %place1, align 8, !tbaa !25
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @sink(ptr addrspace(1) noundef %heap, i32 noundef %size, ptr addrspace(1) noundef %v) #0 gc "statepoint-example" {
entry:
  %heap.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %v.addr = alloca ptr addrspace(1), align 8
  %place = alloca i32, align 4
  %child = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %heap, ptr %heap.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  store ptr addrspace(1) %v, ptr %v.addr, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %place) #4
  store i32 1, ptr %place, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %child) #4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %place, align 4, !tbaa !2
  %mul = mul i32 2, %0
  store i32 %mul, ptr %child, align 4, !tbaa !2
  %1 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp = icmp sle i32 %mul, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %child, align 4, !tbaa !2
  %3 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp1 = icmp slt i32 %2, %3
  br i1 %cmp1, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body
  %4 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %5 = load i32, ptr %child, align 4, !tbaa !2
  %add = add i32 %5, 1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %4, i64 %idxprom
  %6 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !11
  %distance = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i64, ptr addrspace(1) %distance, align 8, !tbaa !24
  %8 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %9 = load i32, ptr %child, align 4, !tbaa !2
  %idxprom2 = sext i32 %9 to i64
  %arrayidx3 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %8, i64 %idxprom2
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx3, align 8, !tbaa !11
  %distance4 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load i64, ptr addrspace(1) %distance4, align 8, !tbaa !24
  %cmp5 = icmp slt i64 %7, %11
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  %12 = load i32, ptr %child, align 4, !tbaa !2
  %inc = add i32 %12, 1
  store i32 %inc, ptr %child, align 4, !tbaa !2
  br label %if.end

if.end:                                           ; preds = %if.then, %land.lhs.true, %for.body
  %13 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %14 = load i32, ptr %child, align 4, !tbaa !2
  %idxprom6 = sext i32 %14 to i64
  %arrayidx7 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %13, i64 %idxprom6
  %15 = load ptr addrspace(1), ptr addrspace(1) %arrayidx7, align 8, !tbaa !11
  %distance8 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load i64, ptr addrspace(1) %distance8, align 8, !tbaa !24
  %17 = load ptr addrspace(1), ptr %v.addr, align 8, !tbaa !11
  %distance9 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %17, i32 0, i32 1
  %18 = load i64, ptr addrspace(1) %distance9, align 8, !tbaa !24
  %cmp10 = icmp sge i64 %16, %18
  br i1 %cmp10, label %if.then11, label %if.end12

if.then11:                                        ; preds = %if.end
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end12:                                         ; preds = %if.end
  %19 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %20 = load i32, ptr %place, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %22 = load i32, ptr %child, align 4, !tbaa !2
  %idxprom13 = sext i32 %22 to i64
  %arrayidx14 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %21, i64 %idxprom13
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx14, align 8, !tbaa !11
  call void @put(ptr addrspace(1) noundef %19, i32 noundef %20, ptr addrspace(1) noundef %23) #5
  br label %for.inc

for.inc:                                          ; preds = %if.end12
  %24 = load i32, ptr %child, align 4, !tbaa !2
  store i32 %24, ptr %place, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !29

cleanup:                                          ; preds = %if.then11, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %child) #4
  br label %for.end

for.end:                                          ; preds = %cleanup
  %25 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %26 = load i32, ptr %place, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %v.addr, align 8, !tbaa !11
  call void @put(ptr addrspace(1) noundef %25, i32 noundef %26, ptr addrspace(1) noundef %27) #5
  call void @llvm.lifetime.end.p0(ptr %place) #4
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @raise(ptr addrspace(1) noundef %heap, i32 noundef %place, ptr addrspace(1) noundef %v) #0 gc "statepoint-example" {
entry:
  %heap.addr = alloca ptr addrspace(1), align 8
  %place.addr = alloca i32, align 4
  %v.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %heap, ptr %heap.addr, align 8, !tbaa !8
  store i32 %place, ptr %place.addr, align 4, !tbaa !2
  store ptr addrspace(1) %v, ptr %v.addr, align 8, !tbaa !11
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %place.addr, align 4, !tbaa !2
  %cmp = icmp sgt i32 %0, 1
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond
  %1 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %2 = load i32, ptr %place.addr, align 4, !tbaa !2
  %div = sdiv i32 %2, 2
  %idxprom = sext i32 %div to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 %idxprom
  %3 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !11
  %distance = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i64, ptr addrspace(1) %distance, align 8, !tbaa !24
  %5 = load ptr addrspace(1), ptr %v.addr, align 8, !tbaa !11
  %distance1 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i64, ptr addrspace(1) %distance1, align 8, !tbaa !24
  %cmp2 = icmp sgt i64 %4, %6
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond
  %7 = phi i1 [ false, %for.cond ], [ %cmp2, %land.rhs ]
  br i1 %7, label %for.body, label %for.end

for.body:                                         ; preds = %land.end
  %8 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %9 = load i32, ptr %place.addr, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %11 = load i32, ptr %place.addr, align 4, !tbaa !2
  %div3 = sdiv i32 %11, 2
  %idxprom4 = sext i32 %div3 to i64
  %arrayidx5 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %10, i64 %idxprom4
  %12 = load ptr addrspace(1), ptr addrspace(1) %arrayidx5, align 8, !tbaa !11
  call void @put(ptr addrspace(1) noundef %8, i32 noundef %9, ptr addrspace(1) noundef %12) #5
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %place.addr, align 4, !tbaa !2
  %div6 = sdiv i32 %13, 2
  store i32 %div6, ptr %place.addr, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !30

for.end:                                          ; preds = %land.end
  %14 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %15 = load i32, ptr %place.addr, align 4, !tbaa !2
  %16 = load ptr addrspace(1), ptr %v.addr, align 8, !tbaa !11
  call void @put(ptr addrspace(1) noundef %14, i32 noundef %15, ptr addrspace(1) noundef %16) #5
  ret void
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin "no-builtins" }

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
!9 = !{!"any p2 pointer", !10, i64 0}
!10 = !{!"any pointer", !4, i64 0}
!11 = !{!10, !10, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!15, !15, i64 0}
!15 = !{!"p1 _ZTS4Edge", !10, i64 0}
!16 = !{!17, !10, i64 8}
!17 = !{!"Edge", !15, i64 0, !10, i64 8, !3, i64 16}
!18 = !{!17, !3, i64 16}
!19 = !{!20, !15, i64 0}
!20 = !{!"", !15, i64 0, !7, i64 8, !3, i64 16}
!21 = !{!17, !15, i64 0}
!22 = distinct !{!22, !13}
!23 = distinct !{!23, !13}
!24 = !{!20, !7, i64 8}
!25 = !{!20, !3, i64 16}
!26 = distinct !{!26, !13}
!27 = distinct !{!27, !13}
!28 = distinct !{!28, !13}
!29 = distinct !{!29, !13}
!30 = distinct !{!30, !13}
