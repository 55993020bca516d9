; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %reports) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i64 31, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call.i24 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #5
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 18016) #5
  store i32 9001, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i24, align 8, !tbaa !9
  %call.i37.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 9016) #5
  store i32 9001, ptr addrspace(1) %call.i37.i, align 4, !tbaa !2
  %region.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 8
  store ptr addrspace(1) %call.i37.i, ptr addrspace(1) %region.i, align 8, !tbaa !12
  %call.i38.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 9016) #5
  store i32 9001, ptr addrspace(1) %call.i38.i, align 4, !tbaa !2
  %discount.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 16
  store ptr addrspace(1) %call.i38.i, ptr addrspace(1) %discount.i, align 8, !tbaa !13
  %call.i39.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 36016) #5
  store i32 9001, ptr addrspace(1) %call.i39.i, align 4, !tbaa !2
  %quantity.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 24
  store ptr addrspace(1) %call.i39.i, ptr addrspace(1) %quantity.i, align 8, !tbaa !14
  %call.i40.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 36016) #5
  store i32 9001, ptr addrspace(1) %call.i40.i, align 4, !tbaa !2
  %cents.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 32
  store ptr addrspace(1) %call.i40.i, ptr addrspace(1) %cents.i, align 8, !tbaa !15
  %call.i41.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 72016) #5
  store i32 9001, ptr addrspace(1) %call.i41.i, align 8, !tbaa !2
  %weight.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 40
  store ptr addrspace(1) %call.i41.i, ptr addrspace(1) %weight.i, align 8, !tbaa !16
  %.pre.i = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  br label %for.body.i

for.body.i:                                       ; preds = %checked.exit86.i, %entry
  %0 = phi i64 [ %.pre.i, %entry ], [ %add.i.i79.i, %checked.exit86.i ]
  %indvars.iv.i = phi i64 [ 0, %entry ], [ %indvars.iv.next.i, %checked.exit86.i ]
  %1 = load ptr addrspace(1), ptr addrspace(1) %call.i24, align 8, !tbaa !9
  %2 = load i32, ptr addrspace(1) %1, align 4, !tbaa !2
  %3 = zext i32 %2 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %3
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %mul.i.i.i = mul i64 %0, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 2000
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %conv.i = trunc nuw nsw i64 %shr3.i.i to i16
  %arrayidx.i = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  store i16 %conv.i, ptr addrspace(1) %arrayidx.i, align 2, !tbaa !17
  %mul.i.i42.i = mul i64 %add.i.i.i, 6364136223846793005
  %add.i.i43.i = add i64 %mul.i.i42.i, 1442695040888963407
  store i64 %add.i.i43.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %4 = load ptr addrspace(1), ptr addrspace(1) %region.i, align 8, !tbaa !12
  %5 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %6 = zext i32 %5 to i64
  %cmp.not.i48.i = icmp samesign ult i64 %indvars.iv.i, %6
  br i1 %cmp.not.i48.i, label %checked.exit50.i, label %if.then.i49.i

if.then.i49.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit50.i:                                 ; preds = %checked.exit.i
  %elements14.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %shr.i44.i = lshr i64 %add.i.i43.i, 32
  %mul.i45.i = mul nuw nsw i64 %shr.i44.i, 12
  %shr3.i46.i = lshr i64 %mul.i45.i, 32
  %conv12.i = trunc nuw nsw i64 %shr3.i46.i to i8
  %arrayidx19.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements14.i, i64 %indvars.iv.i
  store i8 %conv12.i, ptr addrspace(1) %arrayidx19.i, align 1, !tbaa !19
  %7 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i51.i = mul i64 %7, 6364136223846793005
  %add.i.i52.i = add i64 %mul.i.i51.i, 1442695040888963407
  store i64 %add.i.i52.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %8 = load ptr addrspace(1), ptr addrspace(1) %discount.i, align 8, !tbaa !13
  %9 = load i32, ptr addrspace(1) %8, align 4, !tbaa !2
  %10 = zext i32 %9 to i64
  %cmp.not.i57.i = icmp samesign ult i64 %indvars.iv.i, %10
  br i1 %cmp.not.i57.i, label %checked.exit59.i, label %if.then.i58.i

if.then.i58.i:                                    ; preds = %checked.exit50.i
  tail call void @llvm.trap()
  unreachable

checked.exit59.i:                                 ; preds = %checked.exit50.i
  %elements23.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %shr.i53.i = lshr i64 %add.i.i52.i, 32
  %mul.i54.i = mul nuw nsw i64 %shr.i53.i, 11
  %shr3.i55.i = lshr i64 %mul.i54.i, 32
  %conv21.i = trunc nuw nsw i64 %shr3.i55.i to i8
  %arrayidx28.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements23.i, i64 %indvars.iv.i
  store i8 %conv21.i, ptr addrspace(1) %arrayidx28.i, align 1, !tbaa !19
  %11 = load ptr addrspace(1), ptr addrspace(1) %quantity.i, align 8, !tbaa !14
  %12 = load i32, ptr addrspace(1) %11, align 4, !tbaa !2
  %13 = zext i32 %12 to i64
  %cmp.not.i66.i = icmp samesign ult i64 %indvars.iv.i, %13
  br i1 %cmp.not.i66.i, label %checked.exit68.i, label %if.then.i67.i

if.then.i67.i:                                    ; preds = %checked.exit59.i
  tail call void @llvm.trap()
  unreachable

checked.exit68.i:                                 ; preds = %checked.exit59.i
  %14 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i60.i = mul i64 %14, 6364136223846793005
  %add.i.i61.i = add i64 %mul.i.i60.i, 1442695040888963407
  %elements31.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %shr.i62.i = lshr i64 %add.i.i61.i, 32
  %mul.i63.i = mul nuw nsw i64 %shr.i62.i, 50
  %shr3.i64.i = lshr i64 %mul.i63.i, 32
  %conv4.i65.i = trunc nuw nsw i64 %shr3.i64.i to i32
  %add.i = add nuw nsw i32 %conv4.i65.i, 1
  %arrayidx36.i = getelementptr inbounds nuw i32, ptr addrspace(1) %elements31.i, i64 %indvars.iv.i
  store i32 %add.i, ptr addrspace(1) %arrayidx36.i, align 4, !tbaa !2
  %15 = load ptr addrspace(1), ptr addrspace(1) %cents.i, align 8, !tbaa !15
  %16 = load i32, ptr addrspace(1) %15, align 4, !tbaa !2
  %17 = zext i32 %16 to i64
  %cmp.not.i75.i = icmp samesign ult i64 %indvars.iv.i, %17
  br i1 %cmp.not.i75.i, label %checked.exit77.i, label %if.then.i76.i

if.then.i76.i:                                    ; preds = %checked.exit68.i
  tail call void @llvm.trap()
  unreachable

checked.exit77.i:                                 ; preds = %checked.exit68.i
  %mul.i.i69.i = mul i64 %add.i.i61.i, 6364136223846793005
  %add.i.i70.i = add i64 %mul.i.i69.i, 1442695040888963407
  %elements40.i = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %shr.i71.i = lshr i64 %add.i.i70.i, 32
  %mul.i72.i = mul nuw nsw i64 %shr.i71.i, 90000
  %shr3.i73.i = lshr i64 %mul.i72.i, 32
  %conv4.i74.i = trunc nuw nsw i64 %shr3.i73.i to i32
  %add38.i = add nuw nsw i32 %conv4.i74.i, 99
  %arrayidx45.i = getelementptr inbounds nuw i32, ptr addrspace(1) %elements40.i, i64 %indvars.iv.i
  store i32 %add38.i, ptr addrspace(1) %arrayidx45.i, align 4, !tbaa !2
  %mul.i.i78.i = mul i64 %add.i.i70.i, 6364136223846793005
  %add.i.i79.i = add i64 %mul.i.i78.i, 1442695040888963407
  store i64 %add.i.i79.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %18 = load ptr addrspace(1), ptr addrspace(1) %weight.i, align 8, !tbaa !16
  %19 = load i32, ptr addrspace(1) %18, align 8, !tbaa !2
  %20 = zext i32 %19 to i64
  %cmp.not.i84.i = icmp samesign ult i64 %indvars.iv.i, %20
  br i1 %cmp.not.i84.i, label %checked.exit86.i, label %if.then.i85.i

