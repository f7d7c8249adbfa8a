"""Results are dicts with the keys of passgap's JSON, and show themselves in a notebook."""
import html
import textwrap
from typing import Any, Optional


class Result(dict[str, Any]):
    def __init__(self, data: dict[str, Any], markdown: str):
        super().__init__(data)
        self.markdown = markdown

    @classmethod
    def printed(cls, data: dict[str, Any], text: str) -> "Result":
        return cls(data, textwrap.indent(text, "    "))

    def _repr_markdown_(self) -> str:
        return self.markdown


class Figure(dict[str, Any]):
    def __init__(self, data: dict[str, Any], png: bytes):
        super().__init__(data)
        self.png = png

    def _repr_png_(self) -> bytes:
        return self.png


class Report(dict[str, Any]):
    def __init__(self, data: dict[str, Any], page: Optional[str]):
        super().__init__(data)
        self.html = page

    @property
    def passed(self) -> bool:
        """Whether every gate passed. One that could not be judged did not."""
        return all(gate["passed"] for gate in self["gates"])

    def _repr_html_(self) -> Optional[str]:
        """In a frame, so that the page's styles and the notebook's keep apart."""
        return self.html and (f'<iframe sandbox="allow-scripts" style="width:100%;height:900px;border:0" '
                              f'srcdoc="{html.escape(self.html)}"></iframe>')
