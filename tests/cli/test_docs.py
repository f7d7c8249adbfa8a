"""The manual: its commands run, its samples read, its links lead somewhere, and it is complete."""
import os
import re
import shutil
import textwrap
from pathlib import Path

from support import PASSGAP, ROOT, Case, snapshot

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


class Docs(Case):
    def shell(self, script, **variables):
        path = f"{Path(PASSGAP).parent}{os.pathsep}{os.environ['PATH']}"
        self.tool("sh", "-ec", script, env={**os.environ, "PATH": path, **variables})

    def test_commands_and_workflows(self):
        """Blocks marked sh run as they stand; those marked bash install things or need other tools."""
        for page in PAGES:
            with self.subTest(page.name):
                shutil.copytree(ROOT / "sample-data", f"{page.stem}/sample-data")
                for script in blocks(page, "sh"):
                    self.shell(f"cd {page.stem}\n{script}")
                for workflow in blocks(page, "yaml"):
                    self.write(f"{page.stem}/args", textwrap.dedent(re.search(r"args: \|\n((?: {12}.*\n)+)", workflow)[1]))
                    self.shell(f"cd {page.stem}\npassgap report --config args --summary summary.md")
                    self.assertIn("Passed", self.read(f"{page.stem}/summary.md"))

    def test_the_readme_shows_what_the_terminal_does(self):
        shutil.copytree(ROOT / "sample-data", "sample-data")
        command, printed = re.fullmatch(r"\$ passgap ((?:.*\\\n)*.*)\n((?s:.*))", blocks(PAGES[0], "console")[0]).groups()
        self.assertEqual(self.passgap(command.replace("\\\n", "")).stdout, printed)

    def test_each_sample_is_one_pass_of_two(self):
        samples = [block for page in PAGES for block in blocks(page, "(?:csv|jsonl)")]
        self.assertEqual(len(samples), 6)
        for sample in samples:
            self.assertEqual(list(self.counts(self.write("log", sample)).values()), [(2, 1, 0)])

    def test_links(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", self.read(page)):
                path = page.parent / target if target else page
                self.assertTrue(path.exists(), f"{page.name}: {target}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", self.read(path).lower().replace(".", "").replace(",", ""), re.M)
                    self.assertIn(anchor, [heading.replace(" ", "-") for heading in headings])

    def test_every_flag_key_and_variable_is_documented(self):
        manual = "".join(map(self.read, PAGES))
        for command in ("report", "plot", "table", "calc", "sla", "rank", "tally"):
            for flag in re.findall(r"^  (?:-\w, )?(--[\w-]+)", self.passgap(f"{command} --help").stdout, re.M):
                self.assertRegex(manual, f"{flag}[ `]")
        for stored, page in [("json-keys.txt", "files.md"), ("template-variables.txt", "templates.md")]:
            words = set(re.findall(r"\w+", self.read(ROOT / "docs" / page)))
            names = re.findall(r"(?<!charts)(?<!meta)(?<!attributes)\.(\w+)", self.read(ROOT / "tests/cli/stored" / stored))
            self.assertEqual(set(names) - words, set())

    def test_the_codes_of_notes_are_listed(self):
        rows = re.findall(r'NOTE\(\w+, "(\w+)", (\w+), "(.*)"\)', self.read(ROOT / "src/base/note_kinds.h"))
        listed = re.findall(r"^\| `(\w+)` \| (\w+) \| (.*) \|$", self.read(ROOT / "docs/notes.md"), re.M)
        self.assertEqual([(code, gravity.lower(), meaning) for code, gravity, meaning in rows], listed)

    def test_the_sample_data_and_its_report_are_current(self):
        self.tool(ROOT / "scripts/synthetic.py", "sample", "sample-data")
        self.assertEqual(snapshot("sample-data"), snapshot(ROOT / "sample-data"))
        self.shell(self.read(ROOT / "scripts/demo").splitlines()[-1].replace("build/", ""))
        self.assertEqual(self.read("output/demo/report.md"), self.read(ROOT / "output/example/report.md"))
