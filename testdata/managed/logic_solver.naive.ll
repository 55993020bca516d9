; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.TermClass = type { ptr, ptr }
%struct.Solver = type { ptr addrspace(1), ptr addrspace(1), i64, i64, i64 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Term = type { [1 x ptr addrspace(1)], ptr }
%struct.Constant = type { [1 x ptr addrspace(1)], ptr, i32 }
%struct.Parameter = type { [1 x ptr addrspace(1)], ptr, i32 }
%struct.Clause = type { ptr addrspace(1), ptr addrspace(1) }
%struct.Compound = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i32 }
%struct.Goals = type { ptr addrspace(1), ptr addrspace(1) }
%struct.Random = type { i64 }
%struct.List = type { ptr addrspace(1), i32 }
%struct.Variable = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }

@Constant_class = internal constant %struct.TermClass { ptr @same_term, ptr @constant_digest }, align 8
@Parameter_class = internal constant %struct.TermClass { ptr @parameter_instantiate, ptr @parameter_digest }, align 8
@Compound_class = internal constant %struct.TermClass { ptr @compound_instantiate, ptr @compound_digest }, align 8
@Variable_class = internal constant %struct.TermClass { ptr @same_term, ptr @variable_digest }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %solver = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %empty = alloca ptr addrspace(1), align 8
  %h = alloca ptr addrspace(1), align 8
  %t = alloca ptr addrspace(1), align 8
  %l = alloca ptr addrspace(1), align 8
  %r = alloca ptr addrspace(1), align 8
  %x = alloca ptr addrspace(1), align 8
  %random = alloca ptr addrspace(1), align 8
  %round = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %solver) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 24) #7
  store ptr addrspace(1) %call, ptr %solver, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_refs(i32 noundef 6) #7
  %0 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %clauses = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %clauses, align 8, !tbaa !10
  %call2 = call ptr addrspace(1) @new_list() #7
  %1 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %trail = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %1, i32 0, i32 1
  store ptr addrspace(1) %call2, ptr addrspace(1) %trail, align 8, !tbaa !12
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, 6
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %call3 = call ptr addrspace(1) @new_list() #7
  %3 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %clauses4 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %clauses4, align 8, !tbaa !10
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %clauses5 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %clauses5, align 8, !tbaa !10
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %call6 = call i32 @checked(i32 noundef %6, i32 noundef %9) #7
  %idxprom = sext i32 %call6 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %5, i64 %idxprom
  store ptr addrspace(1) %call3, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %10, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !17

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %empty) #6
  %call7 = call ptr addrspace(1) @constant(i32 noundef 0) #7
  store ptr addrspace(1) %call7, ptr %empty, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %h) #6
  %call8 = call ptr addrspace(1) @parameter(i32 noundef 0) #7
  store ptr addrspace(1) %call8, ptr %h, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %t) #6
  %call9 = call ptr addrspace(1) @parameter(i32 noundef 1) #7
  store ptr addrspace(1) %call9, ptr %t, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %l) #6
  %call10 = call ptr addrspace(1) @parameter(i32 noundef 2) #7
  store ptr addrspace(1) %call10, ptr %l, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %r) #6
  %call11 = call ptr addrspace(1) @parameter(i32 noundef 3) #7
  store ptr addrspace(1) %call11, ptr %r, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %x) #6
  %call12 = call ptr addrspace(1) @parameter(i32 noundef 4) #7
  store ptr addrspace(1) %call12, ptr %x, align 8, !tbaa !19
  %11 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %empty, align 8, !tbaa !19
  %13 = load ptr addrspace(1), ptr %l, align 8, !tbaa !19
  %14 = load ptr addrspace(1), ptr %l, align 8, !tbaa !19
  %call13 = call ptr addrspace(1) @ternary(i32 noundef 2, ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %14) #7
  call void @define(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %call13, ptr addrspace(1) noundef null) #7
  %15 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %h, align 8, !tbaa !19
  %17 = load ptr addrspace(1), ptr %t, align 8, !tbaa !19
  %call14 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17) #7
  %18 = load ptr addrspace(1), ptr %l, align 8, !tbaa !19
  %19 = load ptr addrspace(1), ptr %h, align 8, !tbaa !19
  %20 = load ptr addrspace(1), ptr %r, align 8, !tbaa !19
  %call15 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %20) #7
  %call16 = call ptr addrspace(1) @ternary(i32 noundef 2, ptr addrspace(1) noundef %call14, ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %call15) #7
  %21 = load ptr addrspace(1), ptr %t, align 8, !tbaa !19
  %22 = load ptr addrspace(1), ptr %l, align 8, !tbaa !19
  %23 = load ptr addrspace(1), ptr %r, align 8, !tbaa !19
  %call17 = call ptr addrspace(1) @ternary(i32 noundef 2, ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %23) #7
  %call18 = call ptr addrspace(1) @goals(ptr addrspace(1) noundef %call17, ptr addrspace(1) noundef null) #7
  call void @define(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %call16, ptr addrspace(1) noundef %call18) #7
  %24 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %25 = load ptr addrspace(1), ptr %empty, align 8, !tbaa !19
  %26 = load ptr addrspace(1), ptr %empty, align 8, !tbaa !19
  %call19 = call ptr addrspace(1) @binary(i32 noundef 3, ptr addrspace(1) noundef %25, ptr addrspace(1) noundef %26) #7
  call void @define(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %call19, ptr addrspace(1) noundef null) #7
  %27 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %28 = load ptr addrspace(1), ptr %h, align 8, !tbaa !19
  %29 = load ptr addrspace(1), ptr %t, align 8, !tbaa !19
  %call20 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %28, ptr addrspace(1) noundef %29) #7
  %30 = load ptr addrspace(1), ptr %r, align 8, !tbaa !19
  %call21 = call ptr addrspace(1) @binary(i32 noundef 3, ptr addrspace(1) noundef %call20, ptr addrspace(1) noundef %30) #7
  %31 = load ptr addrspace(1), ptr %t, align 8, !tbaa !19
  %32 = load ptr addrspace(1), ptr %l, align 8, !tbaa !19
  %call22 = call ptr addrspace(1) @binary(i32 noundef 3, ptr addrspace(1) noundef %31, ptr addrspace(1) noundef %32) #7
  %33 = load ptr addrspace(1), ptr %l, align 8, !tbaa !19
  %34 = load ptr addrspace(1), ptr %h, align 8, !tbaa !19
  %35 = load ptr addrspace(1), ptr %empty, align 8, !tbaa !19
  %call23 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %34, ptr addrspace(1) noundef %35) #7
  %36 = load ptr addrspace(1), ptr %r, align 8, !tbaa !19
  %call24 = call ptr addrspace(1) @ternary(i32 noundef 2, ptr addrspace(1) noundef %33, ptr addrspace(1) noundef %call23, ptr addrspace(1) noundef %36) #7
  %call25 = call ptr addrspace(1) @goals(ptr addrspace(1) noundef %call24, ptr addrspace(1) noundef null) #7
  %call26 = call ptr addrspace(1) @goals(ptr addrspace(1) noundef %call22, ptr addrspace(1) noundef %call25) #7
  call void @define(ptr addrspace(1) noundef %27, ptr addrspace(1) noundef %call21, ptr addrspace(1) noundef %call26) #7
  %37 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %38 = load ptr addrspace(1), ptr %x, align 8, !tbaa !19
  %39 = load ptr addrspace(1), ptr %x, align 8, !tbaa !19
  %40 = load ptr addrspace(1), ptr %t, align 8, !tbaa !19
  %call27 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %39, ptr addrspace(1) noundef %40) #7
  %41 = load ptr addrspace(1), ptr %t, align 8, !tbaa !19
  %call28 = call ptr addrspace(1) @ternary(i32 noundef 4, ptr addrspace(1) noundef %38, ptr addrspace(1) noundef %call27, ptr addrspace(1) noundef %41) #7
  call void @define(ptr addrspace(1) noundef %37, ptr addrspace(1) noundef %call28, ptr addrspace(1) noundef null) #7
  %42 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %43 = load ptr addrspace(1), ptr %x, align 8, !tbaa !19
  %44 = load ptr addrspace(1), ptr %h, align 8, !tbaa !19
  %45 = load ptr addrspace(1), ptr %t, align 8, !tbaa !19
  %call29 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %44, ptr addrspace(1) noundef %45) #7
  %46 = load ptr addrspace(1), ptr %h, align 8, !tbaa !19
  %47 = load ptr addrspace(1), ptr %r, align 8, !tbaa !19
  %call30 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %46, ptr addrspace(1) noundef %47) #7
  %call31 = call ptr addrspace(1) @ternary(i32 noundef 4, ptr addrspace(1) noundef %43, ptr addrspace(1) noundef %call29, ptr addrspace(1) noundef %call30) #7
  %48 = load ptr addrspace(1), ptr %x, align 8, !tbaa !19
  %49 = load ptr addrspace(1), ptr %t, align 8, !tbaa !19
  %50 = load ptr addrspace(1), ptr %r, align 8, !tbaa !19
  %call32 = call ptr addrspace(1) @ternary(i32 noundef 4, ptr addrspace(1) noundef %48, ptr addrspace(1) noundef %49, ptr addrspace(1) noundef %50) #7
  %call33 = call ptr addrspace(1) @goals(ptr addrspace(1) noundef %call32, ptr addrspace(1) noundef null) #7
  call void @define(ptr addrspace(1) noundef %42, ptr addrspace(1) noundef %call31, ptr addrspace(1) noundef %call33) #7
  %51 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %52 = load ptr addrspace(1), ptr %empty, align 8, !tbaa !19
  %53 = load ptr addrspace(1), ptr %empty, align 8, !tbaa !19
  %call34 = call ptr addrspace(1) @binary(i32 noundef 5, ptr addrspace(1) noundef %52, ptr addrspace(1) noundef %53) #7
  call void @define(ptr addrspace(1) noundef %51, ptr addrspace(1) noundef %call34, ptr addrspace(1) noundef null) #7
  %54 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %55 = load ptr addrspace(1), ptr %l, align 8, !tbaa !19
  %56 = load ptr addrspace(1), ptr %h, align 8, !tbaa !19
  %57 = load ptr addrspace(1), ptr %t, align 8, !tbaa !19
  %call35 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %56, ptr addrspace(1) noundef %57) #7
  %call36 = call ptr addrspace(1) @binary(i32 noundef 5, ptr addrspace(1) noundef %55, ptr addrspace(1) noundef %call35) #7
  %58 = load ptr addrspace(1), ptr %h, align 8, !tbaa !19
  %59 = load ptr addrspace(1), ptr %l, align 8, !tbaa !19
  %60 = load ptr addrspace(1), ptr %r, align 8, !tbaa !19
  %call37 = call ptr addrspace(1) @ternary(i32 noundef 4, ptr addrspace(1) noundef %58, ptr addrspace(1) noundef %59, ptr addrspace(1) noundef %60) #7
  %61 = load ptr addrspace(1), ptr %r, align 8, !tbaa !19
  %62 = load ptr addrspace(1), ptr %t, align 8, !tbaa !19
  %call38 = call ptr addrspace(1) @binary(i32 noundef 5, ptr addrspace(1) noundef %61, ptr addrspace(1) noundef %62) #7
  %call39 = call ptr addrspace(1) @goals(ptr addrspace(1) noundef %call38, ptr addrspace(1) noundef null) #7
  %call40 = call ptr addrspace(1) @goals(ptr addrspace(1) noundef %call37, ptr addrspace(1) noundef %call39) #7
  call void @define(ptr addrspace(1) noundef %54, ptr addrspace(1) noundef %call36, ptr addrspace(1) noundef %call40) #7
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call41 = call ptr addrspace(1) @new_random(i64 noundef 41) #7
  store ptr addrspace(1) %call41, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %round) #6
  store i64 0, ptr %round, align 8, !tbaa !6
  br label %for.cond42

