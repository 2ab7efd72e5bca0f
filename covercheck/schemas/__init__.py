"""Schemas as things in themselves: bundled from their sources, exported, and compared."""
