; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.CursorClass = type { ptr, ptr }
%struct.CollectorClass = type { ptr, ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }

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
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store i64 109, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %0 = tail call i64 @llvm.smin.i64(i64 %n, i64 1000)
  %.tr = trunc i64 %0 to i32
  %conv = shl i32 %.tr, 2
  %call.i21 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #7
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 200, i64 noundef 0) #7
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 200, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i21, align 8, !tbaa !14
  %cmp.i.i = icmp slt i32 %conv, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_ints.exit.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

new_ints.exit.i:                                  ; preds = %entry
  %conv.i.i = zext nneg i32 %conv to i64
  %mul.i.i = shl nuw nsw i64 %conv.i.i, 2
  %add1.i.i = or disjoint i64 %mul.i.i, 8
  %call.i40.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %add1.i.i) #7
  store i32 %conv, ptr addrspace(1) %call.i40.i, align 4, !tbaa !2
  %norms.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i21, i64 8
  store ptr addrspace(1) %call.i40.i, ptr addrspace(1) %norms.i, align 8, !tbaa !16
  %call.i46.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %add1.i.i) #7
  store i32 %conv, ptr addrspace(1) %call.i46.i, align 4, !tbaa !2
  %topics.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i21, i64 16
  store ptr addrspace(1) %call.i46.i, ptr addrspace(1) %topics.i, align 8, !tbaa !17
  br label %for.body.i

for.cond9.preheader.i:                            ; preds = %checked.exit.i
  %cmp1082.not.i = icmp eq i32 %conv, 0
  br i1 %cmp1082.not.i, label %random_index.exit, label %for.body12.i

for.body.i:                                       ; preds = %checked.exit.i, %new_ints.exit.i
  %indvars.iv.i = phi i64 [ 0, %new_ints.exit.i ], [ %indvars.iv.next.i, %checked.exit.i ]
  %call4.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  %call.i48.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store i32 16, ptr addrspace(1) %call.i48.i, align 4, !tbaa !2
  store ptr addrspace(1) %call.i48.i, ptr addrspace(1) %call4.i, align 8, !tbaa !18
  %last.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call4.i, i64 16
  store i32 -1, ptr addrspace(1) %last.i, align 8, !tbaa !20
  %1 = load ptr addrspace(1), ptr addrspace(1) %call.i21, align 8, !tbaa !14
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %2 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %3 = zext i32 %2 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %3
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i49.i

if.then.i49.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %4 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %4, i64 %indvars.iv.i
  store ptr addrspace(1) %call4.i, ptr addrspace(1) %arrayidx.i, align 8, !tbaa !21
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, 200
  br i1 %exitcond.not.i, label %for.cond9.preheader.i, label %for.body.i, !llvm.loop !22

for.body12.i:                                     ; preds = %for.cond9.preheader.i, %for.cond.cleanup51.i
  %indvars.iv91.i = phi i64 [ %indvars.iv.next92.i, %for.cond.cleanup51.i ], [ 0, %for.cond9.preheader.i ]
  %call.i50.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 808) #7
  store i32 200, ptr addrspace(1) %call.i50.i, align 4, !tbaa !2
  %5 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %5, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i51.i = mul nuw nsw i64 %shr.i.i, 30
  %shr3.i.i = lshr i64 %mul.i51.i, 32
  %conv4.i.i = trunc nuw nsw i64 %shr3.i.i to i32
  %add.i = add nuw nsw i32 %conv4.i.i, 5
  %elements21.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i50.i, i64 8
  br label %checked.exit67.i

for.cond.cleanup19.i:                             ; preds = %checked.exit67.i
  %6 = load ptr addrspace(1), ptr addrspace(1) %norms.i, align 8, !tbaa !16
  %7 = load i32, ptr addrspace(1) %6, align 4, !tbaa !2
  %8 = zext i32 %7 to i64
  %cmp.not.i52.i = icmp samesign ult i64 %indvars.iv91.i, %8
  br i1 %cmp.not.i52.i, label %checked.exit54.i, label %if.then.i53.i

if.then.i53.i:                                    ; preds = %for.cond.cleanup19.i
  tail call void @llvm.trap()
  unreachable

checked.exit54.i:                                 ; preds = %for.cond.cleanup19.i
  %elements33.i = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %conv.i = uitofp nneg i32 %add.i to float
  %div.i = fdiv float %conv.i, 2.000000e+01
  %add31.i = fadd float %div.i, 2.500000e-01
  %arrayidx38.i = getelementptr inbounds nuw float, ptr addrspace(1) %elements33.i, i64 %indvars.iv91.i
  store float %add31.i, ptr addrspace(1) %arrayidx38.i, align 4, !tbaa !24
  %mul.i.i55.i = mul i64 %add.i.i3.i.i, 6364136223846793005
  %add.i.i56.i = add i64 %mul.i.i55.i, 1442695040888963407
  store i64 %add.i.i56.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %9 = load ptr addrspace(1), ptr addrspace(1) %topics.i, align 8, !tbaa !17
  %10 = load i32, ptr addrspace(1) %9, align 4, !tbaa !2
  %11 = zext i32 %10 to i64
  %cmp.not.i61.i = icmp samesign ult i64 %indvars.iv91.i, %11
  br i1 %cmp.not.i61.i, label %checked.exit63.i, label %if.then.i62.i

if.then.i62.i:                                    ; preds = %checked.exit54.i
  tail call void @llvm.trap()
  unreachable

checked.exit63.i:                                 ; preds = %checked.exit54.i
  %elements41.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %shr.i57.i = lshr i64 %add.i.i56.i, 32
  %mul.i58.i = mul nuw nsw i64 %shr.i57.i, 12
  %shr3.i59.i = lshr i64 %mul.i58.i, 32
  %conv4.i60.i = trunc nuw nsw i64 %shr3.i59.i to i32
  %arrayidx46.i = getelementptr inbounds nuw i32, ptr addrspace(1) %elements41.i, i64 %indvars.iv91.i
  store i32 %conv4.i60.i, ptr addrspace(1) %arrayidx46.i, align 4, !tbaa !2
  %.pre95.i = load i32, ptr addrspace(1) %call.i50.i, align 4, !tbaa !2
  %12 = trunc nuw nsw i64 %indvars.iv91.i to i32
  br label %for.body52.i

checked.exit67.i:                                 ; preds = %checked.exit67.i, %for.body12.i
  %i16.080.i = phi i32 [ 0, %for.body12.i ], [ %inc29.i, %checked.exit67.i ]
  %add.i.i3.i7879.i = phi i64 [ %add.i.i.i, %for.body12.i ], [ %add.i.i3.i.i, %checked.exit67.i ]
  %mul.i.i.i.i = mul i64 %add.i.i3.i7879.i, 6364136223846793005
  %add.i.i.i.i = add i64 %mul.i.i.i.i, 1442695040888963407
  %mul.i.i2.i.i = mul i64 %add.i.i.i.i, 6364136223846793005
  %add.i.i3.i.i = add i64 %mul.i.i2.i.i, 1442695040888963407
  %shr.i.i.i = lshr i64 %add.i.i.i.i, 32
  %mul.i.i64.i = mul nuw nsw i64 %shr.i.i.i, 200
  %shr3.i.i.i = lshr i64 %mul.i.i64.i, 32
  %add.i.i = add nuw nsw i64 %shr3.i.i.i, 1
  %shr.i4.i.i = lshr i64 %add.i.i3.i.i, 32
  %mul.i5.i.i = mul nuw nsw i64 %add.i.i, %shr.i4.i.i
  %shr3.i6.i.i = lshr i64 %mul.i5.i.i, 32
  %arrayidx26.i = getelementptr inbounds nuw i32, ptr addrspace(1) %elements21.i, i64 %shr3.i6.i.i
  %13 = load i32, ptr addrspace(1) %arrayidx26.i, align 4, !tbaa !2
  %inc27.i = add i32 %13, 1
  store i32 %inc27.i, ptr addrspace(1) %arrayidx26.i, align 4, !tbaa !2
  %inc29.i = add nuw nsw i32 %i16.080.i, 1
  %exitcond86.not.i = icmp eq i32 %inc29.i, %add.i
  br i1 %exitcond86.not.i, label %for.cond.cleanup19.i, label %checked.exit67.i, !llvm.loop !26

for.cond.cleanup51.i:                             ; preds = %for.inc77.i
  %indvars.iv.next92.i = add nuw nsw i64 %indvars.iv91.i, 1
  %exitcond94.not.i = icmp eq i64 %indvars.iv.next92.i, %conv.i.i
  br i1 %exitcond94.not.i, label %random_index.exit, label %for.body12.i, !llvm.loop !27

for.body52.i:                                     ; preds = %for.inc77.i, %checked.exit63.i
  %14 = phi i32 [ %.pre95.i, %checked.exit63.i ], [ %27, %for.inc77.i ]
  %indvars.iv87.i = phi i64 [ 0, %checked.exit63.i ], [ %indvars.iv.next88.i, %for.inc77.i ]
  %15 = zext i32 %14 to i64
  %cmp.not.i68.i = icmp samesign ult i64 %indvars.iv87.i, %15
  br i1 %cmp.not.i68.i, label %checked.exit70.i, label %if.then.i69.i

if.then.i69.i:                                    ; preds = %for.body52.i
  tail call void @llvm.trap()
  unreachable

checked.exit70.i:                                 ; preds = %for.body52.i
  %arrayidx57.i = getelementptr inbounds nuw i32, ptr addrspace(1) %elements21.i, i64 %indvars.iv87.i
  %16 = load i32, ptr addrspace(1) %arrayidx57.i, align 4, !tbaa !2
  %cmp58.i = icmp eq i32 %16, 0
  br i1 %cmp58.i, label %for.inc77.i, label %if.end.i

if.end.i:                                         ; preds = %checked.exit70.i
  %17 = load ptr addrspace(1), ptr addrspace(1) %call.i21, align 8, !tbaa !14
  %length64.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %18 = load i32, ptr addrspace(1) %length64.i, align 8, !tbaa !13
  %19 = zext i32 %18 to i64
  %cmp.not.i71.i = icmp samesign ult i64 %indvars.iv87.i, %19
  br i1 %cmp.not.i71.i, label %checked.exit73.i, label %if.then.i72.i

