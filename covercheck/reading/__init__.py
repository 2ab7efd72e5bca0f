"""From files, bytes and Python values to plain JSON documents that know their place."""
