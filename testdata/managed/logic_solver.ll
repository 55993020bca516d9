; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.TermClass = type { ptr, ptr }

@Constant_class = internal constant %struct.TermClass { ptr @same_term, ptr @constant_digest }, align 8
@Parameter_class = internal constant %struct.TermClass { ptr @parameter_instantiate, ptr @parameter_digest }, align 8
@Compound_class = internal constant %struct.TermClass { ptr @compound_instantiate, ptr @compound_digest }, align 8
@Variable_class = internal constant %struct.TermClass { ptr @same_term, ptr @variable_digest }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 24) #6
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #6
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call1.i, align 8, !tbaa !6
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 6, ptr addrspace(1) %length3.i, align 8, !tbaa !10
  store ptr addrspace(1) %call1.i, ptr addrspace(1) %call, align 8, !tbaa !11
  %call.i64 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %trail = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr addrspace(1) %call.i64, ptr addrspace(1) %trail, align 8, !tbaa !14
  %call.i238 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %0 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !11
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %length, align 8, !tbaa !10
  %cmp.not.i.not = icmp eq i32 %1, 0
  br i1 %cmp.not.i.not, label %if.then.i, label %checked.exit

if.then.i:                                        ; preds = %checked.exit.4, %checked.exit.3, %checked.exit.2, %checked.exit.1, %checked.exit, %entry
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %entry
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !6
  store ptr addrspace(1) %call.i238, ptr addrspace(1) %2, align 8, !tbaa !15
  %call.i238.1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %3 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !11
  %length.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %4 = load i32, ptr addrspace(1) %length.1, align 8, !tbaa !10
  %cmp.not.i.1 = icmp ugt i32 %4, 1
  br i1 %cmp.not.i.1, label %checked.exit.1, label %if.then.i

checked.exit.1:                                   ; preds = %checked.exit
  %5 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !6
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  store ptr addrspace(1) %call.i238.1, ptr addrspace(1) %arrayidx.1, align 8, !tbaa !15
  %call.i238.2 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %6 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !11
  %length.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %7 = load i32, ptr addrspace(1) %length.2, align 8, !tbaa !10
  %cmp.not.i.2 = icmp ugt i32 %7, 2
  br i1 %cmp.not.i.2, label %checked.exit.2, label %if.then.i

checked.exit.2:                                   ; preds = %checked.exit.1
  %8 = load ptr addrspace(1), ptr addrspace(1) %6, align 8, !tbaa !6
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  store ptr addrspace(1) %call.i238.2, ptr addrspace(1) %arrayidx.2, align 8, !tbaa !15
  %call.i238.3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %9 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !11
  %length.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %10 = load i32, ptr addrspace(1) %length.3, align 8, !tbaa !10
  %cmp.not.i.3 = icmp ugt i32 %10, 3
  br i1 %cmp.not.i.3, label %checked.exit.3, label %if.then.i

checked.exit.3:                                   ; preds = %checked.exit.2
  %11 = load ptr addrspace(1), ptr addrspace(1) %9, align 8, !tbaa !6
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 24
  store ptr addrspace(1) %call.i238.3, ptr addrspace(1) %arrayidx.3, align 8, !tbaa !15
  %call.i238.4 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %12 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !11
  %length.4 = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %13 = load i32, ptr addrspace(1) %length.4, align 8, !tbaa !10
  %cmp.not.i.4 = icmp ugt i32 %13, 4
  br i1 %cmp.not.i.4, label %checked.exit.4, label %if.then.i

checked.exit.4:                                   ; preds = %checked.exit.3
  %14 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !6
  %arrayidx.4 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 32
  store ptr addrspace(1) %call.i238.4, ptr addrspace(1) %arrayidx.4, align 8, !tbaa !15
  %call.i238.5 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %15 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !11
  %length.5 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %16 = load i32, ptr addrspace(1) %length.5, align 8, !tbaa !10
  %cmp.not.i.5 = icmp ugt i32 %16, 5
  br i1 %cmp.not.i.5, label %checked.exit.5, label %if.then.i

