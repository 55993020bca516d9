; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.EqualityClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.EditClass = type { ptr, ptr }

@Unindented = internal constant %struct.EqualityClass { ptr @unindented_same }, align 8
@Hashed = internal constant %struct.EqualityClass { ptr @hashed_same }, align 8
@Exact = internal constant %struct.EqualityClass { ptr @exact_same }, align 8
@String_class = internal constant %struct.ObjectClass { ptr @.str, ptr @string_hash, ptr @string_equals, ptr null }, align 8
@.str = private unnamed_addr constant [7 x i8] c"String\00", align 1
@Keep_class = internal constant %struct.EditClass { ptr @keep_apply, ptr @keep_cost }, align 8
@Delete = internal constant %struct.EditClass { ptr @delete_apply, ptr @delete_cost }, align 8
@Insert = internal constant %struct.EditClass { ptr @insert_apply, ptr @insert_cost }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #8
  store i64 103, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call.i26 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i26, i64 8
  br label %for.body

for.cond3.preheader:                              ; preds = %list_add.exit
  %cmp4259 = icmp sgt i64 %n, 0
  br i1 %cmp4259, label %for.body6, label %for.cond.cleanup5

for.body:                                         ; preds = %entry, %list_add.exit
  %i.0251 = phi i32 [ 0, %entry ], [ %inc, %list_add.exit ]
  %call2 = tail call fastcc ptr addrspace(1) @random_line(ptr addrspace(1) noundef %call.i) #9
  %0 = load ptr addrspace(1), ptr addrspace(1) %call.i26, align 8, !tbaa !9
  %tobool.not.i = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %for.body
  %1 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !12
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

new_refs.exit.i:                                  ; preds = %cond.end.i, %for.body
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %for.body ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #8
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !16
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %3 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !12
  %cmp729.i = icmp sgt i32 %3, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %3 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i26, align 8, !tbaa !9
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %4 = load ptr addrspace(1), ptr addrspace(1) %call.i26, align 8, !tbaa !9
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
  %7 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !16
  %8 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !16
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !17
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv.i
  store ptr addrspace(1) %9, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !17
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !18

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
  %13 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !16
  %idxprom24.i = sext i32 %11 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %13, i64 %idxprom24.i
  store ptr addrspace(1) %call2, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !17
  %inc27.i = add nuw i32 %11, 1
  store i32 %inc27.i, ptr addrspace(1) %size.i, align 8, !tbaa !12
  %inc = add nuw nsw i32 %i.0251, 1
  %exitcond.not = icmp eq i32 %inc, 150
  br i1 %exitcond.not, label %for.cond3.preheader, label %for.body, !llvm.loop !20

for.cond.cleanup5:                                ; preds = %for.cond.cleanup42, %for.cond3.preheader
  %digest.0.lcssa = phi i64 [ 0, %for.cond3.preheader ], [ %digest.1.lcssa, %for.cond.cleanup42 ]
  %cost.0.lcssa = phi i64 [ 0, %for.cond3.preheader ], [ %cost.1.lcssa, %for.cond.cleanup42 ]
  %count.0.lcssa = phi i64 [ 0, %for.cond3.preheader ], [ %add, %for.cond.cleanup42 ]
  tail call void @print_i64(i64 noundef %count.0.lcssa) #8
  tail call void @print_i64(i64 noundef %cost.0.lcssa) #8
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #8
  ret void

for.body6:                                        ; preds = %for.cond3.preheader, %for.cond.cleanup42
  %file.0264 = phi ptr addrspace(1) [ %call.i88, %for.cond.cleanup42 ], [ %call.i26, %for.cond3.preheader ]
  %count.0263 = phi i64 [ %add, %for.cond.cleanup42 ], [ 0, %for.cond3.preheader ]
  %cost.0262 = phi i64 [ %cost.1.lcssa, %for.cond.cleanup42 ], [ 0, %for.cond3.preheader ]
  %digest.0261 = phi i64 [ %digest.1.lcssa, %for.cond.cleanup42 ], [ 0, %for.cond3.preheader ]
  %revision.0260 = phi i64 [ %inc55, %for.cond.cleanup42 ], [ 0, %for.cond3.preheader ]
  %call7 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #8
  %rem.urem = and i64 %revision.0260, 3
  %cmp8 = icmp eq i64 %rem.urem, 1
  %cmp10 = icmp eq i64 %rem.urem, 2
  %cond = select i1 %cmp10, ptr @Hashed, ptr @Exact
  %cond11 = select i1 %cmp8, ptr @Unindented, ptr %cond
  store ptr %cond11, ptr addrspace(1) %call7, align 8, !tbaa !21
  %call.i.i27 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  %size.i28 = getelementptr inbounds nuw i8, ptr addrspace(1) %file.0264, i64 8
  %14 = load i32, ptr addrspace(1) %size.i28, align 8, !tbaa !12
  %cmp166.i = icmp sgt i32 %14, 0
  br i1 %cmp166.i, label %for.body.lr.ph.i, label %revise.exit

for.body.lr.ph.i:                                 ; preds = %for.body6
  %size.i83.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i27, i64 8
  br label %for.body.i30

for.body.i30:                                     ; preds = %if.end30.i, %for.body.lr.ph.i
  %15 = phi i32 [ %14, %for.body.lr.ph.i ], [ %79, %if.end30.i ]
  %i.0167.i = phi i32 [ 0, %for.body.lr.ph.i ], [ %inc.i, %if.end30.i ]
  %16 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %16, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 60
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %conv4.i.i = trunc nuw nsw i64 %shr3.i.i to i32
  %17 = load ptr addrspace(1), ptr addrspace(1) %file.0264, align 8, !tbaa !9
  %18 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !16
  %cmp.not.i.i.i = icmp ult i32 %i.0167.i, %15
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body.i30
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i30
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %19 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %cmp.not.i3.i.i = icmp ult i32 %i.0167.i, %19
  br i1 %cmp.not.i3.i.i, label %list_get.exit.i, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %idxprom.i.i = sext i32 %i.0167.i to i64
  %arrayidx.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom.i.i
  %20 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !17
  %tobool.not.i31 = icmp eq ptr addrspace(1) %20, null
  br i1 %tobool.not.i31, label %if.end.i32, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %list_get.exit.i
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %21 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !24
  %cmp3.not.i = icmp eq ptr %21, @String_class
  br i1 %cmp3.not.i, label %if.end.i32, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

if.end.i32:                                       ; preds = %land.lhs.true.i, %list_get.exit.i
  switch i32 %conv4.i.i, label %if.else26.i [
    i32 0, label %if.then5.i
    i32 1, label %if.then10.i
    i32 2, label %if.then20.i
    i32 3, label %if.then24.i
  ]

if.then5.i:                                       ; preds = %if.end.i32
  %cmp7.i = icmp sgt i32 %15, 150
  %cond.i = select i1 %cmp7.i, i64 6, i64 2
  %mul.i.i21.i = mul i64 %add.i.i.i, 6364136223846793005
  %add.i.i22.i = add i64 %mul.i.i21.i, 1442695040888963407
  store i64 %add.i.i22.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i23.i = lshr i64 %add.i.i22.i, 32
  %mul.i24.i = mul nuw nsw i64 %shr.i23.i, %cond.i
  %shr3.i25.i = lshr i64 %mul.i24.i, 32
  %conv4.i26.i = trunc nuw nsw i64 %shr3.i25.i to i32
  %add.i35 = add i32 %i.0167.i, %conv4.i26.i
  br label %if.end30.i

if.then10.i:                                      ; preds = %if.end.i32
  %mul.i.i27.i = mul i64 %add.i.i.i, 6364136223846793005
  %add.i.i28.i = add i64 %mul.i.i27.i, 1442695040888963407
  store i64 %add.i.i28.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %22 = lshr i64 %add.i.i28.i, 62
  %conv4.i32.i = trunc nuw nsw i64 %22 to i32
  %add12.i = add nuw nsw i32 %conv4.i32.i, 2
  br label %for.body16.i

for.body16.i:                                     ; preds = %list_add.exit.i, %if.then10.i
  %count.0165.i = phi i32 [ %add12.i, %if.then10.i ], [ %dec.i, %list_add.exit.i ]
  %call17.i = tail call fastcc ptr addrspace(1) @random_line(ptr addrspace(1) noundef %call.i) #9
  %23 = load ptr addrspace(1), ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  %tobool.not.i.i = icmp eq ptr addrspace(1) %23, null
  br i1 %tobool.not.i.i, label %new_refs.exit.i.i, label %lor.lhs.false.i.i

lor.lhs.false.i.i:                                ; preds = %for.body16.i
  %24 = load i32, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  %length.i34.i = getelementptr inbounds nuw i8, ptr addrspace(1) %23, i64 8
  %25 = load i32, ptr addrspace(1) %length.i34.i, align 8, !tbaa !13
  %cmp.i.i34 = icmp eq i32 %24, %25
  br i1 %cmp.i.i34, label %cond.end.i.i, label %if.end.i.i

cond.end.i.i:                                     ; preds = %lor.lhs.false.i.i
  %div.i.i = sdiv i32 %24, 2
  %add.i.i = add i32 %div.i.i, %24
  %cmp.i.i.i = icmp slt i32 %add.i.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i38.i, label %new_refs.exit.i.i

if.then.i.i38.i:                                  ; preds = %cond.end.i.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i:                                ; preds = %cond.end.i.i, %for.body16.i
  %cond28.i.i = phi i32 [ %add.i.i, %cond.end.i.i ], [ 10, %for.body16.i ]
  %conv.i.i.i = zext nneg i32 %cond28.i.i to i64
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i.i, i64 noundef 0) #8
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !16
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 %cond28.i.i, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !13
  %26 = load i32, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  %cmp729.i.i = icmp sgt i32 %26, 0
  br i1 %cmp729.i.i, label %for.body.preheader.i.i, label %for.cond.cleanup.i.i

for.body.preheader.i.i:                           ; preds = %new_refs.exit.i.i
  %wide.trip.count32.i.i = zext nneg i32 %26 to i64
  br label %for.body.i.i

for.cond.cleanup.i.i:                             ; preds = %checked.exit22.i.i, %new_refs.exit.i.i
  store ptr addrspace(1) %call1.i.i.i, ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  br label %if.end.i.i

for.body.i.i:                                     ; preds = %checked.exit22.i.i, %for.body.preheader.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.preheader.i.i ], [ %indvars.iv.next.i.i, %checked.exit22.i.i ]
  %27 = load ptr addrspace(1), ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  %length10.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 8
  %28 = load i32, ptr addrspace(1) %length10.i.i, align 8, !tbaa !13
  %29 = zext i32 %28 to i64
  %cmp.not.i.i35.i = icmp samesign ult i64 %indvars.iv.i.i, %29
  br i1 %cmp.not.i.i35.i, label %checked.exit.i36.i, label %if.then.i19.i.i

if.then.i19.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i36.i:                               ; preds = %for.body.i.i
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.i.i, %conv.i.i.i
  br i1 %exitcond.not.i.i, label %if.then.i21.i.i, label %checked.exit22.i.i

if.then.i21.i.i:                                  ; preds = %checked.exit.i36.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i.i:                               ; preds = %checked.exit.i36.i
  %30 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !16
  %31 = load ptr addrspace(1), ptr addrspace(1) %27, align 8, !tbaa !16
  %arrayidx.i37.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %31, i64 %indvars.iv.i.i
  %32 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i37.i, align 8, !tbaa !17
  %arrayidx16.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %30, i64 %indvars.iv.i.i
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx16.i.i, align 8, !tbaa !17
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond33.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count32.i.i
  br i1 %exitcond33.not.i.i, label %for.cond.cleanup.i.i, label %for.body.i.i, !llvm.loop !18

if.end.i.i:                                       ; preds = %for.cond.cleanup.i.i, %lor.lhs.false.i.i
  %33 = phi i32 [ %cond28.i.i, %for.cond.cleanup.i.i ], [ %25, %lor.lhs.false.i.i ]
  %34 = phi i32 [ %26, %for.cond.cleanup.i.i ], [ %24, %lor.lhs.false.i.i ]
  %35 = phi ptr addrspace(1) [ %call1.i.i.i, %for.cond.cleanup.i.i ], [ %23, %lor.lhs.false.i.i ]
  %cmp.not.i23.i.i = icmp ult i32 %34, %33
  br i1 %cmp.not.i23.i.i, label %list_add.exit.i, label %if.then.i24.i.i

if.then.i24.i.i:                                  ; preds = %if.end.i.i
  tail call void @llvm.trap()
  unreachable

list_add.exit.i:                                  ; preds = %if.end.i.i
  %36 = load ptr addrspace(1), ptr addrspace(1) %35, align 8, !tbaa !16
  %idxprom24.i.i = sext i32 %34 to i64
  %arrayidx25.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %36, i64 %idxprom24.i.i
  store ptr addrspace(1) %call17.i, ptr addrspace(1) %arrayidx25.i.i, align 8, !tbaa !17
  %inc27.i.i = add nuw i32 %34, 1
  store i32 %inc27.i.i, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  %dec.i = add nsw i32 %count.0165.i, -1
  %cmp14.i = icmp sgt i32 %count.0165.i, 1
  br i1 %cmp14.i, label %for.body16.i, label %if.end30.i, !llvm.loop !27

