"""Reads the text that source, template and text files hold for customers, and checks its words."""
