/* Detecting the roles of a log of samples from its first rows. */
#ifndef PASSGAP_INPUT_ROLES_DETECT_H
#define PASSGAP_INPUT_ROLES_DETECT_H

#include "input/roles/roles.h"

/* Lives in the log's arena. NULL with a located error. */
Roles *roles_detect(Log *log, GError **error);

/* The detectors, in the order in which they run. `problems` numbers the preview's rows by key. */
void detect_key(Roles *roles, const Log *log);
void correct_problem(Roles *roles, const Log *log); /* a step of detect_key */
const guint *number_problems(const Roles *roles, const Log *log);
void detect_rest(Roles *roles, const Log *log, const guint *problems);
bool detect_counts(Roles *roles, const Log *log, const guint *problems, GError **error);
bool detect_series(Roles *roles, const Log *log, GError **error);
bool detect_outcome(Roles *roles, const Log *log, GError **error);

bool detect_details(Roles *roles, const Log *log, GError **error);
bool attach_unscored_rules(Roles *roles, Log *log, GError **error);

/* Their steps for the further names. The outcome is one better than `chosen`, or NO_COLUMN. */
void detect_further_problem(Roles *roles, const Log *log);
guint detect_further_outcome(Roles *roles, const Log *log, guint chosen);
void detect_further_trial(Roles *roles, const Log *log, const guint *problems);

/* Once the roles are settled: grave notes on unused columns that may change what they mean. */
void note_unused_splits(Roles *roles, const Log *log, const guint *problems);
void note_unused_id(const Roles *roles, const Log *log, guint column, Role role);
void note_split(const Roles *roles, const Log *log, guint column);
void note_disputed_outcome(const Roles *roles, const Log *log);

/* The error for roles without a problem or an outcome, with the columns that would fit. */
bool fail_missing_roles(const Roles *roles, const Log *log, GError **error);

#endif