for.cond42:                                       ; preds = %for.inc62, %for.end
  %63 = load i64, ptr %round, align 8, !tbaa !6
  %64 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp43 = icmp slt i64 %63, %64
  br i1 %cmp43, label %for.body45, label %for.cond.cleanup44

for.cond.cleanup44:                               ; preds = %for.cond42
  call void @llvm.lifetime.end.p0(ptr %round) #6
  br label %for.end64

for.body45:                                       ; preds = %for.cond42
  %65 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %66 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %67 = load i64, ptr %round, align 8, !tbaa !6
  %rem = srem i64 %67, 23
  %add = add i64 4, %rem
  %conv = trunc i64 %add to i32
  %call46 = call ptr addrspace(1) @random_list(ptr addrspace(1) noundef %66, i32 noundef %conv) #7
  %call47 = call ptr addrspace(1) @variable() #7
  %call48 = call ptr addrspace(1) @binary(i32 noundef 3, ptr addrspace(1) noundef %call46, ptr addrspace(1) noundef %call47) #7
  call void @ask(ptr addrspace(1) noundef %65, ptr addrspace(1) noundef %call48) #7
  %68 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %call49 = call ptr addrspace(1) @variable() #7
  %call50 = call ptr addrspace(1) @variable() #7
  %69 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %70 = load i64, ptr %round, align 8, !tbaa !6
  %rem51 = srem i64 %70, 31
  %add52 = add i64 4, %rem51
  %conv53 = trunc i64 %add52 to i32
  %call54 = call ptr addrspace(1) @random_list(ptr addrspace(1) noundef %69, i32 noundef %conv53) #7
  %call55 = call ptr addrspace(1) @ternary(i32 noundef 2, ptr addrspace(1) noundef %call49, ptr addrspace(1) noundef %call50, ptr addrspace(1) noundef %call54) #7
  call void @ask(ptr addrspace(1) noundef %68, ptr addrspace(1) noundef %call55) #7
  %71 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %72 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %73 = load i64, ptr %round, align 8, !tbaa !6
  %rem56 = srem i64 %73, 4
  %add57 = add i64 2, %rem56
  %conv58 = trunc i64 %add57 to i32
  %call59 = call ptr addrspace(1) @random_list(ptr addrspace(1) noundef %72, i32 noundef %conv58) #7
  %call60 = call ptr addrspace(1) @variable() #7
  %call61 = call ptr addrspace(1) @binary(i32 noundef 5, ptr addrspace(1) noundef %call59, ptr addrspace(1) noundef %call60) #7
  call void @ask(ptr addrspace(1) noundef %71, ptr addrspace(1) noundef %call61) #7
  br label %for.inc62

for.inc62:                                        ; preds = %for.body45
  %74 = load i64, ptr %round, align 8, !tbaa !6
  %inc63 = add i64 %74, 1
  store i64 %inc63, ptr %round, align 8, !tbaa !6
  br label %for.cond42, !llvm.loop !21

for.end64:                                        ; preds = %for.cond.cleanup44
  %75 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %inferences = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %75, i32 0, i32 2
  %76 = load i64, ptr addrspace(1) %inferences, align 8, !tbaa !22
  call void @print_i64(i64 noundef %76) #7
  %77 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %solutions = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %77, i32 0, i32 3
  %78 = load i64, ptr addrspace(1) %solutions, align 8, !tbaa !23
  call void @print_i64(i64 noundef %78) #7
  %79 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %digest = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %79, i32 0, i32 4
  %80 = load i64, ptr addrspace(1) %digest, align 8, !tbaa !24
  call void @print_i64(i64 noundef %80) #7
  call void @llvm.lifetime.end.p0(ptr %random) #6
  call void @llvm.lifetime.end.p0(ptr %x) #6
  call void @llvm.lifetime.end.p0(ptr %r) #6
  call void @llvm.lifetime.end.p0(ptr %l) #6
  call void @llvm.lifetime.end.p0(ptr %t) #6
  call void @llvm.lifetime.end.p0(ptr %h) #6
  call void @llvm.lifetime.end.p0(ptr %empty) #6
  call void @llvm.lifetime.end.p0(ptr %solver) #6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_refs(i32 noundef %length) #3 gc "statepoint-example" {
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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !25
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !25
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !13
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !16
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #3 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @checked(i32 noundef %index, i32 noundef %length) #3 gc "statepoint-example" {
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

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @constant(i32 noundef %value) #0 gc "statepoint-example" {
entry:
  %value.addr = alloca i32, align 4
  %term = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i32 %value, ptr %value.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %term) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Constant_class, ptr addrspace(1) %class, align 8, !tbaa !26
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %term, align 8, !tbaa !8
  %3 = load i32, ptr %value.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.Constant, ptr addrspace(1) %4, i32 0, i32 2
  store i32 %3, ptr addrspace(1) %value1, align 8, !tbaa !29
  %5 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %term) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @parameter(i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %index.addr = alloca i32, align 4
  %term = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %term) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Parameter_class, ptr addrspace(1) %class, align 8, !tbaa !26
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %term, align 8, !tbaa !8
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  %index1 = getelementptr inbounds nuw %struct.Parameter, ptr addrspace(1) %4, i32 0, i32 2
  store i32 %3, ptr addrspace(1) %index1, align 8, !tbaa !29
  %5 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %term) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal void @define(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef %head, ptr addrspace(1) noundef %body) #0 gc "statepoint-example" {
entry:
  %solver.addr = alloca ptr addrspace(1), align 8
  %head.addr = alloca ptr addrspace(1), align 8
  %body.addr = alloca ptr addrspace(1), align 8
  %clause = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %solver, ptr %solver.addr, align 8, !tbaa !8
  store ptr addrspace(1) %head, ptr %head.addr, align 8, !tbaa !19
  store ptr addrspace(1) %body, ptr %body.addr, align 8, !tbaa !31
  call void @llvm.lifetime.start.p0(ptr %clause) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %clause, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %head.addr, align 8, !tbaa !19
  %1 = load ptr addrspace(1), ptr %clause, align 8, !tbaa !8
  %head1 = getelementptr inbounds nuw %struct.Clause, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %head1, align 8, !tbaa !33
  %2 = load ptr addrspace(1), ptr %body.addr, align 8, !tbaa !31
  %3 = load ptr addrspace(1), ptr %clause, align 8, !tbaa !8
  %body2 = getelementptr inbounds nuw %struct.Clause, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %2, ptr addrspace(1) %body2, align 8, !tbaa !35
  %4 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %clauses = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %clauses, align 8, !tbaa !10
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %7 = load ptr addrspace(1), ptr %head.addr, align 8, !tbaa !19
  store ptr addrspace(1) %7, ptr %cast_, align 8, !tbaa !19
  %8 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  %tobool = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %9 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !26
  %cmp = icmp ne ptr %10, @Compound_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %11 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  store ptr addrspace(1) %11, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %12 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %functor = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %12, i32 0, i32 3
  %13 = load i32, ptr addrspace(1) %functor, align 8, !tbaa !36
  %14 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %clauses3 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %clauses3, align 8, !tbaa !10
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %call4 = call i32 @checked(i32 noundef %13, i32 noundef %16) #7
  %idxprom = sext i32 %call4 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %6, i64 %idxprom
  %17 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %18 = load ptr addrspace(1), ptr %clause, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %17, ptr addrspace(1) noundef %18) #7
  call void @llvm.lifetime.end.p0(ptr %clause) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @ternary(i32 noundef %functor, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b, ptr addrspace(1) noundef %c) #0 gc "statepoint-example" {
