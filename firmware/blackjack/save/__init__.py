"""Formats, migrations and stores."""