if.then.i85.i:                                    ; preds = %checked.exit77.i
  tail call void @llvm.trap()
  unreachable

checked.exit86.i:                                 ; preds = %checked.exit77.i
  %elements49.i = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %shr.i80.i = lshr i64 %add.i.i79.i, 32
  %mul.i81.i = mul nuw nsw i64 %shr.i80.i, 4000
  %shr3.i82.i = lshr i64 %mul.i81.i, 32
  %conv4.i83.i = trunc nuw nsw i64 %shr3.i82.i to i32
  %conv47.i = uitofp nneg i32 %conv4.i83.i to double
  %mul.i = fmul double %conv47.i, 1.250000e-01
  %arrayidx54.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements49.i, i64 %indvars.iv.i
  store double %mul.i, ptr addrspace(1) %arrayidx54.i, align 8, !tbaa !20
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, 9001
  br i1 %exitcond.not.i, label %new_table.exit, label %for.body.i, !llvm.loop !22

new_table.exit:                                   ; preds = %checked.exit86.i
  %call.i25 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 36016) #5
  store i32 9001, ptr addrspace(1) %call.i25, align 4, !tbaa !2
  %cmp190 = icmp sgt i64 %reports, 0
  br i1 %cmp190, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %new_table.exit
  %elements16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i25, i64 8
  %.pre208 = load ptr addrspace(1), ptr addrspace(1) %quantity.i, align 8, !tbaa !14
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end, %new_table.exit
  %trend.0.lcssa = phi double [ 0.000000e+00, %new_table.exit ], [ %add22, %if.end ]
  %figures.0.lcssa = phi i64 [ 0, %new_table.exit ], [ %figures.1, %if.end ]
  %revenue.0.lcssa = phi i64 [ 0, %new_table.exit ], [ %add13, %if.end ]
  tail call void @print_i64(i64 noundef %revenue.0.lcssa) #5
  tail call void @print_i64(i64 noundef %figures.0.lcssa) #5
  tail call void @print_f64(double noundef %trend.0.lcssa) #5
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %if.end
  %21 = phi ptr addrspace(1) [ %.pre208, %for.body.lr.ph ], [ %138, %if.end ]
  %revenue.0194 = phi i64 [ 0, %for.body.lr.ph ], [ %add13, %if.end ]
  %figures.0193 = phi i64 [ 0, %for.body.lr.ph ], [ %figures.1, %if.end ]
  %trend.0192 = phi double [ 0.000000e+00, %for.body.lr.ph ], [ %add22, %if.end ]
  %report.0191 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %if.end ]
  %22 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i26 = mul i64 %22, 6364136223846793005
  %add.i.i = add i64 %mul.i.i26, 1442695040888963407
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i27 = mul nuw nsw i64 %shr.i, 9001
  %shr3.i = lshr i64 %mul.i27, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %mul.i.i28 = mul i64 %add.i.i, 6364136223846793005
  %add.i.i29 = add i64 %mul.i.i28, 1442695040888963407
  %shr.i30 = lshr i64 %add.i.i29, 32
  %mul.i31 = mul nuw nsw i64 %shr.i30, 2000
  %shr3.i32 = lshr i64 %mul.i31, 32
  %conv4.i33 = trunc nuw nsw i64 %shr3.i32 to i32
  %mul.i.i34 = mul i64 %add.i.i29, 6364136223846793005
  %add.i.i35 = add i64 %mul.i.i34, 1442695040888963407
  store i64 %add.i.i35, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 8
  %23 = load i32, ptr addrspace(1) %21, align 4, !tbaa !2
  %cmp.not.i = icmp ugt i32 %23, %conv4.i
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body
  %shr.i36 = lshr i64 %add.i.i35, 32
  %mul.i37 = mul nuw nsw i64 %shr.i36, 50
  %shr3.i38 = lshr i64 %mul.i37, 32
  %conv4.i39 = trunc nuw nsw i64 %shr3.i38 to i32
  %add = add nuw nsw i32 %conv4.i39, 1
  %arrayidx = getelementptr inbounds nuw i32, ptr addrspace(1) %elements, i64 %shr3.i
  store i32 %add, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %24 = load i32, ptr addrspace(1) %call.i25, align 4, !tbaa !2
  %cmp22.i = icmp sgt i32 %24, 0
  br i1 %cmp22.i, label %for.body.lr.ph.i, label %net_prices.exit

for.body.lr.ph.i:                                 ; preds = %checked.exit
  %25 = zext nneg i32 %24 to i64
  br label %for.body.i44

for.body.i44:                                     ; preds = %checked.exit21.i, %for.body.lr.ph.i
  %indvars.iv.i45 = phi i64 [ 0, %for.body.lr.ph.i ], [ %indvars.iv.next.i52, %checked.exit21.i ]
  %26 = load i32, ptr addrspace(1) %21, align 4, !tbaa !2
  %27 = zext i32 %26 to i64
  %cmp.not.i.i46 = icmp samesign ult i64 %indvars.iv.i45, %27
  br i1 %cmp.not.i.i46, label %checked.exit.i48, label %if.then.i.i47

if.then.i.i47:                                    ; preds = %for.body.i44
  tail call void @llvm.trap()
  unreachable

checked.exit.i48:                                 ; preds = %for.body.i44
  %28 = load ptr addrspace(1), ptr addrspace(1) %cents.i, align 8, !tbaa !15
  %29 = load i32, ptr addrspace(1) %28, align 4, !tbaa !2
  %30 = zext i32 %29 to i64
  %cmp.not.i13.i = icmp samesign ult i64 %indvars.iv.i45, %30
  br i1 %cmp.not.i13.i, label %checked.exit15.i, label %if.then.i14.i

if.then.i14.i:                                    ; preds = %checked.exit.i48
  tail call void @llvm.trap()
  unreachable

checked.exit15.i:                                 ; preds = %checked.exit.i48
  %31 = load ptr addrspace(1), ptr addrspace(1) %discount.i, align 8, !tbaa !13
  %32 = load i32, ptr addrspace(1) %31, align 4, !tbaa !2
  %33 = zext i32 %32 to i64
  %cmp.not.i16.i = icmp samesign ult i64 %indvars.iv.i45, %33
  br i1 %cmp.not.i16.i, label %checked.exit21.i, label %if.then.i17.i

if.then.i17.i:                                    ; preds = %checked.exit15.i
  tail call void @llvm.trap()
  unreachable

checked.exit21.i:                                 ; preds = %checked.exit15.i
  %arrayidx.i49 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements, i64 %indvars.iv.i45
  %34 = load i32, ptr addrspace(1) %arrayidx.i49, align 4, !tbaa !2
  %elements3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %arrayidx8.i = getelementptr inbounds nuw i32, ptr addrspace(1) %elements3.i, i64 %indvars.iv.i45
  %35 = load i32, ptr addrspace(1) %arrayidx8.i, align 4, !tbaa !2
  %mul.i50 = mul i32 %35, %34
  %elements9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %arrayidx14.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements9.i, i64 %indvars.iv.i45
  %36 = load i8, ptr addrspace(1) %arrayidx14.i, align 1, !tbaa !19
  %conv.i51 = sext i8 %36 to i32
  %sub.i = sub nsw i32 100, %conv.i51
  %mul15.i = mul i32 %mul.i50, %sub.i
  %div.i = sdiv i32 %mul15.i, 100
  %arrayidx20.i = getelementptr inbounds nuw i32, ptr addrspace(1) %elements16.i, i64 %indvars.iv.i45
  store i32 %div.i, ptr addrspace(1) %arrayidx20.i, align 4, !tbaa !2
  %indvars.iv.next.i52 = add nuw nsw i64 %indvars.iv.i45, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next.i52, %25
  br i1 %exitcond.not, label %net_prices.exit, label %for.body.i44, !llvm.loop !24

