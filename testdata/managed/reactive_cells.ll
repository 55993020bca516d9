; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.FormulaClass = type { ptr }
%struct.Iterator = type { ptr, ptr }

@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1
@Mean = internal constant %struct.FormulaClass { ptr @mean_compute }, align 8
@Spread = internal constant %struct.FormulaClass { ptr @spread_compute }, align 8
@Extremes = internal constant %struct.FormulaClass { ptr @extremes_compute }, align 8
@Markup = internal constant %struct.FormulaClass { ptr @markup_compute }, align 8
@Cap = internal constant %struct.FormulaClass { ptr @cap_compute }, align 8
@Choice_class = internal constant %struct.FormulaClass { ptr @choice_compute }, align 8
@Pair_class = internal constant %struct.ObjectClass { ptr @.str.1, ptr null, ptr @pair_equals, ptr null }, align 8
@.str.1 = private unnamed_addr constant [5 x i8] c"Pair\00", align 1
@ListIterator_class = internal constant %struct.ObjectClass { ptr @.str.2, ptr null, ptr null, ptr @list_interfaces }, align 8
@.str.2 = private unnamed_addr constant [13 x i8] c"ListIterator\00", align 1
@list_iterator = internal constant %struct.Iterator { ptr @list_has_next, ptr @list_next }, align 8
@list_interfaces = internal constant [2 x { i32, [4 x i8], ptr }] [{ i32, [4 x i8], ptr } { i32 1, [4 x i8] zeroinitializer, ptr @list_iterator }, { i32, [4 x i8], ptr } zeroinitializer], align 16

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #6
  store i64 103, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %call.i26 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i26, ptr addrspace(1) %call1, align 8, !tbaa !9
  %call.i27 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i27, i64 8
  br label %for.body

for.body:                                         ; preds = %entry, %list_add.exit
  %i.0212 = phi i32 [ 0, %entry ], [ %inc, %list_add.exit ]
  %call.i28 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 5, i64 noundef 8) #6
  store ptr addrspace(1) %call1, ptr addrspace(1) %call.i28, align 8, !tbaa !12
  %formula2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i28, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %formula2.i, align 8, !tbaa !17
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %sources.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i28, i64 24
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %sources.i, align 8, !tbaa !18
  %call.i7.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %observers.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i28, i64 32
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %observers.i, align 8, !tbaa !19
  %state.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i28, i64 40
  store i32 0, ptr addrspace(1) %state.i, align 8, !tbaa !20
  %0 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i = mul i64 %0, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 1000
  %shr3.i = lshr i64 %mul.i, 32
  %call.i29 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i, align 8, !tbaa !21
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29, i64 24
  store i64 %shr3.i, ptr addrspace(1) %value1.i, align 8, !tbaa !24
  tail call fastcc void @set(ptr addrspace(1) noundef %call.i28, ptr addrspace(1) noundef %call.i29) #7
  %1 = load ptr addrspace(1), ptr addrspace(1) %call.i27, align 8, !tbaa !26
  %tobool.not.i = icmp eq ptr addrspace(1) %1, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %for.body
  %2 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !28
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !29
  %cmp.i = icmp eq i32 %2, %3
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %2, 2
  %add.i = add i32 %div.i, %2
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %for.body
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %for.body ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i30 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #6
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i30, ptr addrspace(1) %call1.i.i, align 8, !tbaa !32
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !29
  %4 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !28
  %cmp729.i = icmp sgt i32 %4, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %4 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i27, align 8, !tbaa !26
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %5 = load ptr addrspace(1), ptr addrspace(1) %call.i27, align 8, !tbaa !26
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %6 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !29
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
  %8 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !32
  %9 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !32
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %9, i64 %indvars.iv.i
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !33
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  store ptr addrspace(1) %10, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !33
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !34

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %11 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %3, %lor.lhs.false.i ]
  %12 = phi i32 [ %4, %for.cond.cleanup.i ], [ %2, %lor.lhs.false.i ]
  %13 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %1, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %12, %11
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !32
  %idxprom24.i = sext i32 %12 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom24.i
  store ptr addrspace(1) %call.i28, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !33
  %inc27.i = add nuw i32 %12, 1
  store i32 %inc27.i, ptr addrspace(1) %size.i, align 8, !tbaa !28
  %inc = add nuw nsw i32 %i.0212, 1
  %exitcond.not = icmp eq i32 %inc, 48
  br i1 %exitcond.not, label %for.body11, label %for.body, !llvm.loop !36

for.cond.cleanup10:                               ; preds = %for.cond.cleanup17
  %call.i31 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i32 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i31, i64 16
  store ptr @ListIterator_class, ptr addrspace(1) %class.i32, align 8, !tbaa !21
  store ptr addrspace(1) %call.i33, ptr addrspace(1) %call.i31, align 8, !tbaa !37
  br label %for.cond28

for.body11:                                       ; preds = %list_add.exit, %for.cond.cleanup17
  %layer.0215 = phi ptr addrspace(1) [ %call.i33, %for.cond.cleanup17 ], [ %call.i27, %list_add.exit ]
  %depth.0214 = phi i32 [ %inc25, %for.cond.cleanup17 ], [ 0, %list_add.exit ]
  %call.i33 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %size.i32.i = getelementptr inbounds nuw i8, ptr addrspace(1) %layer.0215, i64 8
  %size.i49 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i33, i64 8
  br label %for.body18

for.cond.cleanup17:                               ; preds = %list_add.exit88
  %inc25 = add nuw nsw i32 %depth.0214, 1
  %exitcond237.not = icmp eq i32 %inc25, 6
  br i1 %exitcond237.not, label %for.cond.cleanup10, label %for.body11, !llvm.loop !39

for.body18:                                       ; preds = %for.body11, %list_add.exit88
  %i13.0213 = phi i32 [ 0, %for.body11 ], [ %inc22, %list_add.exit88 ]
  %15 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %15, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i34 = mul nuw nsw i64 %shr.i.i, 40
  %shr3.i.i = lshr i64 %mul.i.i34, 32
  %mul.i.i21.i = mul i64 %add.i.i.i, 6364136223846793005
  %add.i.i22.i = add i64 %mul.i.i21.i, 1442695040888963407
  store i64 %add.i.i22.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i23.i = lshr i64 %add.i.i22.i, 32
  %mul.i24.i = mul nuw nsw i64 %shr.i23.i, 5
  %shr3.i25.i = lshr i64 %mul.i24.i, 32
  %conv4.i26.i = trunc nuw nsw i64 %shr3.i25.i to i32
  switch i32 %conv4.i26.i, label %sw.epilog.i [
    i32 0, label %sw.bb.i
    i32 1, label %sw.bb3.i
    i32 2, label %sw.bb7.i
    i32 3, label %sw.bb11.i
  ]

sw.bb.i:                                          ; preds = %for.body18
  %call2.i = tail call fastcc ptr addrspace(1) @over_cells(ptr noundef nonnull @Mean, ptr addrspace(1) noundef readonly %layer.0215, ptr addrspace(1) noundef %call.i) #7
  br label %random_formula.exit

sw.bb3.i:                                         ; preds = %for.body18
  %call4.i = tail call fastcc ptr addrspace(1) @over_cells(ptr noundef nonnull @Extremes, ptr addrspace(1) noundef readonly %layer.0215, ptr addrspace(1) noundef %call.i) #7
  %call.i.i37 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 5, i64 noundef 8) #6
  store ptr addrspace(1) %call1, ptr addrspace(1) %call.i.i37, align 8, !tbaa !12
  %formula2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i37, i64 8
  store ptr addrspace(1) %call4.i, ptr addrspace(1) %formula2.i.i, align 8, !tbaa !17
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %sources.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i37, i64 24
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %sources.i.i, align 8, !tbaa !18
  %call.i7.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %observers.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i37, i64 32
  store ptr addrspace(1) %call.i7.i.i, ptr addrspace(1) %observers.i.i, align 8, !tbaa !19
  %tobool.not.i.i = icmp eq ptr addrspace(1) %call4.i, null
  %cond.i.i = select i1 %tobool.not.i.i, i32 0, i32 2
  %state.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i37, i64 40
  store i32 %cond.i.i, ptr addrspace(1) %state.i.i, align 8, !tbaa !20
  %call.i27.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 16) #6
  %class1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i27.i, i64 24
  store ptr @Spread, ptr addrspace(1) %class1.i.i, align 8, !tbaa !40
  store ptr addrspace(1) %call.i.i37, ptr addrspace(1) %call.i27.i, align 8, !tbaa !43
  %amount3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i27.i, i64 32
  store i64 %shr3.i.i, ptr addrspace(1) %amount3.i.i, align 8, !tbaa !45
  br label %random_formula.exit

sw.bb7.i:                                         ; preds = %for.body18
  %16 = load i32, ptr addrspace(1) %size.i32.i, align 8, !tbaa !28
  %mul.i.i.i.i = mul i64 %add.i.i22.i, 6364136223846793005
  %add.i.i.i.i = add i64 %mul.i.i.i.i, 1442695040888963407
  store i64 %add.i.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i.i = lshr i64 %add.i.i.i.i, 32
  %conv.i.i.i = sext i32 %16 to i64
  %mul.i.i28.i = mul nsw i64 %shr.i.i.i, %conv.i.i.i
  %shr3.i.i.i = lshr i64 %mul.i.i28.i, 32
  %conv4.i.i.i = trunc nuw i64 %shr3.i.i.i to i32
  %17 = load ptr addrspace(1), ptr addrspace(1) %layer.0215, align 8, !tbaa !26
  %18 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !32
  %cmp.not.i.i.i.i = icmp ugt i32 %16, %conv4.i.i.i
  br i1 %cmp.not.i.i.i.i, label %checked.exit.i.i.i, label %if.then.i.i.i.i

if.then.i.i.i.i:                                  ; preds = %sw.bb7.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i.i:                               ; preds = %sw.bb7.i
  %length.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %19 = load i32, ptr addrspace(1) %length.i.i.i, align 8, !tbaa !29
  %cmp.not.i3.i.i.i = icmp ugt i32 %19, %conv4.i.i.i
  br i1 %cmp.not.i3.i.i.i, label %pick.exit.i, label %if.then.i4.i.i.i

if.then.i4.i.i.i:                                 ; preds = %checked.exit.i.i.i
  tail call void @llvm.trap()
  unreachable

pick.exit.i:                                      ; preds = %checked.exit.i.i.i
  %idxprom.i.i.i = ashr i64 %mul.i.i28.i, 32
  %arrayidx.i.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom.i.i.i
  %20 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i.i, align 8, !tbaa !33
  %call.i29.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 16) #6
  %class1.i30.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29.i, i64 24
  store ptr @Markup, ptr addrspace(1) %class1.i30.i, align 8, !tbaa !40
  store ptr addrspace(1) %20, ptr addrspace(1) %call.i29.i, align 8, !tbaa !43
  %amount3.i31.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29.i, i64 32
  store i64 %shr3.i.i, ptr addrspace(1) %amount3.i31.i, align 8, !tbaa !45
  br label %random_formula.exit

sw.bb11.i:                                        ; preds = %for.body18
  %21 = load i32, ptr addrspace(1) %size.i32.i, align 8, !tbaa !28
  %mul.i.i.i33.i = mul i64 %add.i.i22.i, 6364136223846793005
  %add.i.i.i34.i = add i64 %mul.i.i.i33.i, 1442695040888963407
  store i64 %add.i.i.i34.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i35.i = lshr i64 %add.i.i.i34.i, 32
  %conv.i.i36.i = sext i32 %21 to i64
  %mul.i.i37.i = mul nsw i64 %shr.i.i35.i, %conv.i.i36.i
  %shr3.i.i38.i = lshr i64 %mul.i.i37.i, 32
  %conv4.i.i39.i = trunc nuw i64 %shr3.i.i38.i to i32
  %22 = load ptr addrspace(1), ptr addrspace(1) %layer.0215, align 8, !tbaa !26
  %23 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !32
  %cmp.not.i.i.i40.i = icmp ugt i32 %21, %conv4.i.i39.i
  br i1 %cmp.not.i.i.i40.i, label %checked.exit.i.i42.i, label %if.then.i.i.i41.i

if.then.i.i.i41.i:                                ; preds = %sw.bb11.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i42.i:                             ; preds = %sw.bb11.i
  %length.i.i43.i = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %24 = load i32, ptr addrspace(1) %length.i.i43.i, align 8, !tbaa !29
  %cmp.not.i3.i.i44.i = icmp ugt i32 %24, %conv4.i.i39.i
  br i1 %cmp.not.i3.i.i44.i, label %pick.exit48.i, label %if.then.i4.i.i45.i

if.then.i4.i.i45.i:                               ; preds = %checked.exit.i.i42.i
  tail call void @llvm.trap()
  unreachable

pick.exit48.i:                                    ; preds = %checked.exit.i.i42.i
  %idxprom.i.i46.i = ashr i64 %mul.i.i37.i, 32
  %arrayidx.i.i47.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %23, i64 %idxprom.i.i46.i
  %25 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i47.i, align 8, !tbaa !33
  %mul.i35 = mul nuw nsw i64 %shr3.i.i, 10
  %add.i36 = add nuw nsw i64 %mul.i35, 400
  %call.i49.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 16) #6
  %class1.i50.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i49.i, i64 24
  store ptr @Cap, ptr addrspace(1) %class1.i50.i, align 8, !tbaa !40
  store ptr addrspace(1) %25, ptr addrspace(1) %call.i49.i, align 8, !tbaa !43
  %amount3.i51.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i49.i, i64 32
  store i64 %add.i36, ptr addrspace(1) %amount3.i51.i, align 8, !tbaa !45
  br label %random_formula.exit

