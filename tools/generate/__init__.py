"""Derives generated/ from contracts/."""