checked.exit.5:                                   ; preds = %checked.exit.4
  %17 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !6
  %arrayidx.5 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 40
  store ptr addrspace(1) %call.i238.5, ptr addrspace(1) %arrayidx.5, align 8, !tbaa !15
  %call.i65 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i65, i64 8
  store ptr @Constant_class, ptr addrspace(1) %class.i, align 8, !tbaa !16
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i65, i64 16
  store i32 0, ptr addrspace(1) %value1.i, align 8, !tbaa !19
  %call.i66 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i67 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i66, i64 8
  store ptr @Parameter_class, ptr addrspace(1) %class.i67, align 8, !tbaa !16
  %index1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i66, i64 16
  store i32 0, ptr addrspace(1) %index1.i, align 8, !tbaa !19
  %call.i68 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i69 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i68, i64 8
  store ptr @Parameter_class, ptr addrspace(1) %class.i69, align 8, !tbaa !16
  %index1.i70 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i68, i64 16
  store i32 1, ptr addrspace(1) %index1.i70, align 8, !tbaa !19
  %call.i71 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i72 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i71, i64 8
  store ptr @Parameter_class, ptr addrspace(1) %class.i72, align 8, !tbaa !16
  %index1.i73 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i71, i64 16
  store i32 2, ptr addrspace(1) %index1.i73, align 8, !tbaa !19
  %call.i74 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i75 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i74, i64 8
  store ptr @Parameter_class, ptr addrspace(1) %class.i75, align 8, !tbaa !16
  %index1.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i74, i64 16
  store i32 3, ptr addrspace(1) %index1.i76, align 8, !tbaa !19
  %call.i77 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i78 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i77, i64 8
  store ptr @Parameter_class, ptr addrspace(1) %class.i78, align 8, !tbaa !16
  %index1.i79 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i77, i64 16
  store i32 4, ptr addrspace(1) %index1.i79, align 8, !tbaa !19
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #6
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !6
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 3, ptr addrspace(1) %length3.i.i, align 8, !tbaa !10
  store ptr addrspace(1) %call.i65, ptr addrspace(1) %call.i.i, align 8, !tbaa !15
  %18 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !6
  %arrayidx6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  store ptr addrspace(1) %call.i71, ptr addrspace(1) %arrayidx6.i, align 8, !tbaa !15
  %19 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !6
  %arrayidx11.i = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 16
  store ptr addrspace(1) %call.i71, ptr addrspace(1) %arrayidx11.i, align 8, !tbaa !15
  %call.i13.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !16
  %functor1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i, i64 16
  store i32 2, ptr addrspace(1) %functor1.i.i, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i13.i, align 8, !tbaa !24
  tail call fastcc void @define(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i13.i, ptr addrspace(1) noundef null) #7
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !6
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !10
  store ptr addrspace(1) %call.i66, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !15
  %20 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !6
  %arrayidx6.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  store ptr addrspace(1) %call.i68, ptr addrspace(1) %arrayidx6.i.i, align 8, !tbaa !15
  %call.i8.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i.i, align 8, !tbaa !16
  %functor1.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i, i64 16
  store i32 1, ptr addrspace(1) %functor1.i.i.i, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i.i, ptr addrspace(1) %call.i8.i.i, align 8, !tbaa !24
  %call.i.i.i80 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i.i81 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i80, ptr addrspace(1) %call1.i.i.i81, align 8, !tbaa !6
  %length3.i.i.i82 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i81, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i.i82, align 8, !tbaa !10
  store ptr addrspace(1) %call.i66, ptr addrspace(1) %call.i.i.i80, align 8, !tbaa !15
  %21 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i81, align 8, !tbaa !6
  %arrayidx6.i.i83 = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 8
  store ptr addrspace(1) %call.i74, ptr addrspace(1) %arrayidx6.i.i83, align 8, !tbaa !15
  %call.i8.i.i84 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i.i85 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i84, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i.i85, align 8, !tbaa !16
  %functor1.i.i.i86 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i84, i64 16
  store i32 1, ptr addrspace(1) %functor1.i.i.i86, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i.i81, ptr addrspace(1) %call.i8.i.i84, align 8, !tbaa !24
  %call.i.i87 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #6
  %call1.i.i88 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i87, ptr addrspace(1) %call1.i.i88, align 8, !tbaa !6
  %length3.i.i89 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i88, i64 8
  store i32 3, ptr addrspace(1) %length3.i.i89, align 8, !tbaa !10
  store ptr addrspace(1) %call.i8.i.i, ptr addrspace(1) %call.i.i87, align 8, !tbaa !15
  %22 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i88, align 8, !tbaa !6
  %arrayidx6.i90 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  store ptr addrspace(1) %call.i71, ptr addrspace(1) %arrayidx6.i90, align 8, !tbaa !15
  %23 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i88, align 8, !tbaa !6
  %arrayidx11.i91 = getelementptr inbounds nuw i8, ptr addrspace(1) %23, i64 16
  store ptr addrspace(1) %call.i8.i.i84, ptr addrspace(1) %arrayidx11.i91, align 8, !tbaa !15
  %call.i13.i92 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i93 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i92, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i93, align 8, !tbaa !16
  %functor1.i.i94 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i92, i64 16
  store i32 2, ptr addrspace(1) %functor1.i.i94, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i88, ptr addrspace(1) %call.i13.i92, align 8, !tbaa !24
  %call.i.i95 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #6
  %call1.i.i96 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i95, ptr addrspace(1) %call1.i.i96, align 8, !tbaa !6
  %length3.i.i97 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i96, i64 8
  store i32 3, ptr addrspace(1) %length3.i.i97, align 8, !tbaa !10
  store ptr addrspace(1) %call.i68, ptr addrspace(1) %call.i.i95, align 8, !tbaa !15
  %24 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i96, align 8, !tbaa !6
  %arrayidx6.i98 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  store ptr addrspace(1) %call.i71, ptr addrspace(1) %arrayidx6.i98, align 8, !tbaa !15
  %25 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i96, align 8, !tbaa !6
  %arrayidx11.i99 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 16
  store ptr addrspace(1) %call.i74, ptr addrspace(1) %arrayidx11.i99, align 8, !tbaa !15
  %call.i13.i100 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i101 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i100, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i101, align 8, !tbaa !16
  %functor1.i.i102 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i100, i64 16
  store i32 2, ptr addrspace(1) %functor1.i.i102, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i96, ptr addrspace(1) %call.i13.i100, align 8, !tbaa !24
  %call.i103 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  store ptr addrspace(1) %call.i13.i100, ptr addrspace(1) %call.i103, align 8, !tbaa !25
  %rest2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i103, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %rest2.i, align 8, !tbaa !28
  tail call fastcc void @define(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i13.i92, ptr addrspace(1) noundef %call.i103) #7
  %call.i.i104 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i105 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i104, ptr addrspace(1) %call1.i.i105, align 8, !tbaa !6
  %length3.i.i106 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i105, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i106, align 8, !tbaa !10
  store ptr addrspace(1) %call.i65, ptr addrspace(1) %call.i.i104, align 8, !tbaa !15
  %26 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i105, align 8, !tbaa !6
  %arrayidx6.i107 = getelementptr inbounds nuw i8, ptr addrspace(1) %26, i64 8
  store ptr addrspace(1) %call.i65, ptr addrspace(1) %arrayidx6.i107, align 8, !tbaa !15
  %call.i8.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i108 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i108, align 8, !tbaa !16
  %functor1.i.i109 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i, i64 16
  store i32 3, ptr addrspace(1) %functor1.i.i109, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i105, ptr addrspace(1) %call.i8.i, align 8, !tbaa !24
  tail call fastcc void @define(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i8.i, ptr addrspace(1) noundef null) #7
  %call.i.i.i110 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i.i111 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i110, ptr addrspace(1) %call1.i.i.i111, align 8, !tbaa !6
  %length3.i.i.i112 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i111, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i.i112, align 8, !tbaa !10
  store ptr addrspace(1) %call.i66, ptr addrspace(1) %call.i.i.i110, align 8, !tbaa !15
  %27 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i111, align 8, !tbaa !6
  %arrayidx6.i.i113 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 8
  store ptr addrspace(1) %call.i68, ptr addrspace(1) %arrayidx6.i.i113, align 8, !tbaa !15
  %call.i8.i.i114 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i.i115 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i114, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i.i115, align 8, !tbaa !16
  %functor1.i.i.i116 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i114, i64 16
  store i32 1, ptr addrspace(1) %functor1.i.i.i116, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i.i111, ptr addrspace(1) %call.i8.i.i114, align 8, !tbaa !24
  %call.i.i117 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i118 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i117, ptr addrspace(1) %call1.i.i118, align 8, !tbaa !6
  %length3.i.i119 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i118, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i119, align 8, !tbaa !10
  store ptr addrspace(1) %call.i8.i.i114, ptr addrspace(1) %call.i.i117, align 8, !tbaa !15
  %28 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i118, align 8, !tbaa !6
  %arrayidx6.i120 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  store ptr addrspace(1) %call.i74, ptr addrspace(1) %arrayidx6.i120, align 8, !tbaa !15
  %call.i8.i121 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i122 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i121, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i122, align 8, !tbaa !16
  %functor1.i.i123 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i121, i64 16
  store i32 3, ptr addrspace(1) %functor1.i.i123, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i118, ptr addrspace(1) %call.i8.i121, align 8, !tbaa !24
  %call.i.i124 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i125 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i124, ptr addrspace(1) %call1.i.i125, align 8, !tbaa !6
  %length3.i.i126 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i125, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i126, align 8, !tbaa !10
  store ptr addrspace(1) %call.i68, ptr addrspace(1) %call.i.i124, align 8, !tbaa !15
  %29 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i125, align 8, !tbaa !6
  %arrayidx6.i127 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 8
  store ptr addrspace(1) %call.i71, ptr addrspace(1) %arrayidx6.i127, align 8, !tbaa !15
  %call.i8.i128 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i129 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i128, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i129, align 8, !tbaa !16
  %functor1.i.i130 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i128, i64 16
  store i32 3, ptr addrspace(1) %functor1.i.i130, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i125, ptr addrspace(1) %call.i8.i128, align 8, !tbaa !24
  %call.i.i.i131 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i.i132 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i131, ptr addrspace(1) %call1.i.i.i132, align 8, !tbaa !6
  %length3.i.i.i133 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i132, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i.i133, align 8, !tbaa !10
  store ptr addrspace(1) %call.i66, ptr addrspace(1) %call.i.i.i131, align 8, !tbaa !15
  %30 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i132, align 8, !tbaa !6
  %arrayidx6.i.i134 = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  store ptr addrspace(1) %call.i65, ptr addrspace(1) %arrayidx6.i.i134, align 8, !tbaa !15
  %call.i8.i.i135 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i.i136 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i135, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i.i136, align 8, !tbaa !16
  %functor1.i.i.i137 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i135, i64 16
  store i32 1, ptr addrspace(1) %functor1.i.i.i137, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i.i132, ptr addrspace(1) %call.i8.i.i135, align 8, !tbaa !24
  %call.i.i138 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #6
  %call1.i.i139 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i138, ptr addrspace(1) %call1.i.i139, align 8, !tbaa !6
  %length3.i.i140 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i139, i64 8
  store i32 3, ptr addrspace(1) %length3.i.i140, align 8, !tbaa !10
  store ptr addrspace(1) %call.i71, ptr addrspace(1) %call.i.i138, align 8, !tbaa !15
  %31 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i139, align 8, !tbaa !6
  %arrayidx6.i141 = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  store ptr addrspace(1) %call.i8.i.i135, ptr addrspace(1) %arrayidx6.i141, align 8, !tbaa !15
  %32 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i139, align 8, !tbaa !6
  %arrayidx11.i142 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 16
  store ptr addrspace(1) %call.i74, ptr addrspace(1) %arrayidx11.i142, align 8, !tbaa !15
  %call.i13.i143 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i144 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i143, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i144, align 8, !tbaa !16
  %functor1.i.i145 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i143, i64 16
  store i32 2, ptr addrspace(1) %functor1.i.i145, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i139, ptr addrspace(1) %call.i13.i143, align 8, !tbaa !24
  %call.i146 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  store ptr addrspace(1) %call.i13.i143, ptr addrspace(1) %call.i146, align 8, !tbaa !25
  %rest2.i147 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i146, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %rest2.i147, align 8, !tbaa !28
  %call.i148 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  store ptr addrspace(1) %call.i8.i128, ptr addrspace(1) %call.i148, align 8, !tbaa !25
  %rest2.i149 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i148, i64 8
  store ptr addrspace(1) %call.i146, ptr addrspace(1) %rest2.i149, align 8, !tbaa !28
  tail call fastcc void @define(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i8.i121, ptr addrspace(1) noundef %call.i148) #7
  %call.i.i.i150 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i.i151 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i150, ptr addrspace(1) %call1.i.i.i151, align 8, !tbaa !6
  %length3.i.i.i152 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i151, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i.i152, align 8, !tbaa !10
  store ptr addrspace(1) %call.i77, ptr addrspace(1) %call.i.i.i150, align 8, !tbaa !15
  %33 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i151, align 8, !tbaa !6
  %arrayidx6.i.i153 = getelementptr inbounds nuw i8, ptr addrspace(1) %33, i64 8
  store ptr addrspace(1) %call.i68, ptr addrspace(1) %arrayidx6.i.i153, align 8, !tbaa !15
  %call.i8.i.i154 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i.i155 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i154, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i.i155, align 8, !tbaa !16
  %functor1.i.i.i156 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i154, i64 16
  store i32 1, ptr addrspace(1) %functor1.i.i.i156, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i.i151, ptr addrspace(1) %call.i8.i.i154, align 8, !tbaa !24
  %call.i.i157 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #6
  %call1.i.i158 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i157, ptr addrspace(1) %call1.i.i158, align 8, !tbaa !6
  %length3.i.i159 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i158, i64 8
  store i32 3, ptr addrspace(1) %length3.i.i159, align 8, !tbaa !10
  store ptr addrspace(1) %call.i77, ptr addrspace(1) %call.i.i157, align 8, !tbaa !15
  %34 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i158, align 8, !tbaa !6
  %arrayidx6.i160 = getelementptr inbounds nuw i8, ptr addrspace(1) %34, i64 8
  store ptr addrspace(1) %call.i8.i.i154, ptr addrspace(1) %arrayidx6.i160, align 8, !tbaa !15
  %35 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i158, align 8, !tbaa !6
  %arrayidx11.i161 = getelementptr inbounds nuw i8, ptr addrspace(1) %35, i64 16
  store ptr addrspace(1) %call.i68, ptr addrspace(1) %arrayidx11.i161, align 8, !tbaa !15
  %call.i13.i162 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i163 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i162, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i163, align 8, !tbaa !16
  %functor1.i.i164 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i162, i64 16
  store i32 4, ptr addrspace(1) %functor1.i.i164, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i158, ptr addrspace(1) %call.i13.i162, align 8, !tbaa !24
  tail call fastcc void @define(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i13.i162, ptr addrspace(1) noundef null) #7
  %call.i.i.i165 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i.i166 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i165, ptr addrspace(1) %call1.i.i.i166, align 8, !tbaa !6
  %length3.i.i.i167 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i166, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i.i167, align 8, !tbaa !10
  store ptr addrspace(1) %call.i66, ptr addrspace(1) %call.i.i.i165, align 8, !tbaa !15
  %36 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i166, align 8, !tbaa !6
  %arrayidx6.i.i168 = getelementptr inbounds nuw i8, ptr addrspace(1) %36, i64 8
  store ptr addrspace(1) %call.i68, ptr addrspace(1) %arrayidx6.i.i168, align 8, !tbaa !15
  %call.i8.i.i169 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i.i170 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i169, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i.i170, align 8, !tbaa !16
  %functor1.i.i.i171 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i169, i64 16
  store i32 1, ptr addrspace(1) %functor1.i.i.i171, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i.i166, ptr addrspace(1) %call.i8.i.i169, align 8, !tbaa !24
  %call.i.i.i172 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i.i173 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i172, ptr addrspace(1) %call1.i.i.i173, align 8, !tbaa !6
  %length3.i.i.i174 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i173, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i.i174, align 8, !tbaa !10
  store ptr addrspace(1) %call.i66, ptr addrspace(1) %call.i.i.i172, align 8, !tbaa !15
  %37 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i173, align 8, !tbaa !6
  %arrayidx6.i.i175 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  store ptr addrspace(1) %call.i74, ptr addrspace(1) %arrayidx6.i.i175, align 8, !tbaa !15
  %call.i8.i.i176 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i.i177 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i176, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i.i177, align 8, !tbaa !16
  %functor1.i.i.i178 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i176, i64 16
  store i32 1, ptr addrspace(1) %functor1.i.i.i178, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i.i173, ptr addrspace(1) %call.i8.i.i176, align 8, !tbaa !24
  %call.i.i179 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #6
  %call1.i.i180 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i179, ptr addrspace(1) %call1.i.i180, align 8, !tbaa !6
  %length3.i.i181 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i180, i64 8
  store i32 3, ptr addrspace(1) %length3.i.i181, align 8, !tbaa !10
  store ptr addrspace(1) %call.i77, ptr addrspace(1) %call.i.i179, align 8, !tbaa !15
  %38 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i180, align 8, !tbaa !6
  %arrayidx6.i182 = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 8
  store ptr addrspace(1) %call.i8.i.i169, ptr addrspace(1) %arrayidx6.i182, align 8, !tbaa !15
  %39 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i180, align 8, !tbaa !6
  %arrayidx11.i183 = getelementptr inbounds nuw i8, ptr addrspace(1) %39, i64 16
  store ptr addrspace(1) %call.i8.i.i176, ptr addrspace(1) %arrayidx11.i183, align 8, !tbaa !15
  %call.i13.i184 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i185 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i184, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i185, align 8, !tbaa !16
  %functor1.i.i186 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i184, i64 16
  store i32 4, ptr addrspace(1) %functor1.i.i186, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i180, ptr addrspace(1) %call.i13.i184, align 8, !tbaa !24
  %call.i.i187 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #6
  %call1.i.i188 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i187, ptr addrspace(1) %call1.i.i188, align 8, !tbaa !6
  %length3.i.i189 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i188, i64 8
  store i32 3, ptr addrspace(1) %length3.i.i189, align 8, !tbaa !10
  store ptr addrspace(1) %call.i77, ptr addrspace(1) %call.i.i187, align 8, !tbaa !15
  %40 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i188, align 8, !tbaa !6
  %arrayidx6.i190 = getelementptr inbounds nuw i8, ptr addrspace(1) %40, i64 8
  store ptr addrspace(1) %call.i68, ptr addrspace(1) %arrayidx6.i190, align 8, !tbaa !15
  %41 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i188, align 8, !tbaa !6
  %arrayidx11.i191 = getelementptr inbounds nuw i8, ptr addrspace(1) %41, i64 16
  store ptr addrspace(1) %call.i74, ptr addrspace(1) %arrayidx11.i191, align 8, !tbaa !15
  %call.i13.i192 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i193 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i192, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i193, align 8, !tbaa !16
  %functor1.i.i194 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i192, i64 16
  store i32 4, ptr addrspace(1) %functor1.i.i194, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i188, ptr addrspace(1) %call.i13.i192, align 8, !tbaa !24
  %call.i195 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  store ptr addrspace(1) %call.i13.i192, ptr addrspace(1) %call.i195, align 8, !tbaa !25
  %rest2.i196 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i195, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %rest2.i196, align 8, !tbaa !28
  tail call fastcc void @define(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i13.i184, ptr addrspace(1) noundef %call.i195) #7
  %call.i.i197 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i198 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i197, ptr addrspace(1) %call1.i.i198, align 8, !tbaa !6
  %length3.i.i199 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i198, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i199, align 8, !tbaa !10
  store ptr addrspace(1) %call.i65, ptr addrspace(1) %call.i.i197, align 8, !tbaa !15
  %42 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i198, align 8, !tbaa !6
  %arrayidx6.i200 = getelementptr inbounds nuw i8, ptr addrspace(1) %42, i64 8
  store ptr addrspace(1) %call.i65, ptr addrspace(1) %arrayidx6.i200, align 8, !tbaa !15
  %call.i8.i201 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i202 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i201, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i202, align 8, !tbaa !16
  %functor1.i.i203 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i201, i64 16
  store i32 5, ptr addrspace(1) %functor1.i.i203, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i198, ptr addrspace(1) %call.i8.i201, align 8, !tbaa !24
  tail call fastcc void @define(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i8.i201, ptr addrspace(1) noundef null) #7
  %call.i.i.i204 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i.i205 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i204, ptr addrspace(1) %call1.i.i.i205, align 8, !tbaa !6
  %length3.i.i.i206 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i205, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i.i206, align 8, !tbaa !10
  store ptr addrspace(1) %call.i66, ptr addrspace(1) %call.i.i.i204, align 8, !tbaa !15
  %43 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i205, align 8, !tbaa !6
  %arrayidx6.i.i207 = getelementptr inbounds nuw i8, ptr addrspace(1) %43, i64 8
  store ptr addrspace(1) %call.i68, ptr addrspace(1) %arrayidx6.i.i207, align 8, !tbaa !15
  %call.i8.i.i208 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i.i209 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i208, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i.i209, align 8, !tbaa !16
  %functor1.i.i.i210 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i208, i64 16
  store i32 1, ptr addrspace(1) %functor1.i.i.i210, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i.i205, ptr addrspace(1) %call.i8.i.i208, align 8, !tbaa !24
  %call.i.i211 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i212 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i211, ptr addrspace(1) %call1.i.i212, align 8, !tbaa !6
  %length3.i.i213 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i212, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i213, align 8, !tbaa !10
  store ptr addrspace(1) %call.i71, ptr addrspace(1) %call.i.i211, align 8, !tbaa !15
  %44 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i212, align 8, !tbaa !6
  %arrayidx6.i214 = getelementptr inbounds nuw i8, ptr addrspace(1) %44, i64 8
  store ptr addrspace(1) %call.i8.i.i208, ptr addrspace(1) %arrayidx6.i214, align 8, !tbaa !15
  %call.i8.i215 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i216 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i215, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i216, align 8, !tbaa !16
  %functor1.i.i217 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i215, i64 16
  store i32 5, ptr addrspace(1) %functor1.i.i217, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i212, ptr addrspace(1) %call.i8.i215, align 8, !tbaa !24
  %call.i.i218 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #6
  %call1.i.i219 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i218, ptr addrspace(1) %call1.i.i219, align 8, !tbaa !6
  %length3.i.i220 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i219, i64 8
  store i32 3, ptr addrspace(1) %length3.i.i220, align 8, !tbaa !10
  store ptr addrspace(1) %call.i66, ptr addrspace(1) %call.i.i218, align 8, !tbaa !15
  %45 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i219, align 8, !tbaa !6
  %arrayidx6.i221 = getelementptr inbounds nuw i8, ptr addrspace(1) %45, i64 8
  store ptr addrspace(1) %call.i71, ptr addrspace(1) %arrayidx6.i221, align 8, !tbaa !15
  %46 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i219, align 8, !tbaa !6
  %arrayidx11.i222 = getelementptr inbounds nuw i8, ptr addrspace(1) %46, i64 16
  store ptr addrspace(1) %call.i74, ptr addrspace(1) %arrayidx11.i222, align 8, !tbaa !15
  %call.i13.i223 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i224 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i223, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i224, align 8, !tbaa !16
  %functor1.i.i225 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i223, i64 16
  store i32 4, ptr addrspace(1) %functor1.i.i225, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i219, ptr addrspace(1) %call.i13.i223, align 8, !tbaa !24
  %call.i.i226 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i227 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i226, ptr addrspace(1) %call1.i.i227, align 8, !tbaa !6
  %length3.i.i228 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i227, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i228, align 8, !tbaa !10
  store ptr addrspace(1) %call.i74, ptr addrspace(1) %call.i.i226, align 8, !tbaa !15
  %47 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i227, align 8, !tbaa !6
  %arrayidx6.i229 = getelementptr inbounds nuw i8, ptr addrspace(1) %47, i64 8
  store ptr addrspace(1) %call.i68, ptr addrspace(1) %arrayidx6.i229, align 8, !tbaa !15
  %call.i8.i230 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i231 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i230, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i231, align 8, !tbaa !16
  %functor1.i.i232 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i230, i64 16
  store i32 5, ptr addrspace(1) %functor1.i.i232, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i227, ptr addrspace(1) %call.i8.i230, align 8, !tbaa !24
  %call.i233 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  store ptr addrspace(1) %call.i8.i230, ptr addrspace(1) %call.i233, align 8, !tbaa !25
  %rest2.i234 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i233, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %rest2.i234, align 8, !tbaa !28
  %call.i235 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  store ptr addrspace(1) %call.i13.i223, ptr addrspace(1) %call.i235, align 8, !tbaa !25
  %rest2.i236 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i235, i64 8
  store ptr addrspace(1) %call.i233, ptr addrspace(1) %rest2.i236, align 8, !tbaa !28
  tail call fastcc void @define(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i8.i215, ptr addrspace(1) noundef %call.i235) #7
  %call.i237 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #6
  store i64 41, ptr addrspace(1) %call.i237, align 8, !tbaa !29
  %cmp43275 = icmp sgt i64 %n, 0
  br i1 %cmp43275, label %for.body45, label %for.cond.cleanup44