entry:
  %functor.addr = alloca i32, align 4
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %c.addr = alloca ptr addrspace(1), align 8
  %arguments = alloca ptr addrspace(1), align 8
  store i32 %functor, ptr %functor.addr, align 4, !tbaa !2
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !19
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !19
  store ptr addrspace(1) %c, ptr %c.addr, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %arguments) #6
  %call = call ptr addrspace(1) @new_refs(i32 noundef 3) #7
  store ptr addrspace(1) %call, ptr %arguments, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !19
  %1 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %3 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %call1 = call i32 @checked(i32 noundef 0, i32 noundef %4) #7
  %idxprom = sext i32 %call1 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  %6 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %elements2, align 8, !tbaa !13
  %8 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length3, align 8, !tbaa !16
  %call4 = call i32 @checked(i32 noundef 1, i32 noundef %9) #7
  %idxprom5 = sext i32 %call4 to i64
  %arrayidx6 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %7, i64 %idxprom5
  store ptr addrspace(1) %5, ptr addrspace(1) %arrayidx6, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %c.addr, align 8, !tbaa !19
  %11 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %elements7 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %elements7, align 8, !tbaa !13
  %13 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %length8 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load i32, ptr addrspace(1) %length8, align 8, !tbaa !16
  %call9 = call i32 @checked(i32 noundef 2, i32 noundef %14) #7
  %idxprom10 = sext i32 %call9 to i64
  %arrayidx11 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %12, i64 %idxprom10
  store ptr addrspace(1) %10, ptr addrspace(1) %arrayidx11, align 8, !tbaa !8
  %15 = load i32, ptr %functor.addr, align 4, !tbaa !2
  %16 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @compound(i32 noundef %15, ptr addrspace(1) noundef %16) #7
  call void @llvm.lifetime.end.p0(ptr %arguments) #6
  ret ptr addrspace(1) %call12
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @cons(ptr addrspace(1) noundef %head, ptr addrspace(1) noundef %tail) #0 gc "statepoint-example" {
entry:
  %head.addr = alloca ptr addrspace(1), align 8
  %tail.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %head, ptr %head.addr, align 8, !tbaa !19
  store ptr addrspace(1) %tail, ptr %tail.addr, align 8, !tbaa !19
  %0 = load ptr addrspace(1), ptr %head.addr, align 8, !tbaa !19
  %1 = load ptr addrspace(1), ptr %tail.addr, align 8, !tbaa !19
  %call = call ptr addrspace(1) @binary(i32 noundef 1, ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %1) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @goals(ptr addrspace(1) noundef %first, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %first.addr = alloca ptr addrspace(1), align 8
  %rest.addr = alloca ptr addrspace(1), align 8
  %list = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %first, ptr %first.addr, align 8, !tbaa !19
  store ptr addrspace(1) %rest, ptr %rest.addr, align 8, !tbaa !31
  call void @llvm.lifetime.start.p0(ptr %list) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %list, align 8, !tbaa !31
  %0 = load ptr addrspace(1), ptr %first.addr, align 8, !tbaa !19
  %1 = load ptr addrspace(1), ptr %list, align 8, !tbaa !31
  %first1 = getelementptr inbounds nuw %struct.Goals, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %first1, align 8, !tbaa !38
  %2 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !31
  %3 = load ptr addrspace(1), ptr %list, align 8, !tbaa !31
  %rest2 = getelementptr inbounds nuw %struct.Goals, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %2, ptr addrspace(1) %rest2, align 8, !tbaa !40
  %4 = load ptr addrspace(1), ptr %list, align 8, !tbaa !31
  call void @llvm.lifetime.end.p0(ptr %list) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @binary(i32 noundef %functor, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %functor.addr = alloca i32, align 4
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %arguments = alloca ptr addrspace(1), align 8
  store i32 %functor, ptr %functor.addr, align 4, !tbaa !2
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !19
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %arguments) #6
  %call = call ptr addrspace(1) @new_refs(i32 noundef 2) #7
  store ptr addrspace(1) %call, ptr %arguments, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !19
  %1 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %3 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %call1 = call i32 @checked(i32 noundef 0, i32 noundef %4) #7
  %idxprom = sext i32 %call1 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  %6 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %elements2, align 8, !tbaa !13
  %8 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length3, align 8, !tbaa !16
  %call4 = call i32 @checked(i32 noundef 1, i32 noundef %9) #7
  %idxprom5 = sext i32 %call4 to i64
  %arrayidx6 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %7, i64 %idxprom5
  store ptr addrspace(1) %5, ptr addrspace(1) %arrayidx6, align 8, !tbaa !8
  %10 = load i32, ptr %functor.addr, align 4, !tbaa !2
  %11 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %call7 = call ptr addrspace(1) @compound(i32 noundef %10, ptr addrspace(1) noundef %11) #7
  call void @llvm.lifetime.end.p0(ptr %arguments) #6
  ret ptr addrspace(1) %call7
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_random(i64 noundef %seed) #3 gc "statepoint-example" {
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !41
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal void @ask(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef %query) #0 gc "statepoint-example" {
entry:
  %solver.addr = alloca ptr addrspace(1), align 8
  %query.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %solver, ptr %solver.addr, align 8, !tbaa !8
  store ptr addrspace(1) %query, ptr %query.addr, align 8, !tbaa !19
  %0 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %query.addr, align 8, !tbaa !19
  %call = call ptr addrspace(1) @goals(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef null) #7
  %2 = load ptr addrspace(1), ptr %query.addr, align 8, !tbaa !19
  call void @solve(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %2) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_list(ptr addrspace(1) noundef %random, i32 noundef %length) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %length.addr = alloca i32, align 4
  %list = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %list) #6
  %call = call ptr addrspace(1) @constant(i32 noundef 0) #7
  store ptr addrspace(1) %call, ptr %list, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %2, i32 noundef 99) #7
  %add = add i32 1, %call1
  %call2 = call ptr addrspace(1) @constant(i32 noundef %add) #7
  %3 = load ptr addrspace(1), ptr %list, align 8, !tbaa !19
  %call3 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %call2, ptr addrspace(1) noundef %3) #7
  store ptr addrspace(1) %call3, ptr %list, align 8, !tbaa !19
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %4, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !43

for.end:                                          ; preds = %for.cond.cleanup
  %5 = load ptr addrspace(1), ptr %list, align 8, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %list) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @variable() #0 gc "statepoint-example" {
entry:
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Variable_class, ptr addrspace(1) %class, align 8, !tbaa !26
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  ret ptr addrspace(1) %2
}

declare dso_local void @print_i64(i64 noundef) #2

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @same_term(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %frame) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %frame.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %frame, ptr %frame.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  ret ptr addrspace(1) %0
}

; Function Attrs: nounwind uwtable
define internal i64 @constant_digest(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Constant, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %value, align 8, !tbaa !29
  %conv = sext i32 %1 to i64
  ret i64 %conv
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @parameter_instantiate(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %frame) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %frame.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %frame, ptr %frame.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %index = getelementptr inbounds nuw %struct.Parameter, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr addrspace(1) %index, align 8, !tbaa !29
  %5 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %7, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %call1 = call ptr addrspace(1) @variable() #7
  %8 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %elements2, align 8, !tbaa !13
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %index3 = getelementptr inbounds nuw %struct.Parameter, ptr addrspace(1) %10, i32 0, i32 2
  %11 = load i32, ptr addrspace(1) %index3, align 8, !tbaa !29
  %12 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %length4 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load i32, ptr addrspace(1) %length4, align 8, !tbaa !16
  %call5 = call i32 @checked(i32 noundef %11, i32 noundef %13) #7
  %idxprom6 = sext i32 %call5 to i64
  %arrayidx7 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %9, i64 %idxprom6
  store ptr addrspace(1) %call1, ptr addrspace(1) %arrayidx7, align 8, !tbaa !8
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %14 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %elements8 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %elements8, align 8, !tbaa !13
  %16 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %index9 = getelementptr inbounds nuw %struct.Parameter, ptr addrspace(1) %16, i32 0, i32 2
  %17 = load i32, ptr addrspace(1) %index9, align 8, !tbaa !29
  %18 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !16
  %call11 = call i32 @checked(i32 noundef %17, i32 noundef %19) #7
  %idxprom12 = sext i32 %call11 to i64
  %arrayidx13 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %15, i64 %idxprom12
  %20 = load ptr addrspace(1), ptr addrspace(1) %arrayidx13, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %20
}

