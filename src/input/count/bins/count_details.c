/* From a batch's details to the bins of a problem. */
#include "base/number_text.h"
#include "input/count/bins/cells.h"
#include "input/count/counter.h"

static bool add_stored(const Counter *counter, Counts *counts, const Batch *batch,
                       const BatchRow *row, GError **error)
{
    const GArray *columns = counter->roles->details;
    const Detail *detail = &batch->details[(size_t)(row - batch->rows) * columns->len];
    Problem own = {.n = row->n, .c = row->c, .unscored = row->unscored};
    EACH (const DetailColumn, column, columns) {
        const char *cell = batch->detail_text->str + detail->text;
        if (detail++->state == DETAIL_READ &&
            !cell_read_bins(cell, column->quantity, &own, &counts->bins, counter->arena))
            return FAIL(error, ERROR_IO,
                        "%s is %s, which is broken or does not fit the row's counts; tally the log "
                        "again, or empty the cell",
                        Q(column_name(counter->log, column->column)), Q(cell));
    }
    return true;
}

/* A row of counts stands for all its samples. */
static Bin bin_of(Counter *counter, guint index, const Batch *batch, const BatchRow *row)
{
    const GArray *columns = counter->roles->details;
    const DetailColumn *column = &g_array_index(columns, DetailColumn, index);
    const Detail *detail = &batch->details[(size_t)(row - batch->rows) * columns->len + index];
    const Quantity *quantity = &quantities[column->quantity];
    bool passed = row->verdict == VERDICT_PASS;
    uint32_t n = (uint32_t)(row->verdict == VERDICT_NONE
                                ? samples_among(quantity->among, row->n, row->c, row->unscored)
                                : samples_among(quantity->among, 1, passed,
                                                row->verdict == VERDICT_UNSCORED));
    counter->details[index].unreadable += detail->state == DETAIL_UNREADABLE;
    if (detail->state != DETAIL_READ || n == 0)
        return (Bin){0};
    counter->details[index].has_value = true;
    if (quantity->keeping == KEEP_SUM)
        return (Bin){counter->details[index].name,
                     {detail->amount.whole * n, detail->amount.billionths * n},
                     n,
                     0,
                     0,
                     column->quantity};
    const char *key = arena_intern(counter->arena, batch->detail_text->str + detail->text);
    return (Bin){key, {0, 0},          *key ? n : 0, passed && quantity->among == AMONG_SCORED,
                 0,   column->quantity};
}

bool counter_add_details(Counter *counter, Counts *counts, const Batch *batch, const BatchRow *row,
                         GError **error)
{
    Repeat repeat = counter->repeat;
    counter->repeat = REPEAT_NONE;
    if (counter->roles->shape == SHAPE_STORED)
        return add_stored(counter, counts, batch, row, error);
    Duplicates rule = counter->log->options->duplicates;
    if (rule == DUPLICATES_CHECK && repeat == REPEAT_IDLE)
        return true;
    Bin own[MOST_DETAIL_COLUMNS];
    size_t count = 0;
    for (guint i = 0; i < counter->roles->details->len; i++) {
        own[count] = bin_of(counter, i, batch, row);
        count += own[count].n > 0;
    }
    /* By default only an unscored sample gives way, so the others need no memory of their own. */
    bool may_give_way =
        row->verdict != VERDICT_NONE && row->trial != NO_TRIAL && rule != DUPLICATES_KEEP &&
        (rule != DUPLICATES_CHECK || row->verdict == VERDICT_UNSCORED || repeat == REPEAT_REPLACES);
    if (may_give_way)
        open_bins_hold(&counts->bins, row->trial, row->verdict, own, count);
    for (size_t i = 0; i < count && !may_give_way; i++)
        open_bins_add(&counts->bins, own[i]);
    return true;
}

OpenBins *counter_take_bins(const Counter *counter, Counts *counts)
{
    if (counter->log->options->duplicates ==
        DUPLICATES_CHECK) /* Another log's trials are further samples. */
        open_bins_release(counts->bins, DUPLICATES_CHECK);
    for (guint i = 0; i < counter->roles->details->len && !counter->log->is_stored; i++) {
        QuantityId id = g_array_index(counter->roles->details, DetailColumn, i).quantity;
        open_bins_add(
            &counts->bins,
            (Bin){.key = quantities[id].keeping == KEEP_SUM ? counter->details[i].name : "",
                  .covered = (uint32_t)samples_among(quantities[id].among, counts->n, counts->c,
                                                     counts->unscored),
                  .quantity = id});
    }
    return g_steal_pointer(&counts->bins);
}

void counter_note_details(const Counter *counter)
{
    const Log *log = counter->log;
    for (guint i = 0; i < counter->roles->details->len; i++)
        if (counter->details[i].unreadable > 0 && counter->details[i].has_value)
            notes_add(log->notes, NOTE_MEASURE_UNREAD,
                      "In %s, %s is no plain number from 0 up in %s, which its mean leaves out. "
                      "Mend them, or pass `--col measure=`.",
                      Q(log->shown), Q(counter->details[i].name),
                      COUNT_OF(counter->details[i].unreadable, "row"));
}