sw.epilog.i:                                      ; preds = %for.body18
  %call15.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #6
  %class.i38 = getelementptr inbounds nuw i8, ptr addrspace(1) %call15.i, i64 24
  store ptr @Choice_class, ptr addrspace(1) %class.i38, align 8, !tbaa !40
  %26 = load i32, ptr addrspace(1) %size.i32.i, align 8, !tbaa !28
  %27 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i53.i = mul i64 %27, 6364136223846793005
  %add.i.i.i54.i = add i64 %mul.i.i.i53.i, 1442695040888963407
  %shr.i.i55.i = lshr i64 %add.i.i.i54.i, 32
  %conv.i.i56.i = sext i32 %26 to i64
  %mul.i.i57.i = mul nsw i64 %shr.i.i55.i, %conv.i.i56.i
  %shr3.i.i58.i = lshr i64 %mul.i.i57.i, 32
  %conv4.i.i59.i = trunc nuw i64 %shr3.i.i58.i to i32
  %28 = load ptr addrspace(1), ptr addrspace(1) %layer.0215, align 8, !tbaa !26
  %29 = load ptr addrspace(1), ptr addrspace(1) %28, align 8, !tbaa !32
  %cmp.not.i.i.i60.i = icmp ugt i32 %26, %conv4.i.i59.i
  br i1 %cmp.not.i.i.i60.i, label %checked.exit.i.i62.i, label %if.then.i.i.i61.i

if.then.i.i.i61.i:                                ; preds = %sw.epilog.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i62.i:                             ; preds = %sw.epilog.i
  %length.i.i63.i = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %30 = load i32, ptr addrspace(1) %length.i.i63.i, align 8, !tbaa !29
  %cmp.not.i3.i.i64.i = icmp ugt i32 %30, %conv4.i.i59.i
  br i1 %cmp.not.i3.i.i64.i, label %pick.exit68.i, label %if.then.i4.i.i65.i

if.then.i4.i.i65.i:                               ; preds = %checked.exit.i.i62.i
  tail call void @llvm.trap()
  unreachable

pick.exit68.i:                                    ; preds = %checked.exit.i.i62.i
  %idxprom.i.i66.i = ashr i64 %mul.i.i57.i, 32
  %arrayidx.i.i67.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %29, i64 %idxprom.i.i66.i
  %31 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i67.i, align 8, !tbaa !33
  store ptr addrspace(1) %31, ptr addrspace(1) %call15.i, align 8, !tbaa !46
  %mul.i.i.i70.i = mul i64 %add.i.i.i54.i, 6364136223846793005
  %add.i.i.i71.i = add i64 %mul.i.i.i70.i, 1442695040888963407
  %shr.i.i72.i = lshr i64 %add.i.i.i71.i, 32
  %mul.i.i74.i = mul nsw i64 %shr.i.i72.i, %conv.i.i56.i
  %shr3.i.i75.i = lshr i64 %mul.i.i74.i, 32
  %conv4.i.i76.i = trunc nuw i64 %shr3.i.i75.i to i32
  %cmp.not.i.i.i77.i = icmp ugt i32 %26, %conv4.i.i76.i
  br i1 %cmp.not.i.i.i77.i, label %checked.exit.i.i79.i, label %if.then.i.i.i78.i

if.then.i.i.i78.i:                                ; preds = %pick.exit68.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i79.i:                             ; preds = %pick.exit68.i
  %cmp.not.i3.i.i81.i = icmp ugt i32 %30, %conv4.i.i76.i
  br i1 %cmp.not.i3.i.i81.i, label %pick.exit85.i, label %if.then.i4.i.i82.i

if.then.i4.i.i82.i:                               ; preds = %checked.exit.i.i79.i
  tail call void @llvm.trap()
  unreachable

pick.exit85.i:                                    ; preds = %checked.exit.i.i79.i
  %idxprom.i.i83.i = ashr i64 %mul.i.i74.i, 32
  %arrayidx.i.i84.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %29, i64 %idxprom.i.i83.i
  %32 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i84.i, align 8, !tbaa !33
  %even.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call15.i, i64 8
  store ptr addrspace(1) %32, ptr addrspace(1) %even.i, align 8, !tbaa !48
  %mul.i.i.i87.i = mul i64 %add.i.i.i71.i, 6364136223846793005
  %add.i.i.i88.i = add i64 %mul.i.i.i87.i, 1442695040888963407
  store i64 %add.i.i.i88.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i89.i = lshr i64 %add.i.i.i88.i, 32
  %mul.i.i91.i = mul nsw i64 %shr.i.i89.i, %conv.i.i56.i
  %shr3.i.i92.i = lshr i64 %mul.i.i91.i, 32
  %conv4.i.i93.i = trunc nuw i64 %shr3.i.i92.i to i32
  %cmp.not.i.i.i94.i = icmp ugt i32 %26, %conv4.i.i93.i
  br i1 %cmp.not.i.i.i94.i, label %checked.exit.i.i96.i, label %if.then.i.i.i95.i

if.then.i.i.i95.i:                                ; preds = %pick.exit85.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i96.i:                             ; preds = %pick.exit85.i
  %cmp.not.i3.i.i98.i = icmp ugt i32 %30, %conv4.i.i93.i
  br i1 %cmp.not.i3.i.i98.i, label %pick.exit102.i, label %if.then.i4.i.i99.i

if.then.i4.i.i99.i:                               ; preds = %checked.exit.i.i96.i
  tail call void @llvm.trap()
  unreachable

pick.exit102.i:                                   ; preds = %checked.exit.i.i96.i
  %idxprom.i.i100.i = ashr i64 %mul.i.i91.i, 32
  %arrayidx.i.i101.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %29, i64 %idxprom.i.i100.i
  %33 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i101.i, align 8, !tbaa !33
  %odd.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call15.i, i64 16
  store ptr addrspace(1) %33, ptr addrspace(1) %odd.i, align 8, !tbaa !49
  br label %random_formula.exit

random_formula.exit:                              ; preds = %sw.bb.i, %sw.bb3.i, %pick.exit.i, %pick.exit48.i, %pick.exit102.i
  %retval.0.i = phi ptr addrspace(1) [ %call15.i, %pick.exit102.i ], [ %call2.i, %sw.bb.i ], [ %call.i27.i, %sw.bb3.i ], [ %call.i29.i, %pick.exit.i ], [ %call.i49.i, %pick.exit48.i ]
  %call.i39 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 5, i64 noundef 8) #6
  store ptr addrspace(1) %call1, ptr addrspace(1) %call.i39, align 8, !tbaa !12
  %formula2.i40 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 8
  store ptr addrspace(1) %retval.0.i, ptr addrspace(1) %formula2.i40, align 8, !tbaa !17
  %call.i.i41 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %sources.i42 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 24
  store ptr addrspace(1) %call.i.i41, ptr addrspace(1) %sources.i42, align 8, !tbaa !18
  %call.i7.i43 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %observers.i44 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 32
  store ptr addrspace(1) %call.i7.i43, ptr addrspace(1) %observers.i44, align 8, !tbaa !19
  %tobool.not.i45 = icmp eq ptr addrspace(1) %retval.0.i, null
  %cond.i = select i1 %tobool.not.i45, i32 0, i32 2
  %state.i46 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 40
  store i32 %cond.i, ptr addrspace(1) %state.i46, align 8, !tbaa !20
  %34 = load ptr addrspace(1), ptr addrspace(1) %call.i33, align 8, !tbaa !26
  %tobool.not.i47 = icmp eq ptr addrspace(1) %34, null
  br i1 %tobool.not.i47, label %new_refs.exit.i63, label %lor.lhs.false.i48

lor.lhs.false.i48:                                ; preds = %random_formula.exit
  %35 = load i32, ptr addrspace(1) %size.i49, align 8, !tbaa !28
  %length.i50 = getelementptr inbounds nuw i8, ptr addrspace(1) %34, i64 8
  %36 = load i32, ptr addrspace(1) %length.i50, align 8, !tbaa !29
  %cmp.i51 = icmp eq i32 %35, %36
  br i1 %cmp.i51, label %cond.end.i59, label %if.end.i52

cond.end.i59:                                     ; preds = %lor.lhs.false.i48
  %div.i60 = sdiv i32 %35, 2
  %add.i61 = add i32 %div.i60, %35
  %cmp.i.i62 = icmp slt i32 %add.i61, 0
  br i1 %cmp.i.i62, label %if.then.i.i87, label %new_refs.exit.i63

if.then.i.i87:                                    ; preds = %cond.end.i59
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i63:                                ; preds = %cond.end.i59, %random_formula.exit
  %cond28.i64 = phi i32 [ %add.i61, %cond.end.i59 ], [ 10, %random_formula.exit ]
  %conv.i.i65 = zext nneg i32 %cond28.i64 to i64
  %call.i.i66 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i65, i64 noundef 0) #6
  %call1.i.i67 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i66, ptr addrspace(1) %call1.i.i67, align 8, !tbaa !32
  %length3.i.i68 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i67, i64 8
  store i32 %cond28.i64, ptr addrspace(1) %length3.i.i68, align 8, !tbaa !29
  %37 = load i32, ptr addrspace(1) %size.i49, align 8, !tbaa !28
  %cmp729.i70 = icmp sgt i32 %37, 0
  br i1 %cmp729.i70, label %for.body.preheader.i72, label %for.cond.cleanup.i71

for.body.preheader.i72:                           ; preds = %new_refs.exit.i63
  %wide.trip.count32.i73 = zext nneg i32 %37 to i64
  br label %for.body.i74

for.cond.cleanup.i71:                             ; preds = %checked.exit22.i81, %new_refs.exit.i63
  store ptr addrspace(1) %call1.i.i67, ptr addrspace(1) %call.i33, align 8, !tbaa !26
  br label %if.end.i52

for.body.i74:                                     ; preds = %checked.exit22.i81, %for.body.preheader.i72
  %indvars.iv.i75 = phi i64 [ 0, %for.body.preheader.i72 ], [ %indvars.iv.next.i84, %checked.exit22.i81 ]
  %38 = load ptr addrspace(1), ptr addrspace(1) %call.i33, align 8, !tbaa !26
  %length10.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 8
  %39 = load i32, ptr addrspace(1) %length10.i76, align 8, !tbaa !29
  %40 = zext i32 %39 to i64
  %cmp.not.i.i77 = icmp samesign ult i64 %indvars.iv.i75, %40
  br i1 %cmp.not.i.i77, label %checked.exit.i79, label %if.then.i19.i78

if.then.i19.i78:                                  ; preds = %for.body.i74
  tail call void @llvm.trap()
  unreachable

checked.exit.i79:                                 ; preds = %for.body.i74
  %exitcond.not.i80 = icmp eq i64 %indvars.iv.i75, %conv.i.i65
  br i1 %exitcond.not.i80, label %if.then.i21.i86, label %checked.exit22.i81

if.then.i21.i86:                                  ; preds = %checked.exit.i79
  tail call void @llvm.trap()
  unreachable

checked.exit22.i81:                               ; preds = %checked.exit.i79
  %41 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i67, align 8, !tbaa !32
  %42 = load ptr addrspace(1), ptr addrspace(1) %38, align 8, !tbaa !32
  %arrayidx.i82 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %42, i64 %indvars.iv.i75
  %43 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i82, align 8, !tbaa !33
  %arrayidx16.i83 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %41, i64 %indvars.iv.i75
  store ptr addrspace(1) %43, ptr addrspace(1) %arrayidx16.i83, align 8, !tbaa !33
  %indvars.iv.next.i84 = add nuw nsw i64 %indvars.iv.i75, 1
  %exitcond33.not.i85 = icmp eq i64 %indvars.iv.next.i84, %wide.trip.count32.i73
  br i1 %exitcond33.not.i85, label %for.cond.cleanup.i71, label %for.body.i74, !llvm.loop !34

if.end.i52:                                       ; preds = %for.cond.cleanup.i71, %lor.lhs.false.i48
  %44 = phi i32 [ %cond28.i64, %for.cond.cleanup.i71 ], [ %36, %lor.lhs.false.i48 ]
  %45 = phi i32 [ %37, %for.cond.cleanup.i71 ], [ %35, %lor.lhs.false.i48 ]
  %46 = phi ptr addrspace(1) [ %call1.i.i67, %for.cond.cleanup.i71 ], [ %34, %lor.lhs.false.i48 ]
  %cmp.not.i23.i53 = icmp ult i32 %45, %44
  br i1 %cmp.not.i23.i53, label %list_add.exit88, label %if.then.i24.i54

if.then.i24.i54:                                  ; preds = %if.end.i52
  tail call void @llvm.trap()
  unreachable

list_add.exit88:                                  ; preds = %if.end.i52
  %47 = load ptr addrspace(1), ptr addrspace(1) %46, align 8, !tbaa !32
  %idxprom24.i56 = sext i32 %45 to i64
  %arrayidx25.i57 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %47, i64 %idxprom24.i56
  store ptr addrspace(1) %call.i39, ptr addrspace(1) %arrayidx25.i57, align 8, !tbaa !33
  %inc27.i58 = add nuw i32 %45, 1
  store i32 %inc27.i58, ptr addrspace(1) %size.i49, align 8, !tbaa !28
  %inc22 = add nuw nsw i32 %i13.0213, 1
  %exitcond236.not = icmp eq i32 %inc22, 48
  br i1 %exitcond236.not, label %for.cond.cleanup17, label %for.body18, !llvm.loop !50

for.cond28.loopexit:                              ; preds = %list_add.exit153, %find_interface.exit111
  %.pre = load ptr, ptr addrspace(1) %class.i32, align 8, !tbaa !21
  br label %for.cond28, !llvm.loop !51

for.cond28:                                       ; preds = %for.cond28.loopexit, %for.cond.cleanup10
  %48 = phi ptr [ %.pre, %for.cond28.loopexit ], [ @ListIterator_class, %for.cond.cleanup10 ]
  %interfaces.i = getelementptr inbounds nuw i8, ptr %48, i64 24
  %49 = load ptr, ptr %interfaces.i, align 8, !tbaa !52
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.inc.i, %for.cond28
  %entry1.0.i = phi ptr [ %49, %for.cond28 ], [ %incdec.ptr.i, %for.inc.i ]
  %50 = load i32, ptr %entry1.0.i, align 8, !tbaa !55
  switch i32 %50, label %for.inc.i [
    i32 1, label %find_interface.exit
    i32 0, label %if.then.i
  ]

