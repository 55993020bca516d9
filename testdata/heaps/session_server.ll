; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #3
  store i64 97, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %div = sdiv i64 %n, 50
  %0 = trunc i64 %div to i32
  %conv = add i32 %0, 1
  %cmp.i = icmp slt i32 %conv, 0
  br i1 %cmp.i, label %if.then.i, label %new_refs.exit

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

new_refs.exit:                                    ; preds = %entry
  %conv.i = zext nneg i32 %conv to i64
  %call.i20 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i, i64 noundef 0) #3
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #3
  store ptr addrspace(1) %call.i20, ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 %conv, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  %cmp95 = icmp sgt i64 %n, 0
  br i1 %cmp95, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %if.end24, %new_refs.exit
  %closed.0.lcssa = phi i64 [ 0, %new_refs.exit ], [ %closed.1, %if.end24 ]
  %digest.0.lcssa = phi i64 [ 0, %new_refs.exit ], [ %digest.1, %if.end24 ]
  %replies.0.lcssa = phi i64 [ 0, %new_refs.exit ], [ %add13, %if.end24 ]
  tail call void @print_i64(i64 noundef %replies.0.lcssa) #3
  tail call void @print_i64(i64 noundef %closed.0.lcssa) #3
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #3
  ret void

for.body:                                         ; preds = %new_refs.exit, %if.end24
  %replies.099 = phi i64 [ %add13, %if.end24 ], [ 0, %new_refs.exit ]
  %request.098 = phi i64 [ %inc25, %if.end24 ], [ 0, %new_refs.exit ]
  %digest.097 = phi i64 [ %digest.1, %if.end24 ], [ 0, %new_refs.exit ]
  %closed.096 = phi i64 [ %closed.1, %if.end24 ], [ 0, %new_refs.exit ]
  %1 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  %2 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i = mul i64 %2, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %conv.i21 = sext i32 %1 to i64
  %mul.i = mul nsw i64 %shr.i, %conv.i21
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw i64 %shr3.i to i32
  %cmp.not.i = icmp ugt i32 %1, %conv4.i
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i22

if.then.i22:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body
  %3 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %idxprom = ashr i64 %mul.i, 32
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  %4 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !14
  %tobool.not = icmp eq ptr addrspace(1) %4, null
  br i1 %tobool.not, label %if.then, label %if.end

if.then:                                          ; preds = %checked.exit
  %call.i23 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #3
  %5 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %5, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  %cmp.i24 = icmp ult i64 %add.i.i.i, -7378697627765833728
  %cmp2.i = icmp ult i64 %add.i.i.i, -1844674404793974784
  %mul.i.i9.i = mul i64 %add.i.i.i, 6364136223846793005
  %add.i.i10.i = add i64 %mul.i.i9.i, 1442695040888963407
  %shr.i11.i = lshr i64 %add.i.i10.i, 32
  %6 = select i1 %cmp2.i, i64 12, i64 40
  %conv.i.i = select i1 %cmp.i24, i64 3, i64 %6
  %mul.i12.i = mul nuw nsw i64 %shr.i11.i, %conv.i.i
  %shr3.i13.i = lshr i64 %mul.i12.i, 32
  %conv4.i14.i = trunc nuw nsw i64 %shr3.i13.i to i32
  %add.i = add nuw nsw i32 %conv4.i14.i, 1
  %requests_left.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23, i64 16
  store i32 %add.i, ptr addrspace(1) %requests_left.i, align 8, !tbaa !15
  %mul.i.i15.i = mul i64 %add.i.i10.i, 6364136223846793005
  %add.i.i16.i = add i64 %mul.i.i15.i, 1442695040888963407
  store i64 %add.i.i16.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp6.i = icmp ult i64 %add.i.i16.i, 768614337836220416
  br i1 %cmp6.i, label %if.then.i25, label %open_session.exit

