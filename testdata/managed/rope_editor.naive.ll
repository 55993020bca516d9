; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.RopeClass = type { ptr, ptr, ptr, ptr, ptr }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Rope = type { [2 x ptr addrspace(1)], ptr }
%struct.Random = type { i64 }
%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.Cursor = type { ptr addrspace(1), ptr addrspace(1), i32 }
%struct.List = type { ptr addrspace(1), i32 }
%struct.Leaf = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr, i32, i32 }
%struct.Branch = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i32, i32 }

@Leaf_class = internal constant %struct.RopeClass { ptr @leaf_length, ptr @leaf_depth, ptr @leaf_byte_at, ptr @leaf_slice, ptr @leaf_add_leaves }, align 8
@Branch_class = internal constant %struct.RopeClass { ptr @branch_length, ptr @branch_depth, ptr @branch_byte_at, ptr @branch_slice, ptr @branch_add_leaves }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %text = alloca ptr addrspace(1), align 8
  %nothing = alloca ptr addrspace(1), align 8
  %history = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %seen = alloca i64, align 8
  %edit = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %length9 = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %at = alloca i32, align 4
  %command = alloca i32, align 4
  %receiver_30 = alloca ptr addrspace(1), align 8
  %tmp31 = alloca ptr addrspace(1), align 8
  %i40 = alloca i32, align 4
  %receiver_46 = alloca ptr addrspace(1), align 8
  %tmp47 = alloca i32, align 4
  %source = alloca i32, align 4
  %receiver_69 = alloca ptr addrspace(1), align 8
  %tmp70 = alloca ptr addrspace(1), align 8
  %receiver_88 = alloca ptr addrspace(1), align 8
  %tmp89 = alloca i32, align 4
  %receiver_94 = alloca ptr addrspace(1), align 8
  %tmp95 = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 53) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %text) #6
  %0 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @random_text(ptr addrspace(1) noundef %0, i32 noundef 20000) #7
  store ptr addrspace(1) %call1, ptr %text, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %nothing) #6
  %1 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @random_text(ptr addrspace(1) noundef %1, i32 noundef 0) #7
  store ptr addrspace(1) %call2, ptr %nothing, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %history) #6
  %call3 = call ptr addrspace(1) @new_refs(i32 noundef 16) #7
  store ptr addrspace(1) %call3, ptr %history, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, 16
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  %4 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !12
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !15
  %call4 = call i32 @checked(i32 noundef %6, i32 noundef %8) #7
  %idxprom = sext i32 %call4 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %5, i64 %idxprom
  store ptr addrspace(1) %3, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %9, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !16

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %seen) #6
  store i64 0, ptr %seen, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %edit) #6
  store i64 0, ptr %edit, align 8, !tbaa !6
  br label %for.cond5

for.cond5:                                        ; preds = %for.inc85, %for.end
  %10 = load i64, ptr %edit, align 8, !tbaa !6
  %11 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp6 = icmp slt i64 %10, %11
  br i1 %cmp6, label %for.body8, label %for.cond.cleanup7

for.cond.cleanup7:                                ; preds = %for.cond5
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %edit) #6
  br label %for.end87

for.body8:                                        ; preds = %for.cond5
  call void @llvm.lifetime.start.p0(ptr %length9) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %12 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  store ptr addrspace(1) %12, ptr %receiver_, align 8, !tbaa !10
  %13 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !18
  %length10 = getelementptr inbounds nuw %struct.RopeClass, ptr %14, i32 0, i32 0
  %15 = load ptr, ptr %length10, align 8, !tbaa !21
  %16 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %call11 = call i32 %15(ptr addrspace(1) noundef %16) #7
  store i32 %call11, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %17 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %17, ptr %length9, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %at) #6
  %18 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %19 = load i32, ptr %length9, align 4, !tbaa !2
  %sub = sub i32 %19, 200
  %call12 = call i32 @below(ptr addrspace(1) noundef %18, i32 noundef %sub) #7
  store i32 %call12, ptr %at, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %command) #6
  %20 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call13 = call i32 @below(ptr addrspace(1) noundef %20, i32 noundef 32) #7
  store i32 %call13, ptr %command, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  %22 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %elements14 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load ptr addrspace(1), ptr addrspace(1) %elements14, align 8, !tbaa !12
  %24 = load i64, ptr %edit, align 8, !tbaa !6
  %rem = srem i64 %24, 16
  %conv = trunc i64 %rem to i32
  %25 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %length15 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load i32, ptr addrspace(1) %length15, align 8, !tbaa !15
  %call16 = call i32 @checked(i32 noundef %conv, i32 noundef %26) #7
  %idxprom17 = sext i32 %call16 to i64
  %arrayidx18 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %23, i64 %idxprom17
  store ptr addrspace(1) %21, ptr addrspace(1) %arrayidx18, align 8, !tbaa !8
  %27 = load i32, ptr %command, align 4, !tbaa !2
  %cmp19 = icmp eq i32 %27, 0
  br i1 %cmp19, label %if.then, label %if.else

if.then:                                          ; preds = %for.body8
  %28 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %elements21 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load ptr addrspace(1), ptr addrspace(1) %elements21, align 8, !tbaa !12
  %30 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call22 = call i32 @below(ptr addrspace(1) noundef %30, i32 noundef 16) #7
  %31 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %length23 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %31, i32 0, i32 1
  %32 = load i32, ptr addrspace(1) %length23, align 8, !tbaa !15
  %call24 = call i32 @checked(i32 noundef %call22, i32 noundef %32) #7
  %idxprom25 = sext i32 %call24 to i64
  %arrayidx26 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %29, i64 %idxprom25
  %33 = load ptr addrspace(1), ptr addrspace(1) %arrayidx26, align 8, !tbaa !8
  store ptr addrspace(1) %33, ptr %text, align 8, !tbaa !10
  br label %if.end84

if.else:                                          ; preds = %for.body8
  %34 = load i32, ptr %command, align 4, !tbaa !2
  %cmp27 = icmp slt i32 %34, 6
  br i1 %cmp27, label %if.then29, label %if.else36

if.then29:                                        ; preds = %if.else
  call void @llvm.lifetime.start.p0(ptr %receiver_30) #6
  %35 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  store ptr addrspace(1) %35, ptr %receiver_30, align 8, !tbaa !10
  %36 = load ptr addrspace(1), ptr %receiver_30, align 8, !tbaa !10
  %class32 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load ptr, ptr addrspace(1) %class32, align 8, !tbaa !18
  %slice = getelementptr inbounds nuw %struct.RopeClass, ptr %37, i32 0, i32 3
  %38 = load ptr, ptr %slice, align 8, !tbaa !23
  %39 = load ptr addrspace(1), ptr %receiver_30, align 8, !tbaa !10
  %40 = load i32, ptr %at, align 4, !tbaa !2
  %41 = load i32, ptr %at, align 4, !tbaa !2
  %add = add i32 %41, 200
  %call33 = call ptr addrspace(1) %38(ptr addrspace(1) noundef %39, i32 noundef %40, i32 noundef %add) #7
  store ptr addrspace(1) %call33, ptr %tmp31, align 8, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %receiver_30) #6
  %42 = load ptr addrspace(1), ptr %tmp31, align 8, !tbaa !10
  %call34 = call i64 @digest_of(ptr addrspace(1) noundef %42) #7
  %43 = load i64, ptr %seen, align 8, !tbaa !6
  %add35 = add i64 %43, %call34
  store i64 %add35, ptr %seen, align 8, !tbaa !6
  br label %if.end83

if.else36:                                        ; preds = %if.else
  %44 = load i32, ptr %command, align 4, !tbaa !2
  %cmp37 = icmp slt i32 %44, 12
  br i1 %cmp37, label %if.then39, label %if.else56

if.then39:                                        ; preds = %if.else36
  call void @llvm.lifetime.start.p0(ptr %i40) #6
  store i32 0, ptr %i40, align 4, !tbaa !2
  br label %for.cond41

for.cond41:                                       ; preds = %for.inc53, %if.then39
  %45 = load i32, ptr %i40, align 4, !tbaa !2
  %cmp42 = icmp slt i32 %45, 8
  br i1 %cmp42, label %for.body45, label %for.cond.cleanup44

for.cond.cleanup44:                               ; preds = %for.cond41
  store i32 8, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i40) #6
  br label %for.end55

