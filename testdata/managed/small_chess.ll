; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.KindClass = type { ptr, ptr }
%struct.MoveClass = type { ptr, ptr, ptr }
%struct.VisitorClass = type { ptr }

@Slider = internal constant %struct.KindClass { ptr @slider_moves, ptr @slider_worth }, align 8
@Leaper = internal constant %struct.KindClass { ptr @leaper_moves, ptr @leaper_worth }, align 8
@King = internal constant %struct.KindClass { ptr @leaper_moves, ptr @king_worth }, align 8
@Pawn_class = internal constant %struct.KindClass { ptr @pawn_moves, ptr @pawn_worth }, align 8
@Plain = internal constant %struct.MoveClass { ptr @plain_play, ptr @move_undo, ptr @move_wins }, align 8
@Promotion = internal constant %struct.MoveClass { ptr @promotion_play, ptr @move_undo, ptr @move_wins }, align 8
@Tally_class = internal constant %struct.VisitorClass { ptr @tally_visit }, align 8
@Gather_class = internal constant %struct.VisitorClass { ptr @gather_visit }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i64 113, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp68 = icmp sgt i64 %n, 0
  br i1 %cmp68, label %for.body, label %for.end32

for.body:                                         ; preds = %entry, %cleanup27
  %played.072 = phi i64 [ %played.2, %cleanup27 ], [ 0, %entry ]
  %games.071 = phi i64 [ %inc31, %cleanup27 ], [ 0, %entry ]
  %visited.070 = phi i64 [ %add29, %cleanup27 ], [ 0, %entry ]
  %digest.069 = phi i64 [ %digest.2, %cleanup27 ], [ 0, %entry ]
  %call.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #5
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 6, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i22, align 8, !tbaa !14
  %call2.i = tail call fastcc ptr addrspace(1) @stepping(ptr noundef nonnull @Slider, i32 noundef 900, i32 noundef 1, i32 noundef 2) #6
  %queen.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 8
  store ptr addrspace(1) %call2.i, ptr addrspace(1) %queen.i, align 8, !tbaa !17
  %call.i24.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #5
  %call1.i25.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i24.i, ptr addrspace(1) %call1.i25.i, align 8, !tbaa !9
  %length3.i26.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i25.i, i64 8
  store i32 6, ptr addrspace(1) %length3.i26.i, align 8, !tbaa !13
  %0 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !14
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.not.i.not.i = icmp eq i32 %1, 0
  br i1 %cmp.not.i.not.i, label %if.then.i.i, label %checked.exit.i

if.then.i.i:                                      ; preds = %checked.exit.4.i, %checked.exit.3.i, %checked.exit.2.i, %checked.exit.1.i, %checked.exit.i, %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !9
  store ptr addrspace(1) %call1.i25.i, ptr addrspace(1) %2, align 8, !tbaa !18
  %call.i24.1.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #5
  %call1.i25.1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i24.1.i, ptr addrspace(1) %call1.i25.1.i, align 8, !tbaa !9
  %length3.i26.1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i25.1.i, i64 8
  store i32 6, ptr addrspace(1) %length3.i26.1.i, align 8, !tbaa !13
  %3 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !14
  %length.1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %4 = load i32, ptr addrspace(1) %length.1.i, align 8, !tbaa !13
  %cmp.not.i.1.i = icmp ugt i32 %4, 1
  br i1 %cmp.not.i.1.i, label %checked.exit.1.i, label %if.then.i.i

checked.exit.1.i:                                 ; preds = %checked.exit.i
  %5 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !9
  %arrayidx.1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  store ptr addrspace(1) %call1.i25.1.i, ptr addrspace(1) %arrayidx.1.i, align 8, !tbaa !18
  %call.i24.2.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #5
  %call1.i25.2.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i24.2.i, ptr addrspace(1) %call1.i25.2.i, align 8, !tbaa !9
  %length3.i26.2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i25.2.i, i64 8
  store i32 6, ptr addrspace(1) %length3.i26.2.i, align 8, !tbaa !13
  %6 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !14
  %length.2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %7 = load i32, ptr addrspace(1) %length.2.i, align 8, !tbaa !13
  %cmp.not.i.2.i = icmp ugt i32 %7, 2
  br i1 %cmp.not.i.2.i, label %checked.exit.2.i, label %if.then.i.i

checked.exit.2.i:                                 ; preds = %checked.exit.1.i
  %8 = load ptr addrspace(1), ptr addrspace(1) %6, align 8, !tbaa !9
  %arrayidx.2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  store ptr addrspace(1) %call1.i25.2.i, ptr addrspace(1) %arrayidx.2.i, align 8, !tbaa !18
  %call.i24.3.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #5
  %call1.i25.3.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i24.3.i, ptr addrspace(1) %call1.i25.3.i, align 8, !tbaa !9
  %length3.i26.3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i25.3.i, i64 8
  store i32 6, ptr addrspace(1) %length3.i26.3.i, align 8, !tbaa !13
  %9 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !14
  %length.3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %10 = load i32, ptr addrspace(1) %length.3.i, align 8, !tbaa !13
  %cmp.not.i.3.i = icmp ugt i32 %10, 3
  br i1 %cmp.not.i.3.i, label %checked.exit.3.i, label %if.then.i.i

checked.exit.3.i:                                 ; preds = %checked.exit.2.i
  %11 = load ptr addrspace(1), ptr addrspace(1) %9, align 8, !tbaa !9
  %arrayidx.3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 24
  store ptr addrspace(1) %call1.i25.3.i, ptr addrspace(1) %arrayidx.3.i, align 8, !tbaa !18
  %call.i24.4.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #5
  %call1.i25.4.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i24.4.i, ptr addrspace(1) %call1.i25.4.i, align 8, !tbaa !9
  %length3.i26.4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i25.4.i, i64 8
  store i32 6, ptr addrspace(1) %length3.i26.4.i, align 8, !tbaa !13
  %12 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !14
  %length.4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %13 = load i32, ptr addrspace(1) %length.4.i, align 8, !tbaa !13
  %cmp.not.i.4.i = icmp ugt i32 %13, 4
  br i1 %cmp.not.i.4.i, label %checked.exit.4.i, label %if.then.i.i

checked.exit.4.i:                                 ; preds = %checked.exit.3.i
  %14 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !9
  %arrayidx.4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 32
  store ptr addrspace(1) %call1.i25.4.i, ptr addrspace(1) %arrayidx.4.i, align 8, !tbaa !18
  %call.i24.5.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #5
  %call1.i25.5.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i24.5.i, ptr addrspace(1) %call1.i25.5.i, align 8, !tbaa !9
  %length3.i26.5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i25.5.i, i64 8
  store i32 6, ptr addrspace(1) %length3.i26.5.i, align 8, !tbaa !13
  %15 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !14
  %length.5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %16 = load i32, ptr addrspace(1) %length.5.i, align 8, !tbaa !13
  %cmp.not.i.5.i = icmp ugt i32 %16, 5
  br i1 %cmp.not.i.5.i, label %checked.exit.5.i, label %if.then.i.i

checked.exit.5.i:                                 ; preds = %checked.exit.4.i
  %17 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !9
  %arrayidx.5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 40
  store ptr addrspace(1) %call1.i25.5.i, ptr addrspace(1) %arrayidx.5.i, align 8, !tbaa !18
  %call7.i = tail call fastcc ptr addrspace(1) @stepping(ptr noundef nonnull @Slider, i32 noundef 500, i32 noundef 1, i32 noundef 1) #6
  %call8.i = tail call fastcc ptr addrspace(1) @stepping(ptr noundef nonnull @Leaper, i32 noundef 280, i32 noundef 5, i32 noundef 5) #6
  %call9.i = tail call fastcc ptr addrspace(1) @stepping(ptr noundef nonnull @King, i32 noundef 20000, i32 noundef 1, i32 noundef 2) #6
  %call10.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call10.i, i64 8
  store ptr @Pawn_class, ptr addrspace(1) %class.i, align 8, !tbaa !19
  br label %for.body14.i

for.body14.i:                                     ; preds = %put.exit79.i, %checked.exit.5.i
  %file.081.i = phi i32 [ 0, %checked.exit.5.i ], [ %inc37.i, %put.exit79.i ]
  switch i32 %file.081.i, label %cond.false19.i [
    i32 2, label %cond.true.i
    i32 3, label %cond.end26.i
  ]

cond.true.i:                                      ; preds = %for.body14.i
  %18 = load ptr addrspace(1), ptr addrspace(1) %queen.i, align 8, !tbaa !17
  br label %cond.end26.i

cond.false19.i:                                   ; preds = %for.body14.i
  %cmp20.i = icmp eq i32 %file.081.i, 1
  %cmp21.i = icmp eq i32 %file.081.i, 4
  %or.cond.i = or i1 %cmp20.i, %cmp21.i
  %cond.i = select i1 %or.cond.i, ptr addrspace(1) %call8.i, ptr addrspace(1) %call7.i
  br label %cond.end26.i

cond.end26.i:                                     ; preds = %cond.false19.i, %cond.true.i, %for.body14.i
  %cond27.i = phi ptr addrspace(1) [ %18, %cond.true.i ], [ %cond.i, %cond.false19.i ], [ %call9.i, %for.body14.i ]
  %call.i27.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i32 %file.081.i, ptr addrspace(1) %call.i27.i, align 4, !tbaa !22
  %rank2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i27.i, i64 4
  store i32 0, ptr addrspace(1) %rank2.i.i, align 4, !tbaa !24
  %call.i28.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %cond27.i, ptr addrspace(1) %call.i28.i, align 8, !tbaa !25
  %white2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i28.i, i64 8
  store i8 1, ptr addrspace(1) %white2.i.i, align 8, !tbaa !28
  %19 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !14
  %20 = load i32, ptr addrspace(1) %rank2.i.i, align 4, !tbaa !24
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 8
  %21 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %cmp.not.i.i.i = icmp ult i32 %20, %21
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %cond.end26.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %cond.end26.i
  %22 = load ptr addrspace(1), ptr addrspace(1) %19, align 8, !tbaa !9
  %idxprom.i.i = sext i32 %20 to i64
  %arrayidx.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %22, i64 %idxprom.i.i
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !18
  %24 = load i32, ptr addrspace(1) %call.i27.i, align 4, !tbaa !22
  %length4.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %23, i64 8
  %25 = load i32, ptr addrspace(1) %length4.i.i, align 8, !tbaa !13
  %cmp.not.i4.i.i = icmp ult i32 %24, %25
  br i1 %cmp.not.i4.i.i, label %put.exit.i, label %if.then.i5.i.i

