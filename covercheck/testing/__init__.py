"""Hypothesis strategies and pytest helpers for code that writes or reads our documents."""
