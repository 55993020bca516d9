; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.OrderClass = type { ptr }
%struct.PredicateClass = type { ptr }
%struct.FunctionClass = type { ptr }

@ByName = internal constant %struct.OrderClass { ptr @by_name_compare }, align 8
@NewestFirst = internal constant %struct.OrderClass { ptr @newest_first_compare }, align 8
@Allowed_class = internal constant %struct.PredicateClass { ptr @allowed_test }, align 8
@Attempt_class = internal constant %struct.FunctionClass { ptr @attempt_apply }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #8
  store i64 127, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #8
  %call2 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #8
  store ptr @ByName, ptr addrspace(1) %call2, align 8, !tbaa !9
  %by_name = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 8
  store ptr addrspace(1) %call2, ptr addrspace(1) %by_name, align 8, !tbaa !13
  %cmp = icmp slt i64 %n, 80
  br i1 %cmp, label %cond.end, label %for.body.lr.ph

cond.end:                                         ; preds = %entry
  %div = sdiv i64 %n, 2
  %0 = trunc i64 %div to i32
  %1 = add i32 %0, 10
  %cmp331 = icmp sgt i64 %n, 0
  br i1 %cmp331, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry, %cond.end
  %cond41 = phi i32 [ %1, %cond.end ], [ 80, %entry ]
  %cmp26.i = icmp sgt i32 %cond41, 0
  %tries9 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 16
  br label %for.body

for.cond.cleanup:                                 ; preds = %cleanup, %cond.end
  %digest.0.lcssa = phi i64 [ 0, %cond.end ], [ %digest.1, %cleanup ]
  %tries.0.lcssa = phi i64 [ 0, %cond.end ], [ %add16, %cleanup ]
  %solved.0.lcssa = phi i64 [ 0, %cond.end ], [ %solved.1, %cleanup ]
  tail call void @print_i64(i64 noundef %solved.0.lcssa) #8
  tail call void @print_i64(i64 noundef %tries.0.lcssa) #8
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #8
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %cleanup
  %solved.035 = phi i64 [ 0, %for.body.lr.ph ], [ %solved.1, %cleanup ]
  %tries.034 = phi i64 [ 0, %for.body.lr.ph ], [ %add16, %cleanup ]
  %project.033 = phi i64 [ 0, %for.body.lr.ph ], [ %inc33, %cleanup ]
  %digest.032 = phi i64 [ 0, %for.body.lr.ph ], [ %digest.1, %cleanup ]
  %rem.urem = urem i64 %project.033, 200
  %cmp5 = icmp eq i64 %rem.urem, 0
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %2 = load ptr addrspace(1), ptr addrspace(1) %by_name, align 8, !tbaa !13
  %call.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #8
  store ptr @NewestFirst, ptr addrspace(1) %call.i22, align 8, !tbaa !9
  br i1 %cmp26.i, label %for.body.i, label %random_registry.exit

for.body.i:                                       ; preds = %if.then, %name_of.exit.i
  %registry.028.i = phi ptr addrspace(1) [ %call14.i, %name_of.exit.i ], [ null, %if.then ]
  %package.027.i = phi i32 [ %inc16.i, %name_of.exit.i ], [ 0, %if.then ]
  %3 = urem i32 %package.027.i, 5
  %4 = add nuw nsw i32 %3, 4
  %5 = zext nneg i32 %4 to i64
  %6 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %6, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 6
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %conv4.i.i = trunc nuw nsw i64 %shr3.i.i to i32
  %7 = add nuw nsw i32 %conv4.i.i, 2
  br label %for.body5.i

for.body.lr.ph.i.split.i:                         ; preds = %for.body5.i
  %8 = urem i32 %package.027.i, 5
  %9 = add nuw nsw i32 %8, 4
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #8
  store i32 %9, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %elements.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  %xtraiter = and i64 %5, 1
  %mul.i15.i = mul i32 %package.027.i, 37
  %add1.i.i = add i32 %mul.i15.i, 11
  %unroll_iter = and i64 %5, 14
  br label %for.body.i.i

for.body.i.i:                                     ; preds = %for.body.i.i, %for.body.lr.ph.i.split.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.lr.ph.i.split.i ], [ %indvars.iv.next.i.i.1, %for.body.i.i ]
  %code.010.i.i = phi i32 [ %add1.i.i, %for.body.lr.ph.i.split.i ], [ %div.i.i.1, %for.body.i.i ]
  %niter = phi i64 [ 0, %for.body.lr.ph.i.split.i ], [ %niter.next.1, %for.body.i.i ]
  %rem2.i.i = srem i32 %code.010.i.i, 7
  %10 = trunc nsw i32 %rem2.i.i to i8
  %conv.i.i = add nsw i8 %10, 97
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i.i
  store i8 %conv.i.i, ptr addrspace(1) %arrayidx.i.i, align 1, !tbaa !17
  %div.i.i = sdiv i32 %code.010.i.i, 7
  %rem2.i.i.1 = srem i32 %div.i.i, 7
  %11 = trunc nsw i32 %rem2.i.i.1 to i8
  %conv.i.i.1 = add nsw i8 %11, 97
  %12 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i.i
  %arrayidx.i.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 1
  store i8 %conv.i.i.1, ptr addrspace(1) %arrayidx.i.i.1, align 1, !tbaa !17
  %indvars.iv.next.i.i.1 = add nuw nsw i64 %indvars.iv.i.i, 2
  %div.i.i.1 = sdiv i32 %code.010.i.i, 49
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1 = icmp eq i64 %niter.next.1, %unroll_iter
  br i1 %niter.ncmp.1, label %name_of.exit.i.unr-lcssa, label %for.body.i.i, !llvm.loop !18

name_of.exit.i.unr-lcssa:                         ; preds = %for.body.i.i
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %name_of.exit.i, label %for.body.i.i.epil.preheader

for.body.i.i.epil.preheader:                      ; preds = %name_of.exit.i.unr-lcssa
  %lcmp.mod42 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod42)
  %rem2.i.i.epil = srem i32 %div.i.i.1, 7
  %13 = trunc nsw i32 %rem2.i.i.epil to i8
  %conv.i.i.epil = add nsw i8 %13, 97
  %arrayidx.i.i.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.next.i.i.1
  store i8 %conv.i.i.epil, ptr addrspace(1) %arrayidx.i.i.epil, align 1, !tbaa !17
  br label %name_of.exit.i

name_of.exit.i:                                   ; preds = %name_of.exit.i.unr-lcssa, %for.body.i.i.epil.preheader
  %call14.i = tail call fastcc ptr addrspace(1) @put(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %registry.028.i, ptr addrspace(1) noundef %call.i.i.i, ptr addrspace(1) noundef %call12.i) #9
  %inc16.i = add i32 %package.027.i, 1
  %exitcond30.not.i = icmp eq i32 %inc16.i, %cond41
  br i1 %exitcond30.not.i, label %random_registry.exit, label %for.body.i, !llvm.loop !20

for.body5.i:                                      ; preds = %for.body5.i, %for.body.i
  %i.025.i = phi i32 [ 0, %for.body.i ], [ %inc.i, %for.body5.i ]
  %releases.024.i = phi ptr addrspace(1) [ null, %for.body.i ], [ %call12.i, %for.body5.i ]
  %call6.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #8
  %rem.i = urem i32 %i.025.i, 3
  %add7.i = add nuw nsw i32 %rem.i, 1
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 12) #8
  store i32 %add7.i, ptr addrspace(1) %call.i.i, align 4, !tbaa !21
  %14 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i.i = mul i64 %14, 6364136223846793005
  %add.i.i.i.i = add i64 %mul.i.i.i.i, 1442695040888963407
  %15 = lshr i64 %add.i.i.i.i, 61
  %conv4.i.i.i = trunc nuw nsw i64 %15 to i32
  %minor.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 4
  store i32 %conv4.i.i.i, ptr addrspace(1) %minor.i.i, align 4, !tbaa !23
  %mul.i.i5.i.i = mul i64 %add.i.i.i.i, 6364136223846793005
  %add.i.i6.i.i = add i64 %mul.i.i5.i.i, 1442695040888963407
  %16 = lshr i64 %add.i.i6.i.i, 62
  %conv4.i10.i.i = trunc nuw nsw i64 %16 to i32
  %patch.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store i32 %conv4.i10.i.i, ptr addrspace(1) %patch.i.i, align 4, !tbaa !24
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call6.i, align 8, !tbaa !25
  %mul.i.i17.i = mul i64 %add.i.i6.i.i, 6364136223846793005
  %add.i.i18.i = add i64 %mul.i.i17.i, 1442695040888963407
  store i64 %add.i.i18.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %17 = lshr i64 %add.i.i18.i, 62
  %conv4.i22.i = trunc nuw nsw i64 %17 to i32
  %call10.i = tail call fastcc ptr addrspace(1) @random_needs(ptr addrspace(1) noundef %call.i, i32 noundef %package.027.i, i32 noundef %conv4.i22.i) #9
  %needs.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i, i64 8
  store ptr addrspace(1) %call10.i, ptr addrspace(1) %needs.i, align 8, !tbaa !28
  %18 = load ptr addrspace(1), ptr addrspace(1) %call6.i, align 8, !tbaa !25
  %call12.i = tail call fastcc ptr addrspace(1) @put(ptr addrspace(1) noundef %call.i22, ptr addrspace(1) noundef %releases.024.i, ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %call6.i) #9
  %inc.i = add nuw nsw i32 %i.025.i, 1
  %exitcond.not.i = icmp eq i32 %i.025.i, %7
  br i1 %exitcond.not.i, label %for.body.lr.ph.i.split.i, label %for.body5.i, !llvm.loop !29

random_registry.exit:                             ; preds = %name_of.exit.i, %if.then
  %registry.0.lcssa.i = phi ptr addrspace(1) [ null, %if.then ], [ %call14.i, %name_of.exit.i ]
  store ptr addrspace(1) %registry.0.lcssa.i, ptr addrspace(1) %call1, align 8, !tbaa !30
  br label %if.end

if.end:                                           ; preds = %random_registry.exit, %for.body
  store i32 0, ptr addrspace(1) %tries9, align 8, !tbaa !31
  %19 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i23 = mul i64 %19, 6364136223846793005
  %add.i.i24 = add i64 %mul.i.i23, 1442695040888963407
  store i64 %add.i.i24, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i24, 32
  %mul.i = mul nuw nsw i64 %shr.i, 5
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %add11 = add nuw nsw i32 %conv4.i, 2
  %call12 = tail call fastcc ptr addrspace(1) @random_needs(ptr addrspace(1) noundef %call.i, i32 noundef %cond41, i32 noundef %add11) #9
  %call13 = tail call fastcc ptr addrspace(1) @solve(ptr addrspace(1) noundef %call1, ptr addrspace(1) noundef %call12, ptr addrspace(1) noundef null) #9
  %20 = load i32, ptr addrspace(1) %tries9, align 8, !tbaa !31
  %conv15 = sext i32 %20 to i64
  %add16 = add i64 %tries.034, %conv15
  %tobool.not = icmp eq ptr addrspace(1) %call13, null
  br i1 %tobool.not, label %cleanup, label %if.end18

if.end18:                                         ; preds = %if.end
  %inc = add i64 %solved.035, 1
  %21 = load ptr addrspace(1), ptr addrspace(1) %call13, align 8, !tbaa !32
  %call19 = tail call fastcc ptr addrspace(1) @values(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef null) #9
  %tobool21.not28 = icmp eq ptr addrspace(1) %call19, null
  br i1 %tobool21.not28, label %cleanup, label %for.body23

for.body23:                                       ; preds = %if.end18, %for.body23
  %cell.030 = phi ptr addrspace(1) [ %26, %for.body23 ], [ %call19, %if.end18 ]
  %digest.229 = phi i64 [ %add31, %for.body23 ], [ %digest.032, %if.end18 ]
  %22 = load ptr addrspace(1), ptr addrspace(1) %cell.030, align 8, !tbaa !34
  %mul = mul i64 %digest.229, 31
  %23 = load i32, ptr addrspace(1) %22, align 4, !tbaa !21
  %mul24 = mul i32 %23, 100
  %conv25 = sext i32 %mul24 to i64
  %add26 = add i64 %mul, %conv25
  %minor = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 4
  %24 = load i32, ptr addrspace(1) %minor, align 4, !tbaa !23
  %mul27 = mul i32 %24, 10
  %conv28 = sext i32 %mul27 to i64
  %add29 = add i64 %add26, %conv28
  %patch = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %25 = load i32, ptr addrspace(1) %patch, align 4, !tbaa !24
  %conv30 = sext i32 %25 to i64
  %add31 = add i64 %add29, %conv30
  %tail = getelementptr inbounds nuw i8, ptr addrspace(1) %cell.030, i64 8
  %26 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !36
  %tobool21.not = icmp eq ptr addrspace(1) %26, null
  br i1 %tobool21.not, label %cleanup, label %for.body23, !llvm.loop !37