if.then.i5.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

put.exit.i:                                       ; preds = %checked.exit.i.i
  %26 = load ptr addrspace(1), ptr addrspace(1) %23, align 8, !tbaa !9
  %idxprom6.i.i = sext i32 %24 to i64
  %arrayidx7.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %26, i64 %idxprom6.i.i
  store ptr addrspace(1) %call.i28.i, ptr addrspace(1) %arrayidx7.i.i, align 8, !tbaa !18
  %call.i29.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i32 %file.081.i, ptr addrspace(1) %call.i29.i, align 4, !tbaa !22
  %rank2.i30.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29.i, i64 4
  store i32 5, ptr addrspace(1) %rank2.i30.i, align 4, !tbaa !24
  %call.i31.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %cond27.i, ptr addrspace(1) %call.i31.i, align 8, !tbaa !25
  %white2.i32.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i31.i, i64 8
  store i8 0, ptr addrspace(1) %white2.i32.i, align 8, !tbaa !28
  %27 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !14
  %28 = load i32, ptr addrspace(1) %rank2.i30.i, align 4, !tbaa !24
  %length.i34.i = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 8
  %29 = load i32, ptr addrspace(1) %length.i34.i, align 8, !tbaa !13
  %cmp.not.i.i35.i = icmp ult i32 %28, %29
  br i1 %cmp.not.i.i35.i, label %checked.exit.i37.i, label %if.then.i.i36.i

if.then.i.i36.i:                                  ; preds = %put.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i37.i:                               ; preds = %put.exit.i
  %30 = load ptr addrspace(1), ptr addrspace(1) %27, align 8, !tbaa !9
  %idxprom.i38.i = sext i32 %28 to i64
  %arrayidx.i39.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %30, i64 %idxprom.i38.i
  %31 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i39.i, align 8, !tbaa !18
  %32 = load i32, ptr addrspace(1) %call.i29.i, align 4, !tbaa !22
  %length4.i40.i = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %33 = load i32, ptr addrspace(1) %length4.i40.i, align 8, !tbaa !13
  %cmp.not.i4.i41.i = icmp ult i32 %32, %33
  br i1 %cmp.not.i4.i41.i, label %put.exit45.i, label %if.then.i5.i42.i

if.then.i5.i42.i:                                 ; preds = %checked.exit.i37.i
  tail call void @llvm.trap()
  unreachable

put.exit45.i:                                     ; preds = %checked.exit.i37.i
  %34 = load ptr addrspace(1), ptr addrspace(1) %31, align 8, !tbaa !9
  %idxprom6.i43.i = sext i32 %32 to i64
  %arrayidx7.i44.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %34, i64 %idxprom6.i43.i
  store ptr addrspace(1) %call.i31.i, ptr addrspace(1) %arrayidx7.i44.i, align 8, !tbaa !18
  %call.i46.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i32 %file.081.i, ptr addrspace(1) %call.i46.i, align 4, !tbaa !22
  %rank2.i47.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i46.i, i64 4
  store i32 1, ptr addrspace(1) %rank2.i47.i, align 4, !tbaa !24
  %call.i48.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call10.i, ptr addrspace(1) %call.i48.i, align 8, !tbaa !25
  %white2.i49.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i48.i, i64 8
  store i8 1, ptr addrspace(1) %white2.i49.i, align 8, !tbaa !28
  %35 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !14
  %36 = load i32, ptr addrspace(1) %rank2.i47.i, align 4, !tbaa !24
  %length.i51.i = getelementptr inbounds nuw i8, ptr addrspace(1) %35, i64 8
  %37 = load i32, ptr addrspace(1) %length.i51.i, align 8, !tbaa !13
  %cmp.not.i.i52.i = icmp ult i32 %36, %37
  br i1 %cmp.not.i.i52.i, label %checked.exit.i54.i, label %if.then.i.i53.i

if.then.i.i53.i:                                  ; preds = %put.exit45.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i54.i:                               ; preds = %put.exit45.i
  %38 = load ptr addrspace(1), ptr addrspace(1) %35, align 8, !tbaa !9
  %idxprom.i55.i = sext i32 %36 to i64
  %arrayidx.i56.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %38, i64 %idxprom.i55.i
  %39 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i56.i, align 8, !tbaa !18
  %40 = load i32, ptr addrspace(1) %call.i46.i, align 4, !tbaa !22
  %length4.i57.i = getelementptr inbounds nuw i8, ptr addrspace(1) %39, i64 8
  %41 = load i32, ptr addrspace(1) %length4.i57.i, align 8, !tbaa !13
  %cmp.not.i4.i58.i = icmp ult i32 %40, %41
  br i1 %cmp.not.i4.i58.i, label %put.exit62.i, label %if.then.i5.i59.i

if.then.i5.i59.i:                                 ; preds = %checked.exit.i54.i
  tail call void @llvm.trap()
  unreachable

put.exit62.i:                                     ; preds = %checked.exit.i54.i
  %42 = load ptr addrspace(1), ptr addrspace(1) %39, align 8, !tbaa !9
  %idxprom6.i60.i = sext i32 %40 to i64
  %arrayidx7.i61.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %42, i64 %idxprom6.i60.i
  store ptr addrspace(1) %call.i48.i, ptr addrspace(1) %arrayidx7.i61.i, align 8, !tbaa !18
  %call.i63.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i32 %file.081.i, ptr addrspace(1) %call.i63.i, align 4, !tbaa !22
  %rank2.i64.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i63.i, i64 4
  store i32 4, ptr addrspace(1) %rank2.i64.i, align 4, !tbaa !24
  %call.i65.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call10.i, ptr addrspace(1) %call.i65.i, align 8, !tbaa !25
  %white2.i66.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i65.i, i64 8
  store i8 0, ptr addrspace(1) %white2.i66.i, align 8, !tbaa !28
  %43 = load ptr addrspace(1), ptr addrspace(1) %call.i22, align 8, !tbaa !14
  %44 = load i32, ptr addrspace(1) %rank2.i64.i, align 4, !tbaa !24
  %length.i68.i = getelementptr inbounds nuw i8, ptr addrspace(1) %43, i64 8
  %45 = load i32, ptr addrspace(1) %length.i68.i, align 8, !tbaa !13
  %cmp.not.i.i69.i = icmp ult i32 %44, %45
  br i1 %cmp.not.i.i69.i, label %checked.exit.i71.i, label %if.then.i.i70.i

if.then.i.i70.i:                                  ; preds = %put.exit62.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i71.i:                               ; preds = %put.exit62.i
  %46 = load ptr addrspace(1), ptr addrspace(1) %43, align 8, !tbaa !9
  %idxprom.i72.i = sext i32 %44 to i64
  %arrayidx.i73.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %46, i64 %idxprom.i72.i
  %47 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i73.i, align 8, !tbaa !18
  %48 = load i32, ptr addrspace(1) %call.i63.i, align 4, !tbaa !22
  %length4.i74.i = getelementptr inbounds nuw i8, ptr addrspace(1) %47, i64 8
  %49 = load i32, ptr addrspace(1) %length4.i74.i, align 8, !tbaa !13
  %cmp.not.i4.i75.i = icmp ult i32 %48, %49
  br i1 %cmp.not.i4.i75.i, label %put.exit79.i, label %if.then.i5.i76.i

if.then.i5.i76.i:                                 ; preds = %checked.exit.i71.i
  tail call void @llvm.trap()
  unreachable

put.exit79.i:                                     ; preds = %checked.exit.i71.i
  %50 = load ptr addrspace(1), ptr addrspace(1) %47, align 8, !tbaa !9
  %idxprom6.i77.i = sext i32 %48 to i64
  %arrayidx7.i78.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %50, i64 %idxprom6.i77.i
  store ptr addrspace(1) %call.i65.i, ptr addrspace(1) %arrayidx7.i78.i, align 8, !tbaa !18
  %inc37.i = add nuw nsw i32 %file.081.i, 1
  %exitcond.not.i = icmp eq i32 %inc37.i, 6
  br i1 %exitcond.not.i, label %for.cond2.preheader, label %for.body14.i, !llvm.loop !29

for.cond2.preheader:                              ; preds = %put.exit79.i
  %cmp459 = icmp slt i64 %played.072, %n
  br i1 %cmp459, label %for.body5, label %cleanup27

for.body5:                                        ; preds = %for.cond2.preheader, %if.end21
  %played.162 = phi i64 [ %inc, %if.end21 ], [ %played.072, %for.cond2.preheader ]
  %digest.161 = phi i64 [ %add, %if.end21 ], [ %digest.069, %for.cond2.preheader ]
  %ply.060 = phi i32 [ %inc26, %if.end21 ], [ 0, %for.cond2.preheader ]
  %inc = add nsw i64 %played.162, 1
  %rem = and i32 %ply.060, 1
  %cmp6 = icmp eq i32 %rem, 0
  %cmp7 = icmp samesign ult i32 %ply.060, 8
  %cond = select i1 %cmp7, i32 2, i32 4
  %call8 = tail call fastcc ptr addrspace(1) @search(ptr addrspace(1) noundef %call.i22, i1 noundef zeroext %cmp6, i32 noundef %cond, i32 noundef -1000000, i32 noundef 1000000) #6
  %mul = mul i64 %digest.161, 31
  %score = getelementptr inbounds nuw i8, ptr addrspace(1) %call8, i64 8
  %51 = load i32, ptr addrspace(1) %score, align 8, !tbaa !31
  %conv = sext i32 %51 to i64
  %add = add i64 %mul, %conv
  %52 = load ptr addrspace(1), ptr addrspace(1) %call8, align 8, !tbaa !34
  %tobool.not = icmp eq ptr addrspace(1) %52, null
  br i1 %tobool.not, label %cleanup27, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body5
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %52, i64 32
  %53 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !35
  %wins = getelementptr inbounds nuw i8, ptr %53, i64 16
  %54 = load ptr, ptr %wins, align 8, !tbaa !38
  %call10 = tail call zeroext i1 %54(ptr addrspace(1) noundef nonnull %52) #5
  br i1 %call10, label %cleanup27, label %if.end

