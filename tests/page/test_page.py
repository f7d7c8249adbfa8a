"""report.html in headless Chromium. Screenshots go to page/ in the build folder."""
import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from support import AGENTS, BUILD, Case, table

CANDIDATE = f"{AGENTS} --where model!=alder-8b --where model!=dogwood-3b --baseline birch-70b --max-drop 2%"
HOSTILE = ["<script>window.hit=1</script>", "<img src=x onerror=window.hit=1>", "</td></table>&amp;", '" onclick="window.hit=1',
           "javascript:window.hit=1", "x" * 300]


class Page(Case):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update",
                     "--hide-scrollbars", *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
            options.add_argument(flag)
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)
        (BUILD / "page").mkdir(exist_ok=True)

    def open(self, line, width=1100, scheme="light", scripts=True, unfold=True):
        self.passgap(f"report --format html {line}", status=None)
        emulate = self.browser.execute_cdp_cmd
        emulate("Emulation.setDeviceMetricsOverride", {"width": width, "height": 1000, "deviceScaleFactor": 1, "mobile": False})
        emulate("Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": scheme}]})
        emulate("Emulation.setScriptExecutionDisabled", {"value": not scripts})
        self.browser.get(Path("output/report.html").resolve().as_uri())
        emulate("Emulation.setScriptExecutionDisabled", {"value": False})
        if unfold:
            self.browser.execute_script("document.querySelectorAll('details').forEach((fold) => { fold.open = true; })")

    def tearDown(self):
        self.browser.save_screenshot(str(BUILD / "page" / f"{self._testMethodName[5:]}.png"))
        self.assertEqual(self.browser.get_log("browser"), [])

    def value(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def column(self, title):
        titles = self.value("[...document.querySelectorAll('#every-problem th')].map((head) => head.textContent)")
        selector = f"#every-problem td:nth-child({titles.index(title) + 1})"
        return self.value(f"[...document.querySelectorAll('{selector}')].map((cell) => cell.textContent)")

    def sort_by(self, title):
        next(button for button in self.all("#every-problem th button") if button.text == title).click()

    def test_first_screen(self):
        """Its screenshot stands in the README."""
        self.open(f"{CANDIDATE} --title 'Release candidate (synthetic)'", width=900, unfold=False)
        self.assertLess(self.value("document.querySelector('table').getBoundingClientRect().bottom"), 700)

    def test_sort(self):
        self.open(CANDIDATE)
        for descends in (False, True):
            self.sort_by("Change")
            changes = [float(text.split()[0].replace("−", "-")) for text in self.column("Change")]
            self.assertEqual(changes, sorted(changes, reverse=descends))
            self.assertGreater(len(set(changes)), 3)

    def test_filter(self):
        self.open(CANDIDATE)
        everything = list(zip(self.column("Dataset"), self.column("Status")))
        Select(self.all("select[aria-label=Dataset]")[0]).select_by_visible_text("coding")
        Select(self.all("select[aria-label=Status]")[0]).select_by_visible_text("flaky")
        self.assertCountEqual(zip(self.column("Dataset"), self.column("Status")),
                              [row for row in everything if row[0] == "coding" and "flaky" in row[1]])
        wanted = self.column("Problem")[2]
        self.all("input[type=search]")[0].send_keys(wanted.upper())
        self.assertEqual(self.column("Problem"), [wanted])

    def test_phone(self):
        for line in (AGENTS, CANDIDATE):
            self.open(line, width=390)
            self.assertEqual(self.value("document.documentElement.scrollWidth"), 390)
            self.assertEqual(self.value("[...document.querySelectorAll('div:not(#every-problem)')]"
                                        ".filter((box) => box.scrollWidth > box.clientWidth + 1).length"), 0)

    def test_dark(self):
        self.open(CANDIDATE, scheme="dark")
        ink, paper = (sum(self.value(f"getComputedStyle(document.body).{name}.match(/\\d+/g).slice(0, 3).map(Number)"))
                      for name in ("color", "backgroundColor"))
        self.assertGreater(ink - paper, 500)

    def test_without_scripts(self):
        self.open(CANDIDATE, scripts=False)
        self.assertEqual((len(self.column("Problem")), self.all("button, input, select")), (100, []))
        self.assertEqual([link.text for link in self.all("nav a")[1:]], [heading.text for heading in self.all("h2")])
        self.assertLess(Path("output/report.html").stat().st_size, 1_000_000)

    def test_hostile_names(self):
        rows = [(run, name, name, trial, (trial + i) % 3 == 0, name) for run in HOSTILE[:2]
                for i, name in enumerate(HOSTILE) for trial in range(4)]
        self.write("log.csv", table([("model", "category", "task_id", "trial", "passed", "failure_reason"), *rows]))
        self.open("log.csv --link https://example.org/{problem} --meta '<b>=<i>'", width=390)
        self.sort_by("Problem")
        self.assertEqual(set(self.column("Problem")), set(HOSTILE))
        self.assertEqual(self.value("[window.hit, document.scripts.length, document.documentElement.scrollWidth]"),
                         [None, 1, 390])
        for address in self.value("[...document.links].map((link) => link.getAttribute('href'))"):
            self.assertRegex(address, r"^(#[\w-]+|https://example\.org/[\w%.-]+)$")

    def test_many_problems(self):
        self.write("log.csv", table([("task_id", "n", "c"), *((f"task-{i}", 4, i % 5) for i in range(25000))]))
        self.open("log.csv")
        self.assertEqual((len(self.column("Problem")), self.all("output")[0].text), (200, "25,000 of 25,000"))
        self.sort_by("Problem")
        self.sort_by("Problem")
        self.assertEqual(self.column("Problem")[0], "task-24999")
        self.all("input[type=search]")[0].send_keys("task-1234")
        self.assertEqual(len(self.column("Problem")), 11)
