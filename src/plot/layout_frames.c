/* The grid of panels: every plot is as wide as the others, and gets what the labels leave. */
#include "plot/layout.h"

#include <math.h>
#include <string.h>

typedef struct {
    double above, height, below; /* the titles, the plot, and the labels of x */
    double top;
} Row;

typedef struct {
    Layout *layout;
    guint columns, row_count;
    Row *rows;
    bool one_y_title; /* all rows have the same, which then stands once */
    double padding;   /* between the plot's edge and the ends of x */
    double left, plot_width, pitch;
} Grid;

static const Panel *panel_at(const Grid *grid, guint index)
{
    const GPtrArray *panels = grid->layout->figure->panels;
    return index < panels->len ? panels->pdata[index] : NULL;
}

static bool is_print(const Grid *grid)
{
    return grid->layout->theme->medium.print;
}

static double row_gap(const Grid *grid)
{
    return (is_print(grid) ? 0.35 : 0.9) * grid->layout->em;
}

static const Text *y_title(const Grid *grid, guint row)
{
    const char *title = panel_at(grid, row * grid->columns)->y->title;
    if (!title || (grid->one_y_title && row > 0))
        return NULL;
    double length = 0;
    for (guint i = row; i < (grid->one_y_title ? grid->row_count : row + 1); i++)
        length += grid->rows[i].height > 0 ? grid->rows[i].height + grid->layout->em * 0.8
                                           : (double)INFINITY;
    return text_wrap(grid->layout->typesetter, title, TEXT_BODY, length, PANGO_ALIGN_CENTER);
}

/* How far the label of one end of x reaches past the plot. */
static double overhang(const Grid *grid, const Axis *x, double end)
{
    const char *label = tick_label(x, end, grid->layout->figure->arena);
    return text_set(grid->layout->typesetter, label, TEXT_TICK)->width / 2 - grid->padding;
}

static void share_width(Grid *grid, Box area)
{
    Layout *layout = grid->layout;
    double titles = 0;
    double before = 0; /* the first column; then the others */
    double between = 0;
    double after = 0;
    double reach = 0;
    layout->margin_width = 0;
    for (guint row = 0; row < grid->row_count; row++)
        if (y_title(grid, row))
            titles = fmax(titles, y_title(grid, row)->height + 0.3 * layout->em);
    for (guint i = 0; panel_at(grid, i); i++) {
        const Panel *panel = panel_at(grid, i);
        double *side = i % grid->columns == 0 ? &before : &between;
        if (layout->frames[i].labels_y)
            *side = fmax(*side, axis_labels_width(layout, panel->y));
        reach = fmax(reach, overhang(grid, panel->x, panel->x->from));
        after = fmax(after, overhang(grid, panel->x, panel->x->to));
        layout->margin_width = fmax(layout->margin_width, margin_labels_width(layout, panel));
    }
    after = fmax(after, layout->margin_width);
    between = fmax(between, reach) + after + (is_print(grid) ? 0.7 : 1.1) * layout->em;
    grid->left = area.left + fmax(titles + before, reach);
    grid->plot_width =
        (area.right - after - grid->left - between * (grid->columns - 1)) / grid->columns;
    grid->pitch = grid->plot_width + between;
}

