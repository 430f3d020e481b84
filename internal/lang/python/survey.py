"""Describe this interpreter, and the imports of a script that it cannot satisfy."""
import sys

# The types are in comments, so that Python 2 gets as far as this.
if sys.version_info[0] < 3:
    sys.exit("it is Python 2")

import ast
import importlib.util
import json
import os
from typing import Dict, Iterator, Tuple


def imports(node, certain=True):
    # type: (ast.AST, bool) -> Iterator[Tuple[str, bool]]
    """Yield the names of the modules that a script needs, and whether it is sure to load each."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield alias.name.split(".")[0], certain
    elif isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
        yield node.module.split(".")[0], certain
    elif not isinstance(node, ast.Try):  # The script may do without those.
        for child in ast.iter_child_nodes(node):
            for found in imports(child, isinstance(node, ast.Module)):
                yield found


def is_installed(name):
    # type: (str) -> bool
    """Report whether a module that can be found is no part of the standard library."""
    spec = None if name in sys.modules else importlib.util.find_spec(name)
    if spec is None or name in getattr(sys, "stdlib_module_names", ()):
        return False
    places = [spec.origin or ""] + list(spec.submodule_search_locations or ())
    return any("site-packages" in place or "dist-packages" in place for place in places)


def first_modern_line(tree):
    # type: (ast.AST) -> int
    kinds = "JoinedStr", "NamedExpr", "Match", "AnnAssign"
    return min((getattr(node, "lineno") for node in ast.walk(tree) if type(node).__name__ in kinds), default=0)


def survey(script):
    # type: (str) -> Dict[str, object]
    missing, installed = set(), set()
    try:
        with open(script, "rb") as file:
            tree = ast.parse(file.read())
        needed, modern = list(imports(tree)), first_modern_line(tree)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        needed, modern = [], 0  # Compiling it will say what is wrong.
    for name, certain in needed:
        if name in sys.modules or importlib.util.find_spec(name):
            if is_installed(name):
                installed.add(name)
        elif certain:
            missing.add(name)
    return {
        "Executable": sys.executable,
        "PyPy": sys.implementation.name == "pypy",
        "Libraries": sys.path + [os.path.join(sys.base_prefix, "lib")],
        "Missing": sorted(missing),
        "Installed": sorted(installed),
        "Modern": modern,
    }


print(json.dumps(survey(sys.argv[1])))
