"""The installed wheel, from Python."""
import datetime
import json
import os
import re
import shutil
import warnings
from importlib.metadata import requires, version
from pathlib import Path

import nbclient
import nbformat
import pandas as pd
import passgap
import polars as pl

from support import AGENTS, ROOT, Case, point

ROWS = [{"task_id": task, "passed": passed} for task, passed in [("a", True), ("a", False), ("é", True), ("é", None)]]


class Python(Case):
    def setUp(self):
        super().setUp()
        self.enterContext(warnings.catch_warnings())
        warnings.simplefilter("ignore", passgap.PassgapWarning)

    def test_every_kind_of_log_gives_the_commands_figures(self):
        wanted = self.report("", AGENTS)["runs"]
        frame = pd.read_csv(AGENTS)
        for log in (AGENTS, str(AGENTS), frame, frame.set_index(["model", "task_id"]), frame.to_dict("records"),
                    pl.read_csv(AGENTS), pl.scan_csv(AGENTS)):
            self.assertEqual(passgap.report(log, format="json")["runs"], wanted, type(log))

    def test_flags_take_numbers_lists_dicts_and_frames(self):
        report = passgap.report({"new": ROWS}, baseline=pd.DataFrame(ROWS), k=range(1, 3), unscored="drop", dataset="d",
                                meta={"a": "-b,c"}, require=["pass@1>=0.5", "pass@1>=0.8"], skip_bad_rows=True, title=None)
        self.assertEqual([gate["passed"] for gate in report["gates"]], [True, False])
        self.assertEqual((report.passed, report["meta"], report["comparisons"][0]["run"]), (False, {"a": "-b,c"}, "new"))
        self.assertEqual(point(report["runs"][0], 1)["pass_at_k"]["value"], 0.75)
        self.assertEqual(json.loads(json.dumps(report)), report)
        self.assertEqual(os.listdir(), [])

    def test_durations_are_seconds(self):
        rows = [{**row, "latency": datetime.timedelta(seconds=1.5)} for row in ROWS]
        for frame in (pd.DataFrame(rows), pl.DataFrame(rows)):
            self.assertEqual(passgap.table(frame, columns="latency")["runs"][0]["cells"][0]["value"], 1.5)

    def test_output_keeps_the_files(self):
        passgap.report(ROWS, output="out")
        figure = passgap.plot("gap", ROWS, output=Path("f.pdf"), y_range=(0, 1))
        self.assertIn("pass@1", passgap.table(ROWS, output="t.tex").markdown)
        self.assertEqual([Path(name).read_bytes()[:4] for name in ("out/charts/gap.png", "f.pdf", "t.tex")],
                         [figure.png[:4], b"%PDF", b"% Ne"])

    def test_errors_and_notes_keep_their_words(self):
        with self.assertRaisesRegex(passgap.PassgapError, "^data.jsonl.*--col") as caught:
            passgap.report([{"task_id": "a", "text": "b"}])
        self.assertEqual(caught.exception.status, 3)
        with self.assertRaisesRegex(passgap.PassgapError, "did you mean `--baseline`"):
            passgap.report(ROWS, basline="a")
        for call in (passgap.report, passgap.table):
            with self.assertWarnsRegex(passgap.PassgapWarning, "verdict|unscored") as caught:
                call(ROWS)
            self.assertEqual(caught.filename, __file__)

    def test_the_library(self):
        self.assertAlmostEqual(passgap.pass_at_k(10, 7, 3), 1 - 1 / 120, 15)
        self.assertAlmostEqual(passgap.pass_hat_k(*pd.Series([10, 7, 3]).to_numpy()), 35 / 120, 15)
        for counts in [(3, 4, 1), (3, 1, 4), (3, -1, 1), (2 ** 64 + 3, 1, 1)]:
            self.assertRaises(ValueError, passgap.pass_at_k, *counts)
        self.assertRaises(TypeError, passgap.pass_at_k, 3.5, 1, 1)
        self.assertEqual((passgap.__version__, requires("passgap")), (version("passgap"), None))

    def test_the_manuals_example_shows_itself_in_a_notebook(self):
        shutil.copytree(ROOT / "sample-data", "sample-data")
        setup, calls = re.search(r"```python\n(.*)\n\n(.*?)```", self.read(ROOT / "docs/python.md"), re.S).groups()
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, [f"{setup}\nreport", *calls.splitlines()])))
        nbclient.NotebookClient(notebook, kernel_name="python3").execute()
        self.assertEqual([set(cell.outputs[-1]["data"]) - {"text/plain"} for cell in notebook.cells],
                         [{"text/html"}, {"image/png"}, {"text/markdown"}, {"text/markdown"}, {"text/markdown"}, set()])
