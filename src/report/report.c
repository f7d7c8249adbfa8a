#include "report/report.h"

#include "report/csv_out.h"
#include "report/markup.h"
#include "report/templates.h"

#include <string.h>

const char *const format_words[FORMAT_COUNT + 1] = {"png", "svg",  "pdf", "md",    "json",
                                                    "csv", "html", "tex", "junit", NULL};

const char *report_title(const Report *report)
{
    return report->title   ? report->title
           : report->tally ? "pass@k and pass^k"
                           : "Ranked lists: success@k";
}

bool markdown_append(GString *out, const Report *report, const char *extension, GError **error)
{
    report_put_text(report, extension);
    bool rendered = template_render(report->tally ? "report.md" : "rank.md", report->template_path,
                                    report->json, markdown_append_text, out, error);
    json_object_object_del(report->json, "text");
    return rendered;
}

static bool write_document(GString *out, const Report *report, const char *name, Format format,
                           GError **error)
{
    const char *linked = report->formats >> IMAGE_PNG & 1   ? "png"
                         : report->formats >> IMAGE_SVG & 1 ? "svg"
                                                            : NULL;
    if (format == FORMAT_MD)
        return markdown_append(out, report, linked, error);
    if (format == FORMAT_HTML)
        return html_append(out, report, error);
    if (format == FORMAT_JSON)
        json_append(out, report->json);
    else if (format == FORMAT_TEX)
        latex_append(out, report->results);
    else if (format == FORMAT_JUNIT)
        junit_append(out, report->results);
    else if (strcmp(name, "metrics.csv") == 0)
        metrics_append(out, report->results);
    else if (report->tally)
        counts_append(out, report->tally, false, NULL, NULL);
    return true;
}

static const struct {
    const char *name;
    Format format;
} documents[] = {{"report.md", FORMAT_MD},      {"report.html", FORMAT_HTML},
                 {"results.json", FORMAT_JSON}, {"metrics.csv", FORMAT_CSV},
                 {"counts.csv", FORMAT_CSV},    {"table.tex", FORMAT_TEX},
                 {"junit.xml", FORMAT_JUNIT}};

static char *image_name(const Chart *chart, ImageFormat format)
{
    return g_strdup_printf("charts/%s.%s", chart->name, image_extensions[format]);
}

bool report_could_write(const char *name)
{
    bool could = false;
    for (size_t i = 0; i < G_N_ELEMENTS(documents); i++)
        could |= strcmp(name, documents[i].name) == 0;
    for (const Chart *const *chart = charts; *chart; chart++) {
        for (ImageFormat format = 0; format < IMAGE_COUNT; format++) {
            g_autofree char *own = image_name(*chart, format);
            could |= strcmp(name, own) == 0;
        }
    }
    return could;
}

static void add_images(Report *report)
{
    for (const Chart *const *chart = charts; *chart; chart++) {
        const Drawing *drawing = report_drawing(report, *chart, &looks[look_count - 1]);
        for (ImageFormat format = 0; drawing && format < IMAGE_COUNT; format++)
            if (report->formats >> format & 1)
                g_array_append_vals(
                    report->files,
                    &(ReportFile){arena_adopt(report->arena, image_name(*chart, format)),
                                  g_bytes_ref(drawing->images[format])},
                    1);
    }
}

bool report_build(Report *report, GError **error)
{
    report->files = arena_array(report->arena, sizeof(ReportFile));
    if (!report_draw(report, error))
        return false;
    report->json = report->tally ? report_json(report->results) : rank_json(report->results);
    for (size_t i = 0; i < G_N_ELEMENTS(documents); i++) {
        if (!(report->formats >> documents[i].format & 1))
            continue;
        g_autoptr(GString) text = g_string_new(NULL);
        if (!write_document(text, report, documents[i].name, documents[i].format, error))
            return false;
        if (text->len > 0 || documents[i].format == FORMAT_MD)
            g_array_append_vals(
                report->files,
                &(ReportFile){documents[i].name, g_string_free_to_bytes(g_steal_pointer(&text))},
                1);
    }
    add_images(report);
    return true;
}

void report_clear(Report *report)
{
    for (guint i = 0; report->files && i < report->files->len; i++)
        g_bytes_unref(g_array_index(report->files, ReportFile, i).bytes);
    if (report->drawings)
        g_array_unref(report->drawings);
    json_object_put(report->json);
}
