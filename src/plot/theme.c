#include "plot/theme.h"

#include <math.h>

#define INCH 72.0
#define CM (INCH / 2.54)
#define SANS "Inter,Helvetica Neue,Liberation Sans,Arial,sans-serif"
#define SERIF "Liberation Serif,Times New Roman,Nimbus Roman,TeX Gyre Termes,serif"

static const Style screen = {.type_sizes = {1.35, 1, 1, 0.92, 0.86, 0.78},
                             .key_role = TEXT_TICK,
                             .line_width = 0.18,
                             .marker_radius = 0.26,
                             .margin = 1.4,
                             .top_margin = 0.9,
                             .bottom_margin = 0.8,
                             .header_gap = 0.8,
                             .key_gap = 1.5,
                             .key_line_gap = 0.25,
                             .row_gap = 0.9,
                             .column_gap = 1.1,
                             .x_title_gap = 0.45,
                             .tick_gap = 1,
                             .headroom = 0.7,
                             .padding = 0.8,
                             .name_pitch = 1.85,
                             .height_alone = {16, 21},
                             .height_stacked = {10, 15}};

static const Style paper = {
    .captioned = true,
    .centred = true,
    .typeset = true,
    .dark_axes = true,
    .type_sizes = {1, 1, 1, 0.89, 0.89, 0.89}, /* as in a paper's own text */
    .key_role = TEXT_BODY,
    .line_width = 0.13,
    .marker_radius = 0.21,
    .margin_points = 0.75,
    .top_margin = 1,
    .bottom_margin = 1,
    .header_gap = 0.5,
    .key_gap = 0.9,
    .row_gap = 0.35,
    .column_gap = 0.7,
    .panel_title_gap = 0.6, /* or it reads as a label of the axis above */
    .x_title_gap = 0.05,
    .tick_gap = 0.7,
    .headroom = 0.45,
    .padding = 0.55,
    .name_pitch = 1.3,
    .height_alone = {9, 12.5},
    .height_stacked = {6, 8}};

const Medium media[] = {
    {"screen", 7 * INCH, 0, 192, 10, SANS, &screen},
    {"neurips", 5.5 * INCH, 0, 300, 9, SERIF, &paper},
    {"iclr", 5.5 * INCH, 0, 300, 9, SERIF, &paper},
    {"icml", 3.25 * INCH, 0, 300, 8, SERIF, &paper},
    {"icml-wide", 6.75 * INCH, 0, 300, 9, SERIF, &paper},
    {"acl", 7.7 * CM, 0, 300, 8, SERIF, &paper},
    {"acl-wide", 16 * CM, 0, 300, 9, SERIF, &paper},
    {"slide", 960, 540, 144, 19, SANS, &screen},
    {NULL, 0, 0, 0, 0, NULL, NULL},
};

#define HEX(rgb)                                                                                   \
    {                                                                                              \
        ((rgb) >> 16) / 255.0, ((rgb) >> 8 & 0xFF) / 255.0, ((rgb)&0xFF) / 255.0, 1                \
    }

/* clang-format off */
static const Palette palettes[] = {
    [SCHEME_LIGHT] = {HEX(0xFFFFFF), HEX(0x1F2328), HEX(0x59636E), HEX(0xA5AEB8), HEX(0xE4E7EB),
                      {HEX(0x0072B2), HEX(0xD55E00), HEX(0x009E73), HEX(0xCC79A7), HEX(0xE69F00),
                       HEX(0x56B4E9), HEX(0x1F2328)},
        {HEX(0xEEF1F4), HEX(0x8FC1E6), HEX(0x08457E)}, {HEX(0xA8C926), HEX(0x21918C), HEX(0x440154)}},
    [SCHEME_DARK] = {HEX(0x0D1117), HEX(0xE6EDF3), HEX(0x9DA7B3), HEX(0x59636E), HEX(0x262C36),
                     {HEX(0x3D9FE0), HEX(0xF07F2E), HEX(0x1DB88B), HEX(0xDB8FBA), HEX(0xE6B422),
                      HEX(0xA5DBFA), HEX(0xE6EDF3)},
        {HEX(0x1B212A), HEX(0x1F6AA5), HEX(0xB6DDFA)}, {HEX(0x7A5FC0), HEX(0x2BB3A3), HEX(0xF2E64A)}},
    [SCHEME_MONO] = {HEX(0xFFFFFF), HEX(0x000000), HEX(0x4D4D4D), HEX(0x999999), HEX(0xE4E4E4),
                     {HEX(0x000000), HEX(0x555555), HEX(0x222222), HEX(0x777777), HEX(0xAAAAAA),
                      HEX(0x444444), HEX(0x888888)},
        {HEX(0xF0F0F0), HEX(0x9A9A9A), HEX(0x222222)}, {HEX(0xB4B4B4), HEX(0x666666), HEX(0x000000)}},
};
/* clang-format on */

const Palette *theme_palette(const Theme *theme)
{
    return &palettes[theme->scheme];
}

double theme_line_width(const Theme *theme, double relative)
{
    return fmax(0.5, relative * theme->medium.font_size * theme->medium.style->line_width);
}

Colour colour_from_hex(unsigned rgb)
{
    return (Colour)HEX(rgb);
}

Colour colour_mix(Colour a, Colour b, double share_of_b)
{
    return (Colour){a.red + (b.red - a.red) * share_of_b,
                    a.green + (b.green - a.green) * share_of_b,
                    a.blue + (b.blue - a.blue) * share_of_b, 1};
}

Colour colour_along(const Colour stops[static 3], double share)
{
    return share < 0.5 ? colour_mix(stops[0], stops[1], 2 * share)
                       : colour_mix(stops[1], stops[2], 2 * share - 1);
}

Colour colour_faded(Colour colour, double alpha)
{
    colour.alpha = alpha;
    return colour;
}

static double luminance(Colour colour)
{
    return 0.2126 * pow(colour.red, 2.2) + 0.7152 * pow(colour.green, 2.2) +
           0.0722 * pow(colour.blue, 2.2);
}

/* WCAG's contrast ratio, from 1 to 21. */
double colour_contrast(Colour a, Colour b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

Colour theme_legible(const Theme *theme, Colour colour)
{
    const Palette *palette = theme_palette(theme);
    for (int step = 0; step < 20 && colour_contrast(colour, palette->paper) < 3.8; step++)
        colour = colour_mix(colour, palette->ink, 0.08);
    return colour;
}
