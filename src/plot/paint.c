#include "plot/image.h"

#include <math.h>

static void set_colour(cairo_t *cr, Colour colour)
{
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}

static void trace(cairo_t *cr, const Shape *shape)
{
    for (size_t i = 0; i < shape->count; i++)
        cairo_line_to(cr, shape->points[i].x, shape->points[i].y);
}

static void paint_stroke(cairo_t *cr, const Shape *shape)
{
    /* In line widths. */
    static const struct {
        int count;
        double lengths[4];
    } dashes[DASH_COUNT] = {[DASH_LONG] = {2, {3.8, 1.7}},
                            [DASH_DOTS] = {2, {1, 1.4}},
                            [DASH_MIXED] = {4, {5, 1.4, 1, 1.4}},
                            [DASH_SHORT] = {2, {2.2, 2.2}}};
    double lengths[4];
    for (int i = 0; i < 4; i++)
        lengths[i] = dashes[shape->dash].lengths[i] * fmax(shape->width, 1);
    cairo_set_dash(cr, lengths, dashes[shape->dash].count, 0);
    cairo_set_line_width(cr, shape->width);
    trace(cr, shape);
    cairo_stroke(cr);
}

static void trace_polygon(cairo_t *cr, int corners, double radius, double first_degrees)
{
    for (int i = 0; i < corners; i++) {
        double angle = (first_degrees + 360.0 * i / corners) * G_PI / 180;
        cairo_line_to(cr, radius * cos(angle), radius * sin(angle));
    }
    cairo_close_path(cr);
}

/* About the origin, with a radius of 1, and sized to weigh the same to the eye. */
static void trace_marker(cairo_t *cr, Marker marker)
{
    switch (marker) {
    case MARKER_SQUARE:
        trace_polygon(cr, 4, 1.3, 45);
        break;
    case MARKER_TRIANGLE:
    case MARKER_NABLA:
        trace_polygon(cr, 3, 1.35, marker == MARKER_NABLA ? 90 : -90);
        break;
    case MARKER_DIAMOND:
        trace_polygon(cr, 4, 1.25, 0);
        break;
    case MARKER_PLUS:
    case MARKER_CROSS:
        cairo_rotate(cr, marker == MARKER_CROSS ? G_PI / 4 : 0);
        cairo_rectangle(cr, -1.25, -0.33, 2.5, 0.66);
        cairo_rectangle(cr, -0.33, -1.25, 0.66, 2.5);
        break;
    case MARKER_BAR:
        cairo_rectangle(cr, -0.16, -1, 0.32, 2);
        break;
    default:
        cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    }
}

/* A rim of paper sets a marker off from its line. */
static void paint_marker(cairo_t *cr, const Shape *shape, Colour paper)
{
    const double rimmed = 1.22;
    cairo_translate(cr, shape->points[0].x, shape->points[0].y);
    for (int coat = shape->marker == MARKER_BAR; coat < 2; coat++) {
        double radius = shape->width * (coat == 0 ? rimmed : 1);
        cairo_save(cr);
        cairo_scale(cr, radius, radius);
        trace_marker(cr, shape->marker);
        cairo_restore(cr);
        set_colour(cr, coat == 0 ? paper : shape->colour);
        cairo_fill(cr);
    }
}

static void paint_text(cairo_t *cr, const Shape *shape, bool outlines)
{
    const Text *text = shape->text;
    cairo_translate(cr, shape->points[0].x, shape->points[0].y);
    if (shape->upright)
        cairo_transform(cr, &(cairo_matrix_t){0, -1, 1, 0, 0, 0});
    cairo_translate(cr, text->origin.x, text->origin.y);
    cairo_scale(cr, text->scale, text->scale);
    cairo_move_to(cr, 0, 0);
    if (outlines) {
        pango_cairo_layout_path(cr, text->layout);
        cairo_fill(cr);
    } else {
        pango_cairo_show_layout(cr, text->layout);
    }
}

static void paint_shape(cairo_t *cr, const Scene *scene, const Shape *shape, bool outlines)
{
    cairo_save(cr);
    cairo_new_path(cr);
    if (shape->clipped) {
        cairo_rectangle(cr, shape->clip.left, shape->clip.top, box_width(shape->clip),
                        box_height(shape->clip));
        cairo_clip(cr);
    }
    set_colour(cr, shape->colour);
    if (shape->kind == SHAPE_STROKE) {
        paint_stroke(cr, shape);
    } else if (shape->kind == SHAPE_MARKER) {
        paint_marker(cr, shape, scene->paper);
    } else if (shape->kind == SHAPE_TEXT) {
        paint_text(cr, shape, outlines);
    } else if (shape->kind == SHAPE_BOXES) {
        for (const Point *at = shape->points; at < shape->points + shape->count; at += 2)
            cairo_rectangle(cr, at->x, at->y, at[1].x - at->x, at[1].y - at->y);
        cairo_fill(cr);
    } else {
        trace(cr, shape);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

cairo_status_t scene_paint(const Scene *scene, cairo_surface_t *surface, double scale,
                           bool outlines)
{
    cairo_t *cr = cairo_create(surface);
    set_colour(cr, scene->paper);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        EACH (const Shape, shape, scene->shapes)
            if (shape->layer == layer)
                paint_shape(cr, scene, shape, outlines);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return status;
}
