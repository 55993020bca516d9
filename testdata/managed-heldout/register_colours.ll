; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.InstructionClass = type { ptr, ptr }
%struct.ConsumerClass = type { ptr }
%struct.IteratorClass = type { ptr, ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }

@Constant_class = internal constant %struct.InstructionClass { ptr @constant_result, ptr @constant_uses }, align 8
@Move_class = internal constant %struct.InstructionClass { ptr @move_result, ptr @move_uses }, align 8
@Store_class = internal constant %struct.InstructionClass { ptr @store_result, ptr @store_uses }, align 8
@Call_class = internal constant %struct.InstructionClass { ptr @call_result, ptr @call_uses }, align 8
@Binary_class = internal constant %struct.InstructionClass { ptr @binary_result, ptr @binary_uses }, align 8
@MarkLive_class = internal constant %struct.ConsumerClass { ptr @mark_live_accept }, align 8
@Weigh_class = internal constant %struct.ConsumerClass { ptr @weigh_accept }, align 8
@ListIterator_class = internal constant %struct.IteratorClass { ptr @items_has_next, ptr @items_next }, align 8
@BitIterator_class = internal constant %struct.IteratorClass { ptr @bits_has_next, ptr @bits_next }, align 8
@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #13
  store i64 113, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp412 = icmp sgt i64 %n, 0
  br i1 %cmp412, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond.cleanup7, %entry
  %digest.0.lcssa = phi i64 [ 0, %entry ], [ %digest.1.lcssa, %for.cond.cleanup7 ]
  %spilled.0.lcssa = phi i64 [ 0, %entry ], [ %spilled.1.lcssa, %for.cond.cleanup7 ]
  %visits.0.lcssa = phi i64 [ 0, %entry ], [ %add, %for.cond.cleanup7 ]
  tail call void @print_i64(i64 noundef %visits.0.lcssa) #13
  tail call void @print_i64(i64 noundef %spilled.0.lcssa) #13
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #13
  ret void

for.body:                                         ; preds = %entry, %for.cond.cleanup7
  %visits.0416 = phi i64 [ %add, %for.cond.cleanup7 ], [ 0, %entry ]
  %spilled.0415 = phi i64 [ %spilled.1.lcssa, %for.cond.cleanup7 ], [ 0, %entry ]
  %digest.0414 = phi i64 [ %digest.1.lcssa, %for.cond.cleanup7 ], [ 0, %entry ]
  %done.0413 = phi i64 [ %inc50, %for.cond.cleanup7 ], [ 0, %entry ]
  %call.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #13
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i22, align 8, !tbaa !9
  %call.i25.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  %variables.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 8
  store ptr addrspace(1) %call.i25.i, ptr addrspace(1) %variables.i, align 8, !tbaa !12
  %0 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %0, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 28
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %1 = add nuw nsw i64 %shr3.i.i, 3
  br label %for.body.i

for.body.i:                                       ; preds = %list_add.exit196.i, %for.body
  %indvars.iv.i = phi i64 [ 0, %for.body ], [ %indvars.iv.next.i, %list_add.exit196.i ]
  %call4.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #13
  %call.i26.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  store ptr addrspace(1) %call.i26.i, ptr addrspace(1) %call4.i, align 8, !tbaa !13
  %call.i27.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  %predecessors.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call4.i, i64 8
  store ptr addrspace(1) %call.i27.i, ptr addrspace(1) %predecessors.i, align 8, !tbaa !16
  %weight.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call4.i, i64 24
  store i32 1, ptr addrspace(1) %weight.i, align 8, !tbaa !17
  %2 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i28.i = mul i64 %2, 6364136223846793005
  %add.i.i29.i = add i64 %mul.i.i28.i, 1442695040888963407
  store i64 %add.i.i29.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i30.i = lshr i64 %add.i.i29.i, 32
  %mul.i31.i = mul nuw nsw i64 %shr.i30.i, 9
  %shr3.i32.i = lshr i64 %mul.i31.i, 32
  %conv4.i33.i = trunc nuw nsw i64 %shr3.i32.i to i32
  %add8.i = add nuw nsw i32 %conv4.i33.i, 2
  br label %for.body12.i

for.cond.cleanup11.i:                             ; preds = %list_add.exit.i
  %cmp15.not.i = icmp eq i64 %indvars.iv.i, 0
  br i1 %cmp15.not.i, label %if.end31.i, label %if.then.i

for.body12.i:                                     ; preds = %list_add.exit.i, %for.body.i
  %length.0198.i = phi i32 [ %add8.i, %for.body.i ], [ %dec.i, %list_add.exit.i ]
  %3 = load ptr addrspace(1), ptr addrspace(1) %call4.i, align 8, !tbaa !13
  %4 = load ptr addrspace(1), ptr addrspace(1) %variables.i, align 8, !tbaa !12
  %size.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %5 = load i32, ptr addrspace(1) %size.i.i, align 8, !tbaa !18
  %cmp.i.i = icmp eq i32 %5, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %cond.end.i.i

cond.end.i.i:                                     ; preds = %for.body12.i
  %6 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i.i = mul i64 %6, 6364136223846793005
  %add.i.i.i.i = add i64 %mul.i.i.i.i, 1442695040888963407
  store i64 %add.i.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %7 = lshr i64 %add.i.i.i.i, 61
  %conv4.i.i.i = trunc nuw nsw i64 %7 to i32
  switch i32 %conv4.i.i.i, label %if.end39.i.i [
    i32 0, label %if.then.i.i
    i32 1, label %if.then5.i.i
    i32 2, label %if.then15.i.i
    i32 3, label %if.then24.i.i
  ]

if.then.i.i:                                      ; preds = %cond.end.i.i, %for.body12.i
  %call2.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #13
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call2.i.i, i64 24
  store ptr @Constant_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !20
  %call3.i.i = tail call fastcc ptr addrspace(1) @fresh(ptr addrspace(1) noundef readonly %call.i22) #14
  store ptr addrspace(1) %call3.i.i, ptr addrspace(1) %call2.i.i, align 8, !tbaa !23
  br label %random_instruction.exit.i

if.then5.i.i:                                     ; preds = %cond.end.i.i
  %call7.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #13
  %class8.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call7.i.i, i64 24
  store ptr @Move_class, ptr addrspace(1) %class8.i.i, align 8, !tbaa !20
  %8 = load ptr addrspace(1), ptr addrspace(1) %variables.i, align 8, !tbaa !12
  %size.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %9 = load i32, ptr addrspace(1) %size.i.i.i, align 8, !tbaa !18
  %10 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i.i.i = mul i64 %10, 6364136223846793005
  %add.i.i.i.i.i = add i64 %mul.i.i.i.i.i, 1442695040888963407
  %cmp.i.i.i = icmp ult i64 %add.i.i.i.i.i, 3074457347049914368
  %11 = tail call i32 @llvm.smin.i32(i32 %9, i32 5)
  %cond.i.i.i = select i1 %cmp.i.i.i, i32 %9, i32 %11
  %mul.i.i5.i.i.i = mul i64 %add.i.i.i.i.i, 6364136223846793005
  %add.i.i6.i.i.i = add i64 %mul.i.i5.i.i.i, 1442695040888963407
  %shr.i7.i.i.i = lshr i64 %add.i.i6.i.i.i, 32
  %conv.i.i.i.i = sext i32 %cond.i.i.i to i64
  %mul.i8.i.i.i = mul nsw i64 %shr.i7.i.i.i, %conv.i.i.i.i
  %shr3.i9.i.i.i = lshr i64 %mul.i8.i.i.i, 32
  %conv4.i10.i.i.i = trunc nuw i64 %shr3.i9.i.i.i to i32
  %12 = xor i32 %conv4.i10.i.i.i, -1
  %sub4.i.i.i = add i32 %9, %12
  %13 = load ptr addrspace(1), ptr addrspace(1) %8, align 8, !tbaa !26
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !27
  %cmp.not.i.i.i.i.i = icmp ult i32 %sub4.i.i.i, %9
  br i1 %cmp.not.i.i.i.i.i, label %checked.exit.i.i.i.i, label %if.then.i.i.i.i.i

if.then.i.i.i.i.i:                                ; preds = %if.then5.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i.i.i:                             ; preds = %if.then5.i.i
  %length.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 8
  %15 = load i32, ptr addrspace(1) %length.i.i.i.i, align 8, !tbaa !30
  %cmp.not.i3.i.i.i.i = icmp ult i32 %sub4.i.i.i, %15
  br i1 %cmp.not.i3.i.i.i.i, label %recent.exit.i.i, label %if.then.i4.i.i.i.i

if.then.i4.i.i.i.i:                               ; preds = %checked.exit.i.i.i.i
  tail call void @llvm.trap()
  unreachable

recent.exit.i.i:                                  ; preds = %checked.exit.i.i.i.i
  %idxprom.i.i.i.i = sext i32 %sub4.i.i.i to i64
  %arrayidx.i.i.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom.i.i.i.i
  %16 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i.i.i, align 8, !tbaa !31
  store ptr addrspace(1) %16, ptr addrspace(1) %call7.i.i, align 8, !tbaa !32
  %mul.i.i.i41.i.i = mul i64 %add.i.i6.i.i.i, 6364136223846793005
  %add.i.i.i42.i.i = add i64 %mul.i.i.i41.i.i, 1442695040888963407
  %cmp.i43.i.i = icmp ult i64 %add.i.i.i42.i.i, 3074457347049914368
  %cond.i44.i.i = select i1 %cmp.i43.i.i, i32 %9, i32 %11
  %mul.i.i5.i45.i.i = mul i64 %add.i.i.i42.i.i, 6364136223846793005
  %add.i.i6.i46.i.i = add i64 %mul.i.i5.i45.i.i, 1442695040888963407
  store i64 %add.i.i6.i46.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i7.i47.i.i = lshr i64 %add.i.i6.i46.i.i, 32
  %conv.i.i48.i.i = sext i32 %cond.i44.i.i to i64
  %mul.i8.i49.i.i = mul nsw i64 %shr.i7.i47.i.i, %conv.i.i48.i.i
  %shr3.i9.i50.i.i = lshr i64 %mul.i8.i49.i.i, 32
  %conv4.i10.i51.i.i = trunc nuw i64 %shr3.i9.i50.i.i to i32
  %17 = xor i32 %conv4.i10.i51.i.i, -1
  %sub4.i52.i.i = add i32 %9, %17
  %cmp.not.i.i.i53.i.i = icmp ult i32 %sub4.i52.i.i, %9
  br i1 %cmp.not.i.i.i53.i.i, label %checked.exit.i.i55.i.i, label %if.then.i.i.i54.i.i

if.then.i.i.i54.i.i:                              ; preds = %recent.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i55.i.i:                           ; preds = %recent.exit.i.i
  %cmp.not.i3.i.i57.i.i = icmp ult i32 %sub4.i52.i.i, %15
  br i1 %cmp.not.i3.i.i57.i.i, label %recent.exit61.i.i, label %if.then.i4.i.i58.i.i

if.then.i4.i.i58.i.i:                             ; preds = %checked.exit.i.i55.i.i
  tail call void @llvm.trap()
  unreachable

recent.exit61.i.i:                                ; preds = %checked.exit.i.i55.i.i
  %idxprom.i.i59.i.i = sext i32 %sub4.i52.i.i to i64
  %arrayidx.i.i60.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom.i.i59.i.i
  %18 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i60.i.i, align 8, !tbaa !31
  %from.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call7.i.i, i64 8
  store ptr addrspace(1) %18, ptr addrspace(1) %from.i.i, align 8, !tbaa !34
  br label %random_instruction.exit.i

if.then15.i.i:                                    ; preds = %cond.end.i.i
  %call17.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #13
  %class18.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call17.i.i, i64 24
  store ptr @Store_class, ptr addrspace(1) %class18.i.i, align 8, !tbaa !20
  %19 = load ptr addrspace(1), ptr addrspace(1) %variables.i, align 8, !tbaa !12
  %size.i63.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 8
  %20 = load i32, ptr addrspace(1) %size.i63.i.i, align 8, !tbaa !18
  %21 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i64.i.i = mul i64 %21, 6364136223846793005
  %add.i.i.i65.i.i = add i64 %mul.i.i.i64.i.i, 1442695040888963407
  %cmp.i66.i.i = icmp ult i64 %add.i.i.i65.i.i, 3074457347049914368
  %22 = tail call i32 @llvm.smin.i32(i32 %20, i32 5)
  %cond.i67.i.i = select i1 %cmp.i66.i.i, i32 %20, i32 %22
  %mul.i.i5.i68.i.i = mul i64 %add.i.i.i65.i.i, 6364136223846793005
  %add.i.i6.i69.i.i = add i64 %mul.i.i5.i68.i.i, 1442695040888963407
  %shr.i7.i70.i.i = lshr i64 %add.i.i6.i69.i.i, 32
  %conv.i.i71.i.i = sext i32 %cond.i67.i.i to i64
  %mul.i8.i72.i.i = mul nsw i64 %shr.i7.i70.i.i, %conv.i.i71.i.i
  %shr3.i9.i73.i.i = lshr i64 %mul.i8.i72.i.i, 32
  %conv4.i10.i74.i.i = trunc nuw i64 %shr3.i9.i73.i.i to i32
  %23 = xor i32 %conv4.i10.i74.i.i, -1
  %sub4.i75.i.i = add i32 %20, %23
  %24 = load ptr addrspace(1), ptr addrspace(1) %19, align 8, !tbaa !26
  %25 = load ptr addrspace(1), ptr addrspace(1) %24, align 8, !tbaa !27
  %cmp.not.i.i.i76.i.i = icmp ult i32 %sub4.i75.i.i, %20
  br i1 %cmp.not.i.i.i76.i.i, label %checked.exit.i.i78.i.i, label %if.then.i.i.i77.i.i

if.then.i.i.i77.i.i:                              ; preds = %if.then15.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i78.i.i:                           ; preds = %if.then15.i.i
  %length.i.i79.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %26 = load i32, ptr addrspace(1) %length.i.i79.i.i, align 8, !tbaa !30
  %cmp.not.i3.i.i80.i.i = icmp ult i32 %sub4.i75.i.i, %26
  br i1 %cmp.not.i3.i.i80.i.i, label %recent.exit84.i.i, label %if.then.i4.i.i81.i.i

if.then.i4.i.i81.i.i:                             ; preds = %checked.exit.i.i78.i.i
  tail call void @llvm.trap()
  unreachable

recent.exit84.i.i:                                ; preds = %checked.exit.i.i78.i.i
  %idxprom.i.i82.i.i = sext i32 %sub4.i75.i.i to i64
  %arrayidx.i.i83.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom.i.i82.i.i
  %27 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i83.i.i, align 8, !tbaa !31
  store ptr addrspace(1) %27, ptr addrspace(1) %call17.i.i, align 8, !tbaa !32
  %mul.i.i.i87.i.i = mul i64 %add.i.i6.i69.i.i, 6364136223846793005
  %add.i.i.i88.i.i = add i64 %mul.i.i.i87.i.i, 1442695040888963407
  %cmp.i89.i.i = icmp ult i64 %add.i.i.i88.i.i, 3074457347049914368
  %cond.i90.i.i = select i1 %cmp.i89.i.i, i32 %20, i32 %22
  %mul.i.i5.i91.i.i = mul i64 %add.i.i.i88.i.i, 6364136223846793005
  %add.i.i6.i92.i.i = add i64 %mul.i.i5.i91.i.i, 1442695040888963407
  store i64 %add.i.i6.i92.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i7.i93.i.i = lshr i64 %add.i.i6.i92.i.i, 32
  %conv.i.i94.i.i = sext i32 %cond.i90.i.i to i64
  %mul.i8.i95.i.i = mul nsw i64 %shr.i7.i93.i.i, %conv.i.i94.i.i
  %shr3.i9.i96.i.i = lshr i64 %mul.i8.i95.i.i, 32
  %conv4.i10.i97.i.i = trunc nuw i64 %shr3.i9.i96.i.i to i32
  %28 = xor i32 %conv4.i10.i97.i.i, -1
  %sub4.i98.i.i = add i32 %20, %28
  %cmp.not.i.i.i99.i.i = icmp ult i32 %sub4.i98.i.i, %20
  br i1 %cmp.not.i.i.i99.i.i, label %checked.exit.i.i101.i.i, label %if.then.i.i.i100.i.i

if.then.i.i.i100.i.i:                             ; preds = %recent.exit84.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i101.i.i:                          ; preds = %recent.exit84.i.i
  %cmp.not.i3.i.i103.i.i = icmp ult i32 %sub4.i98.i.i, %26
  br i1 %cmp.not.i3.i.i103.i.i, label %recent.exit107.i.i, label %if.then.i4.i.i104.i.i

if.then.i4.i.i104.i.i:                            ; preds = %checked.exit.i.i101.i.i
  tail call void @llvm.trap()
  unreachable

recent.exit107.i.i:                               ; preds = %checked.exit.i.i101.i.i
  %idxprom.i.i105.i.i = sext i32 %sub4.i98.i.i to i64
  %arrayidx.i.i106.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom.i.i105.i.i
  %29 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i106.i.i, align 8, !tbaa !31
  %value.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call17.i.i, i64 8
  store ptr addrspace(1) %29, ptr addrspace(1) %value.i.i, align 8, !tbaa !34
  br label %random_instruction.exit.i

if.then24.i.i:                                    ; preds = %cond.end.i.i
  %call27.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #13
  %class28.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call27.i.i, i64 24
  store ptr @Call_class, ptr addrspace(1) %class28.i.i, align 8, !tbaa !20
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  %arguments.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call27.i.i, i64 8
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %arguments.i.i, align 8, !tbaa !34
  %30 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i108.i.i = mul i64 %30, 6364136223846793005
  %add.i.i109.i.i = add i64 %mul.i.i108.i.i, 1442695040888963407
  store i64 %add.i.i109.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i110.i.i = lshr i64 %add.i.i109.i.i, 32
  %mul.i111.i.i = mul nuw nsw i64 %shr.i110.i.i, 5
  %shr3.i112.i.i = lshr i64 %mul.i111.i.i, 32
  %cmp32187.not.i.i = icmp eq i64 %shr3.i112.i.i, 0
  br i1 %cmp32187.not.i.i, label %for.cond.cleanup.i.i, label %for.body.preheader.i.i

for.body.preheader.i.i:                           ; preds = %if.then24.i.i
  %conv4.i113.i.i = trunc nuw nsw i64 %shr3.i112.i.i to i32
  br label %for.body.i.i

for.cond.cleanup.i.i:                             ; preds = %list_add.exit.i.i, %if.then24.i.i
  %call35.i.i = tail call fastcc ptr addrspace(1) @fresh(ptr addrspace(1) noundef readonly %call.i22) #14
  store ptr addrspace(1) %call35.i.i, ptr addrspace(1) %call27.i.i, align 8, !tbaa !32
  br label %random_instruction.exit.i

for.body.i.i:                                     ; preds = %list_add.exit.i.i, %for.body.preheader.i.i
  %31 = phi i64 [ %51, %list_add.exit.i.i ], [ %add.i.i109.i.i, %for.body.preheader.i.i ]
  %count.0188.i.i = phi i32 [ %dec.i.i, %list_add.exit.i.i ], [ %conv4.i113.i.i, %for.body.preheader.i.i ]
  %32 = load ptr addrspace(1), ptr addrspace(1) %arguments.i.i, align 8, !tbaa !34
  %33 = load ptr addrspace(1), ptr addrspace(1) %variables.i, align 8, !tbaa !12
  %size.i115.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %33, i64 8
  %34 = load i32, ptr addrspace(1) %size.i115.i.i, align 8, !tbaa !18
  %mul.i.i.i116.i.i = mul i64 %31, 6364136223846793005
  %add.i.i.i117.i.i = add i64 %mul.i.i.i116.i.i, 1442695040888963407
  %cmp.i118.i.i = icmp ult i64 %add.i.i.i117.i.i, 3074457347049914368
  %35 = tail call i32 @llvm.smin.i32(i32 %34, i32 5)
  %cond.i119.i.i = select i1 %cmp.i118.i.i, i32 %34, i32 %35
  %mul.i.i5.i120.i.i = mul i64 %add.i.i.i117.i.i, 6364136223846793005
  %add.i.i6.i121.i.i = add i64 %mul.i.i5.i120.i.i, 1442695040888963407
  store i64 %add.i.i6.i121.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i7.i122.i.i = lshr i64 %add.i.i6.i121.i.i, 32
  %conv.i.i123.i.i = sext i32 %cond.i119.i.i to i64
  %mul.i8.i124.i.i = mul nsw i64 %shr.i7.i122.i.i, %conv.i.i123.i.i
  %shr3.i9.i125.i.i = lshr i64 %mul.i8.i124.i.i, 32
  %conv4.i10.i126.i.i = trunc nuw i64 %shr3.i9.i125.i.i to i32
  %36 = xor i32 %conv4.i10.i126.i.i, -1
  %sub4.i127.i.i = add i32 %34, %36
  %37 = load ptr addrspace(1), ptr addrspace(1) %33, align 8, !tbaa !26
  %38 = load ptr addrspace(1), ptr addrspace(1) %37, align 8, !tbaa !27
  %cmp.not.i.i.i128.i.i = icmp ult i32 %sub4.i127.i.i, %34
  br i1 %cmp.not.i.i.i128.i.i, label %checked.exit.i.i130.i.i, label %if.then.i.i.i129.i.i

