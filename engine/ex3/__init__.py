"""Composes the EX3_COMPARE message that a customer reads."""