if.then.i25:                                      ; preds = %if.then
  %mul.i.i21.i = mul i64 %add.i.i16.i, 6364136223846793005
  %add.i.i22.i = add i64 %mul.i.i21.i, 1442695040888963407
  %shr.i23.i = lshr i64 %add.i.i22.i, 32
  %mul.i24.i = mul nuw nsw i64 %shr.i23.i, 5
  %shr3.i25.i = lshr i64 %mul.i24.i, 32
  %conv4.i26.i = trunc nuw nsw i64 %shr3.i25.i to i32
  %shl.i = shl nuw nsw i32 8192, %conv4.i26.i
  %add8.i = or disjoint i32 %shl.i, 1
  %mul.i.i27.i = mul i64 %add.i.i22.i, 6364136223846793005
  %add.i.i28.i = add i64 %mul.i.i27.i, 1442695040888963407
  store i64 %add.i.i28.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i29.i = lshr i64 %add.i.i28.i, 32
  %conv.i30.i = zext nneg i32 %add8.i to i64
  %mul.i31.i = mul nuw nsw i64 %shr.i29.i, %conv.i30.i
  %shr3.i32.i = lshr i64 %mul.i31.i, 32
  %conv4.i33.i = trunc nuw nsw i64 %shr3.i32.i to i32
  %add10.i = add nuw nsw i32 %shl.i, %conv4.i33.i
  %narrow.i.i = add nuw nsw i32 %add10.i, 15
  %7 = and i32 %narrow.i.i, -8
  %and.i.i = zext nneg i32 %7 to i64
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #3
  store i32 %add10.i, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %buffer.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23, i64 8
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %buffer.i, align 8, !tbaa !18
  br label %open_session.exit

open_session.exit:                                ; preds = %if.then, %if.then.i25
  %8 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  %cmp.not.i26 = icmp ugt i32 %8, %conv4.i
  br i1 %cmp.not.i26, label %checked.exit28, label %if.then.i27

if.then.i27:                                      ; preds = %open_session.exit
  tail call void @llvm.trap()
  unreachable

checked.exit28:                                   ; preds = %open_session.exit
  %9 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %arrayidx11 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %9, i64 %idxprom
  store ptr addrspace(1) %call.i23, ptr addrspace(1) %arrayidx11, align 8, !tbaa !14
  %.pre = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  br label %if.end

if.end:                                           ; preds = %checked.exit28, %checked.exit
  %10 = phi i64 [ %add.i.i, %checked.exit ], [ %.pre, %checked.exit28 ]
  %session.0 = phi ptr addrspace(1) [ %4, %checked.exit ], [ %call.i23, %checked.exit28 ]
  %mul.i.i.i29 = mul i64 %10, 6364136223846793005
  %add.i.i.i30 = add i64 %mul.i.i.i29, 1442695040888963407
  store i64 %add.i.i.i30, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i = lshr i64 %add.i.i.i30, 32
  %mul.i.i31 = mul nuw nsw i64 %shr.i.i, 448
  %shr3.i.i = lshr i64 %mul.i.i31, 32
  %conv4.i.i = trunc nuw nsw i64 %shr3.i.i to i32
  %add.i32 = add nuw nsw i32 %conv4.i.i, 64
  %narrow.i.i33 = add nuw nsw i64 %shr3.i.i, 79
  %and.i.i34 = and i64 %narrow.i.i33, 1016
  %call.i.i35 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i34) #3
  store i32 %add.i32, ptr addrspace(1) %call.i.i35, align 4, !tbaa !2
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i35, i64 8
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit.i
  %call6.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #3
  %11 = load i32, ptr addrspace(1) %call.i.i35, align 4, !tbaa !2
  %cmp.i.i = icmp slt i32 %11, -3
  br i1 %cmp.i.i, label %if.then.i.i, label %new_bytes.exit.i