if.then.i72.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

checked.exit73.i:                                 ; preds = %if.end.i
  %20 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !9
  %arrayidx67.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %20, i64 %indvars.iv87.i
  %21 = load ptr addrspace(1), ptr addrspace(1) %arrayidx67.i, align 8, !tbaa !21
  %last68.i = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 16
  %22 = load i32, ptr addrspace(1) %last68.i, align 8, !tbaa !20
  %sub.i = sub i32 %12, %22
  tail call fastcc void @put_number(ptr addrspace(1) noundef %21, i32 noundef %sub.i) #8
  %23 = load i32, ptr addrspace(1) %call.i50.i, align 4, !tbaa !2
  %24 = zext i32 %23 to i64
  %cmp.not.i74.i = icmp samesign ult i64 %indvars.iv87.i, %24
  br i1 %cmp.not.i74.i, label %checked.exit76.i, label %if.then.i75.i

if.then.i75.i:                                    ; preds = %checked.exit73.i
  tail call void @llvm.trap()
  unreachable

checked.exit76.i:                                 ; preds = %checked.exit73.i
  %25 = load i32, ptr addrspace(1) %arrayidx57.i, align 4, !tbaa !2
  tail call fastcc void @put_number(ptr addrspace(1) noundef %21, i32 noundef %25) #8
  store i32 %12, ptr addrspace(1) %last68.i, align 8, !tbaa !20
  %pages75.i = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 12
  %26 = load i32, ptr addrspace(1) %pages75.i, align 4, !tbaa !28
  %inc76.i = add i32 %26, 1
  store i32 %inc76.i, ptr addrspace(1) %pages75.i, align 4, !tbaa !28
  %.pre.i = load i32, ptr addrspace(1) %call.i50.i, align 4, !tbaa !2
  br label %for.inc77.i

for.inc77.i:                                      ; preds = %checked.exit76.i, %checked.exit70.i
  %27 = phi i32 [ %14, %checked.exit70.i ], [ %.pre.i, %checked.exit76.i ]
  %indvars.iv.next88.i = add nuw nsw i64 %indvars.iv87.i, 1
  %exitcond90.not.i = icmp eq i64 %indvars.iv.next88.i, 200
  br i1 %exitcond90.not.i, label %for.cond.cleanup51.i, label %for.body52.i, !llvm.loop !29

random_index.exit:                                ; preds = %for.cond.cleanup51.i, %for.cond9.preheader.i
  %cmp234 = icmp sgt i64 %n, 0
  br i1 %cmp234, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond.cleanup10, %random_index.exit
  %digest.0.lcssa = phi i64 [ 0, %random_index.exit ], [ %add32, %for.cond.cleanup10 ]
  %matches.0.lcssa = phi i64 [ 0, %random_index.exit ], [ %matches.1.lcssa, %for.cond.cleanup10 ]
  tail call void @print_i64(i64 noundef %matches.0.lcssa) #7
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #7
  ret void

for.body:                                         ; preds = %random_index.exit, %for.cond.cleanup10
  %matches.037 = phi i64 [ %matches.1.lcssa, %for.cond.cleanup10 ], [ 0, %random_index.exit ]
  %digest.036 = phi i64 [ %add32, %for.cond.cleanup10 ], [ 0, %random_index.exit ]
  %i.035 = phi i64 [ %inc34, %for.cond.cleanup10 ], [ 0, %random_index.exit ]
  %call4 = tail call fastcc ptr addrspace(1) @random_query(ptr addrspace(1) noundef %call.i21, ptr addrspace(1) noundef %call.i, i32 noundef 2) #8
  %call.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 16
  store ptr @Best_class, ptr addrspace(1) %class.i, align 8, !tbaa !30
  %call.i.i23 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i23, ptr addrspace(1) %call.i22, align 8, !tbaa !33
  %28 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i24 = mul i64 %28, 6364136223846793005
  %add.i.i.i25 = add i64 %mul.i.i.i24, 1442695040888963407
  store i64 %add.i.i.i25, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp.i = icmp sgt i64 %add.i.i.i25, -1
  br i1 %cmp.i, label %random_collector.exit, label %if.end.i26

if.end.i26:                                       ; preds = %for.body
  %call4.i27 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  %class5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call4.i27, i64 16
  store ptr @Facets_class, ptr addrspace(1) %class5.i, align 8, !tbaa !30
  %29 = load ptr addrspace(1), ptr addrspace(1) %topics.i, align 8, !tbaa !17
  store ptr addrspace(1) %29, ptr addrspace(1) %call4.i27, align 8, !tbaa !36
  %call.i10.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 12, i64 noundef 0) #7
  %call1.i.i29 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i10.i, ptr addrspace(1) %call1.i.i29, align 8, !tbaa !9
  %length3.i.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i29, i64 8
  store i32 12, ptr addrspace(1) %length3.i.i30, align 8, !tbaa !13
  %counts.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call4.i27, i64 8
  store ptr addrspace(1) %call1.i.i29, ptr addrspace(1) %counts.i, align 8, !tbaa !38
  %call10.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  %class11.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call10.i, i64 16
  store ptr @Both_class, ptr addrspace(1) %class11.i, align 8, !tbaa !30
  store ptr addrspace(1) %call.i22, ptr addrspace(1) %call10.i, align 8, !tbaa !39
  %second.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call10.i, i64 8
  store ptr addrspace(1) %call4.i27, ptr addrspace(1) %second.i, align 8, !tbaa !41
  br label %random_collector.exit

random_collector.exit:                            ; preds = %for.body, %if.end.i26
  %retval.0.i = phi ptr addrspace(1) [ %call10.i, %if.end.i26 ], [ %call.i22, %for.body ]
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call4, i64 16
  %30 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !42
  %31 = load ptr, ptr %30, align 8, !tbaa !45
  %call6 = tail call i32 %31(ptr addrspace(1) noundef %call4, i32 noundef 0) #7
  %cmp8.not31 = icmp eq i32 %call6, 2147483647
  br i1 %cmp8.not31, label %for.cond.cleanup10, label %for.body11.lr.ph

for.body11.lr.ph:                                 ; preds = %random_collector.exit
  %class20 = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i, i64 16
  br label %for.body11

for.cond.cleanup10:                               ; preds = %for.body11, %random_collector.exit
  %matches.1.lcssa = phi i64 [ %matches.037, %random_collector.exit ], [ %inc, %for.body11 ]
  %mul26 = mul i64 %digest.036, 31
  %class29 = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i, i64 16
  %32 = load ptr, ptr addrspace(1) %class29, align 8, !tbaa !30
  %digest30 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %33 = load ptr, ptr %digest30, align 8, !tbaa !47
  %call31 = tail call i64 %33(ptr addrspace(1) noundef %retval.0.i) #7
  %add32 = add i64 %call31, %mul26
  %inc34 = add nuw nsw i64 %i.035, 1
  %exitcond.not = icmp eq i64 %inc34, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !49

for.body11:                                       ; preds = %for.body11.lr.ph, %for.body11
  %matches.133 = phi i64 [ %matches.037, %for.body11.lr.ph ], [ %inc, %for.body11 ]
  %page.032 = phi i32 [ %call6, %for.body11.lr.ph ], [ %call25, %for.body11 ]
  %call12 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store i32 %page.032, ptr addrspace(1) %call12, align 4, !tbaa !50
  %34 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !42
  %score = getelementptr inbounds nuw i8, ptr %34, i64 8
  %35 = load ptr, ptr %score, align 8, !tbaa !52
  %call17 = tail call float %35(ptr addrspace(1) noundef %call4) #7
  %score18 = getelementptr inbounds nuw i8, ptr addrspace(1) %call12, i64 4
  store float %call17, ptr addrspace(1) %score18, align 4, !tbaa !53
  %36 = load ptr, ptr addrspace(1) %class20, align 8, !tbaa !30
  %37 = load ptr, ptr %36, align 8, !tbaa !54
  tail call void %37(ptr addrspace(1) noundef %retval.0.i, ptr addrspace(1) noundef %call12) #7
  %inc = add i64 %matches.133, 1
  %38 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !42
  %39 = load ptr, ptr %38, align 8, !tbaa !45
  %add = add nsw i32 %page.032, 1
  %call25 = tail call i32 %39(ptr addrspace(1) noundef %call4, i32 noundef %add) #7
  %cmp8.not = icmp eq i32 %call25, 2147483647
  br i1 %cmp8.not, label %for.cond.cleanup10, label %for.body11, !llvm.loop !55
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @random_query(ptr addrspace(1) noundef %index, ptr addrspace(1) noundef %random, i32 noundef %depth) unnamed_addr #0 gc "statepoint-example" {
entry:
  %cmp = icmp eq i32 %depth, 0
  br i1 %cmp, label %if.then, label %cond.end

cond.end:                                         ; preds = %entry
  %0 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i = mul i64 %0, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %cmp1 = icmp ult i64 %add.i.i, 4611686018427387904
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %entry, %cond.end
  %call2 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 24) #7
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call2, i64 16
  store ptr @Term_class, ptr addrspace(1) %class, align 8, !tbaa !42
  %1 = load ptr addrspace(1), ptr addrspace(1) %index, align 8, !tbaa !14
  %2 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !9
  %3 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %3, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i37 = mul nuw nsw i64 %shr.i.i, 200
  %shr3.i.i = lshr i64 %mul.i.i37, 32
  %add.i = add nuw nsw i64 %shr3.i.i, 1
  %mul.i.i2.i = mul i64 %add.i.i.i, 6364136223846793005
  %add.i.i3.i = add i64 %mul.i.i2.i, 1442695040888963407
  store i64 %add.i.i3.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i4.i = lshr i64 %add.i.i3.i, 32
  %mul.i5.i = mul nuw nsw i64 %add.i, %shr.i4.i
  %shr3.i6.i = lshr i64 %mul.i5.i, 32
  %conv4.i7.i = trunc nuw nsw i64 %shr3.i6.i to i32
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %4 = load i32, ptr addrspace(1) %length, align 8, !tbaa !13
  %cmp.not.i = icmp ugt i32 %4, %conv4.i7.i
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %if.then
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %if.then
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %2, i64 %shr3.i6.i
  %5 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !21
  store ptr addrspace(1) %5, ptr addrspace(1) %call2, align 8, !tbaa !56
  %norms = getelementptr inbounds nuw i8, ptr addrspace(1) %index, i64 8
  %6 = load ptr addrspace(1), ptr addrspace(1) %norms, align 8, !tbaa !16
  %norms6 = getelementptr inbounds nuw i8, ptr addrspace(1) %call2, i64 8
  store ptr addrspace(1) %6, ptr addrspace(1) %norms6, align 8, !tbaa !59
  %page = getelementptr inbounds nuw i8, ptr addrspace(1) %call2, i64 24
  store i32 -1, ptr addrspace(1) %page, align 8, !tbaa !60
  %7 = load i32, ptr addrspace(1) %6, align 4, !tbaa !2
  %conv = sitofp i32 %7 to float
  %pages = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 12
  %8 = load i32, ptr addrspace(1) %pages, align 4, !tbaa !28
  %add = add i32 %8, 1
  %conv10 = sitofp i32 %add to float
  %div = fdiv float %conv, %conv10
  %weight = getelementptr inbounds nuw i8, ptr addrspace(1) %call2, i64 36
  store float %div, ptr addrspace(1) %weight, align 4, !tbaa !61
  br label %common.ret66