for.cond.cleanup44:                               ; preds = %for.body45, %checked.exit.5
  %inferences = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  %48 = load i64, ptr addrspace(1) %inferences, align 8, !tbaa !31
  tail call void @print_i64(i64 noundef %48) #6
  %solutions = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 24
  %49 = load i64, ptr addrspace(1) %solutions, align 8, !tbaa !32
  tail call void @print_i64(i64 noundef %49) #6
  %digest = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 32
  %50 = load i64, ptr addrspace(1) %digest, align 8, !tbaa !33
  tail call void @print_i64(i64 noundef %50) #6
  ret void

for.body45:                                       ; preds = %checked.exit.5, %for.body45
  %round.0276 = phi i64 [ %inc63, %for.body45 ], [ 0, %checked.exit.5 ]
  %rem = urem i64 %round.0276, 23
  %51 = trunc nuw nsw i64 %rem to i32
  %conv = add nuw nsw i32 %51, 4
  %call46 = tail call fastcc ptr addrspace(1) @random_list(ptr addrspace(1) noundef %call.i237, i32 noundef %conv) #7
  %call.i239 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %class.i240 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i239, i64 8
  store ptr @Variable_class, ptr addrspace(1) %class.i240, align 8, !tbaa !16
  %call.i.i241 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i242 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i241, ptr addrspace(1) %call1.i.i242, align 8, !tbaa !6
  %length3.i.i243 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i242, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i243, align 8, !tbaa !10
  store ptr addrspace(1) %call46, ptr addrspace(1) %call.i.i241, align 8, !tbaa !15
  %52 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i242, align 8, !tbaa !6
  %arrayidx6.i244 = getelementptr inbounds nuw i8, ptr addrspace(1) %52, i64 8
  store ptr addrspace(1) %call.i239, ptr addrspace(1) %arrayidx6.i244, align 8, !tbaa !15
  %call.i8.i245 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i246 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i245, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i246, align 8, !tbaa !16
  %functor1.i.i247 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i245, i64 16
  store i32 3, ptr addrspace(1) %functor1.i.i247, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i242, ptr addrspace(1) %call.i8.i245, align 8, !tbaa !24
  %call.i.i248 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  store ptr addrspace(1) %call.i8.i245, ptr addrspace(1) %call.i.i248, align 8, !tbaa !25
  %rest2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i248, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %rest2.i.i, align 8, !tbaa !28
  tail call fastcc void @solve(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i.i248, ptr addrspace(1) noundef %call.i8.i245) #7
  %call.i249 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %class.i250 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i249, i64 8
  store ptr @Variable_class, ptr addrspace(1) %class.i250, align 8, !tbaa !16
  %call.i251 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %class.i252 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i251, i64 8
  store ptr @Variable_class, ptr addrspace(1) %class.i252, align 8, !tbaa !16
  %rem51 = urem i64 %round.0276, 31
  %53 = trunc nuw nsw i64 %rem51 to i32
  %conv53 = add nuw nsw i32 %53, 4
  %call54 = tail call fastcc ptr addrspace(1) @random_list(ptr addrspace(1) noundef %call.i237, i32 noundef %conv53) #7
  %call.i.i253 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #6
  %call1.i.i254 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i253, ptr addrspace(1) %call1.i.i254, align 8, !tbaa !6
  %length3.i.i255 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i254, i64 8
  store i32 3, ptr addrspace(1) %length3.i.i255, align 8, !tbaa !10
  store ptr addrspace(1) %call.i249, ptr addrspace(1) %call.i.i253, align 8, !tbaa !15
  %54 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i254, align 8, !tbaa !6
  %arrayidx6.i256 = getelementptr inbounds nuw i8, ptr addrspace(1) %54, i64 8
  store ptr addrspace(1) %call.i251, ptr addrspace(1) %arrayidx6.i256, align 8, !tbaa !15
  %55 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i254, align 8, !tbaa !6
  %arrayidx11.i257 = getelementptr inbounds nuw i8, ptr addrspace(1) %55, i64 16
  store ptr addrspace(1) %call54, ptr addrspace(1) %arrayidx11.i257, align 8, !tbaa !15
  %call.i13.i258 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i259 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i258, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i259, align 8, !tbaa !16
  %functor1.i.i260 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13.i258, i64 16
  store i32 2, ptr addrspace(1) %functor1.i.i260, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i254, ptr addrspace(1) %call.i13.i258, align 8, !tbaa !24
  %call.i.i261 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  store ptr addrspace(1) %call.i13.i258, ptr addrspace(1) %call.i.i261, align 8, !tbaa !25
  %rest2.i.i262 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i261, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %rest2.i.i262, align 8, !tbaa !28
  tail call fastcc void @solve(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i.i261, ptr addrspace(1) noundef %call.i13.i258) #7
  %56 = trunc i64 %round.0276 to i32
  %57 = and i32 %56, 3
  %conv58 = add nuw nsw i32 %57, 2
  %call59 = tail call fastcc ptr addrspace(1) @random_list(ptr addrspace(1) noundef %call.i237, i32 noundef %conv58) #7
  %call.i263 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %class.i264 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i263, i64 8
  store ptr @Variable_class, ptr addrspace(1) %class.i264, align 8, !tbaa !16
  %call.i.i265 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i266 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i265, ptr addrspace(1) %call1.i.i266, align 8, !tbaa !6
  %length3.i.i267 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i266, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i267, align 8, !tbaa !10
  store ptr addrspace(1) %call59, ptr addrspace(1) %call.i.i265, align 8, !tbaa !15
  %58 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i266, align 8, !tbaa !6
  %arrayidx6.i268 = getelementptr inbounds nuw i8, ptr addrspace(1) %58, i64 8
  store ptr addrspace(1) %call.i263, ptr addrspace(1) %arrayidx6.i268, align 8, !tbaa !15
  %call.i8.i269 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i270 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i269, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i270, align 8, !tbaa !16
  %functor1.i.i271 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i269, i64 16
  store i32 5, ptr addrspace(1) %functor1.i.i271, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i266, ptr addrspace(1) %call.i8.i269, align 8, !tbaa !24
  %call.i.i272 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  store ptr addrspace(1) %call.i8.i269, ptr addrspace(1) %call.i.i272, align 8, !tbaa !25
  %rest2.i.i273 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i272, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %rest2.i.i273, align 8, !tbaa !28
  tail call fastcc void @solve(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i.i272, ptr addrspace(1) noundef %call.i8.i269) #7
  %inc63 = add nuw nsw i64 %round.0276, 1
  %exitcond.not = icmp eq i64 %inc63, %n
  br i1 %exitcond.not, label %for.cond.cleanup44, label %for.body45, !llvm.loop !34
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc void @define(ptr addrspace(1) noundef readonly captures(none) %solver, ptr addrspace(1) noundef %head, ptr addrspace(1) noundef %body) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  store ptr addrspace(1) %head, ptr addrspace(1) %call, align 8, !tbaa !36
  %body2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr addrspace(1) %body, ptr addrspace(1) %body2, align 8, !tbaa !38
  %0 = load ptr addrspace(1), ptr addrspace(1) %solver, align 8, !tbaa !11
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !6
  %tobool.not = icmp eq ptr addrspace(1) %head, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %head, i64 8
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !16
  %cmp.not = icmp eq ptr %2, @Compound_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %functor = getelementptr inbounds nuw i8, ptr addrspace(1) %head, i64 16
  %3 = load i32, ptr addrspace(1) %functor, align 8, !tbaa !22
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %4 = load i32, ptr addrspace(1) %length, align 8, !tbaa !10
  %cmp.not.i = icmp ult i32 %3, %4
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %if.end
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %if.end
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 %idxprom
  %5 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !15
  %6 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !39
  %tobool.not.i = icmp eq ptr addrspace(1) %6, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %checked.exit
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %7 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !41
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %8 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !10
  %cmp.i = icmp eq i32 %7, %8
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %7, 2
  %add.i = add i32 %div.i, %7
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %checked.exit
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %checked.exit ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #6
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !6
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !10
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %9 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !41
  %cmp729.i = icmp sgt i32 %9, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %9 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %5, align 8, !tbaa !39
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %10 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !39
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 8
  %11 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !10
  %12 = zext i32 %11 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %12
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
  %13 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !6
  %14 = load ptr addrspace(1), ptr addrspace(1) %10, align 8, !tbaa !6
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %14, i64 %indvars.iv.i
  %15 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !15
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %13, i64 %indvars.iv.i
  store ptr addrspace(1) %15, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !15
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !42

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %16 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %8, %lor.lhs.false.i ]
  %17 = phi i32 [ %9, %for.cond.cleanup.i ], [ %7, %lor.lhs.false.i ]
  %18 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %6, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %17, %16
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %19 = load ptr addrspace(1), ptr addrspace(1) %18, align 8, !tbaa !6
  %idxprom24.i = sext i32 %17 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %19, i64 %idxprom24.i
  store ptr addrspace(1) %call, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !15
  %inc27.i = add nuw i32 %17, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !41
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @random_list(ptr addrspace(1) noundef captures(none) %random, i32 noundef range(i32 -26, 35) %length) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Constant_class, ptr addrspace(1) %class.i, align 8, !tbaa !16
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store i32 0, ptr addrspace(1) %value1.i, align 8, !tbaa !19
  %cmp6 = icmp sgt i32 %length, 0
  br i1 %cmp6, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %list.0.lcssa = phi ptr addrspace(1) [ %call.i, %entry ], [ %call.i8.i.i, %for.body ]
  ret ptr addrspace(1) %list.0.lcssa

