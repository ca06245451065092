"""A script with the modules that it imports pasted in, so that it is one request and not thirty.

Each module keeps a scope of its own. Only named imports and exports are known, and there may be no
cycle. An address in `import()` or `new URL()` must read the same from any folder: "../page/x.js".
"""

import posixpath
import re
from collections.abc import Mapping

IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\..+?)";', re.MULTILINE)
EXPORT = re.compile(
    r"^export (?:\{(?P<listed>[^}]*)\};"
    r"|(?=(?:async )?(?:function|class|const) (?:\{(?P<unpacked>[^}]*)\}|(?P<named>\w+))))",
    re.MULTILINE,
)


def joined(script: str, sources: Mapping[str, str]) -> str:
    """`sources` are by path, such as page/start.js."""
    modules: dict[str, str] = {}  # in the order in which a browser would run them

    def without_imports(name: str) -> str:
        def imported(found: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
            if other not in modules:
                modules[other] = _in_a_scope(other, without_imports(other))
            names = (found[1] or "").replace(" as ", ": ")
            return names and f"const {names} = {_variable(other)};"

        return IMPORT.sub(imported, sources[name])

    own = without_imports(script)
    return "\n".join([*modules.values(), own])


def _variable(name: str) -> str:
    return "$" + re.sub(r"\W", "_", name)


def _in_a_scope(name: str, source: str) -> str:
    exported = ", ".join("".join(names).strip(", \n") for names in EXPORT.findall(source))
    body = f"{EXPORT.sub('', source)}\nreturn {{ {exported} }};"
    return f"const {_variable(name)} = (() => {{\n{body}\n}})();"
