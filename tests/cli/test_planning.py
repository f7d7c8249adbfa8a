"""calc, sla and rank."""
from support import A, Case, codes, counts_log, json_lines, point


class Planning(Case):
    def test_calc_draws_the_gap_between_the_bars(self):
        some, gap, every = self.passgap("calc --rate 70% -k 3").stdout.splitlines()[2:5]
        self.assertRegex(some + gap + every, r"97\.3%.*63\.0.*34\.3%")
        self.assertEqual((gap.index("├"), gap.index("┤")), (every.rindex("█") + 1, some.rindex("█")))

    def test_calc_from_counts_shows_the_what_if_beside(self):
        self.assertRegex(self.passgap("calc -n 100 -c 70 -k 3").stdout, r"(?s)97\.5%.*33\.9%.*what-if.*97\.3%")

    def test_sla_without_k_is_a_table(self):
        for flags, rows in [("", 10), ("--max-k 5000", 13)]:
            self.assertEqual(self.passgap(f"sla --target 99% {flags}").stdout.count("%\n"), rows)

    def test_sla_says_what_stands_in_the_way(self):
        for passes, words in [(A, "2 of 10 problems never passing"), ([10] * 50, "needs 368"),
                              ([10] * 50, "at least 10"), ([6] * 400, "takes retries")]:
            self.assertIn(words, self.passgap("sla --target 99%", self.write("log.csv", counts_log(passes))).stdout)

    def test_368_flawless_problems_assure_99_percent(self):
        for problems, assured in [(367, None), (368, 10)]:
            run = self.json("sla --target 99%", self.write("log.csv", counts_log([10] * problems)))["runs"][0]
            self.assertEqual(run["max_k_all"], {"estimate": 10, "assured": assured})

    def test_sla_leads_with_what_was_measured(self):
        self.write("log.csv", counts_log(A, n=300))
        self.assertRegex(self.passgap("sla --target 50% -k 3 log.csv").stdout, r"^`log` measures pass\^3")
        self.assertIsNone(point(self.json("sla --target 50% -k 1000 log.csv")["runs"][0], 1000)["gap"])
        self.passgap("report --target 50% -k 1000 log.csv --format md,svg")


class Rank(Case):
    def rank(self, line):
        return self.json(f"rank --format md,csv,tex {line}")

    def test_trec_with_ties_and_missing_queries(self):
        self.write("run.trec", "q1 Q0 a 1 2.0 t\nq1 Q0 b 2 2.0 t\nq9 Q0 a 1 1.0 t\n")
        result = self.rank(f"run.trec --qrels {self.write('qrels', 'q1 0 a 1' + chr(10) + 'q2 0 a 1')}")
        run = result["runs"][0]
        self.assertEqual((run["queries"], run["mrr"]["value"]), (2, 0.25))
        self.assertEqual(codes(result), ["unjudged_queries", "missing_queries"])
        self.assertIn("| `q2` | none | 0 | 1 |", self.read("output/report.md"))

    def test_a_table_of_two_runs_in_which_rank_wins(self):
        self.write("t.csv", "model,query,item,rank,score,relevant\n"
                   "x,q,a,1,0,1\nx,q,b,2,9,0\ny,q,a,2,9,1\ny,q,b,1,0,0\n")
        result = self.rank("t.csv")
        self.assertEqual([run["mrr"]["value"] for run in result["runs"]], [1, 0.5])
        self.assertIn("retrieved_only", codes(result))

    def test_lists(self):
        self.write("l.jsonl", json_lines([{"query": 1, "predictions": ["a,b", 7], "relevant": [7, "c"]}]))
        found = point(self.rank("l.jsonl -k 4")["runs"][0], 4)
        self.assertEqual((found["precision_at_k"]["value"], found["recall_at_k"]["value"]), (0.25, 0.5))

    def test_queries_restart_in_each_dataset(self):
        self.write("t.csv", "dataset,query,item,rank,relevant\nx,1,a,1,0\nx,1,b,2,1\ny,1,c,1,1\n")
        self.assertEqual(self.rank("t.csv")["runs"][0]["mrr"]["value"], 0.75)

    def test_trial_columns_rank_by_their_number(self):
        self.write("t.csv", "task_id,trial_1,trial_10,trial_2\na,0,1,0\n")
        self.assertAlmostEqual(self.rank("t.csv")["runs"][0]["mrr"]["value"], 1 / 3)

    def test_ids_written_differently_get_a_note(self):
        self.write("l.jsonl", json_lines([{"text": "x" * 9000, "query": 1, "predictions": [1.0], "relevant": [1]}]))
        self.assertIn("no_hits", codes(self.rank("l.jsonl")))

    def test_attempts(self):
        self.write("log.csv", "task_id,attempt,passed\na,10,1\na,9,error\nb,1,1\n")
        for flags, first in [("", 0.5), ("--unscored drop", 1), ("--min-samples 2", 0)]:
            run = self.rank(f"log.csv {flags}")["runs"][0]
            self.assertEqual((point(run, 1)["success_at_k"]["value"], run["map"]), (first, None))

    def test_refusals(self):
        self.refused(f"rank {self.write('c.csv', counts_log(A))}", "counts")
        self.write("t.csv", "query,item,rank,relevant\nq,a,1,1\nq,a,2,0\n")
        self.refused("rank t.csv", "t.csv:3:", "twice")
        self.write("l.jsonl", json_lines([{"query": 1, "predictions": ["a", "b"], "relevant": [True, False]}]))
        self.refused("rank l.jsonl", "where ids belong")
        self.write("run.trec", "q Q0 a 1 1 t\n")
        self.refused("rank run.trec", "--qrels", status=2)
