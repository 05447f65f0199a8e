"""The rows for wordgraph.html, in headless Chromium."""
import os
import statistics
import time
from pathlib import Path
from typing import Any

from selenium.webdriver.common.by import By

from explorer import chromium
from measure import seconds, show, table, timed
from rows import INSANE, ONE_THREAD, Rows, require

TASK = ".task:not([hidden])"
# Answers when some element with this selector has that text.
WAIT = """
const [selector, text, answer] = arguments;
const look = () => [...document.querySelectorAll(selector)].some((one) => one.textContent.includes(text)) && !answer();
const observer = new MutationObserver(() => look() && observer.disconnect());
if (!look()) observer.observe(document.body, { subtree: true, childList: true, attributes: true });
"""
# Scrolls for 120 frames, and answers with the milliseconds between them.
SCROLL = """
const [table, answer, times] = [arguments[0], arguments[1], []];
table.scrollIntoView();
requestAnimationFrame(function frame(now) {
  table.scrollTop = 50000 * times.push(now);
  if (times.length <= 120) requestAnimationFrame(frame);
  else answer(times.slice(1).map((time, at) => time - times[at]));
});
"""


class PageRows(Rows):
    def page(self) -> None:
        file = Path(os.environ["WORDGRAPH_PAGE"])
        size = file.stat().st_size / 1e6
        self.report.row("size of `wordgraph.html`", show(size, "MB"), target="< 9 MB", met=size < 9)
        earlier = self.earlier.parent / "wordgraph.html"
        openings: dict[Path, list[float]] = {page: [] for page in (earlier, file) if page.exists()}
        jobs = []
        for page in [*openings] * 5:
            with chromium() as browser:
                browser.get("about:blank")
                time.sleep(2)  # The browser's own start is still busy.
                openings[page].append(timed(lambda: self.open_page(browser, page.as_uri()))[0])
                if page == file:
                    self.open_page(browser, file.as_uri() + "#stats", "Diameter")
                    jobs.append(timed(lambda: self.choose_insane(browser))[0])
        job, taken = "from opening it to the first result", statistics.median(openings[file])
        if earlier in openings:
            self.report.cost(job, taken, "1.2", statistics.median(openings[earlier]), 1.5)
        else:
            self.report.alone(job, taken, 2)
        program = seconds(self.ours("stats", INSANE, *ONE_THREAD))[0]
        self.report.cost("reading insane, and its `stats`", statistics.median(jobs), "the program on 1 thread",
                         program, 3)
        self.million_rows(file)

    def open_page(self, browser: Any, address: str, awaited: str = "cord") -> None:
        browser.get(address)
        browser.execute_async_script(WAIT, f"{TASK} .result", awaited)

    def choose_insane(self, browser: Any) -> None:
        browser.find_element(By.CSS_SELECTOR, "aside [type=file]").send_keys(str(INSANE))
        browser.execute_async_script(WAIT, f"{TASK} .repeat", INSANE.name)

    def million_rows(self, file: Path) -> None:
        with chromium() as browser:
            self.open_page(browser, file.as_uri() + "#stats", "Diameter")
            self.choose_insane(browser)
            edges = [cell.text for cell in browser.find_elements(By.CSS_SELECTOR, f"{TASK} td:nth-child(3)")]
            require(edges == [row["edges"] for row in table(self.ours("stats", INSANE))], "the page's stats")
            words = self.list_of("million.txt", (word + tail for word in self.column_of(INSANE) for tail in "xyz"))
            browser.get(file.as_uri() + "#words")
            browser.find_element(By.CSS_SELECTOR, "aside [type=file]").send_keys(str(words))
            browser.execute_async_script(WAIT, f"{TASK} .repeat", words.name)
            rows = browser.find_element(By.CSS_SELECTOR, f"{TASK} .toolbar strong").text
            shown = browser.find_element(By.CSS_SELECTOR, f"{TASK} .table")
            gaps = [gap / 1000 for gap in browser.execute_async_script(SCROLL, shown)]
            self.report.row(f"a frame while a table of {rows} scrolls",
                            f"median {show(statistics.median(gaps), 's')}, worst {show(max(gaps), 's')}")
            browser.find_element(By.CSS_SELECTOR, f"{TASK} th:nth-child(3) button").click()
            sorting = timed(lambda: browser.execute_async_script(WAIT, f"{TASK} .table:not([aria-busy])", ""))[0]
            self.report.alone("sorting that table by a number", sorting)
