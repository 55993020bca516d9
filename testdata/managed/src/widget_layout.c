// Builds, lays out and paints n frames of a user interface: widget trees, builder closures and small immutable geometry.
#include "list.h"

enum { CARDS = 12, GLYPHS = 64 };

typedef struct { double width, height; } Size;
typedef struct { double x, y; } Offset;
typedef struct { double least_width, most_width; } Limits;

static Size GC *size(double width, double height) {
  Size GC *made = NEW(Size, 0);
  made->width = width, made->height = height;
  return made;
}

static Offset GC *offset(double x, double y) {
  Offset GC *made = NEW(Offset, 0);
  made->x = x, made->y = y;
  return made;
}

static Limits GC *limits(double least_width, double most_width) {
  Limits GC *made = NEW(Limits, 0);
  made->least_width = least_width, made->most_width = most_width;
  return made;
}

static double larger(double a, double b) { return a > b ? a : b; }
static double smaller(double a, double b) { return a < b ? a : b; }
static Offset GC *plus(Offset GC *a, Offset GC *b) { return offset(a->x + b->x, a->y + b->y); }
static Size GC *constrain(Limits GC *within, Size GC *wish) {
  return size(smaller(larger(wish->width, within->least_width), within->most_width), wish->height);
}

// A widget lays itself out as a tree of frames. One whose ink is 0 paints nothing of its own.
typedef struct { Size GC *size; Offset GC *offset; List GC *children; i32 ink; } Frame;

static Frame GC *new_frame(Size GC *size, List GC *children, i32 ink) {
  Frame GC *frame = NEW(Frame, 3);
  frame->size = size, frame->offset = offset(0, 0), frame->children = children, frame->ink = ink;
  return frame;
}

typedef struct { ByteArray GC *title; IntArray GC *tags; i32 likes; } Post;
typedef struct { RefArray GC *posts; FloatArray GC *font; } Model;

FAMILY(Widget, 2);
// `flex` is null, or the widget's boxed share of the spare width in a row.
struct WidgetClass { Frame GC *(*layout)(Ref self, Limits GC *within); Object GC *(*flex)(Ref self); };
FAMILY(Builder, 2);
struct BuilderClass { Widget GC *(*build)(Ref self, i32 index); };
typedef struct { ByteArray GC *letters; FloatArray GC *font; EXTENDS(Widget, 2); } Label;
typedef struct { Size GC *size; EXTENDS(Widget, 1); i32 ink; } Icon;
typedef struct { Widget GC *child; EXTENDS(Widget, 1); i32 amount; } Wrapper;
typedef struct { List GC *children; EXTENDS(Widget, 1); } Container;

static Frame GC *label_layout(Ref self, Limits GC *within) {
  Label GC *this = self;
  double line = 0, widest = 0, height = 14;
  for (i32 i = 0; i < this->letters->length; i++) {
    double advance = AT(this->font, AT(this->letters, i));
    if (line + advance > within->most_width) line = 0, height += 14;
    line += advance, widest = larger(widest, line);
  }
  return new_frame(constrain(within, size(widest, height)), NIL, 1);
}
static Frame GC *icon_layout(Ref self, Limits GC *within) {
  Icon GC *this = self;
  return new_frame(constrain(within, this->size), NIL, this->ink);
}
static Frame GC *padding_layout(Ref self, Limits GC *within) {
  Wrapper GC *this = self;
  double both = 2 * this->amount;
  Frame GC *inner = CALL(this->child, layout, limits(larger(0, within->least_width - both), larger(0, within->most_width - both)));
  inner->offset = offset(this->amount, this->amount);
  List GC *frames = new_list();
  list_add(frames, inner);
  return new_frame(constrain(within, size(inner->size->width + both, inner->size->height + both)), frames, 2);
}
static Frame GC *expanded_layout(Ref self, Limits GC *within) { return CALL(((Wrapper GC *)self)->child, layout, within); }

static Widget GC *child(Container GC *this, i32 index) { return list_get(this->children, index); }