static const Text *panel_title(const Grid *grid, const Panel *panel)
{
    bool centred = is_print(grid);
    double spare = centred || panel->margin_title ? 0 : grid->layout->margin_width;
    return text_wrap(grid->layout->typesetter, panel->title, TEXT_PANEL, grid->plot_width + spare,
                     centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
}

/* Room for half of the top tick's label, or of a label in the margin. */
static double headroom(const Grid *grid, const Panel *panel)
{
    bool ticks = panel->y->kind != AXIS_NAMES && panel->y->kind != AXIS_HIDDEN;
    return (ticks ? (is_print(grid) ? 0.45 : 0.7) : 0.15) * grid->layout->em;
}

static double natural_height(const Grid *grid, const Panel *panel)
{
    const Layout *layout = grid->layout;
    if (panel->height > 0)
        return panel->height * layout->em;
    if (panel->y->kind == AXIS_NAMES) {
        double pitch = (is_print(grid) ? 1.3 : 1.85) * layout->em;
        for (guint i = 0; i < panel->y->names->len; i++)
            pitch = fmax(pitch, axis_name(layout, panel->y, i)->height + 0.25 * layout->em);
        return pitch * panel->y->names->len;
    }
    double most =
        is_print(grid) ? (grid->row_count > 1 ? 8 : 12.5) : (grid->row_count > 1 ? 15 : 21);
    double least = is_print(grid) ? (grid->row_count > 1 ? 6 : 9) : (grid->row_count > 1 ? 10 : 16);
    return CLAMP(0.62 * grid->plot_width, least * layout->em, most * layout->em);
}

static void measure_row(const Grid *grid, guint index)
{
    Row row = {0};
    for (guint i = index * grid->columns; i < (index + 1) * grid->columns && panel_at(grid, i);
         i++) {
        const Panel *panel = panel_at(grid, i);
        double title = panel->title ? panel_title(grid, panel)->height : 0;
        if (panel->title && index > 0 &&
            is_print(grid)) /* or it reads as a label of the axis above */
            title += 0.6 * grid->layout->em;
        if (panel->margin_title)
            title = fmax(title, 1.2 * grid->layout->em);
        row.above = fmax(row.above, title + headroom(grid, panel));
        row.height = fmax(row.height, natural_height(grid, panel));
        row.below = fmax(row.below, grid->layout->frames[i].labels_x
                                        ? axis_labels_height(grid->layout, panel->x)
                                        : headroom(grid, panel));
    }
    grid->rows[index] = row;
}

/* Returns where the last row ends. */
static double share_height(const Grid *grid, Box area)
{
    double fixed = row_gap(grid) * (grid->row_count - 1);
    double plots = 0;
    for (guint i = 0; i < grid->row_count; i++) {
        measure_row(grid, i);
        fixed += grid->rows[i].above + grid->rows[i].below;
        plots += grid->rows[i].height;
    }
    double stretch = isinf(area.bottom) ? 1 : (box_height(area) - fixed) / plots;
    double y = area.top - row_gap(grid);
    for (Row *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        double least = fmin(row->height * 0.6, 3 * grid->layout->em);
        row->height *= stretch;
        if (row->height < least)
            grid->layout->fault = "no height is left for the data";
        row->top = y + row_gap(grid) + row->above;
        y = row->top + row->height + row->below;
    }
    return y;
}

static void place_frame(const Grid *grid, guint index)
{
    Layout *layout = grid->layout;
    Frame *frame = &layout->frames[index];
    const Panel *panel = frame->panel;
    const Row *row = &grid->rows[index / grid->columns];
    double left = grid->left + grid->pitch * (index % grid->columns);
    double padding = panel->x->slack > 0
                         ? grid->plot_width * panel->x->slack / (1 + 2 * panel->x->slack)
                         : grid->padding;
    Box plot = frame->plot = (Box){left, row->top, left + grid->plot_width, row->top + row->height};
    frame->room = (Box){plot.left, plot.top - headroom(grid, panel), plot.right, plot.bottom};
    frame->x = (Scale){panel->x, plot.left + padding, plot.right - padding};
    frame->y = panel->y->kind == AXIS_NAMES ? (Scale){panel->y, plot.top, plot.bottom}
                                            : (Scale){panel->y, plot.bottom, plot.top};
    labels_make_room(layout, frame);
    if (panel->title) {
        double share = is_print(grid) ? 0.5 : 0;
        layout_text(layout, panel_title(grid, panel),
                    (Point){left + share * grid->plot_width, frame->room.top}, (Point){share, 1},
                    layout->palette->ink);
    }
}

/* Panels that share x must place it alike, whatever room their own labels asked for. */
static void align_scales(const Grid *grid)
{
    Frame *frames = grid->layout->frames;
    for (Frame *a = frames; panel_at(grid, (guint)(a - frames)); a++) {
        for (const Frame *b = frames; panel_at(grid, (guint)(b - frames)); b++) {
            if (a->panel->x != b->panel->x)
                continue;
            a->x.start = fmax(a->x.start, a->plot.left + b->x.start - b->plot.left);
            a->x.end = fmin(a->x.end, a->plot.right + b->x.end - b->plot.right);
        }
        if (a->x.end - a->x.start < 2.5 * grid->layout->em)
            grid->layout->fault = "no width is left for the data";
    }
}

static void place_y_titles(const Grid *grid, double left)
{
    for (guint i = 0; i < grid->row_count; i++) {
        const Text *title = y_title(grid, i);
        const Row *last = &grid->rows[grid->one_y_title ? grid->row_count - 1 : i];
        if (title)
            scene_add_text(
                grid->layout->scene, title,
                (Point){left, (grid->rows[i].top + last->top + last->height + title->width) / 2},
                layout_axis_colour(grid->layout), true);
    }
}

static void start_frames(Grid *grid)
{
    for (guint i = 0; panel_at(grid, i); i++) {
        const Panel *panel = panel_at(grid, i);
        const Panel *under = panel_at(grid, i + grid->columns);
        grid->layout->frames[i] =
            (Frame){.panel = panel,
                    .labels_x = !under || under->x != panel->x,
                    .labels_y = i % grid->columns == 0 || panel_at(grid, i - 1)->y != panel->y};
        if (i % grid->columns == 0)
            grid->one_y_title &= g_strcmp0(panel->y->title, panel_at(grid, 0)->y->title) == 0;
    }
}

double layout_frames(Layout *layout, Box area)
{
    const Figure *figure = layout->figure;
    guint row_count = (figure->panels->len + figure->columns - 1) / figure->columns;
    Grid grid = {layout,    figure->columns,
                 row_count, ARENA_NEW(figure->arena, Row, row_count),
                 true,      (layout->theme->medium.print ? 0.55 : 0.8) * layout->em,
                 0,         0,
                 0};
    layout->names_width = 0.34 * box_width(area);
    start_frames(&grid);
    const char *x_markup = panel_at(&grid, figure->panels->len - 1)->x->title;
    const Text *x_title = x_markup ? text_wrap(layout->typesetter, x_markup, TEXT_BODY,
                                               box_width(area), PANGO_ALIGN_CENTER)
                                   : NULL;
    double foot = x_title ? x_title->height + (is_print(&grid) ? 0.05 : 0.45) * layout->em : 0;
    area.bottom -= foot;

    /* The titles of y wrap to the heights, and those of panels to the width, so both are shared
     * twice. */
    double bottom = area.top;
    for (int pass = 0; pass < 2 && !layout->fault; pass++) {
        share_width(&grid, area);
        if (grid.plot_width < fmax(3.5 * layout->em, 1.3 * layout->margin_width))
            layout->fault = "no width is left for the data";
        bottom = share_height(&grid, area) + foot;
    }
    if (layout->fault)
        return bottom;
    for (guint i = 0; i < figure->panels->len; i++)
        place_frame(&grid, i);
    align_scales(&grid);
    place_y_titles(&grid, area.left);
    if (x_title) {
        double centre = grid.left + (grid.pitch * (grid.columns - 1) + grid.plot_width) / 2;
        layout_text(layout, x_title,
                    (Point){fmin(fmax(centre, area.left + x_title->width / 2),
                                 area.right - x_title->width / 2),
                            bottom},
                    (Point){0.5, 1}, layout_axis_colour(layout));
    }
    return bottom;
}