for.body:                                         ; preds = %entry, %for.body
  %i.08 = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %list.07 = phi ptr addrspace(1) [ %call.i8.i.i, %for.body ], [ %call.i, %entry ]
  %0 = load i64, ptr addrspace(1) %random, align 8, !tbaa !29
  %mul.i.i = mul i64 %0, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %random, align 8, !tbaa !29
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 99
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %add = add nuw nsw i32 %conv4.i, 1
  %call.i3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i4 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 8
  store ptr @Constant_class, ptr addrspace(1) %class.i4, align 8, !tbaa !16
  %value1.i5 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 16
  store i32 %add, ptr addrspace(1) %value1.i5, align 8, !tbaa !19
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !6
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 2, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !10
  store ptr addrspace(1) %call.i3, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !15
  %1 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !6
  %arrayidx6.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  store ptr addrspace(1) %list.07, ptr addrspace(1) %arrayidx6.i.i, align 8, !tbaa !15
  %call.i8.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i.i.i, align 8, !tbaa !16
  %functor1.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.i.i, i64 16
  store i32 1, ptr addrspace(1) %functor1.i.i.i, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i.i.i, ptr addrspace(1) %call.i8.i.i, align 8, !tbaa !24
  %inc = add nuw nsw i32 %i.08, 1
  %exitcond.not = icmp eq i32 %inc, %length
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !43
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal noundef ptr addrspace(1) @same_term(ptr addrspace(1) noundef readnone returned captures(ret: address, provenance) %self, ptr addrspace(1) readnone captures(none) %frame) #3 gc "statepoint-example" {
entry:
  ret ptr addrspace(1) %self
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal range(i64 -2147483648, 2147483648) i64 @constant_digest(ptr addrspace(1) noundef readonly captures(none) %self) #4 gc "statepoint-example" {
entry:
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i32, ptr addrspace(1) %value, align 8, !tbaa !19
  %conv = sext i32 %0 to i64
  ret i64 %conv
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @parameter_instantiate(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %frame) #0 gc "statepoint-example" {
entry:
  %index = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i32, ptr addrspace(1) %index, align 8, !tbaa !19
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %frame, i64 8
  %1 = load i32, ptr addrspace(1) %length, align 8, !tbaa !10
  %cmp.not.i = icmp ult i32 %0, %1
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %entry
  %2 = load ptr addrspace(1), ptr addrspace(1) %frame, align 8, !tbaa !6
  %idxprom = sext i32 %0 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %3 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !15
  %tobool.not = icmp eq ptr addrspace(1) %3, null
  br i1 %tobool.not, label %if.then, label %checked.exit13

