"""A browser, on pages that the program writes. WORDGRAPH_BROWSER names it: chromium, firefox or webkit."""
import html
import os
import shutil
import sys
import tempfile
import time
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
from program import ProgramTest  # noqa: E402

BROWSER = os.environ.get("WORDGRAPH_BROWSER", "chromium")
FLAGS = "headless disable-gpu no-first-run disable-background-networking disable-component-update disable-sync"
# Put before the page's own scripts. A request would land here too, since the page's policy refuses it.
WATCH = """<script>window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));</script>"""

only_in_chromium = unittest.skipUnless(BROWSER == "chromium", "needs Chromium's own protocol")


def start_chromium(downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in FLAGS.split() + ["force-prefers-reduced-motion"] + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    options.add_experimental_option("prefs", {"download.default_directory": downloads,
                                              "profile.default_content_setting_values.automatic_downloads": 1})
    return webdriver.Chrome(service=webdriver.chrome.service.Service(shutil.which("chromedriver")), options=options)


def start_firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", downloads)
    options.set_preference("browser.download.alwaysOpenPanel", False)
    service = webdriver.firefox.service.Service(shutil.which("geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


def start_webkit(_downloads):
    """It needs a display, such as xvfb-run gives."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(executable_path=shutil.which("WebKitWebDriver"), options=options)


class BrowserTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.downloads = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        start = {"chromium": start_chromium, "firefox": start_firefox, "webkit": start_webkit}[BROWSER]
        cls.browser = start(str(cls.downloads))
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.set_window_size(1260, 950)

    def setUp(self):
        super().setUp()
        self.browser.get("about:blank")
        self.until(lambda: self.run_script("return innerWidth") > 1000)

    def tearDown(self):
        self.check_faults()

    def check_faults(self):
        self.assertEqual(self.run_script("return window.faults ?? []"), [])

    def run_script(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def open(self, *arguments, address="", size=None):
        self.call(*arguments, "-o", "page.html")
        page = self.folder / "page.html"
        page.write_text(page.read_text(encoding="utf-8").replace("<body>", "<body>" + WATCH, 1), encoding="utf-8")
        self.size = size
        self.visit(address)

    def visit(self, address):
        self.check_faults()
        self.browser.get("about:blank")
        if self.size:
            # No desktop browser has a window as narrow as a phone.
            self.enter_frame(f'src="page.html{html.escape(address)}"', self.size)
        else:
            self.browser.get((self.folder / "page.html").as_uri() + address)

    def show_as_a_notebook_does(self):
        page = html.escape((self.folder / "page.html").read_text(encoding="utf-8"))
        self.enter_frame(f'sandbox="allow-scripts allow-forms" srcdoc="{page}"', (1000, 640))

    def enter_frame(self, attributes, size):
        host = self.folder / "host.html"
        host.write_text(f'<meta charset="utf-8"><iframe width="{size[0]}" height="{size[1]}" {attributes}></iframe>',
                        encoding="utf-8")
        self.browser.get(host.as_uri())
        self.browser.switch_to.frame(0)

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.run_script(
            "return [...document.querySelectorAll(arguments[0])].map(found => found.textContent)", selector)

    def is_on_screen(self, selector):
        return self.run_script("""return [...document.querySelectorAll(arguments[0])].map(found => {
            const { left, right, top, bottom } = found.getBoundingClientRect();
            return [[left + 5, top + 5], [right - 5, bottom - 5]].every(
                (corner) => document.elementsFromPoint(...corner).includes(found));
        })""", selector)

    def press(self, label):
        self.browser.find_element(By.XPATH, f"//button[.='{label}' or span='{label}']").click()

    def type(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, self.texts("#view, .result, .messages"))
            time.sleep(0.01)

    def view(self):
        return self.texts("#view")[0].replace("\u2068", "").replace("\u2069", "")

    def shows(self, text):
        self.until(lambda: text in self.view())

    def address(self):
        return self.run_script("return decodeURIComponent(location.hash)")