if.then.i:                                        ; preds = %for.cond.i
  tail call void @llvm.trap()
  unreachable

for.inc.i:                                        ; preds = %for.cond.i
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 16
  br label %for.cond.i, !llvm.loop !57

find_interface.exit:                              ; preds = %for.cond.i
  %methods.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 8
  %51 = load ptr, ptr %methods.i, align 8, !tbaa !58
  %52 = load ptr, ptr %51, align 8, !tbaa !59
  %call30 = tail call zeroext i1 %52(ptr addrspace(1) noundef %call.i31) #6
  br i1 %call30, label %for.body32, label %for.cond.cleanup31

for.cond.cleanup31:                               ; preds = %find_interface.exit
  %53 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !9
  %size5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %53, i64 8
  %54 = load i32, ptr addrspace(1) %size5.i, align 8, !tbaa !28
  %cmp6.i = icmp sgt i32 %54, 0
  br i1 %cmp6.i, label %checked.exit.i.i.lr.ph.i, label %flush.exit

checked.exit.i.i.lr.ph.i:                         ; preds = %for.cond.cleanup31
  %shown.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 16
  br label %checked.exit.i.i.i90

checked.exit.i.i.i90:                             ; preds = %unbox.exit.i, %checked.exit.i.i.lr.ph.i
  %55 = phi i32 [ %54, %checked.exit.i.i.lr.ph.i ], [ %66, %unbox.exit.i ]
  %size7.i = phi ptr addrspace(1) [ %size5.i, %checked.exit.i.i.lr.ph.i ], [ %size.i101, %unbox.exit.i ]
  %56 = phi ptr addrspace(1) [ %53, %checked.exit.i.i.lr.ph.i ], [ %65, %unbox.exit.i ]
  %sub.i.i = add nsw i32 %55, -1
  %57 = load ptr addrspace(1), ptr addrspace(1) %56, align 8, !tbaa !26
  %length.i.i.i91 = getelementptr inbounds nuw i8, ptr addrspace(1) %57, i64 8
  %58 = load i32, ptr addrspace(1) %length.i.i.i91, align 8, !tbaa !29
  %cmp.not.i3.i.i.i92 = icmp ult i32 %sub.i.i, %58
  br i1 %cmp.not.i3.i.i.i92, label %list_remove_last.exit.i, label %if.then.i4.i.i.i93

if.then.i4.i.i.i93:                               ; preds = %checked.exit.i.i.i90
  tail call void @llvm.trap()
  unreachable

list_remove_last.exit.i:                          ; preds = %checked.exit.i.i.i90
  %59 = load ptr addrspace(1), ptr addrspace(1) %57, align 8, !tbaa !32
  %idxprom.i.i.i94 = zext nneg i32 %sub.i.i to i64
  %arrayidx.i.i.i95 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %59, i64 %idxprom.i.i.i94
  %60 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i.i95, align 8, !tbaa !33
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx.i.i.i95, align 8, !tbaa !33
  store i32 %sub.i.i, ptr addrspace(1) %size7.i, align 8, !tbaa !28
  tail call fastcc void @refresh(ptr addrspace(1) noundef %60) #7
  %61 = load i64, ptr addrspace(1) %shown.i, align 8, !tbaa !61
  %mul.i96 = mul i64 %61, 31
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %60, i64 16
  %62 = load ptr addrspace(1), ptr addrspace(1) %value.i, align 8, !tbaa !62
  %tobool.not.i.i97 = icmp eq ptr addrspace(1) %62, null
  br i1 %tobool.not.i.i97, label %unbox.exit.i, label %land.lhs.true.i.i

land.lhs.true.i.i:                                ; preds = %list_remove_last.exit.i
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %62, i64 16
  %63 = load ptr, ptr addrspace(1) %class.i.i, align 8, !tbaa !21
  %cmp.not.i.i98 = icmp eq ptr %63, @BoxedLong_class
  br i1 %cmp.not.i.i98, label %unbox.exit.i, label %if.then.i.i99

if.then.i.i99:                                    ; preds = %land.lhs.true.i.i
  tail call void @llvm.trap()
  unreachable

unbox.exit.i:                                     ; preds = %land.lhs.true.i.i, %list_remove_last.exit.i
  %value.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %62, i64 24
  %64 = load i64, ptr addrspace(1) %value.i.i, align 8, !tbaa !24
  %add.i100 = add i64 %64, %mul.i96
  store i64 %add.i100, ptr addrspace(1) %shown.i, align 8, !tbaa !61
  %65 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !9
  %size.i101 = getelementptr inbounds nuw i8, ptr addrspace(1) %65, i64 8
  %66 = load i32, ptr addrspace(1) %size.i101, align 8, !tbaa !28
  %cmp.i102 = icmp sgt i32 %66, 0
  br i1 %cmp.i102, label %checked.exit.i.i.i90, label %flush.exit, !llvm.loop !63

flush.exit:                                       ; preds = %unbox.exit.i, %for.cond.cleanup31
  %cmp47218 = icmp sgt i64 %n, 0
  br i1 %cmp47218, label %for.body50.lr.ph, label %for.cond.cleanup49

for.body50.lr.ph:                                 ; preds = %flush.exit
  %shown.i173 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 16
  br label %for.body50

for.body32:                                       ; preds = %find_interface.exit
  %67 = load ptr, ptr addrspace(1) %class.i32, align 8, !tbaa !21
  %interfaces.i104 = getelementptr inbounds nuw i8, ptr %67, i64 24
  %68 = load ptr, ptr %interfaces.i104, align 8, !tbaa !52
  br label %for.cond.i105

for.cond.i105:                                    ; preds = %for.inc.i109, %for.body32
  %entry1.0.i106 = phi ptr [ %68, %for.body32 ], [ %incdec.ptr.i110, %for.inc.i109 ]
  %69 = load i32, ptr %entry1.0.i106, align 8, !tbaa !55
  switch i32 %69, label %for.inc.i109 [
    i32 1, label %find_interface.exit111
    i32 0, label %if.then.i107
  ]

if.then.i107:                                     ; preds = %for.cond.i105
  tail call void @llvm.trap()
  unreachable

for.inc.i109:                                     ; preds = %for.cond.i105
  %incdec.ptr.i110 = getelementptr inbounds nuw i8, ptr %entry1.0.i106, i64 16
  br label %for.cond.i105, !llvm.loop !57

find_interface.exit111:                           ; preds = %for.cond.i105
  %methods.i108 = getelementptr inbounds nuw i8, ptr %entry1.0.i106, i64 8
  %70 = load ptr, ptr %methods.i108, align 8, !tbaa !58
  %next36 = getelementptr inbounds nuw i8, ptr %70, i64 8
  %71 = load ptr, ptr %next36, align 8, !tbaa !64
  %call37 = tail call ptr addrspace(1) %71(ptr addrspace(1) noundef %call.i31) #6
  %tobool.not216 = icmp eq ptr addrspace(1) %call37, null
  br i1 %tobool.not216, label %for.cond28.loopexit, label %for.body40

for.body40:                                       ; preds = %find_interface.exit111
  %watched = getelementptr inbounds nuw i8, ptr addrspace(1) %call37, i64 44
  store i8 1, ptr addrspace(1) %watched, align 4, !tbaa !65
  %72 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !9
  %73 = load ptr addrspace(1), ptr addrspace(1) %72, align 8, !tbaa !26
  %tobool.not.i112 = icmp eq ptr addrspace(1) %73, null
  br i1 %tobool.not.i112, label %new_refs.exit.i128, label %lor.lhs.false.i113

lor.lhs.false.i113:                               ; preds = %for.body40
  %size.i114 = getelementptr inbounds nuw i8, ptr addrspace(1) %72, i64 8
  %74 = load i32, ptr addrspace(1) %size.i114, align 8, !tbaa !28
  %length.i115 = getelementptr inbounds nuw i8, ptr addrspace(1) %73, i64 8
  %75 = load i32, ptr addrspace(1) %length.i115, align 8, !tbaa !29
  %cmp.i116 = icmp eq i32 %74, %75
  br i1 %cmp.i116, label %cond.end.i124, label %if.end.i117

cond.end.i124:                                    ; preds = %lor.lhs.false.i113
  %div.i125 = sdiv i32 %74, 2
  %add.i126 = add i32 %div.i125, %74
  %cmp.i.i127 = icmp slt i32 %add.i126, 0
  br i1 %cmp.i.i127, label %if.then.i.i152, label %new_refs.exit.i128

if.then.i.i152:                                   ; preds = %cond.end.i124
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i128:                               ; preds = %cond.end.i124, %for.body40
  %cond28.i129 = phi i32 [ %add.i126, %cond.end.i124 ], [ 10, %for.body40 ]
  %conv.i.i130 = zext nneg i32 %cond28.i129 to i64
  %call.i.i131 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i130, i64 noundef 0) #6
  %call1.i.i132 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i131, ptr addrspace(1) %call1.i.i132, align 8, !tbaa !32
  %length3.i.i133 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i132, i64 8
  store i32 %cond28.i129, ptr addrspace(1) %length3.i.i133, align 8, !tbaa !29
  %size6.i134 = getelementptr inbounds nuw i8, ptr addrspace(1) %72, i64 8
  %76 = load i32, ptr addrspace(1) %size6.i134, align 8, !tbaa !28
  %cmp729.i135 = icmp sgt i32 %76, 0
  br i1 %cmp729.i135, label %for.body.preheader.i137, label %for.cond.cleanup.i136

for.body.preheader.i137:                          ; preds = %new_refs.exit.i128
  %wide.trip.count32.i138 = zext nneg i32 %76 to i64
  br label %for.body.i139

for.cond.cleanup.i136:                            ; preds = %checked.exit22.i146, %new_refs.exit.i128
  store ptr addrspace(1) %call1.i.i132, ptr addrspace(1) %72, align 8, !tbaa !26
  br label %if.end.i117

for.body.i139:                                    ; preds = %checked.exit22.i146, %for.body.preheader.i137
  %indvars.iv.i140 = phi i64 [ 0, %for.body.preheader.i137 ], [ %indvars.iv.next.i149, %checked.exit22.i146 ]
  %77 = load ptr addrspace(1), ptr addrspace(1) %72, align 8, !tbaa !26
  %length10.i141 = getelementptr inbounds nuw i8, ptr addrspace(1) %77, i64 8
  %78 = load i32, ptr addrspace(1) %length10.i141, align 8, !tbaa !29
  %79 = zext i32 %78 to i64
  %cmp.not.i.i142 = icmp samesign ult i64 %indvars.iv.i140, %79
  br i1 %cmp.not.i.i142, label %checked.exit.i144, label %if.then.i19.i143

if.then.i19.i143:                                 ; preds = %for.body.i139
  tail call void @llvm.trap()
  unreachable

checked.exit.i144:                                ; preds = %for.body.i139
  %exitcond.not.i145 = icmp eq i64 %indvars.iv.i140, %conv.i.i130
  br i1 %exitcond.not.i145, label %if.then.i21.i151, label %checked.exit22.i146

if.then.i21.i151:                                 ; preds = %checked.exit.i144
  tail call void @llvm.trap()
  unreachable

checked.exit22.i146:                              ; preds = %checked.exit.i144
  %80 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i132, align 8, !tbaa !32
  %81 = load ptr addrspace(1), ptr addrspace(1) %77, align 8, !tbaa !32
  %arrayidx.i147 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %81, i64 %indvars.iv.i140
  %82 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i147, align 8, !tbaa !33
  %arrayidx16.i148 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %80, i64 %indvars.iv.i140
  store ptr addrspace(1) %82, ptr addrspace(1) %arrayidx16.i148, align 8, !tbaa !33
  %indvars.iv.next.i149 = add nuw nsw i64 %indvars.iv.i140, 1
  %exitcond33.not.i150 = icmp eq i64 %indvars.iv.next.i149, %wide.trip.count32.i138
  br i1 %exitcond33.not.i150, label %for.cond.cleanup.i136, label %for.body.i139, !llvm.loop !34

if.end.i117:                                      ; preds = %for.cond.cleanup.i136, %lor.lhs.false.i113
  %83 = phi i32 [ %cond28.i129, %for.cond.cleanup.i136 ], [ %75, %lor.lhs.false.i113 ]
  %84 = phi i32 [ %76, %for.cond.cleanup.i136 ], [ %74, %lor.lhs.false.i113 ]
  %85 = phi ptr addrspace(1) [ %call1.i.i132, %for.cond.cleanup.i136 ], [ %73, %lor.lhs.false.i113 ]
  %cmp.not.i23.i118 = icmp ult i32 %84, %83
  br i1 %cmp.not.i23.i118, label %list_add.exit153, label %if.then.i24.i119

if.then.i24.i119:                                 ; preds = %if.end.i117
  tail call void @llvm.trap()
  unreachable

list_add.exit153:                                 ; preds = %if.end.i117
  %size20.i120 = getelementptr inbounds nuw i8, ptr addrspace(1) %72, i64 8
  %86 = load ptr addrspace(1), ptr addrspace(1) %85, align 8, !tbaa !32
  %idxprom24.i121 = sext i32 %84 to i64
  %arrayidx25.i122 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %86, i64 %idxprom24.i121
  store ptr addrspace(1) %call37, ptr addrspace(1) %arrayidx25.i122, align 8, !tbaa !33
  %inc27.i123 = add nuw i32 %84, 1
  store i32 %inc27.i123, ptr addrspace(1) %size20.i120, align 8, !tbaa !28
  br label %for.cond28.loopexit