if.end:                                           ; preds = %lor.lhs.false
  %cmp14 = icmp samesign ult i32 %ply.060, 4
  br i1 %cmp14, label %if.then16, label %if.end21

if.then16:                                        ; preds = %if.end
  %call18 = tail call fastcc ptr addrspace(1) @all_moves(ptr addrspace(1) noundef %call.i22, i1 noundef zeroext %cmp6) #6
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %call18, i64 8
  %55 = load i32, ptr addrspace(1) %size, align 8, !tbaa !40
  %56 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i = mul i64 %56, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %conv.i = sext i32 %55 to i64
  %mul.i = mul nsw i64 %shr.i, %conv.i
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw i64 %shr3.i to i32
  %57 = load ptr addrspace(1), ptr addrspace(1) %call18, align 8, !tbaa !42
  %58 = load ptr addrspace(1), ptr addrspace(1) %57, align 8, !tbaa !9
  %cmp.not.i.i = icmp ugt i32 %55, %conv4.i
  br i1 %cmp.not.i.i, label %checked.exit.i24, label %if.then.i.i23

if.then.i.i23:                                    ; preds = %if.then16
  tail call void @llvm.trap()
  unreachable

checked.exit.i24:                                 ; preds = %if.then16
  %length.i25 = getelementptr inbounds nuw i8, ptr addrspace(1) %57, i64 8
  %59 = load i32, ptr addrspace(1) %length.i25, align 8, !tbaa !13
  %cmp.not.i3.i = icmp ugt i32 %59, %conv4.i
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i24
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i24
  %idxprom.i = ashr i64 %mul.i, 32
  %arrayidx.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %58, i64 %idxprom.i
  %60 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !18
  br label %if.end21

if.end21:                                         ; preds = %list_get.exit, %if.end
  %move.0 = phi ptr addrspace(1) [ %60, %list_get.exit ], [ %52, %if.end ]
  %class23 = getelementptr inbounds nuw i8, ptr addrspace(1) %move.0, i64 32
  %61 = load ptr, ptr addrspace(1) %class23, align 8, !tbaa !35
  %62 = load ptr, ptr %61, align 8, !tbaa !43
  tail call void %62(ptr addrspace(1) noundef %move.0, ptr addrspace(1) noundef %call.i22) #5
  %inc26 = add nuw nsw i32 %ply.060, 1
  %cmp3 = icmp samesign ult i32 %ply.060, 59
  %cmp4 = icmp slt i64 %inc, %n
  %63 = select i1 %cmp3, i1 %cmp4, i1 false
  br i1 %63, label %for.body5, label %cleanup27, !llvm.loop !44

cleanup27:                                        ; preds = %if.end21, %for.body5, %lor.lhs.false, %for.cond2.preheader
  %digest.2 = phi i64 [ %digest.069, %for.cond2.preheader ], [ %add, %lor.lhs.false ], [ %add, %for.body5 ], [ %add, %if.end21 ]
  %played.2 = phi i64 [ %played.072, %for.cond2.preheader ], [ %inc, %lor.lhs.false ], [ %inc, %for.body5 ], [ %inc, %if.end21 ]
  %visited28 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 16
  %64 = load i64, ptr addrspace(1) %visited28, align 8, !tbaa !45
  %add29 = add i64 %64, %visited.070
  %inc31 = add i64 %games.071, 1
  %cmp = icmp slt i64 %played.2, %n
  br i1 %cmp, label %for.body, label %for.end32, !llvm.loop !46

for.end32:                                        ; preds = %cleanup27, %entry
  %digest.0.lcssa = phi i64 [ 0, %entry ], [ %digest.2, %cleanup27 ]
  %visited.0.lcssa = phi i64 [ 0, %entry ], [ %add29, %cleanup27 ]
  %games.0.lcssa = phi i64 [ 0, %entry ], [ %inc31, %cleanup27 ]
  tail call void @print_i64(i64 noundef %games.0.lcssa) #5
  tail call void @print_i64(i64 noundef %visited.0.lcssa) #5
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #5
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @search(ptr addrspace(1) noundef %board, i1 noundef zeroext %white, i32 noundef range(i32 0, 5) %depth, i32 noundef %alpha, i32 noundef %beta) unnamed_addr #0 gc "statepoint-example" {
entry:
  %visited = getelementptr inbounds nuw i8, ptr addrspace(1) %board, i64 16
  %0 = load i64, ptr addrspace(1) %visited, align 8, !tbaa !45
  %inc = add i64 %0, 1
  store i64 %inc, ptr addrspace(1) %visited, align 8, !tbaa !45
  %cmp = icmp eq i32 %depth, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %storedv = zext i1 %white to i8
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  store ptr @Tally_class, ptr addrspace(1) %class, align 8, !tbaa !47
  %white1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 28
  store i8 %storedv, ptr addrspace(1) %white1, align 4, !tbaa !50
  br label %for.cond1.preheader.i

for.cond1.preheader.i:                            ; preds = %for.cond.cleanup3.i, %if.then
  %indvars.iv11.i = phi i64 [ 0, %if.then ], [ %indvars.iv.next12.i, %for.cond.cleanup3.i ]
  %1 = trunc i64 %indvars.iv11.i to i32
  br label %for.body4.i

for.cond.cleanup3.i:                              ; preds = %if.end.i
  %indvars.iv.next12.i = add nuw nsw i64 %indvars.iv11.i, 1
  %exitcond14.not.i = icmp eq i64 %indvars.iv.next12.i, 6
  br i1 %exitcond14.not.i, label %each_piece.exit, label %for.cond1.preheader.i, !llvm.loop !53

for.body4.i:                                      ; preds = %if.end.i, %for.cond1.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.cond1.preheader.i ], [ %indvars.iv.next.i, %if.end.i ]
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  %2 = trunc nuw nsw i64 %indvars.iv.i to i32
  store i32 %2, ptr addrspace(1) %call.i.i, align 4, !tbaa !22
  %rank2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 4
  store i32 %1, ptr addrspace(1) %rank2.i.i, align 4, !tbaa !24
  %3 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !14
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %4 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %cmp.not.i.i.i = icmp ugt i32 %4, %1
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body4.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body4.i
  %5 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !9
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %5, i64 %indvars.iv11.i
  %6 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !18
  %length4.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %7 = load i32, ptr addrspace(1) %length4.i.i, align 8, !tbaa !13
  %8 = zext i32 %7 to i64
  %cmp.not.i4.i.i = icmp samesign ult i64 %indvars.iv.i, %8
  br i1 %cmp.not.i4.i.i, label %piece_at.exit.i, label %if.then.i5.i.i

if.then.i5.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

piece_at.exit.i:                                  ; preds = %checked.exit.i.i
  %9 = load ptr addrspace(1), ptr addrspace(1) %6, align 8, !tbaa !9
  %arrayidx7.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %9, i64 %indvars.iv.i
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx7.i.i, align 8, !tbaa !18
  %tobool.not.i = icmp eq ptr addrspace(1) %10, null
  br i1 %tobool.not.i, label %if.end.i, label %if.then.i

if.then.i:                                        ; preds = %piece_at.exit.i
  %11 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !47
  %12 = load ptr, ptr %11, align 8, !tbaa !54
  tail call void %12(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef nonnull %10, ptr addrspace(1) noundef %call.i.i) #5
  br label %if.end.i

if.end.i:                                         ; preds = %if.then.i, %piece_at.exit.i
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, 6
  br i1 %exitcond.not.i, label %for.cond.cleanup3.i, label %for.body4.i, !llvm.loop !56

each_piece.exit:                                  ; preds = %for.cond.cleanup3.i
  %total = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 24
  %13 = load i32, ptr addrspace(1) %total, align 8, !tbaa !57
  br label %return.sink.split

if.end:                                           ; preds = %entry
  %call5 = tail call fastcc ptr addrspace(1) @all_moves(ptr addrspace(1) noundef %board, i1 noundef zeroext %white) #6
  %call.i30 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) null, ptr addrspace(1) %call.i30, align 8, !tbaa !34
  %score2.i31 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i30, i64 8
  store i32 %alpha, ptr addrspace(1) %score2.i31, align 8, !tbaa !31
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %call5, i64 8
  %14 = load i32, ptr addrspace(1) %size, align 8, !tbaa !40
  %cmp747 = icmp sgt i32 %14, 0
  br i1 %cmp747, label %land.rhs.lr.ph, label %return

land.rhs.lr.ph:                                   ; preds = %if.end
  %lnot = xor i1 %white, true
  %sub = add nsw i32 %depth, -1
  %sub22 = sub nsw i32 0, %beta
  br label %land.rhs

land.rhs:                                         ; preds = %land.rhs.lr.ph, %for.inc
  %indvars.iv = phi i64 [ 0, %land.rhs.lr.ph ], [ %indvars.iv.next, %for.inc ]
  %15 = phi i32 [ %14, %land.rhs.lr.ph ], [ %32, %for.inc ]
  %best.049 = phi ptr addrspace(1) [ %call.i30, %land.rhs.lr.ph ], [ %best.2.ph, %for.inc ]
  %score = getelementptr inbounds nuw i8, ptr addrspace(1) %best.049, i64 8
  %16 = load i32, ptr addrspace(1) %score, align 8, !tbaa !31
  %cmp8 = icmp slt i32 %16, %beta
  br i1 %cmp8, label %for.body, label %return