cleanup:                                          ; preds = %for.body23, %if.end18, %if.end
  %digest.1 = phi i64 [ %digest.032, %if.end ], [ %digest.032, %if.end18 ], [ %add31, %for.body23 ]
  %solved.1 = phi i64 [ %solved.035, %if.end ], [ %inc, %if.end18 ], [ %inc, %for.body23 ]
  %inc33 = add nuw nsw i64 %project.033, 1
  %exitcond.not = icmp eq i64 %inc33, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !38
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @solve(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef %needs, ptr addrspace(1) noundef %chosen) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not64 = icmp eq ptr addrspace(1) %needs, null
  br i1 %tobool.not64, label %if.then, label %if.end.lr.ph

if.end.lr.ph:                                     ; preds = %entry
  %by_name = getelementptr inbounds nuw i8, ptr addrspace(1) %solver, i64 8
  %tobool.not10.i = icmp eq ptr addrspace(1) %chosen, null
  br label %if.end

if.then:                                          ; preds = %cond.true, %entry
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 0) #8
  store ptr addrspace(1) %chosen, ptr addrspace(1) %call.i, align 8, !tbaa !32
  br label %return

if.end:                                           ; preds = %if.end.lr.ph, %cond.true
  %needs.tr65 = phi ptr addrspace(1) [ %needs, %if.end.lr.ph ], [ %8, %cond.true ]
  %0 = load ptr addrspace(1), ptr addrspace(1) %needs.tr65, align 8, !tbaa !34
  %1 = load ptr addrspace(1), ptr addrspace(1) %by_name, align 8, !tbaa !13
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !39
  br i1 %tobool.not10.i, label %if.end6, label %if.end.i

if.end.i:                                         ; preds = %if.end, %cond.false.i
  %map.tr11.i = phi ptr addrspace(1) [ %cond.i, %cond.false.i ], [ %chosen, %if.end ]
  %3 = load ptr, ptr addrspace(1) %1, align 8, !tbaa !9
  %4 = load ptr, ptr %3, align 8, !tbaa !41
  %key1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %map.tr11.i, i64 8
  %5 = load ptr addrspace(1), ptr addrspace(1) %key1.i, align 8, !tbaa !43
  %call.i22 = tail call i32 %4(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %5) #8
  %cmp.i = icmp eq i32 %call.i22, 0
  br i1 %cmp.i, label %find.exit, label %cond.false.i

cond.false.i:                                     ; preds = %if.end.i
  %cmp3.i = icmp slt i32 %call.i22, 0
  %cond.in.idx.i = select i1 %cmp3.i, i64 0, i64 24
  %cond.in.i = getelementptr inbounds nuw i8, ptr addrspace(1) %map.tr11.i, i64 %cond.in.idx.i
  %cond.i = load ptr addrspace(1), ptr addrspace(1) %cond.in.i, align 8, !tbaa !45
  %tobool.not.i = icmp eq ptr addrspace(1) %cond.i, null
  br i1 %tobool.not.i, label %if.end6, label %if.end.i

find.exit:                                        ; preds = %if.end.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %map.tr11.i, i64 16
  %6 = load ptr addrspace(1), ptr addrspace(1) %value.i, align 8, !tbaa !46
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 0) #8
  store ptr addrspace(1) %6, ptr addrspace(1) %call.i.i, align 8, !tbaa !32
  %tobool2.not = icmp eq ptr addrspace(1) %call.i.i, null
  br i1 %tobool2.not, label %if.end6, label %if.then3

if.then3:                                         ; preds = %find.exit
  %range = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %7 = load ptr addrspace(1), ptr addrspace(1) %range, align 8, !tbaa !47
  %call4 = tail call fastcc zeroext i1 @allows(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %6) #9
  br i1 %call4, label %cond.true, label %return

cond.true:                                        ; preds = %if.then3
  %tail = getelementptr inbounds nuw i8, ptr addrspace(1) %needs.tr65, i64 8
  %8 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !36
  %tobool.not = icmp eq ptr addrspace(1) %8, null
  br i1 %tobool.not, label %if.then, label %if.end

if.end6:                                          ; preds = %if.end, %find.exit, %cond.false.i
  %needs.tr6576 = phi ptr addrspace(1) [ %needs.tr65, %cond.false.i ], [ %needs.tr65, %find.exit ], [ %needs, %if.end ]
  %9 = load ptr addrspace(1), ptr addrspace(1) %by_name, align 8, !tbaa !13
  %10 = load ptr addrspace(1), ptr addrspace(1) %solver, align 8, !tbaa !30
  %11 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !39
  %tobool.not10.i23 = icmp eq ptr addrspace(1) %10, null
  br i1 %tobool.not10.i23, label %return, label %if.end.i24

if.end.i24:                                       ; preds = %if.end6, %cond.false.i29
  %map.tr11.i25 = phi ptr addrspace(1) [ %cond.i33, %cond.false.i29 ], [ %10, %if.end6 ]
  %12 = load ptr, ptr addrspace(1) %9, align 8, !tbaa !9
  %13 = load ptr, ptr %12, align 8, !tbaa !41
  %key1.i26 = getelementptr inbounds nuw i8, ptr addrspace(1) %map.tr11.i25, i64 8
  %14 = load ptr addrspace(1), ptr addrspace(1) %key1.i26, align 8, !tbaa !43
  %call.i27 = tail call i32 %13(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %14) #8
  %cmp.i28 = icmp eq i32 %call.i27, 0
  br i1 %cmp.i28, label %find.exit39, label %cond.false.i29

cond.false.i29:                                   ; preds = %if.end.i24
  %cmp3.i30 = icmp slt i32 %call.i27, 0
  %cond.in.idx.i31 = select i1 %cmp3.i30, i64 0, i64 24
  %cond.in.i32 = getelementptr inbounds nuw i8, ptr addrspace(1) %map.tr11.i25, i64 %cond.in.idx.i31
  %cond.i33 = load ptr addrspace(1), ptr addrspace(1) %cond.in.i32, align 8, !tbaa !45
  %tobool.not.i34 = icmp eq ptr addrspace(1) %cond.i33, null
  br i1 %tobool.not.i34, label %return, label %if.end.i24

find.exit39:                                      ; preds = %if.end.i24
  %value.i37 = getelementptr inbounds nuw i8, ptr addrspace(1) %map.tr11.i25, i64 16
  %15 = load ptr addrspace(1), ptr addrspace(1) %value.i37, align 8, !tbaa !46
  %call.i.i38 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 0) #8
  store ptr addrspace(1) %15, ptr addrspace(1) %call.i.i38, align 8, !tbaa !32
  %tobool10.not = icmp eq ptr addrspace(1) %call.i.i38, null
  br i1 %tobool10.not, label %return, label %if.end12

if.end12:                                         ; preds = %find.exit39
  %call13 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call13, i64 8
  store ptr @Allowed_class, ptr addrspace(1) %class, align 8, !tbaa !48
  %range14 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %16 = load ptr addrspace(1), ptr addrspace(1) %range14, align 8, !tbaa !47
  store ptr addrspace(1) %16, ptr addrspace(1) %call13, align 8, !tbaa !51
  %call17 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #8
  %class18 = getelementptr inbounds nuw i8, ptr addrspace(1) %call17, i64 24
  store ptr @Attempt_class, ptr addrspace(1) %class18, align 8, !tbaa !54
  store ptr addrspace(1) %solver, ptr addrspace(1) %call17, align 8, !tbaa !57
  %needs21 = getelementptr inbounds nuw i8, ptr addrspace(1) %call17, i64 8
  store ptr addrspace(1) %needs.tr6576, ptr addrspace(1) %needs21, align 8, !tbaa !60
  %chosen22 = getelementptr inbounds nuw i8, ptr addrspace(1) %call17, i64 16
  store ptr addrspace(1) %chosen, ptr addrspace(1) %chosen22, align 8, !tbaa !61
  %17 = load ptr addrspace(1), ptr addrspace(1) %call.i.i38, align 8, !tbaa !32
  %call24 = tail call fastcc ptr addrspace(1) @values(ptr addrspace(1) noundef %17, ptr addrspace(1) noundef null) #9
  %call25 = tail call fastcc ptr addrspace(1) @filter(ptr addrspace(1) noundef %call13, ptr addrspace(1) noundef %call24) #9
  %tobool.not6.i = icmp eq ptr addrspace(1) %call25, null
  br i1 %tobool.not6.i, label %return, label %if.end.i40

if.end.i40:                                       ; preds = %if.end12, %cond.false.i43
  %list.tr7.i = phi ptr addrspace(1) [ %21, %cond.false.i43 ], [ %call25, %if.end12 ]
  %18 = load ptr, ptr addrspace(1) %class18, align 8, !tbaa !54
  %19 = load ptr, ptr %18, align 8, !tbaa !62
  %20 = load ptr addrspace(1), ptr addrspace(1) %list.tr7.i, align 8, !tbaa !34
  %call.i41 = tail call ptr addrspace(1) %19(ptr addrspace(1) noundef %call17, ptr addrspace(1) noundef %20) #8
  %tobool1.not.i = icmp eq ptr addrspace(1) %call.i41, null
  br i1 %tobool1.not.i, label %cond.false.i43, label %return

cond.false.i43:                                   ; preds = %if.end.i40
  %tail.i = getelementptr inbounds nuw i8, ptr addrspace(1) %list.tr7.i, i64 8
  %21 = load ptr addrspace(1), ptr addrspace(1) %tail.i, align 8, !tbaa !36
  %tobool.not.i44 = icmp eq ptr addrspace(1) %21, null
  br i1 %tobool.not.i44, label %return, label %if.end.i40

return:                                           ; preds = %if.then3, %cond.false.i29, %cond.false.i43, %if.end.i40, %if.end6, %if.end12, %find.exit39, %if.then
  %retval.0 = phi ptr addrspace(1) [ %call.i, %if.then ], [ null, %cond.false.i43 ], [ null, %cond.false.i29 ], [ null, %if.end6 ], [ null, %find.exit39 ], [ null, %if.end12 ], [ %call.i41, %if.end.i40 ], [ null, %if.then3 ]
  ret ptr addrspace(1) %retval.0
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @random_needs(ptr addrspace(1) noundef captures(none) %random, i32 noundef %packages, i32 noundef %count) unnamed_addr #0 gc "statepoint-example" {
entry:
  %cmp = icmp eq i32 %packages, 0
  %cmp1 = icmp eq i32 %count, 0
  %or.cond = or i1 %cmp, %cmp1
  br i1 %or.cond, label %common.ret14, label %if.end

if.end:                                           ; preds = %entry
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #8
  %0 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i = mul i64 %0, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %conv.i = sext i32 %packages to i64
  %mul.i = mul nsw i64 %shr.i, %conv.i
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw i64 %shr3.i to i32
  %rem.i = srem i32 %conv4.i, 5
  %add.i = add nsw i32 %rem.i, 4
  %narrow.i.i = add nsw i32 %rem.i, 19
  %1 = and i32 %narrow.i.i, 24
  %and.i.i = zext nneg i32 %1 to i64
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #8
  store i32 %add.i, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %cmp8.i = icmp sgt i32 %rem.i, -4
  br i1 %cmp8.i, label %for.body.lr.ph.i, label %name_of.exit

for.body.lr.ph.i:                                 ; preds = %if.end
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  %2 = zext nneg i32 %add.i to i64
  %3 = add nsw i64 %2, -1
  %umin = tail call i64 @llvm.umin.i64(i64 %3, i64 %2)
  %.not = icmp eq i64 %umin, %2
  br i1 %.not, label %if.then.i.i, label %for.body.lr.ph.i.split

for.body.lr.ph.i.split:                           ; preds = %for.body.lr.ph.i
  %mul.i8 = mul i32 %conv4.i, 37
  %add1.i = add i32 %mul.i8, 11
  %xtraiter = and i64 %2, 1
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %for.body.i.epil.preheader, label %for.body.lr.ph.i.split.new

for.body.lr.ph.i.split.new:                       ; preds = %for.body.lr.ph.i.split
  %unroll_iter = and i64 %2, 2147483646
  br label %for.body.i

