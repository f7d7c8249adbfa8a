/* The page's table of all problems, which its script sorts and filters. */
#ifndef PASSGAP_REPORT_SECTIONS_PROBLEM_TABLE_H
#define PASSGAP_REPORT_SECTIONS_PROBLEM_TABLE_H

#include "model/results.h"

/* One block of HTML, without an empty line. */
const char *problem_table_html(const Results *results, Arena *arena);

#endif
