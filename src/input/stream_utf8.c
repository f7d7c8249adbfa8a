/* The stream layer for UTF-16 and UTF-32. */
#include "input/stream.h"

#include <errno.h>

typedef struct {
    Stream stream;
    GIConv converter;
    size_t unit;
    Slice ready;
    char buffer[65536];
} Converter;

/* Fills `ready`, and leaves it empty at the end. A broken character becomes U+FFFD. */
static bool convert(Converter *self, GError **error)
{
    static const char replacement[] = "\xEF\xBF\xBD";
    Slice head;
    if (!stream_peek(self->stream.inner, sizeof self->buffer / 2, &head, error))
        return false;
    char *in = (char *)head.data;
    char *out = self->buffer;
    gsize in_left = head.size;
    gsize out_left = sizeof self->buffer;
    bool stopped = g_iconv(self->converter, &in, &in_left, &out, &out_left) == (gsize)-1;
    self->ready = (Slice){self->buffer, sizeof self->buffer - out_left};
    if (stopped && errno == EILSEQ && self->ready.size == 0) {
        self->ready = slice_of(replacement);
        in_left -= self->unit;
    }
    stream_skip(self->stream.inner, head.size - in_left);
    return true;
}

static gssize pull_converted(Stream *stream, char *buffer, size_t size, GError **error)
{
    Converter *self = (Converter *)stream;
    if (self->ready.size == 0 && !convert(self, error))
        return -1;
    size_t given = MIN(size, self->ready.size);
    memcpy(buffer, self->ready.data, given);
    self->ready = slice_from(self->ready, given);
    return (gssize)given;
}

static void release_converter(Stream *stream)
{
    g_iconv_close(((Converter *)stream)->converter);
}

/* In a pattern, 0 is a NUL byte, a is ASCII, e and f are the bytes FE and FF, and . is anything. */
static bool fits(const char *pattern, Slice head)
{
    for (size_t i = 0; pattern[i]; i++) {
        guchar byte = (guchar)head.data[i];
        int kind = byte == 0      ? '0'
                   : byte < 0x80  ? 'a'
                   : byte == 0xFE ? 'e'
                   : byte == 0xFF ? 'f'
                                  : '.';
        if (pattern[i] != '.' && pattern[i] != kind)
            return false;
    }
    return true;
}

Stream *stream_to_utf8(Stream *inner, Slice head)
{
    static const struct {
        const char *pattern, *encoding;
        size_t unit;
    } encodings[] = {{"fe00", "UTF-32LE", 4}, {"00ef", "UTF-32BE", 4}, {"fe..", "UTF-16LE", 2},
                     {"ef..", "UTF-16BE", 2}, {"a0a0", "UTF-16LE", 2}, {"0a0a", "UTF-16BE", 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings) && head.size >= 4; i++) {
        if (!fits(encodings[i].pattern, head))
            continue;
        GIConv converter = g_iconv_open("UTF-8", encodings[i].encoding);
        if ((intptr_t)converter == -1)
            break;
        Converter *self = g_new0(Converter, 1);
        self->stream =
            (Stream){.pull = pull_converted, .release = release_converter, .inner = inner};
        self->converter = converter;
        self->unit = encodings[i].unit;
        return &self->stream;
    }
    return inner;
}