for.body.i:                                       ; preds = %for.body.i, %for.body.lr.ph.i.split.new
  %indvars.iv.i = phi i64 [ 0, %for.body.lr.ph.i.split.new ], [ %indvars.iv.next.i.1, %for.body.i ]
  %code.010.i = phi i32 [ %add1.i, %for.body.lr.ph.i.split.new ], [ %div.i.1, %for.body.i ]
  %niter = phi i64 [ 0, %for.body.lr.ph.i.split.new ], [ %niter.next.1, %for.body.i ]
  %rem2.i = srem i32 %code.010.i, 7
  %5 = trunc nsw i32 %rem2.i to i8
  %conv.i9 = add nsw i8 %5, 97
  %arrayidx.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  store i8 %conv.i9, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !17
  %div.i = sdiv i32 %code.010.i, 7
  %rem2.i.1 = srem i32 %div.i, 7
  %6 = trunc nsw i32 %rem2.i.1 to i8
  %conv.i9.1 = add nsw i8 %6, 97
  %7 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  %arrayidx.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 1
  store i8 %conv.i9.1, ptr addrspace(1) %arrayidx.i.1, align 1, !tbaa !17
  %indvars.iv.next.i.1 = add nuw nsw i64 %indvars.iv.i, 2
  %div.i.1 = sdiv i32 %code.010.i, 49
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1 = icmp eq i64 %niter.next.1, %unroll_iter
  br i1 %niter.ncmp.1, label %name_of.exit.loopexit.unr-lcssa, label %for.body.i, !llvm.loop !18

if.then.i.i:                                      ; preds = %for.body.lr.ph.i
  tail call void @llvm.trap()
  unreachable

name_of.exit.loopexit.unr-lcssa:                  ; preds = %for.body.i
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %name_of.exit, label %for.body.i.epil.preheader

for.body.i.epil.preheader:                        ; preds = %name_of.exit.loopexit.unr-lcssa, %for.body.lr.ph.i.split
  %indvars.iv.i.epil.init = phi i64 [ 0, %for.body.lr.ph.i.split ], [ %indvars.iv.next.i.1, %name_of.exit.loopexit.unr-lcssa ]
  %code.010.i.epil.init = phi i32 [ %add1.i, %for.body.lr.ph.i.split ], [ %div.i.1, %name_of.exit.loopexit.unr-lcssa ]
  %lcmp.mod13 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod13)
  %rem2.i.epil = srem i32 %code.010.i.epil.init, 7
  %8 = trunc nsw i32 %rem2.i.epil to i8
  %conv.i9.epil = add nsw i8 %8, 97
  %arrayidx.i.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i.epil.init
  store i8 %conv.i9.epil, ptr addrspace(1) %arrayidx.i.epil, align 1, !tbaa !17
  br label %name_of.exit

name_of.exit:                                     ; preds = %for.body.i.epil.preheader, %name_of.exit.loopexit.unr-lcssa, %if.end
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call, align 8, !tbaa !39
  %9 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %9, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  %mul.i.i9.i = mul i64 %add.i.i.i, 6364136223846793005
  %add.i.i10.i = add i64 %mul.i.i9.i, 1442695040888963407
  store i64 %add.i.i10.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %10 = lshr i64 %add.i.i10.i, 63
  %conv4.i14.i = trunc nuw nsw i64 %10 to i32
  %add.i10 = add nuw nsw i32 %conv4.i14.i, 1
  %call.i.i11 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 12) #8
  store i32 %add.i10, ptr addrspace(1) %call.i.i11, align 4, !tbaa !21
  %11 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i.i.i = mul i64 %11, 6364136223846793005
  %add.i.i.i.i = add i64 %mul.i.i.i.i, 1442695040888963407
  %12 = lshr i64 %add.i.i.i.i, 63
  %conv4.i.i.i = trunc nuw nsw i64 %12 to i32
  %minor.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i11, i64 4
  store i32 %conv4.i.i.i, ptr addrspace(1) %minor.i.i, align 4, !tbaa !23
  %mul.i.i5.i.i = mul i64 %add.i.i.i.i, 6364136223846793005
  %add.i.i6.i.i = add i64 %mul.i.i5.i.i, 1442695040888963407
  store i64 %add.i.i6.i.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %13 = lshr i64 %add.i.i6.i.i, 62
  %conv4.i10.i.i = trunc nuw nsw i64 %13 to i32
  %patch.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i11, i64 8
  store i32 %conv4.i10.i.i, ptr addrspace(1) %patch.i.i, align 4, !tbaa !24
  %cmp.i12 = icmp ult i64 %add.i.i.i, -6917529027641081856
  br i1 %cmp.i12, label %random_range.exit, label %if.end.i

if.end.i:                                         ; preds = %name_of.exit
  %14 = icmp samesign ult i64 %add.i.i.i, -4611686018427387904
  %call.i17.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 12) #8
  store i32 3, ptr addrspace(1) %call.i17.i, align 4, !tbaa !21
  %15 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i.i18.i = mul i64 %15, 6364136223846793005
  %add.i.i.i19.i = add i64 %mul.i.i.i18.i, 1442695040888963407
  %shr.i.i20.i = lshr i64 %add.i.i.i19.i, 32
  %16 = select i1 %14, i64 3, i64 1
  %mul.i.i21.i = shl nuw nsw i64 %shr.i.i20.i, %16
  %shr3.i.i22.i = lshr i64 %mul.i.i21.i, 32
  %conv4.i.i23.i = trunc nuw nsw i64 %shr3.i.i22.i to i32
  %minor.i24.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17.i, i64 4
  store i32 %conv4.i.i23.i, ptr addrspace(1) %minor.i24.i, align 4, !tbaa !23
  %mul.i.i5.i25.i = mul i64 %add.i.i.i19.i, 6364136223846793005
  %add.i.i6.i26.i = add i64 %mul.i.i5.i25.i, 1442695040888963407
  store i64 %add.i.i6.i26.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %17 = lshr i64 %add.i.i6.i26.i, 62
  %conv4.i10.i27.i = trunc nuw nsw i64 %17 to i32
  %patch.i28.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17.i, i64 8
  store i32 %conv4.i10.i27.i, ptr addrspace(1) %patch.i28.i, align 4, !tbaa !24
  %call.i29.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #8
  %tag1.i30.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29.i, i64 16
  %second3.i31.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29.i, i64 8
  %..i = select i1 %14, i32 0, i32 2
  %.54.i = select i1 %14, i32 1, i32 2
  %.55.i = select i1 %14, i32 3, i32 4
  store i32 %..i, ptr addrspace(1) %tag1.i30.i, align 8, !tbaa !64
  store ptr addrspace(1) %call.i.i11, ptr addrspace(1) %call.i29.i, align 8, !tbaa !66
  store ptr addrspace(1) null, ptr addrspace(1) %second3.i31.i, align 8, !tbaa !67
  %call.i32.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #8
  %tag1.i33.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i32.i, i64 16
  store i32 %.54.i, ptr addrspace(1) %tag1.i33.i, align 8, !tbaa !64
  store ptr addrspace(1) %call.i17.i, ptr addrspace(1) %call.i32.i, align 8, !tbaa !66
  %second3.i34.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i32.i, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %second3.i34.i, align 8, !tbaa !67
  br label %random_range.exit

common.ret14:                                     ; preds = %entry, %random_range.exit
  %common.ret14.op = phi ptr addrspace(1) [ %call.i, %random_range.exit ], [ null, %entry ]
  ret ptr addrspace(1) %common.ret14.op

random_range.exit:                                ; preds = %name_of.exit, %if.end.i
  %.sink.i = phi i32 [ 0, %name_of.exit ], [ %.55.i, %if.end.i ]
  %call.i29.sink.i = phi ptr addrspace(1) [ %call.i.i11, %name_of.exit ], [ %call.i29.i, %if.end.i ]
  %call.i32.sink.i = phi ptr addrspace(1) [ null, %name_of.exit ], [ %call.i32.i, %if.end.i ]
  %call.i35.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #8
  %tag1.i36.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i35.i, i64 16
  store i32 %.sink.i, ptr addrspace(1) %tag1.i36.i, align 8, !tbaa !64
  store ptr addrspace(1) %call.i29.sink.i, ptr addrspace(1) %call.i35.i, align 8, !tbaa !66
  %second3.i37.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i35.i, i64 8
  store ptr addrspace(1) %call.i32.sink.i, ptr addrspace(1) %second3.i37.i, align 8, !tbaa !67
  %range = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr addrspace(1) %call.i35.i, ptr addrspace(1) %range, align 8, !tbaa !47
  %sub = add i32 %count, -1
  %call5 = tail call fastcc ptr addrspace(1) @random_needs(ptr addrspace(1) noundef %random, i32 noundef %packages, i32 noundef %sub) #9
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #8
  store ptr addrspace(1) %call, ptr addrspace(1) %call.i, align 8, !tbaa !34
  %tail2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %call5, ptr addrspace(1) %tail2.i, align 8, !tbaa !36
  br label %common.ret14
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @values(ptr addrspace(1) noundef readonly captures(address_is_null) %map, ptr addrspace(1) noundef %after) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not5 = icmp eq ptr addrspace(1) %map, null
  br i1 %tobool.not5, label %cond.end, label %cond.true

cond.true:                                        ; preds = %entry, %cond.true
  %after.tr7 = phi ptr addrspace(1) [ %call.i, %cond.true ], [ %after, %entry ]
  %map.tr6 = phi ptr addrspace(1) [ %0, %cond.true ], [ %map, %entry ]
  %0 = load ptr addrspace(1), ptr addrspace(1) %map.tr6, align 8, !tbaa !68
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %map.tr6, i64 16
  %1 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !46
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %map.tr6, i64 24
  %2 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !69
  %call = tail call fastcc ptr addrspace(1) @values(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %after.tr7) #9
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #8
  store ptr addrspace(1) %1, ptr addrspace(1) %call.i, align 8, !tbaa !34
  %tail2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %call, ptr addrspace(1) %tail2.i, align 8, !tbaa !36
  %tobool.not = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not, label %cond.end, label %cond.true

cond.end:                                         ; preds = %cond.true, %entry
  %after.tr.lcssa = phi ptr addrspace(1) [ %after, %entry ], [ %call.i, %cond.true ]
  ret ptr addrspace(1) %after.tr.lcssa
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind memory(argmem: read, inaccessiblemem: write) uwtable
define internal i32 @by_name_compare(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %a, ptr addrspace(1) noundef readonly captures(none) %b) #2 gc "statepoint-example" {
entry:
  %0 = load i32, ptr addrspace(1) %a, align 4, !tbaa !2
  %cmp34 = icmp sgt i32 %0, 0
  %.pre = load i32, ptr addrspace(1) %b, align 4, !tbaa !2
  br i1 %cmp34, label %land.rhs.lr.ph, label %for.end

land.rhs.lr.ph:                                   ; preds = %entry
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 8
  %elements4 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 8
  %smax = tail call i32 @llvm.smax.i32(i32 %.pre, i32 0)
  br label %land.rhs

for.cond:                                         ; preds = %checked.exit19
  %inc = add nuw nsw i32 %i.035, 1
  %exitcond39.not = icmp eq i32 %inc, %0
  br i1 %exitcond39.not, label %for.end, label %land.rhs, !llvm.loop !70

land.rhs:                                         ; preds = %land.rhs.lr.ph, %for.cond
  %i.035 = phi i32 [ 0, %land.rhs.lr.ph ], [ %inc, %for.cond ]
  %exitcond.not = icmp eq i32 %i.035, %smax
  br i1 %exitcond.not, label %for.end, label %checked.exit

checked.exit:                                     ; preds = %land.rhs
  %exitcond38.not = icmp eq i32 %i.035, %.pre
  br i1 %exitcond38.not, label %if.then.i18, label %checked.exit19

if.then.i18:                                      ; preds = %checked.exit
  tail call void @llvm.trap()
  unreachable

checked.exit19:                                   ; preds = %checked.exit
  %idxprom = zext nneg i32 %i.035 to i64
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %idxprom
  %1 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !17
  %arrayidx8 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements4, i64 %idxprom
  %2 = load i8, ptr addrspace(1) %arrayidx8, align 1, !tbaa !17
  %cmp10.not = icmp eq i8 %1, %2
  br i1 %cmp10.not, label %for.cond, label %cleanup

cleanup:                                          ; preds = %checked.exit19
  %conv17 = sext i8 %1 to i32
  %conv23 = sext i8 %2 to i32
  %sub = sub nsw i32 %conv17, %conv23
  br label %cleanup27

for.end:                                          ; preds = %land.rhs, %for.cond, %entry
  %sub26 = sub i32 %0, %.pre
  br label %cleanup27