net_prices.exit:                                  ; preds = %checked.exit21.i, %checked.exit
  %37 = load ptr addrspace(1), ptr addrspace(1) %call.i24, align 8, !tbaa !9
  %add8 = add nuw nsw i32 %conv4.i33, 365
  %38 = load i32, ptr addrspace(1) %37, align 4, !tbaa !2
  %cmp.i.i = icmp slt i32 %38, 0
  br i1 %cmp.i.i, label %if.then.i.i68, label %new_bytes.exit.i

if.then.i.i68:                                    ; preds = %net_prices.exit
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i:                                 ; preds = %net_prices.exit
  %narrow.i.i = add nuw i32 %38, 15
  %39 = and i32 %narrow.i.i, -8
  %and.i.i = zext i32 %39 to i64
  %call.i.i53 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #5
  store i32 %38, ptr addrspace(1) %call.i.i53, align 4, !tbaa !2
  %40 = load i32, ptr addrspace(1) %37, align 4, !tbaa !2
  %cmp19.i = icmp sgt i32 %40, 0
  br i1 %cmp19.i, label %for.body.lr.ph.i54, label %between.exit

for.body.lr.ph.i54:                               ; preds = %new_bytes.exit.i
  %elements15.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i53, i64 8
  %elements.i55 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  %41 = zext nneg i32 %38 to i64
  br label %for.body.i56

for.body.i56:                                     ; preds = %checked.exit18.i62, %for.body.lr.ph.i54
  %indvars.iv.i57 = phi i64 [ 0, %for.body.lr.ph.i54 ], [ %indvars.iv.next.i66, %checked.exit18.i62 ]
  %42 = phi i32 [ %40, %for.body.lr.ph.i54 ], [ %45, %checked.exit18.i62 ]
  %43 = zext i32 %42 to i64
  %cmp.not.i.i58 = icmp samesign ult i64 %indvars.iv.i57, %43
  br i1 %cmp.not.i.i58, label %checked.exit.i59, label %if.then.i12.i

if.then.i12.i:                                    ; preds = %for.body.i56
  tail call void @llvm.trap()
  unreachable

checked.exit.i59:                                 ; preds = %for.body.i56
  %exitcond203.not = icmp eq i64 %indvars.iv.i57, %41
  br i1 %exitcond203.not, label %if.then.i17.i61, label %checked.exit18.i62

if.then.i17.i61:                                  ; preds = %checked.exit.i59
  tail call void @llvm.trap()
  unreachable

checked.exit18.i62:                               ; preds = %checked.exit.i59
  %arrayidx.i63 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i55, i64 %indvars.iv.i57
  %44 = load i16, ptr addrspace(1) %arrayidx.i63, align 2, !tbaa !17
  %conv.i64 = sext i16 %44 to i32
  %cmp4.not.i = icmp sle i32 %conv4.i33, %conv.i64
  %cmp12.i = icmp sge i32 %add8, %conv.i64
  %narrow.i = and i1 %cmp4.not.i, %cmp12.i
  %conv14.i = zext i1 %narrow.i to i8
  %arrayidx19.i65 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements15.i, i64 %indvars.iv.i57
  store i8 %conv14.i, ptr addrspace(1) %arrayidx19.i65, align 1, !tbaa !19
  %indvars.iv.next.i66 = add nuw nsw i64 %indvars.iv.i57, 1
  %45 = load i32, ptr addrspace(1) %37, align 4, !tbaa !2
  %46 = sext i32 %45 to i64
  %cmp.i67 = icmp slt i64 %indvars.iv.next.i66, %46
  br i1 %cmp.i67, label %for.body.i56, label %between.exit, !llvm.loop !25

between.exit:                                     ; preds = %checked.exit18.i62, %new_bytes.exit.i
  %47 = load ptr addrspace(1), ptr addrspace(1) %weight.i, align 8, !tbaa !16
  %48 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i69 = mul i64 %48, 6364136223846793005
  %add.i.i70 = add i64 %mul.i.i69, 1442695040888963407
  store i64 %add.i.i70, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i71 = lshr i64 %add.i.i70, 32
  %mul.i72 = mul nuw nsw i64 %shr.i71, 400
  %shr3.i73 = lshr i64 %mul.i72, 32
  %conv4.i74 = trunc nuw nsw i64 %shr3.i73 to i32
  %add11 = add nuw nsw i32 %conv4.i74, 100
  %conv = uitofp nneg i32 %add11 to double
  %cmp11.i.not = icmp eq i32 %38, 0
  br i1 %cmp11.i.not, label %keep_lighter.exit, label %for.body.lr.ph.i75

for.body.lr.ph.i75:                               ; preds = %between.exit
  %elements3.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i53, i64 8
  %elements.i77 = getelementptr inbounds nuw i8, ptr addrspace(1) %47, i64 8
  %49 = zext nneg i32 %38 to i64
  br label %for.body.i78

for.body.i78:                                     ; preds = %checked.exit10.i, %for.body.lr.ph.i75
  %indvars.iv.i79 = phi i64 [ 0, %for.body.lr.ph.i75 ], [ %indvars.iv.next.i84, %checked.exit10.i ]
  %50 = load i32, ptr addrspace(1) %47, align 8, !tbaa !2
  %51 = zext i32 %50 to i64
  %cmp.not.i.i80 = icmp samesign ult i64 %indvars.iv.i79, %51
  br i1 %cmp.not.i.i80, label %checked.exit10.i, label %if.then.i.i81

if.then.i.i81:                                    ; preds = %for.body.i78
  tail call void @llvm.trap()
  unreachable

checked.exit10.i:                                 ; preds = %for.body.i78
  %arrayidx.i83 = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i77, i64 %indvars.iv.i79
  %52 = load double, ptr addrspace(1) %arrayidx.i83, align 8, !tbaa !20
  %cmp2.i = fcmp olt double %52, %conv
  %arrayidx7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements3.i76, i64 %indvars.iv.i79
  %53 = load i8, ptr addrspace(1) %arrayidx7.i, align 1, !tbaa !19
  %54 = and i8 %53, 1
  %and7.i = select i1 %cmp2.i, i8 %54, i8 0
  store i8 %and7.i, ptr addrspace(1) %arrayidx7.i, align 1, !tbaa !19
  %indvars.iv.next.i84 = add nuw nsw i64 %indvars.iv.i79, 1
  %exitcond204.not = icmp eq i64 %indvars.iv.next.i84, %49
  br i1 %exitcond204.not, label %keep_lighter.exit, label %for.body.i78, !llvm.loop !26

keep_lighter.exit:                                ; preds = %checked.exit10.i, %between.exit
  %55 = load i32, ptr addrspace(1) %call.i25, align 4, !tbaa !2
  %cmp13.i = icmp sgt i32 %55, 0
  br i1 %cmp13.i, label %for.body.lr.ph.i86, label %sum_where.exit

for.body.lr.ph.i86:                               ; preds = %keep_lighter.exit
  %elements.i87 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i53, i64 8
  %wide.trip.count.i = zext nneg i32 %38 to i64
  %wide.trip.count17.i = zext nneg i32 %55 to i64
  %56 = add nsw i64 %wide.trip.count17.i, -1
  %.not = icmp samesign ult i64 %56, %wide.trip.count.i
  br i1 %.not, label %for.body.i88.preheader, label %if.then.i.i97

for.body.i88.preheader:                           ; preds = %for.body.lr.ph.i86
  %xtraiter = and i64 %wide.trip.count17.i, 1
  %57 = icmp eq i64 %56, 0
  br i1 %57, label %for.body.i88.epil.preheader, label %for.body.i88.preheader.new

for.body.i88.preheader.new:                       ; preds = %for.body.i88.preheader
  %unroll_iter = and i64 %wide.trip.count17.i, 2147483646
  br label %for.body.i88

