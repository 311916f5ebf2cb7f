"""Run as a script: loads this folder as a package of its own, without the rest of the product."""

import os
import sys

if __name__ == "__main__":
    package = type(sys)("_snake_probe")
    package.__path__ = [os.path.dirname(os.path.abspath(__file__))]
    sys.modules[package.__name__] = package
    # The program's imports must not find the probe's modules.
    sys.path[0] = os.getcwd()
    session = __import__("_snake_probe.session", fromlist=["main"])
    sys.dont_write_bytecode = True
    session.main(os.getcwd())
