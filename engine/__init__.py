"""Sources, planning, windows and outputs."""