if.then20.i:                                      ; preds = %if.end.i32
  %call21.i = tail call fastcc ptr addrspace(1) @random_line(ptr addrspace(1) noundef %call.i) #9
  %37 = load ptr addrspace(1), ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  %tobool.not.i39.i = icmp eq ptr addrspace(1) %37, null
  br i1 %tobool.not.i39.i, label %new_refs.exit.i55.i, label %lor.lhs.false.i40.i

lor.lhs.false.i40.i:                              ; preds = %if.then20.i
  %38 = load i32, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  %length.i42.i = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  %39 = load i32, ptr addrspace(1) %length.i42.i, align 8, !tbaa !13
  %cmp.i43.i = icmp eq i32 %38, %39
  br i1 %cmp.i43.i, label %cond.end.i51.i, label %if.end.i44.i

cond.end.i51.i:                                   ; preds = %lor.lhs.false.i40.i
  %div.i52.i = sdiv i32 %38, 2
  %add.i53.i = add i32 %div.i52.i, %38
  %cmp.i.i54.i = icmp slt i32 %add.i53.i, 0
  br i1 %cmp.i.i54.i, label %if.then.i.i79.i, label %new_refs.exit.i55.i

if.then.i.i79.i:                                  ; preds = %cond.end.i51.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i55.i:                              ; preds = %cond.end.i51.i, %if.then20.i
  %cond28.i56.i = phi i32 [ %add.i53.i, %cond.end.i51.i ], [ 10, %if.then20.i ]
  %conv.i.i57.i = zext nneg i32 %cond28.i56.i to i64
  %call.i.i58.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i57.i, i64 noundef 0) #8
  %call1.i.i59.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i58.i, ptr addrspace(1) %call1.i.i59.i, align 8, !tbaa !16
  %length3.i.i60.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i59.i, i64 8
  store i32 %cond28.i56.i, ptr addrspace(1) %length3.i.i60.i, align 8, !tbaa !13
  %40 = load i32, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  %cmp729.i62.i = icmp sgt i32 %40, 0
  br i1 %cmp729.i62.i, label %for.body.preheader.i64.i, label %for.cond.cleanup.i63.i

for.body.preheader.i64.i:                         ; preds = %new_refs.exit.i55.i
  %wide.trip.count32.i65.i = zext nneg i32 %40 to i64
  br label %for.body.i66.i

for.cond.cleanup.i63.i:                           ; preds = %checked.exit22.i73.i, %new_refs.exit.i55.i
  store ptr addrspace(1) %call1.i.i59.i, ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  br label %if.end.i44.i

for.body.i66.i:                                   ; preds = %checked.exit22.i73.i, %for.body.preheader.i64.i
  %indvars.iv.i67.i = phi i64 [ 0, %for.body.preheader.i64.i ], [ %indvars.iv.next.i76.i, %checked.exit22.i73.i ]
  %41 = load ptr addrspace(1), ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  %length10.i68.i = getelementptr inbounds nuw i8, ptr addrspace(1) %41, i64 8
  %42 = load i32, ptr addrspace(1) %length10.i68.i, align 8, !tbaa !13
  %43 = zext i32 %42 to i64
  %cmp.not.i.i69.i = icmp samesign ult i64 %indvars.iv.i67.i, %43
  br i1 %cmp.not.i.i69.i, label %checked.exit.i71.i, label %if.then.i19.i70.i

if.then.i19.i70.i:                                ; preds = %for.body.i66.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i71.i:                               ; preds = %for.body.i66.i
  %exitcond.not.i72.i = icmp eq i64 %indvars.iv.i67.i, %conv.i.i57.i
  br i1 %exitcond.not.i72.i, label %if.then.i21.i78.i, label %checked.exit22.i73.i

if.then.i21.i78.i:                                ; preds = %checked.exit.i71.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i73.i:                             ; preds = %checked.exit.i71.i
  %44 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i59.i, align 8, !tbaa !16
  %45 = load ptr addrspace(1), ptr addrspace(1) %41, align 8, !tbaa !16
  %arrayidx.i74.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %45, i64 %indvars.iv.i67.i
  %46 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i74.i, align 8, !tbaa !17
  %arrayidx16.i75.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %44, i64 %indvars.iv.i67.i
  store ptr addrspace(1) %46, ptr addrspace(1) %arrayidx16.i75.i, align 8, !tbaa !17
  %indvars.iv.next.i76.i = add nuw nsw i64 %indvars.iv.i67.i, 1
  %exitcond33.not.i77.i = icmp eq i64 %indvars.iv.next.i76.i, %wide.trip.count32.i65.i
  br i1 %exitcond33.not.i77.i, label %for.cond.cleanup.i63.i, label %for.body.i66.i, !llvm.loop !18

if.end.i44.i:                                     ; preds = %for.cond.cleanup.i63.i, %lor.lhs.false.i40.i
  %47 = phi i32 [ %cond28.i56.i, %for.cond.cleanup.i63.i ], [ %39, %lor.lhs.false.i40.i ]
  %48 = phi i32 [ %40, %for.cond.cleanup.i63.i ], [ %38, %lor.lhs.false.i40.i ]
  %49 = phi ptr addrspace(1) [ %call1.i.i59.i, %for.cond.cleanup.i63.i ], [ %37, %lor.lhs.false.i40.i ]
  %cmp.not.i23.i45.i = icmp ult i32 %48, %47
  br i1 %cmp.not.i23.i45.i, label %list_add.exit80.i, label %if.then.i24.i46.i

if.then.i24.i46.i:                                ; preds = %if.end.i44.i
  tail call void @llvm.trap()
  unreachable

list_add.exit80.i:                                ; preds = %if.end.i44.i
  %50 = load ptr addrspace(1), ptr addrspace(1) %49, align 8, !tbaa !16
  %idxprom24.i48.i = sext i32 %48 to i64
  %arrayidx25.i49.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %50, i64 %idxprom24.i48.i
  store ptr addrspace(1) %call21.i, ptr addrspace(1) %arrayidx25.i49.i, align 8, !tbaa !17
  %inc27.i50.i = add nuw i32 %48, 1
  store i32 %inc27.i50.i, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  br label %if.end30.i

if.then24.i:                                      ; preds = %if.end.i32
  %call25.i = tail call fastcc ptr addrspace(1) @strip_leading(ptr addrspace(1) noundef %20) #9
  %51 = load ptr addrspace(1), ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  %tobool.not.i81.i = icmp eq ptr addrspace(1) %51, null
  br i1 %tobool.not.i81.i, label %new_refs.exit.i97.i, label %lor.lhs.false.i82.i

lor.lhs.false.i82.i:                              ; preds = %if.then24.i
  %52 = load i32, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  %length.i84.i = getelementptr inbounds nuw i8, ptr addrspace(1) %51, i64 8
  %53 = load i32, ptr addrspace(1) %length.i84.i, align 8, !tbaa !13
  %cmp.i85.i = icmp eq i32 %52, %53
  br i1 %cmp.i85.i, label %cond.end.i93.i, label %if.end.i86.i

cond.end.i93.i:                                   ; preds = %lor.lhs.false.i82.i
  %div.i94.i = sdiv i32 %52, 2
  %add.i95.i = add i32 %div.i94.i, %52
  %cmp.i.i96.i = icmp slt i32 %add.i95.i, 0
  br i1 %cmp.i.i96.i, label %if.then.i.i121.i, label %new_refs.exit.i97.i

if.then.i.i121.i:                                 ; preds = %cond.end.i93.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i97.i:                              ; preds = %cond.end.i93.i, %if.then24.i
  %cond28.i98.i = phi i32 [ %add.i95.i, %cond.end.i93.i ], [ 10, %if.then24.i ]
  %conv.i.i99.i = zext nneg i32 %cond28.i98.i to i64
  %call.i.i100.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i99.i, i64 noundef 0) #8
  %call1.i.i101.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i100.i, ptr addrspace(1) %call1.i.i101.i, align 8, !tbaa !16
  %length3.i.i102.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i101.i, i64 8
  store i32 %cond28.i98.i, ptr addrspace(1) %length3.i.i102.i, align 8, !tbaa !13
  %54 = load i32, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  %cmp729.i104.i = icmp sgt i32 %54, 0
  br i1 %cmp729.i104.i, label %for.body.preheader.i106.i, label %for.cond.cleanup.i105.i

for.body.preheader.i106.i:                        ; preds = %new_refs.exit.i97.i
  %wide.trip.count32.i107.i = zext nneg i32 %54 to i64
  br label %for.body.i108.i

for.cond.cleanup.i105.i:                          ; preds = %checked.exit22.i115.i, %new_refs.exit.i97.i
  store ptr addrspace(1) %call1.i.i101.i, ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  br label %if.end.i86.i

for.body.i108.i:                                  ; preds = %checked.exit22.i115.i, %for.body.preheader.i106.i
  %indvars.iv.i109.i = phi i64 [ 0, %for.body.preheader.i106.i ], [ %indvars.iv.next.i118.i, %checked.exit22.i115.i ]
  %55 = load ptr addrspace(1), ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  %length10.i110.i = getelementptr inbounds nuw i8, ptr addrspace(1) %55, i64 8
  %56 = load i32, ptr addrspace(1) %length10.i110.i, align 8, !tbaa !13
  %57 = zext i32 %56 to i64
  %cmp.not.i.i111.i = icmp samesign ult i64 %indvars.iv.i109.i, %57
  br i1 %cmp.not.i.i111.i, label %checked.exit.i113.i, label %if.then.i19.i112.i

if.then.i19.i112.i:                               ; preds = %for.body.i108.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i113.i:                              ; preds = %for.body.i108.i
  %exitcond.not.i114.i = icmp eq i64 %indvars.iv.i109.i, %conv.i.i99.i
  br i1 %exitcond.not.i114.i, label %if.then.i21.i120.i, label %checked.exit22.i115.i

if.then.i21.i120.i:                               ; preds = %checked.exit.i113.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i115.i:                            ; preds = %checked.exit.i113.i
  %58 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i101.i, align 8, !tbaa !16
  %59 = load ptr addrspace(1), ptr addrspace(1) %55, align 8, !tbaa !16
  %arrayidx.i116.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %59, i64 %indvars.iv.i109.i
  %60 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i116.i, align 8, !tbaa !17
  %arrayidx16.i117.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %58, i64 %indvars.iv.i109.i
  store ptr addrspace(1) %60, ptr addrspace(1) %arrayidx16.i117.i, align 8, !tbaa !17
  %indvars.iv.next.i118.i = add nuw nsw i64 %indvars.iv.i109.i, 1
  %exitcond33.not.i119.i = icmp eq i64 %indvars.iv.next.i118.i, %wide.trip.count32.i107.i
  br i1 %exitcond33.not.i119.i, label %for.cond.cleanup.i105.i, label %for.body.i108.i, !llvm.loop !18

if.end.i86.i:                                     ; preds = %for.cond.cleanup.i105.i, %lor.lhs.false.i82.i
  %61 = phi i32 [ %cond28.i98.i, %for.cond.cleanup.i105.i ], [ %53, %lor.lhs.false.i82.i ]
  %62 = phi i32 [ %54, %for.cond.cleanup.i105.i ], [ %52, %lor.lhs.false.i82.i ]
  %63 = phi ptr addrspace(1) [ %call1.i.i101.i, %for.cond.cleanup.i105.i ], [ %51, %lor.lhs.false.i82.i ]
  %cmp.not.i23.i87.i = icmp ult i32 %62, %61
  br i1 %cmp.not.i23.i87.i, label %list_add.exit122.i, label %if.then.i24.i88.i

if.then.i24.i88.i:                                ; preds = %if.end.i86.i
  tail call void @llvm.trap()
  unreachable

list_add.exit122.i:                               ; preds = %if.end.i86.i
  %64 = load ptr addrspace(1), ptr addrspace(1) %63, align 8, !tbaa !16
  %idxprom24.i90.i = sext i32 %62 to i64
  %arrayidx25.i91.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %64, i64 %idxprom24.i90.i
  store ptr addrspace(1) %call25.i, ptr addrspace(1) %arrayidx25.i91.i, align 8, !tbaa !17
  %inc27.i92.i = add nuw i32 %62, 1
  store i32 %inc27.i92.i, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  br label %if.end30.i

if.else26.i:                                      ; preds = %if.end.i32
  %65 = load ptr addrspace(1), ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  %tobool.not.i123.i = icmp eq ptr addrspace(1) %65, null
  br i1 %tobool.not.i123.i, label %new_refs.exit.i139.i, label %lor.lhs.false.i124.i

lor.lhs.false.i124.i:                             ; preds = %if.else26.i
  %66 = load i32, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  %length.i126.i = getelementptr inbounds nuw i8, ptr addrspace(1) %65, i64 8
  %67 = load i32, ptr addrspace(1) %length.i126.i, align 8, !tbaa !13
  %cmp.i127.i = icmp eq i32 %66, %67
  br i1 %cmp.i127.i, label %cond.end.i135.i, label %if.end.i128.i

cond.end.i135.i:                                  ; preds = %lor.lhs.false.i124.i
  %div.i136.i = sdiv i32 %66, 2
  %add.i137.i = add i32 %div.i136.i, %66
  %cmp.i.i138.i = icmp slt i32 %add.i137.i, 0
  br i1 %cmp.i.i138.i, label %if.then.i.i163.i, label %new_refs.exit.i139.i

