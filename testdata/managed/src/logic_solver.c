// Answers n rounds of Prolog queries by unification and backtracking: type tests, a trail and deep recursion.
#include "list.h"

enum { EMPTY, CONS, APPEND, REVERSE, SELECT, PERMUTE, FUNCTORS, CLAUSE_VARIABLES = 5 };

FAMILY(Term, 1);
struct TermClass { Term GC *(*instantiate)(Ref self, RefArray GC *frame); i64 (*digest)(Ref self); };
typedef struct { EXTENDS(Term, 0); i32 value; } Constant;
typedef struct { Term GC *binding; EXTENDS(Term, 1); } Variable;
typedef struct { RefArray GC *arguments; EXTENDS(Term, 1); i32 functor; } Compound;
typedef struct { EXTENDS(Term, 0); i32 index; } Parameter; // A variable of a clause, before the clause is used.
static const TermClass Constant_class, Variable_class, Compound_class, Parameter_class;

static Term GC *variable(void) { return UPCAST(MAKE(Variable, &Variable_class)); }

static Term GC *constant(i32 value) {
  Constant GC *term = MAKE(Constant, &Constant_class);
  term->value = value;
  return UPCAST(term);
}

static Term GC *parameter(i32 index) {
  Parameter GC *term = MAKE(Parameter, &Parameter_class);
  term->index = index;
  return UPCAST(term);
}

static Term GC *compound(i32 functor, RefArray GC *arguments) {
  Compound GC *term = MAKE(Compound, &Compound_class);
  term->functor = functor, term->arguments = arguments;
  return UPCAST(term);
}

static Term GC *binary(i32 functor, Term GC *a, Term GC *b) {
  RefArray GC *arguments = new_refs(2);
  AT(arguments, 0) = a, AT(arguments, 1) = b;
  return compound(functor, arguments);
}

static Term GC *ternary(i32 functor, Term GC *a, Term GC *b, Term GC *c) {
  RefArray GC *arguments = new_refs(3);
  AT(arguments, 0) = a, AT(arguments, 1) = b, AT(arguments, 2) = c;
  return compound(functor, arguments);
}

static Term GC *cons(Term GC *head, Term GC *tail) { return binary(CONS, head, tail); }

static Term GC *same_term(Ref self, RefArray GC *frame) { return self; }
static Term GC *parameter_instantiate(Ref self, RefArray GC *frame) {
  Parameter GC *this = self;
  if (!AT(frame, this->index)) AT(frame, this->index) = variable();
  return AT(frame, this->index);
}
static Term GC *compound_instantiate(Ref self, RefArray GC *frame) {
  Compound GC *this = self;
  RefArray GC *arguments = new_refs(this->arguments->length);
  for (i32 i = 0; i < arguments->length; i++) {
    Term GC *argument = AT(this->arguments, i);
    AT(arguments, i) = CALL(argument, instantiate, frame);
  }
  return compound(this->functor, arguments);
}

static i64 constant_digest(Ref self) { return ((Constant GC *)self)->value; }
static i64 parameter_digest(Ref self) { fail(); }
static i64 variable_digest(Ref self) {
  Variable GC *this = self;
  return this->binding ? CALL(this->binding, digest) : -1;
}
static i64 compound_digest(Ref self) {
  Compound GC *this = self;
  i64 digest = this->functor;
  for (i32 i = 0; i < this->arguments->length; i++)
    digest = digest * 37 + (i + 2) * CALL((Term GC *)AT(this->arguments, i), digest);
  return digest;
}

static const TermClass Constant_class = {same_term, constant_digest}, Variable_class = {same_term, variable_digest};
static const TermClass Compound_class = {compound_instantiate, compound_digest};
static const TermClass Parameter_class = {parameter_instantiate, parameter_digest};

typedef struct Goals { Term GC *first; struct Goals GC *rest; } Goals;
typedef struct { Term GC *head; Goals GC *body; } Clause;
typedef struct { RefArray GC *clauses; List GC *trail; i64 inferences, solutions, digest; } Solver;

static Goals GC *goals(Term GC *first, Goals GC *rest) {
  Goals GC *list = NEW(Goals, 2);
  list->first = first, list->rest = rest;
  return list;
}

static Term GC *resolve(Term GC *term) {
  while (IS(Variable, term) && CAST(Variable, term)->binding) term = CAST(Variable, term)->binding;
  return term;
}

