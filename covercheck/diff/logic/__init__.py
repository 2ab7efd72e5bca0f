"""Finds a JSON value that satisfies a term, or proves that there is none.

Every answer is a value, EMPTY or UNKNOWN. Only EMPTY lets a change pass as safe, so it is given
only with a proof. A search that merely fails says UNKNOWN.
"""
