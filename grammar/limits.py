"""The most that a text of queries may ask of the parser and of the stages after it."""

MAX_LENGTH = 200_000  # characters in a text
MAX_QUERIES = 1_000  # in a text
MAX_PIECES = 100_000  # of syntax in a text, once its ORs, CASEs and chained comparisons are written out
MAX_TOKENS = 4_000  # words and signs in one query
MAX_NESTING = 24  # brackets and CASEs inside each other
MAX_DEPTH = 64  # levels of a query's tree; each operator of a chain adds one
MAX_ALTERNATIVES = 32  # sides of one pattern, with its ORs multiplied out
MAX_DAYS = 366  # a window, FOR or COOLDOWN
MAX_FRAMES = 1_000_000_000  # a count window
