/* Making text harmless in each output format. */
#ifndef PASSGAP_REPORT_MARKUP_H
#define PASSGAP_REPORT_MARKUP_H

#include <glib.h>

typedef enum { MARKUP_TERMINAL, MARKUP_MARKDOWN, MARKUP_LATEX } Markup;

/* Prose (see model/prose.h). In a terminal its quoted spans stand bare, as a table's cells do. */
void markup_append_prose(GString *out, const char *prose, Markup markup);

/* A table's cell in Markdown, where even a code span must escape its bars. */
void markdown_append_cell(GString *out, const char *prose);

/* Outside text as ordinary Markdown text, without a code span. */
void markdown_append_text(GString *out, const char *text);

/* Outside text in HTML or XML. */
void xml_append_text(GString *out, const char *text);

/* Breaks up what a CI service would obey in its log: a line that starts with :: and any ##[. */
void terminal_defuse(GString *text);

/* In the cells of a terminal. */
size_t terminal_width(const char *text);

#endif