cleanup27:                                        ; preds = %cleanup, %for.end
  %retval.1 = phi i32 [ %sub26, %for.end ], [ %sub, %cleanup ]
  ret i32 %retval.1
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @put(ptr addrspace(1) noundef %order, ptr addrspace(1) noundef readonly captures(address_is_null) %map, ptr addrspace(1) noundef %key, ptr addrspace(1) noundef %value) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %map, null
  br i1 %tobool.not, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) null, ptr addrspace(1) %call.i, align 8, !tbaa !68
  %key2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %key, ptr addrspace(1) %key2.i, align 8, !tbaa !43
  %value3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr addrspace(1) %value, ptr addrspace(1) %value3.i, align 8, !tbaa !46
  %right4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i, align 8, !tbaa !69
  %height.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 32
  store i32 1, ptr addrspace(1) %height.i, align 8, !tbaa !71
  br label %common.ret29

if.end:                                           ; preds = %entry
  %0 = load ptr, ptr addrspace(1) %order, align 8, !tbaa !9
  %1 = load ptr, ptr %0, align 8, !tbaa !41
  %key1 = getelementptr inbounds nuw i8, ptr addrspace(1) %map, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %key1, align 8, !tbaa !43
  %call2 = tail call i32 %1(ptr addrspace(1) noundef %order, ptr addrspace(1) noundef %key, ptr addrspace(1) noundef %2) #8
  %cmp = icmp slt i32 %call2, 0
  br i1 %cmp, label %if.then3, label %if.end8

common.ret29:                                     ; preds = %node.exit, %if.then, %if.then10, %if.then3
  %common.ret29.op = phi ptr addrspace(1) [ %call16, %if.then10 ], [ %call7, %if.then3 ], [ %call.i23, %node.exit ], [ %call.i, %if.then ]
  ret ptr addrspace(1) %common.ret29.op

if.then3:                                         ; preds = %if.end
  %3 = load ptr addrspace(1), ptr addrspace(1) %map, align 8, !tbaa !68
  %call4 = tail call fastcc ptr addrspace(1) @put(ptr addrspace(1) noundef %order, ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %key, ptr addrspace(1) noundef %value) #9
  %4 = load ptr addrspace(1), ptr addrspace(1) %key1, align 8, !tbaa !43
  %value6 = getelementptr inbounds nuw i8, ptr addrspace(1) %map, i64 16
  %5 = load ptr addrspace(1), ptr addrspace(1) %value6, align 8, !tbaa !46
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %map, i64 24
  %6 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !69
  %call7 = tail call fastcc ptr addrspace(1) @balance(ptr addrspace(1) noundef %call4, ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %6) #9
  br label %common.ret29

if.end8:                                          ; preds = %if.end
  %cmp9.not = icmp eq i32 %call2, 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %map, align 8, !tbaa !68
  br i1 %cmp9.not, label %if.end17, label %if.then10

if.then10:                                        ; preds = %if.end8
  %8 = load ptr addrspace(1), ptr addrspace(1) %key1, align 8, !tbaa !43
  %value13 = getelementptr inbounds nuw i8, ptr addrspace(1) %map, i64 16
  %9 = load ptr addrspace(1), ptr addrspace(1) %value13, align 8, !tbaa !46
  %right14 = getelementptr inbounds nuw i8, ptr addrspace(1) %map, i64 24
  %10 = load ptr addrspace(1), ptr addrspace(1) %right14, align 8, !tbaa !69
  %call15 = tail call fastcc ptr addrspace(1) @put(ptr addrspace(1) noundef %order, ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %key, ptr addrspace(1) noundef %value) #9
  %call16 = tail call fastcc ptr addrspace(1) @balance(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call15) #9
  br label %common.ret29

if.end17:                                         ; preds = %if.end8
  %right19 = getelementptr inbounds nuw i8, ptr addrspace(1) %map, i64 24
  %11 = load ptr addrspace(1), ptr addrspace(1) %right19, align 8, !tbaa !69
  %call.i23 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %7, ptr addrspace(1) %call.i23, align 8, !tbaa !68
  %key2.i24 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23, i64 8
  store ptr addrspace(1) %key, ptr addrspace(1) %key2.i24, align 8, !tbaa !43
  %value3.i25 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23, i64 16
  store ptr addrspace(1) %value, ptr addrspace(1) %value3.i25, align 8, !tbaa !46
  %right4.i26 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23, i64 24
  store ptr addrspace(1) %11, ptr addrspace(1) %right4.i26, align 8, !tbaa !69
  %tobool.not.i.i = icmp eq ptr addrspace(1) %7, null
  br i1 %tobool.not.i.i, label %height.exit.thread.i, label %height.exit.i

height.exit.i:                                    ; preds = %if.end17
  %height.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 32
  %12 = load i32, ptr addrspace(1) %height.i.i, align 8, !tbaa !71
  %tobool.not.i10.i = icmp eq ptr addrspace(1) %11, null
  br i1 %tobool.not.i10.i, label %height.exit14.i, label %height.exit14.thread.thread.i

height.exit.thread.i:                             ; preds = %if.end17
  %tobool.not.i1028.i = icmp eq ptr addrspace(1) %11, null
  br i1 %tobool.not.i1028.i, label %node.exit, label %height.exit14.thread.i

height.exit14.i:                                  ; preds = %height.exit.i
  %spec.select.i = tail call i32 @llvm.smax.i32(i32 %12, i32 0)
  br label %node.exit

height.exit14.thread.i:                           ; preds = %height.exit.thread.i
  %height.i12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 32
  %13 = load i32, ptr addrspace(1) %height.i12.i, align 8, !tbaa !71
  %spec.select38.i = tail call i32 @llvm.smax.i32(i32 %13, i32 0)
  br label %node.exit

height.exit14.thread.thread.i:                    ; preds = %height.exit.i
  %height.i1236.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 32
  %14 = load i32, ptr addrspace(1) %height.i1236.i, align 8, !tbaa !71
  %spec.select = tail call i32 @llvm.smax.i32(i32 %12, i32 %14)
  br label %node.exit

node.exit:                                        ; preds = %height.exit14.thread.thread.i, %height.exit.thread.i, %height.exit14.i, %height.exit14.thread.i
  %cond.i = phi i32 [ 0, %height.exit.thread.i ], [ %spec.select, %height.exit14.thread.thread.i ], [ %spec.select38.i, %height.exit14.thread.i ], [ %spec.select.i, %height.exit14.i ]
  %add.i = add i32 %cond.i, 1
  %height.i27 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23, i64 32
  store i32 %add.i, ptr addrspace(1) %height.i27, align 8, !tbaa !71
  br label %common.ret29
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @newest_first_compare(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %a, ptr addrspace(1) noundef readonly captures(none) %b) #4 gc "statepoint-example" {
entry:
  %0 = load i32, ptr addrspace(1) %b, align 4, !tbaa !21
  %1 = load i32, ptr addrspace(1) %a, align 4, !tbaa !21
  %cmp.not.i = icmp eq i32 %0, %1
  br i1 %cmp.not.i, label %cond.false.i, label %cond.true.i

cond.true.i:                                      ; preds = %entry
  %sub.i = sub i32 %0, %1
  br label %compare_versions.exit

cond.false.i:                                     ; preds = %entry
  %minor.i = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 4
  %2 = load i32, ptr addrspace(1) %minor.i, align 4, !tbaa !23
  %minor4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 4
  %3 = load i32, ptr addrspace(1) %minor4.i, align 4, !tbaa !23
  %cmp5.not.i = icmp eq i32 %2, %3
  br i1 %cmp5.not.i, label %cond.false10.i, label %cond.true6.i

cond.true6.i:                                     ; preds = %cond.false.i
  %sub9.i = sub i32 %2, %3
  br label %compare_versions.exit

cond.false10.i:                                   ; preds = %cond.false.i
  %patch.i = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 8
  %4 = load i32, ptr addrspace(1) %patch.i, align 4, !tbaa !24
  %patch11.i = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 8
  %5 = load i32, ptr addrspace(1) %patch11.i, align 4, !tbaa !24
  %sub12.i = sub i32 %4, %5
  br label %compare_versions.exit

compare_versions.exit:                            ; preds = %cond.true.i, %cond.true6.i, %cond.false10.i
  %cond14.i = phi i32 [ %sub.i, %cond.true.i ], [ %sub9.i, %cond.true6.i ], [ %sub12.i, %cond.false10.i ]
  ret i32 %cond14.i
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @balance(ptr addrspace(1) noundef %l, ptr addrspace(1) noundef %key, ptr addrspace(1) noundef %value, ptr addrspace(1) noundef %r) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not.i = icmp eq ptr addrspace(1) %l, null
  br i1 %tobool.not.i, label %height.exit.thread, label %height.exit

height.exit:                                      ; preds = %entry
  %height.i = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 32
  %0 = load i32, ptr addrspace(1) %height.i, align 8, !tbaa !71
  %tobool.not.i43 = icmp eq ptr addrspace(1) %r, null
  br i1 %tobool.not.i43, label %height.exit47, label %height.exit47.thread.thread

height.exit.thread:                               ; preds = %entry
  %tobool.not.i43334 = icmp eq ptr addrspace(1) %r, null
  br i1 %tobool.not.i43334, label %if.end51, label %height.exit47.thread

height.exit47:                                    ; preds = %height.exit
  %cmp = icmp sgt i32 %0, 1
  br i1 %cmp, label %if.then, label %cond.true.i166

height.exit47.thread:                             ; preds = %height.exit.thread
  %height.i45 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 32
  %1 = load i32, ptr addrspace(1) %height.i45, align 8, !tbaa !71
  %add331 = add i32 %1, 1
  %cmp332 = icmp slt i32 %add331, 0
  br i1 %cmp332, label %if.then, label %height.exit169

height.exit47.thread.thread:                      ; preds = %height.exit
  %height.i45380 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 32
  %2 = load i32, ptr addrspace(1) %height.i45380, align 8, !tbaa !71
  %add331381 = add i32 %2, 1
  %cmp332382 = icmp sgt i32 %0, %add331381
  br i1 %cmp332382, label %if.then, label %cond.true.i166

if.then:                                          ; preds = %height.exit47.thread.thread, %height.exit47.thread, %height.exit47
  %tobool.not.i43337 = phi i1 [ false, %height.exit47.thread ], [ true, %height.exit47 ], [ false, %height.exit47.thread.thread ]
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 24
  %3 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !69
  %4 = load ptr addrspace(1), ptr addrspace(1) %l, align 8, !tbaa !68
  %tobool.not.i48 = icmp eq ptr addrspace(1) %4, null
  br i1 %tobool.not.i48, label %height.exit52, label %cond.true.i49

cond.true.i49:                                    ; preds = %if.then
  %height.i50 = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 32
  %5 = load i32, ptr addrspace(1) %height.i50, align 8, !tbaa !71
  br label %height.exit52

height.exit52:                                    ; preds = %if.then, %cond.true.i49
  %cond.i51 = phi i32 [ %5, %cond.true.i49 ], [ 0, %if.then ]
  %tobool.not.i53 = icmp eq ptr addrspace(1) %3, null
  br i1 %tobool.not.i53, label %height.exit57, label %cond.true.i54

cond.true.i54:                                    ; preds = %height.exit52
  %height.i55 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 32
  %6 = load i32, ptr addrspace(1) %height.i55, align 8, !tbaa !71
  br label %height.exit57

height.exit57:                                    ; preds = %height.exit52, %cond.true.i54
  %cond.i56 = phi i32 [ %6, %cond.true.i54 ], [ 0, %height.exit52 ]
  %cmp4.not = icmp slt i32 %cond.i51, %cond.i56
  %key12 = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 8
  %7 = load ptr addrspace(1), ptr addrspace(1) %key12, align 8, !tbaa !43
  %value13 = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 16
  %8 = load ptr addrspace(1), ptr addrspace(1) %value13, align 8, !tbaa !46
  br i1 %cmp4.not, label %if.end, label %if.then5

if.then5:                                         ; preds = %height.exit57
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %3, ptr addrspace(1) %call.i, align 8, !tbaa !68
  %key2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %key, ptr addrspace(1) %key2.i, align 8, !tbaa !43
  %value3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr addrspace(1) %value, ptr addrspace(1) %value3.i, align 8, !tbaa !46
  %right4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store ptr addrspace(1) %r, ptr addrspace(1) %right4.i, align 8, !tbaa !69
  br i1 %tobool.not.i53, label %height.exit.thread.i, label %height.exit.i

height.exit.i:                                    ; preds = %if.then5
  %height.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 32
  %9 = load i32, ptr addrspace(1) %height.i.i, align 8, !tbaa !71
  br i1 %tobool.not.i43337, label %height.exit14.i, label %height.exit14.thread.thread.i

height.exit.thread.i:                             ; preds = %if.then5
  br i1 %tobool.not.i43337, label %node.exit, label %height.exit14.thread.i

