/* Whether the logs can give what the flags name. */
#ifndef PASSGAP_JOB_TERMS_H
#define PASSGAP_JOB_TERMS_H

#include "job/job.h"

/* A usage error for a metric whose column no run has, or a measure that none has. A rule on such a
 * metric, or on a measure that is merely absent tonight, cannot be judged instead. */
bool terms_check(const Job *job, const Results *results, GError **error);

#endif
