/* A scene as a file's bytes. The same scene gives the same bytes. */
#ifndef PASSGAP_PLOT_IMAGE_H
#define PASSGAP_PLOT_IMAGE_H

#include "plot/scene.h"

typedef enum { IMAGE_PNG, IMAGE_SVG, IMAGE_PDF, IMAGE_COUNT } ImageFormat;

/* Ends in NULL. */
extern const char *const image_extensions[IMAGE_COUNT + 1];

GBytes *image_render(const Scene *scene, ImageFormat format, GError **error);

/* An SVG whose text is set by the browser, in these families. */
GBytes *image_for_page(const Scene *scene, const char *font, GError **error);

/* Paints on a surface with `scale` units a point. With `outlines`, text is filled as shapes. */
cairo_status_t scene_paint(const Scene *scene, cairo_surface_t *surface, double scale,
                           bool outlines);

GBytes *image_png(const Scene *scene, GError **error);

#endif
