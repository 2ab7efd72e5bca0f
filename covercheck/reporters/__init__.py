"""One module for each `--format` and for `--summary`. Each has `write(summary, stream)`."""

FORMATS = ("text", "json", "github", "sarif", "junit", "csv")