; Function Attrs: nounwind uwtable
define internal i64 @parameter_digest(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @fail() #8
  unreachable
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @list_add(ptr addrspace(1) noundef %list, ptr addrspace(1) noundef %item) #3 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item.addr = alloca ptr addrspace(1), align 8
  %larger = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !44
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !46
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !44
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !44
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !46
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !46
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
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !46
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !44
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !44
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !16
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !13
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !16
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !47

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !44
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !44
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !13
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !46
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !44
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !16
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !46
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !46
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @compound_instantiate(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %frame) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %frame.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %arguments = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %argument = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %frame, ptr %frame.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %arguments) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %arguments1 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %arguments1, align 8, !tbaa !48
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %call = call ptr addrspace(1) @new_refs(i32 noundef %3) #7
  store ptr addrspace(1) %call, ptr %arguments, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length2, align 8, !tbaa !16
  %cmp = icmp slt i32 %4, %6
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %argument) #6
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %arguments3 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %arguments3, align 8, !tbaa !48
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %11 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %arguments4 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %arguments4, align 8, !tbaa !48
  %length5 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load i32, ptr addrspace(1) %length5, align 8, !tbaa !16
  %call6 = call i32 @checked(i32 noundef %10, i32 noundef %13) #7
  %idxprom = sext i32 %call6 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %9, i64 %idxprom
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %14, ptr %argument, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %15 = load ptr addrspace(1), ptr %argument, align 8, !tbaa !19
  store ptr addrspace(1) %15, ptr %receiver_, align 8, !tbaa !19
  %16 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !26
  %instantiate = getelementptr inbounds nuw %struct.TermClass, ptr %17, i32 0, i32 0
  %18 = load ptr, ptr %instantiate, align 8, !tbaa !49
  %19 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %20 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %call7 = call ptr addrspace(1) %18(ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %20) #7
  store ptr addrspace(1) %call7, ptr %tmp, align 8, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %21 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !19
  %22 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %elements8 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load ptr addrspace(1), ptr addrspace(1) %elements8, align 8, !tbaa !13
  %24 = load i32, ptr %i, align 4, !tbaa !2
  %25 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %length9 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load i32, ptr addrspace(1) %length9, align 8, !tbaa !16
  %call10 = call i32 @checked(i32 noundef %24, i32 noundef %26) #7
  %idxprom11 = sext i32 %call10 to i64
  %arrayidx12 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %23, i64 %idxprom11
  store ptr addrspace(1) %21, ptr addrspace(1) %arrayidx12, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %argument) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %27 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %27, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !51

for.end:                                          ; preds = %for.cond.cleanup
  %28 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %functor = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %28, i32 0, i32 3
  %29 = load i32, ptr addrspace(1) %functor, align 8, !tbaa !36
  %30 = load ptr addrspace(1), ptr %arguments, align 8, !tbaa !8
  %call13 = call ptr addrspace(1) @compound(i32 noundef %29, ptr addrspace(1) noundef %30) #7
  call void @llvm.lifetime.end.p0(ptr %arguments) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call13
}

; Function Attrs: nounwind uwtable
define internal i64 @compound_digest(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %digest = alloca i64, align 8
  %i = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i64, align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %functor = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load i32, ptr addrspace(1) %functor, align 8, !tbaa !36
  %conv = sext i32 %2 to i64
  store i64 %conv, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %arguments = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %arguments, align 8, !tbaa !48
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %cmp = icmp slt i32 %3, %6
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %7 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %7, 37
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %add = add i32 %8, 2
  %conv2 = sext i32 %add to i64
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %arguments3 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %arguments3, align 8, !tbaa !48
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %arguments4 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %arguments4, align 8, !tbaa !48
  %length5 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %length5, align 8, !tbaa !16
  %call = call i32 @checked(i32 noundef %12, i32 noundef %15) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %11, i64 %idxprom
  %16 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %16, ptr %receiver_, align 8, !tbaa !19
  %17 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %17, i32 0, i32 1
  %18 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !26
  %digest6 = getelementptr inbounds nuw %struct.TermClass, ptr %18, i32 0, i32 1
  %19 = load ptr, ptr %digest6, align 8, !tbaa !52
  %20 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %call7 = call i64 %19(ptr addrspace(1) noundef %20) #7
  store i64 %call7, ptr %tmp, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %21 = load i64, ptr %tmp, align 8, !tbaa !6
  %mul8 = mul i64 %conv2, %21
  %add9 = add i64 %mul, %mul8
  store i64 %add9, ptr %digest, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %22, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !53

for.end:                                          ; preds = %for.cond.cleanup
  %23 = load i64, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i64 %23
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @compound(i32 noundef %functor, ptr addrspace(1) noundef %arguments) #0 gc "statepoint-example" {
entry:
  %functor.addr = alloca i32, align 4
  %arguments.addr = alloca ptr addrspace(1), align 8
  %term = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i32 %functor, ptr %functor.addr, align 4, !tbaa !2
  store ptr addrspace(1) %arguments, ptr %arguments.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %term) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Compound_class, ptr addrspace(1) %class, align 8, !tbaa !26
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %term, align 8, !tbaa !8
  %3 = load i32, ptr %functor.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  %functor1 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %4, i32 0, i32 3
  store i32 %3, ptr addrspace(1) %functor1, align 8, !tbaa !36
  %5 = load ptr addrspace(1), ptr %arguments.addr, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  %arguments2 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %6, i32 0, i32 0
  store ptr addrspace(1) %5, ptr addrspace(1) %arguments2, align 8, !tbaa !48
  %7 = load ptr addrspace(1), ptr %term, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %term) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal void @solve(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef %pending, ptr addrspace(1) noundef %query) #0 gc "statepoint-example" {
entry:
  %solver.addr = alloca ptr addrspace(1), align 8
  %pending.addr = alloca ptr addrspace(1), align 8
  %query.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i64, align 8
  %candidates = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp7 = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %clause = alloca ptr addrspace(1), align 8
  %frame = alloca ptr addrspace(1), align 8
  %mark = alloca i32, align 4
  %receiver_14 = alloca ptr addrspace(1), align 8
  %tmp15 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %solver, ptr %solver.addr, align 8, !tbaa !8
  store ptr addrspace(1) %pending, ptr %pending.addr, align 8, !tbaa !31
  store ptr addrspace(1) %query, ptr %query.addr, align 8, !tbaa !19
  %0 = load ptr addrspace(1), ptr %pending.addr, align 8, !tbaa !31
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %1 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %solutions = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load i64, ptr addrspace(1) %solutions, align 8, !tbaa !23
  %inc = add i64 %2, 1
  store i64 %inc, ptr addrspace(1) %solutions, align 8, !tbaa !23
  %3 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %digest = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %3, i32 0, i32 4
  %4 = load i64, ptr addrspace(1) %digest, align 8, !tbaa !24
  %mul = mul i64 %4, 31
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %5 = load ptr addrspace(1), ptr %query.addr, align 8, !tbaa !19
  store ptr addrspace(1) %5, ptr %receiver_, align 8, !tbaa !19
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !26
  %digest1 = getelementptr inbounds nuw %struct.TermClass, ptr %7, i32 0, i32 1
  %8 = load ptr, ptr %digest1, align 8, !tbaa !52
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %call = call i64 %8(ptr addrspace(1) noundef %9) #7
  store i64 %call, ptr %tmp, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %10 = load i64, ptr %tmp, align 8, !tbaa !6
  %add = add i64 %mul, %10
  %11 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %digest2 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %11, i32 0, i32 4
  store i64 %add, ptr addrspace(1) %digest2, align 8, !tbaa !24
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %candidates) #6
  %12 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %clauses = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %clauses, align 8, !tbaa !10
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %15 = load ptr addrspace(1), ptr %pending.addr, align 8, !tbaa !31
  %first = getelementptr inbounds nuw %struct.Goals, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !38
  store ptr addrspace(1) %16, ptr %cast_, align 8, !tbaa !19
  %17 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  %tobool3 = icmp ne ptr addrspace(1) %17, null
  br i1 %tobool3, label %land.lhs.true, label %if.end6

land.lhs.true:                                    ; preds = %if.end
  %18 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  %class4 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !26
  %cmp = icmp ne ptr %19, @Compound_class
  br i1 %cmp, label %if.then5, label %if.end6