for.cond.cleanup49:                               ; preds = %flush.exit195, %flush.exit
  %computed = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 8
  %87 = load i64, ptr addrspace(1) %computed, align 8, !tbaa !66
  tail call void @print_i64(i64 noundef %87) #6
  %shown = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 16
  %88 = load i64, ptr addrspace(1) %shown, align 8, !tbaa !61
  tail call void @print_i64(i64 noundef %88) #6
  ret void

for.body50:                                       ; preds = %for.body50.lr.ph, %flush.exit195
  %i45.0219 = phi i64 [ 0, %for.body50.lr.ph ], [ %inc57, %flush.exit195 ]
  %89 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !28
  %90 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i155 = mul i64 %90, 6364136223846793005
  %add.i.i.i156 = add i64 %mul.i.i.i155, 1442695040888963407
  store i64 %add.i.i.i156, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i157 = lshr i64 %add.i.i.i156, 32
  %conv.i.i158 = sext i32 %89 to i64
  %mul.i.i159 = mul nsw i64 %shr.i.i157, %conv.i.i158
  %shr3.i.i160 = lshr i64 %mul.i.i159, 32
  %conv4.i.i = trunc nuw i64 %shr3.i.i160 to i32
  %91 = load ptr addrspace(1), ptr addrspace(1) %call.i27, align 8, !tbaa !26
  %92 = load ptr addrspace(1), ptr addrspace(1) %91, align 8, !tbaa !32
  %cmp.not.i.i.i = icmp ugt i32 %89, %conv4.i.i
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body50
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body50
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %91, i64 8
  %93 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !29
  %cmp.not.i3.i.i = icmp ugt i32 %93, %conv4.i.i
  br i1 %cmp.not.i3.i.i, label %pick.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

pick.exit:                                        ; preds = %checked.exit.i.i
  %idxprom.i.i = ashr i64 %mul.i.i159, 32
  %arrayidx.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %92, i64 %idxprom.i.i
  %94 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !33
  %mul.i.i161 = mul i64 %add.i.i.i156, 6364136223846793005
  %add.i.i162 = add i64 %mul.i.i161, 1442695040888963407
  store i64 %add.i.i162, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i163 = lshr i64 %add.i.i162, 32
  %mul.i164 = mul nuw nsw i64 %shr.i163, 1000
  %shr3.i165 = lshr i64 %mul.i164, 32
  %call.i167 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i168 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i167, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i168, align 8, !tbaa !21
  %value1.i169 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i167, i64 24
  store i64 %shr3.i165, ptr addrspace(1) %value1.i169, align 8, !tbaa !24
  tail call fastcc void @set(ptr addrspace(1) noundef %94, ptr addrspace(1) noundef %call.i167) #7
  %95 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !9
  %size5.i170 = getelementptr inbounds nuw i8, ptr addrspace(1) %95, i64 8
  %96 = load i32, ptr addrspace(1) %size5.i170, align 8, !tbaa !28
  %cmp6.i171 = icmp sgt i32 %96, 0
  br i1 %cmp6.i171, label %checked.exit.i.i.i174, label %flush.exit195

checked.exit.i.i.i174:                            ; preds = %pick.exit, %unbox.exit.i190
  %97 = phi i32 [ %108, %unbox.exit.i190 ], [ %96, %pick.exit ]
  %size7.i175 = phi ptr addrspace(1) [ %size.i193, %unbox.exit.i190 ], [ %size5.i170, %pick.exit ]
  %98 = phi ptr addrspace(1) [ %107, %unbox.exit.i190 ], [ %95, %pick.exit ]
  %sub.i.i176 = add nsw i32 %97, -1
  %99 = load ptr addrspace(1), ptr addrspace(1) %98, align 8, !tbaa !26
  %length.i.i.i177 = getelementptr inbounds nuw i8, ptr addrspace(1) %99, i64 8
  %100 = load i32, ptr addrspace(1) %length.i.i.i177, align 8, !tbaa !29
  %cmp.not.i3.i.i.i178 = icmp ult i32 %sub.i.i176, %100
  br i1 %cmp.not.i3.i.i.i178, label %list_remove_last.exit.i180, label %if.then.i4.i.i.i179

if.then.i4.i.i.i179:                              ; preds = %checked.exit.i.i.i174
  tail call void @llvm.trap()
  unreachable

list_remove_last.exit.i180:                       ; preds = %checked.exit.i.i.i174
  %101 = load ptr addrspace(1), ptr addrspace(1) %99, align 8, !tbaa !32
  %idxprom.i.i.i181 = zext nneg i32 %sub.i.i176 to i64
  %arrayidx.i.i.i182 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %101, i64 %idxprom.i.i.i181
  %102 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i.i182, align 8, !tbaa !33
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx.i.i.i182, align 8, !tbaa !33
  store i32 %sub.i.i176, ptr addrspace(1) %size7.i175, align 8, !tbaa !28
  tail call fastcc void @refresh(ptr addrspace(1) noundef %102) #7
  %103 = load i64, ptr addrspace(1) %shown.i173, align 8, !tbaa !61
  %mul.i183 = mul i64 %103, 31
  %value.i184 = getelementptr inbounds nuw i8, ptr addrspace(1) %102, i64 16
  %104 = load ptr addrspace(1), ptr addrspace(1) %value.i184, align 8, !tbaa !62
  %tobool.not.i.i185 = icmp eq ptr addrspace(1) %104, null
  br i1 %tobool.not.i.i185, label %unbox.exit.i190, label %land.lhs.true.i.i186

land.lhs.true.i.i186:                             ; preds = %list_remove_last.exit.i180
  %class.i.i187 = getelementptr inbounds nuw i8, ptr addrspace(1) %104, i64 16
  %105 = load ptr, ptr addrspace(1) %class.i.i187, align 8, !tbaa !21
  %cmp.not.i.i188 = icmp eq ptr %105, @BoxedLong_class
  br i1 %cmp.not.i.i188, label %unbox.exit.i190, label %if.then.i.i189

if.then.i.i189:                                   ; preds = %land.lhs.true.i.i186
  tail call void @llvm.trap()
  unreachable

unbox.exit.i190:                                  ; preds = %land.lhs.true.i.i186, %list_remove_last.exit.i180
  %value.i.i191 = getelementptr inbounds nuw i8, ptr addrspace(1) %104, i64 24
  %106 = load i64, ptr addrspace(1) %value.i.i191, align 8, !tbaa !24
  %add.i192 = add i64 %106, %mul.i183
  store i64 %add.i192, ptr addrspace(1) %shown.i173, align 8, !tbaa !61
  %107 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !9
  %size.i193 = getelementptr inbounds nuw i8, ptr addrspace(1) %107, i64 8
  %108 = load i32, ptr addrspace(1) %size.i193, align 8, !tbaa !28
  %cmp.i194 = icmp sgt i32 %108, 0
  br i1 %cmp.i194, label %checked.exit.i.i.i174, label %flush.exit195, !llvm.loop !63

flush.exit195:                                    ; preds = %unbox.exit.i190, %pick.exit
  %inc57 = add nuw nsw i64 %i45.0219, 1
  %exitcond238.not = icmp eq i64 %inc57, %n
  br i1 %exitcond238.not, label %for.cond.cleanup49, label %for.body50, !llvm.loop !67
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc void @set(ptr addrspace(1) noundef captures(none) %cell, ptr addrspace(1) noundef %value) unnamed_addr #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !21
  %equals = getelementptr inbounds nuw i8, ptr %0, i64 16
  %1 = load ptr, ptr %equals, align 8, !tbaa !68
  %value1 = getelementptr inbounds nuw i8, ptr addrspace(1) %cell, i64 16
  %2 = load ptr addrspace(1), ptr addrspace(1) %value1, align 8, !tbaa !62
  %call = tail call zeroext i1 %1(ptr addrspace(1) noundef %value, ptr addrspace(1) noundef %2) #6
  br i1 %call, label %for.end17, label %if.end

if.end:                                           ; preds = %entry
  store ptr addrspace(1) %value, ptr addrspace(1) %value1, align 8, !tbaa !62
  %observers = getelementptr inbounds nuw i8, ptr addrspace(1) %cell, i64 32
  %3 = load ptr addrspace(1), ptr addrspace(1) %observers, align 8, !tbaa !19
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @ListIterator_class, ptr addrspace(1) %class.i, align 8, !tbaa !21
  store ptr addrspace(1) %3, ptr addrspace(1) %call.i, align 8, !tbaa !37
  br label %for.cond

for.cond.loopexit:                                ; preds = %for.body16, %find_interface.exit18
  %.pre = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  br label %for.cond, !llvm.loop !69

for.cond:                                         ; preds = %for.cond.loopexit, %if.end
  %4 = phi ptr [ %.pre, %for.cond.loopexit ], [ @ListIterator_class, %if.end ]
  %interfaces.i = getelementptr inbounds nuw i8, ptr %4, i64 24
  %5 = load ptr, ptr %interfaces.i, align 8, !tbaa !52
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.inc.i, %for.cond
  %entry1.0.i = phi ptr [ %5, %for.cond ], [ %incdec.ptr.i, %for.inc.i ]
  %6 = load i32, ptr %entry1.0.i, align 8, !tbaa !55
  switch i32 %6, label %for.inc.i [
    i32 1, label %find_interface.exit
    i32 0, label %if.then.i
  ]

if.then.i:                                        ; preds = %for.cond.i
  tail call void @llvm.trap()
  unreachable

for.inc.i:                                        ; preds = %for.cond.i
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 16
  br label %for.cond.i, !llvm.loop !57

find_interface.exit:                              ; preds = %for.cond.i
  %methods.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 8
  %7 = load ptr, ptr %methods.i, align 8, !tbaa !58
  %8 = load ptr, ptr %7, align 8, !tbaa !59
  %call7 = tail call zeroext i1 %8(ptr addrspace(1) noundef %call.i) #6
  br i1 %call7, label %for.body, label %for.end17

for.body:                                         ; preds = %find_interface.exit
  %9 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  %interfaces.i11 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %10 = load ptr, ptr %interfaces.i11, align 8, !tbaa !52
  br label %for.cond.i12

for.cond.i12:                                     ; preds = %for.inc.i16, %for.body
  %entry1.0.i13 = phi ptr [ %10, %for.body ], [ %incdec.ptr.i17, %for.inc.i16 ]
  %11 = load i32, ptr %entry1.0.i13, align 8, !tbaa !55
  switch i32 %11, label %for.inc.i16 [
    i32 1, label %find_interface.exit18
    i32 0, label %if.then.i14
  ]

if.then.i14:                                      ; preds = %for.cond.i12
  tail call void @llvm.trap()
  unreachable

for.inc.i16:                                      ; preds = %for.cond.i12
  %incdec.ptr.i17 = getelementptr inbounds nuw i8, ptr %entry1.0.i13, i64 16
  br label %for.cond.i12, !llvm.loop !57

find_interface.exit18:                            ; preds = %for.cond.i12
  %methods.i15 = getelementptr inbounds nuw i8, ptr %entry1.0.i13, i64 8
  %12 = load ptr, ptr %methods.i15, align 8, !tbaa !58
  %next = getelementptr inbounds nuw i8, ptr %12, i64 8
  %13 = load ptr, ptr %next, align 8, !tbaa !64
  %call13 = tail call ptr addrspace(1) %13(ptr addrspace(1) noundef %call.i) #6
  %tobool.not21 = icmp eq ptr addrspace(1) %call13, null
  br i1 %tobool.not21, label %for.cond.loopexit, label %for.body16

for.body16:                                       ; preds = %find_interface.exit18
  tail call fastcc void @mark(ptr addrspace(1) noundef %call13, i32 noundef 2) #7
  br label %for.cond.loopexit

for.end17:                                        ; preds = %find_interface.exit, %entry
  ret void
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc void @mark(ptr addrspace(1) noundef nonnull %cell, i32 noundef range(i32 1, 3) %state) unnamed_addr #0 gc "statepoint-example" {
entry:
  %state1 = getelementptr inbounds nuw i8, ptr addrspace(1) %cell, i64 40
  %0 = load i32, ptr addrspace(1) %state1, align 8, !tbaa !20
  %cmp.not = icmp slt i32 %0, %state
  br i1 %cmp.not, label %if.end, label %cleanup.cont

if.end:                                           ; preds = %entry
  %cmp3 = icmp eq i32 %0, 0
  store i32 %state, ptr addrspace(1) %state1, align 8, !tbaa !20
  br i1 %cmp3, label %if.end6, label %cleanup.cont

if.end6:                                          ; preds = %if.end
  %watched = getelementptr inbounds nuw i8, ptr addrspace(1) %cell, i64 44
  %1 = load i8, ptr addrspace(1) %watched, align 4, !tbaa !65, !range !70, !noundef !71
  %loadedv7 = trunc nuw i8 %1 to i1
  br i1 %loadedv7, label %if.then8, label %if.end9

if.then8:                                         ; preds = %if.end6
  %2 = load ptr addrspace(1), ptr addrspace(1) %cell, align 8, !tbaa !12
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !9
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !26
  %tobool.not.i = icmp eq ptr addrspace(1) %4, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %if.then8
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %5 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !28
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %6 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !29
  %cmp.i = icmp eq i32 %5, %6
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %5, 2
  %add.i = add i32 %div.i, %5
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %if.then8
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %if.then8 ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #6
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !32
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !29
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %7 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !28
  %cmp729.i = icmp sgt i32 %7, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %7 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %3, align 8, !tbaa !26
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %8 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !26
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %9 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !29
  %10 = zext i32 %9 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %10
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
  %11 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !32
  %12 = load ptr addrspace(1), ptr addrspace(1) %8, align 8, !tbaa !32
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %12, i64 %indvars.iv.i
  %13 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !33
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %11, i64 %indvars.iv.i
  store ptr addrspace(1) %13, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !33
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !34

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %14 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %6, %lor.lhs.false.i ]
  %15 = phi i32 [ %7, %for.cond.cleanup.i ], [ %5, %lor.lhs.false.i ]
  %16 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %4, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %15, %14
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %17 = load ptr addrspace(1), ptr addrspace(1) %16, align 8, !tbaa !32
  %idxprom24.i = sext i32 %15 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %17, i64 %idxprom24.i
  store ptr addrspace(1) %cell, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !33
  %inc27.i = add nuw i32 %15, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !28
  br label %if.end9

