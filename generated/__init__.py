"""Generated from contracts/ by `make generate`. Do not edit."""