if.then.i.i:                                      ; preds = %for.cond.cleanup.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i:                                 ; preds = %for.cond.cleanup.i
  %div.i = sdiv i32 %11, 4
  %narrow.i30.i = add nuw nsw i32 %div.i, 15
  %12 = and i32 %narrow.i30.i, -8
  %and.i31.i = zext nneg i32 %12 to i64
  %call.i32.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i31.i) #3
  store i32 %div.i, ptr addrspace(1) %call.i32.i, align 4, !tbaa !2
  %body.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i, i64 8
  store ptr addrspace(1) %call.i32.i, ptr addrspace(1) %body.i, align 8, !tbaa !19
  %cmp1357.i = icmp sgt i32 %11, 3
  br i1 %cmp1357.i, label %for.body16.i, label %for.cond.cleanup15.i

for.body.i:                                       ; preds = %checked.exit.i, %if.end
  %13 = phi i32 [ %add.i32, %if.end ], [ %16, %checked.exit.i ]
  %i.056.i = phi i32 [ 0, %if.end ], [ %add5.i, %checked.exit.i ]
  %14 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i33.i = mul i64 %14, 6364136223846793005
  %add.i.i34.i = add i64 %mul.i.i33.i, 1442695040888963407
  store i64 %add.i.i34.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp.not.i.i = icmp ult i32 %i.056.i, %13
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i39.i

if.then.i39.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %15 = lshr i64 %add.i.i34.i, 57
  %conv.i36 = trunc nuw nsw i64 %15 to i8
  %idxprom.i = sext i32 %i.056.i to i64
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i
  store i8 %conv.i36, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !21
  %add5.i = add i32 %i.056.i, 32
  %16 = load i32, ptr addrspace(1) %call.i.i35, align 4, !tbaa !2
  %cmp.i37 = icmp slt i32 %add5.i, %16
  br i1 %cmp.i37, label %for.body.i, label %for.cond.cleanup.i, !llvm.loop !22

for.cond.cleanup15.i:                             ; preds = %checked.exit45.i, %new_bytes.exit.i
  %17 = phi i32 [ %div.i, %new_bytes.exit.i ], [ %26, %checked.exit45.i ]
  %18 = phi ptr addrspace(1) [ %call.i32.i, %new_bytes.exit.i ], [ %25, %checked.exit45.i ]
  %19 = load ptr addrspace(1), ptr addrspace(1) %session.0, align 8, !tbaa !24
  store ptr addrspace(1) %19, ptr addrspace(1) %call6.i, align 8, !tbaa !25
  store ptr addrspace(1) %call6.i, ptr addrspace(1) %session.0, align 8, !tbaa !24
  %buffer.i38 = getelementptr inbounds nuw i8, ptr addrspace(1) %session.0, i64 8
  %20 = load ptr addrspace(1), ptr addrspace(1) %buffer.i38, align 8, !tbaa !18
  %tobool.not.i = icmp ne ptr addrspace(1) %20, null
  %cmp3759.i = icmp sgt i32 %17, 0
  %or.cond.i = and i1 %cmp3759.i, %tobool.not.i
  br i1 %or.cond.i, label %for.body40.lr.ph.i, label %if.end.i

for.body40.lr.ph.i:                               ; preds = %for.cond.cleanup15.i
  %written.i = getelementptr inbounds nuw i8, ptr addrspace(1) %session.0, i64 20
  br label %for.body40.i

for.body16.i:                                     ; preds = %new_bytes.exit.i, %checked.exit45.i
  %21 = phi i32 [ %26, %checked.exit45.i ], [ %div.i, %new_bytes.exit.i ]
  %22 = phi ptr addrspace(1) [ %25, %checked.exit45.i ], [ %call.i32.i, %new_bytes.exit.i ]
  %i9.058.i = phi i32 [ %add30.i, %checked.exit45.i ], [ 0, %new_bytes.exit.i ]
  %mul.i39 = shl i32 %i9.058.i, 2
  %23 = load i32, ptr addrspace(1) %call.i.i35, align 4, !tbaa !2
  %cmp.not.i40.i = icmp ult i32 %mul.i39, %23
  br i1 %cmp.not.i40.i, label %checked.exit42.i, label %if.then.i41.i

if.then.i41.i:                                    ; preds = %for.body16.i
  tail call void @llvm.trap()
  unreachable

