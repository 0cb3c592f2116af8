"""Lists and runs the solutions of a Python file, under Python 2 or 3.

Script.java has the arguments, and Driver.java has the protocol.
"""

import __future__
import ast
import os
import re
import sys
import timeit
import traceback

MYPY = False
if MYPY:
    from types import CodeType
    from typing import Any, Callable, Iterator

MARK = "\x1epuzzlebox"
CALL, HOLD, COPY = 0, 1, 2
MEMORY = 2 << 30
DEEPEST = 20000
LEETCODE = (3, 11)
FUTURE = sum(int(getattr(__future__, each).compiler_flag) for each in __future__.all_feature_names[2:])

# What LeetCode imports for every solution, in its order. Python 2 lacks some, and calls one by another name.
MODULES = "string re datetime collections heapq bisect copy math random statistics itertools functools operator".split()
MODULES += ["io", "sys", "json"]
PRELUDE = ["from %s import *" % each for each in MODULES + ["builtins", "__builtin__", "typing"]]
PRELUDE += ["import " + each for each in MODULES]
SORTED = "import sortedcontainers\nfrom sortedcontainers import SortedDict, SortedKeyList, SortedList, SortedSet"

# What Python 3 can't run, in a dump of the syntax tree, unless the file itself defines the name that is matched.
PYTHON_2 = re.compile(
    r"Name\(id='(xrange|unichr|unicode|basestring|cmp)'|attr='(iteritems|iterkeys|itervalues|has_key|maxint)'"
    r"|(?:Name\(id='len', ctx=Load\(\)\), args=\[|Subscript\(value=|BinOp\(left=)Call\(func=Name\(id='(filter|map|zip)'"
    r"|BinOp\(left=Call\(func=Name\(id='(range)'"
)
PYTHON_3 = re.compile(r"(annotation|returns)=(?!None)|Nonlocal\(|JoinedStr\(|NamedExpr\(")

# How an older Python fails on what a version added, among the things that a solution is likely to use.
ADDED = [
    ((3, 8), r"'(comb|perm|prod|isqrt|dist|cached_property)'( is not defined|$)|to be an integer or None"),
    ((3, 9), r"'(cache|lcm|removeprefix|removesuffix)'( is not defined|$)|'type' object is not subscriptable"),
    ((3, 10), r"'(pairwise|bit_count)'( is not defined|$)|for \|: 'type'|^zip\(\) takes no|(bisect|insort).*keyword"),
    ((3, 11), r"'(cbrt|exp2|Self)'( is not defined|$)"),
    ((3, 12), r"'(batched|sumprod)'( is not defined|$)"),
]

# Why each name is missing that a failed import would have led to.
MISSING = {}  # type: dict[str, str]


def reply(text):
    # type: (str) -> None
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    REPLIES.write((MARK + text + "\n").encode("utf-8"))
    REPLIES.flush()


def names_bound(tree):
    # type: (ast.AST) -> Iterator[str]
    """Yields the names that some code assigns, defines or imports."""
    for node in ast.walk(tree):
        if isinstance(node, ast.alias):
            yield (node.asname or node.name).split(".")[0]
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield node.name
        elif isinstance(getattr(node, "ctx", None), ast.Store) or type(node).__name__ == "arg":
            for field in ("id", "attr", "arg"):
                if hasattr(node, field):
                    yield getattr(node, field)


def refuse_python_2(tree, name):
    # type: (ast.Module, str) -> None
    """Throws if the code uses what only Python 2 has, and nothing that only Python 3 has."""
    dump = ast.dump(tree)
    used = {"".join(groups) for groups in PYTHON_2.findall(dump)} - set(names_bound(tree))
    if used and not PYTHON_3.search(dump):
        raise SystemExit("%s: error: Python 3 can't run this use of %s" % (name, min(used)))


def lacking(error):
    # type: (BaseException) -> str
    """Says what to install, if the error comes from a missing library or from an old Python."""
    text = str(error)
    version = "%d.%d.%d" % sys.version_info[:3]
    if isinstance(error, (NameError, AttributeError, TypeError)) and sys.version_info[0] == 3:
        for first, sign in ADDED:
            if sys.version_info < first and re.search(sign, text):
                advice = "Install Python %d.%d or later, and set PUZZLEBOX_PYTHON3 to it." % first
                return "it needs a newer Python than %s (%s). %s" % (version, text, advice)
    absent = re.match(r"No module named '?(\w+)", text)
    if isinstance(error, ImportError) and absent:
        advice = "If that is a library, install it: %s -m pip install %s" % (sys.executable, absent.group(1))
        return "it needs the module %s, which Python %s does not find. %s" % (absent.group(1), version, advice)
    if isinstance(error, ImportError):
        return "an import fails under Python %s: %s" % (version, text)
    undefined = re.search(r"name '(\w+)' is not defined", text)
    return MISSING.get(undefined.group(1), MISSING.get("*", "")) if isinstance(error, NameError) and undefined else ""


def name_of(statement):
    # type: (ast.stmt) -> str
    """Returns the one name that a statement defines or assigns, or nothing."""
    return str(getattr(statement.targets[0], "id", "") if isinstance(statement, ast.Assign) else defined_by(statement))


def defined_by(statement):
    # type: (ast.stmt) -> str
    return statement.name if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) else ""