if.then.i.i163.i:                                 ; preds = %cond.end.i135.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i139.i:                             ; preds = %cond.end.i135.i, %if.else26.i
  %cond28.i140.i = phi i32 [ %add.i137.i, %cond.end.i135.i ], [ 10, %if.else26.i ]
  %conv.i.i141.i = zext nneg i32 %cond28.i140.i to i64
  %call.i.i142.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i141.i, i64 noundef 0) #8
  %call1.i.i143.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i142.i, ptr addrspace(1) %call1.i.i143.i, align 8, !tbaa !16
  %length3.i.i144.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i143.i, i64 8
  store i32 %cond28.i140.i, ptr addrspace(1) %length3.i.i144.i, align 8, !tbaa !13
  %68 = load i32, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  %cmp729.i146.i = icmp sgt i32 %68, 0
  br i1 %cmp729.i146.i, label %for.body.preheader.i148.i, label %for.cond.cleanup.i147.i

for.body.preheader.i148.i:                        ; preds = %new_refs.exit.i139.i
  %wide.trip.count32.i149.i = zext nneg i32 %68 to i64
  br label %for.body.i150.i

for.cond.cleanup.i147.i:                          ; preds = %checked.exit22.i157.i, %new_refs.exit.i139.i
  store ptr addrspace(1) %call1.i.i143.i, ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  br label %if.end.i128.i

for.body.i150.i:                                  ; preds = %checked.exit22.i157.i, %for.body.preheader.i148.i
  %indvars.iv.i151.i = phi i64 [ 0, %for.body.preheader.i148.i ], [ %indvars.iv.next.i160.i, %checked.exit22.i157.i ]
  %69 = load ptr addrspace(1), ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  %length10.i152.i = getelementptr inbounds nuw i8, ptr addrspace(1) %69, i64 8
  %70 = load i32, ptr addrspace(1) %length10.i152.i, align 8, !tbaa !13
  %71 = zext i32 %70 to i64
  %cmp.not.i.i153.i = icmp samesign ult i64 %indvars.iv.i151.i, %71
  br i1 %cmp.not.i.i153.i, label %checked.exit.i155.i, label %if.then.i19.i154.i

if.then.i19.i154.i:                               ; preds = %for.body.i150.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i155.i:                              ; preds = %for.body.i150.i
  %exitcond.not.i156.i = icmp eq i64 %indvars.iv.i151.i, %conv.i.i141.i
  br i1 %exitcond.not.i156.i, label %if.then.i21.i162.i, label %checked.exit22.i157.i

if.then.i21.i162.i:                               ; preds = %checked.exit.i155.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i157.i:                            ; preds = %checked.exit.i155.i
  %72 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i143.i, align 8, !tbaa !16
  %73 = load ptr addrspace(1), ptr addrspace(1) %69, align 8, !tbaa !16
  %arrayidx.i158.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %73, i64 %indvars.iv.i151.i
  %74 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i158.i, align 8, !tbaa !17
  %arrayidx16.i159.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %72, i64 %indvars.iv.i151.i
  store ptr addrspace(1) %74, ptr addrspace(1) %arrayidx16.i159.i, align 8, !tbaa !17
  %indvars.iv.next.i160.i = add nuw nsw i64 %indvars.iv.i151.i, 1
  %exitcond33.not.i161.i = icmp eq i64 %indvars.iv.next.i160.i, %wide.trip.count32.i149.i
  br i1 %exitcond33.not.i161.i, label %for.cond.cleanup.i147.i, label %for.body.i150.i, !llvm.loop !18

if.end.i128.i:                                    ; preds = %for.cond.cleanup.i147.i, %lor.lhs.false.i124.i
  %75 = phi i32 [ %cond28.i140.i, %for.cond.cleanup.i147.i ], [ %67, %lor.lhs.false.i124.i ]
  %76 = phi i32 [ %68, %for.cond.cleanup.i147.i ], [ %66, %lor.lhs.false.i124.i ]
  %77 = phi ptr addrspace(1) [ %call1.i.i143.i, %for.cond.cleanup.i147.i ], [ %65, %lor.lhs.false.i124.i ]
  %cmp.not.i23.i129.i = icmp ult i32 %76, %75
  br i1 %cmp.not.i23.i129.i, label %list_add.exit164.i, label %if.then.i24.i130.i

if.then.i24.i130.i:                               ; preds = %if.end.i128.i
  tail call void @llvm.trap()
  unreachable

list_add.exit164.i:                               ; preds = %if.end.i128.i
  %78 = load ptr addrspace(1), ptr addrspace(1) %77, align 8, !tbaa !16
  %idxprom24.i132.i = sext i32 %76 to i64
  %arrayidx25.i133.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %78, i64 %idxprom24.i132.i
  store ptr addrspace(1) %20, ptr addrspace(1) %arrayidx25.i133.i, align 8, !tbaa !17
  %inc27.i134.i = add nuw i32 %76, 1
  store i32 %inc27.i134.i, ptr addrspace(1) %size.i83.i, align 8, !tbaa !12
  br label %if.end30.i

if.end30.i:                                       ; preds = %list_add.exit.i, %list_add.exit164.i, %list_add.exit122.i, %list_add.exit80.i, %if.then5.i
  %i.1.i = phi i32 [ %add.i35, %if.then5.i ], [ %i.0167.i, %list_add.exit164.i ], [ %i.0167.i, %list_add.exit80.i ], [ %i.0167.i, %list_add.exit122.i ], [ %i.0167.i, %list_add.exit.i ]
  %inc.i = add i32 %i.1.i, 1
  %79 = load i32, ptr addrspace(1) %size.i28, align 8, !tbaa !12
  %cmp.i33 = icmp slt i32 %inc.i, %79
  br i1 %cmp.i33, label %for.body.i30, label %revise.exit, !llvm.loop !28

revise.exit:                                      ; preds = %if.end30.i, %for.body6
  %call.i.i36 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  %80 = load i32, ptr addrspace(1) %size.i28, align 8, !tbaa !12
  %size1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i27, i64 8
  %81 = load i32, ptr addrspace(1) %size1.i.i, align 8, !tbaa !12
  %add.i.i37 = add i32 %81, %80
  %add2.i.i = add i32 %add.i.i37, 1
  %mul.i.i38 = shl i32 %add2.i.i, 1
  %cmp.i.i.i39 = icmp slt i32 %mul.i.i38, 0
  br i1 %cmp.i.i.i39, label %if.then.i.i.i87, label %new_refs.exit.i.i40

if.then.i.i.i87:                                  ; preds = %revise.exit
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i40:                              ; preds = %revise.exit
  %add3.i.i = or disjoint i32 %mul.i.i38, 1
  %conv.i.i.i41 = zext nneg i32 %add3.i.i to i64
  %call.i.i.i42 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i.i41, i64 noundef 0) #8
  %call1.i.i.i43 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i.i42, ptr addrspace(1) %call1.i.i.i43, align 8, !tbaa !16
  %length3.i.i.i44 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i43, i64 8
  store i32 %add3.i.i, ptr addrspace(1) %length3.i.i.i44, align 8, !tbaa !13
  br label %for.body.lr.ph.i.i

for.body.lr.ph.i.i:                               ; preds = %for.inc70.i.i, %new_refs.exit.i.i40
  %82 = phi i32 [ %add3.i.i, %new_refs.exit.i.i40 ], [ %115, %for.inc70.i.i ]
  %edits.0.i.i = phi i32 [ 0, %new_refs.exit.i.i40 ], [ %inc71.i.i, %for.inc70.i.i ]
  %sub.i.i = sub nsw i32 0, %edits.0.i.i
  %cmp15.i.i = icmp eq i32 %edits.0.i.i, 0
  br label %for.body.i.i45

for.body.i.i45:                                   ; preds = %for.inc.i.i, %for.body.lr.ph.i.i
  %83 = phi i32 [ %82, %for.body.lr.ph.i.i ], [ %115, %for.inc.i.i ]
  %k.0102.i.i = phi i32 [ %sub.i.i, %for.body.lr.ph.i.i ], [ %add67.i.i, %for.inc.i.i ]
  %84 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i43, align 8, !tbaa !16
  %add5.i.i = add i32 %k.0102.i.i, %add2.i.i
  %sub6.i.i = add i32 %k.0102.i.i, %add.i.i37
  %cmp.not.i.i.i46 = icmp ult i32 %sub6.i.i, %83
  br i1 %cmp.not.i.i.i46, label %checked.exit.i.i47, label %if.then.i49.i.i

if.then.i49.i.i:                                  ; preds = %for.body.i.i45
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i47:                               ; preds = %for.body.i.i45
  %idxprom.i.i48 = sext i32 %sub6.i.i to i64
  %arrayidx.i.i49 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %84, i64 %idxprom.i.i48
  %85 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i49, align 8, !tbaa !17
  %add10.i.i = add i32 %add5.i.i, 1
  %cmp.not.i50.i.i = icmp ult i32 %add10.i.i, %83
  br i1 %cmp.not.i50.i.i, label %checked.exit52.i.i, label %if.then.i51.i.i

if.then.i51.i.i:                                  ; preds = %checked.exit.i.i47
  tail call void @llvm.trap()
  unreachable

checked.exit52.i.i:                               ; preds = %checked.exit.i.i47
  %idxprom13.i.i = sext i32 %add10.i.i to i64
  %arrayidx14.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %84, i64 %idxprom13.i.i
  %86 = load ptr addrspace(1), ptr addrspace(1) %arrayidx14.i.i, align 8, !tbaa !17
  br i1 %cmp15.i.i, label %if.end31.i.i, label %if.else.i.i

if.else.i.i:                                      ; preds = %checked.exit52.i.i
  %cmp18.i.i = icmp eq i32 %k.0102.i.i, %sub.i.i
  br i1 %cmp18.i.i, label %if.else.if.then22_crit_edge.i.i, label %lor.lhs.false.i.i50

if.else.if.then22_crit_edge.i.i:                  ; preds = %if.else.i.i
  %i23.phi.trans.insert.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %86, i64 8
  %.pre111.i.i = load i32, ptr addrspace(1) %i23.phi.trans.insert.i.i, align 8, !tbaa !29
  br label %if.then22.i.i

lor.lhs.false.i.i50:                              ; preds = %if.else.i.i
  %cmp19.not.i.i = icmp eq i32 %k.0102.i.i, %edits.0.i.i
  %i27.phi.trans.insert.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %85, i64 8
  %.pre.i.i = load i32, ptr addrspace(1) %i27.phi.trans.insert.i.i, align 8, !tbaa !29
  br i1 %cmp19.not.i.i, label %if.else26.i.i, label %land.lhs.true.i.i

land.lhs.true.i.i:                                ; preds = %lor.lhs.false.i.i50
  %i20.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %86, i64 8
  %87 = load i32, ptr addrspace(1) %i20.i.i, align 8, !tbaa !29
  %cmp21.i.i = icmp slt i32 %.pre.i.i, %87
  br i1 %cmp21.i.i, label %if.then22.i.i, label %if.else26.i.i

if.then22.i.i:                                    ; preds = %land.lhs.true.i.i, %if.else.if.then22_crit_edge.i.i
  %88 = phi i32 [ %.pre111.i.i, %if.else.if.then22_crit_edge.i.i ], [ %87, %land.lhs.true.i.i ]
  %j.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %86, i64 12
  %89 = load i32, ptr addrspace(1) %j.i.i, align 4, !tbaa !33
  %add24.i.i = add i32 %89, 1
  br label %if.end31.i.i

if.else26.i.i:                                    ; preds = %land.lhs.true.i.i, %lor.lhs.false.i.i50
  %add28.i.i = add i32 %.pre.i.i, 1
  %j29.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %85, i64 12
  %90 = load i32, ptr addrspace(1) %j29.i.i, align 4, !tbaa !33
  br label %if.end31.i.i

if.end31.i.i:                                     ; preds = %if.else26.i.i, %if.then22.i.i, %checked.exit52.i.i
  %.sink137.i.i = phi ptr addrspace(1) [ %86, %if.then22.i.i ], [ %85, %if.else26.i.i ], [ null, %checked.exit52.i.i ]
  %.sink135.i.i = phi i32 [ %88, %if.then22.i.i ], [ %add28.i.i, %if.else26.i.i ], [ 0, %checked.exit52.i.i ]
  %add24.sink.i.i = phi i32 [ %add24.i.i, %if.then22.i.i ], [ %90, %if.else26.i.i ], [ 0, %checked.exit52.i.i ]
  %.sink.i.i = phi i8 [ 0, %if.then22.i.i ], [ 0, %if.else26.i.i ], [ 1, %checked.exit52.i.i ]
  %call.i54.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #8
  store ptr addrspace(1) %.sink137.i.i, ptr addrspace(1) %call.i54.i.i, align 8, !tbaa !34
  %i2.i55.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i54.i.i, i64 8
  store i32 %.sink135.i.i, ptr addrspace(1) %i2.i55.i.i, align 8, !tbaa !29
  %j3.i56.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i54.i.i, i64 12
  store i32 %add24.sink.i.i, ptr addrspace(1) %j3.i56.i.i, align 4, !tbaa !33
  %shared4.i57.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i54.i.i, i64 16
  store i8 %.sink.i.i, ptr addrspace(1) %shared4.i57.i.i, align 8, !tbaa !35
  %91 = load i32, ptr addrspace(1) %size.i28, align 8, !tbaa !12
  %cmp3793.i.i = icmp slt i32 %.sink135.i.i, %91
  br i1 %cmp3793.i.i, label %land.lhs.true38.preheader.i.i, label %if.end49.i.i

