; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.CursorClass = type { ptr, ptr }
%struct.CollectorClass = type { ptr, ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.Cursor = type { [2 x ptr addrspace(1)], ptr }
%struct.Hit = type { i32, float }
%struct.Collector = type { [2 x ptr addrspace(1)], ptr }
%struct.Random = type { i64 }
%struct.Index = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1) }
%struct.Postings = type { ptr addrspace(1), i32, i32, i32 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.IntArray = type { i32, i32, [0 x i32] }
%struct.FloatArray = type { i32, i32, [0 x float] }
%struct.Term = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i32, i32, i32, float }
%struct.Without = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Boost = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr, float }
%struct.Compound = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr, i32 }
%struct.Best = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Facets = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Both = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.List = type { ptr addrspace(1), i32 }
%struct.Object = type { [0 x ptr addrspace(1)], ptr }
%struct.BoxedLong = type { [0 x ptr addrspace(1)], ptr, i64 }

@Term_class = internal constant %struct.CursorClass { ptr @term_advance, ptr @term_score }, align 8
@Without_class = internal constant %struct.CursorClass { ptr @without_advance, ptr @without_score }, align 8
@Boost_class = internal constant %struct.CursorClass { ptr @boost_advance, ptr @boost_score }, align 8
@All = internal constant %struct.CursorClass { ptr @all_advance, ptr @all_score }, align 8
@Any = internal constant %struct.CursorClass { ptr @any_advance, ptr @any_score }, align 8
@Best_class = internal constant %struct.CollectorClass { ptr @best_collect, ptr @best_digest }, align 8
@Facets_class = internal constant %struct.CollectorClass { ptr @facets_collect, ptr @facets_digest }, align 8
@Both_class = internal constant %struct.CollectorClass { ptr @both_collect, ptr @both_digest }, align 8
@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %index = alloca ptr addrspace(1), align 8
  %matches = alloca i64, align 8
  %digest = alloca i64, align 8
  %i = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %query = alloca ptr addrspace(1), align 8
  %collector = alloca ptr addrspace(1), align 8
  %page = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %hit = alloca ptr addrspace(1), align 8
  %receiver_14 = alloca ptr addrspace(1), align 8
  %tmp15 = alloca float, align 4
  %receiver_19 = alloca ptr addrspace(1), align 8
  %receiver_21 = alloca ptr addrspace(1), align 8
  %tmp22 = alloca i32, align 4
  %receiver_27 = alloca ptr addrspace(1), align 8
  %tmp28 = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 109) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %index) #6
  %0 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %1 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %1, 1000
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %2 = load i64, ptr %n.addr, align 8, !tbaa !6
  %mul = mul i64 4, %2
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i64 [ %mul, %cond.true ], [ 4000, %cond.false ]
  %conv = trunc i64 %cond to i32
  %call1 = call ptr addrspace(1) @random_index(ptr addrspace(1) noundef %0, i32 noundef %conv) #7
  store ptr addrspace(1) %call1, ptr %index, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %matches) #6
  store i64 0, ptr %matches, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i64 0, ptr %i, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc33, %cond.end
  %3 = load i64, ptr %i, align 8, !tbaa !6
  %4 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp2 = icmp slt i64 %3, %4
  br i1 %cmp2, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end35

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %query) #6
  %5 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call4 = call ptr addrspace(1) @random_query(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %6, i32 noundef 2) #7
  store ptr addrspace(1) %call4, ptr %query, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %collector) #6
  %7 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %8 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call5 = call ptr addrspace(1) @random_collector(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %8) #7
  store ptr addrspace(1) %call5, ptr %collector, align 8, !tbaa !12
  call void @llvm.lifetime.start.p0(ptr %page) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %9 = load ptr addrspace(1), ptr %query, align 8, !tbaa !10
  store ptr addrspace(1) %9, ptr %receiver_, align 8, !tbaa !10
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %advance = getelementptr inbounds nuw %struct.CursorClass, ptr %11, i32 0, i32 0
  %12 = load ptr, ptr %advance, align 8, !tbaa !17
  %13 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %call6 = call i32 %12(ptr addrspace(1) noundef %13, i32 noundef 0) #7
  store i32 %call6, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %14 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %14, ptr %page, align 4, !tbaa !2
  br label %for.cond7

for.cond7:                                        ; preds = %for.inc, %for.body
  %15 = load i32, ptr %page, align 4, !tbaa !2
  %cmp8 = icmp ne i32 %15, 2147483647
  br i1 %cmp8, label %for.body11, label %for.cond.cleanup10

for.cond.cleanup10:                               ; preds = %for.cond7
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %page) #6
  br label %for.end

for.body11:                                       ; preds = %for.cond7
  call void @llvm.lifetime.start.p0(ptr %hit) #6
  %call12 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call12, ptr %hit, align 8, !tbaa !8
  %16 = load i32, ptr %page, align 4, !tbaa !2
  %17 = load ptr addrspace(1), ptr %hit, align 8, !tbaa !8
  %page13 = getelementptr inbounds nuw %struct.Hit, ptr addrspace(1) %17, i32 0, i32 0
  store i32 %16, ptr addrspace(1) %page13, align 4, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %receiver_14) #6
  %18 = load ptr addrspace(1), ptr %query, align 8, !tbaa !10
  store ptr addrspace(1) %18, ptr %receiver_14, align 8, !tbaa !10
  %19 = load ptr addrspace(1), ptr %receiver_14, align 8, !tbaa !10
  %class16 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load ptr, ptr addrspace(1) %class16, align 8, !tbaa !14
  %score = getelementptr inbounds nuw %struct.CursorClass, ptr %20, i32 0, i32 1
  %21 = load ptr, ptr %score, align 8, !tbaa !22
  %22 = load ptr addrspace(1), ptr %receiver_14, align 8, !tbaa !10
  %call17 = call float %21(ptr addrspace(1) noundef %22) #7
  store float %call17, ptr %tmp15, align 4, !tbaa !23
  call void @llvm.lifetime.end.p0(ptr %receiver_14) #6
  %23 = load float, ptr %tmp15, align 4, !tbaa !23
  %24 = load ptr addrspace(1), ptr %hit, align 8, !tbaa !8
  %score18 = getelementptr inbounds nuw %struct.Hit, ptr addrspace(1) %24, i32 0, i32 1
  store float %23, ptr addrspace(1) %score18, align 4, !tbaa !24
  call void @llvm.lifetime.start.p0(ptr %receiver_19) #6
  %25 = load ptr addrspace(1), ptr %collector, align 8, !tbaa !12
  store ptr addrspace(1) %25, ptr %receiver_19, align 8, !tbaa !12
  %26 = load ptr addrspace(1), ptr %receiver_19, align 8, !tbaa !12
  %class20 = getelementptr inbounds nuw %struct.Collector, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load ptr, ptr addrspace(1) %class20, align 8, !tbaa !25
  %collect = getelementptr inbounds nuw %struct.CollectorClass, ptr %27, i32 0, i32 0
  %28 = load ptr, ptr %collect, align 8, !tbaa !28
  %29 = load ptr addrspace(1), ptr %receiver_19, align 8, !tbaa !12
  %30 = load ptr addrspace(1), ptr %hit, align 8, !tbaa !8
  call void %28(ptr addrspace(1) noundef %29, ptr addrspace(1) noundef %30) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_19) #6
  %31 = load i64, ptr %matches, align 8, !tbaa !6
  %inc = add i64 %31, 1
  store i64 %inc, ptr %matches, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %hit) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body11
  call void @llvm.lifetime.start.p0(ptr %receiver_21) #6
  %32 = load ptr addrspace(1), ptr %query, align 8, !tbaa !10
  store ptr addrspace(1) %32, ptr %receiver_21, align 8, !tbaa !10
  %33 = load ptr addrspace(1), ptr %receiver_21, align 8, !tbaa !10
  %class23 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %33, i32 0, i32 1
  %34 = load ptr, ptr addrspace(1) %class23, align 8, !tbaa !14
  %advance24 = getelementptr inbounds nuw %struct.CursorClass, ptr %34, i32 0, i32 0
  %35 = load ptr, ptr %advance24, align 8, !tbaa !17
  %36 = load ptr addrspace(1), ptr %receiver_21, align 8, !tbaa !10
  %37 = load i32, ptr %page, align 4, !tbaa !2
  %add = add i32 %37, 1
  %call25 = call i32 %35(ptr addrspace(1) noundef %36, i32 noundef %add) #7
  store i32 %call25, ptr %tmp22, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_21) #6
  %38 = load i32, ptr %tmp22, align 4, !tbaa !2
  store i32 %38, ptr %page, align 4, !tbaa !2
  br label %for.cond7, !llvm.loop !30

for.end:                                          ; preds = %for.cond.cleanup10
  %39 = load i64, ptr %digest, align 8, !tbaa !6
  %mul26 = mul i64 %39, 31
  call void @llvm.lifetime.start.p0(ptr %receiver_27) #6
  %40 = load ptr addrspace(1), ptr %collector, align 8, !tbaa !12
  store ptr addrspace(1) %40, ptr %receiver_27, align 8, !tbaa !12
  %41 = load ptr addrspace(1), ptr %receiver_27, align 8, !tbaa !12
  %class29 = getelementptr inbounds nuw %struct.Collector, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load ptr, ptr addrspace(1) %class29, align 8, !tbaa !25
  %digest30 = getelementptr inbounds nuw %struct.CollectorClass, ptr %42, i32 0, i32 1
  %43 = load ptr, ptr %digest30, align 8, !tbaa !32
  %44 = load ptr addrspace(1), ptr %receiver_27, align 8, !tbaa !12
  %call31 = call i64 %43(ptr addrspace(1) noundef %44) #7
  store i64 %call31, ptr %tmp28, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %receiver_27) #6
  %45 = load i64, ptr %tmp28, align 8, !tbaa !6
  %add32 = add i64 %mul26, %45
  store i64 %add32, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %collector) #6
  call void @llvm.lifetime.end.p0(ptr %query) #6
  br label %for.inc33

for.inc33:                                        ; preds = %for.end
  %46 = load i64, ptr %i, align 8, !tbaa !6
  %inc34 = add i64 %46, 1
  store i64 %inc34, ptr %i, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !33