height.exit14.i:                                  ; preds = %height.exit.i
  %spec.select.i = tail call i32 @llvm.smax.i32(i32 %9, i32 0)
  br label %node.exit

height.exit14.thread.i:                           ; preds = %height.exit.thread.i
  %height.i12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 32
  %10 = load i32, ptr addrspace(1) %height.i12.i, align 8, !tbaa !71
  %spec.select38.i = tail call i32 @llvm.smax.i32(i32 %10, i32 0)
  br label %node.exit

height.exit14.thread.thread.i:                    ; preds = %height.exit.i
  %height.i1236.i = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 32
  %11 = load i32, ptr addrspace(1) %height.i1236.i, align 8, !tbaa !71
  %spec.select = tail call i32 @llvm.smax.i32(i32 %9, i32 %11)
  br label %node.exit

node.exit:                                        ; preds = %height.exit14.thread.thread.i, %height.exit.thread.i, %height.exit14.i, %height.exit14.thread.i
  %cond.i58 = phi i32 [ 0, %height.exit.thread.i ], [ %spec.select, %height.exit14.thread.thread.i ], [ %spec.select38.i, %height.exit14.thread.i ], [ %spec.select.i, %height.exit14.i ]
  %add.i = add i32 %cond.i58, 1
  %height.i59 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 32
  store i32 %add.i, ptr addrspace(1) %height.i59, align 8, !tbaa !71
  %call.i60 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %4, ptr addrspace(1) %call.i60, align 8, !tbaa !68
  %key2.i61 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i60, i64 8
  store ptr addrspace(1) %7, ptr addrspace(1) %key2.i61, align 8, !tbaa !43
  %value3.i62 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i60, i64 16
  store ptr addrspace(1) %8, ptr addrspace(1) %value3.i62, align 8, !tbaa !46
  %right4.i63 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i60, i64 24
  store ptr addrspace(1) %call.i, ptr addrspace(1) %right4.i63, align 8, !tbaa !69
  br i1 %tobool.not.i48, label %height.exit.thread.i79, label %height.exit.i65

height.exit.i65:                                  ; preds = %node.exit
  %height.i.i66 = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 32
  %12 = load i32, ptr addrspace(1) %height.i.i66, align 8, !tbaa !71
  %tobool.not.i10.i67 = icmp eq ptr addrspace(1) %call.i, null
  br i1 %tobool.not.i10.i67, label %height.exit14.i77, label %height.exit14.thread.thread.i68

height.exit.thread.i79:                           ; preds = %node.exit
  %tobool.not.i1028.i80 = icmp eq ptr addrspace(1) %call.i, null
  br i1 %tobool.not.i1028.i80, label %return, label %height.exit14.thread.i81

height.exit14.i77:                                ; preds = %height.exit.i65
  %spec.select.i78 = tail call i32 @llvm.smax.i32(i32 %12, i32 0)
  br label %return

height.exit14.thread.i81:                         ; preds = %height.exit.thread.i79
  %13 = load i32, ptr addrspace(1) %height.i59, align 8, !tbaa !71
  %spec.select38.i83 = tail call i32 @llvm.smax.i32(i32 %13, i32 0)
  br label %return

height.exit14.thread.thread.i68:                  ; preds = %height.exit.i65
  %14 = load i32, ptr addrspace(1) %height.i59, align 8, !tbaa !71
  %spec.select349 = tail call i32 @llvm.smax.i32(i32 %12, i32 %14)
  br label %return

if.end:                                           ; preds = %height.exit57
  %15 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !68
  %call.i85 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %4, ptr addrspace(1) %call.i85, align 8, !tbaa !68
  %key2.i86 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i85, i64 8
  store ptr addrspace(1) %7, ptr addrspace(1) %key2.i86, align 8, !tbaa !43
  %value3.i87 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i85, i64 16
  store ptr addrspace(1) %8, ptr addrspace(1) %value3.i87, align 8, !tbaa !46
  %right4.i88 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i85, i64 24
  store ptr addrspace(1) %15, ptr addrspace(1) %right4.i88, align 8, !tbaa !69
  br i1 %tobool.not.i48, label %height.exit.thread.i104, label %height.exit.i90

height.exit.i90:                                  ; preds = %if.end
  %height.i.i91 = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 32
  %16 = load i32, ptr addrspace(1) %height.i.i91, align 8, !tbaa !71
  %tobool.not.i10.i92 = icmp eq ptr addrspace(1) %15, null
  br i1 %tobool.not.i10.i92, label %height.exit14.i102, label %height.exit14.thread.thread.i93

height.exit.thread.i104:                          ; preds = %if.end
  %tobool.not.i1028.i105 = icmp eq ptr addrspace(1) %15, null
  br i1 %tobool.not.i1028.i105, label %node.exit109, label %height.exit14.thread.i106

height.exit14.i102:                               ; preds = %height.exit.i90
  %spec.select.i103 = tail call i32 @llvm.smax.i32(i32 %16, i32 0)
  br label %node.exit109

height.exit14.thread.i106:                        ; preds = %height.exit.thread.i104
  %height.i12.i107 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 32
  %17 = load i32, ptr addrspace(1) %height.i12.i107, align 8, !tbaa !71
  %spec.select38.i108 = tail call i32 @llvm.smax.i32(i32 %17, i32 0)
  br label %node.exit109

height.exit14.thread.thread.i93:                  ; preds = %height.exit.i90
  %height.i1236.i94 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 32
  %18 = load i32, ptr addrspace(1) %height.i1236.i94, align 8, !tbaa !71
  %spec.select350 = tail call i32 @llvm.smax.i32(i32 %16, i32 %18)
  br label %node.exit109

node.exit109:                                     ; preds = %height.exit14.thread.thread.i93, %height.exit.thread.i104, %height.exit14.i102, %height.exit14.thread.i106
  %cond.i96 = phi i32 [ 0, %height.exit.thread.i104 ], [ %spec.select350, %height.exit14.thread.thread.i93 ], [ %spec.select38.i108, %height.exit14.thread.i106 ], [ %spec.select.i103, %height.exit14.i102 ]
  %add.i97 = add i32 %cond.i96, 1
  %height.i98 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i85, i64 32
  store i32 %add.i97, ptr addrspace(1) %height.i98, align 8, !tbaa !71
  %key16 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %19 = load ptr addrspace(1), ptr addrspace(1) %key16, align 8, !tbaa !43
  %value17 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 16
  %20 = load ptr addrspace(1), ptr addrspace(1) %value17, align 8, !tbaa !46
  %right18 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 24
  %21 = load ptr addrspace(1), ptr addrspace(1) %right18, align 8, !tbaa !69
  %call.i110 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %21, ptr addrspace(1) %call.i110, align 8, !tbaa !68
  %key2.i111 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i110, i64 8
  store ptr addrspace(1) %key, ptr addrspace(1) %key2.i111, align 8, !tbaa !43
  %value3.i112 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i110, i64 16
  store ptr addrspace(1) %value, ptr addrspace(1) %value3.i112, align 8, !tbaa !46
  %right4.i113 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i110, i64 24
  store ptr addrspace(1) %r, ptr addrspace(1) %right4.i113, align 8, !tbaa !69
  %tobool.not.i.i114 = icmp eq ptr addrspace(1) %21, null
  br i1 %tobool.not.i.i114, label %height.exit.thread.i129, label %height.exit.i115

height.exit.i115:                                 ; preds = %node.exit109
  %height.i.i116 = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 32
  %22 = load i32, ptr addrspace(1) %height.i.i116, align 8, !tbaa !71
  br i1 %tobool.not.i43337, label %height.exit14.i127, label %height.exit14.thread.thread.i118

height.exit.thread.i129:                          ; preds = %node.exit109
  br i1 %tobool.not.i43337, label %node.exit134, label %height.exit14.thread.i131

height.exit14.i127:                               ; preds = %height.exit.i115
  %spec.select.i128 = tail call i32 @llvm.smax.i32(i32 %22, i32 0)
  br label %node.exit134

height.exit14.thread.i131:                        ; preds = %height.exit.thread.i129
  %height.i12.i132 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 32
  %23 = load i32, ptr addrspace(1) %height.i12.i132, align 8, !tbaa !71
  %spec.select38.i133 = tail call i32 @llvm.smax.i32(i32 %23, i32 0)
  br label %node.exit134

height.exit14.thread.thread.i118:                 ; preds = %height.exit.i115
  %height.i1236.i119 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 32
  %24 = load i32, ptr addrspace(1) %height.i1236.i119, align 8, !tbaa !71
  %spec.select351 = tail call i32 @llvm.smax.i32(i32 %22, i32 %24)
  br label %node.exit134

node.exit134:                                     ; preds = %height.exit14.thread.thread.i118, %height.exit.thread.i129, %height.exit14.i127, %height.exit14.thread.i131
  %cond.i121 = phi i32 [ 0, %height.exit.thread.i129 ], [ %spec.select351, %height.exit14.thread.thread.i118 ], [ %spec.select38.i133, %height.exit14.thread.i131 ], [ %spec.select.i128, %height.exit14.i127 ]
  %add.i122 = add i32 %cond.i121, 1
  %height.i123 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i110, i64 32
  store i32 %add.i122, ptr addrspace(1) %height.i123, align 8, !tbaa !71
  %call.i135 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %call.i85, ptr addrspace(1) %call.i135, align 8, !tbaa !68
  %key2.i136 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i135, i64 8
  store ptr addrspace(1) %19, ptr addrspace(1) %key2.i136, align 8, !tbaa !43
  %value3.i137 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i135, i64 16
  store ptr addrspace(1) %20, ptr addrspace(1) %value3.i137, align 8, !tbaa !46
  %right4.i138 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i135, i64 24
  store ptr addrspace(1) %call.i110, ptr addrspace(1) %right4.i138, align 8, !tbaa !69
  %tobool.not.i.i139 = icmp eq ptr addrspace(1) %call.i85, null
  br i1 %tobool.not.i.i139, label %height.exit.thread.i154, label %height.exit.i140

height.exit.i140:                                 ; preds = %node.exit134
  %25 = load i32, ptr addrspace(1) %height.i98, align 8, !tbaa !71
  %tobool.not.i10.i142 = icmp eq ptr addrspace(1) %call.i110, null
  br i1 %tobool.not.i10.i142, label %height.exit14.i152, label %height.exit14.thread.thread.i143

height.exit.thread.i154:                          ; preds = %node.exit134
  %tobool.not.i1028.i155 = icmp eq ptr addrspace(1) %call.i110, null
  br i1 %tobool.not.i1028.i155, label %return, label %height.exit14.thread.i156

height.exit14.i152:                               ; preds = %height.exit.i140
  %spec.select.i153 = tail call i32 @llvm.smax.i32(i32 %25, i32 0)
  br label %return

height.exit14.thread.i156:                        ; preds = %height.exit.thread.i154
  %26 = load i32, ptr addrspace(1) %height.i123, align 8, !tbaa !71
  %spec.select38.i158 = tail call i32 @llvm.smax.i32(i32 %26, i32 0)
  br label %return

height.exit14.thread.thread.i143:                 ; preds = %height.exit.i140
  %27 = load i32, ptr addrspace(1) %height.i123, align 8, !tbaa !71
  %spec.select352 = tail call i32 @llvm.smax.i32(i32 %25, i32 %27)
  br label %return

cond.true.i166:                                   ; preds = %height.exit47.thread.thread, %height.exit47
  %cond.i163378 = phi i32 [ 0, %height.exit47 ], [ %2, %height.exit47.thread.thread ]
  %height.i167 = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 32
  %28 = load i32, ptr addrspace(1) %height.i167, align 8, !tbaa !71
  %29 = add i32 %28, 1
  br label %height.exit169

height.exit169:                                   ; preds = %height.exit47.thread, %cond.true.i166
  %cond.i163348 = phi i32 [ %cond.i163378, %cond.true.i166 ], [ %1, %height.exit47.thread ]
  %tobool.not.i43340347 = phi i1 [ %tobool.not.i43, %cond.true.i166 ], [ false, %height.exit47.thread ]
  %cond.i168 = phi i32 [ %29, %cond.true.i166 ], [ 1, %height.exit47.thread ]
  %cmp25 = icmp sgt i32 %cond.i163348, %cond.i168
  br i1 %cmp25, label %if.then26, label %if.end51

if.then26:                                        ; preds = %height.exit169
  %30 = load ptr addrspace(1), ptr addrspace(1) %r, align 8, !tbaa !68
  %right29 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 24
  %31 = load ptr addrspace(1), ptr addrspace(1) %right29, align 8, !tbaa !69
  %tobool.not.i170 = icmp eq ptr addrspace(1) %31, null
  br i1 %tobool.not.i170, label %height.exit174, label %cond.true.i171

