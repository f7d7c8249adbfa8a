/* report.html: the report's own Markdown on one page that holds its charts. */
#include "report/markup.h"
#include "report/report.h"
#include "report/templates.h"

#include <cmark-gfm-core-extensions.h>
#include <stdlib.h>
#include <string.h>

static void append_address(GString *out, const Drawing *drawing)
{
    gsize size = 0;
    const guchar *svg = g_bytes_get_data(drawing->images[IMAGE_SVG], &size);
    g_autofree char *encoded = g_base64_encode(svg, size);
    g_string_append(g_string_append(out, "data:image/svg+xml;base64,"), encoded);
}

/* As images and not inline, since the ids of cairo's SVG files would collide. */
static char *picture_of(const Report *report, const Chart *chart)
{
    GString *out = g_string_new("<picture>");
    for (const Look *look = looks; look < looks + look_count; look++) {
        const Drawing *drawing = report_drawing(report, chart, look);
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

/* A user's template may link a chart in any format. */
static const Chart *chart_at(const char *address)
{
    static const char folder[] = "charts/";
    if (!g_str_has_prefix(address, folder))
        return NULL;
    g_autofree char *name =
        g_strndup(address + strlen(folder), strcspn(address + strlen(folder), "."));
    return chart_named(name);
}

static void embed_charts(cmark_node *root, const Report *report)
{
    g_autoptr(GPtrArray) images = g_ptr_array_new();
    cmark_iter *walk = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;)
        if (event == CMARK_EVENT_EXIT &&
            cmark_node_get_type(cmark_iter_get_node(walk)) == CMARK_NODE_IMAGE)
            g_ptr_array_add(images, cmark_iter_get_node(walk));
    cmark_iter_free(walk);
    for (guint i = 0; i < images->len; i++) {
        const Chart *chart = chart_at(cmark_node_get_url(images->pdata[i]));
        if (!chart)
            continue;
        g_autofree char *markup = picture_of(report, chart);
        cmark_node *picture = cmark_node_new(CMARK_NODE_HTML_INLINE);
        cmark_node_set_literal(picture, markup);
        cmark_node_replace(images->pdata[i], picture);
        cmark_node_free(images->pdata[i]);
    }
}

/* HTML in the Markdown is the template's own: text from a log stands in code spans. */
static char *body_of(const GString *markdown, const Report *report)
{
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_UNSAFE);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, markdown->str, markdown->len);
    cmark_node *root = cmark_parser_finish(parser);
    embed_charts(root, report);
    char *body =
        cmark_render_html(root, CMARK_OPT_UNSAFE, cmark_parser_get_syntax_extensions(parser));
    cmark_node_free(root);
    cmark_parser_free(parser);
    return body;
}

/* Markdown cannot set an interval under its value, which keeps a table narrow enough for a phone.
 */
static char *with_small_intervals(const char *body)
{
    g_autoptr(GRegex) interval =
        g_regex_new(" (\\[[-+.,;&lgt0-9 ]+\\])</td>", G_REGEX_RAW, 0, NULL);
    return g_regex_replace(interval, body, -1, 0, " <small>\\1</small></td>", 0, NULL);
}

bool html_append(GString *out, const Report *report, GError **error)
{
    g_autoptr(GString) markdown = g_string_new(NULL);
    if (!markdown_append(markdown, report, "svg", error))
        return false;
    g_autoptr(json_object) data = json_object_new_object();
    char *body = body_of(markdown, report);
    put_text(data, "title", report_title(report));
    g_autofree char *styled = with_small_intervals(body);
    put_text(put_object(data, "text"), "body", styled);
    free(body);
    return template_render("report.html", NULL, data, xml_append_text, out, error);
}
