"""Results that show in a notebook and can be saved."""
import html
import os
import tempfile
from collections.abc import Callable

from ._arguments import Path, path
from ._core import Error


def ending_of(file: Path) -> str:
    ending = os.path.splitext(os.fspath(file))[1][1:].lower()
    return {"htm": "html", "gv": "dot"}.get(ending, ending)


def write_whole(file: Path, contents: bytes) -> None:
    """An earlier file is replaced only by a whole one."""
    try:
        _replace(os.path.realpath(path("the file", file)), contents)
    except OSError as error:
        raise Error(f"cannot write {os.fspath(file)}: {error.strerror}") from error


def _replace(name: bytes, contents: bytes) -> None:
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

    def __init__(self, draw: Callable[[str], bytes], write: Callable[[Path, bytes], None]) -> None:
        self._write = write
        self._draw = draw
        self._svg = draw("svg")

    def save(self, file: Path) -> None:
        """Writes it in the format that the file's ending names: svg, png, pdf, or any other of export's."""
        self._write(file, self._svg if ending_of(file) == "svg" else self._draw(ending_of(file)))

    def _repr_svg_(self) -> str:
        _, _, rest = self._svg.decode().partition("<svg")
        return '<svg style="max-width: 100%; height: auto"' + rest


class Page:
    """A web page that needs nothing else. It shows in a notebook."""

    def __init__(self, contents: bytes) -> None:
        self._contents = contents

    def save(self, file: Path) -> None:
        """Writes it as HTML."""
        if ending_of(file) not in ("html", ""):
            raise Error(f"a page is HTML, not .{ending_of(file)}; save it as .html, and print that from a browser")
        write_whole(file, self._contents)

    def _repr_html_(self) -> str:
        return (
            '<iframe sandbox="allow-scripts allow-forms" style="width: 100%; height: 640px; border: 0" '
            f'srcdoc="{html.escape(self._contents.decode())}"></iframe>'
        )