static bool bind(Solver GC *solver, Variable GC *unbound, Term GC *value) {
  unbound->binding = value;
  list_add(solver->trail, unbound);
  return true;
}

static bool unify(Solver GC *solver, Term GC *a, Term GC *b) {
  a = resolve(a), b = resolve(b);
  if (a == b) return true;
  if (IS(Variable, a)) return bind(solver, CAST(Variable, a), b);
  if (IS(Variable, b)) return bind(solver, CAST(Variable, b), a);
  if (IS(Constant, a)) return IS(Constant, b) && CAST(Constant, a)->value == CAST(Constant, b)->value;
  if (!IS(Compound, b)) return false;
  Compound GC *x = CAST(Compound, a), *y = CAST(Compound, b);
  if (x->functor != y->functor || x->arguments->length != y->arguments->length) return false;
  for (i32 i = 0; i < x->arguments->length; i++)
    if (!unify(solver, AT(x->arguments, i), AT(y->arguments, i))) return false;
  return true;
}

static Goals GC *prepend(Goals GC *body, RefArray GC *frame, Goals GC *rest) {
  if (!body) return rest;
  Term GC *first = CALL(body->first, instantiate, frame);
  return goals(first, prepend(body->rest, frame, rest));
}

static void solve(Solver GC *solver, Goals GC *pending, Term GC *query) {
  if (!pending) {
    solver->solutions++, solver->digest = solver->digest * 31 + CALL(query, digest);
    return;
  }
  List GC *candidates = AT(solver->clauses, CAST(Compound, pending->first)->functor);
  for (i32 i = 0; i < candidates->size; i++) {
    Clause GC *clause = list_get(candidates, i);
    RefArray GC *frame = new_refs(CLAUSE_VARIABLES);
    i32 mark = solver->trail->size;
    if (unify(solver, CALL(clause->head, instantiate, frame), pending->first)) {
      solver->inferences++;
      solve(solver, prepend(clause->body, frame, pending->rest), query);
    }
    while (solver->trail->size > mark) ((Variable GC *)list_remove_last(solver->trail))->binding = NIL;
  }
}

static void ask(Solver GC *solver, Term GC *query) { solve(solver, goals(query, NIL), query); }

static void define(Solver GC *solver, Term GC *head, Goals GC *body) {
  Clause GC *clause = NEW(Clause, 2);
  clause->head = head, clause->body = body;
  list_add(AT(solver->clauses, CAST(Compound, head)->functor), clause);
}

static Term GC *random_list(Random GC *random, i32 length) {
  Term GC *list = constant(EMPTY);
  for (i32 i = 0; i < length; i++) list = cons(constant(1 + below(random, 99)), list);
  return list;
}

void run(i64 n) {
  Solver GC *solver = NEW(Solver, 2);
  solver->clauses = new_refs(FUNCTORS), solver->trail = new_list();
  for (i32 i = 0; i < FUNCTORS; i++) AT(solver->clauses, i) = new_list();
  Term GC *empty = constant(EMPTY), *h = parameter(0), *t = parameter(1);
  Term GC *l = parameter(2), *r = parameter(3), *x = parameter(4);
  define(solver, ternary(APPEND, empty, l, l), NIL);
  define(solver, ternary(APPEND, cons(h, t), l, cons(h, r)), goals(ternary(APPEND, t, l, r), NIL));
  define(solver, binary(REVERSE, empty, empty), NIL);
  define(solver, binary(REVERSE, cons(h, t), r),
         goals(binary(REVERSE, t, l), goals(ternary(APPEND, l, cons(h, empty), r), NIL)));
  define(solver, ternary(SELECT, x, cons(x, t), t), NIL);
  define(solver, ternary(SELECT, x, cons(h, t), cons(h, r)), goals(ternary(SELECT, x, t, r), NIL));
  define(solver, binary(PERMUTE, empty, empty), NIL);
  define(solver, binary(PERMUTE, l, cons(h, t)), goals(ternary(SELECT, h, l, r), goals(binary(PERMUTE, r, t), NIL)));

  Random GC *random = new_random(41);
  for (i64 round = 0; round < n; round++) {
    ask(solver, binary(REVERSE, random_list(random, 4 + round % 23), variable()));
    ask(solver, ternary(APPEND, variable(), variable(), random_list(random, 4 + round % 31)));
    ask(solver, binary(PERMUTE, random_list(random, 2 + round % 4), variable()));
  }
  print_i64(solver->inferences);
  print_i64(solver->solutions);
  print_i64(solver->digest);
}
