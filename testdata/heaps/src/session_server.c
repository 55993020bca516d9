// Serves n requests for sessions of mixed, medium lifetimes. Each keeps its messages, and some a buffer of 8 to 256 KB.
#include "managed.h"

enum { KB = 1024, REQUESTS_PER_SLOT = 50 };

typedef struct Message { struct Message GC *previous; ByteArray GC *body; } Message;
typedef struct { Message GC *latest; ByteArray GC *buffer; i32 requests_left, written; } Session;

static Session GC *open_session(Random GC *random) {
  Session GC *session = NEW(Session, 2);
  i32 kind = below(random, 10);
  session->requests_left = 1 + below(random, kind < 6 ? 3 : kind < 9 ? 12 : 40);
  if (below(random, 24) == 0) {
    i32 least = 8 * KB << below(random, 5);
    session->buffer = new_bytes(least + below(random, least + 1));
  }
  return session;
}

static i64 handle(Session GC *session, Random GC *random) {
  ByteArray GC *request = new_bytes(64 + below(random, 448));
  for (i32 i = 0; i < request->length; i += 32) AT(request, i) = below(random, 128);
  Message GC *message = NEW(Message, 2);
  message->body = new_bytes(request->length / 4);
  for (i32 i = 0; i < message->body->length; i += 8) AT(message->body, i) = AT(request, 4 * i);
  message->previous = session->latest, session->latest = message;
  if (session->buffer)
    for (i32 i = 0; i < message->body->length; i++) {
      AT(session->buffer, session->written) = AT(message->body, i);
      session->written++;
    }
  return AT(request, 32);
}

static i64 close_session(Session GC *session) {
  i64 digest = 0;
  for (Message GC *message = session->latest; message; message = message->previous)
    digest = digest * 31 + AT(message->body, 8);
  if (session->buffer)
    for (i32 i = 0; i < session->buffer->length; i += KB) digest += AT(session->buffer, i) + 1;
  return digest;
}

void run(i64 n) {
  Random GC *random = new_random(97);
  RefArray GC *sessions = new_refs(n / REQUESTS_PER_SLOT + 1);
  i64 replies = 0, closed = 0, digest = 0;
  for (i64 request = 0; request < n; request++) {
    i32 slot = below(random, sessions->length);
    Session GC *session = AT(sessions, slot);
    if (!session) session = open_session(random), AT(sessions, slot) = session;
    replies += handle(session, random);
    if (--session->requests_left == 0) closed++, digest += close_session(session), AT(sessions, slot) = NIL;
  }
  print_i64(replies);
  print_i64(closed);
  print_i64(digest);
}