for.body.i88:                                     ; preds = %for.inc.i.1, %for.body.i88.preheader.new
  %indvars.iv.i89 = phi i64 [ 0, %for.body.i88.preheader.new ], [ %indvars.iv.next.i96.1, %for.inc.i.1 ]
  %sum.014.i = phi i64 [ 0, %for.body.i88.preheader.new ], [ %sum.1.i.1, %for.inc.i.1 ]
  %niter = phi i64 [ 0, %for.body.i88.preheader.new ], [ %niter.next.1, %for.inc.i.1 ]
  %arrayidx.i92 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i87, i64 %indvars.iv.i89
  %58 = load i8, ptr addrspace(1) %arrayidx.i92, align 1, !tbaa !19
  %tobool.not.i = icmp eq i8 %58, 0
  br i1 %tobool.not.i, label %for.inc.i, label %checked.exit10.i93

if.then.i.i97:                                    ; preds = %for.body.lr.ph.i86
  tail call void @llvm.trap()
  unreachable

checked.exit10.i93:                               ; preds = %for.body.i88
  %arrayidx6.i = getelementptr inbounds nuw i32, ptr addrspace(1) %elements16.i, i64 %indvars.iv.i89
  %59 = load i32, ptr addrspace(1) %arrayidx6.i, align 4, !tbaa !2
  %conv.i94 = sext i32 %59 to i64
  %add.i95 = add i64 %sum.014.i, %conv.i94
  br label %for.inc.i

for.inc.i:                                        ; preds = %checked.exit10.i93, %for.body.i88
  %sum.1.i = phi i64 [ %add.i95, %checked.exit10.i93 ], [ %sum.014.i, %for.body.i88 ]
  %indvars.iv.next.i96 = or disjoint i64 %indvars.iv.i89, 1
  %arrayidx.i92.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i87, i64 %indvars.iv.next.i96
  %60 = load i8, ptr addrspace(1) %arrayidx.i92.1, align 1, !tbaa !19
  %tobool.not.i.1 = icmp eq i8 %60, 0
  br i1 %tobool.not.i.1, label %for.inc.i.1, label %checked.exit10.i93.1

checked.exit10.i93.1:                             ; preds = %for.inc.i
  %arrayidx6.i.1 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements16.i, i64 %indvars.iv.next.i96
  %61 = load i32, ptr addrspace(1) %arrayidx6.i.1, align 4, !tbaa !2
  %conv.i94.1 = sext i32 %61 to i64
  %add.i95.1 = add i64 %sum.1.i, %conv.i94.1
  br label %for.inc.i.1

for.inc.i.1:                                      ; preds = %checked.exit10.i93.1, %for.inc.i
  %sum.1.i.1 = phi i64 [ %add.i95.1, %checked.exit10.i93.1 ], [ %sum.1.i, %for.inc.i ]
  %indvars.iv.next.i96.1 = add nuw nsw i64 %indvars.iv.i89, 2
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1 = icmp eq i64 %niter.next.1, %unroll_iter
  br i1 %niter.ncmp.1, label %sum_where.exit.loopexit.unr-lcssa, label %for.body.i88, !llvm.loop !27

sum_where.exit.loopexit.unr-lcssa:                ; preds = %for.inc.i.1
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %sum_where.exit, label %for.body.i88.epil.preheader

for.body.i88.epil.preheader:                      ; preds = %sum_where.exit.loopexit.unr-lcssa, %for.body.i88.preheader
  %indvars.iv.i89.epil.init = phi i64 [ 0, %for.body.i88.preheader ], [ %indvars.iv.next.i96.1, %sum_where.exit.loopexit.unr-lcssa ]
  %sum.014.i.epil.init = phi i64 [ 0, %for.body.i88.preheader ], [ %sum.1.i.1, %sum_where.exit.loopexit.unr-lcssa ]
  %lcmp.mod235 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod235)
  %arrayidx.i92.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i87, i64 %indvars.iv.i89.epil.init
  %62 = load i8, ptr addrspace(1) %arrayidx.i92.epil, align 1, !tbaa !19
  %tobool.not.i.epil = icmp eq i8 %62, 0
  br i1 %tobool.not.i.epil, label %sum_where.exit, label %checked.exit10.i93.epil

checked.exit10.i93.epil:                          ; preds = %for.body.i88.epil.preheader
  %arrayidx6.i.epil = getelementptr inbounds nuw i32, ptr addrspace(1) %elements16.i, i64 %indvars.iv.i89.epil.init
  %63 = load i32, ptr addrspace(1) %arrayidx6.i.epil, align 4, !tbaa !2
  %conv.i94.epil = sext i32 %63 to i64
  %add.i95.epil = add i64 %sum.014.i.epil.init, %conv.i94.epil
  br label %sum_where.exit

sum_where.exit:                                   ; preds = %sum_where.exit.loopexit.unr-lcssa, %checked.exit10.i93.epil, %for.body.i88.epil.preheader, %keep_lighter.exit
  %sum.0.lcssa.i = phi i64 [ 0, %keep_lighter.exit ], [ %sum.1.i.1, %sum_where.exit.loopexit.unr-lcssa ], [ %add.i95.epil, %checked.exit10.i93.epil ], [ %sum.014.i.epil.init, %for.body.i88.epil.preheader ]
  %add13 = add i64 %sum.0.lcssa.i, %revenue.0194
  br i1 %cmp11.i.not, label %count.exit, label %for.body.lr.ph.i98

for.body.lr.ph.i98:                               ; preds = %sum_where.exit
  %elements.i99 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i53, i64 8
  %wide.trip.count.i100 = zext nneg i32 %38 to i64
  %xtraiter236 = and i64 %wide.trip.count.i100, 7
  %64 = icmp ult i32 %38, 8
  br i1 %64, label %checked.exit.i101.epil.preheader, label %for.body.lr.ph.i98.new

for.body.lr.ph.i98.new:                           ; preds = %for.body.lr.ph.i98
  %unroll_iter240 = and i64 %wide.trip.count.i100, 2147483640
  br label %checked.exit.i101

checked.exit.i101:                                ; preds = %checked.exit.i101, %for.body.lr.ph.i98.new
  %indvars.iv.i102 = phi i64 [ 0, %for.body.lr.ph.i98.new ], [ %indvars.iv.next.i106.7, %checked.exit.i101 ]
  %rows.08.i = phi i32 [ 0, %for.body.lr.ph.i98.new ], [ %add.i105.7, %checked.exit.i101 ]
  %niter241 = phi i64 [ 0, %for.body.lr.ph.i98.new ], [ %niter241.next.7, %checked.exit.i101 ]
  %arrayidx.i103 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i102
  %65 = load i8, ptr addrspace(1) %arrayidx.i103, align 1, !tbaa !19
  %conv.i104 = sext i8 %65 to i32
  %add.i105 = add i32 %rows.08.i, %conv.i104
  %66 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i102
  %arrayidx.i103.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %66, i64 1
  %67 = load i8, ptr addrspace(1) %arrayidx.i103.1, align 1, !tbaa !19
  %conv.i104.1 = sext i8 %67 to i32
  %add.i105.1 = add i32 %add.i105, %conv.i104.1
  %68 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i102
  %arrayidx.i103.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %68, i64 2
  %69 = load i8, ptr addrspace(1) %arrayidx.i103.2, align 1, !tbaa !19
  %conv.i104.2 = sext i8 %69 to i32
  %add.i105.2 = add i32 %add.i105.1, %conv.i104.2
  %70 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i102
  %arrayidx.i103.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %70, i64 3
  %71 = load i8, ptr addrspace(1) %arrayidx.i103.3, align 1, !tbaa !19
  %conv.i104.3 = sext i8 %71 to i32
  %add.i105.3 = add i32 %add.i105.2, %conv.i104.3
  %72 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i102
  %arrayidx.i103.4 = getelementptr inbounds nuw i8, ptr addrspace(1) %72, i64 4
  %73 = load i8, ptr addrspace(1) %arrayidx.i103.4, align 1, !tbaa !19
  %conv.i104.4 = sext i8 %73 to i32
  %add.i105.4 = add i32 %add.i105.3, %conv.i104.4
  %74 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i102
  %arrayidx.i103.5 = getelementptr inbounds nuw i8, ptr addrspace(1) %74, i64 5
  %75 = load i8, ptr addrspace(1) %arrayidx.i103.5, align 1, !tbaa !19
  %conv.i104.5 = sext i8 %75 to i32
  %add.i105.5 = add i32 %add.i105.4, %conv.i104.5
  %76 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i102
  %arrayidx.i103.6 = getelementptr inbounds nuw i8, ptr addrspace(1) %76, i64 6
  %77 = load i8, ptr addrspace(1) %arrayidx.i103.6, align 1, !tbaa !19
  %conv.i104.6 = sext i8 %77 to i32
  %add.i105.6 = add i32 %add.i105.5, %conv.i104.6
  %78 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i102
  %arrayidx.i103.7 = getelementptr inbounds nuw i8, ptr addrspace(1) %78, i64 7
  %79 = load i8, ptr addrspace(1) %arrayidx.i103.7, align 1, !tbaa !19
  %conv.i104.7 = sext i8 %79 to i32
  %add.i105.7 = add i32 %add.i105.6, %conv.i104.7
  %indvars.iv.next.i106.7 = add nuw nsw i64 %indvars.iv.i102, 8
  %niter241.next.7 = add i64 %niter241, 8
  %niter241.ncmp.7 = icmp eq i64 %niter241.next.7, %unroll_iter240
  br i1 %niter241.ncmp.7, label %count.exit.loopexit.unr-lcssa, label %checked.exit.i101, !llvm.loop !28