if.then.i.i.i129.i.i:                             ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i130.i.i:                          ; preds = %for.body.i.i
  %length.i.i131.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  %39 = load i32, ptr addrspace(1) %length.i.i131.i.i, align 8, !tbaa !30
  %cmp.not.i3.i.i132.i.i = icmp ult i32 %sub4.i127.i.i, %39
  br i1 %cmp.not.i3.i.i132.i.i, label %recent.exit136.i.i, label %if.then.i4.i.i133.i.i

if.then.i4.i.i133.i.i:                            ; preds = %checked.exit.i.i130.i.i
  tail call void @llvm.trap()
  unreachable

recent.exit136.i.i:                               ; preds = %checked.exit.i.i130.i.i
  %idxprom.i.i134.i.i = sext i32 %sub4.i127.i.i to i64
  %arrayidx.i.i135.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %38, i64 %idxprom.i.i134.i.i
  %40 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i135.i.i, align 8, !tbaa !31
  %41 = load ptr addrspace(1), ptr addrspace(1) %32, align 8, !tbaa !26
  %tobool.not.i.i.i = icmp eq ptr addrspace(1) %41, null
  br i1 %tobool.not.i.i.i, label %new_refs.exit.i.i.i, label %lor.lhs.false.i.i.i

lor.lhs.false.i.i.i:                              ; preds = %recent.exit136.i.i
  %size.i137.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 8
  %42 = load i32, ptr addrspace(1) %size.i137.i.i, align 8, !tbaa !18
  %length.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %41, i64 8
  %43 = load i32, ptr addrspace(1) %length.i.i.i, align 8, !tbaa !30
  %cmp.i138.i.i = icmp eq i32 %42, %43
  br i1 %cmp.i138.i.i, label %cond.end.i.i.i, label %if.end.i.i.i

cond.end.i.i.i:                                   ; preds = %lor.lhs.false.i.i.i
  %div.i.i.i = sdiv i32 %42, 2
  %add.i.i34.i = add i32 %div.i.i.i, %42
  %cmp.i.i.i.i = icmp slt i32 %add.i.i34.i, 0
  br i1 %cmp.i.i.i.i, label %if.then.i.i.i.i, label %new_refs.exit.i.i.i

if.then.i.i.i.i:                                  ; preds = %cond.end.i.i.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i.i:                              ; preds = %cond.end.i.i.i, %recent.exit136.i.i
  %cond28.i.i.i = phi i32 [ %add.i.i34.i, %cond.end.i.i.i ], [ 10, %recent.exit136.i.i ]
  %conv.i.i139.i.i = zext nneg i32 %cond28.i.i.i to i64
  %call.i.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i139.i.i, i64 noundef 0) #13
  %call1.i.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  store ptr addrspace(1) %call.i.i.i.i, ptr addrspace(1) %call1.i.i.i.i, align 8, !tbaa !27
  %length3.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i.i, i64 8
  store i32 %cond28.i.i.i, ptr addrspace(1) %length3.i.i.i.i, align 8, !tbaa !30
  %size6.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 8
  %44 = load i32, ptr addrspace(1) %size6.i.i.i, align 8, !tbaa !18
  %cmp729.i.i.i = icmp sgt i32 %44, 0
  %.pre.i.i = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  br i1 %cmp729.i.i.i, label %for.body.preheader.i.i.i, label %for.cond.cleanup.i.i.i

for.body.preheader.i.i.i:                         ; preds = %new_refs.exit.i.i.i
  %wide.trip.count32.i.i.i = zext nneg i32 %44 to i64
  br label %for.body.i.i.i

for.cond.cleanup.i.i.i:                           ; preds = %checked.exit22.i.i.i, %new_refs.exit.i.i.i
  store ptr addrspace(1) %call1.i.i.i.i, ptr addrspace(1) %32, align 8, !tbaa !26
  br label %if.end.i.i.i

for.body.i.i.i:                                   ; preds = %checked.exit22.i.i.i, %for.body.preheader.i.i.i
  %indvars.iv.i.i.i = phi i64 [ 0, %for.body.preheader.i.i.i ], [ %indvars.iv.next.i.i.i, %checked.exit22.i.i.i ]
  %45 = load ptr addrspace(1), ptr addrspace(1) %32, align 8, !tbaa !26
  %length10.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %45, i64 8
  %46 = load i32, ptr addrspace(1) %length10.i.i.i, align 8, !tbaa !30
  %47 = zext i32 %46 to i64
  %cmp.not.i.i.i.i = icmp samesign ult i64 %indvars.iv.i.i.i, %47
  br i1 %cmp.not.i.i.i.i, label %checked.exit.i.i.i, label %if.then.i19.i.i.i

if.then.i19.i.i.i:                                ; preds = %for.body.i.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i.i:                               ; preds = %for.body.i.i.i
  %exitcond.not.i.i.i = icmp eq i64 %indvars.iv.i.i.i, %conv.i.i139.i.i
  br i1 %exitcond.not.i.i.i, label %if.then.i21.i.i.i, label %checked.exit22.i.i.i

if.then.i21.i.i.i:                                ; preds = %checked.exit.i.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i.i.i:                             ; preds = %checked.exit.i.i.i
  %48 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i.i, align 8, !tbaa !27
  %49 = load ptr addrspace(1), ptr addrspace(1) %45, align 8, !tbaa !27
  %arrayidx.i.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %49, i64 %indvars.iv.i.i.i
  %50 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i.i, align 8, !tbaa !31
  %arrayidx16.i.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %48, i64 %indvars.iv.i.i.i
  store ptr addrspace(1) %50, ptr addrspace(1) %arrayidx16.i.i.i, align 8, !tbaa !31
  %indvars.iv.next.i.i.i = add nuw nsw i64 %indvars.iv.i.i.i, 1
  %exitcond33.not.i.i.i = icmp eq i64 %indvars.iv.next.i.i.i, %wide.trip.count32.i.i.i
  br i1 %exitcond33.not.i.i.i, label %for.cond.cleanup.i.i.i, label %for.body.i.i.i, !llvm.loop !35

if.end.i.i.i:                                     ; preds = %for.cond.cleanup.i.i.i, %lor.lhs.false.i.i.i
  %51 = phi i64 [ %.pre.i.i, %for.cond.cleanup.i.i.i ], [ %add.i.i6.i121.i.i, %lor.lhs.false.i.i.i ]
  %52 = phi i32 [ %cond28.i.i.i, %for.cond.cleanup.i.i.i ], [ %43, %lor.lhs.false.i.i.i ]
  %53 = phi i32 [ %44, %for.cond.cleanup.i.i.i ], [ %42, %lor.lhs.false.i.i.i ]
  %54 = phi ptr addrspace(1) [ %call1.i.i.i.i, %for.cond.cleanup.i.i.i ], [ %41, %lor.lhs.false.i.i.i ]
  %cmp.not.i23.i.i.i = icmp ult i32 %53, %52
  br i1 %cmp.not.i23.i.i.i, label %list_add.exit.i.i, label %if.then.i24.i.i.i

if.then.i24.i.i.i:                                ; preds = %if.end.i.i.i
  tail call void @llvm.trap()
  unreachable

list_add.exit.i.i:                                ; preds = %if.end.i.i.i
  %size20.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 8
  %55 = load ptr addrspace(1), ptr addrspace(1) %54, align 8, !tbaa !27
  %idxprom24.i.i.i = sext i32 %53 to i64
  %arrayidx25.i.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %55, i64 %idxprom24.i.i.i
  store ptr addrspace(1) %40, ptr addrspace(1) %arrayidx25.i.i.i, align 8, !tbaa !31
  %inc27.i.i.i = add nuw i32 %53, 1
  store i32 %inc27.i.i.i, ptr addrspace(1) %size20.i.i.i, align 8, !tbaa !18
  %dec.i.i = add nsw i32 %count.0188.i.i, -1
  %cmp32.i.i = icmp sgt i32 %count.0188.i.i, 1
  br i1 %cmp32.i.i, label %for.body.i.i, label %for.cond.cleanup.i.i, !llvm.loop !37

if.end39.i.i:                                     ; preds = %cond.end.i.i
  %call41.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #13
  %class42.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call41.i.i, i64 24
  store ptr @Binary_class, ptr addrspace(1) %class42.i.i, align 8, !tbaa !20
  %56 = load ptr addrspace(1), ptr addrspace(1) %variables.i, align 8, !tbaa !12
  %size.i141.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %56, i64 8
  %57 = load i32, ptr addrspace(1) %size.i141.i.i, align 8, !tbaa !18
  %58 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i142.i.i = mul i64 %58, 6364136223846793005
  %add.i.i.i143.i.i = add i64 %mul.i.i.i142.i.i, 1442695040888963407
  %cmp.i144.i.i = icmp ult i64 %add.i.i.i143.i.i, 3074457347049914368
  %59 = tail call i32 @llvm.smin.i32(i32 %57, i32 5)
  %cond.i145.i.i = select i1 %cmp.i144.i.i, i32 %57, i32 %59
  %mul.i.i5.i146.i.i = mul i64 %add.i.i.i143.i.i, 6364136223846793005
  %add.i.i6.i147.i.i = add i64 %mul.i.i5.i146.i.i, 1442695040888963407
  %shr.i7.i148.i.i = lshr i64 %add.i.i6.i147.i.i, 32
  %conv.i.i149.i.i = sext i32 %cond.i145.i.i to i64
  %mul.i8.i150.i.i = mul nsw i64 %shr.i7.i148.i.i, %conv.i.i149.i.i
  %shr3.i9.i151.i.i = lshr i64 %mul.i8.i150.i.i, 32
  %conv4.i10.i152.i.i = trunc nuw i64 %shr3.i9.i151.i.i to i32
  %60 = xor i32 %conv4.i10.i152.i.i, -1
  %sub4.i153.i.i = add i32 %57, %60
  %61 = load ptr addrspace(1), ptr addrspace(1) %56, align 8, !tbaa !26
  %62 = load ptr addrspace(1), ptr addrspace(1) %61, align 8, !tbaa !27
  %cmp.not.i.i.i154.i.i = icmp ult i32 %sub4.i153.i.i, %57
  br i1 %cmp.not.i.i.i154.i.i, label %checked.exit.i.i156.i.i, label %if.then.i.i.i155.i.i

if.then.i.i.i155.i.i:                             ; preds = %if.end39.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i156.i.i:                          ; preds = %if.end39.i.i
  %length.i.i157.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %61, i64 8
  %63 = load i32, ptr addrspace(1) %length.i.i157.i.i, align 8, !tbaa !30
  %cmp.not.i3.i.i158.i.i = icmp ult i32 %sub4.i153.i.i, %63
  br i1 %cmp.not.i3.i.i158.i.i, label %recent.exit162.i.i, label %if.then.i4.i.i159.i.i

if.then.i4.i.i159.i.i:                            ; preds = %checked.exit.i.i156.i.i
  tail call void @llvm.trap()
  unreachable

recent.exit162.i.i:                               ; preds = %checked.exit.i.i156.i.i
  %idxprom.i.i160.i.i = sext i32 %sub4.i153.i.i to i64
  %arrayidx.i.i161.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %62, i64 %idxprom.i.i160.i.i
  %64 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i161.i.i, align 8, !tbaa !31
  %left.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call41.i.i, i64 8
  store ptr addrspace(1) %64, ptr addrspace(1) %left.i.i, align 8, !tbaa !38
  %mul.i.i.i165.i.i = mul i64 %add.i.i6.i147.i.i, 6364136223846793005
  %add.i.i.i166.i.i = add i64 %mul.i.i.i165.i.i, 1442695040888963407
  %cmp.i167.i.i = icmp ult i64 %add.i.i.i166.i.i, 3074457347049914368
  %cond.i168.i.i = select i1 %cmp.i167.i.i, i32 %57, i32 %59
  %mul.i.i5.i169.i.i = mul i64 %add.i.i.i166.i.i, 6364136223846793005
  %add.i.i6.i170.i.i = add i64 %mul.i.i5.i169.i.i, 1442695040888963407
  store i64 %add.i.i6.i170.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i7.i171.i.i = lshr i64 %add.i.i6.i170.i.i, 32
  %conv.i.i172.i.i = sext i32 %cond.i168.i.i to i64
  %mul.i8.i173.i.i = mul nsw i64 %shr.i7.i171.i.i, %conv.i.i172.i.i
  %shr3.i9.i174.i.i = lshr i64 %mul.i8.i173.i.i, 32
  %conv4.i10.i175.i.i = trunc nuw i64 %shr3.i9.i174.i.i to i32
  %65 = xor i32 %conv4.i10.i175.i.i, -1
  %sub4.i176.i.i = add i32 %57, %65
  %cmp.not.i.i.i177.i.i = icmp ult i32 %sub4.i176.i.i, %57
  br i1 %cmp.not.i.i.i177.i.i, label %checked.exit.i.i179.i.i, label %if.then.i.i.i178.i.i

if.then.i.i.i178.i.i:                             ; preds = %recent.exit162.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i179.i.i:                          ; preds = %recent.exit162.i.i
  %cmp.not.i3.i.i181.i.i = icmp ult i32 %sub4.i176.i.i, %63
  br i1 %cmp.not.i3.i.i181.i.i, label %recent.exit185.i.i, label %if.then.i4.i.i182.i.i

if.then.i4.i.i182.i.i:                            ; preds = %checked.exit.i.i179.i.i
  tail call void @llvm.trap()
  unreachable

recent.exit185.i.i:                               ; preds = %checked.exit.i.i179.i.i
  %idxprom.i.i183.i.i = sext i32 %sub4.i176.i.i to i64
  %arrayidx.i.i184.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %62, i64 %idxprom.i.i183.i.i
  %66 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i184.i.i, align 8, !tbaa !31
  %right.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call41.i.i, i64 16
  store ptr addrspace(1) %66, ptr addrspace(1) %right.i.i, align 8, !tbaa !40
  %call46.i.i = tail call fastcc ptr addrspace(1) @fresh(ptr addrspace(1) noundef readonly %call.i22) #14
  store ptr addrspace(1) %call46.i.i, ptr addrspace(1) %call41.i.i, align 8, !tbaa !41
  br label %random_instruction.exit.i

random_instruction.exit.i:                        ; preds = %recent.exit185.i.i, %for.cond.cleanup.i.i, %recent.exit107.i.i, %recent.exit61.i.i, %if.then.i.i
  %retval.0.i.i = phi ptr addrspace(1) [ %call2.i.i, %if.then.i.i ], [ %call7.i.i, %recent.exit61.i.i ], [ %call17.i.i, %recent.exit107.i.i ], [ %call27.i.i, %for.cond.cleanup.i.i ], [ %call41.i.i, %recent.exit185.i.i ]
  %67 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !26
  %tobool.not.i.i = icmp eq ptr addrspace(1) %67, null
  br i1 %tobool.not.i.i, label %new_refs.exit.i.i, label %lor.lhs.false.i.i

lor.lhs.false.i.i:                                ; preds = %random_instruction.exit.i
  %size.i35.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %68 = load i32, ptr addrspace(1) %size.i35.i, align 8, !tbaa !18
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %67, i64 8
  %69 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !30
  %cmp.i36.i = icmp eq i32 %68, %69
  br i1 %cmp.i36.i, label %cond.end.i37.i, label %if.end.i.i

cond.end.i37.i:                                   ; preds = %lor.lhs.false.i.i
  %div.i.i = sdiv i32 %68, 2
  %add.i.i = add i32 %div.i.i, %68
  %cmp.i.i38.i = icmp slt i32 %add.i.i, 0
  br i1 %cmp.i.i38.i, label %if.then.i.i.i, label %new_refs.exit.i.i

if.then.i.i.i:                                    ; preds = %cond.end.i37.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i:                                ; preds = %cond.end.i37.i, %random_instruction.exit.i
  %cond28.i.i = phi i32 [ %add.i.i, %cond.end.i37.i ], [ 10, %random_instruction.exit.i ]
  %conv.i.i.i = zext nneg i32 %cond28.i.i to i64
  %call.i.i39.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i.i, i64 noundef 0) #13
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  store ptr addrspace(1) %call.i.i39.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !27
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 %cond28.i.i, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !30
  %size6.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %70 = load i32, ptr addrspace(1) %size6.i.i, align 8, !tbaa !18
  %cmp729.i.i = icmp sgt i32 %70, 0
  br i1 %cmp729.i.i, label %for.body.preheader.i41.i, label %for.cond.cleanup.i40.i

for.body.preheader.i41.i:                         ; preds = %new_refs.exit.i.i
  %wide.trip.count32.i.i = zext nneg i32 %70 to i64
  br label %for.body.i42.i

for.cond.cleanup.i40.i:                           ; preds = %checked.exit22.i.i, %new_refs.exit.i.i
  store ptr addrspace(1) %call1.i.i.i, ptr addrspace(1) %3, align 8, !tbaa !26
  br label %if.end.i.i

for.body.i42.i:                                   ; preds = %checked.exit22.i.i, %for.body.preheader.i41.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.preheader.i41.i ], [ %indvars.iv.next.i.i, %checked.exit22.i.i ]
  %71 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !26
  %length10.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %71, i64 8
  %72 = load i32, ptr addrspace(1) %length10.i.i, align 8, !tbaa !30
  %73 = zext i32 %72 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv.i.i, %73
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i19.i.i

if.then.i19.i.i:                                  ; preds = %for.body.i42.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i42.i
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.i.i, %conv.i.i.i
  br i1 %exitcond.not.i.i, label %if.then.i21.i.i, label %checked.exit22.i.i

if.then.i21.i.i:                                  ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i.i:                               ; preds = %checked.exit.i.i
  %74 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !27
  %75 = load ptr addrspace(1), ptr addrspace(1) %71, align 8, !tbaa !27
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %75, i64 %indvars.iv.i.i
  %76 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !31
  %arrayidx16.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %74, i64 %indvars.iv.i.i
  store ptr addrspace(1) %76, ptr addrspace(1) %arrayidx16.i.i, align 8, !tbaa !31
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond33.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count32.i.i
  br i1 %exitcond33.not.i.i, label %for.cond.cleanup.i40.i, label %for.body.i42.i, !llvm.loop !35

if.end.i.i:                                       ; preds = %for.cond.cleanup.i40.i, %lor.lhs.false.i.i
  %77 = phi i32 [ %cond28.i.i, %for.cond.cleanup.i40.i ], [ %69, %lor.lhs.false.i.i ]
  %78 = phi i32 [ %70, %for.cond.cleanup.i40.i ], [ %68, %lor.lhs.false.i.i ]
  %79 = phi ptr addrspace(1) [ %call1.i.i.i, %for.cond.cleanup.i40.i ], [ %67, %lor.lhs.false.i.i ]
  %cmp.not.i23.i.i = icmp ult i32 %78, %77
  br i1 %cmp.not.i23.i.i, label %list_add.exit.i, label %if.then.i24.i.i

if.then.i24.i.i:                                  ; preds = %if.end.i.i
  tail call void @llvm.trap()
  unreachable

list_add.exit.i:                                  ; preds = %if.end.i.i
  %size20.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %80 = load ptr addrspace(1), ptr addrspace(1) %79, align 8, !tbaa !27
  %idxprom24.i.i = sext i32 %78 to i64
  %arrayidx25.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %80, i64 %idxprom24.i.i
  store ptr addrspace(1) %retval.0.i.i, ptr addrspace(1) %arrayidx25.i.i, align 8, !tbaa !31
  %inc27.i.i = add nuw i32 %78, 1
  store i32 %inc27.i.i, ptr addrspace(1) %size20.i.i, align 8, !tbaa !18
  %dec.i = add nsw i32 %length.0198.i, -1
  %cmp10.i = icmp sgt i32 %length.0198.i, 1
  br i1 %cmp10.i, label %for.body12.i, label %for.cond.cleanup11.i, !llvm.loop !42

