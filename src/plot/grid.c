#include "plot/grid.h"

void grid_make(Figure *figure, Grid grid, const Axis *x, const Axis *y)
{
    guint rows = grid.rows ? grid.rows->len : 1;
    figure->columns =
        rows == 1 && grid.wrap > 0 ? MIN(grid.wrap, grid.columns->len) : grid.columns->len;
    for (guint row = 0; row < rows; row++) {
        for (guint column = 0; column < grid.columns->len; column++) {
            Panel *panel =
                figure_add_panel(figure, row == 0 ? grid.columns->pdata[column] : NULL, x, y);
            panel->row_title =
                grid.rows && column + 1 == grid.columns->len ? grid.rows->pdata[row] : NULL;
        }
    }
}