for.end35:                                        ; preds = %for.cond.cleanup
  %47 = load i64, ptr %matches, align 8, !tbaa !6
  call void @print_i64(i64 noundef %47) #7
  %48 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %48) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %matches) #6
  call void @llvm.lifetime.end.p0(ptr %index) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !34
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_index(ptr addrspace(1) noundef %random, i32 noundef %pages) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %pages.addr = alloca i32, align 4
  %index = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %postings = alloca ptr addrspace(1), align 8
  %page = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %counts = alloca ptr addrspace(1), align 8
  %length14 = alloca i32, align 4
  %i16 = alloca i32, align 4
  %i47 = alloca i32, align 4
  %postings60 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %pages, ptr %pages.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %index) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %index, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_refs(i32 noundef 200) #7
  %0 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %terms = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %terms, align 8, !tbaa !36
  %1 = load i32, ptr %pages.addr, align 4, !tbaa !2
  %call2 = call ptr addrspace(1) @new_floats(i32 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %norms = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %2, i32 0, i32 1
  store ptr addrspace(1) %call2, ptr addrspace(1) %norms, align 8, !tbaa !38
  %3 = load i32, ptr %pages.addr, align 4, !tbaa !2
  %call3 = call ptr addrspace(1) @new_ints(i32 noundef %3) #7
  %4 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %topics = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %4, i32 0, i32 2
  store ptr addrspace(1) %call3, ptr addrspace(1) %topics, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %5, 200
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %postings) #6
  %call4 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call4, ptr %postings, align 8, !tbaa !8
  %call5 = call ptr addrspace(1) @new_bytes(i32 noundef 16) #7
  %6 = load ptr addrspace(1), ptr %postings, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %6, i32 0, i32 0
  store ptr addrspace(1) %call5, ptr addrspace(1) %bytes, align 8, !tbaa !40
  %7 = load ptr addrspace(1), ptr %postings, align 8, !tbaa !8
  %last = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %7, i32 0, i32 3
  store i32 -1, ptr addrspace(1) %last, align 8, !tbaa !42
  %8 = load ptr addrspace(1), ptr %postings, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %terms6 = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %terms6, align 8, !tbaa !36
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !43
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %terms7 = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %terms7, align 8, !tbaa !36
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %length, align 8, !tbaa !46
  %call8 = call i32 @checked(i32 noundef %12, i32 noundef %15) #7
  %idxprom = sext i32 %call8 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %11, i64 %idxprom
  store ptr addrspace(1) %8, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %postings) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %16, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !47

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %page) #6
  store i32 0, ptr %page, align 4, !tbaa !2
  br label %for.cond9

for.cond9:                                        ; preds = %for.inc80, %for.end
  %17 = load i32, ptr %page, align 4, !tbaa !2
  %18 = load i32, ptr %pages.addr, align 4, !tbaa !2
  %cmp10 = icmp slt i32 %17, %18
  br i1 %cmp10, label %for.body12, label %for.cond.cleanup11

for.cond.cleanup11:                               ; preds = %for.cond9
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %page) #6
  br label %for.end82

for.body12:                                       ; preds = %for.cond9
  call void @llvm.lifetime.start.p0(ptr %counts) #6
  %call13 = call ptr addrspace(1) @new_ints(i32 noundef 200) #7
  store ptr addrspace(1) %call13, ptr %counts, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %length14) #6
  %19 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call15 = call i32 @below(ptr addrspace(1) noundef %19, i32 noundef 30) #7
  %add = add i32 5, %call15
  store i32 %add, ptr %length14, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i16) #6
  store i32 0, ptr %i16, align 4, !tbaa !2
  br label %for.cond17

for.cond17:                                       ; preds = %for.inc28, %for.body12
  %20 = load i32, ptr %i16, align 4, !tbaa !2
  %21 = load i32, ptr %length14, align 4, !tbaa !2
  %cmp18 = icmp slt i32 %20, %21
  br i1 %cmp18, label %for.body20, label %for.cond.cleanup19

for.cond.cleanup19:                               ; preds = %for.cond17
  store i32 8, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i16) #6
  br label %for.end30

for.body20:                                       ; preds = %for.cond17
  %22 = load ptr addrspace(1), ptr %counts, align 8, !tbaa !8
  %elements21 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %22, i32 0, i32 2
  %23 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call22 = call i32 @random_term(ptr addrspace(1) noundef %23) #7
  %24 = load ptr addrspace(1), ptr %counts, align 8, !tbaa !8
  %length23 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load i32, ptr addrspace(1) %length23, align 4, !tbaa !2
  %call24 = call i32 @checked(i32 noundef %call22, i32 noundef %25) #7
  %idxprom25 = sext i32 %call24 to i64
  %arrayidx26 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements21, i64 0, i64 %idxprom25
  %26 = load i32, ptr addrspace(1) %arrayidx26, align 4, !tbaa !2
  %inc27 = add i32 %26, 1
  store i32 %inc27, ptr addrspace(1) %arrayidx26, align 4, !tbaa !2
  br label %for.inc28

for.inc28:                                        ; preds = %for.body20
  %27 = load i32, ptr %i16, align 4, !tbaa !2
  %inc29 = add i32 %27, 1
  store i32 %inc29, ptr %i16, align 4, !tbaa !2
  br label %for.cond17, !llvm.loop !48

for.end30:                                        ; preds = %for.cond.cleanup19
  %28 = load i32, ptr %length14, align 4, !tbaa !2
  %conv = sitofp i32 %28 to float
  %div = fdiv float %conv, 2.000000e+01
  %add31 = fadd float 2.500000e-01, %div
  %29 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %norms32 = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %29, i32 0, i32 1
  %30 = load ptr addrspace(1), ptr addrspace(1) %norms32, align 8, !tbaa !38
  %elements33 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %30, i32 0, i32 2
  %31 = load i32, ptr %page, align 4, !tbaa !2
  %32 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %norms34 = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %32, i32 0, i32 1
  %33 = load ptr addrspace(1), ptr addrspace(1) %norms34, align 8, !tbaa !38
  %length35 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load i32, ptr addrspace(1) %length35, align 4, !tbaa !2
  %call36 = call i32 @checked(i32 noundef %31, i32 noundef %34) #7
  %idxprom37 = sext i32 %call36 to i64
  %arrayidx38 = getelementptr inbounds [0 x float], ptr addrspace(1) %elements33, i64 0, i64 %idxprom37
  store float %add31, ptr addrspace(1) %arrayidx38, align 4, !tbaa !23
  %35 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call39 = call i32 @below(ptr addrspace(1) noundef %35, i32 noundef 12) #7
  %36 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %topics40 = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %36, i32 0, i32 2
  %37 = load ptr addrspace(1), ptr addrspace(1) %topics40, align 8, !tbaa !39
  %elements41 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %37, i32 0, i32 2
  %38 = load i32, ptr %page, align 4, !tbaa !2
  %39 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %topics42 = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %39, i32 0, i32 2
  %40 = load ptr addrspace(1), ptr addrspace(1) %topics42, align 8, !tbaa !39
  %length43 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %40, i32 0, i32 0
  %41 = load i32, ptr addrspace(1) %length43, align 4, !tbaa !2
  %call44 = call i32 @checked(i32 noundef %38, i32 noundef %41) #7
  %idxprom45 = sext i32 %call44 to i64
  %arrayidx46 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements41, i64 0, i64 %idxprom45
  store i32 %call39, ptr addrspace(1) %arrayidx46, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i47) #6
  store i32 0, ptr %i47, align 4, !tbaa !2
  br label %for.cond48

for.cond48:                                       ; preds = %for.inc77, %for.end30
  %42 = load i32, ptr %i47, align 4, !tbaa !2
  %cmp49 = icmp slt i32 %42, 200
  br i1 %cmp49, label %for.body52, label %for.cond.cleanup51

for.cond.cleanup51:                               ; preds = %for.cond48
  store i32 11, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i47) #6
  br label %for.end79

for.body52:                                       ; preds = %for.cond48
  %43 = load ptr addrspace(1), ptr %counts, align 8, !tbaa !8
  %elements53 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %43, i32 0, i32 2
  %44 = load i32, ptr %i47, align 4, !tbaa !2
  %45 = load ptr addrspace(1), ptr %counts, align 8, !tbaa !8
  %length54 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %45, i32 0, i32 0
  %46 = load i32, ptr addrspace(1) %length54, align 4, !tbaa !2
  %call55 = call i32 @checked(i32 noundef %44, i32 noundef %46) #7
  %idxprom56 = sext i32 %call55 to i64
  %arrayidx57 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements53, i64 0, i64 %idxprom56
  %47 = load i32, ptr addrspace(1) %arrayidx57, align 4, !tbaa !2
  %cmp58 = icmp eq i32 %47, 0
  br i1 %cmp58, label %if.then, label %if.end

if.then:                                          ; preds = %for.body52
  br label %for.inc77