if.end:                                           ; preds = %cond.end
  %9 = lshr i64 %add.i.i, 61
  %conv4.i = trunc nuw nsw i64 %9 to i32
  switch i32 %conv4.i, label %if.end33 [
    i32 2, label %if.then13
    i32 3, label %if.then23
  ]

if.then13:                                        ; preds = %if.end
  %call15 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  %class16 = getelementptr inbounds nuw i8, ptr addrspace(1) %call15, i64 16
  store ptr @Without_class, ptr addrspace(1) %class16, align 8, !tbaa !42
  %sub = add i32 %depth, -1
  %call18 = tail call fastcc ptr addrspace(1) @random_query(ptr addrspace(1) noundef %index, ptr addrspace(1) noundef %random, i32 noundef %sub) #8
  store ptr addrspace(1) %call18, ptr addrspace(1) %call15, align 8, !tbaa !62
  %call2.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 24) #7
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call2.i, i64 16
  store ptr @Term_class, ptr addrspace(1) %class.i, align 8, !tbaa !42
  %10 = load ptr addrspace(1), ptr addrspace(1) %index, align 8, !tbaa !14
  %11 = load ptr addrspace(1), ptr addrspace(1) %10, align 8, !tbaa !9
  %12 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i.i.i = mul i64 %12, 6364136223846793005
  %add.i.i.i.i = add i64 %mul.i.i.i.i, 1442695040888963407
  %shr.i.i.i = lshr i64 %add.i.i.i.i, 32
  %mul.i.i37.i = mul nuw nsw i64 %shr.i.i.i, 200
  %shr3.i.i.i = lshr i64 %mul.i.i37.i, 32
  %add.i.i39 = add nuw nsw i64 %shr3.i.i.i, 1
  %mul.i.i2.i.i = mul i64 %add.i.i.i.i, 6364136223846793005
  %add.i.i3.i.i = add i64 %mul.i.i2.i.i, 1442695040888963407
  store i64 %add.i.i3.i.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i4.i.i = lshr i64 %add.i.i3.i.i, 32
  %mul.i5.i.i = mul nuw nsw i64 %add.i.i39, %shr.i4.i.i
  %shr3.i6.i.i = lshr i64 %mul.i5.i.i, 32
  %conv4.i7.i.i = trunc nuw nsw i64 %shr3.i6.i.i to i32
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 8
  %13 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.not.i.i = icmp ugt i32 %13, %conv4.i7.i.i
  br i1 %cmp.not.i.i, label %random_query.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.then13
  tail call void @llvm.trap()
  unreachable

random_query.exit:                                ; preds = %if.then13
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %11, i64 %shr3.i6.i.i
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !21
  store ptr addrspace(1) %14, ptr addrspace(1) %call2.i, align 8, !tbaa !56
  %norms.i = getelementptr inbounds nuw i8, ptr addrspace(1) %index, i64 8
  %15 = load ptr addrspace(1), ptr addrspace(1) %norms.i, align 8, !tbaa !16
  %norms6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call2.i, i64 8
  store ptr addrspace(1) %15, ptr addrspace(1) %norms6.i, align 8, !tbaa !59
  %page.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call2.i, i64 24
  store i32 -1, ptr addrspace(1) %page.i, align 8, !tbaa !60
  %16 = load i32, ptr addrspace(1) %15, align 4, !tbaa !2
  %conv.i = sitofp i32 %16 to float
  %pages.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 12
  %17 = load i32, ptr addrspace(1) %pages.i, align 4, !tbaa !28
  %add.i40 = add i32 %17, 1
  %conv10.i = sitofp i32 %add.i40 to float
  %div.i = fdiv float %conv.i, %conv10.i
  %weight.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call2.i, i64 36
  store float %div.i, ptr addrspace(1) %weight.i, align 4, !tbaa !61
  %banned = getelementptr inbounds nuw i8, ptr addrspace(1) %call15, i64 8
  store ptr addrspace(1) %call2.i, ptr addrspace(1) %banned, align 8, !tbaa !64
  br label %common.ret66

common.ret66:                                     ; preds = %random_query.exit, %checked.exit, %list_add.exit, %if.then23
  %common.ret66.op = phi ptr addrspace(1) [ %call25, %if.then23 ], [ %call15, %random_query.exit ], [ %call2, %checked.exit ], [ %call35, %list_add.exit ]
  ret ptr addrspace(1) %common.ret66.op

if.then23:                                        ; preds = %if.end
  %call25 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  %class26 = getelementptr inbounds nuw i8, ptr addrspace(1) %call25, i64 16
  store ptr @Boost_class, ptr addrspace(1) %class26, align 8, !tbaa !42
  %sub28 = add i32 %depth, -1
  %call29 = tail call fastcc ptr addrspace(1) @random_query(ptr addrspace(1) noundef %index, ptr addrspace(1) noundef %random, i32 noundef %sub28) #8
  store ptr addrspace(1) %call29, ptr addrspace(1) %call25, align 8, !tbaa !65
  %18 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i41 = mul i64 %18, 6364136223846793005
  %add.i.i42 = add i64 %mul.i.i41, 1442695040888963407
  store i64 %add.i.i42, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i43 = lshr i64 %add.i.i42, 32
  %mul.i44 = mul nuw nsw i64 %shr.i43, 3
  %shr3.i45 = lshr i64 %mul.i44, 32
  %conv4.i46 = trunc nuw nsw i64 %shr3.i45 to i32
  %add31 = add nuw nsw i32 %conv4.i46, 2
  %conv32 = uitofp nneg i32 %add31 to float
  %factor = getelementptr inbounds nuw i8, ptr addrspace(1) %call25, i64 24
  store float %conv32, ptr addrspace(1) %factor, align 8, !tbaa !67
  br label %common.ret66

if.end33:                                         ; preds = %if.end
  %call35 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  %cmp36 = icmp ult i64 %add.i.i, -4611686018427387904
  %cond38 = select i1 %cmp36, ptr @All, ptr @Any
  %class39 = getelementptr inbounds nuw i8, ptr addrspace(1) %call35, i64 16
  store ptr %cond38, ptr addrspace(1) %class39, align 8, !tbaa !42
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call35, align 8, !tbaa !68
  %19 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i47 = mul i64 %19, 6364136223846793005
  %add.i.i48 = add i64 %mul.i.i47, 1442695040888963407
  store i64 %add.i.i48, ptr addrspace(1) %random, align 8, !tbaa !6
  %20 = lshr i64 %add.i.i48, 63
  %conv4.i52 = trunc nuw nsw i64 %20 to i32
  %add43 = or disjoint i32 %conv4.i52, 2
  %sub47 = add i32 %depth, -1
  br label %for.body

for.body:                                         ; preds = %if.end33, %list_add.exit
  %left.061 = phi i32 [ %add43, %if.end33 ], [ %dec, %list_add.exit ]
  %21 = load ptr addrspace(1), ptr addrspace(1) %call35, align 8, !tbaa !68
  %call48 = tail call fastcc ptr addrspace(1) @random_query(ptr addrspace(1) noundef %index, ptr addrspace(1) noundef %random, i32 noundef %sub47) #8
  %22 = load ptr addrspace(1), ptr addrspace(1) %21, align 8, !tbaa !70
  %tobool.not.i = icmp eq ptr addrspace(1) %22, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %for.body
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 8
  %23 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !72
  %length.i53 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %24 = load i32, ptr addrspace(1) %length.i53, align 8, !tbaa !13
  %cmp.i = icmp eq i32 %23, %24
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i54 = sdiv i32 %23, 2
  %add.i55 = add i32 %div.i54, %23
  %cmp.i.i = icmp slt i32 %add.i55, 0
  br i1 %cmp.i.i, label %if.then.i.i58, label %new_refs.exit.i

if.then.i.i58:                                    ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %for.body
  %cond28.i = phi i32 [ %add.i55, %cond.end.i ], [ 10, %for.body ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #7
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 8
  %25 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !72
  %cmp729.i = icmp sgt i32 %25, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %25 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %21, align 8, !tbaa !70
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %26 = load ptr addrspace(1), ptr addrspace(1) %21, align 8, !tbaa !70
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %26, i64 8
  %27 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !13
  %28 = zext i32 %27 to i64
  %cmp.not.i.i56 = icmp samesign ult i64 %indvars.iv.i, %28
  br i1 %cmp.not.i.i56, label %checked.exit.i, label %if.then.i19.i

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
  %29 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %30 = load ptr addrspace(1), ptr addrspace(1) %26, align 8, !tbaa !9
  %arrayidx.i57 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %30, i64 %indvars.iv.i
  %31 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i57, align 8, !tbaa !21
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %29, i64 %indvars.iv.i
  store ptr addrspace(1) %31, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !21
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !73

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %32 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %24, %lor.lhs.false.i ]
  %33 = phi i32 [ %25, %for.cond.cleanup.i ], [ %23, %lor.lhs.false.i ]
  %34 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %22, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %33, %32
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 8
  %35 = load ptr addrspace(1), ptr addrspace(1) %34, align 8, !tbaa !9
  %idxprom24.i = sext i32 %33 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24.i
  store ptr addrspace(1) %call48, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !21
  %inc27.i = add nuw i32 %33, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !72
  %dec = add nsw i32 %left.061, -1
  %cmp44 = icmp samesign ugt i32 %left.061, 1
  br i1 %cmp44, label %for.body, label %common.ret66, !llvm.loop !74
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc void @put_number(ptr addrspace(1) noundef captures(none) %postings, i32 noundef %value) unnamed_addr #0 gc "statepoint-example" {
entry:
  %cmp46 = icmp sgt i32 %value, 127
  br i1 %cmp46, label %for.body.lr.ph, label %for.end

