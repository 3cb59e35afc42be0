"""Every text key that the source can ask for, found by following the first argument of each `Phrase(...)` back.

It is followed through f-strings, conditions, variables, loops, tables and enums, and from a function's parameter to
each of its callers, so that wrappers need no listing. A part that cannot be followed is ANY.
"""

import ast
from collections import defaultdict
from typing import NamedTuple

ANY = "*"
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp)
_SEQUENCES = (ast.Tuple, ast.List, ast.Set)


class Request(NamedTuple):
    key: str
    given: frozenset | None  # The placeholders that get values, if that can be told.
    place: str


class _Fork(Exception):
    """The trace has met a choice that it has not made yet. Its arguments are the choice and how many ways it has."""


class _Never(Exception):
    """The trace has met None, which the code must be testing for."""


class Source:
    def __init__(self, modules):
        """`modules` maps dotted names to source text."""
        self.trees = {name: ast.parse(text) for name, text in modules.items()}
        self.calls = defaultdict(list)  # By the called function's last name.
        self.fields = defaultdict(list)  # The annotations of class attributes and properties, by name.
        self.names = defaultdict(list)  # What binds a name, by scope and name.
        for name, tree in self.trees.items():
            self._index(tree, name, tree)

    def _index(self, parent, module, scope):
        for node in ast.iter_child_nodes(parent):
            node.parent, node.home = parent, module
            if isinstance(node, ast.Call):
                self.calls[_last_name(node.func)].append(node)
                if _last_name(node.func) in ("partial", "map") and node.args:
                    self.calls[_last_name(node.args[0])].append(node)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.names[scope, node.id].append(node)
                if isinstance(scope, ast.ClassDef) and isinstance(parent, ast.AnnAssign):
                    self.fields[node.id].append(parent.annotation)
            elif isinstance(node, ast.arg):
                self.names[scope, node.arg].append(node)
            elif isinstance(node, ast.alias):
                self.names[scope, node.asname or node.name].append(node)
            elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                self.names[scope, node.name].append(node)
                if "property" in map(_last_name, node.decorator_list) and node.returns:
                    self.fields[node.name].append(node.returns)
            if node._fields:
                inner = isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef))
                self._index(node, module, node if inner else scope)

    def requests(self):
        found = set()
        for call in self.calls["Phrase"]:
            waiting = [{}]
            while waiting:
                trace = _Trace(self, waiting.pop())
                try:
                    found.add(trace.request(call))
                except _Fork as fork:
                    choice, ways = fork.args
                    waiting += [trace.choices | {choice: way} for way in range(ways)]
                except _Never:
                    pass
        return found

    def definition(self, node):
        """Find the function, class, module or top-level variable that a name or a dotted name stands for."""
        if isinstance(node, ast.Attribute):
            owner = self.definition(node.value)
            return self._member(owner, node.attr) if isinstance(owner, (ast.Module, ast.ClassDef)) else None
        bindings = self.bindings(node) if isinstance(node, ast.Name) else []
        return self._imported(bindings[0]) if bindings else None

    def bindings(self, name):
        scopes = (scope for scope in _ancestors(name) if not isinstance(scope, ast.ClassDef))
        return next((self.names[scope, name.id] for scope in scopes if self.names.get((scope, name.id))), [])

    def callers(self, function):
        if isinstance(function, ast.Lambda):
            return []
        if function.name == "__init__":
            function = function.parent
        calls = self.calls[function.name]
        if isinstance(function.parent, ast.ClassDef):
            private = function.name.startswith("_")
            near = [call for call in calls if call.home == function.home]
            return [call for call in (near if private or near else calls) if isinstance(_called(call), ast.Attribute)]
        return [call for call in calls if self.definition(_called(call)) is function]

    def _member(self, scope, name):
        return next(map(self._imported, self.names.get((scope, name), [])), None)

    def _imported(self, node):
        if not (isinstance(node, ast.alias) and isinstance(node.parent, ast.ImportFrom)):
            return node
        module = node.parent.module
        return self.trees.get(f"{module}.{node.name}") or self._member(self.trees.get(module), node.name)


