"""Lists and runs the solutions of a Python file, under Python 2 or 3. Driver.java has the protocol.

driver.py list FILE NAME PATTERN
driver.py run FILE NAME PATTERN INDEX RETURN_TYPE [PARAMETER_TYPE]...

NAME is what the user calls the file, and PATTERN matches the names of the methods to look for.
"""

import ast
import os
import re
import sys
import timeit
import traceback

MYPY = False
if MYPY:
    from typing import Any, Callable, Iterator

MARK = "\x1epuzzlebox"
CALL, HOLD, COPY = 0, 1, 2
MEMORY = 2 << 30
DEEPEST = 20000

# What LeetCode imports for every solution.
STARRED = "string re collections heapq bisect copy math random itertools functools operator typing"
PLAIN = STARRED + " sys"
PYTHON_2 = re.compile(
    r"Name\(id='(xrange|unichr|basestring|raw_input)'|attr='(iter(items|keys|values)|has_key|maxint)'"
    r"|Call\(func=Name\(id='len', ctx=Load\(\)\), args=\[Call\(func=Name\(id='(filter|map|zip)'"
    r"|(Subscript\(value|BinOp\(left)=Call\(func=Name\(id='(filter|map|zip)'"
    r"|BinOp\(left=Call\(func=Name\(id='range'"
)
PYTHON_3 = re.compile(r"(annotation|returns)=(?!None)|Nonlocal\(|JoinedStr\(|NamedExpr\(|Name\(id='xrange', ctx=Store")


def reply(text):
    # type: (str) -> None
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    REPLIES.write((MARK + text + "\n").encode("utf-8"))
    REPLIES.flush()


def is_python_2(tree):
    # type: (ast.Module) -> bool
    """Tells by what Python 3 lacks, or by a bare / that can only be meant for whole numbers."""
    dump = ast.dump(tree)
    if PYTHON_3.search(dump):
        return False
    rounded = set()  # type: set[ast.AST]
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and re.search(r"'(int|float|floor|ceil|round|trunc)'", ast.dump(node.func)):
            rounded.update(ast.walk(node))
    divides = any(isinstance(getattr(node, "op", None), ast.Div) for node in ast.walk(tree) if node not in rounded)
    return bool(PYTHON_2.search(dump)) or (divides and "name='division'" not in dump)


def solutions(tree, pattern):
    # type: (ast.Module, str) -> Iterator[tuple[Any, ast.FunctionDef]]
    """Yields each top-level statement that has a solution, with that function."""
    for statement in tree.body:
        for function in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            if isinstance(function, ast.FunctionDef) and re.match(pattern + "$", function.name):
                yield statement, function


def load(tree, name, pattern, index):
    # type: (ast.Module, str, str, int) -> Callable[..., Any]
    """Runs what defines one solution, but not the author's own tests of it."""
    found = list(solutions(tree, pattern))
    owner, function = found[index]
    if owner is not function:
        owner.body = [each for each in owner.body if each is function or getattr(each, "name", "") != function.name]
    tests = re.compile("Name\\(id='(%s)'" % "|".join(statement.name for statement, _ in found))
    scope = {"__name__": "solution", "__file__": name}  # type: dict[str, Any]
    for line in ["from %s import *" % each for each in STARRED.split()] + ["import " + each for each in PLAIN.split()]:
        try:
            exec(line, scope)
        except ImportError:
            continue
    scope["pow"] = pow
    flags = 0
    for statement in tree.body:
        defined = getattr(statement, "name", "")
        # Another definition of the solution's name is another solution, and a statement that uses one is a test.
        if (defined == owner.name and statement is not owner) or (not defined and tests.search(ast.dump(statement))):
            continue
        module = ast.parse("")
        module.body = [statement]
        code = compile(module, name, "exec", flags, True)
        flags = code.co_flags & FUTURE
        try:
            exec(code, scope)
        except (ImportError, NameError, EOFError):
            # The author's other files and input are not here. If the solution needs this, it says so when it runs.
            if statement is owner:
                raise
    made = scope[owner.name]
    if owner is not function:
        return lambda *arguments: getattr(made(), function.name)(*arguments)
    if function.args.args and ast.dump(function.args.args[0]).count("'self'"):
        return lambda *arguments: made(type("Solution", (object,), dict(scope))(), *arguments)
    return made  # type: ignore[no-any-return]