if.then.i:                                        ; preds = %for.cond.cleanup11.i
  %81 = load ptr addrspace(1), ptr addrspace(1) %predecessors.i, align 8, !tbaa !16
  %82 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !9
  %83 = add nsw i64 %indvars.iv.i, -1
  %84 = load ptr addrspace(1), ptr addrspace(1) %82, align 8, !tbaa !26
  %85 = load ptr addrspace(1), ptr addrspace(1) %84, align 8, !tbaa !27
  %size.i43.i = getelementptr inbounds nuw i8, ptr addrspace(1) %82, i64 8
  %86 = load i32, ptr addrspace(1) %size.i43.i, align 8, !tbaa !18
  %87 = trunc nsw i64 %83 to i32
  %cmp.not.i.i44.i = icmp ugt i32 %86, %87
  br i1 %cmp.not.i.i44.i, label %checked.exit.i46.i, label %if.then.i.i45.i

if.then.i.i45.i:                                  ; preds = %if.then.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i46.i:                               ; preds = %if.then.i
  %length.i47.i = getelementptr inbounds nuw i8, ptr addrspace(1) %84, i64 8
  %88 = load i32, ptr addrspace(1) %length.i47.i, align 8, !tbaa !30
  %cmp.not.i3.i.i = icmp ugt i32 %88, %87
  br i1 %cmp.not.i3.i.i, label %list_get.exit.i, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i46.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i46.i
  %arrayidx.i48.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %85, i64 %83
  %89 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i48.i, align 8, !tbaa !31
  %90 = load ptr addrspace(1), ptr addrspace(1) %81, align 8, !tbaa !26
  %tobool.not.i49.i = icmp eq ptr addrspace(1) %90, null
  br i1 %tobool.not.i49.i, label %new_refs.exit.i65.i, label %lor.lhs.false.i50.i

lor.lhs.false.i50.i:                              ; preds = %list_get.exit.i
  %size.i51.i = getelementptr inbounds nuw i8, ptr addrspace(1) %81, i64 8
  %91 = load i32, ptr addrspace(1) %size.i51.i, align 8, !tbaa !18
  %length.i52.i = getelementptr inbounds nuw i8, ptr addrspace(1) %90, i64 8
  %92 = load i32, ptr addrspace(1) %length.i52.i, align 8, !tbaa !30
  %cmp.i53.i = icmp eq i32 %91, %92
  br i1 %cmp.i53.i, label %cond.end.i61.i, label %if.end.i54.i

cond.end.i61.i:                                   ; preds = %lor.lhs.false.i50.i
  %div.i62.i = sdiv i32 %91, 2
  %add.i63.i = add i32 %div.i62.i, %91
  %cmp.i.i64.i = icmp slt i32 %add.i63.i, 0
  br i1 %cmp.i.i64.i, label %if.then.i.i89.i, label %new_refs.exit.i65.i

if.then.i.i89.i:                                  ; preds = %cond.end.i61.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i65.i:                              ; preds = %cond.end.i61.i, %list_get.exit.i
  %cond28.i66.i = phi i32 [ %add.i63.i, %cond.end.i61.i ], [ 10, %list_get.exit.i ]
  %conv.i.i67.i = zext nneg i32 %cond28.i66.i to i64
  %call.i.i68.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i67.i, i64 noundef 0) #13
  %call1.i.i69.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  store ptr addrspace(1) %call.i.i68.i, ptr addrspace(1) %call1.i.i69.i, align 8, !tbaa !27
  %length3.i.i70.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i69.i, i64 8
  store i32 %cond28.i66.i, ptr addrspace(1) %length3.i.i70.i, align 8, !tbaa !30
  %size6.i71.i = getelementptr inbounds nuw i8, ptr addrspace(1) %81, i64 8
  %93 = load i32, ptr addrspace(1) %size6.i71.i, align 8, !tbaa !18
  %cmp729.i72.i = icmp sgt i32 %93, 0
  br i1 %cmp729.i72.i, label %for.body.preheader.i74.i, label %for.cond.cleanup.i73.i

for.body.preheader.i74.i:                         ; preds = %new_refs.exit.i65.i
  %wide.trip.count32.i75.i = zext nneg i32 %93 to i64
  br label %for.body.i76.i

for.cond.cleanup.i73.i:                           ; preds = %checked.exit22.i83.i, %new_refs.exit.i65.i
  store ptr addrspace(1) %call1.i.i69.i, ptr addrspace(1) %81, align 8, !tbaa !26
  br label %if.end.i54.i

for.body.i76.i:                                   ; preds = %checked.exit22.i83.i, %for.body.preheader.i74.i
  %indvars.iv.i77.i = phi i64 [ 0, %for.body.preheader.i74.i ], [ %indvars.iv.next.i86.i, %checked.exit22.i83.i ]
  %94 = load ptr addrspace(1), ptr addrspace(1) %81, align 8, !tbaa !26
  %length10.i78.i = getelementptr inbounds nuw i8, ptr addrspace(1) %94, i64 8
  %95 = load i32, ptr addrspace(1) %length10.i78.i, align 8, !tbaa !30
  %96 = zext i32 %95 to i64
  %cmp.not.i.i79.i = icmp samesign ult i64 %indvars.iv.i77.i, %96
  br i1 %cmp.not.i.i79.i, label %checked.exit.i81.i, label %if.then.i19.i80.i

if.then.i19.i80.i:                                ; preds = %for.body.i76.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i81.i:                               ; preds = %for.body.i76.i
  %exitcond.not.i82.i = icmp eq i64 %indvars.iv.i77.i, %conv.i.i67.i
  br i1 %exitcond.not.i82.i, label %if.then.i21.i88.i, label %checked.exit22.i83.i

if.then.i21.i88.i:                                ; preds = %checked.exit.i81.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i83.i:                             ; preds = %checked.exit.i81.i
  %97 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i69.i, align 8, !tbaa !27
  %98 = load ptr addrspace(1), ptr addrspace(1) %94, align 8, !tbaa !27
  %arrayidx.i84.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %98, i64 %indvars.iv.i77.i
  %99 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i84.i, align 8, !tbaa !31
  %arrayidx16.i85.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %97, i64 %indvars.iv.i77.i
  store ptr addrspace(1) %99, ptr addrspace(1) %arrayidx16.i85.i, align 8, !tbaa !31
  %indvars.iv.next.i86.i = add nuw nsw i64 %indvars.iv.i77.i, 1
  %exitcond33.not.i87.i = icmp eq i64 %indvars.iv.next.i86.i, %wide.trip.count32.i75.i
  br i1 %exitcond33.not.i87.i, label %for.cond.cleanup.i73.i, label %for.body.i76.i, !llvm.loop !35

if.end.i54.i:                                     ; preds = %for.cond.cleanup.i73.i, %lor.lhs.false.i50.i
  %100 = phi i32 [ %cond28.i66.i, %for.cond.cleanup.i73.i ], [ %92, %lor.lhs.false.i50.i ]
  %101 = phi i32 [ %93, %for.cond.cleanup.i73.i ], [ %91, %lor.lhs.false.i50.i ]
  %102 = phi ptr addrspace(1) [ %call1.i.i69.i, %for.cond.cleanup.i73.i ], [ %90, %lor.lhs.false.i50.i ]
  %cmp.not.i23.i55.i = icmp ult i32 %101, %100
  br i1 %cmp.not.i23.i55.i, label %if.end.i, label %if.then.i24.i56.i

if.then.i24.i56.i:                                ; preds = %if.end.i54.i
  tail call void @llvm.trap()
  unreachable

if.end.i:                                         ; preds = %if.end.i54.i
  %size20.i57.i = getelementptr inbounds nuw i8, ptr addrspace(1) %81, i64 8
  %103 = load ptr addrspace(1), ptr addrspace(1) %102, align 8, !tbaa !27
  %idxprom24.i58.i = sext i32 %101 to i64
  %arrayidx25.i59.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %103, i64 %idxprom24.i58.i
  store ptr addrspace(1) %89, ptr addrspace(1) %arrayidx25.i59.i, align 8, !tbaa !31
  %inc27.i60.i = add nuw i32 %101, 1
  store i32 %inc27.i60.i, ptr addrspace(1) %size20.i57.i, align 8, !tbaa !18
  %cmp19.i = icmp samesign ugt i64 %indvars.iv.i, 3
  br i1 %cmp19.i, label %land.lhs.true.i, label %if.end31.i

land.lhs.true.i:                                  ; preds = %if.end.i
  %104 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i91.i = mul i64 %104, 6364136223846793005
  %add.i.i92.i = add i64 %mul.i.i91.i, 1442695040888963407
  store i64 %add.i.i92.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp21.i = icmp ult i64 %add.i.i92.i, 6148914694099828736
  br i1 %cmp21.i, label %if.then22.i, label %if.end31.i

if.then22.i:                                      ; preds = %land.lhs.true.i
  %105 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !9
  %mul.i.i97.i = mul i64 %add.i.i92.i, 6364136223846793005
  %add.i.i98.i = add i64 %mul.i.i97.i, 1442695040888963407
  store i64 %add.i.i98.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %106 = lshr i64 %add.i.i98.i, 62
  %107 = xor i64 %106, -1
  %108 = add nsw i64 %indvars.iv.i, %107
  %109 = load ptr addrspace(1), ptr addrspace(1) %105, align 8, !tbaa !26
  %110 = load ptr addrspace(1), ptr addrspace(1) %109, align 8, !tbaa !27
  %size.i103.i = getelementptr inbounds nuw i8, ptr addrspace(1) %105, i64 8
  %111 = load i32, ptr addrspace(1) %size.i103.i, align 8, !tbaa !18
  %112 = zext i32 %111 to i64
  %cmp.not.i.i104.wide.i = icmp ult i64 %108, %112
  br i1 %cmp.not.i.i104.wide.i, label %checked.exit.i106.i, label %if.then.i.i105.i

if.then.i.i105.i:                                 ; preds = %if.then22.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i106.i:                              ; preds = %if.then22.i
  %length.i107.i = getelementptr inbounds nuw i8, ptr addrspace(1) %109, i64 8
  %113 = load i32, ptr addrspace(1) %length.i107.i, align 8, !tbaa !30
  %114 = zext i32 %113 to i64
  %cmp.not.i3.i108.wide.i = icmp samesign ult i64 %108, %114
  br i1 %cmp.not.i3.i108.wide.i, label %list_get.exit112.i, label %if.then.i4.i109.i

if.then.i4.i109.i:                                ; preds = %checked.exit.i106.i
  tail call void @llvm.trap()
  unreachable

list_get.exit112.i:                               ; preds = %checked.exit.i106.i
  %arrayidx.i111.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %110, i64 %108
  %115 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i111.i, align 8, !tbaa !31
  %predecessors28.i = getelementptr inbounds nuw i8, ptr addrspace(1) %115, i64 8
  %116 = load ptr addrspace(1), ptr addrspace(1) %predecessors28.i, align 8, !tbaa !16
  %117 = load ptr addrspace(1), ptr addrspace(1) %116, align 8, !tbaa !26
  %tobool.not.i113.i = icmp eq ptr addrspace(1) %117, null
  br i1 %tobool.not.i113.i, label %new_refs.exit.i129.i, label %lor.lhs.false.i114.i

lor.lhs.false.i114.i:                             ; preds = %list_get.exit112.i
  %size.i115.i = getelementptr inbounds nuw i8, ptr addrspace(1) %116, i64 8
  %118 = load i32, ptr addrspace(1) %size.i115.i, align 8, !tbaa !18
  %length.i116.i = getelementptr inbounds nuw i8, ptr addrspace(1) %117, i64 8
  %119 = load i32, ptr addrspace(1) %length.i116.i, align 8, !tbaa !30
  %cmp.i117.i = icmp eq i32 %118, %119
  br i1 %cmp.i117.i, label %cond.end.i125.i, label %if.end.i118.i

cond.end.i125.i:                                  ; preds = %lor.lhs.false.i114.i
  %div.i126.i = sdiv i32 %118, 2
  %add.i127.i = add i32 %div.i126.i, %118
  %cmp.i.i128.i = icmp slt i32 %add.i127.i, 0
  br i1 %cmp.i.i128.i, label %if.then.i.i153.i, label %new_refs.exit.i129.i

if.then.i.i153.i:                                 ; preds = %cond.end.i125.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i129.i:                             ; preds = %cond.end.i125.i, %list_get.exit112.i
  %cond28.i130.i = phi i32 [ %add.i127.i, %cond.end.i125.i ], [ 10, %list_get.exit112.i ]
  %conv.i.i131.i = zext nneg i32 %cond28.i130.i to i64
  %call.i.i132.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i131.i, i64 noundef 0) #13
  %call1.i.i133.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  store ptr addrspace(1) %call.i.i132.i, ptr addrspace(1) %call1.i.i133.i, align 8, !tbaa !27
  %length3.i.i134.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i133.i, i64 8
  store i32 %cond28.i130.i, ptr addrspace(1) %length3.i.i134.i, align 8, !tbaa !30
  %size6.i135.i = getelementptr inbounds nuw i8, ptr addrspace(1) %116, i64 8
  %120 = load i32, ptr addrspace(1) %size6.i135.i, align 8, !tbaa !18
  %cmp729.i136.i = icmp sgt i32 %120, 0
  br i1 %cmp729.i136.i, label %for.body.preheader.i138.i, label %for.cond.cleanup.i137.i

for.body.preheader.i138.i:                        ; preds = %new_refs.exit.i129.i
  %wide.trip.count32.i139.i = zext nneg i32 %120 to i64
  br label %for.body.i140.i

for.cond.cleanup.i137.i:                          ; preds = %checked.exit22.i147.i, %new_refs.exit.i129.i
  store ptr addrspace(1) %call1.i.i133.i, ptr addrspace(1) %116, align 8, !tbaa !26
  br label %if.end.i118.i

for.body.i140.i:                                  ; preds = %checked.exit22.i147.i, %for.body.preheader.i138.i
  %indvars.iv.i141.i = phi i64 [ 0, %for.body.preheader.i138.i ], [ %indvars.iv.next.i150.i, %checked.exit22.i147.i ]
  %121 = load ptr addrspace(1), ptr addrspace(1) %116, align 8, !tbaa !26
  %length10.i142.i = getelementptr inbounds nuw i8, ptr addrspace(1) %121, i64 8
  %122 = load i32, ptr addrspace(1) %length10.i142.i, align 8, !tbaa !30
  %123 = zext i32 %122 to i64
  %cmp.not.i.i143.i = icmp samesign ult i64 %indvars.iv.i141.i, %123
  br i1 %cmp.not.i.i143.i, label %checked.exit.i145.i, label %if.then.i19.i144.i

if.then.i19.i144.i:                               ; preds = %for.body.i140.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i145.i:                              ; preds = %for.body.i140.i
  %exitcond.not.i146.i = icmp eq i64 %indvars.iv.i141.i, %conv.i.i131.i
  br i1 %exitcond.not.i146.i, label %if.then.i21.i152.i, label %checked.exit22.i147.i

if.then.i21.i152.i:                               ; preds = %checked.exit.i145.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i147.i:                            ; preds = %checked.exit.i145.i
  %124 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i133.i, align 8, !tbaa !27
  %125 = load ptr addrspace(1), ptr addrspace(1) %121, align 8, !tbaa !27
  %arrayidx.i148.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %125, i64 %indvars.iv.i141.i
  %126 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i148.i, align 8, !tbaa !31
  %arrayidx16.i149.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %124, i64 %indvars.iv.i141.i
  store ptr addrspace(1) %126, ptr addrspace(1) %arrayidx16.i149.i, align 8, !tbaa !31
  %indvars.iv.next.i150.i = add nuw nsw i64 %indvars.iv.i141.i, 1
  %exitcond33.not.i151.i = icmp eq i64 %indvars.iv.next.i150.i, %wide.trip.count32.i139.i
  br i1 %exitcond33.not.i151.i, label %for.cond.cleanup.i137.i, label %for.body.i140.i, !llvm.loop !35

if.end.i118.i:                                    ; preds = %for.cond.cleanup.i137.i, %lor.lhs.false.i114.i
  %127 = phi i32 [ %cond28.i130.i, %for.cond.cleanup.i137.i ], [ %119, %lor.lhs.false.i114.i ]
  %128 = phi i32 [ %120, %for.cond.cleanup.i137.i ], [ %118, %lor.lhs.false.i114.i ]
  %129 = phi ptr addrspace(1) [ %call1.i.i133.i, %for.cond.cleanup.i137.i ], [ %117, %lor.lhs.false.i114.i ]
  %cmp.not.i23.i119.i = icmp ult i32 %128, %127
  br i1 %cmp.not.i23.i119.i, label %list_add.exit154.i, label %if.then.i24.i120.i

if.then.i24.i120.i:                               ; preds = %if.end.i118.i
  tail call void @llvm.trap()
  unreachable

list_add.exit154.i:                               ; preds = %if.end.i118.i
  %size20.i121.i = getelementptr inbounds nuw i8, ptr addrspace(1) %116, i64 8
  %130 = load ptr addrspace(1), ptr addrspace(1) %129, align 8, !tbaa !27
  %idxprom24.i122.i = sext i32 %128 to i64
  %arrayidx25.i123.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %130, i64 %idxprom24.i122.i
  store ptr addrspace(1) %call4.i, ptr addrspace(1) %arrayidx25.i123.i, align 8, !tbaa !31
  %inc27.i124.i = add nuw i32 %128, 1
  store i32 %inc27.i124.i, ptr addrspace(1) %size20.i121.i, align 8, !tbaa !18
  store i32 8, ptr addrspace(1) %weight.i, align 8, !tbaa !17
  %weight30.i = getelementptr inbounds nuw i8, ptr addrspace(1) %115, i64 24
  store i32 8, ptr addrspace(1) %weight30.i, align 8, !tbaa !17
  br label %if.end31.i

if.end31.i:                                       ; preds = %list_add.exit154.i, %land.lhs.true.i, %if.end.i, %for.cond.cleanup11.i
  %131 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !9
  %132 = load ptr addrspace(1), ptr addrspace(1) %131, align 8, !tbaa !26
  %tobool.not.i155.i = icmp eq ptr addrspace(1) %132, null
  br i1 %tobool.not.i155.i, label %new_refs.exit.i171.i, label %lor.lhs.false.i156.i

lor.lhs.false.i156.i:                             ; preds = %if.end31.i
  %size.i157.i = getelementptr inbounds nuw i8, ptr addrspace(1) %131, i64 8
  %133 = load i32, ptr addrspace(1) %size.i157.i, align 8, !tbaa !18
  %length.i158.i = getelementptr inbounds nuw i8, ptr addrspace(1) %132, i64 8
  %134 = load i32, ptr addrspace(1) %length.i158.i, align 8, !tbaa !30
  %cmp.i159.i = icmp eq i32 %133, %134
  br i1 %cmp.i159.i, label %cond.end.i167.i, label %if.end.i160.i

cond.end.i167.i:                                  ; preds = %lor.lhs.false.i156.i
  %div.i168.i = sdiv i32 %133, 2
  %add.i169.i = add i32 %div.i168.i, %133
  %cmp.i.i170.i = icmp slt i32 %add.i169.i, 0
  br i1 %cmp.i.i170.i, label %if.then.i.i195.i, label %new_refs.exit.i171.i

if.then.i.i195.i:                                 ; preds = %cond.end.i167.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i171.i:                             ; preds = %cond.end.i167.i, %if.end31.i
  %cond28.i172.i = phi i32 [ %add.i169.i, %cond.end.i167.i ], [ 10, %if.end31.i ]
  %conv.i.i173.i = zext nneg i32 %cond28.i172.i to i64
  %call.i.i174.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i173.i, i64 noundef 0) #13
  %call1.i.i175.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  store ptr addrspace(1) %call.i.i174.i, ptr addrspace(1) %call1.i.i175.i, align 8, !tbaa !27
  %length3.i.i176.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i175.i, i64 8
  store i32 %cond28.i172.i, ptr addrspace(1) %length3.i.i176.i, align 8, !tbaa !30
  %size6.i177.i = getelementptr inbounds nuw i8, ptr addrspace(1) %131, i64 8
  %135 = load i32, ptr addrspace(1) %size6.i177.i, align 8, !tbaa !18
  %cmp729.i178.i = icmp sgt i32 %135, 0
  br i1 %cmp729.i178.i, label %for.body.preheader.i180.i, label %for.cond.cleanup.i179.i

for.body.preheader.i180.i:                        ; preds = %new_refs.exit.i171.i
  %wide.trip.count32.i181.i = zext nneg i32 %135 to i64
  br label %for.body.i182.i

for.cond.cleanup.i179.i:                          ; preds = %checked.exit22.i189.i, %new_refs.exit.i171.i
  store ptr addrspace(1) %call1.i.i175.i, ptr addrspace(1) %131, align 8, !tbaa !26
  br label %if.end.i160.i

