// Synthesises, filters, mixes and meters 16-bit sound, on checked arrays.
#include "managed.h"

enum { BLOCK = 1470, VOICES = 4, TAPS = 40, ECHO = 331 };

typedef struct { ShortArray GC *history, *taps; u32 phase, pitch; i32 gain; } Voice;

static i16 saturate(i32 sample) { return sample > 32767 ? 32767 : sample < -32768 ? -32768 : sample; }

static Voice GC *new_voice(Random GC *random) {
  Voice GC *voice = NEW(Voice, 2);
  voice->history = new_shorts(BLOCK + TAPS), voice->taps = new_shorts(TAPS - 2 * below(random, 5));
  for (i32 i = 0, n = voice->taps->length; i < n; i++) AT(voice->taps, i) = (i + 1) * (n - i) * 3 - below(random, 200);
  voice->pitch = 9000000 + below(random, 60000000), voice->gain = 90 + below(random, 120);
  return voice;
}

// Appends a block of a triangle wave to the samples that the filter still needs.
static void oscillate(Voice GC *voice) {
  ShortArray GC *history = voice->history;
  for (i32 i = 0; i < TAPS; i++) AT(history, i) = AT(history, BLOCK + i);
  u32 phase = voice->phase;
  for (i32 i = TAPS; i < history->length; i++) {
    i32 ramp = (i32)(phase += voice->pitch) >> 16;
    AT(history, i) = (ramp < 0 ? -ramp : ramp) - 16384;
  }
  voice->phase = phase;
}

static void low_pass(ShortArray GC *out, ShortArray GC *in, ShortArray GC *taps) {
  for (i32 i = 0; i < out->length; i++) {
    i32 sum = 1 << 14;
    for (i32 k = 0; k < taps->length; k++) sum += AT(in, i + k) * AT(taps, k);
    AT(out, i) = saturate(sum >> 15);
  }
}

static void mix(ShortArray GC *bus, ShortArray GC *track, i32 gain) {
  for (i32 i = 0; i < bus->length; i++) AT(bus, i) = saturate(AT(bus, i) + (AT(track, i) * gain >> 8));
}

static void echo(ShortArray GC *bus, i32 delay) {
  for (i32 i = delay; i < bus->length; i++) AT(bus, i) = saturate(AT(bus, i) + AT(bus, i - delay) / 3);
}

static i32 peak(ShortArray GC *samples) {
  i32 loudest = 1;
  for (i32 i = 0; i < samples->length; i++) {
    i32 level = AT(samples, i) < 0 ? -AT(samples, i) : AT(samples, i);
    if (level > loudest) loudest = level;
  }
  return loudest;
}

// Pans from left to right across the block, with a soft limit.
static FloatArray GC *to_stereo(ShortArray GC *mono, float scale) {
  FloatArray GC *frames = new_floats(2 * mono->length);
  for (i32 i = 0; i < mono->length; i++) {
    float x = AT(mono, i) * scale, soft = x * (1.5f - 0.5f * x * x), right = i * (1.0f / BLOCK);
    AT(frames, 2 * i) = soft * (1 - right), AT(frames, 2 * i + 1) = soft * right;
  }
  return frames;
}

static i64 energy(FloatArray GC *frames) {
  i64 total = 0;
  for (i32 i = 0; i < frames->length; i++) {
    i32 level = (i32)(AT(frames, i) * 8388607);
    total += (i64)level * level >> 20;
  }
  return total;
}

void run(i64 blocks) {
  Random GC *random = new_random(11);
  RefArray GC *voices = new_refs(VOICES);
  for (i32 v = 0; v < voices->length; v++) AT(voices, v) = new_voice(random);
  ShortArray GC *track = new_shorts(BLOCK);
  i64 peaks = 0, total = 0;
  for (i64 block = 0; block < blocks; block++) {
    ShortArray GC *bus = new_shorts(BLOCK);
    for (i32 v = 0; v < voices->length; v++) {
      Voice GC *voice = AT(voices, v);
      oscillate(voice);
      low_pass(track, voice->history, voice->taps);
      mix(bus, track, voice->gain);
    }
    echo(bus, ECHO + below(random, 100));
    i32 loudest = peak(bus);
    peaks += loudest;
    total += energy(to_stereo(bus, 1.0f / loudest));
  }
  print_i64(peaks);
  print_i64(total);
}
