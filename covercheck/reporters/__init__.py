"""One module for each `--format` of `check`. Each has `write(summary, stream)`."""

FORMATS = ("text", "json", "github", "sarif", "junit")