land.lhs.true38.preheader.i.i:                    ; preds = %if.end31.i.i
  %92 = sext i32 %add24.sink.i.i to i64
  %93 = sext i32 %.sink135.i.i to i64
  br label %land.lhs.true38.i.i

land.lhs.true38.i.i:                              ; preds = %while.body.i.i, %land.lhs.true38.preheader.i.i
  %indvars.iv106.i.i = phi i64 [ %93, %land.lhs.true38.preheader.i.i ], [ %indvars.iv.next107.i.i, %while.body.i.i ]
  %indvars.iv.i.i85 = phi i64 [ %92, %land.lhs.true38.preheader.i.i ], [ %indvars.iv.next.i.i86, %while.body.i.i ]
  %94 = phi i32 [ %91, %land.lhs.true38.preheader.i.i ], [ %109, %while.body.i.i ]
  %95 = load i32, ptr addrspace(1) %size1.i.i, align 8, !tbaa !12
  %96 = sext i32 %95 to i64
  %cmp40.i.i = icmp slt i64 %indvars.iv.i.i85, %96
  %97 = trunc nsw i64 %indvars.iv.i.i85 to i32
  %98 = trunc nsw i64 %indvars.iv106.i.i to i32
  br i1 %cmp40.i.i, label %land.rhs.i.i, label %while.end.i.i

land.rhs.i.i:                                     ; preds = %land.lhs.true38.i.i
  %99 = load ptr, ptr addrspace(1) %call7, align 8, !tbaa !21
  %100 = load ptr, ptr %99, align 8, !tbaa !36
  %101 = load ptr addrspace(1), ptr addrspace(1) %file.0264, align 8, !tbaa !9
  %102 = load ptr addrspace(1), ptr addrspace(1) %101, align 8, !tbaa !16
  %cmp.not.i.i.i.i = icmp ugt i32 %94, %98
  br i1 %cmp.not.i.i.i.i, label %checked.exit.i.i.i, label %if.then.i.i.i.i

if.then.i.i.i.i:                                  ; preds = %land.rhs.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i.i:                               ; preds = %land.rhs.i.i
  %length.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %101, i64 8
  %103 = load i32, ptr addrspace(1) %length.i.i.i, align 8, !tbaa !13
  %cmp.not.i3.i.i.i = icmp ugt i32 %103, %98
  br i1 %cmp.not.i3.i.i.i, label %list_get.exit.i.i, label %if.then.i4.i.i.i

if.then.i4.i.i.i:                                 ; preds = %checked.exit.i.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i.i:                                ; preds = %checked.exit.i.i.i
  %arrayidx.i.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %102, i64 %indvars.iv106.i.i
  %104 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i.i, align 8, !tbaa !17
  %105 = load ptr addrspace(1), ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  %106 = load ptr addrspace(1), ptr addrspace(1) %105, align 8, !tbaa !16
  %cmp.not.i.i63.i.i = icmp ugt i32 %95, %97
  br i1 %cmp.not.i.i63.i.i, label %checked.exit.i65.i.i, label %if.then.i.i64.i.i

if.then.i.i64.i.i:                                ; preds = %list_get.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i65.i.i:                             ; preds = %list_get.exit.i.i
  %length.i66.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %105, i64 8
  %107 = load i32, ptr addrspace(1) %length.i66.i.i, align 8, !tbaa !13
  %cmp.not.i3.i67.i.i = icmp ugt i32 %107, %97
  br i1 %cmp.not.i3.i67.i.i, label %list_get.exit71.i.i, label %if.then.i4.i68.i.i

if.then.i4.i68.i.i:                               ; preds = %checked.exit.i65.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit71.i.i:                              ; preds = %checked.exit.i65.i.i
  %arrayidx.i70.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %106, i64 %indvars.iv.i.i85
  %108 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i70.i.i, align 8, !tbaa !17
  %call43.i.i = tail call zeroext i1 %100(ptr addrspace(1) noundef %call7, ptr addrspace(1) noundef %104, ptr addrspace(1) noundef %108) #8
  br i1 %call43.i.i, label %while.body.i.i, label %while.end.i.i

while.body.i.i:                                   ; preds = %list_get.exit71.i.i
  %indvars.iv.next107.i.i = add nuw nsw i64 %indvars.iv106.i.i, 1
  %indvars.iv.next.i.i86 = add nuw nsw i64 %indvars.iv.i.i85, 1
  %109 = load i32, ptr addrspace(1) %size.i28, align 8, !tbaa !12
  %110 = sext i32 %109 to i64
  %cmp37.i.i = icmp slt i64 %indvars.iv.next107.i.i, %110
  br i1 %cmp37.i.i, label %land.lhs.true38.i.i, label %while.end.split.loop.exit128.i.i, !llvm.loop !38

while.end.split.loop.exit128.i.i:                 ; preds = %while.body.i.i
  %indvars109.le.i.i = trunc nsw i64 %indvars.iv.next107.i.i to i32
  %indvars.le.i.i = trunc i64 %indvars.iv.next.i.i86 to i32
  br label %while.end.i.i

while.end.i.i:                                    ; preds = %list_get.exit71.i.i, %land.lhs.true38.i.i, %while.end.split.loop.exit128.i.i
  %i32.0.lcssa.ph.i.i = phi i32 [ %indvars109.le.i.i, %while.end.split.loop.exit128.i.i ], [ %98, %land.lhs.true38.i.i ], [ %98, %list_get.exit71.i.i ]
  %j34.0.lcssa.ph.i.i = phi i32 [ %indvars.le.i.i, %while.end.split.loop.exit128.i.i ], [ %97, %land.lhs.true38.i.i ], [ %97, %list_get.exit71.i.i ]
  %.pre112.i.i = load i32, ptr addrspace(1) %i2.i55.i.i, align 8, !tbaa !29
  %111 = icmp sgt i32 %i32.0.lcssa.ph.i.i, %.pre112.i.i
  br i1 %111, label %if.then47.i.i, label %if.end49.i.i

if.then47.i.i:                                    ; preds = %while.end.i.i
  %call.i72.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #8
  store ptr addrspace(1) %call.i54.i.i, ptr addrspace(1) %call.i72.i.i, align 8, !tbaa !34
  %i2.i73.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i72.i.i, i64 8
  store i32 %i32.0.lcssa.ph.i.i, ptr addrspace(1) %i2.i73.i.i, align 8, !tbaa !29
  %j3.i74.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i72.i.i, i64 12
  store i32 %j34.0.lcssa.ph.i.i, ptr addrspace(1) %j3.i74.i.i, align 4, !tbaa !33
  %shared4.i75.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i72.i.i, i64 16
  store i8 1, ptr addrspace(1) %shared4.i75.i.i, align 8, !tbaa !35
  br label %if.end49.i.i

if.end49.i.i:                                     ; preds = %if.then47.i.i, %while.end.i.i, %if.end31.i.i
  %j34.0.lcssa124.i.i = phi i32 [ %j34.0.lcssa.ph.i.i, %if.then47.i.i ], [ %j34.0.lcssa.ph.i.i, %while.end.i.i ], [ %add24.sink.i.i, %if.end31.i.i ]
  %i32.0.lcssa123.i.i = phi i32 [ %i32.0.lcssa.ph.i.i, %if.then47.i.i ], [ %i32.0.lcssa.ph.i.i, %while.end.i.i ], [ %.sink135.i.i, %if.end31.i.i ]
  %step.1.i.i = phi ptr addrspace(1) [ %call.i72.i.i, %if.then47.i.i ], [ %call.i54.i.i, %while.end.i.i ], [ %call.i54.i.i, %if.end31.i.i ]
  %112 = load i32, ptr addrspace(1) %size.i28, align 8, !tbaa !12
  %cmp51.not.i.i = icmp slt i32 %i32.0.lcssa123.i.i, %112
  br i1 %cmp51.not.i.i, label %if.end56.i.i, label %land.lhs.true52.i.i

land.lhs.true52.i.i:                              ; preds = %if.end49.i.i
  %113 = load i32, ptr addrspace(1) %size1.i.i, align 8, !tbaa !12
  %cmp54.not.i.i = icmp slt i32 %j34.0.lcssa124.i.i, %113
  br i1 %cmp54.not.i.i, label %if.end56.i.i, label %for.cond.preheader.i

for.cond.preheader.i:                             ; preds = %land.lhs.true52.i.i
  %114 = load ptr addrspace(1), ptr addrspace(1) %step.1.i.i, align 8, !tbaa !34
  %tobool.not110.i = icmp eq ptr addrspace(1) %114, null
  br i1 %tobool.not110.i, label %diff.exit, label %for.body.lr.ph.i51

for.body.lr.ph.i51:                               ; preds = %for.cond.preheader.i
  %size.i55.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i36, i64 8
  br label %for.body.i52

if.end56.i.i:                                     ; preds = %land.lhs.true52.i.i, %if.end49.i.i
  %115 = load i32, ptr addrspace(1) %length3.i.i.i44, align 8, !tbaa !13
  %cmp.not.i76.i.i = icmp ult i32 %add5.i.i, %115
  br i1 %cmp.not.i76.i.i, label %for.inc.i.i, label %if.then.i77.i.i

if.then.i77.i.i:                                  ; preds = %if.end56.i.i
  tail call void @llvm.trap()
  unreachable

for.inc.i.i:                                      ; preds = %if.end56.i.i
  %116 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i43, align 8, !tbaa !16
  %idxprom61.i.i = sext i32 %add5.i.i to i64
  %arrayidx62.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %116, i64 %idxprom61.i.i
  store ptr addrspace(1) %step.1.i.i, ptr addrspace(1) %arrayidx62.i.i, align 8, !tbaa !17
  %add67.i.i = add i32 %k.0102.i.i, 2
  %cmp.not.i.i84 = icmp sgt i32 %add67.i.i, %edits.0.i.i
  br i1 %cmp.not.i.i84, label %for.inc70.i.i, label %for.body.i.i45, !llvm.loop !39

for.inc70.i.i:                                    ; preds = %for.inc.i.i
  %inc71.i.i = add nuw nsw i32 %edits.0.i.i, 1
  br label %for.body.lr.ph.i.i

for.body.i52:                                     ; preds = %if.end.i56, %for.body.lr.ph.i51
  %117 = phi ptr addrspace(1) [ %114, %for.body.lr.ph.i51 ], [ %158, %if.end.i56 ]
  %step.0111.i = phi ptr addrspace(1) [ %step.1.i.i, %for.body.lr.ph.i51 ], [ %157, %if.end.i56 ]
  %shared.i = getelementptr inbounds nuw i8, ptr addrspace(1) %step.0111.i, i64 16
  %118 = load i8, ptr addrspace(1) %shared.i, align 8, !tbaa !35, !range !40, !noundef !41
  %loadedv.i = trunc nuw i8 %118 to i1
  br i1 %loadedv.i, label %if.then.i62, label %if.else.i

if.then.i62:                                      ; preds = %for.body.i52
  %call3.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #8
  %class.i63 = getelementptr inbounds nuw i8, ptr addrspace(1) %call3.i, i64 8
  store ptr @Keep_class, ptr addrspace(1) %class.i63, align 8, !tbaa !42
  %i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %step.0111.i, i64 8
  %119 = load i32, ptr addrspace(1) %i.i, align 8, !tbaa !29
  %i4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %117, i64 8
  %120 = load i32, ptr addrspace(1) %i4.i, align 8, !tbaa !29
  %sub.i = sub i32 %119, %120
  %count.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call3.i, i64 16
  store i32 %sub.i, ptr addrspace(1) %count.i, align 8, !tbaa !45
  %121 = load ptr addrspace(1), ptr addrspace(1) %call.i.i36, align 8, !tbaa !9
  %tobool.not.i.i64 = icmp eq ptr addrspace(1) %121, null
  br i1 %tobool.not.i.i64, label %new_refs.exit.i24.i, label %lor.lhs.false.i20.i

lor.lhs.false.i20.i:                              ; preds = %if.then.i62
  %122 = load i32, ptr addrspace(1) %size.i55.i, align 8, !tbaa !12
  %length.i.i65 = getelementptr inbounds nuw i8, ptr addrspace(1) %121, i64 8
  %123 = load i32, ptr addrspace(1) %length.i.i65, align 8, !tbaa !13
  %cmp.i.i66 = icmp eq i32 %122, %123
  br i1 %cmp.i.i66, label %cond.end.i.i70, label %if.end.i.i67

cond.end.i.i70:                                   ; preds = %lor.lhs.false.i20.i
  %div.i.i71 = sdiv i32 %122, 2
  %add.i22.i = add i32 %div.i.i71, %122
  %cmp.i.i23.i = icmp slt i32 %add.i22.i, 0
  br i1 %cmp.i.i23.i, label %if.then.i.i35.i, label %new_refs.exit.i24.i