if.then:                                          ; preds = %checked.exit
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Variable_class, ptr addrspace(1) %class.i, align 8, !tbaa !16
  %4 = load i32, ptr addrspace(1) %index, align 8, !tbaa !19
  %5 = load i32, ptr addrspace(1) %length, align 8, !tbaa !10
  %cmp.not.i8 = icmp ult i32 %4, %5
  br i1 %cmp.not.i8, label %checked.exit10, label %if.then.i9

if.then.i9:                                       ; preds = %if.then
  tail call void @llvm.trap()
  unreachable

checked.exit10:                                   ; preds = %if.then
  %6 = load ptr addrspace(1), ptr addrspace(1) %frame, align 8, !tbaa !6
  %idxprom6 = sext i32 %4 to i64
  %arrayidx7 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %6, i64 %idxprom6
  store ptr addrspace(1) %call.i, ptr addrspace(1) %arrayidx7, align 8, !tbaa !15
  br label %checked.exit13

checked.exit13:                                   ; preds = %checked.exit, %checked.exit10
  %7 = phi i32 [ %4, %checked.exit10 ], [ %0, %checked.exit ]
  %8 = load ptr addrspace(1), ptr addrspace(1) %frame, align 8, !tbaa !6
  %idxprom12 = sext i32 %7 to i64
  %arrayidx13 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %8, i64 %idxprom12
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx13, align 8, !tbaa !15
  ret ptr addrspace(1) %9
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write) uwtable
define internal noundef i64 @parameter_digest(ptr addrspace(1) readnone captures(none) %self) #5 gc "statepoint-example" {
entry:
  tail call void @llvm.trap()
  unreachable
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @compound_instantiate(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %frame) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !24
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %length, align 8, !tbaa !10
  %cmp.i = icmp slt i32 %1, 0
  br i1 %cmp.i, label %if.then.i, label %new_refs.exit

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

new_refs.exit:                                    ; preds = %entry
  %conv.i = zext nneg i32 %1 to i64
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i, i64 noundef 0) #6
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call1.i, align 8, !tbaa !6
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 %1, ptr addrspace(1) %length3.i, align 8, !tbaa !10
  %cmp16.not = icmp eq i32 %1, 0
  br i1 %cmp16.not, label %for.cond.cleanup, label %for.body

for.cond.cleanup:                                 ; preds = %checked.exit15, %new_refs.exit
  %functor = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %2 = load i32, ptr addrspace(1) %functor, align 8, !tbaa !22
  %call.i11 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i11, i64 8
  store ptr @Compound_class, ptr addrspace(1) %class.i, align 8, !tbaa !16
  %functor1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i11, i64 16
  store i32 %2, ptr addrspace(1) %functor1.i, align 8, !tbaa !22
  store ptr addrspace(1) %call1.i, ptr addrspace(1) %call.i11, align 8, !tbaa !24
  ret ptr addrspace(1) %call.i11

