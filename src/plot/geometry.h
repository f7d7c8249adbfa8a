/* Points and boxes. On the page, y grows downwards. */
#ifndef PASSGAP_PLOT_GEOMETRY_H
#define PASSGAP_PLOT_GEOMETRY_H

#include <stdbool.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double left, top, right, bottom;
} Box;

static inline double box_width(Box box)
{
    return box.right - box.left;
}

static inline double box_height(Box box)
{
    return box.bottom - box.top;
}

static inline Box box_grown(Box box, double by)
{
    return (Box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static inline Box box_around(Point centre, double radius)
{
    return box_grown((Box){centre.x, centre.y, centre.x, centre.y}, radius);
}

static inline bool boxes_overlap(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/* False where anything is NaN. */
static inline bool box_holds(Box outer, Box inner)
{
    return inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top &&
           inner.bottom <= outer.bottom;
}

#endif