if.end9:                                          ; preds = %list_add.exit, %if.end6
  %observers = getelementptr inbounds nuw i8, ptr addrspace(1) %cell, i64 32
  %18 = load ptr addrspace(1), ptr addrspace(1) %observers, align 8, !tbaa !19
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @ListIterator_class, ptr addrspace(1) %class.i, align 8, !tbaa !21
  store ptr addrspace(1) %18, ptr addrspace(1) %call.i, align 8, !tbaa !37
  br label %for.cond

for.cond.loopexit:                                ; preds = %for.body20, %find_interface.exit21
  %.pre = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  br label %for.cond, !llvm.loop !72

for.cond:                                         ; preds = %for.cond.loopexit, %if.end9
  %19 = phi ptr [ %.pre, %for.cond.loopexit ], [ @ListIterator_class, %if.end9 ]
  %interfaces.i = getelementptr inbounds nuw i8, ptr %19, i64 24
  %20 = load ptr, ptr %interfaces.i, align 8, !tbaa !52
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.inc.i, %for.cond
  %entry1.0.i = phi ptr [ %20, %for.cond ], [ %incdec.ptr.i, %for.inc.i ]
  %21 = load i32, ptr %entry1.0.i, align 8, !tbaa !55
  switch i32 %21, label %for.inc.i [
    i32 1, label %find_interface.exit
    i32 0, label %if.then.i
  ]

if.then.i:                                        ; preds = %for.cond.i
  tail call void @llvm.trap()
  unreachable

for.inc.i:                                        ; preds = %for.cond.i
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 16
  br label %for.cond.i, !llvm.loop !57

find_interface.exit:                              ; preds = %for.cond.i
  %methods.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 8
  %22 = load ptr, ptr %methods.i, align 8, !tbaa !58
  %23 = load ptr, ptr %22, align 8, !tbaa !59
  %call11 = tail call zeroext i1 %23(ptr addrspace(1) noundef %call.i) #6
  br i1 %call11, label %for.body, label %cleanup.cont

for.body:                                         ; preds = %find_interface.exit
  %24 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  %interfaces.i14 = getelementptr inbounds nuw i8, ptr %24, i64 24
  %25 = load ptr, ptr %interfaces.i14, align 8, !tbaa !52
  br label %for.cond.i15

for.cond.i15:                                     ; preds = %for.inc.i19, %for.body
  %entry1.0.i16 = phi ptr [ %25, %for.body ], [ %incdec.ptr.i20, %for.inc.i19 ]
  %26 = load i32, ptr %entry1.0.i16, align 8, !tbaa !55
  switch i32 %26, label %for.inc.i19 [
    i32 1, label %find_interface.exit21
    i32 0, label %if.then.i17
  ]

if.then.i17:                                      ; preds = %for.cond.i15
  tail call void @llvm.trap()
  unreachable

for.inc.i19:                                      ; preds = %for.cond.i15
  %incdec.ptr.i20 = getelementptr inbounds nuw i8, ptr %entry1.0.i16, i64 16
  br label %for.cond.i15, !llvm.loop !57

find_interface.exit21:                            ; preds = %for.cond.i15
  %methods.i18 = getelementptr inbounds nuw i8, ptr %entry1.0.i16, i64 8
  %27 = load ptr, ptr %methods.i18, align 8, !tbaa !58
  %next = getelementptr inbounds nuw i8, ptr %27, i64 8
  %28 = load ptr, ptr %next, align 8, !tbaa !64
  %call17 = tail call ptr addrspace(1) %28(ptr addrspace(1) noundef %call.i) #6
  %tobool.not24 = icmp eq ptr addrspace(1) %call17, null
  br i1 %tobool.not24, label %for.cond.loopexit, label %for.body20

for.body20:                                       ; preds = %find_interface.exit21
  tail call fastcc void @mark(ptr addrspace(1) noundef %call17, i32 noundef 1) #7
  br label %for.cond.loopexit

cleanup.cont:                                     ; preds = %find_interface.exit, %if.end, %entry
  ret void
}

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef readonly captures(none) %self) #2 gc "statepoint-example" {
entry:
  %value1 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !24
  %shr = lshr i64 %0, 32
  %xor = xor i64 %shr, %0
  %conv = trunc i64 %xor to i32
  ret i32 %conv
}

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal zeroext i1 @boxed_long_equals(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %other) #2 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %other, null
  br i1 %tobool.not, label %land.end4, label %land.rhs

land.rhs:                                         ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !21
  %cmp = icmp eq ptr %0, @BoxedLong_class
  br i1 %cmp, label %unbox.exit, label %land.end4

unbox.exit:                                       ; preds = %land.rhs
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 24
  %1 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !24
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %2 = load i64, ptr addrspace(1) %value, align 8, !tbaa !24
  %cmp3 = icmp eq i64 %1, %2
  br label %land.end4

land.end4:                                        ; preds = %entry, %unbox.exit, %land.rhs
  %3 = phi i1 [ false, %land.rhs ], [ %cmp3, %unbox.exit ], [ false, %entry ]
  ret i1 %3
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @over_cells(ptr noundef %class, ptr addrspace(1) noundef readonly captures(none) %layer, ptr addrspace(1) noundef captures(none) %random) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #6
  %class1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 24
  store ptr %class, ptr addrspace(1) %class1, align 8, !tbaa !40
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call, align 8, !tbaa !73
  %0 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i = mul i64 %0, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  %1 = lshr i64 %add.i.i, 62
  %conv4.i = trunc nuw nsw i64 %1 to i32
  %add = add nuw nsw i32 %conv4.i, 2
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %layer, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %list_add.exit
  ret ptr addrspace(1) %call

for.body:                                         ; preds = %entry, %list_add.exit
  %2 = phi i64 [ %add.i.i, %entry ], [ %19, %list_add.exit ]
  %left.09 = phi i32 [ %add, %entry ], [ %dec, %list_add.exit ]
  %3 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !73
  %4 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !28
  %mul.i.i.i = mul i64 %2, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %conv.i.i = sext i32 %4 to i64
  %mul.i.i6 = mul nsw i64 %shr.i.i, %conv.i.i
  %shr3.i.i = lshr i64 %mul.i.i6, 32
  %conv4.i.i = trunc nuw i64 %shr3.i.i to i32
  %5 = load ptr addrspace(1), ptr addrspace(1) %layer, align 8, !tbaa !26
  %6 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !32
  %cmp.not.i.i.i = icmp ugt i32 %4, %conv4.i.i
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %7 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !29
  %cmp.not.i3.i.i = icmp ugt i32 %7, %conv4.i.i
  br i1 %cmp.not.i3.i.i, label %pick.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

pick.exit:                                        ; preds = %checked.exit.i.i
  %idxprom.i.i = ashr i64 %mul.i.i6, 32
  %arrayidx.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %6, i64 %idxprom.i.i
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !33
  %9 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !26
  %tobool.not.i = icmp eq ptr addrspace(1) %9, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %pick.exit
  %size.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %10 = load i32, ptr addrspace(1) %size.i7, align 8, !tbaa !28
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %11 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !29
  %cmp.i = icmp eq i32 %10, %11
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %10, 2
  %add.i = add i32 %div.i, %10
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %pick.exit
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %pick.exit ]
  %conv.i.i8 = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i8, i64 noundef 0) #6
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !32
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !29
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %12 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !28
  %cmp729.i = icmp sgt i32 %12, 0
  %.pre = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %12 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %3, align 8, !tbaa !26
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %13 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !26
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 8
  %14 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !29
  %15 = zext i32 %14 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %15
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %conv.i.i8
  br i1 %exitcond.not.i, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i
  %16 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !32
  %17 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !32
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %17, i64 %indvars.iv.i
  %18 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !33
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %16, i64 %indvars.iv.i
  store ptr addrspace(1) %18, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !33
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !34

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %19 = phi i64 [ %.pre, %for.cond.cleanup.i ], [ %add.i.i.i, %lor.lhs.false.i ]
  %20 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %11, %lor.lhs.false.i ]
  %21 = phi i32 [ %12, %for.cond.cleanup.i ], [ %10, %lor.lhs.false.i ]
  %22 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %9, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %21, %20
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %23 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !32
  %idxprom24.i = sext i32 %21 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %23, i64 %idxprom24.i
  store ptr addrspace(1) %8, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !33
  %inc27.i = add nuw i32 %21, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !28
  %dec = add nsw i32 %left.09, -1
  %cmp = icmp sgt i32 %left.09, 1
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !75
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @mean_compute(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %reads) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !73
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @ListIterator_class, ptr addrspace(1) %class.i, align 8, !tbaa !21
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i, align 8, !tbaa !37
  br label %for.cond

for.cond.loopexit:                                ; preds = %unbox.exit, %find_interface.exit17
  %sum.1.lcssa = phi i64 [ %add, %unbox.exit ], [ %sum.0, %find_interface.exit17 ]
  %.pre = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  br label %for.cond, !llvm.loop !76

for.cond:                                         ; preds = %for.cond.loopexit, %entry
  %1 = phi ptr [ @ListIterator_class, %entry ], [ %.pre, %for.cond.loopexit ]
  %sum.0 = phi i64 [ 0, %entry ], [ %sum.1.lcssa, %for.cond.loopexit ]
  %interfaces.i = getelementptr inbounds nuw i8, ptr %1, i64 24
  %2 = load ptr, ptr %interfaces.i, align 8, !tbaa !52
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.inc.i, %for.cond
  %entry1.0.i = phi ptr [ %2, %for.cond ], [ %incdec.ptr.i, %for.inc.i ]
  %3 = load i32, ptr %entry1.0.i, align 8, !tbaa !55
  switch i32 %3, label %for.inc.i [
    i32 1, label %find_interface.exit
    i32 0, label %if.then.i
  ]

if.then.i:                                        ; preds = %for.cond.i
  tail call void @llvm.trap()
  unreachable

for.inc.i:                                        ; preds = %for.cond.i
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 16
  br label %for.cond.i, !llvm.loop !57

find_interface.exit:                              ; preds = %for.cond.i
  %methods.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 8
  %4 = load ptr, ptr %methods.i, align 8, !tbaa !58
  %5 = load ptr, ptr %4, align 8, !tbaa !59
  %call2 = tail call zeroext i1 %5(ptr addrspace(1) noundef %call.i) #6
  br i1 %call2, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %find_interface.exit
  %6 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !73
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %7 = load i32, ptr addrspace(1) %size, align 8, !tbaa !28
  %cmp = icmp eq i32 %7, 0
  br i1 %cmp, label %if.then, label %if.end

for.body:                                         ; preds = %find_interface.exit
  %8 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  %interfaces.i10 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %9 = load ptr, ptr %interfaces.i10, align 8, !tbaa !52
  br label %for.cond.i11

for.cond.i11:                                     ; preds = %for.inc.i15, %for.body
  %entry1.0.i12 = phi ptr [ %9, %for.body ], [ %incdec.ptr.i16, %for.inc.i15 ]
  %10 = load i32, ptr %entry1.0.i12, align 8, !tbaa !55
  switch i32 %10, label %for.inc.i15 [
    i32 1, label %find_interface.exit17
    i32 0, label %if.then.i13
  ]

if.then.i13:                                      ; preds = %for.cond.i11
  tail call void @llvm.trap()
  unreachable

for.inc.i15:                                      ; preds = %for.cond.i11
  %incdec.ptr.i16 = getelementptr inbounds nuw i8, ptr %entry1.0.i12, i64 16
  br label %for.cond.i11, !llvm.loop !57

find_interface.exit17:                            ; preds = %for.cond.i11
  %methods.i14 = getelementptr inbounds nuw i8, ptr %entry1.0.i12, i64 8
  %11 = load ptr, ptr %methods.i14, align 8, !tbaa !58
  %next = getelementptr inbounds nuw i8, ptr %11, i64 8
  %12 = load ptr, ptr %next, align 8, !tbaa !64
  %call6 = tail call ptr addrspace(1) %12(ptr addrspace(1) noundef %call.i) #6
  %tobool.not28 = icmp eq ptr addrspace(1) %call6, null
  br i1 %tobool.not28, label %for.cond.loopexit, label %for.body9

for.body9:                                        ; preds = %find_interface.exit17
  %call10 = tail call fastcc ptr addrspace(1) @get(ptr addrspace(1) noundef nonnull %call6, ptr addrspace(1) noundef %reads) #7
  %tobool.not.i = icmp eq ptr addrspace(1) %call10, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %for.body9
  %class.i18 = getelementptr inbounds nuw i8, ptr addrspace(1) %call10, i64 16
  %13 = load ptr, ptr addrspace(1) %class.i18, align 8, !tbaa !21
  %cmp.not.i = icmp eq ptr %13, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i19

if.then.i19:                                      ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %for.body9, %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call10, i64 24
  %14 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !24
  %add = add i64 %14, %sum.0
  br label %for.cond.loopexit

