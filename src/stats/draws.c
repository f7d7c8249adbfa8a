#include "stats/draws.h"

#include "stats/hypergeometric.h"

/* The complement is summed term by term, since 1 - product would lose a rare event's digits. */
static void extend(Streak *streak, uint64_t n, uint64_t from, uint64_t to)
{
    if (streak->wanted == n)
        return;
    for (uint64_t k = from; k < to && k <= streak->wanted && streak->holds.total > NEGLIGIBLE;
         k++) {
        double left = (double)(n - k);
        double breaks = (double)(n - streak->wanted) / left;
        sum_add(&streak->broken, streak->holds.total * breaks);
        /* Over a million factors near 1, the rounding of a plain product would add up. */
        if (breaks < 0.01)
            sum_add(&streak->holds, -streak->holds.total * breaks);
        else
            streak->holds = (Sum){streak->holds.total * ((double)(streak->wanted - k) / left), 0};
    }
}

static Chance streak_chance(const Streak *streak, uint64_t n, uint64_t k)
{
    if (streak->wanted == n)
        return (Chance){1, 0};
    if (k > streak->wanted)
        return (Chance){0, 1};
    if (k == 1)
        return (Chance){(double)streak->wanted / (double)n, streak->broken.total};
    double holds = streak->holds.total > NEGLIGIBLE ? streak->holds.total : 0;
    double broken = holds < 0.25 ? 1 - holds : streak->broken.total;
    return (Chance){strictly_inside(holds), strictly_inside(broken)};
}

void passgap_draws_advance(Draws *draws, uint64_t k)
{
    extend(&draws->passes, draws->n, draws->k, k);
    extend(&draws->failures, draws->n, draws->k, k);
    draws->k = k;
}

Chance passgap_draws_any(const Draws *draws, double parameter)
{
    (void)parameter;
    return chance_not(streak_chance(&draws->failures, draws->n, draws->k));
}

Chance passgap_draws_all(const Draws *draws, double parameter)
{
    (void)parameter;
    return streak_chance(&draws->passes, draws->n, draws->k);
}

Chance passgap_draws_gap(const Draws *draws, double parameter)
{
    if (draws->k == 1)
        return (Chance){0, 1};
    Chance any = passgap_draws_any(draws, parameter);
    Chance all = passgap_draws_all(draws, parameter);
    /* Of the two equal differences, take the one between the smaller numbers. */
    double gap = all.yes < any.no ? any.yes - all.yes : all.no - any.no;
    return (Chance){gap, any.no + all.yes};
}

Chance passgap_draws_share(const Draws *draws, double tau)
{
    return passgap_urn_share((Urn){draws->n, draws->passes.wanted, draws->k}, tau);
}

typedef struct {
    uint64_t half;
    double beyond, total;
} Excess;

static void add_excess(void *context, uint64_t count, double weight)
{
    Excess *excess = context;
    excess->beyond += count > excess->half ? weight * (double)(count - excess->half) : 0;
    excess->total += weight;
}

/* The sum of the chances of at least i passes, for each i past the half, is the mean excess. */
Chance passgap_draws_upper_half(const Draws *draws, double parameter)
{
    (void)parameter;
    Excess excess = {(draws->k + 1) / 2, 0, 0};
    passgap_urn_visit((Urn){draws->n, draws->passes.wanted, draws->k}, add_excess, &excess);
    double value = 2 * excess.beyond / (excess.total * (double)draws->k);
    return (Chance){value, 1 - value};
}