for.body.lr.ph:                                   ; preds = %entry
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %postings, i64 8
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %put_byte.exit
  %value.addr.047 = phi i32 [ %value, %for.body.lr.ph ], [ %shr, %put_byte.exit ]
  %0 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !75
  %1 = load ptr addrspace(1), ptr addrspace(1) %postings, align 8, !tbaa !18
  %2 = load i32, ptr addrspace(1) %1, align 4, !tbaa !2
  %cmp.i = icmp eq i32 %0, %2
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %for.body
  %mul.i = shl i32 %0, 1
  %cmp.i.i = icmp slt i32 %mul.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_bytes.exit.i

if.then.i.i:                                      ; preds = %if.then.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i:                                 ; preds = %if.then.i
  %narrow.i.i = add nuw i32 %mul.i, 15
  %3 = and i32 %narrow.i.i, -8
  %and.i.i = zext i32 %3 to i64
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #7
  store i32 %mul.i, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %4 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !75
  %cmp322.i = icmp sgt i32 %4, 0
  br i1 %cmp322.i, label %for.body.lr.ph.i, label %for.cond.cleanup.i

for.body.lr.ph.i:                                 ; preds = %new_bytes.exit.i
  %elements8.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  %5 = zext nneg i32 %mul.i to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit18.i, %new_bytes.exit.i
  %6 = phi i32 [ %4, %new_bytes.exit.i ], [ %11, %checked.exit18.i ]
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %postings, align 8, !tbaa !18
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit18.i, %for.body.lr.ph.i
  %indvars.iv.i = phi i64 [ 0, %for.body.lr.ph.i ], [ %indvars.iv.next.i, %checked.exit18.i ]
  %7 = load ptr addrspace(1), ptr addrspace(1) %postings, align 8, !tbaa !18
  %8 = load i32, ptr addrspace(1) %7, align 4, !tbaa !2
  %9 = zext i32 %8 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %9
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i15.i

if.then.i15.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %exitcond.not = icmp eq i64 %indvars.iv.i, %5
  br i1 %exitcond.not, label %if.then.i17.i, label %checked.exit18.i

if.then.i17.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit18.i:                                 ; preds = %checked.exit.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %arrayidx.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  %10 = load i8, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !76
  %arrayidx12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements8.i, i64 %indvars.iv.i
  store i8 %10, ptr addrspace(1) %arrayidx12.i, align 1, !tbaa !76
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %11 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !75
  %12 = sext i32 %11 to i64
  %cmp3.i = icmp slt i64 %indvars.iv.next.i, %12
  br i1 %cmp3.i, label %for.body.i, label %for.cond.cleanup.i, !llvm.loop !77

if.end.i:                                         ; preds = %for.cond.cleanup.i, %for.body
  %13 = phi i32 [ %6, %for.cond.cleanup.i ], [ %0, %for.body ]
  %14 = phi ptr addrspace(1) [ %call.i.i, %for.cond.cleanup.i ], [ %1, %for.body ]
  %inc17.i = add i32 %13, 1
  store i32 %inc17.i, ptr addrspace(1) %size.i, align 8, !tbaa !75
  %15 = load i32, ptr addrspace(1) %14, align 4, !tbaa !2
  %cmp.not.i19.i = icmp ult i32 %13, %15
  br i1 %cmp.not.i19.i, label %put_byte.exit, label %if.then.i20.i

if.then.i20.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

put_byte.exit:                                    ; preds = %if.end.i
  %elements15.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %16 = trunc i32 %value.addr.047 to i8
  %conv.i = or i8 %16, -128
  %idxprom21.i = sext i32 %13 to i64
  %arrayidx22.i = getelementptr inbounds i8, ptr addrspace(1) %elements15.i, i64 %idxprom21.i
  store i8 %conv.i, ptr addrspace(1) %arrayidx22.i, align 1, !tbaa !76
  %shr = lshr i32 %value.addr.047, 7
  %cmp = icmp ugt i32 %value.addr.047, 16383
  br i1 %cmp, label %for.body, label %for.end, !llvm.loop !78

for.end:                                          ; preds = %put_byte.exit, %entry
  %value.addr.0.lcssa = phi i32 [ %value, %entry ], [ %shr, %put_byte.exit ]
  %size.i5 = getelementptr inbounds nuw i8, ptr addrspace(1) %postings, i64 8
  %17 = load i32, ptr addrspace(1) %size.i5, align 8, !tbaa !75
  %18 = load ptr addrspace(1), ptr addrspace(1) %postings, align 8, !tbaa !18
  %19 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %cmp.i6 = icmp eq i32 %17, %19
  br i1 %cmp.i6, label %if.then.i15, label %if.end.i7

if.then.i15:                                      ; preds = %for.end
  %mul.i16 = shl i32 %17, 1
  %cmp.i.i17 = icmp slt i32 %mul.i16, 0
  br i1 %cmp.i.i17, label %if.then.i.i39, label %new_bytes.exit.i18

if.then.i.i39:                                    ; preds = %if.then.i15
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i18:                               ; preds = %if.then.i15
  %narrow.i.i19 = add nuw i32 %mul.i16, 15
  %20 = and i32 %narrow.i.i19, -8
  %and.i.i20 = zext i32 %20 to i64
  %call.i.i21 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i20) #7
  store i32 %mul.i16, ptr addrspace(1) %call.i.i21, align 4, !tbaa !2
  %21 = load i32, ptr addrspace(1) %size.i5, align 8, !tbaa !75
  %cmp322.i22 = icmp sgt i32 %21, 0
  br i1 %cmp322.i22, label %for.body.lr.ph.i24, label %for.cond.cleanup.i23

for.body.lr.ph.i24:                               ; preds = %new_bytes.exit.i18
  %elements8.i25 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i21, i64 8
  %22 = zext nneg i32 %mul.i16 to i64
  br label %for.body.i26

for.cond.cleanup.i23:                             ; preds = %checked.exit18.i33, %new_bytes.exit.i18
  %23 = phi i32 [ %21, %new_bytes.exit.i18 ], [ %28, %checked.exit18.i33 ]
  store ptr addrspace(1) %call.i.i21, ptr addrspace(1) %postings, align 8, !tbaa !18
  br label %if.end.i7

for.body.i26:                                     ; preds = %checked.exit18.i33, %for.body.lr.ph.i24
  %indvars.iv.i27 = phi i64 [ 0, %for.body.lr.ph.i24 ], [ %indvars.iv.next.i37, %checked.exit18.i33 ]
  %24 = load ptr addrspace(1), ptr addrspace(1) %postings, align 8, !tbaa !18
  %25 = load i32, ptr addrspace(1) %24, align 4, !tbaa !2
  %26 = zext i32 %25 to i64
  %cmp.not.i.i28 = icmp samesign ult i64 %indvars.iv.i27, %26
  br i1 %cmp.not.i.i28, label %checked.exit.i30, label %if.then.i15.i29

if.then.i15.i29:                                  ; preds = %for.body.i26
  tail call void @llvm.trap()
  unreachable

checked.exit.i30:                                 ; preds = %for.body.i26
  %exitcond49.not = icmp eq i64 %indvars.iv.i27, %22
  br i1 %exitcond49.not, label %if.then.i17.i32, label %checked.exit18.i33

if.then.i17.i32:                                  ; preds = %checked.exit.i30
  tail call void @llvm.trap()
  unreachable

checked.exit18.i33:                               ; preds = %checked.exit.i30
  %elements.i34 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %arrayidx.i35 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i34, i64 %indvars.iv.i27
  %27 = load i8, ptr addrspace(1) %arrayidx.i35, align 1, !tbaa !76
  %arrayidx12.i36 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements8.i25, i64 %indvars.iv.i27
  store i8 %27, ptr addrspace(1) %arrayidx12.i36, align 1, !tbaa !76
  %indvars.iv.next.i37 = add nuw nsw i64 %indvars.iv.i27, 1
  %28 = load i32, ptr addrspace(1) %size.i5, align 8, !tbaa !75
  %29 = sext i32 %28 to i64
  %cmp3.i38 = icmp slt i64 %indvars.iv.next.i37, %29
  br i1 %cmp3.i38, label %for.body.i26, label %for.cond.cleanup.i23, !llvm.loop !77

if.end.i7:                                        ; preds = %for.cond.cleanup.i23, %for.end
  %30 = phi i32 [ %23, %for.cond.cleanup.i23 ], [ %17, %for.end ]
  %31 = phi ptr addrspace(1) [ %call.i.i21, %for.cond.cleanup.i23 ], [ %18, %for.end ]
  %inc17.i8 = add i32 %30, 1
  store i32 %inc17.i8, ptr addrspace(1) %size.i5, align 8, !tbaa !75
  %32 = load i32, ptr addrspace(1) %31, align 4, !tbaa !2
  %cmp.not.i19.i9 = icmp ult i32 %30, %32
  br i1 %cmp.not.i19.i9, label %put_byte.exit40, label %if.then.i20.i10

if.then.i20.i10:                                  ; preds = %if.end.i7
  tail call void @llvm.trap()
  unreachable