for.body:                                         ; preds = %new_refs.exit, %checked.exit15
  %indvars.iv = phi i64 [ %indvars.iv.next, %checked.exit15 ], [ 0, %new_refs.exit ]
  %3 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !24
  %length5 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %4 = load i32, ptr addrspace(1) %length5, align 8, !tbaa !10
  %5 = zext i32 %4 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %5
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i12

if.then.i12:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body
  %6 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !6
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %6, i64 %indvars.iv
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !15
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !16
  %9 = load ptr, ptr %8, align 8, !tbaa !44
  %call7 = tail call ptr addrspace(1) %9(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %frame) #6
  %10 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !10
  %11 = zext i32 %10 to i64
  %cmp.not.i13 = icmp samesign ult i64 %indvars.iv, %11
  br i1 %cmp.not.i13, label %checked.exit15, label %if.then.i14

if.then.i14:                                      ; preds = %checked.exit
  tail call void @llvm.trap()
  unreachable

checked.exit15:                                   ; preds = %checked.exit
  %12 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !6
  %arrayidx12 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %12, i64 %indvars.iv
  store ptr addrspace(1) %call7, ptr addrspace(1) %arrayidx12, align 8, !tbaa !15
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %13 = sext i32 %10 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %13
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !46
}

; Function Attrs: nounwind uwtable
define internal i64 @compound_digest(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %functor = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i32, ptr addrspace(1) %functor, align 8, !tbaa !22
  %conv = sext i32 %0 to i64
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !24
  %length10 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %2 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !10
  %cmp11 = icmp sgt i32 %2, 0
  br i1 %cmp11, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %checked.exit, %entry
  %digest.0.lcssa = phi i64 [ %conv, %entry ], [ %add9, %checked.exit ]
  ret i64 %digest.0.lcssa

for.body:                                         ; preds = %entry, %checked.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %checked.exit ], [ 0, %entry ]
  %3 = phi i32 [ %12, %checked.exit ], [ %2, %entry ]
  %4 = phi ptr addrspace(1) [ %11, %checked.exit ], [ %1, %entry ]
  %digest.013 = phi i64 [ %add9, %checked.exit ], [ %conv, %entry ]
  %5 = zext i32 %3 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %5
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body
  %6 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !6
  %7 = shl nuw nsw i64 %indvars.iv, 32
  %sext = add nuw i64 %7, 8589934592
  %conv2 = ashr exact i64 %sext, 32
  %mul = mul i64 %digest.013, 37
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %6, i64 %indvars.iv
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !15
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %9 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !16
  %digest6 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %10 = load ptr, ptr %digest6, align 8, !tbaa !47
  %call7 = tail call i64 %10(ptr addrspace(1) noundef %8) #6
  %mul8 = mul i64 %call7, %conv2
  %add9 = add i64 %mul8, %mul
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %11 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !24
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %12 = load i32, ptr addrspace(1) %length, align 8, !tbaa !10
  %13 = sext i32 %12 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %13
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !48
}

; Function Attrs: nounwind uwtable
define internal fastcc void @solve(ptr addrspace(1) noundef captures(none) %solver, ptr addrspace(1) noundef readonly captures(address_is_null) %pending, ptr addrspace(1) noundef %query) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %pending, null
  br i1 %tobool.not, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %solutions = getelementptr inbounds nuw i8, ptr addrspace(1) %solver, i64 24
  %0 = load i64, ptr addrspace(1) %solutions, align 8, !tbaa !32
  %inc = add i64 %0, 1
  store i64 %inc, ptr addrspace(1) %solutions, align 8, !tbaa !32
  %digest = getelementptr inbounds nuw i8, ptr addrspace(1) %solver, i64 32
  %1 = load i64, ptr addrspace(1) %digest, align 8, !tbaa !33
  %mul = mul i64 %1, 31
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %query, i64 8
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !16
  %digest1 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %3 = load ptr, ptr %digest1, align 8, !tbaa !47
  %call = tail call i64 %3(ptr addrspace(1) noundef %query) #6
  %add = add i64 %call, %mul
  store i64 %add, ptr addrspace(1) %digest, align 8, !tbaa !33
  br label %return

if.end:                                           ; preds = %entry
  %4 = load ptr addrspace(1), ptr addrspace(1) %solver, align 8, !tbaa !11
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !6
  %6 = load ptr addrspace(1), ptr addrspace(1) %pending, align 8, !tbaa !25
  %tobool3.not = icmp eq ptr addrspace(1) %6, null
  br i1 %tobool3.not, label %if.end6, label %land.lhs.true

land.lhs.true:                                    ; preds = %if.end
  %class4 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %7 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !16
  %cmp.not = icmp eq ptr %7, @Compound_class
  br i1 %cmp.not, label %if.end6, label %if.then5

if.then5:                                         ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end6:                                          ; preds = %land.lhs.true, %if.end
  %functor = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 16
  %8 = load i32, ptr addrspace(1) %functor, align 8, !tbaa !22
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !10
  %cmp.not.i = icmp ult i32 %8, %9
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %if.end6
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %if.end6
  %idxprom = sext i32 %8 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %5, i64 %idxprom
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !15
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 8
  %11 = load i32, ptr addrspace(1) %size, align 8, !tbaa !41
  %cmp1028 = icmp sgt i32 %11, 0
  br i1 %cmp1028, label %for.body.lr.ph, label %return

for.body.lr.ph:                                   ; preds = %checked.exit
  %trail = getelementptr inbounds nuw i8, ptr addrspace(1) %solver, i64 8
  %inferences = getelementptr inbounds nuw i8, ptr addrspace(1) %solver, i64 16
  %rest = getelementptr inbounds nuw i8, ptr addrspace(1) %pending, i64 8
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %while.end
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %while.end ]
  %12 = phi i32 [ %11, %for.body.lr.ph ], [ %38, %while.end ]
  %13 = load ptr addrspace(1), ptr addrspace(1) %10, align 8, !tbaa !39
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !6
  %15 = zext i32 %12 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %15
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 8
  %16 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !10
  %17 = zext i32 %16 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %17
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %14, i64 %indvars.iv
  %18 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !15
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 5, i64 noundef 0) #6
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call1.i, align 8, !tbaa !6
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 5, ptr addrspace(1) %length3.i, align 8, !tbaa !10
  %19 = load ptr addrspace(1), ptr addrspace(1) %trail, align 8, !tbaa !14
  %size13 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 8
  %20 = load i32, ptr addrspace(1) %size13, align 8, !tbaa !41
  %21 = load ptr addrspace(1), ptr addrspace(1) %18, align 8, !tbaa !36
  %class16 = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 8
  %22 = load ptr, ptr addrspace(1) %class16, align 8, !tbaa !16
  %23 = load ptr, ptr %22, align 8, !tbaa !44
  %call17 = tail call ptr addrspace(1) %23(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %call1.i) #6
  %24 = load ptr addrspace(1), ptr addrspace(1) %pending, align 8, !tbaa !25
  %call19 = tail call fastcc zeroext i1 @unify(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef %call17, ptr addrspace(1) noundef %24) #7
  br i1 %call19, label %if.then20, label %if.end23

if.then20:                                        ; preds = %list_get.exit
  %25 = load i64, ptr addrspace(1) %inferences, align 8, !tbaa !31
  %inc21 = add i64 %25, 1
  store i64 %inc21, ptr addrspace(1) %inferences, align 8, !tbaa !31
  %body = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %26 = load ptr addrspace(1), ptr addrspace(1) %body, align 8, !tbaa !38
  %27 = load ptr addrspace(1), ptr addrspace(1) %rest, align 8, !tbaa !28
  %call22 = tail call fastcc ptr addrspace(1) @prepend(ptr addrspace(1) noundef %26, ptr addrspace(1) noundef %call1.i, ptr addrspace(1) noundef %27) #7
  tail call fastcc void @solve(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef %call22, ptr addrspace(1) noundef %query) #7
  br label %if.end23

if.end23:                                         ; preds = %if.then20, %list_get.exit
  %28 = load ptr addrspace(1), ptr addrspace(1) %trail, align 8, !tbaa !14
  %size2525 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %29 = load i32, ptr addrspace(1) %size2525, align 8, !tbaa !41
  %cmp2626 = icmp sgt i32 %29, %20
  br i1 %cmp2626, label %while.body, label %while.end