for.body45:                                       ; preds = %for.cond41
  call void @llvm.lifetime.start.p0(ptr %receiver_46) #6
  %46 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  store ptr addrspace(1) %46, ptr %receiver_46, align 8, !tbaa !10
  %47 = load ptr addrspace(1), ptr %receiver_46, align 8, !tbaa !10
  %class48 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %47, i32 0, i32 1
  %48 = load ptr, ptr addrspace(1) %class48, align 8, !tbaa !18
  %byte_at = getelementptr inbounds nuw %struct.RopeClass, ptr %48, i32 0, i32 2
  %49 = load ptr, ptr %byte_at, align 8, !tbaa !24
  %50 = load ptr addrspace(1), ptr %receiver_46, align 8, !tbaa !10
  %51 = load i32, ptr %at, align 4, !tbaa !2
  %52 = load i32, ptr %i40, align 4, !tbaa !2
  %add49 = add i32 %51, %52
  %call50 = call i32 %49(ptr addrspace(1) noundef %50, i32 noundef %add49) #7
  store i32 %call50, ptr %tmp47, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_46) #6
  %53 = load i32, ptr %tmp47, align 4, !tbaa !2
  %conv51 = sext i32 %53 to i64
  %54 = load i64, ptr %seen, align 8, !tbaa !6
  %add52 = add i64 %54, %conv51
  store i64 %add52, ptr %seen, align 8, !tbaa !6
  br label %for.inc53

for.inc53:                                        ; preds = %for.body45
  %55 = load i32, ptr %i40, align 4, !tbaa !2
  %inc54 = add i32 %55, 1
  store i32 %inc54, ptr %i40, align 4, !tbaa !2
  br label %for.cond41, !llvm.loop !25

for.end55:                                        ; preds = %for.cond.cleanup44
  br label %if.end82

if.else56:                                        ; preds = %if.else36
  %56 = load i32, ptr %length9, align 4, !tbaa !2
  %cmp57 = icmp sgt i32 %56, 20000
  br i1 %cmp57, label %if.then59, label %if.else63

if.then59:                                        ; preds = %if.else56
  %57 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  %58 = load i32, ptr %at, align 4, !tbaa !2
  %59 = load i32, ptr %at, align 4, !tbaa !2
  %60 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call60 = call i32 @below(ptr addrspace(1) noundef %60, i32 noundef 40) #7
  %add61 = add i32 %59, %call60
  %61 = load ptr addrspace(1), ptr %nothing, align 8, !tbaa !10
  %call62 = call ptr addrspace(1) @replace(ptr addrspace(1) noundef %57, i32 noundef %58, i32 noundef %add61, ptr addrspace(1) noundef %61) #7
  store ptr addrspace(1) %call62, ptr %text, align 8, !tbaa !10
  br label %if.end81

if.else63:                                        ; preds = %if.else56
  %62 = load i32, ptr %command, align 4, !tbaa !2
  %cmp64 = icmp slt i32 %62, 16
  br i1 %cmp64, label %if.then66, label %if.else76

if.then66:                                        ; preds = %if.else63
  call void @llvm.lifetime.start.p0(ptr %source) #6
  %63 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %64 = load i32, ptr %length9, align 4, !tbaa !2
  %sub67 = sub i32 %64, 200
  %call68 = call i32 @below(ptr addrspace(1) noundef %63, i32 noundef %sub67) #7
  store i32 %call68, ptr %source, align 4, !tbaa !2
  %65 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  %66 = load i32, ptr %at, align 4, !tbaa !2
  %67 = load i32, ptr %at, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %receiver_69) #6
  %68 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  store ptr addrspace(1) %68, ptr %receiver_69, align 8, !tbaa !10
  %69 = load ptr addrspace(1), ptr %receiver_69, align 8, !tbaa !10
  %class71 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %69, i32 0, i32 1
  %70 = load ptr, ptr addrspace(1) %class71, align 8, !tbaa !18
  %slice72 = getelementptr inbounds nuw %struct.RopeClass, ptr %70, i32 0, i32 3
  %71 = load ptr, ptr %slice72, align 8, !tbaa !23
  %72 = load ptr addrspace(1), ptr %receiver_69, align 8, !tbaa !10
  %73 = load i32, ptr %source, align 4, !tbaa !2
  %74 = load i32, ptr %source, align 4, !tbaa !2
  %add73 = add i32 %74, 80
  %call74 = call ptr addrspace(1) %71(ptr addrspace(1) noundef %72, i32 noundef %73, i32 noundef %add73) #7
  store ptr addrspace(1) %call74, ptr %tmp70, align 8, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %receiver_69) #6
  %75 = load ptr addrspace(1), ptr %tmp70, align 8, !tbaa !10
  %call75 = call ptr addrspace(1) @replace(ptr addrspace(1) noundef %65, i32 noundef %66, i32 noundef %67, ptr addrspace(1) noundef %75) #7
  store ptr addrspace(1) %call75, ptr %text, align 8, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %source) #6
  br label %if.end

if.else76:                                        ; preds = %if.else63
  %76 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  %77 = load i32, ptr %at, align 4, !tbaa !2
  %78 = load i32, ptr %at, align 4, !tbaa !2
  %79 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %80 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call77 = call i32 @below(ptr addrspace(1) noundef %80, i32 noundef 12) #7
  %add78 = add i32 1, %call77
  %call79 = call ptr addrspace(1) @random_text(ptr addrspace(1) noundef %79, i32 noundef %add78) #7
  %call80 = call ptr addrspace(1) @replace(ptr addrspace(1) noundef %76, i32 noundef %77, i32 noundef %78, ptr addrspace(1) noundef %call79) #7
  store ptr addrspace(1) %call80, ptr %text, align 8, !tbaa !10
  br label %if.end

if.end:                                           ; preds = %if.else76, %if.then66
  br label %if.end81

if.end81:                                         ; preds = %if.end, %if.then59
  br label %if.end82

if.end82:                                         ; preds = %if.end81, %for.end55
  br label %if.end83

if.end83:                                         ; preds = %if.end82, %if.then29
  br label %if.end84

if.end84:                                         ; preds = %if.end83, %if.then
  call void @llvm.lifetime.end.p0(ptr %command) #6
  call void @llvm.lifetime.end.p0(ptr %at) #6
  call void @llvm.lifetime.end.p0(ptr %length9) #6
  br label %for.inc85

for.inc85:                                        ; preds = %if.end84
  %81 = load i64, ptr %edit, align 8, !tbaa !6
  %inc86 = add i64 %81, 1
  store i64 %inc86, ptr %edit, align 8, !tbaa !6
  br label %for.cond5, !llvm.loop !26

for.end87:                                        ; preds = %for.cond.cleanup7
  %82 = load i64, ptr %seen, align 8, !tbaa !6
  call void @print_i64(i64 noundef %82) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_88) #6
  %83 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  store ptr addrspace(1) %83, ptr %receiver_88, align 8, !tbaa !10
  %84 = load ptr addrspace(1), ptr %receiver_88, align 8, !tbaa !10
  %class90 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %84, i32 0, i32 1
  %85 = load ptr, ptr addrspace(1) %class90, align 8, !tbaa !18
  %length91 = getelementptr inbounds nuw %struct.RopeClass, ptr %85, i32 0, i32 0
  %86 = load ptr, ptr %length91, align 8, !tbaa !21
  %87 = load ptr addrspace(1), ptr %receiver_88, align 8, !tbaa !10
  %call92 = call i32 %86(ptr addrspace(1) noundef %87) #7
  store i32 %call92, ptr %tmp89, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_88) #6
  %88 = load i32, ptr %tmp89, align 4, !tbaa !2
  %conv93 = sext i32 %88 to i64
  call void @print_i64(i64 noundef %conv93) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_94) #6
  %89 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  store ptr addrspace(1) %89, ptr %receiver_94, align 8, !tbaa !10
  %90 = load ptr addrspace(1), ptr %receiver_94, align 8, !tbaa !10
  %class96 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %90, i32 0, i32 1
  %91 = load ptr, ptr addrspace(1) %class96, align 8, !tbaa !18
  %depth = getelementptr inbounds nuw %struct.RopeClass, ptr %91, i32 0, i32 1
  %92 = load ptr, ptr %depth, align 8, !tbaa !27
  %93 = load ptr addrspace(1), ptr %receiver_94, align 8, !tbaa !10
  %call97 = call i32 %92(ptr addrspace(1) noundef %93) #7
  store i32 %call97, ptr %tmp95, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_94) #6
  %94 = load i32, ptr %tmp95, align 4, !tbaa !2
  %conv98 = sext i32 %94 to i64
  call void @print_i64(i64 noundef %conv98) #7
  %95 = load ptr addrspace(1), ptr %text, align 8, !tbaa !10
  %call99 = call i64 @digest_of(ptr addrspace(1) noundef %95) #7
  call void @print_i64(i64 noundef %call99) #7
  call void @llvm.lifetime.end.p0(ptr %seen) #6
  call void @llvm.lifetime.end.p0(ptr %history) #6
  call void @llvm.lifetime.end.p0(ptr %nothing) #6
  call void @llvm.lifetime.end.p0(ptr %text) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !28
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_text(ptr addrspace(1) noundef %random, i32 noundef %length) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %length.addr = alloca i32, align 4
  %bytes = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %bytes) #6
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) @new_bytes(i32 noundef %0) #7
  store ptr addrspace(1) %call, ptr %bytes, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %3, i32 noundef 26) #7
  %add = add i32 97, %call1
  %conv = trunc i32 %add to i8
  %4 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load i32, ptr addrspace(1) %length2, align 4, !tbaa !2
  %call3 = call i32 @checked(i32 noundef %5, i32 noundef %7) #7
  %idxprom = sext i32 %call3 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !30
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %8, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !31

