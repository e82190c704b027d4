"""Python imports this before a program. It makes an error in any thread end the program, which
would otherwise exit with status 0 and too little output."""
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


threading.excepthook = fail
