#include "base/workers.h"

typedef struct {
    const GPtrArray *items;
    GFunc work;
    void *context;
    gint next;
} Queue;

static void take_items(void *item, void *unused G_GNUC_UNUSED)
{
    Queue *queue = item;
    for (guint i; (i = (guint)g_atomic_int_add(&queue->next, 1)) < queue->items->len;)
        queue->work(queue->items->pdata[i], queue->context);
}

void work_on_all(const GPtrArray *items, GFunc work, void *context, unsigned threads)
{
    Queue queue = {items, work, context, 0};
    int helpers = (int)MIN(threads, items->len) - 1;
    g_autoptr(GError) fault = NULL;
    GThreadPool *pool =
        helpers > 0 ? g_thread_pool_new(take_items, NULL, helpers, TRUE, &fault) : NULL;
    for (int i = 0; i < helpers && !fault; i++)
        g_thread_pool_push(pool, &queue, NULL);
    take_items(&queue, NULL);
    if (pool)
        g_thread_pool_free(pool, TRUE, TRUE);
}