for.body.i182.i:                                  ; preds = %checked.exit22.i189.i, %for.body.preheader.i180.i
  %indvars.iv.i183.i = phi i64 [ 0, %for.body.preheader.i180.i ], [ %indvars.iv.next.i192.i, %checked.exit22.i189.i ]
  %136 = load ptr addrspace(1), ptr addrspace(1) %131, align 8, !tbaa !26
  %length10.i184.i = getelementptr inbounds nuw i8, ptr addrspace(1) %136, i64 8
  %137 = load i32, ptr addrspace(1) %length10.i184.i, align 8, !tbaa !30
  %138 = zext i32 %137 to i64
  %cmp.not.i.i185.i = icmp samesign ult i64 %indvars.iv.i183.i, %138
  br i1 %cmp.not.i.i185.i, label %checked.exit.i187.i, label %if.then.i19.i186.i

if.then.i19.i186.i:                               ; preds = %for.body.i182.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i187.i:                              ; preds = %for.body.i182.i
  %exitcond.not.i188.i = icmp eq i64 %indvars.iv.i183.i, %conv.i.i173.i
  br i1 %exitcond.not.i188.i, label %if.then.i21.i194.i, label %checked.exit22.i189.i

if.then.i21.i194.i:                               ; preds = %checked.exit.i187.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i189.i:                            ; preds = %checked.exit.i187.i
  %139 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i175.i, align 8, !tbaa !27
  %140 = load ptr addrspace(1), ptr addrspace(1) %136, align 8, !tbaa !27
  %arrayidx.i190.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %140, i64 %indvars.iv.i183.i
  %141 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i190.i, align 8, !tbaa !31
  %arrayidx16.i191.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %139, i64 %indvars.iv.i183.i
  store ptr addrspace(1) %141, ptr addrspace(1) %arrayidx16.i191.i, align 8, !tbaa !31
  %indvars.iv.next.i192.i = add nuw nsw i64 %indvars.iv.i183.i, 1
  %exitcond33.not.i193.i = icmp eq i64 %indvars.iv.next.i192.i, %wide.trip.count32.i181.i
  br i1 %exitcond33.not.i193.i, label %for.cond.cleanup.i179.i, label %for.body.i182.i, !llvm.loop !35

if.end.i160.i:                                    ; preds = %for.cond.cleanup.i179.i, %lor.lhs.false.i156.i
  %142 = phi i32 [ %cond28.i172.i, %for.cond.cleanup.i179.i ], [ %134, %lor.lhs.false.i156.i ]
  %143 = phi i32 [ %135, %for.cond.cleanup.i179.i ], [ %133, %lor.lhs.false.i156.i ]
  %144 = phi ptr addrspace(1) [ %call1.i.i175.i, %for.cond.cleanup.i179.i ], [ %132, %lor.lhs.false.i156.i ]
  %cmp.not.i23.i161.i = icmp ult i32 %143, %142
  br i1 %cmp.not.i23.i161.i, label %list_add.exit196.i, label %if.then.i24.i162.i

if.then.i24.i162.i:                               ; preds = %if.end.i160.i
  tail call void @llvm.trap()
  unreachable

list_add.exit196.i:                               ; preds = %if.end.i160.i
  %size20.i163.i = getelementptr inbounds nuw i8, ptr addrspace(1) %131, i64 8
  %145 = load ptr addrspace(1), ptr addrspace(1) %144, align 8, !tbaa !27
  %idxprom24.i164.i = sext i32 %143 to i64
  %arrayidx25.i165.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %145, i64 %idxprom24.i164.i
  store ptr addrspace(1) %call4.i, ptr addrspace(1) %arrayidx25.i165.i, align 8, !tbaa !31
  %inc27.i166.i = add nuw i32 %143, 1
  store i32 %inc27.i166.i, ptr addrspace(1) %size20.i163.i, align 8, !tbaa !18
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %1
  br i1 %exitcond.not.i, label %random_procedure.exit, label %for.body.i, !llvm.loop !43

random_procedure.exit:                            ; preds = %list_add.exit196.i
  %call.i.i23 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  %146 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !9
  %call.i20.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #13
  %class.i.i24 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20.i, i64 8
  store ptr @ListIterator_class, ptr addrspace(1) %class.i.i24, align 8, !tbaa !44
  store ptr addrspace(1) %146, ptr addrspace(1) %call.i20.i, align 8, !tbaa !47
  %index.i178 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20.i, i64 16
  %147 = load i32, ptr addrspace(1) %index.i178, align 8, !tbaa !50
  %size.i179 = getelementptr inbounds nuw i8, ptr addrspace(1) %146, i64 8
  %148 = load i32, ptr addrspace(1) %size.i179, align 8, !tbaa !18
  %cmp.i180 = icmp slt i32 %147, %148
  br i1 %cmp.i180, label %for.body.lr.ph.i, label %for.cond8.preheader.i

for.body.lr.ph.i:                                 ; preds = %random_procedure.exit
  %size.i.i33 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i23, i64 8
  br label %for.body.i34

for.cond8.preheader.i:                            ; preds = %list_add.exit.i48, %random_procedure.exit
  %size9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i23, i64 8
  %149 = load i32, ptr addrspace(1) %size9.i, align 8, !tbaa !18
  %cmp87.i = icmp sgt i32 %149, 0
  br i1 %cmp87.i, label %checked.exit.i.i.i25, label %find_liveness.exit

for.body.i34:                                     ; preds = %list_add.exit.i48, %for.body.lr.ph.i
  %150 = load ptr, ptr addrspace(1) %class.i.i24, align 8, !tbaa !44
  %next.i = getelementptr inbounds nuw i8, ptr %150, i64 8
  %151 = load ptr, ptr %next.i, align 8, !tbaa !51
  %call6.i = tail call ptr addrspace(1) %151(ptr addrspace(1) noundef %call.i20.i) #13
  %152 = load ptr addrspace(1), ptr addrspace(1) %variables.i, align 8, !tbaa !12
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %152, i64 8
  %153 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !18
  %call.i21.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 0) #13
  %add.i.i35 = add i32 %153, 63
  %shr.i.i36 = ashr i32 %add.i.i35, 6
  %cmp.i.i.i37 = icmp slt i32 %shr.i.i36, 0
  br i1 %cmp.i.i.i37, label %if.then.i.i.i75, label %new_set.exit.i

if.then.i.i.i75:                                  ; preds = %for.body.i34
  tail call void @llvm.trap()
  unreachable

new_set.exit.i:                                   ; preds = %for.body.i34
  %conv.i.i.i38 = zext nneg i32 %shr.i.i36 to i64
  %mul.i.i.i39 = shl nuw nsw i64 %conv.i.i.i38, 3
  %add1.i.i.i = add nuw nsw i64 %mul.i.i.i39, 15
  %and.i.i.i = and i64 %add1.i.i.i, 34359738360
  %call.i.i.i40 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i) #13
  store i32 %shr.i.i36, ptr addrspace(1) %call.i.i.i40, align 8, !tbaa !2
  store ptr addrspace(1) %call.i.i.i40, ptr addrspace(1) %call.i21.i, align 8, !tbaa !53
  %live_out.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i, i64 16
  store ptr addrspace(1) %call.i21.i, ptr addrspace(1) %live_out.i, align 8, !tbaa !55
  %queued.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i, i64 28
  store i8 1, ptr addrspace(1) %queued.i, align 4, !tbaa !56
  %154 = load ptr addrspace(1), ptr addrspace(1) %call.i.i23, align 8, !tbaa !26
  %tobool.not.i.i41 = icmp eq ptr addrspace(1) %154, null
  br i1 %tobool.not.i.i41, label %new_refs.exit.i.i54, label %lor.lhs.false.i.i42

lor.lhs.false.i.i42:                              ; preds = %new_set.exit.i
  %155 = load i32, ptr addrspace(1) %size.i.i33, align 8, !tbaa !18
  %length.i.i43 = getelementptr inbounds nuw i8, ptr addrspace(1) %154, i64 8
  %156 = load i32, ptr addrspace(1) %length.i.i43, align 8, !tbaa !30
  %cmp.i.i44 = icmp eq i32 %155, %156
  br i1 %cmp.i.i44, label %cond.end.i.i52, label %if.end.i.i45

cond.end.i.i52:                                   ; preds = %lor.lhs.false.i.i42
  %div.i.i53 = sdiv i32 %155, 2
  %add.i22.i = add i32 %div.i.i53, %155
  %cmp.i.i23.i = icmp slt i32 %add.i22.i, 0
  br i1 %cmp.i.i23.i, label %if.then.i.i26.i, label %new_refs.exit.i.i54

if.then.i.i26.i:                                  ; preds = %cond.end.i.i52
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i54:                              ; preds = %cond.end.i.i52, %new_set.exit.i
  %cond28.i.i55 = phi i32 [ %add.i22.i, %cond.end.i.i52 ], [ 10, %new_set.exit.i ]
  %conv.i.i24.i = zext nneg i32 %cond28.i.i55 to i64
  %call.i.i25.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i24.i, i64 noundef 0) #13
  %call1.i.i.i56 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  store ptr addrspace(1) %call.i.i25.i, ptr addrspace(1) %call1.i.i.i56, align 8, !tbaa !27
  %length3.i.i.i57 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i56, i64 8
  store i32 %cond28.i.i55, ptr addrspace(1) %length3.i.i.i57, align 8, !tbaa !30
  %157 = load i32, ptr addrspace(1) %size.i.i33, align 8, !tbaa !18
  %cmp729.i.i58 = icmp sgt i32 %157, 0
  br i1 %cmp729.i.i58, label %for.body.preheader.i.i60, label %for.cond.cleanup.i.i59

for.body.preheader.i.i60:                         ; preds = %new_refs.exit.i.i54
  %wide.trip.count32.i.i61 = zext nneg i32 %157 to i64
  br label %for.body.i.i62

for.cond.cleanup.i.i59:                           ; preds = %checked.exit22.i.i69, %new_refs.exit.i.i54
  store ptr addrspace(1) %call1.i.i.i56, ptr addrspace(1) %call.i.i23, align 8, !tbaa !26
  br label %if.end.i.i45

for.body.i.i62:                                   ; preds = %checked.exit22.i.i69, %for.body.preheader.i.i60
  %indvars.iv.i.i63 = phi i64 [ 0, %for.body.preheader.i.i60 ], [ %indvars.iv.next.i.i72, %checked.exit22.i.i69 ]
  %158 = load ptr addrspace(1), ptr addrspace(1) %call.i.i23, align 8, !tbaa !26
  %length10.i.i64 = getelementptr inbounds nuw i8, ptr addrspace(1) %158, i64 8
  %159 = load i32, ptr addrspace(1) %length10.i.i64, align 8, !tbaa !30
  %160 = zext i32 %159 to i64
  %cmp.not.i.i.i65 = icmp samesign ult i64 %indvars.iv.i.i63, %160
  br i1 %cmp.not.i.i.i65, label %checked.exit.i.i67, label %if.then.i19.i.i66

if.then.i19.i.i66:                                ; preds = %for.body.i.i62
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i67:                               ; preds = %for.body.i.i62
  %exitcond.not.i.i68 = icmp eq i64 %indvars.iv.i.i63, %conv.i.i24.i
  br i1 %exitcond.not.i.i68, label %if.then.i21.i.i74, label %checked.exit22.i.i69

if.then.i21.i.i74:                                ; preds = %checked.exit.i.i67
  tail call void @llvm.trap()
  unreachable

checked.exit22.i.i69:                             ; preds = %checked.exit.i.i67
  %161 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i56, align 8, !tbaa !27
  %162 = load ptr addrspace(1), ptr addrspace(1) %158, align 8, !tbaa !27
  %arrayidx.i.i70 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %162, i64 %indvars.iv.i.i63
  %163 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i70, align 8, !tbaa !31
  %arrayidx16.i.i71 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %161, i64 %indvars.iv.i.i63
  store ptr addrspace(1) %163, ptr addrspace(1) %arrayidx16.i.i71, align 8, !tbaa !31
  %indvars.iv.next.i.i72 = add nuw nsw i64 %indvars.iv.i.i63, 1
  %exitcond33.not.i.i73 = icmp eq i64 %indvars.iv.next.i.i72, %wide.trip.count32.i.i61
  br i1 %exitcond33.not.i.i73, label %for.cond.cleanup.i.i59, label %for.body.i.i62, !llvm.loop !35

if.end.i.i45:                                     ; preds = %for.cond.cleanup.i.i59, %lor.lhs.false.i.i42
  %164 = phi i32 [ %cond28.i.i55, %for.cond.cleanup.i.i59 ], [ %156, %lor.lhs.false.i.i42 ]
  %165 = phi i32 [ %157, %for.cond.cleanup.i.i59 ], [ %155, %lor.lhs.false.i.i42 ]
  %166 = phi ptr addrspace(1) [ %call1.i.i.i56, %for.cond.cleanup.i.i59 ], [ %154, %lor.lhs.false.i.i42 ]
  %cmp.not.i23.i.i46 = icmp ult i32 %165, %164
  br i1 %cmp.not.i23.i.i46, label %list_add.exit.i48, label %if.then.i24.i.i47

if.then.i24.i.i47:                                ; preds = %if.end.i.i45
  tail call void @llvm.trap()
  unreachable

list_add.exit.i48:                                ; preds = %if.end.i.i45
  %167 = load ptr addrspace(1), ptr addrspace(1) %166, align 8, !tbaa !27
  %idxprom24.i.i49 = sext i32 %165 to i64
  %arrayidx25.i.i50 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %167, i64 %idxprom24.i.i49
  store ptr addrspace(1) %call6.i, ptr addrspace(1) %arrayidx25.i.i50, align 8, !tbaa !31
  %inc27.i.i51 = add nuw i32 %165, 1
  store i32 %inc27.i.i51, ptr addrspace(1) %size.i.i33, align 8, !tbaa !18
  %168 = load ptr, ptr addrspace(1) %class.i.i24, align 8, !tbaa !44
  %169 = load ptr, ptr %168, align 8, !tbaa !57
  %call2.i = tail call zeroext i1 %169(ptr addrspace(1) noundef %call.i20.i) #13
  br i1 %call2.i, label %for.body.i34, label %for.cond8.preheader.i, !llvm.loop !58

checked.exit.i.i.i25:                             ; preds = %for.cond8.preheader.i, %for.cond.cleanup25.i
  %170 = phi i32 [ %178, %for.cond.cleanup25.i ], [ %149, %for.cond8.preheader.i ]
  %visits.088.i = phi i64 [ %inc.i, %for.cond.cleanup25.i ], [ 0, %for.cond8.preheader.i ]
  %sub.i.i = add nsw i32 %170, -1
  %171 = load ptr addrspace(1), ptr addrspace(1) %call.i.i23, align 8, !tbaa !26
  %length.i.i.i26 = getelementptr inbounds nuw i8, ptr addrspace(1) %171, i64 8
  %172 = load i32, ptr addrspace(1) %length.i.i.i26, align 8, !tbaa !30
  %cmp.not.i3.i.i.i = icmp ult i32 %sub.i.i, %172
  br i1 %cmp.not.i3.i.i.i, label %list_remove_last.exit.i, label %if.then.i4.i.i.i

if.then.i4.i.i.i:                                 ; preds = %checked.exit.i.i.i25
  tail call void @llvm.trap()
  unreachable

list_remove_last.exit.i:                          ; preds = %checked.exit.i.i.i25
  %173 = load ptr addrspace(1), ptr addrspace(1) %171, align 8, !tbaa !27
  %idxprom.i.i.i = zext nneg i32 %sub.i.i to i64
  %arrayidx.i.i.i27 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %173, i64 %idxprom.i.i.i
  %174 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i.i27, align 8, !tbaa !31
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx.i.i.i27, align 8, !tbaa !31
  store i32 %sub.i.i, ptr addrspace(1) %size9.i, align 8, !tbaa !18
  %queued13.i = getelementptr inbounds nuw i8, ptr addrspace(1) %174, i64 28
  store i8 0, ptr addrspace(1) %queued13.i, align 4, !tbaa !56
  %call14.i = tail call fastcc ptr addrspace(1) @walk_back(ptr addrspace(1) noundef readonly %call.i22, ptr addrspace(1) noundef %174, i1 noundef zeroext false) #14
  %predecessors.i28 = getelementptr inbounds nuw i8, ptr addrspace(1) %174, i64 8
  %175 = load ptr addrspace(1), ptr addrspace(1) %predecessors.i28, align 8, !tbaa !16
  %call.i28.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #13
  %class.i29.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i28.i, i64 8
  store ptr @ListIterator_class, ptr addrspace(1) %class.i29.i, align 8, !tbaa !44
  store ptr addrspace(1) %175, ptr addrspace(1) %call.i28.i, align 8, !tbaa !47
  %index.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i28.i, i64 16
  %176 = load i32, ptr addrspace(1) %index.i, align 8, !tbaa !50
  %size.i176 = getelementptr inbounds nuw i8, ptr addrspace(1) %175, i64 8
  %177 = load i32, ptr addrspace(1) %size.i176, align 8, !tbaa !18
  %cmp.i177 = icmp slt i32 %176, %177
  br i1 %cmp.i177, label %for.body26.i, label %for.cond.cleanup25.i

for.cond.cleanup25.i:                             ; preds = %if.end.i29, %list_remove_last.exit.i
  %inc.i = add i64 %visits.088.i, 1
  %178 = load i32, ptr addrspace(1) %size9.i, align 8, !tbaa !18
  %cmp.i = icmp sgt i32 %178, 0
  br i1 %cmp.i, label %checked.exit.i.i.i25, label %find_liveness.exit, !llvm.loop !59

for.body26.i:                                     ; preds = %list_remove_last.exit.i, %if.end.i29
  %179 = load ptr, ptr addrspace(1) %class.i29.i, align 8, !tbaa !44
  %next30.i = getelementptr inbounds nuw i8, ptr %179, i64 8
  %180 = load ptr, ptr %next30.i, align 8, !tbaa !51
  %call31.i = tail call ptr addrspace(1) %180(ptr addrspace(1) noundef %call.i28.i) #13
  %181 = load ptr addrspace(1), ptr addrspace(1) %call14.i, align 8, !tbaa !53
  %182 = load i32, ptr addrspace(1) %181, align 8, !tbaa !2
  %cmp27.i.i = icmp sgt i32 %182, 0
  br i1 %cmp27.i.i, label %for.body.lr.ph.i.i, label %if.end.i29

for.body.lr.ph.i.i:                               ; preds = %for.body26.i
  %live_out32.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call31.i, i64 16
  %183 = load ptr addrspace(1), ptr addrspace(1) %live_out32.i, align 8, !tbaa !55
  %184 = load ptr addrspace(1), ptr addrspace(1) %183, align 8, !tbaa !53
  %185 = load i32, ptr addrspace(1) %184, align 8, !tbaa !2
  %elements5.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %181, i64 8
  %elements.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %184, i64 8
  %186 = zext nneg i32 %182 to i64
  %umin.i.i = tail call i32 @llvm.umin.i32(i32 %182, i32 %185)
  %187 = add nsw i32 %182, -1
  %umin30.i.i = tail call i32 @llvm.umin.i32(i32 %umin.i.i, i32 %187)
  %.not.i.i = icmp eq i32 %185, %umin30.i.i
  br i1 %.not.i.i, label %if.then.i.i35.i, label %checked.exit24.i.i.preheader

checked.exit24.i.i.preheader:                     ; preds = %for.body.lr.ph.i.i
  %xtraiter = and i64 %186, 1
  %188 = icmp eq i32 %182, 1
  br i1 %188, label %checked.exit24.i.i.epil.preheader, label %checked.exit24.i.i.preheader.new

checked.exit24.i.i.preheader.new:                 ; preds = %checked.exit24.i.i.preheader
  %unroll_iter = and i64 %186, 2147483646
  br label %checked.exit24.i.i