if.end:                                           ; preds = %for.body52
  call void @llvm.lifetime.start.p0(ptr %postings60) #6
  %48 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %terms61 = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %48, i32 0, i32 0
  %49 = load ptr addrspace(1), ptr addrspace(1) %terms61, align 8, !tbaa !36
  %elements62 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %49, i32 0, i32 0
  %50 = load ptr addrspace(1), ptr addrspace(1) %elements62, align 8, !tbaa !43
  %51 = load i32, ptr %i47, align 4, !tbaa !2
  %52 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  %terms63 = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %52, i32 0, i32 0
  %53 = load ptr addrspace(1), ptr addrspace(1) %terms63, align 8, !tbaa !36
  %length64 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %53, i32 0, i32 1
  %54 = load i32, ptr addrspace(1) %length64, align 8, !tbaa !46
  %call65 = call i32 @checked(i32 noundef %51, i32 noundef %54) #7
  %idxprom66 = sext i32 %call65 to i64
  %arrayidx67 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %50, i64 %idxprom66
  %55 = load ptr addrspace(1), ptr addrspace(1) %arrayidx67, align 8, !tbaa !8
  store ptr addrspace(1) %55, ptr %postings60, align 8, !tbaa !8
  %56 = load ptr addrspace(1), ptr %postings60, align 8, !tbaa !8
  %57 = load i32, ptr %page, align 4, !tbaa !2
  %58 = load ptr addrspace(1), ptr %postings60, align 8, !tbaa !8
  %last68 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %58, i32 0, i32 3
  %59 = load i32, ptr addrspace(1) %last68, align 8, !tbaa !42
  %sub = sub i32 %57, %59
  call void @put_number(ptr addrspace(1) noundef %56, i32 noundef %sub) #7
  %60 = load ptr addrspace(1), ptr %postings60, align 8, !tbaa !8
  %61 = load ptr addrspace(1), ptr %counts, align 8, !tbaa !8
  %elements69 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %61, i32 0, i32 2
  %62 = load i32, ptr %i47, align 4, !tbaa !2
  %63 = load ptr addrspace(1), ptr %counts, align 8, !tbaa !8
  %length70 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %63, i32 0, i32 0
  %64 = load i32, ptr addrspace(1) %length70, align 4, !tbaa !2
  %call71 = call i32 @checked(i32 noundef %62, i32 noundef %64) #7
  %idxprom72 = sext i32 %call71 to i64
  %arrayidx73 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements69, i64 0, i64 %idxprom72
  %65 = load i32, ptr addrspace(1) %arrayidx73, align 4, !tbaa !2
  call void @put_number(ptr addrspace(1) noundef %60, i32 noundef %65) #7
  %66 = load i32, ptr %page, align 4, !tbaa !2
  %67 = load ptr addrspace(1), ptr %postings60, align 8, !tbaa !8
  %last74 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %67, i32 0, i32 3
  store i32 %66, ptr addrspace(1) %last74, align 8, !tbaa !42
  %68 = load ptr addrspace(1), ptr %postings60, align 8, !tbaa !8
  %pages75 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %68, i32 0, i32 2
  %69 = load i32, ptr addrspace(1) %pages75, align 4, !tbaa !49
  %inc76 = add i32 %69, 1
  store i32 %inc76, ptr addrspace(1) %pages75, align 4, !tbaa !49
  call void @llvm.lifetime.end.p0(ptr %postings60) #6
  br label %for.inc77

for.inc77:                                        ; preds = %if.end, %if.then
  %70 = load i32, ptr %i47, align 4, !tbaa !2
  %inc78 = add i32 %70, 1
  store i32 %inc78, ptr %i47, align 4, !tbaa !2
  br label %for.cond48, !llvm.loop !50

for.end79:                                        ; preds = %for.cond.cleanup51
  call void @llvm.lifetime.end.p0(ptr %length14) #6
  call void @llvm.lifetime.end.p0(ptr %counts) #6
  br label %for.inc80

for.inc80:                                        ; preds = %for.end79
  %71 = load i32, ptr %page, align 4, !tbaa !2
  %inc81 = add i32 %71, 1
  store i32 %inc81, ptr %page, align 4, !tbaa !2
  br label %for.cond9, !llvm.loop !51

for.end82:                                        ; preds = %for.cond.cleanup11
  %72 = load ptr addrspace(1), ptr %index, align 8, !tbaa !8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %index) #6
  ret ptr addrspace(1) %72
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_query(ptr addrspace(1) noundef %index, ptr addrspace(1) noundef %random, i32 noundef %depth) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %index.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %depth.addr = alloca i32, align 4
  %kind = alloca i32, align 4
  %term = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %without = alloca ptr addrspace(1), align 8
  %made_14 = alloca ptr addrspace(1), align 8
  %tmp17 = alloca ptr addrspace(1), align 8
  %boost = alloca ptr addrspace(1), align 8
  %made_24 = alloca ptr addrspace(1), align 8
  %tmp27 = alloca ptr addrspace(1), align 8
  %compound = alloca ptr addrspace(1), align 8
  %made_34 = alloca ptr addrspace(1), align 8
  %tmp40 = alloca ptr addrspace(1), align 8
  %left = alloca i32, align 4
  store ptr addrspace(1) %index, ptr %index.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %depth, ptr %depth.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %kind) #6
  %0 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %cmp = icmp eq i32 %0, 0
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  br label %cond.end

cond.false:                                       ; preds = %entry
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef 8) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ 0, %cond.true ], [ %call, %cond.false ]
  store i32 %cond, ptr %kind, align 4, !tbaa !2
  %2 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp1 = icmp slt i32 %2, 2
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %cond.end
  call void @llvm.lifetime.start.p0(ptr %term) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call2 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 24) #7
  store ptr addrspace(1) %call2, ptr %made_, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %3, i32 0, i32 1
  store ptr @Term_class, ptr addrspace(1) %class, align 8, !tbaa !14
  %4 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %5, ptr %term, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %index.addr, align 8, !tbaa !8
  %terms = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %terms, align 8, !tbaa !36
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !43
  %9 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call3 = call i32 @random_term(ptr addrspace(1) noundef %9) #7
  %10 = load ptr addrspace(1), ptr %index.addr, align 8, !tbaa !8
  %terms4 = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %terms4, align 8, !tbaa !36
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %length, align 8, !tbaa !46
  %call5 = call i32 @checked(i32 noundef %call3, i32 noundef %12) #7
  %idxprom = sext i32 %call5 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %8, i64 %idxprom
  %13 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  %postings = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %14, i32 0, i32 0
  store ptr addrspace(1) %13, ptr addrspace(1) %postings, align 8, !tbaa !52
  %15 = load ptr addrspace(1), ptr %index.addr, align 8, !tbaa !8
  %norms = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %norms, align 8, !tbaa !38
  %17 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  %norms6 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %17, i32 0, i32 1
  store ptr addrspace(1) %16, ptr addrspace(1) %norms6, align 8, !tbaa !54
  %18 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  %page = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %18, i32 0, i32 4
  store i32 -1, ptr addrspace(1) %page, align 8, !tbaa !55
  %19 = load ptr addrspace(1), ptr %index.addr, align 8, !tbaa !8
  %norms7 = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load ptr addrspace(1), ptr addrspace(1) %norms7, align 8, !tbaa !38
  %length8 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load i32, ptr addrspace(1) %length8, align 4, !tbaa !2
  %conv = sitofp i32 %21 to float
  %22 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  %postings9 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load ptr addrspace(1), ptr addrspace(1) %postings9, align 8, !tbaa !52
  %pages = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %23, i32 0, i32 2
  %24 = load i32, ptr addrspace(1) %pages, align 4, !tbaa !49
  %add = add i32 %24, 1
  %conv10 = sitofp i32 %add to float
  %div = fdiv float %conv, %conv10
  %25 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  %weight = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %25, i32 0, i32 7
  store float %div, ptr addrspace(1) %weight, align 4, !tbaa !56
  %26 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  store ptr addrspace(1) %26, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %term) #6
  br label %cleanup

if.end:                                           ; preds = %cond.end
  %27 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp11 = icmp eq i32 %27, 2
  br i1 %cmp11, label %if.then13, label %if.end20

if.then13:                                        ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %without) #6
  call void @llvm.lifetime.start.p0(ptr %made_14) #6
  %call15 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call15, ptr %made_14, align 8, !tbaa !8
  %28 = load ptr addrspace(1), ptr %made_14, align 8, !tbaa !8
  %class16 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %28, i32 0, i32 1
  store ptr @Without_class, ptr addrspace(1) %class16, align 8, !tbaa !14
  %29 = load ptr addrspace(1), ptr %made_14, align 8, !tbaa !8
  store ptr addrspace(1) %29, ptr %tmp17, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_14) #6
  %30 = load ptr addrspace(1), ptr %tmp17, align 8, !tbaa !8
  store ptr addrspace(1) %30, ptr %without, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %index.addr, align 8, !tbaa !8
  %32 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %33 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %sub = sub i32 %33, 1
  %call18 = call ptr addrspace(1) @random_query(ptr addrspace(1) noundef %31, ptr addrspace(1) noundef %32, i32 noundef %sub) #7
  %34 = load ptr addrspace(1), ptr %without, align 8, !tbaa !8
  %wanted = getelementptr inbounds nuw %struct.Without, ptr addrspace(1) %34, i32 0, i32 0
  store ptr addrspace(1) %call18, ptr addrspace(1) %wanted, align 8, !tbaa !57
  %35 = load ptr addrspace(1), ptr %index.addr, align 8, !tbaa !8
  %36 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call19 = call ptr addrspace(1) @random_query(ptr addrspace(1) noundef %35, ptr addrspace(1) noundef %36, i32 noundef 0) #7
  %37 = load ptr addrspace(1), ptr %without, align 8, !tbaa !8
  %banned = getelementptr inbounds nuw %struct.Without, ptr addrspace(1) %37, i32 0, i32 1
  store ptr addrspace(1) %call19, ptr addrspace(1) %banned, align 8, !tbaa !59
  %38 = load ptr addrspace(1), ptr %without, align 8, !tbaa !8
  store ptr addrspace(1) %38, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %without) #6
  br label %cleanup

if.end20:                                         ; preds = %if.end
  %39 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp21 = icmp eq i32 %39, 3
  br i1 %cmp21, label %if.then23, label %if.end33

if.then23:                                        ; preds = %if.end20
  call void @llvm.lifetime.start.p0(ptr %boost) #6
  call void @llvm.lifetime.start.p0(ptr %made_24) #6
  %call25 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call25, ptr %made_24, align 8, !tbaa !8
  %40 = load ptr addrspace(1), ptr %made_24, align 8, !tbaa !8
  %class26 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %40, i32 0, i32 1
  store ptr @Boost_class, ptr addrspace(1) %class26, align 8, !tbaa !14
  %41 = load ptr addrspace(1), ptr %made_24, align 8, !tbaa !8
  store ptr addrspace(1) %41, ptr %tmp27, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_24) #6
  %42 = load ptr addrspace(1), ptr %tmp27, align 8, !tbaa !8
  store ptr addrspace(1) %42, ptr %boost, align 8, !tbaa !8
  %43 = load ptr addrspace(1), ptr %index.addr, align 8, !tbaa !8
  %44 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %45 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %sub28 = sub i32 %45, 1
  %call29 = call ptr addrspace(1) @random_query(ptr addrspace(1) noundef %43, ptr addrspace(1) noundef %44, i32 noundef %sub28) #7
  %46 = load ptr addrspace(1), ptr %boost, align 8, !tbaa !8
  %inner = getelementptr inbounds nuw %struct.Boost, ptr addrspace(1) %46, i32 0, i32 0
  store ptr addrspace(1) %call29, ptr addrspace(1) %inner, align 8, !tbaa !60
  %47 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call30 = call i32 @below(ptr addrspace(1) noundef %47, i32 noundef 3) #7
  %add31 = add i32 2, %call30
  %conv32 = sitofp i32 %add31 to float
  %48 = load ptr addrspace(1), ptr %boost, align 8, !tbaa !8
  %factor = getelementptr inbounds nuw %struct.Boost, ptr addrspace(1) %48, i32 0, i32 3
  store float %conv32, ptr addrspace(1) %factor, align 8, !tbaa !62
  %49 = load ptr addrspace(1), ptr %boost, align 8, !tbaa !8
  store ptr addrspace(1) %49, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %boost) #6
  br label %cleanup

