"""The error for a call that is at fault, as opposed to its data."""


class UsageError(ValueError):
    """A missing path, a bad setting or an unusable store. The command line exits with 2."""