cond.true.i171:                                   ; preds = %if.then26
  %height.i172 = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 32
  %32 = load i32, ptr addrspace(1) %height.i172, align 8, !tbaa !71
  br label %height.exit174

height.exit174:                                   ; preds = %if.then26, %cond.true.i171
  %cond.i173 = phi i32 [ %32, %cond.true.i171 ], [ 0, %if.then26 ]
  %tobool.not.i175 = icmp eq ptr addrspace(1) %30, null
  br i1 %tobool.not.i175, label %height.exit179, label %cond.true.i176

cond.true.i176:                                   ; preds = %height.exit174
  %height.i177 = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 32
  %33 = load i32, ptr addrspace(1) %height.i177, align 8, !tbaa !71
  br label %height.exit179

height.exit179:                                   ; preds = %height.exit174, %cond.true.i176
  %cond.i178 = phi i32 [ %33, %cond.true.i176 ], [ 0, %height.exit174 ]
  %cmp32.not = icmp slt i32 %cond.i173, %cond.i178
  br i1 %cmp32.not, label %if.end39, label %if.then33

if.then33:                                        ; preds = %height.exit179
  %call.i180 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %l, ptr addrspace(1) %call.i180, align 8, !tbaa !68
  %key2.i181 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i180, i64 8
  store ptr addrspace(1) %key, ptr addrspace(1) %key2.i181, align 8, !tbaa !43
  %value3.i182 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i180, i64 16
  store ptr addrspace(1) %value, ptr addrspace(1) %value3.i182, align 8, !tbaa !46
  %right4.i183 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i180, i64 24
  store ptr addrspace(1) %30, ptr addrspace(1) %right4.i183, align 8, !tbaa !69
  br i1 %tobool.not.i, label %height.exit.thread.i199, label %height.exit.i185

height.exit.i185:                                 ; preds = %if.then33
  %height.i.i186 = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 32
  %34 = load i32, ptr addrspace(1) %height.i.i186, align 8, !tbaa !71
  br i1 %tobool.not.i175, label %height.exit14.i197, label %height.exit14.thread.thread.i188

height.exit.thread.i199:                          ; preds = %if.then33
  br i1 %tobool.not.i175, label %node.exit204, label %height.exit14.thread.i201

height.exit14.i197:                               ; preds = %height.exit.i185
  %spec.select.i198 = tail call i32 @llvm.smax.i32(i32 %34, i32 0)
  br label %node.exit204

height.exit14.thread.i201:                        ; preds = %height.exit.thread.i199
  %height.i12.i202 = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 32
  %35 = load i32, ptr addrspace(1) %height.i12.i202, align 8, !tbaa !71
  %spec.select38.i203 = tail call i32 @llvm.smax.i32(i32 %35, i32 0)
  br label %node.exit204

height.exit14.thread.thread.i188:                 ; preds = %height.exit.i185
  %height.i1236.i189 = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 32
  %36 = load i32, ptr addrspace(1) %height.i1236.i189, align 8, !tbaa !71
  %spec.select353 = tail call i32 @llvm.smax.i32(i32 %34, i32 %36)
  br label %node.exit204

node.exit204:                                     ; preds = %height.exit14.thread.thread.i188, %height.exit.thread.i199, %height.exit14.i197, %height.exit14.thread.i201
  %cond.i191 = phi i32 [ 0, %height.exit.thread.i199 ], [ %spec.select353, %height.exit14.thread.thread.i188 ], [ %spec.select38.i203, %height.exit14.thread.i201 ], [ %spec.select.i198, %height.exit14.i197 ]
  %add.i192 = add i32 %cond.i191, 1
  %height.i193 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i180, i64 32
  store i32 %add.i192, ptr addrspace(1) %height.i193, align 8, !tbaa !71
  %key35 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 8
  %37 = load ptr addrspace(1), ptr addrspace(1) %key35, align 8, !tbaa !43
  %value36 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 16
  %38 = load ptr addrspace(1), ptr addrspace(1) %value36, align 8, !tbaa !46
  %39 = load ptr addrspace(1), ptr addrspace(1) %right29, align 8, !tbaa !69
  %call.i205 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %call.i180, ptr addrspace(1) %call.i205, align 8, !tbaa !68
  %key2.i206 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i205, i64 8
  store ptr addrspace(1) %37, ptr addrspace(1) %key2.i206, align 8, !tbaa !43
  %value3.i207 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i205, i64 16
  store ptr addrspace(1) %38, ptr addrspace(1) %value3.i207, align 8, !tbaa !46
  %right4.i208 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i205, i64 24
  store ptr addrspace(1) %39, ptr addrspace(1) %right4.i208, align 8, !tbaa !69
  %tobool.not.i.i209 = icmp eq ptr addrspace(1) %call.i180, null
  br i1 %tobool.not.i.i209, label %height.exit.thread.i224, label %height.exit.i210

height.exit.i210:                                 ; preds = %node.exit204
  %40 = load i32, ptr addrspace(1) %height.i193, align 8, !tbaa !71
  %tobool.not.i10.i212 = icmp eq ptr addrspace(1) %39, null
  br i1 %tobool.not.i10.i212, label %height.exit14.i222, label %height.exit14.thread.thread.i213

height.exit.thread.i224:                          ; preds = %node.exit204
  %tobool.not.i1028.i225 = icmp eq ptr addrspace(1) %39, null
  br i1 %tobool.not.i1028.i225, label %return, label %height.exit14.thread.i226

height.exit14.i222:                               ; preds = %height.exit.i210
  %spec.select.i223 = tail call i32 @llvm.smax.i32(i32 %40, i32 0)
  br label %return

height.exit14.thread.i226:                        ; preds = %height.exit.thread.i224
  %height.i12.i227 = getelementptr inbounds nuw i8, ptr addrspace(1) %39, i64 32
  %41 = load i32, ptr addrspace(1) %height.i12.i227, align 8, !tbaa !71
  %spec.select38.i228 = tail call i32 @llvm.smax.i32(i32 %41, i32 0)
  br label %return

height.exit14.thread.thread.i213:                 ; preds = %height.exit.i210
  %height.i1236.i214 = getelementptr inbounds nuw i8, ptr addrspace(1) %39, i64 32
  %42 = load i32, ptr addrspace(1) %height.i1236.i214, align 8, !tbaa !71
  %spec.select354 = tail call i32 @llvm.smax.i32(i32 %40, i32 %42)
  br label %return

if.end39:                                         ; preds = %height.exit179
  %43 = load ptr addrspace(1), ptr addrspace(1) %30, align 8, !tbaa !68
  %call.i230 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %l, ptr addrspace(1) %call.i230, align 8, !tbaa !68
  %key2.i231 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i230, i64 8
  store ptr addrspace(1) %key, ptr addrspace(1) %key2.i231, align 8, !tbaa !43
  %value3.i232 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i230, i64 16
  store ptr addrspace(1) %value, ptr addrspace(1) %value3.i232, align 8, !tbaa !46
  %right4.i233 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i230, i64 24
  store ptr addrspace(1) %43, ptr addrspace(1) %right4.i233, align 8, !tbaa !69
  br i1 %tobool.not.i, label %height.exit.thread.i249, label %height.exit.i235

height.exit.i235:                                 ; preds = %if.end39
  %height.i.i236 = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 32
  %44 = load i32, ptr addrspace(1) %height.i.i236, align 8, !tbaa !71
  %tobool.not.i10.i237 = icmp eq ptr addrspace(1) %43, null
  br i1 %tobool.not.i10.i237, label %height.exit14.i247, label %height.exit14.thread.thread.i238

height.exit.thread.i249:                          ; preds = %if.end39
  %tobool.not.i1028.i250 = icmp eq ptr addrspace(1) %43, null
  br i1 %tobool.not.i1028.i250, label %node.exit254, label %height.exit14.thread.i251

height.exit14.i247:                               ; preds = %height.exit.i235
  %spec.select.i248 = tail call i32 @llvm.smax.i32(i32 %44, i32 0)
  br label %node.exit254

height.exit14.thread.i251:                        ; preds = %height.exit.thread.i249
  %height.i12.i252 = getelementptr inbounds nuw i8, ptr addrspace(1) %43, i64 32
  %45 = load i32, ptr addrspace(1) %height.i12.i252, align 8, !tbaa !71
  %spec.select38.i253 = tail call i32 @llvm.smax.i32(i32 %45, i32 0)
  br label %node.exit254

height.exit14.thread.thread.i238:                 ; preds = %height.exit.i235
  %height.i1236.i239 = getelementptr inbounds nuw i8, ptr addrspace(1) %43, i64 32
  %46 = load i32, ptr addrspace(1) %height.i1236.i239, align 8, !tbaa !71
  %spec.select355 = tail call i32 @llvm.smax.i32(i32 %44, i32 %46)
  br label %node.exit254

node.exit254:                                     ; preds = %height.exit14.thread.thread.i238, %height.exit.thread.i249, %height.exit14.i247, %height.exit14.thread.i251
  %cond.i241 = phi i32 [ 0, %height.exit.thread.i249 ], [ %spec.select355, %height.exit14.thread.thread.i238 ], [ %spec.select38.i253, %height.exit14.thread.i251 ], [ %spec.select.i248, %height.exit14.i247 ]
  %add.i242 = add i32 %cond.i241, 1
  %height.i243 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i230, i64 32
  store i32 %add.i242, ptr addrspace(1) %height.i243, align 8, !tbaa !71
  %key42 = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  %47 = load ptr addrspace(1), ptr addrspace(1) %key42, align 8, !tbaa !43
  %value43 = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 16
  %48 = load ptr addrspace(1), ptr addrspace(1) %value43, align 8, !tbaa !46
  %right44 = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 24
  %49 = load ptr addrspace(1), ptr addrspace(1) %right44, align 8, !tbaa !69
  %key45 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 8
  %50 = load ptr addrspace(1), ptr addrspace(1) %key45, align 8, !tbaa !43
  %value46 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 16
  %51 = load ptr addrspace(1), ptr addrspace(1) %value46, align 8, !tbaa !46
  %52 = load ptr addrspace(1), ptr addrspace(1) %right29, align 8, !tbaa !69
  %call.i255 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %49, ptr addrspace(1) %call.i255, align 8, !tbaa !68
  %key2.i256 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i255, i64 8
  store ptr addrspace(1) %50, ptr addrspace(1) %key2.i256, align 8, !tbaa !43
  %value3.i257 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i255, i64 16
  store ptr addrspace(1) %51, ptr addrspace(1) %value3.i257, align 8, !tbaa !46
  %right4.i258 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i255, i64 24
  store ptr addrspace(1) %52, ptr addrspace(1) %right4.i258, align 8, !tbaa !69
  %tobool.not.i.i259 = icmp eq ptr addrspace(1) %49, null
  br i1 %tobool.not.i.i259, label %height.exit.thread.i274, label %height.exit.i260

height.exit.i260:                                 ; preds = %node.exit254
  %height.i.i261 = getelementptr inbounds nuw i8, ptr addrspace(1) %49, i64 32
  %53 = load i32, ptr addrspace(1) %height.i.i261, align 8, !tbaa !71
  %tobool.not.i10.i262 = icmp eq ptr addrspace(1) %52, null
  br i1 %tobool.not.i10.i262, label %height.exit14.i272, label %height.exit14.thread.thread.i263

height.exit.thread.i274:                          ; preds = %node.exit254
  %tobool.not.i1028.i275 = icmp eq ptr addrspace(1) %52, null
  br i1 %tobool.not.i1028.i275, label %node.exit279, label %height.exit14.thread.i276

height.exit14.i272:                               ; preds = %height.exit.i260
  %spec.select.i273 = tail call i32 @llvm.smax.i32(i32 %53, i32 0)
  br label %node.exit279

height.exit14.thread.i276:                        ; preds = %height.exit.thread.i274
  %height.i12.i277 = getelementptr inbounds nuw i8, ptr addrspace(1) %52, i64 32
  %54 = load i32, ptr addrspace(1) %height.i12.i277, align 8, !tbaa !71
  %spec.select38.i278 = tail call i32 @llvm.smax.i32(i32 %54, i32 0)
  br label %node.exit279

height.exit14.thread.thread.i263:                 ; preds = %height.exit.i260
  %height.i1236.i264 = getelementptr inbounds nuw i8, ptr addrspace(1) %52, i64 32
  %55 = load i32, ptr addrspace(1) %height.i1236.i264, align 8, !tbaa !71
  %spec.select356 = tail call i32 @llvm.smax.i32(i32 %53, i32 %55)
  br label %node.exit279