while.body:                                       ; preds = %if.end23, %list_remove_last.exit
  %30 = phi i32 [ %37, %list_remove_last.exit ], [ %29, %if.end23 ]
  %size2527 = phi ptr addrspace(1) [ %size25, %list_remove_last.exit ], [ %size2525, %if.end23 ]
  %31 = phi ptr addrspace(1) [ %36, %list_remove_last.exit ], [ %28, %if.end23 ]
  %sub.i = add nsw i32 %30, -1
  %32 = load ptr addrspace(1), ptr addrspace(1) %31, align 8, !tbaa !39
  %33 = load ptr addrspace(1), ptr addrspace(1) %32, align 8, !tbaa !6
  %cmp.not.i.i.not.i = icmp eq i32 %30, 0
  br i1 %cmp.not.i.i.not.i, label %if.then.i.i.i, label %checked.exit.i.i

if.then.i.i.i:                                    ; preds = %while.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %while.body
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 8
  %34 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !10
  %cmp.not.i3.i.i = icmp ult i32 %sub.i, %34
  br i1 %cmp.not.i3.i.i, label %list_remove_last.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_remove_last.exit:                            ; preds = %checked.exit.i.i
  %idxprom.i.i = sext i32 %sub.i to i64
  %arrayidx.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %33, i64 %idxprom.i.i
  %35 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !15
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !15
  store i32 %sub.i, ptr addrspace(1) %size2527, align 8, !tbaa !41
  store ptr addrspace(1) null, ptr addrspace(1) %35, align 8, !tbaa !49
  %36 = load ptr addrspace(1), ptr addrspace(1) %trail, align 8, !tbaa !14
  %size25 = getelementptr inbounds nuw i8, ptr addrspace(1) %36, i64 8
  %37 = load i32, ptr addrspace(1) %size25, align 8, !tbaa !41
  %cmp26 = icmp sgt i32 %37, %20
  br i1 %cmp26, label %while.body, label %while.end, !llvm.loop !51

while.end:                                        ; preds = %list_remove_last.exit, %if.end23
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %38 = load i32, ptr addrspace(1) %size, align 8, !tbaa !41
  %39 = sext i32 %38 to i64
  %cmp10 = icmp slt i64 %indvars.iv.next, %39
  br i1 %cmp10, label %for.body, label %return, !llvm.loop !52

return:                                           ; preds = %while.end, %checked.exit, %if.then
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc zeroext i1 @unify(ptr addrspace(1) noundef readonly captures(none) %solver, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) unnamed_addr #0 gc "statepoint-example" {
entry:
  br label %while.cond.i

while.cond.i:                                     ; preds = %if.end.i, %entry
  %term.addr.0.i = phi ptr addrspace(1) [ %a, %entry ], [ %1, %if.end.i ]
  %tobool.not.i = icmp eq ptr addrspace(1) %term.addr.0.i, null
  br i1 %tobool.not.i, label %while.cond.i45.preheader, label %land.rhs.i

land.rhs.i:                                       ; preds = %while.cond.i
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i, i64 8
  %0 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !16
  %cmp.i = icmp eq ptr %0, @Variable_class
  br i1 %cmp.i, label %if.end.i, label %while.cond.i45.preheader

if.end.i:                                         ; preds = %land.rhs.i
  %1 = load ptr addrspace(1), ptr addrspace(1) %term.addr.0.i, align 8, !tbaa !49
  %tobool7.not.i = icmp eq ptr addrspace(1) %1, null
  br i1 %tobool7.not.i, label %while.cond.i45.preheader, label %while.cond.i, !llvm.loop !53

while.cond.i45.preheader:                         ; preds = %while.cond.i, %land.rhs.i, %if.end.i
  br label %while.cond.i45

while.cond.i45:                                   ; preds = %while.cond.i45.preheader, %if.end.i51
  %term.addr.0.i46 = phi ptr addrspace(1) [ %3, %if.end.i51 ], [ %b, %while.cond.i45.preheader ]
  %tobool.not.i47 = icmp eq ptr addrspace(1) %term.addr.0.i46, null
  br i1 %tobool.not.i47, label %resolve.exit53, label %land.rhs.i48

land.rhs.i48:                                     ; preds = %while.cond.i45
  %class.i49 = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i46, i64 8
  %2 = load ptr, ptr addrspace(1) %class.i49, align 8, !tbaa !16
  %cmp.i50 = icmp eq ptr %2, @Variable_class
  br i1 %cmp.i50, label %if.end.i51, label %resolve.exit53

if.end.i51:                                       ; preds = %land.rhs.i48
  %3 = load ptr addrspace(1), ptr addrspace(1) %term.addr.0.i46, align 8, !tbaa !49
  %tobool7.not.i52 = icmp eq ptr addrspace(1) %3, null
  br i1 %tobool7.not.i52, label %resolve.exit53, label %while.cond.i45, !llvm.loop !53

resolve.exit53:                                   ; preds = %while.cond.i45, %land.rhs.i48, %if.end.i51
  %cmp = icmp eq ptr addrspace(1) %term.addr.0.i, %term.addr.0.i46
  br i1 %cmp, label %return, label %if.end

if.end:                                           ; preds = %resolve.exit53
  br i1 %tobool.not.i, label %if.end12, label %land.rhs

land.rhs:                                         ; preds = %if.end
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i, i64 8
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !16
  %cmp2 = icmp eq ptr %4, @Variable_class
  br i1 %cmp2, label %if.end9, label %if.end12

if.end9:                                          ; preds = %land.rhs
  tail call fastcc void @bind(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef nonnull %term.addr.0.i, ptr addrspace(1) noundef %term.addr.0.i46) #7
  br label %return

if.end12:                                         ; preds = %if.end, %land.rhs
  br i1 %tobool.not.i47, label %if.end32, label %land.rhs16

land.rhs16:                                       ; preds = %if.end12
  %class17 = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i46, i64 8
  %5 = load ptr, ptr addrspace(1) %class17, align 8, !tbaa !16
  %cmp18 = icmp eq ptr %5, @Variable_class
  br i1 %cmp18, label %if.end29, label %if.end32

if.end29:                                         ; preds = %land.rhs16
  tail call fastcc void @bind(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef nonnull %term.addr.0.i46, ptr addrspace(1) noundef %term.addr.0.i) #7
  br label %return

if.end32:                                         ; preds = %if.end12, %land.rhs16
  br i1 %tobool.not.i, label %if.end73, label %land.rhs36

land.rhs36:                                       ; preds = %if.end32
  %class37 = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i, i64 8
  %6 = load ptr, ptr addrspace(1) %class37, align 8, !tbaa !16
  %cmp38 = icmp eq ptr %6, @Constant_class
  br i1 %cmp38, label %if.then42, label %if.end73

if.then42:                                        ; preds = %land.rhs36
  br i1 %tobool.not.i47, label %return, label %land.rhs46

land.rhs46:                                       ; preds = %if.then42
  %class47 = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i46, i64 8
  %7 = load ptr, ptr addrspace(1) %class47, align 8, !tbaa !16
  %cmp48 = icmp eq ptr %7, @Constant_class
  br i1 %cmp48, label %if.end67, label %return

if.end67:                                         ; preds = %land.rhs46
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i, i64 16
  %8 = load i32, ptr addrspace(1) %value, align 8, !tbaa !19
  %value69 = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i46, i64 16
  %9 = load i32, ptr addrspace(1) %value69, align 8, !tbaa !19
  %cmp70 = icmp eq i32 %8, %9
  br label %return

if.end73:                                         ; preds = %if.end32, %land.rhs36
  br i1 %tobool.not.i47, label %return, label %land.rhs77

land.rhs77:                                       ; preds = %if.end73
  %class78 = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i46, i64 8
  %10 = load ptr, ptr addrspace(1) %class78, align 8, !tbaa !16
  %cmp79 = icmp eq ptr %10, @Compound_class
  br i1 %cmp79, label %if.end84, label %return

if.end84:                                         ; preds = %land.rhs77
  br i1 %tobool.not.i, label %if.end99, label %land.lhs.true87

land.lhs.true87:                                  ; preds = %if.end84
  %class88 = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i, i64 8
  %11 = load ptr, ptr addrspace(1) %class88, align 8, !tbaa !16
  %cmp89.not = icmp eq ptr %11, @Compound_class
  br i1 %cmp89.not, label %if.end99, label %if.then90

if.then90:                                        ; preds = %land.lhs.true87
  tail call void @llvm.trap()
  unreachable

if.end99:                                         ; preds = %land.lhs.true87, %if.end84
  %functor = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i, i64 16
  %12 = load i32, ptr addrspace(1) %functor, align 8, !tbaa !22
  %functor101 = getelementptr inbounds nuw i8, ptr addrspace(1) %term.addr.0.i46, i64 16
  %13 = load i32, ptr addrspace(1) %functor101, align 8, !tbaa !22
  %cmp102.not = icmp eq i32 %12, %13
  br i1 %cmp102.not, label %lor.lhs.false, label %return

