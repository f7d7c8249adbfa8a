#include "report/sections/section.h"

bool has_samples(const Results *results)
{
    return results->ranked->len == 0;
}

void text_put(const Variables *text, const char *key, const char *prose)
{
    g_autofree char *markdown = prose_render(prose, text->markup);
    if (key || *markdown)
        put_text(text->document, key, markdown);
}

void text_put_table(const Variables *text, const char *key, const Table *table)
{
    put_text(text->document, key, table_markdown(table, text->markup));
}

void text_put_cut(const Variables *text, const char *key, guint shown, uint64_t total,
                  const char *noun)
{
    text_put(text, key,
             shown < total
                 ? arena_printf(text->arena, "Shown: %u of %s.", shown, COUNT_OF(total, noun))
                 : "");
}

void text_put_all(const Variables *text, const char *key, const GPtrArray *texts)
{
    put_list(text->document, key);
    EACH_IN (const char, prose, texts)
        text_put(text, NULL, prose);
    put_end(text->document);
}