if.end33:                                         ; preds = %if.end20
  call void @llvm.lifetime.start.p0(ptr %compound) #6
  call void @llvm.lifetime.start.p0(ptr %made_34) #6
  %call35 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call35, ptr %made_34, align 8, !tbaa !8
  %50 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp36 = icmp slt i32 %50, 6
  %51 = zext i1 %cmp36 to i64
  %cond38 = select i1 %cmp36, ptr @All, ptr @Any
  %52 = load ptr addrspace(1), ptr %made_34, align 8, !tbaa !8
  %class39 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %52, i32 0, i32 1
  store ptr %cond38, ptr addrspace(1) %class39, align 8, !tbaa !14
  %53 = load ptr addrspace(1), ptr %made_34, align 8, !tbaa !8
  store ptr addrspace(1) %53, ptr %tmp40, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_34) #6
  %54 = load ptr addrspace(1), ptr %tmp40, align 8, !tbaa !8
  store ptr addrspace(1) %54, ptr %compound, align 8, !tbaa !8
  %call41 = call ptr addrspace(1) @new_list() #7
  %55 = load ptr addrspace(1), ptr %compound, align 8, !tbaa !8
  %parts = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %55, i32 0, i32 0
  store ptr addrspace(1) %call41, ptr addrspace(1) %parts, align 8, !tbaa !63
  call void @llvm.lifetime.start.p0(ptr %left) #6
  %56 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call42 = call i32 @below(ptr addrspace(1) noundef %56, i32 noundef 2) #7
  %add43 = add i32 2, %call42
  store i32 %add43, ptr %left, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end33
  %57 = load i32, ptr %left, align 4, !tbaa !2
  %cmp44 = icmp sgt i32 %57, 0
  br i1 %cmp44, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %left) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %58 = load ptr addrspace(1), ptr %compound, align 8, !tbaa !8
  %parts46 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %58, i32 0, i32 0
  %59 = load ptr addrspace(1), ptr addrspace(1) %parts46, align 8, !tbaa !63
  %60 = load ptr addrspace(1), ptr %index.addr, align 8, !tbaa !8
  %61 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %62 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %sub47 = sub i32 %62, 1
  %call48 = call ptr addrspace(1) @random_query(ptr addrspace(1) noundef %60, ptr addrspace(1) noundef %61, i32 noundef %sub47) #7
  call void @list_add(ptr addrspace(1) noundef %59, ptr addrspace(1) noundef %call48) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %63 = load i32, ptr %left, align 4, !tbaa !2
  %dec = add i32 %63, -1
  store i32 %dec, ptr %left, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !65

for.end:                                          ; preds = %for.cond.cleanup
  %64 = load ptr addrspace(1), ptr %compound, align 8, !tbaa !8
  store ptr addrspace(1) %64, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %compound) #6
  br label %cleanup

cleanup:                                          ; preds = %for.end, %if.then23, %if.then13, %if.then
  call void @llvm.lifetime.end.p0(ptr %kind) #6
  %65 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %65
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_collector(ptr addrspace(1) noundef %index, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %index.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %best = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %facets = alloca ptr addrspace(1), align 8
  %made_3 = alloca ptr addrspace(1), align 8
  %tmp6 = alloca ptr addrspace(1), align 8
  %both = alloca ptr addrspace(1), align 8
  %made_9 = alloca ptr addrspace(1), align 8
  %tmp12 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %index, ptr %index.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %best) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Collector, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Best_class, ptr addrspace(1) %class, align 8, !tbaa !25
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %best, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_list() #7
  %3 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %hits = getelementptr inbounds nuw %struct.Best, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %hits, align 8, !tbaa !66
  %4 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call2 = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef 2) #7
  %cmp = icmp eq i32 %call2, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %5 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  store ptr addrspace(1) %5, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %facets) #6
  call void @llvm.lifetime.start.p0(ptr %made_3) #6
  %call4 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call4, ptr %made_3, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %made_3, align 8, !tbaa !8
  %class5 = getelementptr inbounds nuw %struct.Collector, ptr addrspace(1) %6, i32 0, i32 1
  store ptr @Facets_class, ptr addrspace(1) %class5, align 8, !tbaa !25
  %7 = load ptr addrspace(1), ptr %made_3, align 8, !tbaa !8
  store ptr addrspace(1) %7, ptr %tmp6, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_3) #6
  %8 = load ptr addrspace(1), ptr %tmp6, align 8, !tbaa !8
  store ptr addrspace(1) %8, ptr %facets, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %index.addr, align 8, !tbaa !8
  %topics = getelementptr inbounds nuw %struct.Index, ptr addrspace(1) %9, i32 0, i32 2
  %10 = load ptr addrspace(1), ptr addrspace(1) %topics, align 8, !tbaa !39
  %11 = load ptr addrspace(1), ptr %facets, align 8, !tbaa !8
  %topics7 = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %11, i32 0, i32 0
  store ptr addrspace(1) %10, ptr addrspace(1) %topics7, align 8, !tbaa !68
  %call8 = call ptr addrspace(1) @new_refs(i32 noundef 12) #7
  %12 = load ptr addrspace(1), ptr %facets, align 8, !tbaa !8
  %counts = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %12, i32 0, i32 1
  store ptr addrspace(1) %call8, ptr addrspace(1) %counts, align 8, !tbaa !70
  call void @llvm.lifetime.start.p0(ptr %both) #6
  call void @llvm.lifetime.start.p0(ptr %made_9) #6
  %call10 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call10, ptr %made_9, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %made_9, align 8, !tbaa !8
  %class11 = getelementptr inbounds nuw %struct.Collector, ptr addrspace(1) %13, i32 0, i32 1
  store ptr @Both_class, ptr addrspace(1) %class11, align 8, !tbaa !25
  %14 = load ptr addrspace(1), ptr %made_9, align 8, !tbaa !8
  store ptr addrspace(1) %14, ptr %tmp12, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_9) #6
  %15 = load ptr addrspace(1), ptr %tmp12, align 8, !tbaa !8
  store ptr addrspace(1) %15, ptr %both, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %both, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Both, ptr addrspace(1) %17, i32 0, i32 0
  store ptr addrspace(1) %16, ptr addrspace(1) %first, align 8, !tbaa !71
  %18 = load ptr addrspace(1), ptr %facets, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %both, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Both, ptr addrspace(1) %19, i32 0, i32 1
  store ptr addrspace(1) %18, ptr addrspace(1) %second, align 8, !tbaa !73
  %20 = load ptr addrspace(1), ptr %both, align 8, !tbaa !8
  store ptr addrspace(1) %20, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %both) #6
  call void @llvm.lifetime.end.p0(ptr %facets) #6
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %best) #6
  %21 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %21
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

declare dso_local void @print_i64(i64 noundef) #3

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
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %elements) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef %conv, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !74
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !74
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !43
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !46
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_floats(i32 noundef %length) #2 gc "statepoint-example" {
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
  %length2 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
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

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !34
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !34
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !34
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: nounwind uwtable
define internal i32 @random_term(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef 200) #7
  %add = add i32 1, %call
  %call1 = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef %add) #7
  ret i32 %call1
}

; Function Attrs: nounwind uwtable
define internal void @put_number(ptr addrspace(1) noundef %postings, i32 noundef %value) #0 gc "statepoint-example" {
entry:
  %postings.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca i32, align 4
  store ptr addrspace(1) %postings, ptr %postings.addr, align 8, !tbaa !8
  store i32 %value, ptr %value.addr, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %value.addr, align 4, !tbaa !2
  %cmp = icmp sge i32 %0, 128
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %2 = load i32, ptr %value.addr, align 4, !tbaa !2
  %or = or i32 %2, 128
  call void @put_byte(ptr addrspace(1) noundef %1, i32 noundef %or) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %3 = load i32, ptr %value.addr, align 4, !tbaa !2
  %shr = ashr i32 %3, 7
  store i32 %shr, ptr %value.addr, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !75

for.end:                                          ; preds = %for.cond
  %4 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %5 = load i32, ptr %value.addr, align 4, !tbaa !2
  call void @put_byte(ptr addrspace(1) noundef %4, i32 noundef %5) #7
  ret void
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

; Function Attrs: nounwind uwtable
define internal void @put_byte(ptr addrspace(1) noundef %postings, i32 noundef %value) #0 gc "statepoint-example" {
entry:
  %postings.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca i32, align 4
  %larger = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %postings, ptr %postings.addr, align 8, !tbaa !8
  store i32 %value, ptr %value.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !76
  %2 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !40
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp eq i32 %1, %4
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %5 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !76
  %mul = mul i32 2, %6
  %call = call ptr addrspace(1) @new_bytes(i32 noundef %mul) #7
  store ptr addrspace(1) %call, ptr %larger, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.then
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %size2 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %size2, align 8, !tbaa !76
  %cmp3 = icmp slt i32 %7, %9
  br i1 %cmp3, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %10 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %bytes4 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %bytes4, align 8, !tbaa !40
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %bytes5 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %bytes5, align 8, !tbaa !40
  %length6 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length6, align 4, !tbaa !2
  %call7 = call i32 @checked(i32 noundef %12, i32 noundef %15) #7
  %idxprom = sext i32 %call7 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %16 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !77
  %17 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements8 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length9 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length9, align 4, !tbaa !2
  %call10 = call i32 @checked(i32 noundef %18, i32 noundef %20) #7
  %idxprom11 = sext i32 %call10 to i64
  %arrayidx12 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements8, i64 0, i64 %idxprom11
  store i8 %16, ptr addrspace(1) %arrayidx12, align 1, !tbaa !77
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %21, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !78

