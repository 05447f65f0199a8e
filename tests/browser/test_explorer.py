"""The explorer, by clicking and typing."""
import random
import unittest
from urllib.parse import quote

from selenium.webdriver import ActionChains, Keys

from browser import BrowserTest

CLASSIC = ["hot", "dot", "dog", "lot", "log", "cog", "zap", "cogs"]


class Explorer(BrowserTest):
    def picture(self):
        return self.browser.execute_script("return document.querySelector('canvas').toDataURL()")

    def test_ladders_and_counts_are_the_programs(self):
        for options in (("--length", 4), ("--length", "2-3", "--moves", "substitute,insert-delete,swap,anagram")):
            self.open("export", *options)
            words, draw = [row["word"] for row in self.json("words", *options)], random.Random(1)
            for _ in range(15):
                begin, target = draw.sample(words, 2)
                answer = self.json("ladder", begin, target, "--all", "--limit", 0, *options, status=None)
                self.visit(f"#from={quote(begin)}&to={quote(target)}")
                if not answer["ladders"]:
                    self.shows("No ladder")
                    continue
                self.shows(f"{answer['steps']} step")
                self.assertEqual(self.texts("#view p")[0].split()[0], f"{int(answer['count']):,}")
                for step, rungs in enumerate(zip(*answer["ladders"])):
                    self.assertEqual(set(self.texts(f".layers div:nth-of-type({step + 1}) bdi")), set(rungs))

    def test_hints_name_each_move_as_the_program_does(self):
        options = ("-w", self.file(["cold", "cord", "clod", "scold", "lodc"]), "--moves",
                   "substitute,insert-delete,swap,anagram")
        self.open("export", *options)
        for target, begin in [("cord", "cold"), ("clod", "cold"), ("scold", "cold"), ("cold", "scold"),
                              ("cold", "lodc")]:
            advice = self.text("hint", begin, "--target", target, *options).splitlines()[1]
            self.visit(f"#play={begin},{target}")
            self.press("Hint")
            self.shows(advice.strip().removesuffix(f" of {begin}").capitalize() + ".")

    def test_searching_walking_and_going_back_by_keyboard(self):
        self.open("export", "-w", self.file(CLASSIC))
        self.type("/")
        self.type("D")
        self.assertEqual(self.texts("[role=option]"), ["dot", "dog"])
        self.type(Keys.DOWN, Keys.DOWN, Keys.ENTER)
        self.shows("3 neighbours")
        self.assertEqual((self.address(), self.texts(".changes dt")), ("#word=dog", ["_og", "do_"]))
        self.assertEqual(self.texts(".changes mark"), ["c", "l", "t"])
        self.type(Keys.TAB)
        self.type(Keys.ENTER)
        self.until(lambda: self.texts("h2") == ["cog"])
        self.browser.back()
        self.until(lambda: self.texts("h2") == ["dog"])

    def test_the_map_takes_clicks_drags_touches_and_colours(self):
        self.open("export", "-w", self.file(CLASSIC), address="#word=zap")
        first = self.picture()
        self.visit("#word=zap")
        self.assertEqual(self.picture(), first)
        self.press("Ladder")
        self.shows("Type two words")
        # The word that was flown to is still in the middle.
        ActionChains(self.browser).move_to_element_with_offset(self.find("canvas"), 0, -10).click().perform()
        self.until(lambda: self.address() == "#from=zap&to=")

        def touch():
            for kind, points in (("Start", [{"x": 700, "y": 300}]), ("Move", [{"x": 750, "y": 350}]), ("End", [])):
                self.browser.execute_cdp_cmd(
                    "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
                )

        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setTouchEmulationEnabled", {"enabled": False})
        self.visit("")
        for move in (
            ActionChains(self.browser).drag_and_drop_by_offset(self.find("canvas"), 30, 20).perform,
            touch,
            lambda: self.find("canvas").send_keys(Keys.LEFT),
            self.find("#zoom-out").click,
            lambda: self.find("#color").send_keys("neigh"),
        ):
            before = self.picture()
            move()
            self.until(lambda: self.picture() != before)
        self.assertEqual((self.address(), self.texts("#legend span")), ("#color=degree", ["0", "2", "3"]))

    def test_it_says_why_there_is_no_ladder(self):
        self.open("export", "-w", self.file(CLASSIC), "--begin", "hit")
        for ends, why in (
            ("from=hit&to=cogs", "“hit” has 3 letters and “cogs” has 4"),
            ("from=hot&to=hit", "only begin"),
            ("from=hot&to=zap", "“hot” reaches 5 words, “zap” has no neighbour"),
            ("from=hot&to=hop", "“hop” is not among"),
        ):
            self.visit("#" + ends)
            self.shows(why)
        self.open("export", "-w", self.file(CLASSIC), "--around", "hot", "--depth", 1, address="#from=dot&to=lot")
        self.shows("within what is shown: 3 of the component’s 6 words")

    def test_a_game_on_a_phone(self):
        self.open("export", "-w", self.file(CLASSIC), "--begin", "hit", address="#play=hit,cog", size=(360, 700))
        self.shows("Par 4")
        self.assertEqual(self.browser.execute_script("return document.body.scrollWidth"), 360)
        self.find("#move").click()
        for word, reply in (
            ("dog", "changes 3 letters"),
            ("cogs", "has 4 letters, not 3"),
            ("hat", "not among"),
            ("HOT", "1 step so far"),
            ("hit", "not in the list"),
            ("lot", "2 steps so far"),
        ):
            self.type(word, Keys.ENTER)
            self.shows(reply)
        self.press("Undo")
        self.shows("1 step so far")
        self.press("Hint")
        self.shows("3 steps to go. Change letter 1.")
        self.press("Hint")
        self.shows("Try “dot”")
        for steps, word in enumerate(("lot", "dot", "dog", "cog"), 2):
            self.type(word, Keys.ENTER)
            self.shows(f"{steps} steps")
        self.shows("1 over par")
        self.assertEqual(self.address(), "#play=hit,cog&moves=HOT,lot,dot,dog,cog")

    def test_sounds_and_other_scripts(self):
        sounds = self.file(["sea S IY1", "see S IY1", "she SH IY1", "shoe SH UW1"])
        self.open("export", "-w", sounds, "--sounds", address="#from=see&to=/SH%20UW/")
        self.shows("2 steps")
        self.assertEqual((self.texts("mark"), self.texts(".layers bdi")), (["SH", "UW"], ["see", "she", "shoe"]))
        for words, options, marks in (
            (["사랑", "사람"], ("--letters", "jamo"), ["람"]),
            (["किता", "कोता"], (), ["को"]),
            (["שלום", "חלום"], ("--language", "he"), ["ח"]),
        ):
            self.open("export", "-w", self.file(words), *options, address=f"#word={quote(words[0])}")
            self.assertEqual(self.texts("mark"), marks)

    def test_words_are_only_text(self):
        words = ["</script>", "</scripT>", "<!--", "__proto__", "__proto_,", "a&b=c#%", "<img/src/onerror=x()>"]
        self.open("export", "-w", self.file(words), "--any-chars", "--case", "keep", "--title", "</title><b>")
        self.assertEqual((self.browser.title, self.texts("h1")), ("</title><b>", ["</title><b>"]))
        for word in words:
            self.find("#word").send_keys(Keys.CONTROL, "a", Keys.NULL, word, Keys.ENTER)
            self.until(lambda: self.texts("h2") == [word])
        self.visit("#play=__proto_%2C,__proto__&color=constructor&word=%")
        self.shows("Par 1")


if __name__ == "__main__":
    unittest.main()
