// Writes n JSON documents, tokenizes and parses each, and walks its tree with two visitors: double dispatch and bytes.
#include "list.h"

typedef struct { ByteArray GC *bytes; i32 length; } Builder;

static ByteArray GC *copy_range(ByteArray GC *bytes, i32 start, i32 end) {
  ByteArray GC *copy = new_bytes(end - start);
  if (end > bytes->length) end = bytes->length;
  for (i32 i = start; i < end; i++) AT(copy, i - start) = AT(bytes, i);
  return copy;
}

static Builder GC *new_builder(void) {
  Builder GC *builder = NEW(Builder, 1);
  builder->bytes = new_bytes(16);
  return builder;
}

static void put(Builder GC *out, i32 c) {
  if (out->length == out->bytes->length) out->bytes = copy_range(out->bytes, 0, 2 * out->length);
  AT(out->bytes, out->length) = c;
  out->length++;
}

static void put_word(Builder GC *out, const char *word) {
  for (; *word; word++) put(out, *word);
}

static void put_number(Builder GC *out, i64 value) {
  if (value < 0) put(out, '-'), value = -value;
  if (value >= 10) put_number(out, value / 10);
  put(out, '0' + value % 10);
}

static void write_string(Builder GC *out, Random GC *random) {
  put(out, '"');
  for (i32 left = 2 + below(random, 9); left > 0; left--) put(out, 'a' + below(random, 26));
  put(out, '"');
}

static void write_value(Builder GC *out, Random GC *random, i32 depth) {
  i32 kind = depth < 2 ? 8 + below(random, 3) : below(random, depth < 5 ? 11 : 8);
  if (kind == 0) put_word(out, "null");
  else if (kind == 1) put_word(out, below(random, 2) ? "true" : "false");
  else if (kind < 5) put_number(out, below(random, 100000) - 20000);
  else if (kind < 8) write_string(out, random);
  else {
    bool keyed = kind > 8;
    put(out, keyed ? '{' : '[');
    for (i32 i = 0, count = 1 + below(random, 7); i < count; i++) {
      if (i > 0) put_word(out, ", ");
      if (keyed) write_string(out, random), put_word(out, ": ");
      write_value(out, random, depth + 1);
    }
    put(out, keyed ? '}' : ']');
  }
}

FAMILY(Value, 2);
FAMILY(Visitor, 1);
typedef struct { EXTENDS(Value, 0); } Null;
typedef struct { EXTENDS(Value, 0); bool value; } Flag;
typedef struct { EXTENDS(Value, 0); i64 value; } Number;
typedef struct { ByteArray GC *bytes; EXTENDS(Value, 1); } Text;
typedef struct { List GC *items; EXTENDS(Value, 1); } Array;
typedef struct { List GC *keys, *values; EXTENDS(Value, 2); } Record;

struct ValueClass { void (*accept)(Ref self, Visitor GC *visitor); };
struct VisitorClass {
  void (*visit_null)(Ref self);
  void (*visit_flag)(Ref self, Flag GC *flag);
  void (*visit_number)(Ref self, Number GC *number);
  void (*visit_text)(Ref self, Text GC *text);
  void (*visit_array)(Ref self, Array GC *array);
  void (*visit_record)(Ref self, Record GC *record);
};

static void null_accept(Ref self, Visitor GC *visitor) { CALL(visitor, visit_null); }
static void flag_accept(Ref self, Visitor GC *visitor) { CALL(visitor, visit_flag, self); }
static void number_accept(Ref self, Visitor GC *visitor) { CALL(visitor, visit_number, self); }
static void text_accept(Ref self, Visitor GC *visitor) { CALL(visitor, visit_text, self); }
static void array_accept(Ref self, Visitor GC *visitor) { CALL(visitor, visit_array, self); }
static void record_accept(Ref self, Visitor GC *visitor) { CALL(visitor, visit_record, self); }
static const ValueClass Null_class = {null_accept}, Flag_class = {flag_accept}, Number_class = {number_accept};
static const ValueClass Text_class = {text_accept}, Array_class = {array_accept}, Record_class = {record_accept};

// A token's kind is its first character, or '0' for any number, or 0 at the end.
typedef struct { ByteArray GC *text; i64 number; i32 kind; } Token;
typedef struct { ByteArray GC *source; i32 at; } Tokenizer;

static i32 peek(Tokenizer GC *in) { return in->at < in->source->length ? AT(in->source, in->at) : 0; }
static bool is_digit(i32 c) { return c >= '0' && c <= '9'; }

static Token GC *new_token(i32 kind, ByteArray GC *text, i64 number) {
  Token GC *token = NEW(Token, 1);
  token->kind = kind, token->text = text, token->number = number;
  return token;
}

static Token GC *next_token(Tokenizer GC *in) {
  while (peek(in) == ' ') in->at++;
  i32 first = peek(in), start = ++in->at;
  if (first == '"') {
    while (AT(in->source, in->at) != '"') in->at++;
    return new_token(first, copy_range(in->source, start, in->at++), 0);
  }
  if (first == '-' || is_digit(first)) {
    i64 value = first == '-' ? 0 : first - '0';
    for (; is_digit(peek(in)); in->at++) value = value * 10 + peek(in) - '0';
    return new_token('0', NIL, first == '-' ? -value : value);
  }
  while (peek(in) >= 'a' && peek(in) <= 'z' && first >= 'a' && first <= 'z') in->at++;
  return new_token(first, NIL, 0);
}

