"""The estimators against exact fractions, up to n = 10^6."""
from fractions import Fraction
from math import ceil, comb

from support import Case, point, table

TAUS = [Fraction(28, 100), Fraction(3, 4)]


def all_among(marked, n, k):
    """C(marked, k) / C(n, k), which is symmetric in k and n - marked."""
    few, many = sorted([k, n - marked])
    return Fraction(comb(n - many, few), comb(n, few))


def at_least(n, c, k, tau):
    needed = max(1, ceil(tau * k))
    return Fraction(sum(comb(c, i) * comb(n - c, k - i) for i in range(needed, k + 1)), comb(n, k))


class Exact(Case):
    def runs(self, n, passes, ks, flags=""):
        self.write("log.csv", table([("model", "id", "n", "c"), *((c, "a", n, c) for c in passes)]))
        runs = self.json(f"report log.csv --format csv {flags} -k", ",".join(map(str, ks)))["runs"]
        return {int(run["name"]): run for run in runs}

    def check(self, got, want, why):
        error = abs(Fraction(got["value"]) - want)
        self.assertLessEqual(error, max(want / 10 ** 12, Fraction(1, 10 ** 290)), why)
        self.assertEqual((got["value"] == 0, got["value"] == 1), (want == 0, want == 1), why)

    def test_both_metrics_and_the_gap(self):
        for n in (1, 2, 10, 200, 10 ** 4, 10 ** 6):
            passes = {c for c in (0, 1, 2, 7, n // 1000, n // 3, n - 7, n - 1, n) if 0 <= c <= n}
            ks = sorted({k for k in (1, 2, 5, 100, 1000) if k <= n})
            for c, run in self.runs(n, passes, ks).items():
                for k in ks:
                    some, every = 1 - all_among(n - c, n, k), all_among(c, n, k)
                    for key, want in [("pass_at_k", some), ("pass_hat_k", every), ("gap", some - every)]:
                        self.check(point(run, k)[key], want, (key, n, c, k))

    def test_a_million_steps_keep_their_digits(self):
        n, ks = 10 ** 6, [333333, 999990]
        runs = self.runs(n, [1, 5, n - 5, n - 1], ks)
        for k in ks:
            for few in (1, 5):
                self.check(point(runs[few], k)["pass_at_k"], 1 - all_among(n - few, n, k), (few, k))
                self.check(point(runs[n - few], k)["pass_hat_k"], all_among(n - few, n, k), (few, k))

    def test_g_pass(self):
        for n in (50, 10 ** 6):
            ks = [1, 4, 25, 50]
            for c, run in self.runs(n, [1, 14, n // 2, n - 3], ks, "--tau 0.28,0.75").items():
                for k in ks:
                    for got, tau in zip(point(run, k)["g_pass"], TAUS):
                        self.check(got, at_least(n, c, k, tau), (n, c, k, tau))