for.end:                                          ; preds = %for.cond.cleanup
  %9 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %10 = load i32, ptr %length.addr, align 4, !tbaa !2
  %call4 = call ptr addrspace(1) @leaf(ptr addrspace(1) noundef %9, i32 noundef 0, i32 noundef %10) #7
  call void @llvm.lifetime.end.p0(ptr %bytes) #6
  ret ptr addrspace(1) %call4
}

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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !32
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !12
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !15
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !28
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !28
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !28
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: nounwind uwtable
define internal i64 @digest_of(ptr addrspace(1) noundef %rope) #0 gc "statepoint-example" {
entry:
  %rope.addr = alloca ptr addrspace(1), align 8
  %cursor = alloca ptr addrspace(1), align 8
  %digest = alloca i64, align 8
  store ptr addrspace(1) %rope, ptr %rope.addr, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %cursor) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %cursor, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_list() #7
  %0 = load ptr addrspace(1), ptr %cursor, align 8, !tbaa !8
  %pending = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %pending, align 8, !tbaa !33
  %1 = load ptr addrspace(1), ptr %cursor, align 8, !tbaa !8
  %pending2 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %pending2, align 8, !tbaa !33
  %3 = load ptr addrspace(1), ptr %rope.addr, align 8, !tbaa !10
  call void @list_add(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %3) #7
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %4 = load ptr addrspace(1), ptr %cursor, align 8, !tbaa !8
  %call3 = call zeroext i1 @cursor_has_next(ptr addrspace(1) noundef %4) #7
  br i1 %call3, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %5 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %5, 31
  %6 = load ptr addrspace(1), ptr %cursor, align 8, !tbaa !8
  %call4 = call i32 @cursor_next(ptr addrspace(1) noundef %6) #7
  %conv = sext i32 %call4 to i64
  %add = add i64 %mul, %conv
  store i64 %add, ptr %digest, align 8, !tbaa !6
  br label %while.cond, !llvm.loop !35

while.end:                                        ; preds = %while.cond
  %7 = load i64, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %cursor) #6
  ret i64 %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @replace(ptr addrspace(1) noundef %text, i32 noundef %start, i32 noundef %end, ptr addrspace(1) noundef %insertion) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %text.addr = alloca ptr addrspace(1), align 8
  %start.addr = alloca i32, align 4
  %end.addr = alloca i32, align 4
  %insertion.addr = alloca ptr addrspace(1), align 8
  %front = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %edited = alloca ptr addrspace(1), align 8
  %receiver_2 = alloca ptr addrspace(1), align 8
  %tmp3 = alloca ptr addrspace(1), align 8
  %receiver_6 = alloca ptr addrspace(1), align 8
  %tmp7 = alloca i32, align 4
  %receiver_12 = alloca ptr addrspace(1), align 8
  %tmp13 = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %leaves = alloca ptr addrspace(1), align 8
  %receiver_17 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !10
  store i32 %start, ptr %start.addr, align 4, !tbaa !2
  store i32 %end, ptr %end.addr, align 4, !tbaa !2
  store ptr addrspace(1) %insertion, ptr %insertion.addr, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %front) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !10
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !10
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !18
  %slice = getelementptr inbounds nuw %struct.RopeClass, ptr %2, i32 0, i32 3
  %3 = load ptr, ptr %slice, align 8, !tbaa !23
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %5 = load i32, ptr %start.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) %3(ptr addrspace(1) noundef %4, i32 noundef 0, i32 noundef %5) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %6 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !10
  %7 = load ptr addrspace(1), ptr %insertion.addr, align 8, !tbaa !10
  %call1 = call ptr addrspace(1) @join(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #7
  store ptr addrspace(1) %call1, ptr %front, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %edited) #6
  %8 = load ptr addrspace(1), ptr %front, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %receiver_2) #6
  %9 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !10
  store ptr addrspace(1) %9, ptr %receiver_2, align 8, !tbaa !10
  %10 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !10
  %class4 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !18
  %slice5 = getelementptr inbounds nuw %struct.RopeClass, ptr %11, i32 0, i32 3
  %12 = load ptr, ptr %slice5, align 8, !tbaa !23
  %13 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !10
  %14 = load i32, ptr %end.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %receiver_6) #6
  %15 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !10
  store ptr addrspace(1) %15, ptr %receiver_6, align 8, !tbaa !10
  %16 = load ptr addrspace(1), ptr %receiver_6, align 8, !tbaa !10
  %class8 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load ptr, ptr addrspace(1) %class8, align 8, !tbaa !18
  %length = getelementptr inbounds nuw %struct.RopeClass, ptr %17, i32 0, i32 0
  %18 = load ptr, ptr %length, align 8, !tbaa !21
  %19 = load ptr addrspace(1), ptr %receiver_6, align 8, !tbaa !10
  %call9 = call i32 %18(ptr addrspace(1) noundef %19) #7
  store i32 %call9, ptr %tmp7, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_6) #6
  %20 = load i32, ptr %tmp7, align 4, !tbaa !2
  %call10 = call ptr addrspace(1) %12(ptr addrspace(1) noundef %13, i32 noundef %14, i32 noundef %20) #7
  store ptr addrspace(1) %call10, ptr %tmp3, align 8, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %receiver_2) #6
  %21 = load ptr addrspace(1), ptr %tmp3, align 8, !tbaa !10
  %call11 = call ptr addrspace(1) @join(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %21) #7
  store ptr addrspace(1) %call11, ptr %edited, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %receiver_12) #6
  %22 = load ptr addrspace(1), ptr %edited, align 8, !tbaa !10
  store ptr addrspace(1) %22, ptr %receiver_12, align 8, !tbaa !10
  %23 = load ptr addrspace(1), ptr %receiver_12, align 8, !tbaa !10
  %class14 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %23, i32 0, i32 1
  %24 = load ptr, ptr addrspace(1) %class14, align 8, !tbaa !18
  %depth = getelementptr inbounds nuw %struct.RopeClass, ptr %24, i32 0, i32 1
  %25 = load ptr, ptr %depth, align 8, !tbaa !27
  %26 = load ptr addrspace(1), ptr %receiver_12, align 8, !tbaa !10
  %call15 = call i32 %25(ptr addrspace(1) noundef %26) #7
  store i32 %call15, ptr %tmp13, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_12) #6
  %27 = load i32, ptr %tmp13, align 4, !tbaa !2
  %cmp = icmp sle i32 %27, 28
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %28 = load ptr addrspace(1), ptr %edited, align 8, !tbaa !10
  store ptr addrspace(1) %28, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %leaves) #6
  %call16 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call16, ptr %leaves, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_17) #6
  %29 = load ptr addrspace(1), ptr %edited, align 8, !tbaa !10
  store ptr addrspace(1) %29, ptr %receiver_17, align 8, !tbaa !10
  %30 = load ptr addrspace(1), ptr %receiver_17, align 8, !tbaa !10
  %class18 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %30, i32 0, i32 1
  %31 = load ptr, ptr addrspace(1) %class18, align 8, !tbaa !18
  %add_leaves = getelementptr inbounds nuw %struct.RopeClass, ptr %31, i32 0, i32 4
  %32 = load ptr, ptr %add_leaves, align 8, !tbaa !36
  %33 = load ptr addrspace(1), ptr %receiver_17, align 8, !tbaa !10
  %34 = load ptr addrspace(1), ptr %leaves, align 8, !tbaa !8
  call void %32(ptr addrspace(1) noundef %33, ptr addrspace(1) noundef %34) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_17) #6
  %35 = load ptr addrspace(1), ptr %leaves, align 8, !tbaa !8
  %36 = load ptr addrspace(1), ptr %leaves, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size, align 8, !tbaa !37
  %call19 = call ptr addrspace(1) @join_range(ptr addrspace(1) noundef %35, i32 noundef 0, i32 noundef %37) #7
  store ptr addrspace(1) %call19, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %leaves) #6
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %edited) #6
  call void @llvm.lifetime.end.p0(ptr %front) #6
  %38 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %38
}

