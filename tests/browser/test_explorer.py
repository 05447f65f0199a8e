"""The explorer, by clicking and typing."""
import time
import unittest
from urllib.parse import quote

from selenium.webdriver import ActionChains, Keys

from browser import BrowserTest, only_in_chromium

CLASSIC = ["hot", "dot", "dog", "lot", "log", "cog", "zap", "cogs"]


class Explorer(BrowserTest):
    def picture(self):
        return self.run_script("return document.querySelector('canvas').toDataURL()")

    def test_ladders_are_stepped_through_and_traced(self):
        ladders = self.json("ladder", "cold", "warm", "--all")["ladders"]
        self.open("export", "--length", 4, address="#from=cold&to=warm")
        self.assertEqual(self.texts(".number"), ["", "1", "2", "3", "4"])
        self.assertEqual(self.run_script("return document.title"), "\u2068cold\u2069 to \u2068warm\u2069 · Word graph")
        shown = []
        for number, _ in enumerate(ladders, 1):
            self.shows(f"Ladder {number} of {len(ladders)}")
            shown.append(self.texts(".steps bdi"))
            self.find("#next").click()
        self.assertEqual(sorted(shown), ladders)
        self.find(".steps li:nth-child(3) .quiet").click()
        self.press("card")
        self.shows(f"{sum('card' in ladder for ladder in ladders)} through “card”")
        self.assertEqual((self.address(), self.texts(".steps bdi")[2]), ("#from=cold&to=warm&via=card", "card"))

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

    def click_the_middle(self):
        """Of the map above its legend, which is where a lone word is flown to."""
        ActionChains(self.browser).move_to_element_with_offset(
            self.find("canvas"), 0, -4 - self.find("#key").size["height"] // 2).click().perform()

    def settled_picture(self):
        pictures = [self.picture()]
        while len(pictures) < 4 or len(set(pictures[-4:])) > 1:
            time.sleep(0.1)
            pictures.append(self.picture())
        return pictures[-1]

    def test_the_map_takes_clicks_drags_keys_and_colours(self):
        self.open("export", "-w", self.file(CLASSIC), address="#word=zap")
        self.press("Ladder")
        self.shows("Type two words")
        self.click_the_middle()
        self.until(lambda: self.address() == "#from=zap&to=")
        self.visit("")
        for move in (
            ActionChains(self.browser).drag_and_drop_by_offset(self.find("canvas"), 30, 20).perform,
            lambda: self.find("canvas").send_keys(Keys.LEFT),
            self.find("#zoom-out").click,
            self.find("#color option[value=degree]").click,
        ):
            before = self.picture()
            move()
            self.until(lambda: self.picture() != before)
        self.assertEqual(("color=degree" in self.address(), self.texts("#legend span")), (True, ["0", "2", "3"]))

    @only_in_chromium
    def test_the_map_takes_touches(self):
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setTouchEmulationEnabled", {"enabled": False})
        self.open("export", "-w", self.file(CLASSIC))
        for kind, points in (("Start", [{"x": 700, "y": 300}]), ("Move", [{"x": 750, "y": 350}]), ("End", [])):
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        self.until(lambda: "at=" in self.address())

    def test_a_link_keeps_the_place_and_a_search_flies_back(self):
        self.open("export", "-w", self.file(CLASSIC), address="#word=dog")
        first = self.settled_picture()
        ActionChains(self.browser).drag_and_drop_by_offset(self.find("canvas"), 150, 90).perform()
        self.until(lambda: "at=" in self.address())
        self.visit(self.address())
        self.assertNotEqual(self.settled_picture(), first)
        self.find("#word").send_keys(Keys.ENTER)
        self.until(lambda: self.picture() == first)
        self.assertEqual(self.address(), "#word=dog")

    def names_on_the_map(self):
        return self.run_script("""const names = new Set();
            const pen = document.querySelector("canvas").getContext("2d");
            pen.fillText = (text) => names.add(text);
            document.getElementById("color").dispatchEvent(new Event("change"));
            delete pen.fillText;
            return [...names].sort();""")

    def test_a_phone_shows_every_neighbour_and_the_whole_legend(self):
        self.open("export", "--length", 4, address="#word=care", size=(360, 700))
        self.assertLessEqual({row["neighbor"] for row in self.json("neighbors", "care")}, set(self.names_on_the_map()))
        for color in ("community", "eccentricity"):
            self.visit(f"#color={color}")
            self.assertEqual(set(self.is_on_screen("#legend span")), {True})

    def test_a_game_gives_nothing_away(self):
        self.open("export", "-w", self.file(CLASSIC), address="#play=hot,cog&moves=dot")
        self.until(self.names_on_the_map)
        self.assertEqual(self.names_on_the_map(), ["cog", "dot", "hot"])
        self.run_script("""const canvas = document.querySelector("canvas");
            const { left, top, width, height } = canvas.getBoundingClientRect();
            for (let clientX = left; clientX < left + width; clientX += 12)
              for (let clientY = top; clientY < top + height; clientY += 12)
                canvas.dispatchEvent(new MouseEvent("click", { clientX, clientY }));""")
        self.shows("1 step so far")
        self.press("Share puzzle")
        self.assertTrue(self.find("#link").get_property("value").endswith("page.html#play=hot,cog"))

    def test_a_games_buttons_stay_in_place_and_its_steps_outlast_another_tab(self):
        def places():
            return [button.rect for button in self.browser.find_elements("css selector", ".controls button")]

        for size in (None, (360, 640), (568, 320)):
            self.open("export", "-w", self.file(CLASSIC), address="#play=hot,cog&moves=dot,dog", size=size)
            before = places()
            # WebKit's driver cannot type in a frame.
            self.run_script("Object.assign(arguments[0], { value: 'cog' }).form.requestSubmit()", self.find("#move"))
            self.shows("Solved")
            self.assertTrue(self.find("#play-from").is_displayed())
            self.assertEqual(places()[0], before[0], size)
            self.press("Undo")
            self.assertEqual(self.is_on_screen(".rungs li")[-2:], [True, True], size)
            self.press("Word")
            self.press("Play")
            self.assertEqual(len(self.texts(".rungs li")), 5)
            for _ in range(2):
                self.press("Undo")
                self.assertEqual(places(), before)

    def test_back_shows_the_whole_map_again_in_the_chosen_colours(self):
        self.open("export", "-w", self.file(CLASSIC), address="#color=degree")
        whole = self.settled_picture()
        self.visit("")
        self.find("#word").send_keys("zap", Keys.ENTER)
        self.find("#color option[value=degree]").click()
        self.browser.back()
        self.until(lambda: self.picture() == whole)

    def test_it_says_why_there_is_no_ladder(self):
        self.open("export", "-w", self.file(CLASSIC), "--begin", "hit")
        for ends, why in (
            ("from=hit&to=cogs", "“hit” has 3 letters and “cogs” has 4"),
            ("from=hot&to=hit", "only begin"),
            ("from=hot&to=zap", "“hot” reaches 5 words, “zap” has no neighbour"),
            ("from=hot&to=hop", "“hop” is not in this page’s word list.Did you meanhot"),
            ("from=fog&to=hot", "3 steps"),
        ):
            self.visit("#" + ends)
            self.shows(why)

    def test_a_part_of_a_graph_claims_nothing_of_the_whole(self):
        self.open("export", "-w", self.file(CLASSIC), "--around", "hot", "--depth", 1, address="#play=dot,lot")
        self.shows("holds only a part of the list")
        self.press("Hint")
        self.shows("This page’s words lead there in 1 step")
        self.assertNotRegex(self.view(), "Par|done in")
        self.visit("#from=cog&to=hot")
        self.shows("The whole list may have one.“cog” is not on this page")
        self.assertNotIn("no neighbour", self.view())

    def test_it_works_in_a_notebooks_frame(self):
        self.open("export", "-w", self.file(CLASSIC), "--around", "hot", "--depth", 3)
        self.show_as_a_notebook_does()
        self.press("dot")
        self.press("Ladder from here")
        self.type("cog", Keys.ENTER)
        self.shows("2 steps")
        self.press("Play this")
        for word, reply in (("dog", "1 step so far"), ("cog", "on par")):
            self.type(word, Keys.ENTER)
            self.shows(reply)

    def test_a_game_on_a_phone(self):
        self.open("export", "-w", self.file(CLASSIC), "--begin", "hit", address="#play=hit,cog", size=(360, 700))
        self.shows("Par 4")
        self.assertEqual(self.run_script("return document.body.scrollWidth"), 360)
        self.find("#move").click()
        for word, reply in (
            ("dog", "changes 3 letters"),
            ("cogs", "has 4 letters, not 3"),
            ("hat", "not in this page’s word list"),
            ("HOT", "1 step so far"),
            ("hit", "not in the list"),
            ("lot", "2 steps so far"),
        ):
            self.type(word, Keys.ENTER)
            self.shows(reply)
            self.assertEqual(set(self.is_on_screen("#move, .trouble")), {True})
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
        self.assertEqual((self.texts("mark"), self.texts(".steps bdi")), (["SH", "UW"], ["see", "she", "shoe"]))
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
            self.find("#word").clear()
            self.find("#word").send_keys(word, Keys.ENTER)
            self.until(lambda: self.texts("h2") == [word])
        self.visit("#play=__proto_%2C,__proto__&color=constructor&word=%")
        self.shows("Par 1")


if __name__ == "__main__":
    unittest.main()
