#include "stats/check.h"

#include <math.h>
#include <passgap/ranked.h>

/* Also refuses a list that retrieves more, or better, than is said to be relevant. */
static bool is_ranking(const passgap_ranking *ranking)
{
    if (!ranking || (ranking->grade_count > 0 && !ranking->grades) ||
        (ranking->relevant_count > 0 && !ranking->relevant))
        return false;
    for (size_t i = 0; i < ranking->relevant_count; i++) {
        double grade = ranking->relevant[i];
        if (!(grade > 0 && grade < 1e100) || (i > 0 && grade > ranking->relevant[i - 1]))
            return false;
    }
    size_t found = 0;
    double gain_left = 0;
    for (size_t i = 0; i < ranking->grade_count; i++) {
        double grade = ranking->grades[i];
        if (!isfinite(grade) || (grade > 0 && found == ranking->relevant_count))
            return false;
        if (grade > 0)
            gain_left += ranking->relevant[found++] - grade;
        if (gain_left < 0 && -gain_left > 1e-9 * ranking->relevant[0])
            return false;
    }
    return true;
}

static double discounted(double grade, size_t index)
{
    return grade / log2((double)index + 2);
}

passgap_status passgap_ranked_curve(const passgap_ranking *ranking, const uint64_t *ks,
                                    size_t k_count, passgap_ranked_point *points)
{
    if (!points || !are_ks(ks, k_count) || !is_ranking(ranking))
        return PASSGAP_ERROR_ARGUMENT;
    size_t seen = 0;
    size_t ideal_seen = 0;
    double found = 0;
    double gain = 0;
    double ideal_gain = 0;
    for (size_t i = 0; i < k_count; i++) {
        for (; seen < ks[i] && seen < ranking->grade_count; seen++) {
            if (ranking->grades[seen] > 0) {
                found++;
                gain += discounted(ranking->grades[seen], seen);
            }
        }
        for (; ideal_seen < ks[i] && ideal_seen < ranking->relevant_count; ideal_seen++)
            ideal_gain += discounted(ranking->relevant[ideal_seen], ideal_seen);
        points[i] = (passgap_ranked_point){.k = ks[i]};
        if (found > 0)
            points[i] = (passgap_ranked_point){ks[i], 1, found / (double)ks[i],
                                               found / (double)ranking->relevant_count,
                                               fmin(gain / ideal_gain, 1)};
    }
    return PASSGAP_OK;
}

passgap_status passgap_average_precision(const passgap_ranking *ranking, double *result)
{
    if (!result || !is_ranking(ranking))
        return PASSGAP_ERROR_ARGUMENT;
    double found = 0;
    double total = 0;
    for (size_t i = 0; i < ranking->grade_count; i++)
        if (ranking->grades[i] > 0)
            total += ++found / (double)(i + 1);
    *result = found > 0 ? total / (double)ranking->relevant_count : 0;
    return PASSGAP_OK;
}

passgap_status passgap_reciprocal_rank(const passgap_ranking *ranking, double *result)
{
    if (!result || !is_ranking(ranking))
        return PASSGAP_ERROR_ARGUMENT;
    size_t i = 0;
    while (i < ranking->grade_count && ranking->grades[i] <= 0)
        i++;
    *result = i < ranking->grade_count ? 1 / (double)(i + 1) : 0;
    return PASSGAP_OK;
}