declare dso_local void @print_i64(i64 noundef) #3

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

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

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @leaf(ptr addrspace(1) noundef %bytes, i32 noundef %offset, i32 noundef %length) #0 gc "statepoint-example" {
entry:
  %bytes.addr = alloca ptr addrspace(1), align 8
  %offset.addr = alloca i32, align 4
  %length.addr = alloca i32, align 4
  %rope = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %bytes, ptr %bytes.addr, align 8, !tbaa !8
  store i32 %offset, ptr %offset.addr, align 4, !tbaa !2
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %rope) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Leaf_class, ptr addrspace(1) %class, align 8, !tbaa !18
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %rope, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %bytes.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !8
  %bytes1 = getelementptr inbounds nuw %struct.Leaf, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %bytes1, align 8, !tbaa !39
  %5 = load i32, ptr %offset.addr, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !8
  %offset2 = getelementptr inbounds nuw %struct.Leaf, ptr addrspace(1) %6, i32 0, i32 3
  store i32 %5, ptr addrspace(1) %offset2, align 8, !tbaa !41
  %7 = load i32, ptr %length.addr, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.Leaf, ptr addrspace(1) %8, i32 0, i32 4
  store i32 %7, ptr addrspace(1) %length3, align 4, !tbaa !42
  %9 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %rope) #6
  ret ptr addrspace(1) %9
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: nounwind uwtable
define internal i32 @leaf_length(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.Leaf, ptr addrspace(1) %0, i32 0, i32 4
  %1 = load i32, ptr addrspace(1) %length, align 4, !tbaa !42
  ret i32 %1
}

; Function Attrs: nounwind uwtable
define internal i32 @leaf_depth(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  ret i32 0
}

; Function Attrs: nounwind uwtable
define internal i32 @leaf_byte_at(ptr addrspace(1) noundef %self, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Leaf, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !39
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %offset = getelementptr inbounds nuw %struct.Leaf, ptr addrspace(1) %3, i32 0, i32 3
  %4 = load i32, ptr addrspace(1) %offset, align 8, !tbaa !41
  %5 = load i32, ptr %index.addr, align 4, !tbaa !2
  %add = add i32 %4, %5
  %6 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %bytes1 = getelementptr inbounds nuw %struct.Leaf, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %bytes1, align 8, !tbaa !39
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %add, i32 noundef %8) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %9 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !30
  %conv = sext i8 %9 to i32
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i32 %conv
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @leaf_slice(ptr addrspace(1) noundef %self, i32 noundef %start, i32 noundef %end) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %start.addr = alloca i32, align 4
  %end.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %start, ptr %start.addr, align 4, !tbaa !2
  store i32 %end, ptr %end.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load i32, ptr %end.addr, align 4, !tbaa !2
  %2 = load i32, ptr %start.addr, align 4, !tbaa !2
  %sub = sub i32 %1, %2
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.Leaf, ptr addrspace(1) %3, i32 0, i32 4
  %4 = load i32, ptr addrspace(1) %length, align 4, !tbaa !42
  %cmp = icmp eq i32 %sub, %4
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  br label %cond.end

cond.false:                                       ; preds = %entry
  %6 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Leaf, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !39
  %8 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %offset = getelementptr inbounds nuw %struct.Leaf, ptr addrspace(1) %8, i32 0, i32 3
  %9 = load i32, ptr addrspace(1) %offset, align 8, !tbaa !41
  %10 = load i32, ptr %start.addr, align 4, !tbaa !2
  %add = add i32 %9, %10
  %11 = load i32, ptr %end.addr, align 4, !tbaa !2
  %12 = load i32, ptr %start.addr, align 4, !tbaa !2
  %sub1 = sub i32 %11, %12
  %call = call ptr addrspace(1) @leaf(ptr addrspace(1) noundef %7, i32 noundef %add, i32 noundef %sub1) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %5, %cond.true ], [ %call, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal void @leaf_add_leaves(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %leaves) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %leaves.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %leaves, ptr %leaves.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %leaves.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %1) #7
  ret void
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !43
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !37
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !43
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !15
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !43
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !37
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !37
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
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !37
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !43
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !12
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !43
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !15
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !12
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !15
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !44

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !43
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !43
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !12
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !37
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !43
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !15
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !37
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !37
  ret void
}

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

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #2 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @cursor_has_next(ptr addrspace(1) noundef %cursor) #0 gc "statepoint-example" {
entry:
  %retval = alloca i1, align 1
  %cursor.addr = alloca ptr addrspace(1), align 8
  %rope = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp13 = alloca ptr addrspace(1), align 8
  %cast_14 = alloca ptr addrspace(1), align 8
  %tmp21 = alloca ptr addrspace(1), align 8
  %cast_22 = alloca ptr addrspace(1), align 8
  %tmp29 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %cursor, ptr %cursor.addr, align 8, !tbaa !8
  br label %while.cond

while.cond:                                       ; preds = %if.end28, %entry
  %0 = load ptr addrspace(1), ptr %cursor.addr, align 8, !tbaa !8
  %current = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %current, align 8, !tbaa !45
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.rhs, label %lor.end

lor.rhs:                                          ; preds = %while.cond
  %2 = load ptr addrspace(1), ptr %cursor.addr, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load i32, ptr addrspace(1) %at, align 8, !tbaa !46
  %4 = load ptr addrspace(1), ptr %cursor.addr, align 8, !tbaa !8
  %current1 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr addrspace(1), ptr addrspace(1) %current1, align 8, !tbaa !45
  %length = getelementptr inbounds nuw %struct.Leaf, ptr addrspace(1) %5, i32 0, i32 4
  %6 = load i32, ptr addrspace(1) %length, align 4, !tbaa !42
  %cmp = icmp eq i32 %3, %6
  br label %lor.end

lor.end:                                          ; preds = %lor.rhs, %while.cond
  %7 = phi i1 [ true, %while.cond ], [ %cmp, %lor.rhs ]
  br i1 %7, label %while.body, label %while.end

while.body:                                       ; preds = %lor.end
  %8 = load ptr addrspace(1), ptr %cursor.addr, align 8, !tbaa !8
  %pending = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %pending, align 8, !tbaa !33
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size, align 8, !tbaa !37
  %cmp2 = icmp eq i32 %10, 0
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %while.body
  store i1 false, ptr %retval, align 1
  br label %return

if.end:                                           ; preds = %while.body
  call void @llvm.lifetime.start.p0(ptr %rope) #6
  %11 = load ptr addrspace(1), ptr %cursor.addr, align 8, !tbaa !8
  %pending3 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %pending3, align 8, !tbaa !33
  %call = call ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %12) #7
  store ptr addrspace(1) %call, ptr %rope, align 8, !tbaa !10
  br label %for.cond

for.cond:                                         ; preds = %if.end20, %if.end
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %13 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !10
  store ptr addrspace(1) %13, ptr %tested_, align 8, !tbaa !10
  %14 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !10
  %tobool4 = icmp ne ptr addrspace(1) %14, null
  br i1 %tobool4, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond
  %15 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !18
  %cmp5 = icmp eq ptr %16, @Branch_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond
  %17 = phi i1 [ false, %for.cond ], [ %cmp5, %land.rhs ]
  %land.ext = zext i1 %17 to i32
  store i32 %land.ext, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #6
  %18 = load i32, ptr %tmp, align 4, !tbaa !2
  %tobool6 = icmp ne i32 %18, 0
  br i1 %tobool6, label %for.body, label %for.end

for.body:                                         ; preds = %land.end
  %19 = load ptr addrspace(1), ptr %cursor.addr, align 8, !tbaa !8
  %pending7 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load ptr addrspace(1), ptr addrspace(1) %pending7, align 8, !tbaa !33
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %21 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !10
  store ptr addrspace(1) %21, ptr %cast_, align 8, !tbaa !10
  %22 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !10
  %tobool8 = icmp ne ptr addrspace(1) %22, null
  br i1 %tobool8, label %land.lhs.true, label %if.end12

land.lhs.true:                                    ; preds = %for.body
  %23 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !10
  %class9 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %23, i32 0, i32 1
  %24 = load ptr, ptr addrspace(1) %class9, align 8, !tbaa !18
  %cmp10 = icmp ne ptr %24, @Branch_class
  br i1 %cmp10, label %if.then11, label %if.end12

if.then11:                                        ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end12:                                         ; preds = %land.lhs.true, %for.body
  %25 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !10
  store ptr addrspace(1) %25, ptr %tmp13, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %26 = load ptr addrspace(1), ptr %tmp13, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !47
  call void @list_add(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %27) #7
  br label %for.inc

for.inc:                                          ; preds = %if.end12
  call void @llvm.lifetime.start.p0(ptr %cast_14) #6
  %28 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !10
  store ptr addrspace(1) %28, ptr %cast_14, align 8, !tbaa !10
  %29 = load ptr addrspace(1), ptr %cast_14, align 8, !tbaa !10
  %tobool15 = icmp ne ptr addrspace(1) %29, null
  br i1 %tobool15, label %land.lhs.true16, label %if.end20