if.then.i.i35.i:                                  ; preds = %for.body.lr.ph.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit24.i.i:                               ; preds = %checked.exit24.i.i, %checked.exit24.i.i.preheader.new
  %indvars.iv.i31.i = phi i64 [ 0, %checked.exit24.i.i.preheader.new ], [ %indvars.iv.next.i33.i.1, %checked.exit24.i.i ]
  %grew.029.i.i = phi i1 [ false, %checked.exit24.i.i.preheader.new ], [ %or2015.i.i.1, %checked.exit24.i.i ]
  %niter = phi i64 [ 0, %checked.exit24.i.i.preheader.new ], [ %niter.next.1, %checked.exit24.i.i ]
  %arrayidx.i32.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i31.i
  %189 = load i64, ptr addrspace(1) %arrayidx.i32.i, align 8, !tbaa !60
  %arrayidx10.i.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements5.i.i, i64 %indvars.iv.i31.i
  %190 = load i64, ptr addrspace(1) %arrayidx10.i.i, align 8, !tbaa !60
  %or.i.i = or i64 %190, %189
  %cmp18.i.i = icmp ne i64 %or.i.i, %189
  %or2015.i.i = or i1 %grew.029.i.i, %cmp18.i.i
  store i64 %or.i.i, ptr addrspace(1) %arrayidx.i32.i, align 8, !tbaa !60
  %indvars.iv.next.i33.i = or disjoint i64 %indvars.iv.i31.i, 1
  %arrayidx.i32.i.1 = getelementptr inbounds nuw i64, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.next.i33.i
  %191 = load i64, ptr addrspace(1) %arrayidx.i32.i.1, align 8, !tbaa !60
  %arrayidx10.i.i.1 = getelementptr inbounds nuw i64, ptr addrspace(1) %elements5.i.i, i64 %indvars.iv.next.i33.i
  %192 = load i64, ptr addrspace(1) %arrayidx10.i.i.1, align 8, !tbaa !60
  %or.i.i.1 = or i64 %192, %191
  %cmp18.i.i.1 = icmp ne i64 %or.i.i.1, %191
  %or2015.i.i.1 = or i1 %or2015.i.i, %cmp18.i.i.1
  store i64 %or.i.i.1, ptr addrspace(1) %arrayidx.i32.i.1, align 8, !tbaa !60
  %indvars.iv.next.i33.i.1 = add nuw nsw i64 %indvars.iv.i31.i, 2
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1 = icmp eq i64 %niter.next.1, %unroll_iter
  br i1 %niter.ncmp.1, label %set_add_all.exit.i.unr-lcssa, label %checked.exit24.i.i, !llvm.loop !61

set_add_all.exit.i.unr-lcssa:                     ; preds = %checked.exit24.i.i
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %set_add_all.exit.i, label %checked.exit24.i.i.epil.preheader

checked.exit24.i.i.epil.preheader:                ; preds = %set_add_all.exit.i.unr-lcssa, %checked.exit24.i.i.preheader
  %indvars.iv.i31.i.epil.init = phi i64 [ 0, %checked.exit24.i.i.preheader ], [ %indvars.iv.next.i33.i.1, %set_add_all.exit.i.unr-lcssa ]
  %grew.029.i.i.epil.init = phi i1 [ false, %checked.exit24.i.i.preheader ], [ %or2015.i.i.1, %set_add_all.exit.i.unr-lcssa ]
  %lcmp.mod562 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod562)
  %arrayidx.i32.i.epil = getelementptr inbounds nuw i64, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i31.i.epil.init
  %193 = load i64, ptr addrspace(1) %arrayidx.i32.i.epil, align 8, !tbaa !60
  %arrayidx10.i.i.epil = getelementptr inbounds nuw i64, ptr addrspace(1) %elements5.i.i, i64 %indvars.iv.i31.i.epil.init
  %194 = load i64, ptr addrspace(1) %arrayidx10.i.i.epil, align 8, !tbaa !60
  %or.i.i.epil = or i64 %194, %193
  %cmp18.i.i.epil = icmp ne i64 %or.i.i.epil, %193
  %or2015.i.i.epil = or i1 %grew.029.i.i.epil.init, %cmp18.i.i.epil
  store i64 %or.i.i.epil, ptr addrspace(1) %arrayidx.i32.i.epil, align 8, !tbaa !60
  br label %set_add_all.exit.i

set_add_all.exit.i:                               ; preds = %set_add_all.exit.i.unr-lcssa, %checked.exit24.i.i.epil.preheader
  %or2015.i.i.lcssa = phi i1 [ %or2015.i.i.1, %set_add_all.exit.i.unr-lcssa ], [ %or2015.i.i.epil, %checked.exit24.i.i.epil.preheader ]
  br i1 %or2015.i.i.lcssa, label %land.lhs.true.i30, label %if.end.i29

land.lhs.true.i30:                                ; preds = %set_add_all.exit.i
  %queued34.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call31.i, i64 28
  %195 = load i8, ptr addrspace(1) %queued34.i, align 4, !tbaa !56, !range !62, !noundef !63
  %loadedv35.i = trunc nuw i8 %195 to i1
  br i1 %loadedv35.i, label %if.end.i29, label %if.then.i31

if.then.i31:                                      ; preds = %land.lhs.true.i30
  store i8 1, ptr addrspace(1) %queued34.i, align 4, !tbaa !56
  %196 = load ptr addrspace(1), ptr addrspace(1) %call.i.i23, align 8, !tbaa !26
  %tobool.not.i36.i = icmp eq ptr addrspace(1) %196, null
  br i1 %tobool.not.i36.i, label %new_refs.exit.i52.i, label %lor.lhs.false.i37.i

lor.lhs.false.i37.i:                              ; preds = %if.then.i31
  %197 = load i32, ptr addrspace(1) %size9.i, align 8, !tbaa !18
  %length.i39.i = getelementptr inbounds nuw i8, ptr addrspace(1) %196, i64 8
  %198 = load i32, ptr addrspace(1) %length.i39.i, align 8, !tbaa !30
  %cmp.i40.i = icmp eq i32 %197, %198
  br i1 %cmp.i40.i, label %cond.end.i48.i, label %if.end.i41.i

cond.end.i48.i:                                   ; preds = %lor.lhs.false.i37.i
  %div.i49.i = sdiv i32 %197, 2
  %add.i50.i = add i32 %div.i49.i, %197
  %cmp.i.i51.i = icmp slt i32 %add.i50.i, 0
  br i1 %cmp.i.i51.i, label %if.then.i.i76.i, label %new_refs.exit.i52.i

if.then.i.i76.i:                                  ; preds = %cond.end.i48.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i52.i:                              ; preds = %cond.end.i48.i, %if.then.i31
  %cond28.i53.i = phi i32 [ %add.i50.i, %cond.end.i48.i ], [ 10, %if.then.i31 ]
  %conv.i.i54.i = zext nneg i32 %cond28.i53.i to i64
  %call.i.i55.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i54.i, i64 noundef 0) #13
  %call1.i.i56.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  store ptr addrspace(1) %call.i.i55.i, ptr addrspace(1) %call1.i.i56.i, align 8, !tbaa !27
  %length3.i.i57.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i56.i, i64 8
  store i32 %cond28.i53.i, ptr addrspace(1) %length3.i.i57.i, align 8, !tbaa !30
  %199 = load i32, ptr addrspace(1) %size9.i, align 8, !tbaa !18
  %cmp729.i59.i = icmp sgt i32 %199, 0
  br i1 %cmp729.i59.i, label %for.body.preheader.i61.i, label %for.cond.cleanup.i60.i

for.body.preheader.i61.i:                         ; preds = %new_refs.exit.i52.i
  %wide.trip.count32.i62.i = zext nneg i32 %199 to i64
  br label %for.body.i63.i

for.cond.cleanup.i60.i:                           ; preds = %checked.exit22.i70.i, %new_refs.exit.i52.i
  store ptr addrspace(1) %call1.i.i56.i, ptr addrspace(1) %call.i.i23, align 8, !tbaa !26
  br label %if.end.i41.i

for.body.i63.i:                                   ; preds = %checked.exit22.i70.i, %for.body.preheader.i61.i
  %indvars.iv.i64.i = phi i64 [ 0, %for.body.preheader.i61.i ], [ %indvars.iv.next.i73.i, %checked.exit22.i70.i ]
  %200 = load ptr addrspace(1), ptr addrspace(1) %call.i.i23, align 8, !tbaa !26
  %length10.i65.i = getelementptr inbounds nuw i8, ptr addrspace(1) %200, i64 8
  %201 = load i32, ptr addrspace(1) %length10.i65.i, align 8, !tbaa !30
  %202 = zext i32 %201 to i64
  %cmp.not.i.i66.i = icmp samesign ult i64 %indvars.iv.i64.i, %202
  br i1 %cmp.not.i.i66.i, label %checked.exit.i68.i, label %if.then.i19.i67.i

if.then.i19.i67.i:                                ; preds = %for.body.i63.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i68.i:                               ; preds = %for.body.i63.i
  %exitcond.not.i69.i = icmp eq i64 %indvars.iv.i64.i, %conv.i.i54.i
  br i1 %exitcond.not.i69.i, label %if.then.i21.i75.i, label %checked.exit22.i70.i

if.then.i21.i75.i:                                ; preds = %checked.exit.i68.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i70.i:                             ; preds = %checked.exit.i68.i
  %203 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i56.i, align 8, !tbaa !27
  %204 = load ptr addrspace(1), ptr addrspace(1) %200, align 8, !tbaa !27
  %arrayidx.i71.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %204, i64 %indvars.iv.i64.i
  %205 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i71.i, align 8, !tbaa !31
  %arrayidx16.i72.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %203, i64 %indvars.iv.i64.i
  store ptr addrspace(1) %205, ptr addrspace(1) %arrayidx16.i72.i, align 8, !tbaa !31
  %indvars.iv.next.i73.i = add nuw nsw i64 %indvars.iv.i64.i, 1
  %exitcond33.not.i74.i = icmp eq i64 %indvars.iv.next.i73.i, %wide.trip.count32.i62.i
  br i1 %exitcond33.not.i74.i, label %for.cond.cleanup.i60.i, label %for.body.i63.i, !llvm.loop !35

if.end.i41.i:                                     ; preds = %for.cond.cleanup.i60.i, %lor.lhs.false.i37.i
  %206 = phi i32 [ %cond28.i53.i, %for.cond.cleanup.i60.i ], [ %198, %lor.lhs.false.i37.i ]
  %207 = phi i32 [ %199, %for.cond.cleanup.i60.i ], [ %197, %lor.lhs.false.i37.i ]
  %208 = phi ptr addrspace(1) [ %call1.i.i56.i, %for.cond.cleanup.i60.i ], [ %196, %lor.lhs.false.i37.i ]
  %cmp.not.i23.i42.i = icmp ult i32 %207, %206
  br i1 %cmp.not.i23.i42.i, label %list_add.exit77.i, label %if.then.i24.i43.i

if.then.i24.i43.i:                                ; preds = %if.end.i41.i
  tail call void @llvm.trap()
  unreachable

list_add.exit77.i:                                ; preds = %if.end.i41.i
  %209 = load ptr addrspace(1), ptr addrspace(1) %208, align 8, !tbaa !27
  %idxprom24.i45.i = sext i32 %207 to i64
  %arrayidx25.i46.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %209, i64 %idxprom24.i45.i
  store ptr addrspace(1) %call31.i, ptr addrspace(1) %arrayidx25.i46.i, align 8, !tbaa !31
  %inc27.i47.i = add nuw i32 %207, 1
  store i32 %inc27.i47.i, ptr addrspace(1) %size9.i, align 8, !tbaa !18
  br label %if.end.i29

if.end.i29:                                       ; preds = %list_add.exit77.i, %land.lhs.true.i30, %set_add_all.exit.i, %for.body26.i
  %210 = load ptr, ptr addrspace(1) %class.i29.i, align 8, !tbaa !44
  %211 = load ptr, ptr %210, align 8, !tbaa !57
  %call22.i = tail call zeroext i1 %211(ptr addrspace(1) noundef %call.i28.i) #13
  br i1 %call22.i, label %for.body26.i, label %for.cond.cleanup25.i, !llvm.loop !64

find_liveness.exit:                               ; preds = %for.cond.cleanup25.i, %for.cond8.preheader.i
  %visits.0.lcssa.i = phi i64 [ 0, %for.cond8.preheader.i ], [ %inc.i, %for.cond.cleanup25.i ]
  %add = add i64 %visits.0.lcssa.i, %visits.0416
  %212 = load ptr addrspace(1), ptr addrspace(1) %variables.i, align 8, !tbaa !12
  %call.i.i77 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #13
  %class.i.i78 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i77, i64 8
  store ptr @ListIterator_class, ptr addrspace(1) %class.i.i78, align 8, !tbaa !44
  store ptr addrspace(1) %212, ptr addrspace(1) %call.i.i77, align 8, !tbaa !47
  %index.i187 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i77, i64 16
  %213 = load i32, ptr addrspace(1) %index.i187, align 8, !tbaa !50
  %size.i188 = getelementptr inbounds nuw i8, ptr addrspace(1) %212, i64 8
  %214 = load i32, ptr addrspace(1) %size.i188, align 8, !tbaa !18
  %cmp.i189 = icmp slt i32 %213, %214
  br i1 %cmp.i189, label %for.body.i81, label %for.cond.cleanup.i

for.cond.cleanup.i:                               ; preds = %new_set.exit.i88, %find_liveness.exit
  %215 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !9
  %call.i18.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #13
  %class.i19.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i18.i, i64 8
  store ptr @ListIterator_class, ptr addrspace(1) %class.i19.i, align 8, !tbaa !44
  store ptr addrspace(1) %215, ptr addrspace(1) %call.i18.i, align 8, !tbaa !47
  %index.i184 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i18.i, i64 16
  %216 = load i32, ptr addrspace(1) %index.i184, align 8, !tbaa !50
  %size.i185 = getelementptr inbounds nuw i8, ptr addrspace(1) %215, i64 8
  %217 = load i32, ptr addrspace(1) %size.i185, align 8, !tbaa !18
  %cmp.i186 = icmp slt i32 %216, %217
  br i1 %cmp.i186, label %for.body19.i, label %find_rivals.exit

for.body.i81:                                     ; preds = %find_liveness.exit, %new_set.exit.i88
  %218 = load ptr, ptr addrspace(1) %class.i.i78, align 8, !tbaa !44
  %next.i82 = getelementptr inbounds nuw i8, ptr %218, i64 8
  %219 = load ptr, ptr %next.i82, align 8, !tbaa !51
  %call5.i = tail call ptr addrspace(1) %219(ptr addrspace(1) noundef %call.i.i77) #13
  %220 = load ptr addrspace(1), ptr addrspace(1) %variables.i, align 8, !tbaa !12
  %size.i83 = getelementptr inbounds nuw i8, ptr addrspace(1) %220, i64 8
  %221 = load i32, ptr addrspace(1) %size.i83, align 8, !tbaa !18
  %call.i20.i84 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 0) #13
  %add.i.i85 = add i32 %221, 63
  %shr.i.i86 = ashr i32 %add.i.i85, 6
  %cmp.i.i.i87 = icmp slt i32 %shr.i.i86, 0
  br i1 %cmp.i.i.i87, label %if.then.i.i.i94, label %new_set.exit.i88

if.then.i.i.i94:                                  ; preds = %for.body.i81
  tail call void @llvm.trap()
  unreachable

new_set.exit.i88:                                 ; preds = %for.body.i81
  %conv.i.i.i89 = zext nneg i32 %shr.i.i86 to i64
  %mul.i.i.i90 = shl nuw nsw i64 %conv.i.i.i89, 3
  %add1.i.i.i91 = add nuw nsw i64 %mul.i.i.i90, 15
  %and.i.i.i92 = and i64 %add1.i.i.i91, 34359738360
  %call.i.i.i93 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i92) #13
  store i32 %shr.i.i86, ptr addrspace(1) %call.i.i.i93, align 8, !tbaa !2
  store ptr addrspace(1) %call.i.i.i93, ptr addrspace(1) %call.i20.i84, align 8, !tbaa !53
  store ptr addrspace(1) %call.i20.i84, ptr addrspace(1) %call5.i, align 8, !tbaa !65
  %222 = load ptr, ptr addrspace(1) %class.i.i78, align 8, !tbaa !44
  %223 = load ptr, ptr %222, align 8, !tbaa !57
  %call1.i = tail call zeroext i1 %223(ptr addrspace(1) noundef %call.i.i77) #13
  br i1 %call1.i, label %for.body.i81, label %for.cond.cleanup.i, !llvm.loop !67

for.cond10.loopexit.i:                            ; preds = %for.body40.i, %for.body19.i
  %224 = load ptr, ptr addrspace(1) %class.i19.i, align 8, !tbaa !44
  %225 = load ptr, ptr %224, align 8, !tbaa !57
  %call15.i = tail call zeroext i1 %225(ptr addrspace(1) noundef %call.i18.i) #13
  br i1 %call15.i, label %for.body19.i, label %find_rivals.exit, !llvm.loop !68

for.body19.i:                                     ; preds = %for.cond.cleanup.i, %for.cond10.loopexit.i
  %226 = load ptr, ptr addrspace(1) %class.i19.i, align 8, !tbaa !44
  %next23.i = getelementptr inbounds nuw i8, ptr %226, i64 8
  %227 = load ptr, ptr %next23.i, align 8, !tbaa !51
  %call24.i = tail call ptr addrspace(1) %227(ptr addrspace(1) noundef %call.i18.i) #13
  %call25.i = tail call fastcc ptr addrspace(1) @walk_back(ptr addrspace(1) noundef readonly %call.i22, ptr addrspace(1) noundef %call24.i, i1 noundef zeroext true) #14
  %call26.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #13
  %class27.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call26.i, i64 8
  store ptr @Weigh_class, ptr addrspace(1) %class27.i, align 8, !tbaa !69
  %weight.i79 = getelementptr inbounds nuw i8, ptr addrspace(1) %call24.i, i64 24
  %228 = load i32, ptr addrspace(1) %weight.i79, align 8, !tbaa !17
  %weight29.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call26.i, i64 16
  store i32 %228, ptr addrspace(1) %weight29.i, align 8, !tbaa !72
  %229 = load ptr addrspace(1), ptr addrspace(1) %call24.i, align 8, !tbaa !13
  %call.i21.i80 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #13
  %class.i22.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i21.i80, i64 8
  store ptr @ListIterator_class, ptr addrspace(1) %class.i22.i, align 8, !tbaa !44
  store ptr addrspace(1) %229, ptr addrspace(1) %call.i21.i80, align 8, !tbaa !47
  %index.i181 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i21.i80, i64 16
  %230 = load i32, ptr addrspace(1) %index.i181, align 8, !tbaa !50
  %size.i182 = getelementptr inbounds nuw i8, ptr addrspace(1) %229, i64 8
  %231 = load i32, ptr addrspace(1) %size.i182, align 8, !tbaa !18
  %cmp.i183 = icmp slt i32 %230, %231
  br i1 %cmp.i183, label %for.body40.i, label %for.cond10.loopexit.i

for.body40.i:                                     ; preds = %for.body19.i, %for.body40.i
  %232 = load ptr, ptr addrspace(1) %class.i22.i, align 8, !tbaa !44
  %next45.i = getelementptr inbounds nuw i8, ptr %232, i64 8
  %233 = load ptr, ptr %next45.i, align 8, !tbaa !51
  %call46.i = tail call ptr addrspace(1) %233(ptr addrspace(1) noundef %call.i21.i80) #13
  %class47.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call46.i, i64 24
  %234 = load ptr, ptr addrspace(1) %class47.i, align 8, !tbaa !20
  %each_use.i = getelementptr inbounds nuw i8, ptr %234, i64 8
  %235 = load ptr, ptr %each_use.i, align 8, !tbaa !75
  tail call void %235(ptr addrspace(1) noundef %call46.i, ptr addrspace(1) noundef %call26.i) #13
  %236 = load ptr, ptr addrspace(1) %class.i22.i, align 8, !tbaa !44
  %237 = load ptr, ptr %236, align 8, !tbaa !57
  %call36.i = tail call zeroext i1 %237(ptr addrspace(1) noundef %call.i21.i80) #13
  br i1 %call36.i, label %for.body40.i, label %for.cond10.loopexit.i, !llvm.loop !77

find_rivals.exit:                                 ; preds = %for.cond10.loopexit.i, %for.cond.cleanup.i
  %238 = load ptr addrspace(1), ptr addrspace(1) %variables.i, align 8, !tbaa !12
  %call.i.i95 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  %call.i17.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #13
  %class.i.i96 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17.i, i64 8
  store ptr @ListIterator_class, ptr addrspace(1) %class.i.i96, align 8, !tbaa !44
  store ptr addrspace(1) %238, ptr addrspace(1) %call.i17.i, align 8, !tbaa !47
  %index.i190 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17.i, i64 16
  %239 = load i32, ptr addrspace(1) %index.i190, align 8, !tbaa !50
  %size.i191 = getelementptr inbounds nuw i8, ptr addrspace(1) %238, i64 8
  %240 = load i32, ptr addrspace(1) %size.i191, align 8, !tbaa !18
  %cmp.i192 = icmp slt i32 %239, %240
  br i1 %cmp.i192, label %for.body.lr.ph.i98, label %heaviest_first.exit

for.body.lr.ph.i98:                               ; preds = %find_rivals.exit
  %size.i99 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i95, i64 8
  br label %for.body.i100

