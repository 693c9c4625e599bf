"""Failures that a user can act on. Each message is one line that names the cause."""


class InputError(ValueError):
    """A bad argument, scene file or source, found before any result was made (exit status 2)."""


class RunError(RuntimeError):
    """A failure while running (exit status 1). The results that came before it stand."""
