"""Drives the real window from outside: a display, real input events, and the accessibility tree."""