land.lhs.true16:                                  ; preds = %for.inc
  %30 = load ptr addrspace(1), ptr %cast_14, align 8, !tbaa !10
  %class17 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %30, i32 0, i32 1
  %31 = load ptr, ptr addrspace(1) %class17, align 8, !tbaa !18
  %cmp18 = icmp ne ptr %31, @Branch_class
  br i1 %cmp18, label %if.then19, label %if.end20

if.then19:                                        ; preds = %land.lhs.true16
  call void @fail() #8
  unreachable

if.end20:                                         ; preds = %land.lhs.true16, %for.inc
  %32 = load ptr addrspace(1), ptr %cast_14, align 8, !tbaa !10
  store ptr addrspace(1) %32, ptr %tmp21, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_14) #6
  %33 = load ptr addrspace(1), ptr %tmp21, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !49
  store ptr addrspace(1) %34, ptr %rope, align 8, !tbaa !10
  br label %for.cond, !llvm.loop !50

for.end:                                          ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %cast_22) #6
  %35 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !10
  store ptr addrspace(1) %35, ptr %cast_22, align 8, !tbaa !10
  %36 = load ptr addrspace(1), ptr %cast_22, align 8, !tbaa !10
  %tobool23 = icmp ne ptr addrspace(1) %36, null
  br i1 %tobool23, label %land.lhs.true24, label %if.end28

land.lhs.true24:                                  ; preds = %for.end
  %37 = load ptr addrspace(1), ptr %cast_22, align 8, !tbaa !10
  %class25 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %37, i32 0, i32 1
  %38 = load ptr, ptr addrspace(1) %class25, align 8, !tbaa !18
  %cmp26 = icmp ne ptr %38, @Leaf_class
  br i1 %cmp26, label %if.then27, label %if.end28

if.then27:                                        ; preds = %land.lhs.true24
  call void @fail() #8
  unreachable

if.end28:                                         ; preds = %land.lhs.true24, %for.end
  %39 = load ptr addrspace(1), ptr %cast_22, align 8, !tbaa !10
  store ptr addrspace(1) %39, ptr %tmp29, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_22) #6
  %40 = load ptr addrspace(1), ptr %tmp29, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %cursor.addr, align 8, !tbaa !8
  %current30 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %41, i32 0, i32 1
  store ptr addrspace(1) %40, ptr addrspace(1) %current30, align 8, !tbaa !45
  %42 = load ptr addrspace(1), ptr %cursor.addr, align 8, !tbaa !8
  %at31 = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %42, i32 0, i32 2
  store i32 0, ptr addrspace(1) %at31, align 8, !tbaa !46
  call void @llvm.lifetime.end.p0(ptr %rope) #6
  br label %while.cond, !llvm.loop !51

while.end:                                        ; preds = %lor.end
  store i1 true, ptr %retval, align 1
  br label %return

return:                                           ; preds = %while.end, %if.then
  %43 = load i1, ptr %retval, align 1
  ret i1 %43
}

; Function Attrs: nounwind uwtable
define internal i32 @cursor_next(ptr addrspace(1) noundef %cursor) #0 gc "statepoint-example" {
entry:
  %cursor.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %cursor, ptr %cursor.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %cursor.addr, align 8, !tbaa !8
  %current = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %current, align 8, !tbaa !45
  %2 = load ptr addrspace(1), ptr %cursor.addr, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.Cursor, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load i32, ptr addrspace(1) %at, align 8, !tbaa !46
  %inc = add i32 %3, 1
  store i32 %inc, ptr addrspace(1) %at, align 8, !tbaa !46
  %call = call i32 @leaf_byte_at(ptr addrspace(1) noundef %1, i32 noundef %3) #7
  ret i32 %call
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %list) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %item) #6
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !37
  %sub = sub i32 %2, 1
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %0, i32 noundef %sub) #7
  store ptr addrspace(1) %call, ptr %item, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !37
  %sub2 = sub i32 %5, 1
  call void @list_set(ptr addrspace(1) noundef %3, i32 noundef %sub2, ptr addrspace(1) noundef null) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size3 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %size3, align 8, !tbaa !37
  %dec = add i32 %7, -1
  store i32 %dec, ptr addrspace(1) %size3, align 8, !tbaa !37
  %8 = load ptr addrspace(1), ptr %item, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %item) #6
  ret ptr addrspace(1) %8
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !43
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !12
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !37
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !43
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !15
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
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
  %2 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !43
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !12
  %4 = load i32, ptr %index.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size, align 8, !tbaa !37
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !43
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !15
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %9) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret void
}

; Function Attrs: nounwind uwtable
define internal i32 @branch_length(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %0, i32 0, i32 4
  %1 = load i32, ptr addrspace(1) %length, align 8, !tbaa !52
  ret i32 %1
}

; Function Attrs: nounwind uwtable
define internal i32 @branch_depth(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %depth = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %0, i32 0, i32 5
  %1 = load i32, ptr addrspace(1) %depth, align 4, !tbaa !53
  ret i32 %1
}

; Function Attrs: nounwind uwtable
define internal i32 @branch_byte_at(ptr addrspace(1) noundef %self, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %middle = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp3 = alloca i32, align 4
  %receiver_6 = alloca ptr addrspace(1), align 8
  %tmp7 = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %middle) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !49
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !10
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !18
  %length = getelementptr inbounds nuw %struct.RopeClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %length, align 8, !tbaa !21
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %call = call i32 %5(ptr addrspace(1) noundef %6) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %7 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %7, ptr %middle, align 4, !tbaa !2
  %8 = load i32, ptr %index.addr, align 4, !tbaa !2
  %9 = load i32, ptr %middle, align 4, !tbaa !2
  %cmp = icmp slt i32 %8, %9
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %left2 = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %left2, align 8, !tbaa !49
  store ptr addrspace(1) %11, ptr %receiver_1, align 8, !tbaa !10
  %12 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !10
  %class4 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !18
  %byte_at = getelementptr inbounds nuw %struct.RopeClass, ptr %13, i32 0, i32 2
  %14 = load ptr, ptr %byte_at, align 8, !tbaa !24
  %15 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !10
  %16 = load i32, ptr %index.addr, align 4, !tbaa !2
  %call5 = call i32 %14(ptr addrspace(1) noundef %15, i32 noundef %16) #7
  store i32 %call5, ptr %tmp3, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %17 = load i32, ptr %tmp3, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_6) #6
  %18 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !47
  store ptr addrspace(1) %19, ptr %receiver_6, align 8, !tbaa !10
  %20 = load ptr addrspace(1), ptr %receiver_6, align 8, !tbaa !10
  %class8 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %20, i32 0, i32 1
  %21 = load ptr, ptr addrspace(1) %class8, align 8, !tbaa !18
  %byte_at9 = getelementptr inbounds nuw %struct.RopeClass, ptr %21, i32 0, i32 2
  %22 = load ptr, ptr %byte_at9, align 8, !tbaa !24
  %23 = load ptr addrspace(1), ptr %receiver_6, align 8, !tbaa !10
  %24 = load i32, ptr %index.addr, align 4, !tbaa !2
  %25 = load i32, ptr %middle, align 4, !tbaa !2
  %sub = sub i32 %24, %25
  %call10 = call i32 %22(ptr addrspace(1) noundef %23, i32 noundef %sub) #7
  store i32 %call10, ptr %tmp7, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_6) #6
  %26 = load i32, ptr %tmp7, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %17, %cond.true ], [ %26, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %middle) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @branch_slice(ptr addrspace(1) noundef %self, i32 noundef %start, i32 noundef %end) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %self.addr = alloca ptr addrspace(1), align 8
  %start.addr = alloca i32, align 4
  %end.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %middle = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %receiver_4 = alloca ptr addrspace(1), align 8
  %tmp6 = alloca ptr addrspace(1), align 8
  %receiver_12 = alloca ptr addrspace(1), align 8
  %tmp13 = alloca ptr addrspace(1), align 8
  %left20 = alloca ptr addrspace(1), align 8
  %receiver_21 = alloca ptr addrspace(1), align 8
  %tmp23 = alloca ptr addrspace(1), align 8
  %receiver_27 = alloca ptr addrspace(1), align 8
  %tmp29 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %start, ptr %start.addr, align 4, !tbaa !2
  store i32 %end, ptr %end.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load i32, ptr %end.addr, align 4, !tbaa !2
  %2 = load i32, ptr %start.addr, align 4, !tbaa !2
  %sub = sub i32 %1, %2
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %3, i32 0, i32 4
  %4 = load i32, ptr addrspace(1) %length, align 8, !tbaa !52
  %cmp = icmp eq i32 %sub, %4
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  store ptr addrspace(1) %5, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup35

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %middle) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %6 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !49
  store ptr addrspace(1) %7, ptr %receiver_, align 8, !tbaa !10
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !18
  %length1 = getelementptr inbounds nuw %struct.RopeClass, ptr %9, i32 0, i32 0
  %10 = load ptr, ptr %length1, align 8, !tbaa !21
  %11 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %call = call i32 %10(ptr addrspace(1) noundef %11) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %12 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %12, ptr %middle, align 4, !tbaa !2
  %13 = load i32, ptr %end.addr, align 4, !tbaa !2
  %14 = load i32, ptr %middle, align 4, !tbaa !2
  %cmp2 = icmp sle i32 %13, %14
  br i1 %cmp2, label %if.then3, label %if.end9