if.then:                                          ; preds = %for.cond.cleanup
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %for.cond.cleanup
  %conv = sext i32 %7 to i64
  %div = sdiv i64 %sum.0, %conv
  %call.i20 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i21 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i21, align 8, !tbaa !21
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20, i64 24
  store i64 %div, ptr addrspace(1) %value1.i, align 8, !tbaa !24
  ret ptr addrspace(1) %call.i20
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @get(ptr addrspace(1) noundef %cell, ptr addrspace(1) noundef captures(none) %reads) unnamed_addr #0 gc "statepoint-example" {
entry:
  tail call fastcc void @refresh(ptr addrspace(1) noundef %cell) #7
  %0 = load ptr addrspace(1), ptr addrspace(1) %reads, align 8, !tbaa !26
  %tobool.not.i = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %entry
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %reads, i64 8
  %1 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !28
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %2 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !29
  %cmp.i = icmp eq i32 %1, %2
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
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #6
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !32
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !29
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %reads, i64 8
  %3 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !28
  %cmp729.i = icmp sgt i32 %3, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %3 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %reads, align 8, !tbaa !26
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %4 = load ptr addrspace(1), ptr addrspace(1) %reads, align 8, !tbaa !26
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %5 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !29
  %6 = zext i32 %5 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %6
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
  %7 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !32
  %8 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !32
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !33
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv.i
  store ptr addrspace(1) %9, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !33
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !34

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %10 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %2, %lor.lhs.false.i ]
  %11 = phi i32 [ %3, %for.cond.cleanup.i ], [ %1, %lor.lhs.false.i ]
  %12 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %0, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %11, %10
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %reads, i64 8
  %13 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !32
  %idxprom24.i = sext i32 %11 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %13, i64 %idxprom24.i
  store ptr addrspace(1) %cell, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !33
  %inc27.i = add nuw i32 %11, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !28
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %cell, i64 16
  %14 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !62
  ret ptr addrspace(1) %14
}

; Function Attrs: nounwind uwtable
define internal fastcc void @refresh(ptr addrspace(1) noundef %cell) unnamed_addr #0 gc "statepoint-example" {
entry:
  %state = getelementptr inbounds nuw i8, ptr addrspace(1) %cell, i64 40
  %sources = getelementptr inbounds nuw i8, ptr addrspace(1) %cell, i64 24
  br label %for.cond

for.cond:                                         ; preds = %list_get.exit, %entry
  %indvars.iv = phi i64 [ %indvars.iv.next, %list_get.exit ], [ 0, %entry ]
  %0 = load i32, ptr addrspace(1) %state, align 8, !tbaa !20
  switch i32 %0, label %if.end56 [
    i32 1, label %land.rhs
    i32 2, label %if.then
  ]

land.rhs:                                         ; preds = %for.cond
  %1 = load ptr addrspace(1), ptr addrspace(1) %sources, align 8, !tbaa !18
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !28
  %3 = sext i32 %2 to i64
  %cmp1 = icmp slt i64 %indvars.iv, %3
  br i1 %cmp1, label %checked.exit.i, label %if.end56

checked.exit.i:                                   ; preds = %land.rhs
  %4 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !26
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %5 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !29
  %6 = zext i32 %5 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %6
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %7 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !32
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !33
  tail call fastcc void @refresh(ptr addrspace(1) noundef %8) #7
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  br label %for.cond, !llvm.loop !77

if.then:                                          ; preds = %for.cond
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %formula = getelementptr inbounds nuw i8, ptr addrspace(1) %cell, i64 8
  %9 = load ptr addrspace(1), ptr addrspace(1) %formula, align 8, !tbaa !17
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 24
  %10 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !40
  %11 = load ptr, ptr %10, align 8, !tbaa !78
  %call6 = tail call ptr addrspace(1) %11(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call.i) #6
  %12 = load ptr addrspace(1), ptr addrspace(1) %sources, align 8, !tbaa !18
  %size.i27 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %13 = load i32, ptr addrspace(1) %size.i27, align 8, !tbaa !28
  %size1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %14 = load i32, ptr addrspace(1) %size1.i, align 8, !tbaa !28
  %cmp.not.i = icmp eq i32 %13, %14
  br i1 %cmp.not.i, label %for.cond.preheader.split.i, label %if.then9

for.cond.preheader.split.i:                       ; preds = %if.then
  %cmp317.i = icmp slt i32 %13, 1
  br i1 %cmp317.i, label %if.end, label %for.body.lr.ph.i

for.body.lr.ph.i:                                 ; preds = %for.cond.preheader.split.i
  %15 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !26
  %16 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !32
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %17 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !29
  %18 = zext i32 %17 to i64
  %19 = zext nneg i32 %13 to i64
  br label %checked.exit.i.i

for.cond.i:                                       ; preds = %list_get.exit16.i
  %indvars.iv.next107 = add nuw nsw i64 %indvars.iv106, 1
  %exitcond20.not.i = icmp eq i64 %indvars.iv.next107, %19
  br i1 %exitcond20.not.i, label %if.end, label %checked.exit.i.i, !llvm.loop !80

checked.exit.i.i:                                 ; preds = %for.cond.i, %for.body.lr.ph.i
  %indvars.iv106 = phi i64 [ %indvars.iv.next107, %for.cond.i ], [ 0, %for.body.lr.ph.i ]
  %exitcond.not.i = icmp eq i64 %indvars.iv106, %18
  br i1 %exitcond.not.i, label %if.then.i4.i.i, label %list_get.exit.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %20 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !26
  %length.i11.i = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %21 = load i32, ptr addrspace(1) %length.i11.i, align 8, !tbaa !29
  %22 = zext i32 %21 to i64
  %cmp.not.i3.i12.i = icmp samesign ult i64 %indvars.iv106, %22
  br i1 %cmp.not.i3.i12.i, label %list_get.exit16.i, label %if.then.i4.i13.i

if.then.i4.i13.i:                                 ; preds = %list_get.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit16.i:                                ; preds = %list_get.exit.i
  %23 = load ptr addrspace(1), ptr addrspace(1) %20, align 8, !tbaa !32
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %16, i64 %indvars.iv106
  %24 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !33
  %arrayidx.i15.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %23, i64 %indvars.iv106
  %25 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i15.i, align 8, !tbaa !33
  %cmp5.not.i = icmp eq ptr addrspace(1) %24, %25
  br i1 %cmp5.not.i, label %for.cond.i, label %if.then9

if.then9:                                         ; preds = %list_get.exit16.i, %if.then
  %call.i28 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i28, i64 16
  store ptr @ListIterator_class, ptr addrspace(1) %class.i, align 8, !tbaa !21
  store ptr addrspace(1) %12, ptr addrspace(1) %call.i28, align 8, !tbaa !37
  br label %for.cond12

for.cond12.loopexit:                              ; preds = %list_set.exit.i, %list_remove_last.exit.i, %find_interface.exit41
  %.pre = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  br label %for.cond12, !llvm.loop !81

for.cond12:                                       ; preds = %for.cond12.loopexit, %if.then9
  %26 = phi ptr [ %.pre, %for.cond12.loopexit ], [ @ListIterator_class, %if.then9 ]
  %interfaces.i = getelementptr inbounds nuw i8, ptr %26, i64 24
  %27 = load ptr, ptr %interfaces.i, align 8, !tbaa !52
  br label %for.cond.i30

for.cond.i30:                                     ; preds = %for.inc.i, %for.cond12
  %entry1.0.i = phi ptr [ %27, %for.cond12 ], [ %incdec.ptr.i, %for.inc.i ]
  %28 = load i32, ptr %entry1.0.i, align 8, !tbaa !55
  switch i32 %28, label %for.inc.i [
    i32 1, label %find_interface.exit
    i32 0, label %if.then.i
  ]

if.then.i:                                        ; preds = %for.cond.i30
  tail call void @llvm.trap()
  unreachable

for.inc.i:                                        ; preds = %for.cond.i30
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 16
  br label %for.cond.i30, !llvm.loop !57

find_interface.exit:                              ; preds = %for.cond.i30
  %methods.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 8
  %29 = load ptr, ptr %methods.i, align 8, !tbaa !58
  %30 = load ptr, ptr %29, align 8, !tbaa !59
  %call16 = tail call zeroext i1 %30(ptr addrspace(1) noundef %call.i28) #6
  br i1 %call16, label %for.body18, label %for.cond.cleanup17

for.cond.cleanup17:                               ; preds = %find_interface.exit
  %call.i31 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i32 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i31, i64 16
  store ptr @ListIterator_class, ptr addrspace(1) %class.i32, align 8, !tbaa !21
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i31, align 8, !tbaa !37
  br label %for.cond31

for.body18:                                       ; preds = %find_interface.exit
  %31 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  %interfaces.i34 = getelementptr inbounds nuw i8, ptr %31, i64 24
  %32 = load ptr, ptr %interfaces.i34, align 8, !tbaa !52
  br label %for.cond.i35

for.cond.i35:                                     ; preds = %for.inc.i39, %for.body18
  %entry1.0.i36 = phi ptr [ %32, %for.body18 ], [ %incdec.ptr.i40, %for.inc.i39 ]
  %33 = load i32, ptr %entry1.0.i36, align 8, !tbaa !55
  switch i32 %33, label %for.inc.i39 [
    i32 1, label %find_interface.exit41
    i32 0, label %if.then.i37
  ]

if.then.i37:                                      ; preds = %for.cond.i35
  tail call void @llvm.trap()
  unreachable

for.inc.i39:                                      ; preds = %for.cond.i35
  %incdec.ptr.i40 = getelementptr inbounds nuw i8, ptr %entry1.0.i36, i64 16
  br label %for.cond.i35, !llvm.loop !57

find_interface.exit41:                            ; preds = %for.cond.i35
  %methods.i38 = getelementptr inbounds nuw i8, ptr %entry1.0.i36, i64 8
  %34 = load ptr, ptr %methods.i38, align 8, !tbaa !58
  %next = getelementptr inbounds nuw i8, ptr %34, i64 8
  %35 = load ptr, ptr %next, align 8, !tbaa !64
  %call22 = tail call ptr addrspace(1) %35(ptr addrspace(1) noundef %call.i28) #6
  %tobool.not93 = icmp eq ptr addrspace(1) %call22, null
  br i1 %tobool.not93, label %for.cond12.loopexit, label %for.body25

for.body25:                                       ; preds = %find_interface.exit41
  %observers1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call22, i64 32
  %36 = load ptr addrspace(1), ptr addrspace(1) %observers1.i, align 8, !tbaa !19
  %37 = load ptr addrspace(1), ptr addrspace(1) %36, align 8, !tbaa !26
  %38 = load ptr addrspace(1), ptr addrspace(1) %37, align 8, !tbaa !32
  %size.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %36, i64 8
  %39 = load i32, ptr addrspace(1) %size.i.i, align 8, !tbaa !28
  %cmp.not.i.i28.not.i = icmp eq i32 %39, 0
  br i1 %cmp.not.i.i28.not.i, label %if.then.i.i.i, label %checked.exit.i.lr.ph.i

checked.exit.i.lr.ph.i:                           ; preds = %for.body25
  %length.i.i42 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  %40 = load i32, ptr addrspace(1) %length.i.i42, align 8, !tbaa !29
  br label %checked.exit.i.i43

if.then.i.i.i:                                    ; preds = %for.body25, %while.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i43:                               ; preds = %while.body.i, %checked.exit.i.lr.ph.i
  %at.029.i = phi i32 [ 0, %checked.exit.i.lr.ph.i ], [ %inc.i49, %while.body.i ]
  %exitcond.not.i44 = icmp eq i32 %at.029.i, %40
  br i1 %exitcond.not.i44, label %if.then.i4.i.i51, label %list_get.exit.i45

if.then.i4.i.i51:                                 ; preds = %checked.exit.i.i43
  tail call void @llvm.trap()
  unreachable

list_get.exit.i45:                                ; preds = %checked.exit.i.i43
  %idxprom.i.i46 = sext i32 %at.029.i to i64
  %arrayidx.i.i47 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %38, i64 %idxprom.i.i46
  %41 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i47, align 8, !tbaa !33
  %cmp.not.i48 = icmp eq ptr addrspace(1) %41, %cell
  br i1 %cmp.not.i48, label %checked.exit.i.i.i, label %while.body.i

while.body.i:                                     ; preds = %list_get.exit.i45
  %inc.i49 = add nuw i32 %at.029.i, 1
  %exitcond33.not.i = icmp eq i32 %inc.i49, %39
  br i1 %exitcond33.not.i, label %if.then.i.i.i, label %checked.exit.i.i43, !llvm.loop !82

checked.exit.i.i.i:                               ; preds = %list_get.exit.i45
  %sub.i.i = add i32 %39, -1
  %cmp.not.i3.i.i.i = icmp ult i32 %sub.i.i, %40
  br i1 %cmp.not.i3.i.i.i, label %list_remove_last.exit.i, label %if.then.i4.i.i.i

if.then.i4.i.i.i:                                 ; preds = %checked.exit.i.i.i
  tail call void @llvm.trap()
  unreachable

list_remove_last.exit.i:                          ; preds = %checked.exit.i.i.i
  %idxprom.i.i.i = sext i32 %sub.i.i to i64
  %arrayidx.i.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %38, i64 %idxprom.i.i.i
  %42 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i.i, align 8, !tbaa !33
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx.i.i.i, align 8, !tbaa !33
  store i32 %sub.i.i, ptr addrspace(1) %size.i.i, align 8, !tbaa !28
  %cmp3.i = icmp slt i32 %at.029.i, %sub.i.i
  br i1 %cmp3.i, label %if.then.i50, label %for.cond12.loopexit

if.then.i50:                                      ; preds = %list_remove_last.exit.i
  %43 = load ptr addrspace(1), ptr addrspace(1) %36, align 8, !tbaa !26
  %44 = load ptr addrspace(1), ptr addrspace(1) %43, align 8, !tbaa !32
  %cmp.not.i.i9.i = icmp ult i32 %at.029.i, %sub.i.i
  br i1 %cmp.not.i.i9.i, label %checked.exit.i11.i, label %if.then.i.i10.i

if.then.i.i10.i:                                  ; preds = %if.then.i50
  tail call void @llvm.trap()
  unreachable

checked.exit.i11.i:                               ; preds = %if.then.i50
  %length.i12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %43, i64 8
  %45 = load i32, ptr addrspace(1) %length.i12.i, align 8, !tbaa !29
  %cmp.not.i3.i13.i = icmp ult i32 %at.029.i, %45
  br i1 %cmp.not.i3.i13.i, label %list_set.exit.i, label %if.then.i4.i14.i

