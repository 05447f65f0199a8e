"""wordgraph.html in a browser. WORDGRAPH_PAGE names the file, and WORDGRAPH the program to compare it with."""
import base64
import os
import shlex
import subprocess
import sys
import unicodedata
from pathlib import Path

from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

sys.path.append(str(Path(__file__).resolve().parents[1] / "browser"))
from browser import BROWSER, BrowserTest, WATCH  # noqa: E402

PAGE = Path(os.environ["WORDGRAPH_PAGE"]).read_text(encoding="utf-8")
TASK = ".task:not([hidden])"
LIST = "aside"
# With every digit of the numbers that are shown rounded, and without the marks between a ladder's words.
READ_TABLE = """return [...document.querySelectorAll(arguments[0] + " tr")].map(
    (row) => [...row.cells].map((cell) => cell.title || cell.textContent.replaceAll(" › ", " ")))"""
# WebKit's test browser asks where to save, so there the download is taken as it leaves the page.
CATCH_DOWNLOAD = """const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create(window.lastBlob = blob);
    window.downloads = {};
    HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => (downloads[this.download] = reader.result.split(",")[1]);
        reader.readAsDataURL(lastBlob);
    };"""
# Nor can it print, so there the rules for paper are applied to the screen.
AS_ON_PAPER = """dispatchEvent(new Event("beforeprint"));
    const rules = [...document.styleSheets[0].cssRules].filter((rule) => rule.media?.mediaText === "print");
    for (const rule of rules) rule.media.mediaText = "all";
    const sheet = document.querySelector(arguments[0] + " .sheet");
    const text = [getComputedStyle(document.querySelector(arguments[0] + " .result"), "::before").content,
                  document.body.innerText, sheet?.offsetHeight ? sheet.shadowRoot.lastChild.innerText : ""];
    for (const rule of rules) rule.media.mediaText = "print";
    return text.join("\\n").replace(/^none/, "");"""


class PageTest(BrowserTest):
    def start(self, address="", size=None):
        (self.folder / "page.html").write_text(PAGE.replace("<body>", "<body>" + WATCH, 1), encoding="utf-8")
        self.size = size
        self.run_script("try { sessionStorage.clear() } catch {}")
        self.visit(address)
        self.wait_for_list()

    def wait_for_list(self):
        self.until(lambda: "word" in self.count())
        self.settle()

    def count(self):
        return self.texts("#list-count")[0]

    def settle(self):
        self.until(lambda: not self.texts("#starting, [aria-busy], .progress:not([hidden])"))

    def go_to(self, *titles):
        for title in titles:
            self.browser.find_element(By.LINK_TEXT, title).click()
            self.until(lambda: title in self.texts("nav [aria-current=true]"))
            self.settle()

    def field(self, option, within=TASK):
        found = self.find(f"{within} [data-option={option}]")
        if self.run_script("return arguments[0].closest('details:not([open])') !== null", found):
            self.find(f"{within} form summary").click()
        return found

    def fill(self, within=TASK, **values):
        for name, value in values.items():
            field = self.field(name.replace("_", "-"), within)
            if isinstance(value, list):
                for box in field.find_elements(By.TAG_NAME, "input"):
                    if box.is_selected() != (box.get_property("value") in value):
                        box.click()
                continue
            control = field.find_element(By.CSS_SELECTOR, "textarea, select, input")
            if control.tag_name == "select":
                Select(control).select_by_value(value)
            elif value is True:
                control.click()
            else:
                control.clear()
                if value:
                    control.send_keys(value.replace("\n", Keys.ENTER))

    def paste(self, option, text, within=TASK):
        """A typed tab would leave the field."""
        self.run_script("""const [area, text] = arguments;
            area.dispatchEvent(new Event("paste", { bubbles: true }));
            area.value += text;
            area.dispatchEvent(new Event("input", { bubbles: true }));""",
                        self.field(option, within).find_element(By.TAG_NAME, "textarea"), text)

    def drop(self, *paths, onto=f"{LIST} [data-option=words]"):
        self.run_script("""const transfer = new DataTransfer();
            for (const [name, bytes] of arguments[1]) {
                transfer.items.add(new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], name));
            }
            const drop = new DragEvent("drop", { dataTransfer: transfer, bubbles: true, cancelable: true });
            arguments[0].dispatchEvent(drop);
            """, self.find(onto), [[path.name, path.read_bytes().decode("latin-1")] for path in paths])

    def use_list(self, *paths):
        self.drop(*paths)
        self.until(lambda: paths[-1].name in self.texts("#list-name")[0])
        self.settle()

    def click(self, label, within=TASK):
        button, = self.run_script("""return [...document.querySelectorAll(arguments[0])].filter(
            (one) => one.textContent === arguments[1] && one.offsetParent)""", f"{within} button", label)
        button.click()

    def run_task(self):
        self.click("Run")
        self.settle()

    def download(self, label, name):
        if BROWSER == "webkit":
            self.run_script(f"if (!window.downloads) {{ {CATCH_DOWNLOAD} }} downloads = {{}}")
            self.click(label)
            self.until(lambda: name in self.run_script("return downloads"))
            return base64.b64decode(self.run_script("return downloads")[name])
        self.click(label)
        saved = self.downloads / name
        self.until(lambda: list(self.downloads.iterdir()) == [saved] and saved.stat().st_size > 0)
        content = saved.read_bytes()
        saved.unlink()
        return content

    def printed(self):
        """The text that the browser's own Print gives."""
        if BROWSER == "webkit":
            return self.run_script(AS_ON_PAPER, TASK)
        paper = base64.b64decode(self.browser.print_page())
        text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=paper, stdout=subprocess.PIPE,
                              check=True).stdout.decode()
        return unicodedata.normalize("NFKC", text)  # Firefox joins f and i.

    def result(self):
        return self.texts(f"{TASK} .result")[0]

    def table(self):
        return self.run_script(READ_TABLE, TASK)

    def arguments(self):
        """Of the command that the page shows."""
        return shlex.split(self.texts(f"{TASK} .repeat code")[0])[1:]

    def save_pasted(self):
        """Under the names that the command has for them."""
        self.run_script("document.querySelector(arguments[0]).open = true", f"{TASK} .repeat")
        for label in self.texts(f"{TASK} .repeat button"):
            name = label.removeprefix("Save ")
            if "pasted" in name:
                (self.folder / name).write_bytes(self.download(label, name))

    def programs_table(self):
        self.save_pasted()
        arguments = self.arguments()
        arguments[arguments.index("--format") + 1] = "tsv"
        arguments.remove("--bom")
        return [line.split("\t") for line in self.text(*arguments, status=None).splitlines()]
