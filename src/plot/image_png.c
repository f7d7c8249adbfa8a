/* PNG through libpng: cairo's own writer is several times slower, and records no density. */
#include "plot/image.h"

#include <math.h>
#include <png.h>

static void append(png_structp png, png_bytep data, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)size);
}

static void flush(png_structp png)
{
    (void)png;
}

static void write_rows(png_structp png, png_infop info, cairo_surface_t *surface, double dpi)
{
    png_uint_32 height = (png_uint_32)cairo_image_surface_get_height(surface);
    png_uint_32 dots_a_metre = (png_uint_32)lround(dpi / 0.0254);
    png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(surface), height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, dots_a_metre, dots_a_metre, PNG_RESOLUTION_METER);
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_write_info(png, info);
    /* cairo's pixels are words of 0x00RRGGBB in the machine's byte order. */
    png_set_filler(png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_bgr(png);
    size_t stride = (size_t)cairo_image_surface_get_stride(surface);
    for (size_t row = 0; row < height; row++)
        png_write_row(png, cairo_image_surface_get_data(surface) + row * stride);
    png_write_end(png, info);
}

static bool encode(cairo_surface_t *surface, double dpi, GByteArray *bytes)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    volatile bool encoded = false;
    if (info) {
        if (setjmp(png_jmpbuf(png)) == 0) {
            png_set_write_fn(png, bytes, append, flush);
            write_rows(png, info, surface, dpi);
            encoded = true;
        }
    }
    png_destroy_write_struct(&png, &info);
    return encoded;
}

GBytes *image_png(const Scene *scene, GError **error)
{
    const double most_pixels = 32767;
    double scale = scene->dpi / 72;
    double width = round(scene->width * scale);
    double height = round(scene->height * scale);
    if (width > most_pixels || height > most_pixels || width * height > 3e8) {
        error_set(error, ERROR_USAGE,
                  "a PNG of %.0f by %.0f pixels is too large; lower `--dpi` or `--size`, or write "
                  "SVG or PDF",
                  width, height);
        return NULL;
    }
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
    cairo_status_t status = scene_paint(scene, surface, scale, false);
    cairo_surface_flush(surface);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    bool encoded = status == CAIRO_STATUS_SUCCESS && encode(surface, scene->dpi, bytes);
    cairo_surface_destroy(surface);
    if (encoded)
        return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
    error_set(error, ERROR_IO, "a PNG could not be drawn (%s); lower `--dpi` or `--size`",
              status == CAIRO_STATUS_SUCCESS ? "libpng failed" : cairo_status_to_string(status));
    return NULL;
}
