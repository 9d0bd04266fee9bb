"""Prints [importer, imported] for the repository in the current folder, by Python's own parser and finder."""
import ast
import json
import os
import subprocess
import sys
from importlib.machinery import PathFinder


def find(parts, folders):
    spec = None
    for part in parts:
        spec = PathFinder.find_spec(part, folders)
        if spec is None:
            return None
        folders = list(spec.submodule_search_locations or [])
    return spec and spec.origin and os.path.relpath(spec.origin)


def imported_by(path):
    folder = os.path.dirname(os.path.abspath(path))
    # As when the project is installed, and a script is run from the root.
    search = [os.path.abspath("src"), os.getcwd()]
    if not os.path.exists(os.path.join(folder, "__init__.py")):
        search.append(folder)
    with open(path, "rb") as file:
        tree = ast.parse(file.read())
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                if alias.name.split(".")[0] not in sys.stdlib_module_names:
                    yield find(alias.name.split("."), search)
        elif isinstance(node, ast.ImportFrom):
            parts, folders = node.module.split(".") if node.module else [], search
            if node.level:
                base = os.path.normpath(os.path.join(folder, *[".."] * (node.level - 1)))
                parts, folders = [os.path.basename(base), *parts], [os.path.dirname(base)]
            elif parts[0] in sys.stdlib_module_names:
                continue
            for alias in node.names:
                yield find([*parts, alias.name], folders) or find(parts, folders)


edges = []
for path in subprocess.check_output(["git", "ls-files", "-z", "*.py"], text=True).split("\0")[:-1]:
    try:
        edges += [[path, target] for target in imported_by(path) if target]
    except SyntaxError as error:
        print(f"{path}: {error}", file=sys.stderr)
print(json.dumps(edges))
