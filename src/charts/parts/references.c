#include "charts/parts/references.h"

#include "charts/parts/lines.h"
#include "charts/parts/names.h"

static void add_reference(const Chart *chart, Panel *panel, const Reference *reference, Pen pen,
                          bool named)
{
    bool level = panel->y->holds_values;
    const Axis *values = level ? panel->y : panel->x;
    const Axis *along = level ? panel->x : panel->y;
    Point anchors[21];
    for (size_t i = 0; i < G_N_ELEMENTS(anchors); i++) {
        double share = (double)i / (G_N_ELEMENTS(anchors) - 1);
        double at = along->is_log ? along->from * pow(along->to / along->from, share)
                                  : along->from + share * (along->to - along->from);
        anchors[i] = level ? (Point){at, reference->value} : (Point){reference->value, at};
    }
    Point from =
        level ? (Point){-INFINITY, reference->value} : (Point){reference->value, -INFINITY};
    Point to = level ? (Point){INFINITY, reference->value} : (Point){reference->value, INFINITY};
    panel_add_span(panel, level ? MARK_LINE : MARK_GUIDE, from, to, pen);
    const char *label = chart_quote(chart, reference->label);
    if (named && *label && reference->value >= values->from && reference->value <= values->to) {
        figure_add_key(chart->figure, label, pen, !level);
        panel_add_label(panel, (Series){anchors, level ? G_N_ELEMENTS(anchors) : 0},
                        (Label){.text = label,
                                .colour = pen.colour,
                                .role = TEXT_SMALL,
                                .names_line = true,
                                .sides = "ne se"});
    }
}

void chart_add_references(Chart *chart)
{
    guint style = 0;
    EACH (const Reference, reference, chart->options->references) {
        Pen pen = thin_pen(chart->palette->muted, (Dash)(DASH_SHORT - style++ % DASH_COUNT));
        bool first = true;
        for (guint i = 0; i < chart->figure->panels->len; i++) {
            Panel *panel = chart->figure->panels->pdata[i];
            if (panel->y->holds_values || panel->x->holds_values) {
                add_reference(chart, panel, reference, pen, first);
                first = false;
            }
        }
    }
}