checked.exit42.i:                                 ; preds = %for.body16.i
  %cmp.not.i43.i = icmp ult i32 %i9.058.i, %21
  br i1 %cmp.not.i43.i, label %checked.exit45.i, label %if.then.i44.i

if.then.i44.i:                                    ; preds = %checked.exit42.i
  tail call void @llvm.trap()
  unreachable

checked.exit45.i:                                 ; preds = %checked.exit42.i
  %elements23.i = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %idxprom20.i = sext i32 %mul.i39 to i64
  %arrayidx21.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom20.i
  %24 = load i8, ptr addrspace(1) %arrayidx21.i, align 1, !tbaa !21
  %idxprom27.i = sext i32 %i9.058.i to i64
  %arrayidx28.i = getelementptr inbounds i8, ptr addrspace(1) %elements23.i, i64 %idxprom27.i
  store i8 %24, ptr addrspace(1) %arrayidx28.i, align 1, !tbaa !21
  %add30.i = add i32 %i9.058.i, 8
  %25 = load ptr addrspace(1), ptr addrspace(1) %body.i, align 8, !tbaa !19
  %26 = load i32, ptr addrspace(1) %25, align 4, !tbaa !2
  %cmp13.i = icmp slt i32 %add30.i, %26
  br i1 %cmp13.i, label %for.body16.i, label %for.cond.cleanup15.i, !llvm.loop !26

for.body40.i:                                     ; preds = %checked.exit51.i, %for.body40.lr.ph.i
  %indvars.iv.i = phi i64 [ 0, %for.body40.lr.ph.i ], [ %indvars.iv.next.i, %checked.exit51.i ]
  %27 = phi i32 [ %17, %for.body40.lr.ph.i ], [ %36, %checked.exit51.i ]
  %28 = phi ptr addrspace(1) [ %18, %for.body40.lr.ph.i ], [ %35, %checked.exit51.i ]
  %29 = zext i32 %27 to i64
  %cmp.not.i46.i = icmp samesign ult i64 %indvars.iv.i, %29
  br i1 %cmp.not.i46.i, label %checked.exit48.i, label %if.then.i47.i

if.then.i47.i:                                    ; preds = %for.body40.i
  tail call void @llvm.trap()
  unreachable

checked.exit48.i:                                 ; preds = %for.body40.i
  %30 = load ptr addrspace(1), ptr addrspace(1) %buffer.i38, align 8, !tbaa !18
  %31 = load i32, ptr addrspace(1) %written.i, align 4, !tbaa !27
  %32 = load i32, ptr addrspace(1) %30, align 4, !tbaa !2
  %cmp.not.i49.i = icmp ult i32 %31, %32
  br i1 %cmp.not.i49.i, label %checked.exit51.i, label %if.then.i50.i

if.then.i50.i:                                    ; preds = %checked.exit48.i
  tail call void @llvm.trap()
  unreachable

checked.exit51.i:                                 ; preds = %checked.exit48.i
  %elements49.i = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  %elements42.i = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %arrayidx47.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements42.i, i64 %indvars.iv.i
  %33 = load i8, ptr addrspace(1) %arrayidx47.i, align 1, !tbaa !21
  %idxprom53.i = sext i32 %31 to i64
  %arrayidx54.i = getelementptr inbounds i8, ptr addrspace(1) %elements49.i, i64 %idxprom53.i
  store i8 %33, ptr addrspace(1) %arrayidx54.i, align 1, !tbaa !21
  %34 = load i32, ptr addrspace(1) %written.i, align 4, !tbaa !27
  %inc.i = add i32 %34, 1
  store i32 %inc.i, ptr addrspace(1) %written.i, align 4, !tbaa !27
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %35 = load ptr addrspace(1), ptr addrspace(1) %body.i, align 8, !tbaa !19
  %36 = load i32, ptr addrspace(1) %35, align 4, !tbaa !2
  %37 = sext i32 %36 to i64
  %cmp37.i = icmp slt i64 %indvars.iv.next.i, %37
  br i1 %cmp37.i, label %for.body40.i, label %if.end.i, !llvm.loop !28

