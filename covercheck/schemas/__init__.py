"""Schemas as files: the one loader of ours and a team's, and their export."""