if.then5:                                         ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end6:                                          ; preds = %land.lhs.true, %if.end
  %20 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  store ptr addrspace(1) %20, ptr %tmp7, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %21 = load ptr addrspace(1), ptr %tmp7, align 8, !tbaa !8
  %functor = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %21, i32 0, i32 3
  %22 = load i32, ptr addrspace(1) %functor, align 8, !tbaa !36
  %23 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %clauses8 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load ptr addrspace(1), ptr addrspace(1) %clauses8, align 8, !tbaa !10
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 1
  %25 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %call9 = call i32 @checked(i32 noundef %22, i32 noundef %25) #7
  %idxprom = sext i32 %call9 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom
  %26 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %26, ptr %candidates, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end6
  %27 = load i32, ptr %i, align 4, !tbaa !2
  %28 = load ptr addrspace(1), ptr %candidates, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %28, i32 0, i32 1
  %29 = load i32, ptr addrspace(1) %size, align 8, !tbaa !46
  %cmp10 = icmp slt i32 %27, %29
  br i1 %cmp10, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %clause) #6
  %30 = load ptr addrspace(1), ptr %candidates, align 8, !tbaa !8
  %31 = load i32, ptr %i, align 4, !tbaa !2
  %call11 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %30, i32 noundef %31) #7
  store ptr addrspace(1) %call11, ptr %clause, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %frame) #6
  %call12 = call ptr addrspace(1) @new_refs(i32 noundef 5) #7
  store ptr addrspace(1) %call12, ptr %frame, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %mark) #6
  %32 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %trail = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %32, i32 0, i32 1
  %33 = load ptr addrspace(1), ptr addrspace(1) %trail, align 8, !tbaa !12
  %size13 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 1
  %34 = load i32, ptr addrspace(1) %size13, align 8, !tbaa !46
  store i32 %34, ptr %mark, align 4, !tbaa !2
  %35 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_14) #6
  %36 = load ptr addrspace(1), ptr %clause, align 8, !tbaa !8
  %head = getelementptr inbounds nuw %struct.Clause, ptr addrspace(1) %36, i32 0, i32 0
  %37 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !33
  store ptr addrspace(1) %37, ptr %receiver_14, align 8, !tbaa !19
  %38 = load ptr addrspace(1), ptr %receiver_14, align 8, !tbaa !19
  %class16 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %38, i32 0, i32 1
  %39 = load ptr, ptr addrspace(1) %class16, align 8, !tbaa !26
  %instantiate = getelementptr inbounds nuw %struct.TermClass, ptr %39, i32 0, i32 0
  %40 = load ptr, ptr %instantiate, align 8, !tbaa !49
  %41 = load ptr addrspace(1), ptr %receiver_14, align 8, !tbaa !19
  %42 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %call17 = call ptr addrspace(1) %40(ptr addrspace(1) noundef %41, ptr addrspace(1) noundef %42) #7
  store ptr addrspace(1) %call17, ptr %tmp15, align 8, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_14) #6
  %43 = load ptr addrspace(1), ptr %tmp15, align 8, !tbaa !19
  %44 = load ptr addrspace(1), ptr %pending.addr, align 8, !tbaa !31
  %first18 = getelementptr inbounds nuw %struct.Goals, ptr addrspace(1) %44, i32 0, i32 0
  %45 = load ptr addrspace(1), ptr addrspace(1) %first18, align 8, !tbaa !38
  %call19 = call zeroext i1 @unify(ptr addrspace(1) noundef %35, ptr addrspace(1) noundef %43, ptr addrspace(1) noundef %45) #7
  br i1 %call19, label %if.then20, label %if.end23

if.then20:                                        ; preds = %for.body
  %46 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %inferences = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %46, i32 0, i32 2
  %47 = load i64, ptr addrspace(1) %inferences, align 8, !tbaa !22
  %inc21 = add i64 %47, 1
  store i64 %inc21, ptr addrspace(1) %inferences, align 8, !tbaa !22
  %48 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %49 = load ptr addrspace(1), ptr %clause, align 8, !tbaa !8
  %body = getelementptr inbounds nuw %struct.Clause, ptr addrspace(1) %49, i32 0, i32 1
  %50 = load ptr addrspace(1), ptr addrspace(1) %body, align 8, !tbaa !35
  %51 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %52 = load ptr addrspace(1), ptr %pending.addr, align 8, !tbaa !31
  %rest = getelementptr inbounds nuw %struct.Goals, ptr addrspace(1) %52, i32 0, i32 1
  %53 = load ptr addrspace(1), ptr addrspace(1) %rest, align 8, !tbaa !40
  %call22 = call ptr addrspace(1) @prepend(ptr addrspace(1) noundef %50, ptr addrspace(1) noundef %51, ptr addrspace(1) noundef %53) #7
  %54 = load ptr addrspace(1), ptr %query.addr, align 8, !tbaa !19
  call void @solve(ptr addrspace(1) noundef %48, ptr addrspace(1) noundef %call22, ptr addrspace(1) noundef %54) #7
  br label %if.end23

if.end23:                                         ; preds = %if.then20, %for.body
  br label %while.cond

while.cond:                                       ; preds = %while.body, %if.end23
  %55 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %trail24 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %55, i32 0, i32 1
  %56 = load ptr addrspace(1), ptr addrspace(1) %trail24, align 8, !tbaa !12
  %size25 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %56, i32 0, i32 1
  %57 = load i32, ptr addrspace(1) %size25, align 8, !tbaa !46
  %58 = load i32, ptr %mark, align 4, !tbaa !2
  %cmp26 = icmp sgt i32 %57, %58
  br i1 %cmp26, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %59 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %trail27 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %59, i32 0, i32 1
  %60 = load ptr addrspace(1), ptr addrspace(1) %trail27, align 8, !tbaa !12
  %call28 = call ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %60) #7
  %binding = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %call28, i32 0, i32 0
  store ptr addrspace(1) null, ptr addrspace(1) %binding, align 8, !tbaa !54
  br label %while.cond, !llvm.loop !56

while.end:                                        ; preds = %while.cond
  call void @llvm.lifetime.end.p0(ptr %mark) #6
  call void @llvm.lifetime.end.p0(ptr %frame) #6
  call void @llvm.lifetime.end.p0(ptr %clause) #6
  br label %for.inc

for.inc:                                          ; preds = %while.end
  %61 = load i32, ptr %i, align 4, !tbaa !2
  %inc29 = add i32 %61, 1
  store i32 %inc29, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !57

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %candidates) #6
  br label %return

return:                                           ; preds = %for.end, %if.then
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_get(ptr addrspace(1) noundef %list, i32 noundef %index) #3 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !44
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !46
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !44
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @unify(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %retval = alloca i1, align 1
  %solver.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp10 = alloca ptr addrspace(1), align 8
  %tested_13 = alloca ptr addrspace(1), align 8
  %tmp14 = alloca i32, align 4
  %cast_23 = alloca ptr addrspace(1), align 8
  %tmp30 = alloca ptr addrspace(1), align 8
  %tested_33 = alloca ptr addrspace(1), align 8
  %tmp34 = alloca i32, align 4
  %tested_43 = alloca ptr addrspace(1), align 8
  %tmp44 = alloca i32, align 4
  %cast_53 = alloca ptr addrspace(1), align 8
  %tmp60 = alloca ptr addrspace(1), align 8
  %cast_61 = alloca ptr addrspace(1), align 8
  %tmp68 = alloca ptr addrspace(1), align 8
  %tested_74 = alloca ptr addrspace(1), align 8
  %tmp75 = alloca i32, align 4
  %x = alloca ptr addrspace(1), align 8
  %cast_85 = alloca ptr addrspace(1), align 8
  %tmp92 = alloca ptr addrspace(1), align 8
  %y = alloca ptr addrspace(1), align 8
  %cast_93 = alloca ptr addrspace(1), align 8
  %tmp100 = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %solver, ptr %solver.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !19
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !19
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !19
  %call = call ptr addrspace(1) @resolve(ptr addrspace(1) noundef %0) #7
  store ptr addrspace(1) %call, ptr %a.addr, align 8, !tbaa !19
  %1 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  %call1 = call ptr addrspace(1) @resolve(ptr addrspace(1) noundef %1) #7
  store ptr addrspace(1) %call1, ptr %b.addr, align 8, !tbaa !19
  %2 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !19
  %3 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  %cmp = icmp eq ptr addrspace(1) %2, %3
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i1 true, ptr %retval, align 1
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !19
  store ptr addrspace(1) %4, ptr %tested_, align 8, !tbaa !19
  %5 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !19
  %tobool = icmp ne ptr addrspace(1) %5, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %if.end
  %6 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !26
  %cmp2 = icmp eq ptr %7, @Variable_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %if.end
  %8 = phi i1 [ false, %if.end ], [ %cmp2, %land.rhs ]
  %land.ext = zext i1 %8 to i32
  store i32 %land.ext, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #6
  %9 = load i32, ptr %tmp, align 4, !tbaa !2
  %tobool3 = icmp ne i32 %9, 0
  br i1 %tobool3, label %if.then4, label %if.end12

if.then4:                                         ; preds = %land.end
  %10 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %11 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !19
  store ptr addrspace(1) %11, ptr %cast_, align 8, !tbaa !19
  %12 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  %tobool5 = icmp ne ptr addrspace(1) %12, null
  br i1 %tobool5, label %land.lhs.true, label %if.end9

land.lhs.true:                                    ; preds = %if.then4
  %13 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  %class6 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr, ptr addrspace(1) %class6, align 8, !tbaa !26
  %cmp7 = icmp ne ptr %14, @Variable_class
  br i1 %cmp7, label %if.then8, label %if.end9

if.then8:                                         ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end9:                                          ; preds = %land.lhs.true, %if.then4
  %15 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  store ptr addrspace(1) %15, ptr %tmp10, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %16 = load ptr addrspace(1), ptr %tmp10, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  %call11 = call zeroext i1 @bind(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17) #7
  store i1 %call11, ptr %retval, align 1
  br label %return

if.end12:                                         ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %tested_13) #6
  %18 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  store ptr addrspace(1) %18, ptr %tested_13, align 8, !tbaa !19
  %19 = load ptr addrspace(1), ptr %tested_13, align 8, !tbaa !19
  %tobool15 = icmp ne ptr addrspace(1) %19, null
  br i1 %tobool15, label %land.rhs16, label %land.end19