count.exit.loopexit.unr-lcssa:                    ; preds = %checked.exit.i101
  %lcmp.mod237.not = icmp eq i64 %xtraiter236, 0
  br i1 %lcmp.mod237.not, label %count.exit, label %checked.exit.i101.epil.preheader

checked.exit.i101.epil.preheader:                 ; preds = %count.exit.loopexit.unr-lcssa, %for.body.lr.ph.i98
  %indvars.iv.i102.epil.init = phi i64 [ 0, %for.body.lr.ph.i98 ], [ %indvars.iv.next.i106.7, %count.exit.loopexit.unr-lcssa ]
  %rows.08.i.epil.init = phi i32 [ 0, %for.body.lr.ph.i98 ], [ %add.i105.7, %count.exit.loopexit.unr-lcssa ]
  %lcmp.mod239 = icmp ne i64 %xtraiter236, 0
  tail call void @llvm.assume(i1 %lcmp.mod239)
  br label %checked.exit.i101.epil

checked.exit.i101.epil:                           ; preds = %checked.exit.i101.epil, %checked.exit.i101.epil.preheader
  %indvars.iv.i102.epil = phi i64 [ %indvars.iv.i102.epil.init, %checked.exit.i101.epil.preheader ], [ %indvars.iv.next.i106.epil, %checked.exit.i101.epil ]
  %rows.08.i.epil = phi i32 [ %rows.08.i.epil.init, %checked.exit.i101.epil.preheader ], [ %add.i105.epil, %checked.exit.i101.epil ]
  %epil.iter = phi i64 [ 0, %checked.exit.i101.epil.preheader ], [ %epil.iter.next, %checked.exit.i101.epil ]
  %arrayidx.i103.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i102.epil
  %80 = load i8, ptr addrspace(1) %arrayidx.i103.epil, align 1, !tbaa !19
  %conv.i104.epil = sext i8 %80 to i32
  %add.i105.epil = add i32 %rows.08.i.epil, %conv.i104.epil
  %indvars.iv.next.i106.epil = add nuw nsw i64 %indvars.iv.i102.epil, 1
  %epil.iter.next = add i64 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i64 %epil.iter.next, %xtraiter236
  br i1 %epil.iter.cmp.not, label %count.exit, label %checked.exit.i101.epil, !llvm.loop !29

count.exit:                                       ; preds = %count.exit.loopexit.unr-lcssa, %checked.exit.i101.epil, %sum_where.exit
  %rows.0.lcssa.i = phi i32 [ 0, %sum_where.exit ], [ %add.i105.7, %count.exit.loopexit.unr-lcssa ], [ %add.i105.epil, %checked.exit.i101.epil ]
  %cmp.not.i.not.i = icmp eq i32 %55, 0
  br i1 %cmp.not.i.not.i, label %if.then.i.i117, label %checked.exit.i109

if.then.i.i117:                                   ; preds = %count.exit
  tail call void @llvm.trap()
  unreachable

checked.exit.i109:                                ; preds = %count.exit
  %81 = load i32, ptr addrspace(1) %elements16.i, align 4, !tbaa !2
  %cmp33.i = icmp sgt i32 %55, 1
  br i1 %cmp33.i, label %for.body.preheader.i, label %range.exit

for.body.preheader.i:                             ; preds = %checked.exit.i109
  %wide.trip.count.i111 = zext nneg i32 %55 to i64
  %82 = add nsw i64 %wide.trip.count.i111, -1
  %xtraiter242 = and i64 %82, 3
  %83 = add nsw i32 %55, -2
  %84 = icmp ult i32 %83, 3
  br i1 %84, label %checked.exit21.i112.epil.preheader, label %for.body.preheader.i.new

for.body.preheader.i.new:                         ; preds = %for.body.preheader.i
  %unroll_iter248 = and i64 %82, -4
  br label %checked.exit21.i112

checked.exit21.i112:                              ; preds = %checked.exit21.i112, %for.body.preheader.i.new
  %indvars.iv.i113 = phi i64 [ 1, %for.body.preheader.i.new ], [ %indvars.iv.next.i115.3, %checked.exit21.i112 ]
  %most.035.i = phi i32 [ %81, %for.body.preheader.i.new ], [ %most.1.i.3, %checked.exit21.i112 ]
  %least.034.i = phi i32 [ %81, %for.body.preheader.i.new ], [ %spec.select.i.3, %checked.exit21.i112 ]
  %niter249 = phi i64 [ 0, %for.body.preheader.i.new ], [ %niter249.next.3, %checked.exit21.i112 ]
  %arrayidx6.i114 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements16.i, i64 %indvars.iv.i113
  %85 = load i32, ptr addrspace(1) %arrayidx6.i114, align 4, !tbaa !2
  %spec.select.i = tail call i32 @llvm.smin.i32(i32 %85, i32 %least.034.i)
  %most.1.i = tail call i32 @llvm.smax.i32(i32 %85, i32 %most.035.i)
  %86 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements16.i, i64 %indvars.iv.i113
  %arrayidx6.i114.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %86, i64 4
  %87 = load i32, ptr addrspace(1) %arrayidx6.i114.1, align 4, !tbaa !2
  %spec.select.i.1 = tail call i32 @llvm.smin.i32(i32 %87, i32 %spec.select.i)
  %most.1.i.1 = tail call i32 @llvm.smax.i32(i32 %87, i32 %most.1.i)
  %88 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements16.i, i64 %indvars.iv.i113
  %arrayidx6.i114.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %88, i64 8
  %89 = load i32, ptr addrspace(1) %arrayidx6.i114.2, align 4, !tbaa !2
  %spec.select.i.2 = tail call i32 @llvm.smin.i32(i32 %89, i32 %spec.select.i.1)
  %most.1.i.2 = tail call i32 @llvm.smax.i32(i32 %89, i32 %most.1.i.1)
  %90 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements16.i, i64 %indvars.iv.i113
  %arrayidx6.i114.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %90, i64 12
  %91 = load i32, ptr addrspace(1) %arrayidx6.i114.3, align 4, !tbaa !2
  %spec.select.i.3 = tail call i32 @llvm.smin.i32(i32 %91, i32 %spec.select.i.2)
  %most.1.i.3 = tail call i32 @llvm.smax.i32(i32 %91, i32 %most.1.i.2)
  %indvars.iv.next.i115.3 = add nuw nsw i64 %indvars.iv.i113, 4
  %niter249.next.3 = add i64 %niter249, 4
  %niter249.ncmp.3 = icmp eq i64 %niter249.next.3, %unroll_iter248
  br i1 %niter249.ncmp.3, label %range.exit.loopexit.unr-lcssa, label %checked.exit21.i112, !llvm.loop !31