if.then.i.i35.i:                                  ; preds = %cond.end.i.i70
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i24.i:                              ; preds = %cond.end.i.i70, %if.then.i62
  %cond28.i.i72 = phi i32 [ %add.i22.i, %cond.end.i.i70 ], [ 10, %if.then.i62 ]
  %conv.i.i25.i = zext nneg i32 %cond28.i.i72 to i64
  %call.i.i26.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i25.i, i64 noundef 0) #8
  %call1.i.i27.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i26.i, ptr addrspace(1) %call1.i.i27.i, align 8, !tbaa !16
  %length3.i.i28.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i27.i, i64 8
  store i32 %cond28.i.i72, ptr addrspace(1) %length3.i.i28.i, align 8, !tbaa !13
  %124 = load i32, ptr addrspace(1) %size.i55.i, align 8, !tbaa !12
  %cmp729.i.i73 = icmp sgt i32 %124, 0
  br i1 %cmp729.i.i73, label %for.body.preheader.i.i75, label %for.cond.cleanup.i.i74

for.body.preheader.i.i75:                         ; preds = %new_refs.exit.i24.i
  %wide.trip.count32.i.i76 = zext nneg i32 %124 to i64
  br label %for.body.i29.i

for.cond.cleanup.i.i74:                           ; preds = %checked.exit22.i.i80, %new_refs.exit.i24.i
  store ptr addrspace(1) %call1.i.i27.i, ptr addrspace(1) %call.i.i36, align 8, !tbaa !9
  br label %if.end.i.i67

for.body.i29.i:                                   ; preds = %checked.exit22.i.i80, %for.body.preheader.i.i75
  %indvars.iv.i30.i = phi i64 [ 0, %for.body.preheader.i.i75 ], [ %indvars.iv.next.i34.i, %checked.exit22.i.i80 ]
  %125 = load ptr addrspace(1), ptr addrspace(1) %call.i.i36, align 8, !tbaa !9
  %length10.i.i77 = getelementptr inbounds nuw i8, ptr addrspace(1) %125, i64 8
  %126 = load i32, ptr addrspace(1) %length10.i.i77, align 8, !tbaa !13
  %127 = zext i32 %126 to i64
  %cmp.not.i.i31.i = icmp samesign ult i64 %indvars.iv.i30.i, %127
  br i1 %cmp.not.i.i31.i, label %checked.exit.i32.i, label %if.then.i19.i.i78

if.then.i19.i.i78:                                ; preds = %for.body.i29.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i32.i:                               ; preds = %for.body.i29.i
  %exitcond.not.i.i79 = icmp eq i64 %indvars.iv.i30.i, %conv.i.i25.i
  br i1 %exitcond.not.i.i79, label %if.then.i21.i.i83, label %checked.exit22.i.i80

if.then.i21.i.i83:                                ; preds = %checked.exit.i32.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i.i80:                             ; preds = %checked.exit.i32.i
  %128 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i27.i, align 8, !tbaa !16
  %129 = load ptr addrspace(1), ptr addrspace(1) %125, align 8, !tbaa !16
  %arrayidx.i33.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %129, i64 %indvars.iv.i30.i
  %130 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i33.i, align 8, !tbaa !17
  %arrayidx16.i.i81 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %128, i64 %indvars.iv.i30.i
  store ptr addrspace(1) %130, ptr addrspace(1) %arrayidx16.i.i81, align 8, !tbaa !17
  %indvars.iv.next.i34.i = add nuw nsw i64 %indvars.iv.i30.i, 1
  %exitcond33.not.i.i82 = icmp eq i64 %indvars.iv.next.i34.i, %wide.trip.count32.i.i76
  br i1 %exitcond33.not.i.i82, label %for.cond.cleanup.i.i74, label %for.body.i29.i, !llvm.loop !18

if.end.i.i67:                                     ; preds = %for.cond.cleanup.i.i74, %lor.lhs.false.i20.i
  %131 = phi i32 [ %cond28.i.i72, %for.cond.cleanup.i.i74 ], [ %123, %lor.lhs.false.i20.i ]
  %132 = phi i32 [ %124, %for.cond.cleanup.i.i74 ], [ %122, %lor.lhs.false.i20.i ]
  %133 = phi ptr addrspace(1) [ %call1.i.i27.i, %for.cond.cleanup.i.i74 ], [ %121, %lor.lhs.false.i20.i ]
  %cmp.not.i23.i.i68 = icmp ult i32 %132, %131
  br i1 %cmp.not.i23.i.i68, label %if.end.i56, label %if.then.i24.i.i69

if.then.i24.i.i69:                                ; preds = %if.end.i.i67
  tail call void @llvm.trap()
  unreachable

if.else.i:                                        ; preds = %for.body.i52
  %call6.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  %i7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %step.0111.i, i64 8
  %134 = load i32, ptr addrspace(1) %i7.i, align 8, !tbaa !29
  %i8.i = getelementptr inbounds nuw i8, ptr addrspace(1) %117, i64 8
  %135 = load i32, ptr addrspace(1) %i8.i, align 8, !tbaa !29
  %cmp.i53 = icmp sgt i32 %134, %135
  %cond.i54 = select i1 %cmp.i53, ptr @Delete, ptr @Insert
  %class9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i, i64 8
  store ptr %cond.i54, ptr addrspace(1) %class9.i, align 8, !tbaa !42
  br i1 %cmp.i53, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %if.else.i
  %136 = load i32, ptr addrspace(1) %size.i28, align 8, !tbaa !12
  %cmp.not.i.i37.i = icmp ult i32 %135, %136
  br i1 %cmp.not.i.i37.i, label %checked.exit.i39.i, label %if.then.i.i38.i59

if.then.i.i38.i59:                                ; preds = %cond.true.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i39.i:                               ; preds = %cond.true.i
  %137 = load ptr addrspace(1), ptr addrspace(1) %file.0264, align 8, !tbaa !9
  %length.i40.i = getelementptr inbounds nuw i8, ptr addrspace(1) %137, i64 8
  %138 = load i32, ptr addrspace(1) %length.i40.i, align 8, !tbaa !13
  %cmp.not.i3.i.i60 = icmp ult i32 %135, %138
  br i1 %cmp.not.i3.i.i60, label %cond.end.i55, label %if.then.i4.i.i61

if.then.i4.i.i61:                                 ; preds = %checked.exit.i39.i
  tail call void @llvm.trap()
  unreachable

cond.false.i:                                     ; preds = %if.else.i
  %j.i = getelementptr inbounds nuw i8, ptr addrspace(1) %117, i64 12
  %139 = load i32, ptr addrspace(1) %j.i, align 4, !tbaa !33
  %140 = load i32, ptr addrspace(1) %size1.i.i, align 8, !tbaa !12
  %cmp.not.i.i44.i = icmp ult i32 %139, %140
  br i1 %cmp.not.i.i44.i, label %checked.exit.i46.i, label %if.then.i.i45.i

if.then.i.i45.i:                                  ; preds = %cond.false.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i46.i:                               ; preds = %cond.false.i
  %141 = load ptr addrspace(1), ptr addrspace(1) %call.i.i27, align 8, !tbaa !9
  %length.i47.i = getelementptr inbounds nuw i8, ptr addrspace(1) %141, i64 8
  %142 = load i32, ptr addrspace(1) %length.i47.i, align 8, !tbaa !13
  %cmp.not.i3.i48.i = icmp ult i32 %139, %142
  br i1 %cmp.not.i3.i48.i, label %cond.end.i55, label %if.then.i4.i49.i

if.then.i4.i49.i:                                 ; preds = %checked.exit.i46.i
  tail call void @llvm.trap()
  unreachable

cond.end.i55:                                     ; preds = %checked.exit.i46.i, %checked.exit.i39.i
  %.sink162.i = phi i32 [ %135, %checked.exit.i39.i ], [ %139, %checked.exit.i46.i ]
  %.sink.in.i = phi ptr addrspace(1) [ %137, %checked.exit.i39.i ], [ %141, %checked.exit.i46.i ]
  %.sink.i = load ptr addrspace(1), ptr addrspace(1) %.sink.in.i, align 8, !tbaa !16
  %idxprom.i50.i = sext i32 %.sink162.i to i64
  %arrayidx.i51.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %.sink.i, i64 %idxprom.i50.i
  %cond17.i = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i51.i, align 8, !tbaa !17
  store ptr addrspace(1) %cond17.i, ptr addrspace(1) %call6.i, align 8, !tbaa !48
  %143 = load ptr addrspace(1), ptr addrspace(1) %call.i.i36, align 8, !tbaa !9
  %tobool.not.i53.i = icmp eq ptr addrspace(1) %143, null
  br i1 %tobool.not.i53.i, label %new_refs.exit.i69.i, label %lor.lhs.false.i54.i

lor.lhs.false.i54.i:                              ; preds = %cond.end.i55
  %144 = load i32, ptr addrspace(1) %size.i55.i, align 8, !tbaa !12
  %length.i56.i = getelementptr inbounds nuw i8, ptr addrspace(1) %143, i64 8
  %145 = load i32, ptr addrspace(1) %length.i56.i, align 8, !tbaa !13
  %cmp.i57.i = icmp eq i32 %144, %145
  br i1 %cmp.i57.i, label %cond.end.i65.i, label %if.end.i58.i

cond.end.i65.i:                                   ; preds = %lor.lhs.false.i54.i
  %div.i66.i = sdiv i32 %144, 2
  %add.i67.i = add i32 %div.i66.i, %144
  %cmp.i.i68.i = icmp slt i32 %add.i67.i, 0
  br i1 %cmp.i.i68.i, label %if.then.i.i93.i, label %new_refs.exit.i69.i

if.then.i.i93.i:                                  ; preds = %cond.end.i65.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i69.i:                              ; preds = %cond.end.i65.i, %cond.end.i55
  %cond28.i70.i = phi i32 [ %add.i67.i, %cond.end.i65.i ], [ 10, %cond.end.i55 ]
  %conv.i.i71.i = zext nneg i32 %cond28.i70.i to i64
  %call.i.i72.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i71.i, i64 noundef 0) #8
  %call1.i.i73.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i72.i, ptr addrspace(1) %call1.i.i73.i, align 8, !tbaa !16
  %length3.i.i74.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i73.i, i64 8
  store i32 %cond28.i70.i, ptr addrspace(1) %length3.i.i74.i, align 8, !tbaa !13
  %146 = load i32, ptr addrspace(1) %size.i55.i, align 8, !tbaa !12
  %cmp729.i76.i = icmp sgt i32 %146, 0
  br i1 %cmp729.i76.i, label %for.body.preheader.i78.i, label %for.cond.cleanup.i77.i

for.body.preheader.i78.i:                         ; preds = %new_refs.exit.i69.i
  %wide.trip.count32.i79.i = zext nneg i32 %146 to i64
  br label %for.body.i80.i

for.cond.cleanup.i77.i:                           ; preds = %checked.exit22.i87.i, %new_refs.exit.i69.i
  store ptr addrspace(1) %call1.i.i73.i, ptr addrspace(1) %call.i.i36, align 8, !tbaa !9
  br label %if.end.i58.i

for.body.i80.i:                                   ; preds = %checked.exit22.i87.i, %for.body.preheader.i78.i
  %indvars.iv.i81.i = phi i64 [ 0, %for.body.preheader.i78.i ], [ %indvars.iv.next.i90.i, %checked.exit22.i87.i ]
  %147 = load ptr addrspace(1), ptr addrspace(1) %call.i.i36, align 8, !tbaa !9
  %length10.i82.i = getelementptr inbounds nuw i8, ptr addrspace(1) %147, i64 8
  %148 = load i32, ptr addrspace(1) %length10.i82.i, align 8, !tbaa !13
  %149 = zext i32 %148 to i64
  %cmp.not.i.i83.i = icmp samesign ult i64 %indvars.iv.i81.i, %149
  br i1 %cmp.not.i.i83.i, label %checked.exit.i85.i, label %if.then.i19.i84.i

if.then.i19.i84.i:                                ; preds = %for.body.i80.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i85.i:                               ; preds = %for.body.i80.i
  %exitcond.not.i86.i = icmp eq i64 %indvars.iv.i81.i, %conv.i.i71.i
  br i1 %exitcond.not.i86.i, label %if.then.i21.i92.i, label %checked.exit22.i87.i

if.then.i21.i92.i:                                ; preds = %checked.exit.i85.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i87.i:                             ; preds = %checked.exit.i85.i
  %150 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i73.i, align 8, !tbaa !16
  %151 = load ptr addrspace(1), ptr addrspace(1) %147, align 8, !tbaa !16
  %arrayidx.i88.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %151, i64 %indvars.iv.i81.i
  %152 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i88.i, align 8, !tbaa !17
  %arrayidx16.i89.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %150, i64 %indvars.iv.i81.i
  store ptr addrspace(1) %152, ptr addrspace(1) %arrayidx16.i89.i, align 8, !tbaa !17
  %indvars.iv.next.i90.i = add nuw nsw i64 %indvars.iv.i81.i, 1
  %exitcond33.not.i91.i = icmp eq i64 %indvars.iv.next.i90.i, %wide.trip.count32.i79.i
  br i1 %exitcond33.not.i91.i, label %for.cond.cleanup.i77.i, label %for.body.i80.i, !llvm.loop !18

