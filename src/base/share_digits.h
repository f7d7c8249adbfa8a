/* The shortest digits of a share. A report may write millions, and printf and strtod take
 * microseconds for each. */
#ifndef PASSGAP_BASE_SHARE_DIGITS_H
#define PASSGAP_BASE_SHARE_DIGITS_H

#include "base/number_text.h"

/* For a normal double in (0, 1): of %.15g, %.16g and %.17g, the first that reads back as it. */
Number share_digits(double x);

#endif