for.body.i100:                                    ; preds = %list_set.exit52.i, %for.body.lr.ph.i98
  %241 = load ptr, ptr addrspace(1) %class.i.i96, align 8, !tbaa !44
  %next.i101 = getelementptr inbounds nuw i8, ptr %241, i64 8
  %242 = load ptr, ptr %next.i101, align 8, !tbaa !51
  %call6.i102 = tail call ptr addrspace(1) %242(ptr addrspace(1) noundef %call.i17.i) #13
  %243 = load i32, ptr addrspace(1) %size.i99, align 8, !tbaa !18
  %244 = load ptr addrspace(1), ptr addrspace(1) %call.i.i95, align 8, !tbaa !26
  %tobool.not.i.i103 = icmp eq ptr addrspace(1) %244, null
  br i1 %tobool.not.i.i103, label %new_refs.exit.i.i128, label %lor.lhs.false.i.i104

lor.lhs.false.i.i104:                             ; preds = %for.body.i100
  %length.i.i105 = getelementptr inbounds nuw i8, ptr addrspace(1) %244, i64 8
  %245 = load i32, ptr addrspace(1) %length.i.i105, align 8, !tbaa !30
  %cmp.i.i106 = icmp eq i32 %243, %245
  br i1 %cmp.i.i106, label %cond.end.i.i124, label %if.end.i.i107

cond.end.i.i124:                                  ; preds = %lor.lhs.false.i.i104
  %div.i.i125 = sdiv i32 %243, 2
  %add.i.i126 = add i32 %div.i.i125, %243
  %cmp.i.i.i127 = icmp slt i32 %add.i.i126, 0
  br i1 %cmp.i.i.i127, label %if.then.i.i.i151, label %new_refs.exit.i.i128

if.then.i.i.i151:                                 ; preds = %cond.end.i.i124
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i128:                             ; preds = %cond.end.i.i124, %for.body.i100
  %cond28.i.i129 = phi i32 [ %add.i.i126, %cond.end.i.i124 ], [ 10, %for.body.i100 ]
  %conv.i.i.i130 = zext nneg i32 %cond28.i.i129 to i64
  %call.i.i.i131 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i.i130, i64 noundef 0) #13
  %call1.i.i.i132 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  store ptr addrspace(1) %call.i.i.i131, ptr addrspace(1) %call1.i.i.i132, align 8, !tbaa !27
  %length3.i.i.i133 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i132, i64 8
  store i32 %cond28.i.i129, ptr addrspace(1) %length3.i.i.i133, align 8, !tbaa !30
  %246 = load i32, ptr addrspace(1) %size.i99, align 8, !tbaa !18
  %cmp729.i.i134 = icmp sgt i32 %246, 0
  br i1 %cmp729.i.i134, label %for.body.preheader.i.i136, label %for.cond.cleanup.i.i135

for.body.preheader.i.i136:                        ; preds = %new_refs.exit.i.i128
  %wide.trip.count32.i.i137 = zext nneg i32 %246 to i64
  br label %for.body.i.i138

for.cond.cleanup.i.i135:                          ; preds = %checked.exit22.i.i145, %new_refs.exit.i.i128
  store ptr addrspace(1) %call1.i.i.i132, ptr addrspace(1) %call.i.i95, align 8, !tbaa !26
  br label %if.end.i.i107

for.body.i.i138:                                  ; preds = %checked.exit22.i.i145, %for.body.preheader.i.i136
  %indvars.iv.i.i139 = phi i64 [ 0, %for.body.preheader.i.i136 ], [ %indvars.iv.next.i.i148, %checked.exit22.i.i145 ]
  %247 = load ptr addrspace(1), ptr addrspace(1) %call.i.i95, align 8, !tbaa !26
  %length10.i.i140 = getelementptr inbounds nuw i8, ptr addrspace(1) %247, i64 8
  %248 = load i32, ptr addrspace(1) %length10.i.i140, align 8, !tbaa !30
  %249 = zext i32 %248 to i64
  %cmp.not.i.i.i141 = icmp samesign ult i64 %indvars.iv.i.i139, %249
  br i1 %cmp.not.i.i.i141, label %checked.exit.i.i143, label %if.then.i19.i.i142

if.then.i19.i.i142:                               ; preds = %for.body.i.i138
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i143:                              ; preds = %for.body.i.i138
  %exitcond.not.i.i144 = icmp eq i64 %indvars.iv.i.i139, %conv.i.i.i130
  br i1 %exitcond.not.i.i144, label %if.then.i21.i.i150, label %checked.exit22.i.i145

if.then.i21.i.i150:                               ; preds = %checked.exit.i.i143
  tail call void @llvm.trap()
  unreachable

checked.exit22.i.i145:                            ; preds = %checked.exit.i.i143
  %250 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i132, align 8, !tbaa !27
  %251 = load ptr addrspace(1), ptr addrspace(1) %247, align 8, !tbaa !27
  %arrayidx.i.i146 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %251, i64 %indvars.iv.i.i139
  %252 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i146, align 8, !tbaa !31
  %arrayidx16.i.i147 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %250, i64 %indvars.iv.i.i139
  store ptr addrspace(1) %252, ptr addrspace(1) %arrayidx16.i.i147, align 8, !tbaa !31
  %indvars.iv.next.i.i148 = add nuw nsw i64 %indvars.iv.i.i139, 1
  %exitcond33.not.i.i149 = icmp eq i64 %indvars.iv.next.i.i148, %wide.trip.count32.i.i137
  br i1 %exitcond33.not.i.i149, label %for.cond.cleanup.i.i135, label %for.body.i.i138, !llvm.loop !35

if.end.i.i107:                                    ; preds = %for.cond.cleanup.i.i135, %lor.lhs.false.i.i104
  %253 = phi i32 [ %cond28.i.i129, %for.cond.cleanup.i.i135 ], [ %245, %lor.lhs.false.i.i104 ]
  %254 = phi i32 [ %246, %for.cond.cleanup.i.i135 ], [ %243, %lor.lhs.false.i.i104 ]
  %255 = phi ptr addrspace(1) [ %call1.i.i.i132, %for.cond.cleanup.i.i135 ], [ %244, %lor.lhs.false.i.i104 ]
  %cmp.not.i23.i.i108 = icmp ult i32 %254, %253
  br i1 %cmp.not.i23.i.i108, label %list_add.exit.i110, label %if.then.i24.i.i109

if.then.i24.i.i109:                               ; preds = %if.end.i.i107
  tail call void @llvm.trap()
  unreachable

list_add.exit.i110:                               ; preds = %if.end.i.i107
  %256 = load ptr addrspace(1), ptr addrspace(1) %255, align 8, !tbaa !27
  %idxprom24.i.i111 = sext i32 %254 to i64
  %arrayidx25.i.i112 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %256, i64 %idxprom24.i.i111
  store ptr addrspace(1) %call6.i102, ptr addrspace(1) %arrayidx25.i.i112, align 8, !tbaa !31
  %inc27.i.i113 = add nuw i32 %254, 1
  store i32 %inc27.i.i113, ptr addrspace(1) %size.i99, align 8, !tbaa !18
  %cmp57.i = icmp sgt i32 %243, 0
  br i1 %cmp57.i, label %land.rhs.lr.ph.i, label %for.end.i

land.rhs.lr.ph.i:                                 ; preds = %list_add.exit.i110
  %weight9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i102, i64 12
  %257 = add nsw i32 %243, -1
  %cmp.not.i.i19.not.first_iter.i = icmp ugt i32 %257, %254
  br i1 %cmp.not.i.i19.not.first_iter.i, label %if.then.i.i20.i, label %land.rhs.i

land.rhs.i:                                       ; preds = %land.rhs.lr.ph.i, %list_set.exit.i
  %at.058.i = phi i32 [ %sub.i, %list_set.exit.i ], [ %243, %land.rhs.lr.ph.i ]
  %sub.i = add nsw i32 %at.058.i, -1
  %258 = load ptr addrspace(1), ptr addrspace(1) %call.i.i95, align 8, !tbaa !26
  %259 = load ptr addrspace(1), ptr addrspace(1) %258, align 8, !tbaa !27
  %length.i22.i = getelementptr inbounds nuw i8, ptr addrspace(1) %258, i64 8
  %260 = load i32, ptr addrspace(1) %length.i22.i, align 8, !tbaa !30
  %cmp.not.i3.i.i118 = icmp ult i32 %sub.i, %260
  br i1 %cmp.not.i3.i.i118, label %list_get.exit.i120, label %if.then.i4.i.i119

if.then.i.i20.i:                                  ; preds = %land.rhs.lr.ph.i
  tail call void @llvm.trap()
  unreachable

if.then.i4.i.i119:                                ; preds = %land.rhs.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i120:                               ; preds = %land.rhs.i
  %idxprom.i.i = zext nneg i32 %sub.i to i64
  %arrayidx.i23.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %259, i64 %idxprom.i.i
  %261 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i23.i, align 8, !tbaa !31
  %weight.i121 = getelementptr inbounds nuw i8, ptr addrspace(1) %261, i64 12
  %262 = load i32, ptr addrspace(1) %weight.i121, align 4, !tbaa !78
  %263 = load i32, ptr addrspace(1) %weight9.i, align 4, !tbaa !78
  %cmp10.i122 = icmp slt i32 %262, %263
  br i1 %cmp10.i122, label %list_get.exit33.i, label %for.end.i

list_get.exit33.i:                                ; preds = %list_get.exit.i120
  %cmp.not.i.i35.not.i = icmp ugt i32 %at.058.i, %254
  br i1 %cmp.not.i.i35.not.i, label %if.then.i.i36.i, label %checked.exit.i37.i

if.then.i.i36.i:                                  ; preds = %list_get.exit33.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i37.i:                               ; preds = %list_get.exit33.i
  %cmp.not.i3.i39.i = icmp ult i32 %at.058.i, %260
  br i1 %cmp.not.i3.i39.i, label %list_set.exit.i, label %if.then.i4.i40.i

if.then.i4.i40.i:                                 ; preds = %checked.exit.i37.i
  tail call void @llvm.trap()
  unreachable

list_set.exit.i:                                  ; preds = %checked.exit.i37.i
  %idxprom.i41.i = zext nneg i32 %at.058.i to i64
  %arrayidx.i42.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %259, i64 %idxprom.i41.i
  store ptr addrspace(1) %261, ptr addrspace(1) %arrayidx.i42.i, align 8, !tbaa !31
  %cmp.i123 = icmp sgt i32 %at.058.i, 1
  br i1 %cmp.i123, label %land.rhs.i, label %checked.exit.i46.i114, !llvm.loop !79

for.end.i:                                        ; preds = %list_get.exit.i120, %list_add.exit.i110
  %at.0.lcssa.i = phi i32 [ %243, %list_add.exit.i110 ], [ %at.058.i, %list_get.exit.i120 ]
  %cmp.not.i.i44.not.i = icmp ugt i32 %at.0.lcssa.i, %254
  br i1 %cmp.not.i.i44.not.i, label %if.then.i.i45.i117, label %checked.exit.i46.i114

if.then.i.i45.i117:                               ; preds = %for.end.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i46.i114:                            ; preds = %list_set.exit.i, %for.end.i
  %at.0.lcssa69.i = phi i32 [ %at.0.lcssa.i, %for.end.i ], [ 0, %list_set.exit.i ]
  %264 = load ptr addrspace(1), ptr addrspace(1) %call.i.i95, align 8, !tbaa !26
  %length.i47.i115 = getelementptr inbounds nuw i8, ptr addrspace(1) %264, i64 8
  %265 = load i32, ptr addrspace(1) %length.i47.i115, align 8, !tbaa !30
  %cmp.not.i3.i48.i = icmp ult i32 %at.0.lcssa69.i, %265
  br i1 %cmp.not.i3.i48.i, label %list_set.exit52.i, label %if.then.i4.i49.i

if.then.i4.i49.i:                                 ; preds = %checked.exit.i46.i114
  tail call void @llvm.trap()
  unreachable

list_set.exit52.i:                                ; preds = %checked.exit.i46.i114
  %266 = load ptr addrspace(1), ptr addrspace(1) %264, align 8, !tbaa !27
  %idxprom.i50.i = sext i32 %at.0.lcssa69.i to i64
  %arrayidx.i51.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %266, i64 %idxprom.i50.i
  store ptr addrspace(1) %call6.i102, ptr addrspace(1) %arrayidx.i51.i, align 8, !tbaa !31
  %267 = load ptr, ptr addrspace(1) %class.i.i96, align 8, !tbaa !44
  %268 = load ptr, ptr %267, align 8, !tbaa !57
  %call2.i116 = tail call zeroext i1 %268(ptr addrspace(1) noundef %call.i17.i) #13
  br i1 %call2.i116, label %for.body.i100, label %heaviest_first.exit, !llvm.loop !80

heaviest_first.exit:                              ; preds = %list_set.exit52.i, %find_rivals.exit
  %call.i152 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #13
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i152, i64 8
  store ptr @ListIterator_class, ptr addrspace(1) %class.i, align 8, !tbaa !44
  store ptr addrspace(1) %call.i.i95, ptr addrspace(1) %call.i152, align 8, !tbaa !47
  %call6408 = tail call zeroext i1 @items_has_next(ptr addrspace(1) noundef %call.i152) #13
  br i1 %call6408, label %for.body8, label %for.cond.cleanup7

for.cond.cleanup7:                                ; preds = %if.end46, %heaviest_first.exit
  %digest.1.lcssa = phi i64 [ %digest.0414, %heaviest_first.exit ], [ %add48, %if.end46 ]
  %spilled.1.lcssa = phi i64 [ %spilled.0415, %heaviest_first.exit ], [ %spilled.2, %if.end46 ]
  %inc50 = add nuw nsw i64 %done.0413, 1
  %exitcond.not = icmp eq i64 %inc50, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !81

for.body8:                                        ; preds = %heaviest_first.exit, %if.end46
  %spilled.1410 = phi i64 [ %spilled.2, %if.end46 ], [ %spilled.0415, %heaviest_first.exit ]
  %digest.1409 = phi i64 [ %add48, %if.end46 ], [ %digest.0414, %heaviest_first.exit ]
  %269 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !44
  %next = getelementptr inbounds nuw i8, ptr %269, i64 8
  %270 = load ptr, ptr %next, align 8, !tbaa !51
  %call12 = tail call ptr addrspace(1) %270(ptr addrspace(1) noundef %call.i152) #13
  %call.i153 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 0) #13
  %call.i.i154 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #13
  store i32 1, ptr addrspace(1) %call.i.i154, align 8, !tbaa !2
  store ptr addrspace(1) %call.i.i154, ptr addrspace(1) %call.i153, align 8, !tbaa !53
  %271 = load ptr addrspace(1), ptr addrspace(1) %call12, align 8, !tbaa !65
  %call.i155 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #13
  %class.i156 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i155, i64 8
  store ptr @BitIterator_class, ptr addrspace(1) %class.i156, align 8, !tbaa !44
  store ptr addrspace(1) %271, ptr addrspace(1) %call.i155, align 8, !tbaa !82
  %call20406 = tail call zeroext i1 @bits_has_next(ptr addrspace(1) noundef %call.i155) #13
  br i1 %call20406, label %for.body24, label %while.cond.preheader

while.cond.preheader:                             ; preds = %if.end, %for.body8
  %272 = load ptr addrspace(1), ptr addrspace(1) %call.i153, align 8, !tbaa !53
  %273 = load i32, ptr addrspace(1) %272, align 8, !tbaa !2
  %cmp.not.i.i168.not = icmp eq i32 %273, 0
  br i1 %cmp.not.i.i168.not, label %if.then.i.i169, label %while.cond.preheader.split

while.cond.preheader.split:                       ; preds = %while.cond.preheader
  %elements.i171 = getelementptr inbounds nuw i8, ptr addrspace(1) %272, i64 8
  %274 = load i64, ptr addrspace(1) %elements.i171, align 8, !tbaa !60
  %275 = and i64 %274, 1
  %tobool.i.not = icmp eq i64 %275, 0
  br i1 %tobool.i.not, label %if.then43, label %while.body

for.body24:                                       ; preds = %for.body8, %if.end
  %276 = load ptr addrspace(1), ptr addrspace(1) %variables.i, align 8, !tbaa !12
  %277 = load ptr, ptr addrspace(1) %class.i156, align 8, !tbaa !44
  %next29 = getelementptr inbounds nuw i8, ptr %277, i64 8
  %278 = load ptr, ptr %next29, align 8, !tbaa !51
  %call30 = tail call ptr addrspace(1) %278(ptr addrspace(1) noundef %call.i155) #13
  %tobool.not.i = icmp eq ptr addrspace(1) %call30, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i157

land.lhs.true.i157:                               ; preds = %for.body24
  %279 = load ptr, ptr addrspace(1) %call30, align 8, !tbaa !84
  %cmp.not.i = icmp eq ptr %279, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i158

if.then.i158:                                     ; preds = %land.lhs.true.i157
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %for.body24, %land.lhs.true.i157
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call30, i64 8
  %280 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !87
  %conv = trunc i64 %280 to i32
  %281 = load ptr addrspace(1), ptr addrspace(1) %276, align 8, !tbaa !26
  %282 = load ptr addrspace(1), ptr addrspace(1) %281, align 8, !tbaa !27
  %size.i160 = getelementptr inbounds nuw i8, ptr addrspace(1) %276, i64 8
  %283 = load i32, ptr addrspace(1) %size.i160, align 8, !tbaa !18
  %cmp.not.i.i = icmp ugt i32 %283, %conv
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i161

if.then.i.i161:                                   ; preds = %unbox.exit
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %unbox.exit
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %281, i64 8
  %284 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !30
  %cmp.not.i3.i = icmp ugt i32 %284, %conv
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %sext = shl i64 %280, 32
  %285 = ashr exact i64 %sext, 29
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %282, i64 %285
  %286 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !31
  %colour = getelementptr inbounds nuw i8, ptr addrspace(1) %286, i64 16
  %287 = load i32, ptr addrspace(1) %colour, align 8, !tbaa !90
  %cmp33 = icmp sgt i32 %287, -1
  br i1 %cmp33, label %if.then, label %if.end

if.then:                                          ; preds = %list_get.exit
  %288 = load ptr addrspace(1), ptr addrspace(1) %call.i153, align 8, !tbaa !53
  %shr.i = lshr i32 %287, 6
  %289 = load i32, ptr addrspace(1) %288, align 8, !tbaa !2
  %cmp.not.i.i162 = icmp ult i32 %shr.i, %289
  br i1 %cmp.not.i.i162, label %set_add.exit, label %if.then.i.i163

if.then.i.i163:                                   ; preds = %if.then
  tail call void @llvm.trap()
  unreachable

set_add.exit:                                     ; preds = %if.then
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %288, i64 8
  %and.i = and i32 %287, 63
  %sh_prom.i = zext nneg i32 %and.i to i64
  %shl.i = shl nuw i64 1, %sh_prom.i
  %idxprom.i165 = zext nneg i32 %shr.i to i64
  %arrayidx.i166 = getelementptr inbounds nuw i64, ptr addrspace(1) %elements.i, i64 %idxprom.i165
  %290 = load i64, ptr addrspace(1) %arrayidx.i166, align 8, !tbaa !60
  %or.i = or i64 %290, %shl.i
  store i64 %or.i, ptr addrspace(1) %arrayidx.i166, align 8, !tbaa !60
  br label %if.end

if.end:                                           ; preds = %set_add.exit, %list_get.exit
  %291 = load ptr, ptr addrspace(1) %class.i156, align 8, !tbaa !44
  %292 = load ptr, ptr %291, align 8, !tbaa !57
  %call20 = tail call zeroext i1 %292(ptr addrspace(1) noundef %call.i155) #13
  br i1 %call20, label %for.body24, label %while.cond.preheader, !llvm.loop !91

if.then.i.i169:                                   ; preds = %while.cond.preheader
  tail call void @llvm.trap()
  unreachable

while.body:                                       ; preds = %while.cond.preheader.split
  %293 = and i64 %274, 2
  %tobool.i.not.1 = icmp eq i64 %293, 0
  br i1 %tobool.i.not.1, label %if.then43, label %while.body.1

while.body.1:                                     ; preds = %while.body
  %294 = and i64 %274, 4
  %tobool.i.not.2 = icmp eq i64 %294, 0
  br i1 %tobool.i.not.2, label %if.then43, label %while.body.2

while.body.2:                                     ; preds = %while.body.1
  %295 = and i64 %274, 8
  %tobool.i.not.3 = icmp eq i64 %295, 0
  br i1 %tobool.i.not.3, label %if.then43, label %while.body.3

while.body.3:                                     ; preds = %while.body.2
  %296 = and i64 %274, 16
  %tobool.i.not.4 = icmp eq i64 %296, 0
  br i1 %tobool.i.not.4, label %if.then43, label %while.body.4

while.body.4:                                     ; preds = %while.body.3
  %297 = and i64 %274, 32
  %tobool.i.not.5 = icmp eq i64 %297, 0
  br i1 %tobool.i.not.5, label %if.then43, label %while.body.5