for.end:                                          ; preds = %for.cond.cleanup
  %22 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %23 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %bytes13 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %23, i32 0, i32 0
  store ptr addrspace(1) %22, ptr addrspace(1) %bytes13, align 8, !tbaa !40
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %entry
  %24 = load i32, ptr %value.addr, align 4, !tbaa !2
  %conv = trunc i32 %24 to i8
  %25 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %bytes14 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %25, i32 0, i32 0
  %26 = load ptr addrspace(1), ptr addrspace(1) %bytes14, align 8, !tbaa !40
  %elements15 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %26, i32 0, i32 2
  %27 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %size16 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %size16, align 8, !tbaa !76
  %inc17 = add i32 %28, 1
  store i32 %inc17, ptr addrspace(1) %size16, align 8, !tbaa !76
  %29 = load ptr addrspace(1), ptr %postings.addr, align 8, !tbaa !8
  %bytes18 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %29, i32 0, i32 0
  %30 = load ptr addrspace(1), ptr addrspace(1) %bytes18, align 8, !tbaa !40
  %length19 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %30, i32 0, i32 0
  %31 = load i32, ptr addrspace(1) %length19, align 4, !tbaa !2
  %call20 = call i32 @checked(i32 noundef %28, i32 noundef %31) #7
  %idxprom21 = sext i32 %call20 to i64
  %arrayidx22 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements15, i64 0, i64 %idxprom21
  store i8 %conv, ptr addrspace(1) %arrayidx22, align 1, !tbaa !77
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #2 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @list_add(ptr addrspace(1) noundef %list, ptr addrspace(1) noundef %item) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item.addr = alloca ptr addrspace(1), align 8
  %larger = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !79
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !81
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !79
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !46
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !79
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !81
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !81
  %div = sdiv i32 %12, 2
  %add = add i32 %10, %div
  br label %cond.end

cond.false:                                       ; preds = %if.then
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add, %cond.true ], [ 10, %cond.false ]
  %call = call ptr addrspace(1) @new_refs(i32 noundef %cond) #7
  store ptr addrspace(1) %call, ptr %larger, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size6 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !81
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !79
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !43
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !79
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !46
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !43
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !46
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !82

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !79
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !79
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !43
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !81
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !79
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !46
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !81
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !81
  ret void
}

; Function Attrs: nounwind uwtable
define internal i32 @term_advance(ptr addrspace(1) noundef %self, i32 noundef %target) #0 gc "statepoint-example" {
entry:
  %retval = alloca i32, align 4
  %self.addr = alloca ptr addrspace(1), align 8
  %target.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %target, ptr %target.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  br label %while.cond

while.cond:                                       ; preds = %if.end, %entry
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %page = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %1, i32 0, i32 4
  %2 = load i32, ptr addrspace(1) %page, align 8, !tbaa !55
  %3 = load i32, ptr %target.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, %3
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %4, i32 0, i32 6
  %5 = load i32, ptr addrspace(1) %at, align 8, !tbaa !83
  %6 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %postings = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %postings, align 8, !tbaa !52
  %size = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %size, align 8, !tbaa !76
  %cmp1 = icmp eq i32 %5, %8
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %while.body
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %page2 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %9, i32 0, i32 4
  store i32 2147483647, ptr addrspace(1) %page2, align 8, !tbaa !55
  store i32 2147483647, ptr %retval, align 4
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %while.body
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %call = call i32 @read_number(ptr addrspace(1) noundef %10) #7
  %11 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %page3 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %11, i32 0, i32 4
  %12 = load i32, ptr addrspace(1) %page3, align 8, !tbaa !55
  %add = add i32 %12, %call
  store i32 %add, ptr addrspace(1) %page3, align 8, !tbaa !55
  %13 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %call4 = call i32 @read_number(ptr addrspace(1) noundef %13) #7
  %14 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %count = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %14, i32 0, i32 5
  store i32 %call4, ptr addrspace(1) %count, align 4, !tbaa !84
  br label %while.cond, !llvm.loop !85

while.end:                                        ; preds = %while.cond
  %15 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %page5 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %15, i32 0, i32 4
  %16 = load i32, ptr addrspace(1) %page5, align 8, !tbaa !55
  store i32 %16, ptr %retval, align 4
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %while.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %this) #6
  %17 = load i32, ptr %retval, align 4
  ret i32 %17
}

; Function Attrs: nounwind uwtable
define internal float @term_score(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %weight = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %1, i32 0, i32 7
  %2 = load float, ptr addrspace(1) %weight, align 4, !tbaa !56
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %count = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %3, i32 0, i32 5
  %4 = load i32, ptr addrspace(1) %count, align 4, !tbaa !84
  %conv = sitofp i32 %4 to float
  %mul = fmul float %2, %conv
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %count1 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %5, i32 0, i32 5
  %6 = load i32, ptr addrspace(1) %count1, align 4, !tbaa !84
  %conv2 = sitofp i32 %6 to float
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %norms = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr addrspace(1), ptr addrspace(1) %norms, align 8, !tbaa !54
  %elements = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %page = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %9, i32 0, i32 4
  %10 = load i32, ptr addrspace(1) %page, align 8, !tbaa !55
  %11 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %norms3 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %norms3, align 8, !tbaa !54
  %length = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %10, i32 noundef %13) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x float], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %14 = load float, ptr addrspace(1) %arrayidx, align 4, !tbaa !23
  %add = fadd float %conv2, %14
  %div = fdiv float %mul, %add
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret float %div
}

; Function Attrs: nounwind uwtable
define internal i32 @read_number(ptr addrspace(1) noundef %this) #0 gc "statepoint-example" {
entry:
  %retval = alloca i32, align 4
  %this.addr = alloca ptr addrspace(1), align 8
  %value = alloca i32, align 4
  %shift = alloca i32, align 4
  %next = alloca i8, align 1
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %this, ptr %this.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %value) #6
  store i32 0, ptr %value, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %shift) #6
  store i32 0, ptr %shift, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  call void @llvm.lifetime.start.p0(ptr %next) #6
  %0 = load ptr addrspace(1), ptr %this.addr, align 8, !tbaa !8
  %postings = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %postings, align 8, !tbaa !52
  %bytes = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !40
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load ptr addrspace(1), ptr %this.addr, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %3, i32 0, i32 6
  %4 = load i32, ptr addrspace(1) %at, align 8, !tbaa !83
  %inc = add i32 %4, 1
  store i32 %inc, ptr addrspace(1) %at, align 8, !tbaa !83
  %5 = load ptr addrspace(1), ptr %this.addr, align 8, !tbaa !8
  %postings1 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %postings1, align 8, !tbaa !52
  %bytes2 = getelementptr inbounds nuw %struct.Postings, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %bytes2, align 8, !tbaa !40
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %4, i32 noundef %8) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %9 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !77
  store i8 %9, ptr %next, align 1, !tbaa !77
  %10 = load i8, ptr %next, align 1, !tbaa !77
  %conv = sext i8 %10 to i32
  %and = and i32 %conv, 127
  %11 = load i32, ptr %shift, align 4, !tbaa !2
  %and3 = and i32 %11, 31
  %shl = shl i32 %and, %and3
  %12 = load i32, ptr %value, align 4, !tbaa !2
  %or = or i32 %12, %shl
  store i32 %or, ptr %value, align 4, !tbaa !2
  %13 = load i8, ptr %next, align 1, !tbaa !77
  %conv4 = sext i8 %13 to i32
  %cmp = icmp sge i32 %conv4, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %for.cond
  %14 = load i32, ptr %value, align 4, !tbaa !2
  store i32 %14, ptr %retval, align 4
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %for.cond
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %next) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %cleanup6 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.inc

for.inc:                                          ; preds = %cleanup.cont
  %15 = load i32, ptr %shift, align 4, !tbaa !2
  %add = add i32 %15, 7
  store i32 %add, ptr %shift, align 4, !tbaa !2
  br label %for.cond

cleanup6:                                         ; preds = %cleanup
  call void @llvm.lifetime.end.p0(ptr %shift) #6
  call void @llvm.lifetime.end.p0(ptr %value) #6
  %16 = load i32, ptr %retval, align 4
  ret i32 %16
}

; Function Attrs: nounwind uwtable
define internal i32 @without_advance(ptr addrspace(1) noundef %self, i32 noundef %target) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %target.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %page = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp2 = alloca i32, align 4
  %receiver_7 = alloca ptr addrspace(1), align 8
  %tmp9 = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %target, ptr %target.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %page) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %wanted = getelementptr inbounds nuw %struct.Without, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %wanted, align 8, !tbaa !57
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !10
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %advance = getelementptr inbounds nuw %struct.CursorClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %advance, align 8, !tbaa !17
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %7 = load i32, ptr %target.addr, align 4, !tbaa !2
  %call = call i32 %5(ptr addrspace(1) noundef %6, i32 noundef %7) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %8, ptr %page, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %9 = load i32, ptr %page, align 4, !tbaa !2
  %cmp = icmp ne i32 %9, 2147483647
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %banned = getelementptr inbounds nuw %struct.Without, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr addrspace(1), ptr addrspace(1) %banned, align 8, !tbaa !59
  store ptr addrspace(1) %11, ptr %receiver_1, align 8, !tbaa !10
  %12 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !10
  %class3 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !14
  %advance4 = getelementptr inbounds nuw %struct.CursorClass, ptr %13, i32 0, i32 0
  %14 = load ptr, ptr %advance4, align 8, !tbaa !17
  %15 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !10
  %16 = load i32, ptr %page, align 4, !tbaa !2
  %call5 = call i32 %14(ptr addrspace(1) noundef %15, i32 noundef %16) #7
  store i32 %call5, ptr %tmp2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %17 = load i32, ptr %tmp2, align 4, !tbaa !2
  %18 = load i32, ptr %page, align 4, !tbaa !2
  %cmp6 = icmp eq i32 %17, %18
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %19 = phi i1 [ false, %while.cond ], [ %cmp6, %land.rhs ]
  br i1 %19, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %receiver_7) #6
  %20 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %wanted8 = getelementptr inbounds nuw %struct.Without, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %wanted8, align 8, !tbaa !57
  store ptr addrspace(1) %21, ptr %receiver_7, align 8, !tbaa !10
  %22 = load ptr addrspace(1), ptr %receiver_7, align 8, !tbaa !10
  %class10 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %22, i32 0, i32 1
  %23 = load ptr, ptr addrspace(1) %class10, align 8, !tbaa !14
  %advance11 = getelementptr inbounds nuw %struct.CursorClass, ptr %23, i32 0, i32 0
  %24 = load ptr, ptr %advance11, align 8, !tbaa !17
  %25 = load ptr addrspace(1), ptr %receiver_7, align 8, !tbaa !10
  %26 = load i32, ptr %page, align 4, !tbaa !2
  %add = add i32 %26, 1
  %call12 = call i32 %24(ptr addrspace(1) noundef %25, i32 noundef %add) #7
  store i32 %call12, ptr %tmp9, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_7) #6
  %27 = load i32, ptr %tmp9, align 4, !tbaa !2
  store i32 %27, ptr %page, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !86

