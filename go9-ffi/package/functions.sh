#!/bin/sh
# Lists the functions that go9.h declares, one a line.
sed -n 's/^[a-z][a-z0-9_ *]*[ *]\(go9_[a-z0-9_]*\)(.*/\1/p' "$(dirname "$0")/../../include/go9.h"
