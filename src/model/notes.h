/* Warnings as data: what changes how a result is read, and what to do about it. */
#ifndef PASSGAP_MODEL_NOTES_H
#define PASSGAP_MODEL_NOTES_H

#include "model/arena.h"

typedef struct {
    const char *code;    /* stable, for programs */
    const char *message; /* prose */
    guint left_out;      /* on a note that stands for further ones of its code: how many */
} Note;

typedef struct {
    Arena *arena;
    GArray *items; /* of Note */
} Notes;

Notes *notes_new(Arena *arena);

/* Past a handful of one code, further notes are only counted. `notes` may be NULL. */
void notes_add(Notes *notes, const char *code, const char *format, ...) G_GNUC_PRINTF(3, 4);

void notes_add_all(Notes *notes, const Notes *others);

#endif
