"""Logs, histories and outputs keep what was put into them."""
import os
import tempfile
import unittest
from xml.etree import ElementTree

from support import A, B, Case, codes, counts_log, table

STORED = "run,dataset,group,problem,n,c,unscored,cost,flags".split(",")


class NothingLost(Case):
    def setUp(self):
        super().setUp()
        self.write("a.csv", counts_log(A))
        self.write("b.csv", counts_log(B))

    def test_no_log_is_written_to(self):
        os.link("a.csv", "a.svg")
        for line in ["report a.csv --summary a.csv", "report b.csv --baseline a.csv --summary ./a.csv",
                     "plot curves a.csv -o a.svg"]:
            self.refused(line, "never writes", status=2)
        self.assertEqual(self.read("a.csv"), counts_log(A))

    def test_a_report_on_part_of_its_own_counts_keeps_them(self):
        self.report("a.csv b.csv")
        counts = self.read("output/counts.csv")
        self.assertEqual(len(self.report("output --where run=a")["runs"]), 1)
        self.assertEqual(self.read("output/counts.csv"), counts)

    def test_two_jobs_under_one_label(self):
        for label in (1, 2):
            for name in "ab":
                result = self.report(f"{name}={name}.csv --history h --label {label} --baseline previous")
        self.assertEqual(self.counts("h/1.csv").keys(), self.counts("a.csv b.csv").keys())
        self.assertEqual([(one["run"], one["baseline"]) for one in result["comparisons"]], [("b", "b")])

    def test_a_smoke_test_is_no_baseline(self):
        self.write("smoke.csv", counts_log([0]))
        for label, log in enumerate(["a.csv", "smoke.csv", "b.csv"]):
            result = self.report(f"m={log} --history h --label {label}", *["--baseline", "previous"][:label // 2 * 2])
        self.assertEqual(result["comparisons"][0]["baseline_label"], "0")

    def test_shards_are_a_retry_loop_only_if_all_say_so(self):
        self.write("1.csv", table([STORED, ("m", "", "", "a", 2, 1, 0, "", "retry")]))
        self.write("2.csv", table([STORED, ("m", "", "", "b", 3, 3, 0, "", "")]))
        self.assertTrue(self.json("tally 1.csv")["runs"][0]["retry"])
        self.assertFalse(self.json("tally 1.csv 2.csv")["runs"][0]["retry"])

    def test_the_cost_of_a_problem_goes_with_it(self):
        self.write("log.csv", "id,passed,cost\na,1,1\na,0,1\nb,1,100\n")
        self.assertEqual(self.report("log.csv --min-samples 2")["runs"][0]["cost_per_correct"], 2)

    def test_metrics_has_the_k_of_the_sla(self):
        k = self.report("a.csv --target 70%")["runs"][0]["min_k_any"]["estimate"]
        self.assertIn(f"a,,,,min_k_any.estimate,{k},{k},,", self.read("output/metrics.csv"))

    def test_junit_has_a_case_without_gates(self):
        self.passgap("report a.csv --format junit")
        self.assertEqual(len(ElementTree.parse("output/junit.xml").findall(".//testcase")), 1)

    def test_a_flag_given_twice_is_said(self):
        self.assertIn("unused_flag", codes(self.report("a.csv -o x -o y")))

    def test_a_trend_by_dataset(self):
        for label in (1, 2):
            self.report(f"--dataset x m=a.csv --dataset y m=b.csv --history h --label {label}")
        self.assertIn("Each dataset has 10 problems", self.json("plot trend --history h --panels dataset -o f.svg")["caption"])

    @unittest.skipUnless(os.access("/dev/shm", os.W_OK), "needs a second file system")
    def test_charts_on_another_file_system(self):
        with tempfile.TemporaryDirectory(dir="/dev/shm") as other:
            os.mkdir("output")
            os.symlink(other, "output/charts")
            for _ in range(2):
                self.passgap("report a.csv --format md,svg")
            self.assertIn("gap.svg", os.listdir(other))