for.body:                                         ; preds = %land.rhs
  %17 = load ptr addrspace(1), ptr addrspace(1) %call5, align 8, !tbaa !42
  %18 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !9
  %19 = zext i32 %15 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %19
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %20 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %21 = zext i32 %20 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %21
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %18, i64 %indvars.iv
  %22 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !18
  %class11 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 32
  %23 = load ptr, ptr addrspace(1) %class11, align 8, !tbaa !35
  %wins = getelementptr inbounds nuw i8, ptr %23, i64 16
  %24 = load ptr, ptr %wins, align 8, !tbaa !38
  %call12 = tail call zeroext i1 %24(ptr addrspace(1) noundef %22) #5
  br i1 %call12, label %cleanup36, label %if.end17

if.end17:                                         ; preds = %list_get.exit
  %25 = load ptr, ptr addrspace(1) %class11, align 8, !tbaa !35
  %26 = load ptr, ptr %25, align 8, !tbaa !43
  tail call void %26(ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %board) #5
  %27 = load i32, ptr addrspace(1) %score, align 8, !tbaa !31
  %sub24 = sub i32 0, %27
  %call25 = tail call fastcc ptr addrspace(1) @search(ptr addrspace(1) noundef %board, i1 noundef zeroext %lnot, i32 noundef %sub, i32 noundef %sub22, i32 noundef %sub24) #6
  %score26 = getelementptr inbounds nuw i8, ptr addrspace(1) %call25, i64 8
  %28 = load i32, ptr addrspace(1) %score26, align 8, !tbaa !31
  %sub27 = sub i32 0, %28
  %29 = load ptr, ptr addrspace(1) %class11, align 8, !tbaa !35
  %undo = getelementptr inbounds nuw i8, ptr %29, i64 8
  %30 = load ptr, ptr %undo, align 8, !tbaa !58
  tail call void %30(ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %board) #5
  %31 = load i32, ptr addrspace(1) %score, align 8, !tbaa !31
  %cmp31 = icmp slt i32 %31, %sub27
  br i1 %cmp31, label %if.then32, label %for.inc

if.then32:                                        ; preds = %if.end17
  %call.i34 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %22, ptr addrspace(1) %call.i34, align 8, !tbaa !34
  %score2.i35 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i34, i64 8
  store i32 %sub27, ptr addrspace(1) %score2.i35, align 8, !tbaa !31
  br label %for.inc

for.inc:                                          ; preds = %if.end17, %if.then32
  %best.2.ph = phi ptr addrspace(1) [ %best.049, %if.end17 ], [ %call.i34, %if.then32 ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %32 = load i32, ptr addrspace(1) %size, align 8, !tbaa !40
  %33 = sext i32 %32 to i64
  %cmp7 = icmp slt i64 %indvars.iv.next, %33
  br i1 %cmp7, label %land.rhs, label %return, !llvm.loop !59

cleanup36:                                        ; preds = %list_get.exit
  %add = or disjoint i32 %depth, 10000
  br label %return.sink.split

return.sink.split:                                ; preds = %each_piece.exit, %cleanup36
  %.lcssa.sink = phi ptr addrspace(1) [ %22, %cleanup36 ], [ null, %each_piece.exit ]
  %add.sink = phi i32 [ %add, %cleanup36 ], [ %13, %each_piece.exit ]
  %call.i32 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %.lcssa.sink, ptr addrspace(1) %call.i32, align 8, !tbaa !34
  %score2.i33 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i32, i64 8
  store i32 %add.sink, ptr addrspace(1) %score2.i33, align 8, !tbaa !31
  br label %return

return:                                           ; preds = %land.rhs, %for.inc, %return.sink.split, %if.end
  %retval.0 = phi ptr addrspace(1) [ %call.i30, %if.end ], [ %call.i32, %return.sink.split ], [ %best.049, %land.rhs ], [ %best.2.ph, %for.inc ]
  ret ptr addrspace(1) %retval.0
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @all_moves(ptr addrspace(1) noundef %board, i1 noundef zeroext %white) unnamed_addr #0 gc "statepoint-example" {
entry:
  %storedv = zext i1 %white to i8
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call, align 8, !tbaa !60
  %call.i14 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %quiet = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr addrspace(1) %call.i14, ptr addrspace(1) %quiet, align 8, !tbaa !62
  %call3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call3, i64 16
  store ptr @Gather_class, ptr addrspace(1) %class, align 8, !tbaa !47
  store ptr addrspace(1) %board, ptr addrspace(1) %call3, align 8, !tbaa !63
  %out5 = getelementptr inbounds nuw i8, ptr addrspace(1) %call3, i64 8
  store ptr addrspace(1) %call, ptr addrspace(1) %out5, align 8, !tbaa !65
  %white6 = getelementptr inbounds nuw i8, ptr addrspace(1) %call3, i64 24
  store i8 %storedv, ptr addrspace(1) %white6, align 8, !tbaa !66
  br label %for.cond1.preheader.i

for.cond1.preheader.i:                            ; preds = %for.cond.cleanup3.i, %entry
  %indvars.iv11.i = phi i64 [ 0, %entry ], [ %indvars.iv.next12.i, %for.cond.cleanup3.i ]
  %0 = trunc i64 %indvars.iv11.i to i32
  br label %for.body4.i

for.cond.cleanup3.i:                              ; preds = %if.end.i
  %indvars.iv.next12.i = add nuw nsw i64 %indvars.iv11.i, 1
  %exitcond14.not.i = icmp eq i64 %indvars.iv.next12.i, 6
  br i1 %exitcond14.not.i, label %for.cond.preheader, label %for.cond1.preheader.i, !llvm.loop !53

for.cond.preheader:                               ; preds = %for.cond.cleanup3.i
  %1 = load ptr addrspace(1), ptr addrspace(1) %quiet, align 8, !tbaa !62
  %size27 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %2 = load i32, ptr addrspace(1) %size27, align 8, !tbaa !40
  %cmp28 = icmp sgt i32 %2, 0
  br i1 %cmp28, label %for.body, label %for.cond.cleanup

for.body4.i:                                      ; preds = %if.end.i, %for.cond1.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.cond1.preheader.i ], [ %indvars.iv.next.i, %if.end.i ]
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  %3 = trunc nuw nsw i64 %indvars.iv.i to i32
  store i32 %3, ptr addrspace(1) %call.i.i, align 4, !tbaa !22
  %rank2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 4
  store i32 %0, ptr addrspace(1) %rank2.i.i, align 4, !tbaa !24
  %4 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !14
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %5 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %cmp.not.i.i.i = icmp ugt i32 %5, %0
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body4.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body4.i
  %6 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !9
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %6, i64 %indvars.iv11.i
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !18
  %length4.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %8 = load i32, ptr addrspace(1) %length4.i.i, align 8, !tbaa !13
  %9 = zext i32 %8 to i64
  %cmp.not.i4.i.i = icmp samesign ult i64 %indvars.iv.i, %9
  br i1 %cmp.not.i4.i.i, label %piece_at.exit.i, label %if.then.i5.i.i

if.then.i5.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

piece_at.exit.i:                                  ; preds = %checked.exit.i.i
  %10 = load ptr addrspace(1), ptr addrspace(1) %7, align 8, !tbaa !9
  %arrayidx7.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %10, i64 %indvars.iv.i
  %11 = load ptr addrspace(1), ptr addrspace(1) %arrayidx7.i.i, align 8, !tbaa !18
  %tobool.not.i = icmp eq ptr addrspace(1) %11, null
  br i1 %tobool.not.i, label %if.end.i, label %if.then.i

if.then.i:                                        ; preds = %piece_at.exit.i
  %12 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !47
  %13 = load ptr, ptr %12, align 8, !tbaa !54
  tail call void %13(ptr addrspace(1) noundef %call3, ptr addrspace(1) noundef nonnull %11, ptr addrspace(1) noundef %call.i.i) #5
  br label %if.end.i

if.end.i:                                         ; preds = %if.then.i, %piece_at.exit.i
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, 6
  br i1 %exitcond.not.i, label %for.cond.cleanup3.i, label %for.body4.i, !llvm.loop !56

for.cond.cleanup:                                 ; preds = %list_add.exit, %for.cond.preheader
  %14 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !60
  ret ptr addrspace(1) %14

for.body:                                         ; preds = %for.cond.preheader, %list_add.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %list_add.exit ], [ 0, %for.cond.preheader ]
  %15 = phi i32 [ %39, %list_add.exit ], [ %2, %for.cond.preheader ]
  %16 = phi ptr addrspace(1) [ %38, %list_add.exit ], [ %1, %for.cond.preheader ]
  %17 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !60
  %18 = load ptr addrspace(1), ptr addrspace(1) %16, align 8, !tbaa !42
  %19 = load ptr addrspace(1), ptr addrspace(1) %18, align 8, !tbaa !9
  %20 = zext i32 %15 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %20
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %21 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %22 = zext i32 %21 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %22
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %19, i64 %indvars.iv
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !18
  %24 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !42
  %tobool.not.i15 = icmp eq ptr addrspace(1) %24, null
  br i1 %tobool.not.i15, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %list_get.exit
  %size.i16 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %25 = load i32, ptr addrspace(1) %size.i16, align 8, !tbaa !40
  %length.i17 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %26 = load i32, ptr addrspace(1) %length.i17, align 8, !tbaa !13
  %cmp.i = icmp eq i32 %25, %26
  br i1 %cmp.i, label %cond.end.i, label %if.end.i18

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %25, 2
  %add.i = add i32 %div.i, %25
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i26, label %new_refs.exit.i

if.then.i.i26:                                    ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %list_get.exit
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %list_get.exit ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i19 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #5
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i19, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %27 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !40
  %cmp729.i = icmp sgt i32 %27, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %27 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %17, align 8, !tbaa !42
  br label %if.end.i18

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i20 = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i25, %checked.exit22.i ]
  %28 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !42
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %29 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !13
  %30 = zext i32 %29 to i64
  %cmp.not.i.i21 = icmp samesign ult i64 %indvars.iv.i20, %30
  br i1 %cmp.not.i.i21, label %checked.exit.i22, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i22:                                 ; preds = %for.body.i
  %exitcond.not.i23 = icmp eq i64 %indvars.iv.i20, %conv.i.i
  br i1 %exitcond.not.i23, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i22
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i22
  %31 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %32 = load ptr addrspace(1), ptr addrspace(1) %28, align 8, !tbaa !9
  %arrayidx.i24 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %32, i64 %indvars.iv.i20
  %33 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i24, align 8, !tbaa !18
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %31, i64 %indvars.iv.i20
  store ptr addrspace(1) %33, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !18
  %indvars.iv.next.i25 = add nuw nsw i64 %indvars.iv.i20, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i25, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !67