static Frame GC *column_layout(Ref self, Limits GC *within) {
  Container GC *this = self;
  List GC *frames = new_list();
  double width = 0, y = 0;
  for (i32 i = 0; i < this->children->size; i++) {
    Frame GC *frame = CALL(child(this, i), layout, limits(0, within->most_width));
    frame->offset = offset(0, y);
    list_add(frames, frame);
    y += frame->size->height, width = larger(width, frame->size->width);
  }
  return new_frame(constrain(within, size(width, y)), frames, 0);
}
static Frame GC *row_layout(Ref self, Limits GC *within) {
  Container GC *this = self;
  List GC *frames = new_list();
  double spare = within->most_width, x = 0, height = 0;
  i64 shares = 0;
  for (i32 i = 0; i < this->children->size; i++) {
    Object GC *flex = CALL(child(this, i), flex);
    Frame GC *frame = flex ? NIL : CALL(child(this, i), layout, limits(0, spare));
    if (flex) shares += unbox(flex);
    else spare -= frame->size->width;
    list_add(frames, frame);
  }
  for (i32 i = 0; i < frames->size; i++) {
    if (!list_get(frames, i)) {
      double width = spare * unbox(CALL(child(this, i), flex)) / shares;
      list_set(frames, i, CALL(child(this, i), layout, limits(width, width)));
    }
    height = larger(height, ((Frame GC *)list_get(frames, i))->size->height);
  }
  for (i32 i = 0; i < frames->size; i++) {
    Frame GC *frame = list_get(frames, i);
    frame->offset = offset(x, (height - frame->size->height) / 2);
    x += frame->size->width;
  }
  return new_frame(constrain(within, size(x, height)), frames, 0);
}
static Frame GC *flow_layout(Ref self, Limits GC *within) {
  Container GC *this = self;
  List GC *frames = new_list();
  Offset GC *pen = offset(0, 0);
  double bottom = 0;
  for (i32 i = 0; i < this->children->size; i++) {
    Frame GC *frame = CALL(child(this, i), layout, limits(0, within->most_width));
    if (pen->x + frame->size->width > within->most_width) pen = offset(0, bottom);
    frame->offset = pen;
    list_add(frames, frame);
    bottom = larger(bottom, pen->y + frame->size->height);
    pen = plus(pen, offset(frame->size->width, 0));
  }
  return new_frame(size(within->most_width, bottom), frames, 0);
}
static Object GC *no_flex(Ref self) { return NIL; }
static Object GC *expanded_flex(Ref self) { return box(((Wrapper GC *)self)->amount); }
static const WidgetClass Label_class = {label_layout, no_flex}, Icon_class = {icon_layout, no_flex};
static const WidgetClass Padding = {padding_layout, no_flex}, Expanded = {expanded_layout, expanded_flex};
static const WidgetClass Column = {column_layout, no_flex}, Row = {row_layout, no_flex}, Flow = {flow_layout, no_flex};

static Widget GC *label(ByteArray GC *letters, FloatArray GC *font) {
  Label GC *widget = MAKE(Label, &Label_class);
  widget->letters = letters, widget->font = font;
  return UPCAST(widget);
}

static Widget GC *icon(double width, double height, i32 ink) {
  Icon GC *widget = MAKE(Icon, &Icon_class);
  widget->size = size(width, height), widget->ink = ink;
  return UPCAST(widget);
}

static Widget GC *wrap(const WidgetClass *class, i32 amount, Widget GC *child) {
  Wrapper GC *widget = MAKE(Wrapper, class);
  widget->child = child, widget->amount = amount;
  return UPCAST(widget);
}

typedef struct { Model GC *model; Post GC *post; EXTENDS(Builder, 2); } Closure;

static Builder GC *closure(const BuilderClass *class, Model GC *model, Post GC *post) {
  Closure GC *builder = MAKE(Closure, class);
  builder->model = model, builder->post = post;
  return UPCAST(builder);
}

static Widget GC *generate(const WidgetClass *class, i32 count, Builder GC *builder) {
  Container GC *widget = MAKE(Container, class);
  widget->children = new_list();
  for (i32 i = 0; i < count; i++) list_add(widget->children, CALL(builder, build, i));
  return UPCAST(widget);
}