if.end.i58.i:                                     ; preds = %for.cond.cleanup.i77.i, %lor.lhs.false.i54.i
  %153 = phi i32 [ %cond28.i70.i, %for.cond.cleanup.i77.i ], [ %145, %lor.lhs.false.i54.i ]
  %154 = phi i32 [ %146, %for.cond.cleanup.i77.i ], [ %144, %lor.lhs.false.i54.i ]
  %155 = phi ptr addrspace(1) [ %call1.i.i73.i, %for.cond.cleanup.i77.i ], [ %143, %lor.lhs.false.i54.i ]
  %cmp.not.i23.i59.i = icmp ult i32 %154, %153
  br i1 %cmp.not.i23.i59.i, label %if.end.i56, label %if.then.i24.i60.i

if.then.i24.i60.i:                                ; preds = %if.end.i58.i
  tail call void @llvm.trap()
  unreachable

if.end.i56:                                       ; preds = %if.end.i58.i, %if.end.i.i67
  %.sink165.i = phi ptr addrspace(1) [ %133, %if.end.i.i67 ], [ %155, %if.end.i58.i ]
  %.sink164.i = phi i32 [ %132, %if.end.i.i67 ], [ %154, %if.end.i58.i ]
  %call6.sink.i = phi ptr addrspace(1) [ %call3.i, %if.end.i.i67 ], [ %call6.i, %if.end.i58.i ]
  %156 = load ptr addrspace(1), ptr addrspace(1) %.sink165.i, align 8, !tbaa !16
  %idxprom24.i62.i = sext i32 %.sink164.i to i64
  %arrayidx25.i63.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %156, i64 %idxprom24.i62.i
  store ptr addrspace(1) %call6.sink.i, ptr addrspace(1) %arrayidx25.i63.i, align 8, !tbaa !17
  %storemerge.i = add nuw i32 %.sink164.i, 1
  store i32 %storemerge.i, ptr addrspace(1) %size.i55.i, align 8, !tbaa !12
  %157 = load ptr addrspace(1), ptr addrspace(1) %step.0111.i, align 8, !tbaa !34
  %158 = load ptr addrspace(1), ptr addrspace(1) %157, align 8, !tbaa !34
  %tobool.not.i57 = icmp eq ptr addrspace(1) %158, null
  br i1 %tobool.not.i57, label %diff.exit, label %for.body.i52, !llvm.loop !51

diff.exit:                                        ; preds = %if.end.i56, %for.cond.preheader.i
  %call.i88 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i36, i64 8
  %159 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %conv = sext i32 %159 to i64
  %add = add i64 %count.0263, %conv
  %cmp17252 = icmp sgt i32 %159, 0
  br i1 %cmp17252, label %checked.exit.i.i91, label %for.cond.cleanup19

for.cond.cleanup19:                               ; preds = %list_remove_last.exit, %diff.exit
  %cost.1.lcssa = phi i64 [ %cost.0262, %diff.exit ], [ %add31, %list_remove_last.exit ]
  %size33 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i88, i64 8
  %160 = load i32, ptr addrspace(1) %size33, align 8, !tbaa !12
  %161 = load i32, ptr addrspace(1) %size1.i.i, align 8, !tbaa !12
  %cmp35.not = icmp eq i32 %160, %161
  br i1 %cmp35.not, label %for.cond38.preheader, label %if.then

for.cond38.preheader:                             ; preds = %for.cond.cleanup19
  %cmp40255 = icmp sgt i32 %160, 0
  br i1 %cmp40255, label %for.body43, label %for.cond.cleanup42

checked.exit.i.i91:                               ; preds = %diff.exit, %list_remove_last.exit
  %cost.1254 = phi i64 [ %add31, %list_remove_last.exit ], [ %cost.0262, %diff.exit ]
  %at.0253 = phi i32 [ %call24, %list_remove_last.exit ], [ 0, %diff.exit ]
  %162 = phi i32 [ %.pr, %list_remove_last.exit ], [ %159, %diff.exit ]
  %sub.i90 = add nsw i32 %162, -1
  %163 = load ptr addrspace(1), ptr addrspace(1) %call.i.i36, align 8, !tbaa !9
  %length.i.i92 = getelementptr inbounds nuw i8, ptr addrspace(1) %163, i64 8
  %164 = load i32, ptr addrspace(1) %length.i.i92, align 8, !tbaa !13
  %cmp.not.i3.i.i93 = icmp ult i32 %sub.i90, %164
  br i1 %cmp.not.i3.i.i93, label %list_remove_last.exit, label %if.then.i4.i.i94

if.then.i4.i.i94:                                 ; preds = %checked.exit.i.i91
  tail call void @llvm.trap()
  unreachable

list_remove_last.exit:                            ; preds = %checked.exit.i.i91
  %165 = load ptr addrspace(1), ptr addrspace(1) %163, align 8, !tbaa !16
  %idxprom.i.i95 = zext nneg i32 %sub.i90 to i64
  %arrayidx.i.i96 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %165, i64 %idxprom.i.i95
  %166 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i96, align 8, !tbaa !17
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx.i.i96, align 8, !tbaa !17
  store i32 %sub.i90, ptr addrspace(1) %size, align 8, !tbaa !12
  %class23 = getelementptr inbounds nuw i8, ptr addrspace(1) %166, i64 8
  %167 = load ptr, ptr addrspace(1) %class23, align 8, !tbaa !42
  %168 = load ptr, ptr %167, align 8, !tbaa !52
  %call24 = tail call i32 %168(ptr addrspace(1) noundef %166, ptr addrspace(1) noundef %file.0264, i32 noundef %at.0253, ptr addrspace(1) noundef %call.i88) #8
  %169 = load ptr, ptr addrspace(1) %class23, align 8, !tbaa !42
  %cost28 = getelementptr inbounds nuw i8, ptr %169, i64 8
  %170 = load ptr, ptr %cost28, align 8, !tbaa !54
  %call29 = tail call i32 %170(ptr addrspace(1) noundef %166) #8
  %conv30 = sext i32 %call29 to i64
  %add31 = add i64 %cost.1254, %conv30
  %.pr = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %cmp17 = icmp sgt i32 %.pr, 0
  br i1 %cmp17, label %checked.exit.i.i91, label %for.cond.cleanup19, !llvm.loop !55

if.then:                                          ; preds = %for.cond.cleanup19
  tail call void @llvm.trap()
  unreachable

for.cond.cleanup42:                               ; preds = %list_get.exit, %for.cond38.preheader
  %digest.1.lcssa = phi i64 [ %digest.0261, %for.cond38.preheader ], [ %add50, %list_get.exit ]
  %inc55 = add nuw nsw i64 %revision.0260, 1
  %exitcond291.not = icmp eq i64 %inc55, %n
  br i1 %exitcond291.not, label %for.cond.cleanup5, label %for.body6, !llvm.loop !56

for.body43:                                       ; preds = %for.cond38.preheader, %list_get.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %list_get.exit ], [ 0, %for.cond38.preheader ]
  %171 = phi i32 [ %180, %list_get.exit ], [ %160, %for.cond38.preheader ]
  %digest.1256 = phi i64 [ %add50, %list_get.exit ], [ %digest.0261, %for.cond38.preheader ]
  %mul = mul i64 %digest.1256, 33
  %172 = load ptr addrspace(1), ptr addrspace(1) %call.i88, align 8, !tbaa !9
  %173 = load ptr addrspace(1), ptr addrspace(1) %172, align 8, !tbaa !16
  %174 = zext i32 %171 to i64
  %cmp.not.i.i99 = icmp samesign ult i64 %indvars.iv, %174
  br i1 %cmp.not.i.i99, label %checked.exit.i101, label %if.then.i.i100

if.then.i.i100:                                   ; preds = %for.body43
  tail call void @llvm.trap()
  unreachable

checked.exit.i101:                                ; preds = %for.body43
  %length.i102 = getelementptr inbounds nuw i8, ptr addrspace(1) %172, i64 8
  %175 = load i32, ptr addrspace(1) %length.i102, align 8, !tbaa !13
  %176 = zext i32 %175 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %176
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i101
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i101
  %arrayidx.i103 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %173, i64 %indvars.iv
  %177 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i103, align 8, !tbaa !17
  %class47 = getelementptr inbounds nuw i8, ptr addrspace(1) %177, i64 8
  %178 = load ptr, ptr addrspace(1) %class47, align 8, !tbaa !24
  %hash = getelementptr inbounds nuw i8, ptr %178, i64 8
  %179 = load ptr, ptr %hash, align 8, !tbaa !57
  %call48 = tail call i32 %179(ptr addrspace(1) noundef %177) #8
  %conv49 = sext i32 %call48 to i64
  %add50 = add i64 %mul, %conv49
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %180 = load i32, ptr addrspace(1) %size33, align 8, !tbaa !12
  %181 = sext i32 %180 to i64
  %cmp40 = icmp slt i64 %indvars.iv.next, %181
  br i1 %cmp40, label %for.body43, label %for.cond.cleanup42, !llvm.loop !60
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @random_line(ptr addrspace(1) noundef captures(none) %random) unnamed_addr #0 gc "statepoint-example" {
entry:
  %0 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i = mul i64 %0, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 3
  %sh.diff = lshr i64 %mul.i, 31
  %tr.sh.diff = trunc nuw nsw i64 %sh.diff to i32
  %mul = and i32 %tr.sh.diff, 6
  %mul.i.i12 = mul i64 %add.i.i, 6364136223846793005
  %add.i.i13 = add i64 %mul.i.i12, 1442695040888963407
  store i64 %add.i.i13, ptr addrspace(1) %random, align 8, !tbaa !6
  %cmp = icmp ult i64 %add.i.i13, 3689348818177884160
  br i1 %cmp, label %for.body.lr.ph, label %cond.false

cond.false:                                       ; preds = %entry
  %mul.i.i18 = mul i64 %add.i.i13, 6364136223846793005
  %add.i.i19 = add i64 %mul.i.i18, 1442695040888963407
  store i64 %add.i.i19, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i20 = lshr i64 %add.i.i19, 32
  %mul.i21 = mul nuw nsw i64 %shr.i20, 24
  %shr3.i22 = lshr i64 %mul.i21, 32
  %conv4.i23 = trunc nuw nsw i64 %shr3.i22 to i32
  %add = add nuw nsw i32 %conv4.i23, 6
  br label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %cond.false, %entry
  %cond = phi i32 [ %add, %cond.false ], [ 1, %entry ]
  %add3 = add nuw nsw i32 %cond, %mul
  %narrow.i = add nuw nsw i32 %add3, 15
  %1 = and i32 %narrow.i, -8
  %and.i = zext nneg i32 %1 to i64
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i) #8
  store i32 %add3, ptr addrspace(1) %call.i, align 4, !tbaa !2
  %cmp10 = icmp eq i32 %cond, 1
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %2 = and i64 %sh.diff, 6
  %3 = zext nneg i32 %add3 to i64
  %4 = zext nneg i32 %add3 to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %checked.exit
  %call.i24 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #8
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 8
  store ptr @String_class, ptr addrspace(1) %class.i, align 8, !tbaa !24
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i24, align 8, !tbaa !61
  ret ptr addrspace(1) %call.i24

for.body:                                         ; preds = %for.body.lr.ph, %checked.exit
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %checked.exit ]
  %cmp7 = icmp samesign ult i64 %indvars.iv, %2
  %brmerge = or i1 %cmp7, %cmp10
  %.mux = select i1 %cmp7, i8 32, i8 125
  br i1 %brmerge, label %cond.end17, label %cond.false12

cond.false12:                                     ; preds = %for.body
  %5 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i25 = mul i64 %5, 6364136223846793005
  %add.i.i26 = add i64 %mul.i.i25, 1442695040888963407
  store i64 %add.i.i26, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i27 = lshr i64 %add.i.i26, 32
  %mul.i28 = mul nuw nsw i64 %shr.i27, 6
  %shr3.i29 = lshr i64 %mul.i28, 32
  %6 = trunc nuw nsw i64 %shr3.i29 to i8
  %7 = add nuw nsw i8 %6, 97
  br label %cond.end17

cond.end17:                                       ; preds = %for.body, %cond.false12
  %cond18 = phi i8 [ %.mux, %for.body ], [ %7, %cond.false12 ]
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %3
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i31

if.then.i31:                                      ; preds = %cond.end17
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %cond.end17
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  store i8 %cond18, ptr addrspace(1) %arrayidx, align 1, !tbaa !63
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %cmp6 = icmp samesign ult i64 %indvars.iv.next, %4
  br i1 %cmp6, label %for.body, label %for.cond.cleanup, !llvm.loop !64
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal i32 @string_hash(ptr addrspace(1) noundef captures(none) %self) #2 gc "statepoint-example" {
entry:
  %hash1 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i32, ptr addrspace(1) %hash1, align 8, !tbaa !65
  %cmp.not = icmp eq i32 %0, 0
  br i1 %cmp.not, label %for.cond.preheader, label %cleanup