if.end.i18:                                       ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %34 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %26, %lor.lhs.false.i ]
  %35 = phi i32 [ %27, %for.cond.cleanup.i ], [ %25, %lor.lhs.false.i ]
  %36 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %24, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %35, %34
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i18
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i18
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %37 = load ptr addrspace(1), ptr addrspace(1) %36, align 8, !tbaa !9
  %idxprom24.i = sext i32 %35 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %37, i64 %idxprom24.i
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !18
  %inc27.i = add nuw i32 %35, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !40
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %38 = load ptr addrspace(1), ptr addrspace(1) %quiet, align 8, !tbaa !62
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 8
  %39 = load i32, ptr addrspace(1) %size, align 8, !tbaa !40
  %40 = sext i32 %39 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %40
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !68
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @stepping(ptr noundef %class, i32 noundef range(i32 280, 20001) %value, i32 noundef range(i32 1, 6) %least, i32 noundef range(i32 1, 6) %most) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #5
  %class1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr %class, ptr addrspace(1) %class1, align 8, !tbaa !19
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call, align 8, !tbaa !69
  %value3 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  store i32 %value, ptr addrspace(1) %value3, align 8, !tbaa !71
  br label %for.cond4.preheader

for.cond4.preheader:                              ; preds = %entry, %for.cond.cleanup6
  %file.019 = phi i32 [ -2, %entry ], [ %inc17, %for.cond.cleanup6 ]
  %mul = mul i32 %file.019, %file.019
  br label %for.body7

for.cond.cleanup:                                 ; preds = %for.cond.cleanup6
  ret ptr addrspace(1) %call

for.cond.cleanup6:                                ; preds = %for.inc
  %inc17 = add nsw i32 %file.019, 1
  %exitcond20.not = icmp eq i32 %inc17, 3
  br i1 %exitcond20.not, label %for.cond.cleanup, label %for.cond4.preheader, !llvm.loop !72

for.body7:                                        ; preds = %for.cond4.preheader, %for.inc
  %rank.018 = phi i32 [ -2, %for.cond4.preheader ], [ %inc, %for.inc ]
  %mul8 = mul i32 %rank.018, %rank.018
  %add = add i32 %mul8, %mul
  %cmp9.not = icmp slt i32 %add, %least
  %cmp13.not = icmp sgt i32 %add, %most
  %or.cond = or i1 %cmp9.not, %cmp13.not
  br i1 %or.cond, label %for.inc, label %if.then

if.then:                                          ; preds = %for.body7
  %0 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !69
  %call.i17 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i32 %file.019, ptr addrspace(1) %call.i17, align 4, !tbaa !22
  %rank2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17, i64 4
  store i32 %rank.018, ptr addrspace(1) %rank2.i, align 4, !tbaa !24
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !42
  %tobool.not.i = icmp eq ptr addrspace(1) %1, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %if.then
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %2 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !40
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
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

new_refs.exit.i:                                  ; preds = %cond.end.i, %if.then
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %if.then ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #5
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %4 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !40
  %cmp729.i = icmp sgt i32 %4, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %4 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %0, align 8, !tbaa !42
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %5 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !42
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
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !18
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  store ptr addrspace(1) %10, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !18
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !67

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
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !9
  %idxprom24.i = sext i32 %12 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom24.i
  store ptr addrspace(1) %call.i17, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !18
  %inc27.i = add nuw i32 %12, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !40
  br label %for.inc

for.inc:                                          ; preds = %for.body7, %list_add.exit
  %inc = add nsw i32 %rank.018, 1
  %exitcond.not = icmp eq i32 %inc, 3
  br i1 %exitcond.not, label %for.cond.cleanup6, label %for.body7, !llvm.loop !73
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nounwind uwtable
define internal void @slider_moves(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %board, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef readonly captures(none) %out) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !69
  %size36 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size36, align 8, !tbaa !40
  %cmp37 = icmp sgt i32 %1, 0
  br i1 %cmp37, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %rank3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 4
  %white8 = getelementptr inbounds nuw i8, ptr addrspace(1) %piece, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %cleanup17, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %cleanup17
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %cleanup17 ]
  %2 = phi i32 [ %1, %for.body.lr.ph ], [ %32, %cleanup17 ]
  %3 = phi ptr addrspace(1) [ %0, %for.body.lr.ph ], [ %31, %cleanup17 ]
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !42
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !9
  %6 = zext i32 %2 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %6
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %7 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %8 = zext i32 %7 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %8
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %5, i64 %indvars.iv
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !18
  %10 = load i32, ptr addrspace(1) %from, align 4, !tbaa !22
  %11 = load i32, ptr addrspace(1) %9, align 4, !tbaa !22
  %add.i = add i32 %11, %10
  %12 = load i32, ptr addrspace(1) %rank3.i, align 4, !tbaa !24
  %rank4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 4
  %13 = load i32, ptr addrspace(1) %rank4.i, align 4, !tbaa !24
  %add5.i = add i32 %13, %12
  %or.cond.i = icmp ult i32 %add.i, 6
  %14 = icmp ult i32 %add5.i, 6
  %or.cond2.i = select i1 %or.cond.i, i1 %14, i1 false
  br i1 %or.cond2.i, label %step.exit, label %cleanup17

step.exit:                                        ; preds = %list_get.exit
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i32 %add.i, ptr addrspace(1) %call.i.i, align 4, !tbaa !22
  %rank2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 4
  store i32 %add5.i, ptr addrspace(1) %rank2.i.i, align 4, !tbaa !24
  %tobool.not34 = icmp eq ptr addrspace(1) %call.i.i, null
  br i1 %tobool.not34, label %cleanup17, label %for.body5

for.body5:                                        ; preds = %step.exit, %step.exit29
  %to.035 = phi ptr addrspace(1) [ %call.i.i27, %step.exit29 ], [ %call.i.i, %step.exit ]
  %15 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !14
  %rank1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %to.035, i64 4
  %16 = load i32, ptr addrspace(1) %rank1.i, align 4, !tbaa !24
  %length.i13 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %17 = load i32, ptr addrspace(1) %length.i13, align 8, !tbaa !13
  %cmp.not.i.i14 = icmp ult i32 %16, %17
  br i1 %cmp.not.i.i14, label %checked.exit.i16, label %if.then.i.i15

if.then.i.i15:                                    ; preds = %for.body5
  tail call void @llvm.trap()
  unreachable

checked.exit.i16:                                 ; preds = %for.body5
  %18 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !9
  %idxprom.i17 = sext i32 %16 to i64
  %arrayidx.i18 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom.i17
  %19 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i18, align 8, !tbaa !18
  %20 = load i32, ptr addrspace(1) %to.035, align 4, !tbaa !22
  %length4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 8
  %21 = load i32, ptr addrspace(1) %length4.i, align 8, !tbaa !13
  %cmp.not.i4.i = icmp ult i32 %20, %21
  br i1 %cmp.not.i4.i, label %piece_at.exit, label %if.then.i5.i

if.then.i5.i:                                     ; preds = %checked.exit.i16
  tail call void @llvm.trap()
  unreachable

piece_at.exit:                                    ; preds = %checked.exit.i16
  %22 = load ptr addrspace(1), ptr addrspace(1) %19, align 8, !tbaa !9
  %idxprom6.i = sext i32 %20 to i64
  %arrayidx7.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %22, i64 %idxprom6.i
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx7.i, align 8, !tbaa !18
  %tobool7.not = icmp eq ptr addrspace(1) %23, null
  br i1 %tobool7.not, label %for.inc, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %piece_at.exit
  %white = getelementptr inbounds nuw i8, ptr addrspace(1) %23, i64 8
  %24 = load i8, ptr addrspace(1) %white, align 8, !tbaa !28, !range !74, !noundef !75
  %25 = load i8, ptr addrspace(1) %white8, align 8, !tbaa !28, !range !74, !noundef !75
  %cmp11.not = icmp eq i8 %24, %25
  br i1 %cmp11.not, label %cleanup17, label %cleanup

cleanup:                                          ; preds = %lor.lhs.false
  tail call fastcc void @offer(ptr addrspace(1) noundef %out, ptr noundef nonnull @Plain, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef %to.035, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef nonnull %23) #6
  br label %cleanup17

for.inc:                                          ; preds = %piece_at.exit
  tail call fastcc void @offer(ptr addrspace(1) noundef %out, ptr noundef nonnull @Plain, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef %to.035, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef null) #6
  %26 = load i32, ptr addrspace(1) %to.035, align 4, !tbaa !22
  %27 = load i32, ptr addrspace(1) %9, align 4, !tbaa !22
  %add.i19 = add i32 %27, %26
  %28 = load i32, ptr addrspace(1) %rank1.i, align 4, !tbaa !24
  %29 = load i32, ptr addrspace(1) %rank4.i, align 4, !tbaa !24
  %add5.i22 = add i32 %29, %28
  %or.cond.i23 = icmp ult i32 %add.i19, 6
  %30 = icmp ult i32 %add5.i22, 6
  %or.cond2.i24 = select i1 %or.cond.i23, i1 %30, i1 false
  br i1 %or.cond2.i24, label %step.exit29, label %cleanup17

step.exit29:                                      ; preds = %for.inc
  %call.i.i27 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i32 %add.i19, ptr addrspace(1) %call.i.i27, align 4, !tbaa !22
  %rank2.i.i28 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i27, i64 4
  store i32 %add5.i22, ptr addrspace(1) %rank2.i.i28, align 4, !tbaa !24
  %tobool.not = icmp eq ptr addrspace(1) %call.i.i27, null
  br i1 %tobool.not, label %cleanup17, label %for.body5, !llvm.loop !76

