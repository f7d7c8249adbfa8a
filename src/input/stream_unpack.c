/* The stream layer for gzip, zstd, xz and bzip2. */
#include "input/stream.h"

#include <archive.h>
#include <zlib.h>

/* libarchive 3.6 does not check gzip's trailer, so the two halves of it are kept here. */
typedef struct {
    guint32 crc, size;
} Trailer;

typedef struct {
    Stream stream;
    struct archive *archive;
    bool opened, gzip;
    Trailer stated, seen;
    GError *inner_error;
    char buffer[65536];
} Unpacker;

static void keep_last_bytes(Trailer *trailer, const char *bytes, size_t size)
{
    size_t fresh = MIN(size, sizeof *trailer);
    char *kept = (char *)trailer;
    memmove(kept, kept + fresh, sizeof *trailer - fresh);
    memcpy(kept + sizeof *trailer - fresh, bytes + size - fresh, fresh);
}

static la_ssize_t supply(struct archive *archive, void *context, const void **block)
{
    (void)archive;
    Unpacker *self = context;
    *block = self->buffer;
    gssize got = self->inner_error ? -1
                                   : stream_read(self->stream.inner, self->buffer,
                                                 sizeof self->buffer, &self->inner_error);
    if (got > 0)
        keep_last_bytes(&self->stated, self->buffer, (size_t)got);
    return got;
}

/* The last trailer covers all the data only where the sizes agree: in a file of one member. */
static bool fails_checksum(const Unpacker *self)
{
    return self->gzip && GUINT32_FROM_LE(self->stated.size) == self->seen.size &&
           GUINT32_FROM_LE(self->stated.crc) != self->seen.crc;
}

static bool start(Unpacker *self)
{
    struct archive_entry *entry;
    self->opened = true;
    return archive_read_open(self->archive, self, NULL, supply, NULL) == ARCHIVE_OK &&
           archive_read_next_header(self->archive, &entry) == ARCHIVE_OK;
}

static gssize pull_unpacked(Stream *stream, char *buffer, size_t size, GError **error)
{
    Unpacker *self = (Unpacker *)stream;
    gssize got = self->opened || start(self) ? archive_read_data(self->archive, buffer, size) : -1;
    if (got > 0 && self->gzip)
        self->seen = (Trailer){(guint32)crc32_z(self->seen.crc, (const Bytef *)buffer, (size_t)got),
                               self->seen.size + (guint32)got};
    if (got > 0 || (got == 0 && !fails_checksum(self)))
        return got;
    const char *cause = got == 0 ? "wrong checksum" : archive_error_string(self->archive);
    if (self->inner_error)
        g_propagate_error(error, g_steal_pointer(&self->inner_error));
    else
        error_set(error, ERROR_IO,
                  "the compressed data is damaged, empty or cut short (%s); copy the file again, "
                  "or decompress what is left and pass that",
                  cause ? cause : "no data");
    return -1;
}

static void release_unpacker(Stream *stream)
{
    Unpacker *self = (Unpacker *)stream;
    archive_read_free(self->archive);
    g_clear_error(&self->inner_error);
}

Stream *stream_unpack(Stream *inner, Slice head)
{
    static const struct {
        const char *magic;
        int filter;
    } packings[] = {{"\x1F\x8B", ARCHIVE_FILTER_GZIP},
                    {"\x28\xB5\x2F\xFD", ARCHIVE_FILTER_ZSTD},
                    {"\x50\x2A\x4D\x18", ARCHIVE_FILTER_ZSTD}, /* pzstd's skippable frame */
                    {"\xFD\x37zXZ", ARCHIVE_FILTER_XZ},
                    {"BZh", ARCHIVE_FILTER_BZIP2}};
    for (size_t i = 0; i < G_N_ELEMENTS(packings); i++) {
        if (!slice_starts(head, packings[i].magic))
            continue;
        Unpacker *self = g_new0(Unpacker, 1);
        self->stream = (Stream){.pull = pull_unpacked, .release = release_unpacker, .inner = inner};
        self->gzip = packings[i].filter == ARCHIVE_FILTER_GZIP;
        self->archive = archive_read_new();
        archive_read_support_filter_by_code(self->archive, packings[i].filter);
        archive_read_support_format_raw(self->archive);
        return &self->stream;
    }
    return inner;
}