if.then.i4.i14.i:                                 ; preds = %checked.exit.i11.i
  tail call void @llvm.trap()
  unreachable

list_set.exit.i:                                  ; preds = %checked.exit.i11.i
  %arrayidx.i16.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %44, i64 %idxprom.i.i46
  store ptr addrspace(1) %42, ptr addrspace(1) %arrayidx.i16.i, align 8, !tbaa !33
  br label %for.cond12.loopexit

for.cond31.loopexit:                              ; preds = %list_add.exit, %find_interface.exit69
  %.pre109 = load ptr, ptr addrspace(1) %class.i32, align 8, !tbaa !21
  br label %for.cond31, !llvm.loop !83

for.cond31:                                       ; preds = %for.cond31.loopexit, %for.cond.cleanup17
  %46 = phi ptr [ %.pre109, %for.cond31.loopexit ], [ @ListIterator_class, %for.cond.cleanup17 ]
  %interfaces.i53 = getelementptr inbounds nuw i8, ptr %46, i64 24
  %47 = load ptr, ptr %interfaces.i53, align 8, !tbaa !52
  br label %for.cond.i54

for.cond.i54:                                     ; preds = %for.inc.i58, %for.cond31
  %entry1.0.i55 = phi ptr [ %47, %for.cond31 ], [ %incdec.ptr.i59, %for.inc.i58 ]
  %48 = load i32, ptr %entry1.0.i55, align 8, !tbaa !55
  switch i32 %48, label %for.inc.i58 [
    i32 1, label %find_interface.exit60
    i32 0, label %if.then.i56
  ]

if.then.i56:                                      ; preds = %for.cond.i54
  tail call void @llvm.trap()
  unreachable

for.inc.i58:                                      ; preds = %for.cond.i54
  %incdec.ptr.i59 = getelementptr inbounds nuw i8, ptr %entry1.0.i55, i64 16
  br label %for.cond.i54, !llvm.loop !57

find_interface.exit60:                            ; preds = %for.cond.i54
  %methods.i57 = getelementptr inbounds nuw i8, ptr %entry1.0.i55, i64 8
  %49 = load ptr, ptr %methods.i57, align 8, !tbaa !58
  %50 = load ptr, ptr %49, align 8, !tbaa !59
  %call36 = tail call zeroext i1 %50(ptr addrspace(1) noundef %call.i31) #6
  br i1 %call36, label %for.body40, label %for.cond.cleanup39

for.cond.cleanup39:                               ; preds = %find_interface.exit60
  store ptr addrspace(1) %call.i, ptr addrspace(1) %sources, align 8, !tbaa !18
  br label %if.end

for.body40:                                       ; preds = %find_interface.exit60
  %51 = load ptr, ptr addrspace(1) %class.i32, align 8, !tbaa !21
  %interfaces.i62 = getelementptr inbounds nuw i8, ptr %51, i64 24
  %52 = load ptr, ptr %interfaces.i62, align 8, !tbaa !52
  br label %for.cond.i63

for.cond.i63:                                     ; preds = %for.inc.i67, %for.body40
  %entry1.0.i64 = phi ptr [ %52, %for.body40 ], [ %incdec.ptr.i68, %for.inc.i67 ]
  %53 = load i32, ptr %entry1.0.i64, align 8, !tbaa !55
  switch i32 %53, label %for.inc.i67 [
    i32 1, label %find_interface.exit69
    i32 0, label %if.then.i65
  ]

if.then.i65:                                      ; preds = %for.cond.i63
  tail call void @llvm.trap()
  unreachable

for.inc.i67:                                      ; preds = %for.cond.i63
  %incdec.ptr.i68 = getelementptr inbounds nuw i8, ptr %entry1.0.i64, i64 16
  br label %for.cond.i63, !llvm.loop !57

find_interface.exit69:                            ; preds = %for.cond.i63
  %methods.i66 = getelementptr inbounds nuw i8, ptr %entry1.0.i64, i64 8
  %54 = load ptr, ptr %methods.i66, align 8, !tbaa !58
  %next45 = getelementptr inbounds nuw i8, ptr %54, i64 8
  %55 = load ptr, ptr %next45, align 8, !tbaa !64
  %call46 = tail call ptr addrspace(1) %55(ptr addrspace(1) noundef %call.i31) #6
  %tobool48.not95 = icmp eq ptr addrspace(1) %call46, null
  br i1 %tobool48.not95, label %for.cond31.loopexit, label %for.body50

for.body50:                                       ; preds = %find_interface.exit69
  %observers = getelementptr inbounds nuw i8, ptr addrspace(1) %call46, i64 32
  %56 = load ptr addrspace(1), ptr addrspace(1) %observers, align 8, !tbaa !19
  %57 = load ptr addrspace(1), ptr addrspace(1) %56, align 8, !tbaa !26
  %tobool.not.i = icmp eq ptr addrspace(1) %57, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %for.body50
  %size.i70 = getelementptr inbounds nuw i8, ptr addrspace(1) %56, i64 8
  %58 = load i32, ptr addrspace(1) %size.i70, align 8, !tbaa !28
  %length.i71 = getelementptr inbounds nuw i8, ptr addrspace(1) %57, i64 8
  %59 = load i32, ptr addrspace(1) %length.i71, align 8, !tbaa !29
  %cmp.i = icmp eq i32 %58, %59
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %58, 2
  %add.i = add i32 %div.i, %58
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i77, label %new_refs.exit.i

if.then.i.i77:                                    ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %for.body50
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %for.body50 ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #6
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !32
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !29
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %56, i64 8
  %60 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !28
  %cmp729.i = icmp sgt i32 %60, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %60 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %56, align 8, !tbaa !26
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %61 = load ptr addrspace(1), ptr addrspace(1) %56, align 8, !tbaa !26
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %61, i64 8
  %62 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !29
  %63 = zext i32 %62 to i64
  %cmp.not.i.i72 = icmp samesign ult i64 %indvars.iv.i, %63
  br i1 %cmp.not.i.i72, label %checked.exit.i73, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i73:                                 ; preds = %for.body.i
  %exitcond.not.i74 = icmp eq i64 %indvars.iv.i, %conv.i.i
  br i1 %exitcond.not.i74, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i73
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i73
  %64 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !32
  %65 = load ptr addrspace(1), ptr addrspace(1) %61, align 8, !tbaa !32
  %arrayidx.i75 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %65, i64 %indvars.iv.i
  %66 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i75, align 8, !tbaa !33
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %64, i64 %indvars.iv.i
  store ptr addrspace(1) %66, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !33
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i76 = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i76, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !34

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %67 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %59, %lor.lhs.false.i ]
  %68 = phi i32 [ %60, %for.cond.cleanup.i ], [ %58, %lor.lhs.false.i ]
  %69 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %57, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %68, %67
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %56, i64 8
  %70 = load ptr addrspace(1), ptr addrspace(1) %69, align 8, !tbaa !32
  %idxprom24.i = sext i32 %68 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %70, i64 %idxprom24.i
  store ptr addrspace(1) %cell, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !33
  %inc27.i = add nuw i32 %68, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !28
  br label %for.cond31.loopexit

if.end:                                           ; preds = %for.cond.i, %for.cond.preheader.split.i, %for.cond.cleanup39
  %71 = load ptr addrspace(1), ptr addrspace(1) %cell, align 8, !tbaa !12
  %computed = getelementptr inbounds nuw i8, ptr addrspace(1) %71, i64 8
  %72 = load i64, ptr addrspace(1) %computed, align 8, !tbaa !66
  %inc55 = add i64 %72, 1
  store i64 %inc55, ptr addrspace(1) %computed, align 8, !tbaa !66
  tail call fastcc void @set(ptr addrspace(1) noundef %cell, ptr addrspace(1) noundef %call6) #7
  br label %if.end56

if.end56:                                         ; preds = %for.cond, %land.rhs, %if.end
  store i32 0, ptr addrspace(1) %state, align 8, !tbaa !20
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @spread_compute(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %reads) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !43
  %call = tail call fastcc ptr addrspace(1) @get(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %reads) #7
  %tobool.not = icmp eq ptr addrspace(1) %call, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !21
  %cmp.not = icmp eq ptr %1, @Pair_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !84
  %tobool.not.i = icmp eq ptr addrspace(1) %2, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %if.end
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 16
  %3 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  %cmp.not.i = icmp eq ptr %3, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %if.end, %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 24
  %4 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !24
  %5 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !86
  %tobool.not.i5 = icmp eq ptr addrspace(1) %5, null
  br i1 %tobool.not.i5, label %unbox.exit11, label %land.lhs.true.i6

land.lhs.true.i6:                                 ; preds = %unbox.exit
  %class.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 16
  %6 = load ptr, ptr addrspace(1) %class.i7, align 8, !tbaa !21
  %cmp.not.i8 = icmp eq ptr %6, @BoxedLong_class
  br i1 %cmp.not.i8, label %unbox.exit11, label %if.then.i9

if.then.i9:                                       ; preds = %land.lhs.true.i6
  tail call void @llvm.trap()
  unreachable

unbox.exit11:                                     ; preds = %unbox.exit, %land.lhs.true.i6
  %value.i10 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 24
  %7 = load i64, ptr addrspace(1) %value.i10, align 8, !tbaa !24
  %sub = sub i64 %4, %7
  %amount = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 32
  %8 = load i64, ptr addrspace(1) %amount, align 8, !tbaa !45
  %add = add i64 %sub, %8
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i12, align 8, !tbaa !21
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i64 %add, ptr addrspace(1) %value1.i, align 8, !tbaa !24
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @pair_equals(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %other) #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %other, null
  br i1 %tobool.not, label %land.end27, label %land.rhs

land.rhs:                                         ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !21
  %cmp = icmp eq ptr %0, @Pair_class
  br i1 %cmp, label %if.end, label %land.end27

if.end:                                           ; preds = %land.rhs
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !86
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %2 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !21
  %equals = getelementptr inbounds nuw i8, ptr %2, i64 16
  %3 = load ptr, ptr %equals, align 8, !tbaa !68
  %4 = load ptr addrspace(1), ptr addrspace(1) %other, align 8, !tbaa !86
  %call = tail call zeroext i1 %3(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %4) #6
  br i1 %call, label %land.lhs.true17, label %land.end27

land.lhs.true17:                                  ; preds = %if.end
  %5 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !21
  %cmp19.not = icmp eq ptr %5, @Pair_class
  br i1 %cmp19.not, label %if.end21, label %if.then20

if.then20:                                        ; preds = %land.lhs.true17
  tail call void @llvm.trap()
  unreachable

if.end21:                                         ; preds = %land.lhs.true17
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %6 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !84
  %class13 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 16
  %7 = load ptr, ptr addrspace(1) %class13, align 8, !tbaa !21
  %equals14 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %8 = load ptr, ptr %equals14, align 8, !tbaa !68
  %second23 = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 8
  %9 = load ptr addrspace(1), ptr addrspace(1) %second23, align 8, !tbaa !84
  %call24 = tail call zeroext i1 %8(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %9) #6
  br label %land.end27

land.end27:                                       ; preds = %entry, %if.end21, %if.end, %land.rhs
  %10 = phi i1 [ false, %if.end ], [ false, %land.rhs ], [ %call24, %if.end21 ], [ false, %entry ]
  ret i1 %10
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @extremes_compute(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %reads) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !73
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @ListIterator_class, ptr addrspace(1) %class.i, align 8, !tbaa !21
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i, align 8, !tbaa !37
  br label %for.cond

for.cond.loopexit:                                ; preds = %unbox.exit47, %if.then19, %find_interface.exit24
  %most.1.lcssa = phi ptr addrspace(1) [ %most.0, %find_interface.exit24 ], [ %call10, %if.then19 ], [ %most.0, %unbox.exit47 ]
  %least.1.lcssa = phi ptr addrspace(1) [ %least.0, %find_interface.exit24 ], [ %least.2, %if.then19 ], [ %least.2, %unbox.exit47 ]
  %.pre = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  br label %for.cond, !llvm.loop !87

for.cond:                                         ; preds = %for.cond.loopexit, %entry
  %1 = phi ptr [ @ListIterator_class, %entry ], [ %.pre, %for.cond.loopexit ]
  %most.0 = phi ptr addrspace(1) [ null, %entry ], [ %most.1.lcssa, %for.cond.loopexit ]
  %least.0 = phi ptr addrspace(1) [ null, %entry ], [ %least.1.lcssa, %for.cond.loopexit ]
  %interfaces.i = getelementptr inbounds nuw i8, ptr %1, i64 24
  %2 = load ptr, ptr %interfaces.i, align 8, !tbaa !52
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.inc.i, %for.cond
  %entry1.0.i = phi ptr [ %2, %for.cond ], [ %incdec.ptr.i, %for.inc.i ]
  %3 = load i32, ptr %entry1.0.i, align 8, !tbaa !55
  switch i32 %3, label %for.inc.i [
    i32 1, label %find_interface.exit
    i32 0, label %if.then.i
  ]

if.then.i:                                        ; preds = %for.cond.i
  tail call void @llvm.trap()
  unreachable

for.inc.i:                                        ; preds = %for.cond.i
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 16
  br label %for.cond.i, !llvm.loop !57

find_interface.exit:                              ; preds = %for.cond.i
  %methods.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 8
  %4 = load ptr, ptr %methods.i, align 8, !tbaa !58
  %5 = load ptr, ptr %4, align 8, !tbaa !59
  %call2 = tail call zeroext i1 %5(ptr addrspace(1) noundef %call.i) #6
  br i1 %call2, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %find_interface.exit
  %call22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #6
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call22, i64 16
  store ptr @Pair_class, ptr addrspace(1) %class, align 8, !tbaa !21
  store ptr addrspace(1) %least.0, ptr addrspace(1) %call22, align 8, !tbaa !86
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %call22, i64 8
  store ptr addrspace(1) %most.0, ptr addrspace(1) %second, align 8, !tbaa !84
  ret ptr addrspace(1) %call22

