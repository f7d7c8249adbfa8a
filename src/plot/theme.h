/* How a figure looks. Lengths are in points, or where it says so in ems of the base font. */
#ifndef PASSGAP_PLOT_THEME_H
#define PASSGAP_PLOT_THEME_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double red, green, blue, alpha;
} Colour;

typedef enum { SCHEME_LIGHT, SCHEME_DARK, SCHEME_MONO } Scheme;

/* Okabe and Ito's colours, less yellow. */
typedef enum {
    HUE_BLUE,
    HUE_VERMILION,
    HUE_GREEN,
    HUE_PURPLE,
    HUE_ORANGE,
    HUE_SKY,
    HUE_BLACK,
    HUE_COUNT
} Hue;

typedef struct {
    Colour paper, ink, muted, axis, grid;
    Colour hues[HUE_COUNT];
    Colour ramp[3];  /* from none to all, for cells */
    Colour steps[3]; /* from the least to the most, for lines that have an order */
} Palette;

typedef enum {
    TEXT_TITLE,
    TEXT_PANEL,
    TEXT_BODY,
    TEXT_TICK,
    TEXT_SMALL,
    TEXT_NOTE,
    TEXT_ROLE_COUNT
} TextRole;

/* All that differs between a screen and a paper. Lengths are in ems. */
typedef struct {
    bool captioned; /* the title and footnote give way to a caption */
    bool centred;   /* the legend, and the titles of panels */
    bool typeset;   /* k is italic, a power is raised, and only the title is bold */
    bool dark_axes;
    double type_sizes[TEXT_ROLE_COUNT];
    TextRole key_role;
    double line_width, marker_radius;
    double margin, margin_points;     /* of the page, which add up */
    double top_margin, bottom_margin; /* as shares of that */
    double header_gap, key_gap, key_line_gap;
    double row_gap, column_gap, panel_title_gap, x_title_gap;
    double tick_gap; /* as a share of the usual */
    double headroom, padding, name_pitch;
    struct {
        double least, most;
    } height_alone, height_stacked; /* of a plot */
} Style;

typedef struct {
    const char *name;
    double width, height; /* a height of 0 follows the content */
    double dpi, font_size;
    const char *font; /* families, best first */
    const Style *style;
} Medium;

typedef struct {
    Medium medium;
    Scheme scheme;
} Theme;

/* The screen first, then the presets; ends in a NULL name. */
extern const Medium media[];

const Palette *theme_palette(const Theme *theme);

/* A width that is `relative` times that of a data line, and never too thin to print. */
double theme_line_width(const Theme *theme, double relative);

Colour colour_from_hex(unsigned rgb);
Colour colour_mix(Colour a, Colour b, double share_of_b);
/* Along three colours. */
Colour colour_along(const Colour stops[static 3], double share);
Colour colour_faded(Colour colour, double alpha);
double colour_contrast(Colour a, Colour b);

/* The colour, moved towards the ink as far as it takes for text to be legible on the paper. */
Colour theme_legible(const Theme *theme, Colour colour);

#endif