land.rhs16:                                       ; preds = %if.end12
  %20 = load ptr addrspace(1), ptr %tested_13, align 8, !tbaa !19
  %class17 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %20, i32 0, i32 1
  %21 = load ptr, ptr addrspace(1) %class17, align 8, !tbaa !26
  %cmp18 = icmp eq ptr %21, @Variable_class
  br label %land.end19

land.end19:                                       ; preds = %land.rhs16, %if.end12
  %22 = phi i1 [ false, %if.end12 ], [ %cmp18, %land.rhs16 ]
  %land.ext20 = zext i1 %22 to i32
  store i32 %land.ext20, ptr %tmp14, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_13) #6
  %23 = load i32, ptr %tmp14, align 4, !tbaa !2
  %tobool21 = icmp ne i32 %23, 0
  br i1 %tobool21, label %if.then22, label %if.end32

if.then22:                                        ; preds = %land.end19
  %24 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %cast_23) #6
  %25 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  store ptr addrspace(1) %25, ptr %cast_23, align 8, !tbaa !19
  %26 = load ptr addrspace(1), ptr %cast_23, align 8, !tbaa !19
  %tobool24 = icmp ne ptr addrspace(1) %26, null
  br i1 %tobool24, label %land.lhs.true25, label %if.end29

land.lhs.true25:                                  ; preds = %if.then22
  %27 = load ptr addrspace(1), ptr %cast_23, align 8, !tbaa !19
  %class26 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load ptr, ptr addrspace(1) %class26, align 8, !tbaa !26
  %cmp27 = icmp ne ptr %28, @Variable_class
  br i1 %cmp27, label %if.then28, label %if.end29

if.then28:                                        ; preds = %land.lhs.true25
  call void @fail() #8
  unreachable

if.end29:                                         ; preds = %land.lhs.true25, %if.then22
  %29 = load ptr addrspace(1), ptr %cast_23, align 8, !tbaa !19
  store ptr addrspace(1) %29, ptr %tmp30, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_23) #6
  %30 = load ptr addrspace(1), ptr %tmp30, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !19
  %call31 = call zeroext i1 @bind(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %30, ptr addrspace(1) noundef %31) #7
  store i1 %call31, ptr %retval, align 1
  br label %return

if.end32:                                         ; preds = %land.end19
  call void @llvm.lifetime.start.p0(ptr %tested_33) #6
  %32 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !19
  store ptr addrspace(1) %32, ptr %tested_33, align 8, !tbaa !19
  %33 = load ptr addrspace(1), ptr %tested_33, align 8, !tbaa !19
  %tobool35 = icmp ne ptr addrspace(1) %33, null
  br i1 %tobool35, label %land.rhs36, label %land.end39

land.rhs36:                                       ; preds = %if.end32
  %34 = load ptr addrspace(1), ptr %tested_33, align 8, !tbaa !19
  %class37 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %34, i32 0, i32 1
  %35 = load ptr, ptr addrspace(1) %class37, align 8, !tbaa !26
  %cmp38 = icmp eq ptr %35, @Constant_class
  br label %land.end39

land.end39:                                       ; preds = %land.rhs36, %if.end32
  %36 = phi i1 [ false, %if.end32 ], [ %cmp38, %land.rhs36 ]
  %land.ext40 = zext i1 %36 to i32
  store i32 %land.ext40, ptr %tmp34, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_33) #6
  %37 = load i32, ptr %tmp34, align 4, !tbaa !2
  %tobool41 = icmp ne i32 %37, 0
  br i1 %tobool41, label %if.then42, label %if.end73

if.then42:                                        ; preds = %land.end39
  call void @llvm.lifetime.start.p0(ptr %tested_43) #6
  %38 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  store ptr addrspace(1) %38, ptr %tested_43, align 8, !tbaa !19
  %39 = load ptr addrspace(1), ptr %tested_43, align 8, !tbaa !19
  %tobool45 = icmp ne ptr addrspace(1) %39, null
  br i1 %tobool45, label %land.rhs46, label %land.end49

land.rhs46:                                       ; preds = %if.then42
  %40 = load ptr addrspace(1), ptr %tested_43, align 8, !tbaa !19
  %class47 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %40, i32 0, i32 1
  %41 = load ptr, ptr addrspace(1) %class47, align 8, !tbaa !26
  %cmp48 = icmp eq ptr %41, @Constant_class
  br label %land.end49

land.end49:                                       ; preds = %land.rhs46, %if.then42
  %42 = phi i1 [ false, %if.then42 ], [ %cmp48, %land.rhs46 ]
  %land.ext50 = zext i1 %42 to i32
  store i32 %land.ext50, ptr %tmp44, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_43) #6
  %43 = load i32, ptr %tmp44, align 4, !tbaa !2
  %tobool51 = icmp ne i32 %43, 0
  br i1 %tobool51, label %land.rhs52, label %land.end71

land.rhs52:                                       ; preds = %land.end49
  call void @llvm.lifetime.start.p0(ptr %cast_53) #6
  %44 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !19
  store ptr addrspace(1) %44, ptr %cast_53, align 8, !tbaa !19
  %45 = load ptr addrspace(1), ptr %cast_53, align 8, !tbaa !19
  %tobool54 = icmp ne ptr addrspace(1) %45, null
  br i1 %tobool54, label %land.lhs.true55, label %if.end59

land.lhs.true55:                                  ; preds = %land.rhs52
  %46 = load ptr addrspace(1), ptr %cast_53, align 8, !tbaa !19
  %class56 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %46, i32 0, i32 1
  %47 = load ptr, ptr addrspace(1) %class56, align 8, !tbaa !26
  %cmp57 = icmp ne ptr %47, @Constant_class
  br i1 %cmp57, label %if.then58, label %if.end59

if.then58:                                        ; preds = %land.lhs.true55
  call void @fail() #8
  unreachable

if.end59:                                         ; preds = %land.lhs.true55, %land.rhs52
  %48 = load ptr addrspace(1), ptr %cast_53, align 8, !tbaa !19
  store ptr addrspace(1) %48, ptr %tmp60, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_53) #6
  %49 = load ptr addrspace(1), ptr %tmp60, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Constant, ptr addrspace(1) %49, i32 0, i32 2
  %50 = load i32, ptr addrspace(1) %value, align 8, !tbaa !29
  call void @llvm.lifetime.start.p0(ptr %cast_61) #6
  %51 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  store ptr addrspace(1) %51, ptr %cast_61, align 8, !tbaa !19
  %52 = load ptr addrspace(1), ptr %cast_61, align 8, !tbaa !19
  %tobool62 = icmp ne ptr addrspace(1) %52, null
  br i1 %tobool62, label %land.lhs.true63, label %if.end67

land.lhs.true63:                                  ; preds = %if.end59
  %53 = load ptr addrspace(1), ptr %cast_61, align 8, !tbaa !19
  %class64 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %53, i32 0, i32 1
  %54 = load ptr, ptr addrspace(1) %class64, align 8, !tbaa !26
  %cmp65 = icmp ne ptr %54, @Constant_class
  br i1 %cmp65, label %if.then66, label %if.end67

if.then66:                                        ; preds = %land.lhs.true63
  call void @fail() #8
  unreachable

if.end67:                                         ; preds = %land.lhs.true63, %if.end59
  %55 = load ptr addrspace(1), ptr %cast_61, align 8, !tbaa !19
  store ptr addrspace(1) %55, ptr %tmp68, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_61) #6
  %56 = load ptr addrspace(1), ptr %tmp68, align 8, !tbaa !8
  %value69 = getelementptr inbounds nuw %struct.Constant, ptr addrspace(1) %56, i32 0, i32 2
  %57 = load i32, ptr addrspace(1) %value69, align 8, !tbaa !29
  %cmp70 = icmp eq i32 %50, %57
  br label %land.end71

land.end71:                                       ; preds = %if.end67, %land.end49
  %58 = phi i1 [ false, %land.end49 ], [ %cmp70, %if.end67 ]
  store i1 %58, ptr %retval, align 1
  br label %return

if.end73:                                         ; preds = %land.end39
  call void @llvm.lifetime.start.p0(ptr %tested_74) #6
  %59 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  store ptr addrspace(1) %59, ptr %tested_74, align 8, !tbaa !19
  %60 = load ptr addrspace(1), ptr %tested_74, align 8, !tbaa !19
  %tobool76 = icmp ne ptr addrspace(1) %60, null
  br i1 %tobool76, label %land.rhs77, label %land.end80

land.rhs77:                                       ; preds = %if.end73
  %61 = load ptr addrspace(1), ptr %tested_74, align 8, !tbaa !19
  %class78 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %61, i32 0, i32 1
  %62 = load ptr, ptr addrspace(1) %class78, align 8, !tbaa !26
  %cmp79 = icmp eq ptr %62, @Compound_class
  br label %land.end80