def decode(kind, words):
    # type: (str, Iterator[int]) -> Any
    if kind == "[C":
        return [chr(next(words)) for _ in range(next(words))]
    if kind[0] == "[":
        return [decode(kind[1:], words) for _ in range(next(words))]
    if kind == "T":
        return "".join(decode("[C", words))
    value = next(words)
    return chr(value) if kind == "C" else value != 0 if kind == "Z" else value


def encode(kind, value):
    # type: (str, Any) -> str
    """Throws unless the value is of that type."""
    if kind in ("T", "[C"):
        return " ".join([str(len(value))] + [str(ord(each)) for each in value])
    if kind[0] == "[":
        return " ".join([str(len(value))] + [encode(kind[1:], each) for each in value])
    if kind == "C":
        return str(ord(value))
    if int(value) != value or (kind == "Z" and value not in (0, 1)):
        raise ValueError
    return str(int(value))


def outcome(returns, kinds, result, arguments):
    # type: (str, list[str], Any, list[Any]) -> str
    parts = []
    for kind, value in [(returns, result)] + list(zip(kinds, arguments)):
        try:
            parts.append("0" if kind == "V" else "1 " + encode(kind, value))
        except (TypeError, ValueError, OverflowError):
            if not parts or returns == "V":
                raise SystemExit("%s %.60r, which is of the wrong type" % ("left" if parts else "returned", value))
            parts.append("0")
    return " ".join(parts)


def copy(value):
    # type: (Any) -> Any
    if not isinstance(value, list):
        return value
    return [copy(each) for each in value] if value and isinstance(value[0], list) else value[:]


def serve(solve, returns, kinds):
    # type: (Callable[..., Any], str, list[str]) -> None
    held = []  # type: list[list[Any]]
    calls = []  # type: list[list[Any]]
    reply("=")
    for line in iter(REQUESTS.readline, b""):
        words = iter(map(int, line.split()))
        request = next(words)
        answer = ""
        if request == CALL:
            arguments = [decode(kind, words) for kind in kinds]
            answer = outcome(returns, kinds, solve(*arguments), arguments)
        elif request == HOLD:
            held = [[decode(kind, words) for kind in kinds] for _ in range(next(words))]
        elif request == COPY:
            calls = [[copy(each) for each in arguments] for arguments in held * next(words)]
        else:
            start = timeit.default_timer()
            for arguments in calls:
                solve(*arguments)
            answer = str(int((timeit.default_timer() - start) * 1e9))
        reply("=" + answer)


def limit():
    # type: () -> None
    sys.setrecursionlimit(DEEPEST)
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    except (ImportError, ValueError, OSError):
        return


def main(mode, path, name, pattern, *rest):
    # type: (str, str, str, str, *str) -> None
    with open(path, "rb") as source:
        tree = ast.parse(source.read(), name)
    if mode == "list":
        version = "2" if sys.version_info[0] == 3 and is_python_2(tree) else "%d.%d" % sys.version_info[:2]
        names = [function.name for _, function in solutions(tree, pattern)]
        reply("=" + "\t".join([version, sys.executable] + names))
        return
    limit()
    # The author's own modules may lie beside the file. Nothing is written there.
    sys.dont_write_bytecode = True
    sys.path.append(os.path.dirname(os.environ.get("PUZZLEBOX_SOURCE", "")))
    serve(load(tree, name, pattern, int(rest[0])), rest[1], list(rest[2:]))


def report(error):
    # type: (BaseException) -> None
    if isinstance(error, SyntaxError):
        what = "%s:%s: error: %s" % (error.filename, error.lineno, error.msg)
    elif isinstance(error, SystemExit) and isinstance(error.code, str):
        what = error.code
    else:
        what = "%s: %s" % (type(error).__name__, error)
    frames = reversed(traceback.extract_tb(sys.exc_info()[2])[-64:])
    reply("!" + " ".join(what.split()) + "".join("\n%s at %s:%s" % (each[2], each[0], each[1]) for each in frames))


if __name__ == "__main__":
    import __future__

    FUTURE = sum(getattr(__future__, each).compiler_flag for each in __future__.all_feature_names[2:])
    # A solution that reads or closes the standard streams gets others than these.
    REQUESTS = os.fdopen(os.dup(0), "rb")
    REPLIES = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    try:
        main(*sys.argv[1:])
    except BaseException as thrown:
        report(thrown)
        os._exit(1)
