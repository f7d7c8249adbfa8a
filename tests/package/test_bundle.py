"""The archive, and the action that installs it."""
import os
import re
import shutil
import subprocess
from pathlib import Path

from support import AGENTS, BUILD, ROOT, Case, snapshot


class Bundle(Case):
    def setUp(self):
        super().setUp()
        os.mkdir("passgap")
        self.tool("tar", "-xzf", *BUILD.glob("dist/*.tar.gz"), "-C", "passgap", "--strip-components", "1")

    def action(self, step, **inputs):
        variables = {"RUNNER_TEMP": os.getcwd(), "GITHUB_OUTPUT": "outputs", "GITHUB_PATH": "path", "INPUT_TITLE": "",
                     "INPUT_ACCEPT": "false", "GITHUB_STEP_SUMMARY": "summary.md", **inputs}
        return subprocess.run([ROOT / "scripts/action", step], env={**os.environ, **variables}, capture_output=True).returncode

    def test_it_takes_only_glibc_from_the_system(self):
        outside = re.findall(rf"(\S+) => (?!{re.escape(os.getcwd())})", self.tool("ldd", Path("passgap/bin/passgap").resolve()))
        self.assertLessEqual(set(outside), {"libc.so.6", "libm.so.6"})
        self.assertLessEqual({"libcairo2", "libcsv3", "fonts-inter"}, set(os.listdir("passgap/share/doc/passgap/licences")))

    def test_it_draws_the_builds_pictures(self):
        os.symlink("passgap/bin/passgap", "link")
        for preset in ([], ["--preset", "icml"]):
            for name, program in [("built", BUILD / "passgap"), ("linked", "./link"), ("wheel", os.environ["PASSGAP"])]:
                self.tool(program, "report", AGENTS, "--baseline", "alder-8b", "-o", name, *preset)
            self.assertTrue(snapshot("built") == snapshot("linked") == snapshot("wheel"))

    def test_the_actions_inputs_stay_text(self):
        hostile = "$(touch hit) `touch hit` ' --json"
        shutil.rmtree("passgap")
        self.assertEqual([self.action("place"), self.action("build")], [0, 0])
        self.assertRegex(self.read("outputs"), rf"^folder={re.escape(os.getcwd())}/passgap\nkey=passgap-\S+-[0-9a-f]{{20}}\n$")
        args = f"'{AGENTS}' --format json --meta 'a=$(touch hit)'\n--history history --require "
        self.assertEqual(self.action("report", INPUT_ARGS=args + "pass@1>=0", INPUT_TITLE=hostile, INPUT_ACCEPT="true"), 0)
        self.assertRegex(self.read("summary.md"), "(?s)touch hit.*--json.*Passed")
        self.assertIn("accepted", self.read(next(Path("history").glob("*.csv"))))
        self.assertEqual(self.action("report", INPUT_ARGS=args + "pass@1>=1"), 1)
        self.assertEqual(sorted(os.listdir()), ["history", "output", "outputs", "passgap", "passgap-args", "path", "summary.md"])

    def test_the_manuals_workflows_pass_actionlint(self):
        self.tool("git", "init", "--quiet")
        self.write("own/action.yml", self.read(ROOT / "action.yml"))
        for page in ("release", "nightly"):
            workflow = re.search(r"```yaml\n(.*?)```", self.read(ROOT / f"docs/{page}.md"), re.S)[1]
            self.write(f".github/workflows/{page}.yml", re.sub(r"OWNER/passgap@\S+", "./own", workflow))
        self.tool("actionlint")
