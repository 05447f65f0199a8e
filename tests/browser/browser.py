"""Headless Chromium, on pages that the program writes."""
import os
import shutil
import sys
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
from program import ProgramTest  # noqa: E402

FLAGS = "headless disable-gpu no-first-run disable-background-networking disable-component-update disable-sync"


class BrowserTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS.split() + ["force-prefers-reduced-motion"] + ["no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(f"--{flag}")
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        # Errors of scripts land here, and so does any request, which the page's policy refuses.
        self.assertEqual([entry for entry in self.browser.get_log("browser") if entry["level"] == "SEVERE"], [])

    def open(self, *arguments, address="", size=(1200, 800)):
        self.call(*arguments, "-o", "page.html")
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})
        self.visit(address)

    def visit(self, address):
        self.browser.get("about:blank")
        self.browser.get((self.folder / "page.html").as_uri() + address)

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(found => found.textContent)", selector)

    def press(self, label):
        self.browser.find_element(By.XPATH, f"//button[.='{label}' or span='{label}']").click()

    def type(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            self.assertLess(time.monotonic(), deadline, self.texts("#view"))
            time.sleep(0.01)

    def shows(self, text):
        self.until(lambda: text in self.texts("#view")[0].replace("\u2068", "").replace("\u2069", ""))

    def address(self):
        return self.browser.execute_script("return decodeURIComponent(location.hash)")