class _Trace:
    """One way through the choices. Each method takes an expression back to a literal, or to None if it cannot."""

    def __init__(self, source, choices):
        self.source, self.choices = source, choices
        self.outermost = None
        self.open = set()  # The variables being followed, lest one that is built from itself be followed for ever.

    def request(self, call):
        self.outermost = call
        key = self.text(self.argument(call, 0, None))
        return Request(key, self.given(call), f"{self.outermost.home}:{self.outermost.lineno}")

    def choose(self, choice, ways):
        if len(ways) < 2:
            return next(iter(ways), None)
        if choice not in self.choices:
            raise _Fork(choice, len(ways))
        return ways[self.choices[choice]]

    def given(self, call):
        names = {keyword.arg for keyword in call.keywords if keyword.arg}
        for spread in (keyword.value for keyword in call.keywords if not keyword.arg):
            origin = self.source.definition(spread)
            caller = isinstance(origin, ast.arg) and self.caller(origin.parent.parent)
            if not caller or (more := self.given(caller)) is None:
                return None
            names |= more
        return frozenset(names) if _called(call) is call.func else None

    def text(self, node):
        node = self.value(node)
        if isinstance(node, ast.JoinedStr):
            return "".join(self.text(part) for part in node.values)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            parts = self.text(node.left), self.text(node.right)
            return ANY if any(part.isdigit() for part in parts) else "".join(parts)
        if isinstance(node, ast.Call) and _last_name(node.func) == "replace" and len(node.args) > 1:
            return self.text(node.func.value).replace(*map(self.text, node.args[:2]), 1)
        if isinstance(node, ast.Constant):
            if node.value is None:
                raise _Never
            return str(node.value) if "{" not in str(node.value) else node.value.partition("{")[0] + ANY
        return ANY

    def value(self, node):
        match node:
            case ast.FormattedValue() | ast.NamedExpr():
                return self.value(node.value)
            case ast.IfExp():
                return self.value(self.choose(ast.dump(node.test), (node.body, node.orelse)))
            case ast.BoolOp(op=ast.Or()):
                return self.value(self.choose(node, node.values))
            case ast.Call(func=ast.Attribute(attr="format")):
                return self.value(node.func.value)
            case ast.Subscript():
                table = self.value(node.value)
                if isinstance(table, ast.Tuple) and isinstance(node.slice, ast.Constant):
                    return self.value(next(iter(table.elts[node.slice.value :]), None))
                return self.value(self.choose(node, table.values)) if isinstance(table, ast.Dict) else None
            case ast.Starred():
                return self.item(node.value)
            case ast.Call() if isinstance(function := self.source.definition(node.func), ast.FunctionDef):
                return self.member(node, self.annotated(function.returns)) or node
            case ast.Name():
                bindings = self.source.bindings(node)
                loops = [name for name in bindings if isinstance(_binder(name), ast.For)]
                around = [name for name in loops if _binder(name) in _ancestors(node)]
                bindings = around[-1:] or [name for name in bindings if name not in loops]
                return self.bound(self.choose(tuple(bindings), bindings))
            case ast.Attribute(attr="key") if phrase := self.phrase(node.value):
                return self.value(self.argument(phrase, 0, None))
            case ast.Attribute():
                known = self.source.definition(node)
                return self.bound(known) if known else self.field(node)
        return node

    def phrase(self, node):
        """Find the `Phrase(...)` that an expression holds, or that the function it calls returns."""
        found = self.value(node)
        if isinstance(found, ast.Call):
            made = self.source.definition(found.func)
            places = ast.walk(made) if isinstance(made, ast.FunctionDef) else [found]
            return self.choose(found, [call for call in places if call in self.source.calls["Phrase"]])
        return None

    def bound(self, target):
        target = self.source._imported(target)
        if target in self.open:
            return None
        self.open.add(target)
        value = self.parameter(target) if isinstance(target, ast.arg) else self.assigned(target)
        self.open.remove(target)
        return value

    def assigned(self, target):
        if not isinstance(target, (ast.Name, *_SEQUENCES)):
            return target
        match parent := target.parent:
            case ast.Assign() | ast.AnnAssign() | ast.NamedExpr():
                return self.value(parent.value)
            case ast.For() | ast.comprehension():
                return self.item(parent.iter)
            case ast.Tuple():
                whole = self.assigned(parent)
                if isinstance(whole, ast.Tuple) and len(whole.elts) == len(parent.elts):
                    return self.value(whole.elts[parent.elts.index(target)])
        return None

    def item(self, iterable):
        """Choose one of the things that a loop goes through."""
        if isinstance(iterable, ast.Call):
            name = _last_name(iterable.func)
            if name in ("enumerate", "zip"):
                items = [self.item(argument) for argument in iterable.args]
                return ast.Tuple([None, items[0]] if name == "enumerate" else items)
            if name in ("items", "values") and isinstance(table := self.value(iterable.func.value), ast.Dict):
                pair = self.choose(table, list(zip(table.keys, table.values, strict=True)))
                return pair and (ast.Tuple(list(pair)) if name == "items" else self.value(pair[1]))
        whole = self.value(iterable)
        if isinstance(whole, (*_SEQUENCES, ast.Dict)):
            return self.value(self.choose(iterable, whole.keys if isinstance(whole, ast.Dict) else whole.elts))
        return self.member(iterable, whole)

    def parameter(self, parameter):
        if member := self.member(parameter, self.annotated(parameter.annotation)):
            return member
        arguments = parameter.parent
        function, listed = arguments.parent, arguments.posonlyargs + arguments.args
        if not (call := self.caller(function)) or parameter is arguments.kwarg:
            return None
        skipped = isinstance(function.parent, ast.ClassDef)  # self
        if parameter is arguments.vararg:
            return ast.Tuple(call.args[len(listed) - skipped :])
        position = listed.index(parameter) - skipped if parameter in listed else None
        defaults = dict(zip(reversed(listed), reversed(arguments.defaults), strict=False))
        defaults |= dict(zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True))
        return self.value(self.argument(call, position, parameter.arg, defaults.get(parameter)))

    def caller(self, function):
        call = self.choose(function, self.source.callers(function))
        self.outermost = call or self.outermost
        return call

    def argument(self, call, position, name, default=None):
        arguments = call.args if _called(call) is call.func else call.args[1:]
        if position is not None and any(isinstance(before, ast.Starred) for before in arguments[: position + 1]):
            return None
        if position is not None and 0 <= position < len(arguments):
            return self.item(arguments[position]) if _last_name(call.func) == "map" else arguments[position]
        named = (keyword.value for keyword in call.keywords if name and keyword.arg == name)
        return next(named, default if _called(call) is call.func else None)

    def field(self, attribute):
        """Choose a member, if all fields of this name that this game can see hold the same enum."""
        fields = [field for field in self.source.fields[attribute.attr] if _related(field.home, attribute.home)]
        kinds = {self.annotated(field) for field in fields}
        return self.member(ast.dump(attribute), kinds.pop()) if len(kinds) == 1 else None

    def annotated(self, annotation):
        optional = isinstance(annotation, ast.BinOp) and isinstance(annotation.right, ast.Constant)
        return self.source.definition(annotation.left if optional else annotation)

    def member(self, choice, kind):
        if not (isinstance(kind, ast.ClassDef) and any(_last_name(base) == "StrEnum" for base in kind.bases)):
            return None
        line = self.choose(choice, [line for line in kind.body if isinstance(line, ast.Assign)])
        return line.value if isinstance(line.value, ast.Constant) else ast.Constant(line.targets[0].id.lower())


def _last_name(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _called(call):
    return call.args[0] if _last_name(call.func) in ("partial", "map") and call.args else call.func


def _ancestors(node):
    while node := getattr(node, "parent", None):
        yield node


def _binder(name):
    return next((node for node in _ancestors(name) if not isinstance(node, ast.Tuple)), None)


def _related(module, user):
    """Tell whether `user` may use a class of `module`: one of the same game's, or a shared one."""
    return module.split(".")[1:2] in (user.split(".")[1:2], ["core"])