if.end.i:                                         ; preds = %checked.exit51.i, %for.cond.cleanup15.i
  %38 = load i32, ptr addrspace(1) %call.i.i35, align 4, !tbaa !2
  %cmp.not.i52.i = icmp ugt i32 %38, 32
  br i1 %cmp.not.i52.i, label %handle.exit, label %if.then.i53.i

if.then.i53.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

handle.exit:                                      ; preds = %if.end.i
  %arrayidx63.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i35, i64 40
  %39 = load i8, ptr addrspace(1) %arrayidx63.i, align 1, !tbaa !21
  %conv64.i = sext i8 %39 to i64
  %add13 = add i64 %replies.099, %conv64.i
  %requests_left = getelementptr inbounds nuw i8, ptr addrspace(1) %session.0, i64 16
  %40 = load i32, ptr addrspace(1) %requests_left, align 8, !tbaa !15
  %dec = add i32 %40, -1
  store i32 %dec, ptr addrspace(1) %requests_left, align 8, !tbaa !15
  %cmp14 = icmp eq i32 %dec, 0
  br i1 %cmp14, label %if.then16, label %if.end24

if.then16:                                        ; preds = %handle.exit
  %inc = add i64 %closed.096, 1
  %message.017.i = load ptr addrspace(1), ptr addrspace(1) %session.0, align 8, !tbaa !29
  %tobool.not18.i = icmp eq ptr addrspace(1) %message.017.i, null
  br i1 %tobool.not18.i, label %for.cond.cleanup.i50, label %for.body.i40

for.cond.cleanup.i50:                             ; preds = %checked.exit.i44, %if.then16
  %digest.0.lcssa.i = phi i64 [ 0, %if.then16 ], [ %add.i48, %checked.exit.i44 ]
  %41 = load ptr addrspace(1), ptr addrspace(1) %buffer.i38, align 8, !tbaa !18
  %tobool2.not.i = icmp eq ptr addrspace(1) %41, null
  br i1 %tobool2.not.i, label %close_session.exit, label %for.cond3.preheader.i

for.cond3.preheader.i:                            ; preds = %for.cond.cleanup.i50
  %42 = load i32, ptr addrspace(1) %41, align 4, !tbaa !2
  %cmp21.i = icmp sgt i32 %42, 0
  br i1 %cmp21.i, label %for.body8.lr.ph.i, label %close_session.exit

for.body8.lr.ph.i:                                ; preds = %for.cond3.preheader.i
  %elements10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %41, i64 8
  %43 = zext nneg i32 %42 to i64
  br label %for.body8.i

for.body.i40:                                     ; preds = %if.then16, %checked.exit.i44
  %message.020.i = phi ptr addrspace(1) [ %message.0.i, %checked.exit.i44 ], [ %message.017.i, %if.then16 ]
  %digest.019.i = phi i64 [ %add.i48, %checked.exit.i44 ], [ 0, %if.then16 ]
  %body.i41 = getelementptr inbounds nuw i8, ptr addrspace(1) %message.020.i, i64 8
  %44 = load ptr addrspace(1), ptr addrspace(1) %body.i41, align 8, !tbaa !19
  %45 = load i32, ptr addrspace(1) %44, align 4, !tbaa !2
  %cmp.not.i.i42 = icmp ugt i32 %45, 8
  br i1 %cmp.not.i.i42, label %checked.exit.i44, label %if.then.i.i43

if.then.i.i43:                                    ; preds = %for.body.i40
  tail call void @llvm.trap()
  unreachable

