"""Python imports this before a program. It makes an error in any thread end the program, which
would otherwise exit with status 0 and too little output. It also lets relative imports work."""
import os
import sys
import threading


def fail(error):
    if not issubclass(error.exc_type, SystemExit):
        try:
            sys.excepthook(error.exc_type, error.exc_value, error.exc_traceback)
            sys.stderr.flush()
        finally:
            os._exit(1)


class Package:
    """Finds the program's folder as a package, whether or not that has an __init__.py."""

    NAME = "__program__"
    FOLDER = os.path.dirname(os.path.dirname(__file__))

    @classmethod
    def find_spec(cls, name, path, target=None):
        if name != cls.NAME:
            return None
        from importlib import machinery, util

        init = os.path.join(cls.FOLDER, "__init__.py")
        if os.path.exists(init):
            return util.spec_from_file_location(name, init)
        spec = machinery.ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations.append(cls.FOLDER)
        return spec

    @classmethod
    def adopt(cls, main):
        if main.startswith(cls.FOLDER + "/"):
            with open(main, "rb") as source:
                if b"from ." in source.read():
                    below = os.path.dirname(main)[len(cls.FOLDER):]
                    sys.modules["__main__"].__package__ = cls.NAME + below.replace("/", ".")
                    sys.meta_path.append(cls)


threading.excepthook = fail
Package.adopt(getattr(sys, "argv", [""])[0])