for.cond.preheader:                               ; preds = %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !61
  %2 = load i32, ptr addrspace(1) %1, align 4, !tbaa !2
  %cmp212 = icmp sgt i32 %2, 0
  br i1 %cmp212, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %for.cond.preheader
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %wide.trip.count = zext nneg i32 %2 to i64
  %xtraiter = and i64 %wide.trip.count, 3
  %3 = icmp ult i32 %2, 4
  br i1 %3, label %checked.exit.epil.preheader, label %for.body.lr.ph.new

for.body.lr.ph.new:                               ; preds = %for.body.lr.ph
  %unroll_iter = and i64 %wide.trip.count, 2147483644
  br label %checked.exit

for.cond.cleanup.loopexit.unr-lcssa:              ; preds = %checked.exit
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %for.cond.cleanup, label %checked.exit.epil.preheader

checked.exit.epil.preheader:                      ; preds = %for.cond.cleanup.loopexit.unr-lcssa, %for.body.lr.ph
  %indvars.iv.epil.init = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next.3, %for.cond.cleanup.loopexit.unr-lcssa ]
  %hash.013.epil.init = phi i32 [ 0, %for.body.lr.ph ], [ %add.3, %for.cond.cleanup.loopexit.unr-lcssa ]
  %lcmp.mod18 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod18)
  br label %checked.exit.epil

checked.exit.epil:                                ; preds = %checked.exit.epil, %checked.exit.epil.preheader
  %indvars.iv.epil = phi i64 [ %indvars.iv.epil.init, %checked.exit.epil.preheader ], [ %indvars.iv.next.epil, %checked.exit.epil ]
  %hash.013.epil = phi i32 [ %hash.013.epil.init, %checked.exit.epil.preheader ], [ %add.epil, %checked.exit.epil ]
  %epil.iter = phi i64 [ 0, %checked.exit.epil.preheader ], [ %epil.iter.next, %checked.exit.epil ]
  %mul.epil = mul i32 %hash.013.epil, 31
  %arrayidx.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv.epil
  %4 = load i8, ptr addrspace(1) %arrayidx.epil, align 1, !tbaa !63
  %conv.epil = sext i8 %4 to i32
  %add.epil = add i32 %mul.epil, %conv.epil
  %indvars.iv.next.epil = add nuw nsw i64 %indvars.iv.epil, 1
  %epil.iter.next = add i64 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i64 %epil.iter.next, %xtraiter
  br i1 %epil.iter.cmp.not, label %for.cond.cleanup, label %checked.exit.epil, !llvm.loop !66

for.cond.cleanup:                                 ; preds = %for.cond.cleanup.loopexit.unr-lcssa, %checked.exit.epil, %for.cond.preheader
  %hash.0.lcssa = phi i32 [ 0, %for.cond.preheader ], [ %add.3, %for.cond.cleanup.loopexit.unr-lcssa ], [ %add.epil, %checked.exit.epil ]
  store i32 %hash.0.lcssa, ptr addrspace(1) %hash1, align 8, !tbaa !65
  br label %cleanup

checked.exit:                                     ; preds = %checked.exit, %for.body.lr.ph.new
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph.new ], [ %indvars.iv.next.3, %checked.exit ]
  %hash.013 = phi i32 [ 0, %for.body.lr.ph.new ], [ %add.3, %checked.exit ]
  %niter = phi i64 [ 0, %for.body.lr.ph.new ], [ %niter.next.3, %checked.exit ]
  %mul = mul i32 %hash.013, 31
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  %5 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !63
  %conv = sext i8 %5 to i32
  %add = add i32 %mul, %conv
  %mul.1 = mul i32 %add, 31
  %6 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 1
  %7 = load i8, ptr addrspace(1) %arrayidx.1, align 1, !tbaa !63
  %conv.1 = sext i8 %7 to i32
  %add.1 = add i32 %mul.1, %conv.1
  %mul.2 = mul i32 %add.1, 31
  %8 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 2
  %9 = load i8, ptr addrspace(1) %arrayidx.2, align 1, !tbaa !63
  %conv.2 = sext i8 %9 to i32
  %add.2 = add i32 %mul.2, %conv.2
  %mul.3 = mul i32 %add.2, 31
  %10 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 3
  %11 = load i8, ptr addrspace(1) %arrayidx.3, align 1, !tbaa !63
  %conv.3 = sext i8 %11 to i32
  %add.3 = add i32 %mul.3, %conv.3
  %indvars.iv.next.3 = add nuw nsw i64 %indvars.iv, 4
  %niter.next.3 = add i64 %niter, 4
  %niter.ncmp.3 = icmp eq i64 %niter.next.3, %unroll_iter
  br i1 %niter.ncmp.3, label %for.cond.cleanup.loopexit.unr-lcssa, label %checked.exit, !llvm.loop !68

cleanup:                                          ; preds = %entry, %for.cond.cleanup
  %retval.0 = phi i32 [ %hash.0.lcssa, %for.cond.cleanup ], [ %0, %entry ]
  ret i32 %retval.0
}

; Function Attrs: nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal noundef zeroext i1 @string_equals(ptr addrspace(1) noundef readonly captures(address) %self, ptr addrspace(1) noundef readonly captures(address) %other) #3 gc "statepoint-example" {
entry:
  %cmp = icmp eq ptr addrspace(1) %self, %other
  br i1 %cmp, label %return, label %if.end

if.end:                                           ; preds = %entry
  %tobool.not = icmp eq ptr addrspace(1) %other, null
  br i1 %tobool.not, label %return, label %land.rhs

land.rhs:                                         ; preds = %if.end
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %cmp1 = icmp eq ptr %0, @String_class
  br i1 %cmp1, label %if.end9, label %return

if.end9:                                          ; preds = %land.rhs
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !61
  %2 = load ptr addrspace(1), ptr addrspace(1) %other, align 8, !tbaa !61
  %3 = load i32, ptr addrspace(1) %1, align 4, !tbaa !2
  %4 = load i32, ptr addrspace(1) %2, align 4, !tbaa !2
  %cmp13.not = icmp eq i32 %3, %4
  br i1 %cmp13.not, label %for.cond.preheader.split, label %return

for.cond.preheader.split:                         ; preds = %if.end9
  %cmp17.not18 = icmp slt i32 %3, 1
  br i1 %cmp17.not18, label %return, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %for.cond.preheader.split
  %elements19 = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  br label %checked.exit

checked.exit:                                     ; preds = %checked.exit, %for.body.lr.ph
  %i.019 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %checked.exit ]
  %idxprom = zext nneg i32 %i.019 to i64
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %idxprom
  %5 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !63
  %arrayidx23 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements19, i64 %idxprom
  %6 = load i8, ptr addrspace(1) %arrayidx23, align 1, !tbaa !63
  %cmp25.not = icmp eq i8 %5, %6
  %inc = add nuw nsw i32 %i.019, 1
  %exitcond.not = icmp ne i32 %inc, %3
  %or.cond.not = select i1 %cmp25.not, i1 %exitcond.not, i1 false
  br i1 %or.cond.not, label %checked.exit, label %return, !llvm.loop !69