put_byte.exit40:                                  ; preds = %if.end.i7
  %elements15.i11 = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %conv.i12 = trunc i32 %value.addr.0.lcssa to i8
  %idxprom21.i13 = sext i32 %30 to i64
  %arrayidx22.i14 = getelementptr inbounds i8, ptr addrspace(1) %elements15.i11, i64 %idxprom21.i13
  store i8 %conv.i12, ptr addrspace(1) %arrayidx22.i14, align 1, !tbaa !76
  ret void
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nounwind memory(read, argmem: readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal i32 @term_advance(ptr addrspace(1) noundef captures(none) %self, i32 noundef %target) #3 gc "statepoint-example" {
entry:
  %page = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %page.promoted = load i32, ptr addrspace(1) %page, align 8, !tbaa !60
  %cmp44 = icmp slt i32 %page.promoted, %target
  br i1 %cmp44, label %while.body.lr.ph, label %cleanup

while.body.lr.ph:                                 ; preds = %entry
  %at = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 32
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !56
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !75
  %count = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 28
  %at.promoted = load i32, ptr addrspace(1) %at, align 8, !tbaa !79
  br label %while.body

while.body:                                       ; preds = %while.body.lr.ph, %read_number.exit29
  %2 = phi i32 [ %at.promoted, %while.body.lr.ph ], [ %13, %read_number.exit29 ]
  %3 = phi i32 [ %page.promoted, %while.body.lr.ph ], [ %add, %read_number.exit29 ]
  %cmp1 = icmp eq i32 %2, %1
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %while.body
  store i32 2147483647, ptr addrspace(1) %page, align 8, !tbaa !60
  br label %cleanup

if.end:                                           ; preds = %while.body
  %4 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !18
  %inc6.i = add i32 %2, 1
  store i32 %inc6.i, ptr addrspace(1) %at, align 8, !tbaa !79
  %5 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %cmp.not.i7.i = icmp ult i32 %2, %5
  br i1 %cmp.not.i7.i, label %checked.exit.lr.ph.i, label %if.then.i.i

checked.exit.lr.ph.i:                             ; preds = %if.end
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  br label %checked.exit.i

for.cond.i:                                       ; preds = %checked.exit.i
  %add.i = add i32 %shift.09.i, 7
  %inc.i = add i32 %7, 1
  store i32 %inc.i, ptr addrspace(1) %at, align 8, !tbaa !79
  %6 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %cmp.not.i.i = icmp ult i32 %7, %6
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.end, %for.cond.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.cond.i, %checked.exit.lr.ph.i
  %7 = phi i32 [ %inc6.i, %checked.exit.lr.ph.i ], [ %inc.i, %for.cond.i ]
  %8 = phi i32 [ %2, %checked.exit.lr.ph.i ], [ %7, %for.cond.i ]
  %shift.09.i = phi i32 [ 0, %checked.exit.lr.ph.i ], [ %add.i, %for.cond.i ]
  %value.08.i = phi i32 [ 0, %checked.exit.lr.ph.i ], [ %or.i, %for.cond.i ]
  %idxprom.i = sext i32 %8 to i64
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i
  %9 = load i8, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !76
  %10 = and i8 %9, 127
  %and.i = zext nneg i8 %10 to i32
  %and3.i = and i32 %shift.09.i, 31
  %shl.i = shl i32 %and.i, %and3.i
  %or.i = or i32 %shl.i, %value.08.i
  %cmp.i = icmp slt i8 %9, 0
  br i1 %cmp.i, label %for.cond.i, label %read_number.exit

read_number.exit:                                 ; preds = %checked.exit.i
  %add = add i32 %or.i, %3
  store i32 %add, ptr addrspace(1) %page, align 8, !tbaa !60
  %inc6.i10 = add i32 %7, 1
  store i32 %inc6.i10, ptr addrspace(1) %at, align 8, !tbaa !79
  %11 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %cmp.not.i7.i11 = icmp ult i32 %7, %11
  br i1 %cmp.not.i7.i11, label %checked.exit.i15, label %if.then.i.i12

for.cond.i25:                                     ; preds = %checked.exit.i15
  %add.i26 = add i32 %shift.09.i16, 7
  %inc.i27 = add i32 %13, 1
  store i32 %inc.i27, ptr addrspace(1) %at, align 8, !tbaa !79
  %12 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %cmp.not.i.i28 = icmp ult i32 %13, %12
  br i1 %cmp.not.i.i28, label %checked.exit.i15, label %if.then.i.i12

if.then.i.i12:                                    ; preds = %read_number.exit, %for.cond.i25
  tail call void @llvm.trap()
  unreachable

checked.exit.i15:                                 ; preds = %read_number.exit, %for.cond.i25
  %13 = phi i32 [ %inc.i27, %for.cond.i25 ], [ %inc6.i10, %read_number.exit ]
  %14 = phi i32 [ %13, %for.cond.i25 ], [ %7, %read_number.exit ]
  %shift.09.i16 = phi i32 [ %add.i26, %for.cond.i25 ], [ 0, %read_number.exit ]
  %value.08.i17 = phi i32 [ %or.i23, %for.cond.i25 ], [ 0, %read_number.exit ]
  %idxprom.i18 = sext i32 %14 to i64
  %arrayidx.i19 = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i18
  %15 = load i8, ptr addrspace(1) %arrayidx.i19, align 1, !tbaa !76
  %16 = and i8 %15, 127
  %and.i20 = zext nneg i8 %16 to i32
  %and3.i21 = and i32 %shift.09.i16, 31
  %shl.i22 = shl i32 %and.i20, %and3.i21
  %or.i23 = or i32 %shl.i22, %value.08.i17
  %cmp.i24 = icmp slt i8 %15, 0
  br i1 %cmp.i24, label %for.cond.i25, label %read_number.exit29

read_number.exit29:                               ; preds = %checked.exit.i15
  store i32 %or.i23, ptr addrspace(1) %count, align 4, !tbaa !80
  %cmp = icmp slt i32 %add, %target
  br i1 %cmp, label %while.body, label %cleanup, !llvm.loop !81

cleanup:                                          ; preds = %read_number.exit29, %entry, %if.then
  %retval.0 = phi i32 [ 2147483647, %if.then ], [ %page.promoted, %entry ], [ %add, %read_number.exit29 ]
  ret i32 %retval.0
}

; Function Attrs: nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal float @term_score(ptr addrspace(1) noundef readonly captures(none) %self) #4 gc "statepoint-example" {
entry:
  %norms = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %norms, align 8, !tbaa !59
  %page = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %1 = load i32, ptr addrspace(1) %page, align 8, !tbaa !60
  %2 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp.not.i = icmp ult i32 %1, %2
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %entry
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %weight = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 36
  %3 = load float, ptr addrspace(1) %weight, align 4, !tbaa !61
  %count = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 28
  %4 = load i32, ptr addrspace(1) %count, align 4, !tbaa !80
  %conv = sitofp i32 %4 to float
  %mul = fmul float %3, %conv
  %idxprom = sext i32 %1 to i64
  %arrayidx = getelementptr inbounds float, ptr addrspace(1) %elements, i64 %idxprom
  %5 = load float, ptr addrspace(1) %arrayidx, align 4, !tbaa !24
  %add = fadd float %5, %conv
  %div = fdiv float %mul, %add
  ret float %div
}

; Function Attrs: nounwind uwtable
define internal noundef i32 @without_advance(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %target) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !62
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !42
  %2 = load ptr, ptr %1, align 8, !tbaa !45
  %call = tail call i32 %2(ptr addrspace(1) noundef %0, i32 noundef %target) #7
  %banned = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %cmp.not10 = icmp eq i32 %call, 2147483647
  br i1 %cmp.not10, label %while.end, label %land.rhs

land.rhs:                                         ; preds = %entry, %while.body
  %page.011 = phi i32 [ %call12, %while.body ], [ %call, %entry ]
  %3 = load ptr addrspace(1), ptr addrspace(1) %banned, align 8, !tbaa !64
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 16
  %4 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !42
  %5 = load ptr, ptr %4, align 8, !tbaa !45
  %call5 = tail call i32 %5(ptr addrspace(1) noundef %3, i32 noundef %page.011) #7
  %cmp6 = icmp eq i32 %call5, %page.011
  br i1 %cmp6, label %while.body, label %while.end

while.body:                                       ; preds = %land.rhs
  %6 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !62
  %class10 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 16
  %7 = load ptr, ptr addrspace(1) %class10, align 8, !tbaa !42
  %8 = load ptr, ptr %7, align 8, !tbaa !45
  %add = add nsw i32 %page.011, 1
  %call12 = tail call i32 %8(ptr addrspace(1) noundef %6, i32 noundef %add) #7
  %cmp.not = icmp eq i32 %call12, 2147483647
  br i1 %cmp.not, label %while.end, label %land.rhs, !llvm.loop !82

while.end:                                        ; preds = %land.rhs, %while.body, %entry
  %page.0.lcssa = phi i32 [ 2147483647, %entry ], [ 2147483647, %while.body ], [ %page.011, %land.rhs ]
  ret i32 %page.0.lcssa
}

; Function Attrs: nounwind uwtable
define internal float @without_score(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !62
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !42
  %score = getelementptr inbounds nuw i8, ptr %1, i64 8
  %2 = load ptr, ptr %score, align 8, !tbaa !52
  %call = tail call float %2(ptr addrspace(1) noundef %0) #7
  ret float %call
}

; Function Attrs: nounwind uwtable
define internal i32 @boost_advance(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %target) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !65
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !42
  %2 = load ptr, ptr %1, align 8, !tbaa !45
  %call = tail call i32 %2(ptr addrspace(1) noundef %0, i32 noundef %target) #7
  ret i32 %call
}

; Function Attrs: nounwind uwtable
define internal float @boost_score(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %factor = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load float, ptr addrspace(1) %factor, align 8, !tbaa !67
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !65
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !42
  %score = getelementptr inbounds nuw i8, ptr %2, i64 8
  %3 = load ptr, ptr %score, align 8, !tbaa !52
  %call = tail call float %3(ptr addrspace(1) noundef %1) #7
  %mul = fmul float %0, %call
  ret float %mul
}

; Function Attrs: nounwind uwtable
define internal i32 @all_advance(ptr addrspace(1) noundef captures(none) %self, i32 noundef %target) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !68
  %size13 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size13, align 8, !tbaa !72
  %cmp14 = icmp sgt i32 %1, 0
  %cmp115 = icmp ne i32 %target, 2147483647
  %2 = and i1 %cmp14, %cmp115
  br i1 %2, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %part.exit, %entry
  %target.addr.0.lcssa = phi i32 [ %target, %entry ], [ %call2, %part.exit ]
  %page5 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  store i32 %target.addr.0.lcssa, ptr addrspace(1) %page5, align 8, !tbaa !83
  ret i32 %target.addr.0.lcssa

