"""Reads a coverage's facts from its own words, and nothing where the words leave any doubt."""
