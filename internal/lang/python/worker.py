"""A worker, as package host describes it.

Given a script, it runs that in a fresh fork for each case, just as a new
interpreter would; with "true" after it, a case is the script's argument. Otherwise
it runs mutants, all in this one interpreter.
"""

import _thread
import atexit
import gc
import os
import signal
import sys
import time
import warnings
from types import CodeType, ModuleType
from typing import Dict, List, NoReturn, Optional, Tuple, Union

LOADING = -1
STOPPED, NOT_BUILT = -1, -2
FOREVER = float("inf")

Usage = Tuple[int, float, int]  # the status, seconds and bytes of memory


class Streams:
    """Real files stand behind the standard streams, for open(0) and the like."""

    def __init__(self) -> None:
        flags = os.O_RDWR | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)
        self.files = [os.open("tumble.%d" % stream, flags, 0o600) for stream in range(3)]

    def connect(self, given: bytes) -> None:
        for stream, file in enumerate(self.files):
            if os.lseek(file, 0, os.SEEK_END) > 0:
                os.ftruncate(file, 0)
            os.dup2(file, stream)
        os.write(0, given)
        os.lseek(0, 0, os.SEEK_SET)

    def printed(self, stream: int, most: int) -> bytes:
        size = os.lseek(self.files[stream], 0, os.SEEK_END)
        os.lseek(self.files[stream], 0, os.SEEK_SET)
        return os.read(self.files[stream], min(size, most))


def status_of(code: CodeType, names: Dict[str, object], quiet: bool) -> int:
    """Run a script, and return the status that its interpreter would exit with."""
    try:
        exec(code, names)
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return (ending.code or 0) & 0xFF
        print(ending.code, file=sys.stderr)
        return 1
    except Exception:
        if not quiet:
            sys.excepthook(*sys.exc_info())
        return 1
    return 0


class Forks:
    # Importing these has no effect but to cost time, so it is done before the forks.
    PRELOADED = """array bisect collections copy dataclasses decimal enum fileinput fractions
        functools heapq io itertools math operator queue random re string""".split()

    def __init__(self, script: str, takes_argument: bool) -> None:
        with open(script, "rb") as file:
            self.code = compile(file.read(), script, "exec")
        self.runs = 0
        self.takes_argument = takes_argument
        sys.argv = [script]
        sys.path[0] = os.path.dirname(script)
        for name in set(self.PRELOADED) & set(self.code.co_names):
            __import__(name)
        if hasattr(gc, "freeze"):
            gc.freeze()  # Otherwise each fork copies every page as it exits.

    def load(self, texts: List[bytes]) -> None:
        """There is only the script."""

    def run(self, mutant: int, seconds: float) -> Usage:
        self.runs += 1
        folder = "run-%d" % self.runs
        os.mkdir(folder)
        child = os.fork()
        if child == 0:
            self.be_script(folder)
        _, status, used = os.wait4(child, 0)
        if not os.listdir(folder):
            os.rmdir(folder)
        unit = 1 if sys.platform == "darwin" else 1024
        return os.WEXITSTATUS(status) if os.WIFEXITED(status) else 1, used.ru_utime + used.ru_stime, used.ru_maxrss * unit

    def be_script(self, folder: str) -> NoReturn:
        """End as an interpreter does, short of freeing every module, which would take most of the time."""
        status = 1
        try:
            os.chdir(folder)
            if self.takes_argument:
                sys.argv.append(sys.stdin.read())
            module = sys.modules["__main__"] = ModuleType("__main__")
            vars(module).update(__file__=sys.argv[0], __builtins__=sys.modules["builtins"])
            ending = status_of(self.code, vars(module), quiet=False)
            if "threading" in sys.modules:
                getattr(sys.modules["threading"], "_shutdown")()
            atexit._run_exitfuncs()
            flush()
            vars(module).clear()  # This closes the script's own files.
            gc.collect()
            flush()
            status = ending
        finally:
            os._exit(status)


def flush() -> None:
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


class TimeUp(BaseException):
    """Not an Exception, so that few programs catch it."""


class Mutants:
    def __init__(self) -> None:
        self.texts: List[bytes] = []
        self.compiled: Dict[int, Optional[CodeType]] = {}
        self.deadline = FOREVER
        self.runs = 0
        self.errors = open(os.devnull, "w")
        sys.path += filter(None, [os.environ.get("TUMBLE_HELPERS")])
        warnings.simplefilter("ignore")
        sys.setswitchinterval(0.001)  # The watcher waits this long for its turn.
        signal.signal(signal.SIGINT, self.interrupt)
        _thread.start_new_thread(self.watch, ())

    def watch(self) -> None:
        while True:
            time.sleep(0.004)
            if time.process_time() > self.deadline:
                _thread.interrupt_main()

    def interrupt(self, *_: object) -> None:
        if time.process_time() > self.deadline:
            raise TimeUp

    def load(self, texts: List[bytes]) -> None:
        self.texts, self.compiled = texts, {}

    def code_of(self, mutant: int) -> Optional[CodeType]:
        if mutant not in self.compiled:
            try:
                self.compiled = {mutant: compile(self.texts[mutant], "mutant", "exec")}
            except (SyntaxError, ValueError):
                return None
        return self.compiled[mutant]

    def run(self, mutant: int, seconds: float) -> Usage:
        code = self.code_of(mutant)
        if code is None:
            return NOT_BUILT, 0, 0
        streams = open(0, encoding="utf-8", closefd=False), open(1, "w", encoding="utf-8", closefd=False)
        sys.stdin, sys.stdout = streams
        sys.stderr = self.errors
        names: Dict[str, object] = {"__name__": "__main__"}
        self.runs += 1
        importing = 0.1 if self.runs < 4 else 0
        recursion_limit, start = sys.getrecursionlimit(), time.process_time()
        try:
            try:
                self.deadline = start + seconds + importing
                status = status_of(code, names, quiet=True)
            finally:
                self.deadline = FOREVER
        except TimeUp:
            status = STOPPED
        sys.setrecursionlimit(recursion_limit)
        for stream in (sys.stdout, *streams):
            try:
                stream.close()
            except (OSError, ValueError, AttributeError):
                pass  # The mutant may have closed or replaced it.
        names.clear()
        return status, time.process_time() - start, 0


def main() -> None:
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    streams = Streams()
    runner: Union[Forks, Mutants] = Forks(sys.argv[1], sys.argv[2] == "true") if len(sys.argv) > 1 else Mutants()
    for request in requests:
        mutant, microseconds, room, size = map(int, request.split())
        given = requests.read(size)
        if mutant == LOADING:
            runner.load(given.split(b"\0"))
            replies.write(b"0 0 0 0 0\n")
        else:
            streams.connect(given)
            status, seconds, memory = runner.run(mutant, microseconds / 1e6)
            output, errors = streams.printed(1, room + 1), streams.printed(2, room)
            if status == STOPPED or len(output) > room:
                status, output = STOPPED, b""
            replies.write(b"%d %d %d %d %d\n%s%s" % (status, 1e6 * seconds, memory, len(output), len(errors), output, errors))
        replies.flush()


main()