node.exit279:                                     ; preds = %height.exit14.thread.thread.i263, %height.exit.thread.i274, %height.exit14.i272, %height.exit14.thread.i276
  %cond.i266 = phi i32 [ 0, %height.exit.thread.i274 ], [ %spec.select356, %height.exit14.thread.thread.i263 ], [ %spec.select38.i278, %height.exit14.thread.i276 ], [ %spec.select.i273, %height.exit14.i272 ]
  %add.i267 = add i32 %cond.i266, 1
  %height.i268 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i255, i64 32
  store i32 %add.i267, ptr addrspace(1) %height.i268, align 8, !tbaa !71
  %call.i280 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %call.i230, ptr addrspace(1) %call.i280, align 8, !tbaa !68
  %key2.i281 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i280, i64 8
  store ptr addrspace(1) %47, ptr addrspace(1) %key2.i281, align 8, !tbaa !43
  %value3.i282 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i280, i64 16
  store ptr addrspace(1) %48, ptr addrspace(1) %value3.i282, align 8, !tbaa !46
  %right4.i283 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i280, i64 24
  store ptr addrspace(1) %call.i255, ptr addrspace(1) %right4.i283, align 8, !tbaa !69
  %tobool.not.i.i284 = icmp eq ptr addrspace(1) %call.i230, null
  br i1 %tobool.not.i.i284, label %height.exit.thread.i299, label %height.exit.i285

height.exit.i285:                                 ; preds = %node.exit279
  %56 = load i32, ptr addrspace(1) %height.i243, align 8, !tbaa !71
  %tobool.not.i10.i287 = icmp eq ptr addrspace(1) %call.i255, null
  br i1 %tobool.not.i10.i287, label %height.exit14.i297, label %height.exit14.thread.thread.i288

height.exit.thread.i299:                          ; preds = %node.exit279
  %tobool.not.i1028.i300 = icmp eq ptr addrspace(1) %call.i255, null
  br i1 %tobool.not.i1028.i300, label %return, label %height.exit14.thread.i301

height.exit14.i297:                               ; preds = %height.exit.i285
  %spec.select.i298 = tail call i32 @llvm.smax.i32(i32 %56, i32 0)
  br label %return

height.exit14.thread.i301:                        ; preds = %height.exit.thread.i299
  %57 = load i32, ptr addrspace(1) %height.i268, align 8, !tbaa !71
  %spec.select38.i303 = tail call i32 @llvm.smax.i32(i32 %57, i32 0)
  br label %return

height.exit14.thread.thread.i288:                 ; preds = %height.exit.i285
  %58 = load i32, ptr addrspace(1) %height.i268, align 8, !tbaa !71
  %spec.select357 = tail call i32 @llvm.smax.i32(i32 %56, i32 %58)
  br label %return

if.end51:                                         ; preds = %height.exit.thread, %height.exit169
  %tobool.not.i43340347390 = phi i1 [ %tobool.not.i43340347, %height.exit169 ], [ true, %height.exit.thread ]
  %call.i305 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #8
  store ptr addrspace(1) %l, ptr addrspace(1) %call.i305, align 8, !tbaa !68
  %key2.i306 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i305, i64 8
  store ptr addrspace(1) %key, ptr addrspace(1) %key2.i306, align 8, !tbaa !43
  %value3.i307 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i305, i64 16
  store ptr addrspace(1) %value, ptr addrspace(1) %value3.i307, align 8, !tbaa !46
  %right4.i308 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i305, i64 24
  store ptr addrspace(1) %r, ptr addrspace(1) %right4.i308, align 8, !tbaa !69
  br i1 %tobool.not.i, label %height.exit.thread.i324, label %height.exit.i310

height.exit.i310:                                 ; preds = %if.end51
  %height.i.i311 = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 32
  %59 = load i32, ptr addrspace(1) %height.i.i311, align 8, !tbaa !71
  br i1 %tobool.not.i43340347390, label %height.exit14.i322, label %height.exit14.thread.thread.i313

height.exit.thread.i324:                          ; preds = %if.end51
  br i1 %tobool.not.i43340347390, label %return, label %height.exit14.thread.i326

height.exit14.i322:                               ; preds = %height.exit.i310
  %spec.select.i323 = tail call i32 @llvm.smax.i32(i32 %59, i32 0)
  br label %return

height.exit14.thread.i326:                        ; preds = %height.exit.thread.i324
  %height.i12.i327 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 32
  %60 = load i32, ptr addrspace(1) %height.i12.i327, align 8, !tbaa !71
  %spec.select38.i328 = tail call i32 @llvm.smax.i32(i32 %60, i32 0)
  br label %return

height.exit14.thread.thread.i313:                 ; preds = %height.exit.i310
  %height.i1236.i314 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 32
  %61 = load i32, ptr addrspace(1) %height.i1236.i314, align 8, !tbaa !71
  %spec.select358 = tail call i32 @llvm.smax.i32(i32 %59, i32 %61)
  br label %return

return:                                           ; preds = %height.exit14.thread.i326, %height.exit14.i322, %height.exit.thread.i324, %height.exit14.thread.thread.i313, %height.exit14.thread.i301, %height.exit14.i297, %height.exit.thread.i299, %height.exit14.thread.thread.i288, %height.exit14.thread.i226, %height.exit14.i222, %height.exit.thread.i224, %height.exit14.thread.thread.i213, %height.exit14.thread.i156, %height.exit14.i152, %height.exit.thread.i154, %height.exit14.thread.thread.i143, %height.exit14.thread.i81, %height.exit14.i77, %height.exit.thread.i79, %height.exit14.thread.thread.i68
  %cond.i216.sink = phi i32 [ %spec.select.i153, %height.exit14.i152 ], [ %spec.select.i223, %height.exit14.i222 ], [ %spec.select.i298, %height.exit14.i297 ], [ %spec.select.i78, %height.exit14.i77 ], [ 0, %height.exit.thread.i79 ], [ %spec.select349, %height.exit14.thread.thread.i68 ], [ %spec.select38.i83, %height.exit14.thread.i81 ], [ 0, %height.exit.thread.i154 ], [ %spec.select352, %height.exit14.thread.thread.i143 ], [ %spec.select38.i158, %height.exit14.thread.i156 ], [ 0, %height.exit.thread.i224 ], [ %spec.select354, %height.exit14.thread.thread.i213 ], [ %spec.select38.i228, %height.exit14.thread.i226 ], [ 0, %height.exit.thread.i299 ], [ %spec.select357, %height.exit14.thread.thread.i288 ], [ %spec.select38.i303, %height.exit14.thread.i301 ], [ 0, %height.exit.thread.i324 ], [ %spec.select358, %height.exit14.thread.thread.i313 ], [ %spec.select38.i328, %height.exit14.thread.i326 ], [ %spec.select.i323, %height.exit14.i322 ]
  %call.i205.sink = phi ptr addrspace(1) [ %call.i135, %height.exit14.i152 ], [ %call.i205, %height.exit14.i222 ], [ %call.i280, %height.exit14.i297 ], [ %call.i60, %height.exit14.i77 ], [ %call.i60, %height.exit.thread.i79 ], [ %call.i60, %height.exit14.thread.thread.i68 ], [ %call.i60, %height.exit14.thread.i81 ], [ %call.i135, %height.exit.thread.i154 ], [ %call.i135, %height.exit14.thread.thread.i143 ], [ %call.i135, %height.exit14.thread.i156 ], [ %call.i205, %height.exit.thread.i224 ], [ %call.i205, %height.exit14.thread.thread.i213 ], [ %call.i205, %height.exit14.thread.i226 ], [ %call.i280, %height.exit.thread.i299 ], [ %call.i280, %height.exit14.thread.thread.i288 ], [ %call.i280, %height.exit14.thread.i301 ], [ %call.i305, %height.exit.thread.i324 ], [ %call.i305, %height.exit14.thread.thread.i313 ], [ %call.i305, %height.exit14.thread.i326 ], [ %call.i305, %height.exit14.i322 ]
  %add.i217 = add i32 %cond.i216.sink, 1
  %height.i218 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i205.sink, i64 32
  store i32 %add.i217, ptr addrspace(1) %height.i218, align 8, !tbaa !71
  ret ptr addrspace(1) %call.i205.sink
}

; Function Attrs: nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal fastcc zeroext i1 @allows(ptr addrspace(1) noundef readonly captures(none) %range, ptr addrspace(1) noundef %version) unnamed_addr #5 gc "statepoint-example" {
entry:
  br label %tailrecurse

tailrecurse:                                      ; preds = %tailrecurse.backedge, %entry
  %range.tr = phi ptr addrspace(1) [ %range, %entry ], [ %range.tr.be, %tailrecurse.backedge ]
  %tag = getelementptr inbounds nuw i8, ptr addrspace(1) %range.tr, i64 16
  %0 = load i32, ptr addrspace(1) %tag, align 8, !tbaa !64
  switch i32 %0, label %sw.default [
    i32 0, label %sw.bb
    i32 1, label %sw.bb1
    i32 2, label %sw.bb5
    i32 3, label %sw.bb12
    i32 4, label %sw.bb18
  ]

sw.bb:                                            ; preds = %tailrecurse
  %1 = load ptr addrspace(1), ptr addrspace(1) %range.tr, align 8, !tbaa !66
  %2 = load i32, ptr addrspace(1) %version, align 4, !tbaa !21
  %3 = load i32, ptr addrspace(1) %1, align 4, !tbaa !21
  %cmp.not.i = icmp eq i32 %2, %3
  br i1 %cmp.not.i, label %cond.false.i, label %cond.true.i

cond.true.i:                                      ; preds = %sw.bb
  %sub.i = sub i32 %2, %3
  br label %compare_versions.exit

cond.false.i:                                     ; preds = %sw.bb
  %minor.i = getelementptr inbounds nuw i8, ptr addrspace(1) %version, i64 4
  %4 = load i32, ptr addrspace(1) %minor.i, align 4, !tbaa !23
  %minor4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 4
  %5 = load i32, ptr addrspace(1) %minor4.i, align 4, !tbaa !23
  %cmp5.not.i = icmp eq i32 %4, %5
  br i1 %cmp5.not.i, label %cond.false10.i, label %cond.true6.i

cond.true6.i:                                     ; preds = %cond.false.i
  %sub9.i = sub i32 %4, %5
  br label %compare_versions.exit

cond.false10.i:                                   ; preds = %cond.false.i
  %patch.i = getelementptr inbounds nuw i8, ptr addrspace(1) %version, i64 8
  %6 = load i32, ptr addrspace(1) %patch.i, align 4, !tbaa !24
  %patch11.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %7 = load i32, ptr addrspace(1) %patch11.i, align 4, !tbaa !24
  %sub12.i = sub i32 %6, %7
  br label %compare_versions.exit

compare_versions.exit:                            ; preds = %cond.true.i, %cond.true6.i, %cond.false10.i
  %cond14.i = phi i32 [ %sub.i, %cond.true.i ], [ %sub9.i, %cond.true6.i ], [ %sub12.i, %cond.false10.i ]
  %cmp = icmp sgt i32 %cond14.i, -1
  br label %return

sw.bb1:                                           ; preds = %tailrecurse
  %8 = load ptr addrspace(1), ptr addrspace(1) %range.tr, align 8, !tbaa !66
  %9 = load i32, ptr addrspace(1) %version, align 4, !tbaa !21
  %10 = load i32, ptr addrspace(1) %8, align 4, !tbaa !21
  %cmp.not.i16 = icmp eq i32 %9, %10
  br i1 %cmp.not.i16, label %cond.false.i20, label %cond.true.i17

cond.true.i17:                                    ; preds = %sw.bb1
  %sub.i18 = sub i32 %9, %10
  br label %compare_versions.exit30

cond.false.i20:                                   ; preds = %sw.bb1
  %minor.i21 = getelementptr inbounds nuw i8, ptr addrspace(1) %version, i64 4
  %11 = load i32, ptr addrspace(1) %minor.i21, align 4, !tbaa !23
  %minor4.i22 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 4
  %12 = load i32, ptr addrspace(1) %minor4.i22, align 4, !tbaa !23
  %cmp5.not.i23 = icmp eq i32 %11, %12
  br i1 %cmp5.not.i23, label %cond.false10.i26, label %cond.true6.i24

cond.true6.i24:                                   ; preds = %cond.false.i20
  %sub9.i25 = sub i32 %11, %12
  br label %compare_versions.exit30

cond.false10.i26:                                 ; preds = %cond.false.i20
  %patch.i27 = getelementptr inbounds nuw i8, ptr addrspace(1) %version, i64 8
  %13 = load i32, ptr addrspace(1) %patch.i27, align 4, !tbaa !24
  %patch11.i28 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %14 = load i32, ptr addrspace(1) %patch11.i28, align 4, !tbaa !24
  %sub12.i29 = sub i32 %13, %14
  br label %compare_versions.exit30

