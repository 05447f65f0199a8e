"""The graph, and its ways into other libraries."""
from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NoReturn

from ._methods import Methods
from ._values import text, texts

_CARRIED = ("degree", "component", "eccentricity")


class Graph(Methods):
    """A word list and its edges. It never changes, and threads may share it.

    Each command of the program is a method, and each of its options a keyword.
    """

    def __len__(self) -> int:
        return self._graph.size

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._graph.has(text("word", word))

    def __repr__(self) -> str:
        return f"<wordgraph.Graph of {self._graph.size:,} words and {self._graph.edge_count:,} edges>"

    def __copy__(self) -> Graph:
        return self

    def __deepcopy__(self, memo: object) -> Graph:
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Graph cannot be pickled; share it between threads, or load one in each process")

    def _parts(self, columns: Iterable[str]) -> tuple[list[str], dict[str, list[Any]], list[list[int]]]:
        from . import _tables

        names = [columns] if isinstance(columns, str) else [name.decode() for name in texts("columns", columns)]
        table: Any = self.words(columns=["word", *names])
        values = {name: table[name].to_numpy(object, na_value=None).tolist() for name in table.columns}
        for name in [name for name in values if table[name].dtype == object]:
            # As in an export, since GraphML has no lists.
            values[name] = [None if cell is None else " ".join(cell) for cell in values[name]]
        return values.pop("word"), values, _tables.edges(self._graph.edges())

    def to_networkx(self, columns: Iterable[str] = _CARRIED) -> Any:
        """A networkx.Graph whose nodes are the words, with these measures, as `words` defines them."""
        import networkx

        words, values, edges = self._parts(columns)
        graph: Any = networkx.Graph()
        for word, *row in zip(words, *values.values()):
            graph.add_node(word, **{name: value for name, value in zip(values, row) if value is not None})
        graph.add_edges_from((words[first], words[second]) for first, second in edges)
        return graph

    def to_igraph(self, columns: Iterable[str] = _CARRIED) -> Any:
        """An igraph.Graph whose vertices have the words as their name, and these measures, as `words` defines them."""
        import igraph

        words, values, edges = self._parts(columns)
        return igraph.Graph(len(words), edges, vertex_attrs={"name": words, **values})
