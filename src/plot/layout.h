/* What the steps of laying out a figure share. */
#ifndef PASSGAP_PLOT_LAYOUT_H
#define PASSGAP_PLOT_LAYOUT_H

#include "plot/scene.h"
#include "plot/ticks.h"

/* How much the labels in the panels' margins say. Past DETAIL_FULL the legend names the lines. */
typedef enum { DETAIL_FULL, DETAIL_BRIEF, DETAIL_NONE } Detail;

/* A panel's place. */
typedef struct {
    const Panel *panel;
    Box plot;
    Box room; /* where its labels may stand */
    Scale x, y;
    double margin_width;     /* of the labels to its right */
    bool labels_x, labels_y; /* it bears the labels of an axis that it shares */
} Frame;

typedef struct {
    const Figure *figure;
    const Theme *theme;
    const Style *style;
    const Palette *palette;
    Typesetter *typesetter;
    Scene *scene;
    double em;
    Detail detail;
    Frame *frames;
    double plot_width;
    double names_width; /* to which the names of a y axis wrap */
    const char *fault;  /* prose, once this attempt has failed */
} Layout;

/* In ems. */
#define TICK_LENGTH 0.32
#define TICK_GAP 0.55
#define MARGIN_GAP 0.45

/* Title, subtitle and legend, from the top of `area`. Returns where they end. */
double layout_header(Layout *layout, Box area);

/* Places the frames, and the titles of panels and axes, from the top of `area`. They fill its
 * height where that is finite. Returns where they end. */
double layout_frames(Layout *layout, Box area);

void layout_axes(Layout *layout, const Frame *frame);
void layout_marks(Layout *layout, const Frame *frame);
void layout_labels(Layout *layout, const Frame *frame);

/* The room that an axis's labels take beside and below the plot. */
double axis_labels_width(const Layout *layout, const Axis *axis);
double axis_labels_height(const Layout *layout, const Axis *axis);
const Text *axis_name(const Layout *layout, const Axis *axis, guint index);

/* The width of a panel's labels in the margin; 0 without any. */
double margin_labels_width(const Layout *layout, const Panel *panel);

/* Moves the ends of a frame's x scale inwards for the labels that make room. */
void labels_make_room(const Layout *layout, Frame *frame);

/* Infinite coordinates land on the plot's edge. */
Point frame_place(const Frame *frame, Point data);
bool frame_shows(const Frame *frame, Point placed);

Shape *layout_stroke(const Layout *layout, Series points, Pen pen, Layer layer);
void layout_marker(const Layout *layout, Point centre, Pen pen);
Shape *layout_box(const Layout *layout, Box box, Colour colour);

/* Puts the text so that the point lies at these shares of its width and height. */
void layout_text(const Layout *layout, const Text *text, Point at, Point shares, Colour colour);

Colour layout_axis_colour(const Layout *layout);

#endif