cleanup17:                                        ; preds = %for.inc, %step.exit29, %list_get.exit, %step.exit, %lor.lhs.false, %cleanup
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %31 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !69
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %32 = load i32, ptr addrspace(1) %size, align 8, !tbaa !40
  %33 = sext i32 %32 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %33
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !77
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @slider_worth(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) readnone captures(none) %piece, ptr addrspace(1) noundef readonly captures(none) %at) #3 gc "statepoint-example" {
entry:
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i32, ptr addrspace(1) %value, align 8, !tbaa !71
  %1 = load i32, ptr addrspace(1) %at, align 4, !tbaa !22
  %sub.i = sub i32 5, %1
  %mul.i = mul i32 %sub.i, %1
  %rank.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at, i64 4
  %2 = load i32, ptr addrspace(1) %rank.i, align 4, !tbaa !24
  %sub3.i = sub i32 5, %2
  %mul4.i = mul i32 %sub3.i, %2
  %add.i = add i32 %mul.i, %0
  %add = add i32 %add.i, %mul4.i
  ret i32 %add
}

; Function Attrs: nounwind uwtable
define internal fastcc void @offer(ptr addrspace(1) noundef readonly captures(none) %out, ptr noundef %class, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef nonnull %to, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %taken) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #5
  %class1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 32
  store ptr %class, ptr addrspace(1) %class1, align 8, !tbaa !35
  store ptr addrspace(1) %from, ptr addrspace(1) %call, align 8, !tbaa !78
  %to3 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr addrspace(1) %to, ptr addrspace(1) %to3, align 8, !tbaa !80
  %piece4 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  store ptr addrspace(1) %piece, ptr addrspace(1) %piece4, align 8, !tbaa !81
  %taken5 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 24
  store ptr addrspace(1) %taken, ptr addrspace(1) %taken5, align 8, !tbaa !82
  %tobool.not = icmp eq ptr addrspace(1) %taken, null
  %cond.in.idx = select i1 %tobool.not, i64 8, i64 0
  %cond.in = getelementptr inbounds nuw i8, ptr addrspace(1) %out, i64 %cond.in.idx
  %cond = load ptr addrspace(1), ptr addrspace(1) %cond.in, align 8, !tbaa !18
  %0 = load ptr addrspace(1), ptr addrspace(1) %cond, align 8, !tbaa !42
  %tobool.not.i = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %entry
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %cond, i64 8
  %1 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !40
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %2 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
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
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #5
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %cond, i64 8
  %3 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !40
  %cmp729.i = icmp sgt i32 %3, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %3 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %cond, align 8, !tbaa !42
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %4 = load ptr addrspace(1), ptr addrspace(1) %cond, align 8, !tbaa !42
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %5 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !13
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
  %7 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %8 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !18
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv.i
  store ptr addrspace(1) %9, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !18
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !67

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
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %cond, i64 8
  %13 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !9
  %idxprom24.i = sext i32 %11 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %13, i64 %idxprom24.i
  store ptr addrspace(1) %call, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !18
  %inc27.i = add nuw i32 %11, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !40
  ret void
}

; Function Attrs: nounwind memory(readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal void @plain_play(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %board) #4 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !78
  %1 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !14
  %rank1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 4
  %2 = load i32, ptr addrspace(1) %rank1.i, align 4, !tbaa !24
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.not.i.i = icmp ult i32 %2, %3
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %entry
  %4 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !9
  %idxprom.i = sext i32 %2 to i64
  %arrayidx.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %4, i64 %idxprom.i
  %5 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !18
  %6 = load i32, ptr addrspace(1) %0, align 4, !tbaa !22
  %length4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %7 = load i32, ptr addrspace(1) %length4.i, align 8, !tbaa !13
  %cmp.not.i4.i = icmp ult i32 %6, %7
  br i1 %cmp.not.i4.i, label %put.exit, label %if.then.i5.i

if.then.i5.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

put.exit:                                         ; preds = %checked.exit.i
  %8 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !9
  %idxprom6.i = sext i32 %6 to i64
  %arrayidx7.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %8, i64 %idxprom6.i
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx7.i, align 8, !tbaa !18
  %to = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %9 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !80
  %piece = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %10 = load ptr addrspace(1), ptr addrspace(1) %piece, align 8, !tbaa !81
  %11 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !14
  %rank1.i4 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 4
  %12 = load i32, ptr addrspace(1) %rank1.i4, align 4, !tbaa !24
  %length.i5 = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %13 = load i32, ptr addrspace(1) %length.i5, align 8, !tbaa !13
  %cmp.not.i.i6 = icmp ult i32 %12, %13
  br i1 %cmp.not.i.i6, label %checked.exit.i8, label %if.then.i.i7

if.then.i.i7:                                     ; preds = %put.exit
  tail call void @llvm.trap()
  unreachable

checked.exit.i8:                                  ; preds = %put.exit
  %14 = load ptr addrspace(1), ptr addrspace(1) %11, align 8, !tbaa !9
  %idxprom.i9 = sext i32 %12 to i64
  %arrayidx.i10 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom.i9
  %15 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i10, align 8, !tbaa !18
  %16 = load i32, ptr addrspace(1) %9, align 4, !tbaa !22
  %length4.i11 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %17 = load i32, ptr addrspace(1) %length4.i11, align 8, !tbaa !13
  %cmp.not.i4.i12 = icmp ult i32 %16, %17
  br i1 %cmp.not.i4.i12, label %put.exit16, label %if.then.i5.i13

if.then.i5.i13:                                   ; preds = %checked.exit.i8
  tail call void @llvm.trap()
  unreachable

put.exit16:                                       ; preds = %checked.exit.i8
  %18 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !9
  %idxprom6.i14 = sext i32 %16 to i64
  %arrayidx7.i15 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom6.i14
  store ptr addrspace(1) %10, ptr addrspace(1) %arrayidx7.i15, align 8, !tbaa !18
  ret void
}

; Function Attrs: nounwind memory(readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal void @move_undo(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %board) #4 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !78
  %piece = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %1 = load ptr addrspace(1), ptr addrspace(1) %piece, align 8, !tbaa !81
  %2 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !14
  %rank1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 4
  %3 = load i32, ptr addrspace(1) %rank1.i, align 4, !tbaa !24
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %4 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.not.i.i = icmp ult i32 %3, %4
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %entry
  %5 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !9
  %idxprom.i = sext i32 %3 to i64
  %arrayidx.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %5, i64 %idxprom.i
  %6 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !18
  %7 = load i32, ptr addrspace(1) %0, align 4, !tbaa !22
  %length4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %8 = load i32, ptr addrspace(1) %length4.i, align 8, !tbaa !13
  %cmp.not.i4.i = icmp ult i32 %7, %8
  br i1 %cmp.not.i4.i, label %put.exit, label %if.then.i5.i

if.then.i5.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

put.exit:                                         ; preds = %checked.exit.i
  %9 = load ptr addrspace(1), ptr addrspace(1) %6, align 8, !tbaa !9
  %idxprom6.i = sext i32 %7 to i64
  %arrayidx7.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %9, i64 %idxprom6.i
  store ptr addrspace(1) %1, ptr addrspace(1) %arrayidx7.i, align 8, !tbaa !18
  %to = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %10 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !80
  %taken = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %11 = load ptr addrspace(1), ptr addrspace(1) %taken, align 8, !tbaa !82
  %12 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !14
  %rank1.i5 = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 4
  %13 = load i32, ptr addrspace(1) %rank1.i5, align 4, !tbaa !24
  %length.i6 = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %14 = load i32, ptr addrspace(1) %length.i6, align 8, !tbaa !13
  %cmp.not.i.i7 = icmp ult i32 %13, %14
  br i1 %cmp.not.i.i7, label %checked.exit.i9, label %if.then.i.i8

if.then.i.i8:                                     ; preds = %put.exit
  tail call void @llvm.trap()
  unreachable

checked.exit.i9:                                  ; preds = %put.exit
  %15 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !9
  %idxprom.i10 = sext i32 %13 to i64
  %arrayidx.i11 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %15, i64 %idxprom.i10
  %16 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i11, align 8, !tbaa !18
  %17 = load i32, ptr addrspace(1) %10, align 4, !tbaa !22
  %length4.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %18 = load i32, ptr addrspace(1) %length4.i12, align 8, !tbaa !13
  %cmp.not.i4.i13 = icmp ult i32 %17, %18
  br i1 %cmp.not.i4.i13, label %put.exit17, label %if.then.i5.i14

if.then.i5.i14:                                   ; preds = %checked.exit.i9
  tail call void @llvm.trap()
  unreachable

put.exit17:                                       ; preds = %checked.exit.i9
  %19 = load ptr addrspace(1), ptr addrspace(1) %16, align 8, !tbaa !9
  %idxprom6.i15 = sext i32 %17 to i64
  %arrayidx7.i16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %19, i64 %idxprom6.i15
  store ptr addrspace(1) %11, ptr addrspace(1) %arrayidx7.i16, align 8, !tbaa !18
  ret void
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @move_wins(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %taken = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load ptr addrspace(1), ptr addrspace(1) %taken, align 8, !tbaa !82
  %tobool.not = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not, label %land.end, label %land.rhs

land.rhs:                                         ; preds = %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !25
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !19
  %worth = getelementptr inbounds nuw i8, ptr %2, i64 8
  %3 = load ptr, ptr %worth, align 8, !tbaa !83
  %to = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %4 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !80
  %call = tail call i32 %3(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef nonnull %0, ptr addrspace(1) noundef %4) #5
  %cmp = icmp sgt i32 %call, 9999
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %5 = phi i1 [ false, %entry ], [ %cmp, %land.rhs ]
  ret i1 %5
}

; Function Attrs: nounwind uwtable
define internal void @leaper_moves(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %board, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef readonly captures(none) %out) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !69
  %size18 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size18, align 8, !tbaa !40
  %cmp19 = icmp sgt i32 %1, 0
  br i1 %cmp19, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %rank3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 4
  %white5 = getelementptr inbounds nuw i8, ptr addrspace(1) %piece, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %cleanup, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %cleanup
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %cleanup ]
  %2 = phi i32 [ %1, %for.body.lr.ph ], [ %25, %cleanup ]
  %3 = phi ptr addrspace(1) [ %0, %for.body.lr.ph ], [ %24, %cleanup ]
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !42
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !9
  %6 = zext i32 %2 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %6
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %7 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %8 = zext i32 %7 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %8
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %5, i64 %indvars.iv
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !18
  %10 = load i32, ptr addrspace(1) %from, align 4, !tbaa !22
  %11 = load i32, ptr addrspace(1) %9, align 4, !tbaa !22
  %add.i = add i32 %11, %10
  %12 = load i32, ptr addrspace(1) %rank3.i, align 4, !tbaa !24
  %rank4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 4
  %13 = load i32, ptr addrspace(1) %rank4.i, align 4, !tbaa !24
  %add5.i = add i32 %13, %12
  %or.cond.i = icmp ult i32 %add.i, 6
  %14 = icmp ult i32 %add5.i, 6
  %or.cond2.i = select i1 %or.cond.i, i1 %14, i1 false
  br i1 %or.cond2.i, label %step.exit, label %cleanup

