"""Joins the engine, the scripts and the licences into one page: assemble.py BUILD_FOLDER OUTPUT."""
import base64
import gzip
import html
import re
import subprocess
import sys
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "tools/web/page"


def bundled(name: str) -> str:
    return subprocess.run(["esbuild", str(PAGE / name), "--bundle", "--minify", "--log-level=warning"],
                          check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def as_script(text: str) -> str:
    if re.search(r"</script|<!--", text, re.I):
        sys.exit("A script holds text that would end its element.")
    return text


def packed(file: Path) -> str:
    return base64.b64encode(gzip.compress(file.read_bytes(), mtime=0)).decode()


def licences(build: Path) -> str:
    """Boost's licence asks for no notice in compiled code."""
    emscripten = next(build.glob("emscripten/lib/emscripten-*"))
    files = {"wordgraph": ROOT / "LICENSE",
             "The built-in list": ROOT / "src/words/builtin/NOTICE",
             "ICU": build / "sources/icu/LICENSE",
             "zlib": Path("/usr/share/doc/zlib1g/copyright"),
             "nlohmann-json": Path("/usr/share/doc/nlohmann-json3-dev/copyright"),
             "D3": Path("/usr/share/doc/node-d3/copyright"),
             "Graphviz and Viz.js": ROOT / "tools/web/NOTICE",
             "Expat": Path("/usr/share/doc/libexpat1/copyright"),
             "Emscripten": emscripten / "LICENSE",
             "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
             "libc++": emscripten / "system/lib/libcxx/LICENSE.TXT"}
    return "\n\n".join(f"==== {name} ====\n\n{file.read_text(encoding='utf-8')}" for name, file in files.items())


def main() -> None:
    build, output = map(Path, sys.argv[1:])
    engine = build / "engine/tools/web/engine"
    output.write_text(Template((PAGE / "page.html").read_text(encoding="utf-8")).substitute(
        style=bundled("style.css"),
        licences=html.escape(licences(build)),
        worker=as_script(engine.with_suffix(".js").read_text(encoding="utf-8") + bundled("worker.js")),
        engine=packed(engine.with_suffix(".wasm")),
        graphviz=packed(build / "sources/viz/package/dist/viz-global.js"),
        script=as_script(bundled("main.js"))), encoding="utf-8")


if __name__ == "__main__":
    main()