for.body:                                         ; preds = %entry, %part.exit
  %3 = phi i32 [ %12, %part.exit ], [ %1, %entry ]
  %4 = phi ptr addrspace(1) [ %11, %part.exit ], [ %0, %entry ]
  %target.addr.017 = phi i32 [ %call2, %part.exit ], [ %target, %entry ]
  %i.016 = phi i32 [ %cond, %part.exit ], [ 0, %entry ]
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !70
  %6 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !9
  %cmp.not.i.i.i = icmp ult i32 %i.016, %3
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %7 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %cmp.not.i3.i.i = icmp ult i32 %i.016, %7
  br i1 %cmp.not.i3.i.i, label %part.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

part.exit:                                        ; preds = %checked.exit.i.i
  %idxprom.i.i = zext nneg i32 %i.016 to i64
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %6, i64 %idxprom.i.i
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !21
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  %9 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !42
  %10 = load ptr, ptr %9, align 8, !tbaa !45
  %call2 = tail call i32 %10(ptr addrspace(1) noundef %8, i32 noundef %target.addr.017) #7
  %cmp3 = icmp sgt i32 %call2, %target.addr.017
  %cmp4 = icmp sgt i32 %i.016, 0
  %or.cond = and i1 %cmp4, %cmp3
  %add = add nuw nsw i32 %i.016, 1
  %cond = select i1 %or.cond, i32 0, i32 %add
  %11 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !68
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %12 = load i32, ptr addrspace(1) %size, align 8, !tbaa !72
  %cmp = icmp slt i32 %cond, %12
  %cmp1 = icmp ne i32 %call2, 2147483647
  %13 = and i1 %cmp, %cmp1
  br i1 %13, label %for.body, label %for.cond.cleanup, !llvm.loop !84
}

; Function Attrs: nounwind uwtable
define internal float @all_score(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !68
  %size8 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size8, align 8, !tbaa !72
  %cmp9 = icmp sgt i32 %1, 0
  br i1 %cmp9, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %part.exit, %entry
  %sum.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %add, %part.exit ]
  ret float %sum.0.lcssa

for.body:                                         ; preds = %entry, %part.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %part.exit ], [ 0, %entry ]
  %2 = phi i32 [ %13, %part.exit ], [ %1, %entry ]
  %3 = phi ptr addrspace(1) [ %12, %part.exit ], [ %0, %entry ]
  %sum.011 = phi float [ %add, %part.exit ], [ 0.000000e+00, %entry ]
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !70
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !9
  %6 = zext i32 %2 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv, %6
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %7 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %8 = zext i32 %7 to i64
  %cmp.not.i3.i.i = icmp samesign ult i64 %indvars.iv, %8
  br i1 %cmp.not.i3.i.i, label %part.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

part.exit:                                        ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %5, i64 %indvars.iv
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !21
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 16
  %10 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !42
  %score = getelementptr inbounds nuw i8, ptr %10, i64 8
  %11 = load ptr, ptr %score, align 8, !tbaa !52
  %call1 = tail call float %11(ptr addrspace(1) noundef %9) #7
  %add = fadd float %sum.011, %call1
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !68
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %13 = load i32, ptr addrspace(1) %size, align 8, !tbaa !72
  %14 = sext i32 %13 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %14
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !85
}

; Function Attrs: nounwind uwtable
define internal i32 @any_advance(ptr addrspace(1) noundef captures(none) %self, i32 noundef %target) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !68
  %size10 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size10, align 8, !tbaa !72
  %cmp11 = icmp sgt i32 %1, 0
  br i1 %cmp11, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %part.exit, %entry
  %least.0.lcssa = phi i32 [ 2147483647, %entry ], [ %spec.select, %part.exit ]
  %page3 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  store i32 %least.0.lcssa, ptr addrspace(1) %page3, align 8, !tbaa !83
  ret i32 %least.0.lcssa

for.body:                                         ; preds = %entry, %part.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %part.exit ], [ 0, %entry ]
  %2 = phi i32 [ %13, %part.exit ], [ %1, %entry ]
  %3 = phi ptr addrspace(1) [ %12, %part.exit ], [ %0, %entry ]
  %least.013 = phi i32 [ %spec.select, %part.exit ], [ 2147483647, %entry ]
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !70
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !9
  %6 = zext i32 %2 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv, %6
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %7 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %8 = zext i32 %7 to i64
  %cmp.not.i3.i.i = icmp samesign ult i64 %indvars.iv, %8
  br i1 %cmp.not.i3.i.i, label %part.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

part.exit:                                        ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %5, i64 %indvars.iv
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !21
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 16
  %10 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !42
  %11 = load ptr, ptr %10, align 8, !tbaa !45
  %call1 = tail call i32 %11(ptr addrspace(1) noundef %9, i32 noundef %target) #7
  %spec.select = tail call i32 @llvm.smin.i32(i32 %call1, i32 %least.013)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !68
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %13 = load i32, ptr addrspace(1) %size, align 8, !tbaa !72
  %14 = sext i32 %13 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %14
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !86
}

; Function Attrs: nounwind uwtable
define internal float @any_score(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !68
  %size25 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size25, align 8, !tbaa !72
  %cmp26 = icmp sgt i32 %1, 0
  br i1 %cmp26, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %page = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %sum.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %sum.1, %for.inc ]
  ret float %sum.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.inc ]
  %2 = phi i32 [ %1, %for.body.lr.ph ], [ %25, %for.inc ]
  %3 = phi ptr addrspace(1) [ %0, %for.body.lr.ph ], [ %24, %for.inc ]
  %sum.028 = phi float [ 0.000000e+00, %for.body.lr.ph ], [ %sum.1, %for.inc ]
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !70
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !9
  %6 = zext i32 %2 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv, %6
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %7 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %8 = zext i32 %7 to i64
  %cmp.not.i3.i.i = icmp samesign ult i64 %indvars.iv, %8
  br i1 %cmp.not.i3.i.i, label %part.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

part.exit:                                        ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %5, i64 %indvars.iv
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !21
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 16
  %10 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !42
  %11 = load ptr, ptr %10, align 8, !tbaa !45
  %12 = load i32, ptr addrspace(1) %page, align 8, !tbaa !83
  %call1 = tail call i32 %11(ptr addrspace(1) noundef %9, i32 noundef %12) #7
  %13 = load i32, ptr addrspace(1) %page, align 8, !tbaa !83
  %cmp3 = icmp eq i32 %call1, %13
  br i1 %cmp3, label %if.then, label %for.inc

if.then:                                          ; preds = %part.exit
  %14 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !68
  %15 = load ptr addrspace(1), ptr addrspace(1) %14, align 8, !tbaa !70
  %16 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !9
  %size.i.i11 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %17 = load i32, ptr addrspace(1) %size.i.i11, align 8, !tbaa !72
  %18 = zext i32 %17 to i64
  %cmp.not.i.i.i12 = icmp samesign ult i64 %indvars.iv, %18
  br i1 %cmp.not.i.i.i12, label %checked.exit.i.i14, label %if.then.i.i.i13

if.then.i.i.i13:                                  ; preds = %if.then
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i14:                               ; preds = %if.then
  %length.i.i15 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %19 = load i32, ptr addrspace(1) %length.i.i15, align 8, !tbaa !13
  %20 = zext i32 %19 to i64
  %cmp.not.i3.i.i16 = icmp samesign ult i64 %indvars.iv, %20
  br i1 %cmp.not.i3.i.i16, label %part.exit20, label %if.then.i4.i.i17

if.then.i4.i.i17:                                 ; preds = %checked.exit.i.i14
  tail call void @llvm.trap()
  unreachable

part.exit20:                                      ; preds = %checked.exit.i.i14
  %arrayidx.i.i19 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %16, i64 %indvars.iv
  %21 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i19, align 8, !tbaa !21
  %class7 = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 16
  %22 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !42
  %score = getelementptr inbounds nuw i8, ptr %22, i64 8
  %23 = load ptr, ptr %score, align 8, !tbaa !52
  %call8 = tail call float %23(ptr addrspace(1) noundef %21) #7
  %add = fadd float %sum.028, %call8
  br label %for.inc

for.inc:                                          ; preds = %part.exit, %part.exit20
  %sum.1 = phi float [ %add, %part.exit20 ], [ %sum.028, %part.exit ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %24 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !68
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %25 = load i32, ptr addrspace(1) %size, align 8, !tbaa !72
  %26 = sext i32 %25 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %26
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !87
}

; Function Attrs: nounwind uwtable
define internal void @best_collect(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %hit) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !33
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !72
  %cmp = icmp slt i32 %1, 10
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !70
  br i1 %cmp, label %if.then, label %checked.exit.i.i

if.then:                                          ; preds = %entry
  %tobool.not.i = icmp eq ptr addrspace(1) %2, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %if.then
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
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

new_refs.exit.i:                                  ; preds = %cond.end.i, %if.then
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %if.then ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #7
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !72
  %cmp729.i = icmp sgt i32 %4, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %4 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %0, align 8, !tbaa !70
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %5 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !70
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %6 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !13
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
  %8 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %9 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %9, i64 %indvars.iv.i
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !21
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  store ptr addrspace(1) %10, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !21
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !73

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
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !9
  %idxprom24.i = sext i32 %12 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom24.i
  store ptr addrspace(1) %hit, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !21
  %inc27.i = add nuw i32 %12, 1
  store i32 %inc27.i, ptr addrspace(1) %size, align 8, !tbaa !72
  %.pre = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !33
  %size7.phi.trans.insert = getelementptr inbounds nuw i8, ptr addrspace(1) %.pre, i64 8
  %.pre65 = load i32, ptr addrspace(1) %size7.phi.trans.insert, align 8, !tbaa !72
  br label %if.end5

checked.exit.i.i:                                 ; preds = %entry
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %15 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %cmp.not.i3.i.i = icmp ugt i32 %15, 9
  br i1 %cmp.not.i3.i.i, label %hit_at.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