range.exit.loopexit.unr-lcssa:                    ; preds = %checked.exit21.i112
  %lcmp.mod244.not = icmp eq i64 %xtraiter242, 0
  br i1 %lcmp.mod244.not, label %range.exit, label %checked.exit21.i112.epil.preheader

checked.exit21.i112.epil.preheader:               ; preds = %range.exit.loopexit.unr-lcssa, %for.body.preheader.i
  %indvars.iv.i113.epil.init = phi i64 [ 1, %for.body.preheader.i ], [ %indvars.iv.next.i115.3, %range.exit.loopexit.unr-lcssa ]
  %most.035.i.epil.init = phi i32 [ %81, %for.body.preheader.i ], [ %most.1.i.3, %range.exit.loopexit.unr-lcssa ]
  %least.034.i.epil.init = phi i32 [ %81, %for.body.preheader.i ], [ %spec.select.i.3, %range.exit.loopexit.unr-lcssa ]
  %lcmp.mod247 = icmp ne i64 %xtraiter242, 0
  tail call void @llvm.assume(i1 %lcmp.mod247)
  br label %checked.exit21.i112.epil

checked.exit21.i112.epil:                         ; preds = %checked.exit21.i112.epil, %checked.exit21.i112.epil.preheader
  %indvars.iv.i113.epil = phi i64 [ %indvars.iv.i113.epil.init, %checked.exit21.i112.epil.preheader ], [ %indvars.iv.next.i115.epil, %checked.exit21.i112.epil ]
  %most.035.i.epil = phi i32 [ %most.035.i.epil.init, %checked.exit21.i112.epil.preheader ], [ %most.1.i.epil, %checked.exit21.i112.epil ]
  %least.034.i.epil = phi i32 [ %least.034.i.epil.init, %checked.exit21.i112.epil.preheader ], [ %spec.select.i.epil, %checked.exit21.i112.epil ]
  %epil.iter243 = phi i64 [ 0, %checked.exit21.i112.epil.preheader ], [ %epil.iter243.next, %checked.exit21.i112.epil ]
  %arrayidx6.i114.epil = getelementptr inbounds nuw i32, ptr addrspace(1) %elements16.i, i64 %indvars.iv.i113.epil
  %92 = load i32, ptr addrspace(1) %arrayidx6.i114.epil, align 4, !tbaa !2
  %spec.select.i.epil = tail call i32 @llvm.smin.i32(i32 %92, i32 %least.034.i.epil)
  %most.1.i.epil = tail call i32 @llvm.smax.i32(i32 %92, i32 %most.035.i.epil)
  %indvars.iv.next.i115.epil = add nuw nsw i64 %indvars.iv.i113.epil, 1
  %epil.iter243.next = add i64 %epil.iter243, 1
  %epil.iter243.cmp.not = icmp eq i64 %epil.iter243.next, %xtraiter242
  br i1 %epil.iter243.cmp.not, label %range.exit, label %checked.exit21.i112.epil, !llvm.loop !32

range.exit:                                       ; preds = %range.exit.loopexit.unr-lcssa, %checked.exit21.i112.epil, %checked.exit.i109
  %least.0.lcssa.i = phi i32 [ %81, %checked.exit.i109 ], [ %spec.select.i.3, %range.exit.loopexit.unr-lcssa ], [ %spec.select.i.epil, %checked.exit21.i112.epil ]
  %most.0.lcssa.i = phi i32 [ %81, %checked.exit.i109 ], [ %most.1.i.3, %range.exit.loopexit.unr-lcssa ], [ %most.1.i.epil, %checked.exit21.i112.epil ]
  %sub.i110 = sub i32 %rows.0.lcssa.i, %least.0.lcssa.i
  %add16 = add i32 %sub.i110, %most.0.lcssa.i
  %conv17 = sext i32 %add16 to i64
  %add18 = add i64 %figures.0193, %conv17
  %93 = load ptr addrspace(1), ptr addrspace(1) %quantity.i, align 8, !tbaa !14
  %94 = load i32, ptr addrspace(1) %93, align 4, !tbaa !2
  %cmp34.i = icmp sgt i32 %94, 0
  br i1 %cmp34.i, label %for.body.lr.ph.i121, label %covariance.exit

for.body.lr.ph.i121:                              ; preds = %range.exit
  %95 = load ptr addrspace(1), ptr addrspace(1) %call.i24, align 8, !tbaa !9
  %96 = load i32, ptr addrspace(1) %95, align 4, !tbaa !2
  %elements5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %95, i64 8
  %elements.i122 = getelementptr inbounds nuw i8, ptr addrspace(1) %93, i64 8
  %wide.trip.count.i123 = zext i32 %96 to i64
  %wide.trip.count42.i = zext nneg i32 %94 to i64
  %97 = add nsw i64 %wide.trip.count42.i, -1
  %.not215 = icmp samesign ult i64 %97, %wide.trip.count.i123
  br i1 %.not215, label %checked.exit.i124.preheader, label %if.then.i20.i132

checked.exit.i124.preheader:                      ; preds = %for.body.lr.ph.i121
  %xtraiter250 = and i64 %wide.trip.count42.i, 1
  %98 = icmp eq i64 %97, 0
  br i1 %98, label %checked.exit.i124.epil.preheader, label %checked.exit.i124.preheader.new

checked.exit.i124.preheader.new:                  ; preds = %checked.exit.i124.preheader
  %unroll_iter257 = and i64 %wide.trip.count42.i, 2147483646
  br label %checked.exit.i124

for.cond.cleanup.loopexit.i.unr-lcssa:            ; preds = %checked.exit.i124
  %lcmp.mod252.not = icmp eq i64 %xtraiter250, 0
  br i1 %lcmp.mod252.not, label %for.cond.cleanup.loopexit.i, label %checked.exit.i124.epil.preheader

checked.exit.i124.epil.preheader:                 ; preds = %for.cond.cleanup.loopexit.i.unr-lcssa, %checked.exit.i124.preheader
  %indvars.iv.i125.epil.init = phi i64 [ 0, %checked.exit.i124.preheader ], [ %indvars.iv.next.i131.1, %for.cond.cleanup.loopexit.i.unr-lcssa ]
  %sum_a.037.i.epil.init = phi i64 [ 0, %checked.exit.i124.preheader ], [ %add.i129.1, %for.cond.cleanup.loopexit.i.unr-lcssa ]
  %products.036.i.epil.init = phi i64 [ 0, %checked.exit.i124.preheader ], [ %add24.i.1, %for.cond.cleanup.loopexit.i.unr-lcssa ]
  %sum_b.035.i.epil.init = phi i64 [ 0, %checked.exit.i124.preheader ], [ %add11.i.1, %for.cond.cleanup.loopexit.i.unr-lcssa ]
  %lcmp.mod256 = icmp ne i64 %xtraiter250, 0
  tail call void @llvm.assume(i1 %lcmp.mod256)
  %arrayidx.i127.epil = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i122, i64 %indvars.iv.i125.epil.init
  %99 = load i32, ptr addrspace(1) %arrayidx.i127.epil, align 4, !tbaa !2
  %conv4.i128.epil = sext i32 %99 to i64
  %add.i129.epil = add i64 %sum_a.037.i.epil.init, %conv4.i128.epil
  %arrayidx9.i.epil = getelementptr inbounds nuw i16, ptr addrspace(1) %elements5.i, i64 %indvars.iv.i125.epil.init
  %100 = load i16, ptr addrspace(1) %arrayidx9.i.epil, align 2, !tbaa !17
  %conv10.i.epil = sext i16 %100 to i64
  %add11.i.epil = add i64 %sum_b.035.i.epil.init, %conv10.i.epil
  %mul.i130.epil = mul nsw i64 %conv10.i.epil, %conv4.i128.epil
  %add24.i.epil = add i64 %mul.i130.epil, %products.036.i.epil.init
  br label %for.cond.cleanup.loopexit.i

