"""Pretend scales, and a pretend BlueZ on a bus of its own."""
