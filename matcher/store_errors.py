"""Failures of the graph store. Each message is one line and holds no password."""


class StoreError(RuntimeError):
    """The store refused a statement."""


class StoreTimeout(StoreError):
    """A statement needed more time or memory than it may have. Less work at once may succeed."""


class StoreUnavailable(StoreError):
    """The store cannot be started, reached or signed in to."""
