"""What a release promises. The files in stored/ may grow, but nothing in them may change."""
import json
import re
import shutil

from support import AGENTS, BUILD, ROOT, Case, point

STORED = ROOT / "tests/cli/stored"
EVERYTHING = "--baseline alder-8b --max-drop 2% --require each>=1 --target 90% --tau 0.5 --history h --label a"


def key_paths(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from key_paths(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from key_paths(inner, f"{path}[]")


class Compatibility(Case):
    def check(self, name, found):
        """Something new must be listed too, since it is promised from then on."""
        self.assertEqual(set(found), set(self.read(STORED / name).splitlines()))

    def test_flags(self):
        self.check("flags.txt", (
            f"{command} {flag}" for command in ("report", "plot", "table", "calc", "sla", "rank", "tally")
            for line in re.findall(r"^  (-\S+(?: --\S+)?)", self.passgap(f"{command} --help").stdout, re.M)
            for flag in line.split(", ")))

    def test_json_keys(self):
        documents = [self.report(f"{EVERYTHING} -k 3,11", AGENTS, status=1), self.json("calc -n 4 -c 1 -k 2"),
                     self.json("sla --target 90% -k 2", AGENTS), self.json("rank --format json", AGENTS),
                     self.json("rank --format json", self.write("t.csv", "query,item,rank,relevant\nq,a,1,1\n")),
                     self.json("tally", AGENTS), self.json("plot gap --rates 0.5 -o a.svg")]
        votes = self.write("votes.csv", "id,passed,said,rm\n" + "a,1,x,2\na,0,y,1\nb,1,x,2\nb,1,x,2\n")
        documents += [self.report("--col answer=said --col verifier=rm --require mg-pass@2>=0 --forecast 4", votes),
                      self.report("--where model!=alder-8b", AGENTS), self.json("table --by dataset", AGENTS),
                      self.report("--where model!=alder-8b --baseline birch-70b", AGENTS)]
        for night, passes in enumerate([99] * 7 + [0]):
            log = self.write("night.csv", f"id,n,c\na,99,{passes}\n" + "".join(f"{i},99,50\n" for i in range(99)))
            tonight = self.report(f"m={log} --history nights --label {night}")
        documents.append(tonight)
        self.check("json-keys.txt", (path for one in documents for path in key_paths(one, one["kind"])))

    def test_template_variables(self):
        self.write("t", "{{text}}")
        self.report(f"{EVERYTHING} --template t -o report", AGENTS, status=1)
        self.passgap("rank --format md --template t -o rank", AGENTS)
        self.check("template-variables.txt", (
            path for kind in ("report", "rank") for path in key_paths(json.loads(self.read(f"{kind}/report.md")), kind)))

    def test_exported_symbols(self):
        symbols = self.tool("nm", "-D", "--defined-only", "--format=just-symbols", BUILD / "libpassgap.so").split()
        self.check("symbols.txt", (symbol for symbol in symbols if not symbol.startswith("_")))

    def test_exit_codes(self):
        for status, flags in enumerate(["--require pass@1>=0", "--require pass@1>=1", "-k 0", "absent.csv"]):
            self.passgap(f"report --format json {flags}", AGENTS, status=status)

    def test_stored_counts_open_whole(self):
        self.assertEqual(self.passgap("tally", STORED / "counts.csv").stdout.encode(), (STORED / "counts.csv").read_bytes())
        first, second = self.report("", STORED / "counts.csv")["runs"]
        self.assertEqual([first[key] for key in ("name", "problems", "samples", "correct", "unscored", "cost_per_correct")],
                         ["=m, \"2\"", 3, 12, 6, 1, 0.5])
        self.assertEqual((second["incomplete"], second["retry"], second["cost_per_correct"]), (True, True, None))

    def test_a_history_with_reasons_and_measures_opens_whole(self):
        shutil.copytree(STORED / "history-1.1", "h")
        last = "h/2.csv"
        self.assertEqual(self.passgap("tally", last).stdout, self.read(last))
        result = self.report("--history h --label 3 --baseline previous -k 2", shutil.copy("h/1.csv", "log.csv"))
        run, = result["runs"]
        self.assertEqual((run["attributes"], run["reasons"]),
                         ({"model": "m", "stage": "a;b"}, [{"reason": "exit # = %", "samples": 1}]))
        self.assertEqual([point(run, 2)[key]["value"] for key in ("maj_at_k", "best_at_k")], [0.75, 0.5])
        self.assertEqual([(one["name"], one["before"], one["after"]) for one in result["comparisons"][0]["measures"]],
                         [("latency_s", 5, 2.5)])
        self.assertEqual([one["label"] for one in result["trend"]], ["1", "2", "3"])

    def test_later_columns_and_unknown_flags_are_ignored(self):
        self.write("log.csv", "run,dataset,group,problem,n,c,unscored,cost,flags,new\nlog,,,a,2,1,0,,novel,x\n"
                   "run,dataset,group,problem,n,c,unscored,cost\nlog,,,a,2,2,0,\n")
        self.assertEqual(self.counts("log.csv"), {"a": (4, 3, 0)})

    def test_a_stored_history_opens_whole(self):
        shutil.copytree(STORED / "history", "h")
        result = self.report("m=- --history h --label z --baseline previous", stdin=b"id,n,c\na,4,4\nb,4,4\n")
        self.assertEqual([(one["label"], one["failed"], point(one, 1)["pass_at_k"]["value"]) for one in result["trend"]],
                         [("2026-01-09", False, 0.5), ("v1/é 2", False, 0.75), ("v2", True, 0.125), ("z", False, 1)])
        self.assertEqual(result["comparisons"][0]["baseline_label"], "v1/é 2")
