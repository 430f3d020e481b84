"""Makes Python look to a program as it does on a judge."""

import builtins
import os
import sys

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any

absent: "Any" = None  # An import of it fails.
sys.modules.update(dict.fromkeys(os.environ.get("TUMBLE_ABSENT", "").split(), absent))

if "TUMBLE_LIKE_LINUX" in os.environ:
    real_open = builtins.open

    def open_like_linux(file: "Any", *rest: "Any", **options: "Any") -> "Any":
        stream = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}.get(file)
        return real_open(file if stream is None else os.dup(stream), *rest, **options)

    vars(builtins)["open"] = open_like_linux

    # Programs use it to ask for a larger stack, which only Linux gives in that way.
    resource = sys.modules["resource"] = type(sys)("resource")
    vars(resource).update(RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(resource).update(getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None)