compare_versions.exit30:                          ; preds = %cond.true.i17, %cond.true6.i24, %cond.false10.i26
  %cond14.i19 = phi i32 [ %sub.i18, %cond.true.i17 ], [ %sub9.i25, %cond.true6.i24 ], [ %sub12.i29, %cond.false10.i26 ]
  %cmp4 = icmp slt i32 %cond14.i19, 0
  br label %return

sw.bb5:                                           ; preds = %tailrecurse
  %15 = load i32, ptr addrspace(1) %version, align 4, !tbaa !21
  %16 = load ptr addrspace(1), ptr addrspace(1) %range.tr, align 8, !tbaa !66
  %17 = load i32, ptr addrspace(1) %16, align 4, !tbaa !21
  %cmp8 = icmp eq i32 %15, %17
  br i1 %cmp8, label %cond.false.i35, label %return

cond.false.i35:                                   ; preds = %sw.bb5
  %minor.i36 = getelementptr inbounds nuw i8, ptr addrspace(1) %version, i64 4
  %18 = load i32, ptr addrspace(1) %minor.i36, align 4, !tbaa !23
  %minor4.i37 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 4
  %19 = load i32, ptr addrspace(1) %minor4.i37, align 4, !tbaa !23
  %cmp5.not.i38 = icmp eq i32 %18, %19
  br i1 %cmp5.not.i38, label %cond.false10.i41, label %cond.true6.i39

cond.true6.i39:                                   ; preds = %cond.false.i35
  %sub9.i40 = sub i32 %18, %19
  br label %compare_versions.exit45

cond.false10.i41:                                 ; preds = %cond.false.i35
  %patch.i42 = getelementptr inbounds nuw i8, ptr addrspace(1) %version, i64 8
  %20 = load i32, ptr addrspace(1) %patch.i42, align 4, !tbaa !24
  %patch11.i43 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %21 = load i32, ptr addrspace(1) %patch11.i43, align 4, !tbaa !24
  %sub12.i44 = sub i32 %20, %21
  br label %compare_versions.exit45

compare_versions.exit45:                          ; preds = %cond.true6.i39, %cond.false10.i41
  %cond14.i34 = phi i32 [ %sub12.i44, %cond.false10.i41 ], [ %sub9.i40, %cond.true6.i39 ]
  %cmp11 = icmp sgt i32 %cond14.i34, -1
  br label %return

sw.bb12:                                          ; preds = %tailrecurse
  %22 = load ptr addrspace(1), ptr addrspace(1) %range.tr, align 8, !tbaa !66
  %call14 = tail call fastcc zeroext i1 @allows(ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %version) #9
  br i1 %call14, label %tailrecurse.backedge, label %return

tailrecurse.backedge:                             ; preds = %sw.bb18, %sw.bb12
  %range.tr.be.in = getelementptr inbounds nuw i8, ptr addrspace(1) %range.tr, i64 8
  %range.tr.be = load ptr addrspace(1), ptr addrspace(1) %range.tr.be.in, align 8, !tbaa !67
  br label %tailrecurse

sw.bb18:                                          ; preds = %tailrecurse
  %23 = load ptr addrspace(1), ptr addrspace(1) %range.tr, align 8, !tbaa !66
  %call20 = tail call fastcc zeroext i1 @allows(ptr addrspace(1) noundef %23, ptr addrspace(1) noundef %version) #9
  br i1 %call20, label %return, label %tailrecurse.backedge

sw.default:                                       ; preds = %tailrecurse
  tail call void @llvm.trap()
  unreachable

return:                                           ; preds = %sw.bb18, %sw.bb12, %sw.bb5, %compare_versions.exit45, %compare_versions.exit30, %compare_versions.exit
  %retval.0 = phi i1 [ %cmp, %compare_versions.exit ], [ %cmp4, %compare_versions.exit30 ], [ false, %sw.bb5 ], [ %cmp11, %compare_versions.exit45 ], [ false, %sw.bb12 ], [ true, %sw.bb18 ]
  ret i1 %retval.0
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @filter(ptr addrspace(1) noundef %keep, ptr addrspace(1) noundef readonly captures(address_is_null) %list) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not9 = icmp eq ptr addrspace(1) %list, null
  br i1 %tobool.not9, label %common.ret16, label %if.end.lr.ph

if.end.lr.ph:                                     ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %keep, i64 8
  br label %if.end

if.end:                                           ; preds = %if.end.lr.ph, %cond.false
  %list.tr10 = phi ptr addrspace(1) [ %list, %if.end.lr.ph ], [ %5, %cond.false ]
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !48
  %1 = load ptr, ptr %0, align 8, !tbaa !72
  %2 = load ptr addrspace(1), ptr addrspace(1) %list.tr10, align 8, !tbaa !34
  %call = tail call zeroext i1 %1(ptr addrspace(1) noundef %keep, ptr addrspace(1) noundef %2) #8
  br i1 %call, label %cond.true, label %cond.false

common.ret16:                                     ; preds = %entry, %cond.false, %cond.true
  %common.ret16.op = phi ptr addrspace(1) [ %call.i, %cond.true ], [ null, %cond.false ], [ null, %entry ]
  ret ptr addrspace(1) %common.ret16.op

cond.true:                                        ; preds = %if.end
  %3 = load ptr addrspace(1), ptr addrspace(1) %list.tr10, align 8, !tbaa !34
  %tail = getelementptr inbounds nuw i8, ptr addrspace(1) %list.tr10, i64 8
  %4 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !36
  %call2 = tail call fastcc ptr addrspace(1) @filter(ptr addrspace(1) noundef %keep, ptr addrspace(1) noundef %4) #9
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #8
  store ptr addrspace(1) %3, ptr addrspace(1) %call.i, align 8, !tbaa !34
  %tail2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %call2, ptr addrspace(1) %tail2.i, align 8, !tbaa !36
  br label %common.ret16

cond.false:                                       ; preds = %if.end
  %tail4 = getelementptr inbounds nuw i8, ptr addrspace(1) %list.tr10, i64 8
  %5 = load ptr addrspace(1), ptr addrspace(1) %tail4, align 8, !tbaa !36
  %tobool.not = icmp eq ptr addrspace(1) %5, null
  br i1 %tobool.not, label %common.ret16, label %if.end
}

; Function Attrs: nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal zeroext i1 @allowed_test(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %release) #5 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !51
  %1 = load ptr addrspace(1), ptr addrspace(1) %release, align 8, !tbaa !25
  %call = tail call fastcc zeroext i1 @allows(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %1) #9
  ret i1 %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @attempt_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %argument) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !57
  %tries = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load i32, ptr addrspace(1) %tries, align 8, !tbaa !31
  %cmp = icmp eq i32 %1, 300
  br i1 %cmp, label %cleanup, label %if.end

if.end:                                           ; preds = %entry
  %inc = add i32 %1, 1
  store i32 %inc, ptr addrspace(1) %tries, align 8, !tbaa !31
  %by_name = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %by_name, align 8, !tbaa !13
  %chosen4 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %3 = load ptr addrspace(1), ptr addrspace(1) %chosen4, align 8, !tbaa !61
  %needs = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %4 = load ptr addrspace(1), ptr addrspace(1) %needs, align 8, !tbaa !60
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !34
  %6 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !39
  %7 = load ptr addrspace(1), ptr addrspace(1) %argument, align 8, !tbaa !25
  %call = tail call fastcc ptr addrspace(1) @put(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #9
  %8 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !57
  %needs6 = getelementptr inbounds nuw i8, ptr addrspace(1) %argument, i64 8
  %9 = load ptr addrspace(1), ptr addrspace(1) %needs6, align 8, !tbaa !28
  %10 = load ptr addrspace(1), ptr addrspace(1) %needs, align 8, !tbaa !60
  %tail = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 8
  %11 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !36
  %call8 = tail call fastcc ptr addrspace(1) @append(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %11) #9
  %call9 = tail call fastcc ptr addrspace(1) @solve(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %call8, ptr addrspace(1) noundef %call) #9
  br label %cleanup

cleanup:                                          ; preds = %entry, %if.end
  %retval.0 = phi ptr addrspace(1) [ %call9, %if.end ], [ null, %entry ]
  ret ptr addrspace(1) %retval.0
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @append(ptr addrspace(1) noundef readonly captures(address_is_null) %front, ptr addrspace(1) noundef %back) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %front, null
  br i1 %tobool.not, label %common.ret4, label %cond.true

common.ret4:                                      ; preds = %entry, %cond.true
  %common.ret4.op = phi ptr addrspace(1) [ %call.i, %cond.true ], [ %back, %entry ]
  ret ptr addrspace(1) %common.ret4.op

cond.true:                                        ; preds = %entry
  %0 = load ptr addrspace(1), ptr addrspace(1) %front, align 8, !tbaa !34
  %tail = getelementptr inbounds nuw i8, ptr addrspace(1) %front, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !36
  %call = tail call fastcc ptr addrspace(1) @append(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %back) #9
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #8
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i, align 8, !tbaa !34
  %tail2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %call, ptr addrspace(1) %tail2.i, align 8, !tbaa !36
  br label %common.ret4
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #7

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind memory(argmem: read, inaccessiblemem: write) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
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
!10 = !{!"Order", !4, i64 0, !11, i64 0}
!11 = !{!"p1 _ZTS10OrderClass", !12, i64 0}
!12 = !{!"any pointer", !4, i64 0}
!13 = !{!14, !16, i64 8}
!14 = !{!"", !15, i64 0, !16, i64 8, !3, i64 16}
!15 = !{!"p1 _ZTS3Map", !12, i64 0}
!16 = !{!"p1 _ZTS5Order", !12, i64 0}
!17 = !{!4, !4, i64 0}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
!20 = distinct !{!20, !19}
!21 = !{!22, !3, i64 0}
!22 = !{!"", !3, i64 0, !3, i64 4, !3, i64 8}
!23 = !{!22, !3, i64 4}
!24 = !{!22, !3, i64 8}
!25 = !{!26, !12, i64 0}
!26 = !{!"", !12, i64 0, !27, i64 8}
!27 = !{!"p1 _ZTS4Cons", !12, i64 0}
!28 = !{!26, !27, i64 8}
!29 = distinct !{!29, !19}
!30 = !{!14, !15, i64 0}
!31 = !{!14, !3, i64 16}
!32 = !{!33, !12, i64 0}
!33 = !{!"", !12, i64 0}
!34 = !{!35, !12, i64 0}
!35 = !{!"Cons", !12, i64 0, !27, i64 8}
!36 = !{!35, !27, i64 8}
!37 = distinct !{!37, !19}
!38 = distinct !{!38, !19}
!39 = !{!40, !12, i64 0}
!40 = !{!"", !12, i64 0, !12, i64 8}
!41 = !{!42, !12, i64 0}
!42 = !{!"OrderClass", !12, i64 0}
!43 = !{!44, !12, i64 8}
!44 = !{!"Map", !15, i64 0, !12, i64 8, !12, i64 16, !15, i64 24, !3, i64 32}
!45 = !{!15, !15, i64 0}
!46 = !{!44, !12, i64 16}
!47 = !{!40, !12, i64 8}
!48 = !{!49, !50, i64 8}
!49 = !{!"Predicate", !4, i64 0, !50, i64 8}
!50 = !{!"p1 _ZTS14PredicateClass", !12, i64 0}
!51 = !{!52, !12, i64 0}
!52 = !{!"", !12, i64 0, !4, i64 8, !53, i64 8}
!53 = !{!"p1 _ZTS9Predicate", !12, i64 0}
!54 = !{!55, !56, i64 24}
!55 = !{!"Function", !4, i64 0, !56, i64 24}
!56 = !{!"p1 _ZTS13FunctionClass", !12, i64 0}
!57 = !{!58, !12, i64 0}
!58 = !{!"", !12, i64 0, !27, i64 8, !15, i64 16, !4, i64 24, !59, i64 24}
!59 = !{!"p1 _ZTS8Function", !12, i64 0}
!60 = !{!58, !27, i64 8}
!61 = !{!58, !15, i64 16}
!62 = !{!63, !12, i64 0}
!63 = !{!"FunctionClass", !12, i64 0}
!64 = !{!65, !3, i64 16}
!65 = !{!"", !12, i64 0, !12, i64 8, !3, i64 16}
!66 = !{!65, !12, i64 0}
!67 = !{!65, !12, i64 8}
!68 = !{!44, !15, i64 0}
!69 = !{!44, !15, i64 24}
!70 = distinct !{!70, !19}
!71 = !{!44, !3, i64 32}
!72 = !{!73, !12, i64 0}
!73 = !{!"PredicateClass", !12, i64 0}