for.cond.cleanup.loopexit.i:                      ; preds = %for.cond.cleanup.loopexit.i.unr-lcssa, %checked.exit.i124.epil.preheader
  %add.i129.lcssa = phi i64 [ %add.i129.1, %for.cond.cleanup.loopexit.i.unr-lcssa ], [ %add.i129.epil, %checked.exit.i124.epil.preheader ]
  %add11.i.lcssa = phi i64 [ %add11.i.1, %for.cond.cleanup.loopexit.i.unr-lcssa ], [ %add11.i.epil, %checked.exit.i124.epil.preheader ]
  %add24.i.lcssa = phi i64 [ %add24.i.1, %for.cond.cleanup.loopexit.i.unr-lcssa ], [ %add24.i.epil, %checked.exit.i124.epil.preheader ]
  %101 = mul i64 %add11.i.lcssa, %add.i129.lcssa
  br label %covariance.exit

checked.exit.i124:                                ; preds = %checked.exit.i124, %checked.exit.i124.preheader.new
  %indvars.iv.i125 = phi i64 [ 0, %checked.exit.i124.preheader.new ], [ %indvars.iv.next.i131.1, %checked.exit.i124 ]
  %sum_a.037.i = phi i64 [ 0, %checked.exit.i124.preheader.new ], [ %add.i129.1, %checked.exit.i124 ]
  %products.036.i = phi i64 [ 0, %checked.exit.i124.preheader.new ], [ %add24.i.1, %checked.exit.i124 ]
  %sum_b.035.i = phi i64 [ 0, %checked.exit.i124.preheader.new ], [ %add11.i.1, %checked.exit.i124 ]
  %niter258 = phi i64 [ 0, %checked.exit.i124.preheader.new ], [ %niter258.next.1, %checked.exit.i124 ]
  %arrayidx.i127 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i122, i64 %indvars.iv.i125
  %102 = load i32, ptr addrspace(1) %arrayidx.i127, align 4, !tbaa !2
  %conv4.i128 = sext i32 %102 to i64
  %add.i129 = add i64 %sum_a.037.i, %conv4.i128
  %arrayidx9.i = getelementptr inbounds nuw i16, ptr addrspace(1) %elements5.i, i64 %indvars.iv.i125
  %103 = load i16, ptr addrspace(1) %arrayidx9.i, align 2, !tbaa !17
  %conv10.i = sext i16 %103 to i64
  %add11.i = add i64 %sum_b.035.i, %conv10.i
  %mul.i130 = mul nsw i64 %conv10.i, %conv4.i128
  %add24.i = add i64 %mul.i130, %products.036.i
  %indvars.iv.next.i131 = or disjoint i64 %indvars.iv.i125, 1
  %arrayidx.i127.1 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i122, i64 %indvars.iv.next.i131
  %104 = load i32, ptr addrspace(1) %arrayidx.i127.1, align 4, !tbaa !2
  %conv4.i128.1 = sext i32 %104 to i64
  %add.i129.1 = add i64 %add.i129, %conv4.i128.1
  %arrayidx9.i.1 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements5.i, i64 %indvars.iv.next.i131
  %105 = load i16, ptr addrspace(1) %arrayidx9.i.1, align 2, !tbaa !17
  %conv10.i.1 = sext i16 %105 to i64
  %add11.i.1 = add i64 %add11.i, %conv10.i.1
  %mul.i130.1 = mul nsw i64 %conv10.i.1, %conv4.i128.1
  %add24.i.1 = add i64 %mul.i130.1, %add24.i
  %indvars.iv.next.i131.1 = add nuw nsw i64 %indvars.iv.i125, 2
  %niter258.next.1 = add i64 %niter258, 2
  %niter258.ncmp.1 = icmp eq i64 %niter258.next.1, %unroll_iter257
  br i1 %niter258.ncmp.1, label %for.cond.cleanup.loopexit.i.unr-lcssa, label %checked.exit.i124, !llvm.loop !33

if.then.i20.i132:                                 ; preds = %for.body.lr.ph.i121
  tail call void @llvm.trap()
  unreachable

covariance.exit:                                  ; preds = %range.exit, %for.cond.cleanup.loopexit.i
  %products.0.lcssa.i = phi i64 [ 0, %range.exit ], [ %add24.i.lcssa, %for.cond.cleanup.loopexit.i ]
  %mul26.i = phi i64 [ 0, %range.exit ], [ %101, %for.cond.cleanup.loopexit.i ]
  %conv.i118 = sext i32 %94 to i64
  %mul25.i = mul i64 %products.0.lcssa.i, %conv.i118
  %sub.i119 = sub i64 %mul25.i, %mul26.i
  %conv27.i = sitofp i64 %sub.i119 to double
  %conv28.i = sitofp i32 %94 to double
  %div.i120 = fdiv double %conv27.i, %conv28.i
  %div30.i = fdiv double %div.i120, %conv28.i
  %add22 = fadd double %trend.0192, %div30.i
  %106 = and i64 %report.0191, 7
  %cmp23 = icmp eq i64 %106, 0
  br i1 %cmp23, label %if.then, label %if.end

if.then:                                          ; preds = %covariance.exit
  %107 = load ptr addrspace(1), ptr addrspace(1) %region.i, align 8, !tbaa !12
  %call.i.i133 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 104) #5
  store i32 12, ptr addrspace(1) %call.i.i133, align 8, !tbaa !2
  %108 = load i32, ptr addrspace(1) %107, align 4, !tbaa !2
  %cmp29.i = icmp sgt i32 %108, 0
  %.pre = load ptr addrspace(1), ptr addrspace(1) %quantity.i, align 8, !tbaa !14
  br i1 %cmp29.i, label %for.body.lr.ph.i135, label %best_group.exit

for.body.lr.ph.i135:                              ; preds = %if.then
  %109 = load i32, ptr addrspace(1) %call.i25, align 4, !tbaa !2
  %elements3.i137 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 8
  %elements4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %107, i64 8
  %110 = zext i32 %109 to i64
  %111 = zext nneg i32 %108 to i64
  br label %for.body.i138

for.body.i138:                                    ; preds = %checked.exit22.i, %for.body.lr.ph.i135
  %indvars.iv = phi i64 [ %indvars.iv.next, %checked.exit22.i ], [ 0, %for.body.lr.ph.i135 ]
  %exitcond.not.i139 = icmp eq i64 %indvars.iv, %110
  br i1 %exitcond.not.i139, label %if.then.i.i144, label %checked.exit19.i

if.then.i.i144:                                   ; preds = %for.body.i138
  tail call void @llvm.trap()
  unreachable

checked.exit19.i:                                 ; preds = %for.body.i138
  %arrayidx8.i140 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements4.i, i64 %indvars.iv
  %112 = load i8, ptr addrspace(1) %arrayidx8.i140, align 1, !tbaa !19
  %cmp.not.i20.i = icmp ult i8 %112, 12
  br i1 %cmp.not.i20.i, label %checked.exit22.i, label %if.then.i21.i

if.then.i21.i:                                    ; preds = %checked.exit19.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit19.i
  %arrayidx.i141 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements16.i, i64 %indvars.iv
  %113 = load i32, ptr addrspace(1) %arrayidx.i141, align 4, !tbaa !2
  %conv.i142 = sext i32 %113 to i64
  %conv9.i = zext nneg i8 %112 to i64
  %arrayidx13.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements3.i137, i64 %conv9.i
  %114 = load i64, ptr addrspace(1) %arrayidx13.i, align 8, !tbaa !34
  %add.i143 = add i64 %114, %conv.i142
  store i64 %add.i143, ptr addrspace(1) %arrayidx13.i, align 8, !tbaa !34
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next, %111
  br i1 %exitcond33.not.i, label %best_group.exit, label %for.body.i138, !llvm.loop !35