static bool has_more(Tokenizer GC *in, i32 closer) {
  i32 kind = next_token(in)->kind;
  if (kind != ',' && kind != closer) fail();
  return kind == ',';
}

static Value GC *parse(Tokenizer GC *in) {
  Token GC *token = next_token(in);
  switch (token->kind) {
  case 'n':
    return UPCAST(MAKE(Null, &Null_class));
  case 't':
  case 'f': {
    Flag GC *flag = MAKE(Flag, &Flag_class);
    flag->value = token->kind == 't';
    return UPCAST(flag);
  }
  case '0': {
    Number GC *number = MAKE(Number, &Number_class);
    number->value = token->number;
    return UPCAST(number);
  }
  case '"': {
    Text GC *text = MAKE(Text, &Text_class);
    text->bytes = token->text;
    return UPCAST(text);
  }
  case '[': {
    Array GC *array = MAKE(Array, &Array_class);
    array->items = new_list();
    do list_add(array->items, parse(in));
    while (has_more(in, ']'));
    return UPCAST(array);
  }
  case '{': {
    Record GC *record = MAKE(Record, &Record_class);
    record->keys = new_list(), record->values = new_list();
    do {
      Value GC *key = parse(in);
      list_add(record->keys, CAST(Text, key));
      if (next_token(in)->kind != ':') fail();
      list_add(record->values, parse(in));
    } while (has_more(in, '}'));
    return UPCAST(record);
  }
  }
  fail();
}

typedef struct { EXTENDS(Visitor, 0); i64 nulls, truths, sum, letters; } Census;

static void census_all(Ref self, List GC *values) {
  for (i32 i = 0; i < values->size; i++) CALL((Value GC *)list_get(values, i), accept, self);
}
static void census_null(Ref self) { ((Census GC *)self)->nulls++; }
static void census_flag(Ref self, Flag GC *flag) { ((Census GC *)self)->truths += flag->value; }
static void census_number(Ref self, Number GC *number) { ((Census GC *)self)->sum += number->value; }
static void census_text(Ref self, Text GC *text) { ((Census GC *)self)->letters += text->bytes->length; }
static void census_array(Ref self, Array GC *array) { census_all(self, array->items); }
static void census_record(Ref self, Record GC *record) { census_all(self, record->values); }
static const VisitorClass Census_class = {census_null, census_flag,  census_number,
                                          census_text, census_array, census_record};

typedef struct { Builder GC *out; EXTENDS(Visitor, 1); } Printer;

static void printer_null(Ref self) { put_word(((Printer GC *)self)->out, "null"); }
static void printer_flag(Ref self, Flag GC *flag) { put_word(((Printer GC *)self)->out, flag->value ? "true" : "false"); }
static void printer_number(Ref self, Number GC *number) { put_number(((Printer GC *)self)->out, number->value); }
static void printer_text(Ref self, Text GC *text) {
  Printer GC *this = self;
  put(this->out, '"');
  for (i32 i = 0; i < text->bytes->length; i++) put(this->out, AT(text->bytes, i));
  put(this->out, '"');
}
static void printer_array(Ref self, Array GC *array) {
  Printer GC *this = self;
  for (i32 i = 0; i < array->items->size; i++) {
    put(this->out, i == 0 ? '[' : ',');
    CALL((Value GC *)list_get(array->items, i), accept, self);
  }
  put(this->out, ']');
}
static void printer_record(Ref self, Record GC *record) {
  Printer GC *this = self;
  for (i32 i = 0; i < record->keys->size; i++) {
    put(this->out, i == 0 ? '{' : ',');
    printer_text(self, list_get(record->keys, i));
    put(this->out, ':');
    CALL((Value GC *)list_get(record->values, i), accept, self);
  }
  put(this->out, '}');
}
static const VisitorClass Printer_class = {printer_null, printer_flag,  printer_number,
                                           printer_text, printer_array, printer_record};

void run(i64 n) {
  Random GC *random = new_random(11);
  Census GC *census = MAKE(Census, &Census_class);
  i64 digest = 0;
  for (i64 document = 0; document < n; document++) {
    Builder GC *source = new_builder();
    write_value(source, random, 0);
    Tokenizer GC *in = NEW(Tokenizer, 1);
    in->source = copy_range(source->bytes, 0, source->length);
    Value GC *tree = parse(in);
    CALL(tree, accept, UPCAST(census));
    Printer GC *printer = MAKE(Printer, &Printer_class);
    printer->out = new_builder();
    CALL(tree, accept, UPCAST(printer));
    for (i32 i = 0; i < printer->out->length; i++) digest = digest * 31 + AT(printer->out->bytes, i);
  }
  print_i64(census->nulls);
  print_i64(census->truths);
  print_i64(census->sum);
  print_i64(census->letters);
  print_i64(digest);
}