if.then3:                                         ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %receiver_4) #6
  %15 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %left5 = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %left5, align 8, !tbaa !49
  store ptr addrspace(1) %16, ptr %receiver_4, align 8, !tbaa !10
  %17 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !10
  %class7 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %17, i32 0, i32 1
  %18 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !18
  %slice = getelementptr inbounds nuw %struct.RopeClass, ptr %18, i32 0, i32 3
  %19 = load ptr, ptr %slice, align 8, !tbaa !23
  %20 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !10
  %21 = load i32, ptr %start.addr, align 4, !tbaa !2
  %22 = load i32, ptr %end.addr, align 4, !tbaa !2
  %call8 = call ptr addrspace(1) %19(ptr addrspace(1) noundef %20, i32 noundef %21, i32 noundef %22) #7
  store ptr addrspace(1) %call8, ptr %tmp6, align 8, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %receiver_4) #6
  %23 = load ptr addrspace(1), ptr %tmp6, align 8, !tbaa !10
  store ptr addrspace(1) %23, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end9:                                          ; preds = %if.end
  %24 = load i32, ptr %start.addr, align 4, !tbaa !2
  %25 = load i32, ptr %middle, align 4, !tbaa !2
  %cmp10 = icmp sge i32 %24, %25
  br i1 %cmp10, label %if.then11, label %if.end19

if.then11:                                        ; preds = %if.end9
  call void @llvm.lifetime.start.p0(ptr %receiver_12) #6
  %26 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !47
  store ptr addrspace(1) %27, ptr %receiver_12, align 8, !tbaa !10
  %28 = load ptr addrspace(1), ptr %receiver_12, align 8, !tbaa !10
  %class14 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %28, i32 0, i32 1
  %29 = load ptr, ptr addrspace(1) %class14, align 8, !tbaa !18
  %slice15 = getelementptr inbounds nuw %struct.RopeClass, ptr %29, i32 0, i32 3
  %30 = load ptr, ptr %slice15, align 8, !tbaa !23
  %31 = load ptr addrspace(1), ptr %receiver_12, align 8, !tbaa !10
  %32 = load i32, ptr %start.addr, align 4, !tbaa !2
  %33 = load i32, ptr %middle, align 4, !tbaa !2
  %sub16 = sub i32 %32, %33
  %34 = load i32, ptr %end.addr, align 4, !tbaa !2
  %35 = load i32, ptr %middle, align 4, !tbaa !2
  %sub17 = sub i32 %34, %35
  %call18 = call ptr addrspace(1) %30(ptr addrspace(1) noundef %31, i32 noundef %sub16, i32 noundef %sub17) #7
  store ptr addrspace(1) %call18, ptr %tmp13, align 8, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %receiver_12) #6
  %36 = load ptr addrspace(1), ptr %tmp13, align 8, !tbaa !10
  store ptr addrspace(1) %36, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end19:                                         ; preds = %if.end9
  call void @llvm.lifetime.start.p0(ptr %left20) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_21) #6
  %37 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %left22 = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %37, i32 0, i32 0
  %38 = load ptr addrspace(1), ptr addrspace(1) %left22, align 8, !tbaa !49
  store ptr addrspace(1) %38, ptr %receiver_21, align 8, !tbaa !10
  %39 = load ptr addrspace(1), ptr %receiver_21, align 8, !tbaa !10
  %class24 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load ptr, ptr addrspace(1) %class24, align 8, !tbaa !18
  %slice25 = getelementptr inbounds nuw %struct.RopeClass, ptr %40, i32 0, i32 3
  %41 = load ptr, ptr %slice25, align 8, !tbaa !23
  %42 = load ptr addrspace(1), ptr %receiver_21, align 8, !tbaa !10
  %43 = load i32, ptr %start.addr, align 4, !tbaa !2
  %44 = load i32, ptr %middle, align 4, !tbaa !2
  %call26 = call ptr addrspace(1) %41(ptr addrspace(1) noundef %42, i32 noundef %43, i32 noundef %44) #7
  store ptr addrspace(1) %call26, ptr %tmp23, align 8, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %receiver_21) #6
  %45 = load ptr addrspace(1), ptr %tmp23, align 8, !tbaa !10
  store ptr addrspace(1) %45, ptr %left20, align 8, !tbaa !10
  %46 = load ptr addrspace(1), ptr %left20, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %receiver_27) #6
  %47 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %right28 = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %47, i32 0, i32 1
  %48 = load ptr addrspace(1), ptr addrspace(1) %right28, align 8, !tbaa !47
  store ptr addrspace(1) %48, ptr %receiver_27, align 8, !tbaa !10
  %49 = load ptr addrspace(1), ptr %receiver_27, align 8, !tbaa !10
  %class30 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %49, i32 0, i32 1
  %50 = load ptr, ptr addrspace(1) %class30, align 8, !tbaa !18
  %slice31 = getelementptr inbounds nuw %struct.RopeClass, ptr %50, i32 0, i32 3
  %51 = load ptr, ptr %slice31, align 8, !tbaa !23
  %52 = load ptr addrspace(1), ptr %receiver_27, align 8, !tbaa !10
  %53 = load i32, ptr %end.addr, align 4, !tbaa !2
  %54 = load i32, ptr %middle, align 4, !tbaa !2
  %sub32 = sub i32 %53, %54
  %call33 = call ptr addrspace(1) %51(ptr addrspace(1) noundef %52, i32 noundef 0, i32 noundef %sub32) #7
  store ptr addrspace(1) %call33, ptr %tmp29, align 8, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %receiver_27) #6
  %55 = load ptr addrspace(1), ptr %tmp29, align 8, !tbaa !10
  %call34 = call ptr addrspace(1) @join(ptr addrspace(1) noundef %46, ptr addrspace(1) noundef %55) #7
  store ptr addrspace(1) %call34, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %left20) #6
  br label %cleanup

cleanup:                                          ; preds = %if.end19, %if.then11, %if.then3
  call void @llvm.lifetime.end.p0(ptr %middle) #6
  br label %cleanup35

cleanup35:                                        ; preds = %cleanup, %if.then
  call void @llvm.lifetime.end.p0(ptr %this) #6
  %56 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %56
}

; Function Attrs: nounwind uwtable
define internal void @branch_add_leaves(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %leaves) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %leaves.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %receiver_1 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %leaves, ptr %leaves.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !49
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !10
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !18
  %add_leaves = getelementptr inbounds nuw %struct.RopeClass, ptr %4, i32 0, i32 4
  %5 = load ptr, ptr %add_leaves, align 8, !tbaa !36
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %7 = load ptr addrspace(1), ptr %leaves.addr, align 8, !tbaa !8
  call void %5(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %8 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !47
  store ptr addrspace(1) %9, ptr %receiver_1, align 8, !tbaa !10
  %10 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !10
  %class2 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr, ptr addrspace(1) %class2, align 8, !tbaa !18
  %add_leaves3 = getelementptr inbounds nuw %struct.RopeClass, ptr %11, i32 0, i32 4
  %12 = load ptr, ptr %add_leaves3, align 8, !tbaa !36
  %13 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !10
  %14 = load ptr addrspace(1), ptr %leaves.addr, align 8, !tbaa !8
  call void %12(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %14) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @join(ptr addrspace(1) noundef %left, ptr addrspace(1) noundef %right) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %left.addr = alloca ptr addrspace(1), align 8
  %right.addr = alloca ptr addrspace(1), align 8
  %left_length = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %right_length = alloca i32, align 4
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp2 = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %bytes = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %receiver_16 = alloca ptr addrspace(1), align 8
  %tmp17 = alloca i32, align 4
  %i22 = alloca i32, align 4
  %receiver_28 = alloca ptr addrspace(1), align 8
  %tmp29 = alloca i32, align 4
  store ptr addrspace(1) %left, ptr %left.addr, align 8, !tbaa !10
  store ptr addrspace(1) %right, ptr %right.addr, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %left_length) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !10
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !10
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !18
  %length = getelementptr inbounds nuw %struct.RopeClass, ptr %2, i32 0, i32 0
  %3 = load ptr, ptr %length, align 8, !tbaa !21
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %call = call i32 %3(ptr addrspace(1) noundef %4) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %5 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %5, ptr %left_length, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %right_length) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %6 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !10
  store ptr addrspace(1) %6, ptr %receiver_1, align 8, !tbaa !10
  %7 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !10
  %class3 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !18
  %length4 = getelementptr inbounds nuw %struct.RopeClass, ptr %8, i32 0, i32 0
  %9 = load ptr, ptr %length4, align 8, !tbaa !21
  %10 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !10
  %call5 = call i32 %9(ptr addrspace(1) noundef %10) #7
  store i32 %call5, ptr %tmp2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %11 = load i32, ptr %tmp2, align 4, !tbaa !2
  store i32 %11, ptr %right_length, align 4, !tbaa !2
  %12 = load i32, ptr %left_length, align 4, !tbaa !2
  %cmp = icmp eq i32 %12, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %13 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !10
  store ptr addrspace(1) %13, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %entry
  %14 = load i32, ptr %right_length, align 4, !tbaa !2
  %cmp6 = icmp eq i32 %14, 0
  br i1 %cmp6, label %if.then7, label %if.end8