checked.exit.i44:                                 ; preds = %for.body.i40
  %mul.i45 = mul i64 %digest.019.i, 31
  %arrayidx.i46 = getelementptr inbounds nuw i8, ptr addrspace(1) %44, i64 16
  %46 = load i8, ptr addrspace(1) %arrayidx.i46, align 1, !tbaa !21
  %conv.i47 = sext i8 %46 to i64
  %add.i48 = add i64 %mul.i45, %conv.i47
  %message.0.i = load ptr addrspace(1), ptr addrspace(1) %message.020.i, align 8, !tbaa !29
  %tobool.not.i49 = icmp eq ptr addrspace(1) %message.0.i, null
  br i1 %tobool.not.i49, label %for.cond.cleanup.i50, label %for.body.i40, !llvm.loop !30

for.body8.i:                                      ; preds = %checked.exit14.i, %for.body8.lr.ph.i
  %indvars.iv = phi i64 [ %indvars.iv.next, %checked.exit14.i ], [ 0, %for.body8.lr.ph.i ]
  %digest.222.i = phi i64 [ %add19.i, %checked.exit14.i ], [ %digest.0.lcssa.i, %for.body8.lr.ph.i ]
  %cmp.not.i12.i = icmp samesign ult i64 %indvars.iv, %43
  br i1 %cmp.not.i12.i, label %checked.exit14.i, label %if.then.i13.i

if.then.i13.i:                                    ; preds = %for.body8.i
  tail call void @llvm.trap()
  unreachable

checked.exit14.i:                                 ; preds = %for.body8.i
  %arrayidx15.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements10.i, i64 %indvars.iv
  %47 = load i8, ptr addrspace(1) %arrayidx15.i, align 1, !tbaa !21
  %conv16.i = sext i8 %47 to i64
  %add17.i = add i64 %digest.222.i, 1
  %add19.i = add i64 %add17.i, %conv16.i
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1024
  %48 = trunc nuw i64 %indvars.iv.next to i32
  %cmp.i53 = icmp sgt i32 %42, %48
  br i1 %cmp.i53, label %for.body8.i, label %close_session.exit, !llvm.loop !31

close_session.exit:                               ; preds = %checked.exit14.i, %for.cond.cleanup.i50, %for.cond3.preheader.i
  %digest.1.i = phi i64 [ %digest.0.lcssa.i, %for.cond.cleanup.i50 ], [ %digest.0.lcssa.i, %for.cond3.preheader.i ], [ %add19.i, %checked.exit14.i ]
  %49 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  %cmp.not.i54 = icmp ugt i32 %49, %conv4.i
  br i1 %cmp.not.i54, label %checked.exit57, label %if.then.i55

if.then.i55:                                      ; preds = %close_session.exit
  tail call void @llvm.trap()
  unreachable

checked.exit57:                                   ; preds = %close_session.exit
  %50 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %add18 = add i64 %digest.1.i, %digest.097
  %arrayidx23 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %50, i64 %idxprom
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx23, align 8, !tbaa !14
  br label %if.end24

if.end24:                                         ; preds = %checked.exit57, %handle.exit
  %closed.1 = phi i64 [ %inc, %checked.exit57 ], [ %closed.096, %handle.exit ]
  %digest.1 = phi i64 [ %add18, %checked.exit57 ], [ %digest.097, %handle.exit ]
  %inc25 = add nuw nsw i64 %request.098, 1
  %exitcond.not = icmp eq i64 %inc25, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !32
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { nobuiltin nounwind "no-builtins" }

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
!14 = !{!12, !12, i64 0}
!15 = !{!16, !3, i64 16}
!16 = !{!"", !17, i64 0, !12, i64 8, !3, i64 16, !3, i64 20}
!17 = !{!"p1 _ZTS7Message", !12, i64 0}
!18 = !{!16, !12, i64 8}
!19 = !{!20, !12, i64 8}
!20 = !{!"Message", !17, i64 0, !12, i64 8}
!21 = !{!4, !4, i64 0}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !{!16, !17, i64 0}
!25 = !{!20, !17, i64 0}
!26 = distinct !{!26, !23}
!27 = !{!16, !3, i64 20}
!28 = distinct !{!28, !23}
!29 = !{!17, !17, i64 0}
!30 = distinct !{!30, !23}
!31 = distinct !{!31, !23}
!32 = distinct !{!32, !23}
