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
    Colour deepest; /* the far end of a ramp that starts at the paper */
} Palette;

typedef struct {
    const char *name;
    double width, height; /* a height of 0 follows the content */
    double dpi, font_size;
    const char *font; /* families, best first */
    bool print;       /* for a paper: no title or footnote, and no margin */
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
Colour colour_faded(Colour colour, double alpha);
double colour_contrast(Colour a, Colour b);

/* The colour, moved towards the ink as far as it takes for text to be legible on the paper. */
Colour theme_legible(const Theme *theme, Colour colour);

#endif
