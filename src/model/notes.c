#include "model/notes.h"

#include "model/number_text.h"

#include <string.h>

enum { MOST_OF_A_CODE = 6 };

Notes *notes_new(Arena *arena)
{
    Notes *notes = ARENA_NEW(arena, Notes, 1);
    *notes = (Notes){arena, arena_array(arena, sizeof(Note))};
    return notes;
}

static void count_one_more(Notes *notes, Note *note)
{
    note->message = arena_printf(notes->arena, "Not shown: %s of the kind `%s`.",
                                 COUNT_OF(++note->left_out, "more note"), note->code);
}

void notes_add(Notes *notes, const char *code, const char *format, ...)
{
    if (!notes)
        return;
    va_list arguments;
    va_start(arguments, format);
    Note added = {code, arena_adopt(notes->arena, g_strdup_vprintf(format, arguments)), 0};
    va_end(arguments);

    guint alike = 0;
    EACH (Note, note, notes->items) {
        if (strcmp(note->code, code) != 0)
            continue;
        if (note->left_out > 0)
            count_one_more(notes, note);
        if (note->left_out > 0 || strcmp(note->message, added.message) == 0)
            return;
        alike++;
    }
    if (alike == MOST_OF_A_CODE)
        count_one_more(notes, &added);
    g_array_append_val(notes->items, added);
}

void notes_add_all(Notes *notes, const Notes *others)
{
    EACH (const Note, note, others->items)
        notes_add(notes, note->code, "%s", note->message);
}