while.body.5:                                     ; preds = %while.body.4
  %298 = and i64 %274, 64
  %tobool.i.not.6 = icmp eq i64 %298, 0
  br i1 %tobool.i.not.6, label %if.then43, label %while.body.6

while.body.6:                                     ; preds = %while.body.5
  %299 = and i64 %274, 128
  %tobool.i.not.7 = icmp eq i64 %299, 0
  br i1 %tobool.i.not.7, label %if.then43, label %while.body.7

while.body.7:                                     ; preds = %while.body.6
  %300 = and i64 %274, 256
  %tobool.i.not.8 = icmp eq i64 %300, 0
  br i1 %tobool.i.not.8, label %if.then43, label %while.body.8

while.body.8:                                     ; preds = %while.body.7
  %301 = and i64 %274, 512
  %tobool.i.not.9 = icmp eq i64 %301, 0
  br i1 %tobool.i.not.9, label %if.then43, label %while.body.9

while.body.9:                                     ; preds = %while.body.8
  %302 = and i64 %274, 1024
  %tobool.i.not.10 = icmp eq i64 %302, 0
  br i1 %tobool.i.not.10, label %if.then43, label %while.body.10

while.body.10:                                    ; preds = %while.body.9
  %303 = and i64 %274, 2048
  %tobool.i.not.11 = icmp eq i64 %303, 0
  br i1 %tobool.i.not.11, label %if.then43, label %while.body.11

while.body.11:                                    ; preds = %while.body.10
  %inc45 = add i64 %spilled.1410, 1
  br label %if.end46

if.then43:                                        ; preds = %while.body.10, %while.body.9, %while.body.8, %while.body.7, %while.body.6, %while.body.5, %while.body.4, %while.body.3, %while.body.2, %while.body.1, %while.body, %while.cond.preheader.split
  %colour36.0407.lcssa.wide = phi i32 [ 0, %while.cond.preheader.split ], [ 1, %while.body ], [ 2, %while.body.1 ], [ 3, %while.body.2 ], [ 4, %while.body.3 ], [ 5, %while.body.4 ], [ 6, %while.body.5 ], [ 7, %while.body.6 ], [ 8, %while.body.7 ], [ 9, %while.body.8 ], [ 10, %while.body.9 ], [ 11, %while.body.10 ]
  %colour44 = getelementptr inbounds nuw i8, ptr addrspace(1) %call12, i64 16
  store i32 %colour36.0407.lcssa.wide, ptr addrspace(1) %colour44, align 8, !tbaa !90
  %304 = zext nneg i32 %colour36.0407.lcssa.wide to i64
  br label %if.end46

if.end46:                                         ; preds = %while.body.11, %if.then43
  %colour36.0200 = phi i64 [ %304, %if.then43 ], [ 12, %while.body.11 ]
  %spilled.2 = phi i64 [ %spilled.1410, %if.then43 ], [ %inc45, %while.body.11 ]
  %mul = mul i64 %digest.1409, 31
  %add48 = add i64 %mul, %colour36.0200
  %305 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !44
  %306 = load ptr, ptr %305, align 8, !tbaa !57
  %call6 = tail call zeroext i1 %306(ptr addrspace(1) noundef %call.i152) #13
  br i1 %call6, label %for.body8, label %for.cond.cleanup7, !llvm.loop !92
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @fresh(ptr addrspace(1) noundef readonly captures(none) %procedure) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #13
  %variables = getelementptr inbounds nuw i8, ptr addrspace(1) %procedure, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %variables, align 8, !tbaa !12
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !18
  %id = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store i32 %1, ptr addrspace(1) %id, align 8, !tbaa !93
  %colour = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  store i32 -1, ptr addrspace(1) %colour, align 8, !tbaa !90
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !26
  %tobool.not.i = icmp eq ptr addrspace(1) %2, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %entry
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !30
  %cmp.i = icmp eq i32 %1, %3
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %1, 2
  %add.i = add i32 %div.i, %1
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %entry
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %entry ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #13
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !27
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !30
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !18
  %cmp729.i = icmp sgt i32 %4, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %4 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %0, align 8, !tbaa !26
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %5 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !26
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %6 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !30
  %7 = zext i32 %6 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %7
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %conv.i.i
  br i1 %exitcond.not.i, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i
  %8 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !27
  %9 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !27
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %9, i64 %indvars.iv.i
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !31
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  store ptr addrspace(1) %10, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !31
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !35

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %11 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %3, %lor.lhs.false.i ]
  %12 = phi i32 [ %4, %for.cond.cleanup.i ], [ %1, %lor.lhs.false.i ]
  %13 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %2, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %12, %11
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !27
  %idxprom24.i = sext i32 %12 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom24.i
  store ptr addrspace(1) %call, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !31
  %inc27.i = add nuw i32 %12, 1
  store i32 %inc27.i, ptr addrspace(1) %size, align 8, !tbaa !18
  ret ptr addrspace(1) %call
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal ptr addrspace(1) @constant_result(ptr addrspace(1) noundef readonly captures(none) %self) #3 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !23
  ret ptr addrspace(1) %0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal void @constant_uses(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) readnone captures(none) %consumer) #4 gc "statepoint-example" {
entry:
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal ptr addrspace(1) @move_result(ptr addrspace(1) noundef readonly captures(none) %self) #3 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !32
  ret ptr addrspace(1) %0
}

; Function Attrs: nounwind uwtable
define internal void @move_uses(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %consumer) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %consumer, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !69
  %1 = load ptr, ptr %0, align 8, !tbaa !94
  %from = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %from, align 8, !tbaa !34
  tail call void %1(ptr addrspace(1) noundef %consumer, ptr addrspace(1) noundef %2) #13
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal noalias noundef ptr addrspace(1) @store_result(ptr addrspace(1) readnone captures(none) %self) #4 gc "statepoint-example" {
entry:
  ret ptr addrspace(1) null
}

; Function Attrs: nounwind uwtable
define internal void @store_uses(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %consumer) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %consumer, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !69
  %1 = load ptr, ptr %0, align 8, !tbaa !94
  %2 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !32
  tail call void %1(ptr addrspace(1) noundef %consumer, ptr addrspace(1) noundef %2) #13
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !69
  %4 = load ptr, ptr %3, align 8, !tbaa !94
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %5 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !34
  tail call void %4(ptr addrspace(1) noundef %consumer, ptr addrspace(1) noundef %5) #13
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal ptr addrspace(1) @call_result(ptr addrspace(1) noundef readonly captures(none) %self) #3 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !32
  ret ptr addrspace(1) %0
}

; Function Attrs: nounwind uwtable
define internal void @call_uses(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %consumer) #0 gc "statepoint-example" {
entry:
  %arguments = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %arguments, align 8, !tbaa !34
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #13
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @ListIterator_class, ptr addrspace(1) %class.i, align 8, !tbaa !44
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i, align 8, !tbaa !47
  %call15 = tail call zeroext i1 @items_has_next(ptr addrspace(1) noundef %call.i) #13
  br i1 %call15, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %consumer, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %1 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !69
  %2 = load ptr, ptr %1, align 8, !tbaa !94
  %3 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !44
  %next = getelementptr inbounds nuw i8, ptr %3, i64 8
  %4 = load ptr, ptr %next, align 8, !tbaa !51
  %call7 = tail call ptr addrspace(1) %4(ptr addrspace(1) noundef %call.i) #13
  tail call void %2(ptr addrspace(1) noundef %consumer, ptr addrspace(1) noundef %call7) #13
  %5 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !44
  %6 = load ptr, ptr %5, align 8, !tbaa !57
  %call1 = tail call zeroext i1 %6(ptr addrspace(1) noundef %call.i) #13
  br i1 %call1, label %for.body, label %for.cond.cleanup, !llvm.loop !96
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal ptr addrspace(1) @binary_result(ptr addrspace(1) noundef readonly captures(none) %self) #3 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !41
  ret ptr addrspace(1) %0
}

; Function Attrs: nounwind uwtable
define internal void @binary_uses(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %consumer) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %consumer, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !69
  %1 = load ptr, ptr %0, align 8, !tbaa !94
  %left = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !38
  tail call void %1(ptr addrspace(1) noundef %consumer, ptr addrspace(1) noundef %2) #13
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !69
  %4 = load ptr, ptr %3, align 8, !tbaa !94
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %5 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !40
  tail call void %4(ptr addrspace(1) noundef %consumer, ptr addrspace(1) noundef %5) #13
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @walk_back(ptr addrspace(1) noundef readonly captures(none) %procedure, ptr addrspace(1) noundef readonly captures(none) %block, i1 noundef zeroext %record) unnamed_addr #0 gc "statepoint-example" {
entry:
  %variables = getelementptr inbounds nuw i8, ptr addrspace(1) %procedure, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %variables, align 8, !tbaa !12
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !18
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 0) #13
  %add.i = add i32 %1, 63
  %shr.i = ashr i32 %add.i, 6
  %cmp.i.i = icmp slt i32 %shr.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_set.exit

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

new_set.exit:                                     ; preds = %entry
  %conv.i.i = zext nneg i32 %shr.i to i64
  %mul.i.i = shl nuw nsw i64 %conv.i.i, 3
  %add1.i.i = add nuw nsw i64 %mul.i.i, 15
  %and.i.i = and i64 %add1.i.i, 34359738360
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #13
  store i32 %shr.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !2
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !53
  %live_out = getelementptr inbounds nuw i8, ptr addrspace(1) %block, i64 16
  %2 = load ptr addrspace(1), ptr addrspace(1) %live_out, align 8, !tbaa !55
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !53
  %4 = load i32, ptr addrspace(1) %3, align 8, !tbaa !2
  %cmp27.i = icmp sgt i32 %4, 0
  br i1 %cmp27.i, label %for.body.lr.ph.i, label %set_add_all.exit

for.body.lr.ph.i:                                 ; preds = %new_set.exit
  %elements5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  %5 = zext nneg i32 %4 to i64
  %umin.i = tail call i32 @llvm.umin.i32(i32 %4, i32 %shr.i)
  %6 = add nsw i32 %4, -1
  %umin30.i = tail call i32 @llvm.umin.i32(i32 %umin.i, i32 %6)
  %.not.i = icmp eq i32 %shr.i, %umin30.i
  br i1 %.not.i, label %if.then.i.i29, label %checked.exit24.i.preheader

checked.exit24.i.preheader:                       ; preds = %for.body.lr.ph.i
  %xtraiter = and i64 %5, 3
  %7 = icmp ult i32 %4, 4
  br i1 %7, label %checked.exit24.i.epil.preheader, label %checked.exit24.i.preheader.new

checked.exit24.i.preheader.new:                   ; preds = %checked.exit24.i.preheader
  %unroll_iter = and i64 %5, 2147483644
  br label %checked.exit24.i

if.then.i.i29:                                    ; preds = %for.body.lr.ph.i
  tail call void @llvm.trap()
  unreachable

checked.exit24.i:                                 ; preds = %checked.exit24.i, %checked.exit24.i.preheader.new
  %indvars.iv.i = phi i64 [ 0, %checked.exit24.i.preheader.new ], [ %indvars.iv.next.i.3, %checked.exit24.i ]
  %niter = phi i64 [ 0, %checked.exit24.i.preheader.new ], [ %niter.next.3, %checked.exit24.i ]
  %arrayidx.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  %8 = load i64, ptr addrspace(1) %arrayidx.i, align 8, !tbaa !60
  %arrayidx10.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements5.i, i64 %indvars.iv.i
  %9 = load i64, ptr addrspace(1) %arrayidx10.i, align 8, !tbaa !60
  %or.i = or i64 %9, %8
  store i64 %or.i, ptr addrspace(1) %arrayidx.i, align 8, !tbaa !60
  %indvars.iv.next.i = or disjoint i64 %indvars.iv.i, 1
  %arrayidx.i.1 = getelementptr inbounds nuw i64, ptr addrspace(1) %elements.i, i64 %indvars.iv.next.i
  %10 = load i64, ptr addrspace(1) %arrayidx.i.1, align 8, !tbaa !60
  %arrayidx10.i.1 = getelementptr inbounds nuw i64, ptr addrspace(1) %elements5.i, i64 %indvars.iv.next.i
  %11 = load i64, ptr addrspace(1) %arrayidx10.i.1, align 8, !tbaa !60
  %or.i.1 = or i64 %11, %10
  store i64 %or.i.1, ptr addrspace(1) %arrayidx.i.1, align 8, !tbaa !60
  %indvars.iv.next.i.1 = or disjoint i64 %indvars.iv.i, 2
  %arrayidx.i.2 = getelementptr inbounds nuw i64, ptr addrspace(1) %elements.i, i64 %indvars.iv.next.i.1
  %12 = load i64, ptr addrspace(1) %arrayidx.i.2, align 8, !tbaa !60
  %arrayidx10.i.2 = getelementptr inbounds nuw i64, ptr addrspace(1) %elements5.i, i64 %indvars.iv.next.i.1
  %13 = load i64, ptr addrspace(1) %arrayidx10.i.2, align 8, !tbaa !60
  %or.i.2 = or i64 %13, %12
  store i64 %or.i.2, ptr addrspace(1) %arrayidx.i.2, align 8, !tbaa !60
  %indvars.iv.next.i.2 = or disjoint i64 %indvars.iv.i, 3
  %arrayidx.i.3 = getelementptr inbounds nuw i64, ptr addrspace(1) %elements.i, i64 %indvars.iv.next.i.2
  %14 = load i64, ptr addrspace(1) %arrayidx.i.3, align 8, !tbaa !60
  %arrayidx10.i.3 = getelementptr inbounds nuw i64, ptr addrspace(1) %elements5.i, i64 %indvars.iv.next.i.2
  %15 = load i64, ptr addrspace(1) %arrayidx10.i.3, align 8, !tbaa !60
  %or.i.3 = or i64 %15, %14
  store i64 %or.i.3, ptr addrspace(1) %arrayidx.i.3, align 8, !tbaa !60
  %indvars.iv.next.i.3 = add nuw nsw i64 %indvars.iv.i, 4
  %niter.next.3 = add i64 %niter, 4
  %niter.ncmp.3 = icmp eq i64 %niter.next.3, %unroll_iter
  br i1 %niter.ncmp.3, label %set_add_all.exit.loopexit.unr-lcssa, label %checked.exit24.i, !llvm.loop !61

set_add_all.exit.loopexit.unr-lcssa:              ; preds = %checked.exit24.i
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %set_add_all.exit, label %checked.exit24.i.epil.preheader

checked.exit24.i.epil.preheader:                  ; preds = %set_add_all.exit.loopexit.unr-lcssa, %checked.exit24.i.preheader
  %indvars.iv.i.epil.init = phi i64 [ 0, %checked.exit24.i.preheader ], [ %indvars.iv.next.i.3, %set_add_all.exit.loopexit.unr-lcssa ]
  %lcmp.mod79 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod79)
  br label %checked.exit24.i.epil

checked.exit24.i.epil:                            ; preds = %checked.exit24.i.epil, %checked.exit24.i.epil.preheader
  %indvars.iv.i.epil = phi i64 [ %indvars.iv.next.i.epil, %checked.exit24.i.epil ], [ %indvars.iv.i.epil.init, %checked.exit24.i.epil.preheader ]
  %epil.iter = phi i64 [ %epil.iter.next, %checked.exit24.i.epil ], [ 0, %checked.exit24.i.epil.preheader ]
  %arrayidx.i.epil = getelementptr inbounds nuw i64, ptr addrspace(1) %elements.i, i64 %indvars.iv.i.epil
  %16 = load i64, ptr addrspace(1) %arrayidx.i.epil, align 8, !tbaa !60
  %arrayidx10.i.epil = getelementptr inbounds nuw i64, ptr addrspace(1) %elements5.i, i64 %indvars.iv.i.epil
  %17 = load i64, ptr addrspace(1) %arrayidx10.i.epil, align 8, !tbaa !60
  %or.i.epil = or i64 %17, %16
  store i64 %or.i.epil, ptr addrspace(1) %arrayidx.i.epil, align 8, !tbaa !60
  %indvars.iv.next.i.epil = add nuw nsw i64 %indvars.iv.i.epil, 1
  %epil.iter.next = add i64 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i64 %epil.iter.next, %xtraiter
  br i1 %epil.iter.cmp.not, label %set_add_all.exit, label %checked.exit24.i.epil, !llvm.loop !97

set_add_all.exit:                                 ; preds = %set_add_all.exit.loopexit.unr-lcssa, %checked.exit24.i.epil, %new_set.exit
  %18 = load ptr addrspace(1), ptr addrspace(1) %block, align 8, !tbaa !13
  %size2 = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %19 = load i32, ptr addrspace(1) %size2, align 8, !tbaa !18
  %i.075 = add i32 %19, -1
  %cmp76 = icmp sgt i32 %i.075, -1
  br i1 %cmp76, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %set_add_all.exit
  %20 = zext nneg i32 %i.075 to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end49, %set_add_all.exit
  ret ptr addrspace(1) %call.i

for.body:                                         ; preds = %for.body.preheader, %if.end49
  %indvars.iv = phi i64 [ %20, %for.body.preheader ], [ %indvars.iv.next, %if.end49 ]
  %21 = load ptr addrspace(1), ptr addrspace(1) %block, align 8, !tbaa !13
  %22 = load ptr addrspace(1), ptr addrspace(1) %21, align 8, !tbaa !26
  %23 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !27
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 8
  %24 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !18
  %25 = zext i32 %24 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %25
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i30

if.then.i.i30:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %26 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !30
  %27 = zext i32 %26 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %27
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i31 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %23, i64 %indvars.iv
  %28 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i31, align 8, !tbaa !31
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 24
  %29 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !20
  %30 = load ptr, ptr %29, align 8, !tbaa !99
  %call6 = tail call ptr addrspace(1) %30(ptr addrspace(1) noundef %28) #13
  %tobool.not = icmp eq ptr addrspace(1) %call6, null
  br i1 %tobool.not, label %if.end49, label %if.then

if.then:                                          ; preds = %list_get.exit
  %id = getelementptr inbounds nuw i8, ptr addrspace(1) %call6, i64 8
  %31 = load i32, ptr addrspace(1) %id, align 8, !tbaa !93
  %32 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !53
  %shr.i32 = ashr i32 %31, 6
  %33 = load i32, ptr addrspace(1) %32, align 8, !tbaa !2
  %cmp.not.i.i33 = icmp ult i32 %shr.i32, %33
  br i1 %cmp.not.i.i33, label %if.end, label %if.then.i.i34

if.then.i.i34:                                    ; preds = %if.then
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %if.then
  %elements.i36 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 8
  %and.i = and i32 %31, 63
  %sh_prom.i = zext nneg i32 %and.i to i64
  %shl.i = shl nuw i64 1, %sh_prom.i
  %not.i = xor i64 %shl.i, -1
  %idxprom.i37 = sext i32 %shr.i32 to i64
  %arrayidx.i38 = getelementptr inbounds i64, ptr addrspace(1) %elements.i36, i64 %idxprom.i37
  %34 = load i64, ptr addrspace(1) %arrayidx.i38, align 8, !tbaa !60
  %and2.i = and i64 %34, %not.i
  store i64 %and2.i, ptr addrspace(1) %arrayidx.i38, align 8, !tbaa !60
  br i1 %record, label %if.then8, label %if.end49

if.then8:                                         ; preds = %if.end
  %call.i39 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #13
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 8
  store ptr @BitIterator_class, ptr addrspace(1) %class.i, align 8, !tbaa !44
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i39, align 8, !tbaa !82
  %call1474 = tail call zeroext i1 @bits_has_next(ptr addrspace(1) noundef %call.i39) #13
  br i1 %call1474, label %for.body18.lr.ph, label %if.end49

for.body18.lr.ph:                                 ; preds = %if.then8
  %tobool27.not = icmp eq ptr addrspace(1) %28, null
  %from = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  br label %for.body18

for.body18:                                       ; preds = %for.body18.lr.ph, %cleanup
  %35 = load ptr addrspace(1), ptr addrspace(1) %variables, align 8, !tbaa !12
  %36 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !44
  %next = getelementptr inbounds nuw i8, ptr %36, i64 8
  %37 = load ptr, ptr %next, align 8, !tbaa !51
  %call23 = tail call ptr addrspace(1) %37(ptr addrspace(1) noundef %call.i39) #13
  %tobool.not.i = icmp eq ptr addrspace(1) %call23, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %for.body18
  %38 = load ptr, ptr addrspace(1) %call23, align 8, !tbaa !84
  %cmp.not.i = icmp eq ptr %38, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %for.body18, %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call23, i64 8
  %39 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !87
  %conv = trunc i64 %39 to i32
  %40 = load ptr addrspace(1), ptr addrspace(1) %35, align 8, !tbaa !26
  %41 = load ptr addrspace(1), ptr addrspace(1) %40, align 8, !tbaa !27
  %size.i40 = getelementptr inbounds nuw i8, ptr addrspace(1) %35, i64 8
  %42 = load i32, ptr addrspace(1) %size.i40, align 8, !tbaa !18
  %cmp.not.i.i41 = icmp ugt i32 %42, %conv
  br i1 %cmp.not.i.i41, label %checked.exit.i43, label %if.then.i.i42

