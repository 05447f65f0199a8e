"""Results that show in a notebook and can be saved."""
import html
import os
import re
import tempfile
from collections.abc import Callable

from ._arguments import Path, path


def ending_of(file: Path) -> str:
    ending = os.path.splitext(os.fspath(file))[1][1:].lower()
    return {"htm": "html", "gv": "dot"}.get(ending, ending)


def write_whole(file: Path, contents: bytes) -> None:
    """An earlier file is replaced only by a whole one."""
    name = os.path.realpath(path("the file", file))
    if os.path.exists(name) and not os.path.isfile(name):
        with open(name, "wb") as device:
            device.write(contents)
        return
    with tempfile.TemporaryDirectory(dir=os.path.dirname(name)) as folder:
        draft = os.path.join(folder, b"draft")
        with open(draft, "wb") as out:
            out.write(contents)
        if os.path.exists(name):
            os.chmod(draft, os.stat(name).st_mode)
        os.replace(draft, name)


class Picture:
    """A drawing of some words. It shows in a notebook."""

    def __init__(self, draw: Callable[[str], bytes]) -> None:
        self._draw = draw
        self._svg = draw("svg")

    def save(self, file: Path) -> None:
        """Writes it in the format that the file's ending names: svg, png, pdf, or any other of export's."""
        write_whole(file, self._svg if ending_of(file) == "svg" else self._draw(ending_of(file)))

    def _repr_svg_(self) -> str:
        svg = self._svg.decode()
        return re.sub("^<svg", '<svg style="max-width: 100%; height: auto"', svg[svg.index("<svg"):])


class Page:
    """A web page that needs nothing else. It shows in a notebook."""

    def __init__(self, contents: bytes) -> None:
        self._contents = contents

    def save(self, file: Path) -> None:
        """Writes it as HTML."""
        write_whole(file, self._contents)

    def _repr_html_(self) -> str:
        return ('<iframe sandbox="allow-scripts allow-forms" style="width: 100%; height: 640px; border: 0" '
                f'srcdoc="{html.escape(self._contents.decode())}"></iframe>')