land.end80:                                       ; preds = %land.rhs77, %if.end73
  %63 = phi i1 [ false, %if.end73 ], [ %cmp79, %land.rhs77 ]
  %land.ext81 = zext i1 %63 to i32
  store i32 %land.ext81, ptr %tmp75, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_74) #6
  %64 = load i32, ptr %tmp75, align 4, !tbaa !2
  %tobool82 = icmp ne i32 %64, 0
  br i1 %tobool82, label %if.end84, label %if.then83

if.then83:                                        ; preds = %land.end80
  store i1 false, ptr %retval, align 1
  br label %return

if.end84:                                         ; preds = %land.end80
  call void @llvm.lifetime.start.p0(ptr %x) #6
  call void @llvm.lifetime.start.p0(ptr %cast_85) #6
  %65 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !19
  store ptr addrspace(1) %65, ptr %cast_85, align 8, !tbaa !19
  %66 = load ptr addrspace(1), ptr %cast_85, align 8, !tbaa !19
  %tobool86 = icmp ne ptr addrspace(1) %66, null
  br i1 %tobool86, label %land.lhs.true87, label %if.end91

land.lhs.true87:                                  ; preds = %if.end84
  %67 = load ptr addrspace(1), ptr %cast_85, align 8, !tbaa !19
  %class88 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %67, i32 0, i32 1
  %68 = load ptr, ptr addrspace(1) %class88, align 8, !tbaa !26
  %cmp89 = icmp ne ptr %68, @Compound_class
  br i1 %cmp89, label %if.then90, label %if.end91

if.then90:                                        ; preds = %land.lhs.true87
  call void @fail() #8
  unreachable

if.end91:                                         ; preds = %land.lhs.true87, %if.end84
  %69 = load ptr addrspace(1), ptr %cast_85, align 8, !tbaa !19
  store ptr addrspace(1) %69, ptr %tmp92, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_85) #6
  %70 = load ptr addrspace(1), ptr %tmp92, align 8, !tbaa !8
  store ptr addrspace(1) %70, ptr %x, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %y) #6
  call void @llvm.lifetime.start.p0(ptr %cast_93) #6
  %71 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  store ptr addrspace(1) %71, ptr %cast_93, align 8, !tbaa !19
  %72 = load ptr addrspace(1), ptr %cast_93, align 8, !tbaa !19
  %tobool94 = icmp ne ptr addrspace(1) %72, null
  br i1 %tobool94, label %land.lhs.true95, label %if.end99

land.lhs.true95:                                  ; preds = %if.end91
  %73 = load ptr addrspace(1), ptr %cast_93, align 8, !tbaa !19
  %class96 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %73, i32 0, i32 1
  %74 = load ptr, ptr addrspace(1) %class96, align 8, !tbaa !26
  %cmp97 = icmp ne ptr %74, @Compound_class
  br i1 %cmp97, label %if.then98, label %if.end99

if.then98:                                        ; preds = %land.lhs.true95
  call void @fail() #8
  unreachable

if.end99:                                         ; preds = %land.lhs.true95, %if.end91
  %75 = load ptr addrspace(1), ptr %cast_93, align 8, !tbaa !19
  store ptr addrspace(1) %75, ptr %tmp100, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_93) #6
  %76 = load ptr addrspace(1), ptr %tmp100, align 8, !tbaa !8
  store ptr addrspace(1) %76, ptr %y, align 8, !tbaa !8
  %77 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %functor = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %77, i32 0, i32 3
  %78 = load i32, ptr addrspace(1) %functor, align 8, !tbaa !36
  %79 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %functor101 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %79, i32 0, i32 3
  %80 = load i32, ptr addrspace(1) %functor101, align 8, !tbaa !36
  %cmp102 = icmp ne i32 %78, %80
  br i1 %cmp102, label %if.then106, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %if.end99
  %81 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %arguments = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %81, i32 0, i32 0
  %82 = load ptr addrspace(1), ptr addrspace(1) %arguments, align 8, !tbaa !48
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %82, i32 0, i32 1
  %83 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %84 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %arguments103 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %84, i32 0, i32 0
  %85 = load ptr addrspace(1), ptr addrspace(1) %arguments103, align 8, !tbaa !48
  %length104 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %85, i32 0, i32 1
  %86 = load i32, ptr addrspace(1) %length104, align 8, !tbaa !16
  %cmp105 = icmp ne i32 %83, %86
  br i1 %cmp105, label %if.then106, label %if.end107

if.then106:                                       ; preds = %lor.lhs.false, %if.end99
  store i1 false, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup125

if.end107:                                        ; preds = %lor.lhs.false
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end107
  %87 = load i32, ptr %i, align 4, !tbaa !2
  %88 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %arguments108 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %88, i32 0, i32 0
  %89 = load ptr addrspace(1), ptr addrspace(1) %arguments108, align 8, !tbaa !48
  %length109 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %89, i32 0, i32 1
  %90 = load i32, ptr addrspace(1) %length109, align 8, !tbaa !16
  %cmp110 = icmp slt i32 %87, %90
  br i1 %cmp110, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup

for.body:                                         ; preds = %for.cond
  %91 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %92 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %arguments111 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %92, i32 0, i32 0
  %93 = load ptr addrspace(1), ptr addrspace(1) %arguments111, align 8, !tbaa !48
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %93, i32 0, i32 0
  %94 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %95 = load i32, ptr %i, align 4, !tbaa !2
  %96 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %arguments112 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %96, i32 0, i32 0
  %97 = load ptr addrspace(1), ptr addrspace(1) %arguments112, align 8, !tbaa !48
  %length113 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %97, i32 0, i32 1
  %98 = load i32, ptr addrspace(1) %length113, align 8, !tbaa !16
  %call114 = call i32 @checked(i32 noundef %95, i32 noundef %98) #7
  %idxprom = sext i32 %call114 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %94, i64 %idxprom
  %99 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %100 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %arguments115 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %100, i32 0, i32 0
  %101 = load ptr addrspace(1), ptr addrspace(1) %arguments115, align 8, !tbaa !48
  %elements116 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %101, i32 0, i32 0
  %102 = load ptr addrspace(1), ptr addrspace(1) %elements116, align 8, !tbaa !13
  %103 = load i32, ptr %i, align 4, !tbaa !2
  %104 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %arguments117 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %104, i32 0, i32 0
  %105 = load ptr addrspace(1), ptr addrspace(1) %arguments117, align 8, !tbaa !48
  %length118 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %105, i32 0, i32 1
  %106 = load i32, ptr addrspace(1) %length118, align 8, !tbaa !16
  %call119 = call i32 @checked(i32 noundef %103, i32 noundef %106) #7
  %idxprom120 = sext i32 %call119 to i64
  %arrayidx121 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %102, i64 %idxprom120
  %107 = load ptr addrspace(1), ptr addrspace(1) %arrayidx121, align 8, !tbaa !8
  %call122 = call zeroext i1 @unify(ptr addrspace(1) noundef %91, ptr addrspace(1) noundef %99, ptr addrspace(1) noundef %107) #7
  br i1 %call122, label %if.end124, label %if.then123

if.then123:                                       ; preds = %for.body
  store i1 false, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end124:                                        ; preds = %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end124
  %108 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %108, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !58

cleanup:                                          ; preds = %if.then123, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %i) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %cleanup125 [
    i32 2, label %for.end
  ]

for.end:                                          ; preds = %cleanup
  store i1 true, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup125

cleanup125:                                       ; preds = %for.end, %cleanup, %if.then106
  call void @llvm.lifetime.end.p0(ptr %y) #6
  call void @llvm.lifetime.end.p0(ptr %x) #6
  br label %return

return:                                           ; preds = %cleanup125, %if.then83, %land.end71, %if.end29, %if.end9, %if.then
  %109 = load i1, ptr %retval, align 1
  ret i1 %109
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @prepend(ptr addrspace(1) noundef %body, ptr addrspace(1) noundef %frame, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %body.addr = alloca ptr addrspace(1), align 8
  %frame.addr = alloca ptr addrspace(1), align 8
  %rest.addr = alloca ptr addrspace(1), align 8
  %first = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %body, ptr %body.addr, align 8, !tbaa !31
  store ptr addrspace(1) %frame, ptr %frame.addr, align 8, !tbaa !8
  store ptr addrspace(1) %rest, ptr %rest.addr, align 8, !tbaa !31
  %0 = load ptr addrspace(1), ptr %body.addr, align 8, !tbaa !31
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %1 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !31
  store ptr addrspace(1) %1, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %first) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %2 = load ptr addrspace(1), ptr %body.addr, align 8, !tbaa !31
  %first1 = getelementptr inbounds nuw %struct.Goals, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %first1, align 8, !tbaa !38
  store ptr addrspace(1) %3, ptr %receiver_, align 8, !tbaa !19
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !26
  %instantiate = getelementptr inbounds nuw %struct.TermClass, ptr %5, i32 0, i32 0
  %6 = load ptr, ptr %instantiate, align 8, !tbaa !49
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %8 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) %6(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %8) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %9 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !19
  store ptr addrspace(1) %9, ptr %first, align 8, !tbaa !19
  %10 = load ptr addrspace(1), ptr %first, align 8, !tbaa !19
  %11 = load ptr addrspace(1), ptr %body.addr, align 8, !tbaa !31
  %rest2 = getelementptr inbounds nuw %struct.Goals, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %rest2, align 8, !tbaa !40
  %13 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !31
  %call3 = call ptr addrspace(1) @prepend(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %14) #7
  %call4 = call ptr addrspace(1) @goals(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %call3) #7
  store ptr addrspace(1) %call4, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %first) #6
  br label %return