static ByteArray GC *digits(i32 number) {
  i32 length = 1;
  for (i32 rest = number; rest >= 10; rest /= 10) length++;
  ByteArray GC *letters = new_bytes(length);
  for (i32 i = length - 1; i >= 0; i--, number /= 10) AT(letters, i) = number % 10;
  return letters;
}

static Widget GC *tag_build(Ref self, i32 index) {
  Closure GC *this = self;
  i32 tag = AT(this->post->tags, index);
  return tag % 3 == 0 ? icon(16 + tag % 40, 16, 3) : wrap(&Padding, 3, label(digits(tag), this->model->font));
}
static const BuilderClass Tag = {tag_build};

static Widget GC *body_build(Ref self, i32 index) {
  Closure GC *this = self;
  if (index == 0) return label(this->post->title, this->model->font);
  return generate(&Flow, this->post->tags->length, closure(&Tag, this->model, this->post));
}
static const BuilderClass Body = {body_build};

static Widget GC *part_build(Ref self, i32 index) {
  Closure GC *this = self;
  if (index == 0) return icon(48, 48, 4);
  if (index == 1) return wrap(&Expanded, 4, generate(&Column, 2, closure(&Body, this->model, this->post)));
  return wrap(&Expanded, 1, label(digits(this->post->likes), this->model->font));
}
static const BuilderClass Part = {part_build};

static Widget GC *card_build(Ref self, i32 index) {
  Model GC *model = ((Closure GC *)self)->model;
  Post GC *post = AT(model->posts, index);
  return wrap(&Padding, 8, generate(&Row, post->likes % 4 == 0 ? 2 : 3, closure(&Part, model, post)));
}
static const BuilderClass Card = {card_build};

typedef struct { Offset GC *at; Size GC *size; i32 ink; } Stroke;

static void paint(Frame GC *frame, Offset GC *origin, double bottom, List GC *strokes) {
  Offset GC *at = plus(origin, frame->offset);
  if (at->y > bottom || at->y + frame->size->height < 0) return;
  if (frame->ink != 0) {
    Stroke GC *stroke = NEW(Stroke, 2);
    stroke->at = at, stroke->size = frame->size, stroke->ink = frame->ink;
    list_add(strokes, stroke);
  }
  if (!frame->children) return;
  for (i32 i = 0; i < frame->children->size; i++) paint(list_get(frame->children, i), at, bottom, strokes);
}

static Post GC *random_post(Random GC *random) {
  Post GC *post = NEW(Post, 2);
  post->title = new_bytes(10 + below(random, 50)), post->tags = new_ints(below(random, 8)), post->likes = below(random, 5000);
  for (i32 i = 0; i < post->title->length; i++) AT(post->title, i) = below(random, GLYPHS);
  for (i32 i = 0; i < post->tags->length; i++) AT(post->tags, i) = below(random, 100000);
  return post;
}

void run(i64 n) {
  Random GC *random = new_random(127);
  Model GC *model = NEW(Model, 2);
  model->posts = new_refs(CARDS), model->font = new_floats(GLYPHS);
  for (i32 i = 0; i < GLYPHS; i++) AT(model->font, i) = 4 + below(random, 24) / 4.0f;
  for (i32 i = 0; i < CARDS; i++) AT(model->posts, i) = random_post(random);
  i64 painted = 0, digest = 0;
  for (i64 i = 0; i < n; i++) {
    i32 changed = below(random, CARDS), width = 240 + below(random, 400), scroll = below(random, 300);
    AT(model->posts, changed) = random_post(random);
    Frame GC *root = CALL(generate(&Column, CARDS, closure(&Card, model, NIL)), layout, limits(width, width));
    List GC *strokes = new_list();
    paint(root, offset(0, -scroll), 600, strokes);
    painted += strokes->size;
    for (i32 j = 0; j < strokes->size; j++) {
      Stroke GC *stroke = list_get(strokes, j);
      digest = digest * 31 + stroke->ink + (i64)(stroke->at->x + stroke->at->y + stroke->size->width * stroke->size->height);
    }
  }
  print_i64(painted);
  print_i64(digest);
}