if.then7:                                         ; preds = %if.end
  %15 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !10
  store ptr addrspace(1) %15, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end8:                                          ; preds = %if.end
  %16 = load i32, ptr %left_length, align 4, !tbaa !2
  %17 = load i32, ptr %right_length, align 4, !tbaa !2
  %add = add i32 %16, %17
  %cmp9 = icmp sgt i32 %add, 32
  br i1 %cmp9, label %if.then10, label %if.end12

if.then10:                                        ; preds = %if.end8
  %18 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !10
  %19 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !10
  %call11 = call ptr addrspace(1) @branch(ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %19) #7
  store ptr addrspace(1) %call11, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end12:                                         ; preds = %if.end8
  call void @llvm.lifetime.start.p0(ptr %bytes) #6
  %20 = load i32, ptr %left_length, align 4, !tbaa !2
  %21 = load i32, ptr %right_length, align 4, !tbaa !2
  %add13 = add i32 %20, %21
  %call14 = call ptr addrspace(1) @new_bytes(i32 noundef %add13) #7
  store ptr addrspace(1) %call14, ptr %bytes, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end12
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %23 = load i32, ptr %left_length, align 4, !tbaa !2
  %cmp15 = icmp slt i32 %22, %23
  br i1 %cmp15, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_16) #6
  %24 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !10
  store ptr addrspace(1) %24, ptr %receiver_16, align 8, !tbaa !10
  %25 = load ptr addrspace(1), ptr %receiver_16, align 8, !tbaa !10
  %class18 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load ptr, ptr addrspace(1) %class18, align 8, !tbaa !18
  %byte_at = getelementptr inbounds nuw %struct.RopeClass, ptr %26, i32 0, i32 2
  %27 = load ptr, ptr %byte_at, align 8, !tbaa !24
  %28 = load ptr addrspace(1), ptr %receiver_16, align 8, !tbaa !10
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %call19 = call i32 %27(ptr addrspace(1) noundef %28, i32 noundef %29) #7
  store i32 %call19, ptr %tmp17, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_16) #6
  %30 = load i32, ptr %tmp17, align 4, !tbaa !2
  %conv = trunc i32 %30 to i8
  %31 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %31, i32 0, i32 2
  %32 = load i32, ptr %i, align 4, !tbaa !2
  %33 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %length20 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load i32, ptr addrspace(1) %length20, align 4, !tbaa !2
  %call21 = call i32 @checked(i32 noundef %32, i32 noundef %34) #7
  %idxprom = sext i32 %call21 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !30
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %35 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %35, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !54

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %i22) #6
  store i32 0, ptr %i22, align 4, !tbaa !2
  br label %for.cond23

for.cond23:                                       ; preds = %for.inc40, %for.end
  %36 = load i32, ptr %i22, align 4, !tbaa !2
  %37 = load i32, ptr %right_length, align 4, !tbaa !2
  %cmp24 = icmp slt i32 %36, %37
  br i1 %cmp24, label %for.body27, label %for.cond.cleanup26

for.cond.cleanup26:                               ; preds = %for.cond23
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i22) #6
  br label %for.end42

for.body27:                                       ; preds = %for.cond23
  call void @llvm.lifetime.start.p0(ptr %receiver_28) #6
  %38 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !10
  store ptr addrspace(1) %38, ptr %receiver_28, align 8, !tbaa !10
  %39 = load ptr addrspace(1), ptr %receiver_28, align 8, !tbaa !10
  %class30 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load ptr, ptr addrspace(1) %class30, align 8, !tbaa !18
  %byte_at31 = getelementptr inbounds nuw %struct.RopeClass, ptr %40, i32 0, i32 2
  %41 = load ptr, ptr %byte_at31, align 8, !tbaa !24
  %42 = load ptr addrspace(1), ptr %receiver_28, align 8, !tbaa !10
  %43 = load i32, ptr %i22, align 4, !tbaa !2
  %call32 = call i32 %41(ptr addrspace(1) noundef %42, i32 noundef %43) #7
  store i32 %call32, ptr %tmp29, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_28) #6
  %44 = load i32, ptr %tmp29, align 4, !tbaa !2
  %conv33 = trunc i32 %44 to i8
  %45 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %elements34 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %45, i32 0, i32 2
  %46 = load i32, ptr %left_length, align 4, !tbaa !2
  %47 = load i32, ptr %i22, align 4, !tbaa !2
  %add35 = add i32 %46, %47
  %48 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %length36 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %48, i32 0, i32 0
  %49 = load i32, ptr addrspace(1) %length36, align 4, !tbaa !2
  %call37 = call i32 @checked(i32 noundef %add35, i32 noundef %49) #7
  %idxprom38 = sext i32 %call37 to i64
  %arrayidx39 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements34, i64 0, i64 %idxprom38
  store i8 %conv33, ptr addrspace(1) %arrayidx39, align 1, !tbaa !30
  br label %for.inc40

for.inc40:                                        ; preds = %for.body27
  %50 = load i32, ptr %i22, align 4, !tbaa !2
  %inc41 = add i32 %50, 1
  store i32 %inc41, ptr %i22, align 4, !tbaa !2
  br label %for.cond23, !llvm.loop !55

for.end42:                                        ; preds = %for.cond.cleanup26
  %51 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %52 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %length43 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %52, i32 0, i32 0
  %53 = load i32, ptr addrspace(1) %length43, align 4, !tbaa !2
  %call44 = call ptr addrspace(1) @leaf(ptr addrspace(1) noundef %51, i32 noundef 0, i32 noundef %53) #7
  store ptr addrspace(1) %call44, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %bytes) #6
  br label %cleanup