best_group.exit:                                  ; preds = %checked.exit22.i, %if.then
  %elements20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 8
  %arrayidx24.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 16
  %115 = load i64, ptr addrspace(1) %arrayidx24.i, align 8, !tbaa !34
  %116 = load i64, ptr addrspace(1) %elements20.i, align 8, !tbaa !34
  %cmp30.i = icmp sgt i64 %115, %116
  %spec.select.i134 = zext i1 %cmp30.i to i32
  %arrayidx24.1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 24
  %117 = load i64, ptr addrspace(1) %arrayidx24.1.i, align 8, !tbaa !34
  %idxprom28.1.i = zext i1 %cmp30.i to i64
  %arrayidx29.1.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements20.i, i64 %idxprom28.1.i
  %118 = load i64, ptr addrspace(1) %arrayidx29.1.i, align 8, !tbaa !34
  %cmp30.1.i = icmp sgt i64 %117, %118
  %spec.select.1.i = select i1 %cmp30.1.i, i32 2, i32 %spec.select.i134
  %arrayidx24.2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 32
  %119 = load i64, ptr addrspace(1) %arrayidx24.2.i, align 8, !tbaa !34
  %idxprom28.2.i = zext nneg i32 %spec.select.1.i to i64
  %arrayidx29.2.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements20.i, i64 %idxprom28.2.i
  %120 = load i64, ptr addrspace(1) %arrayidx29.2.i, align 8, !tbaa !34
  %cmp30.2.i = icmp sgt i64 %119, %120
  %spec.select.2.i = select i1 %cmp30.2.i, i32 3, i32 %spec.select.1.i
  %arrayidx24.3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 40
  %121 = load i64, ptr addrspace(1) %arrayidx24.3.i, align 8, !tbaa !34
  %idxprom28.3.i = zext nneg i32 %spec.select.2.i to i64
  %arrayidx29.3.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements20.i, i64 %idxprom28.3.i
  %122 = load i64, ptr addrspace(1) %arrayidx29.3.i, align 8, !tbaa !34
  %cmp30.3.i = icmp sgt i64 %121, %122
  %spec.select.3.i = select i1 %cmp30.3.i, i32 4, i32 %spec.select.2.i
  %arrayidx24.4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 48
  %123 = load i64, ptr addrspace(1) %arrayidx24.4.i, align 8, !tbaa !34
  %idxprom28.4.i = zext nneg i32 %spec.select.3.i to i64
  %arrayidx29.4.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements20.i, i64 %idxprom28.4.i
  %124 = load i64, ptr addrspace(1) %arrayidx29.4.i, align 8, !tbaa !34
  %cmp30.4.i = icmp sgt i64 %123, %124
  %spec.select.4.i = select i1 %cmp30.4.i, i32 5, i32 %spec.select.3.i
  %arrayidx24.5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 56
  %125 = load i64, ptr addrspace(1) %arrayidx24.5.i, align 8, !tbaa !34
  %idxprom28.5.i = zext nneg i32 %spec.select.4.i to i64
  %arrayidx29.5.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements20.i, i64 %idxprom28.5.i
  %126 = load i64, ptr addrspace(1) %arrayidx29.5.i, align 8, !tbaa !34
  %cmp30.5.i = icmp sgt i64 %125, %126
  %spec.select.5.i = select i1 %cmp30.5.i, i32 6, i32 %spec.select.4.i
  %arrayidx24.6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 64
  %127 = load i64, ptr addrspace(1) %arrayidx24.6.i, align 8, !tbaa !34
  %idxprom28.6.i = zext nneg i32 %spec.select.5.i to i64
  %arrayidx29.6.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements20.i, i64 %idxprom28.6.i
  %128 = load i64, ptr addrspace(1) %arrayidx29.6.i, align 8, !tbaa !34
  %cmp30.6.i = icmp sgt i64 %127, %128
  %spec.select.6.i = select i1 %cmp30.6.i, i32 7, i32 %spec.select.5.i
  %arrayidx24.7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 72
  %129 = load i64, ptr addrspace(1) %arrayidx24.7.i, align 8, !tbaa !34
  %idxprom28.7.i = zext nneg i32 %spec.select.6.i to i64
  %arrayidx29.7.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements20.i, i64 %idxprom28.7.i
  %130 = load i64, ptr addrspace(1) %arrayidx29.7.i, align 8, !tbaa !34
  %cmp30.7.i = icmp sgt i64 %129, %130
  %spec.select.7.i = select i1 %cmp30.7.i, i32 8, i32 %spec.select.6.i
  %arrayidx24.8.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 80
  %131 = load i64, ptr addrspace(1) %arrayidx24.8.i, align 8, !tbaa !34
  %idxprom28.8.i = zext nneg i32 %spec.select.7.i to i64
  %arrayidx29.8.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements20.i, i64 %idxprom28.8.i
  %132 = load i64, ptr addrspace(1) %arrayidx29.8.i, align 8, !tbaa !34
  %cmp30.8.i = icmp sgt i64 %131, %132
  %spec.select.8.i = select i1 %cmp30.8.i, i32 9, i32 %spec.select.7.i
  %arrayidx24.9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 88
  %133 = load i64, ptr addrspace(1) %arrayidx24.9.i, align 8, !tbaa !34
  %idxprom28.9.i = zext nneg i32 %spec.select.8.i to i64
  %arrayidx29.9.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements20.i, i64 %idxprom28.9.i
  %134 = load i64, ptr addrspace(1) %arrayidx29.9.i, align 8, !tbaa !34
  %cmp30.9.i = icmp sgt i64 %133, %134
  %arrayidx24.10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i133, i64 96
  %135 = load i64, ptr addrspace(1) %arrayidx24.10.i, align 8, !tbaa !34
  %136 = zext nneg i32 %spec.select.8.i to i64
  %idxprom28.10.i = select i1 %cmp30.9.i, i64 10, i64 %136
  %arrayidx29.10.i = getelementptr inbounds nuw i64, ptr addrspace(1) %elements20.i, i64 %idxprom28.10.i
  %137 = load i64, ptr addrspace(1) %arrayidx29.10.i, align 8, !tbaa !34
  %cmp30.10.i = icmp sgt i64 %135, %137
  %conv26 = select i1 %cmp30.10.i, i64 11, i64 %idxprom28.10.i
  %add27 = add i64 %conv26, %add18
  br label %if.end

if.end:                                           ; preds = %best_group.exit, %covariance.exit
  %138 = phi ptr addrspace(1) [ %.pre, %best_group.exit ], [ %93, %covariance.exit ]
  %figures.1 = phi i64 [ %add27, %best_group.exit ], [ %add18, %covariance.exit ]
  %inc = add nuw nsw i64 %report.0191, 1
  %exitcond207.not = icmp eq i64 %inc, %reports
  br i1 %exitcond207.not, label %for.cond.cleanup, label %for.body, !llvm.loop !36
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

declare dso_local void @print_f64(double noundef) local_unnamed_addr #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #4

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #5 = { nobuiltin nounwind "no-builtins" }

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
!10 = !{!"", !11, i64 0, !11, i64 8, !11, i64 16, !11, i64 24, !11, i64 32, !11, i64 40}
!11 = !{!"any pointer", !4, i64 0}
!12 = !{!10, !11, i64 8}
!13 = !{!10, !11, i64 16}
!14 = !{!10, !11, i64 24}
!15 = !{!10, !11, i64 32}
!16 = !{!10, !11, i64 40}
!17 = !{!18, !18, i64 0}
!18 = !{!"short", !4, i64 0}
!19 = !{!4, !4, i64 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"double", !4, i64 0}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = distinct !{!24, !23}
!25 = distinct !{!25, !23}
!26 = distinct !{!26, !23}
!27 = distinct !{!27, !23}
!28 = distinct !{!28, !23}
!29 = distinct !{!29, !30}
!30 = !{!"llvm.loop.unroll.disable"}
!31 = distinct !{!31, !23}
!32 = distinct !{!32, !30}
!33 = distinct !{!33, !23}
!34 = !{!8, !8, i64 0}
!35 = distinct !{!35, !23}
!36 = distinct !{!36, !23}