return:                                           ; preds = %checked.exit, %for.cond.preheader.split, %if.end, %if.end9, %land.rhs, %entry
  %retval.0 = phi i1 [ true, %entry ], [ false, %land.rhs ], [ false, %if.end ], [ false, %if.end9 ], [ true, %for.cond.preheader.split ], [ %cmp25.not, %checked.exit ]
  ret i1 %retval.0
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @unindented_same(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %a, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %cmp.not = icmp eq ptr %0, @String_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %call = tail call fastcc ptr addrspace(1) @strip_leading(ptr addrspace(1) noundef %a) #9
  %class2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  %1 = load ptr, ptr addrspace(1) %class2, align 8, !tbaa !24
  %equals = getelementptr inbounds nuw i8, ptr %1, i64 16
  %2 = load ptr, ptr %equals, align 8, !tbaa !70
  %tobool4.not = icmp eq ptr addrspace(1) %b, null
  br i1 %tobool4.not, label %if.end9, label %land.lhs.true5

land.lhs.true5:                                   ; preds = %if.end
  %class6 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 8
  %3 = load ptr, ptr addrspace(1) %class6, align 8, !tbaa !24
  %cmp7.not = icmp eq ptr %3, @String_class
  br i1 %cmp7.not, label %if.end9, label %if.then8

if.then8:                                         ; preds = %land.lhs.true5
  tail call void @llvm.trap()
  unreachable

if.end9:                                          ; preds = %land.lhs.true5, %if.end
  %call11 = tail call fastcc ptr addrspace(1) @strip_leading(ptr addrspace(1) noundef %b) #9
  %call12 = tail call zeroext i1 %2(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call11) #8
  ret i1 %call12
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @strip_leading(ptr addrspace(1) noundef readonly captures(ret: address, provenance) %string) unnamed_addr #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %string, align 8, !tbaa !61
  %1 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp9 = icmp sgt i32 %1, 0
  br i1 %cmp9, label %land.rhs.lr.ph, label %substring.exit

land.rhs.lr.ph:                                   ; preds = %entry
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  br label %checked.exit

checked.exit:                                     ; preds = %while.body, %land.rhs.lr.ph
  %from.010 = phi i32 [ 0, %land.rhs.lr.ph ], [ %inc, %while.body ]
  %idxprom = zext nneg i32 %from.010 to i64
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %idxprom
  %2 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !63
  %cmp4 = icmp eq i8 %2, 32
  br i1 %cmp4, label %while.body, label %while.end

while.body:                                       ; preds = %checked.exit
  %inc = add nuw nsw i32 %from.010, 1
  %exitcond.not = icmp eq i32 %inc, %1
  br i1 %exitcond.not, label %if.end.i, label %checked.exit, !llvm.loop !71

while.end:                                        ; preds = %checked.exit
  %cmp.i = icmp eq i32 %from.010, 0
  br i1 %cmp.i, label %substring.exit, label %if.end.i

if.end.i:                                         ; preds = %while.body, %while.end
  %from.0.lcssa23 = phi i32 [ %from.010, %while.end ], [ %1, %while.body ]
  %sub.i = sub nsw i32 %1, %from.0.lcssa23
  %cmp.i.i = icmp slt i32 %sub.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_bytes.exit.i

if.then.i.i:                                      ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i:                                 ; preds = %if.end.i
  %narrow.i.i = add nuw i32 %sub.i, 15
  %3 = and i32 %narrow.i.i, -8
  %and.i.i = zext i32 %3 to i64
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #8
  store i32 %sub.i, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %cmp317.not.i = icmp eq i32 %1, %from.0.lcssa23
  br i1 %cmp317.not.i, label %for.cond.cleanup.i, label %for.body.lr.ph.i

for.body.lr.ph.i:                                 ; preds = %new_bytes.exit.i
  %elements8.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  %4 = zext nneg i32 %from.0.lcssa23 to i64
  %5 = zext nneg i32 %sub.i to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit16.i, %new_bytes.exit.i
  %call.i12.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #8
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i12.i, i64 8
  store ptr @String_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !24
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i12.i, align 8, !tbaa !61
  br label %substring.exit

for.body.i:                                       ; preds = %checked.exit16.i, %for.body.lr.ph.i
  %indvars.iv.i = phi i64 [ 0, %for.body.lr.ph.i ], [ %indvars.iv.next.i, %checked.exit16.i ]
  %6 = load ptr addrspace(1), ptr addrspace(1) %string, align 8, !tbaa !61
  %7 = add nuw nsw i64 %indvars.iv.i, %4
  %8 = load i32, ptr addrspace(1) %6, align 4, !tbaa !2
  %9 = zext i32 %8 to i64
  %cmp.not.i.i = icmp samesign ult i64 %7, %9
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i13.i

if.then.i13.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %exitcond14.not = icmp eq i64 %indvars.iv.i, %5
  br i1 %exitcond14.not, label %if.then.i15.i, label %checked.exit16.i

if.then.i15.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit16.i:                                 ; preds = %checked.exit.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %sext.i = shl nuw i64 %7, 32
  %idxprom.i = ashr exact i64 %sext.i, 32
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i
  %10 = load i8, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !63
  %arrayidx12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements8.i, i64 %indvars.iv.i
  store i8 %10, ptr addrspace(1) %arrayidx12.i, align 1, !tbaa !63
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond15.not = icmp eq i64 %indvars.iv.next.i, %5
  br i1 %exitcond15.not, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !72

substring.exit:                                   ; preds = %entry, %while.end, %for.cond.cleanup.i
  %retval.0.i = phi ptr addrspace(1) [ %call.i12.i, %for.cond.cleanup.i ], [ %string, %while.end ], [ %string, %entry ]
  ret ptr addrspace(1) %retval.0.i
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @hashed_same(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %hash = getelementptr inbounds nuw i8, ptr %0, i64 8
  %1 = load ptr, ptr %hash, align 8, !tbaa !57
  %call = tail call i32 %1(ptr addrspace(1) noundef %a) #8
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 8
  %2 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !24
  %hash4 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %3 = load ptr, ptr %hash4, align 8, !tbaa !57
  %call5 = tail call i32 %3(ptr addrspace(1) noundef %b) #8
  %cmp = icmp eq i32 %call, %call5
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %equals = getelementptr inbounds nuw i8, ptr %4, i64 16
  %5 = load ptr, ptr %equals, align 8, !tbaa !70
  %call9 = tail call zeroext i1 %5(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #8
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %6 = phi i1 [ false, %entry ], [ %call9, %land.rhs ]
  ret i1 %6
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @exact_same(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %equals = getelementptr inbounds nuw i8, ptr %0, i64 16
  %1 = load ptr, ptr %equals, align 8, !tbaa !70
  %call = tail call zeroext i1 %1(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #8
  ret i1 %call
}

; Function Attrs: nounwind uwtable
define internal i32 @keep_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %source, i32 noundef %at, ptr addrspace(1) noundef captures(none) %target) #0 gc "statepoint-example" {
entry:
  %count = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i32, ptr addrspace(1) %count, align 8, !tbaa !45
  %add = add i32 %0, %at
  %cmp9.i = icmp slt i32 %at, %add
  br i1 %cmp9.i, label %for.body.lr.ph.i, label %add_range.exit

for.body.lr.ph.i:                                 ; preds = %entry
  %size.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %source, i64 8
  %size.i3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %target, i64 8
  %1 = sext i32 %at to i64
  %wide.trip.count.i = sext i32 %add to i64
  br label %for.body.i

for.body.i:                                       ; preds = %list_add.exit.i, %for.body.lr.ph.i
  %indvars.iv.i = phi i64 [ %1, %for.body.lr.ph.i ], [ %indvars.iv.next.i, %list_add.exit.i ]
  %2 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !9
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !16
  %4 = load i32, ptr addrspace(1) %size.i.i, align 8, !tbaa !12
  %5 = trunc nsw i64 %indvars.iv.i to i32
  %cmp.not.i.i.i = icmp ugt i32 %4, %5
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %6 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %cmp.not.i3.i.i = icmp ugt i32 %6, %5
  br i1 %cmp.not.i3.i.i, label %list_get.exit.i, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %indvars.iv.i
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !17
  %8 = load ptr addrspace(1), ptr addrspace(1) %target, align 8, !tbaa !9
  %tobool.not.i.i = icmp eq ptr addrspace(1) %8, null
  br i1 %tobool.not.i.i, label %new_refs.exit.i.i, label %lor.lhs.false.i.i

lor.lhs.false.i.i:                                ; preds = %list_get.exit.i
  %9 = load i32, ptr addrspace(1) %size.i3.i, align 8, !tbaa !12
  %length.i4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %10 = load i32, ptr addrspace(1) %length.i4.i, align 8, !tbaa !13
  %cmp.i.i = icmp eq i32 %9, %10
  br i1 %cmp.i.i, label %cond.end.i.i, label %if.end.i.i

cond.end.i.i:                                     ; preds = %lor.lhs.false.i.i
  %div.i.i = sdiv i32 %9, 2
  %add.i.i = add i32 %div.i.i, %9
  %cmp.i.i.i = icmp slt i32 %add.i.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i8.i, label %new_refs.exit.i.i

if.then.i.i8.i:                                   ; preds = %cond.end.i.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i:                                ; preds = %cond.end.i.i, %list_get.exit.i
  %cond28.i.i = phi i32 [ %add.i.i, %cond.end.i.i ], [ 10, %list_get.exit.i ]
  %conv.i.i.i = zext nneg i32 %cond28.i.i to i64
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i.i, i64 noundef 0) #8
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !16
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 %cond28.i.i, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !13
  %11 = load i32, ptr addrspace(1) %size.i3.i, align 8, !tbaa !12
  %cmp729.i.i = icmp sgt i32 %11, 0
  br i1 %cmp729.i.i, label %for.body.preheader.i.i, label %for.cond.cleanup.i.i

for.body.preheader.i.i:                           ; preds = %new_refs.exit.i.i
  %wide.trip.count32.i.i = zext nneg i32 %11 to i64
  br label %for.body.i.i

for.cond.cleanup.i.i:                             ; preds = %checked.exit22.i.i, %new_refs.exit.i.i
  store ptr addrspace(1) %call1.i.i.i, ptr addrspace(1) %target, align 8, !tbaa !9
  br label %if.end.i.i

for.body.i.i:                                     ; preds = %checked.exit22.i.i, %for.body.preheader.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.preheader.i.i ], [ %indvars.iv.next.i.i, %checked.exit22.i.i ]
  %12 = load ptr addrspace(1), ptr addrspace(1) %target, align 8, !tbaa !9
  %length10.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %13 = load i32, ptr addrspace(1) %length10.i.i, align 8, !tbaa !13
  %14 = zext i32 %13 to i64
  %cmp.not.i.i5.i = icmp samesign ult i64 %indvars.iv.i.i, %14
  br i1 %cmp.not.i.i5.i, label %checked.exit.i6.i, label %if.then.i19.i.i

if.then.i19.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i6.i:                                ; preds = %for.body.i.i
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.i.i, %conv.i.i.i
  br i1 %exitcond.not.i.i, label %if.then.i21.i.i, label %checked.exit22.i.i

if.then.i21.i.i:                                  ; preds = %checked.exit.i6.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i.i:                               ; preds = %checked.exit.i6.i
  %15 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !16
  %16 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !16
  %arrayidx.i7.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %16, i64 %indvars.iv.i.i
  %17 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i7.i, align 8, !tbaa !17
  %arrayidx16.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %15, i64 %indvars.iv.i.i
  store ptr addrspace(1) %17, ptr addrspace(1) %arrayidx16.i.i, align 8, !tbaa !17
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond33.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count32.i.i
  br i1 %exitcond33.not.i.i, label %for.cond.cleanup.i.i, label %for.body.i.i, !llvm.loop !18

if.end.i.i:                                       ; preds = %for.cond.cleanup.i.i, %lor.lhs.false.i.i
  %18 = phi i32 [ %cond28.i.i, %for.cond.cleanup.i.i ], [ %10, %lor.lhs.false.i.i ]
  %19 = phi i32 [ %11, %for.cond.cleanup.i.i ], [ %9, %lor.lhs.false.i.i ]
  %20 = phi ptr addrspace(1) [ %call1.i.i.i, %for.cond.cleanup.i.i ], [ %8, %lor.lhs.false.i.i ]
  %cmp.not.i23.i.i = icmp ult i32 %19, %18
  br i1 %cmp.not.i23.i.i, label %list_add.exit.i, label %if.then.i24.i.i

if.then.i24.i.i:                                  ; preds = %if.end.i.i
  tail call void @llvm.trap()
  unreachable

list_add.exit.i:                                  ; preds = %if.end.i.i
  %21 = load ptr addrspace(1), ptr addrspace(1) %20, align 8, !tbaa !16
  %idxprom24.i.i = sext i32 %19 to i64
  %arrayidx25.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %21, i64 %idxprom24.i.i
  store ptr addrspace(1) %7, ptr addrspace(1) %arrayidx25.i.i, align 8, !tbaa !17
  %inc27.i.i = add nuw i32 %19, 1
  store i32 %inc27.i.i, ptr addrspace(1) %size.i3.i, align 8, !tbaa !12
  %indvars.iv.next.i = add nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count.i
  br i1 %exitcond.not.i, label %add_range.exit, label %for.body.i, !llvm.loop !73

add_range.exit:                                   ; preds = %list_add.exit.i, %entry
  ret i32 %add
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal noundef i32 @keep_cost(ptr addrspace(1) readnone captures(none) %self) #4 gc "statepoint-example" {
entry:
  ret i32 2
}

; Function Attrs: nounwind uwtable
define internal range(i32 1, 0) i32 @delete_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %source, i32 noundef %at, ptr addrspace(1) readnone captures(none) %target) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !48
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %equals = getelementptr inbounds nuw i8, ptr %1, i64 16
  %2 = load ptr, ptr %equals, align 8, !tbaa !70
  %3 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !9
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !16
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %source, i64 8
  %5 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !12
  %cmp.not.i.i = icmp ult i32 %at, %5
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %entry
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %6 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.not.i3.i = icmp ult i32 %at, %6
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %idxprom.i = sext i32 %at to i64
  %arrayidx.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %4, i64 %idxprom.i
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !17
  %call1 = tail call zeroext i1 %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %7) #8
  br i1 %call1, label %if.end, label %if.then

if.then:                                          ; preds = %list_get.exit
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %list_get.exit
  %add = add nuw i32 %at, 1
  ret i32 %add
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal noundef i32 @delete_cost(ptr addrspace(1) readnone captures(none) %self) #4 gc "statepoint-example" {
entry:
  ret i32 1
}

; Function Attrs: nounwind uwtable
define internal noundef i32 @insert_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) readnone captures(none) %source, i32 noundef returned %at, ptr addrspace(1) noundef captures(none) %target) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !48
  %1 = load ptr addrspace(1), ptr addrspace(1) %target, align 8, !tbaa !9
  %tobool.not.i = icmp eq ptr addrspace(1) %1, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %entry
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %target, i64 8
  %2 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !12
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

new_refs.exit.i:                                  ; preds = %cond.end.i, %entry
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %entry ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #8
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !16
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %target, i64 8
  %4 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !12
  %cmp729.i = icmp sgt i32 %4, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %4 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %target, align 8, !tbaa !9
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %5 = load ptr addrspace(1), ptr addrspace(1) %target, align 8, !tbaa !9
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
  %8 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !16
  %9 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !16
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %9, i64 %indvars.iv.i
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !17
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  store ptr addrspace(1) %10, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !17
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !18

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
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %target, i64 8
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !16
  %idxprom24.i = sext i32 %12 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom24.i
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !17
  %inc27.i = add nuw i32 %12, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !12
  ret i32 %at
}

; Function Attrs: nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal i32 @insert_cost(ptr addrspace(1) noundef readonly captures(none) %self) #5 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !48
  %tobool.not = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %cmp.not = icmp eq ptr %1, @String_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !61
  %3 = load i32, ptr addrspace(1) %2, align 4, !tbaa !2
  %add = add i32 %3, 2
  ret i32 %add
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #7

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #8 = { nobuiltin nounwind "no-builtins" }
attributes #9 = { nobuiltin "no-builtins" }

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
!10 = !{!"", !11, i64 0, !3, i64 8}
!11 = !{!"any pointer", !4, i64 0}
!12 = !{!10, !3, i64 8}
!13 = !{!14, !3, i64 8}
!14 = !{!"", !15, i64 0, !3, i64 8, !3, i64 12}
!15 = !{!"any p2 pointer", !11, i64 0}
!16 = !{!14, !15, i64 0}
!17 = !{!11, !11, i64 0}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
!20 = distinct !{!20, !19}
!21 = !{!22, !23, i64 0}
!22 = !{!"Equality", !4, i64 0, !23, i64 0}
!23 = !{!"p1 _ZTS13EqualityClass", !11, i64 0}
!24 = !{!25, !26, i64 8}
!25 = !{!"Object", !4, i64 0, !26, i64 8}
!26 = !{!"p1 _ZTS11ObjectClass", !11, i64 0}
!27 = distinct !{!27, !19}
!28 = distinct !{!28, !19}
!29 = !{!30, !3, i64 8}
!30 = !{!"Step", !31, i64 0, !3, i64 8, !3, i64 12, !32, i64 16}
!31 = !{!"p1 _ZTS4Step", !11, i64 0}
!32 = !{!"_Bool", !4, i64 0}
!33 = !{!30, !3, i64 12}
!34 = !{!30, !31, i64 0}
!35 = !{!30, !32, i64 16}
!36 = !{!37, !11, i64 0}
!37 = !{!"EqualityClass", !11, i64 0}
!38 = distinct !{!38, !19}
!39 = distinct !{!39, !19}
!40 = !{i8 0, i8 2}
!41 = !{}
!42 = !{!43, !44, i64 8}
!43 = !{!"Edit", !4, i64 0, !44, i64 8}
!44 = !{!"p1 _ZTS9EditClass", !11, i64 0}
!45 = !{!46, !3, i64 16}
!46 = !{!"", !4, i64 0, !47, i64 8, !3, i64 16}
!47 = !{!"p1 _ZTS4Edit", !11, i64 0}
!48 = !{!49, !50, i64 0}
!49 = !{!"", !50, i64 0, !4, i64 8, !47, i64 8}
!50 = !{!"p1 _ZTS6Object", !11, i64 0}
!51 = distinct !{!51, !19}
!52 = !{!53, !11, i64 0}
!53 = !{!"EditClass", !11, i64 0, !11, i64 8}
!54 = !{!53, !11, i64 8}
!55 = distinct !{!55, !19}
!56 = distinct !{!56, !19}
!57 = !{!58, !11, i64 8}
!58 = !{!"ObjectClass", !59, i64 0, !11, i64 8, !11, i64 16, !11, i64 24}
!59 = !{!"p1 omnipotent char", !11, i64 0}
!60 = distinct !{!60, !19}
!61 = !{!62, !11, i64 0}
!62 = !{!"", !11, i64 0, !4, i64 8, !50, i64 8, !3, i64 16}
!63 = !{!4, !4, i64 0}
!64 = distinct !{!64, !19}
!65 = !{!62, !3, i64 16}
!66 = distinct !{!66, !67}
!67 = !{!"llvm.loop.unroll.disable"}
!68 = distinct !{!68, !19}
!69 = distinct !{!69, !19}
!70 = !{!58, !11, i64 16}
!71 = distinct !{!71, !19}
!72 = distinct !{!72, !19}
!73 = distinct !{!73, !19}
