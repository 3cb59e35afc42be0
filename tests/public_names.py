"""Lists what can be imported from `game` and `assets`, with each callable's parameters.

Run in a release's tree, it prints the list that later versions are held to.
"""

import ast
import inspect
import json
import pkgutil
from importlib import import_module


def parameters(thing):
    """Spell a signature with no types or values: `=` marks a default, and `*` or `/` how a parameter is passed."""
    try:
        signature = inspect.signature(thing)
    except (TypeError, ValueError):
        return None
    marks = {"POSITIONAL_ONLY": "/", "KEYWORD_ONLY": "*,", "VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}
    return [
        marks.get(each.kind.name, "") + each.name + "=" * (each.default is not each.empty)
        for each in signature.parameters.values()
    ]


def _names(module):
    """Leave out what a module imports only for its own use."""
    tree, names = ast.parse(inspect.getsource(module) if module.__loader__.get_source(module.__name__) else ""), set()
    for statement in tree.body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            names |= {alias.name for alias in statement.names if alias.asname == alias.name}
        elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names.add(statement.name)
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            stored = (node for node in ast.walk(statement) if isinstance(getattr(node, "ctx", None), ast.Store))
            names |= {node.id for node in stored if isinstance(node, ast.Name)}
    return sorted(name for name in {*names, *getattr(module, "__all__", ())} if name in vars(module))


def public_names():
    found = {}
    for root in map(import_module, ("assets", "game")):
        inner = (each.name for each in pkgutil.walk_packages(root.__path__, f"{root.__name__}."))
        for module in (root, *map(import_module, inner)):
            names = found[module.__name__] = {}
            for name in (name for name in _names(module) if not name.startswith("_")):
                thing = getattr(module, name)
                names[name] = parameters(thing) if inspect.isfunction(thing) or inspect.isclass(thing) else None
                if inspect.isclass(thing) and thing.__module__ == module.__name__:
                    for member in (member for member in vars(thing) if not member.startswith("_")):
                        value = getattr(thing, member)
                        names[f"{name}.{member}"] = parameters(value) if inspect.isroutine(value) else None
    return found


if __name__ == "__main__":
    print("{\n" + ",\n".join(f'"{name}": {json.dumps(names)}' for name, names in public_names().items()) + "\n}")
