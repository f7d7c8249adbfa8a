#include "report/writers/picture.h"

#include "report/markup.h"

static void append_address(GString *out, const Drawing *drawing)
{
    gsize size = 0;
    const guchar *svg = g_bytes_get_data(drawing->page_image, &size);
    g_autofree char *encoded = g_base64_encode(svg, size);
    g_string_append(g_string_append(out, "data:image/svg+xml;base64,"), encoded);
}

/* As images and not inline, since the ids of cairo's SVG files would collide. */
char *picture_of(const Report *report, const ChartKind *kind)
{
    GString *out = g_string_new("<picture>");
    for (const Look *look = looks; look < looks + look_count; look++) {
        const Drawing *drawing = report_drawing(report, kind, look);
        if (!drawing)
            continue;
        if (look->media) {
            g_string_append_printf(out, "<source media=\"%s\" srcset=\"", look->media);
        } else {
            xml_append_text(g_string_append(out, "<img alt=\""), drawing->finding);
            g_string_append(out, "\" src=\"");
        }
        append_address(out, drawing);
        g_string_append(out, "\">");
    }
    return g_string_free(g_string_append(out, "</picture>"), FALSE);
}