lor.lhs.false:                                    ; preds = %if.end99
  %14 = load ptr addrspace(1), ptr addrspace(1) %term.addr.0.i, align 8, !tbaa !24
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %15 = load i32, ptr addrspace(1) %length, align 8, !tbaa !10
  %16 = load ptr addrspace(1), ptr addrspace(1) %term.addr.0.i46, align 8, !tbaa !24
  %length104 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %17 = load i32, ptr addrspace(1) %length104, align 8, !tbaa !10
  %cmp105.not = icmp eq i32 %15, %17
  br i1 %cmp105.not, label %for.cond.preheader, label %return

for.cond.preheader:                               ; preds = %lor.lhs.false
  %cmp110.not65 = icmp slt i32 %15, 1
  br i1 %cmp110.not65, label %return, label %for.body

for.cond:                                         ; preds = %checked.exit63
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %18 = load ptr addrspace(1), ptr addrspace(1) %term.addr.0.i, align 8, !tbaa !24
  %length109 = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %19 = load i32, ptr addrspace(1) %length109, align 8, !tbaa !10
  %20 = sext i32 %19 to i64
  %cmp110.not.not = icmp slt i64 %indvars.iv.next, %20
  br i1 %cmp110.not.not, label %for.body, label %return, !llvm.loop !54

for.body:                                         ; preds = %for.cond.preheader, %for.cond
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.cond ], [ 0, %for.cond.preheader ]
  %21 = phi i32 [ %19, %for.cond ], [ %15, %for.cond.preheader ]
  %22 = phi ptr addrspace(1) [ %18, %for.cond ], [ %14, %for.cond.preheader ]
  %23 = zext i32 %21 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %23
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body
  %24 = load ptr addrspace(1), ptr addrspace(1) %term.addr.0.i46, align 8, !tbaa !24
  %length118 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %25 = load i32, ptr addrspace(1) %length118, align 8, !tbaa !10
  %26 = zext i32 %25 to i64
  %cmp.not.i60 = icmp samesign ult i64 %indvars.iv, %26
  br i1 %cmp.not.i60, label %checked.exit63, label %if.then.i61

if.then.i61:                                      ; preds = %checked.exit
  tail call void @llvm.trap()
  unreachable

checked.exit63:                                   ; preds = %checked.exit
  %27 = load ptr addrspace(1), ptr addrspace(1) %24, align 8, !tbaa !6
  %28 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !6
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %28, i64 %indvars.iv
  %29 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !15
  %arrayidx121 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %27, i64 %indvars.iv
  %30 = load ptr addrspace(1), ptr addrspace(1) %arrayidx121, align 8, !tbaa !15
  %call122 = tail call fastcc zeroext i1 @unify(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef %29, ptr addrspace(1) noundef %30) #7
  br i1 %call122, label %for.cond, label %return

return:                                           ; preds = %checked.exit63, %for.cond, %for.cond.preheader, %if.end73, %lor.lhs.false, %if.end99, %land.rhs77, %land.rhs46, %if.end67, %if.then42, %resolve.exit53, %if.end29, %if.end9
  %retval.0 = phi i1 [ false, %if.then42 ], [ true, %if.end9 ], [ true, %if.end29 ], [ true, %resolve.exit53 ], [ false, %land.rhs77 ], [ false, %land.rhs46 ], [ %cmp70, %if.end67 ], [ false, %if.end73 ], [ false, %lor.lhs.false ], [ false, %if.end99 ], [ true, %for.cond.preheader ], [ %call122, %for.cond ], [ %call122, %checked.exit63 ]
  ret i1 %retval.0
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @prepend(ptr addrspace(1) noundef readonly captures(address_is_null) %body, ptr addrspace(1) noundef %frame, ptr addrspace(1) noundef %rest) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %body, null
  br i1 %tobool.not, label %common.ret6, label %if.end

common.ret6:                                      ; preds = %entry, %if.end
  %common.ret6.op = phi ptr addrspace(1) [ %call.i, %if.end ], [ %rest, %entry ]
  ret ptr addrspace(1) %common.ret6.op

if.end:                                           ; preds = %entry
  %0 = load ptr addrspace(1), ptr addrspace(1) %body, align 8, !tbaa !25
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !16
  %2 = load ptr, ptr %1, align 8, !tbaa !44
  %call = tail call ptr addrspace(1) %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %frame) #6
  %rest2 = getelementptr inbounds nuw i8, ptr addrspace(1) %body, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %rest2, align 8, !tbaa !28
  %call3 = tail call fastcc ptr addrspace(1) @prepend(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %frame, ptr addrspace(1) noundef %rest) #7
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #6
  store ptr addrspace(1) %call, ptr addrspace(1) %call.i, align 8, !tbaa !25
  %rest2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %call3, ptr addrspace(1) %rest2.i, align 8, !tbaa !28
  br label %common.ret6
}

; Function Attrs: nounwind uwtable
define internal fastcc void @bind(ptr addrspace(1) noundef readonly captures(none) %solver, ptr addrspace(1) noundef initializes((0, 8)) %unbound, ptr addrspace(1) noundef %value) unnamed_addr #0 gc "statepoint-example" {
entry:
  store ptr addrspace(1) %value, ptr addrspace(1) %unbound, align 8, !tbaa !49
  %trail = getelementptr inbounds nuw i8, ptr addrspace(1) %solver, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %trail, align 8, !tbaa !14
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !39
  %tobool.not.i = icmp eq ptr addrspace(1) %1, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %entry
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %2 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !41
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !10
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
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #6
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !6
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !10
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %4 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !41
  %cmp729.i = icmp sgt i32 %4, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %4 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %0, align 8, !tbaa !39
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %5 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !39
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %6 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !10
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
  %8 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !6
  %9 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !6
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %9, i64 %indvars.iv.i
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !15
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  store ptr addrspace(1) %10, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !15
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !42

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
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !6
  %idxprom24.i = sext i32 %12 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom24.i
  store ptr addrspace(1) %unbound, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !15
  %inc27.i = add nuw i32 %12, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !41
  ret void
}

; Function Attrs: nounwind uwtable
define internal i64 @variable_digest(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !49
  %tobool.not = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not, label %cond.end, label %cond.true

cond.true:                                        ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !16
  %digest = getelementptr inbounds nuw i8, ptr %1, i64 8
  %2 = load ptr, ptr %digest, align 8, !tbaa !47
  %call = tail call i64 %2(ptr addrspace(1) noundef nonnull %0) #6
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi i64 [ %call, %cond.true ], [ -1, %entry ]
  ret i64 %cond
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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
!7 = !{!"", !8, i64 0, !3, i64 8, !3, i64 12}
!8 = !{!"any p2 pointer", !9, i64 0}
!9 = !{!"any pointer", !4, i64 0}
!10 = !{!7, !3, i64 8}
!11 = !{!12, !9, i64 0}
!12 = !{!"", !9, i64 0, !9, i64 8, !13, i64 16, !13, i64 24, !13, i64 32}
!13 = !{!"long", !4, i64 0}
!14 = !{!12, !9, i64 8}
!15 = !{!9, !9, i64 0}
!16 = !{!17, !18, i64 8}
!17 = !{!"Term", !4, i64 0, !18, i64 8}
!18 = !{!"p1 _ZTS9TermClass", !9, i64 0}
!19 = !{!20, !3, i64 16}
!20 = !{!"", !4, i64 0, !21, i64 8, !3, i64 16}
!21 = !{!"p1 _ZTS4Term", !9, i64 0}
!22 = !{!23, !3, i64 16}
!23 = !{!"", !9, i64 0, !4, i64 8, !21, i64 8, !3, i64 16}
!24 = !{!23, !9, i64 0}
!25 = !{!26, !21, i64 0}
!26 = !{!"Goals", !21, i64 0, !27, i64 8}
!27 = !{!"p1 _ZTS5Goals", !9, i64 0}
!28 = !{!26, !27, i64 8}
!29 = !{!30, !13, i64 0}
!30 = !{!"", !13, i64 0}
!31 = !{!12, !13, i64 16}
!32 = !{!12, !13, i64 24}
!33 = !{!12, !13, i64 32}
!34 = distinct !{!34, !35}
!35 = !{!"llvm.loop.mustprogress"}
!36 = !{!37, !21, i64 0}
!37 = !{!"", !21, i64 0, !27, i64 8}
!38 = !{!37, !27, i64 8}
!39 = !{!40, !9, i64 0}
!40 = !{!"", !9, i64 0, !3, i64 8}
!41 = !{!40, !3, i64 8}
!42 = distinct !{!42, !35}
!43 = distinct !{!43, !35}
!44 = !{!45, !9, i64 0}
!45 = !{!"TermClass", !9, i64 0, !9, i64 8}
!46 = distinct !{!46, !35}
!47 = !{!45, !9, i64 8}
!48 = distinct !{!48, !35}
!49 = !{!50, !21, i64 0}
!50 = !{!"", !21, i64 0, !4, i64 8, !21, i64 8}
!51 = distinct !{!51, !35}
!52 = distinct !{!52, !35}
!53 = distinct !{!53, !35}
!54 = distinct !{!54, !35}
