/* A chart on the page. */
#ifndef PASSGAP_REPORT_WRITERS_PICTURE_H
#define PASSGAP_REPORT_WRITERS_PICTURE_H

#include "report/report.h"

/* A picture element that holds the chart in each of its looks. The caller frees it. */
char *picture_of(const Report *report, const ChartKind *kind);

#endif