while.end:                                        ; preds = %land.end
  %28 = load i32, ptr %page, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %page) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i32 %28
}

; Function Attrs: nounwind uwtable
define internal float @without_score(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca float, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %wanted = getelementptr inbounds nuw %struct.Without, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %wanted, align 8, !tbaa !57
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !10
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %score = getelementptr inbounds nuw %struct.CursorClass, ptr %3, i32 0, i32 1
  %4 = load ptr, ptr %score, align 8, !tbaa !22
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %call = call float %4(ptr addrspace(1) noundef %5) #7
  store float %call, ptr %tmp, align 4, !tbaa !23
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %6 = load float, ptr %tmp, align 4, !tbaa !23
  ret float %6
}

; Function Attrs: nounwind uwtable
define internal i32 @boost_advance(ptr addrspace(1) noundef %self, i32 noundef %target) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %target.addr = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %target, ptr %target.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %inner = getelementptr inbounds nuw %struct.Boost, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %inner, align 8, !tbaa !60
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !10
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %advance = getelementptr inbounds nuw %struct.CursorClass, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %advance, align 8, !tbaa !17
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %6 = load i32, ptr %target.addr, align 4, !tbaa !2
  %call = call i32 %4(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %7 = load i32, ptr %tmp, align 4, !tbaa !2
  ret i32 %7
}

; Function Attrs: nounwind uwtable
define internal float @boost_score(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca float, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %factor = getelementptr inbounds nuw %struct.Boost, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load float, ptr addrspace(1) %factor, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %inner = getelementptr inbounds nuw %struct.Boost, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %inner, align 8, !tbaa !60
  store ptr addrspace(1) %4, ptr %receiver_, align 8, !tbaa !10
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %score = getelementptr inbounds nuw %struct.CursorClass, ptr %6, i32 0, i32 1
  %7 = load ptr, ptr %score, align 8, !tbaa !22
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %call = call float %7(ptr addrspace(1) noundef %8) #7
  store float %call, ptr %tmp, align 4, !tbaa !23
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %9 = load float, ptr %tmp, align 4, !tbaa !23
  %mul = fmul float %2, %9
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret float %mul
}

; Function Attrs: nounwind uwtable
define internal i32 @all_advance(ptr addrspace(1) noundef %self, i32 noundef %target) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %target.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %page = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %target, ptr %target.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %cond.end, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %parts = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %parts, align 8, !tbaa !63
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !81
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond
  %5 = load i32, ptr %target.addr, align 4, !tbaa !2
  %cmp1 = icmp ne i32 %5, 2147483647
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond
  %6 = phi i1 [ false, %for.cond ], [ %cmp1, %land.rhs ]
  br i1 %6, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %land.end
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %page) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @part(ptr addrspace(1) noundef %7, i32 noundef %8) #7
  store ptr addrspace(1) %call, ptr %receiver_, align 8, !tbaa !10
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %advance = getelementptr inbounds nuw %struct.CursorClass, ptr %10, i32 0, i32 0
  %11 = load ptr, ptr %advance, align 8, !tbaa !17
  %12 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %13 = load i32, ptr %target.addr, align 4, !tbaa !2
  %call2 = call i32 %11(ptr addrspace(1) noundef %12, i32 noundef %13) #7
  store i32 %call2, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %14 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %14, ptr %page, align 4, !tbaa !2
  %15 = load i32, ptr %page, align 4, !tbaa !2
  %16 = load i32, ptr %target.addr, align 4, !tbaa !2
  %cmp3 = icmp sgt i32 %15, %16
  br i1 %cmp3, label %land.lhs.true, label %cond.false

land.lhs.true:                                    ; preds = %for.body
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %cmp4 = icmp sgt i32 %17, 0
  br i1 %cmp4, label %cond.true, label %cond.false

cond.true:                                        ; preds = %land.lhs.true
  br label %cond.end

cond.false:                                       ; preds = %land.lhs.true, %for.body
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %add = add i32 %18, 1
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ 0, %cond.true ], [ %add, %cond.false ]
  store i32 %cond, ptr %i, align 4, !tbaa !2
  %19 = load i32, ptr %page, align 4, !tbaa !2
  store i32 %19, ptr %target.addr, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %page) #6
  br label %for.cond, !llvm.loop !87

for.end:                                          ; preds = %for.cond.cleanup
  %20 = load i32, ptr %target.addr, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %page5 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %21, i32 0, i32 3
  store i32 %20, ptr addrspace(1) %page5, align 8, !tbaa !88
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i32 %20
}

; Function Attrs: nounwind uwtable
define internal float @all_score(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %sum = alloca float, align 4
  %i = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca float, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %sum) #6
  store float 0.000000e+00, ptr %sum, align 4, !tbaa !23
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %parts = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %parts, align 8, !tbaa !63
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !81
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @part(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  store ptr addrspace(1) %call, ptr %receiver_, align 8, !tbaa !10
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %score = getelementptr inbounds nuw %struct.CursorClass, ptr %8, i32 0, i32 1
  %9 = load ptr, ptr %score, align 8, !tbaa !22
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %call1 = call float %9(ptr addrspace(1) noundef %10) #7
  store float %call1, ptr %tmp, align 4, !tbaa !23
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %11 = load float, ptr %tmp, align 4, !tbaa !23
  %12 = load float, ptr %sum, align 4, !tbaa !23
  %add = fadd float %12, %11
  store float %add, ptr %sum, align 4, !tbaa !23
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %13, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !89

for.end:                                          ; preds = %for.cond.cleanup
  %14 = load float, ptr %sum, align 4, !tbaa !23
  call void @llvm.lifetime.end.p0(ptr %sum) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret float %14
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @part(ptr addrspace(1) noundef %this, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %this.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  store ptr addrspace(1) %this, ptr %this.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %this.addr, align 8, !tbaa !8
  %parts = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %parts, align 8, !tbaa !63
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %1, i32 noundef %2) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_get(ptr addrspace(1) noundef %list, i32 noundef %index) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !79
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !43
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !81
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !79
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !46
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

; Function Attrs: nounwind uwtable
define internal i32 @any_advance(ptr addrspace(1) noundef %self, i32 noundef %target) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %target.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %least = alloca i32, align 4
  %i = alloca i32, align 4
  %page = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %target, ptr %target.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %least) #6
  store i32 2147483647, ptr %least, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %parts = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %parts, align 8, !tbaa !63
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !81
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %page) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @part(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  store ptr addrspace(1) %call, ptr %receiver_, align 8, !tbaa !10
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %advance = getelementptr inbounds nuw %struct.CursorClass, ptr %8, i32 0, i32 0
  %9 = load ptr, ptr %advance, align 8, !tbaa !17
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %11 = load i32, ptr %target.addr, align 4, !tbaa !2
  %call1 = call i32 %9(ptr addrspace(1) noundef %10, i32 noundef %11) #7
  store i32 %call1, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %12 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %12, ptr %page, align 4, !tbaa !2
  %13 = load i32, ptr %page, align 4, !tbaa !2
  %14 = load i32, ptr %least, align 4, !tbaa !2
  %cmp2 = icmp slt i32 %13, %14
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %15 = load i32, ptr %page, align 4, !tbaa !2
  store i32 %15, ptr %least, align 4, !tbaa !2
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  call void @llvm.lifetime.end.p0(ptr %page) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %16, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !90

for.end:                                          ; preds = %for.cond.cleanup
  %17 = load i32, ptr %least, align 4, !tbaa !2
  %18 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %page3 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %18, i32 0, i32 3
  store i32 %17, ptr addrspace(1) %page3, align 8, !tbaa !88
  call void @llvm.lifetime.end.p0(ptr %least) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i32 %17
}

; Function Attrs: nounwind uwtable
define internal float @any_score(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %sum = alloca float, align 4
  %i = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %receiver_4 = alloca ptr addrspace(1), align 8
  %tmp6 = alloca float, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %sum) #6
  store float 0.000000e+00, ptr %sum, align 4, !tbaa !23
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %parts = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %parts, align 8, !tbaa !63
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !81
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @part(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  store ptr addrspace(1) %call, ptr %receiver_, align 8, !tbaa !10
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %advance = getelementptr inbounds nuw %struct.CursorClass, ptr %8, i32 0, i32 0
  %9 = load ptr, ptr %advance, align 8, !tbaa !17
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %11 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %page = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %11, i32 0, i32 3
  %12 = load i32, ptr addrspace(1) %page, align 8, !tbaa !88
  %call1 = call i32 %9(ptr addrspace(1) noundef %10, i32 noundef %12) #7
  store i32 %call1, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %13 = load i32, ptr %tmp, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %page2 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %14, i32 0, i32 3
  %15 = load i32, ptr addrspace(1) %page2, align 8, !tbaa !88
  %cmp3 = icmp eq i32 %13, %15
  br i1 %cmp3, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr %receiver_4) #6
  %16 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %call5 = call ptr addrspace(1) @part(ptr addrspace(1) noundef %16, i32 noundef %17) #7
  store ptr addrspace(1) %call5, ptr %receiver_4, align 8, !tbaa !10
  %18 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !10
  %class7 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !14
  %score = getelementptr inbounds nuw %struct.CursorClass, ptr %19, i32 0, i32 1
  %20 = load ptr, ptr %score, align 8, !tbaa !22
  %21 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !10
  %call8 = call float %20(ptr addrspace(1) noundef %21) #7
  store float %call8, ptr %tmp6, align 4, !tbaa !23
  call void @llvm.lifetime.end.p0(ptr %receiver_4) #6
  %22 = load float, ptr %tmp6, align 4, !tbaa !23
  %23 = load float, ptr %sum, align 4, !tbaa !23
  %add = fadd float %23, %22
  store float %add, ptr %sum, align 4, !tbaa !23
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %24 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %24, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !91