return:                                           ; preds = %if.end, %if.then
  %15 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %15
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %list) #3 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %item) #6
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !46
  %sub = sub i32 %2, 1
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %0, i32 noundef %sub) #7
  store ptr addrspace(1) %call, ptr %item, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !46
  %sub2 = sub i32 %5, 1
  call void @list_set(ptr addrspace(1) noundef %3, i32 noundef %sub2, ptr addrspace(1) noundef null) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size3 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %size3, align 8, !tbaa !46
  %dec = add i32 %7, -1
  store i32 %dec, ptr addrspace(1) %size3, align 8, !tbaa !46
  %8 = load ptr addrspace(1), ptr %item, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %item) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @resolve(ptr addrspace(1) noundef %term) #0 gc "statepoint-example" {
entry:
  %term.addr = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp6 = alloca ptr addrspace(1), align 8
  %cast_10 = alloca ptr addrspace(1), align 8
  %tmp17 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %term, ptr %term.addr, align 8, !tbaa !19
  br label %while.cond

while.cond:                                       ; preds = %if.end16, %entry
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %0 = load ptr addrspace(1), ptr %term.addr, align 8, !tbaa !19
  store ptr addrspace(1) %0, ptr %tested_, align 8, !tbaa !19
  %1 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !19
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  %2 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !26
  %cmp = icmp eq ptr %3, @Variable_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %4 = phi i1 [ false, %while.cond ], [ %cmp, %land.rhs ]
  %land.ext = zext i1 %4 to i32
  store i32 %land.ext, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #6
  %5 = load i32, ptr %tmp, align 4, !tbaa !2
  %tobool1 = icmp ne i32 %5, 0
  br i1 %tobool1, label %land.rhs2, label %land.end8

land.rhs2:                                        ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %6 = load ptr addrspace(1), ptr %term.addr, align 8, !tbaa !19
  store ptr addrspace(1) %6, ptr %cast_, align 8, !tbaa !19
  %7 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  %tobool3 = icmp ne ptr addrspace(1) %7, null
  br i1 %tobool3, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %land.rhs2
  %8 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  %class4 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !26
  %cmp5 = icmp ne ptr %9, @Variable_class
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %land.rhs2
  %10 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !19
  store ptr addrspace(1) %10, ptr %tmp6, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %11 = load ptr addrspace(1), ptr %tmp6, align 8, !tbaa !8
  %binding = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %binding, align 8, !tbaa !54
  %tobool7 = icmp ne ptr addrspace(1) %12, null
  br label %land.end8

land.end8:                                        ; preds = %if.end, %land.end
  %13 = phi i1 [ false, %land.end ], [ %tobool7, %if.end ]
  br i1 %13, label %while.body, label %while.end

while.body:                                       ; preds = %land.end8
  call void @llvm.lifetime.start.p0(ptr %cast_10) #6
  %14 = load ptr addrspace(1), ptr %term.addr, align 8, !tbaa !19
  store ptr addrspace(1) %14, ptr %cast_10, align 8, !tbaa !19
  %15 = load ptr addrspace(1), ptr %cast_10, align 8, !tbaa !19
  %tobool11 = icmp ne ptr addrspace(1) %15, null
  br i1 %tobool11, label %land.lhs.true12, label %if.end16

land.lhs.true12:                                  ; preds = %while.body
  %16 = load ptr addrspace(1), ptr %cast_10, align 8, !tbaa !19
  %class13 = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load ptr, ptr addrspace(1) %class13, align 8, !tbaa !26
  %cmp14 = icmp ne ptr %17, @Variable_class
  br i1 %cmp14, label %if.then15, label %if.end16

if.then15:                                        ; preds = %land.lhs.true12
  call void @fail() #8
  unreachable

if.end16:                                         ; preds = %land.lhs.true12, %while.body
  %18 = load ptr addrspace(1), ptr %cast_10, align 8, !tbaa !19
  store ptr addrspace(1) %18, ptr %tmp17, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_10) #6
  %19 = load ptr addrspace(1), ptr %tmp17, align 8, !tbaa !8
  %binding18 = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load ptr addrspace(1), ptr addrspace(1) %binding18, align 8, !tbaa !54
  store ptr addrspace(1) %20, ptr %term.addr, align 8, !tbaa !19
  br label %while.cond, !llvm.loop !59

while.end:                                        ; preds = %land.end8
  %21 = load ptr addrspace(1), ptr %term.addr, align 8, !tbaa !19
  ret ptr addrspace(1) %21
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @bind(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef %unbound, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %solver.addr = alloca ptr addrspace(1), align 8
  %unbound.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %solver, ptr %solver.addr, align 8, !tbaa !8
  store ptr addrspace(1) %unbound, ptr %unbound.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !19
  %0 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !19
  %1 = load ptr addrspace(1), ptr %unbound.addr, align 8, !tbaa !8
  %binding = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %binding, align 8, !tbaa !54
  %2 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %trail = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %trail, align 8, !tbaa !12
  %4 = load ptr addrspace(1), ptr %unbound.addr, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %4) #7
  ret i1 true
}

; Function Attrs: nounwind uwtable
define internal i64 @variable_digest(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i64, align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %binding = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %binding, align 8, !tbaa !54
  %tobool = icmp ne ptr addrspace(1) %2, null
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %binding1 = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %binding1, align 8, !tbaa !54
  store ptr addrspace(1) %4, ptr %receiver_, align 8, !tbaa !19
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Term, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !26
  %digest = getelementptr inbounds nuw %struct.TermClass, ptr %6, i32 0, i32 1
  %7 = load ptr, ptr %digest, align 8, !tbaa !52
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %call = call i64 %7(ptr addrspace(1) noundef %8) #7
  store i64 %call, ptr %tmp, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %9 = load i64, ptr %tmp, align 8, !tbaa !6
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i64 [ %9, %cond.true ], [ -1, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i64 %cond
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @list_set(ptr addrspace(1) noundef %list, i32 noundef %index, ptr addrspace(1) noundef %item) #3 gc "statepoint-example" {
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
  %2 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !44
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %4 = load i32, ptr %index.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size, align 8, !tbaa !46
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !44
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !16
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %9) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #3 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !41
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !41
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !41
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #3 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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
!10 = !{!11, !9, i64 0}
!11 = !{!"", !9, i64 0, !9, i64 8, !7, i64 16, !7, i64 24, !7, i64 32}
!12 = !{!11, !9, i64 8}
!13 = !{!14, !15, i64 0}
!14 = !{!"", !15, i64 0, !3, i64 8, !3, i64 12}
!15 = !{!"any p2 pointer", !9, i64 0}
!16 = !{!14, !3, i64 8}
!17 = distinct !{!17, !18}
!18 = !{!"llvm.loop.mustprogress"}
!19 = !{!20, !20, i64 0}
!20 = !{!"p1 _ZTS4Term", !9, i64 0}
!21 = distinct !{!21, !18}
!22 = !{!11, !7, i64 16}
!23 = !{!11, !7, i64 24}
!24 = !{!11, !7, i64 32}
!25 = !{!15, !15, i64 0}
!26 = !{!27, !28, i64 8}
!27 = !{!"Term", !4, i64 0, !28, i64 8}
!28 = !{!"p1 _ZTS9TermClass", !9, i64 0}
!29 = !{!30, !3, i64 16}
!30 = !{!"", !4, i64 0, !20, i64 8, !3, i64 16}
!31 = !{!32, !32, i64 0}
!32 = !{!"p1 _ZTS5Goals", !9, i64 0}
!33 = !{!34, !20, i64 0}
!34 = !{!"", !20, i64 0, !32, i64 8}
!35 = !{!34, !32, i64 8}
!36 = !{!37, !3, i64 16}
!37 = !{!"", !9, i64 0, !4, i64 8, !20, i64 8, !3, i64 16}
!38 = !{!39, !20, i64 0}
!39 = !{!"Goals", !20, i64 0, !32, i64 8}
!40 = !{!39, !32, i64 8}
!41 = !{!42, !7, i64 0}
!42 = !{!"", !7, i64 0}
!43 = distinct !{!43, !18}
!44 = !{!45, !9, i64 0}
!45 = !{!"", !9, i64 0, !3, i64 8}
!46 = !{!45, !3, i64 8}
!47 = distinct !{!47, !18}
!48 = !{!37, !9, i64 0}
!49 = !{!50, !9, i64 0}
!50 = !{!"TermClass", !9, i64 0, !9, i64 8}
!51 = distinct !{!51, !18}
!52 = !{!50, !9, i64 8}
!53 = distinct !{!53, !18}
!54 = !{!55, !20, i64 0}
!55 = !{!"", !20, i64 0, !4, i64 8, !20, i64 8}
!56 = distinct !{!56, !18}
!57 = distinct !{!57, !18}
!58 = distinct !{!58, !18}
!59 = distinct !{!59, !18}