hit_at.exit:                                      ; preds = %checked.exit.i.i
  %16 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !9
  %score = getelementptr inbounds nuw i8, ptr addrspace(1) %hit, i64 4
  %17 = load float, ptr addrspace(1) %score, align 4, !tbaa !53
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 72
  %18 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !21
  %score2 = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 4
  %19 = load float, ptr addrspace(1) %score2, align 4, !tbaa !53
  %cmp3 = fcmp ugt float %17, %19
  br i1 %cmp3, label %if.end5, label %cleanup

if.end5:                                          ; preds = %hit_at.exit, %list_add.exit
  %20 = phi i32 [ %1, %hit_at.exit ], [ %.pre65, %list_add.exit ]
  %21 = phi ptr addrspace(1) [ %0, %hit_at.exit ], [ %.pre, %list_add.exit ]
  %at.055 = add i32 %20, -1
  %cmp856 = icmp sgt i32 %at.055, 0
  br i1 %cmp856, label %land.rhs.lr.ph, label %for.end

land.rhs.lr.ph:                                   ; preds = %if.end5
  %score12 = getelementptr inbounds nuw i8, ptr addrspace(1) %hit, i64 4
  %22 = zext nneg i32 %at.055 to i64
  %23 = zext i32 %20 to i64
  br label %land.rhs

land.rhs:                                         ; preds = %land.rhs.lr.ph, %list_set.exit
  %indvars.iv60 = phi i64 [ %23, %land.rhs.lr.ph ], [ %indvars.iv.next61, %list_set.exit ]
  %indvars.iv = phi i64 [ %22, %land.rhs.lr.ph ], [ %indvars.iv.next, %list_set.exit ]
  %24 = trunc nuw i64 %indvars.iv60 to i32
  %sub9 = add i32 %24, -2
  %25 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !33
  %26 = load ptr addrspace(1), ptr addrspace(1) %25, align 8, !tbaa !70
  %27 = load ptr addrspace(1), ptr addrspace(1) %26, align 8, !tbaa !9
  %size.i.i16 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 8
  %28 = load i32, ptr addrspace(1) %size.i.i16, align 8, !tbaa !72
  %cmp.not.i.i.i17 = icmp ult i32 %sub9, %28
  br i1 %cmp.not.i.i.i17, label %checked.exit.i.i19, label %if.then.i.i.i18

if.then.i.i.i18:                                  ; preds = %land.rhs
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i19:                               ; preds = %land.rhs
  %length.i.i20 = getelementptr inbounds nuw i8, ptr addrspace(1) %26, i64 8
  %29 = load i32, ptr addrspace(1) %length.i.i20, align 8, !tbaa !13
  %cmp.not.i3.i.i21 = icmp ult i32 %sub9, %29
  br i1 %cmp.not.i3.i.i21, label %hit_at.exit24, label %if.then.i4.i.i22

if.then.i4.i.i22:                                 ; preds = %checked.exit.i.i19
  tail call void @llvm.trap()
  unreachable

hit_at.exit24:                                    ; preds = %checked.exit.i.i19
  %idxprom.i.i = zext nneg i32 %sub9 to i64
  %arrayidx.i.i23 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %27, i64 %idxprom.i.i
  %30 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i23, align 8, !tbaa !21
  %score11 = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 4
  %31 = load float, ptr addrspace(1) %score11, align 4, !tbaa !53
  %32 = load float, ptr addrspace(1) %score12, align 4, !tbaa !53
  %cmp13 = fcmp olt float %31, %32
  br i1 %cmp13, label %hit_at.exit34, label %for.end.loopexitsplit

hit_at.exit34:                                    ; preds = %hit_at.exit24
  %33 = zext i32 %28 to i64
  %cmp.not.i.i36 = icmp samesign ult i64 %indvars.iv, %33
  br i1 %cmp.not.i.i36, label %checked.exit.i38, label %if.then.i.i37

if.then.i.i37:                                    ; preds = %hit_at.exit34
  tail call void @llvm.trap()
  unreachable

checked.exit.i38:                                 ; preds = %hit_at.exit34
  %34 = zext i32 %29 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %34
  br i1 %cmp.not.i3.i, label %list_set.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i38
  tail call void @llvm.trap()
  unreachable

list_set.exit:                                    ; preds = %checked.exit.i38
  %arrayidx.i40 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %27, i64 %indvars.iv
  store ptr addrspace(1) %30, ptr addrspace(1) %arrayidx.i40, align 8, !tbaa !21
  %indvars.iv.next = add nsw i64 %indvars.iv, -1
  %cmp8 = icmp samesign ugt i64 %indvars.iv, 1
  %indvars.iv.next61 = add nsw i64 %indvars.iv60, -1
  br i1 %cmp8, label %land.rhs, label %list_set.exit.for.end.loopexit_crit_edge, !llvm.loop !88

list_set.exit.for.end.loopexit_crit_edge:         ; preds = %list_set.exit
  %.pre66.pre = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !33
  %size.i41.phi.trans.insert.phi.trans.insert = getelementptr inbounds nuw i8, ptr addrspace(1) %.pre66.pre, i64 8
  %.pre67.pre = load i32, ptr addrspace(1) %size.i41.phi.trans.insert.phi.trans.insert, align 8, !tbaa !72
  br label %for.end, !llvm.loop !88

for.end.loopexitsplit:                            ; preds = %hit_at.exit24
  %35 = trunc nuw nsw i64 %indvars.iv to i32
  br label %for.end

for.end:                                          ; preds = %list_set.exit.for.end.loopexit_crit_edge, %for.end.loopexitsplit, %if.end5
  %36 = phi i32 [ %20, %if.end5 ], [ %.pre67.pre, %list_set.exit.for.end.loopexit_crit_edge ], [ %28, %for.end.loopexitsplit ]
  %37 = phi ptr addrspace(1) [ %21, %if.end5 ], [ %.pre66.pre, %list_set.exit.for.end.loopexit_crit_edge ], [ %25, %for.end.loopexitsplit ]
  %at.0.lcssa = phi i32 [ %at.055, %if.end5 ], [ 0, %list_set.exit.for.end.loopexit_crit_edge ], [ %35, %for.end.loopexitsplit ]
  %38 = load ptr addrspace(1), ptr addrspace(1) %37, align 8, !tbaa !70
  %39 = load ptr addrspace(1), ptr addrspace(1) %38, align 8, !tbaa !9
  %cmp.not.i.i42 = icmp ult i32 %at.0.lcssa, %36
  br i1 %cmp.not.i.i42, label %checked.exit.i44, label %if.then.i.i43

if.then.i.i43:                                    ; preds = %for.end
  tail call void @llvm.trap()
  unreachable

checked.exit.i44:                                 ; preds = %for.end
  %length.i45 = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 8
  %40 = load i32, ptr addrspace(1) %length.i45, align 8, !tbaa !13
  %cmp.not.i3.i46 = icmp ult i32 %at.0.lcssa, %40
  br i1 %cmp.not.i3.i46, label %list_set.exit50, label %if.then.i4.i47

if.then.i4.i47:                                   ; preds = %checked.exit.i44
  tail call void @llvm.trap()
  unreachable

list_set.exit50:                                  ; preds = %checked.exit.i44
  %idxprom.i48 = sext i32 %at.0.lcssa to i64
  %arrayidx.i49 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %39, i64 %idxprom.i48
  store ptr addrspace(1) %hit, ptr addrspace(1) %arrayidx.i49, align 8, !tbaa !21
  br label %cleanup

cleanup:                                          ; preds = %hit_at.exit, %list_set.exit50
  ret void
}

; Function Attrs: nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal i64 @best_digest(ptr addrspace(1) noundef readonly captures(none) %self) #4 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !33
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !72
  %cmp19 = icmp sgt i32 %1, 0
  br i1 %cmp19, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !70
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !9
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %4 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %wide.trip.count = zext i32 %4 to i64
  %wide.trip.count23 = zext nneg i32 %1 to i64
  br label %checked.exit.i.i

for.cond.cleanup:                                 ; preds = %hit_at.exit16, %entry
  %digest.0.lcssa = phi i64 [ 0, %entry ], [ %add4, %hit_at.exit16 ]
  ret i64 %digest.0.lcssa

checked.exit.i.i:                                 ; preds = %hit_at.exit16, %for.body.lr.ph
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %hit_at.exit16 ]
  %digest.020 = phi i64 [ 0, %for.body.lr.ph ], [ %add4, %hit_at.exit16 ]
  %exitcond.not = icmp eq i64 %indvars.iv, %wide.trip.count
  br i1 %exitcond.not, label %if.then.i4.i.i, label %hit_at.exit16

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

hit_at.exit16:                                    ; preds = %checked.exit.i.i
  %mul = mul i64 %digest.020, 31
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %3, i64 %indvars.iv
  %5 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !21
  %6 = load i32, ptr addrspace(1) %5, align 4, !tbaa !50
  %conv = sext i32 %6 to i64
  %add = add i64 %mul, %conv
  %score = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 4
  %7 = load float, ptr addrspace(1) %score, align 4, !tbaa !53
  %mul2 = fmul float %7, 1.000000e+02
  %conv3 = fptosi float %mul2 to i64
  %add4 = add i64 %add, %conv3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond24.not = icmp eq i64 %indvars.iv.next, %wide.trip.count23
  br i1 %exitcond24.not, label %for.cond.cleanup, label %checked.exit.i.i, !llvm.loop !89
}

; Function Attrs: nounwind uwtable
define internal void @facets_collect(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %hit) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !36
  %1 = load i32, ptr addrspace(1) %hit, align 4, !tbaa !50
  %2 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp.not.i = icmp ult i32 %1, %2
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %entry
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %idxprom = sext i32 %1 to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %elements, i64 %idxprom
  %3 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %counts = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %4 = load ptr addrspace(1), ptr addrspace(1) %counts, align 8, !tbaa !38
  %length4 = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %5 = load i32, ptr addrspace(1) %length4, align 8, !tbaa !13
  %cmp.not.i8 = icmp ult i32 %3, %5
  br i1 %cmp.not.i8, label %checked.exit10, label %if.then.i9

if.then.i9:                                       ; preds = %checked.exit
  tail call void @llvm.trap()
  unreachable