step.exit:                                        ; preds = %list_get.exit
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i32 %add.i, ptr addrspace(1) %call.i.i, align 4, !tbaa !22
  %rank2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 4
  store i32 %add5.i, ptr addrspace(1) %rank2.i.i, align 4, !tbaa !24
  %tobool.not = icmp eq ptr addrspace(1) %call.i.i, null
  br i1 %tobool.not, label %cleanup, label %if.end

if.end:                                           ; preds = %step.exit
  %15 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !14
  %length.i10 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %16 = load i32, ptr addrspace(1) %length.i10, align 8, !tbaa !13
  %cmp.not.i.i11 = icmp ult i32 %add5.i, %16
  br i1 %cmp.not.i.i11, label %checked.exit.i13, label %if.then.i.i12

if.then.i.i12:                                    ; preds = %if.end
  tail call void @llvm.trap()
  unreachable

checked.exit.i13:                                 ; preds = %if.end
  %17 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !9
  %idxprom.i14 = zext nneg i32 %add5.i to i64
  %arrayidx.i15 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %17, i64 %idxprom.i14
  %18 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i15, align 8, !tbaa !18
  %length4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %19 = load i32, ptr addrspace(1) %length4.i, align 8, !tbaa !13
  %cmp.not.i4.i = icmp ult i32 %add.i, %19
  br i1 %cmp.not.i4.i, label %piece_at.exit, label %if.then.i5.i

if.then.i5.i:                                     ; preds = %checked.exit.i13
  tail call void @llvm.trap()
  unreachable

piece_at.exit:                                    ; preds = %checked.exit.i13
  %20 = load ptr addrspace(1), ptr addrspace(1) %18, align 8, !tbaa !9
  %idxprom6.i = zext nneg i32 %add.i to i64
  %arrayidx7.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %20, i64 %idxprom6.i
  %21 = load ptr addrspace(1), ptr addrspace(1) %arrayidx7.i, align 8, !tbaa !18
  %tobool4.not = icmp eq ptr addrspace(1) %21, null
  br i1 %tobool4.not, label %if.then10, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %piece_at.exit
  %white = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 8
  %22 = load i8, ptr addrspace(1) %white, align 8, !tbaa !28, !range !74, !noundef !75
  %23 = load i8, ptr addrspace(1) %white5, align 8, !tbaa !28, !range !74, !noundef !75
  %cmp8.not = icmp eq i8 %22, %23
  br i1 %cmp8.not, label %cleanup, label %if.then10

if.then10:                                        ; preds = %lor.lhs.false, %piece_at.exit
  tail call fastcc void @offer(ptr addrspace(1) noundef %out, ptr noundef nonnull @Plain, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef %call.i.i, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %21) #6
  br label %cleanup

cleanup:                                          ; preds = %list_get.exit, %lor.lhs.false, %if.then10, %step.exit
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %24 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !69
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %25 = load i32, ptr addrspace(1) %size, align 8, !tbaa !40
  %26 = sext i32 %25 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %26
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !85
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @leaper_worth(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) readnone captures(none) %piece, ptr addrspace(1) noundef readonly captures(none) %at) #3 gc "statepoint-example" {
entry:
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i32, ptr addrspace(1) %value, align 8, !tbaa !71
  %1 = load i32, ptr addrspace(1) %at, align 4, !tbaa !22
  %sub.i = sub i32 5, %1
  %mul.i = mul i32 %sub.i, %1
  %rank.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at, i64 4
  %2 = load i32, ptr addrspace(1) %rank.i, align 4, !tbaa !24
  %sub3.i = sub i32 5, %2
  %mul4.i = mul i32 %sub3.i, %2
  %add.i = add i32 %mul4.i, %mul.i
  %mul = shl i32 %add.i, 2
  %add = add i32 %mul, %0
  ret i32 %add
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @king_worth(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) readnone captures(none) %piece, ptr addrspace(1) noundef readonly captures(none) %at) #3 gc "statepoint-example" {
entry:
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i32, ptr addrspace(1) %value, align 8, !tbaa !71
  %1 = load i32, ptr addrspace(1) %at, align 4, !tbaa !22
  %sub.i.neg = add i32 %1, 2147483643
  %mul.i.neg = mul i32 %sub.i.neg, %1
  %rank.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at, i64 4
  %2 = load i32, ptr addrspace(1) %rank.i, align 4, !tbaa !24
  %sub3.i.neg = add i32 %2, 2147483643
  %mul4.i.neg = mul i32 %sub3.i.neg, %2
  %add.i.neg = add i32 %mul4.i.neg, %mul.i.neg
  %mul.neg = shl i32 %add.i.neg, 1
  %sub = add i32 %mul.neg, %0
  ret i32 %sub
}

; Function Attrs: nounwind uwtable
define internal void @pawn_moves(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %board, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef readonly captures(none) %out) #0 gc "statepoint-example" {
entry:
  %white = getelementptr inbounds nuw i8, ptr addrspace(1) %piece, i64 8
  %rank3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 4
  br label %for.body

for.cond.cleanup:                                 ; preds = %cleanup
  ret void

for.body:                                         ; preds = %entry, %cleanup
  %aside.016 = phi i32 [ -1, %entry ], [ %inc, %cleanup ]
  %0 = load i8, ptr addrspace(1) %white, align 8, !tbaa !28, !range !74, !noundef !75
  %loadedv = trunc nuw i8 %0 to i1
  %cond = select i1 %loadedv, i32 1, i32 -1
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i32 %aside.016, ptr addrspace(1) %call.i, align 4, !tbaa !22
  %rank2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 4
  store i32 %cond, ptr addrspace(1) %rank2.i, align 4, !tbaa !24
  %1 = load i32, ptr addrspace(1) %from, align 4, !tbaa !22
  %add.i = add i32 %1, %aside.016
  %2 = load i32, ptr addrspace(1) %rank3.i, align 4, !tbaa !24
  %add5.i = add i32 %2, %cond
  %or.cond.i = icmp ult i32 %add.i, 6
  %3 = icmp ult i32 %add5.i, 6
  %or.cond2.i = select i1 %or.cond.i, i1 %3, i1 false
  br i1 %or.cond2.i, label %step.exit, label %cleanup

step.exit:                                        ; preds = %for.body
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i32 %add.i, ptr addrspace(1) %call.i.i, align 4, !tbaa !22
  %rank2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 4
  store i32 %add5.i, ptr addrspace(1) %rank2.i.i, align 4, !tbaa !24
  %tobool.not = icmp eq ptr addrspace(1) %call.i.i, null
  br i1 %tobool.not, label %cleanup, label %if.end

if.end:                                           ; preds = %step.exit
  %4 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !14
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %5 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.not.i.i = icmp ult i32 %add5.i, %5
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.end
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %if.end
  %6 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !9
  %idxprom.i = zext nneg i32 %add5.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %6, i64 %idxprom.i
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !18
  %length4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %8 = load i32, ptr addrspace(1) %length4.i, align 8, !tbaa !13
  %cmp.not.i4.i = icmp ult i32 %add.i, %8
  br i1 %cmp.not.i4.i, label %piece_at.exit, label %if.then.i5.i

if.then.i5.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

piece_at.exit:                                    ; preds = %checked.exit.i
  %9 = load ptr addrspace(1), ptr addrspace(1) %7, align 8, !tbaa !9
  %idxprom6.i = zext nneg i32 %add.i to i64
  %arrayidx7.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %9, i64 %idxprom6.i
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx7.i, align 8, !tbaa !18
  %cmp3 = icmp eq i32 %aside.016, 0
  %tobool4.not = icmp eq ptr addrspace(1) %10, null
  br i1 %cmp3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %piece_at.exit
  br i1 %tobool4.not, label %if.then13, label %cleanup

cond.false:                                       ; preds = %piece_at.exit
  br i1 %tobool4.not, label %cleanup, label %land.lhs.true

land.lhs.true:                                    ; preds = %cond.false
  %white6 = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 8
  %11 = load i8, ptr addrspace(1) %white6, align 8, !tbaa !28, !range !74, !noundef !75
  %12 = load i8, ptr addrspace(1) %white, align 8, !tbaa !28, !range !74, !noundef !75
  %cmp11.not = icmp eq i8 %11, %12
  br i1 %cmp11.not, label %cleanup, label %if.then13

if.then13:                                        ; preds = %land.lhs.true, %cond.true
  %cmp14 = icmp eq i32 %add5.i, 0
  %cmp17 = icmp eq i32 %add5.i, 5
  %13 = or i1 %cmp14, %cmp17
  %cond19 = select i1 %13, ptr @Promotion, ptr @Plain
  tail call fastcc void @offer(ptr addrspace(1) noundef %out, ptr noundef nonnull %cond19, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef %call.i.i, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %10) #6
  br label %cleanup

