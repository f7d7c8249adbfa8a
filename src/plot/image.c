/* SVG and PDF, and the choice among formats. */
#include "plot/image.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

const char *const image_extensions[IMAGE_COUNT + 1] = {"png", "svg", "pdf", NULL};

static cairo_status_t append(void *text, const unsigned char *data, unsigned size)
{
    g_string_append_len(text, (const char *)data, size);
    return CAIRO_STATUS_SUCCESS;
}

/* Takes over the surface, whose faults may show only once it is finished. */
static bool paint_and_finish(const Scene *scene, cairo_surface_t *surface, bool outlines,
                             GError **error)
{
    cairo_status_t status = scene_paint(scene, surface, 1, outlines);
    cairo_surface_finish(surface);
    status = status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status == CAIRO_STATUS_SUCCESS ||
           FAIL(error, ERROR_IO, "a chart could not be drawn (%s); try another `--font` or format",
                cairo_status_to_string(status));
}

/* cairo numbers its surface from a counter that all threads share. */
static void drop_surface_number(GString *svg)
{
    static const char id[] = "<g id=\"surface";
    const char *found = strstr(svg->str, id);
    if (found)
        g_string_erase(svg, found - svg->str + (gssize)strlen(id),
                       (gssize)strspn(found + strlen(id), "0123456789"));
}

static bool write_svg(const Scene *scene, GString *svg, GError **error)
{
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append, svg, scene->width, scene->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    if (!paint_and_finish(scene, surface, false, error))
        return false;
    drop_surface_number(svg);
    const char *root = strstr(svg->str, "<svg");
    g_autofree char *label = g_markup_printf_escaped(
        " role=\"img\">\n<title>%s</title>\n<desc>%s</desc", scene->name, scene->description);
    if (root)
        g_string_insert(svg, root + strcspn(root, ">") - svg->str, label);
    return true;
}

static bool write_pdf(const Scene *scene, GString *pdf, bool outlines, GError **error)
{
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        append, g_string_truncate(pdf, 0), scene->width, scene->height);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "passgap");
    /* Left alone, cairo records the clock. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return paint_and_finish(scene, surface, outlines, error);
}

/* cairo embeds a bitmap or colour font as Type 3, which venues refuse; outlines need no font. */
static bool write_pdf_without_type_3(const Scene *scene, GString *pdf, GError **error)
{
    static const char type_3[] = "/Subtype /Type3";
    return write_pdf(scene, pdf, false, error) &&
           (!memmem(pdf->str, pdf->len, type_3, strlen(type_3)) ||
            write_pdf(scene, pdf, true, error));
}

GBytes *image_render(const Scene *scene, ImageFormat format, GError **error)
{
    if (format == IMAGE_PNG)
        return image_png(scene, error);
    g_autoptr(GString) bytes = g_string_new(NULL);
    bool written = format == IMAGE_SVG ? write_svg(scene, bytes, error)
                                       : write_pdf_without_type_3(scene, bytes, error);
    return written ? g_string_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}