for.body:                                         ; preds = %find_interface.exit
  %6 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  %interfaces.i17 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %7 = load ptr, ptr %interfaces.i17, align 8, !tbaa !52
  br label %for.cond.i18

for.cond.i18:                                     ; preds = %for.inc.i22, %for.body
  %entry1.0.i19 = phi ptr [ %7, %for.body ], [ %incdec.ptr.i23, %for.inc.i22 ]
  %8 = load i32, ptr %entry1.0.i19, align 8, !tbaa !55
  switch i32 %8, label %for.inc.i22 [
    i32 1, label %find_interface.exit24
    i32 0, label %if.then.i20
  ]

if.then.i20:                                      ; preds = %for.cond.i18
  tail call void @llvm.trap()
  unreachable

for.inc.i22:                                      ; preds = %for.cond.i18
  %incdec.ptr.i23 = getelementptr inbounds nuw i8, ptr %entry1.0.i19, i64 16
  br label %for.cond.i18, !llvm.loop !57

find_interface.exit24:                            ; preds = %for.cond.i18
  %methods.i21 = getelementptr inbounds nuw i8, ptr %entry1.0.i19, i64 8
  %9 = load ptr, ptr %methods.i21, align 8, !tbaa !58
  %next = getelementptr inbounds nuw i8, ptr %9, i64 8
  %10 = load ptr, ptr %next, align 8, !tbaa !64
  %call6 = tail call ptr addrspace(1) %10(ptr addrspace(1) noundef %call.i) #6
  %tobool.not70 = icmp eq ptr addrspace(1) %call6, null
  br i1 %tobool.not70, label %for.cond.loopexit, label %for.body9

for.body9:                                        ; preds = %find_interface.exit24
  %call10 = tail call fastcc ptr addrspace(1) @get(ptr addrspace(1) noundef nonnull %call6, ptr addrspace(1) noundef %reads) #7
  %tobool11.not = icmp eq ptr addrspace(1) %least.0, null
  br i1 %tobool11.not, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body9
  %tobool.not.i = icmp eq ptr addrspace(1) %call10, null
  br i1 %tobool.not.i, label %land.lhs.true.i28, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %lor.lhs.false
  %class.i25 = getelementptr inbounds nuw i8, ptr addrspace(1) %call10, i64 16
  %11 = load ptr, ptr addrspace(1) %class.i25, align 8, !tbaa !21
  %cmp.not.i = icmp eq ptr %11, @BoxedLong_class
  br i1 %cmp.not.i, label %land.lhs.true.i28, label %if.then.i26

if.then.i26:                                      ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

land.lhs.true.i28:                                ; preds = %land.lhs.true.i, %lor.lhs.false
  %class.i29 = getelementptr inbounds nuw i8, ptr addrspace(1) %least.0, i64 16
  %12 = load ptr, ptr addrspace(1) %class.i29, align 8, !tbaa !21
  %cmp.not.i30 = icmp eq ptr %12, @BoxedLong_class
  br i1 %cmp.not.i30, label %unbox.exit33, label %if.then.i31

if.then.i31:                                      ; preds = %land.lhs.true.i28
  tail call void @llvm.trap()
  unreachable

unbox.exit33:                                     ; preds = %land.lhs.true.i28
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call10, i64 24
  %13 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !24
  %value.i32 = getelementptr inbounds nuw i8, ptr addrspace(1) %least.0, i64 24
  %14 = load i64, ptr addrspace(1) %value.i32, align 8, !tbaa !24
  %cmp = icmp slt i64 %13, %14
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %unbox.exit33, %for.body9
  br label %if.end

if.end:                                           ; preds = %if.then, %unbox.exit33
  %least.2 = phi ptr addrspace(1) [ %call10, %if.then ], [ %least.0, %unbox.exit33 ]
  %tobool14.not = icmp eq ptr addrspace(1) %most.0, null
  br i1 %tobool14.not, label %if.then19, label %lor.lhs.false15

lor.lhs.false15:                                  ; preds = %if.end
  %tobool.not.i34 = icmp eq ptr addrspace(1) %call10, null
  br i1 %tobool.not.i34, label %land.lhs.true.i42, label %land.lhs.true.i35

land.lhs.true.i35:                                ; preds = %lor.lhs.false15
  %class.i36 = getelementptr inbounds nuw i8, ptr addrspace(1) %call10, i64 16
  %15 = load ptr, ptr addrspace(1) %class.i36, align 8, !tbaa !21
  %cmp.not.i37 = icmp eq ptr %15, @BoxedLong_class
  br i1 %cmp.not.i37, label %land.lhs.true.i42, label %if.then.i38

if.then.i38:                                      ; preds = %land.lhs.true.i35
  tail call void @llvm.trap()
  unreachable

land.lhs.true.i42:                                ; preds = %land.lhs.true.i35, %lor.lhs.false15
  %class.i43 = getelementptr inbounds nuw i8, ptr addrspace(1) %most.0, i64 16
  %16 = load ptr, ptr addrspace(1) %class.i43, align 8, !tbaa !21
  %cmp.not.i44 = icmp eq ptr %16, @BoxedLong_class
  br i1 %cmp.not.i44, label %unbox.exit47, label %if.then.i45

if.then.i45:                                      ; preds = %land.lhs.true.i42
  tail call void @llvm.trap()
  unreachable

unbox.exit47:                                     ; preds = %land.lhs.true.i42
  %value.i39 = getelementptr inbounds nuw i8, ptr addrspace(1) %call10, i64 24
  %17 = load i64, ptr addrspace(1) %value.i39, align 8, !tbaa !24
  %value.i46 = getelementptr inbounds nuw i8, ptr addrspace(1) %most.0, i64 24
  %18 = load i64, ptr addrspace(1) %value.i46, align 8, !tbaa !24
  %cmp18 = icmp sgt i64 %17, %18
  br i1 %cmp18, label %if.then19, label %for.cond.loopexit

if.then19:                                        ; preds = %unbox.exit47, %if.end
  br label %for.cond.loopexit
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @markup_compute(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %reads) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !43
  %call = tail call fastcc ptr addrspace(1) @get(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %reads) #7
  %tobool.not.i = icmp eq ptr addrspace(1) %call, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  %1 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  %cmp.not.i = icmp eq ptr %1, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %entry, %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 24
  %2 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !24
  %amount = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 32
  %3 = load i64, ptr addrspace(1) %amount, align 8, !tbaa !45
  %add = add i64 %3, 100
  %mul = mul i64 %add, %2
  %div = sdiv i64 %mul, 100
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i2, align 8, !tbaa !21
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i64 %div, ptr addrspace(1) %value1.i, align 8, !tbaa !24
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @cap_compute(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %reads) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !43
  %call = tail call fastcc ptr addrspace(1) @get(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %reads) #7
  %tobool.not.i = icmp eq ptr addrspace(1) %call, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  %1 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  %cmp.not.i = icmp eq ptr %1, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %entry, %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 24
  %2 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !24
  %amount = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 32
  %3 = load i64, ptr addrspace(1) %amount, align 8, !tbaa !45
  %cmp.not = icmp sgt i64 %2, %3
  br i1 %cmp.not, label %cond.false, label %cond.end

cond.false:                                       ; preds = %unbox.exit
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %class.i4 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i4, align 8, !tbaa !21
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i64 %3, ptr addrspace(1) %value1.i, align 8, !tbaa !24
  br label %cond.end

cond.end:                                         ; preds = %unbox.exit, %cond.false
  %cond = phi ptr addrspace(1) [ %call.i, %cond.false ], [ %call, %unbox.exit ]
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @choice_compute(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %reads) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !46
  %call = tail call fastcc ptr addrspace(1) @get(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %reads) #7
  %tobool.not.i = icmp eq ptr addrspace(1) %call, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  %1 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !21
  %cmp.not.i = icmp eq ptr %1, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %entry, %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 24
  %2 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !24
  %div = sdiv i64 %2, 200
  %3 = and i64 %div, 1
  %cmp = icmp eq i64 %3, 0
  %cond.in.v = select i1 %cmp, i64 8, i64 16
  %cond.in = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 %cond.in.v
  %cond = load ptr addrspace(1), ptr addrspace(1) %cond.in, align 8, !tbaa !33
  %call2 = tail call fastcc ptr addrspace(1) @get(ptr addrspace(1) noundef %cond, ptr addrspace(1) noundef %reads) #7
  ret ptr addrspace(1) %call2
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal zeroext i1 @list_has_next(ptr addrspace(1) noundef readonly captures(none) %self) #4 gc "statepoint-example" {
entry:
  %at = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i32, ptr addrspace(1) %at, align 8, !tbaa !88
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !37
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !28
  %cmp = icmp slt i32 %0, %2
  ret i1 %cmp
}

; Function Attrs: nounwind memory(read, argmem: readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal ptr addrspace(1) @list_next(ptr addrspace(1) noundef captures(none) %self) #5 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !37
  %at = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %1 = load i32, ptr addrspace(1) %at, align 8, !tbaa !88
  %inc = add i32 %1, 1
  store i32 %inc, ptr addrspace(1) %at, align 8, !tbaa !88
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !26
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !32
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %4 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !28
  %cmp.not.i.i = icmp ult i32 %1, %4
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %entry
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %5 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !29
  %cmp.not.i3.i = icmp ult i32 %1, %5
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %idxprom.i = sext i32 %1 to i64
  %arrayidx.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom.i
  %6 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !33
  ret ptr addrspace(1) %6
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind memory(read, argmem: readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nobuiltin nounwind "no-builtins" }
attributes #7 = { nobuiltin "no-builtins" }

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
!10 = !{!"", !11, i64 0, !8, i64 8, !8, i64 16}
!11 = !{!"any pointer", !4, i64 0}
!12 = !{!13, !11, i64 0}
!13 = !{!"", !11, i64 0, !14, i64 8, !15, i64 16, !11, i64 24, !11, i64 32, !3, i64 40, !16, i64 44}
!14 = !{!"p1 _ZTS7Formula", !11, i64 0}
!15 = !{!"p1 _ZTS6Object", !11, i64 0}
!16 = !{!"_Bool", !4, i64 0}
!17 = !{!13, !14, i64 8}
!18 = !{!13, !11, i64 24}
!19 = !{!13, !11, i64 32}
!20 = !{!13, !3, i64 40}
!21 = !{!22, !23, i64 16}
!22 = !{!"Object", !4, i64 0, !23, i64 16}
!23 = !{!"p1 _ZTS11ObjectClass", !11, i64 0}
!24 = !{!25, !8, i64 24}
!25 = !{!"", !4, i64 0, !15, i64 16, !8, i64 24}
!26 = !{!27, !11, i64 0}
!27 = !{!"", !11, i64 0, !3, i64 8}
!28 = !{!27, !3, i64 8}
!29 = !{!30, !3, i64 8}
!30 = !{!"", !31, i64 0, !3, i64 8, !3, i64 12}
!31 = !{!"any p2 pointer", !11, i64 0}
!32 = !{!30, !31, i64 0}
!33 = !{!11, !11, i64 0}
!34 = distinct !{!34, !35}
!35 = !{!"llvm.loop.mustprogress"}
!36 = distinct !{!36, !35}
!37 = !{!38, !11, i64 0}
!38 = !{!"", !11, i64 0, !4, i64 8, !15, i64 16, !3, i64 24}
!39 = distinct !{!39, !35}
!40 = !{!41, !42, i64 24}
!41 = !{!"Formula", !4, i64 0, !42, i64 24}
!42 = !{!"p1 _ZTS12FormulaClass", !11, i64 0}
!43 = !{!44, !11, i64 0}
!44 = !{!"", !11, i64 0, !4, i64 8, !14, i64 24, !8, i64 32}
!45 = !{!44, !8, i64 32}
!46 = !{!47, !11, i64 0}
!47 = !{!"", !11, i64 0, !11, i64 8, !11, i64 16, !4, i64 24, !14, i64 24}
!48 = !{!47, !11, i64 8}
!49 = !{!47, !11, i64 16}
!50 = distinct !{!50, !35}
!51 = distinct !{!51, !35}
!52 = !{!53, !11, i64 24}
!53 = !{!"ObjectClass", !54, i64 0, !11, i64 8, !11, i64 16, !11, i64 24}
!54 = !{!"p1 omnipotent char", !11, i64 0}
!55 = !{!56, !3, i64 0}
!56 = !{!"", !3, i64 0, !11, i64 8}
!57 = distinct !{!57, !35}
!58 = !{!56, !11, i64 8}
!59 = !{!60, !11, i64 0}
!60 = !{!"", !11, i64 0, !11, i64 8}
!61 = !{!10, !8, i64 16}
!62 = !{!13, !15, i64 16}
!63 = distinct !{!63, !35}
!64 = !{!60, !11, i64 8}
!65 = !{!13, !16, i64 44}
!66 = !{!10, !8, i64 8}
!67 = distinct !{!67, !35}
!68 = !{!53, !11, i64 16}
!69 = distinct !{!69, !35}
!70 = !{i8 0, i8 2}
!71 = !{}
!72 = distinct !{!72, !35}
!73 = !{!74, !11, i64 0}
!74 = !{!"", !11, i64 0, !4, i64 8, !14, i64 24}
!75 = distinct !{!75, !35}
!76 = distinct !{!76, !35}
!77 = distinct !{!77, !35}
!78 = !{!79, !11, i64 0}
!79 = !{!"FormulaClass", !11, i64 0}
!80 = distinct !{!80, !35}
!81 = distinct !{!81, !35}
!82 = distinct !{!82, !35}
!83 = distinct !{!83, !35}
!84 = !{!85, !15, i64 8}
!85 = !{!"", !15, i64 0, !15, i64 8, !4, i64 16, !15, i64 16}
!86 = !{!85, !15, i64 0}
!87 = distinct !{!87, !35}
!88 = !{!38, !3, i64 24}