for.end:                                          ; preds = %for.cond.cleanup
  %25 = load float, ptr %sum, align 4, !tbaa !23
  call void @llvm.lifetime.end.p0(ptr %sum) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret float %25
}

; Function Attrs: nounwind uwtable
define internal void @best_collect(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %hit) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %hit.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %at = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %hit, ptr %hit.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %hits = getelementptr inbounds nuw %struct.Best, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %hits, align 8, !tbaa !66
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !81
  %cmp = icmp slt i32 %3, 10
  br i1 %cmp, label %if.then, label %if.else

if.then:                                          ; preds = %entry
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %hits1 = getelementptr inbounds nuw %struct.Best, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %hits1, align 8, !tbaa !66
  %6 = load ptr addrspace(1), ptr %hit.addr, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %6) #7
  br label %if.end5

if.else:                                          ; preds = %entry
  %7 = load ptr addrspace(1), ptr %hit.addr, align 8, !tbaa !8
  %score = getelementptr inbounds nuw %struct.Hit, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load float, ptr addrspace(1) %score, align 4, !tbaa !24
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %call = call ptr addrspace(1) @hit_at(ptr addrspace(1) noundef %9, i32 noundef 9) #7
  %score2 = getelementptr inbounds nuw %struct.Hit, ptr addrspace(1) %call, i32 0, i32 1
  %10 = load float, ptr addrspace(1) %score2, align 4, !tbaa !24
  %cmp3 = fcmp ole float %8, %10
  br i1 %cmp3, label %if.then4, label %if.end

if.then4:                                         ; preds = %if.else
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %if.else
  br label %if.end5

if.end5:                                          ; preds = %if.end, %if.then
  call void @llvm.lifetime.start.p0(ptr %at) #6
  %11 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %hits6 = getelementptr inbounds nuw %struct.Best, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %hits6, align 8, !tbaa !66
  %size7 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load i32, ptr addrspace(1) %size7, align 8, !tbaa !81
  %sub = sub i32 %13, 1
  store i32 %sub, ptr %at, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end5
  %14 = load i32, ptr %at, align 4, !tbaa !2
  %cmp8 = icmp sgt i32 %14, 0
  br i1 %cmp8, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond
  %15 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %16 = load i32, ptr %at, align 4, !tbaa !2
  %sub9 = sub i32 %16, 1
  %call10 = call ptr addrspace(1) @hit_at(ptr addrspace(1) noundef %15, i32 noundef %sub9) #7
  %score11 = getelementptr inbounds nuw %struct.Hit, ptr addrspace(1) %call10, i32 0, i32 1
  %17 = load float, ptr addrspace(1) %score11, align 4, !tbaa !24
  %18 = load ptr addrspace(1), ptr %hit.addr, align 8, !tbaa !8
  %score12 = getelementptr inbounds nuw %struct.Hit, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load float, ptr addrspace(1) %score12, align 4, !tbaa !24
  %cmp13 = fcmp olt float %17, %19
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond
  %20 = phi i1 [ false, %for.cond ], [ %cmp13, %land.rhs ]
  br i1 %20, label %for.body, label %for.end

for.body:                                         ; preds = %land.end
  %21 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %hits14 = getelementptr inbounds nuw %struct.Best, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load ptr addrspace(1), ptr addrspace(1) %hits14, align 8, !tbaa !66
  %23 = load i32, ptr %at, align 4, !tbaa !2
  %24 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %25 = load i32, ptr %at, align 4, !tbaa !2
  %sub15 = sub i32 %25, 1
  %call16 = call ptr addrspace(1) @hit_at(ptr addrspace(1) noundef %24, i32 noundef %sub15) #7
  call void @list_set(ptr addrspace(1) noundef %22, i32 noundef %23, ptr addrspace(1) noundef %call16) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %26 = load i32, ptr %at, align 4, !tbaa !2
  %dec = add i32 %26, -1
  store i32 %dec, ptr %at, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !92

for.end:                                          ; preds = %land.end
  %27 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %hits17 = getelementptr inbounds nuw %struct.Best, ptr addrspace(1) %27, i32 0, i32 0
  %28 = load ptr addrspace(1), ptr addrspace(1) %hits17, align 8, !tbaa !66
  %29 = load i32, ptr %at, align 4, !tbaa !2
  %30 = load ptr addrspace(1), ptr %hit.addr, align 8, !tbaa !8
  call void @list_set(ptr addrspace(1) noundef %28, i32 noundef %29, ptr addrspace(1) noundef %30) #7
  call void @llvm.lifetime.end.p0(ptr %at) #6
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %for.end, %if.then4
  call void @llvm.lifetime.end.p0(ptr %this) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 1, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup, %cleanup
  ret void

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: nounwind uwtable
define internal i64 @best_digest(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %digest = alloca i64, align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %hits = getelementptr inbounds nuw %struct.Best, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %hits, align 8, !tbaa !66
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !81
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %5, 31
  %6 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @hit_at(ptr addrspace(1) noundef %6, i32 noundef %7) #7
  %page = getelementptr inbounds nuw %struct.Hit, ptr addrspace(1) %call, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %page, align 4, !tbaa !19
  %conv = sext i32 %8 to i64
  %add = add i64 %mul, %conv
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @hit_at(ptr addrspace(1) noundef %9, i32 noundef %10) #7
  %score = getelementptr inbounds nuw %struct.Hit, ptr addrspace(1) %call1, i32 0, i32 1
  %11 = load float, ptr addrspace(1) %score, align 4, !tbaa !24
  %mul2 = fmul float %11, 1.000000e+02
  %conv3 = fptosi float %mul2 to i64
  %add4 = add i64 %add, %conv3
  store i64 %add4, ptr %digest, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %12, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !93

for.end:                                          ; preds = %for.cond.cleanup
  %13 = load i64, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i64 %13
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @hit_at(ptr addrspace(1) noundef %this, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %this.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  store ptr addrspace(1) %this, ptr %this.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %this.addr, align 8, !tbaa !8
  %hits = getelementptr inbounds nuw %struct.Best, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %hits, align 8, !tbaa !66
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %1, i32 noundef %2) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @list_set(ptr addrspace(1) noundef %list, i32 noundef %index, ptr addrspace(1) noundef %item) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  %item.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !79
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !43
  %4 = load i32, ptr %index.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size, align 8, !tbaa !81
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !79
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !46
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %9) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @facets_collect(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %hit) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %hit.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %topic = alloca i32, align 4
  %count = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %hit, ptr %hit.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %topic) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %topics = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %topics, align 8, !tbaa !68
  %elements = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load ptr addrspace(1), ptr %hit.addr, align 8, !tbaa !8
  %page = getelementptr inbounds nuw %struct.Hit, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %page, align 4, !tbaa !19
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %topics1 = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %topics1, align 8, !tbaa !68
  %length = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %4, i32 noundef %7) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %8 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  store i32 %8, ptr %topic, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %count) #6
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %counts = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr addrspace(1), ptr addrspace(1) %counts, align 8, !tbaa !70
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %elements2, align 8, !tbaa !43
  %12 = load i32, ptr %topic, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %counts3 = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr addrspace(1), ptr addrspace(1) %counts3, align 8, !tbaa !70
  %length4 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %length4, align 8, !tbaa !46
  %call5 = call i32 @checked(i32 noundef %12, i32 noundef %15) #7
  %idxprom6 = sext i32 %call5 to i64
  %arrayidx7 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %11, i64 %idxprom6
  %16 = load ptr addrspace(1), ptr addrspace(1) %arrayidx7, align 8, !tbaa !8
  store ptr addrspace(1) %16, ptr %count, align 8, !tbaa !94
  %17 = load ptr addrspace(1), ptr %count, align 8, !tbaa !94
  %tobool = icmp ne ptr addrspace(1) %17, null
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %18 = load ptr addrspace(1), ptr %count, align 8, !tbaa !94
  %call8 = call i64 @unbox(ptr addrspace(1) noundef %18) #7
  %add = add i64 %call8, 1
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i64 [ %add, %cond.true ], [ 1, %cond.false ]
  %call9 = call ptr addrspace(1) @box(i64 noundef %cond) #7
  %19 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %counts10 = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load ptr addrspace(1), ptr addrspace(1) %counts10, align 8, !tbaa !70
  %elements11 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %elements11, align 8, !tbaa !43
  %22 = load i32, ptr %topic, align 4, !tbaa !2
  %23 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %counts12 = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %23, i32 0, i32 1
  %24 = load ptr addrspace(1), ptr addrspace(1) %counts12, align 8, !tbaa !70
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 1
  %25 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !46
  %call14 = call i32 @checked(i32 noundef %22, i32 noundef %25) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %21, i64 %idxprom15
  store ptr addrspace(1) %call9, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %count) #6
  call void @llvm.lifetime.end.p0(ptr %topic) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal i64 @facets_digest(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %digest = alloca i64, align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %counts = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %counts, align 8, !tbaa !70
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %length, align 8, !tbaa !46
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %counts1 = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %counts1, align 8, !tbaa !70
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !43
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %counts2 = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr addrspace(1), ptr addrspace(1) %counts2, align 8, !tbaa !70
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load i32, ptr addrspace(1) %length3, align 8, !tbaa !46
  %call = call i32 @checked(i32 noundef %8, i32 noundef %11) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %7, i64 %idxprom
  %12 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %12, null
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %13 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %13, 31
  %14 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %counts4 = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr addrspace(1), ptr addrspace(1) %counts4, align 8, !tbaa !70
  %elements5 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %elements5, align 8, !tbaa !43
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %18 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %counts6 = getelementptr inbounds nuw %struct.Facets, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load ptr addrspace(1), ptr addrspace(1) %counts6, align 8, !tbaa !70
  %length7 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load i32, ptr addrspace(1) %length7, align 8, !tbaa !46
  %call8 = call i32 @checked(i32 noundef %17, i32 noundef %20) #7
  %idxprom9 = sext i32 %call8 to i64
  %arrayidx10 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %16, i64 %idxprom9
  %21 = load ptr addrspace(1), ptr addrspace(1) %arrayidx10, align 8, !tbaa !8
  %call11 = call i64 @unbox(ptr addrspace(1) noundef %21) #7
  %add = add i64 %mul, %call11
  store i64 %add, ptr %digest, align 8, !tbaa !6
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %22, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !96

for.end:                                          ; preds = %for.cond.cleanup
  %23 = load i64, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i64 %23
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @box(i64 noundef %value) #2 gc "statepoint-example" {
entry:
  %value.addr = alloca i64, align 8
  %boxed = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i64 %value, ptr %value.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %boxed) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @BoxedLong_class, ptr addrspace(1) %class, align 8, !tbaa !97
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %boxed, align 8, !tbaa !8
  %3 = load i64, ptr %value.addr, align 8, !tbaa !6
  %4 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %4, i32 0, i32 2
  store i64 %3, ptr addrspace(1) %value1, align 8, !tbaa !100
  %5 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %boxed) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @unbox(ptr addrspace(1) noundef %object) #2 gc "statepoint-example" {
