"""A message as the customer sees it."""