def takes(member, in_class, count):
    # type: (ast.stmt, bool, int) -> bool
    """Tells a solution from a helper of the same name, by the number of its parameters."""
    function = member.value if isinstance(member, ast.Assign) else member
    if not isinstance(function, (ast.FunctionDef, ast.Lambda)):
        # In a class, this is another name for a method. Outside, it is a short name for the author's tests.
        return in_class and isinstance(function, ast.Name)
    parameters = getattr(function.args, "posonlyargs", []) + function.args.args
    static = any("'staticmethod'" in ast.dump(each) for each in getattr(function, "decorator_list", []))
    count += (in_class and not static) or takes_self(member)
    return len(parameters) - len(function.args.defaults) <= count <= len(parameters) or bool(function.args.vararg)


def takes_self(member):
    # type: (ast.stmt) -> bool
    return isinstance(member, ast.FunctionDef) and any("'self'" in ast.dump(each) for each in member.args.args[:1])


def solutions(tree, pattern, count):
    # type: (ast.Module, str, int) -> Iterator[tuple[Any, ast.stmt]]
    """Yields each top-level statement that has a solution with so many parameters, and what defines that."""
    for statement in tree.body:
        for member in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            if re.match(pattern + "$", name_of(member)) and takes(member, member is not statement, count):
                yield statement, member


def compiled(statement, name, flags):
    # type: (ast.stmt, str, int) -> CodeType
    module = ast.parse("")
    module.body = [statement]
    code = compile(module, name, "exec", flags, True)  # type: CodeType
    return code


def run_leniently(statement, name, scope, flags=0):
    # type: (ast.stmt, str, dict[str, Any], int) -> int
    """Runs a statement, which may need the author's other files or input. Returns the __future__ flags after it."""
    code = compiled(statement, name, flags)
    try:
        exec(code, scope)
    except (ImportError, NameError, EOFError) as error:
        # If the solution needs what this would have defined, it says so when it runs.
        MISSING.update((each, lacking(error)) for each in names_bound(statement) if lacking(error))
    return code.co_flags & FUTURE


def environment(tree, name):
    # type: (ast.Module, str) -> dict[str, Any]
    """Returns the names that LeetCode gives a solution."""
    scope = {}  # type: dict[str, Any]
    for line in PRELUDE:
        try:
            exec(line, scope)
        except ImportError:
            continue
    # This library takes longer to load than all the others.
    for statement in ast.parse(SORTED).body if re.search("Sorted|sortedcontainers", ast.dump(tree)) else []:
        run_leniently(statement, name, scope)
    scope.update(__name__="solution", __file__=name)
    return scope


def load(tree, name, found, index):
    # type: (ast.Module, str, list[tuple[Any, ast.stmt]], int) -> Callable[..., Any]
    """Runs what defines one solution, but not the author's own tests of it."""
    owner, member = found[index]
    method = name_of(member)
    if owner is not member:
        rivals = [each for _, each in found if name_of(each) == method]
        rivals += [each for each in owner.body if defined_by(each) == method]
        owner.body = [each for each in owner.body if each is member or each not in rivals]
    tests = re.compile("Name\\(id='(%s)'" % "|".join(name_of(statement) for statement, _ in found))
    scope = environment(tree, name)
    flags = 0
    for statement in tree.body:
        # Another definition of the solution's name is another solution, and a statement that uses one is a test.
        if statement is owner:
            exec(compiled(statement, name, flags), scope)
        elif name_of(statement) != name_of(owner) and (defined_by(statement) or not tests.search(ast.dump(statement))):
            flags = run_leniently(statement, name, scope, flags)
    made = scope[name_of(owner)]
    if owner is not member:
        return lambda *arguments: getattr(made(), method)(*arguments)
    if takes_self(member):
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


def main(path, name, pattern, index, returns, *kinds):
    # type: (str, str, str, str, str, *str) -> None
    with open(path, "rb") as source:
        tree = ast.parse(source.read(), name)
    found = list(solutions(tree, pattern, len(kinds)))
    if index == "list":
        if sys.version_info[0] == 3:
            refuse_python_2(tree, name)
        reply("=%d" % len(found))
        return
    limit()
    # The author's own modules may lie beside the file. Nothing is written there.
    sys.dont_write_bytecode = True
    sys.path.append(os.path.dirname(os.environ.get("PUZZLEBOX_SOURCE", "")))
    try:
        serve(load(tree, name, found, int(index)), returns, list(kinds))
    except TypeError as error:
        dump = ast.dump(tree)
        if re.search("float|slice indices", str(error)) and "op=Div()" in dump and not PYTHON_3.search(dump):
            error.args = ("%s. If this is Python 2 code, make its first line #!/usr/bin/env python2" % error,)
        raise


def report(error):
    # type: (BaseException) -> None
    if lacking(error):
        reply("?" + " ".join(lacking(error).split()))
        return
    if isinstance(error, SyntaxError):
        what = "%s:%s: error: %s" % (error.filename, error.lineno, error.msg)
        if (3,) < sys.version_info < LEETCODE:
            what += " (this is Python %d.%d, and newer syntax needs Python %d.%d)" % (sys.version_info[:2] + LEETCODE)
    elif isinstance(error, SystemExit) and isinstance(error.code, str):
        what = error.code
    else:
        what = "%s: %s" % (type(error).__name__, error)
    frames = reversed(traceback.extract_tb(sys.exc_info()[2])[-64:])
    reply("!" + " ".join(what.split()) + "".join("\n%s at %s:%s" % (each[2], each[0], each[1]) for each in frames))


if __name__ == "__main__":
    # A solution that reads or closes the standard streams gets others than these.
    REQUESTS = os.fdopen(os.dup(0), "rb")
    REPLIES = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    # On Windows, a print would otherwise fail on any character beyond the console's code page.
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        main(*sys.argv[1:])
    except BaseException as thrown:
        report(thrown)
        os._exit(1)
