#include "input/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static gssize read_failed(GError **error)
{
    error_set(error, ERROR_IO, "cannot be read: %s", g_strerror(errno));
    return -1;
}

static gssize pull_file(Stream *stream, char *buffer, size_t size, GError **error)
{
    gssize got;
    do
        got = read(stream->fd, buffer, size);
    while (got < 0 && errno == EINTR);
    return got < 0 ? read_failed(error) : got;
}

static void close_file(Stream *stream)
{
    close(stream->fd);
}

static Stream *open_file(const char *path, GError **error)
{
    bool piped = strcmp(path, "-") == 0;
    int fd = piped ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        error_set(error, ERROR_IO, "cannot be opened: %s; check the path", g_strerror(errno));
        return NULL;
    }
    struct stat status;
    bool regular = !piped && fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
    Stream *stream = g_new(Stream, 1);
    *stream = (Stream){.pull = pull_file,
                       .release = close_file,
                       .fd = fd,
                       .size = regular ? (uint64_t)status.st_size : 0};
    return stream;
}

Stream *stream_open(const char *path, GError **error)
{
    enum { MAGIC_BYTES = 16 };
    static Stream *(*const layers[])(Stream *, Slice) = {stream_unpack, stream_to_utf8};
    Stream *stream = open_file(path, error);
    Slice head;
    for (size_t i = 0; stream && stream_peek(stream, MAGIC_BYTES, &head, error); i++) {
        if (i == G_N_ELEMENTS(layers)) {
            stream_skip(stream, head.size - slice_skip(head, UTF8_BOM).size);
            return stream;
        }
        stream = layers[i](stream, head);
    }
    stream_free(stream);
    return NULL;
}

void stream_free(Stream *stream)
{
    while (stream) {
        Stream *inner = stream->inner;
        stream->release(stream);
        g_free(stream->held);
        g_free(stream);
        stream = inner;
    }
}

static gssize pull(Stream *stream, char *buffer, size_t size, GError **error)
{
    gssize got = stream->ended ? 0 : stream->pull(stream, buffer, size, error);
    stream->ended = got == 0;
    stream->pulled += (uint64_t)MAX(got, 0);
    return got;
}

static bool make_room(Stream *stream, size_t size, GError **error)
{
    if (stream->start > 0) {
        memmove(stream->held, stream->held + stream->start, stream->end - stream->start);
        stream->end -= stream->start;
        stream->start = 0;
    }
    if (stream->end < stream->room)
        return true;
    size_t room = MIN(size, stream->room + stream->room / 4 + 65536);
    char *held = g_try_realloc(stream->held, room);
    if (!held)
        return FAIL(error, ERROR_IO,
                    "does not fit in memory. One JSON document is read whole, up to 2 GiB; "
                    "write the log as JSON Lines or CSV, which are streamed");
    stream->held = held;
    stream->room = room;
    return true;
}

bool stream_peek(Stream *stream, size_t size, Slice *head, GError **error)
{
    while (stream->end - stream->start < size && !stream->ended) {
        if (!make_room(stream, size, error))
            return false;
        gssize got = pull(stream, stream->held + stream->end, stream->room - stream->end, error);
        if (got < 0)
            return false;
        stream->end += (size_t)got;
    }
    *head = stream->held ? (Slice){stream->held + stream->start, stream->end - stream->start}
                         : NO_SLICE;
    return true;
}

void stream_skip(Stream *stream, size_t size)
{
    stream->start += size;
}

gssize stream_read(Stream *stream, char *buffer, size_t size, GError **error)
{
    size_t done = MIN(size, stream->end - stream->start);
    if (done > 0)
        memcpy(buffer, stream->held + stream->start, done);
    stream->start += done;
    while (done < size && !stream->ended) {
        gssize got = pull(stream, buffer + done, size - done, error);
        if (got < 0)
            return -1;
        done += (size_t)got;
    }
    return (gssize)done;
}

bool stream_is_plain_file(const Stream *stream)
{
    return !stream->inner && stream->size > 0;
}

uint64_t stream_offset(const Stream *stream)
{
    return stream->pulled - (stream->end - stream->start);
}

gssize stream_read_at(const Stream *stream, uint64_t offset, char *buffer, size_t size,
                      GError **error)
{
    size_t done = 0;
    while (done < size) {
        gssize got = pread(stream->fd, buffer + done, size - done, (off_t)(offset + done));
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            return read_failed(error);
        done += (size_t)MAX(got, 0);
    }
    return (gssize)done;
}

const Stream *stream_file(const Stream *stream)
{
    while (stream->inner)
        stream = stream->inner;
    return stream;
}