entry:
  %object.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %object, ptr %object.addr, align 8, !tbaa !94
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %object.addr, align 8, !tbaa !94
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !94
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !94
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !94
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !97
  %cmp = icmp ne ptr %3, @BoxedLong_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !94
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i64, ptr addrspace(1) %value, align 8, !tbaa !100
  ret i64 %6
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef %self) #2 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value = alloca i64, align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !100
  store i64 %1, ptr %value, align 8, !tbaa !6
  %2 = load i64, ptr %value, align 8, !tbaa !6
  %3 = load i64, ptr %value, align 8, !tbaa !6
  %shr = lshr i64 %3, 32
  %xor = xor i64 %2, %shr
  %conv = trunc i64 %xor to i32
  call void @llvm.lifetime.end.p0(ptr %value) #6
  ret i32 %conv
}

; Function Attrs: inlinehint nounwind uwtable
define internal zeroext i1 @boxed_long_equals(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %other) #2 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %other.addr = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !94
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %0 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !94
  store ptr addrspace(1) %0, ptr %tested_, align 8, !tbaa !94
  %1 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !94
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %2 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !94
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !97
  %cmp = icmp eq ptr %3, @BoxedLong_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp, %land.rhs ]
  %land.ext = zext i1 %4 to i32
  store i32 %land.ext, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #6
  %5 = load i32, ptr %tmp, align 4, !tbaa !2
  %tobool1 = icmp ne i32 %5, 0
  br i1 %tobool1, label %land.rhs2, label %land.end4

land.rhs2:                                        ; preds = %land.end
  %6 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !94
  %call = call i64 @unbox(ptr addrspace(1) noundef %6) #7
  %7 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load i64, ptr addrspace(1) %value, align 8, !tbaa !100
  %cmp3 = icmp eq i64 %call, %8
  br label %land.end4

land.end4:                                        ; preds = %land.rhs2, %land.end
  %9 = phi i1 [ false, %land.end ], [ %cmp3, %land.rhs2 ]
  ret i1 %9
}

; Function Attrs: nounwind uwtable
define internal void @both_collect(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %hit) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %hit.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %receiver_1 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %hit, ptr %hit.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Both, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !71
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !12
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %class = getelementptr inbounds nuw %struct.Collector, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !25
  %collect = getelementptr inbounds nuw %struct.CollectorClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %collect, align 8, !tbaa !28
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %7 = load ptr addrspace(1), ptr %hit.addr, align 8, !tbaa !8
  call void %5(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %8 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Both, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !73
  store ptr addrspace(1) %9, ptr %receiver_1, align 8, !tbaa !12
  %10 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !12
  %class2 = getelementptr inbounds nuw %struct.Collector, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr, ptr addrspace(1) %class2, align 8, !tbaa !25
  %collect3 = getelementptr inbounds nuw %struct.CollectorClass, ptr %11, i32 0, i32 0
  %12 = load ptr, ptr %collect3, align 8, !tbaa !28
  %13 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !12
  %14 = load ptr addrspace(1), ptr %hit.addr, align 8, !tbaa !8
  call void %12(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %14) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal i64 @both_digest(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i64, align 8
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp2 = alloca i64, align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Both, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !71
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !12
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %class = getelementptr inbounds nuw %struct.Collector, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !25
  %digest = getelementptr inbounds nuw %struct.CollectorClass, ptr %4, i32 0, i32 1
  %5 = load ptr, ptr %digest, align 8, !tbaa !32
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %call = call i64 %5(ptr addrspace(1) noundef %6) #7
  store i64 %call, ptr %tmp, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %7 = load i64, ptr %tmp, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %8 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Both, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !73
  store ptr addrspace(1) %9, ptr %receiver_1, align 8, !tbaa !12
  %10 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !12
  %class3 = getelementptr inbounds nuw %struct.Collector, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !25
  %digest4 = getelementptr inbounds nuw %struct.CollectorClass, ptr %11, i32 0, i32 1
  %12 = load ptr, ptr %digest4, align 8, !tbaa !32
  %13 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !12
  %call5 = call i64 %12(ptr addrspace(1) noundef %13) #7
  store i64 %call5, ptr %tmp2, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %14 = load i64, ptr %tmp2, align 8, !tbaa !6
  %xor = xor i64 %7, %14
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i64 %xor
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
!11 = !{!"p1 _ZTS6Cursor", !9, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"p1 _ZTS9Collector", !9, i64 0}
!14 = !{!15, !16, i64 16}
!15 = !{!"Cursor", !4, i64 0, !16, i64 16}
!16 = !{!"p1 _ZTS11CursorClass", !9, i64 0}
!17 = !{!18, !9, i64 0}
!18 = !{!"CursorClass", !9, i64 0, !9, i64 8}
!19 = !{!20, !3, i64 0}
!20 = !{!"", !3, i64 0, !21, i64 4}
!21 = !{!"float", !4, i64 0}
!22 = !{!18, !9, i64 8}
!23 = !{!21, !21, i64 0}
!24 = !{!20, !21, i64 4}
!25 = !{!26, !27, i64 16}
!26 = !{!"Collector", !4, i64 0, !27, i64 16}
!27 = !{!"p1 _ZTS14CollectorClass", !9, i64 0}
!28 = !{!29, !9, i64 0}
!29 = !{!"CollectorClass", !9, i64 0, !9, i64 8}
!30 = distinct !{!30, !31}
!31 = !{!"llvm.loop.mustprogress"}
!32 = !{!29, !9, i64 8}
!33 = distinct !{!33, !31}
!34 = !{!35, !7, i64 0}
!35 = !{!"", !7, i64 0}
!36 = !{!37, !9, i64 0}
!37 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16}
!38 = !{!37, !9, i64 8}
!39 = !{!37, !9, i64 16}
!40 = !{!41, !9, i64 0}
!41 = !{!"", !9, i64 0, !3, i64 8, !3, i64 12, !3, i64 16}
!42 = !{!41, !3, i64 16}
!43 = !{!44, !45, i64 0}
!44 = !{!"", !45, i64 0, !3, i64 8, !3, i64 12}
!45 = !{!"any p2 pointer", !9, i64 0}
!46 = !{!44, !3, i64 8}
!47 = distinct !{!47, !31}
!48 = distinct !{!48, !31}
!49 = !{!41, !3, i64 12}
!50 = distinct !{!50, !31}
!51 = distinct !{!51, !31}
!52 = !{!53, !9, i64 0}
!53 = !{!"", !9, i64 0, !9, i64 8, !4, i64 16, !11, i64 16, !3, i64 24, !3, i64 28, !3, i64 32, !21, i64 36}
!54 = !{!53, !9, i64 8}
!55 = !{!53, !3, i64 24}
!56 = !{!53, !21, i64 36}
!57 = !{!58, !11, i64 0}
!58 = !{!"", !11, i64 0, !11, i64 8, !4, i64 16, !11, i64 16}
!59 = !{!58, !11, i64 8}
!60 = !{!61, !11, i64 0}
!61 = !{!"", !11, i64 0, !4, i64 8, !11, i64 16, !21, i64 24}
!62 = !{!61, !21, i64 24}
!63 = !{!64, !9, i64 0}
!64 = !{!"", !9, i64 0, !4, i64 8, !11, i64 16, !3, i64 24}
!65 = distinct !{!65, !31}
!66 = !{!67, !9, i64 0}
!67 = !{!"", !9, i64 0, !4, i64 8, !13, i64 16}
!68 = !{!69, !9, i64 0}
!69 = !{!"", !9, i64 0, !9, i64 8, !4, i64 16, !13, i64 16}
!70 = !{!69, !9, i64 8}
!71 = !{!72, !13, i64 0}
!72 = !{!"", !13, i64 0, !13, i64 8, !4, i64 16, !13, i64 16}
!73 = !{!72, !13, i64 8}
!74 = !{!45, !45, i64 0}
!75 = distinct !{!75, !31}
!76 = !{!41, !3, i64 8}
!77 = !{!4, !4, i64 0}
!78 = distinct !{!78, !31}
!79 = !{!80, !9, i64 0}
!80 = !{!"", !9, i64 0, !3, i64 8}
!81 = !{!80, !3, i64 8}
!82 = distinct !{!82, !31}
!83 = !{!53, !3, i64 32}
!84 = !{!53, !3, i64 28}
!85 = distinct !{!85, !31}
!86 = distinct !{!86, !31}
!87 = distinct !{!87, !31}
!88 = !{!64, !3, i64 24}
!89 = distinct !{!89, !31}
!90 = distinct !{!90, !31}
!91 = distinct !{!91, !31}
!92 = distinct !{!92, !31}
!93 = distinct !{!93, !31}
!94 = !{!95, !95, i64 0}
!95 = !{!"p1 _ZTS6Object", !9, i64 0}
!96 = distinct !{!96, !31}
!97 = !{!98, !99, i64 0}
!98 = !{!"Object", !4, i64 0, !99, i64 0}
!99 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!100 = !{!101, !7, i64 8}
!101 = !{!"", !4, i64 0, !95, i64 0, !7, i64 8}