checked.exit10:                                   ; preds = %checked.exit
  %6 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !9
  %idxprom6 = sext i32 %3 to i64
  %arrayidx7 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %6, i64 %idxprom6
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx7, align 8, !tbaa !21
  %tobool.not = icmp eq ptr addrspace(1) %7, null
  br i1 %tobool.not, label %cond.end, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %checked.exit10
  %8 = load ptr, ptr addrspace(1) %7, align 8, !tbaa !90
  %cmp.not.i11 = icmp eq ptr %8, @BoxedLong_class
  br i1 %cmp.not.i11, label %unbox.exit, label %if.then.i12

if.then.i12:                                      ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %9 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !93
  %add = add i64 %9, 1
  br label %cond.end

cond.end:                                         ; preds = %checked.exit10, %unbox.exit
  %cond = phi i64 [ %add, %unbox.exit ], [ 1, %checked.exit10 ]
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr @BoxedLong_class, ptr addrspace(1) %call.i, align 8, !tbaa !90
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store i64 %cond, ptr addrspace(1) %value1.i, align 8, !tbaa !93
  %10 = load ptr addrspace(1), ptr addrspace(1) %counts, align 8, !tbaa !38
  %length13 = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 8
  %11 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !13
  %cmp.not.i13 = icmp ult i32 %3, %11
  br i1 %cmp.not.i13, label %checked.exit15, label %if.then.i14

if.then.i14:                                      ; preds = %cond.end
  tail call void @llvm.trap()
  unreachable

checked.exit15:                                   ; preds = %cond.end
  %12 = load ptr addrspace(1), ptr addrspace(1) %10, align 8, !tbaa !9
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %12, i64 %idxprom6
  store ptr addrspace(1) %call.i, ptr addrspace(1) %arrayidx16, align 8, !tbaa !21
  ret void
}

; Function Attrs: nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal i64 @facets_digest(ptr addrspace(1) noundef readonly captures(none) %self) #4 gc "statepoint-example" {
entry:
  %counts = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %counts, align 8, !tbaa !38
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %length, align 8, !tbaa !13
  %cmp16 = icmp sgt i32 %1, 0
  br i1 %cmp16, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !9
  %wide.trip.count = zext nneg i32 %1 to i64
  br label %checked.exit

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %digest.0.lcssa = phi i64 [ 0, %entry ], [ %digest.1, %for.inc ]
  ret i64 %digest.0.lcssa

checked.exit:                                     ; preds = %for.inc, %for.body.lr.ph
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.inc ]
  %digest.017 = phi i64 [ 0, %for.body.lr.ph ], [ %digest.1, %for.inc ]
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %2, i64 %indvars.iv
  %3 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !21
  %tobool.not = icmp eq ptr addrspace(1) %3, null
  br i1 %tobool.not, label %for.inc, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %checked.exit
  %4 = load ptr, ptr addrspace(1) %3, align 8, !tbaa !90
  %cmp.not.i12 = icmp eq ptr %4, @BoxedLong_class
  br i1 %cmp.not.i12, label %unbox.exit, label %if.then.i13

if.then.i13:                                      ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %land.lhs.true.i
  %mul = mul i64 %digest.017, 31
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %5 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !93
  %add = add i64 %5, %mul
  br label %for.inc

for.inc:                                          ; preds = %checked.exit, %unbox.exit
  %digest.1 = phi i64 [ %add, %unbox.exit ], [ %digest.017, %checked.exit ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %checked.exit, !llvm.loop !96
}

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef readonly captures(none) %self) #5 gc "statepoint-example" {
entry:
  %value1 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !93
  %shr = lshr i64 %0, 32
  %xor = xor i64 %shr, %0
  %conv = trunc i64 %xor to i32
  ret i32 %conv
}

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal zeroext i1 @boxed_long_equals(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %other) #5 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %other, null
  br i1 %tobool.not, label %land.end4, label %land.rhs

land.rhs:                                         ; preds = %entry
  %0 = load ptr, ptr addrspace(1) %other, align 8, !tbaa !90
  %cmp = icmp eq ptr %0, @BoxedLong_class
  br i1 %cmp, label %unbox.exit, label %land.end4

unbox.exit:                                       ; preds = %land.rhs
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 8
  %1 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !93
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %2 = load i64, ptr addrspace(1) %value, align 8, !tbaa !93
  %cmp3 = icmp eq i64 %1, %2
  br label %land.end4

land.end4:                                        ; preds = %entry, %unbox.exit, %land.rhs
  %3 = phi i1 [ false, %land.rhs ], [ %cmp3, %unbox.exit ], [ false, %entry ]
  ret i1 %3
}

; Function Attrs: nounwind uwtable
define internal void @both_collect(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %hit) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !39
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !30
  %2 = load ptr, ptr %1, align 8, !tbaa !54
  tail call void %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %hit) #7
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !41
  %class2 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 16
  %4 = load ptr, ptr addrspace(1) %class2, align 8, !tbaa !30
  %5 = load ptr, ptr %4, align 8, !tbaa !54
  tail call void %5(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %hit) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal i64 @both_digest(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !39
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !30
  %digest = getelementptr inbounds nuw i8, ptr %1, i64 8
  %2 = load ptr, ptr %digest, align 8, !tbaa !47
  %call = tail call i64 %2(ptr addrspace(1) noundef %0) #7
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !41
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 16
  %4 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !30
  %digest4 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %5 = load ptr, ptr %digest4, align 8, !tbaa !47
  %call5 = tail call i64 %5(ptr addrspace(1) noundef %3) #7
  %xor = xor i64 %call5, %call
  ret i64 %xor
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #6

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { nounwind memory(read, argmem: readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nobuiltin nounwind "no-builtins" }
attributes #8 = { nobuiltin "no-builtins" }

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
!10 = !{!"", !11, i64 0, !3, i64 8, !3, i64 12}
!11 = !{!"any p2 pointer", !12, i64 0}
!12 = !{!"any pointer", !4, i64 0}
!13 = !{!10, !3, i64 8}
!14 = !{!15, !12, i64 0}
!15 = !{!"", !12, i64 0, !12, i64 8, !12, i64 16}
!16 = !{!15, !12, i64 8}
!17 = !{!15, !12, i64 16}
!18 = !{!19, !12, i64 0}
!19 = !{!"", !12, i64 0, !3, i64 8, !3, i64 12, !3, i64 16}
!20 = !{!19, !3, i64 16}
!21 = !{!12, !12, i64 0}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !{!25, !25, i64 0}
!25 = !{!"float", !4, i64 0}
!26 = distinct !{!26, !23}
!27 = distinct !{!27, !23}
!28 = !{!19, !3, i64 12}
!29 = distinct !{!29, !23}
!30 = !{!31, !32, i64 16}
!31 = !{!"Collector", !4, i64 0, !32, i64 16}
!32 = !{!"p1 _ZTS14CollectorClass", !12, i64 0}
!33 = !{!34, !12, i64 0}
!34 = !{!"", !12, i64 0, !4, i64 8, !35, i64 16}
!35 = !{!"p1 _ZTS9Collector", !12, i64 0}
!36 = !{!37, !12, i64 0}
!37 = !{!"", !12, i64 0, !12, i64 8, !4, i64 16, !35, i64 16}
!38 = !{!37, !12, i64 8}
!39 = !{!40, !35, i64 0}
!40 = !{!"", !35, i64 0, !35, i64 8, !4, i64 16, !35, i64 16}
!41 = !{!40, !35, i64 8}
!42 = !{!43, !44, i64 16}
!43 = !{!"Cursor", !4, i64 0, !44, i64 16}
!44 = !{!"p1 _ZTS11CursorClass", !12, i64 0}
!45 = !{!46, !12, i64 0}
!46 = !{!"CursorClass", !12, i64 0, !12, i64 8}
!47 = !{!48, !12, i64 8}
!48 = !{!"CollectorClass", !12, i64 0, !12, i64 8}
!49 = distinct !{!49, !23}
!50 = !{!51, !3, i64 0}
!51 = !{!"", !3, i64 0, !25, i64 4}
!52 = !{!46, !12, i64 8}
!53 = !{!51, !25, i64 4}
!54 = !{!48, !12, i64 0}
!55 = distinct !{!55, !23}
!56 = !{!57, !12, i64 0}
!57 = !{!"", !12, i64 0, !12, i64 8, !4, i64 16, !58, i64 16, !3, i64 24, !3, i64 28, !3, i64 32, !25, i64 36}
!58 = !{!"p1 _ZTS6Cursor", !12, i64 0}
!59 = !{!57, !12, i64 8}
!60 = !{!57, !3, i64 24}
!61 = !{!57, !25, i64 36}
!62 = !{!63, !58, i64 0}
!63 = !{!"", !58, i64 0, !58, i64 8, !4, i64 16, !58, i64 16}
!64 = !{!63, !58, i64 8}
!65 = !{!66, !58, i64 0}
!66 = !{!"", !58, i64 0, !4, i64 8, !58, i64 16, !25, i64 24}
!67 = !{!66, !25, i64 24}
!68 = !{!69, !12, i64 0}
!69 = !{!"", !12, i64 0, !4, i64 8, !58, i64 16, !3, i64 24}
!70 = !{!71, !12, i64 0}
!71 = !{!"", !12, i64 0, !3, i64 8}
!72 = !{!71, !3, i64 8}
!73 = distinct !{!73, !23}
!74 = distinct !{!74, !23}
!75 = !{!19, !3, i64 8}
!76 = !{!4, !4, i64 0}
!77 = distinct !{!77, !23}
!78 = distinct !{!78, !23}
!79 = !{!57, !3, i64 32}
!80 = !{!57, !3, i64 28}
!81 = distinct !{!81, !23}
!82 = distinct !{!82, !23}
!83 = !{!69, !3, i64 24}
!84 = distinct !{!84, !23}
!85 = distinct !{!85, !23}
!86 = distinct !{!86, !23}
!87 = distinct !{!87, !23}
!88 = distinct !{!88, !23}
!89 = distinct !{!89, !23}
!90 = !{!91, !92, i64 0}
!91 = !{!"Object", !4, i64 0, !92, i64 0}
!92 = !{!"p1 _ZTS11ObjectClass", !12, i64 0}
!93 = !{!94, !8, i64 8}
!94 = !{!"", !4, i64 0, !95, i64 0, !8, i64 8}
!95 = !{!"p1 _ZTS6Object", !12, i64 0}
!96 = distinct !{!96, !23}
