"""Run as a script with `once`, `serve` or `trace`. Loads this folder without the rest."""

import os
import sys

_MODES = {"once": "session", "serve": "serve", "trace": "tracing"}

if __name__ == "__main__":
    folder = os.path.dirname(os.path.abspath(__file__))
    package = sys.modules["_snake_debug"] = type(sys)("_snake_debug")
    package.__path__ = [folder]
    # Held here, because replacing `__main__` would otherwise let this module be collected.
    vars(package)["launcher"] = sys.modules["__main__"]
    # The program's imports must not find the host's modules, and only those may be cached.
    sys.path[:] = [entry for entry in sys.path if entry != folder]
    sys.dont_write_bytecode = False
    mode = __import__(f"_snake_debug.{_MODES[sys.argv[1]]}", fromlist=["main"])
    guard = __import__("_snake_debug.guard", fromlist=["install"])
    sys.dont_write_bytecode = True
    guard.install()
    if sys.platform == "win32" and sys.version_info < (3, 11) and sys.implementation.name != "pypy":
        __import__("_snake_debug.stack", fromlist=["main"]).call_on_deep_stack(mode.main)
    else:
        mode.main()
