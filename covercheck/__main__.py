import sys

from covercheck.cli import main

if __name__ == "__main__":
    sys.exit(main())