cleanup:                                          ; preds = %for.body, %cond.true, %cond.false, %land.lhs.true, %if.then13, %step.exit
  %inc = add nsw i32 %aside.016, 1
  %exitcond.not = icmp eq i32 %inc, 2
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !86
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @pawn_worth(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %piece, ptr addrspace(1) noundef readonly captures(none) %at) #3 gc "statepoint-example" {
entry:
  %white = getelementptr inbounds nuw i8, ptr addrspace(1) %piece, i64 8
  %0 = load i8, ptr addrspace(1) %white, align 8, !tbaa !28, !range !74, !noundef !75
  %loadedv = trunc nuw i8 %0 to i1
  %rank = getelementptr inbounds nuw i8, ptr addrspace(1) %at, i64 4
  %1 = load i32, ptr addrspace(1) %rank, align 4, !tbaa !24
  %sub = sub i32 5, %1
  %cond = select i1 %loadedv, i32 %1, i32 %sub
  %mul = mul i32 %cond, 10
  %add = add i32 %mul, 90
  ret i32 %add
}

; Function Attrs: nounwind uwtable
define internal void @promotion_play(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %board) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !78
  %1 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !14
  %rank1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 4
  %2 = load i32, ptr addrspace(1) %rank1.i, align 4, !tbaa !24
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.not.i.i = icmp ult i32 %2, %3
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %entry
  %4 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !9
  %idxprom.i = sext i32 %2 to i64
  %arrayidx.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %4, i64 %idxprom.i
  %5 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !18
  %6 = load i32, ptr addrspace(1) %0, align 4, !tbaa !22
  %length4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %7 = load i32, ptr addrspace(1) %length4.i, align 8, !tbaa !13
  %cmp.not.i4.i = icmp ult i32 %6, %7
  br i1 %cmp.not.i4.i, label %put.exit, label %if.then.i5.i

if.then.i5.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

put.exit:                                         ; preds = %checked.exit.i
  %8 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !9
  %idxprom6.i = sext i32 %6 to i64
  %arrayidx7.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %8, i64 %idxprom6.i
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx7.i, align 8, !tbaa !18
  %to = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %9 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !80
  %queen = getelementptr inbounds nuw i8, ptr addrspace(1) %board, i64 8
  %10 = load ptr addrspace(1), ptr addrspace(1) %queen, align 8, !tbaa !17
  %piece = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %11 = load ptr addrspace(1), ptr addrspace(1) %piece, align 8, !tbaa !81
  %white = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %12 = load i8, ptr addrspace(1) %white, align 8, !tbaa !28, !range !74, !noundef !75
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %10, ptr addrspace(1) %call.i, align 8, !tbaa !25
  %white2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store i8 %12, ptr addrspace(1) %white2.i, align 8, !tbaa !28
  %13 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !14
  %rank1.i5 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 4
  %14 = load i32, ptr addrspace(1) %rank1.i5, align 4, !tbaa !24
  %length.i6 = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 8
  %15 = load i32, ptr addrspace(1) %length.i6, align 8, !tbaa !13
  %cmp.not.i.i7 = icmp ult i32 %14, %15
  br i1 %cmp.not.i.i7, label %checked.exit.i9, label %if.then.i.i8

if.then.i.i8:                                     ; preds = %put.exit
  tail call void @llvm.trap()
  unreachable

checked.exit.i9:                                  ; preds = %put.exit
  %16 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !9
  %idxprom.i10 = sext i32 %14 to i64
  %arrayidx.i11 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %16, i64 %idxprom.i10
  %17 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i11, align 8, !tbaa !18
  %18 = load i32, ptr addrspace(1) %9, align 4, !tbaa !22
  %length4.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %19 = load i32, ptr addrspace(1) %length4.i12, align 8, !tbaa !13
  %cmp.not.i4.i13 = icmp ult i32 %18, %19
  br i1 %cmp.not.i4.i13, label %put.exit17, label %if.then.i5.i14

if.then.i5.i14:                                   ; preds = %checked.exit.i9
  tail call void @llvm.trap()
  unreachable

put.exit17:                                       ; preds = %checked.exit.i9
  %20 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !9
  %idxprom6.i15 = sext i32 %18 to i64
  %arrayidx7.i16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %20, i64 %idxprom6.i15
  store ptr addrspace(1) %call.i, ptr addrspace(1) %arrayidx7.i16, align 8, !tbaa !18
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @tally_visit(ptr addrspace(1) noundef captures(none) %self, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %at) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %piece, align 8, !tbaa !25
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !19
  %worth1 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %2 = load ptr, ptr %worth1, align 8, !tbaa !83
  %call = tail call i32 %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %at) #5
  %white = getelementptr inbounds nuw i8, ptr addrspace(1) %piece, i64 8
  %3 = load i8, ptr addrspace(1) %white, align 8, !tbaa !28, !range !74, !noundef !75
  %white2 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 28
  %4 = load i8, ptr addrspace(1) %white2, align 4, !tbaa !50, !range !74, !noundef !75
  %cmp = icmp eq i8 %3, %4
  %sub = sub i32 0, %call
  %cond = select i1 %cmp, i32 %call, i32 %sub
  %total = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %5 = load i32, ptr addrspace(1) %total, align 8, !tbaa !57
  %add = add i32 %cond, %5
  store i32 %add, ptr addrspace(1) %total, align 8, !tbaa !57
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @gather_visit(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %at) #0 gc "statepoint-example" {
entry:
  %white = getelementptr inbounds nuw i8, ptr addrspace(1) %piece, i64 8
  %0 = load i8, ptr addrspace(1) %white, align 8, !tbaa !28, !range !74, !noundef !75
  %white1 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %1 = load i8, ptr addrspace(1) %white1, align 8, !tbaa !66, !range !74, !noundef !75
  %cmp = icmp eq i8 %0, %1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %2 = load ptr addrspace(1), ptr addrspace(1) %piece, align 8, !tbaa !25
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !19
  %4 = load ptr, ptr %3, align 8, !tbaa !87
  %5 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !63
  %out = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %6 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !65
  tail call void %4(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %at, ptr addrspace(1) noundef %6) #5
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  ret void
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind memory(readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin "no-builtins" }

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
!15 = !{!"", !12, i64 0, !16, i64 8, !8, i64 16}
!16 = !{!"p1 _ZTS4Kind", !12, i64 0}
!17 = !{!15, !16, i64 8}
!18 = !{!12, !12, i64 0}
!19 = !{!20, !21, i64 8}
!20 = !{!"Kind", !4, i64 0, !21, i64 8}
!21 = !{!"p1 _ZTS9KindClass", !12, i64 0}
!22 = !{!23, !3, i64 0}
!23 = !{!"", !3, i64 0, !3, i64 4}
!24 = !{!23, !3, i64 4}
!25 = !{!26, !16, i64 0}
!26 = !{!"", !16, i64 0, !27, i64 8}
!27 = !{!"_Bool", !4, i64 0}
!28 = !{!26, !27, i64 8}
!29 = distinct !{!29, !30}
!30 = !{!"llvm.loop.mustprogress"}
!31 = !{!32, !3, i64 8}
!32 = !{!"", !33, i64 0, !3, i64 8}
!33 = !{!"p1 _ZTS4Move", !12, i64 0}
!34 = !{!32, !33, i64 0}
!35 = !{!36, !37, i64 32}
!36 = !{!"Move", !4, i64 0, !37, i64 32}
!37 = !{!"p1 _ZTS9MoveClass", !12, i64 0}
!38 = !{!39, !12, i64 16}
!39 = !{!"MoveClass", !12, i64 0, !12, i64 8, !12, i64 16}
!40 = !{!41, !3, i64 8}
!41 = !{!"", !12, i64 0, !3, i64 8}
!42 = !{!41, !12, i64 0}
!43 = !{!39, !12, i64 0}
!44 = distinct !{!44, !30}
!45 = !{!15, !8, i64 16}
!46 = distinct !{!46, !30}
!47 = !{!48, !49, i64 16}
!48 = !{!"Visitor", !4, i64 0, !49, i64 16}
!49 = !{!"p1 _ZTS12VisitorClass", !12, i64 0}
!50 = !{!51, !27, i64 28}
!51 = !{!"", !4, i64 0, !52, i64 16, !3, i64 24, !27, i64 28}
!52 = !{!"p1 _ZTS7Visitor", !12, i64 0}
!53 = distinct !{!53, !30}
!54 = !{!55, !12, i64 0}
!55 = !{!"VisitorClass", !12, i64 0}
!56 = distinct !{!56, !30}
!57 = !{!51, !3, i64 24}
!58 = !{!39, !12, i64 8}
!59 = distinct !{!59, !30}
!60 = !{!61, !12, i64 0}
!61 = !{!"", !12, i64 0, !12, i64 8}
!62 = !{!61, !12, i64 8}
!63 = !{!64, !12, i64 0}
!64 = !{!"", !12, i64 0, !12, i64 8, !4, i64 16, !52, i64 16, !27, i64 24}
!65 = !{!64, !12, i64 8}
!66 = !{!64, !27, i64 24}
!67 = distinct !{!67, !30}
!68 = distinct !{!68, !30}
!69 = !{!70, !12, i64 0}
!70 = !{!"", !12, i64 0, !4, i64 8, !16, i64 8, !3, i64 16}
!71 = !{!70, !3, i64 16}
!72 = distinct !{!72, !30}
!73 = distinct !{!73, !30}
!74 = !{i8 0, i8 2}
!75 = !{}
!76 = distinct !{!76, !30}
!77 = distinct !{!77, !30}
!78 = !{!79, !12, i64 0}
!79 = !{!"", !12, i64 0, !12, i64 8, !12, i64 16, !12, i64 24, !4, i64 32, !33, i64 32}
!80 = !{!79, !12, i64 8}
!81 = !{!79, !12, i64 16}
!82 = !{!79, !12, i64 24}
!83 = !{!84, !12, i64 8}
!84 = !{!"KindClass", !12, i64 0, !12, i64 8}
!85 = distinct !{!85, !30}
!86 = distinct !{!86, !30}
!87 = !{!84, !12, i64 0}