if.then.i.i42:                                    ; preds = %unbox.exit
  tail call void @llvm.trap()
  unreachable

checked.exit.i43:                                 ; preds = %unbox.exit
  %length.i44 = getelementptr inbounds nuw i8, ptr addrspace(1) %40, i64 8
  %43 = load i32, ptr addrspace(1) %length.i44, align 8, !tbaa !30
  %cmp.not.i3.i45 = icmp ugt i32 %43, %conv
  br i1 %cmp.not.i3.i45, label %list_get.exit49, label %if.then.i4.i46

if.then.i4.i46:                                   ; preds = %checked.exit.i43
  tail call void @llvm.trap()
  unreachable

list_get.exit49:                                  ; preds = %checked.exit.i43
  %sext = shl i64 %39, 32
  %44 = ashr exact i64 %sext, 29
  %arrayidx.i48 = getelementptr inbounds i8, ptr addrspace(1) %41, i64 %44
  %45 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i48, align 8, !tbaa !31
  br i1 %tobool27.not, label %if.end44, label %land.rhs

land.rhs:                                         ; preds = %list_get.exit49
  %46 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !20
  %cmp29 = icmp eq ptr %46, @Move_class
  br i1 %cmp29, label %if.end39, label %if.end44

if.end39:                                         ; preds = %land.rhs
  %47 = load ptr addrspace(1), ptr addrspace(1) %from, align 8, !tbaa !34
  %cmp41 = icmp eq ptr addrspace(1) %47, %45
  br i1 %cmp41, label %cleanup, label %if.end44, !llvm.loop !100

if.end44:                                         ; preds = %list_get.exit49, %if.end39, %land.rhs
  %48 = load ptr addrspace(1), ptr addrspace(1) %call6, align 8, !tbaa !65
  %id45 = getelementptr inbounds nuw i8, ptr addrspace(1) %45, i64 8
  %49 = load i32, ptr addrspace(1) %id45, align 8, !tbaa !93
  %50 = load ptr addrspace(1), ptr addrspace(1) %48, align 8, !tbaa !53
  %shr.i50 = ashr i32 %49, 6
  %51 = load i32, ptr addrspace(1) %50, align 8, !tbaa !2
  %cmp.not.i.i51 = icmp ult i32 %shr.i50, %51
  br i1 %cmp.not.i.i51, label %set_add.exit, label %if.then.i.i52

if.then.i.i52:                                    ; preds = %if.end44
  tail call void @llvm.trap()
  unreachable

set_add.exit:                                     ; preds = %if.end44
  %elements.i54 = getelementptr inbounds nuw i8, ptr addrspace(1) %50, i64 8
  %and.i55 = and i32 %49, 63
  %sh_prom.i56 = zext nneg i32 %and.i55 to i64
  %shl.i57 = shl nuw i64 1, %sh_prom.i56
  %idxprom.i58 = sext i32 %shr.i50 to i64
  %arrayidx.i59 = getelementptr inbounds i64, ptr addrspace(1) %elements.i54, i64 %idxprom.i58
  %52 = load i64, ptr addrspace(1) %arrayidx.i59, align 8, !tbaa !60
  %or.i60 = or i64 %52, %shl.i57
  store i64 %or.i60, ptr addrspace(1) %arrayidx.i59, align 8, !tbaa !60
  %53 = load ptr addrspace(1), ptr addrspace(1) %45, align 8, !tbaa !65
  %54 = load i32, ptr addrspace(1) %id, align 8, !tbaa !93
  %55 = load ptr addrspace(1), ptr addrspace(1) %53, align 8, !tbaa !53
  %shr.i61 = ashr i32 %54, 6
  %56 = load i32, ptr addrspace(1) %55, align 8, !tbaa !2
  %cmp.not.i.i62 = icmp ult i32 %shr.i61, %56
  br i1 %cmp.not.i.i62, label %set_add.exit72, label %if.then.i.i63

if.then.i.i63:                                    ; preds = %set_add.exit
  tail call void @llvm.trap()
  unreachable

set_add.exit72:                                   ; preds = %set_add.exit
  %elements.i65 = getelementptr inbounds nuw i8, ptr addrspace(1) %55, i64 8
  %and.i66 = and i32 %54, 63
  %sh_prom.i67 = zext nneg i32 %and.i66 to i64
  %shl.i68 = shl nuw i64 1, %sh_prom.i67
  %idxprom.i69 = sext i32 %shr.i61 to i64
  %arrayidx.i70 = getelementptr inbounds i64, ptr addrspace(1) %elements.i65, i64 %idxprom.i69
  %57 = load i64, ptr addrspace(1) %arrayidx.i70, align 8, !tbaa !60
  %or.i71 = or i64 %57, %shl.i68
  store i64 %or.i71, ptr addrspace(1) %arrayidx.i70, align 8, !tbaa !60
  br label %cleanup

cleanup:                                          ; preds = %if.end39, %set_add.exit72
  %58 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !44
  %59 = load ptr, ptr %58, align 8, !tbaa !57
  %call14 = tail call zeroext i1 %59(ptr addrspace(1) noundef %call.i39) #13
  br i1 %call14, label %for.body18, label %if.end49

if.end49:                                         ; preds = %cleanup, %if.then8, %list_get.exit, %if.end
  %call50 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #13
  %class51 = getelementptr inbounds nuw i8, ptr addrspace(1) %call50, i64 8
  store ptr @MarkLive_class, ptr addrspace(1) %class51, align 8, !tbaa !69
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call50, align 8, !tbaa !101
  %60 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !20
  %each_use = getelementptr inbounds nuw i8, ptr %60, i64 8
  %61 = load ptr, ptr %each_use, align 8, !tbaa !75
  tail call void %61(ptr addrspace(1) noundef %28, ptr addrspace(1) noundef %call50) #13
  %indvars.iv.next = add nsw i64 %indvars.iv, -1
  %cmp = icmp sgt i64 %indvars.iv, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !103
}

; Function Attrs: nounwind memory(readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal void @mark_live_accept(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %variable) #5 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !101
  %id = getelementptr inbounds nuw i8, ptr addrspace(1) %variable, i64 8
  %1 = load i32, ptr addrspace(1) %id, align 8, !tbaa !93
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !53
  %shr.i = ashr i32 %1, 6
  %3 = load i32, ptr addrspace(1) %2, align 8, !tbaa !2
  %cmp.not.i.i = icmp ult i32 %shr.i, %3
  br i1 %cmp.not.i.i, label %set_add.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

set_add.exit:                                     ; preds = %entry
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %and.i = and i32 %1, 63
  %sh_prom.i = zext nneg i32 %and.i to i64
  %shl.i = shl nuw i64 1, %sh_prom.i
  %idxprom.i = sext i32 %shr.i to i64
  %arrayidx.i = getelementptr inbounds i64, ptr addrspace(1) %elements.i, i64 %idxprom.i
  %4 = load i64, ptr addrspace(1) %arrayidx.i, align 8, !tbaa !60
  %or.i = or i64 %4, %shl.i
  store i64 %or.i, ptr addrspace(1) %arrayidx.i, align 8, !tbaa !60
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal void @weigh_accept(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %variable) #6 gc "statepoint-example" {
entry:
  %weight = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i32, ptr addrspace(1) %weight, align 8, !tbaa !72
  %weight1 = getelementptr inbounds nuw i8, ptr addrspace(1) %variable, i64 12
  %1 = load i32, ptr addrspace(1) %weight1, align 4, !tbaa !78
  %add = add i32 %1, %0
  store i32 %add, ptr addrspace(1) %weight1, align 4, !tbaa !78
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal zeroext i1 @items_has_next(ptr addrspace(1) noundef readonly captures(none) %self) #7 gc "statepoint-example" {
entry:
  %index = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i32, ptr addrspace(1) %index, align 8, !tbaa !50
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !47
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !18
  %cmp = icmp slt i32 %0, %2
  ret i1 %cmp
}

; Function Attrs: nounwind memory(read, argmem: readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal ptr addrspace(1) @items_next(ptr addrspace(1) noundef captures(none) %self) #8 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !47
  %index = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %1 = load i32, ptr addrspace(1) %index, align 8, !tbaa !50
  %inc = add i32 %1, 1
  store i32 %inc, ptr addrspace(1) %index, align 8, !tbaa !50
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !26
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !27
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %4 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !18
  %cmp.not.i.i = icmp ult i32 %1, %4
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %entry
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %5 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !30
  %cmp.not.i3.i = icmp ult i32 %1, %5
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %idxprom.i = sext i32 %1 to i64
  %arrayidx.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom.i
  %6 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !31
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind memory(read, argmem: readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal noundef zeroext i1 @bits_has_next(ptr addrspace(1) noundef captures(none) %self) #8 gc "statepoint-example" {
entry:
  %word = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %word.promoted = load i64, ptr addrspace(1) %word, align 8, !tbaa !104
  %cmp12 = icmp eq i64 %word.promoted, 0
  br i1 %cmp12, label %land.rhs.lr.ph, label %while.end

land.rhs.lr.ph:                                   ; preds = %entry
  %index = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !82
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !53
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %.pre = load i32, ptr addrspace(1) %index, align 8, !tbaa !105
  br label %land.rhs

land.rhs:                                         ; preds = %land.rhs.lr.ph, %checked.exit
  %2 = phi i32 [ %.pre, %land.rhs.lr.ph ], [ %inc, %checked.exit ]
  %3 = load i32, ptr addrspace(1) %1, align 8, !tbaa !2
  %cmp1 = icmp slt i32 %2, %3
  br i1 %cmp1, label %while.body, label %while.end

while.body:                                       ; preds = %land.rhs
  %cmp.not.i = icmp ult i32 %2, %3
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %while.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %while.body
  %idxprom = sext i32 %2 to i64
  %arrayidx = getelementptr inbounds i64, ptr addrspace(1) %elements, i64 %idxprom
  %4 = load i64, ptr addrspace(1) %arrayidx, align 8, !tbaa !60
  store i64 %4, ptr addrspace(1) %word, align 8, !tbaa !104
  %inc = add nuw i32 %2, 1
  store i32 %inc, ptr addrspace(1) %index, align 8, !tbaa !105
  %cmp = icmp eq i64 %4, 0
  br i1 %cmp, label %land.rhs, label %while.end, !llvm.loop !106

while.end:                                        ; preds = %land.rhs, %checked.exit, %entry
  %.lcssa = phi i1 [ true, %entry ], [ %cmp1, %checked.exit ], [ %cmp1, %land.rhs ]
  ret i1 %.lcssa
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @bits_next(ptr addrspace(1) noundef captures(none) %self) #0 gc "statepoint-example" {
entry:
  %word.i = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %word.promoted.i = load i64, ptr addrspace(1) %word.i, align 8, !tbaa !104
  %cmp12.i = icmp eq i64 %word.promoted.i, 0
  %index.i = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  br i1 %cmp12.i, label %land.rhs.lr.ph.i, label %entry.if.end_crit_edge

entry.if.end_crit_edge:                           ; preds = %entry
  %.pre = load i32, ptr addrspace(1) %index.i, align 8, !tbaa !105
  br label %if.end

land.rhs.lr.ph.i:                                 ; preds = %entry
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !82
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !53
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %.pre.i = load i32, ptr addrspace(1) %index.i, align 8, !tbaa !105
  br label %land.rhs.i

land.rhs.i:                                       ; preds = %checked.exit.i, %land.rhs.lr.ph.i
  %2 = phi i32 [ %.pre.i, %land.rhs.lr.ph.i ], [ %inc.i, %checked.exit.i ]
  %3 = load i32, ptr addrspace(1) %1, align 8, !tbaa !2
  %cmp1.i = icmp slt i32 %2, %3
  br i1 %cmp1.i, label %while.body.i, label %if.then

while.body.i:                                     ; preds = %land.rhs.i
  %cmp.not.i.i = icmp ult i32 %2, %3
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %while.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %while.body.i
  %idxprom.i = sext i32 %2 to i64
  %arrayidx.i = getelementptr inbounds i64, ptr addrspace(1) %elements.i, i64 %idxprom.i
  %4 = load i64, ptr addrspace(1) %arrayidx.i, align 8, !tbaa !60
  store i64 %4, ptr addrspace(1) %word.i, align 8, !tbaa !104
  %inc.i = add nuw nsw i32 %2, 1
  store i32 %inc.i, ptr addrspace(1) %index.i, align 8, !tbaa !105
  %cmp.i = icmp eq i64 %4, 0
  br i1 %cmp.i, label %land.rhs.i, label %if.end, !llvm.loop !106

if.then:                                          ; preds = %land.rhs.i
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %checked.exit.i, %entry.if.end_crit_edge
  %5 = phi i64 [ %word.promoted.i, %entry.if.end_crit_edge ], [ %4, %checked.exit.i ]
  %6 = phi i32 [ %.pre, %entry.if.end_crit_edge ], [ %inc.i, %checked.exit.i ]
  %sub = shl i32 %6, 6
  %mul = add i32 %sub, -64
  %7 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %5, i1 true)
  %cast = trunc nuw nsw i64 %7 to i32
  %add = or disjoint i32 %mul, %cast
  %conv = sext i32 %add to i64
  %sub2 = add i64 %5, -1
  %and = and i64 %sub2, %5
  store i64 %and, ptr addrspace(1) %word.i, align 8, !tbaa !104
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #13
  store ptr @BoxedLong_class, ptr addrspace(1) %call.i, align 8, !tbaa !84
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store i64 %conv, ptr addrspace(1) %value1.i, align 8, !tbaa !87
  ret ptr addrspace(1) %call.i
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #9

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef readonly captures(none) %self) #10 gc "statepoint-example" {
entry:
  %value1 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !87
  %shr = lshr i64 %0, 32
  %xor = xor i64 %shr, %0
  %conv = trunc i64 %xor to i32
  ret i32 %conv
}

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal zeroext i1 @boxed_long_equals(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %other) #10 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %other, null
  br i1 %tobool.not, label %land.end4, label %land.rhs

land.rhs:                                         ; preds = %entry
  %0 = load ptr, ptr addrspace(1) %other, align 8, !tbaa !84
  %cmp = icmp eq ptr %0, @BoxedLong_class
  br i1 %cmp, label %unbox.exit, label %land.end4

unbox.exit:                                       ; preds = %land.rhs
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 8
  %1 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !87
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %2 = load i64, ptr addrspace(1) %value, align 8, !tbaa !87
  %cmp3 = icmp eq i64 %1, %2
  br label %land.end4

land.end4:                                        ; preds = %entry, %unbox.exit, %land.rhs
  %3 = phi i1 [ false, %land.rhs ], [ %cmp3, %unbox.exit ], [ false, %entry ]
  ret i1 %3
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #11

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #11

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #12

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind memory(readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nounwind memory(read, argmem: readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #13 = { nobuiltin nounwind "no-builtins" }
attributes #14 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"", !8, i64 0}
!8 = !{!"long", !4, i64 0}
!9 = !{!10, !11, i64 0}
!10 = !{!"", !11, i64 0, !11, i64 8}
!11 = !{!"any pointer", !4, i64 0}
!12 = !{!10, !11, i64 8}
!13 = !{!14, !11, i64 0}
!14 = !{!"", !11, i64 0, !11, i64 8, !11, i64 16, !3, i64 24, !15, i64 28}
!15 = !{!"_Bool", !4, i64 0}
!16 = !{!14, !11, i64 8}
!17 = !{!14, !3, i64 24}
!18 = !{!19, !3, i64 8}
!19 = !{!"", !11, i64 0, !3, i64 8}
!20 = !{!21, !22, i64 24}
!21 = !{!"Instruction", !4, i64 0, !22, i64 24}
!22 = !{!"p1 _ZTS16InstructionClass", !11, i64 0}
!23 = !{!24, !11, i64 0}
!24 = !{!"", !11, i64 0, !4, i64 8, !25, i64 24}
!25 = !{!"p1 _ZTS11Instruction", !11, i64 0}
!26 = !{!19, !11, i64 0}
!27 = !{!28, !29, i64 0}
!28 = !{!"", !29, i64 0, !3, i64 8, !3, i64 12}
!29 = !{!"any p2 pointer", !11, i64 0}
!30 = !{!28, !3, i64 8}
!31 = !{!11, !11, i64 0}
!32 = !{!33, !11, i64 0}
!33 = !{!"", !11, i64 0, !11, i64 8, !4, i64 16, !25, i64 24}
!34 = !{!33, !11, i64 8}
!35 = distinct !{!35, !36}
!36 = !{!"llvm.loop.mustprogress"}
!37 = distinct !{!37, !36}
!38 = !{!39, !11, i64 8}
!39 = !{!"", !11, i64 0, !11, i64 8, !11, i64 16, !4, i64 24, !25, i64 24}
!40 = !{!39, !11, i64 16}
!41 = !{!39, !11, i64 0}
!42 = distinct !{!42, !36}
!43 = distinct !{!43, !36}
!44 = !{!45, !46, i64 8}
!45 = !{!"Iterator", !4, i64 0, !46, i64 8}
!46 = !{!"p1 _ZTS13IteratorClass", !11, i64 0}
!47 = !{!48, !11, i64 0}
!48 = !{!"", !11, i64 0, !4, i64 8, !49, i64 8, !3, i64 16}
!49 = !{!"p1 _ZTS8Iterator", !11, i64 0}
!50 = !{!48, !3, i64 16}
!51 = !{!52, !11, i64 8}
!52 = !{!"IteratorClass", !11, i64 0, !11, i64 8}
!53 = !{!54, !11, i64 0}
!54 = !{!"", !11, i64 0}
!55 = !{!14, !11, i64 16}
!56 = !{!14, !15, i64 28}
!57 = !{!52, !11, i64 0}
!58 = distinct !{!58, !36}
!59 = distinct !{!59, !36}
!60 = !{!8, !8, i64 0}
!61 = distinct !{!61, !36}
!62 = !{i8 0, i8 2}
!63 = !{}
!64 = distinct !{!64, !36}
!65 = !{!66, !11, i64 0}
!66 = !{!"", !11, i64 0, !3, i64 8, !3, i64 12, !3, i64 16}
!67 = distinct !{!67, !36}
!68 = distinct !{!68, !36}
!69 = !{!70, !71, i64 8}
!70 = !{!"Consumer", !4, i64 0, !71, i64 8}
!71 = !{!"p1 _ZTS13ConsumerClass", !11, i64 0}
!72 = !{!73, !3, i64 16}
!73 = !{!"", !4, i64 0, !74, i64 8, !3, i64 16}
!74 = !{!"p1 _ZTS8Consumer", !11, i64 0}
!75 = !{!76, !11, i64 8}
!76 = !{!"InstructionClass", !11, i64 0, !11, i64 8}
!77 = distinct !{!77, !36}
!78 = !{!66, !3, i64 12}
!79 = distinct !{!79, !36}
!80 = distinct !{!80, !36}
!81 = distinct !{!81, !36}
!82 = !{!83, !11, i64 0}
!83 = !{!"", !11, i64 0, !4, i64 8, !49, i64 8, !8, i64 16, !3, i64 24}
!84 = !{!85, !86, i64 0}
!85 = !{!"Object", !4, i64 0, !86, i64 0}
!86 = !{!"p1 _ZTS11ObjectClass", !11, i64 0}
!87 = !{!88, !8, i64 8}
!88 = !{!"", !4, i64 0, !89, i64 0, !8, i64 8}
!89 = !{!"p1 _ZTS6Object", !11, i64 0}
!90 = !{!66, !3, i64 16}
!91 = distinct !{!91, !36}
!92 = distinct !{!92, !36}
!93 = !{!66, !3, i64 8}
!94 = !{!95, !11, i64 0}
!95 = !{!"ConsumerClass", !11, i64 0}
!96 = distinct !{!96, !36}
!97 = distinct !{!97, !98}
!98 = !{!"llvm.loop.unroll.disable"}
!99 = !{!76, !11, i64 0}
!100 = distinct !{!100, !36}
!101 = !{!102, !11, i64 0}
!102 = !{!"", !11, i64 0, !4, i64 8, !74, i64 8}
!103 = distinct !{!103, !36}
!104 = !{!83, !8, i64 16}
!105 = !{!83, !3, i64 24}
!106 = distinct !{!106, !36}
