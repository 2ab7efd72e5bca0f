"""Scripts that maintain the project. None is installed."""
