"""Runs the validators over documents and files, under a team's settings."""