cleanup:                                          ; preds = %for.end42, %if.then10, %if.then7, %if.then
  call void @llvm.lifetime.end.p0(ptr %right_length) #6
  call void @llvm.lifetime.end.p0(ptr %left_length) #6
  %54 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %54
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @branch(ptr addrspace(1) noundef %left, ptr addrspace(1) noundef %right) #0 gc "statepoint-example" {
entry:
  %left.addr = alloca ptr addrspace(1), align 8
  %right.addr = alloca ptr addrspace(1), align 8
  %rope = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %left_depth = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp1 = alloca i32, align 4
  %right_depth = alloca i32, align 4
  %receiver_4 = alloca ptr addrspace(1), align 8
  %tmp5 = alloca i32, align 4
  %receiver_11 = alloca ptr addrspace(1), align 8
  %tmp12 = alloca i32, align 4
  %receiver_15 = alloca ptr addrspace(1), align 8
  %tmp16 = alloca i32, align 4
  store ptr addrspace(1) %left, ptr %left.addr, align 8, !tbaa !10
  store ptr addrspace(1) %right, ptr %right.addr, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %rope) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Branch_class, ptr addrspace(1) %class, align 8, !tbaa !18
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %rope, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %left_depth) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !10
  store ptr addrspace(1) %3, ptr %receiver_, align 8, !tbaa !10
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %class2 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr, ptr addrspace(1) %class2, align 8, !tbaa !18
  %depth = getelementptr inbounds nuw %struct.RopeClass, ptr %5, i32 0, i32 1
  %6 = load ptr, ptr %depth, align 8, !tbaa !27
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !10
  %call3 = call i32 %6(ptr addrspace(1) noundef %7) #7
  store i32 %call3, ptr %tmp1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load i32, ptr %tmp1, align 4, !tbaa !2
  store i32 %8, ptr %left_depth, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %right_depth) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_4) #6
  %9 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !10
  store ptr addrspace(1) %9, ptr %receiver_4, align 8, !tbaa !10
  %10 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !10
  %class6 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr, ptr addrspace(1) %class6, align 8, !tbaa !18
  %depth7 = getelementptr inbounds nuw %struct.RopeClass, ptr %11, i32 0, i32 1
  %12 = load ptr, ptr %depth7, align 8, !tbaa !27
  %13 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !10
  %call8 = call i32 %12(ptr addrspace(1) noundef %13) #7
  store i32 %call8, ptr %tmp5, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_4) #6
  %14 = load i32, ptr %tmp5, align 4, !tbaa !2
  store i32 %14, ptr %right_depth, align 4, !tbaa !2
  %15 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !10
  %16 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !8
  %left9 = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %16, i32 0, i32 0
  store ptr addrspace(1) %15, ptr addrspace(1) %left9, align 8, !tbaa !49
  %17 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !10
  %18 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !8
  %right10 = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %18, i32 0, i32 1
  store ptr addrspace(1) %17, ptr addrspace(1) %right10, align 8, !tbaa !47
  call void @llvm.lifetime.start.p0(ptr %receiver_11) #6
  %19 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !10
  store ptr addrspace(1) %19, ptr %receiver_11, align 8, !tbaa !10
  %20 = load ptr addrspace(1), ptr %receiver_11, align 8, !tbaa !10
  %class13 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %20, i32 0, i32 1
  %21 = load ptr, ptr addrspace(1) %class13, align 8, !tbaa !18
  %length = getelementptr inbounds nuw %struct.RopeClass, ptr %21, i32 0, i32 0
  %22 = load ptr, ptr %length, align 8, !tbaa !21
  %23 = load ptr addrspace(1), ptr %receiver_11, align 8, !tbaa !10
  %call14 = call i32 %22(ptr addrspace(1) noundef %23) #7
  store i32 %call14, ptr %tmp12, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_11) #6
  %24 = load i32, ptr %tmp12, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %receiver_15) #6
  %25 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !10
  store ptr addrspace(1) %25, ptr %receiver_15, align 8, !tbaa !10
  %26 = load ptr addrspace(1), ptr %receiver_15, align 8, !tbaa !10
  %class17 = getelementptr inbounds nuw %struct.Rope, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load ptr, ptr addrspace(1) %class17, align 8, !tbaa !18
  %length18 = getelementptr inbounds nuw %struct.RopeClass, ptr %27, i32 0, i32 0
  %28 = load ptr, ptr %length18, align 8, !tbaa !21
  %29 = load ptr addrspace(1), ptr %receiver_15, align 8, !tbaa !10
  %call19 = call i32 %28(ptr addrspace(1) noundef %29) #7
  store i32 %call19, ptr %tmp16, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_15) #6
  %30 = load i32, ptr %tmp16, align 4, !tbaa !2
  %add = add i32 %24, %30
  %31 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !8
  %length20 = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %31, i32 0, i32 4
  store i32 %add, ptr addrspace(1) %length20, align 8, !tbaa !52
  %32 = load i32, ptr %left_depth, align 4, !tbaa !2
  %33 = load i32, ptr %right_depth, align 4, !tbaa !2
  %cmp = icmp sgt i32 %32, %33
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %34 = load i32, ptr %left_depth, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  %35 = load i32, ptr %right_depth, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %34, %cond.true ], [ %35, %cond.false ]
  %add21 = add i32 1, %cond
  %36 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !8
  %depth22 = getelementptr inbounds nuw %struct.Branch, ptr addrspace(1) %36, i32 0, i32 5
  store i32 %add21, ptr addrspace(1) %depth22, align 4, !tbaa !53
  %37 = load ptr addrspace(1), ptr %rope, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %right_depth) #6
  call void @llvm.lifetime.end.p0(ptr %left_depth) #6
  call void @llvm.lifetime.end.p0(ptr %rope) #6
  ret ptr addrspace(1) %37
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @join_range(ptr addrspace(1) noundef %leaves, i32 noundef %start, i32 noundef %end) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %leaves.addr = alloca ptr addrspace(1), align 8
  %start.addr = alloca i32, align 4
  %end.addr = alloca i32, align 4
  %left = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %leaves, ptr %leaves.addr, align 8, !tbaa !8
  store i32 %start, ptr %start.addr, align 4, !tbaa !2
  store i32 %end, ptr %end.addr, align 4, !tbaa !2
  %0 = load i32, ptr %end.addr, align 4, !tbaa !2
  %1 = load i32, ptr %start.addr, align 4, !tbaa !2
  %sub = sub i32 %0, %1
  %cmp = icmp eq i32 %sub, 1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %2 = load ptr addrspace(1), ptr %leaves.addr, align 8, !tbaa !8
  %3 = load i32, ptr %start.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %2, i32 noundef %3) #7
  store ptr addrspace(1) %call, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %left) #6
  %4 = load ptr addrspace(1), ptr %leaves.addr, align 8, !tbaa !8
  %5 = load i32, ptr %start.addr, align 4, !tbaa !2
  %6 = load i32, ptr %start.addr, align 4, !tbaa !2
  %7 = load i32, ptr %end.addr, align 4, !tbaa !2
  %add = add i32 %6, %7
  %div = sdiv i32 %add, 2
  %call1 = call ptr addrspace(1) @join_range(ptr addrspace(1) noundef %4, i32 noundef %5, i32 noundef %div) #7
  store ptr addrspace(1) %call1, ptr %left, align 8, !tbaa !10
  %8 = load ptr addrspace(1), ptr %left, align 8, !tbaa !10
  %9 = load ptr addrspace(1), ptr %leaves.addr, align 8, !tbaa !8
  %10 = load i32, ptr %start.addr, align 4, !tbaa !2
  %11 = load i32, ptr %end.addr, align 4, !tbaa !2
  %add2 = add i32 %10, %11
  %div3 = sdiv i32 %add2, 2
  %12 = load i32, ptr %end.addr, align 4, !tbaa !2
  %call4 = call ptr addrspace(1) @join_range(ptr addrspace(1) noundef %9, i32 noundef %div3, i32 noundef %12) #7
  %call5 = call ptr addrspace(1) @join(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %call4) #7
  store ptr addrspace(1) %call5, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %left) #6
  br label %return

return:                                           ; preds = %if.end, %if.then
  %13 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %13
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
!11 = !{!"p1 _ZTS4Rope", !9, i64 0}
!12 = !{!13, !14, i64 0}
!13 = !{!"", !14, i64 0, !3, i64 8, !3, i64 12}
!14 = !{!"any p2 pointer", !9, i64 0}
!15 = !{!13, !3, i64 8}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!19, !20, i64 16}
!19 = !{!"Rope", !4, i64 0, !20, i64 16}
!20 = !{!"p1 _ZTS9RopeClass", !9, i64 0}
!21 = !{!22, !9, i64 0}
!22 = !{!"RopeClass", !9, i64 0, !9, i64 8, !9, i64 16, !9, i64 24, !9, i64 32}
!23 = !{!22, !9, i64 24}
!24 = !{!22, !9, i64 16}
!25 = distinct !{!25, !17}
!26 = distinct !{!26, !17}
!27 = !{!22, !9, i64 8}
!28 = !{!29, !7, i64 0}
!29 = !{!"", !7, i64 0}
!30 = !{!4, !4, i64 0}
!31 = distinct !{!31, !17}
!32 = !{!14, !14, i64 0}
!33 = !{!34, !9, i64 0}
!34 = !{!"", !9, i64 0, !9, i64 8, !3, i64 16}
!35 = distinct !{!35, !17}
!36 = !{!22, !9, i64 32}
!37 = !{!38, !3, i64 8}
!38 = !{!"", !9, i64 0, !3, i64 8}
!39 = !{!40, !9, i64 0}
!40 = !{!"", !9, i64 0, !4, i64 8, !11, i64 16, !3, i64 24, !3, i64 28}
!41 = !{!40, !3, i64 24}
!42 = !{!40, !3, i64 28}
!43 = !{!38, !9, i64 0}
!44 = distinct !{!44, !17}
!45 = !{!34, !9, i64 8}
!46 = !{!34, !3, i64 16}
!47 = !{!48, !11, i64 8}
!48 = !{!"", !11, i64 0, !11, i64 8, !4, i64 16, !11, i64 16, !3, i64 24, !3, i64 28}
!49 = !{!48, !11, i64 0}
!50 = distinct !{!50, !17}
!51 = distinct !{!51, !17}
!52 = !{!48, !3, i64 24}
!53 = !{!48, !3, i64 28}
!54 = distinct !{!54, !17}
!55 = distinct !{!55, !17}
