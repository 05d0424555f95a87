"""BokehJS and Panel's script, cut in two: what a custom component needs, and the rest.

Each of their bundles is a loader, and then modules that name what they require. The first script is Bokeh's
loader with a fifth of the modules. The second is a plug-in for it, which a page runs when it meets another model.
"""

import json
import re
from collections.abc import Iterable

from ..downloads import PINS
from ..errors import BuildError

#: Panel's script extends Bokeh's widgets and tables as it loads, so they come too.
BOKEH_SCRIPTS = ("bokeh.min.js", "bokeh-widgets.min.js", "bokeh-tables.min.js")
#: The modules whose models a document of custom components in a column is made of.
FIRST_MODELS = ("models/reactive_esm", "models/column", "models/dom/stylesheets", "models/ui/notifications")

_MODULE = re.compile(r'\n(?:("?\w+"?): )?(?=function _\()')
_END = re.compile(r'\n[\]}], ("?\w+"?), (\{.*\}), \{\}\);\}\);\s*$')
_FIRST_ENTRY = """function _(require, module, exports) {
  Object.assign(exports, require(%s));
  for (const name of %s) require("base").register_models(require(name));
}"""
_SECOND_ENTRY = """function _(require, module, exports) {
  const resolver = require("base").default_resolver, { register } = resolver;
  resolver.register = (model) => register.call(resolver, model, true); // some again, which it would warn of
  for (const entry of %s) Object.assign(exports, require(entry));
  delete resolver.register;
}"""

Id = int | str


class _Modules:
    """The modules of all the bundles."""

    def __init__(self, bundles: Iterable[str]) -> None:
        self.code: dict[Id, str] = {}
        self.aliases: dict[str, Id] = {}
        self.entries: list[Id] = []
        for bundle in bundles:
            self._read(bundle)

    def _read(self, bundle: str) -> None:
        end = _END.search(bundle)
        if end is None:
            raise BuildError("A script of Bokeh or Panel is not laid out as the pinned ones are.")
        _loader, *parts = _MODULE.split(bundle[: end.start()])
        for place, (name, code) in enumerate(zip(parts[::2], parts[1::2], strict=True)):
            self.code[json.loads(name) if name else place] = code.rstrip(",")
        self.entries.append(json.loads(end[1]))
        self.aliases |= json.loads(end[2])

    def required_by(self, module: Id) -> list[Id]:
        code = self.code[module]
        require = re.split(r"[(,)]", code, maxsplit=2)[1]
        names = map(json.loads, re.findall(rf'(?<![\w.$]){re.escape(require)}\((\d+|"[^"]+")\)', code))
        return [found for found in map(self._named, names) if found in self.code]

    def _named(self, name: Id) -> Id:
        if isinstance(name, int):
            return name
        name = name.removeprefix("@bokehjs/")
        return self.aliases.get(name, self.aliases.get(f"{name}/index", name))

    def reached_from(self, roots: Iterable[Id]) -> set[Id]:
        found: set[Id] = set()
        waiting = [self._named(root) for root in roots]
        while waiting:
            if (module := waiting.pop()) not in found:
                found.add(module)
                waiting += self.required_by(module)
        return found

    def as_arguments(self, modules: set[Id], entry_name: str, entry: str) -> str:
        """These modules, the one to run, and their names, as the loader takes them."""
        listed = "".join(
            f"{json.dumps(name)}: {code},\n" for name, code in self.code.items() if name in modules
        )
        aliases = {alias: module for alias, module in self.aliases.items() if module in modules}
        return f'{{\n{listed}"{entry_name}": {entry}}}, "{entry_name}", {json.dumps(aliases)}'


def bokeh_scripts() -> tuple[bytes, bytes]:
    """The first script and the second."""
    bokeh = PINS["bokeh"].unpacked() / "bokeh/server/static/js"
    files = [*(bokeh / name for name in BOKEH_SCRIPTS), PINS["panel"].unpacked() / "panel/dist/panel.min.js"]
    bundles = [file.read_text("utf-8") for file in files]
    modules = _Modules(bundles)
    _drop_transpiler(modules)
    _, public, _ = modules.required_by(modules.entries[0])  # between its helpers and all its models
    first = modules.reached_from([public, *FIRST_MODELS])
    second = modules.reached_from(modules.entries) - first
    loader = _MODULE.split(bundles[0], maxsplit=1)[0].removesuffix("[")  # with Bokeh's licence
    first_entry = _FIRST_ENTRY % (public, json.dumps(FIRST_MODELS))
    second_entry = _SECOND_ENTRY % json.dumps(modules.entries)
    return (
        f"{loader}{modules.as_arguments(first, 'first script', first_entry)});}});".encode(),
        f"Bokeh.register_plugin({modules.as_arguments(second, 'second script', second_entry)});".encode(),
    )


def _drop_transpiler(modules: _Modules) -> None:
    """Components are plain JavaScript, so they need not pass through Sucrase, which is as large as all the rest."""
    for module in modules.required_by(modules.aliases["models/reactive_esm"]):
        if "getFormattedTokens" in modules.code[module]:
            modules.code[module] = (
                "function _(_, module, exports) { exports.transform = (code) => ({ code }); }"
            )
