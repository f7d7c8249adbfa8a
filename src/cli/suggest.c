/* Finding the word that a typing mistake was meant to be. */
#include "cli/options.h"

#include <string.h>

enum { LONGEST = 40 };

/* Edits from one to the other, where swapping neighbours is one. */
static size_t distance(const char *a, const char *b)
{
    size_t cost[LONGEST + 1][LONGEST + 1] = {0};
    size_t rows = MIN(strlen(a), LONGEST);
    size_t columns = MIN(strlen(b), LONGEST);
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            cost[i][j] = i + j;
            if (i > 0 && j > 0)
                cost[i][j] = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

const char *suggestion(Arena *arena, const char *typed, const char *const *words)
{
    size_t letters = strlen(typed) - strspn(typed, "-");
    size_t nearest = letters / 3 + 2;
    const char *best = NULL;
    for (; *words; words++) {
        size_t edits =
            letters >= 3 && g_str_has_prefix(*words, typed) ? 1 : distance(typed, *words);
        if (edits < nearest && edits < letters) {
            nearest = edits;
            best = *words;
        }
    }
    return best ? arena_printf(arena, "; did you mean `%s`?", best) : "";
}
